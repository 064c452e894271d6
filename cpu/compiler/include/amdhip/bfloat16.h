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

#define __AMDHIP_BFLOAT16_OPERATOR(op)                                                             \
    inline hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) {                              \
        return hip_bfloat16(float(a) op float(b));                                                 \
    }                                                                                              \
    inline hip_bfloat16 &operator op##=(hip_bfloat16 &a, hip_bfloat16 b) {                         \
        return a = a op b;                                                                         \
    }
__AMDHIP_BFLOAT16_OPERATOR(+)
__AMDHIP_BFLOAT16_OPERATOR(-)
__AMDHIP_BFLOAT16_OPERATOR(*)
__AMDHIP_BFLOAT16_OPERATOR(/)

inline hip_bfloat16 operator-(hip_bfloat16 a) { return hip_bfloat16(-float(a)); }

// Before g++ 13 there is no such type. This one is enough for the operands of matrix instructions.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__BFLT16_MAX__)
class __bf16 {
    unsigned short bits;
};
#endif
