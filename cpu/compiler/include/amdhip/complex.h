// Complex numbers, which are float2 and double2 by other names.
#pragma once

#include "maths.h"
#include "vector_types.h"

#define __AMDHIP_COMPLEX(C, T, f)                                                                  \
    using C = HIP_vector_type<T, 2>;                                                               \
    inline C make_##C(T real, T imaginary) { return {real, imaginary}; }                           \
    inline T hipCreal##f(C a) { return a.x; }                                                      \
    inline T hipCimag##f(C a) { return a.y; }                                                      \
    inline T hipCsqabs##f(C a) { return a.x * a.x + a.y * a.y; }                                   \
    inline T hipCabs##f(C a) { return sqrt(hipCsqabs##f(a)); }                                     \
    inline C hipConj##f(C a) { return {a.x, -a.y}; }                                               \
    inline C hipCadd##f(C a, C b) { return {a.x + b.x, a.y + b.y}; }                               \
    inline C hipCsub##f(C a, C b) { return {a.x - b.x, a.y - b.y}; }                               \
    inline C hipCmul##f(C a, C b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }       \
    inline C hipCfma##f(C a, C b, C c) {                                                           \
        return {a.x * b.x + c.x - a.y * b.y, a.y * b.x + c.y + a.x * b.y};                         \
    }                                                                                              \
    inline C hipCdiv##f(C a, C b) {                                                                \
        const C product = hipCmul##f(a, hipConj##f(b));                                            \
        return {product.x / hipCsqabs##f(b), product.y / hipCsqabs##f(b)};                         \
    }
__AMDHIP_COMPLEX(hipFloatComplex, float, f)
__AMDHIP_COMPLEX(hipDoubleComplex, double, )

using hipComplex = hipFloatComplex;
inline hipComplex make_hipComplex(float real, float imaginary) { return {real, imaginary}; }
inline hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex a) { return {a.x, a.y}; }
inline hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex a) { return {a.x, a.y}; }
