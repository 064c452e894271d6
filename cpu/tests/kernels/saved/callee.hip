// hipRTC of amdhip-cpu made callee.unit1 (0.1.0) and callee.unit2 (0.1.1) from this, with -fgpu-rdc and
// g++ 12 on x86-64.
__device__ int base = 100;

__device__ int lanes_met(int rounds) {
    int met = 0;
    for (int round = 0; round < rounds; round++)
        if (threadIdx.x % 4 > round)
            met += __popcll(__ballot(1));
    __syncthreads();
    return met;
}
