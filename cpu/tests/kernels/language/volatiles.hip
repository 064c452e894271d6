// Lanes that rely on their warp's lockstep, with no barrier or warp function between them.

#include "check.h"

__device__ void sum_first_64(volatile int *values, int t) {
    values[t] += values[t + 32];
    values[t] += values[t + 16];
    values[t] += values[t + 8];
    values[t] += values[t + 4];
    values[t] += values[t + 2];
    values[t] += values[t + 1];
}

TEST(the_unrolled_end_of_a_reduction) {
    __shared__ int values[160];
    const int t = threadIdx.x;
    values[t] = t;
    __syncthreads();
    if (t < 64)
        values[t] += values[t + 64];
    __syncthreads();
    if (t < 32)
        sum_first_64(values, t);
    if (t == 0)
        CHECK(values[0] == 127 * 64);
}

TEST(a_scan_in_dynamic_memory_without_any_barrier) {
    extern __shared__ volatile float sums[];
    const int t = threadIdx.x, lane = t % 32;
    sums[t] = 1;
    for (int distance = 1; distance < 32; distance *= 2)
        if (lane >= distance)
            sums[t] += sums[t - distance];
    CHECK(sums[t] == lane + 1 && sums[t - lane + 31] == 32);
}

template <class T> __device__ T from_neighbour(T value) {
    __shared__ volatile T staged[160];
    staged[threadIdx.x] = value;
    return staged[threadIdx.x ^ 1];
}

TEST(values_of_every_size) {
    const int t = threadIdx.x, other = t ^ 1;
    CHECK(from_neighbour<unsigned char>(t) == other && from_neighbour<short>(-t) == -other);
    CHECK(from_neighbour(t + 1e12) == other + 1e12);
}

TEST(a_warp_waits_for_a_later_one) {
    __shared__ volatile int message;
    if (threadIdx.x == 0)
        message = 0;
    __syncthreads();
    if (threadIdx.x == 159)
        message = 7;
    if (threadIdx.x == 0) {
        while (message == 0) {
        }
        CHECK(message == 7);
    }
}

struct Shape {
    __device__ virtual int corners() { return 4; }
};

TEST(atomics_copies_and_virtual_calls_beside_them) {
    __shared__ unsigned long long total;
    __shared__ float sum;
    __shared__ float4 copies[160];
    if (threadIdx.x == 0)
        total = sum = 0;
    __syncthreads();
    Shape square, *shape = &square;
    copies[threadIdx.x] = make_float4(1, 2, 3, from_neighbour(shape->corners()));
    const float4 copy = copies[threadIdx.x];
    atomicAdd(&total, 1ull << 32);
    atomicAdd(&sum, copy.w);
    __threadfence();
    __threadfence_block();
    __syncthreads();
    CHECK(total == 160ull << 32 && sum == 640);
}
