// Launches from C++. `kernel<<<...>>>(...)` pushes its configuration and calls the kernel. In the
// host's compilation, the kernel's body is just a call of `launch`.
#pragma once
#pragma GCC system_header

#include "declarations.h"

#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...)                         \
    do {                                                                                           \
        (kernel)<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__);                      \
    } while (0)

extern "C" void *_Unwind_FindEnclosingFunction(void *);

namespace __amdhip {

// C++ has no name for the running function, and an overloaded or template kernel is hard to spell.
__attribute__((noinline)) inline const void *calling_function() {
    return _Unwind_FindEnclosingFunction(__builtin_return_address(0));
}

// A launch takes each argument by its address. A reference is passed as a pointer.
template <class Parameter> struct Passed {
    void *value;
    void *address() { return value; }
};
template <class T> struct Passed<T &> {
    void *value;
    void *address() { return &value; }
};
template <class T> struct Passed<T &__restrict__> : Passed<T &> {};

template <class... Parameters> void launch(const void *kernel, Passed<Parameters>... passed) {
    void *arguments[] = {passed.address()..., nullptr};
    dim3 grid, block;
    size_t shared_bytes;
    hipStream_t stream;
    // AMD's HIP 7.2 crashes when it launches a kernel that it has no code for. This query fails
    // cleanly instead.
    hipFuncAttributes attributes;
    if (__hipPopCallConfiguration(&grid, &block, &shared_bytes, &stream) == hipSuccess &&
        hipFuncGetAttributes(&attributes, kernel) == hipSuccess)
        hipLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream);
}

// Converts the arguments to the kernel's own types, and gives `submit` their addresses.
template <class... Parameters, class Submit>
hipError_t with_arguments(Submit submit, Exactly<Parameters>... values) {
    void *arguments[] = {(void *)__builtin_addressof(values)..., nullptr};
    return submit(arguments);
}

} // namespace __amdhip

template <class... Parameters, class... Values>
hipError_t hipLaunchKernelEx(const hipLaunchConfig_t *config, void (*kernel)(Parameters...),
                             Values &&...values) {
    auto submit = [&](void **arguments) {
        return hipLaunchKernelExC(config, (const void *)kernel, arguments);
    };
    return __amdhip::with_arguments<Parameters...>(submit, static_cast<Values &&>(values)...);
}

template <class... Parameters, class... Values>
void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                           uint32_t shared_bytes, hipStream_t stream, hipEvent_t start,
                           hipEvent_t stop, uint32_t flags, Values... values) {
    auto submit = [&](void **arguments) {
        return hipExtLaunchKernel((const void *)kernel, grid, block, arguments, shared_bytes,
                                  stream, start, stop, flags);
    };
    __amdhip::with_arguments<Parameters...>(submit, values...);
}

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel kernel, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared_bytes, hipStream_t stream) {
    return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, shared_bytes,
                                      stream);
}
