/// `name` ends in a NUL. It is looked up each time, since another module may reuse an address.
unsafe fn __launch(
    name: &str,
    module: ::amdhip_sys::hipModule_t,
    grid: ::amdhip_sys::dim3,
    block: ::amdhip_sys::dim3,
    shared_bytes: usize,
    stream: ::amdhip_sys::hipStream_t,
    arguments: &mut [*const ::core::ffi::c_void],
) -> ::amdhip_sys::hipError_t {
    if shared_bytes > u32::MAX as usize {
        return ::amdhip_sys::hipErrorInvalidValue;
    }
    let (mut function, name) = (::core::ptr::null_mut(), name.as_ptr().cast());
    // SAFETY: the launcher passes a C string and its caller's module.
    let status = unsafe { ::amdhip_sys::hipModuleGetFunction(&raw mut function, module, name) };
    if status != ::amdhip_sys::hipSuccess {
        return status;
    }
    // SAFETY: the launcher passes the kernel's arguments, which HIP only reads.
    unsafe {
        ::amdhip_sys::hipModuleLaunchKernel(
            function,
            grid.x,
            grid.y,
            grid.z,
            block.x,
            block.y,
            block.z,
            shared_bytes as u32,
            stream,
            arguments.as_mut_ptr().cast(),
            ::core::ptr::null_mut(),
        )
    }
}
