// hipRTC brings no standard library, so sources declare parts of one themselves.
#include "check.h"

typedef unsigned long long uint64_t;
typedef char int8_t;

namespace std {
template <class T> struct numeric_limits {
    static constexpr int digits = 8 * sizeof(T);
};
} // namespace std

static __device__ inline __forceinline__ float clamp(float x, float low, float high) {
    return fminf(fmaxf(x, low), high);
}

__device__ __noinline__ uint64_t factorial(int n) { return n ? n * factorial(n - 1) : 1; }

TEST(own_declarations) {
    int sum = 0;
#pragma unroll 4
    for (int i = 0; i < std::numeric_limits<int8_t>::digits; i++)
        sum += [&](int scale) { return scale * i; }(2);
    CHECK(sum == 56 && clamp(3, 0, 1) == 1 && factorial(20) == 2432902008176640000);
}

TEST(the_heap) {
    int *numbers = static_cast<int *>(malloc(4 * sizeof(int)));
    memset(numbers, 1, 4 * sizeof(int));
    CHECK(numbers[3] == 0x01010101);
    free(numbers);
}

__attribute__((amdgpu_flat_work_group_size(1, 256))) __global__ void tuned() {}

// A kernel may have the name of a maths function.
TEST(tanh) { CHECK_NEAR(tanh(0.5f), 0.46211715726000974); }
TEST(max) { CHECK(max(1, 2) == 2); }
