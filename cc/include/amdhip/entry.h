// What the lines that hipRTC adds after a source use: they make each kernel callable by the
// engine, and list kernels and variables in __amdhip_contents when the code object loads.
#pragma once

#include "qualifiers.h"
#include "thread.h"

// Clang inlines only one level for each use of the attribute.
#ifdef __OPTIMIZE__
#define __AMDHIP_FLATTEN __attribute__((flatten))
#else
#define __AMDHIP_FLATTEN
#endif

namespace __amdhip {

// A name expression is either a function or variable, or its address.
template <class T> constexpr T *address_of(T &named) { return __builtin_addressof(named); }
template <class T> constexpr T *address_of(T *&&address) { return address; }

// Of the functions that share a name, only one that returns void can be the kernel.
template <class... T> constexpr auto kernel_among(void (*kernel)(T...)) { return kernel; }

// One argument as the launch holds it. A reference arrives as a pointer.
template <class T> struct Argument {
    alignas(T) char bytes[sizeof(T)];
    T &get() { return *reinterpret_cast<T *>(bytes); }
};
template <class T> struct Argument<T &> {
    T *pointer;
    T &get() { return *pointer; }
};

template <class... T> struct Layout {
    Parameter parameters[sizeof...(T) + 1] = {};

    constexpr Layout() {
        unsigned count = 0;
        u64 end = 0;
        auto add = [&](u64 size, u64 align) {
            const u64 offset = (end + align - 1) / align * align;
            parameters[count++] = {offset, size};
            end = offset + size;
        };
        (add(sizeof(T), alignof(T)), ...);
    }
};

inline void enter(const Task *task, Trace *trace) {
#ifdef __AMDHIP_SUPPORT
    __amdhip_thread = {task, trace, nullptr, nullptr};
#else
    __amdhip_thread = {task, trace, &threadIdx, &blockIdx};
#endif
    gridDim = {task->grid[0], task->grid[1], task->grid[2]};
    blockDim = {task->block[0], task->block[1], task->block[2]};
    blockIdx = {task->first_block[0], task->first_block[1], task->first_block[2]};
    threadIdx = {task->thread[0], task->thread[1], task->thread[2]};
}

template <class Body> __AMDHIP_FLATTEN void for_each_thread(u64 block_count, Body body) {
    const Index size = blockDim;
    if (size.x > 1024)
        __builtin_unreachable();
    for (; block_count > 0; block_count--) {
        for (unsigned z = 0; z < size.z; z++)
            for (unsigned y = 0; y < size.y; y++)
                for (unsigned x = 0; x < size.x; x++) {
                    threadIdx.x = x;
                    threadIdx.y = y;
                    threadIdx.z = z;
                    body();
                }
        if (++blockIdx.x < gridDim.x)
            continue;
        blockIdx.x = 0;
        if (++blockIdx.y < gridDim.y)
            continue;
        blockIdx.y = 0;
        ++blockIdx.z;
    }
}

template <auto kernel, Schedule schedule, class... T> struct Entry {
    static constexpr Layout<Argument<T>...> layout{};

    // Copies the arguments into locals one by one, then runs the kernel.
    template <class... Loaded>
    __AMDHIP_FLATTEN static void load(const Task *task, Loaded &...loaded) {
        constexpr unsigned next = sizeof...(Loaded);
        if constexpr (next < sizeof...(T)) {
            Nth<next, Argument<T>...> argument;
            __builtin_memcpy(&argument, task->arguments + layout.parameters[next].offset,
                             sizeof argument);
            load(task, loaded..., argument);
        } else if constexpr (schedule == Schedule::loop) {
            for_each_thread(task->block_count, [&]() __AMDHIP_FLATTEN { kernel(loaded.get()...); });
        } else {
            kernel(loaded.get()...);
        }
    }

    __AMDHIP_FLATTEN static void run(const Task *task) {
        Trace trace;
        trace.depth = 0;
        enter(task, schedule == Schedule::lockstep ? &trace : nullptr);
        load(task);
        __amdhip_thread.trace = nullptr;
    }
};

template <auto kernel, Schedule schedule, class... T>
Kernel describe(void (*)(T...), const char *name, unsigned mark, unsigned shared_bytes) {
    using E = Entry<kernel, schedule, T...>;
    return {__amdhip_contents.kernels, name, E::run, E::layout.parameters, sizeof...(T),
            schedule, bound_of_mark(mark), shared_bytes};
}

template <auto kernel, unsigned how> struct ListedKernel : Kernel {
    ListedKernel(const char *name, unsigned mark, unsigned shared_bytes)
        : Kernel(describe<kernel, Schedule(how)>(kernel, name, mark, shared_bytes)) {
        __amdhip_contents.kernels = this;
    }
};

struct ListedGlobal : Global {
    ListedGlobal(const char *name, const volatile void *address, u64 size)
        : Global{__amdhip_contents.globals, name, const_cast<const void *>(address), size} {
        if (address)
            __amdhip_contents.globals = this;
    }
};

} // namespace __amdhip
