/* All that the libraries' headers use of HIP. HIP's own headers for these types need C++ and its
 * standard library, or align the types differently in C. The bindings import each from the root. */

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__
#endif

#include <hip/library_types.h>

typedef struct ihipStream_t *hipStream_t;
typedef struct ihipEvent_t *hipEvent_t;

typedef struct { uint16_t data; } __half;
typedef struct { uint16_t data; } hip_bfloat16;
typedef struct __attribute__((aligned(8))) { float x, y; } hipFloatComplex;
typedef struct __attribute__((aligned(16))) { double x, y; } hipDoubleComplex;
typedef hipFloatComplex hipComplex;
