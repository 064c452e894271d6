// The functions that a code object holds once. They are always optimised and never traced.
#pragma once

#include "c_library.h"
#include "thread.h"

namespace __amdhip {

// Looks the variable up once; g++ would call the system's loader at every use.
static Thread &running_thread() {
    Thread *thread = &__amdhip_thread;
    asm("" : "+r"(thread));
    return *thread;
}

// Other threads of the block run meanwhile, and overwrite the per-thread variables.
static const Meeting *suspend(const Wait &wait) {
    Thread &running = running_thread();
    const Task *task = running.task;
    Trace *trace = running.trace;
    running.trace = nullptr;
    task->suspend(task->fiber, &wait);
    running.task = task;
    running.trace = trace;
    const Index index = {task->thread[0], task->thread[1], task->thread[2]};
    if (running.thread_index)
        *running.thread_index = index;
    else
        threadIdx = index;
    return task->meeting;
}

// How many of the recorded calls are still under way, seen from a function with this frame.
static unsigned calls_around(const Trace &trace, Address frame) {
    unsigned depth = trace.depth;
    while (depth > 0 && trace.frame[depth - 1] <= frame)
        depth--;
    return depth;
}

extern "C" {

Contents __amdhip_contents;

const Meeting *__amdhip_barrier(Reason reason, bool vote) {
    return suspend({reason, 0, nullptr, vote});
}

const Meeting *__amdhip_meet_warp(u64 value) {
    const Trace *trace = __amdhip_thread.trace;
    if (!trace)
        return suspend({Reason::warp, 0, nullptr, value});
    return suspend({Reason::warp, trace->depth, trace->position, value});
}

u64 __amdhip_lanes_holding(const Meeting *meeting, u64 value) {
    u64 lanes = 0;
    for (unsigned lane = 0; lane < 64; lane++)
        lanes |= u64(meeting->values[lane] == value) << lane;
    return lanes & meeting->lanes;
}

// An inactive lane reads as zero, as on AMD's GPUs.
void __amdhip_read_lane(void *value, u64 size, unsigned lane) {
    lane %= 64;
    for (u64 done = 0; done < size; done += sizeof(u64)) {
        char *piece = static_cast<char *>(value) + done;
        const u64 length = size - done < sizeof(u64) ? size - done : sizeof(u64);
        u64 bits = 0;
        __builtin_memcpy(&bits, piece, length);
        const Meeting *meeting = __amdhip_meet_warp(bits);
        bits = meeting->lanes >> lane & 1 ? meeting->values[lane] : 0;
        __builtin_memcpy(piece, &bits, length);
    }
}

void __amdhip_stop(Reason reason) {
    suspend({reason, 0, nullptr, 0});
    __builtin_unreachable();
}

// Code with warp operations is compiled unoptimised, so that addresses follow the source's order,
// and calls this at the start of every basic block. The engine always resumes the lanes that are
// furthest behind. Lanes also wait before they go round a loop, since a lane in the next round
// would otherwise seem to be behind. Together, that splits and rejoins a warp as a GPU does.
__attribute__((noinline)) void __sanitizer_cov_trace_pc() {
    Trace *trace = __amdhip_thread.trace;
    if (!trace)
        return;
    const auto block = Address(__builtin_return_address(0));
    const auto frame = Address(__builtin_frame_address(1));
    const auto caller = Address(__builtin_return_address(1));

    const unsigned depth = calls_around(*trace, frame);
    if (depth == Trace::capacity)
        return;
    const bool same_call =
        depth < trace->depth && trace->frame[depth] == frame && trace->position[depth] == caller;
    trace->depth = depth + 1;
    if (same_call && block <= trace->last_block[depth]) {
        trace->position[depth + 1] = trace->last_block[depth];
        suspend({Reason::warp, depth + 2, trace->position, 0});
    }
    trace->frame[depth] = frame;
    trace->position[depth] = caller;
    trace->last_block[depth] = block;
}

// The linker sends printf, abort and a failed assert here, whichever header declared them.
extern void *__amdhip_stdout asm("stdout") __attribute__((visibility("default")));
int __amdhip_vprintf(const char *, __builtin_va_list) asm("vprintf");
int __amdhip_fflush(void *) asm("fflush");
int __amdhip_dprintf(int, const char *, ...) asm("dprintf");

int __wrap_printf(const char *format, ...) {
    __builtin_va_list values;
    __builtin_va_start(values, format);
    const int length = __amdhip_vprintf(format, values);
    __builtin_va_end(values);
    __amdhip_fflush(__amdhip_stdout);
    return length;
}

void __wrap_abort() { __amdhip_stop(Reason::trap); }

void __wrap___assert_fail(const char *condition, const char *file, unsigned line,
                          const char *function) {
    const Thread &running = running_thread();
    Index block = blockIdx, thread = threadIdx;
    if (running.thread_index)
        block = *running.block_index, thread = *running.thread_index;
    __amdhip_dprintf(2,
                     "%s:%u: %s: Device-side assertion `%s' failed "
                     "in block (%u, %u, %u), thread (%u, %u, %u).\n",
                     file, line, function, condition, block.x, block.y, block.z, thread.x,
                     thread.y, thread.z);
    __amdhip_stop(Reason::failed_assert);
}

} // extern "C"

} // namespace __amdhip
