// Half precision and the older bfloat16 type.
#include "check.h"

__device__ unsigned bits(__half x) { return __half_as_ushort(x); }

TEST(every_half_survives_a_round_trip) {
    for (unsigned pattern = blockIdx.x * 160 + threadIdx.x; pattern < 65536; pattern += 480) {
        const float wide = __half2float(__ushort_as_half(pattern));
        CHECK((pattern & 0x7fff) > 0x7c00 ? isnan(wide) : bits(__float2half(wide)) == pattern);
    }
}

TEST(rounding) {
    CHECK(bits(1.0f) == 0x3c00 && bits(-2.5) == 0xc100 && bits(0.1f) == 0x2e66);
    CHECK(float(__half(2049)) == 2048 && float(__half(2051)) == 2052);
    CHECK(bits(65519.0f) == 0x7bff && bits(65520.0f) == 0x7c00 && bits(-1e30f) == 0xfc00);
    CHECK(bits(0x1p-24f) == 1 && bits(0x1p-25f) == 0 && bits(0x1.8p-25f) == 1);
    CHECK(bits(__float2half_rz(1e30f)) == 0x7bff && bits(__float2half_ru(1e-30f)) == 1);
    CHECK(float(__float2half_rd(-2049)) == -2050 && float(__float2half_ru(-2049)) == -2048);
    CHECK(__half2int_rz(__half(-2.5f)) == -2 && float(__int2half_rn(7)) == 7);
}

TEST(arithmetic) {
    half a = 1.5f;
    const half b = __float2half(0.25f), nan = __ushort_as_half(0x7e00);
    CHECK(float(a + b) == 1.75f && float(__hmul(a, b)) == 0.375f && float(-a / b) == -6);
    CHECK(float(__hfma(a, a, b)) == 2.5f && float(__hadd_sat(a, b)) == 1);
    CHECK(float(__half(2048) + __half(1)) == 2048);
    CHECK(a > b && a != b && __hlt(b, a) && !__hge(nan, a) && __hgeu(nan, a) && __hisnan(nan));
    CHECK(float(hsqrt(b)) == 0.5f && float(hrcp(b)) == 4 && float(__hmax(nan, b)) == 0.25f);
    CHECK(float(__hmul(2.0f, a)) == 3 && float(hsqrt(4.0f)) == 2 && __hlt(1.0f, a));
    a = 3;
    a *= b;
    CHECK(float(++a) == 1.75f);
}

TEST(pairs) {
    static_assert(sizeof(half2) == 4 && alignof(half2) == 4, "");
    const half2 a = __floats2half2_rn(1, 2), b = __float2half2_rn(3);
    const float2 result = __half22float2(__hfma2(a, b, a) + a);
    CHECK(result.x == 5 && result.y == 10);
    CHECK(__low2float(__lowhigh2highlow(a)) == 2 && float(__high2half(__hmul2(a, b))) == 6);
    CHECK(__hblt2(a, b) && __high2float(__heq2(a, __half2half2(__half(2)))) == 1);
}

TEST(older_bfloat16) {
    const hip_bfloat16 third(1.0f / 3), cut(1.0f / 3, hip_bfloat16::truncate);
    CHECK(third.data == 0x3eab && cut.data == 0x3eaa && cut < third);
    CHECK(float(hip_bfloat16(256.0f) + hip_bfloat16(1.0f)) == 256);
}
