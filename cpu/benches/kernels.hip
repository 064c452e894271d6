// One source for all, so that the plain kernels share a module with those that need fibers.
extern "C" __global__ void nothing() {}

extern "C" __global__ void add(const float *a, const float *b, float *sums, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        sums[i] = a[i] + b[i];
}

extern "C" __global__ void sum_by_atomics(const int *values, int *sum) {
    atomicAdd(sum, values[blockIdx.x * blockDim.x + threadIdx.x]);
}

extern "C" __global__ void sum_in_shared_memory(const int *values, int *sum) {
    __shared__ int partial[256];
    const int t = threadIdx.x;
    partial[t] = values[blockIdx.x * blockDim.x + t];
    for (int step = 128; step > 0; step /= 2) {
        __syncthreads();
        if (t < step)
            partial[t] += partial[t + step];
    }
    if (t == 0)
        atomicAdd(sum, partial[0]);
}

extern "C" __global__ void sum_by_shuffles(const int *values, int *sum) {
    int partial = values[blockIdx.x * blockDim.x + threadIdx.x];
    for (int offset = warpSize / 2; offset > 0; offset /= 2)
        partial += __shfl_down(partial, offset);
    if (threadIdx.x % warpSize == 0)
        atomicAdd(sum, partial);
}

__device__ unsigned scramble(unsigned value) { return value * 1664525 + 1013904223; }

extern "C" __global__ void long_loop(unsigned *values) {
    unsigned &own = values[blockIdx.x * blockDim.x + threadIdx.x], value = own;
    for (int iteration = 0; iteration < 1000; iteration++)
        value = scramble(value);
    own = value;
}

extern "C" __global__ void long_loop_and_shuffle(unsigned *values) {
    unsigned &own = values[blockIdx.x * blockDim.x + threadIdx.x], value = own;
    for (int iteration = 0; iteration < 1000; iteration++)
        value = scramble(value);
    own = __shfl_xor(value, 1);
}

extern "C" __global__ void shuffles(unsigned *values) {
    unsigned &own = values[blockIdx.x * blockDim.x + threadIdx.x];
    for (int iteration = 0; iteration < 16; iteration++)
        own += __shfl_xor(own, 1);
}

extern "C" __global__ void reductions(unsigned *values) {
    unsigned &own = values[blockIdx.x * blockDim.x + threadIdx.x];
    for (int iteration = 0; iteration < 16; iteration++)
        own += __reduce_add_sync(~0ull, own);
}
