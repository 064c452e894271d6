// Takes the place of support.h in a link with bitcode of the format `unit1`.
//
// Such code does not count iterations. It is unoptimised and reports each basic block, so lanes
// wait for each other whenever they jump backwards.
#pragma once

#define __AMDHIP_WARP_REASON Reason::warp_without_iterations
#include "support.h"

// That format had only one architecture; see src/architecture.rs.
asm(".ident \"amdhip-cpu code for gfx942\"");

namespace __amdhip {

// A task lies at the top of its thread's stack.
constexpr Address stack_bytes = 256 << 10;

// The latest basic block of each call that a thread is inside.
struct Trace {
    static constexpr unsigned capacity = 48;
    unsigned depth;
    struct Call {
        const MachineFrame *frame;
        Address caller, block;
    } calls[capacity];
};

extern "C" __attribute__((noinline)) void __sanitizer_cov_trace_pc() {
    static thread_local Trace traces[1024];
    Task *task = __amdhip_thread.task;
    // Constructors run outside any kernel, and a kernel's entry point starts before it sets `task`.
    const auto *own = static_cast<const MachineFrame *>(__builtin_frame_address(0));
    if (!task || Address(task) - Address(own) > stack_bytes)
        return;
    const Trace::Call call = {own->outer, own->outer->return_address, own->return_address};
    Trace &trace = traces[rank_in_block()];
    if (!task->outermost)
        trace.depth = 0;
    if (call.frame > task->outermost)
        task->outermost = call.frame;

    unsigned depth = trace.depth;
    while (depth > 0 && trace.calls[depth - 1].frame <= call.frame)
        depth--;
    if (depth == Trace::capacity)
        return;
    const Trace::Call last = trace.calls[depth];
    const bool is_same = depth < trace.depth && last.frame == call.frame && last.caller == call.caller;
    trace.calls[depth] = call;
    trace.depth = depth + 1;
    if (is_same && call.block <= last.block) {
        const MachineFrame at_jump = {call.frame, last.block};
        suspend_at(&at_jump, Reason::warp_without_iterations, 0);
    }
}

} // namespace __amdhip
