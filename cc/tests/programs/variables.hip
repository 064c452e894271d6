// Device variables through the symbol calls. The check returns the line that failed, or 0.
#include "shared.h"

__constant__ int weights[3];
static __constant__ int bias(1);
namespace state {
__device__ unsigned launches;
__managed__ int total = 100, history[2];
} // namespace state

__device__ int waiting(int value) {
    __syncthreads();
    return thrice(value);
}
__device__ int (*steps[])(int) = {twice, waiting};

__global__ void weigh(int *out) {
    out[threadIdx.x] = steps[1](weights[threadIdx.x]) + bias + per_file * FACTOR;
    atomicAdd(&state::total, 1);
    if (threadIdx.x == 0)
        state::history[state::launches++] = 7;
}

extern "C" int check_variables() {
    const int values[] = {1, 2, 3}, zero = 0, thousand = 1000;
    EXPECT(hipMemcpyToSymbol(weights, values, sizeof values) == hipSuccess);
    EXPECT(hipMemcpyToSymbol(HIP_SYMBOL(bias), &thousand, 4) == hipSuccess);
    EXPECT(hipMemcpyToSymbolAsync(weights, &zero, 4, 8, hipMemcpyHostToDevice) == hipSuccess);
    EXPECT(hipMemcpyToSymbol(per_file, &values[1], 4) == hipSuccess);
    EXPECT(hipMemcpyToSymbol(weights, values, 8, 8) == hipErrorInvalidValue);
    EXPECT(hipMemcpyToSymbol(zero, values, 4) == hipErrorInvalidSymbol);

    Buffer out(3);
    state::total += 10;
    weigh<<<1, 3>>>(out.start);
    EXPECT(out.read() == std::vector{1023, 1026, 1020});
    EXPECT(state::total == 113 && state::history[0] == 7 && sizeof state::history == 8);

    unsigned launches = 0;
    size_t size;
    void *address;
    EXPECT(hipMemcpyFromSymbol(&launches, state::launches, 4) == hipSuccess && launches == 1);
    EXPECT(hipGetSymbolSize(&size, weights) == hipSuccess && size == 12);
    EXPECT(hipGetSymbolAddress(&address, weights) == hipSuccess && address != weights);

    struct hipDeviceProp_t properties;
    EXPECT(hipGetDeviceProperties(&properties, 0) == hipSuccess && properties.arch.hasDoubles);
    hipPointerAttribute_t attributes;
    EXPECT(hipPointerGetAttributes(&attributes, out.start) == hipSuccess);
    EXPECT(attributes.type == hipMemoryTypeDevice);
    return 0;
}

__global__ void overrun(int *out) { out[threadIdx.x] = 1; }

extern "C" hipError_t write_past_the_end() {
    Buffer out(3);
    overrun<<<1, 4>>>(out.start);
    return hipDeviceSynchronize();
}
