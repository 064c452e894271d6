//! Calls `launches.hip` and `variables.hip`, on amdhip-cpu unless `ON_AMD` is set.

use std::ffi::c_void;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{env, ptr};

use amdhip_sys::*;

unsafe extern "C" {
    static from_rust: c_void;
    safe fn check_launches() -> i32;
    safe fn check_variables() -> i32;
    safe fn launch_nothing() -> hipError_t;
    safe fn first_files_variable() -> i32;
    safe fn warp_size_and_architecture() -> i32;
    safe fn write_past_the_end() -> hipError_t;
}

static CONSTRUCTIONS: AtomicI32 = AtomicI32::new(0);

#[unsafe(no_mangle)]
extern "C" fn constructions() -> i32 {
    CONSTRUCTIONS.fetch_add(1, Ordering::Relaxed) + 1
}

fn main() {
    if env::var_os("ON_AMD").is_none() {
        amdhip_cpu::install().unwrap();
    }
    for step in env::args().skip(1) {
        match &*step {
            "launches" => println!("{}", check_launches()),
            "variables" => println!("{} {}", check_variables(), first_files_variable()),
            "device" => println!("{}", warp_size_and_architecture()),
            "overrun" => println!("{:?}", write_past_the_end()),
            "statuses" => println!("{}", statuses().map(|it| format!("{it:?}")).join(" ")),
            _ => println!("{:?}", launch_from_rust()),
        }
    }
}

fn launch_from_rust() -> Result<[i32; 3], hipError_t> {
    let (mut out, mut value, mut result) = (ptr::null_mut(), 40, [0; 3]);
    let (kernel, grid, block) = (&raw const from_rust, dim3::from(1), dim3::from(3));
    // SAFETY: the arguments have the kernel's types, and the buffer holds a value for each thread.
    unsafe {
        hipMalloc(&mut out, 12).ok()?;
        let mut arguments = [(&raw mut out).cast(), (&raw mut value).cast()];
        hipLaunchKernel(
            kernel,
            grid,
            block,
            arguments.as_mut_ptr(),
            0,
            ptr::null_mut(),
        )
        .ok()?;
        hipMemcpy(result.as_mut_ptr().cast(), out, 12, hipMemcpyDeviceToHost).ok()?;
    }
    Ok(result)
}

/// Of launches from C++ and from Rust, and of a query about the kernel. None needs device memory.
fn statuses() -> [hipError_t; 3] {
    let (kernel, one) = (&raw const from_rust, dim3::from(1));
    // SAFETY: only a runtime that cannot run the kernel is asked, so it needs no arguments.
    unsafe {
        [
            launch_nothing(),
            hipLaunchKernel(kernel, one, one, ptr::null_mut(), 0, ptr::null_mut()),
            hipFuncGetAttributes(&mut Default::default(), kernel),
        ]
    }
}
