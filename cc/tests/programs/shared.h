// What two files of one library both include.
#pragma once

#include <hip/hip_runtime.h>
#include <vector>

#define EXPECT(...)                                                                                \
    if (!(__VA_ARGS__))                                                                            \
    return __LINE__

__device__ int per_file = 11;

__device__ int twice(int value) { return 2 * value; }
__host__ __device__ __forceinline__ int thrice(int value) { return 3 * value; }

struct Buffer {
    int *start = nullptr;
    size_t count;

    explicit Buffer(size_t count) : count(count) {
        (void)hipMalloc(&start, count * sizeof(int));
        (void)hipMemset(start, 0, count * sizeof(int));
    }
    ~Buffer() { (void)hipFree(start); }

    std::vector<int> read() const {
        std::vector<int> values(count);
        (void)hipMemcpy(values.data(), start, count * sizeof(int), hipMemcpyDeviceToHost);
        return values;
    }
};
