#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;

#define __AMDHIP_FP8(format)                                                                       \
    __AMDHIP_NARROW(__hip_fp8_##format, __hip_fp8_storage_t)                                       \
    __AMDHIP_NARROW(__hip_fp8x2_##format, __hip_fp8x2_storage_t)                                   \
    __AMDHIP_NARROW(__hip_fp8x4_##format, __hip_fp8x4_storage_t)

__AMDHIP_FP8(e4m3)
__AMDHIP_FP8(e5m2)
__AMDHIP_FP8(e4m3_fnuz)
__AMDHIP_FP8(e5m2_fnuz)
