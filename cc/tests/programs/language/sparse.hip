// Sparse kernels in the manner of rocSPARSE: part of a wavefront for each row, fences in place of
// barriers, and flags that other wavefronts wait for.
#include "cases.h"

namespace sparse {

constexpr int rows = 24;

struct Csr {
    const int *starts, *columns, *values;
};

// A lower triangle with ones on the diagonal, whose rows differ in length.
int entry(int row, int column) {
    return column == row ? 1 : column < row && (row * 7 + column * 3) % 5 < 3 ? (row + column) % 3 - 1 : 0;
}

Csr matrix() {
    std::vector<int> starts{0}, columns, values;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < rows; column++)
            if (entry(row, column))
                columns.push_back(column), values.push_back(entry(row, column));
        starts.push_back(columns.size());
    }
    return {managed(starts), managed(columns), managed(values)};
}

std::vector<int> ramp() {
    std::vector<int> x;
    for (int row = 0; row < rows; row++)
        x.push_back(row - 5);
    return x;
}

std::vector<int> product() {
    std::vector<int> x = ramp(), y(rows);
    for (int at = 0; at < rows * rows; at++)
        y[at / rows] += entry(at / rows, at % rows) * x[at % rows];
    return y;
}

int warp_size() {
    int lanes = 0;
    EXPECT(!hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, 0));
    return lanes;
}

// The last lane of each group gets the sum.
template <unsigned width> __device__ __forceinline__ int row_sum(int sum) {
#ifdef __HIP_DEVICE_COMPILE__
    if (width > 1) sum += __builtin_amdgcn_mov_dpp(sum, 0x111, 0xf, 0xf, true);
    if (width > 2) sum += __builtin_amdgcn_mov_dpp(sum, 0x112, 0xf, 0xf, true);
    if (width > 4) sum += __builtin_amdgcn_mov_dpp(sum, 0x114, 0xf, 0xf, true);
#endif
    return sum;
}
__device__ __forceinline__ int scalar(int value) { return value; }
__device__ __forceinline__ int scalar(const int *value) { return *value; }

template <unsigned threads, unsigned width, class Scalar> __launch_bounds__(threads) static __global__
void csrmv(Scalar factor, Csr a, const int *__restrict__ x, int *__restrict__ y) {
    const int lane = hipThreadIdx_x & (width - 1);
    for (int row = (hipBlockIdx_x * threads + hipThreadIdx_x) / width; row < rows;
         row += hipGridDim_x * threads / width) {
        int sum = 0;
        for (int at = a.starts[row] + lane; at < a.starts[row + 1]; at += width)
            sum += __builtin_nontemporal_load(a.values + at) * __ldg(x + a.columns[at]);
        sum = row_sum<width>(sum);
        if (lane == width - 1)
            __builtin_nontemporal_store(scalar(factor) * sum, y + row);
    }
}
CASE(a_product_with_a_group_of_lanes_for_each_row) {
    int *y = zeros(rows), *z = zeros(rows);
    hipLaunchKernelGGL((csrmv<64, 8>), dim3(2), dim3(64), 0, 0, 1, matrix(), managed(ramp()), y);
    hipLaunchKernelGGL((csrmv<64, 2>), dim3(1), dim3(64), 0, 0, managed<int>({1}), matrix(),
                       managed(ramp()), z);
    EXPECT(holds(y, product()) && holds(z, product()));
}

// A segmented scan in shared memory, which only fences keep in order.
__global__ void coomv(int count, const int *row_of, Csr a, const int *x, int *y) {
    __shared__ int keys[32], sums[32];
    const int lane = threadIdx.x;
    for (int first = 0; first < count; first += 32) {
        const int at = first + lane, row = at < count ? row_of[at] : -1;
        int sum = at < count ? a.values[at] * x[a.columns[at]] : 0;
        keys[lane] = row, sums[lane] = sum;
        __threadfence_block();
#pragma unroll
        for (int step = 1; step < 32; step <<= 1) {
            if (lane >= step && row == keys[lane - step])
                sum += sums[lane - step];
            __threadfence_block();
            sums[lane] = sum;
            __threadfence_block();
        }
        if (row >= 0 && (lane == 31 || row != keys[lane + 1]))
            y[row] += sum;
        __threadfence_block();
    }
}
CASE(a_segmented_reduction_between_fences) {
    const Csr a = matrix();
    std::vector<int> row_of;
    for (int row = 0; row < rows; row++)
        row_of.resize(a.starts[row + 1], row);
    int *y = zeros(rows);
    coomv<<<1, 32>>>(row_of.size(), managed(row_of), a, managed(ramp()), y);
    EXPECT(holds(y, product()));
}

// Each wavefront solves one row, and spins until the rows that it needs are done.
__global__ void csrsv(Csr a, const int *b, int *x, int *done) {
    const int lane = threadIdx.x % warpSize;
    const int row = __builtin_amdgcn_readfirstlane((blockIdx.x * blockDim.x + threadIdx.x) / warpSize);
    int sum = lane == 0 ? b[row] : 0;
    for (int at = a.starts[row] + lane; at < a.starts[row + 1]; at += warpSize) {
        const int column = a.columns[at];
        if (column == row)
            break;
        while (!__hip_atomic_load(done + column, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT))
            __builtin_amdgcn_s_sleep(1);
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
        sum -= a.values[at] * x[column];
    }
    for (int step = warpSize / 2; step > 0; step >>= 1)
        sum += __shfl_xor(sum, step);
    if (lane == warpSize - 1) {
        x[row] = sum;
        __hip_atomic_store(done + row, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
    }
}
CASE(a_triangular_solve_that_waits_for_earlier_rows) {
    int *x = zeros(rows);
    csrsv<<<rows / 4, 4 * warp_size()>>>(matrix(), managed(product()), x, zeros(rows));
    EXPECT(holds(x, ramp()));
}

// Counts the entries in each row of the matrix's square, with a hash table for each group of lanes.
template <unsigned size> __device__ bool insert(int key, int *__restrict__ table) {
    for (int slot = key * 79 & (size - 1);; slot = (slot + 1) & (size - 1)) {
        const int earlier = atomicCAS(table + slot, -1, key);
        if (earlier == -1 || earlier == key)
            return earlier == -1;
    }
}
template <unsigned width, unsigned size> __global__ void csrgemm_count(Csr a, int *counts) {
    __shared__ int tables[64 / width * size];
    const int lane = threadIdx.x % width, row = (blockIdx.x * 64 + threadIdx.x) / width;
    int *table = tables + threadIdx.x / width * size, found = 0;
    for (unsigned slot = lane; slot < size; slot += width)
        table[slot] = -1;
    __threadfence_block();
    if (row >= rows)
        return;
    for (int at = a.starts[row] + lane; at < a.starts[row + 1]; at += width)
        for (int next = a.starts[a.columns[at]]; next < a.starts[a.columns[at] + 1]; next++)
            found += insert<size>(a.columns[next], table);
    found = row_sum<width>(found);
    if (lane == width - 1)
        counts[row] = found;
}
CASE(hash_tables_in_shared_memory) {
    std::vector<int> expected(rows);
    for (int at = 0; at < rows * rows; at++) {
        bool is_set = false;
        for (int inner = 0; inner < rows; inner++)
            is_set |= entry(at / rows, inner) && entry(inner, at % rows);
        expected[at / rows] += is_set;
    }
    int *counts = zeros(rows);
    csrgemm_count<4, 32><<<2, 64>>>(matrix(), counts);
    EXPECT(holds(counts, expected));
}

// Keeps the positive entries. Each group of lanes takes its own bits of the ballot.
template <int width> __global__ void compress(Csr a, int *kept) {
    const int lane = threadIdx.x % width, row = (blockIdx.x * blockDim.x + threadIdx.x) / width;
    const uint64_t group = ((uint64_t(1) << width) - 1) << (__lane_id() - lane);
    int count = 0;
    for (int at = a.starts[row] + lane; at < a.starts[row + 1]; at += width) {
        const bool keeps = a.values[at] > 0;
        const uint64_t votes = __ballot(keeps) & group;
        if (keeps)
            kept[row * rows + count + __popcll(votes & ~(~uint64_t(0) << __lane_id()))] = a.columns[at];
        count += __popcll(votes);
    }
}
CASE(compaction_by_ballots_in_loops_of_different_lengths) {
    std::vector<int> expected(rows * rows);
    for (int row = 0; row < rows; row++)
        for (int column = 0, count = 0; column < rows; column++)
            if (entry(row, column) > 0)
                expected[row * rows + count++] = column;
    int *kept = zeros(rows * rows);
    compress<4><<<1, rows * 4>>>(matrix(), kept);
    EXPECT(holds(kept, expected));
}

// The block that finishes last adds up the others' results.
template <unsigned threads> __device__ void block_sum(int own, int *__restrict__ values) {
    __syncthreads();
#pragma unroll
    for (unsigned half = threads / 2; half > 0; half /= 2) {
        if (own < half)
            values[own] += values[own + half];
        __syncthreads();
    }
}
__device__ unsigned finished;
template <unsigned threads> __global__ void doti(int count, Csr a, const int *x, int *parts, int *out) {
    __shared__ int values[threads];
    __shared__ bool is_last;
    const int own = threadIdx.x, at = blockIdx.x * threads + own;
    values[own] = at < count ? a.values[at] * x[a.columns[at]] : 0;
    block_sum<threads>(own, values);
    if (own == 0) {
        parts[blockIdx.x] = values[0];
        __threadfence();
        is_last = atomicInc(&finished, gridDim.x - 1) == gridDim.x - 1;
    }
    __syncthreads();
    if (!is_last)
        return;
    __threadfence();
    values[own] = own < gridDim.x ? parts[own] : 0;
    block_sum<threads>(own, values);
    if (own == 0)
        *out = values[0];
}
CASE(a_dot_product_that_the_last_block_finishes) {
    const Csr a = matrix();
    int *out = zeros(1), expected = 0, count = a.starts[rows];
    for (int part : product())
        expected += part;
    doti<32><<<(count + 31) / 32, 32>>>(count, a, managed(ramp()), zeros(32), out);
    EXPECT(*out == expected);
}

// Lanes of one wavefront take a column's lock in turn, in the form that cannot deadlock.
__global__ void column_sums(Csr a, int *locks, int *sums) {
    const int row = threadIdx.x;
    for (int at = a.starts[row]; at < a.starts[row + 1]; at++) {
        const int column = a.columns[at];
        for (bool is_done = false; __any(!is_done);)
            if (!is_done && atomicCAS(locks + column, 0, 1) == 0) {
                __threadfence();
                sums[column] += a.values[at];
                __threadfence();
                atomicExch(locks + column, 0);
                is_done = true;
            }
    }
}
CASE(locks_that_lanes_take_in_turn) {
    std::vector<int> expected(rows);
    for (int at = 0; at < rows * rows; at++)
        expected[at % rows] += entry(at / rows, at % rows);
    int *sums = zeros(rows);
    column_sums<<<1, rows>>>(matrix(), zeros(rows), sums);
    EXPECT(holds(sums, expected));
}

} // namespace sparse
