// Kernels in the forms of C++ that template libraries use.
#include <bit>
#include <concepts>
#include <functional>
#include <numeric>
#include <span>

#include "cases.h"

namespace forms {

template <class T> concept Small = sizeof(T) <= 4;
template <class T> struct Yes {
    constexpr operator bool() const { return true; }
};
template <bool, class T> using If = T;

template <class T> __device__ T doubled(T a) requires requires(T b) { b + b; } { return a + a; }
template <class T> requires Small<T> and (not std::floating_point<T>) __device__ T next(T a) {
    return __shfl_down(a, 1);
}
template <class T> __device__ auto same(T a) -> If<Yes<T>{}, T> { return __shfl_xor(a, 0); }
__global__ void abbreviated(int *out, Small auto step, auto... rest) {
    out[threadIdx.x] = same(next(doubled(int(threadIdx.x)))) * step + (rest + ... + 0);
}
template <bool is_small, int n = 0> __global__ void chosen(int *out) { *out = is_small + n; }
constexpr int two = 2;
CASE(constrained_and_abbreviated_templates) {
    int *out = zeros(4);
    abbreviated<<<1, 4>>>(out, short(3), 1, 2l);
    EXPECT(holds(out, {9, 15, 21}));
    chosen<two < 4><<<1, 1>>>(out);
    chosen<two < 1, two << 2><<<1, 1>>>(out + 1);
    EXPECT(holds(out, {1, 8}));
}

// A tuple of operands, unpacked for a functor.
template <class F, class... In> __global__ void __launch_bounds__(64)
elementwise(int count, F f, std::invoke_result_t<F, In...> *__restrict__ out,
            std::tuple<const In *...> operands) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
        out[i] = [&]<size_t... n>(std::index_sequence<n...>) {
            return f(std::get<n>(operands)[i]...);
        }(std::index_sequence_for<In...>());
}
struct Blend {
    float weight;
    template <class A, class B> __host__ __device__ float operator()(A a, B b) const {
        return a + weight * (b - a);
    }
};
CASE(elementwise_over_a_tuple_of_operands) {
    std::vector<int> a(150);
    std::iota(a.begin(), a.end(), -20);
    const std::vector<float> b(150, 8);
    std::vector<float> expected(150);
    std::transform(a.begin(), a.end(), b.begin(), expected.begin(), Blend{0.25f});
    float *out = zeros<float>(150);
    const std::tuple<const int *, const float *> operands(managed(a), managed(b));
    hipLaunchKernelGGL(HIP_KERNEL_NAME(elementwise<Blend, int, float>), 2, 64, 0, 0, 150,
                       Blend{0.25f}, out, operands);
    EXPECT(holds(out, expected));
}

// A monoid by the curiously recurring template pattern, with storage that the caller provides.
template <class Derived, class T> struct BlockScan {
    struct Storage {
        T values[2][96];
    };
    __device__ T inclusive(T value, Storage &storage) const {
        int side = 0;
        for (unsigned step = 1; step < blockDim.x; step *= 2, side ^= 1) {
            storage.values[side][threadIdx.x] = value;
            __syncthreads();
            if (threadIdx.x >= step) [[likely]]
                value = Derived::combine(storage.values[side][threadIdx.x - step], value);
        }
        return value;
    }
};
struct Affine {
    unsigned scale, offset;
    friend bool operator==(const Affine &, const Affine &) = default;
};
struct Compose : BlockScan<Compose, Affine> {
    static __host__ __device__ Affine combine(Affine first, Affine second) {
        const auto [scale, offset] = second;
        return {.scale = first.scale * scale, .offset = first.offset * scale + offset};
    }
};
template <class Scan, class T> __global__ void scan(std::span<T> values) {
    __shared__ union {
        typename Scan::Storage scan;
        char unused[8];
    } storage;
    values[threadIdx.x] = Scan{}.inclusive(values[threadIdx.x], storage.scan);
}
CASE(a_scan_that_does_not_commute) {
    std::vector<Affine> values;
    for (unsigned i = 0; i < 96; i++)
        values.push_back({2 * i + 1, i * i});
    Affine *out = managed(values);
    std::partial_sum(values.begin(), values.end(), values.begin(), Compose::combine);
    scan<Compose><<<1, 96>>>(std::span(out, 96));
    EXPECT(holds(out, values));
}

// A loop that templates unroll, around a generic lambda that shuffles.
template <int first, int end, class F> __device__ __forceinline__ void static_for(F &&f) {
    if constexpr (first < end) {
        f(std::integral_constant<int, first>{});
        static_for<first + 1, end>(static_cast<F &&>(f));
    }
}
template <std::integral T, unsigned width> requires(std::has_single_bit(width))
__global__ void bitonic(T *keys) {
    T key = keys[threadIdx.x];
    static_for<1, std::bit_width(width)>([&](auto stage) {
        static_for<0, stage>([&]<class Step>(Step) __attribute__((always_inline)) {
            constexpr unsigned distance = 1 << (decltype(stage)::value - 1 - Step::value);
            const bool rises = !(threadIdx.x % width >> stage & 1);
            const T other = __shfl_xor(key, distance, width);
            if ((key < other) != (rises == !(threadIdx.x & distance)))
                key = other;
        });
    });
    keys[threadIdx.x] = key;
}
CASE(a_sorting_network_of_nested_generic_lambdas) {
    std::vector<long long> keys;
    for (int i = 0; i < 64; i++)
        keys.push_back((i * 37ll % 61 - 30) << 33);
    long long *out = managed(keys);
    for (int first = 0; first < 64; first += 16)
        std::sort(keys.begin() + first, keys.begin() + first + 16);
    bitonic<long long, 16><<<1, 64>>>(out);
    EXPECT(holds(out, keys));
}

// Host code picks a kernel through generic lambdas, and a member passes a copy of its object.
template <class F> __global__ void for_each(int count, F f) {
    if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count)
        f(i);
}
template <class F> void dispatch(int bytes, F f) { bytes == 1 ? f(int8_t()) : f(int32_t()); }
struct Ramp {
    int start, step;
    void fill(int *out, int bytes) const {
        dispatch(bytes, [&]<class T>(T) {
            for_each<<<2, 2>>>(3, [*this, out] __device__(int i) { out[i] = T(start + i * step); });
        });
    }
};
CASE(dispatch_on_a_type_inside_a_member) {
    int *out = zeros(6);
    Ramp{100, 20}.fill(out, 1);
    Ramp{100, 20}.fill(out + 3, 4);
    EXPECT(holds(out, {100, 120, -116, 100, 120, 140}));
}

// A configuration as a template argument, a table made at compile time, and variable templates.
struct Configuration {
    int threads, items;
};
consteval std::array<unsigned char, 16> reversals() {
    std::array<unsigned char, 16> table{};
    for (int i = 0; i < 16; i++)
        table[i] = (i & 1) << 3 | (i & 2) << 1 | (i & 4) >> 1 | (i & 8) >> 3;
    return table;
}
__constant__ constinit std::array<unsigned char, 16> reversed = reversals();
template <class T> __device__ T bias = T(1);
template <Configuration c> __global__ __launch_bounds__(c.threads) void permute(float *out) {
#pragma unroll c.items
    for (int item = 0; item < c.items; ++item) {
        const int at = threadIdx.x * c.items + item;
        out[reversed[at]] = std::bit_cast<float>(std::bit_cast<int>(float(at)) ^ INT_MIN) + bias<float>;
    }
}
CASE(a_class_as_a_template_argument) {
    float *out = zeros<float>(16), half = 0.5f;
    EXPECT(!hipMemcpyToSymbol(HIP_SYMBOL(bias<float>), &half, sizeof half));
    permute<Configuration{4, 4}><<<1, 4>>>(out);
    EXPECT(holds(out, {0.5f, -7.5f, -3.5f, -11.5f, -1.5f}));
}

// A range for a grid-stride loop, a guard whose destructor synchronises, and typed dynamic memory.
struct Strided {
    int at, end_;
    __device__ Strided begin() const { return *this; }
    __device__ int end() const { return end_; }
    __device__ bool operator!=(int end) const { return at < end; }
    __device__ void operator++() { at += blockDim.x; }
    __device__ int operator*() const { return at; }
};
struct Phase {
    __device__ ~Phase() { __syncthreads(); }
};
template <class T> struct Dynamic {
    __device__ operator T *() const {
        extern __shared__ __align__(16) unsigned char raw[];
        return reinterpret_cast<T *>(raw);
    }
};
template <class T, auto bin_of> __global__ void histogram(const int (&values)[200], T *out, int bins) {
    T *counts = Dynamic<T>();
    const int own = threadIdx.x;
    if (Phase phase; true)
        for (int bin : Strided{own, bins})
            counts[bin] = 0;
    if (Phase phase; true)
        for (int at : Strided{own, 200})
            atomicAdd(counts + bin_of(values[at]), T(1));
    for (int bin : Strided{own, bins})
        out[bin] = counts[bin];
}
__host__ __device__ inline int last_digit(int value) { return value % 10; }
CASE(a_histogram_with_ranges_and_guards) {
    std::vector<int> values;
    std::vector<unsigned> expected(10);
    for (int i = 0; i < 200; i++)
        values.push_back(i * i), expected[last_digit(i * i)]++;
    unsigned *out = zeros<unsigned>(10);
    histogram<unsigned, last_digit><<<1, 70, 40>>>(*(int(*)[200])managed(values), out, 10);
    EXPECT(holds(out, expected));
}

// An expression template as the argument, and a table of device functions.
template <class L, class R, class Op> struct Node {
    L left;
    R right;
    [[no_unique_address]] Op op;
    __device__ auto operator[](int i) const -> decltype(auto) { return op(left[i], right[i]); }
};
template <class L, class R, class Op> Node(L, R, Op) -> Node<L, R, Op>;
__device__ int negate(int x) noexcept { return -x; }
__device__ int neighbour(int x) noexcept { return __shfl_xor(x, 1); }
__device__ int (*steps[])(int) = {negate, neighbour};
template <class E> __global__ void evaluate(E expression, int Ramp::*member, Ramp ramp, int *out, bool = true) {
    int value = expression[threadIdx.x] + ramp.*member + __any(0);
    for (auto step : steps)
        value = step(value);
    out[threadIdx.x] = value;
}
CASE(an_expression_template_and_function_pointers) {
    const int *a = managed<int>({1, 2, 3, 4}), *b = managed<int>({10, 20, 30, 40});
    int *out = zeros(4);
    const Node product{Node{a, b, std::plus<>()}, a, std::multiplies<>()};
    evaluate<<<1, 4>>>(product, &Ramp::step, Ramp{0, 1}, out);
    EXPECT(holds(out, {-45, -12, -177, -100}));
}

} // namespace forms

template <bool is_narrow> __global__ void assert_if_narrow(int *out) {
    constexpr int lanes = 64;
    if constexpr (is_narrow)
        static_assert(lanes == 32, "never instantiated");
    *out = lanes;
}

CASE(a_static_assert_in_a_discarded_branch_is_ignored) {
    int *out = zeros(1);
    assert_if_narrow<false><<<1, 1>>>(out);
    EXPECT(*out == 64);
}
