__device__ int table[3] = {5, 6, 7};

extern "C" __global__ void append(int *value, int digit) { *value = *value * 10 + digit; }

extern "C" __global__ void count_threads(int *count) { atomicAdd(count, 1); }

extern "C" __global__ void add(int *values, int length, int amount) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < length)
        values[index] += amount;
}

extern "C" __global__ void mixed(char a, int *out, short b, long long c) { *out = a + b + c; }

extern "C" __global__ void sum_table(int *out) { *out = table[0] + table[1] + table[2]++; }

extern "C" __global__ void __launch_bounds__(128) bounded(int *out) {
    __shared__ int staged[1024];
    staged[threadIdx.x] = threadIdx.x;
    __syncthreads();
    atomicAdd(out, staged[blockDim.x - 1 - threadIdx.x]);
}
