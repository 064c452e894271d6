// Shared memory and barriers. Each test runs as three blocks of 160 threads, with 1024 bytes of
// dynamic shared memory.

#include "check.h"

TEST(static_shared_is_per_block) {
    __shared__ int staged[160];
    staged[threadIdx.x] = 1000 * blockIdx.x + threadIdx.x;
    __syncthreads();
    CHECK(staged[159 - threadIdx.x] == 1000 * blockIdx.x + 159 - threadIdx.x);
}

__device__ int block_sum(int value) {
    static __shared__ int partial[256];
    for (int i = threadIdx.x; i < 256; i += blockDim.x)
        partial[i] = i == threadIdx.x ? value : 0;
    for (int step = 128; step > 0; step /= 2) {
        __syncthreads();
        if (threadIdx.x < step)
            partial[threadIdx.x] += partial[threadIdx.x + step];
    }
    __syncthreads();
    const int sum = partial[0];
    __syncthreads();
    return sum;
}

TEST(barriers_in_a_called_function) {
    CHECK(block_sum(threadIdx.x) == 159 * 80);
    CHECK(block_sum(blockIdx.x) == 160 * blockIdx.x);
}

struct Stage {
    __device__ virtual int pass(int value) const { return value; }
};
struct SummingStage : Stage {
    __device__ int pass(int value) const override { return block_sum(value); }
};

TEST(barriers_behind_a_virtual_call) {
    const Stage plain;
    const SummingStage summing;
    const Stage *stage = blockIdx.x ? &summing : &plain;
    CHECK(stage->pass(1) == (blockIdx.x ? 160 : 1));
}

TEST(counting_barriers) {
    const int t = threadIdx.x;
    CHECK(__syncthreads_count(t % 4 == 0) == 40);
    CHECK(__syncthreads_count(t + 2) == 160);
    CHECK(__syncthreads_and(t < 160) && !__syncthreads_and(t != 159));
    CHECK(__syncthreads_or(t == 159) && !__syncthreads_or(t > 159));
}

TEST(returned_threads_are_not_waited_for) {
    if (threadIdx.x % 2 || threadIdx.x >= 128)
        return;
    CHECK(__syncthreads_count(1) == 64);
    CHECK(__syncthreads_and(1));
}

template <class T> __device__ T *dynamic_shared() {
    extern __shared__ __align__(16) unsigned char raw[];
    return reinterpret_cast<T *>(raw);
}

template <class T> __device__ T mirrored(T value) {
    extern __shared__ T typed[];
    __syncthreads();
    typed[threadIdx.x] = value;
    __syncthreads();
    return typed[blockDim.x - 1 - threadIdx.x];
}

extern __shared__ float at_file_scope[];
namespace nested {
extern volatile __shared__ int in_namespace[];
}

TEST(dynamic_shared_has_many_names) {
    HIP_DYNAMIC_SHARED(unsigned, by_macro)
    __shared__ int apart[160];
    const int t = threadIdx.x;
    apart[t] = -1;
    at_file_scope[t] = t;
    __syncthreads();
    CHECK(dynamic_shared<float>()[159 - t] == 159 - t);
    CHECK(nested::in_namespace[1] == 0x3f800000 && by_macro[2] == 0x40000000);
    CHECK(mirrored<short>(t) == 159 - t);
    CHECK(apart[159 - t] == -1);
}

struct Constructed {
    int value;
    __device__ Constructed() {}
};

TEST(shared_of_any_type_and_alignment) {
    __shared__ char odd[3];
    __shared__ alignas(128) float tile[4][4];
    __shared__ float unmarked[8];
    __shared__ Constructed object;
    __shared__ __half halves[2];
    if (threadIdx.x == 7) {
        odd[2] = 1, object.value = 2, halves[1] = 3.0f;
        reinterpret_cast<float4 *>(unmarked)[1] = make_float4(4, 5, 6, 7);
    }
    __syncthreads();
    CHECK(reinterpret_cast<size_t>(tile) % 128 == 0);
    CHECK(odd[2] == 1 && object.value == 2 && float(halves[1]) == 3 && unmarked[6] == 6);
}

__device__ unsigned tickets;
__device__ int block_results[3];

TEST(the_last_block_sees_the_others) {
    if (threadIdx.x != 0)
        return;
    block_results[blockIdx.x] = blockIdx.x + 1;
    __threadfence();
    if (atomicInc(&tickets, gridDim.x - 1) == gridDim.x - 1) {
        const volatile int *results = block_results;
        CHECK(results[0] + results[1] + results[2] == 6);
    }
}
