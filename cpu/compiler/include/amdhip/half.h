// Half precision, which hipRTC offers without an #include.
#pragma once

#include "narrow.h"

// As in AMD's header, `__half_raw{1}` is the number 1, if the compiler has a half type.
struct __half_raw {
    union {
#ifdef __AMDHIP_HAS_FLOAT16
        _Float16 data;
#endif
        unsigned short x;
    };
};
struct __attribute__((aligned(4))) __half2_raw { __half_raw x, y; };

namespace __amdhip {
// AMD's conversions between halves and integers are casts, whatever rounding their names promise.
template <class To> To cast_to_integer(double x, Rounding) { return to_integer<To>(x, rz); }
template <class To> To cast_to_half(double x, Rounding) { return x; }
} // namespace __amdhip

__AMDHIP_NARROW_TYPES(__half, __half2, 10)
__AMDHIP_NARROW_CONVERSIONS(__half, __half2, half, half2, cast_to_integer, cast_to_half)

using half = __half;
using half2 = __half2;

// The hints for the cache change nothing.
template <class T, __amdhip::If<__amdhip::is_half<T>> = 0> T __ldca(const T *at) { return *at; }
template <class T, __amdhip::If<__amdhip::is_half<T>> = 0> T __ldcg(const T *at) { return *at; }
template <class T, __amdhip::If<__amdhip::is_half<T>> = 0> T __ldcs(const T *at) { return *at; }

#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(1)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_ZERO_FP16 __ushort_as_half(0)
