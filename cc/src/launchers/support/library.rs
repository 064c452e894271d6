/// `checked` has a bit for each device that is known to have code for the kernel, or not to exist.
#[inline]
unsafe fn __launch(
    kernel: *const ::core::ffi::c_void,
    checked: &::core::sync::atomic::AtomicU64,
    grid: ::amdhip_sys::dim3,
    block: ::amdhip_sys::dim3,
    shared_bytes: usize,
    stream: ::amdhip_sys::hipStream_t,
    arguments: &mut [*const ::core::ffi::c_void],
) -> ::amdhip_sys::hipError_t {
    if checked.load(::core::sync::atomic::Ordering::Relaxed) != u64::MAX {
        // SAFETY: the launcher passes a kernel's address and its caller's stream.
        if let Err(status) = unsafe { __check(kernel, checked, stream) } {
            return status;
        }
    }
    let arguments = arguments.as_mut_ptr().cast();
    // SAFETY: the launcher passes the kernel's arguments, which HIP only reads.
    unsafe { ::amdhip_sys::hipLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream) }
}

/// HIP 7.2 crashes when it launches a kernel that it has no code for, so this asks it first.
unsafe fn __check(
    kernel: *const ::core::ffi::c_void,
    checked: &::core::sync::atomic::AtomicU64,
    stream: ::amdhip_sys::hipStream_t,
) -> ::core::result::Result<(), ::amdhip_sys::hipError_t> {
    use ::amdhip_sys as hip;
    use ::core::sync::atomic::Ordering::Relaxed;

    // SAFETY: the caller passes a valid stream.
    let device = unsafe { hip::hipGetStreamDeviceId(stream) };
    let bit = 1_u64.checked_shl(device as u32).unwrap_or(0);
    if checked.load(Relaxed) & bit != 0 {
        return Ok(());
    }
    let (mut count, mut current) = (0, 0);
    let mut attributes = ::core::mem::MaybeUninit::uninit();
    // SAFETY: each pointer is a valid place for its result, and the caller passes a kernel's address.
    unsafe {
        hip::hipGetDeviceCount(&raw mut count).ok()?;
        hip::hipGetDevice(&raw mut current).ok()?;
        // The kernel runs on the stream's device, while the answer is about the current one.
        let is_elsewhere = device >= 0 && device != current;
        if is_elsewhere {
            hip::hipSetDevice(device).ok()?;
        }
        let status = hip::hipFuncGetAttributes(attributes.as_mut_ptr(), kernel);
        if is_elsewhere {
            hip::hipSetDevice(current).ok()?;
        }
        status.ok()?;
    }
    let absent = u64::MAX.checked_shl(count as u32).unwrap_or(0);
    checked.fetch_or(bit | absent, Relaxed);
    Ok(())
}
