//! Runs a code object's kernels on amdhip-cpu, in the test's own process.

use std::ffi::{CStr, c_void};
use std::path::Path;
use std::{fs, ptr};

use amdhip_sys::*;

/// Managed memory, which the test and a kernel both use. It is never freed.
pub fn shared<T: Copy>(values: &[T]) -> *mut [T] {
    amdhip_cpu::install().unwrap();
    let mut start = ptr::null_mut();
    // SAFETY: the new memory is as large as `values`.
    unsafe {
        let status = hipMallocManaged(&mut start, size_of_val(values), hipMemAttachGlobal);
        assert_eq!(status, hipSuccess);
        ptr::copy_nonoverlapping(values.as_ptr(), start.cast(), values.len());
    }
    ptr::slice_from_raw_parts_mut(start.cast(), values.len())
}

pub struct Launch<'a, T> {
    pub kernel: &'a CStr,
    pub blocks: u32,
    pub threads: [u32; 2],
    /// Integers and addresses.
    pub arguments: &'a [usize],
    pub result: *mut [T],
}

impl<T: Copy> Launch<'_, T> {
    /// # Safety
    /// The arguments are those that the kernel needs, and `result` is from [`shared`].
    pub unsafe fn run(&self, code_object: &Path) -> Vec<T> {
        let code = fs::read(code_object).unwrap();
        let (mut module, mut kernel) = (ptr::null_mut(), ptr::null_mut());
        let addresses = self.arguments.iter().map(ptr::from_ref);
        let mut arguments: Vec<*mut c_void> = addresses.map(|it| it.cast_mut().cast()).collect();
        let ([x, y], arguments) = (self.threads, arguments.as_mut_ptr());
        let (stream, extra) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: the caller's promise. A narrower integer is the start of a little-endian `usize`.
        unsafe {
            let statuses = [
                hipModuleLoadData(&mut module, code.as_ptr().cast()),
                hipModuleGetFunction(&mut kernel, module, self.kernel.as_ptr()),
                hipModuleLaunchKernel(
                    kernel,
                    self.blocks,
                    1,
                    1,
                    x,
                    y,
                    1,
                    4096,
                    stream,
                    arguments,
                    extra,
                ),
                hipDeviceSynchronize(),
            ];
            assert_eq!(statuses, [hipSuccess; 4]);
            (*self.result).to_vec()
        }
    }
}
