// Support for the code that our compiler appends to a source. That code makes each kernel callable
// by the engine, and lists kernels and variables in __amdhip_contents when the code object loads.
#pragma once

#include "thread.h"

// An entry point inlines all that it calls. Clang inlines only one level for each use of `flatten`,
// so each of its parts needs that too. g++ would optimise the whole kernel again for each use.
// In checked code an entry point is not instrumented, so its kernel must not be inlined into it.
// g++ avoids that by itself.
#if defined(__AMDHIP_CHECK)
#define __AMDHIP_ENTRY __attribute__((no_sanitize("thread", "alignment")))
#elif defined(__clang__) && !defined(__AMDHIP_DEBUG)
#define __AMDHIP_ENTRY __attribute__((flatten))
#else
#define __AMDHIP_ENTRY
#endif
#if defined(__clang__) || defined(__AMDHIP_DEBUG)
#define __AMDHIP_OUTERMOST __AMDHIP_ENTRY
#else
#define __AMDHIP_OUTERMOST __AMDHIP_ENTRY __attribute__((flatten))
#endif

namespace __amdhip {

// A name expression is either a function or variable, or its address.
template <class T> constexpr T *address_of(T &named) { return __builtin_addressof(named); }
template <class T> constexpr T *address_of(T *&&address) { return address; }

constexpr unsigned launch_bound(unsigned threads, unsigned = 0, unsigned = 0) {
    return threads == 0 || threads > 1024 ? 1024 : threads;
}

// A GPU copies an argument's bytes, and runs no constructor or destructor for it. So the kernel's
// body gets an argument that has one by reference.
template <class T> inline constexpr bool is_plain = __is_trivially_constructible(T, const T &);
template <class T> inline constexpr bool is_plain<T &&> = true;
template <class T> using Held = Nth<is_plain<T>, T &, T>;

// The type that a parameter was declared with, from the one that it is held as.
template <class T> struct Unheld { using type = T; };
template <class T> struct Unheld<T &> { using type = Nth<is_plain<T>, T, T &>; };
template <class T> using Declared = typename Unheld<T>::type;

// One argument as the launch holds it. A reference arrives as a pointer.
template <class T> struct Argument {
    alignas(T) char bytes[sizeof(T)];
    __AMDHIP_ENTRY Nth<is_plain<T>, T, const T> &get() { return *reinterpret_cast<T *>(bytes); }
};
template <class T> struct Argument<T &> {
    T *pointer;
    __AMDHIP_ENTRY T &get() { return *pointer; }
};
// g++ leaves these qualifiers in a function's type.
template <class T> struct Argument<T *__restrict__> : Argument<T *> {};
template <class T> struct Argument<T &__restrict__> : Argument<T &> {};

// The threads of a loop share the loaded arguments, and each may change one that it holds by
// reference.
template <class T>
__AMDHIP_ENTRY Nth<is_plain<T>, Argument<T>, Argument<T> &> own(Argument<T> &shared) {
    return shared;
}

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

#ifdef __AMDHIP_CHECK
// Tells a link that this object file is instrumented.
extern "C" __attribute__((weak, used)) const char __amdhip_checked = 1;

// check.h has optimised copies of the two functions below.
void enter(Task *task) asm("__amdhip_check_enter");
extern "C" void __amdhip_check_each_thread(const Task *task, void (*call)(void *), void *body);

template <class Body> __AMDHIP_ENTRY void call(void *body) { (*static_cast<Body *>(body))(); }
template <class Body> __AMDHIP_ENTRY void for_each_thread(const Task *task, Body body) {
    __amdhip_check_each_thread(task, call<Body>, &body);
}
#else
inline void enter(Task *task) {
    __amdhip_thread.task = task;
    gridDim = {task->grid[0], task->grid[1], task->grid[2]};
    blockDim = {task->block[0], task->block[1], task->block[2]};
    blockIdx = {task->first_block[0], task->first_block[1], task->first_block[2]};
    threadIdx = {task->thread[0], task->thread[1], task->thread[2]};
}

template <class Body> __AMDHIP_ENTRY void for_each_thread(const Task *task, Body body) {
    const Index size = blockDim;
    if (size.x > 1024)
        __builtin_unreachable();
    volatile Progress &progress = *task->progress;
    for (u64 left = task->block_count; left > 0; left--) {
        progress.block[0] = blockIdx.x;
        progress.block[1] = blockIdx.y;
        progress.block[2] = blockIdx.z;
        for (unsigned z = 0; z < size.z; z++)
            for (unsigned y = 0; y < size.y; y++) {
                progress.thread[1] = y;
                progress.thread[2] = z;
                for (unsigned x = 0; x < size.x; x++) {
                    progress.thread[0] = x;
                    threadIdx = {x, y, z};
                    body();
                }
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
#endif

template <unsigned...> struct Indices {};
template <unsigned n, unsigned... i> struct Below : Below<n - 1, n - 1, i...> {};
template <unsigned... i> struct Below<0, i...> { using type = Indices<i...>; };

template <class Loaded> __AMDHIP_ENTRY Loaded load(const char *bytes) {
    Loaded loaded;
    __builtin_memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

template <class K, class Numbers, class... T> struct Entry;
template <class K, unsigned... i, class... T> struct Entry<K, Indices<i...>, T...> {
    static constexpr Layout<Argument<T>...> layout{};

    __AMDHIP_ENTRY static void run_with(const Task *task, Argument<T> &&...loaded) {
        if constexpr (Schedule(K::__amdhip_schedule) == Schedule::loop) {
            auto body = [&]() __AMDHIP_ENTRY { K::__amdhip_run(__amdhip::own(loaded).get()...); };
            for_each_thread(task, body);
        } else {
            K::__amdhip_run(loaded.get()...);
        }
    }

    __AMDHIP_OUTERMOST static void run(Task *task) {
        task->outermost = __builtin_frame_address(0);
        enter(task);
        run_with(task, load<Argument<T>>(task->arguments + layout.parameters[i].offset)...);
        __amdhip_thread.task = nullptr;
    }
};

template <class K, class... T> void fill_in(Kernel &kernel, void (*)(T...)) {
    constexpr auto schedule = Schedule(K::__amdhip_schedule);
    using E = Entry<K, typename Below<sizeof...(T)>::type, T...>;
    kernel.run = E::run;
    kernel.parameters = E::layout.parameters;
    kernel.parameter_count = sizeof...(T);
    kernel.schedule = schedule;
    kernel.max_threads = K::__amdhip_bound;
}

// K is a struct that our compiler adds to the kernel. The call graph needs only this symbol.
template <class K> __attribute__((used)) void describe(Kernel &kernel) {
    if constexpr (bool(K::__amdhip_has_body))
        fill_in<K>(kernel, static_cast<typename K::__amdhip_signature *>(nullptr));
}

} // namespace __amdhip
