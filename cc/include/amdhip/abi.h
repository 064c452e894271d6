// What a code object and the engine hand each other. src/engine/abi.rs is the other half.
#pragma once

#include "traits.h"

namespace __amdhip {

enum class Reason : unsigned { block_barrier, grid_barrier, warp, failed_assert, trap };

struct Wait {
    Reason reason;
    // For Reason::warp, where the thread is: return addresses, outermost first.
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
};

struct Parameter {
    u64 offset;
    u64 size;
};

enum class Schedule : unsigned { loop, fibers, lockstep };

struct Kernel {
    const Kernel *next;
    const char *name;
    void (*run)(const Task *);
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
