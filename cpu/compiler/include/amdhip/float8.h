// The four 8-bit float formats, and the instructions that convert them.
#pragma once

#include "conversions.h"
#include "ext_vector.h"

#if defined(__gfx942__) || defined(__gfx950__) || defined(__GFX12__)
#define __AMDHIP_HAS_FP8_INSTRUCTIONS 1
#else
#define __AMDHIP_HAS_FP8_INSTRUCTIONS 0
#endif

namespace __amdhip {

struct Float8 {
    // 3 for E4M3 and 2 for E5M2.
    int fraction;
    // Such a format has no infinity, and the bits of -0 are its NaN.
    bool is_fnuz;

    constexpr int bias() const { return (1 << (6 - fraction)) - !is_fnuz; }
    constexpr bool has_infinity() const { return fraction == 2 && !is_fnuz; }
    constexpr unsigned largest() const { return is_fnuz ? 0x7f : has_infinity() ? 0x7b : 0x7e; }

    float decode(unsigned char bits) const {
        const unsigned size = bits & 0x7f, digits = size & ((1 << fraction) - 1);
        const int exponent = size >> fraction;
        float value = ldexpf(digits | (exponent > 0) << fraction, max(exponent, 1) - bias() - fraction);
        if (size > largest() || (is_fnuz && bits == 0x80))
            value = has_infinity() && !digits ? __builtin_inff() : __builtin_nanf("");
        return bits >> 7 ? -value : value;
    }

    // Rounds to nearest even. Only a finite value saturates.
    unsigned char encode(double x, bool saturates) const {
        const unsigned sign = signbit(x) << 7, nan = is_fnuz ? 0x80 : sign | 0x7f;
        const unsigned overflow = has_infinity() ? sign | 0x7c : nan;
        if (!isfinite(x))
            return isnan(x) ? nan : overflow;
        const int exponent = max(ilogb(x), 1 - bias());
        // The digits carry into the exponent, which also makes subnormals come out right.
        const unsigned digits = rint(ldexp(fabs(x), fraction - exponent));
        const unsigned size = ((exponent + bias() - 1) << fraction) + digits;
        if (size > largest())
            return saturates ? sign | largest() : overflow;
        return is_fnuz && size == 0 ? 0 : sign | size;
    }
};

} // namespace __amdhip

#if __AMDHIP_HAS_FP8_INSTRUCTIONS || defined(__AMDHIP_HOST_PASS)
#ifdef __gfx942__
#define __AMDHIP_NATIVE_FP8(fraction) __amdhip::Float8{fraction, true}
#else
#define __AMDHIP_NATIVE_FP8(fraction) __amdhip::Float8{fraction, false}
#endif

#define __AMDHIP_FP8_INSTRUCTIONS(name, fraction)                                                  \
    inline float __builtin_amdgcn_cvt_f32_##name(int bytes, int index) {                           \
        return __AMDHIP_NATIVE_FP8(fraction).decode(bytes >> 8 * index);                           \
    }                                                                                              \
    inline __amdhip::ExtVector<float, 2> __builtin_amdgcn_cvt_pk_f32_##name(int bytes,             \
                                                                            bool is_high) {        \
        return {__builtin_amdgcn_cvt_f32_##name(bytes, 2 * is_high),                               \
                __builtin_amdgcn_cvt_f32_##name(bytes, 2 * is_high + 1)};                          \
    }                                                                                              \
    inline int __builtin_amdgcn_cvt_pk_##name##_f32(float x, float y, int old, bool is_high) {     \
        constexpr auto format = __AMDHIP_NATIVE_FP8(fraction);                                     \
        const unsigned pair = format.encode(x, false) | format.encode(y, false) << 8;              \
        return __bitinsert_u32(old, pair, 16 * is_high, 16);                                       \
    }
__AMDHIP_FP8_INSTRUCTIONS(fp8, 3)
__AMDHIP_FP8_INSTRUCTIONS(bf8, 2)
#endif
