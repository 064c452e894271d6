//! Prints the statuses of launches from C++ and from Rust, and of a query about the kernel.

use std::ffi::c_void;
use std::ptr::null_mut;

use amdhip_sys::*;

unsafe extern "C" {
    static nothing: c_void;
    safe fn launch_nothing() -> hipError_t;
}

fn main() {
    let (kernel, one) = (&raw const nothing, dim3::from(1));
    // SAFETY: the kernel takes no arguments.
    let statuses = unsafe {
        [
            launch_nothing(),
            hipLaunchKernel(kernel, one, one, null_mut(), 0, null_mut()),
            hipFuncGetAttributes(&mut Default::default(), kernel),
        ]
    };
    println!("{}", statuses.map(|it| format!("{it:?}")).join(" "));
}
