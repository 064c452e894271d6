/* The rocBLAS headers to bind. */

#define ROCBLAS_BETA_FEATURES_API

/* rocblas_abort does return while its library is missing. */
#define __noreturn__
#define noreturn

#include <rocblas/rocblas.h>
