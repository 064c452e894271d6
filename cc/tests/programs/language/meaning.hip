// Source that means one thing to a C++ compiler and another to a HIP compiler.
#include <memory>

#include "cases.h"

namespace meaning {

struct Counted {
    int *out, copies = 0;
    Counted(int *out) : out(out) {}
    __host__ __device__ Counted(const Counted &other) : out(other.out), copies(other.copies + 1) {}
    __host__ __device__ ~Counted() {
#ifdef __HIP_DEVICE_COMPILE__
        atomicAdd(out + 1, 1);
#endif
    }
};
struct Owner {
    int *out;
    std::vector<int> list = std::vector<int>(100);
    std::shared_ptr<int> keep = std::make_shared<int>();
};
struct MoveOnly {
    int *out;
    explicit MoveOnly(int *out) : out(out) {}
    MoveOnly(MoveOnly &&) = default;
};
template <class... Rest> __global__ void by_value(Counted counted, const Owner owner, Rest... rest) {
    static_assert(std::is_same_v<decltype(counted), Counted>);
    static_assert(std::is_same_v<decltype(owner), const Owner>);
    // Each thread changes only its own copy.
    atomicAdd(counted.out, ++counted.copies);
    owner.out[2] = 5;
    ((rest.out[3] = 6), ...);
}
CASE(arguments_are_copied_as_bytes) {
    int *out = zeros(4);
    by_value<<<1, 3>>>(Counted(out), Owner{out}, MoveOnly(out));
    EXPECT(holds(out, {3, 0, 5, 6}));
}

__device__ float scale(float x) { return x * 2; }
double scale(double x);
double scale(double x) { return x * 1000; }
__device__ int side() { return 1; }
__host__ int side() { return 2; }
__host__ __device__ int either() { return side(); }
struct Sides {
    __device__ int get(long) const { return 3; }
    int get(int) const;
    __device__ int operator()() const { return 4; }
    __host__ int operator()() const { return 5; }
};
int Sides::get(int) const { return 6; }
struct Made {
    float value;
    __device__ Made(float value) : value(value) {}
    Made(double) : value(0) {}
};
__device__ float operator*(Made made, float factor) { return made.value * factor; }
float operator*(Made, double) { return 0; }
__global__ void overloads(int *out) {
    out[0] = scale(1.0), out[1] = either(), out[2] = Sides().get(0), out[3] = Sides()();
    out[4] = Made(1.0) * 2.0;
}
CASE(each_side_calls_its_own_overload) {
    int *out = zeros(5);
    overloads<<<1, 1>>>(out);
    EXPECT(holds(out, {2, 1, 3, 4, 2}));
    EXPECT(scale(1.f) == 1000 && either() == 2 && Sides().get(0) == 6 && Sides()() == 5);
}

__device__ __attribute__((const, noinline)) int first_index() { return threadIdx.x; }
[[gnu::const]] __device__ __noinline__ int second_index() { return threadIdx.x; }
__global__ void indices(int *out) { out[threadIdx.x] = first_index() + 10 * second_index(); }
CASE(a_const_function_may_read_the_threads_index) {
    int *out = zeros(3);
    indices<<<1, 3>>>(out);
    EXPECT(holds(out, {0, 11, 22}));
}

template <int fence> __global__ void reverse(int *out, int *scratch) {
    __shared__ int tile[32];
    int *values = scratch ? scratch : tile;
    values[threadIdx.x] = threadIdx.x;
    if constexpr (fence == 0)
        __threadfence_block();
    else if constexpr (fence == 1)
        __threadfence();
    else if constexpr (fence == 2)
        __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "wavefront");
    else if constexpr (fence == 3)
        __atomic_thread_fence(__ATOMIC_ACQ_REL);
    else
        asm volatile("" ::: "memory");
    out[threadIdx.x] = values[31 - threadIdx.x];
}
CASE(a_fence_orders_the_lanes_of_a_warp) {
    for (auto kernel : {reverse<0>, reverse<1>, reverse<2>, reverse<3>, reverse<4>})
        for (int *scratch : {(int *)nullptr, zeros(32)}) {
            int *out = zeros(32);
            kernel<<<1, 32>>>(out, scratch);
            EXPECT(holds(out, {31, 30, 29}));
        }
}

using Restricted = int *__restrict__;
__device__ int broadcast(Restricted slot, int value) {
    if (threadIdx.x == 63)
        *slot = value;
    __syncthreads();
    return *slot;
}
__global__ void restricted(int *__restrict__ values, int *__restrict out) {
    __shared__ int slot;
    const int own = threadIdx.x;
    values[own] = own;
    __syncthreads();
    values[63 - own] += 100;
    __syncthreads();
    out[own] = values[own] + broadcast(&slot, own);
}
CASE(a_restrict_pointer_is_read_again_after_a_barrier) {
    int *out = zeros(64);
    restricted<<<1, 64>>>(zeros(64), out);
    EXPECT(holds(out, {163, 164}));
}

template <class F> __global__ void each(F f) { f(threadIdx.x); }
CASE(a_lambda_that_only_the_host_sees_renumbers_no_other) {
    int *out = zeros(3);
#ifndef __HIP_DEVICE_COMPILE__
    auto second = [](const char *text) { return text[1]; };
    EXPECT(second("ab") == 'b');
#endif
    each<<<1, 1>>>([=] __device__(int) { out[0] = 1; });
#ifndef __HIP_DEVICE_COMPILE__
    [](float) {}(0), [](double) {}(0);
#endif
    each<<<1, 1>>>([=] __device__(int) { out[1] = 2; });
    each<<<1, 1>>>([=] __device__(int) { out[2] = 3; });
    EXPECT(holds(out, {1, 2, 3}));
}

constexpr int radius = 2;
using Count = int;
__constant__ std::array<int, (radius + 1)> taps;
__device__ int count(radius);
static __device__ int area(radius *radius);
__device__ int(bracketed) = 0;
__device__ int function(Count);
__device__ int function(Count n) { return n; }
__global__ void add_up(int *out) { *out = function(*(int *)&taps + count + area + bracketed); }
CASE(parentheses_do_not_make_a_variable_a_function) {
    int *out = zeros(1), seven = 7;
    EXPECT(!hipMemcpyToSymbol(taps, &seven, 4) && !hipMemcpyToSymbol(count, &seven, 4));
    EXPECT(!hipMemcpyToSymbol(area, &seven, 4) && !hipMemcpyToSymbol(bracketed, &seven, 4));
    add_up<<<1, 1>>>(out);
    EXPECT(*out == 28);
}

struct Shape {
    __device__ virtual int corners() { return __syncthreads_count(1) + 2; }
    virtual int upload() { return hipDeviceSynchronize() + 9; }
};
__global__ void construct(int *out) {
    Shape shape, *volatile unknown = &shape;
    *out = unknown->corners();
}
CASE(a_class_may_have_virtual_functions_for_both_sides) {
    int *out = zeros(1);
    construct<<<1, 1>>>(out);
    EXPECT(*out == 3 && Shape().upload() == 9);
}

#ifdef __HIP_DEVICE_COMPILE__
static __device__ __forceinline__ void unreached(float &x) {
    asm volatile("v_add_f32 %0, %0, %0" : "+v"(x));
}
__device__ unsigned unreached_too(unsigned x) {
    const auto counter = __builtin_amdgcn_s_getpc();
    return x + (counter >> 2) + __builtin_amdgcn_s_getreg(4);
}
#endif
template <bool is_reached> __global__ void branch(int *out) {
#if defined(__gfx942__) || defined(__gfx1100__)
    if constexpr (is_reached)
        asm volatile("s_trap 2");
    float sum = 0.5f;
    // The pairs of halves are 1 and 2, and 3 and -4.
    asm volatile("v_dot2_f32_f16 %0, %1, %2, %0" : "+v"(sum) : "v"(0x40003c00), "v"(0xc4004200));
    asm volatile("" : "+v"(sum));
    *out = 2 * sum;
#endif
}
CASE(what_no_kernel_reaches_leaves_the_architecture_alone) {
    int *out = zeros(1);
    branch<false><<<1, 1>>>(out);
    EXPECT(*out == -9);
}

__global__ void aligned(int *out) {
    extern __shared__ __align__(1024) char bytes[];
    volatile size_t address = size_t(bytes);
    *out = address % 1024 + 1;
}
CASE(dynamic_shared_memory_has_its_declared_alignment) {
    int *out = zeros(1);
    aligned<<<1, 1, 16>>>(out);
    EXPECT(*out == 1);
}

// Inlining all of these would make 65,536 copies of the last.
template <int depth> __device__ unsigned twice(unsigned x) {
    if constexpr (depth == 0)
        return x * 3 + 1;
    else
        return twice<depth - 1>(twice<depth - 1>(x));
}
__global__ void deep(unsigned *out) { *out = twice<16>(*out); }
CASE(functions_that_each_call_the_next_twice_compile) {
    unsigned *out = zeros<unsigned>(1), expected = 0;
    for (int step = 0; step < 1 << 16; step++)
        expected = expected * 3 + 1;
    deep<<<1, 1>>>(out);
    EXPECT(*out == expected);
}

#ifndef TILE
#define TILE 1
#endif
#ifndef LANES
#define LANES 1
#endif
__global__ void macros(int *out) { *out = TILE * 100 + LANES; }
CASE(a_flag_for_one_pass_reaches_only_that_pass) {
    int *out = zeros(1);
    macros<<<1, 1>>>(out);
    EXPECT(*out == 104 && TILE * 100 + LANES == 801);
}

} // namespace meaning
