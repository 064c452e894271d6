/* Calls four libraries as a compiled file would, and prints each status. */

#include <stddef.h>
#include <stdio.h>

int hipfftGetVersion(int *version);
int amdsmi_shut_down(void);
int hsa_init(void);
int rocblas_set_optimal_device_memory_size_impl(void *handle, size_t count, ...);

void call_libraries(void) {
    int version;
    printf("%d %d %d ", hipfftGetVersion(&version), amdsmi_shut_down(), hsa_init());
    /* These do not fit in registers. */
    printf("%d\n", rocblas_set_optimal_device_memory_size_impl(NULL, 7, 1L, 2L, 3L, 4L, 5L, 6L, 7L));
}
