// Every way to launch a kernel from C++. Each check returns the line that failed, or 0.
#include "shared.h"

#include <functional>
#include <hip/hip_ext.h>
#include <iostream>
#include <map>
#include <numeric>
#include <stdexcept>
#include <string>

using namespace std;

__global__ void store(int *out, int value = 5) { out[threadIdx.x] = value; }
__global__ void store(int *out, double value) { out[threadIdx.x] = -int(value); }
static __global__ void scale(int *out, int scale, float) { out[threadIdx.x] *= scale; }
__global__ void nothing(void) {}

namespace maths {
template <class T, int factor = 2> __global__ void __launch_bounds__(64) times(const T *in, T *out) {
    out[threadIdx.x] = in[threadIdx.x] * factor;
}
template <> __global__ void times<int, 0>(const int *, int *out) { out[threadIdx.x] = 1000; }
} // namespace maths

template <class... T> __global__ void add_all(int *out, T... values) { *out = (0 + ... + values); }
template <class Step> __global__ void apply_to(int *out, Step step) {
    out[threadIdx.x] = step(threadIdx.x);
}

struct Pair {
    char small;
    double large;
    __device__ double sum() const { return small + large; }
};
namespace {
__global__ void unpack(int *out, Pair pair, const int *missing, array<int, 2> more) {
    auto sum = [&] { return pair.sum() + !missing; };
    *out = sum() + reinterpret_cast<int *>(&more)[1];
}
} // namespace

extern "C" __global__ void from_rust(int *out, int value) { out[threadIdx.x] = value + twice(threadIdx.x); }

static __device__ int warp_sum(int value) {
    for (int distance = warpSize / 2; distance > 0; distance /= 2)
        value += __shfl_down(value, distance);
    return value;
}

__global__ void block_sum(int *out) {
    extern __shared__ int sums[];
    const int sum = warp_sum(threadIdx.x);
    if (threadIdx.x % warpSize == 0)
        sums[threadIdx.x / warpSize] = sum;
    __syncthreads();
    if (threadIdx.x == 0)
        for (unsigned warp = 0; warp < blockDim.x / warpSize; warp++)
            atomicAdd(out, sums[warp]);
}

__host__ __device__ int side() {
#ifdef __HIP_DEVICE_COMPILE__
    return 1;
#else
    return 2;
#endif
}
__global__ void tell_side(int *out) { *out = side(); }

extern "C" int constructions();
static const map<string, int> constructed = {{"once", constructions()}};

extern "C" int check_launches() {
    Buffer out(4), in(4);
    store<<<1, 4>>>(out.start);
    EXPECT(out.read() == vector{5, 5, 5, 5});
    store<<<dim3(1), dim3(2), 0, nullptr>>>(out.start, 2.5);
    EXPECT(out.read() == vector{-2, -2, 5, 5});
    if (out.start) ::scale<<<1,
                             1 << 2>>>(out.start, 'a' - 94L, 0);
    else (nothing)<<<1, 1>>>();
    EXPECT(out.read() == vector{-6, -6, 15, 15});

    maths::times<<<1, 4>>>(out.start, in.start);
    EXPECT(in.read() == vector{-12, -12, 30, 30});
    maths::times<int, (4 > 3) + 2><<<1, 1>>>(out.start, in.start);
    maths::times<int, 0><<<1, 1>>>(NULL, in.start + 1);
    hipLaunchKernelGGL(HIP_KERNEL_NAME(maths::times<int, 5>), 1, 1, 0, 0, out.start, in.start + 2);
    EXPECT(in.read() == vector{-18, 1000, -30, 30});

    void (*table[])(int *, int) = {store};
    for (auto kernel : table) (*kernel)<<<1, 1>>>(out.start, 1);
    table[0]<<<1, 1>>>(out.start + 1, 2);
    add_all<<<1, 1>>>(out.start + 2, 1, 2.0, char(3));
    unpack<<<1, 1>>>(out.start + 3, {1, 2.0}, nullptr, {0, 10});
    hipLaunchKernelGGL(nothing, 1, 1, 0, 0);
    EXPECT(out.read() == vector{1, 2, 6, 14});

    const int offset = constructed.at("once");
    apply_to<<<1, 2>>>(out.start, [=] __device__(int i) { return i + offset; });
    apply_to<<<1, 2>>>(out.start + 2, [=] __device__(int i) { return i - offset; });
    EXPECT(out.read() == vector{1, 2, -1, 0});

    hipStream_t stream;
    EXPECT(hipStreamCreate(&stream) == hipSuccess);
    EXPECT(hipMemsetAsync(out.start, 0, 16) == hipSuccess);
    block_sum<<<2, 256, 8 * sizeof(int), stream>>>(out.start);
    tell_side<<<1, 1, 0, stream>>>(out.start + 1);
    hipExtLaunchKernelGGL(table[0], 1, 1, 0, stream, nullptr, nullptr, 0, out.start + 2, 9);
    EXPECT(out.read() == vector{2 * 255 * 128, 1, 9, 0} && side() == 2);
    EXPECT(hipStreamDestroy(stream) == hipSuccess && hipGetLastError() == hipSuccess);

    int blocks, threads;
    EXPECT(hipOccupancyMaxPotentialBlockSize(&blocks, &threads, maths::times<int>) == hipSuccess);
    EXPECT(max(threads, 1) == 64);
    auto shared_bytes = [](int threads) { return threads * 256; };
    EXPECT(!hipOccupancyMaxPotentialBlockSizeVariableSMem(&blocks, &threads, block_sum, shared_bytes));
    EXPECT(threads == 256);
    try {
        nothing<<<1, 2000>>>();
        if (hipError_t status = hipGetLastError())
            throw runtime_error(hipGetErrorName(status));
    } catch (const exception &error) {
        EXPECT(string(error.what()).find("hipErrorInvalid") == 0);
        return 0;
    }
    return __LINE__;
}

__global__ void read_own(int *out) { *out = per_file; }

extern "C" int first_files_variable() {
    Buffer out(1);
    read_own<<<1, 1>>>(out.start);
    return out.read()[0];
}

__global__ void describe_device(int *out) {
    out[0] = warpSize;
#ifdef __gfx1100__
    out[1] = 1100;
#endif
}

extern "C" int warp_size_and_architecture() {
    Buffer out(2);
    describe_device<<<1, 1>>>(out.start);
    return out.read()[0] + out.read()[1];
}
