#include <hip/hip_fp8.h>

#include "check.h"

template <class T> __device__ float from_bits(int bits) {
    T value;
    value.__x = bits;
    return value;
}

// Every finite value survives a round trip, and a tie goes to the even neighbour.
template <class T> __device__ bool rounds_well(int bits) {
    const float low = from_bits<T>(bits), high = from_bits<T>(bits + 1), middle = (low + high) / 2;
    if (!isfinite(high))
        return T(low).__x == bits && T(2 * low).__x == bits;
    return T(low).__x == bits && T(-high).__x == bits + 129 && T(middle).__x == bits + bits % 2 &&
           T(double(middle) * 1.001).__x == bits + 1;
}

#if HIP_FP8_TYPE_FNUZ
using Small = __hip_fp8_e4m3_fnuz;
using Two = __hip_fp8x2_e4m3_fnuz;
using Four = __hip_fp8x4_e4m3_fnuz;
#else
using Small = __hip_fp8_e4m3;
using Two = __hip_fp8x2_e4m3;
using Four = __hip_fp8x4_e4m3;
#endif

TEST(formats) {
    const int bits = threadIdx.x;
#if HIP_FP8_TYPE_FNUZ
    CHECK(bits > 0x7f || (rounds_well<__hip_fp8_e4m3_fnuz>(bits) && rounds_well<__hip_fp8_e5m2_fnuz>(bits)));
    CHECK(from_bits<__hip_fp8_e4m3_fnuz>(0x7f) == 240 && from_bits<__hip_fp8_e4m3_fnuz>(1) == 0x1p-10f);
    CHECK(from_bits<__hip_fp8_e5m2_fnuz>(0x7f) == 57344 && isnan(from_bits<__hip_fp8_e5m2_fnuz>(0x80)));
    CHECK(__hip_fp8_e4m3_fnuz(-1e-9f).__x == 0);
    CHECK(__hip_cvt_float_to_fp8(300, __HIP_NOSAT, __HIP_E4M3_FNUZ) == 0x80);
    CHECK(__hip_cvt_double_to_fp8(241, __HIP_NOSAT, __HIP_E4M3_FNUZ) == 0x80);
#endif
#if HIP_FP8_TYPE_OCP
    CHECK(bits > 0x7e || rounds_well<__hip_fp8_e4m3>(bits));
    CHECK(bits > 0x7b || rounds_well<__hip_fp8_e5m2>(bits));
    CHECK(from_bits<__hip_fp8_e4m3>(0x7e) == 448 && from_bits<__hip_fp8_e4m3>(1) == 0x1p-9f);
    CHECK(from_bits<__hip_fp8_e5m2>(0x7b) == 57344 && isinf(from_bits<__hip_fp8_e5m2>(0xfc)));
    CHECK(__hip_fp8_e4m3(-1e-9f).__x == 0x80 && __hip_fp8_e4m3(__builtin_inff()).__x == 0x7f);
    CHECK(__hip_cvt_float_to_fp8(-1e9f, __HIP_NOSAT, __HIP_E5M2) == 0xfc);
#endif
}

TEST(conversions) {
    CHECK(int(Small(-3.5f)) == -3 && (unsigned char)Small(-3) == 0 && (signed char)Small(192) == 127);
    const __half half = Small(__float2half(1.5f));
    CHECK(float(half) == 1.5f && float(Small(__hip_bfloat16(0.5f))) == 0.5f && !Small(0));

    const Two two(make_float2(1, -2));
    CHECK(two.__x == (Small(1).__x | Small(-2).__x << 8));
    const __half2 halves = two;
    CHECK(__low2float(halves) == 1 && __high2float(halves) == -2);
    const float4 four = Four(make_float4(1, 2, 3, 4));
    CHECK(four.x == 1 && four.y == 2 && four.z == 3 && four.w == 4);
    CHECK(Four(halves, __floats2half2_rn(0, 0)).__x == unsigned(two.__x) << 16);

#if defined(__gfx942__) || defined(__gfx950__) || defined(__GFX12__)
    const int packed = __builtin_amdgcn_cvt_pk_fp8_f32(1, -2, 0x12345678, true);
    CHECK(packed == int(unsigned(two.__x) << 16 | 0x5678));
    CHECK(__builtin_amdgcn_cvt_f32_fp8(packed, 3) == -2);
    CHECK(__builtin_amdgcn_cvt_pk_f32_bf8(__builtin_amdgcn_cvt_pk_bf8_f32(3, 7, 0, false), false)[1] == 7);
#endif
}
