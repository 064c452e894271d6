// The maths library: the host's C functions, their overloads for float, and HIP's additions.
#pragma once

#include "minmax.h"

// Every overload is a template, so that those of <math.h> win if a source includes it. They are in
// their own namespace, so that a kernel can be named tanh or abs.
namespace __amdhip_maths {}
using namespace __amdhip_maths;

#define __AMDHIP_FOR_FLOAT template <class F, __amdhip::If<__amdhip::is_same<F, float>> = 0>
#define __AMDHIP_FOR_OTHERS template <class = void>
// An empty pack among its parameters makes a template lose to one of <math.h> that fits as well.
#define __AMDHIP_LAST_RESORT(condition)                                                            \
    class... None, __amdhip::If<(condition) && !sizeof...(None)> = 0

#define __AMDHIP_LIBM_TO(Double, Float, name)                                                      \
    extern "C" Float name##f(float) noexcept;                                                      \
    namespace __amdhip_maths {                                                                     \
    __AMDHIP_FOR_FLOAT Float name(F x) { return name##f(x); }                                      \
    __AMDHIP_FOR_OTHERS Double name(double x) { return __builtin_##name(x); }                      \
    }
#define __AMDHIP_LIBM_WITH(name, Double, Float, Overload)                                          \
    extern "C" float name##f(float, Float) noexcept;                                               \
    namespace __amdhip_maths {                                                                     \
    __AMDHIP_FOR_FLOAT float name(F x, Overload y) { return name##f(x, y); }                       \
    __AMDHIP_FOR_OTHERS double name(double x, Double y) { return __builtin_##name(x, y); }         \
    }
#define __AMDHIP_LIBM(name) __AMDHIP_LIBM_TO(double, float, name)
#define __AMDHIP_LIBM_2(name) __AMDHIP_LIBM_WITH(name, double, float, F)

__AMDHIP_LIBM(acos) __AMDHIP_LIBM(acosh) __AMDHIP_LIBM(asin) __AMDHIP_LIBM(asinh)
__AMDHIP_LIBM(atan) __AMDHIP_LIBM(atanh) __AMDHIP_LIBM(cbrt) __AMDHIP_LIBM(ceil)
__AMDHIP_LIBM(cos) __AMDHIP_LIBM(cosh) __AMDHIP_LIBM(erf) __AMDHIP_LIBM(erfc)
__AMDHIP_LIBM(exp) __AMDHIP_LIBM(exp2) __AMDHIP_LIBM(expm1) __AMDHIP_LIBM(fabs)
__AMDHIP_LIBM(floor) __AMDHIP_LIBM(lgamma) __AMDHIP_LIBM(log) __AMDHIP_LIBM(log10)
__AMDHIP_LIBM(log1p) __AMDHIP_LIBM(log2) __AMDHIP_LIBM(logb) __AMDHIP_LIBM(nearbyint)
__AMDHIP_LIBM(rint) __AMDHIP_LIBM(round) __AMDHIP_LIBM(sin) __AMDHIP_LIBM(sinh)
__AMDHIP_LIBM(sqrt) __AMDHIP_LIBM(tan) __AMDHIP_LIBM(tanh) __AMDHIP_LIBM(tgamma)
__AMDHIP_LIBM(trunc)

__AMDHIP_LIBM_2(atan2) __AMDHIP_LIBM_2(copysign) __AMDHIP_LIBM_2(fdim) __AMDHIP_LIBM_2(fmax)
__AMDHIP_LIBM_2(fmin) __AMDHIP_LIBM_2(fmod) __AMDHIP_LIBM_2(hypot) __AMDHIP_LIBM_2(nextafter)
__AMDHIP_LIBM_2(pow) __AMDHIP_LIBM_2(remainder)

__AMDHIP_LIBM_TO(int, int, ilogb)
__AMDHIP_LIBM_TO(long, long, lrint)
__AMDHIP_LIBM_TO(long, long, lround)
__AMDHIP_LIBM_TO(long long, long long, llrint)
__AMDHIP_LIBM_TO(long long, long long, llround)
__AMDHIP_LIBM_WITH(frexp, int *, int *, int *)
__AMDHIP_LIBM_WITH(ldexp, int, int, int)
__AMDHIP_LIBM_WITH(modf, double *, float *, float *)
__AMDHIP_LIBM_WITH(scalbln, long, long, long)
__AMDHIP_LIBM_WITH(scalbn, int, int, int)

extern "C" {
long labs(long) noexcept;
long long llabs(long long) noexcept;
float fmaf(float, float, float) noexcept;
double exp10(double) noexcept;
float exp10f(float) noexcept;
double j0(double) noexcept;
float j0f(float) noexcept;
double j1(double) noexcept;
float j1f(float) noexcept;
double y0(double) noexcept;
float y0f(float) noexcept;
double y1(double) noexcept;
float y1f(float) noexcept;
double jn(int, double) noexcept;
float jnf(int, float) noexcept;
double yn(int, double) noexcept;
float ynf(int, float) noexcept;
double nan(const char *) noexcept;
float nanf(const char *) noexcept;
double remquo(double, double, int *) noexcept;
float remquof(float, float, int *) noexcept;
void sincos(double, double *, double *) noexcept;
void sincosf(float, float *, float *) noexcept;
}

namespace __amdhip_maths {

__AMDHIP_FOR_OTHERS int abs(int x) { return __builtin_abs(x); }
__AMDHIP_FOR_OTHERS double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }
__AMDHIP_FOR_FLOAT float fma(F x, F y, F z) { return fmaf(x, y, z); }
__AMDHIP_FOR_FLOAT float remquo(F x, F y, int *quotient) { return remquof(x, y, quotient); }
__AMDHIP_FOR_FLOAT void sincos(F x, float *sine, float *cosine) { sincosf(x, sine, cosine); }

template <class T, __amdhip::If<__amdhip::is_one_of<T, long, long long, float, double>> = 0>
T abs(T x) {
    if constexpr (__amdhip::is_float<T>)
        return fabs(x);
    else
        return llabs(x);
}

#define __AMDHIP_CLASSIFY(name)                                                                    \
    template <class T, __AMDHIP_LAST_RESORT(__amdhip::is_number<T>)> bool name(T x, None...) {     \
        return __builtin_##name(__amdhip::Nth<__amdhip::is_float<T>, double, T>(x));               \
    }
__AMDHIP_CLASSIFY(isfinite) __AMDHIP_CLASSIFY(isinf) __AMDHIP_CLASSIFY(isnan)
__AMDHIP_CLASSIFY(isnormal) __AMDHIP_CLASSIFY(signbit)

#define __AMDHIP_COMPARE(name)                                                                     \
    __AMDHIP_FOR_OTHERS bool name(double x, double y) { return __builtin_##name(x, y); }
__AMDHIP_COMPARE(isgreater) __AMDHIP_COMPARE(isgreaterequal) __AMDHIP_COMPARE(isless)
__AMDHIP_COMPARE(islessequal) __AMDHIP_COMPARE(islessgreater) __AMDHIP_COMPARE(isunordered)

// An int exponent keeps a float base. Only this overload goes into std too.
inline namespace __power {
#ifndef __AMDHIP_HOST_PASS
inline float pow(float x, int n) { return __builtin_pow(x, n); }
#endif
} // namespace __power

// Other mixed arguments give a double.
template <class A, class B, __AMDHIP_LAST_RESORT(__amdhip::is_number<A> && __amdhip::is_number<B>)>
double pow(A x, B y, None...) {
    return __builtin_pow(x, y);
}

// HIP's additions are computed in double. They have no overload for float.
#define __AMDHIP_DERIVED(name)                                                                     \
    __AMDHIP_FOR_OTHERS double name(double);                                                       \
    __AMDHIP_FOR_OTHERS float name##f(float x) { return name(double(x)); }                         \
    template <class> double name(double x)

namespace __detail {

using __amdhip::bit_cast;
using __amdhip::u64;

inline constexpr double pi = 3.14159265358979323846, root_two = 1.41421356237309504880;

// The x in [0, 28] at which an increasing function crosses zero. Bisecting the range of bit
// patterns reaches full precision in 63 steps, even for a tiny x.
template <class Rising> double root_of(Rising rising) {
    u64 low = 0, high = bit_cast<u64>(28.0);
    while (low < high) {
        const u64 middle = low + (high - low) / 2;
        if (rising(bit_cast<double>(middle)) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return bit_cast<double>(low);
}

inline double bessel_i(int order, double x) {
    double term = order ? x / 2 : 1, sum = term;
    for (int k = 1; fabs(term) > fabs(sum) * 1e-17; k++) {
        term *= x * x / (4.0 * k * (k + order));
        sum += term;
    }
    return sum;
}

template <class T> T sum_of_squares(int count, const T *values) {
    T sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i] * values[i];
    return sum;
}

} // namespace __detail

__AMDHIP_DERIVED(rsqrt) { return 1 / sqrt(x); }
__AMDHIP_DERIVED(rcbrt) { return 1 / cbrt(x); }
__AMDHIP_DERIVED(sinpi) {
    const double turn = remainder(x, 2.0);
    return sin(__detail::pi * (fabs(turn) > 0.5 ? copysign(1.0, turn) - turn : turn));
}
__AMDHIP_DERIVED(cospi) { return sinpi(0.5 - fabs(remainder(x, 2.0))); }
__AMDHIP_DERIVED(erfcinv) {
    if (!(x > 0 && x < 2))
        return x == 0 ? __builtin_inf() : x == 2 ? -__builtin_inf() : nan("");
    if (x > 1)
        return -erfcinv(2 - x);
    return __detail::root_of([x](double y) { return x < 0.5 ? x - erfc(y) : erf(y) - (1 - x); });
}
__AMDHIP_DERIVED(erfinv) {
    if (!(fabs(x) < 0.5))
        return copysign(erfcinv(1 - fabs(x)), x);
    return copysign(__detail::root_of([x](double y) { return erf(y) - fabs(x); }), x);
}
__AMDHIP_DERIVED(erfcx) {
    if (x < 10)
        return exp(x * x) * erfc(x);
    double fraction = x;
    for (int k = 20; k > 0; k--)
        fraction = x + 0.5 * k / fraction;
    return 1 / sqrt(__detail::pi) / fraction;
}
__AMDHIP_DERIVED(normcdf) { return erfc(-x / __detail::root_two) / 2; }
__AMDHIP_DERIVED(normcdfinv) { return -__detail::root_two * erfcinv(2 * x); }
__AMDHIP_DERIVED(cyl_bessel_i0) { return __detail::bessel_i(0, x); }
__AMDHIP_DERIVED(cyl_bessel_i1) { return __detail::bessel_i(1, x); }

#define __AMDHIP_IN_PRECISION(T, f)                                                                \
    inline T powi##f(T x, int n) { return pow(double(x), double(n)); }                             \
    inline T rhypot##f(T x, T y) { return 1 / hypot(x, y); }                                       \
    inline T norm##f(int n, const T *values) { return sqrt(__detail::sum_of_squares(n, values)); } \
    inline T rnorm##f(int n, const T *values) { return 1 / norm##f(n, values); }                   \
    inline T norm3d##f(T x, T y, T z) { return hypot(hypot(x, y), z); }                            \
    inline T norm4d##f(T x, T y, T z, T w) { return hypot(hypot(x, y), hypot(z, w)); }             \
    inline T rnorm3d##f(T x, T y, T z) { return 1 / norm3d##f(x, y, z); }                          \
    inline T rnorm4d##f(T x, T y, T z, T w) { return 1 / norm4d##f(x, y, z, w); }                  \
    inline void sincospi##f(T x, T *sine, T *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
__AMDHIP_IN_PRECISION(float, f)
__AMDHIP_IN_PRECISION(double, )

} // namespace __amdhip_maths

#if !defined(__HIPCC_RTC__) && !defined(__AMDHIP_HOST_PASS)
namespace std {
using __amdhip_maths::__power::pow;
}
#endif

// The C library's versions give any value but zero for true.
#define __AMDHIP_PREDICATE(name, builtin)                                                          \
    extern "C" inline int name(double x) noexcept { return builtin(x) != 0; }                      \
    extern "C" inline int name##f(float x) noexcept { return builtin(x) != 0; }
__AMDHIP_PREDICATE(__finite, __builtin_isfinite)
__AMDHIP_PREDICATE(__isinf, __builtin_isinf)
__AMDHIP_PREDICATE(__isnan, __builtin_isnan)
__AMDHIP_PREDICATE(__signbit, __builtin_signbit)

namespace __amdhip {
// The GPU's fast instructions take and give zero in place of a subnormal.
inline float flush(float x) { return fabsf(x) < __FLT_MIN__ ? copysignf(0, x) : x; }
} // namespace __amdhip

// The fast intrinsics are more exact here than on a GPU.
#define __AMDHIP_FAST(name, value)                                                                 \
    extern "C" inline float __##name(float x) noexcept { return value; }
__AMDHIP_FAST(cosf, cosf(x))
__AMDHIP_FAST(sinf, sinf(x))
__AMDHIP_FAST(tanf, tanf(x))
__AMDHIP_FAST(logf, logf(x))
__AMDHIP_FAST(log10f, log10f(x))
__AMDHIP_FAST(log2f, log2f(__amdhip::flush(x)))
__AMDHIP_FAST(exp2f, __amdhip::flush(exp2f(x)))
__AMDHIP_FAST(expf, __exp2f(x * 1.44269504f))
__AMDHIP_FAST(exp10f, __exp2f(x * 3.32192809f))

extern "C" inline float __powf(float x, float y) noexcept { return powf(x, y); }
extern "C" inline void __sincosf(float x, float *sine, float *cosine) noexcept {
    sincosf(x, sine, cosine);
}
inline float fdividef(float x, float y) { return x / y; }
inline float __fdividef(float x, float y) { return x / y; }
inline float __saturatef(float x) { return x > 1 ? 1 : x < 0 ? 0 : x; }
inline float __frsqrt_rn(float x) { return rsqrtf(__amdhip::flush(x)); }
inline float __fmaf_rn(float x, float y, float z) { return fmaf(x, y, z); }
inline double __fma_rn(double x, double y, double z) { return fma(x, y, z); }

#define __AMDHIP_NEAREST(T, prefix)                                                                \
    inline T prefix##add_rn(T x, T y) { return x + y; }                                            \
    inline T prefix##sub_rn(T x, T y) { return x - y; }                                            \
    inline T prefix##mul_rn(T x, T y) { return x * y; }                                            \
    inline T prefix##div_rn(T x, T y) { return x / y; }                                            \
    inline T prefix##rcp_rn(T x) { return 1 / x; }                                                 \
    inline T prefix##sqrt_rn(T x) { return sqrt(x); }
__AMDHIP_NEAREST(float, __f)
__AMDHIP_NEAREST(double, __d)
