#pragma once

#include <hip/hip_runtime.h>

__AMDHIP_NARROW(__half, unsigned short)
__AMDHIP_NARROW(__half_raw, unsigned short)
__AMDHIP_PAIR(__half2, __half)
using half = __half;
using half2 = __half2;
__host__ __device__ __half __float2half(float);
