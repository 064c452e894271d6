// Integer intrinsics.
#pragma once

#include "traits.h"

inline unsigned __popc(unsigned x) { return __builtin_popcount(x); }
inline unsigned __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __ffsll(long long x) { return __builtin_ffsll(x); }
inline unsigned __lastbit_u32_u64(unsigned long long x) { return __ffsll(x) - 1; }

inline unsigned long long __brevll(unsigned long long x) {
    x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
    x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
    x = (x & 0x0f0f0f0f0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f0f0f0f0f);
    return __builtin_bswap64(x);
}
inline unsigned __brev(unsigned x) { return __brevll(x) >> 32; }

inline int __mulhi(int x, int y) { return (long long)x * y >> 32; }
inline unsigned __umulhi(unsigned x, unsigned y) { return (unsigned long long)x * y >> 32; }
inline long long __mul64hi(long long x, long long y) { return (__int128)x * y >> 64; }
inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
    return (unsigned __int128)x * y >> 64;
}
inline int __mul24(int x, int y) {
    return (long long)(int(unsigned(x) << 8) >> 8) * (int(unsigned(y) << 8) >> 8);
}
inline int __umul24(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }

inline int __hadd(int x, int y) { return ((long long)x + y) >> 1; }
inline int __rhadd(int x, int y) { return ((long long)x + y + 1) >> 1; }
inline unsigned __uhadd(unsigned x, unsigned y) { return ((long long)x + y) >> 1; }
inline unsigned __urhadd(unsigned x, unsigned y) { return ((long long)x + y + 1) >> 1; }
inline unsigned __sad(int x, int y, unsigned sum) {
    return sum + (x > y ? unsigned(x) - y : unsigned(y) - x);
}
inline unsigned __usad(unsigned x, unsigned y, unsigned sum) {
    return sum + (x > y ? x - y : y - x);
}

namespace __amdhip {
inline u64 join(unsigned low, unsigned high) { return u64(high) << 32 | low; }
} // namespace __amdhip

inline unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
    return __amdhip::join(low, high) << (shift < 32 ? shift : 32) >> 32;
}
inline unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
    return __amdhip::join(low, high) >> (shift < 32 ? shift : 32);
}
inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
    return __funnelshift_lc(low, high, shift % 32);
}
inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
    return __funnelshift_rc(low, high, shift % 32);
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
    const auto bytes = __amdhip::join(low, high);
    unsigned result = 0;
    for (unsigned i = 0; i < 4; i++)
        result |= (bytes >> 8 * (selectors >> 4 * i & 7) & 0xff) << 8 * i;
    return result;
}

#define __AMDHIP_BIT_FIELDS(bits, T)                                                               \
    inline T __bitextract_u##bits(T from, unsigned offset, unsigned width) {                       \
        return from >> offset % bits & ((T(1) << width % bits) - 1);                               \
    }                                                                                              \
    inline T __bitinsert_u##bits(T into, T field, unsigned offset, unsigned width) {               \
        const T mask = ((T(1) << width % bits) - 1) << offset % bits;                              \
        return (into & ~mask) | (field << offset % bits & mask);                                   \
    }
__AMDHIP_BIT_FIELDS(32, unsigned)
__AMDHIP_BIT_FIELDS(64, __amdhip::u64)

// The position of the nth set bit, counting up from `base`, or down if n is negative.
inline int __fns64(unsigned long long mask, unsigned base, int n) {
    if (n == 0)
        return mask >> base & 1 ? base : -1;
    const int step = n > 0 ? 1 : -1;
    for (int bit = base; bit >= 0 && bit < 64; bit += step)
        if (mask >> bit & 1 && (n -= step) == 0)
            return bit;
    return -1;
}
inline int __fns32(unsigned mask, unsigned base, int n) { return __fns64(mask, base, n); }
inline int __fns(unsigned mask, unsigned base, int n) { return __fns64(mask, base, n); }
