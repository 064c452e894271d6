// The matrix instructions, against a product that is worked out element by element.
#include "check.h"

template <class T, int n> struct Fragment {
    typedef T Vector __attribute__((vector_size(n * sizeof(T))));
};
template <class T, int n> using Vector = typename Fragment<T, n>::Vector;

// These are small enough for every sum to be exact, and differ between warps.
__device__ int a_at(int row, int k) { return (row * 7 + k * 3 + threadIdx.x / warpSize) % 11 - 5; }
__device__ int b_at(int k, int column) { return (k * 5 + column * column) % 13 - 6; }
__device__ int c_at(int row, int column) { return row - 2 * column; }
__device__ int d_at(int row, int column, int inner) {
    int sum = c_at(row, column);
    for (int k = 0; k < inner; k++)
        sum += a_at(row, k) * b_at(k, column);
    return sum;
}

__device__ short as_half(int x) { return __half_as_short(__int2half_rn(x)); }
__device__ short as_bfloat16(int x) { return __float_as_uint(x) >> 16; }
__device__ float as_float(int x) { return x; }
__device__ char as_byte(int x) { return x; }

// A lane holds `count` neighbouring values of k, from `first` on. `row_of` places its part of D.
template <class Sum, int size, int inner, int count, class T, class RowOf, class Instruction>
__device__ bool multiplies(T (*encode)(int), int first, RowOf row_of, Instruction instruction) {
    constexpr int sums = size * size / __AMDGCN_WAVEFRONT_SIZE__;
    const int index = __lane_id() % size;
    Vector<T, count> a, b;
    for (int k = 0; k < count; k++) {
        a[k] = encode(a_at(index, first + k));
        b[k] = encode(b_at(first + k, index));
    }
    Vector<Sum, sums> c;
    for (int i = 0; i < sums; i++)
        c[i] = c_at(row_of(i), index);
    c = instruction(a, b, c);
    bool is_right = true;
    for (int i = 0; i < sums; i++)
        is_right &= c[i] == d_at(row_of(i), index, inner);
    return is_right;
}

#define MFMA(name, Sum, size, inner, encode, operand)                                              \
    CHECK(multiplies<Sum, size, inner, size * inner / 64>(                                         \
        encode, __lane_id() / size * (size * inner / 64),                                          \
        [](int i) { return i / 4 * 8 + __lane_id() / size * 4 + i % 4; },                          \
        [](auto a, auto b, auto c) {                                                               \
            return __builtin_amdgcn_mfma_##name(operand(a), operand(b), c, 0, 0, 0);               \
        }))
#define FIRST(vector) vector[0]

#ifdef __GFX11__
#define WMMA(name) __builtin_amdgcn_wmma_##name##_w32
constexpr int count = 16;
__device__ int first() { return 0; }
__device__ int row_of(int i) { return 2 * i + __lane_id() / 16; }
#elif defined(__GFX12__)
#define WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
constexpr int count = 8;
__device__ int first() { return __lane_id() / 16 * 8; }
__device__ int row_of(int i) { return first() + i; }
#endif

TEST(products) {
    // The last warp of 64 lanes is not full.
    if (threadIdx.x >= 128)
        return;
#ifdef __gfx942__
    MFMA(f32_16x16x4f32, float, 16, 4, as_float, FIRST);
    MFMA(f32_32x32x2f32, float, 32, 2, as_float, FIRST);
    MFMA(f32_16x16x8_xf32, float, 16, 8, as_float, );
    MFMA(f32_32x32x4_xf32, float, 32, 4, as_float, );
    MFMA(f32_16x16x16f16, float, 16, 16, as_half, );
    MFMA(f32_32x32x8f16, float, 32, 8, as_half, );
    MFMA(f32_16x16x16bf16_1k, float, 16, 16, as_bfloat16, );
    MFMA(f32_32x32x8bf16_1k, float, 32, 8, as_bfloat16, );
    MFMA(i32_16x16x32_i8, int, 16, 32, as_byte, long);
    MFMA(i32_32x32x16_i8, int, 32, 16, as_byte, long);
#elif defined(__gfx908__)
    MFMA(f32_16x16x8bf16, float, 16, 8, as_bfloat16, );
    MFMA(i32_16x16x16i8, int, 16, 16, as_byte, int);
    MFMA(i32_32x32x8i8, int, 32, 8, as_byte, int);
#elif defined(WMMA)
    CHECK(multiplies<float, 16, 16, count>(as_half, first(), row_of, [](auto a, auto b, auto c) {
        return WMMA(f32_16x16x16_f16)(a, b, c);
    }));
    CHECK(multiplies<float, 16, 16, count>(as_bfloat16, first(), row_of, [](auto a, auto b, auto c) {
        return WMMA(f32_16x16x16_bf16)(a, b, c);
    }));
    CHECK(multiplies<int, 16, 16, count>(as_byte, first(), row_of, [](auto a, auto b, auto c) {
        return WMMA(i32_16x16x16_iu8)(true, a, true, b, c, false);
    }));
    // On gfx11 the sums are in the high halves here.
    CHECK(multiplies<int, 16, 16, count>(as_half, first(), row_of, [](auto a, auto b, auto c) {
        constexpr int step = count / 8;
        Vector<short, count> halves = {};
        for (int i = 0; i < 8; i++)
            halves[step * i + step - 1] = as_half(c[i]);
#ifdef __GFX11__
        halves = WMMA(f16_16x16x16_f16)(a, b, halves, true);
#else
        halves = WMMA(f16_16x16x16_f16)(a, b, halves);
#endif
        for (int i = 0; i < 8; i++)
            c[i] = __half2int_rz(__short_as_half(halves[step * i + step - 1]));
        return c;
    }));

    // Sixteen products of 255 and -1, which saturate only on request.
    const auto ones = ~Vector<int, count / 4>{};
    const auto lowest = Vector<int, 8>{} + int(0x80000000);
    CHECK(WMMA(i32_16x16x16_iu8)(false, ones, true, ones, lowest, true)[7] == lowest[7]);
    CHECK(WMMA(i32_16x16x16_iu8)(false, ones, true, ones, lowest, false)[7] == 0x80000000 - 16 * 255);
#endif
}

// As in llama.cpp, the lanes pass values through shared memory with nothing to make them wait.
TEST(lanes_keep_in_step_around_an_instruction) {
    __shared__ int tile[128];
    if (threadIdx.x >= 128)
        return;
    for (int round = 0; round < 2; round++) {
        tile[threadIdx.x] = threadIdx.x + round;
        const int opposite = tile[threadIdx.x ^ (warpSize - 1)];
        if (__lane_id() == warpSize - 1)
            tile[threadIdx.x] = -1;
        const int last = tile[threadIdx.x | (warpSize - 1)];
        CHECK(opposite == (threadIdx.x ^ (warpSize - 1)) + round && last == -1);
    }
#ifdef WMMA
    WMMA(f32_16x16x16_f16)(Vector<short, count>{}, Vector<short, count>{}, Vector<float, 8>{});
#else
    __builtin_amdgcn_mfma_f32_16x16x4f32(0.0f, 0.0f, Vector<float, 4>{}, 0, 0, 0);
#endif
}
