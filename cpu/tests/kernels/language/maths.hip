// The maths library, conversions and integer intrinsics.
#include "check.h"

TEST(overloads_keep_precision) {
    const float x = 4;
    static_assert(sizeof(sqrt(x)) == 4 && sizeof(pow(x, x)) == 4 && sizeof(exp(1.0)) == 8, "");
    CHECK(sqrt(x) == 2 && rsqrtf(x) == 0.5f && abs(-2.5f) == 2.5f && abs(-3) == 3);
    CHECK(abs(-(1ll << 40)) == 1ll << 40 && fma(x, x, x) == 20 && pow(x, 2) == 16);
    CHECK(min(-1, 2) == -1 && max(1u, 2u) == 2 && min(x, 1.5f) == 1.5f && max(HIP_NAN_F, x) == 4);
    CHECK(isnan(sqrtf(-x)) && isinf(HIP_INF) && signbit(-0.0f) && isfinite(x));
    CHECK(pow(x, 0.5) == 2 && fmax(x, 5.0) == 5 && isgreater(x, 1.0f) && !__isnanf(x));
    CHECK(rintf(2.5f) == 2 && roundf(2.5f) == 3 && __saturatef(x) == 1 && __fdividef(2, x) == 0.5f);
}

TEST(special_functions) {
    float sine, cosine;
    sincosf(HIP_PI_F / 6, &sine, &cosine);
    CHECK_NEAR(sine, 0.5);
    CHECK_NEAR(__expf(1) * __logf(2), 1.8841693853637201);
    CHECK(sinpif(3) == 0 && cospi(2.5) == 0 && sinpi(-0.5) == -1);
    CHECK_NEAR(erfinv(0.3), 0.2724627147267543);
    CHECK_NEAR(erfinvf(-0.9f), -1.1630871536766743);
    CHECK_NEAR(erfc(erfcinv(1e-100)), 1e-100);
    CHECK_NEAR(erfcx(20.0), 0.028174348741051319);
    CHECK_NEAR(normcdf(1.0), 0.8413447460685429);
    CHECK_NEAR(normcdfinv(0.975), 1.959963984540054);
    CHECK_NEAR(cyl_bessel_i0(1.0), 1.2660658777520084);
    CHECK_NEAR(cyl_bessel_i1f(2), 1.590636854637329);
    CHECK_NEAR(j0f(1), 0.7651976865579666);
    CHECK_NEAR(norm3df(2, 3, 6) * rcbrtf(8) * exp10f(2), 350.0);
}

TEST(conversions) {
    CHECK(__float2int_rn(2.5f) == 2 && __float2int_ru(2.1f) == 3 && __float2int_rd(-2.1f) == -3);
    CHECK(__double2ll_rz(-1e15 - 0.5) == -1000000000000000 && __float2uint_rn(3.5f) == 4);
    CHECK(__int2float_rz(16777219) == 16777218 && __int2float_ru(16777217) == 16777218);
    CHECK(__double2float_rd(0.1) < 0.1 && __double2float_ru(0.1) > 0.1);
    CHECK(__float_as_uint(1) == 0x3f800000 && __longlong_as_double(1ll << 62) == 2);
    CHECK(__hiloint2double(__double2hiint(0.1), __double2loint(0.1)) == 0.1);
}

TEST(integer_intrinsics) {
    CHECK(__popc(0xf0f) == 8 && __popcll(~0ull) == 64 && __clz(0) == 32 && __clzll(1ll) == 63);
    CHECK(__ffs(0) == 0 && __ffs(8) == 4 && __ffsll(1ll << 40) == 41);
    CHECK(__brev(0x12345678) == 0x1e6a2c48 && __brevll(3) == 3ull << 62);
    CHECK(__mulhi(-2, 1 << 30) == -1 && __umulhi(~0u, 16) == 15 && __umul64hi(~0ull, 4) == 3);
    CHECK(__mul24(0xffffff, 5) == -5 && __umul24(0x1000002, 5) == 10);
    CHECK(__hadd(3, 4) == 3 && __rhadd(3, 4) == 4 && __sad(-2, 5, 1) == 8 && __usad(2, 5, 1) == 4);
    CHECK(__byte_perm(0x33221100, 0x77665544, 0x0752) == 0x00775522);
    CHECK(__funnelshift_l(0x80000000, 1, 1) == 3 && __funnelshift_r(2, 1, 33) == 0x80000001);
    CHECK(__funnelshift_rc(2, 1, 33) == 1 && __bitextract_u32(0xabcd, 4, 8) == 0xbc);
}
