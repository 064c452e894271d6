// What a HIP compiler declares in every file. libclang skips the bodies of functions, so these
// headers hold only what a kernel's declaration can use. Tests compare them with AMD's.
#pragma once

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __device__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

// Gives a type another name in Rust. A path that starts with `::` names one that is defined already.
#define __AMDHIP_RUST(path) __attribute__((annotate("rust " path)))

// These are missing where the target's own headers are not installed.
typedef __SIZE_TYPE__ size_t;
#if __has_include(<cstdint>)
#include <climits>
#include <cstddef>
#include <cstdint>
#include <stdlib.h>
#include <type_traits>
#endif

// Newer compilers have this as a keyword, and the standard library has it inside attributes.
#if __is_identifier(__noinline__)
#define __noinline__
#endif
