// The functions of which a code object has a single copy. They are always optimised.
#pragma once

#include "c_library.h"
#include "thread.h"

#ifndef __AMDHIP_WARP_REASON
#define __AMDHIP_WARP_REASON Reason::warp
#endif

namespace __amdhip {

// What a frame pointer points to, on x86-64 and AArch64 alike.
struct MachineFrame {
    const MachineFrame *outer;
    Address return_address;
};

// Looks the variable up once; g++ would call the system's loader at every use.
static inline Thread *running_thread() {
    Thread *thread = &__amdhip_thread;
    asm("" : "+r"(thread));
    return thread;
}

// Other threads of the block run meanwhile, and overwrite the per-thread variables.
static inline const SyncPoint *suspend(Thread *running, const Wait &wait) {
    Task *task = running->task;
    task->suspend(task->fiber, &wait);
    running->task = task;
    threadIdx = {task->thread[0], task->thread[1], task->thread[2]};
    return task->sync;
}

// Calls `put` with each word of a thread's position, from the last to the first.
//
// A position has these words for each call, from the kernel inwards: the place and iteration of
// each loop around the current statement, the statement's place, and the address within it.
// Compared word by word, positions follow the order in which a converged warp would reach them.
template <class Put> static inline void walk(const Task *task, const MachineFrame *call, Put put) {
    const Frame *frame = task->innermost;
    for (; call != task->outermost; call = call->outer) {
        put(call->return_address);
        for (; frame && frame->machine_frame == call->outer; frame = frame->outer) {
            const char32_t *statement = frame->statement;
            put(statement[1]);
            for (unsigned loop = statement[0]; loop > 0; loop--) {
                put(frame->iterations[statement[2 * loop + 1]]);
                put(statement[2 * loop]);
            }
            put(frame->entered_at);
        }
    }
}

// `frame` belongs to a function that the kernel's code called.
__attribute__((noinline)) static const SyncPoint *suspend_at(const void *frame, Reason reason,
                                                           u64 value) {
    Thread *running = running_thread();
    const Task *task = running->task;
    const auto *call = static_cast<const MachineFrame *>(frame);
    unsigned depth = 0;
    walk(task, call, [&](Address) { depth++; });
    Address position[depth];
    Address *next = position + depth;
    walk(task, call, [&](Address word) { *--next = word; });
    return suspend(running, {reason, depth, position, value});
}

// The function passes on its own frame, so the empty asm keeps this from becoming a tail call.
#define __AMDHIP_SUSPEND_HERE(reason, value)                                                       \
    ({                                                                                             \
        const SyncPoint *met = suspend_at(__builtin_frame_address(0), reason, value);              \
        asm volatile("");                                                                          \
        met;                                                                                       \
    })

extern "C" {

Contents __amdhip_contents;

const SyncPoint *__amdhip_barrier(Reason reason, bool vote) {
    return suspend(running_thread(), {reason, 0, nullptr, vote});
}

__attribute__((noinline)) void __amdhip_enter(Frame *frame, const Address *iterations,
                                              const void *machine_frame) {
    // A constructor of a variable runs outside any kernel.
    if (Task *task = __amdhip_thread.task) {
        const auto here = Address(__builtin_return_address(0));
        *frame = {U"\0\0", iterations, task->innermost, task, machine_frame, here};
        task->innermost = frame;
    }
}

__attribute__((noinline)) const SyncPoint *__amdhip_meet_warp(u64 value) {
    return __AMDHIP_SUSPEND_HERE(__AMDHIP_WARP_REASON, value);
}

// Lanes reconverge before a volatile access. Lanes that exchange values through it then see them in
// the same order as in a GPU's lockstep.
__attribute__((noinline)) void __amdhip_volatile_access() {
    const Task *task = __amdhip_thread.task;
    if (task && task->schedule == Schedule::lockstep)
        __AMDHIP_SUSPEND_HERE(__AMDHIP_WARP_REASON, 0);
}

__attribute__((noinline)) void __amdhip_give_way() {
    const Task *task = __amdhip_thread.task;
    if (task && task->schedule != Schedule::loop)
        __AMDHIP_SUSPEND_HERE(Reason::spin, 0);
}

u64 __amdhip_lanes_holding(const SyncPoint *sync, u64 value) {
    u64 lanes = 0;
    for (unsigned lane = 0; lane < 64; lane++)
        lanes |= u64(sync->values[lane] == value) << lane;
    return lanes & sync->lanes;
}

// An inactive lane reads as zero, as on AMD's GPUs.
__attribute__((noinline)) void __amdhip_read_lane(void *value, u64 size, unsigned lane) {
    auto exchange = [lane = lane % 64, frame = __builtin_frame_address(0)](char *piece, u64 size) {
        u64 bits = 0;
        __builtin_memcpy(&bits, piece, size);
        const SyncPoint *sync = suspend_at(frame, __AMDHIP_WARP_REASON, bits);
        bits = sync->lanes >> lane & 1 ? sync->values[lane] : 0;
        __builtin_memcpy(piece, &bits, size);
    };
    char *bytes = static_cast<char *>(value);
    // The usual size needs no call of memcpy.
    if (size == 4)
        exchange(bytes, 4);
    else
        for (u64 done = 0; done < size; done += sizeof(u64))
            exchange(bytes + done, size - done < sizeof(u64) ? size - done : sizeof(u64));
    asm volatile("");
}

void __amdhip_stop(Reason reason) {
    suspend(running_thread(), {reason, 0, nullptr, 0});
    __builtin_unreachable();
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
    const Index block = blockIdx, thread = threadIdx;
    __amdhip_dprintf(2,
                     "%s:%u: %s: Device-side assertion `%s' failed "
                     "in block (%u, %u, %u), thread (%u, %u, %u).\n",
                     file, line, function, condition, block.x, block.y, block.z, thread.x,
                     thread.y, thread.z);
    __amdhip_stop(Reason::failed_assert);
}

} // extern "C"

} // namespace __amdhip
