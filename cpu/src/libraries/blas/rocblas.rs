//! rocBLAS's statuses and enums, and the functions that it declares in its own way.

use std::ffi::{CStr, c_char};

use amdhip_sys::rocblas::*;

use super::call::Request;
use super::gemm::{Gemm, Given, MIXED_TYPES, Types};
use super::handle::{self, HandleId};
use super::number::Type;
use super::parameter::{Diagonal, Fill, Parameter, Pointer, Side, Transpose};
use super::{Entry, Error, Result, ensure};
use crate::ffi::{Accepts, Address, Out};
use crate::names::name_of;
use crate::runtime::ids::StreamId;
use crate::runtime::memory;

pub type Status = rocblas_status;

/// An unknown value is found where the routine comes to that argument.
pub const CHECKS_ENUMS: bool = false;

const VERSION: &CStr = c"5.2.0.amdhip-cpu";

impl Accepts<rocblas_operation> for Transpose {}
impl Accepts<rocblas_fill> for Fill {}
impl Accepts<rocblas_diagonal> for Diagonal {}
impl Accepts<rocblas_side> for Side {}
impl Parameter for rocblas_datatype {}
impl Parameter for rocblas_gemm_algo {}

pub fn status(result: Result) -> Status {
    match result {
        Ok(()) => rocblas_status_success,
        Err(Error::InvalidHandle) => rocblas_status_invalid_handle,
        Err(Error::NotImplemented) => rocblas_status_not_implemented,
        Err(Error::InvalidPointer) => rocblas_status_invalid_pointer,
        Err(Error::InvalidSize) => rocblas_status_invalid_size,
        Err(Error::InvalidValue | Error::InvalidEnum) => rocblas_status_invalid_value,
        Err(Error::Internal) => rocblas_status_internal_error,
    }
}

fn type_of(datatype: rocblas_datatype) -> Option<Type> {
    Some(match datatype {
        rocblas_datatype_f16_r => Type::F16,
        rocblas_datatype_bf16_r => Type::BF16,
        rocblas_datatype_f32_r => Type::F32,
        rocblas_datatype_f64_r => Type::F64,
        rocblas_datatype_f32_c => Type::C32,
        rocblas_datatype_f64_c => Type::C64,
        rocblas_datatype_i8_r => Type::I8,
        rocblas_datatype_i32_r => Type::I32,
        _ => return None,
    })
}

fn gemm_ex(
    request: Request,
    trans_a: Transpose,
    trans_b: Transpose,
    m: i64,
    n: i64,
    k: i64,
    alpha: Pointer,
    a: Pointer,
    a_type: rocblas_datatype,
    lda: i64,
    stride_a: i64,
    b: Pointer,
    b_type: rocblas_datatype,
    ldb: i64,
    stride_b: i64,
    beta: Pointer,
    c: Pointer,
    c_type: rocblas_datatype,
    ldc: i64,
    stride_c: i64,
    d: Pointer,
    d_type: rocblas_datatype,
    ldd: i64,
    stride_d: i64,
    compute_type: rocblas_datatype,
    algorithm: rocblas_gemm_algo,
    solution: i32,
    flags: u32,
) -> Result {
    let call = request.open()?;
    // A solution is one of AMD's kernels.
    let names_a_solution = algorithm == rocblas_gemm_algo_solution_index && solution != 0;
    let checks_a_solution = flags & rocblas_gemm_flags_check_solution_index.0 != 0;
    ensure(
        !names_a_solution && !checks_a_solution,
        Error::NotImplemented,
    )?;
    let compute = type_of(compute_type).filter(|it| MIXED_TYPES.iter().any(|types| types.2 == *it));
    let compute = compute.ok_or(Error::NotImplemented)?;
    let types = || Some(Types(type_of(a_type)?, type_of(c_type)?, compute));
    let types =
        types().filter(|it| a_type == b_type && c_type == d_type && MIXED_TYPES.contains(it));
    let gemm = Gemm {
        transposes: [trans_a, trans_b],
        sizes: [m, n, k],
        alpha,
        beta,
        a: Given(a, lda, stride_a),
        b: Given(b, ldb, stride_b),
        c: Given(c, ldc, stride_c),
        d: Given(d, ldd, stride_d),
    };
    gemm.mixed(&call, compute, types, c_type == d_type)
}

pub const ENTRIES: &[&[Entry]] = &[
    forms!(rocblas, gemm [ex], gemm_ex [], [
        (
            trans_a: Transpose, trans_b: Transpose, m: Int, n: Int, k: Int, alpha: Pointer,
            a: Pointer, a_type: rocblas_datatype, lda: Int
        ) stride_a
        (b: Pointer, b_type: rocblas_datatype, ldb: Int) stride_b
        (beta: Pointer, c: Pointer, c_type: rocblas_datatype, ldc: Int) stride_c
        (d: Pointer, d_type: rocblas_datatype, ldd: Int) stride_d
    ] (compute_type: rocblas_datatype, algorithm: rocblas_gemm_algo, solution: i32, flags: u32)),
    functions! {
        rocblas;
        fn rocblas_create_handle(out: Out<HandleId>) {
            handle::create(out)
        }

        fn rocblas_destroy_handle(id: HandleId) {
            handle::destroy(id)
        }

        fn rocblas_set_stream(id: HandleId, stream: StreamId) {
            handle::set_stream(id, stream)
        }

        fn rocblas_get_stream(id: HandleId, out: Out<StreamId>) {
            handle::get(id, out, |it| it.stream)
        }

        fn rocblas_set_pointer_mode(id: HandleId, mode: rocblas_pointer_mode) {
            handle::set(id, |it| it.pointer_mode = mode.0)
        }

        fn rocblas_get_pointer_mode(id: HandleId, out: Out<rocblas_pointer_mode>) {
            handle::get(id, out, |it| rocblas_pointer_mode(it.pointer_mode))
        }

        fn rocblas_set_atomics_mode(id: HandleId, mode: rocblas_atomics_mode) {
            handle::set(id, |it| it.atomics_mode = mode.0)
        }

        fn rocblas_get_atomics_mode(id: HandleId, out: Out<rocblas_atomics_mode>) {
            handle::get(id, out, |it| rocblas_atomics_mode(it.atomics_mode))
        }

        fn rocblas_set_math_mode(id: HandleId, mode: rocblas_math_mode) {
            let is_known = mode == rocblas_default_math || mode == rocblas_xf32_xdl_math_op;
            handle::set(id, |it| it.math_mode = if is_known { mode.0 } else { it.math_mode })
        }

        fn rocblas_get_math_mode(id: HandleId, out: Out<rocblas_math_mode>) {
            handle::get(id, out, |it| rocblas_math_mode(it.math_mode))
        }

        fn rocblas_set_workspace(id: HandleId, _start: Address, _size: usize) {
            handle::settings(id).map(drop)
        }

        fn rocblas_get_version_string_size(out: Out<usize>) {
            out.set(VERSION.count_bytes() + 1).map_err(|_| Error::InvalidPointer)
        }

        fn rocblas_get_version_string(out: Out<c_char>, size: usize) {
            version(out, size)
        }
    },
    &[
        function!(rocblas::rocblas_initialize() -> () {}),
        function!(rocblas::rocblas_status_to_string(status: Status) -> *const c_char {
            name_of(status).unwrap_or(c"<undefined rocblas_status value>").as_ptr()
        }),
        function!(rocblas::rocblas_pointer_to_mode(address: Address) -> rocblas_pointer_mode {
            memory::find(address).map_or(rocblas_pointer_mode_host, |_| rocblas_pointer_mode_device)
        }),
    ],
];

fn version(out: Out<c_char>, size: usize) -> Result {
    ensure(out.is_given(), Error::InvalidPointer)?;
    ensure(size > VERSION.count_bytes(), Error::InvalidSize)?;
    // SAFETY: the caller gave room for `size` bytes.
    unsafe {
        out.fill(
            VERSION
                .to_bytes_with_nul()
                .iter()
                .map(|&byte| byte as c_char),
        )
    };
    Ok(())
}
