// The index variables, barriers and fences.
#pragma once

#include "position.h"
#include "vector_types.h"

struct dim3 {
    unsigned x, y, z;
    constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

namespace __amdhip {

struct Index {
    unsigned x, y, z;
    operator dim3() const { return {x, y, z}; }
    operator uint3() const { return {x, y, z}; }
};

struct Thread {
    Task *task;
    // Bitcode of the format `unit1` writes here.
    void *reserved[3];
};

} // namespace __amdhip

// If no other object file can see these, the C++ compiler knows that a kernel's stores do not
// change them, and keeps them in registers. Our compiler tells them from shared memory by their
// labels.
#if defined(__AMDHIP_CHECK)
// check.h defines and sets them. Reads of constants are not instrumented.
#define __AMDHIP_PER_THREAD                                                                        \
    extern const __thread __attribute__((visibility("hidden"), tls_model("local-dynamic")))
#elif defined(__AMDHIP_RELOCATABLE) || defined(__AMDHIP_DEBUG)
#define __AMDHIP_PER_THREAD inline thread_local
#else
#define __AMDHIP_PER_THREAD static thread_local
#endif
#ifdef __AMDHIP_HOST_PASS
// gdb reads a breakpoint's condition before the code object is loaded, and must find these then.
__attribute__((used)) static thread_local __amdhip::Index threadIdx, blockIdx, blockDim, gridDim;
#else
__AMDHIP_PER_THREAD __amdhip::Index threadIdx asm("__amdhip_thread_index");
__AMDHIP_PER_THREAD __amdhip::Index blockIdx asm("__amdhip_block_index");
__AMDHIP_PER_THREAD __amdhip::Index blockDim asm("__amdhip_block_size");
__AMDHIP_PER_THREAD __amdhip::Index gridDim asm("__amdhip_grid_size");
#endif
inline thread_local __amdhip::Thread __amdhip_thread asm("__amdhip_thread");

// Our compiler defines the constant after preprocessing.
static constexpr int warpSize = __amdhip_warp_size;

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

namespace __amdhip {

// In support.h. A kernel's schedule depends on which of these it can reach.
extern "C" const SyncPoint *__amdhip_barrier(Reason reason, bool vote);
extern "C" const SyncPoint *__amdhip_meet_warp(u64 value);
extern "C" [[noreturn]] void __amdhip_stop(Reason reason);
extern "C" void __amdhip_give_way();
extern "C" void __amdhip_volatile_access();
// In check.h.
extern "C" void __amdhip_check_barrier();

static thread_local unsigned polls asm("__amdhip_polls");

// Called near every atomic and volatile access, since the thread may be waiting for another.
constexpr void poll() {
    if (!__builtin_is_constant_evaluated() && ++polls % 512 == 0)
        __amdhip_give_way();
}

inline const SyncPoint *block_barrier(bool vote) {
#ifdef __AMDHIP_CHECK
    __amdhip_check_barrier();
#endif
    return __amdhip_barrier(Reason::block_barrier, vote);
}

inline unsigned rank_in_block() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

} // namespace __amdhip

inline void __syncthreads() { __amdhip::block_barrier(false); }
inline int __syncthreads_count(int vote) { return __amdhip::block_barrier(vote)->agreed; }
inline int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
inline int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }

// A warp's lanes run in lockstep on a GPU, so a fence is all that they need to exchange values.
inline void __threadfence_block() { __amdhip::__amdhip_meet_warp(0); }
inline void __threadfence() {
    __threadfence_block();
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
inline void __threadfence_system() { __threadfence(); }

#define __builtin_amdgcn_workitem_id_x() threadIdx.x
#define __builtin_amdgcn_workitem_id_y() threadIdx.y
#define __builtin_amdgcn_workitem_id_z() threadIdx.z
#define __builtin_amdgcn_workgroup_id_x() blockIdx.x
#define __builtin_amdgcn_workgroup_id_y() blockIdx.y
#define __builtin_amdgcn_workgroup_id_z() blockIdx.z
#define __builtin_amdgcn_workgroup_size_x() blockDim.x
#define __builtin_amdgcn_workgroup_size_y() blockDim.y
#define __builtin_amdgcn_workgroup_size_z() blockDim.z
#define __builtin_amdgcn_s_barrier() __syncthreads()
#define __builtin_amdgcn_fence(...) __threadfence()
#define __builtin_amdgcn_s_sleep(cycles) __atomic_signal_fence(__ATOMIC_SEQ_CST)
#define __builtin_trap() ::__amdhip::__amdhip_stop(::__amdhip::Reason::trap)

template <class T> T __ldg(const T *address) { return *address; }
#ifndef __clang__
#define __builtin_nontemporal_load(address) (*(address))
#define __builtin_nontemporal_store(value, address) void(*(address) = (value))
#define __builtin_assume(condition) void(0)
#endif
