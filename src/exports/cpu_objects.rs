//! Keeps a kernel that was compiled for amdhip-cpu from crashing AMD's runtime.
//!
//! When HIP 7.2 finds no code for a kernel that it is to launch, it reads the kernel's address as a
//! `hipFunction_t`. Checking for that costs a call, so only programs that hold such kernels do it.

use std::ffi::{c_uint, c_void};

use crate::loader::fallback::Fallback;
use crate::loader::init;
use crate::loader::symbol::Symbol;
use crate::{dim3, hip, hipError_t, hipFuncAttributes, hipStream_t};

const IMAGE_START: &[u8] = b"amdhip-cpu ";

static LAUNCHES: [&Symbol; 2] = [&hip::hipLaunchKernel, &hip::hipLaunchKernel_spt];

#[repr(C)]
pub(super) struct Wrapper {
    magic: c_uint,
    version: c_uint,
    image: *const u8,
}

/// Turns on the check of launches, if the binary is for amdhip-cpu.
///
/// # Safety
///
/// `wrapper` must be null, or valid with an image that is null or valid.
pub(super) unsafe fn check_launches_for(wrapper: *const Wrapper) {
    // SAFETY: the caller's promise. No image is read past the first byte that differs.
    let is_for_cpu = unsafe { wrapper.as_ref() }.is_some_and(|Wrapper { image, .. }| unsafe {
        !image.is_null() && (IMAGE_START.iter().enumerate()).all(|(i, byte)| *image.add(i) == *byte)
    });
    if is_for_cpu {
        LAUNCHES[0].redirect(launch::<0> as *mut _);
        LAUNCHES[1].redirect(launch::<1> as *mut _);
    }
}

unsafe extern "C" fn launch<const INDEX: usize>(
    kernel: *const c_void,
    grid: dim3,
    block: dim3,
    arguments: *mut *mut c_void,
    shared_bytes: usize,
    stream: hipStream_t,
) -> hipError_t {
    type Launch = unsafe extern "C" fn(
        *const c_void,
        dim3,
        dim3,
        *mut *mut c_void,
        usize,
        hipStream_t,
    ) -> hipError_t;
    let real = match LAUNCHES[INDEX].find() {
        Ok(real) => real,
        Err(missing) => return Fallback::fallback(LAUNCHES[INDEX], missing),
    };
    // A runtime with no file, as from `amdhip_cpu::install`, is not AMD's.
    let has_file = init::loaded().is_some_and(|runtime| runtime.path().is_some());
    // SAFETY: the arguments are the caller's, and `real` is the runtime's function of this type.
    unsafe {
        if has_file
            && crate::hipFuncGetAttributes(&mut hipFuncAttributes::default(), kernel)
                == hipError_t::hipErrorInvalidKernelFile
        {
            return hipError_t::hipErrorInvalidDeviceFunction;
        }
        real.cast::<Launch>()(kernel, grid, block, arguments, shared_bytes, stream)
    }
}
