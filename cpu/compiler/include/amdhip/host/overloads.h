// The C++ forms of the host API. Each converts its arguments and calls the C function.
#pragma once
#pragma GCC system_header

#include "declarations.h"

inline hipExtent make_hipExtent(size_t width, size_t height, size_t depth) {
    return {width, height, depth};
}
inline hipPos make_hipPos(size_t x, size_t y, size_t z) { return {x, y, z}; }
inline hipPitchedPtr make_hipPitchedPtr(void *start, size_t pitch, size_t width, size_t height) {
    return {start, pitch, width, height};
}

// Allocation through a pointer of any type.

template <class T> hipError_t hipMalloc(T **out, size_t bytes) {
    return hipMalloc((void **)out, bytes);
}
template <class T> hipError_t hipMallocPitch(T **out, size_t *pitch, size_t width, size_t height) {
    return hipMallocPitch((void **)out, pitch, width, height);
}
template <class T>
hipError_t hipMallocManaged(T **out, size_t bytes, unsigned flags = hipMemAttachGlobal) {
    return hipMallocManaged((void **)out, bytes, flags);
}
template <class T> hipError_t hipHostMalloc(T **out, size_t bytes, unsigned flags = 0) {
    return hipHostMalloc((void **)out, bytes, flags);
}
template <class T> hipError_t hipHostAlloc(T **out, size_t bytes, unsigned flags = 0) {
    return hipHostAlloc((void **)out, bytes, flags);
}
template <class T> hipError_t hipMallocAsync(T **out, size_t bytes, hipStream_t stream) {
    return hipMallocAsync((void **)out, bytes, stream);
}
template <class T>
hipError_t hipMallocFromPoolAsync(T **out, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
    return hipMallocFromPoolAsync((void **)out, bytes, pool, stream);
}
template <class T>
hipError_t hipMallocAsync(T **out, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
    return hipMallocFromPoolAsync((void **)out, bytes, pool, stream);
}

// A device variable given by its name, in place of its address.

template <class T> hipError_t hipGetSymbolAddress(void **out, const T &symbol) {
    return hipGetSymbolAddress(out, (const void *)&symbol);
}
template <class T> hipError_t hipGetSymbolSize(size_t *out, const T &symbol) {
    return hipGetSymbolSize(out, (const void *)&symbol);
}
template <class T>
hipError_t hipMemcpyToSymbol(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                             hipMemcpyKind kind = hipMemcpyHostToDevice) {
    return hipMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}
template <class T>
hipError_t hipMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream = 0) {
    return hipMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, stream);
}
template <class T>
hipError_t hipMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                               hipMemcpyKind kind = hipMemcpyDeviceToHost) {
    return hipMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}
template <class T>
hipError_t hipMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream = 0) {
    return hipMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, stream);
}

// Occupancy of a kernel given by its name.

template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel kernel, int threads,
                                                        size_t shared_bytes) {
    return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, threads,
                                                        shared_bytes);
}
template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, Kernel kernel,
                                                                 int threads, size_t shared_bytes,
                                                                 unsigned flags) {
    return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel,
                                                                 threads, shared_bytes, flags);
}
template <class Kernel>
hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t *shared_bytes, Kernel kernel, int blocks,
                                                    int threads) {
    return hipOccupancyAvailableDynamicSMemPerBlock(shared_bytes, (const void *)kernel, blocks,
                                                    threads);
}
template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int *blocks, int *threads, Kernel kernel,
                                             size_t shared_bytes = 0, int thread_limit = 0) {
    return hipOccupancyMaxPotentialBlockSize(blocks, threads, (const void *)kernel, shared_bytes,
                                             thread_limit);
}
template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int *blocks, int *threads, Kernel kernel,
                                                      size_t shared_bytes = 0, int thread_limit = 0,
                                                      unsigned = 0) {
    return hipOccupancyMaxPotentialBlockSize(blocks, threads, kernel, shared_bytes, thread_limit);
}

// The CPU runs one block at a time on a core, so the best block is the largest that fits.
template <class SharedBytes, class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int *blocks, int *threads, Kernel kernel,
                                                         SharedBytes shared_bytes_for,
                                                         int thread_limit = 0) {
    int device, lanes, fitting = 0;
    hipError_t status = hipOccupancyMaxPotentialBlockSize(blocks, threads, kernel, 0, thread_limit);
    if (status || (status = hipGetDevice(&device)) ||
        (status = hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device)))
        return status;
    for (; *threads > 0; *threads = (*threads - 1) / lanes * lanes) {
        status = hipOccupancyMaxActiveBlocksPerMultiprocessor(&fitting, kernel, *threads,
                                                              shared_bytes_for(*threads));
        if (status || fitting > 0)
            return status;
    }
    *blocks = 0;
    return hipSuccess;
}
template <class SharedBytes, class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int *blocks, int *threads,
                                                                  Kernel kernel,
                                                                  SharedBytes shared_bytes_for,
                                                                  int thread_limit = 0,
                                                                  unsigned = 0) {
    return hipOccupancyMaxPotentialBlockSizeVariableSMem(blocks, threads, kernel, shared_bytes_for,
                                                         thread_limit);
}
