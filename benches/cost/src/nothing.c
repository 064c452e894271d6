// A HIP runtime whose functions do nothing, so that only the way to them is measured.

int hipRuntimeGetVersion(int *version) {
    *version = 70253211;
    return 0;
}

int hipGetDeviceCount(int *count) {
    *count = 1;
    return 0;
}

int hipMalloc() { return 0; }
int hipFree() { return 0; }
int hipLaunchKernel() { return 0; }
