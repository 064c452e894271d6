//! The routines that the two libraries declare alike, by the stems of their names.

use super::number::Type::*;
use super::parameter::{Diagonal, Fill, Pointer, Side, Transpose};
use super::{Entry, gemm, gemv, trsm, vectors};

macro_rules! routines {
    ($($function:path, $parameters:tt $last:tt, { $($stem:ident $constants:tt),* })*) => {
        &[$($(
            #[cfg(feature = "hipblas")]
            forms!(hipblas, $stem [], $function $constants, $parameters $last),
            #[cfg(feature = "rocblas")]
            forms!(rocblas, $stem [], $function $constants, $parameters $last),
        )*)*]
    };
}

pub const ENTRIES: &[&[Entry]] = routines! {
    gemm::gemm, [
        (trans_a: Transpose, trans_b: Transpose, m: Int, n: Int, k: Int, alpha: Pointer, a: Pointer, lda: Int) stride_a
        (b: Pointer, ldb: Int) stride_b
        (beta: Pointer, c: Pointer, ldc: Int) stride_c
    ] (),
    { hgemm [F16], sgemm [F32], dgemm [F64], cgemm [C32], zgemm [C64] }

    gemv::gemv, [
        (trans: Transpose, m: Int, n: Int, alpha: Pointer, a: Pointer, lda: Int) stride_a
        (x: Pointer, incx: Int) stride_x
        (beta: Pointer, y: Pointer, incy: Int) stride_y
    ] (),
    { sgemv [F32], dgemv [F64], cgemv [C32], zgemv [C64] }

    trsm::trsm, [
        (side: Side, fill: Fill, trans: Transpose, diagonal: Diagonal, m: Int, n: Int, alpha: Pointer, a: Pointer, lda: Int) stride_a
        (b: Pointer, ldb: Int) stride_b
    ] (),
    { strsm [F32], dtrsm [F64], ctrsm [C32], ztrsm [C64] }

    vectors::axpy,
    [(n: Int, alpha: Pointer, x: Pointer, incx: Int) stride_x (y: Pointer, incy: Int) stride_y] (),
    { haxpy [F16], saxpy [F32], daxpy [F64], caxpy [C32], zaxpy [C64] }

    vectors::scal, [(n: Int, alpha: Pointer, x: Pointer, incx: Int) stride_x] (),
    {
        sscal [F32, F32], dscal [F64, F64], cscal [C32, C32], zscal [C64, C64],
        csscal [C32, F32], zdscal [C64, F64]
    }

    vectors::dot,
    [(n: Int, x: Pointer, incx: Int) stride_x (y: Pointer, incy: Int) stride_y] (result: Pointer),
    {
        hdot [F16, false], bfdot [BF16, false], sdot [F32, false], ddot [F64, false],
        cdotu [C32, false], zdotu [C64, false], cdotc [C32, true], zdotc [C64, true]
    }

    vectors::nrm2, [(n: Int, x: Pointer, incx: Int) stride_x] (result: Pointer),
    { snrm2 [F32, F32], dnrm2 [F64, F64], scnrm2 [C32, F32], dznrm2 [C64, F64] }
};
