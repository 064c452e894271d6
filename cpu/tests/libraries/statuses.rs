//! The table of bad arguments. A row with two faults shows which one is found first.

use std::ffi::CStr;
use std::ptr::null_mut;

use amdhip_sys::hipblas::*;
use amdhip_sys::rocblas::*;
use amdhip_sys::*;

use crate::call::*;
use crate::common::init;
use crate::data::Batch;
use crate::data::Type::*;

/// What rocBLAS and hipBLAS return. `None` means that the library or the form has no such argument.
type Expected = (rocblas_status, Option<hipblasStatus_t>);

const SUCCESS: Expected = (rocblas_status_success, Some(HIPBLAS_STATUS_SUCCESS));
const HANDLE: Expected = (
    rocblas_status_invalid_handle,
    Some(HIPBLAS_STATUS_NOT_INITIALIZED),
);
const POINTER: Expected = (
    rocblas_status_invalid_pointer,
    Some(HIPBLAS_STATUS_INVALID_VALUE),
);
const SIZE: Expected = (
    rocblas_status_invalid_size,
    Some(HIPBLAS_STATUS_INVALID_VALUE),
);
const VALUE: Expected = (
    rocblas_status_invalid_value,
    Some(HIPBLAS_STATUS_INVALID_VALUE),
);
const ENUM: Expected = (
    rocblas_status_invalid_value,
    Some(HIPBLAS_STATUS_INVALID_ENUM),
);
const TYPES: Expected = (
    rocblas_status_not_implemented,
    Some(HIPBLAS_STATUS_NOT_SUPPORTED),
);

static SCALARS: [f32; 3] = [0.0, 1.0, 2.0];

fn scalar(value: usize) -> i64 {
    &raw const SCALARS[value] as i64
}

struct Row {
    text: &'static str,
    change: fn(&mut Arguments),
    expected: Expected,
}

macro_rules! rows {
    ($($($($field:ident).+ = $value:expr),* => $expected:expr;)*) => {
        [$(Row {
            text: stringify!($($($field).+ = $value),*),
            change: |_it| { $(_it.$($field).+ = $value;)* },
            expected: $expected,
        }),*]
    };
}

/// Each row changes a valid call on floats, with `m`, `n` and `k` of 2, 3 and 4.
fn check(stem: &'static str, rows: &[Row]) {
    let _device = init();
    let handle = Handle::new();
    let mut ones = Batch::new(F32, [5, 5], 5, false, 0, 2);
    ones.fill(|_| 1.0.into());
    let mut wrong = Vec::new();
    for (form, library) in FORMS
        .into_iter()
        .flat_map(|form| LIBRARIES.map(|it| (form, it)))
    {
        let ([a, b, c], mut results) = ([(); 3].map(|()| ones.upload(form)), [0.0_f32; 2]);
        let mut valid = Arguments {
            handle: handle.0 as i64,
            side: LEFT,
            fill: LOWER,
            diagonal: UNIT,
            trans_a: NONE,
            trans_b: NONE,
            m: 2,
            n: 3,
            k: 4,
            alpha: scalar(2),
            beta: scalar(2),
            a: a.operand,
            b: b.operand,
            c: c.operand,
            d: c.operand,
            count: 2,
            ..Arguments::default()
        };
        valid.set_types(library, [F32; 3]);
        if stem == "sdot" || stem == "snrm2" {
            valid.d.start = results.as_mut_ptr() as i64;
        }
        for (row, is_wide) in rows.iter().flat_map(|row| [(row, false), (row, true)]) {
            let expected =
                [Some(row.expected.0.0), row.expected.1.map(|it| it.0)][library as usize];
            let lacks_it = (form == Form::Single && row.text.contains("count"))
                || (form != Form::Strided && row.text.contains("stride"));
            let Some(expected) = expected.filter(|_| !lacks_it) else {
                continue;
            };
            let mut arguments = valid;
            (row.change)(&mut arguments);
            let function = Function {
                stem,
                library,
                form,
                is_wide,
            };
            let found = function.call(&arguments);
            if found != expected {
                wrong.push(format!(
                    "{function:?} with {}: {found}, not {expected}",
                    row.text
                ));
            }
        }
        ok!(hipDeviceSynchronize());
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn rows_of_any_gemm() -> [Row; 21] {
    rows! {
        => SUCCESS;
        handle = 0, m = -1 => HANDLE;
        handle = 0, trans_a = 0 => (HANDLE.0, ENUM.1);
        trans_a = 114, m = -1 => ENUM;
        trans_b = 0, n = 0 => ENUM;
        m = -1, alpha = 0 => SIZE;
        n = -1, m = 0 => SIZE;
        k = -1 => SIZE;
        count = -1 => SIZE;
        a.ld = 1, n = 0 => SIZE;
        trans_a = TRANSPOSE, a.ld = 3 => SIZE;
        b.ld = 3 => SIZE;
        trans_b = TRANSPOSE, b.ld = 3 => SUCCESS;
        c.ld = 1, d.ld = 1 => SIZE;
        m = 0, a.ld = 0, alpha = 0, beta = 0, c.start = 0 => SUCCESS;
        count = 0, a.start = 0, beta = 0 => SUCCESS;
        alpha = 0 => POINTER;
        beta = 0 => POINTER;
        b.start = 0 => POINTER;
        k = 0, alpha = 0, a.start = 0, b.start = 0 => SUCCESS;
        alpha = scalar(0), a.start = 0, b.start = 0 => SUCCESS;
    }
}

#[test]
fn gemm() {
    check("sgemm", &rows_of_any_gemm());
    let rows = rows! {
        c.start = 0, beta = scalar(0) => POINTER;
        c.start = 0, alpha = scalar(0), beta = scalar(1) => SUCCESS;
    };
    check("sgemm", &rows);
}

#[test]
fn gemm_ex() {
    check("gemm_ex", &rows_of_any_gemm());
    let rows = rows! {
        c.start = 0, d.start = 0, alpha = scalar(0), beta = scalar(1) => POINTER;
        c.start = 0 => POINTER;
        c.start = 0, beta = scalar(0) => (SUCCESS.0, POINTER.1);
        d.ld = 4 => (SIZE.0, None);
        d.stride = 26 => (SIZE.0, None);
        d.datatype = 152 => (VALUE.0, None);
        a.datatype = 99 => TYPES;
        a.datatype = 99, m = -1 => (SIZE.0, TYPES.1);
        a.datatype = 99, n = 0 => (SUCCESS.0, TYPES.1);
        compute = 99, trans_a = 0 => TYPES;
        compute = 99, handle = 0 => (HANDLE.0, TYPES.1);
        algorithm = 5, n = 0 => (SUCCESS.0, ENUM.1);
        a.start = 2 => SIZE;
    };
    check("gemm_ex", &rows);
}

#[test]
fn gemv() {
    let rows = rows! {
        => SUCCESS;
        handle = 0, m = -1 => HANDLE;
        trans_a = 0, m = -1 => ENUM;
        n = -1, m = 0 => SIZE;
        count = -1 => SIZE;
        a.ld = 1 => SIZE;
        m = 0, a.ld = 0 => SIZE;
        b.ld = 0, n = 0 => SIZE;
        c.ld = 0, alpha = 0 => SIZE;
        n = 0, alpha = 0, c.start = 0 => SUCCESS;
        beta = 0 => POINTER;
        b.start = 0 => POINTER;
        alpha = scalar(0), a.start = 0, b.start = 0 => SUCCESS;
        alpha = scalar(0), c.start = 0 => POINTER;
        alpha = scalar(0), beta = scalar(1), c.start = 0 => SUCCESS;
    };
    check("sgemv", &rows);
}

#[test]
fn trsm() {
    let rows = rows! {
        => SUCCESS;
        handle = 0, side = 143 => HANDLE;
        side = 143, m = -1 => VALUE;
        fill = 123, n = 0 => VALUE;
        side = 143, fill = 0 => ENUM;
        trans_a = 0 => ENUM;
        diagonal = 133, m = -1 => ENUM;
        m = -1, alpha = 0 => SIZE;
        a.ld = 2 => SUCCESS;
        side = RIGHT, a.ld = 2 => SIZE;
        c.ld = 1, n = 0 => SIZE;
        count = -1 => SIZE;
        m = 0, alpha = 0, c.start = 0 => SUCCESS;
        alpha = 0 => POINTER;
        a.start = 0 => POINTER;
        alpha = scalar(0), a.start = 0 => SUCCESS;
        alpha = scalar(0), c.start = 0 => POINTER;
    };
    check("strsm", &rows);
}

#[test]
fn axpy_and_scal() {
    let rows = rows! {
        => SUCCESS;
        handle = 0, n = 0 => HANDLE;
        n = -1, alpha = 0, c.start = 0 => SUCCESS;
        count = -1, alpha = 0 => SUCCESS;
        alpha = 0 => POINTER;
        c.start = 0 => POINTER;
    };
    check("saxpy", &rows);
    check("sscal", &rows);
    check(
        "saxpy",
        &rows! { alpha = scalar(0), b.start = 0, c.start = 0 => SUCCESS; },
    );
    let rows = rows! {
        alpha = scalar(1), c.start = 0 => POINTER;
        c.ld = -1, c.start = 0 => SUCCESS;
    };
    check("sscal", &rows);
}

#[test]
fn dot_and_nrm2() {
    let rows = rows! {
        => SUCCESS;
        handle = 0, d.start = 0 => HANDLE;
        n = -1, b.start = 0 => SUCCESS;
        n = 0, d.start = 0 => POINTER;
        count = -1, b.start = 0 => SUCCESS;
        b.start = 0 => POINTER;
    };
    check("sdot", &rows);
    check("snrm2", &rows);
    check("sdot", &rows! { count = 0, d.start = 0 => SUCCESS; });
    let rows = rows! {
        count = 0, d.start = 0 => POINTER;
        b.ld = 0, b.start = 0 => SUCCESS;
    };
    check("snrm2", &rows);
}

#[test]
fn a_handle_keeps_its_settings_under_both_names() {
    let _device = init();
    let (handle, stream) = (
        get!(|out| hipblasCreate(out)),
        crate::common::Stream::blocking(),
    );
    ok!(
        hipblasSetStream(handle, stream.0),
        hipblasSetWorkspace(handle, null_mut(), 0)
    );
    assert_eq!(get!(|out| rocblas_get_stream(handle.cast(), out)), stream.0);
    let mut mode = rocblas_pointer_mode_host;
    ok!(
        hipblasSetPointerMode(handle, HIPBLAS_POINTER_MODE_DEVICE),
        rocblas_get_pointer_mode(handle.cast(), &mut mode),
    );
    assert_eq!(mode, rocblas_pointer_mode_device);
    fails!(
        HIPBLAS_STATUS_INVALID_ENUM,
        hipblasSetPointerMode(null_mut(), hipblasPointerMode_t(7)),
        hipblasSetAtomicsMode(handle, hipblasAtomicsMode_t(2)),
    );
    fails!(
        HIPBLAS_STATUS_NOT_SUPPORTED,
        hipblasSetMathMode(handle, HIPBLAS_TENSOR_OP_MATH)
    );
    fails!(
        HIPBLAS_STATUS_INVALID_VALUE,
        hipblasGetStream(handle, null_mut())
    );
    fails!(HIPBLAS_STATUS_HANDLE_IS_NULLPTR, hipblasCreate(null_mut()));
    fails!(HIPBLAS_STATUS_NOT_INITIALIZED, hipblasDestroy(null_mut()));
    fails!(
        rocblas_status_invalid_handle,
        rocblas_create_handle(null_mut())
    );
    ok!(hipblasDestroy(handle));
}

#[test]
fn statuses_have_their_names_and_the_version_is_that_of_the_bindings() {
    let _device = init();
    let name = status!(CStr::from_ptr(rocblas_status_to_string(
        rocblas_status_invalid_size
    )));
    assert_eq!(name, c"rocblas_status_invalid_size");
    let name = status!(CStr::from_ptr(hipblasStatusToString(
        HIPBLAS_STATUS_INVALID_ENUM
    )));
    assert_eq!(name, c"HIPBLAS_STATUS_INVALID_ENUM");
    let mut version = vec![1_u8; get!(|out| rocblas_get_version_string_size(out))];
    let (start, size) = (version.as_mut_ptr().cast(), version.len());
    fails!(
        rocblas_status_invalid_size,
        rocblas_get_version_string(start, size - 1)
    );
    ok!(rocblas_get_version_string(start, size));
    let version = CStr::from_bytes_with_nul(&version)
        .unwrap()
        .to_str()
        .unwrap();
    assert!(
        version.starts_with(&format!("{ROCBLAS_VERSION_MAJOR}.")),
        "{version}"
    );
}
