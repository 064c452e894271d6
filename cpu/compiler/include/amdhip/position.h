// Where a thread is in its kernel. src/positions.rs writes the code that keeps these records.
#pragma once

#include "abi.h"

namespace __amdhip {

// One call of a function that has branches or loops and can reach a warp function.
struct Frame {
    // Holds the number of loops around the statement, the statement's place, and then each loop's
    // place and counter.
    const char32_t *statement;
    const Address *iterations;
    Frame *outer;
    Task *task;
    // The machine's frame, which `({ ... })` shares with the code around it.
    const void *machine_frame;
    Address entered_at;
};

// In support.h.
extern "C" void __amdhip_enter(Frame *frame, const Address *iterations, const void *machine_frame);

} // namespace __amdhip

constexpr void __amdhip_leave(__amdhip::Frame *frame) {
    if (frame->task)
        frame->task->innermost = frame->outer;
}
