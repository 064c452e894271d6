// Stands in for what device code cannot use on the CPU; see src/unsupported.rs.
#pragma once

#include "c_library.h"
#include "thread.h"

namespace __amdhip {

// The result of a builtin that the CPU lacks. The code around it must compile, but never runs.
struct Unknown {
    template <class T> operator T() const { __builtin_unreachable(); }
    template <class... T> Unknown operator()(const T &...) const { return {}; }
    template <class T> Unknown operator[](const T &) const { return {}; }
    Unknown operator-() const { return {}; }
    Unknown operator~() const { return {}; }
    bool operator!() const { return {}; }
    explicit operator bool() const { return {}; }
    int x, y, z, w;

#define __AMDHIP_OPERATOR(sign)                                                                    \
    template <class T> Unknown operator sign(const T &) const { return {}; }                       \
    template <class T, If<!is_same<T, Unknown>> = 0>                                               \
    friend Unknown operator sign(const T &, Unknown) { return {}; }
#define __AMDHIP_ARITHMETIC(sign, assignment)                                                      \
    __AMDHIP_OPERATOR(sign)                                                                        \
    template <class T> friend T &operator assignment(T &target, Unknown) { return target; }
    __AMDHIP_ARITHMETIC(+, +=) __AMDHIP_ARITHMETIC(-, -=) __AMDHIP_ARITHMETIC(*, *=)
    __AMDHIP_ARITHMETIC(/, /=) __AMDHIP_ARITHMETIC(%, %=) __AMDHIP_ARITHMETIC(&, &=)
    __AMDHIP_ARITHMETIC(|, |=) __AMDHIP_ARITHMETIC(^, ^=) __AMDHIP_ARITHMETIC(<<, <<=)
    __AMDHIP_ARITHMETIC(>>, >>=) __AMDHIP_OPERATOR(==) __AMDHIP_OPERATOR(!=) __AMDHIP_OPERATOR(<)
    __AMDHIP_OPERATOR(>) __AMDHIP_OPERATOR(<=) __AMDHIP_OPERATOR(>=)
#undef __AMDHIP_ARITHMETIC
#undef __AMDHIP_OPERATOR
};

// In a code object each host function starts with this call, so the rest of it is not compiled.
// Only a virtual call can still get here.
[[noreturn]] inline void called_on_the_device(const char *function) noexcept {
    printf("device code called the host function %s\n", function);
    __amdhip_stop(Reason::trap);
}

} // namespace __amdhip
