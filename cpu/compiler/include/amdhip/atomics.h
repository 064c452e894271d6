// Atomic functions, for every type of up to eight bytes that has the operation.
#pragma once

#include "traits.h"

namespace __amdhip {

// Stores change(old) and returns old.
template <class T, class Change> T update(T *address, Change change) {
    T old, changed;
    __atomic_load(address, &old, __ATOMIC_RELAXED);
    do
        changed = change(old);
    while (!__atomic_compare_exchange(address, &old, &changed, true, __ATOMIC_ACQ_REL,
                                      __ATOMIC_RELAXED));
    return old;
}

} // namespace __amdhip

#define __AMDHIP_ATOMIC(name, changed)                                                             \
    template <class T> T name(T *address, __amdhip::Exactly<T> value) {                            \
        return __amdhip::update(address, [value](T old) -> T { return changed; });                 \
    }
__AMDHIP_ATOMIC(atomicMin, value < old || old != old ? value : old)
__AMDHIP_ATOMIC(atomicMax, value > old || old != old ? value : old)
__AMDHIP_ATOMIC(atomicAnd, old & value)
__AMDHIP_ATOMIC(atomicOr, old | value)
__AMDHIP_ATOMIC(atomicXor, old ^ value)
__AMDHIP_ATOMIC(atomicInc, old >= value ? 0 : old + 1)
__AMDHIP_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1)

template <class T> T atomicExch(T *address, __amdhip::Exactly<T> value) {
    T old;
    __atomic_exchange(address, &value, &old, __ATOMIC_ACQ_REL);
    return old;
}

template <class T> T atomicAdd(T *address, __amdhip::Exactly<T> value) {
    if constexpr (__amdhip::is_integer<T>)
        return __atomic_fetch_add(address, value, __ATOMIC_ACQ_REL);
    else
        return __amdhip::update(address, [value](T old) -> T { return old + value; });
}

template <class T> T atomicSub(T *address, __amdhip::Exactly<T> value) {
    if constexpr (__amdhip::is_integer<T>)
        return __atomic_fetch_sub(address, value, __ATOMIC_ACQ_REL);
    else
        return atomicAdd(address, -value);
}

template <class T>
T atomicCAS(T *address, __amdhip::Exactly<T> expected, __amdhip::Exactly<T> value) {
    __atomic_compare_exchange(address, &expected, &value, false, __ATOMIC_ACQ_REL,
                              __ATOMIC_ACQUIRE);
    return expected;
}

#define __AMDHIP_ATOMIC_ALIAS(alias, name)                                                         \
    template <class T, class... Values> T alias(T *address, Values... values) {                    \
        return name<T>(address, values...);                                                        \
    }
__AMDHIP_ATOMIC_ALIAS(atomicAdd_system, atomicAdd)
__AMDHIP_ATOMIC_ALIAS(atomicSub_system, atomicSub)
__AMDHIP_ATOMIC_ALIAS(atomicExch_system, atomicExch)
__AMDHIP_ATOMIC_ALIAS(atomicMin_system, atomicMin)
__AMDHIP_ATOMIC_ALIAS(atomicMax_system, atomicMax)
__AMDHIP_ATOMIC_ALIAS(atomicAnd_system, atomicAnd)
__AMDHIP_ATOMIC_ALIAS(atomicOr_system, atomicOr)
__AMDHIP_ATOMIC_ALIAS(atomicXor_system, atomicXor)
__AMDHIP_ATOMIC_ALIAS(atomicCAS_system, atomicCAS)
__AMDHIP_ATOMIC_ALIAS(safeAtomicAdd, atomicAdd)
__AMDHIP_ATOMIC_ALIAS(safeAtomicMin, atomicMin)
__AMDHIP_ATOMIC_ALIAS(safeAtomicMax, atomicMax)
__AMDHIP_ATOMIC_ALIAS(unsafeAtomicAdd, atomicAdd)
__AMDHIP_ATOMIC_ALIAS(unsafeAtomicMin, atomicMin)
__AMDHIP_ATOMIC_ALIAS(unsafeAtomicMax, atomicMax)

template <class T> void atomicAddNoRet(T *address, __amdhip::Exactly<T> value) {
    atomicAdd(address, value);
}

// Clang's scoped builtins. Every scope is the whole process here.
#ifndef __HIP_MEMORY_SCOPE_SYSTEM
#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5
#endif

namespace __amdhip {
template <class T> T atomic_load(const volatile T *address) {
    T value;
    __atomic_load(const_cast<T *>(address), &value, __ATOMIC_SEQ_CST);
    return value;
}
template <class T> bool compare_exchange(T *address, T *expected, Exactly<T> value) {
    return __atomic_compare_exchange(address, expected, &value, false, __ATOMIC_SEQ_CST,
                                     __ATOMIC_SEQ_CST);
}
} // namespace __amdhip

#define __hip_atomic_load(address, ...) ::__amdhip::atomic_load(address)
#define __hip_atomic_store(address, value, ...) void(::atomicExch(address, value))
#define __hip_atomic_exchange(address, value, ...) ::atomicExch(address, value)
#define __hip_atomic_fetch_add(address, value, ...) ::atomicAdd(address, value)
#define __hip_atomic_fetch_sub(address, value, ...) ::atomicSub(address, value)
#define __hip_atomic_fetch_and(address, value, ...) ::atomicAnd(address, value)
#define __hip_atomic_fetch_or(address, value, ...) ::atomicOr(address, value)
#define __hip_atomic_fetch_xor(address, value, ...) ::atomicXor(address, value)
#define __hip_atomic_fetch_min(address, value, ...) ::atomicMin(address, value)
#define __hip_atomic_fetch_max(address, value, ...) ::atomicMax(address, value)
#define __hip_atomic_compare_exchange_strong(address, expected, value, ...)                        \
    ::__amdhip::compare_exchange(address, expected, value)
#define __hip_atomic_compare_exchange_weak __hip_atomic_compare_exchange_strong
