// hipRTC of amdhip-cpu made caller.unit1 (0.1.0) and caller.unit2 (0.1.1) from this, with -fgpu-rdc and
// g++ 12 on x86-64.
__device__ int lanes_met(int rounds);
extern __device__ int base;

extern "C" __global__ void k(int *out) {
    __shared__ volatile int staged[128];
    staged[threadIdx.x] = threadIdx.x;
    const int neighbour = staged[threadIdx.x ^ 1];
    out[threadIdx.x] = base + lanes_met(3) + neighbour * 1000;
}
