// rocBLAS's numbers, with the constructors and operators that they have in HIP source.
#pragma once
#pragma GCC system_header

#include <cfloat>
#include <complex>

#ifdef ROCM_USE_FLOAT16
using rocblas_half = _Float16;
#else
struct rocblas_half { uint16_t data; };
#endif

struct rocblas_bfloat16 {
    uint16_t data;

    rocblas_bfloat16() = default;
    explicit rocblas_bfloat16(float x) : data(hip_bfloat16(x).data) {}
    operator float() const { return hip_bfloat16::__format::decode(data); }
};
__AMDHIP_BFLOAT16_OPERATORS(rocblas_bfloat16)
inline rocblas_bfloat16 operator*(float a, rocblas_bfloat16 b) {
    return rocblas_bfloat16(a * float(b));
}

#ifdef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
using rocblas_float_complex = hipFloatComplex;
using rocblas_double_complex = hipDoubleComplex;
#else
// For anything more, such as division, a source needs AMD's header.
template <class T> class rocblas_complex_num {
    using C = rocblas_complex_num;
    T re, im;

public:
    using value_type = T;

    rocblas_complex_num() = default;
    constexpr rocblas_complex_num(T re, T im = 0) : re(re), im(im) {}
    constexpr rocblas_complex_num(const std::complex<T> &z) : C(z.real(), z.imag()) {}
    constexpr operator std::complex<T>() const { return {re, im}; }

    constexpr T real() const { return re; }
    constexpr T imag() const { return im; }
    constexpr void real(T part) { re = part; }
    constexpr void imag(T part) { im = part; }

    friend C operator-(C a) { return {-a.re, -a.im}; }
    friend C operator+(C a, C b) { return {a.re + b.re, a.im + b.im}; }
    friend C operator-(C a, C b) { return {a.re - b.re, a.im - b.im}; }
    friend C operator*(C a, C b) { return {a.re * b.re - a.im * b.im, a.im * b.re + a.re * b.im}; }
    friend C operator*(T a, C b) { return {a * b.re, a * b.im}; }
    friend C &operator+=(C &a, C b) { return a = a + b; }
    friend C &operator-=(C &a, C b) { return a = a - b; }
    friend C &operator*=(C &a, C b) { return a = a * b; }
    friend C &operator*=(C &a, T b) { return a = b * a; }
    friend constexpr bool operator==(C a, C b) { return a.re == b.re && a.im == b.im; }
    friend constexpr bool operator!=(C a, C b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, C z) { return out << std::complex<T>(z); }
};
using rocblas_float_complex = rocblas_complex_num<float>;
using rocblas_double_complex = rocblas_complex_num<double>;
#endif
