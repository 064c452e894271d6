// The matrix instructions: MFMA on Instinct GPUs and WMMA on Radeon.
//
// Each computes D = A * B + C for square D. A warp is split into groups of as many lanes as D has
// columns. Lane i of a group holds part of row i of A, and the same part of column i of B, C and D.
#pragma once

#include "ext_vector.h"
#include "half.h"
#include "warp.h"

namespace __amdhip {

struct MatrixLayout {
    // The rows and columns of D.
    unsigned size;
    // So many neighbouring rows of D go to one group, and the next ones to the next group.
    unsigned run;
    // On gfx11 each group has all of A and B. Elsewhere the groups share the inner dimension.
    bool is_replicated;
};

// How the bits of an element are read.
template <int fraction> struct NarrowElement {
    using Stored = unsigned short;
    float operator()(Stored bits) const { return Format<fraction>::decode(bits); }
};
template <unsigned mask> struct FloatElement {
    using Stored = unsigned;
    float operator()(Stored bits) const { return bit_cast<float>(bits & mask); }
};
struct ByteElement {
    using Stored = unsigned char;
    bool is_signed = true;
    int operator()(Stored bits) const { return is_signed ? (signed char)bits : bits; }
};
using F16 = NarrowElement<10>;
using BF16 = NarrowElement<7>;
using F32 = FloatElement<~0u>;
// This keeps ten bits of the fraction.
using XF32 = FloatElement<~0u << 13>;

// The `count` elements of A or B that each lane has.
template <class Element, unsigned count> struct Operand {
    static constexpr unsigned bytes = count * sizeof(typename Element::Stored);
    static constexpr unsigned piece = bytes < sizeof(u64) ? bytes : sizeof(u64);

    Element read;
    typename Element::Stored lanes[warpSize][count];

    // Any vector of the right size will do, as with clang's builtins. A lone float or integer
    // converts.
    template <class Vector> Operand(const Vector &given, Element read = {}) : read(read) {
        using Integer = Nth<bytes == 4, long, int>;
        using Number = Nth<is_same<Element, ByteElement>, float, Integer>;
        Nth<is_number<Vector>, Vector, Number> own;
        if constexpr (is_number<Vector>)
            own = given;
        else
            __builtin_memcpy(&own, (const void *)&given, sizeof own);
        static_assert(sizeof own == bytes, "an operand of a matrix instruction has the wrong size");
        for (unsigned offset = 0; offset < bytes; offset += piece) {
            u64 bits = 0;
            __builtin_memcpy(&bits, (const char *)&own + offset, piece);
            keep(__amdhip_meet_warp(bits), offset);
        }
    }

    // This is apart from the warp call, so that it is optimised.
    void keep(const SyncPoint *sync, unsigned offset) {
        // The instructions read the registers of inactive lanes too.
        if (sync->lanes != all_lanes)
            refuse("a matrix instruction needs every lane of its warp");
        for (unsigned lane = 0; lane < warpSize; lane++)
            __builtin_memcpy((char *)lanes[lane] + offset, &sync->values[lane], piece);
    }
};

// Adds a row of A times a column of B to `sum`, for the lane's element of D with this index.
template <class Sum, class Element, unsigned count>
Sum add_products(MatrixLayout layout, const Operand<Element, count> &a,
                 const Operand<Element, count> &b, unsigned index, Sum sum) {
    const unsigned groups = warpSize / layout.size, own = __lane_id() / layout.size;
    const unsigned row = (index / layout.run * groups + own) * layout.run + index % layout.run;
    const unsigned column = __lane_id() % layout.size;
    for (unsigned group = 0; group < groups; group++)
        for (unsigned k = 0; k < count && (group == own || !layout.is_replicated); k++)
            sum += double(a.read(a.lanes[group * layout.size + row][k])) *
                   b.read(b.lanes[group * layout.size + column][k]);
    return sum;
}

// C has `count` elements of T. With a `stride` of 2, every second one from `first` takes part.
template <class T, unsigned count, class Operands, class Vector>
Vector multiply(MatrixLayout layout, const Operands &a, const Operands &b, const Vector &c,
                bool clamps = false, unsigned stride = 1, unsigned first = 0) {
    T d[count];
    static_assert(sizeof c == sizeof d, "the sum of a matrix instruction has the wrong size");
    __builtin_memcpy(d, (const void *)&c, sizeof d);
    for (unsigned index = 0; index < count / stride; index++) {
        T &element = d[index * stride + first];
        if constexpr (is_integer<T>) {
            const double sum = add_products(layout, a, b, index, double(element));
            element = clamps ? to_integer<T>(sum, rz) : T((long long)sum);
        } else {
            element = add_products(layout, a, b, index, float(element));
        }
    }
    return bit_cast<Vector>(d);
}

} // namespace __amdhip

// At global scope, g++ would give all instances of a template named __builtin_... the same symbol.
inline namespace __amdhip_builtins {

// The default lets a call pass C as braces.
#define __AMDHIP_MATRIX(T, count)                                                                  \
    template <class A, class B, class C = __amdhip::ExtVector<T, count>> C

#define __AMDHIP_MFMA(name, T, size, inner, Element)                                               \
    __AMDHIP_MATRIX(T, size * size / 64)                                                           \
    __builtin_amdgcn_mfma_##name(const A &a, const B &b, const C &c, int cbsz, int abid,           \
                                 int blgp) {                                                       \
        using namespace __amdhip;                                                                  \
        if (cbsz || abid || blgp)                                                                  \
            refuse("MFMA's broadcasts are not supported: its last three arguments must be 0");     \
        const Operand<Element, size * inner / 64> all_a(a), all_b(b);                              \
        return multiply<T, size * size / 64>({size, 4, false}, all_a, all_b, c);                   \
    }

#if defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
__AMDHIP_MFMA(f32_16x16x4f32, float, 16, 4, F32)
__AMDHIP_MFMA(f32_32x32x2f32, float, 32, 2, F32)
__AMDHIP_MFMA(f32_16x16x16f16, float, 16, 16, F16)
__AMDHIP_MFMA(f32_32x32x8f16, float, 32, 8, F16)
#endif
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
__AMDHIP_MFMA(f32_16x16x16bf16_1k, float, 16, 16, BF16)
__AMDHIP_MFMA(f32_32x32x8bf16_1k, float, 32, 8, BF16)
#endif
#if defined(__gfx908__) || defined(__gfx90a__)
__AMDHIP_MFMA(f32_16x16x8bf16, float, 16, 8, BF16)
__AMDHIP_MFMA(i32_16x16x16i8, int, 16, 16, ByteElement)
__AMDHIP_MFMA(i32_32x32x8i8, int, 32, 8, ByteElement)
#endif
#if defined(__gfx942__) || defined(__gfx950__)
__AMDHIP_MFMA(i32_16x16x32_i8, int, 16, 32, ByteElement)
__AMDHIP_MFMA(i32_32x32x16_i8, int, 32, 16, ByteElement)
#endif
#ifdef __gfx942__
__AMDHIP_MFMA(f32_16x16x8_xf32, float, 16, 8, XF32)
__AMDHIP_MFMA(f32_32x32x4_xf32, float, 32, 4, XF32)
#endif

#define __AMDHIP_WMMA_FLOAT(name, Element, count, ...)                                             \
    __AMDHIP_MATRIX(float, 8) __builtin_amdgcn_wmma_##name(const A &a, const B &b, const C &c) {   \
        const __amdhip::Operand<__amdhip::Element, count> all_a(a), all_b(b);                      \
        return __amdhip::multiply<float, 8>(__VA_ARGS__, all_a, all_b, c);                         \
    }
#define __AMDHIP_WMMA(suffix, count, ...)                                                          \
    __AMDHIP_WMMA_FLOAT(f32_16x16x16_f16_##suffix, F16, count, __VA_ARGS__)                        \
    __AMDHIP_WMMA_FLOAT(f32_16x16x16_bf16_##suffix, BF16, count, __VA_ARGS__)                      \
    __AMDHIP_MATRIX(int, 8) __builtin_amdgcn_wmma_i32_16x16x16_iu8_##suffix(                       \
        bool is_a_signed, const A &a, bool is_b_signed, const B &b, const C &c, bool clamps) {     \
        using Bytes = __amdhip::Operand<__amdhip::ByteElement, count>;                             \
        const Bytes all_a(a, {is_a_signed}), all_b(b, {is_b_signed});                              \
        return __amdhip::multiply<int, 8>(__VA_ARGS__, all_a, all_b, c, clamps);                   \
    }

#if defined(__GFX11__)
__AMDHIP_WMMA(w32, 16, {16, 1, true})
// The result goes to the low or the high half of each register.
template <class A, class B, class C>
C __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(const A &a, const B &b, const C &c, bool is_high) {
    const __amdhip::Operand<__amdhip::F16, 16> all_a(a), all_b(b);
    return __amdhip::multiply<__half, 16>({16, 1, true}, all_a, all_b, c, false, 2, is_high);
}
#elif defined(__GFX12__)
__AMDHIP_WMMA(w32_gfx12, 8, {16, 8, false})
template <class A, class B, class C>
C __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12(const A &a, const B &b, const C &c) {
    const __amdhip::Operand<__amdhip::F16, 8> all_a(a), all_b(b);
    return __amdhip::multiply<__half, 8>({16, 8, false}, all_a, all_b, c);
}
#endif

} // namespace __amdhip_builtins
