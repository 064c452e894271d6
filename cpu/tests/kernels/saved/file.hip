// amdhip-cc 0.1.1 made file2 from this, with GPU_TARGETS=cpu, -DOFFSET=7 and g++ 12 on x86-64.
// file2 holds a checksum of this file: do not edit it.
#include <hip/hip_runtime.h>

#include "code.hip"

extern "C" __global__ void lanes(int *out) { out[threadIdx.x] = warpSize + OFFSET; }
