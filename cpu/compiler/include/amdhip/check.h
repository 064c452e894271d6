// Passes each access of a checked code object to amdhip-cpu's check/hooks.rs. It replaces the
// sanitizers' libraries, and is compiled as a separate unit, without instrumentation.
#pragma once

// Checked code only declares some things, and this unit defines them.
#undef __AMDHIP_CHECK
#define __AMDHIP_RELOCATABLE 1
#include "entry.h"
#include "support.h"

namespace __amdhip {

enum class Event : unsigned {
    volatile_read,
    volatile_write,
    atomic_load,
    atomic_store,
    atomic_update,
    compare_exchange,
    misaligned,
    wrong_mask,
    malloc,
    free,
    barrier,
};

// Each hook returns whether the thread may continue. `frame` belongs to the function that the
// kernel called.
struct Hooks {
    bool (*read)(Address address, u64 size, const void *frame);
    bool (*write)(Address address, u64 size, const void *frame);
    bool (*start_thread)(u64 rank);
    bool (*other)(u64 first, u64 second, const void *frame, Event event);
};

// Null if checking is off in this process.
static const Hooks *hooks;
// Its address tells where a thread's shared memory is.
thread_local char anchor asm("__amdhip_anchor");

#define __AMDHIP_CALL(hook, ...)                                                                   \
    if (const Hooks *now = __atomic_load_n(&hooks, __ATOMIC_RELAXED);                              \
        now && !now->hook(__VA_ARGS__))                                                            \
    __amdhip_stop(Reason::trap)
#define __AMDHIP_ACCESS(access, address, size)                                                     \
    __AMDHIP_CALL(access, Address(address), size, __builtin_frame_address(0))
#define __AMDHIP_EVENT(event, first, second)                                                       \
    __AMDHIP_CALL(other, u64(first), second, __builtin_frame_address(0), Event::event)
#define __AMDHIP_ALIGNED(address, alignment)                                                       \
    if (Address(address) % (alignment))                                                            \
    __AMDHIP_EVENT(misaligned, address, alignment)

extern "C" {

__attribute__((visibility("default"))) Address __amdhip_connect_checker(const Hooks *checker) {
    __atomic_store_n(&hooks, checker, __ATOMIC_RELAXED);
    return Address(&anchor);
}

void __amdhip_check_enter(Task *task) { enter(task); }

// With checking on, each task has exactly one block.
void __amdhip_check_each_thread(const Task *task, void (*call)(void *), void *body) {
    for_each_thread(task, [=, rank = u64(0)]() mutable {
        __AMDHIP_CALL(start_thread, rank++);
        call(body);
    });
}

// Only saved bitcode calls this.
void __amdhip_check_lanes(u64 mask, u64 present) {
    if (mask & ~present)
        __AMDHIP_EVENT(wrong_mask, mask, mask & ~present);
}

// As in AMD's header, a mask names exactly the lanes that make the call with that mask.
void __amdhip_check_mask(u64 mask, const SyncPoint *sync) {
    if (const u64 wrong = mask ^ __amdhip_lanes_holding(sync, mask))
        __AMDHIP_EVENT(wrong_mask, mask, wrong);
}

void __amdhip_check_barrier() { __AMDHIP_EVENT(barrier, 0, 0); }

void __amdhip_check_alignment(void *at, u64 alignment) { __AMDHIP_ALIGNED(at, alignment); }

void __amdhip_check_partial_write(void *at) { __AMDHIP_ACCESS(write, at, 1); }

struct TypeMismatch {
    const char *file;
    unsigned line, column;
    const void *type;
    unsigned char log_alignment;
    enum : unsigned char { load, store } use;
};

// For `*(int *)(bytes + 2)`, g++ tests the alignment of `bytes` instead of the sum, so the hooks
// below check loads and stores. They cannot tell an alignment of 16 from one of 8, so that case is
// checked here.
void __ubsan_handle_type_mismatch_v1(const TypeMismatch *mismatch, Address address) {
    const u64 alignment = u64(1) << mismatch->log_alignment;
    if (mismatch->use > TypeMismatch::store || alignment > 8)
        __AMDHIP_EVENT(misaligned, address, alignment);
}

// The compilers declare the hooks with types of their own, so each is defined under another name.
#define __AMDHIP_HOOK(Result, name, ...)                                                           \
    Result __amdhip_hook_##name(__VA_ARGS__) asm("__tsan_" #name);                                 \
    Result __amdhip_hook_##name(__VA_ARGS__)

#define __AMDHIP_ACCESS_HOOKS(prefix, access, bytes, alignment)                                    \
    __AMDHIP_HOOK(void, prefix##access##bytes, void *at) {                                         \
        __AMDHIP_ALIGNED(at, alignment);                                                           \
        __AMDHIP_ACCESS(access, at, bytes);                                                        \
    }                                                                                              \
    __AMDHIP_HOOK(void, prefix##volatile_##access##bytes, void *at) {                              \
        __amdhip_volatile_access();                                                                \
        __AMDHIP_ALIGNED(at, alignment);                                                           \
        __AMDHIP_EVENT(volatile_##access, at, bytes);                                              \
    }
#define __AMDHIP_SIZE_HOOKS(bytes)                                                                 \
    __AMDHIP_ACCESS_HOOKS(, read, bytes, bytes < 8 ? bytes : 8)                                    \
    __AMDHIP_ACCESS_HOOKS(, write, bytes, bytes < 8 ? bytes : 8)                                   \
    __AMDHIP_ACCESS_HOOKS(unaligned_, read, bytes, 1)                                              \
    __AMDHIP_ACCESS_HOOKS(unaligned_, write, bytes, 1)

__AMDHIP_SIZE_HOOKS(1)
__AMDHIP_SIZE_HOOKS(2)
__AMDHIP_SIZE_HOOKS(4)
__AMDHIP_SIZE_HOOKS(8)
__AMDHIP_SIZE_HOOKS(16)
__AMDHIP_HOOK(void, read_range, void *at, u64 size) { __AMDHIP_ACCESS(read, at, size); }
__AMDHIP_HOOK(void, write_range, void *at, u64 size) { __AMDHIP_ACCESS(write, at, size); }
__AMDHIP_HOOK(void, vptr_read, void *at) { __AMDHIP_ACCESS(read, at, sizeof at); }
__AMDHIP_HOOK(void, vptr_update, void *at) { __AMDHIP_ACCESS(write, at, sizeof at); }
__AMDHIP_HOOK(void, init) {}

#define __AMDHIP_CHANGE_HOOK(bits, T, name, builtin, event)                                        \
    __AMDHIP_HOOK(T, atomic##bits##_##name, T *at, T value) {                                      \
        __AMDHIP_EVENT(event, at, sizeof(T));                                                      \
        return __atomic_##builtin(at, value, __ATOMIC_SEQ_CST);                                    \
    }
#define __AMDHIP_SWAP_HOOK(bits, T, strength)                                                      \
    __AMDHIP_HOOK(bool, atomic##bits##_compare_exchange_##strength, T *at, T *expected, T value) { \
        __AMDHIP_EVENT(compare_exchange, at, sizeof(T));                                           \
        return __atomic_compare_exchange_n(at, expected, value, false, __ATOMIC_SEQ_CST,           \
                                           __ATOMIC_SEQ_CST);                                      \
    }
// An exchange counts as a store, since kernels use it to write memory for the first time.
// Setting or clearing a bit twice does no harm, so that counts as a compare-and-swap.
#define __AMDHIP_ATOMIC_HOOKS(bits, T)                                                             \
    __AMDHIP_HOOK(T, atomic##bits##_load, T *at) {                                                 \
        __AMDHIP_EVENT(atomic_load, at, sizeof(T));                                                \
        return __atomic_load_n(at, __ATOMIC_SEQ_CST);                                              \
    }                                                                                              \
    __AMDHIP_HOOK(T, atomic##bits##_compare_exchange_val, T *at, T expected, T value) {            \
        __AMDHIP_EVENT(compare_exchange, at, sizeof(T));                                           \
        return __sync_val_compare_and_swap(at, expected, value);                                   \
    }                                                                                              \
    __AMDHIP_CHANGE_HOOK(bits, T, store, exchange_n, atomic_store)                                 \
    __AMDHIP_CHANGE_HOOK(bits, T, exchange, exchange_n, atomic_store)                              \
    __AMDHIP_CHANGE_HOOK(bits, T, fetch_add, fetch_add, atomic_update)                             \
    __AMDHIP_CHANGE_HOOK(bits, T, fetch_sub, fetch_sub, atomic_update)                             \
    __AMDHIP_CHANGE_HOOK(bits, T, fetch_and, fetch_and, compare_exchange)                          \
    __AMDHIP_CHANGE_HOOK(bits, T, fetch_nand, fetch_nand, atomic_update)                           \
    __AMDHIP_CHANGE_HOOK(bits, T, fetch_or, fetch_or, compare_exchange)                            \
    __AMDHIP_CHANGE_HOOK(bits, T, fetch_xor, fetch_xor, atomic_update)                             \
    __AMDHIP_SWAP_HOOK(bits, T, strong)                                                            \
    __AMDHIP_SWAP_HOOK(bits, T, weak)

__AMDHIP_ATOMIC_HOOKS(8, __UINT8_TYPE__)
__AMDHIP_ATOMIC_HOOKS(16, __UINT16_TYPE__)
__AMDHIP_ATOMIC_HOOKS(32, __UINT32_TYPE__)
__AMDHIP_ATOMIC_HOOKS(64, __UINT64_TYPE__)
__AMDHIP_HOOK(void, atomic_thread_fence) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
__AMDHIP_HOOK(void, atomic_signal_fence) {}

// The C library is not instrumented, so the linker redirects its functions that take a pointer to
// these.
#define __AMDHIP_WRAP(Result, name, ...)                                                           \
    Result __real_##name(__VA_ARGS__);                                                             \
    Result __wrap_##name(__VA_ARGS__)

#define __AMDHIP_WRAP_COPY(name)                                                                   \
    __AMDHIP_WRAP(void *, name, void *to, const void *from, size_t size) {                         \
        if (size > 0) {                                                                            \
            __AMDHIP_ACCESS(read, from, size);                                                     \
            __AMDHIP_ACCESS(write, to, size);                                                      \
        }                                                                                          \
        return __real_##name(to, from, size);                                                      \
    }
__AMDHIP_WRAP_COPY(memcpy)
__AMDHIP_WRAP_COPY(memmove)

__AMDHIP_WRAP(void *, memset, void *to, int value, size_t size) {
    if (size > 0)
        __AMDHIP_ACCESS(write, to, size);
    return __real_memset(to, value, size);
}

// Clang 15 and later call these hooks instead of the C library's functions.
__AMDHIP_HOOK(void *, memcpy, void *to, const void *from, size_t size) {
    return __wrap_memcpy(to, from, size);
}
__AMDHIP_HOOK(void *, memmove, void *to, const void *from, size_t size) {
    return __wrap_memmove(to, from, size);
}
__AMDHIP_HOOK(void *, memset, void *to, int value, size_t size) {
    return __wrap_memset(to, value, size);
}

#define __AMDHIP_WRAP_MATHS(T, f)                                                                  \
    __AMDHIP_WRAP(T, frexp##f, T x, int *exponent) {                                               \
        __AMDHIP_ACCESS(write, exponent, sizeof(int));                                             \
        return __real_frexp##f(x, exponent);                                                       \
    }                                                                                              \
    __AMDHIP_WRAP(T, modf##f, T x, T *whole) {                                                     \
        __AMDHIP_ACCESS(write, whole, sizeof(T));                                                  \
        return __real_modf##f(x, whole);                                                           \
    }                                                                                              \
    __AMDHIP_WRAP(T, remquo##f, T x, T y, int *quotient) {                                         \
        __AMDHIP_ACCESS(write, quotient, sizeof(int));                                             \
        return __real_remquo##f(x, y, quotient);                                                   \
    }                                                                                              \
    __AMDHIP_WRAP(void, sincos##f, T x, T *sine, T *cosine) {                                      \
        T results[2];                                                                              \
        __real_sincos##f(x, &results[0], &results[1]);                                             \
        __AMDHIP_ACCESS(write, sine, sizeof(T));                                                   \
        *sine = results[0];                                                                        \
        __AMDHIP_ACCESS(write, cosine, sizeof(T));                                                 \
        *cosine = results[1];                                                                      \
    }
__AMDHIP_WRAP_MATHS(double, )
__AMDHIP_WRAP_MATHS(float, f)

void *calloc(size_t, size_t) noexcept;

// The memory is zero, as the checker expects of new memory, and has a margin for overruns.
void *__wrap_malloc(size_t size) {
    constexpr size_t margin = 64;
    void *start = size + margin > size ? calloc(1, size + margin) : nullptr;
    if (start)
        __AMDHIP_EVENT(malloc, start, size);
    return start;
}

__AMDHIP_WRAP(void, free, void *start) {
    if (start)
        __AMDHIP_EVENT(free, start, 0);
    __real_free(start);
}

// `new`, `new[]`, and `delete` and `delete[]` without and with a size.
void *__wrap__Znwm(size_t) __attribute__((alias("__wrap_malloc")));
void *__wrap__Znam(size_t) __attribute__((alias("__wrap_malloc")));
void __wrap__ZdlPv(void *) __attribute__((alias("__wrap_free")));
void __wrap__ZdaPv(void *) __attribute__((alias("__wrap_free")));
void __wrap__ZdlPvm(void *) __attribute__((alias("__wrap_free")));
void __wrap__ZdaPvm(void *) __attribute__((alias("__wrap_free")));

} // extern "C"
} // namespace __amdhip
