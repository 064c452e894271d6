// The few parts of <type_traits> and <bit> that these headers need.
#pragma once

namespace __amdhip {

using u64 = unsigned long long;
using Address = __UINTPTR_TYPE__;

template <bool, class T> struct Enable {};
template <class T> struct Enable<true, T> { using type = T; };
template <bool condition, class T = int> using If = typename Enable<condition, T>::type;

// Keeps a parameter out of template argument deduction, so that its argument converts.
template <class T> using Exactly = typename Enable<true, T>::type;

template <class, class> inline constexpr bool is_same = false;
template <class T> inline constexpr bool is_same<T, T> = true;
template <class T, class... Listed> inline constexpr bool is_one_of = (is_same<T, Listed> || ...);

template <class T> inline constexpr bool is_integer =
    is_one_of<T, bool, char, signed char, unsigned char, short, unsigned short, int, unsigned, long,
              unsigned long, long long, u64>;
template <class T> inline constexpr bool is_float = is_one_of<T, float, double>;
template <class T> inline constexpr bool is_number = is_integer<T> || is_float<T>;

// The 16-bit floats that some compilers have.
template <class T> inline constexpr bool is_short_float = false;
#ifdef __FLT16_MAX__
#define __AMDHIP_HAS_FLOAT16
template <> inline constexpr bool is_short_float<_Float16> = true;
#endif
#if defined(__BFLT16_MAX__) || (__clang_major__ >= 17 && (__x86_64__ || __aarch64__))
template <> inline constexpr bool is_short_float<__bf16> = true;
#endif

template <unsigned n, class T, class... Rest> struct Select : Select<n - 1, Rest...> {};
template <class T, class... Rest> struct Select<0, T, Rest...> { using type = T; };
template <unsigned n, class... T> using Nth = typename Select<n, T...>::type;

template <class To, class From> To bit_cast(const From &from) {
    static_assert(sizeof(To) == sizeof(From));
    To to;
    __builtin_memcpy(&to, &from, sizeof to);
    return to;
}

} // namespace __amdhip
