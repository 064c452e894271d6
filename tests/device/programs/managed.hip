#include <hip/hip_runtime.h>

__managed__ int counter = 40;

extern "C" int *managed_address() { return &counter; }
