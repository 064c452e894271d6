// AMD's compiler builtins and device libraries, for the architecture at hand.
#include "check.h"

// The last warp of a block is short on a 64-lane device.
#define IN_A_WHOLE_WARP                                                                            \
    if (threadIdx.x >= 128)                                                                        \
        return;                                                                                    \
    const int lane = __lane_id(), value = 100 + lane

TEST(swizzles_and_permutes) {
    IN_A_WHOLE_WARP;
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0x401f) == 100 + (lane ^ 16));
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0x18 | 5 << 5) == 100 + (lane / 8 * 8 + 5));
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0x801b) == 100 + (lane ^ 3));
    CHECK(__builtin_amdgcn_ds_permute((lane + 1) % warpSize * 4, value) ==
          100 + (lane + warpSize - 1) % warpSize);
    CHECK(__builtin_amdgcn_ds_permute((lane | 1) * 4, value) == (lane % 2 ? value : 0));
    if (lane % 2)
        CHECK(__builtin_amdgcn_ds_swizzle(value, 0x041f) == 0);
}

TEST(data_parallel_primitives) {
    IN_A_WHOLE_WARP;
    const int column = lane % 16, row = lane - column;
#define DPP(control, ...) __builtin_amdgcn_update_dpp(-1, value, control, __VA_ARGS__)
    CHECK(__builtin_amdgcn_mov_dpp(value, 0xb1, 15, 15, true) == 100 + (lane ^ 1));
    CHECK(DPP(0x103, 15, 15, false) == (column < 13 ? value + 3 : -1));
    CHECK(DPP(0x112, 15, 15, true) == (column >= 2 ? value - 2 : 0));
    CHECK(DPP(0x124, 15, 15, false) == 100 + row + (column + 12) % 16);
    CHECK(DPP(0x140, 15, 15, false) == 100 + row + 15 - column);
    CHECK(DPP(0x141, 2, 9, true) == (row == 16 && (column < 4 || column > 11) ? 100 + (lane ^ 7) : -1));
    CHECK(DPP(0x155, 15, 15, false) == 105 + row);
#ifdef __GFX9__
    CHECK(DPP(0x130, 15, 15, false) == (lane < 63 ? value + 1 : -1));
    CHECK(DPP(0x13c, 15, 15, false) == 100 + (lane + 63) % 64);
    CHECK(DPP(0x142, 10, 15, false) == (row & 16 ? 99 + row : -1));
    CHECK(DPP(0x143, 12, 15, false) == (lane >= 32 ? 131 : -1));
#else
    CHECK(DPP(0x166, 15, 15, false) == 100 + (lane ^ 6));
    CHECK(__builtin_amdgcn_permlanex16(0, value, 0x76543210, 0xfedcba98, true, false) == 100 + (lane ^ 16));
    CHECK(__builtin_amdgcn_permlane16(0, value, 0x11111111, 0x22222222, false, false) == 101 + row + column / 8);
    CHECK(__builtin_amdgcn_ballot_w32(lane > 29) == 0xc0000000);
#endif
}

TEST(lane_masks_and_reductions) {
    IN_A_WHOLE_WARP;
    CHECK(__builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 7)) == lane + 7);
    CHECK(__builtin_amdgcn_ballot_w64(lane == 2 || lane == 4) == 20);
    CHECK(__ockl_lane_u32() == lane && __ockl_wfany_i32(lane == 9) && !__ockl_wfall_i32(lane));
    if (lane >= 3 && lane < 6)
        CHECK(__builtin_amdgcn_read_exec() == 56 && __ockl_activelane_u32() == lane - 3);
}

TEST(bytes_and_bits) {
    CHECK(__builtin_amdgcn_perm(0x88776655, 0x44332211, 0x07000403) == 0x88115544);
    CHECK(__builtin_amdgcn_perm(0x88776655, 0x44332211, 0x0b0a0c0d) == 0xff0000ff);
    CHECK(__builtin_amdgcn_alignbit(0x88776655, 0x44332211, 36) == 0x54433221);
    CHECK(__builtin_amdgcn_alignbyte(0x88776655, 0x44332211, 3) == 0x77665544);
    CHECK(__builtin_amdgcn_ubfe(0x00000f80, 4, 8) == 0xf8);
    CHECK(int(__builtin_amdgcn_sbfe(0x00000f80, 4, 8)) == -8);
}

TEST(dot_products) {
    const int bytes = 0xff020304, ones = 0x02010101;
    CHECK(__builtin_amdgcn_udot4(bytes, ones, 1, false) == 520);
    CHECK(__builtin_amdgcn_udot8(0xf1, 0x23, 0xffffffe0, true) == 0xffffffff);
#if defined(__GFX11__) || defined(__GFX12__)
    CHECK(__builtin_amdgcn_sudot4(true, bytes, true, ones, 1, false) == 8);
    CHECK(__builtin_amdgcn_sudot4(false, bytes, true, -1, 0, false) == -264);
#else
    CHECK(__builtin_amdgcn_sdot4(bytes, ones, 1, false) == 8);
    CHECK(__builtin_amdgcn_sdot4(bytes, ones, 0x7ffffffe, true) == 0x7fffffff);
#endif
    CHECK(amd_mixed_dot(make_char4(1, -2, 3, 4), make_char4(5, 6, 7, 8), 1, false) == 47);
    CHECK(amd_mixed_dot(__floats2half2_rn(1.5, 2), __floats2half2_rn(2, -4), 1, false) == -4);
}

TEST(floats) {
    CHECK(__builtin_amdgcn_fmed3f(9, 4, -4) == 4 && __builtin_amdgcn_fmed3f(1, 4, -4) == 1);
    CHECK(__builtin_amdgcn_fractf(-1.25f) == 0.75f);
    CHECK_NEAR(__builtin_amdgcn_sinf(0.25f), 1.0f);
    __builtin_amdgcn_sched_group_barrier(8, 1, 0);
}

// As tinygrad declares what it uses.
extern "C" __attribute__((device, const)) size_t __ockl_get_local_id(unsigned int);
extern "C" __attribute__((device, const)) size_t __ockl_get_group_id(unsigned int);
extern "C" __attribute__((device, const)) size_t __ockl_get_local_size(unsigned int);
extern "C" __attribute__((device, pure)) float __ocml_exp2_f32(float);
extern "C" __attribute__((device, const)) double __ocml_sqrt_f64(double);

TEST(device_libraries) {
    CHECK(__ockl_get_local_id(0) == threadIdx.x && __ockl_get_group_id(0) == blockIdx.x);
    CHECK(__ockl_get_local_size(0) == 160 && __ockl_get_local_size(1) == 1);
    CHECK(__ocml_exp2_f32(3) == 8 && __ocml_sqrt_f64(6.25) == 2.5);
}

typedef float floats4 __attribute__((ext_vector_type(4)));
typedef signed char __attribute__((ext_vector_type(4))) bytes4;
template <class T, int n> using Vector = __attribute__((ext_vector_type(n))) T;
using ints8 = int __attribute__((ext_vector_type(2 << 2)));
static_assert(sizeof(Vector<short, 3>) == 8 && alignof(floats4) == 16 && sizeof(ints8) == 32);

TEST(extended_vectors) {
    floats4 a = {1, 2, 3, 4}, first_only = {5};
    a += 2.0f * a - first_only;
    CHECK(a.x == -2 && a[1] == 6 && a.w == 12);
    const int word = 0xff020304;
    CHECK(reinterpret_cast<const bytes4 &>(word)[3] == -1);
    ints8 wide = {};
    wide[7] = 3, wide.y = 1;
    CHECK((wide << 2)[7] == 12 && (-wide)[1] == -1);
}

#ifdef __FLT16_MAX__
extern "C" __attribute__((device, const)) _Float16 __ocml_sqrt_f16(_Float16);
#endif

TEST(native_halves) {
    __half three = 3;
#ifdef __FLT16_MAX__
    three = __ocml_sqrt_f16((_Float16)9);
    CHECK(__half(__half_raw{(_Float16)3}) == three && __half_raw(three).x == 0x4200);
#endif
    CHECK(__half2float(three) == 3);
}
