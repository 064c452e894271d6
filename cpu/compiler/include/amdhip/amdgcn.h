// The compiler builtins for instructions that work within one lane.
#pragma once

#include "atomics.h"
#include "c_library.h"
#include "ext_vector.h"
#include "half.h"
#include "thread.h"

namespace __amdhip {

inline long long field(unsigned word, unsigned offset, unsigned width, bool is_signed) {
    const long long bits = __bitextract_u64(word, offset, width), sign = 1ll << width >> 1;
    return is_signed ? (bits ^ sign) - sign : bits;
}

// Multiplies the words field by field, each `width` bits wide, and adds the products to `sum`.
template <class T>
T dot(unsigned width, bool is_a_signed, unsigned a, bool is_b_signed, unsigned b, T sum, bool clamps) {
    long long total = sum;
    for (unsigned offset = 0; offset < 32; offset += width)
        total += field(a, offset, width, is_a_signed) * field(b, offset, width, is_b_signed);
    return clamps ? to_integer<T>(total, rz) : T(total);
}

template <class T> T extract(unsigned word, unsigned offset, unsigned width) {
    return field(word, offset % 32, min(int(width % 32), int(32 - offset % 32)), T(-1) < 0);
}

} // namespace __amdhip

#define __AMDHIP_DOT(name, T, Packed, width)                                                       \
    inline T name(Packed a, Packed b, T sum, bool clamps) {                                        \
        using __amdhip::bit_cast;                                                                  \
        constexpr bool sign = T(-1) < 0;                                                           \
        return __amdhip::dot(width, sign, bit_cast<T>(a), sign, bit_cast<T>(b), sum, clamps);      \
    }
#define __AMDHIP_TWO_OF(T) __amdhip::ExtVector<T, 2>

__AMDHIP_DOT(__builtin_amdgcn_udot4, unsigned, unsigned, 8)
__AMDHIP_DOT(__builtin_amdgcn_udot8, unsigned, unsigned, 4)
#if defined(__GFX11__) || defined(__GFX12__)
#define __builtin_amdgcn_sudot4(...) ::__amdhip::dot<int>(8, __VA_ARGS__)
#define __builtin_amdgcn_sudot8(...) ::__amdhip::dot<int>(4, __VA_ARGS__)
#else
__AMDHIP_DOT(__builtin_amdgcn_sdot2, int, __AMDHIP_TWO_OF(short), 16)
__AMDHIP_DOT(__builtin_amdgcn_udot2, unsigned, __AMDHIP_TWO_OF(unsigned short), 16)
__AMDHIP_DOT(__builtin_amdgcn_sdot4, int, int, 8)
__AMDHIP_DOT(__builtin_amdgcn_sdot8, int, int, 4)
#endif

// Any type that holds two halves will do. matrix.h gives the reason for the namespace.
inline namespace __amdhip_builtins {
template <class Pair> float __builtin_amdgcn_fdot2(Pair a, Pair b, float sum, bool clamps) {
    const auto x = __amdhip::bit_cast<__half2>(a), y = __amdhip::bit_cast<__half2>(b);
    const float total = double(x.x) * double(y.x) + double(x.y) * double(y.y) + sum;
    return clamps ? fminf(fmaxf(total, 0), 1) : total;
}
} // namespace __amdhip_builtins

// Selectors 0 to 7 pick a byte, and 8 to 11 replicate the sign of an odd byte. 12 gives 0, and
// higher ones give 0xff.
inline unsigned __builtin_amdgcn_perm(unsigned high, unsigned low, unsigned selectors) {
    const auto bytes = __amdhip::join(low, high);
    unsigned result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const unsigned selector = selectors >> shift & 0xff;
        const unsigned byte = selector < 8    ? bytes >> 8 * selector
                              : selector < 12 ? -(bytes >> (16 * (selector - 8) + 15) & 1)
                                              : -(selector > 12);
        result |= (byte & 0xff) << shift;
    }
    return result;
}

inline unsigned __builtin_amdgcn_alignbit(unsigned high, unsigned low, unsigned bits) {
    return __funnelshift_r(low, high, bits);
}
inline unsigned __builtin_amdgcn_alignbyte(unsigned high, unsigned low, unsigned bytes) {
    return __funnelshift_r(low, high, 8 * bytes);
}
#define __builtin_amdgcn_ubfe(...) ::__amdhip::extract<unsigned>(__VA_ARGS__)
#define __builtin_amdgcn_sbfe(...) unsigned(::__amdhip::extract<int>(__VA_ARGS__))

inline float __builtin_amdgcn_fmed3f(float x, float y, float z) {
    const float low = fminf(x, y), high = fmaxf(x, y);
    return x != x || y != y || z != z ? fminf(low, z) : fmaxf(low, fminf(high, z));
}
inline float __builtin_amdgcn_fractf(float x) {
    const float fraction = x - floorf(x);
    return fraction == 1 ? nextafterf(1, 0) : fraction;
}
inline float __builtin_amdgcn_exp2f(float x) { return __exp2f(x); }
inline float __builtin_amdgcn_logf(float x) { return __log2f(x); }
inline float __builtin_amdgcn_rcpf(float x) { return __amdhip::flush(1 / __amdhip::flush(x)); }
inline float __builtin_amdgcn_rsqf(float x) { return __frsqrt_rn(x); }
inline float __builtin_amdgcn_sqrtf(float x) { return sqrtf(__amdhip::flush(x)); }
// The angle is in turns.
inline float __builtin_amdgcn_sinf(float x) { return sinpi(2.0 * x); }
inline float __builtin_amdgcn_cosf(float x) { return cospi(2.0 * x); }
inline float __builtin_amdgcn_ldexpf(float x, int n) { return ldexpf(x, n); }
inline double __builtin_amdgcn_ldexp(double x, int n) { return ldexp(x, n); }
inline double __builtin_amdgcn_rcp(double x) { return 1 / x; }
inline double __builtin_amdgcn_rsq(double x) { return rsqrt(x); }
inline double __builtin_amdgcn_sqrt(double x) { return sqrt(x); }

#define __builtin_amdgcn_atomic_inc32(address, limit, ...) ::atomicInc((unsigned *)(address), limit)
#define __builtin_amdgcn_atomic_dec32(address, limit, ...) ::atomicDec((unsigned *)(address), limit)
#define __builtin_amdgcn_ds_atomic_fadd_f32(address, value) ::atomicAdd<float>(address, value)
#define __builtin_amdgcn_global_atomic_fadd_f32(address, value) ::atomicAdd<float>(address, value)
#define __builtin_amdgcn_global_atomic_fadd_f64(address, value) ::atomicAdd<double>(address, value)
#define __builtin_amdgcn_flat_atomic_fadd_f64(address, value) ::atomicAdd<double>(address, value)

#define __builtin_amdgcn_grid_size_x() (gridDim.x * blockDim.x)
#define __builtin_amdgcn_grid_size_y() (gridDim.y * blockDim.y)
#define __builtin_amdgcn_grid_size_z() (gridDim.z * blockDim.z)
#define __builtin_amdgcn_s_memtime() ((unsigned long)::clock64())
#define __builtin_amdgcn_s_memrealtime() ((unsigned long)::wall_clock64())

// These only affect the scheduling of instructions.
#define __builtin_amdgcn_iglp_opt(...) void(0)
#define __builtin_amdgcn_s_setprio(...) void(0)
#define __builtin_amdgcn_s_waitcnt(...) void(0)
#define __builtin_amdgcn_sched_barrier(...) void(0)
#define __builtin_amdgcn_sched_group_barrier(...) void(0)
