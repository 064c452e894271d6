// Where HIP departs from CUDA in functions that involve other lanes or that clang cannot fold.
// device_functions/ has the rest.
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp8.h>

#include "check.h"

namespace cg = cooperative_groups;

template <class, class> constexpr bool is_same = false;
template <class T> constexpr bool is_same<T, T> = true;

TEST(result_types) {
    static_assert(is_same<decltype(pow(2.f, 3)), float> && is_same<decltype(pow(2.f, 3u)), double>);
    static_assert(is_same<decltype(rsqrt(2.f)), double> && is_same<decltype(max(1, 1u)), double>);
    const int zero = threadIdx.x / 160;
    CHECK(max(__ffs(zero) - 1, 0) == 0 && min(zero - 1, 1u) == -1);
    CHECK(__half2int_rn(__half(2.75f + zero)) == 2 && float(__int2half_rz(2051 + zero)) == 2052);
}

TEST(negative_deltas) {
    if (threadIdx.x >= 128)
        return;
    const int lanes = warpSize, lane = __lane_id();
    CHECK(__shfl_up(lane, -3) == (lane + 3) % lanes);
    CHECK(__shfl_down(lane, -3) == (lane + lanes - 3) % lanes);
    CHECK(__shfl_up(lane, -3, 8) == (lane + 3) % lanes && __shfl(lane, -1, 8) == (lane | 7));
    CHECK(__shfl_xor(lane, 8, 8) == (lane & ~8));
    const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
    CHECK(tile.shfl_down(lane, -1) == (lane + lanes - 1) % lanes);
    CHECK(tile.shfl_xor(lane, 8) == (lane & ~8) && tile.shfl(lane, 9) == (lane & ~7) + 1);
}

struct Fixed {
    short quarters;
    __device__ operator float() const { return quarters / 4.f; }
};

TEST(a_shuffled_class_converts) {
    const auto value = __shfl_xor(Fixed{short(threadIdx.x)}, 1);
    static_assert(is_same<decltype(value), const float>);
    CHECK(value == (threadIdx.x ^ 1) / 4.f);
}

TEST(reductions_with_gaps) {
    const unsigned lane = __lane_id();
    if (lane < 4)
        CHECK(__reduce_or_sync(0xfull, 2u << lane) == 0x1e);
    if (lane == 1 || lane == 2 || lane == 5) {
        CHECK(__reduce_or_sync(0x26ull, 2u << lane) == 1 && __reduce_and_sync(0x26ull, lane) == 1);
        CHECK(__reduce_xor_sync(0x26ull, lane - 1) == 0 && __reduce_add_sync(0x26ull, lane) == 8);
    }
}

TEST(both_zeros_match) { CHECK(__match_any(threadIdx.x % 2 ? 0.f : -0.f) == __activemask()); }

TEST(dynamic_tiles) {
    const unsigned t = threadIdx.x, size = warpSize;
    const cg::thread_group tile = cg::tiled_partition(cg::this_thread_block(), size);
    CHECK(tile.thread_rank() == t % size && tile.size() == (t < 128 ? size : 32));
    CHECK(cg::tiled_partition(tile, 4).thread_rank() == t % 4);
    const cg::thread_group larger = cg::tiled_partition(cg::tiled_partition(tile, 4), 8);
    CHECK(larger.size() == 4 && larger.thread_rank() == t % 4);
    if (t % 2) {
        const cg::thread_group odd = cg::coalesced_threads();
        CHECK(cg::tiled_partition(odd, 4).thread_rank() == t / 2 % 4);
    }
}

TEST(partitions) {
    const unsigned t = threadIdx.x;
    const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
    const auto side = cg::binary_partition(tile, t % 4 == 0);
    CHECK(side.meta_group_rank() == 0 && side.meta_group_size() == 1);
    CHECK(side.size() == (t % 4 ? 12 : 4) && side.shfl(t, 0) == t / 16 * 16 + (t % 4 != 0));
    if (t % 4 == 0 && t % 64 < 28) {
        const auto some = cg::coalesced_threads(), part = cg::tiled_partition(some, 4);
        const unsigned rank = t % 64 / 4;
        CHECK(part.size() == (rank < 4 ? 4 : 3) && part.meta_group_rank() == rank / 4);
        CHECK(some.shfl_down(t, 2) == (rank < 5 ? t + 8 : t));
        CHECK(some.shfl_up(t, 2) == (rank > 1 ? t - 8 : t) && some.ballot(rank % 2) == 0x2a);
    }
}

__device__ float too_large = 1000;

TEST(pairs_of_8_bit_floats) {
#ifdef __gfx942__
    const float2 pair = make_float2(too_large, 1);
    CHECK(__hip_cvt_float_to_fp8(too_large, __HIP_SATFINITE, __HIP_E4M3_FNUZ) == 0x7f);
    CHECK(__hip_cvt_float2_to_fp8x2(pair, __HIP_SATFINITE, __HIP_E4M3_FNUZ) == 0x4080);
    CHECK(__hip_fp8x2_e4m3_fnuz(pair).__x == 0x4080);
#endif
    CHECK(__hip_cvt_double2_to_fp8x2(make_double2(1000, 0), __HIP_SATFINITE, __HIP_E4M3_FNUZ) == 0x7f);
}
