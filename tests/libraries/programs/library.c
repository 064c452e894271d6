/* A function of each library, which records the file that answered. */

#include <stddef.h>

#define ANSWER(name) int name(void *argument) { record(#name " in %s", own_file()); return 0; }

ANSWER(rocblas_get_version_string_size)
ANSWER(hipblasDestroy)
ANSWER(hipblasLtDestroy)
ANSWER(hipfftGetVersion)
ANSWER(hiprandGetVersion)
ANSWER(ncclGetVersion)
ANSWER(roctxRangePushA)
ANSWER(rocsolver_get_version_string_size)
ANSWER(rocsparse_create_mat_descr)
ANSWER(miopenGetVersion)

int rocblas_set_optimal_device_memory_size_impl(void *handle, size_t count, ...) {
    va_list sizes;
    va_start(sizes, count);
    while (count--) record("size %zu", va_arg(sizes, size_t));
    va_end(sizes);
    return 0;
}
