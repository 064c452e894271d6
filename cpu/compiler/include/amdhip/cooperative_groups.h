// Cooperative groups, on top of the barriers and warp functions.
#pragma once

#include "integer.h"
#include "warp.h"

namespace cooperative_groups {

class thread_group {
  public:
    unsigned size() const { return count; }
    unsigned num_threads() const { return count; }
    unsigned thread_rank() const { return rank; }
    bool is_valid() const { return true; }
    void sync() const { wait(); }

    // The members of a group within one warp. A block or a grid has none here.
    unsigned long long __lanes = 0;

  protected:
    // `wait` is a pointer, so that a kernel only reaches the kinds of barrier that it uses.
    thread_group(unsigned count, unsigned rank, void (*wait)())
        : count(count), rank(rank), wait(wait) {}

  private:
    unsigned count, rank;
    void (*wait)();
};

struct thread_block : thread_group {
    thread_block()
        : thread_group(blockDim.x * blockDim.y * blockDim.z, __amdhip::rank_in_block(),
                       __syncthreads) {}
    static dim3 group_index() { return blockIdx; }
    static dim3 thread_index() { return threadIdx; }
    static dim3 group_dim() { return blockDim; }
};

struct grid_group : thread_group {
    explicit grid_group(const thread_block &block)
        : thread_group(gridDim.x * gridDim.y * gridDim.z * block.size(),
                       block_rank() * block.size() + block.thread_rank(), wait_for_grid) {}
    static dim3 group_dim() { return gridDim; }
    static unsigned block_rank() {
        return (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    }

  private:
    static void wait_for_grid() { __amdhip_barrier(__amdhip::Reason::grid_barrier, false); }
};

// Any set of lanes of one warp.
class coalesced_group : public thread_group {
    using Mask = unsigned long long;

  public:
    explicit coalesced_group(Mask lanes, unsigned siblings = 1, unsigned place = 0)
        : thread_group(__popcll(lanes), __popcll(lanes & (__lanemask_eq() - 1)),
                       [] { __syncwarp(); }),
          siblings(siblings), place(place) {
        __lanes = lanes;
    }

    unsigned meta_group_size() const { return siblings; }
    unsigned meta_group_rank() const { return place; }

    // Ranks and deltas count as signed, as in __shfl.
    template <class T> T shfl(T value, int rank) const {
        const int lane = is_whole_warp() ? rank : __fns64(__lanes, 0, rank % int(size()) + 1);
        return T(__shfl(value, lane));
    }
    template <class T> T shfl_up(T value, unsigned delta) const {
        return T(is_whole_warp() ? __shfl_up(value, delta) : __shfl(value, nth(-(delta + 1))));
    }
    template <class T> T shfl_down(T value, unsigned delta) const {
        return T(is_whole_warp() ? __shfl_down(value, delta) : __shfl(value, nth(delta + 1)));
    }
    template <class T> T shfl_xor(T value, unsigned flip) const {
        return shfl(value, (thread_rank() ^ flip) < size() ? thread_rank() ^ flip : thread_rank());
    }

    int any(int vote) const { return (__ballot(vote) & __lanes) != 0; }
    int all(int vote) const { return !any(!vote); }
    Mask ballot(int vote) const { return by_rank(__ballot(vote)); }
    template <class T> Mask match_any(T value) const { return by_rank(__match_any(value)); }
    template <class T> Mask match_all(T value, int &same) const {
        return by_rank(__match_all_sync(__lanes & __activemask(), value, &same));
    }

  private:
    bool is_whole_warp() const { return size() == warpSize; }

    // The nth member from the calling lane on, or that lane if there is none.
    unsigned nth(int n) const {
        const int lane = __fns64(__lanes, __lane_id(), n);
        return lane < 0 ? __lane_id() : lane;
    }

    Mask by_rank(Mask lanes) const {
        Mask ranks = 0, rank = 1;
        for (Mask rest = __lanes; rest; rest &= rest - 1, rank *= 2)
            ranks |= lanes & rest & -rest ? rank : 0;
        return ranks;
    }

    unsigned siblings, place;
};

inline thread_block this_thread_block() { return {}; }
inline grid_group this_grid() { return grid_group(this_thread_block()); }
inline coalesced_group this_thread() { return coalesced_group(__lanemask_eq()); }
inline coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

// The tile that the calling thread is in, of which only `count` lanes exist.
inline coalesced_group __tile(const thread_group &parent, unsigned size, unsigned count) {
    return coalesced_group(~0ull >> (64 - count) << __lane_id() / size * size,
                           (parent.size() + size - 1) / size, parent.thread_rank() / size);
}

// The last tile may be smaller than the others.
inline coalesced_group tiled_partition(const thread_group &parent, unsigned size) {
    if (size == 0 || size & (size - 1) || (size > warpSize && !parent.__lanes))
        __amdhip::refuse("a tile's size is a power of two, and at most warpSize");
    const unsigned place = parent.thread_rank() / size, rest = parent.size() - place * size;
    if (!parent.__lanes)
        return __tile(parent, size, rest < size ? rest : size);
    const auto from = [&](unsigned rank) { return ~0ull << __fns64(parent.__lanes, 0, rank + 1); };
    const auto later = rest > size ? from((place + 1) * size) : 0;
    return coalesced_group(parent.__lanes & from(place * size) & ~later,
                           (parent.size() + size - 1) / size, place);
}

// Unlike CUDA's, each side counts as the only part of its parent.
inline coalesced_group binary_partition(const coalesced_group &parent, bool side) {
    return coalesced_group(__match_any(side) & parent.__lanes);
}

template <unsigned lanes, class Parent = void> struct thread_block_tile : coalesced_group {
    static_assert(lanes > 0 && lanes <= warpSize && (lanes & (lanes - 1)) == 0,
                  "a tile's size is a power of two, and at most warpSize");

    explicit thread_block_tile(const coalesced_group &group) : coalesced_group(group) {}
    template <class Other>
    thread_block_tile(const thread_block_tile<lanes, Other> &tile) : coalesced_group(tile) {}

    static constexpr unsigned size() { return lanes; }
    static constexpr unsigned num_threads() { return lanes; }

    template <class T> T shfl(T value, int rank) const { return T(__shfl(value, rank, lanes)); }
    template <class T> T shfl_up(T value, unsigned n) const {
        return T(__shfl_up(value, n, lanes));
    }
    template <class T> T shfl_down(T value, unsigned n) const {
        return T(__shfl_down(value, n, lanes));
    }
    template <class T> T shfl_xor(T value, unsigned flip) const {
        return T(__shfl_xor(value, flip, lanes));
    }
};

template <unsigned lanes, class Parent>
thread_block_tile<lanes, Parent> tiled_partition(const Parent &parent) {
    return thread_block_tile<lanes, Parent>(__tile(parent, lanes, lanes));
}

template <class Group> unsigned group_size(const Group &group) { return group.size(); }
template <class Group> unsigned thread_rank(const Group &group) { return group.thread_rank(); }
template <class Group> bool is_valid(const Group &group) { return group.is_valid(); }
template <class Group> void sync(const Group &group) { group.sync(); }

} // namespace cooperative_groups
