// The compiler builtins that move values between the lanes of a warp.
#pragma once

#include "conversions.h"
#include "warp.h"

namespace __amdhip {

// The value that lane `source` passed to the call, or `otherwise` if it is inactive or does not
// exist.
template <class T> T value_of_lane(const SyncPoint *sync, unsigned source, T otherwise) {
    if (source < warpSize && sync->lanes >> source & 1)
        __builtin_memcpy(&otherwise, &sync->values[source], sizeof otherwise);
    return otherwise;
}

template <class T> T exchange(T value, unsigned source, T otherwise) {
    return value_of_lane(__amdhip_meet_warp(widen(value)), source, otherwise);
}

constexpr unsigned quad_source(unsigned lane, unsigned selectors) {
    return (lane & ~3) | (selectors >> 2 * (lane & 3) & 3);
}

template <unsigned pattern> int swizzle(int value) {
    static_assert(pattern < 0xc000, "ds_swizzle's rotate and FFT modes are not supported");
    const unsigned lane = __lane_id();
    const unsigned masked = (((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31;
    return exchange(value, pattern & 0x8000 ? quad_source(lane, pattern) : (lane & 32) | masked, 0);
}

inline constexpr unsigned no_lane = ~0u;

// The lane that a data-parallel primitive reads. A row has 16 lanes.
template <unsigned control> constexpr unsigned dpp_source(unsigned lane) {
    constexpr unsigned kind = control & ~15, n = control & 15;
    const unsigned row = lane & ~15, column = lane & 15;
    if constexpr (control < 0x100)
        return quad_source(lane, control);
    else if constexpr (kind == 0x100) // row_shl
        return column + n < 16 ? lane + n : no_lane;
    else if constexpr (kind == 0x110) // row_shr
        return column >= n ? lane - n : no_lane;
    else if constexpr (kind == 0x120) // row_ror
        return row | (column - n) % 16;
    else if constexpr (kind == 0x150) // row_share, row_newbcast
        return row | n;
    else if constexpr (kind == 0x160) // row_xmask
        return lane ^ n;
    else if constexpr (control == 0x140 || control == 0x141) // row_mirror, row_half_mirror
        return lane ^ 15 >> n;
    else {
        static_assert(warpSize == 64 && ((kind == 0x130 && n % 4 == 0) || control / 2 == 0x142 / 2),
                      "this architecture has no such DPP control");
        switch (control) {
        case 0x130: return lane + 1;                 // wave_shl
        case 0x134: return (lane + 1) % 64;          // wave_rol
        case 0x138: return lane - 1;                 // wave_shr
        case 0x13c: return (lane - 1) % 64;          // wave_ror
        case 0x142: return row - 1;                  // row_bcast15
        default: return lane < 32 ? no_lane : 31;    // row_bcast31
        }
    }
}

template <unsigned control, class T>
T dpp(Exactly<T> old, T value, unsigned row_mask, unsigned bank_mask, bool zero_if_missing) {
    const unsigned lane = __lane_id();
    const T moved = exchange(value, dpp_source<control>(lane), zero_if_missing ? T() : old);
    return row_mask >> lane / 16 & bank_mask >> lane / 4 % 4 & 1 ? moved : old;
}

// The low half of each lane's value is its data, and the high half the lane that it is sent to.
inline int last_sent_to(const SyncPoint *sync, unsigned lane) {
    for (int sender = warpSize - 1; sender >= 0; sender--)
        if (sync->lanes >> sender & 1 && sync->values[sender] >> 32 == lane)
            return sync->values[sender];
    return 0;
}

template <class T>
T permute_in_row(unsigned row_flip, Exactly<T> old, T value, unsigned low, unsigned high,
                 bool fetches_inactive, bool zero_if_missing) {
    const unsigned lane = __lane_id(), column = join(low, high) >> 4 * (lane & 15) & 15;
    const SyncPoint *sync = __amdhip_meet_warp(widen(value));
    const unsigned source = ((lane & ~15) ^ row_flip) | column;
    if (fetches_inactive && !(sync->lanes >> source & 1))
        refuse("permlane16 cannot fetch from an inactive lane");
    return value_of_lane(sync, source, zero_if_missing ? T() : old);
}

} // namespace __amdhip

#define __builtin_amdgcn_ds_swizzle(value, ...) ::__amdhip::swizzle<(__VA_ARGS__)>(value)
#define __builtin_amdgcn_update_dpp(old, value, control, ...)                                      \
    ::__amdhip::dpp<(control)>(old, ::__amdhip::promote(value), __VA_ARGS__)
#define __builtin_amdgcn_mov_dpp(value, control, ...)                                              \
    __builtin_amdgcn_update_dpp(0, value, control, __VA_ARGS__)

inline int __builtin_amdgcn_ds_permute(int byte, int value) {
    const auto sent = __amdhip::join(value, unsigned(byte) / 4 % warpSize);
    return __amdhip::last_sent_to(__amdhip::__amdhip_meet_warp(sent), __lane_id());
}

#ifndef __GFX9__
#define __builtin_amdgcn_permlane16(...) ::__amdhip::permute_in_row(0, __VA_ARGS__)
#define __builtin_amdgcn_permlanex16(...) ::__amdhip::permute_in_row(16, __VA_ARGS__)
inline unsigned __builtin_amdgcn_ballot_w32(bool vote) { return __ballot(vote); }
#endif

inline unsigned long __builtin_amdgcn_ballot_w64(bool vote) { return __ballot(vote); }
inline unsigned long __builtin_amdgcn_read_exec() { return __activemask(); }
inline unsigned __builtin_amdgcn_read_exec_lo() { return __activemask(); }
inline unsigned __builtin_amdgcn_read_exec_hi() { return __activemask() >> 32; }

inline unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned sum) {
    return sum + __popc(mask & (__lanemask_eq() - 1));
}
inline unsigned __builtin_amdgcn_mbcnt_hi(unsigned mask, unsigned sum) {
    return sum + __popc(mask & (__lanemask_eq() - 1) >> 32);
}

// HIP's own names for some of these.
inline unsigned __mbcnt_lo(unsigned mask, unsigned sum) {
    return __builtin_amdgcn_mbcnt_lo(mask, sum);
}
inline unsigned __mbcnt_hi(unsigned mask, unsigned sum) {
    return __builtin_amdgcn_mbcnt_hi(mask, sum);
}
#define __AMDHIP_PERMUTE(name)                                                                     \
    inline unsigned __hip_##name(int byte, unsigned value) {                                       \
        return __builtin_amdgcn_##name(byte, value);                                               \
    }                                                                                              \
    inline float __hip_##name##f(int byte, float value) {                                          \
        return __uint_as_float(__hip_##name(byte, __float_as_uint(value)));                        \
    }
__AMDHIP_PERMUTE(ds_bpermute)
__AMDHIP_PERMUTE(ds_permute)
#define __hip_ds_swizzle(value, pattern) unsigned(__builtin_amdgcn_ds_swizzle(value, pattern))
#define __hip_ds_swizzlef(value, pattern)                                                          \
    __uint_as_float(__hip_ds_swizzle(__float_as_uint(value), pattern))
#define __hip_move_dpp(value, ...) __builtin_amdgcn_mov_dpp(int(value), __VA_ARGS__)
