// callee.unit1 is what hipRTC of amdhip-cpu 0.1.0 made of this, with -fgpu-rdc and g++ 12 on x86-64.
__device__ int base = 100;

__device__ int lanes_met(int rounds) {
    int met = 0;
    for (int round = 0; round < rounds; round++)
        if (threadIdx.x % 4 > round)
            met += __popcll(__ballot(1));
    __syncthreads();
    return met;
}
