/* The hipBLAS headers to bind. */

/* Gives hipBLAS 2's names the meaning that they have in hipBLAS 3. */
#define HIPBLAS_V2

#include <hipblas/hipblas.h>
