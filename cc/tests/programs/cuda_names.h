// The names of CUDA's that candle-kernels uses, on top of HIP.
#pragma once

#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <limits>

// Has halves, and neither bfloat16 nor 8-bit floats.
#define __CUDA_ARCH__ 750
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 2

namespace cuda {
namespace std = ::std;
}

typedef __hip_bfloat16 __nv_bfloat16;

#define __shfl_xor_sync(mask, ...) __shfl_xor(__VA_ARGS__)
#define __shfl_down_sync(mask, ...) __shfl_down(__VA_ARGS__)

// Only templates that are never instantiated name these.
struct __nv_fp8_e4m3 {
    unsigned char __x;
    __device__ explicit __nv_fp8_e4m3(float);
};
enum { __NV_E4M3 };
__device__ __half __nv_cvt_fp8_to_halfraw(unsigned char, int);

// These two are templates so that HIP's own win, in releases that have them.
template <class = void>
__device__ unsigned short atomicCAS(unsigned short *address, unsigned short expected,
                                    unsigned short value) {
    __atomic_compare_exchange_n(address, &expected, value, false, __ATOMIC_RELAXED,
                                __ATOMIC_RELAXED);
    return expected;
}

template <class = void> __device__ __half atomicAdd(__half *address, __half value) {
    unsigned short *bits = (unsigned short *)address, seen = *bits, expected;
    do {
        expected = seen;
        seen = atomicCAS(bits, expected, __half_as_ushort(__ushort_as_half(expected) + value));
    } while (seen != expected);
    return __ushort_as_half(seen);
}

__device__ inline int __dp4a(int a, int b, int sum) {
    for (int shift = 0; shift < 32; shift += 8)
        sum += (signed char)(a >> shift) * (signed char)(b >> shift);
    return sum;
}

__device__ inline int __vsubss4(int a, int b) {
    unsigned bytes = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int difference = (signed char)(a >> shift) - (signed char)(b >> shift);
        bytes |= (max(-128, min(127, difference)) & 0xFFu) << shift;
    }
    return bytes;
}
