// char1 to double4. The template has AMD's name, so that kernels get the same lowered names.
#pragma once

#include "traits.h"

namespace __amdhip {
template <class T, unsigned n> struct Members;
template <class T> struct Members<T, 1> { T x; };
template <class T> struct alignas(2 * sizeof(T)) Members<T, 2> { T x, y; };
template <class T> struct Members<T, 3> { T x, y, z; };
template <class T> struct alignas(4 * sizeof(T)) Members<T, 4> { T x, y, z, w; };
} // namespace __amdhip

template <class T, unsigned n> struct HIP_vector_type : __amdhip::Members<T, n> {
    using value_type = T;

    HIP_vector_type() = default;

    template <class... U, __amdhip::If<(n > 1 && sizeof...(U) == n)> = 0>
    constexpr HIP_vector_type(U... values) : __amdhip::Members<T, n>{static_cast<T>(values)...} {}

    // As in HIP 7, this sets only x.
    template <class U, class = decltype(static_cast<T>(*(U *)nullptr))>
    constexpr explicit HIP_vector_type(U value) : __amdhip::Members<T, n>{static_cast<T>(value)} {}

    constexpr T &operator[](unsigned i) {
        if constexpr (n > 3)
            if (i == 3)
                return this->w;
        if constexpr (n > 2)
            if (i == 2)
                return this->z;
        if constexpr (n > 1)
            if (i == 1)
                return this->y;
        return this->x;
    }
    constexpr const T &operator[](unsigned i) const {
        return const_cast<HIP_vector_type &>(*this)[i];
    }

    constexpr HIP_vector_type &operator++() { return *this += 1; }
    constexpr HIP_vector_type &operator--() { return *this -= 1; }
    constexpr HIP_vector_type operator++(int) {
        const HIP_vector_type old = *this;
        return ++*this, old;
    }
    constexpr HIP_vector_type operator--(int) {
        const HIP_vector_type old = *this;
        return --*this, old;
    }
};

// The operators are templates, so that a source's own operators for float3 and the like take
// precedence.
#define __AMDHIP_VECTOR HIP_vector_type<T, n>
#define __AMDHIP_WITH_SCALAR template <class T, unsigned n, class U, class = decltype(T(U()))>

namespace __amdhip {
// This has no loop, since in a kernel with warp operations each iteration has a cost.
template <class T, unsigned n, class F>
constexpr __AMDHIP_VECTOR zip(const __AMDHIP_VECTOR &a, const __AMDHIP_VECTOR &b, F f) {
    if constexpr (n == 1)
        return __AMDHIP_VECTOR(f(a.x, b.x));
    else if constexpr (n == 2)
        return {f(a.x, b.x), f(a.y, b.y)};
    else if constexpr (n == 3)
        return {f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)};
    else
        return {f(a.x, b.x), f(a.y, b.y), f(a.z, b.z), f(a.w, b.w)};
}

// A scalar operand stands for every element.
template <class T, unsigned n, class U> constexpr __AMDHIP_VECTOR spread(const U &operand) {
    if constexpr (is_same<U, __AMDHIP_VECTOR>)
        return operand;
    else
        return zip<T, n>({}, {}, [value = static_cast<T>(operand)](T, T) { return value; });
}
} // namespace __amdhip

#define __AMDHIP_VECTOR_OPERATOR(op)                                                               \
    template <class T, unsigned n>                                                                 \
    constexpr __AMDHIP_VECTOR operator op(const __AMDHIP_VECTOR &a, const __AMDHIP_VECTOR &b) {    \
        return __amdhip::zip(a, b, [](T x, T y) { return x op y; });                               \
    }                                                                                              \
    __AMDHIP_WITH_SCALAR constexpr __AMDHIP_VECTOR operator op(const __AMDHIP_VECTOR &a, U b) {    \
        return operator op<T, n>(a, __amdhip::spread<T, n>(b));                                    \
    }                                                                                              \
    __AMDHIP_WITH_SCALAR constexpr __AMDHIP_VECTOR operator op(U a, const __AMDHIP_VECTOR &b) {    \
        return operator op<T, n>(__amdhip::spread<T, n>(a), b);                                    \
    }                                                                                              \
    template <class T, unsigned n, class U>                                                        \
    constexpr __AMDHIP_VECTOR &operator op##=(__AMDHIP_VECTOR &a, const U &b) {                    \
        return a = operator op<T, n>(a, __amdhip::spread<T, n>(b));                                \
    }
__AMDHIP_VECTOR_OPERATOR(+)
__AMDHIP_VECTOR_OPERATOR(-)
__AMDHIP_VECTOR_OPERATOR(*)
__AMDHIP_VECTOR_OPERATOR(/)
__AMDHIP_VECTOR_OPERATOR(%)
__AMDHIP_VECTOR_OPERATOR(&)
__AMDHIP_VECTOR_OPERATOR(|)
__AMDHIP_VECTOR_OPERATOR(^)
__AMDHIP_VECTOR_OPERATOR(<<)
__AMDHIP_VECTOR_OPERATOR(>>)

template <class T, unsigned n> constexpr __AMDHIP_VECTOR operator-(const __AMDHIP_VECTOR &a) {
    return __amdhip::zip(a, a, [](T x, T) { return -x; });
}
template <class T, unsigned n> constexpr __AMDHIP_VECTOR operator~(const __AMDHIP_VECTOR &a) {
    return __amdhip::zip(a, a, [](T x, T) { return ~x; });
}

template <class T, unsigned n>
constexpr bool operator==(const __AMDHIP_VECTOR &a, const __AMDHIP_VECTOR &b) {
    for (unsigned i = 0; i < n; i++)
        if (a[i] != b[i])
            return false;
    return true;
}
template <class T, unsigned n>
constexpr bool operator!=(const __AMDHIP_VECTOR &a, const __AMDHIP_VECTOR &b) {
    return !(a == b);
}
__AMDHIP_WITH_SCALAR constexpr bool operator==(const __AMDHIP_VECTOR &a, U b) {
    return a == __amdhip::spread<T, n>(b);
}
__AMDHIP_WITH_SCALAR constexpr bool operator!=(const __AMDHIP_VECTOR &a, U b) { return !(a == b); }
__AMDHIP_WITH_SCALAR constexpr bool operator==(U a, const __AMDHIP_VECTOR &b) {
    return b == __amdhip::spread<T, n>(a);
}
__AMDHIP_WITH_SCALAR constexpr bool operator!=(U a, const __AMDHIP_VECTOR &b) { return !(a == b); }

// The makers are templates only so that unused vector types are never instantiated.
#define __AMDHIP_MAKER(name, T, n, ...)                                                            \
    using name##n = HIP_vector_type<T, n>;                                                         \
    template <class Vector = name##n> constexpr Vector make_##name##n(__VA_ARGS__)
#define __AMDHIP_VECTORS(name, T)                                                                  \
    __AMDHIP_MAKER(name, T, 1, T x) { return Vector(x); }                                          \
    __AMDHIP_MAKER(name, T, 2, T x, T y) { return {x, y}; }                                        \
    __AMDHIP_MAKER(name, T, 3, T x, T y, T z) { return {x, y, z}; }                                \
    __AMDHIP_MAKER(name, T, 4, T x, T y, T z, T w) { return {x, y, z, w}; }
__AMDHIP_VECTORS(char, char)
__AMDHIP_VECTORS(uchar, unsigned char)
__AMDHIP_VECTORS(short, short)
__AMDHIP_VECTORS(ushort, unsigned short)
__AMDHIP_VECTORS(int, int)
__AMDHIP_VECTORS(uint, unsigned)
__AMDHIP_VECTORS(long, long)
__AMDHIP_VECTORS(ulong, unsigned long)
__AMDHIP_VECTORS(longlong, long long)
__AMDHIP_VECTORS(ulonglong, unsigned long long)
__AMDHIP_VECTORS(float, float)
__AMDHIP_VECTORS(double, double)
