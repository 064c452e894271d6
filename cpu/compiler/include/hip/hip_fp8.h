// 8-bit floats, alone and in twos and fours.
#pragma once
#pragma GCC system_header

#include "../amdhip/float8.h"
#include "hip_bf16.h"

// These say which of the two families AMD's header offers on this architecture. Here the classes
// of both always work.
#if !__AMDHIP_HAS_FP8_INSTRUCTIONS
#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 1
#elif defined(__gfx942__)
#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 0
#else
#define HIP_FP8_TYPE_FNUZ 0
#define HIP_FP8_TYPE_OCP 1
#endif

enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;

namespace __amdhip {

constexpr Float8 float8(__hip_fp8_interpretation_t kind) {
    return {kind % 2 ? 2 : 3, kind >= __HIP_E4M3_FNUZ};
}

// A GPU with instructions for 8-bit floats has one of the two families. For the other, AMD's
// functions fail an assertion. With NDEBUG, those that use an instruction get the GPU's own.
inline __hip_fp8_interpretation_t native(__hip_fp8_interpretation_t kind, bool by_instruction) {
    if (!__AMDHIP_HAS_FP8_INSTRUCTIONS || float8(kind).is_fnuz == HIP_FP8_TYPE_FNUZ)
        return kind;
#ifndef NDEBUG
    refuse("this architecture does not have that family of 8-bit floats");
#endif
    return by_instruction ? __hip_fp8_interpretation_t(kind ^ __HIP_E4M3_FNUZ) : kind;
}

// In software, any value past the largest overflows. The instruction rounds the value first.
inline unsigned to_float8(double x, bool saturates, __hip_fp8_interpretation_t kind,
                          bool by_instruction) {
    const Float8 format = float8(kind);
    if (!saturates && !by_instruction && fabs(x) > format.decode(format.largest()))
        x *= __builtin_inf();
    return format.encode(x, saturates);
}

// AMD's header gives the instruction a pair from before it saturates them.
template <class Pair>
unsigned to_float8x2(Pair a, bool saturates, __hip_fp8_interpretation_t kind) {
    const bool by_instruction = __AMDHIP_HAS_FP8_INSTRUCTIONS && !is_same<Pair, double2>;
    saturates &= !by_instruction;
    return to_float8(a.x, saturates, kind, by_instruction) |
           to_float8(a.y, saturates, kind, by_instruction) << 8;
}

} // namespace __amdhip

#define __AMDHIP_TO_FP8(one, One, two, Two, Value, Pair, by_instruction)                           \
    inline __hip_fp8_storage_t __hip_cvt_##one##_to_fp8(One x, __hip_saturation_t saturation,      \
                                                        __hip_fp8_interpretation_t kind) {         \
        kind = __amdhip::native(kind, by_instruction);                                             \
        return __amdhip::to_float8(Value(x), saturation, kind, by_instruction);                    \
    }                                                                                              \
    inline __hip_fp8x2_storage_t __hip_cvt_##two##_to_fp8x2(Two a, __hip_saturation_t saturation,  \
                                                            __hip_fp8_interpretation_t kind) {     \
        return __amdhip::to_float8x2(Pair(a), saturation, __amdhip::native(kind, by_instruction)); \
    }
__AMDHIP_TO_FP8(double, double, double2, double2, double, double2, false)
__AMDHIP_TO_FP8(float, float, float2, float2, float, float2, __AMDHIP_HAS_FP8_INSTRUCTIONS)
__AMDHIP_TO_FP8(halfraw, __half_raw, halfraw2, __half2_raw, __half, __half2,
                __AMDHIP_HAS_FP8_INSTRUCTIONS)
__AMDHIP_TO_FP8(bfloat16raw, __hip_bfloat16_raw, bfloat16raw2, __hip_bfloat162_raw, __hip_bfloat16,
                __hip_bfloat162, __AMDHIP_HAS_FP8_INSTRUCTIONS)

inline __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t x, __hip_fp8_interpretation_t kind) {
    return __half(__amdhip::float8(__amdhip::native(kind, false)).decode(x));
}
inline __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t a,
                                               __hip_fp8_interpretation_t kind) {
    return __half2(__hip_cvt_fp8_to_halfraw(a, kind), __hip_cvt_fp8_to_halfraw(a >> 8, kind));
}

namespace __amdhip {

template <class Storage, __hip_fp8_interpretation_t kind> struct Packed8 {
    static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
    static constexpr __hip_fp8_interpretation_t __default_interpret = kind;

    Storage __x;

  protected:
    template <class... T> void pack(T... values) {
        unsigned bits = 0, index = 0;
        ((bits |= unsigned(float8(kind).encode(values, true)) << 8 * index++), ...);
        __x = bits;
    }
    float at(unsigned index) const { return float8(kind).decode(__x >> 8 * index); }

    // AMD's conversions to double and to vectors turn infinity into the largest finite value,
    // unless they use an instruction.
    template <class T> T widened(unsigned index) const {
        const float value = at(index);
        const bool by_instruction = __AMDHIP_HAS_FP8_INSTRUCTIONS && is_same<T, float>;
        return isinf(value) && !by_instruction ? copysignf(57344, value) : value;
    }
};

template <__hip_fp8_interpretation_t kind> struct One8 : Packed8<__hip_fp8_storage_t, kind> {
    One8() = default;
    template <class T, If<is_number<T> || is_narrow<T>> = 0> One8(T x) { this->pack(x); }

    operator __half() const { return this->at(0); }
    operator __hip_bfloat16() const { return this->at(0); }
    template <class T, If<is_number<T>> = 0> operator T() const {
        if constexpr (is_same<T, double>)
            return this->template widened<T>(0);
        else if constexpr (is_one_of<T, float, bool>)
            return this->at(0);
        else
            return to_integer<T>(this->at(0), rz);
    }
};

template <__hip_fp8_interpretation_t kind> struct Two8 : Packed8<__hip_fp8x2_storage_t, kind> {
    Two8() = default;
    template <class T, If<is_one_of<T, float2, double2> || is_narrow_pair<T>> = 0> Two8(T a) {
        this->__x = to_float8x2(a, true, kind);
    }

    operator __half2() const { return {this->at(0), this->at(1)}; }
    operator float2() const {
        return {this->template widened<float>(0), this->template widened<float>(1)};
    }
};

template <__hip_fp8_interpretation_t kind> struct Four8 : Packed8<__hip_fp8x4_storage_t, kind> {
    Four8() = default;
    template <class T, If<is_one_of<T, float4, double4>> = 0> Four8(T a) {
        this->pack(a.x, a.y, a.z, a.w);
    }
    // As in AMD's header, the second pair goes first.
    template <class T, If<is_narrow_pair<T>> = 0> Four8(T a, T b) {
        this->__x = to_float8x2(b, true, kind) | to_float8x2(a, true, kind) << 16;
    }

    operator float4() const {
        const auto at = [this](unsigned index) { return this->template widened<float>(index); };
        return {at(0), at(1), at(2), at(3)};
    }
};

} // namespace __amdhip

// These are distinct types, so that kernels get AMD's lowered names.
#define __AMDHIP_FP8_TYPES(name, kind)                                                             \
    struct __hip_fp8_##name : __amdhip::One8<kind> { using One8::One8; };                          \
    struct __hip_fp8x2_##name : __amdhip::Two8<kind> { using Two8::Two8; };                        \
    struct __hip_fp8x4_##name : __amdhip::Four8<kind> { using Four8::Four8; };
__AMDHIP_FP8_TYPES(e4m3, __HIP_E4M3)
__AMDHIP_FP8_TYPES(e5m2, __HIP_E5M2)
__AMDHIP_FP8_TYPES(e4m3_fnuz, __HIP_E4M3_FNUZ)
__AMDHIP_FP8_TYPES(e5m2_fnuz, __HIP_E5M2_FNUZ)
