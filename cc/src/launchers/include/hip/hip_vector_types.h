#pragma once

// The template's name is part of the symbol of a C++ kernel that takes a vector.
template <class T, unsigned length> struct HIP_vector_type;

// Lets a member of this type have any initialiser. No constructor ever runs.
#define __AMDHIP_CONSTRUCTOR(Name)                                                                 \
    Name() = default;                                                                              \
    template <class... Values> __host__ __device__ Name(Values...);

#define __AMDHIP_VECTOR(name, T, length, alignment, ...)                                           \
    template <>                                                                                    \
    struct __AMDHIP_RUST(#name #length) __align__(alignment * sizeof(T)) HIP_vector_type<T, length> { \
        T __VA_ARGS__;                                                                             \
        __AMDHIP_CONSTRUCTOR(HIP_vector_type)                                                      \
    };                                                                                             \
    using name##length = HIP_vector_type<T, length>;                                               \
    template <class... Values> __host__ __device__ name##length make_##name##length(Values...);

#define __AMDHIP_VECTORS(name, T)                                                                  \
    __AMDHIP_VECTOR(name, T, 1, 1, x)                                                              \
    __AMDHIP_VECTOR(name, T, 2, 2, x, y)                                                           \
    __AMDHIP_VECTOR(name, T, 3, 1, x, y, z)                                                        \
    __AMDHIP_VECTOR(name, T, 4, 4, x, y, z, w)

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

// A float of 16 bits or fewer, which Rust gets as its bits.
#define __AMDHIP_NARROW(Name, Bits)                                                                \
    struct Name {                                                                                  \
        Bits bits;                                                                                 \
        __AMDHIP_CONSTRUCTOR(Name)                                                                 \
    };

#define __AMDHIP_PAIR(Name, Element)                                                               \
    struct __align__(4) Name {                                                                     \
        Element x, y;                                                                              \
        __AMDHIP_CONSTRUCTOR(Name)                                                                 \
    };
