// Reports each volatile access to support.h. This is a unit of its own, which is not instrumented.
//
// ThreadSanitizer's instrumentation is the only way to make both compilers report such an access.
// These are its hooks. Its library is not used.
#pragma once

#include "atomics.h"

namespace __amdhip {
extern "C" {

void __amdhip_volatile_access();
void __amdhip_report() { __amdhip_volatile_access(); }
void __amdhip_ignore() {}

#define __AMDHIP_HOOK(name, target)                                                                \
    void __amdhip_hook_##name() asm("__tsan_" #name) __attribute__((alias("__amdhip_" #target)));
#define __AMDHIP_ACCESS_HOOKS(access)                                                              \
    __AMDHIP_HOOK(access, ignore)                                                                  \
    __AMDHIP_HOOK(unaligned_##access, ignore)                                                      \
    __AMDHIP_HOOK(volatile_##access, report)                                              \
    __AMDHIP_HOOK(unaligned_volatile_##access, report)
#define __AMDHIP_SIZE_HOOKS(bytes)                                                                 \
    __AMDHIP_ACCESS_HOOKS(read##bytes) __AMDHIP_ACCESS_HOOKS(write##bytes)

__AMDHIP_SIZE_HOOKS(1)
__AMDHIP_SIZE_HOOKS(2)
__AMDHIP_SIZE_HOOKS(4)
__AMDHIP_SIZE_HOOKS(8)
__AMDHIP_SIZE_HOOKS(16)
__AMDHIP_HOOK(init, ignore)
__AMDHIP_HOOK(read_range, ignore)
__AMDHIP_HOOK(write_range, ignore)
__AMDHIP_HOOK(vptr_read, ignore)
__AMDHIP_HOOK(vptr_update, ignore)

// g++ also turns every atomic operation into a call of a hook, and has no option to prevent that.
#ifndef __clang__
#define __AMDHIP_CHANGE_HOOK(bits, name, builtin)                                                  \
    auto __tsan_atomic##bits##_##name(__UINT##bits##_TYPE__ *at, __UINT##bits##_TYPE__ value) {    \
        return __atomic_##builtin(at, value, __ATOMIC_SEQ_CST);                                    \
    }
#define __AMDHIP_SWAP_HOOK(bits, strength, T)                                                      \
    bool __tsan_atomic##bits##_compare_exchange_##strength(T *at, T *expected, T value) {          \
        return compare_exchange(at, expected, value);                                              \
    }
#define __AMDHIP_ATOMIC_HOOKS(bits)                                                                \
    auto __tsan_atomic##bits##_load(__UINT##bits##_TYPE__ *at) { return atomic_load(at); }         \
    __AMDHIP_CHANGE_HOOK(bits, store, store_n)                                                     \
    __AMDHIP_CHANGE_HOOK(bits, exchange, exchange_n)                                               \
    __AMDHIP_CHANGE_HOOK(bits, fetch_add, fetch_add)                                               \
    __AMDHIP_CHANGE_HOOK(bits, fetch_sub, fetch_sub)                                               \
    __AMDHIP_CHANGE_HOOK(bits, fetch_and, fetch_and)                                               \
    __AMDHIP_CHANGE_HOOK(bits, fetch_nand, fetch_nand)                                             \
    __AMDHIP_CHANGE_HOOK(bits, fetch_or, fetch_or)                                                 \
    __AMDHIP_CHANGE_HOOK(bits, fetch_xor, fetch_xor)                                               \
    __AMDHIP_SWAP_HOOK(bits, strong, __UINT##bits##_TYPE__)                                        \
    __AMDHIP_SWAP_HOOK(bits, weak, __UINT##bits##_TYPE__)

__AMDHIP_ATOMIC_HOOKS(8)
__AMDHIP_ATOMIC_HOOKS(16)
__AMDHIP_ATOMIC_HOOKS(32)
__AMDHIP_ATOMIC_HOOKS(64)
void __tsan_atomic_thread_fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
__AMDHIP_HOOK(atomic_signal_fence, ignore)
#endif

} // extern "C"
} // namespace __amdhip
