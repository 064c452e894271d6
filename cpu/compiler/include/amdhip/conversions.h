// Reinterpreting casts, and conversions with a rounding mode.
#pragma once

#include "integer.h"
#include "maths.h"

#define __AMDHIP_BIT_CAST(name, From, To)                                                          \
    inline To name(From x) { return __amdhip::bit_cast<To>(x); }
__AMDHIP_BIT_CAST(__float_as_int, float, int)
__AMDHIP_BIT_CAST(__float_as_uint, float, unsigned)
__AMDHIP_BIT_CAST(__int_as_float, int, float)
__AMDHIP_BIT_CAST(__uint_as_float, unsigned, float)
__AMDHIP_BIT_CAST(__double_as_longlong, double, long long)
__AMDHIP_BIT_CAST(__longlong_as_double, long long, double)

inline int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
inline int __double2loint(double x) { return __double_as_longlong(x); }
inline double __hiloint2double(int high, int low) {
    return __longlong_as_double(__amdhip::join(low, high));
}

namespace __amdhip {

// To nearest even, towards zero, up and down.
enum Rounding { rn, rz, ru, rd };

// Holds every double and every 64-bit integer.
using Exact = long double;

// Saturates, and gives 0 for NaN, as the GPU's instructions do.
template <class To> To to_integer(double x, Rounding mode) {
    constexpr To highest = To(-1) > 0 ? To(-1) : To(~0ull >> (65 - 8 * sizeof(To)));
    constexpr To lowest = ~highest;
    x = mode == rn ? rint(x) : mode == rz ? trunc(x) : mode == ru ? ceil(x) : floor(x);
    return x != x ? 0 : x <= double(lowest) ? lowest : x >= double(highest) ? highest : To(x);
}

template <class To> To to_float(Exact x, Rounding mode) {
    const To nearest = x, infinity = __builtin_inf();
    if (mode == rz)
        mode = x < 0 ? ru : rd;
    if (mode == ru && nearest < x)
        return nextafter(nearest, infinity);
    if (mode == rd && nearest > x)
        return nextafter(nearest, -infinity);
    return nearest;
}

} // namespace __amdhip

// These are templates only so that the unused ones cost little to compile.
#define __AMDHIP_ROUNDED(name, From, To, convert, mode)                                            \
    template <class Result = To> Result name##_##mode(From x) {                                    \
        return __amdhip::convert<Result>(x, __amdhip::mode);                                       \
    }
#define __AMDHIP_CONVERSION(name, From, To, convert)                                               \
    __AMDHIP_ROUNDED(name, From, To, convert, rn)                                                  \
    __AMDHIP_ROUNDED(name, From, To, convert, rz)                                                  \
    __AMDHIP_ROUNDED(name, From, To, convert, ru)                                                  \
    __AMDHIP_ROUNDED(name, From, To, convert, rd)
#define __AMDHIP_BOTH_WAYS(real, Real, from_real, to_real, integer, Integer)                       \
    __AMDHIP_CONVERSION(__##real##2##integer, Real, Integer, from_real)                            \
    __AMDHIP_CONVERSION(__##integer##2##real, Integer, Real, to_real)
#define __AMDHIP_INTEGER_CONVERSIONS(...)                                                          \
    __AMDHIP_BOTH_WAYS(__VA_ARGS__, int, int)                                                      \
    __AMDHIP_BOTH_WAYS(__VA_ARGS__, uint, unsigned)                                                \
    __AMDHIP_BOTH_WAYS(__VA_ARGS__, ll, long long)                                                 \
    __AMDHIP_BOTH_WAYS(__VA_ARGS__, ull, unsigned long long)

__AMDHIP_INTEGER_CONVERSIONS(float, float, to_integer, to_float)
__AMDHIP_INTEGER_CONVERSIONS(double, double, to_integer, to_float)
__AMDHIP_CONVERSION(__double2float, double, float, to_float)
