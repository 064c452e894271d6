#include <hip/hip_runtime.h>

__device__ unsigned total;

__global__ void add() { atomicAdd(&total, threadIdx.x + 1); }

extern "C" unsigned sum_to(unsigned last) {
    unsigned sum = 0;
    add<<<1, last>>>();
    return hipMemcpyFromSymbol(&sum, total, sizeof sum) == hipSuccess ? sum : 0;
}
