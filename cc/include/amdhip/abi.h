// What a code object and the engine hand each other. amdhip-cpu's engine/abi.rs is the other half.
// Saved code objects use it too, so members and enumerators are only ever added at the end.
#pragma once

#include "traits.h"

namespace __amdhip {

enum class Reason : unsigned {
    block_barrier,
    grid_barrier,
    warp_without_rounds,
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

// What the threads that waited together learn.
struct Meeting {
    u64 lanes;
    u64 values[64];
    unsigned agreed;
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
    const Meeting *meeting;
    const void *fiber;
    void (*suspend)(const void *fiber, const Wait *);
    volatile Progress *progress;
    Schedule schedule;
    // These start as null, and are the thread's own.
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

extern "C" __attribute__((visibility("default"))) Contents __amdhip_contents;

} // namespace __amdhip
