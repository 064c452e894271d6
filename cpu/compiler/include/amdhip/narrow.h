// What half and bfloat16 share. Both are computed in double and rounded once.
//
// Where AMD's headers depart from CUDA or from each other, so do these. docs/cpu-differences.md has
// the list.
#pragma once

#include "conversions.h"
#include "vector_types.h"

struct __half;
struct __half2;
struct hip_bfloat16;

namespace __amdhip {

// A 16-bit float with `fraction` bits after the point.
template <int fraction> struct Format {
    static constexpr int bias = (1 << (14 - fraction)) - 1;
    static constexpr unsigned infinity = 0x7fff >> fraction << fraction;

    static double power_of_two(int exponent) {
        return bit_cast<double>(u64(exponent + 1023) << 52);
    }

    static float decode(unsigned short bits) {
        const unsigned exponent = (bits & 0x7fff) >> fraction, digits = bits & ~(~0u << fraction);
        float size;
        if ((bits & infinity) == infinity)
            size = digits ? __builtin_nanf("") : __builtin_inff();
        else if (exponent == 0)
            size = digits * power_of_two(1 - bias - fraction);
        else
            size = (digits | 1 << fraction) * power_of_two(int(exponent) - bias - fraction);
        return bits >> 15 ? -size : size;
    }

    static unsigned short encode(double x, Rounding mode) {
        const unsigned sign = bit_cast<u64>(x) >> 63 << 15;
        if (!isfinite(x))
            return sign | infinity | isnan(x) << (fraction - 1);
        if (mode == ru || mode == rd)
            mode = (mode == ru) == !sign ? ru : rz;
        const int exponent = max(int(bit_cast<u64>(x) >> 52 & 0x7ff) - 1023, 1 - bias);
        // The digits carry into the exponent, which also makes subnormals come out right.
        const int digits = to_integer<int>(fabs(x) * power_of_two(fraction - exponent), mode);
        const unsigned bits = ((exponent + bias - 1) << fraction) + digits;
        const unsigned highest = mode == rz ? infinity - 1 : infinity;
        return sign | (bits < highest ? bits : highest);
    }
};

template <class T> inline constexpr bool is_narrow = false;
template <class T> inline constexpr bool is_narrow_pair = false;
template <class T> inline constexpr bool is_half = is_one_of<T, __half, __half2>;

// The pair type among two operands. The other may be a number, which stands for both elements.
template <class A, class B>
using PairAmong = If<(is_narrow_pair<A> && (is_same<A, B> || is_number<B>)) ||
                         (is_number<A> && is_narrow_pair<B>),
                     Nth<is_number<A>, A, B>>;

// The first narrow type among a call's arguments. The others convert to it.
template <class...> struct FirstNarrow {};
template <class T, class... Rest>
struct FirstNarrow<T, Rest...> : Nth<!is_narrow<T>, Enable<true, T>, FirstNarrow<Rest...>> {};

template <class Narrow> Narrow from_bits(unsigned short bits) { return bit_cast<Narrow>(bits); }

template <class Narrow> Narrow to_narrow(double x, Rounding mode) {
#ifdef __AMDHIP_HOST_PASS
    // The host's versions of __float2half_rz and its like ignore their suffix.
    mode = rn;
#endif
    return from_bits<Narrow>(Narrow::__format::encode(x, mode));
}

} // namespace __amdhip

// Defines a scalar type and its pair type. Their raw forms must already exist.
#define __AMDHIP_NARROW_TYPES(One, Two, fraction)                                                  \
    struct One {                                                                                   \
        using __format = __amdhip::Format<fraction>;                                               \
        unsigned short __x;                                                                        \
        One() = default;                                                                           \
        constexpr One(One##_raw raw) : __x(raw.x) {}                                               \
        template <class T, __amdhip::If<__amdhip::is_number<T> || __amdhip::is_short_float<T>> = 0>\
        One(T x) : __x(__format::encode(x, __amdhip::rn)) {}                                       \
        template <class T, __amdhip::If<__amdhip::is_same<T, hip_bfloat16>> = 0>                   \
        explicit One(T x) : One(float(x)) {}                                                       \
        operator float() const { return __format::decode(__x); }                                   \
        operator One##_raw() const { return {.x = __x}; }                                          \
    };                                                                                             \
    struct __attribute__((aligned(4))) Two {                                                       \
        One x, y;                                                                                  \
        Two() = default;                                                                           \
        constexpr Two(One x, One y) : x(x), y(y) {}                                                \
        template <class T, __amdhip::If<__amdhip::is_number<T>> = 0>                               \
        Two(T both) : x(both), y(both) {}                                                          \
        constexpr Two(Two##_raw raw) : x(One##_raw{raw.x}), y(One##_raw{raw.y}) {}                 \
        operator Two##_raw() const { return __amdhip::bit_cast<Two##_raw>(*this); }                \
        template <class T, __amdhip::If<__amdhip::is_same<T, float2>> = 0> operator T() const {    \
            return {x, y};                                                                         \
        }                                                                                          \
    };                                                                                             \
    template <> inline constexpr bool __amdhip::is_narrow<One> = true;                             \
    template <> inline constexpr bool __amdhip::is_narrow_pair<Two> = true;

// Defines the functions whose names contain the type's name.
#define __AMDHIP_NARROW_CONVERSIONS(One, Two, one, two, to_integer, from_integer)                  \
    __AMDHIP_INTEGER_CONVERSIONS(one, One, to_integer, from_integer)                               \
    __AMDHIP_BOTH_WAYS(one, One, to_integer, from_integer, short, short)                           \
    __AMDHIP_BOTH_WAYS(one, One, to_integer, from_integer, ushort, unsigned short)                 \
    __AMDHIP_CONVERSION(__float2##one, float, One, to_narrow)                                      \
    inline One __float2##one(float x) { return x; }                                                \
    inline One __double2##one(double x) { return x; }                                              \
    inline float __##one##2float(One x) { return x; }                                              \
    inline short __##one##_as_short(One x) { return x.__x; }                                       \
    inline unsigned short __##one##_as_ushort(One x) { return x.__x; }                             \
    inline One __short_as_##one(short bits) { return __amdhip::from_bits<One>(bits); }             \
    inline One __ushort_as_##one(unsigned short bits) { return __amdhip::from_bits<One>(bits); }   \
    inline Two make_##two(One x, One y) { return {x, y}; }                                         \
    inline Two __halves2##two(One x, One y) { return {x, y}; }                                     \
    inline Two __##one##2##two(One x) { return {x, x}; }                                           \
    inline Two __float2##two##_rn(float x) { return {x, x}; }                                      \
    inline Two __floats2##two##_rn(float x, float y) { return {x, y}; }                            \
    inline Two __float22##two##_rn(float2 a) { return {a.x, a.y}; }                                \
    inline float2 __##two##2float2(Two a) { return {a.x, a.y}; }                                   \
    inline One __low2##one(Two a) { return a.x; }                                                  \
    inline One __high2##one(Two a) { return a.y; }                                                 \
    inline Two __low2##two(Two a) { return {a.x, a.x}; }                                           \
    inline Two __high2##two(Two a) { return {a.y, a.y}; }                                          \
    inline Two __lows2##two(Two a, Two b) { return {a.x, b.x}; }                                   \
    inline Two __highs2##two(Two a, Two b) { return {a.y, b.y}; }

// The rest are templates over both types.
#define __AMDHIP_ONE template <class T, __amdhip::If<__amdhip::is_narrow<T>> = 0>
#define __AMDHIP_TWO template <class T, __amdhip::If<__amdhip::is_narrow_pair<T>> = 0>
#define __AMDHIP_PAIRS template <class A, class B, class T = __amdhip::PairAmong<A, B>>
#define __AMDHIP_SAME __amdhip::Exactly<T>
#define __AMDHIP_AMONG(...) class T = typename __amdhip::FirstNarrow<__VA_ARGS__>::type

#define __AMDHIP_NARROW_UNARY(one, two, result)                                                    \
    template <class A, __AMDHIP_AMONG(A, __half)> T one(A a) {                                     \
        const double x = T(a);                                                                     \
        return result;                                                                             \
    }                                                                                              \
    __AMDHIP_TWO T two(T a) { return {one(a.x), one(a.y)}; }
#define __AMDHIP_NARROW_BINARY(one, two, result)                                                   \
    template <class A, class B, __AMDHIP_AMONG(A, B)> T one(A a, B b) {                            \
        const double x = T(a), y = T(b);                                                           \
        return result;                                                                             \
    }                                                                                              \
    __AMDHIP_TWO T two(T a, __AMDHIP_SAME b) { return {one(a.x, b.x), one(a.y, b.y)}; }
#define __AMDHIP_NARROW_TERNARY(one, two, result)                                                  \
    template <class A, class B, class C, __AMDHIP_AMONG(A, B, C)> T one(A a, B b, C c) {           \
        const double x = T(a), y = T(b), z = T(c);                                                 \
        return result;                                                                             \
    }                                                                                              \
    __AMDHIP_TWO T two(T a, __AMDHIP_SAME b, __AMDHIP_SAME c) {                                    \
        return {one(a.x, b.x, c.x), one(a.y, b.y, c.y)};                                           \
    }

#define __AMDHIP_NARROW_ARITHMETIC(name, two, op)                                                  \
    __AMDHIP_NARROW_BINARY(__h##name, two, x op y)                                                 \
    __AMDHIP_NARROW_BINARY(__h##name##_rn, two##_rn, x op y)                                       \
    __AMDHIP_NARROW_BINARY(__h##name##_sat, two##_sat, __saturatef(T(x op y)))                     \
    __AMDHIP_ONE T operator op(T a, T b) { return __h##name(a, b); }                               \
    __AMDHIP_PAIRS T operator op(A a, B b) { return two(T(a), T(b)); }                             \
    __AMDHIP_ONE T &operator op##=(T &a, __AMDHIP_SAME b) { return a = a op b; }                   \
    __AMDHIP_TWO T &operator op##=(T &a, __AMDHIP_SAME b) { return a = a op b; }
__AMDHIP_NARROW_ARITHMETIC(add, __hadd2, +)
__AMDHIP_NARROW_ARITHMETIC(sub, __hsub2, -)
__AMDHIP_NARROW_ARITHMETIC(mul, __hmul2, *)
__AMDHIP_NARROW_ARITHMETIC(div, __h2div, /)

// For bfloat16 the GPU rounds to float first.
__AMDHIP_NARROW_TERNARY(__hfma, __hfma2, __amdhip::is_half<T> ? fma(x, y, z) : fmaf(x, y, z))
__AMDHIP_NARROW_TERNARY(__hfma_sat, __hfma2_sat, __saturatef(__hfma(T(x), T(y), T(z))))
// Of two zeros these give the second, except that the minimum of halves gives the first.
__AMDHIP_NARROW_BINARY(__hmin, __hmin2, y != y || (__amdhip::is_half<T> ? x <= y : x < y) ? x : y)
__AMDHIP_NARROW_BINARY(__hmax, __hmax2, y != y || x > y ? x : y)
__AMDHIP_NARROW_BINARY(__hmin_nan, __hmin2_nan, x != x || x <= y ? x : y)
__AMDHIP_NARROW_BINARY(__hmax_nan, __hmax2_nan, x != x || x > y ? x : y)
__AMDHIP_NARROW_UNARY(__habs, __habs2, fabs(x))
__AMDHIP_NARROW_UNARY(__hneg, __hneg2, -x)
__AMDHIP_NARROW_UNARY(hrcp, h2rcp, 1 / x)

#define __AMDHIP_NARROW_MATHS(name) __AMDHIP_NARROW_UNARY(h##name, h2##name, name(x))
__AMDHIP_NARROW_MATHS(ceil) __AMDHIP_NARROW_MATHS(cos) __AMDHIP_NARROW_MATHS(exp)
__AMDHIP_NARROW_MATHS(exp10) __AMDHIP_NARROW_MATHS(exp2) __AMDHIP_NARROW_MATHS(floor)
__AMDHIP_NARROW_MATHS(log) __AMDHIP_NARROW_MATHS(log10) __AMDHIP_NARROW_MATHS(log2)
__AMDHIP_NARROW_MATHS(rint) __AMDHIP_NARROW_MATHS(rsqrt) __AMDHIP_NARROW_MATHS(sin)
__AMDHIP_NARROW_MATHS(sqrt) __AMDHIP_NARROW_MATHS(trunc)

#define __AMDHIP_NARROW_TEST(name, holds)                                                          \
    template <class A, class B, __AMDHIP_AMONG(A, B)> bool __h##name(A a, B b) {                   \
        const float x = T(a), y = T(b);                                                            \
        return holds;                                                                              \
    }                                                                                              \
    __AMDHIP_TWO T __h##name##2(T a, __AMDHIP_SAME b) {                                            \
        return {__h##name(a.x, b.x), __h##name(a.y, b.y)};                                         \
    }
// The forms that end in u are true when either side is NaN, except the __hb...u2 of halves.
#define __AMDHIP_NARROW_COMPARISON(name, op)                                                       \
    __AMDHIP_NARROW_TEST(name, x op y)                                                             \
    __AMDHIP_NARROW_TEST(name##u, __builtin_isunordered(x, y) || x op y)                           \
    __AMDHIP_TWO bool __hb##name##2(T a, __AMDHIP_SAME b) {                                        \
        return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                         \
    }                                                                                              \
    __AMDHIP_TWO bool __hb##name##u2(T a, __AMDHIP_SAME b) {                                       \
        return __amdhip::is_half<T> ? __hb##name##2(a, b)                                          \
                                    : __h##name##u(a.x, b.x) && __h##name##u(a.y, b.y);            \
    }
__AMDHIP_NARROW_COMPARISON(eq, ==)
__AMDHIP_NARROW_COMPARISON(ne, !=)
__AMDHIP_NARROW_COMPARISON(lt, <)
__AMDHIP_NARROW_COMPARISON(le, <=)
__AMDHIP_NARROW_COMPARISON(gt, >)
__AMDHIP_NARROW_COMPARISON(ge, >=)

__AMDHIP_ONE bool __hisnan(T x) { return isnan(float(x)); }
__AMDHIP_ONE __amdhip::Nth<__amdhip::is_half<T>, int, bool> __hisinf(T x) {
    return isinf(float(x));
}
__AMDHIP_TWO T __hisnan2(T a) { return {__hisnan(a.x), __hisnan(a.y)}; }
// True is -1 here.
__AMDHIP_TWO T __hisinf2(T a) { return {-__hisinf(a.x), -__hisinf(a.y)}; }
__AMDHIP_TWO T __lowhigh2highlow(T a) { return {a.y, a.x}; }
__AMDHIP_TWO float __low2float(T a) { return a.x; }
__AMDHIP_TWO float __high2float(T a) { return a.y; }

#define __AMDHIP_ANY_NARROW                                                                        \
    template <class T, __amdhip::If<__amdhip::is_narrow<T> || __amdhip::is_narrow_pair<T> ||       \
                                    __amdhip::is_same<T, hip_bfloat16>> = 0>
__AMDHIP_ANY_NARROW T operator+(T x) { return x; }
__AMDHIP_ANY_NARROW T &operator++(T &x) { return x += T(1); }
__AMDHIP_ANY_NARROW T &operator--(T &x) { return x -= T(1); }
__AMDHIP_ANY_NARROW T operator++(T &x, int) {
    const T old = x;
    return ++x, old;
}
__AMDHIP_ANY_NARROW T operator--(T &x, int) {
    const T old = x;
    return --x, old;
}
__AMDHIP_ONE T operator-(T x) { return __hneg(x); }
__AMDHIP_TWO T operator-(T a) { return __hneg2(a); }

// Scalars compare as floats, except that for these two types <= and >= hold for NaN.
#define __AMDHIP_NEGATED                                                                           \
    template <class T, __amdhip::If<__amdhip::is_one_of<T, __half, hip_bfloat16>> = 0>
__AMDHIP_NEGATED bool operator<=(T a, T b) { return !(float(a) > float(b)); }
__AMDHIP_NEGATED bool operator>=(T a, T b) { return !(float(a) < float(b)); }

// Pairs of bfloat16 compare the left side's x with both elements of the right side.
#define __AMDHIP_PAIR_ORDER(op, of_halves)                                                         \
    __AMDHIP_PAIRS bool operator op(A left, B right) {                                             \
        const T a = left, b = right;                                                               \
        return __amdhip::is_half<T> ? of_halves : a.x op b.x && a.x op b.y;                        \
    }
__AMDHIP_PAIR_ORDER(<, __hblt2(a, b))
__AMDHIP_PAIR_ORDER(>, __hbgt2(a, b))
__AMDHIP_PAIR_ORDER(<=, !__hbgt2(a, b))
__AMDHIP_PAIR_ORDER(>=, !__hblt2(a, b))
__AMDHIP_PAIRS bool operator==(A a, B b) { return __hbeq2(T(a), T(b)); }
__AMDHIP_PAIRS bool operator!=(A a, B b) { return !__hbeq2(T(a), T(b)); }
