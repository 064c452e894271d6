//! Launches a compiled kernel from Rust and from C++, and checks what it computed.

use std::error::Error;
use std::ffi::CStr;
use std::ptr;

use amdhip_sys::*;

// This has `saxpy`, which launches the kernel of that name.
include!(concat!(env!("OUT_DIR"), "/saxpy.rs"));

unsafe extern "C" {
    fn launch_saxpy(grid: dim3, block: dim3, count: u32, a: f32, x: *const f32, y: *mut f32);
}

const COUNT: u32 = 1000;
const BLOCK: u32 = 256;

fn main() -> Result<(), Box<dyn Error>> {
    let mut devices = 0;
    // SAFETY: `devices` is a valid place for the count.
    let status = unsafe { hipGetDeviceCount(&mut devices) };
    if status != hipSuccess {
        // SAFETY: the text is a C string that lasts, even where there is no runtime.
        let reason = unsafe { CStr::from_ptr(hipGetErrorString(status)) };
        println!("cannot launch ({status:?}): {}", reason.to_string_lossy());
        return Ok(());
    }

    let x: Vec<f32> = (0..COUNT).map(|i| i as f32).collect();
    let y = launch_twice(&x)?;
    if let Some(i) = (0..x.len()).find(|&i| y[i] != 6.0 * x[i]) {
        return Err(format!("y[{i}] is {}, not {}", y[i], 6.0 * x[i]).into());
    }
    println!("all {COUNT} results are right");
    Ok(())
}

/// Computes `x + 2x + 3x` on the device.
fn launch_twice(x: &[f32]) -> Result<Vec<f32>, hipError_t> {
    let (device_x, device_y, count) = (upload(x)?, upload(x)?, x.len() as u32);
    let (grid, block) = (dim3::from(count.div_ceil(BLOCK)), dim3::from(BLOCK));
    let stream = ptr::null_mut();

    // SAFETY: both buffers hold `count` values.
    unsafe { saxpy(grid, block, 0, stream, count, 2.0, device_x, device_y) }.ok()?;

    // SAFETY: as above. A launch with `<<<...>>>` leaves its status for `hipGetLastError`.
    unsafe {
        launch_saxpy(grid, block, count, 3.0, device_x, device_y);
        hipGetLastError().ok()?;
    }

    let mut y = vec![0.0; x.len()];
    let (to, bytes) = (y.as_mut_ptr().cast(), size_of_val(x));
    // SAFETY: `y` is as large as the buffer, and the copy waits for the kernels before they are freed.
    unsafe {
        hipMemcpy(to, device_y.cast(), bytes, hipMemcpyDeviceToHost).ok()?;
        hipFree(device_x.cast()).ok()?;
        hipFree(device_y.cast()).ok()?;
    }
    Ok(y)
}

fn upload(values: &[f32]) -> Result<*mut f32, hipError_t> {
    let (mut buffer, bytes) = (ptr::null_mut(), size_of_val(values));
    // SAFETY: `buffer` is a valid place for the address, and is then as large as `values`.
    unsafe {
        hipMalloc(&mut buffer, bytes).ok()?;
        hipMemcpy(buffer, values.as_ptr().cast(), bytes, hipMemcpyHostToDevice).ok()?;
    }
    Ok(buffer.cast())
}

/// Runs on the GPU, or with `GPU_TARGETS=cpu cargo test` on any Linux machine.
#[test]
fn both_launches_add_to_y() {
    if option_env!("GPU_TARGETS") == Some("cpu") {
        amdhip_cpu::install().unwrap();
    }
    assert_eq!(launch_twice(&[1.0, -2.5]), Ok(vec![6.0, -15.0]));
}
