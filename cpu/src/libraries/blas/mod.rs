//! rocBLAS and hipBLAS. As with AMD's, the second is the first under other names, and they share
//! their handles. The statuses, and the order of the checks, are those of ROCm 7.2.
//!
//! A routine checks its arguments at once (`gemm`, `gemv`, `trsm`, `vectors`). Later, in its stream,
//! it copies each `operand` into a `matrix`, computes with those and writes the result back.

#[macro_use]
mod forms;

mod call;
mod gemm;
mod gemv;
mod handle;
#[cfg(feature = "hipblas")]
mod hipblas;
mod matrix;
mod number;
mod operand;
mod parameter;
mod product;
#[cfg(feature = "rocblas")]
mod rocblas;
mod shape;
mod table;
mod trsm;
mod vectors;

use amdhip_sys::hipError_t;

use super::Entry;

/// The failures among the statuses, by rocBLAS's names.
#[derive(Clone, Copy)]
pub enum Error {
    InvalidHandle,
    NotImplemented,
    InvalidPointer,
    InvalidSize,
    InvalidValue,
    /// Only hipBLAS has this one.
    InvalidEnum,
    Internal,
}

type Result<T = ()> = std::result::Result<T, Error>;

impl From<hipError_t> for Error {
    fn from(_: hipError_t) -> Self {
        Self::Internal
    }
}

fn ensure(condition: bool, otherwise: Error) -> Result {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    let libraries = [
        #[cfg(feature = "hipblas")]
        hipblas::ENTRIES,
        #[cfg(feature = "rocblas")]
        rocblas::ENTRIES,
    ];
    let lists = libraries.into_iter().chain([table::ENTRIES]).flatten();
    lists.copied().flatten()
}
