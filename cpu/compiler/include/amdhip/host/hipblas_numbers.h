// hipBLAS's 16-bit numbers, which a source may replace with HIP's own.
#pragma once
#pragma GCC system_header

#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif

#ifdef HIPBLAS_USE_HIP_HALF
using hipblasHalf = __half;
#else
using hipblasHalf = uint16_t;
#endif

#if defined(HIPBLAS_USE_HIP_BFLOAT16)
using hipblasBfloat16 = hip_bfloat16;
#elif defined(HIPBLAS_BFLOAT16_CLASS)
struct hipblasBfloat16 : hip_bfloat16 {
    using hip_bfloat16::hip_bfloat16;
};
#else
struct hipblasBfloat16 { uint16_t data; };
#endif
