//! The types that sums are kept in.

use amdhip_sys::rocblas::*;
use num_complex::Complex64;

use crate::call::*;
use crate::common::{Buffer, init};
use crate::data::Type::{self, *};

/// `alpha` times the sum of `count` squares of `value`, as a product of a row and a column.
fn sum_of_squares(
    types @ [input, output, compute]: [Type; 3],
    alpha: f64,
    value: f64,
    count: usize,
) -> f64 {
    let _device = init();
    let (handle, library) = (Handle::new(), Library::Hipblas);
    let (row, sum) = (
        input.upload(&vec![value.into(); count]),
        output.upload(&[Complex64::ZERO]),
    );
    let [alpha, beta] = [alpha, 0.0].map(|it| compute.encode(it.into()));
    let operand = |buffer: &Buffer<u8>, ld| Operand {
        start: buffer.ptr() as i64,
        ld,
        ..Operand::default()
    };
    let mut arguments = Arguments {
        handle: handle.0 as i64,
        trans_a: NONE,
        trans_b: TRANSPOSE,
        m: 1,
        n: 1,
        k: count as i64,
        alpha: alpha.as_ptr() as i64,
        beta: beta.as_ptr() as i64,
        a: operand(&row, 1),
        b: operand(&row, 1),
        c: operand(&sum, 1),
        ..Arguments::default()
    };
    arguments.set_types(library, types);
    let function = Function {
        stem: "gemm_ex",
        library,
        form: Form::Single,
        is_wide: false,
    };
    assert_eq!(function.call(&arguments), 0);
    output.download(&sum)[0].re
}

#[test]
fn halves_are_summed_in_the_compute_type() {
    // As a half, 2,048 plus one is 2,048 again.
    assert_eq!(sum_of_squares([F16; 3], 1.0, 1.0, 2560), 2048.0);
    assert_eq!(sum_of_squares([F16, F16, F32], 1.0, 1.0, 2560), 2560.0);
    assert_eq!(sum_of_squares([F16; 3], 0.125, 64.0, 32), f64::INFINITY);
    assert_eq!(sum_of_squares([F16, F16, F32], 0.125, 64.0, 32), 16384.0);
}

#[test]
fn bfloat16s_are_summed_as_floats_and_rounded_once() {
    assert_eq!(sum_of_squares([BF16, F32, F32], 1.0, 1.0, 515), 515.0);
    assert_eq!(sum_of_squares([BF16, BF16, F32], 1.0, 1.0, 515), 516.0);
}

#[test]
fn integers_are_exact_and_wrap_at_32_bits() {
    let sum = 127 * 127 * 1101;
    assert!(sum as f32 as i32 != sum);
    assert_eq!(
        sum_of_squares([I8, I32, I32], 1.0, -127.0, 1101),
        f64::from(sum)
    );
    let wrapped = sum.wrapping_mul(i32::MAX);
    assert_eq!(
        sum_of_squares([I8, I32, I32], i32::MAX.into(), 127.0, 1101),
        f64::from(wrapped)
    );
}

#[test]
fn a_long_dot_product_stays_accurate() {
    let _device = init();
    let (handle, count) = (Handle::new(), 1 << 16);
    let (tenth, one) = (Buffer::new(&[0.1_f32]), Buffer::new(&[1.0_f32]));
    let (x, y) = (tenth.ptr().cast(), one.ptr().cast());
    let sum: f32 = get!(|out| rocblas_sdot(handle.0, count, x, 0, y, 0, out));
    // One run of additions would be off by four.
    assert!((sum - 6553.6).abs() < 0.01, "{sum}");
}

#[test]
fn nrm2_overflows_and_scal_keeps_a_nan_as_in_amds_library() {
    let _device = init();
    let (handle, x) = (Handle::new(), Buffer::new(&[3e30_f32, f32::NAN]));
    assert_eq!(
        get!(|out| rocblas_snrm2(handle.0, 1, x.ptr().cast(), 1, out)),
        f32::INFINITY
    );
    ok!(rocblas_sscal(handle.0, 2, &0.0, x.ptr().cast(), 1));
    assert!(matches!(x.read()[..], [0.0, nan] if nan.is_nan()));
}
