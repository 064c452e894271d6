// Kernels that all get a launcher. sample.rs launches them.
#include <hip/hip_runtime.h>
#include <hip/hip_bf16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>
#include <array>

/// Adds `a` times `x[i]` to `y[i]`.
///
///     indented text is no test
/// ```
/// and neither is this
/// ```
extern "C" __global__ void saxpy(unsigned count, float a, const float *__restrict__ x, float *y) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) y[i] += a * x[i];
}

#define FILL(T) extern "C" __global__ void __launch_bounds__(64) fill_##T(T value, T out[]) { *out = value; }
FILL(size_t) FILL(uint8_t)

__global__ void nothing() {}
__global__ void defined_elsewhere(int);
static __global__ void hidden(int &) {}

__global__ void names(int type, int grid, int stream, int stream_, int self, int, int module, int N, int *out) {
    *out = type + 10 * grid + 100 * stream + 1000 * stream_ + 10000 * self + 100000 * module + 1000000 * N;
}

__global__ void shape(dim3 given, unsigned *out) {
    extern __shared__ unsigned scratch[];
    scratch[threadIdx.x] = given.z;
    if (threadIdx.x + blockIdx.y == 0) *out = 100 * gridDim.y + 10 * blockDim.x + scratch[0];
}

namespace physics {
enum class Sign : signed char { Minus = -1, Plus = 1 };

/** A point with a charge. */
struct Particle {
    Sign sign;
    float4 position = make_float4(0, 0, 0, 0);
    struct Spin { short turns[2][3]; } spin;
    const Particle *next;
    __device__ float charge() const { return float(sign); }
};

inline namespace v1 {
namespace step {
__global__ void follow(Particle first, float *out) {
    *out = first.charge() * first.position.w + first.spin.turns[1][2] + first.next->position.x;
}
}
}
}

typedef struct { int low, high; } Range;
typedef enum { DOWN, UP = 7 } Direction;
template <class T, int n> struct Tile { T values[n]; };
using Row = Tile<REAL, 3>;
struct Empty {};
struct Tagged : Empty { int tag; };
struct Derived : Tagged { alignas(16) char far; };
struct __attribute__((packed)) Packed { char a; int b; };
struct Either { union { int whole; float part; }; struct { char c; } inner; };
struct Flags { unsigned a : 3, b : 7; };
struct Unknown;

__global__ void structs(Range range, Direction Direction, Row row, Empty, Derived derived, Packed packed,
                        Either either, const Tile<short, 2> *tile, Flags *, Unknown *, double *out) {
    double values[] = {1. * range.high, 1. * Direction, row.values[2], 1. * derived.tag, 1. * derived.far,
                       1. * packed.b, 1. * either.whole, 1. * either.inner.c, 1. * tile->values[1]};
    for (double value : values) *out++ = value;
}

__global__ void numbers(half h, half2 pair, __hip_bfloat16 b, hipDoubleComplex z, char3 c, __hip_fp8_e4m3_fnuz, float *out) {
    out[0] = __half2float(h), out[1] = __high2float(pair), out[2] = __bfloat162float(b), out[3] = z.y, out[4] = c.z;
}

__global__ void standard(std::array<int, 2> array, std::size_t count, int *out) {
    *out = reinterpret_cast<int *>(&array)[1] + count;
}
