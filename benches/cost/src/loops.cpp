// The loops of `repeat`, as a compiled .hip file makes its calls.

struct dim3 {
    unsigned x, y, z;
};

extern "C" {

int hipGetDeviceCount(int *count);
int hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, unsigned long bytes,
                    void *stream);

void count_devices_from_cpp(unsigned calls) {
    int count;
    while (calls--) hipGetDeviceCount(&count);
}

void launch_from_cpp(unsigned calls) {
    while (calls--) hipLaunchKernel(nullptr, {64, 1, 1}, {256, 1, 1}, nullptr, 0, nullptr);
}
}
