// HIP's keywords and predefined macros.
#pragma once

#define __HIP__ 1
#define __HIPCC__ 1
#define __HIPCC_RTC__ 1
#define __HIP_DEVICE_COMPILE__ 1
#define __HIP_PLATFORM_AMD__ 1
#define __AMDGCN_WAVEFRONT_SIZE 64
#define __AMDGCN_WAVEFRONT_SIZE__ 64
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)

#define __HIP_ARCH_HAS_3DGRID__ 1
#define __HIP_ARCH_HAS_DOUBLES__ 1
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ 1
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ 1
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ 1
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ 1
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ 1
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ 1
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ 1
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ 1
#define __HIP_ARCH_HAS_WARP_BALLOT__ 1
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ 1
#define __HIP_ARCH_HAS_WARP_VOTE__ 1

#define __host__
#define __device__
#define __constant__
#define __managed__
#define __align__(bytes) __attribute__((aligned(bytes)))
// Empty, because libstdc++ writes `__attribute__((__noinline__))`.
#define __noinline__
// g++ refuses `inline __forceinline__` if both say inline, and only linking needs the word.
#ifdef __AMDHIP_RELOCATABLE
#define __forceinline__ inline
#else
#define __forceinline__
#endif

// A block stays on one OS thread from start to end. The alignment lets kernels cast to float4 *.
#define __shared__ __attribute__((aligned(16))) thread_local
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(name) name

// Attributes that clang refuses on a host function.
#define amdgpu_flat_work_group_size(...)
#define amdgpu_num_sgpr(...)
#define amdgpu_num_vgpr(...)
#define amdgpu_waves_per_eu(...)

namespace __amdhip {

template <class T> constexpr unsigned alignment() { return alignof(T); }
template <unsigned bytes> constexpr unsigned alignment() { return bytes ? bytes : 1; }

// The survey finds kernels and their launch bounds in an object file. Alignment is the one mark
// that both compilers put on static and template functions and compute from template arguments.
// Each step doubles the padding in that file, so the usual bounds come first.
inline constexpr unsigned kernel_mark = 64;
inline constexpr unsigned launch_bounds[] = {1024, 256, 128, 512, 64,  32, 192, 384,
                                             768,  96,  160, 320, 640, 16, 1};

constexpr unsigned mark_of_bound(unsigned threads, unsigned = 0, unsigned = 0) {
    unsigned tightest = 0, step = 0;
    for (unsigned bound : launch_bounds) {
        if (threads > 0 && bound >= threads && bound < launch_bounds[tightest])
            tightest = step;
        step++;
    }
    return kernel_mark << tightest;
}

constexpr unsigned bound_of_mark(unsigned mark) {
    return launch_bounds[__builtin_ctz(mark / kernel_mark)];
}

} // namespace __amdhip

// The keyword may not follow `thread_local`, and kernels write `__shared__ alignas(16)`.
#define alignas(...) __attribute__((aligned(::__amdhip::alignment<__VA_ARGS__>())))

#ifdef __AMDHIP_SURVEY
#define __global__ __attribute__((used, aligned(::__amdhip::kernel_mark)))
#define __launch_bounds__(...) __attribute__((aligned(::__amdhip::mark_of_bound(__VA_ARGS__))))
#else
#define __global__
#define __launch_bounds__(...)
#endif
