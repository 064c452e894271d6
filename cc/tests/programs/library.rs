//! Calls `launches.hip` and `variables.hip` on amdhip-cpu.

use std::ffi::c_void;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{env, ptr};

use amdhip_sys::*;

unsafe extern "C" {
    static from_rust: c_void;
    safe fn check_launches() -> i32;
    safe fn check_variables() -> i32;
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
    amdhip_cpu::install().unwrap();
    for step in env::args().skip(1) {
        match &*step {
            "launches" => println!("{}", check_launches()),
            "variables" => println!("{} {}", check_variables(), first_files_variable()),
            "device" => println!("{}", warp_size_and_architecture()),
            "overrun" => println!("{:?}", write_past_the_end()),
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
