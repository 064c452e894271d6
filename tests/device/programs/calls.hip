// Takes a step by its name, and prints what HIP answers. The same object is linked
// with AMD's library and with `export-symbols`.

#include <hip/hip_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__device__ int variable;

extern "C" __global__ void kernel(int value) { variable = value; }

// Defined where managed.hip is linked in.
extern "C" __attribute__((weak)) int *managed_address();

extern "C" void take_step(const char *step) {
    const auto is = [&](const char *name) { return !strcmp(step, name); };
    const void *function = reinterpret_cast<const void *>(kernel);
    int number = 0;
    size_t size = 0;
    void *address = nullptr;
    hipError_t status = hipSuccess;
    if (is("hide")) {
        setenv("HIP_VISIBLE_DEVICES", "-1", 1);
        return;
    }
    if (is("increment")) {
        static int *first_address;
        if (!first_address) first_address = managed_address();
        const char *place = managed_address() == first_address ? "in place" : "moved";
        dprintf(1, "managed: %d, %s\n", ++*managed_address(), place);
        return;
    }
    if (is("count")) {
        status = hipGetDeviceCount(&number);
    } else if (is("attributes")) {
        hipFuncAttributes attributes{};
        status = hipFuncGetAttributes(&attributes, function);
        number = attributes.maxThreadsPerBlock;
    } else if (is("occupancy")) {
        status = hipOccupancyMaxActiveBlocksPerMultiprocessor(&number, kernel, 256, 0);
    } else if (is("function")) {
        hipFunction_t handle = nullptr;
        status = hipGetFuncBySymbol(&handle, function);
        number = handle != nullptr;
    } else if (is("address")) {
        status = hipGetSymbolAddress(&address, HIP_SYMBOL(variable));
        number = address != nullptr;
    } else if (is("size")) {
        status = hipGetSymbolSize(&size, HIP_SYMBOL(variable));
        number = size;
    } else if (is("launch")) {
        kernel<<<1, 1>>>(1);
        status = hipGetLastError();
    } else if (is("set_device_99")) {
        status = hipSetDevice(99);
    } else if (is("get_device")) {
        status = hipGetDevice(&number);
    } else if (is("null_pointer_attributes")) {
        hipPointerAttribute_t attributes;
        status = hipPointerGetAttributes(&attributes, nullptr);
    } else if (is("last")) {
        status = hipGetLastError();
    } else {
        abort();
    }
    dprintf(1, "%s: %s %d\n", step, hipGetErrorName(status), number);
}
