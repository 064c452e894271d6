// hipRTC of amdhip-cpu made code1 (0.1.0) and code2 (0.1.1) from this, with g++ 12 on x86-64.
// It made code2.checked with AMDHIP_CPU_CHECK=1. file2 holds a checksum of this file: do not edit it.
__device__ int base = 100;

extern "C" __global__ void plain(int *out) { out[threadIdx.x] = base + threadIdx.x; }

extern "C" __global__ void barrier(int *out) {
    __shared__ int staged[128];
    staged[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = staged[127 - threadIdx.x];
}

extern "C" __global__ void warp(int *out) {
    int met = 0;
    for (int round = 0; round < 3; round++)
        if (threadIdx.x % 4 > round)
            met += __popcll(__ballot(1));
    out[threadIdx.x] = met + __shfl_xor(int(threadIdx.x), 1) * 1000;
}
