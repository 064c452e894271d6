// The functions of AMD's device libraries, OCKL and OCML, that generated kernels call.
//
// Such a kernel declares them itself, so they are `extern "C"` and have AMD's exact types.
#pragma once

#include "amdgcn.h"
#include "warp.h"

// Kernels declare these `const`, which would let the optimiser hoist a call out of the loop over a
// block's threads. Once they are inlined, there is no call to hoist.
#define __AMDHIP_ALWAYS_INLINE inline __attribute__((always_inline))
#define __AMDHIP_OCKL_INDEX(name, value, otherwise)                                                \
    __AMDHIP_ALWAYS_INLINE size_t __ockl_get_##name(unsigned axis) {                               \
        return axis == 0 ? value(x) : axis == 1 ? value(y) : axis == 2 ? value(z) : otherwise;     \
    }
#define __AMDHIP_LOCAL_ID(axis) threadIdx.axis
#define __AMDHIP_GROUP_ID(axis) blockIdx.axis
#define __AMDHIP_LOCAL_SIZE(axis) blockDim.axis
#define __AMDHIP_NUM_GROUPS(axis) gridDim.axis
#define __AMDHIP_GLOBAL_ID(axis) blockIdx.axis * blockDim.axis + threadIdx.axis
#define __AMDHIP_GLOBAL_SIZE(axis) gridDim.axis * blockDim.axis

#define __AMDHIP_OCKL_REDUCTION(name, suffix, T, combined)                                         \
    inline T __ockl_wfred_##name##_##suffix(T value) {                                             \
        return __amdhip::reduce(~0ull, value, [](T a, T b) -> T { return combined; });             \
    }
#define __AMDHIP_OCKL_ARITHMETIC(suffix, T)                                                        \
    __AMDHIP_OCKL_REDUCTION(add, suffix, T, a + b)                                                 \
    __AMDHIP_OCKL_REDUCTION(min, suffix, T, min(a, b))                                             \
    __AMDHIP_OCKL_REDUCTION(max, suffix, T, max(a, b))
#define __AMDHIP_OCKL_INTEGER(suffix, T)                                                           \
    __AMDHIP_OCKL_ARITHMETIC(suffix, T)                                                            \
    __AMDHIP_OCKL_REDUCTION(and, suffix, T, a & b)                                                 \
    __AMDHIP_OCKL_REDUCTION(or, suffix, T, a | b)                                                  \
    __AMDHIP_OCKL_REDUCTION(xor, suffix, T, a ^ b)

#define __AMDHIP_FOUR_OF(T) __amdhip::ExtVector<T, 4>

#ifdef __AMDHIP_HAS_FLOAT16
#define __AMDHIP_IF_FLOAT16(...) __VA_ARGS__
#else
#define __AMDHIP_IF_FLOAT16(...)
#endif
#define __AMDHIP_OCML(name)                                                                        \
    inline double __ocml_##name##_f64(double x) { return name(x); }                                \
    inline float __ocml_##name##_f32(float x) { return name##f(x); }                               \
    __AMDHIP_IF_FLOAT16(inline _Float16 __ocml_##name##_f16(_Float16 x) {                          \
        return _Float16(name##f(x));                                                               \
    })
#define __AMDHIP_OCML_2(name)                                                                      \
    inline double __ocml_##name##_f64(double x, double y) { return name(x, y); }                   \
    inline float __ocml_##name##_f32(float x, float y) { return name##f(x, y); }                   \
    __AMDHIP_IF_FLOAT16(inline _Float16 __ocml_##name##_f16(_Float16 x, _Float16 y) {              \
        return _Float16(name##f(x, y));                                                            \
    })

extern "C" {

__AMDHIP_OCKL_INDEX(local_id, __AMDHIP_LOCAL_ID, 0)
__AMDHIP_OCKL_INDEX(group_id, __AMDHIP_GROUP_ID, 0)
__AMDHIP_OCKL_INDEX(global_id, __AMDHIP_GLOBAL_ID, 0)
__AMDHIP_OCKL_INDEX(local_size, __AMDHIP_LOCAL_SIZE, 1)
__AMDHIP_OCKL_INDEX(num_groups, __AMDHIP_NUM_GROUPS, 1)
__AMDHIP_OCKL_INDEX(global_size, __AMDHIP_GLOBAL_SIZE, 1)

__AMDHIP_ALWAYS_INLINE unsigned __ockl_lane_u32() {
    return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) % warpSize;
}
inline unsigned __ockl_activelane_u32() { return __popcll(__lanemask_lt()); }
inline bool __ockl_wfany_i32(int vote) { return __any(vote); }
inline bool __ockl_wfall_i32(int vote) { return __all(vote); }

__AMDHIP_OCKL_INTEGER(i32, int)
__AMDHIP_OCKL_INTEGER(u32, unsigned)
__AMDHIP_OCKL_INTEGER(i64, long long)
__AMDHIP_OCKL_INTEGER(u64, unsigned long long)
__AMDHIP_OCKL_ARITHMETIC(f32, float)
__AMDHIP_OCKL_ARITHMETIC(f64, double)

inline int __ockl_mul24_i32(int x, int y) { return __mul24(x, y); }
inline unsigned __ockl_mul24_u32(unsigned x, unsigned y) { return __umul24(x, y); }
inline int __ockl_mul_hi_i32(int x, int y) { return __mulhi(x, y); }
inline unsigned __ockl_mul_hi_u32(unsigned x, unsigned y) { return __umulhi(x, y); }
inline unsigned __ockl_clz_u32(unsigned x) { return __clz(x); }
__AMDHIP_DOT(__ockl_sdot2, int, __AMDHIP_TWO_OF(short), 16)
__AMDHIP_DOT(__ockl_udot2, unsigned, __AMDHIP_TWO_OF(unsigned short), 16)
__AMDHIP_DOT(__ockl_sdot4, int, __AMDHIP_FOUR_OF(char), 8)
__AMDHIP_DOT(__ockl_udot4, unsigned, __AMDHIP_FOUR_OF(unsigned char), 8)
__AMDHIP_DOT(__ockl_sdot8, int, int, 4)
__AMDHIP_DOT(__ockl_udot8, unsigned, unsigned, 4)

__AMDHIP_OCML(ceil) __AMDHIP_OCML(cos) __AMDHIP_OCML(erf) __AMDHIP_OCML(exp) __AMDHIP_OCML(exp2)
__AMDHIP_OCML(fabs) __AMDHIP_OCML(floor) __AMDHIP_OCML(log) __AMDHIP_OCML(log2) __AMDHIP_OCML(rint)
__AMDHIP_OCML(rsqrt) __AMDHIP_OCML(sin) __AMDHIP_OCML(sqrt) __AMDHIP_OCML(tanh) __AMDHIP_OCML(trunc)
__AMDHIP_OCML_2(fmax) __AMDHIP_OCML_2(fmin) __AMDHIP_OCML_2(pow)

} // extern "C"

inline float amd_mixed_dot(__half2 a, __half2 b, float sum, bool clamps) {
    return __builtin_amdgcn_fdot2(a, b, sum, clamps);
}
__AMDHIP_DOT(amd_mixed_dot, int, short2, 16)
__AMDHIP_DOT(amd_mixed_dot, unsigned, ushort2, 16)
__AMDHIP_DOT(amd_mixed_dot, int, char4, 8)
__AMDHIP_DOT(amd_mixed_dot, unsigned, uchar4, 8)
__AMDHIP_DOT(amd_mixed_dot, int, int, 4)
__AMDHIP_DOT(amd_mixed_dot, unsigned, unsigned, 4)
