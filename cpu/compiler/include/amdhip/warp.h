// Shuffles, votes and reductions among the active lanes of a warp.
//
// As on AMD's GPUs, the lanes that take part are those that reach the call together; the mask of a
// _sync form only narrows the result.
#pragma once

#include "c_library.h"
#include "narrow.h"
#include "thread.h"

inline unsigned __lane_id() { return __amdhip::rank_in_block() % warpSize; }
inline unsigned long long __lanemask_eq() { return 1ull << __lane_id(); }

namespace __amdhip {

// In support.h, where they are always optimised.
extern "C" u64 __amdhip_lanes_holding(const SyncPoint *sync, u64 value);
extern "C" void __amdhip_read_lane(void *value, u64 size, unsigned lane);
// In check.h.
extern "C" void __amdhip_check_mask(u64 mask, const SyncPoint *sync);

inline constexpr u64 all_lanes = ~0ull >> (64 - warpSize);

// Stops the launch at something that would give a wrong answer.
[[noreturn]] inline void refuse(const char *reason) {
    printf("amdhip-cpu: %s\n", reason);
    __builtin_trap();
}

// AMD's shuffles are overloads for these types, so a small integer or a class converts to one.
int overload(int);
unsigned overload(unsigned);
long overload(long);
unsigned long overload(unsigned long);
long long overload(long long);
u64 overload(u64);
float overload(float);
double overload(double);

template <class T, class = int> struct Promoted { using type = T; };
template <class T>
struct Promoted<T, If<!is_narrow<T> && !is_short_float<T> && sizeof(overload(*(T *)nullptr))>> {
    using type = decltype(overload(*(T *)nullptr));
};
template <class T> typename Promoted<T>::type promote(T value) { return value; }

template <class T> auto read_lane(T value, unsigned lane) {
    auto promoted = promote(value);
    __amdhip_read_lane(&promoted, sizeof promoted, lane % warpSize);
    return promoted;
}

template <class Mask> u64 lanes_of(Mask mask) {
    static_assert(sizeof mask == sizeof(u64), "a mask has 64 bits, as on AMD's GPUs");
#ifdef __AMDHIP_CHECK
    __amdhip_check_mask(mask & all_lanes, __amdhip_meet_warp(mask & all_lanes));
#endif
    return mask;
}

template <class T> u64 widen(T value) {
    static_assert(sizeof(T) <= sizeof(u64));
    u64 bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    return bits;
}

// This is a separate function from the warp call, so that it is optimised.
template <class T, class Combine> T fold(const SyncPoint *sync, u64 mask, T own, Combine combine) {
    auto narrow = [](u64 bits) {
        T value;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    };
    u64 lanes = sync->lanes & mask;
    if (!lanes)
        return own;
    if (lanes != sync->reduced_lanes) {
        sync->reduced_lanes = lanes;
        // Neighbours are combined first, as on the GPU, which decides how a sum of floats rounds.
        T parts[warpSize];
        unsigned count = 0;
        for (; lanes; lanes &= lanes - 1)
            parts[count++] = narrow(sync->values[__builtin_ctzll(lanes)]);
        for (unsigned step = 1; step < count; step *= 2)
            for (unsigned i = 0; i + step < count; i += 2 * step)
                parts[i] = combine(parts[i], parts[i + step]);
        sync->reduced = widen(parts[0]);
    }
    return narrow(sync->reduced);
}

template <class T, class Combine> T reduce(u64 mask, T value, Combine combine) {
    return fold(__amdhip_meet_warp(widen(value)), mask, value, combine);
}

} // namespace __amdhip

inline void __syncwarp() { __amdhip::__amdhip_meet_warp(0); }
inline void __syncwarp(unsigned long long mask) { __amdhip::lanes_of(mask), __syncwarp(); }
inline unsigned long long __activemask() { return __amdhip::__amdhip_meet_warp(0)->lanes; }
// Unlike CUDA's, these leave out the inactive lanes.
inline unsigned long long __lanemask_lt() { return __activemask() & (__lanemask_eq() - 1); }
inline unsigned long long __lanemask_gt() { return __activemask() & ~1ull << __lane_id(); }

inline unsigned long long __ballot(int vote) {
    return __amdhip::__amdhip_lanes_holding(__amdhip::__amdhip_meet_warp(vote != 0), 1);
}
inline unsigned long long __ballot64(int vote) { return __ballot(vote); }
inline int __any(int vote) { return __ballot(vote) != 0; }
inline int __all(int vote) { return __ballot(!vote) == 0; }

template <class T> unsigned long long __match_any(T value) {
    // -0 matches 0.
    if constexpr (__amdhip::is_float<T>)
        value += 0;
    const auto bits = __amdhip::widen(value);
    return __amdhip::__amdhip_lanes_holding(__amdhip::__amdhip_meet_warp(bits), bits);
}

template <class T> auto __shfl(T value, int source, int width = warpSize) {
    return __amdhip::read_lane(value, (__lane_id() & ~(width - 1)) + (source & (width - 1)));
}
// A delta counts as signed, and only the end of the group that it usually moves towards is checked.
template <class T> auto __shfl_up(T value, unsigned delta, int width = warpSize) {
    const int lane = __lane_id(), source = lane - delta;
    return __amdhip::read_lane(value, source < (lane & ~(width - 1)) ? lane : source);
}
template <class T> auto __shfl_down(T value, unsigned delta, int width = warpSize) {
    const int lane = __lane_id(), place = (lane & (width - 1)) + delta;
    return __amdhip::read_lane(value, place >= width ? lane : lane + delta);
}
template <class T> auto __shfl_xor(T value, int flip, int width = warpSize) {
    const int lane = __lane_id(), end = (lane + width) & ~(width - 1);
    return __amdhip::read_lane(value, (lane ^ flip) >= end ? lane : lane ^ flip);
}

// These are templates, so that a source's own replacements for these newer functions take
// precedence.
template <class Mask> unsigned long long __ballot_sync(Mask mask, int vote) {
    return __ballot(vote) & __amdhip::lanes_of(mask);
}
template <class Mask> int __any_sync(Mask mask, int vote) { return __ballot_sync(mask, vote) != 0; }
template <class Mask> int __all_sync(Mask mask, int vote) { return !__any_sync(mask, !vote); }

template <class Mask, class T> unsigned long long __match_any_sync(Mask mask, T value) {
    return __match_any(value) & __amdhip::lanes_of(mask);
}
template <class Mask, class T> unsigned long long __match_all_sync(Mask mask, T value, int *same) {
    const unsigned long long lanes = __activemask() & mask;
    *same = __match_any_sync(mask, value) == lanes;
    return *same ? lanes : 0;
}
template <class T> unsigned long long __match_all(T value, int *same) {
    return __match_all_sync(__activemask(), value, same);
}

#define __AMDHIP_SHUFFLE_SYNC(name, Lane)                                                          \
    template <class Mask, class T>                                                                 \
    T name##_sync(Mask mask, T value, Lane lane, int width = warpSize) {                           \
        __amdhip::lanes_of(mask);                                                                  \
        return T(name(value, lane, width));                                                        \
    }
__AMDHIP_SHUFFLE_SYNC(__shfl, int)
__AMDHIP_SHUFFLE_SYNC(__shfl_up, unsigned)
__AMDHIP_SHUFFLE_SYNC(__shfl_down, unsigned)
__AMDHIP_SHUFFLE_SYNC(__shfl_xor, int)

// AMD's header takes another path unless the mask's lanes start at 0 and have no gap. On that path
// its bitwise reductions are logical ones.
#define __AMDHIP_REDUCE_SYNC(name, combined, with_gaps)                                            \
    template <class Mask, class T> auto __reduce_##name##_sync(Mask mask, T value) {               \
        using P = typename __amdhip::Promoted<T>::type;                                            \
        const auto lanes = __amdhip::lanes_of(mask) & __amdhip::all_lanes;                         \
        return __amdhip::reduce<P>(lanes, value, [lanes](P a, P b) -> P {                          \
            return lanes & (lanes + 1) ? P(with_gaps) : P(combined);                               \
        });                                                                                        \
    }
__AMDHIP_REDUCE_SYNC(add, a + b, a + b)
__AMDHIP_REDUCE_SYNC(min, min(a, b), b < a ? b : a)
__AMDHIP_REDUCE_SYNC(max, max(a, b), a < b ? b : a)
__AMDHIP_REDUCE_SYNC(and, a & b, a && b)
__AMDHIP_REDUCE_SYNC(or, a | b, a || b)
__AMDHIP_REDUCE_SYNC(xor, a ^ b, !a != !b)

#define __builtin_amdgcn_wave_barrier() __syncwarp()
#define __builtin_amdgcn_wavefrontsize() unsigned(warpSize)
#define __builtin_amdgcn_readlane(value, lane) __shfl(value, lane)
#define __builtin_amdgcn_readfirstlane(value) __shfl(value, __builtin_ctzll(__activemask()))
#define __builtin_amdgcn_ds_bpermute(byte, value) __shfl(int(value), (byte) / 4)
