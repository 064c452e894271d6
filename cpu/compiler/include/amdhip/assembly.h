// The instructions that src/assembly.rs accepts in an `asm` statement. An operand is a register, so
// only its bits count.
#pragma once

#include "half.h"

namespace __amdhip {

template <class Result, class A, class B, class Sum>
void v_dot2_f32_f16(Result &result, A a, B b, Sum sum) {
    const auto x = bit_cast<__half2>(a), y = bit_cast<__half2>(b);
    const double products = double(float(x.x)) * float(y.x) + double(float(x.y)) * float(y.y);
    result = bit_cast<Result>(float(products + bit_cast<float>(sum)));
}

} // namespace __amdhip
