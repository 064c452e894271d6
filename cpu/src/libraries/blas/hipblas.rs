//! hipBLAS's statuses and enums, and the functions that it declares in its own way.

use std::ffi::c_char;

use amdhip_sys::hipblas::*;
use amdhip_sys::*;

use super::call::Request;
use super::gemm::{Gemm, Given, MIXED_TYPES, Types};
use super::handle::{self, HandleId};
use super::number::Type;
use super::parameter::{Diagonal, Fill, Parameter, Pointer, Side, Transpose};
use super::{Entry, Error, Result, ensure};
use crate::ffi::{Accepts, Address, Out};
use crate::names::name_of;
use crate::runtime::ids::StreamId;

pub type Status = hipblasStatus_t;

/// It translates each enum before it calls rocBLAS, so an unknown value comes before other faults.
pub const CHECKS_ENUMS: bool = true;

impl Accepts<hipblasOperation_t> for Transpose {}
impl Accepts<hipblasFillMode_t> for Fill {}
impl Accepts<hipblasDiagType_t> for Diagonal {}
impl Accepts<hipblasSideMode_t> for Side {}
impl Parameter for hipDataType {}
impl Parameter for hipblasComputeType_t {}

impl Parameter for hipblasGemmAlgo_t {
    fn is_unknown(&self) -> bool {
        *self != HIPBLAS_GEMM_DEFAULT
    }
}

impl Parameter for hipblasGemmFlags_t {
    fn is_unknown(&self) -> bool {
        name_of(*self).is_none()
    }
}

pub fn status(result: Result) -> Status {
    match result {
        Ok(()) => HIPBLAS_STATUS_SUCCESS,
        Err(Error::InvalidHandle) => HIPBLAS_STATUS_NOT_INITIALIZED,
        Err(Error::NotImplemented) => HIPBLAS_STATUS_NOT_SUPPORTED,
        Err(Error::InvalidPointer | Error::InvalidSize | Error::InvalidValue) => {
            HIPBLAS_STATUS_INVALID_VALUE
        }
        Err(Error::InvalidEnum) => HIPBLAS_STATUS_INVALID_ENUM,
        Err(Error::Internal) => HIPBLAS_STATUS_INTERNAL_ERROR,
    }
}

fn type_of(datatype: hipDataType) -> Option<Type> {
    Some(match datatype {
        HIP_R_16F => Type::F16,
        HIP_R_16BF => Type::BF16,
        HIP_R_32F => Type::F32,
        HIP_R_64F => Type::F64,
        HIP_C_32F => Type::C32,
        HIP_C_64F => Type::C64,
        HIP_R_8I => Type::I8,
        HIP_R_32I => Type::I32,
        _ => return None,
    })
}

/// A compute type gives only the precision, and is complex if the matrices are.
fn types_of(
    input: hipDataType,
    output: hipDataType,
    compute: hipblasComputeType_t,
) -> Option<Types> {
    let (input, output) = (type_of(input)?, type_of(output)?);
    let compute = match (compute, input) {
        (HIPBLAS_COMPUTE_16F, _) => Type::F16,
        (HIPBLAS_COMPUTE_32F, Type::C32) | (HIPBLAS_COMPUTE_64F, Type::C64) => input,
        (HIPBLAS_COMPUTE_32F, _) => Type::F32,
        (HIPBLAS_COMPUTE_64F, _) => Type::F64,
        (HIPBLAS_COMPUTE_32I, _) => Type::I32,
        _ => return None,
    };
    Some(Types(input, output, compute)).filter(|types| MIXED_TYPES.contains(types))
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
    a_type: hipDataType,
    lda: i64,
    stride_a: i64,
    b: Pointer,
    b_type: hipDataType,
    ldb: i64,
    stride_b: i64,
    beta: Pointer,
    c: Pointer,
    c_type: hipDataType,
    ldc: i64,
    stride_c: i64,
    compute_type: hipblasComputeType_t,
    _algorithm: hipblasGemmAlgo_t,
    flags: hipblasGemmFlags_t,
) -> Result {
    let types = types_of(a_type, c_type, compute_type).filter(|_| a_type == b_type);
    let types = types.ok_or(Error::NotImplemented)?;
    let call = request.open()?;
    ensure(
        flags != HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX,
        Error::NotImplemented,
    )?;
    let gemm = Gemm {
        transposes: [trans_a, trans_b],
        sizes: [m, n, k],
        alpha,
        beta,
        a: Given(a, lda, stride_a),
        b: Given(b, ldb, stride_b),
        c: Given(c, ldc, stride_c),
        d: Given(c, ldc, stride_c),
    };
    gemm.mixed(&call, types.2, Some(types), true)
}

/// The forms of `hipblasGemmEx`, with the parameter for flags or else their value.
macro_rules! gemm_ex {
    ($suffix:tt, $($flags:ident: $type:ty)? $(= $value:expr)?) => {
        forms!(hipblas, gemm $suffix, gemm_ex [$($value)?], [
            (
                trans_a: Transpose, trans_b: Transpose, m: Int, n: Int, k: Int, alpha: Pointer,
                a: Pointer, a_type: hipDataType, lda: Int
            ) stride_a
            (b: Pointer, b_type: hipDataType, ldb: Int) stride_b
            (beta: Pointer, c: Pointer, c_type: hipDataType, ldc: Int) stride_c
        ] (compute_type: hipblasComputeType_t, algorithm: hipblasGemmAlgo_t $(, $flags: $type)?))
    };
}

/// The number of a mode that has two values.
fn either(mode: u32, otherwise: Error) -> Result<u32> {
    ensure(mode <= 1, otherwise).map(|()| mode)
}

pub const ENTRIES: &[&[Entry]] = &[
    gemm_ex!([ex], = HIPBLAS_GEMM_FLAGS_NONE),
    gemm_ex!([ex with flags], flags: hipblasGemmFlags_t),
    functions! {
        hipblas;
        fn hipblasDestroy(id: HandleId) {
            handle::destroy(id)
        }

        fn hipblasSetStream(id: HandleId, stream: StreamId) {
            handle::set_stream(id, stream)
        }

        fn hipblasGetStream(id: HandleId, out: Out<StreamId>) {
            handle::get(id, out, |it| it.stream)
        }

        fn hipblasSetPointerMode(id: HandleId, mode: hipblasPointerMode_t) {
            let mode = either(mode.0, Error::InvalidEnum);
            mode.and_then(|mode| handle::set(id, |it| it.pointer_mode = mode))
        }

        fn hipblasGetPointerMode(id: HandleId, out: Out<hipblasPointerMode_t>) {
            handle::get(id, out, |it| hipblasPointerMode_t(it.pointer_mode))
        }

        fn hipblasSetAtomicsMode(id: HandleId, mode: hipblasAtomicsMode_t) {
            let mode = either(mode.0, Error::InvalidEnum);
            mode.and_then(|mode| handle::set(id, |it| it.atomics_mode = mode))
        }

        fn hipblasGetAtomicsMode(id: HandleId, out: Out<hipblasAtomicsMode_t>) {
            handle::get(id, out, |it| hipblasAtomicsMode_t(it.atomics_mode))
        }

        fn hipblasSetMathMode(id: HandleId, mode: hipblasMath_t) {
            let mode = either(mode.0, Error::NotImplemented);
            mode.and_then(|mode| handle::set(id, |it| it.math_mode = mode))
        }

        fn hipblasGetMathMode(id: HandleId, out: Out<hipblasMath_t>) {
            handle::get(id, out, |it| hipblasMath_t(it.math_mode))
        }

        fn hipblasSetWorkspace(id: HandleId, _start: Address, _size: usize) {
            handle::settings(id).map(drop)
        }
    },
    &[
        function!(hipblas::hipblasCreate(out: Out<HandleId>) -> Status {
            if out.is_given() { status(handle::create(out)) } else { HIPBLAS_STATUS_HANDLE_IS_NULLPTR }
        }),
        function!(hipblas::hipblasStatusToString(status: Status) -> *const c_char {
            name_of(status).unwrap_or(c"<undefined hipblasStatus_t value>").as_ptr()
        }),
    ],
];
