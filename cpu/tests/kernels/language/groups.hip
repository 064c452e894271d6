// Cooperative groups.
#include "check.h"

namespace cg = cooperative_groups;

__device__ int reversed(cg::thread_group group, int *staged, int value) {
    staged[group.thread_rank()] = value;
    group.sync();
    return staged[group.size() - 1 - group.thread_rank()];
}

TEST(blocks_and_grids) {
    __shared__ int staged[160];
    const cg::thread_block block = cg::this_thread_block();
    CHECK(block.size() == 160 && block.group_index().x == blockIdx.x);
    CHECK(reversed(block, staged, threadIdx.x) == 159 - threadIdx.x);
    CHECK(cg::this_grid().thread_rank() == blockIdx.x * 160 + threadIdx.x);
}

TEST(tiles) {
    __shared__ int staged[160];
    const int t = threadIdx.x;
    const cg::thread_block_tile<16> tile = cg::tiled_partition<16>(cg::this_thread_block());
    CHECK(tile.thread_rank() == t % 16 && tile.meta_group_rank() == t / 16);
    CHECK(tile.shfl(t, 2) == t - t % 16 + 2 && tile.shfl_xor(t, 3) == (t ^ 3));
    CHECK(tile.shfl_down(t, 4) == (t % 16 < 12 ? t + 4 : t));
    CHECK(tile.ballot(t % 4 == 0) == 0x1111);
    CHECK(reversed(tile, staged + t / 16 * 16, t) == (t ^ 15));
    CHECK(cg::tiled_partition<4>(tile).shfl_up(t, 1) == (t % 4 ? t - 1 : t));
}

TEST(coalesced_threads) {
    const int t = threadIdx.x;
    if (t % 4 == 1) {
        const cg::coalesced_group active = cg::coalesced_threads();
        CHECK(active.thread_rank() == t % warpSize / 4);
        CHECK(active.shfl(t, 1) == t - t % warpSize + 5);
    }
}
