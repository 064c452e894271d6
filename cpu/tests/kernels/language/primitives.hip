// Warp and block primitives, written as rocPRIM writes them. Each is checked against a plain loop.
#include "check.h"

__device__ unsigned key_of(unsigned index) { return (index + blockIdx.x * 977) * 2654435761u >> 24; }

template <class F> __device__ unsigned sum_over(unsigned start, unsigned end, F term) {
    unsigned sum = 0;
    for (unsigned i = start; i < end; i++)
        sum += term(i);
    return sum;
}

// Moves any type word by word.
template <class T, class Move> __device__ T by_words(const T &value, Move move) {
    int words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof value);
#pragma unroll
    for (int &word : words)
        word = move(word);
    T moved;
    __builtin_memcpy(&moved, words, sizeof moved);
    return moved;
}

template <int control, class T> __device__ T move_dpp(const T &value) {
    return by_words(value, [](int word) { return __builtin_amdgcn_mov_dpp(word, control, 15, 15, false); });
}

TEST(scan_of_rows_by_dpp) {
    const unsigned t = threadIdx.x, column = t % 16;
    unsigned long long sum = key_of(t), moved;
    moved = move_dpp<0x111>(sum), sum += column >= 1 ? moved : 0;
    moved = move_dpp<0x112>(sum), sum += column >= 2 ? moved : 0;
    moved = move_dpp<0x114>(sum), sum += column >= 4 ? moved : 0;
    moved = move_dpp<0x118>(sum), sum += column >= 8 ? moved : 0;
    // The last lane of each even row goes to the odd row after it.
    moved = by_words(sum, [](int word) { return __builtin_amdgcn_ds_swizzle(word, 0x1e0); });
    sum += t % 32 >= 16 ? moved : 0;
    CHECK(sum == sum_over(t / 32 * 32, t + 1, key_of));
}

struct Flagged {
    unsigned short sum;
    bool starts;
};

TEST(segmented_scan_of_a_struct) {
    const unsigned t = threadIdx.x;
    const auto starts = [](unsigned i) { return i % 32 == 0 || key_of(i) % 5 == 0; };
    Flagged own = {(unsigned short)key_of(t), starts(t)};
    for (unsigned offset = 1; offset < 32; offset *= 2) {
        const Flagged before = by_words(own, [=](int word) { return __shfl_up(word, offset, 32); });
        if (t % 32 >= offset && !own.starts)
            own = {(unsigned short)(before.sum + own.sum), before.starts};
    }
    unsigned head = t;
    while (!starts(head))
        head--;
    CHECK(own.sum == sum_over(head, t + 1, key_of));
}

__device__ unsigned bits_below(unsigned long long mask) {
    const unsigned low = __builtin_amdgcn_mbcnt_lo(mask, 0);
    return warpSize == 32 ? low : __builtin_amdgcn_mbcnt_hi(mask >> 32, low);
}

TEST(radix_rank_by_ballots) {
    const unsigned t = threadIdx.x, digit = key_of(t) % 8;
    unsigned long long peers = __ballot(1);
    for (unsigned bit = 0; bit < 3; bit++) {
        const long long is_clear = (long long)(digit >> bit & 1) - 1;
        peers &= __ballot(digit >> bit & 1) ^ is_clear;
    }
    const auto is_peer = [=](unsigned i) { return key_of(i) % 8 == digit; };
    CHECK(bits_below(peers) == sum_over(t - __lane_id(), t, is_peer));
    CHECK(__shfl(digit, __ffsll(peers) - 1) == digit && peers == __match_any(digit));
}

TEST(bitonic_sort_of_pairs) {
    const unsigned t = threadIdx.x, lane = t % 32;
    float key = key_of(t) % 16 - 7.5f;
    short origin = lane;
    const auto exchange = [&](int flip, bool keeps_greater) {
        const float other_key = __shfl_xor(key, flip, 32);
        const short other_origin = __shfl_xor(origin, flip, 32);
        if ((other_key > key || (other_key == key && other_origin > origin)) == keeps_greater)
            key = other_key, origin = other_origin;
    };
    for (unsigned size = 2; size <= 32; size *= 2) {
        exchange(size - 1, lane & size / 2);
        for (unsigned flip = size / 4; flip; flip /= 2)
            exchange(flip, lane & flip);
    }
    const unsigned source = t - lane + origin, own = key_of(source) % 16;
    const auto is_before = [=](unsigned i) { return key_of(i) % 16 * 256 + i < own * 256 + source; };
    CHECK(key == own - 7.5f && lane == sum_over(t - lane, t - lane + 32, is_before));
}

TEST(selection_with_one_atomic_for_each_warp) {
    __shared__ unsigned count, kept[160];
    const unsigned t = threadIdx.x;
    if (t == 0)
        count = 0;
    __syncthreads();
    const auto is_kept = [](unsigned i) { return key_of(i) % 3 == 0; };
    if (is_kept(t)) {
        const unsigned long long lanes = __ballot(1);
        unsigned base = 0;
        if (bits_below(lanes) == 0)
            base = atomicAdd(&count, __popcll(lanes));
        kept[__builtin_amdgcn_readfirstlane(base) + bits_below(lanes)] = t;
    }
    __syncthreads();
    CHECK(count == sum_over(0, 160, is_kept));
    CHECK(sum_over(0, count, [=](unsigned i) { return kept[i] == t; }) == is_kept(t));
}

__device__ unsigned next_tile;
// The high word says whether the low one is the tile's own sum (1) or a whole prefix (2).
__device__ unsigned long long tile_states[15];

TEST(scan_with_decoupled_lookback) {
    if (threadIdx.x)
        return;
    for (int i = 0; i < 5; i++) {
        const unsigned tile = atomicInc(&next_tile, 14), own = tile * tile + 1;
        const auto publish = [=](unsigned long long flag, unsigned sum) {
            __hip_atomic_store(tile_states + tile, flag << 32 | sum, __ATOMIC_RELEASE,
                               __HIP_MEMORY_SCOPE_AGENT);
        };
        publish(1, own);
        unsigned prefix = 0;
        unsigned long long state = 0;
        for (unsigned earlier = tile; earlier > 0 && state >> 32 != 2; prefix += state) {
            earlier--;
            while (!(state = __hip_atomic_load(tile_states + earlier, __ATOMIC_ACQUIRE,
                                               __HIP_MEMORY_SCOPE_AGENT)))
                __builtin_amdgcn_s_sleep(1);
        }
        publish(2, prefix + own);
        CHECK(prefix == sum_over(0, tile, [](unsigned i) { return i * i + 1; }));
    }
}

TEST(transposition_by_permutes) {
    const unsigned t = threadIdx.x, lane = __lane_id(), base = lane & 32;
    // Each 32 lanes are a matrix of four rows and eight columns.
    const unsigned target = base + lane % 8 * 4 + lane % 32 / 8;
    const float pushed = __hip_ds_permutef(4 * target, key_of(t));
    CHECK(pushed == key_of(t / 32 * 32 + t % 4 * 8 + t % 32 / 4));
    CHECK(__hip_ds_bpermutef(4 * target, pushed) == key_of(t));
    CHECK(__hip_move_dpp(t, 0xb1, 15, 15, false) == (t ^ 1) && __hip_ds_swizzle(t, 0x81f) == (t ^ 2));
}
