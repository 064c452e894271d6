//! Multiplies two matrices with rocBLAS on a HIP stream, inside a ROCTx range.
//! Without ROCm, or with `-- --cpu`, it runs on the CPU.
//!
//!     cargo run --example gemm --features rocblas,roctx

mod common;

use std::process::ExitCode;
use std::ptr::null_mut;

use amdhip_sys::rocblas::*;
use amdhip_sys::roctx::{roctxRangePop, roctxRangePush};
use amdhip_sys::*;
use common::Result;

/// A is M × K, B is K × N, and their product C is M × N. BLAS stores a matrix column by column.
const M: usize = 48;
const N: usize = 32;
const K: usize = 40;

fn main() -> ExitCode {
    common::run(gemm)
}

fn gemm() -> Result {
    if common::device_count()? == 0 {
        return Err(common::NO_DEVICE.into());
    }
    // The first call would load it too, but this says why if it cannot.
    rocblas::load()?;

    // Small integers, so that every sum is exact.
    let a: Vec<f32> = (0..M * K).map(|i| (i % 7) as f32).collect();
    let b: Vec<f32> = (0..K * N).map(|i| (i % 5) as f32 - 1.0).collect();
    let c = multiply(&a, &b)?;

    for (index, &found) in c.iter().enumerate() {
        let (row, column) = (index % M, index / M);
        let expected: f32 = (0..K).map(|k| a[row + k * M] * b[k + column * K]).sum();
        if found != expected {
            return Err(format!("C[{row}, {column}] is {found}, not {expected}").into());
        }
    }
    println!(
        "ok: the {M} x {N} product is right; it starts {:?}",
        &c[..3]
    );
    Ok(())
}

fn multiply(a: &[f32], b: &[f32]) -> Result<Vec<f32>> {
    let mut c = vec![0.0f32; M * N];
    let (mut stream, mut handle) = (null_mut(), null_mut());
    let [m, n, k] = [M, N, K].map(|size| size as rocblas_int);

    // SAFETY: each device buffer has the size of its matrix, and the copies end before they return.
    unsafe {
        hipStreamCreate(&mut stream).ok()?;
        rocblas_create_handle(&mut handle).ok()?;
        rocblas_set_stream(handle, stream).ok()?;
        let [device_a, device_b, device_c] = [upload(a)?, upload(b)?, upload(&c)?];

        roctxRangePush(c"sgemm".as_ptr());
        let as_it_is = rocblas_operation_none;
        #[rustfmt::skip]
        rocblas_sgemm(
            handle, as_it_is, as_it_is, m, n, k,
            &1.0, device_a, m, device_b, k, &0.0, device_c, m,
        ).ok()?;
        hipStreamSynchronize(stream).ok()?;
        roctxRangePop();

        let bytes = size_of_val(&c[..]);
        hipMemcpy(
            c.as_mut_ptr().cast(),
            device_c.cast(),
            bytes,
            hipMemcpyDeviceToHost,
        )
        .ok()?;
        for buffer in [device_a, device_b, device_c] {
            hipFree(buffer.cast()).ok()?;
        }
        rocblas_destroy_handle(handle).ok()?;
        hipStreamDestroy(stream).ok()?;
    }
    Ok(c)
}

fn upload(matrix: &[f32]) -> Result<*mut f32> {
    let (mut buffer, bytes) = (null_mut(), size_of_val(matrix));
    // SAFETY: the new buffer and the slice both hold `bytes` bytes.
    unsafe {
        hipMalloc(&mut buffer, bytes).ok()?;
        hipMemcpy(buffer, matrix.as_ptr().cast(), bytes, hipMemcpyHostToDevice).ok()?;
    }
    Ok(buffer.cast())
}
