//! What only the CPU does: its reports, and its answer for what it lacks.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use amdhip_sys::hipblas::*;
use amdhip_sys::hiprand::*;
use amdhip_sys::rocblas::*;
use amdhip_sys::*;

use crate::call::Handle;
use crate::common::process::{in_own_process, on_the_cpu, passes, this_program};
use crate::common::*;
use crate::random::Generator;
use crate::streams::handle_on;

const OP: rocblas_operation = rocblas_operation_none;

/// Runs `body` with these checks. It must give one report for each list, that mentions its parts.
fn reports(checks: &str, expected: &[&[&str]], body: impl FnOnce()) {
    let inspect = |_: &str, errors: &str| {
        let reports = Vec::from_iter(errors.split("amdhip-cpu: ").skip(1));
        assert_eq!(reports.len(), expected.len(), "{errors}");
        (reports.iter().zip(expected))
            .for_each(|(report, parts)| support::assert_mentions(report, parts));
    };
    in_own_process(|it| it.env("AMDHIP_CPU_CHECK", checks), body, inspect);
}

fn unwritten(floats: usize) -> *mut c_void {
    get!(|out| hipMalloc(out, floats * 4))
}

fn ones(floats: usize) -> Buffer<f32> {
    Buffer::new(&vec![1.0; floats])
}

/// Queues a product of 4 x 4 matrices.
fn gemm(handle: &Handle, [a, b, c]: [*mut c_void; 3], lda: i32, beta: f32) {
    ok!(rocblas_sgemm(
        handle.0,
        OP,
        OP,
        4,
        4,
        4,
        &1.0,
        a.cast(),
        lda,
        b.cast(),
        4,
        &beta,
        c.cast(),
        4
    ));
}

#[test]
fn an_operand_outside_the_devices_memory_is_reported_even_with_checking_off() {
    let manual = include_str!("../../../docs/cpu-libraries.md");
    let shown = manual
        .split("```text\namdhip-cpu: ")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let (start, rest) = shown.split_once("0x").unwrap();
    let expected: [&[&str]; 5] = [
        &[start, rest.split_once(' ').unwrap().1],
        &[
            "outside every allocation in `rocblas_sgemm`",
            "argument `B`",
            "host memory",
        ],
        &[
            "in `hipblasSgemmStridedBatched`",
            "write of argument `C`",
            "batch of 2147483647 with stride 8",
        ],
        &[
            "in `rocblas_sscal_batched`",
            "argument `x`, an array of 1 pointers",
            "host memory",
        ],
        &[
            "out-of-bounds access in `hiprandGenerateUniform`",
            "`output_data`",
            "4 bytes past",
        ],
    ];
    reports("0", &expected, || {
        let (handle, [a, c], mut host) = (Handle::new(), [16; 2].map(ones), [0.0_f32; 16]);
        let is_refused = || fails!(hipErrorIllegalAddress, hipDeviceSynchronize());
        gemm(&handle, [a.ptr(), a.ptr(), c.ptr()], 5, 0.0);
        is_refused();
        gemm(
            &handle,
            [a.ptr(), host.as_mut_ptr().cast(), c.ptr()],
            4,
            0.0,
        );
        is_refused();
        let (op, from, to) = (HIPBLAS_OP_N, a.ptr().cast(), c.ptr().cast());
        ok!(hipblasSgemmStridedBatched(
            handle.0.cast(),
            op,
            op,
            3,
            3,
            3,
            &1.0,
            from,
            3,
            0,
            from,
            3,
            0,
            &0.0,
            to,
            3,
            8,
            i32::MAX
        ));
        is_refused();
        ok!(rocblas_sscal_batched(handle.0, 1, &2.0, &to, 1, 1));
        is_refused();
        ok!(hiprandGenerateUniform(
            Generator::new(HIPRAND_RNG_PSEUDO_DEFAULT, 0).0,
            to,
            17
        ));
        is_refused();
        assert_eq!(c.read(), [1.0; 16]);
    });
}

#[test]
fn freed_memory_and_a_failed_reduction_are_reported() {
    let expected: [&[&str]; 2] = [
        &[
            "use of freed memory in `rocblas_sgemm`",
            "argument `A`",
            "`hipFree`",
        ],
        &[
            "out-of-bounds access in `rocblas_snrm2`",
            "`x`, a vector of 9 with `incx` = 2",
        ],
    ];
    reports("1", &expected, || {
        let (handle, [b, c], freed) = (Handle::new(), [16; 2].map(ones), ones(16).ptr());
        gemm(&handle, [freed, b.ptr(), c.ptr()], 4, 0.0);
        fails!(hipErrorIllegalAddress, hipDeviceSynchronize());
        fails!(
            rocblas_status_internal_error,
            rocblas_snrm2(handle.0, 9, b.ptr().cast(), 2, &mut 0.0)
        );
        fails!(hipErrorIllegalAddress, hipDeviceSynchronize());
    });
}

#[test]
fn an_unwritten_input_is_reported_and_with_beta_zero_c_is_none() {
    let expected: [&[&str]; 3] = [
        &[
            "read of uninitialised memory in `rocblas_sgemm`",
            "argument `B`",
            "60 bytes into",
        ],
        &[
            "read of uninitialised memory in `rocblas_sgemm`",
            "argument `C`",
        ],
        &[
            "read of uninitialised memory in `rocblas_saxpy`",
            "argument `alpha`",
        ],
    ];
    reports("1", &expected, || {
        let (handle, a, [b, c, d]) = (Handle::new(), ones(16), [16; 3].map(unwritten));
        let is_refused = || fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
        ok!(hipMemset(b, 0, 60));
        gemm(&handle, [a.ptr(), b, c], 4, 0.0);
        is_refused();
        gemm(&handle, [a.ptr(), a.ptr(), d], 4, 1.0);
        is_refused();
        // Zeros count as written too, once a routine has written them.
        ok!(hipMemset(b, 0, 64));
        gemm(&handle, [a.ptr(), b, c], 4, 0.0);
        gemm(&handle, [a.ptr(), b, c], 4, 1.0);
        ok!(hipDeviceSynchronize());
        handle.use_device_scalars(true);
        ok!(rocblas_saxpy(
            handle.0,
            4,
            d.cast(),
            b.cast(),
            1,
            c.cast(),
            1
        ));
        is_refused();
    });
}

#[test]
fn padding_and_the_other_triangle_need_not_be_written_and_stay_so() {
    reports(
        "1",
        &[&[
            "uninitialised memory in `rocblas_sdot`",
            "argument `x`",
            "4 bytes into",
        ]],
        || {
            let (handle, [a, b]) = (Handle::new(), [4; 2].map(unwritten));
            ok!(
                hipMemsetD32(a.wrapping_byte_add(4), 0, 1),
                hipMemsetD32(b, 0, 2)
            );
            let (side, fill, unit) = (rocblas_side_left, rocblas_fill_lower, rocblas_diagonal_unit);
            ok!(rocblas_strsm(
                handle.0,
                side,
                fill,
                OP,
                unit,
                2,
                1,
                &1.0,
                a.cast(),
                2,
                b.cast(),
                2
            ));
            let y = unwritten(3).cast();
            ok!(rocblas_sgemv(
                handle.0,
                OP,
                2,
                1,
                &1.0,
                b.cast(),
                2,
                b.cast(),
                1,
                &0.0,
                y,
                2
            ));
            ok!(rocblas_sdot(handle.0, 2, y, 2, y, 2, &mut 0.0));
            fails!(
                rocblas_status_internal_error,
                rocblas_sdot(handle.0, 2, y, 1, y, 1, &mut 0.0)
            );
        },
    );
}

#[test]
fn a_race_with_another_stream_is_reported_and_an_event_ends_it() {
    let expected: [&[&str]; 2] = [
        &[
            "data race between operations",
            "write by a fill",
            "read of argument `B` by `rocblas_sgemm` on stream",
        ],
        &[
            "write of argument `C` by `rocblas_sgemm`",
            "write of argument `output_data` by `hiprandGenerate`",
        ],
    ];
    reports("1", &expected, || {
        let ([first, second], [a, b, c]) =
            ([(); 2].map(|()| Stream::non_blocking()), [16; 3].map(ones));
        let (handle, generator) = (
            handle_on(&first),
            Generator::new(HIPRAND_RNG_PSEUDO_DEFAULT, 0),
        );
        let product = || gemm(&handle, [a.ptr(), b.ptr(), c.ptr()], 4, 0.0);
        ok!(hipMemsetAsync(b.ptr(), 0, 64, second.0));
        product();
        fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
        ok!(
            hiprandSetStream(generator.0, second.0),
            hiprandGenerate(generator.0, c.ptr().cast(), 1)
        );
        product();
        fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
        ok!(
            hipMemsetAsync(b.ptr(), 0, 64, second.0),
            hipStreamWaitEvent(first.0, Event::recorded(second.0).0, 0)
        );
        product();
        // The second stream takes the elements between those of the first.
        let other = handle_on(&second);
        ok!(
            hipDeviceSynchronize(),
            rocblas_sscal(handle.0, 8, &2.0, c.ptr().cast(), 2)
        );
        ok!(
            rocblas_sscal(other.0, 8, &2.0, c.at(1).cast(), 2),
            hipDeviceSynchronize()
        );
    });
}

#[test]
fn an_output_that_overlaps_an_input_or_itself_is_a_race() {
    let expected: [&[&str]; 2] = [
        &[
            "data race in `rocblas_sgemm`",
            "write of argument `C`",
            "overlaps argument `A`",
        ],
        &[
            "data race in `rocblas_sscal_strided_batched`",
            "overlaps itself",
            "12 bytes into",
        ],
    ];
    reports("races", &expected, || {
        let (handle, [a, b]) = (Handle::new(), [16; 2].map(ones));
        gemm(&handle, [a.ptr(), b.ptr(), a.ptr()], 4, 0.0);
        fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
        let x = a.ptr().cast();
        ok!(rocblas_sscal_strided_batched(handle.0, 4, &2.0, x, 1, 3, 2));
        fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
        ok!(
            rocblas_saxpy(handle.0, 16, &2.0, x, 1, x, 1),
            hipDeviceSynchronize()
        );
        assert_eq!(a.read(), [3.0; 16]);
    });
}

#[test]
fn checking_finds_nothing_in_the_correct_calls() {
    let mut tests = this_program();
    tests
        .args(["results::", "streams::", "random::"])
        .env("AMDHIP_CPU_CHECK", "1");
    let output = passes(tests.env_remove("AMDHIP_TEST_GPU"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn any_other_function_is_not_implemented_and_a_stale_handle_is_refused() {
    on_the_cpu(|| {
        let (handle, generator) = (Handle::new(), Generator::new(HIPRAND_RNG_PSEUDO_DEFAULT, 0));
        fails!(
            rocblas_status_not_implemented,
            rocblas_sasum(handle.0, 0, null(), 1, &mut 0.0)
        );
        fails!(
            HIPBLAS_STATUS_NOT_SUPPORTED,
            hipblasSasum(handle.0.cast(), 0, null(), 1, &mut 0.0)
        );
        fails!(
            HIPRAND_STATUS_NOT_IMPLEMENTED,
            hiprandGeneratePoisson(generator.0, null_mut(), 0, 1.0),
            hiprandCreateGenerator(&mut null_mut(), HIPRAND_RNG_QUASI_SOBOL32),
        );
        assert!(rocblas::load().is_ok() && rocblas::has_symbol("rocblas_sgemm"));
        assert!(
            ["rocblas_sasum", "hipblasSgemm", "hipMalloc"].map(rocblas::has_symbol) == [false; 3]
        );
        let stale = (handle.0, generator.0);
        drop((handle, generator));
        fails!(
            rocblas_status_invalid_handle,
            rocblas_sscal(stale.0, 0, null(), null_mut(), 1)
        );
        fails!(
            HIPRAND_STATUS_NOT_INITIALIZED,
            hiprandDestroyGenerator(stale.1)
        );
    });
}
