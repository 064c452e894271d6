// Clang's ext_vector_type, and its replacement for g++; see src/ext_vectors.rs.
#pragma once

#include "traits.h"

namespace __amdhip {

#ifdef __clang__

template <class T, unsigned n> using ExtVector = T __attribute__((ext_vector_type(n)));

#else

constexpr unsigned padded(unsigned n) { return n <= 1 ? 1 : 2 * padded((n + 1) / 2); }

// It is an aggregate, so that braces mean what they do in clang. Operations that it cannot give
// clang's meaning, such as comparisons and casts, are left out and so are compile errors.
#define __AMDHIP_EXT_VECTOR_BODY(n, ...)                                                           \
    static_assert(!is_same<T, bool>, "ext_vector_type of bool needs clang++");                     \
    union {                                                                                        \
        alignas(padded(n) * sizeof(T)) T __elements[n];                                            \
        struct { T __VA_ARGS__; };                                                                 \
    };                                                                                             \
    constexpr T &operator[](unsigned i) { return __elements[i]; }                                  \
    constexpr const T &operator[](unsigned i) const { return __elements[i]; }

template <class T, unsigned n> struct ExtVector { __AMDHIP_EXT_VECTOR_BODY(n, x, y, z, w) };
template <class T> struct ExtVector<T, 3> { __AMDHIP_EXT_VECTOR_BODY(3, x, y, z) };
template <class T> struct ExtVector<T, 2> { __AMDHIP_EXT_VECTOR_BODY(2, x, y) };
template <class T> struct ExtVector<T, 1> { __AMDHIP_EXT_VECTOR_BODY(1, x) };

#define __AMDHIP_ELEMENTWISE(signature, element)                                                   \
    template <class T, unsigned n> constexpr ExtVector<T, n> signature {                           \
        ExtVector<T, n> result{};                                                                  \
        for (unsigned i = 0; i < n; i++)                                                           \
            result[i] = element;                                                                   \
        return result;                                                                             \
    }
#define __AMDHIP_EXT_VECTOR_OPERATOR(op)                                                           \
    __AMDHIP_ELEMENTWISE(operator op(ExtVector<T, n> a, ExtVector<T, n> b), a[i] op b[i])          \
    __AMDHIP_ELEMENTWISE(operator op(ExtVector<T, n> a, Exactly<T> b), a[i] op b)                  \
    __AMDHIP_ELEMENTWISE(operator op(Exactly<T> a, ExtVector<T, n> b), a op b[i])                  \
    template <class T, unsigned n, class U>                                                        \
    constexpr ExtVector<T, n> &operator op##=(ExtVector<T, n> &a, U b) { return a = a op b; }
__AMDHIP_EXT_VECTOR_OPERATOR(+) __AMDHIP_EXT_VECTOR_OPERATOR(-) __AMDHIP_EXT_VECTOR_OPERATOR(*)
__AMDHIP_EXT_VECTOR_OPERATOR(/) __AMDHIP_EXT_VECTOR_OPERATOR(%) __AMDHIP_EXT_VECTOR_OPERATOR(&)
__AMDHIP_EXT_VECTOR_OPERATOR(|) __AMDHIP_EXT_VECTOR_OPERATOR(^) __AMDHIP_EXT_VECTOR_OPERATOR(<<)
__AMDHIP_EXT_VECTOR_OPERATOR(>>)
__AMDHIP_ELEMENTWISE(operator-(ExtVector<T, n> a), -a[i])
__AMDHIP_ELEMENTWISE(operator~(ExtVector<T, n> a), ~a[i])

#endif

} // namespace __amdhip
