#include <hip/hip_runtime.h>

/// Adds `a * x` to `y`.
extern "C" __global__ void saxpy(unsigned count, float a, const float *x, float *y) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) y[i] += a * x[i];
}

extern "C" void launch_saxpy(dim3 grid, dim3 block, unsigned count, float a, const float *x, float *y) {
    saxpy<<<grid, block>>>(count, a, x, y);
}
