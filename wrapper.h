/* The HIP headers to bind, and what they leave undeclared in C. */

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__
#endif

/* From HIP 7.17 the API level decides what some names mean; AMD spells the macro both ways. */
#define HIP_FORCE_API_VERSION 700
#define HIP_TARGET_API_VERSION 700

/* Whether an install declares __hipGetPCH depends on how it was built, and the API should not. */
#include <hip/hip_version.h>
#undef __HIP_HAS_GET_PCH
#define __HIP_HAS_GET_PCH 1

/* The rest depend on this one, and not every release or package has them. */
#include <hip/hip_runtime_api.h>

#if __has_include(<hip/library_types.h>)
#include <hip/library_types.h>
#endif
#if __has_include(<hip/hiprtc.h>)
#include <hip/hiprtc.h>
#endif
#if __has_include(<hip/hip_gl_interop.h>)
#include <hip/hip_gl_interop.h>
#endif
#if __has_include(<hip/hip_deprecated.h>)
#include <hip/hip_deprecated.h>
#endif

/* hip_ext.h parses only as C++. Libraries export this under its C name from HIP 6.1. */
hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t global_size_x,
                                    uint32_t global_size_y, uint32_t global_size_z,
                                    uint32_t block_size_x, uint32_t block_size_y,
                                    uint32_t block_size_z, size_t shared_bytes, hipStream_t stream,
                                    void **kernel_params, void **extra, hipEvent_t start,
                                    hipEvent_t stop, uint32_t flags);

/* What a compiled .hip file calls to register its contents. Only the compiler declares these. */
void **__hipRegisterFatBinary(const void *wrapper);
void __hipUnregisterFatBinary(void **handle);
void __hipRegisterFunction(void **handle, const void *host, char *device_function,
                           const char *device_name, unsigned thread_limit, void *thread_id,
                           void *block_id, dim3 *block_dim, dim3 *grid_dim, int *warp_size);
void __hipRegisterVar(void **handle, void *host, char *host_name, char *device_name, int is_extern,
                      size_t size, int is_constant, int is_global);
void __hipRegisterManagedVar(void *handle, void **pointer, void *initial_value, const char *name,
                             size_t size, unsigned align);
void __hipRegisterSurface(void **handle, void *host, char *host_name, char *device_name, int kind,
                          int is_extern);
void __hipRegisterTexture(void **handle, void *host, char *host_name, char *device_name, int kind,
                          int is_normalized, int is_extern);
