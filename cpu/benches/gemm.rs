//! What `rocblas_sgemm` costs over matrixmultiply's own product, which does its arithmetic. Run it
//! with `cargo bench -p amdhip-cpu --features rocblas --bench gemm`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

use amdhip_sys::rocblas::*;
use amdhip_sys::*;
use common::*;

const SIDE: usize = 1024;
const RUNS: usize = 15;

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn main() {
    cpu();
    let numbers = |period: usize| Vec::from_iter((0..SIDE * SIDE).map(|it| (it % period) as f32));
    let (a, b, mut c) = (numbers(7), numbers(5), numbers(1));
    let [device_a, device_b, device_c] = [&a, &b, &c].map(|it| Buffer::new(it));
    let handle = get!(|out| rocblas_create_handle(out));
    let (mut ours, mut direct) = (f64::MAX, f64::MAX);
    // The two take turns, so that a busy machine slows both.
    for _ in 0..RUNS {
        ours = ours.min(seconds(|| {
            let (op, n) = (rocblas_operation_none, SIDE as i32);
            let (a, b, c) = (
                device_a.ptr().cast(),
                device_b.ptr().cast(),
                device_c.ptr().cast(),
            );
            ok!(rocblas_sgemm(
                handle, op, op, n, n, n, &1.0, a, n, b, n, &0.0, c, n
            ));
            ok!(hipDeviceSynchronize());
        }));
        direct = direct.min(seconds(|| {
            let (a, b, c, n) = (a.as_ptr(), b.as_ptr(), c.as_mut_ptr(), SIDE as isize);
            // SAFETY: each matrix has `SIDE` columns of `SIDE` floats.
            unsafe { matrixmultiply::sgemm(SIDE, SIDE, SIDE, 1.0, a, 1, n, b, 1, n, 0.0, c, 1, n) }
        }));
    }
    assert!(device_c.read() == c);
    let ratio = ours / direct;
    println!(
        "sgemm of {SIDE} cubed: {ratio:.2} times the direct product's {:.1} ms",
        direct * 1e3
    );
}
