// Gives the type and the value of an expression, under AMD's compiler and under ours.
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>

#define INLINE __device__ inline __attribute__((always_inline))

struct Bits {
    unsigned long long words[4];
};

// A type's number is its place in the test's list. That list has no pointers and no void.
constexpr int refused = -1, unlisted = -2;
template <class T> constexpr int number_of = unlisted;
template <class T> constexpr int number_of<T &> = number_of<T>;
template <class T> constexpr int number_of<const T> = number_of<T>;
#define TYPE(number, ...) template <> constexpr int number_of<__VA_ARGS__> = number;

// Only a template can try an expression that may not compile. A call without arguments passes the
// empty pack, so that it too depends on the template.
#define EXPRESSION(Name, parameters, ...)                                                          \
    struct Name {                                                                                  \
        template <class A = int, class B = int, class C = int, class D = int, class... None>       \
        static INLINE auto of parameters -> decltype(__VA_ARGS__) { return __VA_ARGS__; }          \
    };

template <class T> __device__ T &variable();
template <class Expression, class... T>
constexpr auto result_type(int) -> decltype(void(Expression::of(variable<T>()...)), 0) {
    return number_of<decltype(Expression::of(variable<T>()...))>;
}
template <class Expression, class... T> constexpr int result_type(long) { return refused; }

template <class Expression, class... T> INLINE Bits apply(T... arguments) {
    const auto result = Expression::of(arguments...);
    Bits bits = {};
    __builtin_memcpy(&bits, &result, sizeof result);
    return bits;
}
template <class Expression, class Next, class... Rest, class... T>
INLINE Bits load(const Bits *next, T... loaded) {
    Next value;
    __builtin_memcpy((void *)&value, next, sizeof value);
    if constexpr (sizeof...(Rest) == 0)
        return apply<Expression>(loaded..., value);
    else
        return load<Expression, Rest...>(next + 1, loaded..., value);
}

template <class Expression, class... T> INLINE Bits evaluate(const Bits *arguments) {
    if constexpr (result_type<Expression, T...>(0) >= 0)
        return load<Expression, T...>(arguments);
    else
        return {};
}

// AMD's compiler is only asked to optimise. The test reads the constants that reach this function.
extern "C" __device__ void folded(int call, int row, unsigned long long, unsigned long long,
                                  unsigned long long, unsigned long long);

template <int rows, class Expression, class... T> INLINE void fold(int call, const Bits *table) {
    if constexpr (result_type<Expression, T...>(0) >= 0) {
#pragma unroll
        for (int row = 0; row < rows; row++) {
            const Bits it = evaluate<Expression, T...>(table + row * sizeof...(T));
            folded(call, row, it.words[0], it.words[1], it.words[2], it.words[3]);
        }
    }
}
