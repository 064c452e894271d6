#pragma once

#include <hip/hip_vector_types.h>

#if __has_include(<hip/hip_version.h>)
#include <hip/hip_version.h>
#else
// The version of amdhip-sys's shipped bindings, which the CPU runtime has too.
#define HIP_VERSION_MAJOR 7
#define HIP_VERSION_MINOR 15
#define HIP_VERSION_PATCH 26333
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)
#endif

#define HIP_DYNAMIC_SHARED(T, name) extern __shared__ T name[];

#define __AMDHIP_BOUND(name) __AMDHIP_RUST("::amdhip_sys::" #name) name

struct __AMDHIP_BOUND(dim3) {
    unsigned x, y, z;
    constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};
struct __AMDHIP_BOUND(hipExtent) { size_t width, height, depth; };
struct __AMDHIP_BOUND(hipPos) { size_t x, y, z; };
struct __AMDHIP_BOUND(hipPitchedPtr) { void *ptr; size_t pitch, xsize, ysize; };
typedef struct __AMDHIP_BOUND(__hip_texture) *hipTextureObject_t;
typedef struct __AMDHIP_BOUND(__hip_surface) *hipSurfaceObject_t;
typedef struct __AMDHIP_BOUND(ihipStream_t) *hipStream_t;
enum __AMDHIP_BOUND(hipError_t) : unsigned { hipSuccess };
typedef void *hipDeviceptr_t;

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;
typedef unsigned long long ullong;

// HIP 6 has this as a constant, so a type's size may depend on it.
constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE__;
