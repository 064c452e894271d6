// Calls the libraries from a file that has kernels too.
#include <hipblas/hipblas.h>
#include <hiprand/hiprand.h>
#include <rocblas/rocblas.h>

#include "../language/cases.h"

__global__ void double_each(float *values) { values[threadIdx.x] *= 2; }

CASE(a_product_follows_a_kernel) {
    float *a = managed<float>({1, 2, 3, 4}), *c = zeros<float>(4);
    const float alpha = 1, beta = 0;
    hipblasHandle_t handle;
    EXPECT(hipblasCreate(&handle) == HIPBLAS_STATUS_SUCCESS);
    double_each<<<1, 4>>>(a);
    EXPECT(!hipblasGemmEx(handle, HIPBLAS_OP_T, HIPBLAS_OP_N, 2, 2, 2, &alpha, a, HIPBLAS_R_32F, 2,
                          a, HIP_R_32F, 2, &beta, c, HIP_R_32F, 2, HIPBLAS_COMPUTE_32F,
                          HIPBLAS_GEMM_DEFAULT));
    EXPECT(holds(c, {20, 44, 44, 100}));

    hipComplex *z = managed<hipComplex>({make_hipComplex(3, 5)}), factor = make_hipComplex(2, 1);
    EXPECT(!hipblasCscal(handle, 1, &factor, z, 1));
    EXPECT(z->x == 1 && z->y == 13 && !hipblasDestroy(handle));
}

CASE(philox_starts_with_its_authors_test_vector) {
    unsigned *words = zeros<unsigned>(2);
    hiprandGenerator_t generator;
    EXPECT(!hiprandCreateGenerator(&generator, HIPRAND_RNG_PSEUDO_PHILOX4_32_10));
    EXPECT(!hiprandGenerate(generator, words, 2));
    EXPECT(holds(words, {0x6627e8d5, 0xe169c58d}) && !hiprandDestroyGenerator(generator));
}

__global__ void use_numbers(rocblas_float_complex *z, rocblas_bfloat16 *x) {
    *z = *z * rocblas_float_complex(2, 1) + 1.0f;
    *x = rocblas_bfloat16(z->imag()) * rocblas_bfloat16(0.5f);
}

CASE(rocblas_numbers_have_their_operators) {
    auto *z = managed<rocblas_float_complex>({std::complex<float>(3, 5)});
    auto *x = zeros<rocblas_bfloat16>(1);
    use_numbers<<<1, 1>>>(z, x);
    EXPECT(*z == rocblas_float_complex(2, 13) && float(*x) == 6.5f && x->data == 0x40d0);
}

extern "C" int rocblas_status_of_a_new_handle() {
    rocblas_handle handle;
    return rocblas_create_handle(&handle);
}

extern "C" void run_cases() { Case::run_all(); }
