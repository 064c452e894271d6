#pragma once

#include <hip/hip_runtime.h>

__AMDHIP_NARROW(__hip_bfloat16, unsigned short)
__AMDHIP_PAIR(__hip_bfloat162, __hip_bfloat16)
__host__ __device__ __hip_bfloat16 __float2bfloat16(float);
