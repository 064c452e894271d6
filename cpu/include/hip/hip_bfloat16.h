// HIP's older bfloat16 type, which has operators and explicit conversions.
#pragma once
#pragma GCC system_header

struct hip_bfloat16 {
    using __format = __amdhip::Format<7>;
    enum truncate_t { truncate };

    unsigned short data;

    hip_bfloat16() = default;
    explicit hip_bfloat16(float __x) : data(__format::encode(__x, __amdhip::rn)) {}
    explicit hip_bfloat16(float __x, truncate_t) : data(__format::encode(__x, __amdhip::rz)) {}
    hip_bfloat16 &operator=(float __x) { return *this = hip_bfloat16(__x); }
    operator float() const { return __format::decode(data); }

    static hip_bfloat16 round_to_bfloat16(float __x) { return hip_bfloat16(__x); }
    static hip_bfloat16 round_to_bfloat16(float __x, truncate_t) {
        return hip_bfloat16(__x, truncate);
    }
};

#define __AMDHIP_BFLOAT16_OPERATOR(op)                                                             \
    inline hip_bfloat16 operator op(hip_bfloat16 __a, hip_bfloat16 __b) {                          \
        return hip_bfloat16(float(__a) op float(__b));                                             \
    }                                                                                              \
    inline hip_bfloat16 &operator op##=(hip_bfloat16 &__a, hip_bfloat16 __b) {                     \
        return __a = __a op __b;                                                                   \
    }
__AMDHIP_BFLOAT16_OPERATOR(+)
__AMDHIP_BFLOAT16_OPERATOR(-)
__AMDHIP_BFLOAT16_OPERATOR(*)
__AMDHIP_BFLOAT16_OPERATOR(/)

inline hip_bfloat16 operator-(hip_bfloat16 __a) { return hip_bfloat16(-float(__a)); }
