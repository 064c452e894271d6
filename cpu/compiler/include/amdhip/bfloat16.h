// HIP's older bfloat16 type, which has operators and explicit conversions.
#pragma once

#include "narrow.h"

struct hip_bfloat16 {
    using __format = __amdhip::Format<7>;
    enum truncate_t { truncate };

    unsigned short data;

    hip_bfloat16() = default;
    explicit hip_bfloat16(float x) : data(__format::encode(x, __amdhip::rn)) {}
    explicit hip_bfloat16(float x, truncate_t) : data(__format::encode(x, __amdhip::rz)) {}
    hip_bfloat16 &operator=(float x) { return *this = hip_bfloat16(x); }
    operator float() const { return __format::decode(data); }

    static hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
    static hip_bfloat16 round_to_bfloat16(float x, truncate_t) {
        return hip_bfloat16(x, truncate);
    }
};

#define __AMDHIP_BFLOAT16_OPERATOR(T, op)                                                          \
    inline T operator op(T a, T b) { return T(float(a) op float(b)); }                             \
    inline T &operator op##=(T &a, T b) { return a = a op b; }
#define __AMDHIP_BFLOAT16_OPERATORS(T)                                                             \
    __AMDHIP_BFLOAT16_OPERATOR(T, +)                                                               \
    __AMDHIP_BFLOAT16_OPERATOR(T, -)                                                               \
    __AMDHIP_BFLOAT16_OPERATOR(T, *)                                                               \
    __AMDHIP_BFLOAT16_OPERATOR(T, /)                                                               \
    inline T operator-(T a) { return T(-float(a)); }
__AMDHIP_BFLOAT16_OPERATORS(hip_bfloat16)

// Before g++ 13 there is no such type. This one is enough for the operands of matrix instructions.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__BFLT16_MAX__)
class __bf16 {
    unsigned short bits;
};
#endif
