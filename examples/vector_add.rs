//! Compiles a kernel with hipRTC and runs it through `hipMalloc` and `hipLaunchKernel`.
//!
//!     cargo run --example vector_add [-- --cpu]

use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

mod common;

const COUNT: u32 = 1_000_000;
const BLOCK: u32 = 256;

/// `hipLaunchKernel` knows a kernel by a host address that was registered for it. Any will do.
static VECTOR_ADD: u8 = 0;

/// How a HIP compiler hands a code object to the runtime.
#[repr(C)]
struct FatBinaryWrapper {
    magic: u32,
    version: u32,
    code: *const u8,
    unused: *const c_void,
}

fn main() -> ExitCode {
    common::run(vector_add)
}

fn vector_add() -> common::Result {
    let kernel = (&raw const VECTOR_ADD).cast();
    register(
        common::compile(include_str!("kernels/vector_add.hip"))?,
        c"vector_add",
        kernel,
    )?;

    let a: Vec<f32> = (0..COUNT).map(|i| i as f32).collect();
    let b: Vec<f32> = a.iter().map(|a| 2.0 * a + 1.0).collect();
    let mut sum = vec![0.0f32; a.len()];
    let bytes = size_of_val(&sum[..]);

    // SAFETY: every buffer holds `bytes` bytes, and the arguments have the kernel's types.
    unsafe {
        let [mut device_a, mut device_b, mut device_sum] = [null_mut(); 3];
        hipMalloc(&mut device_a, bytes).ok()?;
        hipMalloc(&mut device_b, bytes).ok()?;
        hipMalloc(&mut device_sum, bytes).ok()?;
        hipMemcpy(device_a, a.as_ptr().cast(), bytes, hipMemcpyHostToDevice).ok()?;
        hipMemcpy(device_b, b.as_ptr().cast(), bytes, hipMemcpyHostToDevice).ok()?;

        let mut count = COUNT;
        let mut arguments: [*mut c_void; 4] = [
            (&raw mut device_a).cast(),
            (&raw mut device_b).cast(),
            (&raw mut device_sum).cast(),
            (&raw mut count).cast(),
        ];
        let (grid, block) = (dim3::from(COUNT.div_ceil(BLOCK)), dim3::from(BLOCK));
        hipLaunchKernel(kernel, grid, block, arguments.as_mut_ptr(), 0, null_mut()).ok()?;
        hipDeviceSynchronize().ok()?;

        hipMemcpy(
            sum.as_mut_ptr().cast(),
            device_sum,
            bytes,
            hipMemcpyDeviceToHost,
        )
        .ok()?;
        for buffer in [device_a, device_b, device_sum] {
            hipFree(buffer).ok()?;
        }
    }

    if let Some(i) = (0..sum.len()).find(|&i| sum[i] != a[i] + b[i]) {
        return Err(format!("sum {i} is {}, not {}", sum[i], a[i] + b[i]).into());
    }
    let last = sum.len() - 1;
    println!(
        "ok: all {COUNT} sums are right; the last is {} + {} = {}",
        a[last], b[last], sum[last]
    );
    Ok(())
}

/// Registers a kernel for the rest of the process, as a compiled `.hip` file does before `main`.
fn register(code: Vec<u8>, name: &'static CStr, host: *const c_void) -> common::Result {
    let wrapper = Box::leak(Box::new(FatBinaryWrapper {
        magic: u32::from_be_bytes(*b"HIPF"),
        version: 1,
        code: code.leak().as_ptr(),
        unused: null(),
    }));
    // SAFETY: the wrapper, the code and the name are never freed.
    unsafe {
        let binary = __hipRegisterFatBinary((&raw const *wrapper).cast());
        if binary.is_null() {
            return Err("the runtime refused the code object".into());
        }
        let (name, no_limit) = (name.as_ptr(), u32::MAX);
        #[rustfmt::skip]
        __hipRegisterFunction(
            binary, host, name.cast_mut(), name, no_limit,
            null_mut(), null_mut(), null_mut(), null_mut(), null_mut(),
        );
    }
    Ok(())
}
