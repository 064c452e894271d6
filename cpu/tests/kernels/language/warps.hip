// Warp functions. A block of 160 threads ends in a partial warp where warps have 64 lanes.

#include "check.h"

using Mask = unsigned long long;

__device__ int lane() { return threadIdx.x % warpSize; }
__device__ int lane_count() { return min(warpSize, int(blockDim.x - threadIdx.x + lane())); }
__device__ Mask first_lanes(int count) { return count >= 64 ? ~0ull : (1ull << count) - 1; }
__device__ Mask everyone() { return first_lanes(lane_count()); }
constexpr Mask even = 0x5555555555555555;

TEST(shuffles) {
    const int t = threadIdx.x;
    CHECK(__lane_id() == lane());
    CHECK(__shfl(t, 3) == t - lane() + 3);
    CHECK(__shfl(t, 11, 8) == t - t % 8 + 3);
    CHECK(__shfl_up(t, 2) == (lane() < 2 ? t : t - 2));
    CHECK(__shfl_up(t, 2, 4) == (t % 4 < 2 ? t : t - 2));
    CHECK(__shfl_down(t, 5, 16) == (t % 16 < 11 ? t + 5 : t));
    CHECK(__shfl_xor(t, 21) == (t ^ 21));
    CHECK(__shfl_xor(t, 8, 8) == (t & 8 ? t - 8 : t));
}

TEST(shuffles_of_every_type) {
    const int t = threadIdx.x, other = t ^ 1;
    CHECK(__shfl_xor(t + 0.5f, 1) == other + 0.5f);
    CHECK(__shfl_xor(t + 1e12, 1) == other + 1e12);
    CHECK(__shfl_xor(-(1ll << 40) * t, 1) == -(1ll << 40) * other);
    CHECK(float(__shfl_xor(__half(t), 1)) == other);
}

TEST(votes) {
    if (lane() == 1 || lane() == 4)
        CHECK((__lanemask_lt() | __lanemask_gt()) == (lane() == 1 ? 16 : 2));
    CHECK(__activemask() == everyone());
    CHECK(__ballot(lane() % 2 == 0) == (even & everyone()));
    CHECK(__any(lane() == 9) && !__any(lane() < 0));
    CHECK(__all(lane() + 7) && !__all(lane() != 9));
    CHECK(__match_any(lane() / 4) == 15ull << lane() / 4 * 4);
    int same;
    CHECK(__match_all(1.5, &same) == everyone() && same);
    CHECK(__match_all(lane(), &same) == 0 && !same);
}

TEST(sync_forms) {
    const int first = lane() / 8 * 8;
    const Mask eight = 0xffull << first;
    CHECK(__shfl_sync(eight, lane(), 2, 8) == first + 2);
    CHECK(__shfl_down_sync(eight, lane(), 8, 8) == lane());
    CHECK(__ballot_sync(eight, 1) == eight);
    CHECK(__any_sync(eight, lane() == 9) == (first == 8));
    CHECK(__all_sync(eight, lane() != 9) == (first != 8));
    CHECK(__reduce_add_sync(eight, lane()) == 8 * first + 28);
    CHECK(__reduce_max_sync(eight, -lane()) == -first);
}

TEST(syncwarp_orders_shared_memory) {
    __shared__ int staged[160];
    staged[threadIdx.x] = threadIdx.x + blockIdx.x;
    __syncwarp();
    CHECK(staged[threadIdx.x ^ 31] == (threadIdx.x ^ 31) + blockIdx.x);
}

__device__ Mask active_in_helper() { return __ballot(1); }

TEST(branches_split_and_rejoin) {
    Mask inside;
    if (lane() % 2 == 0)
        inside = active_in_helper();
    else
        inside = ~__ballot(lane() < 100) & everyone();
    CHECK(inside == (even & everyone()));
    if (lane() >= 8) {
        if (lane() < 16)
            CHECK(__ballot(1) == 0xff00 && __shfl(lane(), 9) == 9);
        CHECK(__ballot(1) == (everyone() & ~0xffull));
    }
    CHECK(active_in_helper() == everyone());
}

TEST(loops_lose_lanes_and_rejoin) {
    for (int round = 0; round < lane() % 4; round++)
        CHECK(__popcll(__ballot(1)) == lane_count() / 4 * (3 - round));
    CHECK(__ballot(1) == everyone());

    int left = lane(), rounds = 0;
    while (__any(left > 0))
        left--, rounds++;
    CHECK(rounds == lane_count() - 1);
}

TEST(lanes_rejoin_before_the_next_round) {
    for (int round = 0; round < 4; round++) {
        const Mask chosen = __ballot(lane() % 4 == round);
        CHECK(__popcll(chosen) == lane_count() / 4);
        if (lane() % 4 != round)
            continue;
        CHECK(__activemask() == chosen);
    }
}

TEST(returned_lanes_are_inactive) {
    if (lane() >= 10)
        return;
    CHECK(__ballot(1) == first_lanes(10) && __all(lane() < 10));
}

TEST(warps_and_barriers_together) {
    __shared__ int sums[5];
    int sum = threadIdx.x;
    for (int offset = 16; offset > 0; offset /= 2)
        sum += __shfl_down(sum, offset, 32);
    if (threadIdx.x % 32 == 0)
        sums[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x < 8) {
        sum = threadIdx.x < 5 ? sums[threadIdx.x] : 0;
        for (int flip = 4; flip > 0; flip /= 2)
            sum += __shfl_xor(sum, flip);
        CHECK(sum == 159 * 80);
    }
}

// The same functions, from a kernel that needs no fibers.
TEST(a_plain_kernel_among_them) { CHECK(lane() == threadIdx.x % warpSize && everyone() != 0); }
