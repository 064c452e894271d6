// The structs that a code object and the engine exchange. The Rust side is amdhip-cpu's
// engine/abi.rs. Saved code objects use them too, so add members and enumerators only at the end.
#pragma once

#include "traits.h"

namespace __amdhip {

enum class Reason : unsigned {
    block_barrier,
    grid_barrier,
    warp_without_iterations,
    failed_assert,
    trap,
    warp,
    spin,
};

enum class Schedule : unsigned { loop, fibers, lockstep };

struct Wait {
    Reason reason;
    // Where the thread is, outermost call first; see support.h.
    unsigned depth;
    const Address *position;
    u64 value;
};

// The results for the threads that waited at the same call.
struct SyncPoint {
    u64 lanes;
    u64 values[64];
    unsigned agreed;
    // Caches the latest reduction here and the lanes that it covered, so that only one lane
    // computes it.
    mutable u64 reduced_lanes, reduced;
};

// The thread that is running.
struct Progress {
    unsigned block[3];
    unsigned thread[3];
};

struct Frame;

// A plain loop runs every thread of block_count blocks. A fiber runs one thread of first_block.
struct Task {
    unsigned grid[3];
    unsigned block[3];
    unsigned thread[3];
    unsigned first_block[3];
    u64 block_count;
    const char *arguments;
    const SyncPoint *sync;
    const void *fiber;
    void (*suspend)(const void *fiber, const Wait *);
    volatile Progress *progress;
    Schedule schedule;
    // These start as null, and only the kernel's thread uses them.
    const void *outermost;
    Frame *innermost;
};

struct Parameter {
    u64 offset;
    u64 size;
};

struct Kernel {
    const Kernel *next;
    const char *name;
    void (*run)(Task *);
    const Parameter *parameters;
    unsigned parameter_count;
    Schedule schedule;
    unsigned max_threads;
    unsigned shared_bytes;
};

struct Global {
    const Global *next;
    const char *name;
    const void *address;
    u64 size;
};

struct Contents {
    const Kernel *kernels;
    const Global *globals;
};

// abi.rs asserts the same numbers.
#define __AT(type, member, offset) __builtin_offsetof(type, member) == offset
static_assert(sizeof(Wait) == 24 && __AT(Wait, reason, 0) && __AT(Wait, depth, 4) &&
              __AT(Wait, position, 8) && __AT(Wait, value, 16));
static_assert(sizeof(SyncPoint) == 544 && __AT(SyncPoint, lanes, 0) && __AT(SyncPoint, values, 8) &&
              __AT(SyncPoint, agreed, 520) && __AT(SyncPoint, reduced_lanes, 528) &&
              __AT(SyncPoint, reduced, 536));
static_assert(sizeof(Progress) == 24 && __AT(Progress, block, 0) && __AT(Progress, thread, 12));
static_assert(sizeof(Task) == 120 && __AT(Task, grid, 0) && __AT(Task, block, 12) &&
              __AT(Task, thread, 24) && __AT(Task, first_block, 36) && __AT(Task, block_count, 48)
              && __AT(Task, arguments, 56) && __AT(Task, sync, 64) && __AT(Task, fiber, 72) &&
              __AT(Task, suspend, 80) && __AT(Task, progress, 88) && __AT(Task, schedule, 96) &&
              __AT(Task, outermost, 104) && __AT(Task, innermost, 112));
static_assert(sizeof(Parameter) == 16 && __AT(Parameter, offset, 0) && __AT(Parameter, size, 8));
static_assert(sizeof(Kernel) == 48 && __AT(Kernel, next, 0) && __AT(Kernel, name, 8) &&
              __AT(Kernel, run, 16) && __AT(Kernel, parameters, 24) &&
              __AT(Kernel, parameter_count, 32) && __AT(Kernel, schedule, 36) &&
              __AT(Kernel, max_threads, 40) && __AT(Kernel, shared_bytes, 44));
static_assert(sizeof(Global) == 32 && __AT(Global, next, 0) && __AT(Global, name, 8) &&
              __AT(Global, address, 16) && __AT(Global, size, 24));
static_assert(sizeof(Contents) == 16 && __AT(Contents, kernels, 0) && __AT(Contents, globals, 8));
#undef __AT
static_assert(unsigned(Reason::spin) == 6 && unsigned(Schedule::lockstep) == 2);

extern "C" __attribute__((visibility("default"))) Contents __amdhip_contents;

} // namespace __amdhip
