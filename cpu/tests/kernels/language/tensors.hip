// Kernels for 16-bit and quantised tensors, written as PyTorch writes them.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>

#include "check.h"

// Multiples of 1/8 from -8 up to 8, which every 16-bit type holds.
__device__ float value_at(unsigned index) { return int(index * 2654435761u >> 25) / 8.f - 8; }

// A class of the framework's own, which computes in float.
struct alignas(2) Half {
    unsigned short bits;
    Half() = default;
    __device__ Half(float value) : bits(__half_as_short(__float2half(value))) {}
    __device__ operator float() const { return __half2float(*reinterpret_cast<const __half *>(&bits)); }
};

template <class T, class Combine> __device__ T all_reduce(T value, Combine combine) {
#pragma unroll
    for (int flip = 16; flip > 0; flip /= 2)
        value = combine(value, __shfl_xor(value, flip, 32));
    return value;
}

TEST(softmax_of_halves) {
    const unsigned t = threadIdx.x;
    const Half input = t % 32 < 29 ? value_at(t) : -__builtin_inff();
    const float highest = all_reduce<float>(input, [](float a, float b) { return ::max(a, b); });
    const float term = __expf(input - highest);
    const Half output = term * __frcp_rn(all_reduce(term, [](float a, float b) { return a + b; }));
    float sum = 0;
    for (unsigned i = t / 32 * 32; i < t / 32 * 32 + 29; i++)
        sum += expf(value_at(i));
    const float expected = t % 32 < 29 ? expf(value_at(t)) / sum : 0;
    CHECK(fabsf(output - expected) <= expected / 1024 + 0x1p-24f);
}

TEST(welford_of_bfloat16) {
    const unsigned t = threadIdx.x;
    const __hip_bfloat162 pair = __float22bfloat162_rn(make_float2(value_at(2 * t), value_at(2 * t + 1)));
    const float2 wide = pair;
    float mean = (wide.x + wide.y) / 2, squares = (wide.x - mean) * (wide.x - mean) * 2, count = 2;
    for (int offset = 16; offset > 0; offset /= 2, count *= 2) {
        const float delta = __shfl_down(mean, offset, 32) - mean;
        squares += __shfl_down(squares, offset, 32) + delta * delta * count / 2;
        mean += delta / 2;
    }
    int sum = 0, sum_of_squares = 0;
    for (unsigned i = t / 32 * 64; i < t / 32 * 64 + 64; i++) {
        const int eighths = value_at(i) * 8;
        sum += eighths, sum_of_squares += eighths * eighths;
    }
    CHECK(__shfl(mean, 0, 32) * 512 == sum);
    CHECK_NEAR(__shfl(squares, 0, 32) * 4096, float(64 * sum_of_squares - sum * sum));
}

TEST(quantisation_to_bytes) {
    const unsigned t = threadIdx.x;
    const __half input = value_at(t), scale = 20.f;
    const long long zero_point = 3, lowest = -128, highest = 127;
    const auto rounded = static_cast<long long>(nearbyintf(float(input) * 20)) + zero_point;
    const signed char quantised = ::min(highest, ::max(lowest, rounded));
    // Twenty eighths are two and a half, so every second value is a tie.
    const int halves = int(value_at(t) * 8) * 5, down = halves >> 1;
    const int expected = down + (halves & down & 1);
    CHECK(quantised == (expected > 124 ? 127 : expected < -131 ? -128 : expected + 3));
    CHECK(__half2int_rn(hrint(input * scale)) == expected && __half2int_rn(input * scale) == halves / 2);
}

TEST(dequantisation_of_nibbles) {
    const unsigned packed = threadIdx.x * 2654435761u;
    // A nibble in the low bits of 1024.0 adds itself to that number.
    const __half2 bias = __half2half2(__ushort_as_half(0x6408)), scale = __float2half2_rn(0.25f);
    __half2 sum = __float2half2_rn(0);
    int expected = 0;
    for (unsigned shift = 0; shift < 16; shift += 4) {
        const unsigned bits = (packed >> shift & 0x000f000f) | 0x64006400;
        __half2 pair;
        memcpy(&pair, &bits, sizeof pair);
        sum = __hfma2(pair - bias, scale, sum);
        expected += int(packed >> shift & 15) + int(packed >> (shift + 16) & 15) - 16;
    }
    CHECK(__low2float(sum) + __high2float(sum) == expected / 4.f);
    CHECK(amd_mixed_dot(int(packed ^ 0x88888888), 0x11111111, 0, false) == expected);
}

#if HIP_FP8_TYPE_FNUZ
using Float8 = __hip_fp8_e4m3_fnuz;
#else
using Float8 = __hip_fp8_e4m3;
#endif

TEST(scaling_to_8_bit_floats) {
    __shared__ float largest;
    const float input = value_at(threadIdx.x);
    if (threadIdx.x == 0)
        largest = 0;
    __syncthreads();
    // Floats that are not negative have the order of their bits.
    atomicMax(reinterpret_cast<int *>(&largest), __float_as_int(fabsf(input)));
    __syncthreads();
    const float scaled = fmaxf(-224, fminf(input * (224 / largest), 224));
    const float restored = static_cast<float>(Float8(scaled)) * largest / 224;
    CHECK(largest == 8 && fabsf(restored - input) <= fabsf(input) / 16);
}

// Adds to half of a word by compare and swap.
__device__ void add_atomically(Half *address, float value) {
    const size_t offset = reinterpret_cast<size_t>(address) & 2;
    auto *word = reinterpret_cast<unsigned *>(reinterpret_cast<char *>(address) - offset);
    unsigned old = *word, assumed;
    do {
        assumed = old;
        Half sum;
        sum.bits = offset ? old >> 16 : old;
        sum = sum + value;
        old = atomicCAS(word, assumed, offset ? (old & 0xffff) | sum.bits << 16 : (old & 0xffff0000) | sum.bits);
    } while (old != assumed);
}

TEST(scattered_sums_of_halves) {
    __shared__ __align__(4) Half sums[6];
    __shared__ __half2 pairs[3];
    const unsigned t = threadIdx.x;
    if (t < 6)
        sums[t] = 0, reinterpret_cast<__half *>(pairs)[t] = 0;
    __syncthreads();
    add_atomically(sums + t % 6, value_at(t));
    const __half own = value_at(t), zero = __int2half_rz(0);
    unsafeAtomicAdd(pairs + t % 6 / 2, t % 2 ? __halves2half2(zero, own) : __halves2half2(own, zero));
    __syncthreads();
    float expected = 0;
    for (unsigned i = t % 6; i < 160; i += 6)
        expected += value_at(i);
    CHECK(sums[t % 6] == expected);
    CHECK(__half2float(reinterpret_cast<__half *>(pairs)[t % 6]) == expected);
}

// Divides by multiplying, as the offsets of a strided tensor are computed.
struct Divider {
    unsigned divisor, shift, magic;
    __device__ explicit Divider(unsigned divisor) : divisor(divisor), shift(32 - __clz(divisor - 1)) {
        magic = (((1ull << shift) - divisor) << 32) / divisor + 1;
    }
    __device__ uint2 operator()(unsigned n) const {
        const unsigned quotient = (__umulhi(n, magic) + n) >> shift;
        return make_uint2(quotient, n - quotient * divisor);
    }
};

TEST(strided_offsets_and_vectors) {
    const unsigned divisor = threadIdx.x + 2, index = threadIdx.x * 2654435761u >> 1;
    CHECK(Divider(divisor)(index) == make_uint2(index / divisor, index % divisor));
    float4 sum = make_float4(0, 0, 0, 0);
    for (int i = 0; i < 3; i++)
        sum += 0.5f * make_float4(i, 2 * i, 3 * i, divisor) + 1;
    CHECK(sum == make_float4(4.5f, 6, 7.5f, 1.5f * divisor + 3) && float4(1.f) == make_float4(1, 0, 0, 0));
}

TEST(argmax_that_keeps_nan) {
    const unsigned t = threadIdx.x;
    const auto input = [](unsigned i) { return i == 37 ? HIPRT_NAN_BF16 : __hip_bfloat16(value_at(i / 2)); };
    const auto wins = [](__hip_bfloat16 a, long i, __hip_bfloat16 b, long j) {
        return __hisnan(a) || (!__hisnan(b) && (a == b ? i < j : a > b));
    };
    __hip_bfloat16 best = input(t);
    long index = t;
    for (int flip = 1; flip < 32; flip *= 2) {
        const __hip_bfloat16 other = __shfl_xor(best, flip);
        const long other_index = __shfl_xor(index, flip);
        if (wins(other, other_index, best, index))
            best = other, index = other_index;
    }
    unsigned expected = t / 32 * 32;
    for (unsigned i = expected; i < t / 32 * 32 + 32; i++)
        expected = value_at(i / 2) > value_at(expected / 2) ? i : expected;
    CHECK(index == (t / 32 == 1 ? 37 : expected));
}
