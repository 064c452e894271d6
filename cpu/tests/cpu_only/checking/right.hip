// Right kernels that look like wrong ones. `//RUN` gives a name, blocks, threads and dynamic shared
// bytes, and `//GIVES` the first word of `out` afterwards.
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>

//RUN every_kind_of_memory 1 1 0
//GIVES 15
KERNEL(every_kind_of_memory) {
    static const unsigned constants[] = {1, 2};
    const char *text = "\3\4";
    unsigned *heap = (unsigned *)malloc(8);
    heap[1] = 4;
    memory.fresh[999] = 5;
    out[999] = memory.registered[999] + memory.pinned[999] + memory.managed[999] + memory.bytes[1000];
    out[0] = constants[1 + memory.zero] + text[1 + memory.zero] + heap[1] + memory.fresh[999] +
             memory.copied[9];
    free(heap);
}

//RUN neighbouring_bytes 4 250 0
//GIVES 0
KERNEL(neighbouring_bytes) { memory.bytes[B * 250 + T] += 1; }

//RUN same_value 4 128 0
//GIVES 7
KERNEL(same_value) {
    __shared__ unsigned value;
    value = 7;
    out[0] = value;
    memory.fresh[B * 128 + T] = out[0];
}

struct Padded {
    char tag;
    double value;
    short more;
};
struct alignas(8) Pair {
    int first;
    char second;
};
__device__ Padded next(Padded old) { return {old.tag, old.value + 1, old.more}; }

//RUN padding 1 2 0
//GIVES 6
KERNEL(padding) {
    __shared__ Padded shared[2];
    __shared__ Pair pair;
    Padded *padded = (Padded *)memory.fresh;
    shared[T].tag = padded[T].tag = 1;
    shared[T].value = padded[T].value = 2;
    shared[T].more = padded[T].more = 3;
    pair.first = pair.second = 1;
    __syncthreads();
    padded[2 + T] = shared[1 - T];
    padded[4 + T] = next(padded[1 - T]);
    const Pair copy = pair;
    out[T] = padded[2 + T].value + padded[4 + T].value + copy.second;
}

struct Bits {
    unsigned low : 3, high : 20;
};
typedef float Native __attribute__((vector_size(16)));

//RUN written_in_parts 1 1 0
//GIVES 15
KERNEL(written_in_parts) {
    __shared__ Bits shared;
    Bits *bits = (Bits *)memory.fresh;
    Native *native = (Native *)memory.fresh + 1;
    shared.high = 1;
    bits->high = 2 + memory.zero;
    bits[1].low = 4;
    (*native)[2] = 8;
    out[0] = shared.high + bits->high + bits[1].low + (*native)[2];
}

struct Shape {
    __device__ Shape() {}
    __device__ virtual unsigned sides() const { return 0; }
    __device__ virtual ~Shape() {}
};
struct Square : Shape {
    __device__ unsigned sides() const override { return 4; }
};
struct Slot {
    __device__ Slot() {}
    unsigned value;
};

//RUN classes 2 2 0
//GIVES 4
KERNEL(classes) {
    __shared__ Slot slots[2];
    const Shape *shape = memory.zero ? new Shape : new Square;
    slots[T].value = shape->sides();
    delete shape;
    __syncthreads();
    out[B * 2 + T] = slots[1 - T].value;
}

struct __attribute__((packed)) Packed {
    char tag;
    unsigned value;
};

//RUN unaligned_on_purpose 1 1 0
//GIVES 12
KERNEL(unaligned_on_purpose) {
    ((Packed *)memory.bytes)[1].value = 6;
    unsigned value;
    memcpy(&value, memory.bytes + 6, 4);
    const unsigned char *odd = memory.bytes + 1 + memory.zero;
    out[0] = value + ((Packed *)memory.bytes)[1].value + *(const unsigned *)(odd + 15);
}

//RUN written_by_the_library 1 2 0
//GIVES 1
KERNEL(written_by_the_library) {
    __shared__ float sine[2], cosine[2], cleared[16];
    sincosf(memory.zero, &sine[T], &cosine[T]);
    memset(cleared + 8 * T, 0, 32);
    atomicExch(memory.fresh, 0);
    __syncthreads();
    out[T] = sine[1 - T] + cosine[1 - T] + cleared[15 - T] + memory.fresh[0];
}

//RUN tree_in_dynamic_shared 3 256 1024
//GIVES 768
KERNEL(tree_in_dynamic_shared) {
    extern __shared__ unsigned partial[];
    partial[T] = 1;
    for (unsigned step = 128; step > 0; step /= 2) {
        __syncthreads();
        if (T < step)
            partial[T] += partial[T + step];
    }
    if (T == 0)
        atomicAdd(out, partial[0]);
}

//RUN warp_synchronous 1 64 0
//GIVES 64
KERNEL(warp_synchronous) {
    __shared__ unsigned partial[64];
    partial[T] = 1;
    if (T < 32) {
        volatile unsigned *lockstep = partial;
        for (unsigned step = 32; step > 0; step /= 2)
            lockstep[T] += lockstep[T + step];
    }
    if (T == 0)
        out[0] = partial[0];
}

//RUN through_warp_calls 1 128 0
//GIVES 2
KERNEL(through_warp_calls) {
    __shared__ unsigned tile[128];
    tile[T] = T;
    __syncwarp();
    const unsigned other = tile[T ^ 1];
    const bool any = __any(other);
    tile[T] = other + any;
    out[T] = tile[T];
}

//RUN masks_that_fit 1 40 0
//GIVES 43
KERNEL(masks_that_fit) {
    namespace cg = cooperative_groups;
    const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
    unsigned sum = tile.shfl(1u, 0) + tile.any(1) + __reduce_add_sync(__activemask(), 1u);
    const auto low = __ballot(T < 2);
    if (T < 2)
        sum += __shfl_sync(low, T, 1);
    __syncwarp();
    out[T] = sum;
}

//RUN last_block_sums 8 64 0
//GIVES 512
KERNEL(last_block_sums) {
    __shared__ bool is_last;
    memory.fresh[B * 64 + T] = 1;
    __threadfence();
    __syncthreads();
    if (T == 0)
        is_last = atomicInc(&out[1], gridDim.x) == gridDim.x - 1;
    __syncthreads();
    if (!is_last)
        return;
    for (unsigned block = 0; block < gridDim.x; block++)
        atomicAdd(out, memory.fresh[block * 64 + T]);
    if (T == 0)
        out[1] = 0;
}

//RUN under_a_lock 16 64 0
//GIVES 16
KERNEL(under_a_lock) {
    if (T != 0)
        return;
    while (atomicCAS(&out[1], 0, 1) != 0) {
    }
    __threadfence();
    out[0] += 1;
    __threadfence();
    atomicExch(&out[1], 0);
}

//RUN chain_of_volatile_flags 16 1 0
//GIVES 16
KERNEL(chain_of_volatile_flags) {
    volatile unsigned *done = out + 1;
    while (*done != B) {
    }
    __threadfence();
    out[0] += 1;
    __threadfence();
    *done = B + 1;
}

//RUN waits_for_a_later_warp 1 128 0
//GIVES 9
KERNEL(waits_for_a_later_warp) {
    if (T == 127) {
        memory.fresh[0] = 9;
        __threadfence();
        atomicExch(&out[1], 1);
    } else if (T == 0) {
        while (atomicAdd(&out[1], 0) == 0) {
        }
        out[0] = memory.fresh[0];
    }
}

//RUN compare_and_swap_loop 4 64 0
//GIVES 512
KERNEL(compare_and_swap_loop) {
    unsigned old = out[0], assumed;
    do {
        assumed = old;
        old = atomicCAS(out, assumed, assumed + 2);
    } while (old != assumed);
}

//RUN looks_before_an_atomic_max 4 64 0
//GIVES 63
KERNEL(looks_before_an_atomic_max) {
    if (T > out[0])
        atomicMax(out, T);
}

//RUN histogram 4 256 0
//GIVES 64
KERNEL(histogram) {
    __shared__ unsigned bins[16];
    if (T < 16)
        bins[T] = 0;
    __syncthreads();
    atomicAdd(&bins[T % 16], 1);
    __syncthreads();
    if (T < 16)
        atomicAdd(&out[T], bins[T]);
}

//RUN cooperative_exchange 2 64 0
//GIVES 3
KERNEL(cooperative_exchange) {
    const auto grid = cooperative_groups::this_grid();
    __shared__ unsigned seen[64];
    seen[T] = 0;
    for (unsigned round = 1; round <= 2; round++) {
        memory.fresh[B * 64 + T] = round;
        grid.sync();
        seen[T] += memory.fresh[(1 - B) * 64 + T];
        grid.sync();
    }
    out[B * 64 + T] = seen[63 - T];
}

//RUN cooperative_wait_for_a_later_block 2 1 0
//GIVES 5
KERNEL(cooperative_wait_for_a_later_block) {
    if (B == 1) {
        memory.fresh[0] = 5;
        __threadfence();
        atomicExch(&out[1], 1);
        return;
    }
    while (atomicAdd(&out[1], 0) == 0) {
    }
    out[0] = memory.fresh[0];
}

//RUN test_before_an_exchange 4 64 0
//GIVES 10
KERNEL(test_before_an_exchange) {
    unsigned *seen = out + 1 + T % 10;
    if (*seen == 0 && atomicExch(seen, 1) == 0)
        atomicAdd(out, 1);
}

//RUN one_lane_swaps_what_another_has_read 4 64 0
//GIVES 1
KERNEL(one_lane_swaps_what_another_has_read) {
    const unsigned long long empty = __ballot(out[1 + T] == 0);
    if (empty && T == 63 && atomicCAS(out + __ffsll(empty), 0, 1) == 0)
        atomicOr(out, 1);
}

//RUN each_half_has_its_own_mask 1 64 0
//GIVES 1
KERNEL(each_half_has_its_own_mask) {
    out[T] = __shfl_down_sync(0xffffffffull << (T & 32), T, 1, 32);
}

//RUN each_warp_has_its_own_barrier 1 128 0
//GIVES 2
KERNEL(each_warp_has_its_own_barrier) {
    if (T < 64) {
        __syncthreads();
        out[T] = out[T + 64];
    } else {
        out[T] = 2;
        __syncthreads();
    }
}

__constant__ unsigned factors[2] = {6, 7};
__device__ unsigned beside_a_constant;

//RUN reads_a_constant 1 1 0
//GIVES 42
KERNEL(reads_a_constant) {
    *out = beside_a_constant = factors[0] * factors[1];
}
