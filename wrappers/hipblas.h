/* The hipBLAS headers to bind. */

/* Gives hipBLAS 2's names the meaning that they have in hipBLAS 3. */
#define HIPBLAS_V2

#include <hipblas/hipblas.h>

/* What the hipBLAS of ROCm 10.0 adds to the 3.2 of ROCm 7.2. */
#if hipblasVersionMajor == 3 && hipblaseVersionMinor == 2
typedef enum { HIPBLAS_MAJOR_VERSION, HIPBLAS_MINOR_VERSION, HIPBLAS_PATCH_LEVEL } hipblasLibraryProperty_t;

#ifdef __cplusplus
extern "C" {
#endif
hipblasStatus_t hipblasGetBatchAlphaStride(hipblasHandle_t handle, hipblasStride *alpha_stride);
hipblasStatus_t hipblasGetBatchBetaStride(hipblasHandle_t handle, hipblasStride *beta_stride);
hipblasStatus_t hipblasGetProperty(hipblasLibraryProperty_t type, int *value);
hipblasStatus_t hipblasGetVersion(hipblasHandle_t handle, int *version);
hipblasStatus_t hipblasHerkEx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA,
                              int n, int k, const void *alpha, const void *A, hipDataType aType, int lda,
                              const void *beta, void *C, hipDataType cType, int ldc, hipDataType computeType);
hipblasStatus_t hipblasSetBatchAlphaStride(hipblasHandle_t handle, hipblasStride alpha_stride);
hipblasStatus_t hipblasSetBatchBetaStride(hipblasHandle_t handle, hipblasStride beta_stride);
hipblasStatus_t hipblasSyrkEx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA,
                              int n, int k, const void *alpha, const void *A, hipDataType aType, int lda,
                              const void *beta, void *C, hipDataType cType, int ldc, hipDataType computeType);
#ifdef __cplusplus
}
#endif
#endif
