//! Loads a code object as a module, and runs its kernel on a stream over a two-dimensional grid.
//!
//!     cargo run --example module_launch [-- --cpu]

use std::ffi::c_void;
use std::process::ExitCode;
use std::ptr::null_mut;

use amdhip_sys::*;

mod common;

const ROWS: u32 = 300;
const COLUMNS: u32 = 500;
const TILE: u32 = 16;

/// The kernel's `Shape`, which it takes by value.
#[repr(C)]
struct Shape {
    rows: u32,
    columns: u32,
}

fn main() -> ExitCode {
    common::run(transpose)
}

fn transpose() -> common::Result {
    let code = common::compile(include_str!("kernels/transpose.hip"))?;
    let input: Vec<u32> = (0..ROWS * COLUMNS).collect();
    let mut output = vec![0u32; input.len()];
    let bytes = size_of_val(&input[..]);

    // SAFETY: every buffer holds `bytes` bytes, the arguments have the kernel's types, and nothing
    // is read or freed until the stream has finished.
    unsafe {
        let (mut module, mut kernel, mut stream) = (null_mut(), null_mut(), null_mut());
        hipModuleLoadData(&mut module, code.as_ptr().cast()).ok()?;
        hipModuleGetFunction(&mut kernel, module, c"transpose".as_ptr()).ok()?;
        hipStreamCreate(&mut stream).ok()?;

        let [mut device_input, mut device_output] = [null_mut(); 2];
        hipMalloc(&mut device_input, bytes).ok()?;
        hipMalloc(&mut device_output, bytes).ok()?;
        hipMemcpyHtoD(device_input, input.as_ptr().cast(), bytes).ok()?;

        let mut shape = Shape {
            rows: ROWS,
            columns: COLUMNS,
        };
        let mut arguments: [*mut c_void; 3] = [
            (&raw mut device_input).cast(),
            (&raw mut device_output).cast(),
            (&raw mut shape).cast(),
        ];
        #[rustfmt::skip]
        hipModuleLaunchKernel(
            kernel,
            COLUMNS.div_ceil(TILE), ROWS.div_ceil(TILE), 1,
            TILE, TILE, 1,
            0, stream, arguments.as_mut_ptr(), null_mut(),
        ).ok()?;
        hipStreamSynchronize(stream).ok()?;
        hipMemcpyDtoH(output.as_mut_ptr().cast(), device_output, bytes).ok()?;

        hipFree(device_input).ok()?;
        hipFree(device_output).ok()?;
        hipStreamDestroy(stream).ok()?;
        hipModuleUnload(module).ok()?;
    }

    let expected = (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| row * COLUMNS + column));
    if let Some(i) = expected
        .zip(&output)
        .position(|(expected, found)| expected != *found)
    {
        return Err(format!("element {i} of the transpose is wrong: {}", output[i]).into());
    }
    println!(
        "ok: the transpose of {ROWS} by {COLUMNS} is right; it starts {:?}",
        &output[..3]
    );
    Ok(())
}
