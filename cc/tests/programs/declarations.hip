// Ways to declare a kernel or a variable, and declarations that only look like one. It needs C++20.
#include <hip/hip_runtime.h>

#include <array>
#include <concepts>

constexpr int n = 2;
using Number = int;
struct Pair {
    int a, b;
};

__device__ int plain, listed[2], *pointer = nullptr;
__device__ int from_a_constant(n), from_a_literal(3);
__device__ int from_an_expression(n *n + 1);
__device__ int from_a_size(sizeof(int));
__device__ int from_a_cast(int(1.5));
__device__ int(bracketed);
__device__ Pair from_braces{1, 2};
__device__ std::array<int, (n + 1)> sized;
__device__ std::array<char, n < 4 ? 1 : 2> compared;
__device__ std::array<int (*)(int), n> callbacks;
__device__ decltype(n + 1) deduced = 1;
__device__ struct {
    int member;
} unnamed_type;
int __device__ qualifier_second;
int qualifier_last __attribute__((device));
alignas(64) __device__ char aligned[3];
[[maybe_unused]] __constant__ float marked[4] = {1};
__constant__ constinit int initialised(n);
__managed__ int managed_number(n);
extern "C" __device__ int in_c = 1;
extern "C" {
__constant__ int in_a_c_block;
}
extern __device__ int declared_first;
__device__ int declared_first = 4;
inline __device__ int inline_variable = 5;
static __device__ int used_by_the_host(n);
namespace outer::inline inner {
__device__ double nested;
}
namespace {
__device__ int unnamed_namespace;
}
struct Holder {
    static __device__ int member;
    static inline __device__ int inline_member = 1;
    __device__ static int function(Number);
};
__device__ int Holder::member = 2;
template <class T> __device__ T of_any_type = T(1);
template <> __device__ char of_any_type<char> = 2;
template <int size> __constant__ int table[size];
template <class T> T host_template = T(1);
int host_variable;

__device__ int function(Number);
__device__ int function(Number x) { return x; }
__device__ int (*chosen)(int) = function;
__device__ int (*choose(Number))(int);
__device__ Pair operator+(Pair, Pair);
__device__ bool operator==(Pair a, Pair b) { return a.a == b.a; }
__device__ bool operator<(Pair a, Pair b) { return a.a < b.a; }

__global__ void declared_kernel(int *);
__global__ void declared_kernel(int *out) {
    static int local;
    __shared__ int shared;
    *out = shared = local++ + of_any_type<int> + table<3>[0] + inline_variable + Holder::inline_member;
}
void __global__ qualifier_in_between() {}
auto __global__ trailing(int (*)[2], void(int), int Pair::*) -> void {}
extern "C" __global__ void __launch_bounds__(64, 2) kernel_in_c(decltype(n), const Number) {}
static __global__ void internal() {}
namespace {
__global__ void in_an_unnamed_namespace() {}
}
struct Befriends {
    friend __global__ void declared_kernel(int *);
    static __global__ void static_member() {}
};
template <class T, bool = n < 4> __global__ void never_instantiated(T) {}
template <class T> __global__ void instantiated(T) {}
template __global__ void instantiated(int);
template <> __global__ void instantiated(float) {}
template <std::integral T> __global__ void constrained(T) {}
template <class T> requires std::floating_point<T> or std::same_as<T, Pair>
__global__ void constrained(T) {}
template <class T> __global__ void required(T) requires requires(T x) { x + x; } {}
template <class T> __global__ std::enable_if_t<std::is_integral<T>{}> enabled(T) {}
__global__ void abbreviated(std::integral auto, auto...) {}
template <Pair pair> __global__ void with_a_class() {}

void use() {
    internal<<<1, 1>>>();
    in_an_unnamed_namespace<<<1, 1>>>();
    Befriends::static_member<<<1, 1>>>();
    instantiated<<<1, 1>>>(Pair{});
    constrained<<<1, 1>>>(1);
    constrained<<<1, 1>>>(1.0);
    required<<<1, 1>>>(1);
    enabled<<<1, 1>>>(1);
    abbreviated<<<1, 1>>>(1, 2.0, 'c');
    with_a_class<Pair{1, 2}><<<1, 1>>>();
    for (const void *variable : {(void *)&used_by_the_host, (void *)&unnamed_namespace,
                                 (void *)&of_any_type<short>, (void *)&table<5>})
        (void)hipMemcpyToSymbol(variable, &host_template<int>, 1);
}
