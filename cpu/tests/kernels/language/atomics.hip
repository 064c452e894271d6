// Atomic functions, by 160 threads on shared memory and by three blocks on global memory.
#include "check.h"

template <class T> __device__ void check_arithmetic(Report *report) {
    __shared__ T sum, difference, least, most, swapped, handed_on;
    const T value = threadIdx.x + 1;
    if (threadIdx.x == 0)
        sum = 0, difference = 20000, least = 99, most = 99, swapped = 1000, handed_on = 0;
    __syncthreads();
    atomicAdd(&sum, value);
    atomicSub(&difference, value);
    atomicMin(&least, value);
    atomicMax(&most, value);
    atomicAdd(&handed_on, atomicExch(&swapped, value));
    __syncthreads();
    CHECK(sum == 12880 && difference == 7120 && least == 1 && most == 160);
    CHECK(handed_on + swapped == 13880);
    CHECK(__syncthreads_count(1) == 160);
    CHECK(__syncthreads_count(atomicCAS(&least, T(1), value + 1) == 1) == 1);
}

TEST(arithmetic_of_every_type) {
    check_arithmetic<int>(report);
    check_arithmetic<unsigned>(report);
    check_arithmetic<unsigned long>(report);
    check_arithmetic<unsigned long long>(report);
    check_arithmetic<float>(report);
    check_arithmetic<double>(report);
}

TEST(bits_and_wrapping_counters) {
    __shared__ unsigned long long any, all;
    __shared__ unsigned odd, up, down;
    if (threadIdx.x == 0)
        any = 0, all = ~0ull, odd = 0, up = 0, down = 0;
    __syncthreads();
    atomicOr(&any, 1ull << threadIdx.x % 40);
    atomicAnd(&all, ~(1ull << threadIdx.x % 40));
    atomicXor(&odd, 1 << threadIdx.x % 3);
    atomicInc(&up, 6);
    atomicDec(&down, 6);
    __syncthreads();
    CHECK(any == (1ull << 40) - 1 && all == ~any && odd == 6 && up == 6 && down == 1);
}

__device__ double total;
__device__ int finished;

TEST(blocks_lose_no_update) {
    for (int i = 0; i < 500; i++)
        unsafeAtomicAdd(&total, 0.5);
    __threadfence();
    if (__hip_atomic_fetch_add(&finished, 1, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT) == 479)
        CHECK(atomicAdd_system(&total, 0) == 480 * 250);
}
