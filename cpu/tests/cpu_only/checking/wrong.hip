// Each kernel has one bug. `//RUN` gives its name, blocks, threads and dynamic shared bytes, and each
// `//SAYS` a piece of its report. The report names the lines that end in `// here`, and no others.
#include <hip/hip_fp16.h>

//RUN past_the_end 4 256 0
//SAYS out-of-bounds access in kernel `past_the_end`
//SAYS write of 4 bytes
//SAYS block (3, 0, 0), thread (232, 0, 0)
//SAYS ends 4 bytes past a 4,000-byte allocation
KERNEL(past_the_end) {
    out[B * blockDim.x + T] = 7; // here
}

//RUN one_byte_too_far 1 1 0
//SAYS ends 1 byte past a 1,001-byte allocation
KERNEL(one_byte_too_far) {
    out[0] = ((unsigned short *)memory.bytes)[500]; // here
}

//RUN before_the_start 1 1 0
//SAYS is 8 bytes before a 4,000-byte allocation
KERNEL(before_the_start) {
    out[0] = out[-2]; // here
}

//RUN pages_too_far 1 1 0
//SAYS ends 12,388 bytes past a 4,000-byte allocation
KERNEL(pages_too_far) {
    out[4096] = 1; // here
}

//RUN null_pointer 1 64 0
//SAYS use of a null pointer
//SAYS the address is 0xc
KERNEL(null_pointer) {
    ((unsigned *)memory.zero)[3 + T] = 1; // here
}

//RUN after_free 1 1 0
//SAYS use of freed memory
//SAYS 20 bytes into a 4,000-byte allocation
KERNEL(after_free) {
    out[0] = memory.freed[5]; // here
}

//RUN host_memory 1 1 0
//SAYS host memory that is not registered
KERNEL(host_memory) {
    memory.host[500] = 1; // here
}

//RUN past_registered 1 1 0
//SAYS 4 bytes past a 4,000-byte range of registered memory
KERNEL(past_registered) {
    memory.registered[1000] = 1; // here
}

//RUN past_pinned 1 1 0
//SAYS 4 bytes past a 4,000-byte allocation of pinned or managed memory
KERNEL(past_pinned) {
    atomicAdd(&memory.pinned[1000], 1); // here
}

__device__ unsigned table[4] = {1, 2, 3, 4}, neighbour[4] = {5, 6, 7, 8};

//RUN past_a_variable 1 5 0
//SAYS 4 bytes past the 16-byte variable `table`
KERNEL(past_a_variable) {
    out[T] = neighbour[T % 4];
    out[T] += table[T]; // here
}

__device__ float length_squared(float4 v) { return v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w; }

//RUN struct_by_value 1 1 0
//SAYS ends 16 bytes past a 4,000-byte allocation
KERNEL(struct_by_value) {
    out[0] = length_squared(((float4 *)out)[250]); // here
}

//RUN half_in_a_warp_kernel 1 64 0
//SAYS ends 2 bytes past a 4,000-byte allocation
//SAYS thread (63, 0, 0)
KERNEL(half_in_a_warp_kernel) {
    float x = __half2float(((__half *)out)[1937 + T]); // here
    memory.fresh[T] = __shfl_xor(x, 1);
}

//RUN long_memcpy 1 1 0
//SAYS write of 64 bytes
KERNEL(long_memcpy) {
    memcpy(out + 990, memory.bytes, 64); // here
}

//RUN long_memset 1 1 0
//SAYS write of 64 bytes
KERNEL(long_memset) {
    __builtin_memset(out + 990, 0, 64); // here
}

__device__ void store(unsigned *words, unsigned index) {
    words[index] = 1; // here
}

//RUN in_a_helper 1 1 0
//SAYS out-of-bounds access
KERNEL(in_a_helper) { store(out, 1000); }

//RUN past_a_malloc 1 1 0
//SAYS 1 byte past a 10-byte allocation from a kernel's `malloc`
KERNEL(past_a_malloc) {
    char *text = (char *)malloc(10);
    text[10 + memory.zero] = 0; // here
    out[0] = text[memory.zero];
}

//RUN after_a_kernels_free 1 1 0
//SAYS use of freed memory
KERNEL(after_a_kernels_free) {
    unsigned *word = (unsigned *)malloc(4);
    for (size_t round = 0; round < 2 + memory.zero; round++) {
        word[memory.zero] = 1; // here
        free(word);
    }
}

//RUN misaligned_word 1 1 0
//SAYS misaligned access
//SAYS 2 bytes into a 1,001-byte allocation
KERNEL(misaligned_word) {
    out[0] = *(unsigned *)(memory.bytes + 2); // here
}

//RUN misaligned_vector 1 1 0
//SAYS aligned to 16 bytes
KERNEL(misaligned_vector) {
    float4 v = *(float4 *)(out + 1); // here
    out[0] = v.x + v.w;
}

//RUN misaligned_atomic 1 1 0
//SAYS aligned to 8 bytes
KERNEL(misaligned_atomic) {
    atomicAdd((unsigned long long *)(out + 1), 1); // here
}

//RUN shared_overrun 1 128 0
//SAYS thread (64, 0, 0)
//SAYS 4 bytes past the 256-byte shared variable `first`
KERNEL(shared_overrun) {
    __shared__ unsigned first[64], second[64];
    second[T % 64] = 0;
    first[T] = T; // here
    __syncthreads();
    out[T] = first[T % 64] + second[T % 64];
}

//RUN shared_underrun 1 64 0
//SAYS is 4 bytes before the 256-byte shared variable `tile`
KERNEL(shared_underrun) {
    __shared__ unsigned tile[64];
    tile[T] = T;
    __syncthreads();
    out[T] = tile[int(T) - 1]; // here
}

//RUN dynamic_shared_overrun 1 64 64
//SAYS 4 bytes past the launch's 64 bytes of dynamic shared memory
KERNEL(dynamic_shared_overrun) {
    extern __shared__ unsigned room[];
    room[T] = T; // here
}

//RUN device_never_written 1 1 0
//SAYS read of uninitialised memory
//SAYS 28 bytes into a 4,000-byte allocation
KERNEL(device_never_written) {
    memory.fresh[7] += 1; // here
}

//RUN flag_set_in_never_written 1 1 0
//SAYS read of uninitialised memory
KERNEL(flag_set_in_never_written) {
    memory.fresh[0] |= 4; // here
}

//RUN race_in_written_memory 4 256 0
//SAYS data race
//SAYS block (3, 0, 0), thread (0, 0, 0)
//SAYS block (0, 0, 0), thread (100, 0, 0)
KERNEL(race_in_written_memory) {
    if (B == 0)
        memory.fresh[T] = out[T]; // here
    if (B == 3)
        ((char *)out)[401 + T] = 1; // here
}

//RUN copy_of_never_written 1 64 0
//SAYS read of uninitialised memory
//SAYS thread (10, 0, 0)
KERNEL(copy_of_never_written) {
    out[T] = memory.copied[T]; // here
}

//RUN shared_never_written 1 64 0
//SAYS read of uninitialised memory
//SAYS shared variable `sum`
KERNEL(shared_never_written) {
    __shared__ float sum;
    atomicAdd(&sum, 1.0f); // here
}

//RUN shared_of_an_earlier_block 2 1 0
//SAYS read of uninitialised memory
//SAYS block (1, 0, 0)
KERNEL(shared_of_an_earlier_block) {
    __shared__ unsigned value;
    if (B == 0)
        value = 1;
    __syncthreads();
    out[B] = value; // here
}

//RUN missing_barrier 1 256 0
//SAYS data race
//SAYS read of 4 bytes
//SAYS thread (1, 0, 0)
//SAYS earlier write
//SAYS thread (0, 0, 0)
KERNEL(missing_barrier) {
    __shared__ unsigned value;
    if (T == 0)
        value = 42; // here
    out[T] = value; // here
}

//RUN overwritten_too_soon 1 128 0
//SAYS data race
//SAYS earlier read
KERNEL(overwritten_too_soon) {
    __shared__ unsigned tile[128];
    for (unsigned round = 1; round <= 2; round++) {
        tile[T] = round; // here
        __syncthreads();
        out[T] += tile[(T + 1) % 128]; // here
    }
}

//RUN plain_increment 1 256 0
//SAYS data race
KERNEL(plain_increment) {
    out[0] += 1; // here
}

//RUN different_values 2 1 0
//SAYS data race
//SAYS block (1, 0, 0)
//SAYS block (0, 0, 0)
KERNEL(different_values) {
    memory.bytes[3] = B; // here
}

//RUN word_over_bytes 1 2 0
//SAYS read of 4 bytes
//SAYS data race
KERNEL(word_over_bytes) {
    if (T == 0)
        memory.bytes[6] = 1; // here
    if (T == 1)
        out[0] = ((unsigned *)memory.bytes)[1]; // here
}

//RUN barrier_between_blocks 2 64 0
//SAYS data race
KERNEL(barrier_between_blocks) {
    out[B * 64 + T] = 1; // here
    __syncthreads();
    memory.fresh[B * 64 + T] = out[T]; // here
}

//RUN warp_call_between_warps 1 128 0
//SAYS data race
KERNEL(warp_call_between_warps) {
    __shared__ unsigned tile[128];
    tile[T] = T; // here
    __syncwarp();
    out[T] = tile[T % 32]; // here
}

//RUN after_the_warp_call 1 64 0
//SAYS data race
KERNEL(after_the_warp_call) {
    __syncwarp();
    out[T] = 1; // here
    memory.fresh[T] = out[T / 2]; // here
}

//RUN counter_cleared_without_a_barrier 1 64 0
//SAYS data race
KERNEL(counter_cleared_without_a_barrier) {
    __shared__ unsigned count;
    if (T == 0)
        count = 0; // here
    atomicAdd(&count, 1); // here
}

//RUN counter_read_without_a_barrier 1 64 0
//SAYS data race
//SAYS atomic update
KERNEL(counter_read_without_a_barrier) {
    atomicAdd(out, 1); // here
    memory.fresh[T] = out[0]; // here
}

//RUN unrelated_atomic 2 64 0
//SAYS data race
KERNEL(unrelated_atomic) {
    atomicAdd(out, 1);
    if (T == 0)
        out[1] += 1; // here
}

//RUN flag_before_data 2 1 0
//SAYS data race
KERNEL(flag_before_data) {
    if (B == 0) {
        atomicExch(out, 1);
        out[1] = 42; // here
    } else if (atomicAdd(out, 0) == 1) {
        out[2] = out[1]; // here
    }
}

//RUN lane_has_returned 1 64 0
//SAYS warp mask names an absent lane
//SAYS lanes 0xffffffffffff0000 do not make the call
KERNEL(lane_has_returned) {
    if (T >= 16)
        return;
    out[T] = __shfl_down_sync(~0ull, T, 1); // here
}

//RUN lane_beyond_the_block 1 8 0
//SAYS the mask is 0x1ff, but lanes 0x100
KERNEL(lane_beyond_the_block) {
    out[T] = __ballot_sync(0x1ffull, 1); // here
}

//RUN lane_in_another_branch 1 64 0
//SAYS lanes 0x2 do not
KERNEL(lane_in_another_branch) {
    if (T == 0)
        __syncwarp(3); // here
}

//RUN mask_for_32_lanes 1 64 0
//SAYS warp mask leaves out a calling lane
//SAYS lanes 0xffffffff00000000 also make the call
KERNEL(mask_for_32_lanes) {
    out[T] = __shfl_down_sync(0xffffffffull, T, 1); // here
}

//RUN barrier_in_both_arms 1 64 0
//SAYS divergent barrier
KERNEL(barrier_in_both_arms) {
    if (T % 2) {
        out[T] = 1;
        __syncthreads(); // here
        out[64 + T] = out[T ^ 1];
    } else {
        out[T] = 2;
        __syncthreads(); // here
        out[128 + T] = out[T ^ 1];
    }
}

//RUN one_block_clears_a_sum 4 64 0
//SAYS data race
KERNEL(one_block_clears_a_sum) {
    if (B == 0 && T == 0)
        *out = 0; // here
    __syncthreads();
    atomicAdd(out, 1); // here
}

namespace settings {
__constant__ unsigned table[4] = {1, 2, 3, 4};
}

//RUN write_to_a_constant 1 1 0
//SAYS write to constant memory
//SAYS 8 bytes into the 16-byte variable `table`
KERNEL(write_to_a_constant) {
    unsigned *entry = settings::table + 2 + memory.zero;
    *out = *entry;
    *entry = 9; // here
}
