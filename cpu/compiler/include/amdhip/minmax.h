// min and max, with the overloads that AMD's compiler has.
#pragma once

#include "traits.h"

namespace __amdhip {

// As in the GPU's instructions, a number wins over NaN, and -0 is less than +0.
template <class T> constexpr bool is_before(T a, T b) {
    return a < b || (a == b && __builtin_copysign(1, a) < 0);
}
template <class T> constexpr T minimum(T a, T b) { return is_before(a, b) || b != b ? a : b; }
template <class T> constexpr T maximum(T a, T b) { return is_before(b, a) || b != b ? a : b; }

// Two arguments of one type give that type, and two numbers of different types a double.
template <class A, class B>
using Extremum = If<is_same<A, B> || (is_number<A> && is_number<B>), Nth<is_same<A, B>, double, A>>;

} // namespace __amdhip

// They are in a namespace of their own, so that a kernel can be named max.
namespace __amdhip_maths {

constexpr int min(int a, int b) { return a < b ? a : b; }
constexpr int max(int a, int b) { return a > b ? a : b; }

// Host code has only those two.
#if !defined(__AMDHIP_HOST_PASS) || HIP_DEFINE_EXTENDED_HOST_MIN_MAX

// With two template parameters these are less special than std::min or a source's own, which win.
#define __AMDHIP_EXTREMUM(name, op, of_floats)                                                     \
    constexpr float name(float a, float b) { return __amdhip::of_floats(a, b); }                   \
    constexpr double name(double a, double b) { return __amdhip::of_floats(a, b); }                \
    template <class A, class B> constexpr __amdhip::Extremum<A, B> name(A a, B b) {                \
        if constexpr (__amdhip::is_same<A, B>)                                                     \
            return a op b ? a : b;                                                                 \
        else                                                                                       \
            return name(double(a), double(b));                                                     \
    }
__AMDHIP_EXTREMUM(min, <, minimum)
__AMDHIP_EXTREMUM(max, >, maximum)

#endif

} // namespace __amdhip_maths

// The C library's fmaxf may return either zero, which shows in the bits of a ReLU.
#ifndef __AMDHIP_HOST_PASS
#define __builtin_fmin(...) ::__amdhip::minimum<double>(__VA_ARGS__)
#define __builtin_fmax(...) ::__amdhip::maximum<double>(__VA_ARGS__)
#define __builtin_fminf(...) ::__amdhip::minimum<float>(__VA_ARGS__)
#define __builtin_fmaxf(...) ::__amdhip::maximum<float>(__VA_ARGS__)
#ifdef __clang__
// Without a label, clang takes these for its builtins and ignores the definitions.
extern "C" inline float fminf(float, float) noexcept asm("__amdhip_fminf");
extern "C" inline float fmaxf(float, float) noexcept asm("__amdhip_fmaxf");
#endif
extern "C" inline float fminf(float x, float y) noexcept { return __builtin_fminf(x, y); }
extern "C" inline float fmaxf(float x, float y) noexcept { return __builtin_fmaxf(x, y); }
#endif
