//! Raw bindings to AMD's HIP runtime and hipRTC, linked or loaded at run time.
//!
//! Every function, type and constant has its C name, here at the crate root. A CUDA programmer can
//! search these docs for the name they know, such as `cudaMalloc` or `cuMemAlloc`.
//!
//! ```
//! use amdhip_sys::*;
//!
//! # amdhip_cpu::install()?;
//! let mut buffer = std::ptr::null_mut();
//! // SAFETY: `buffer` is a valid place for the address.
//! match unsafe { hipMalloc(&mut buffer, 1024) } {
//!     // SAFETY: the buffer was just allocated, and nothing else holds it.
//!     hipError_t::hipSuccess => unsafe { hipFree(buffer) }.ok()?,
//!     hipError_t::hipErrorOutOfMemory => eprintln!("the device is full"),
//!     other => return Err(other.into()),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `dynamic-loading` links nothing and adds the `loader` module. `hsa`, `rocblas` and
//! the other libraries each add a module of their name. The package's `docs/modes.md` lists them.
//! Without `dynamic-loading` the crate is `no_std`. A function has the same type in both modes.
//!
//! # How C maps to Rust
//!
//! - An enum is a newtype with a public `.0`, since a newer runtime may return a value that these
//!   bindings do not know. Both `hipError_t::hipSuccess` and `hipSuccess` exist; match on the first.
//! - [`hipError_t`] and `hiprtcResult` are errors, and have [`ok`](hipError_t::ok) for use with `?`.
//! - A struct's `Default` is all zeros, except that a [`dim3`] is 1, 1, 1, as in C++.
//! - An anonymous type is named after its field, as `hipResourceDesc_res` is. Where C gives the
//!   field no name either, both take the name of the type's first member.
//! - Flag macros are `u32`; a few functions take their flags as another type and need a cast.
//! - [`hipGetDeviceProperties`], [`hipChooseDevice`] and [`hipDeviceProp_t`] are the `R0600` forms.
//! - [`HIP_VERSION`] tells whether the bindings are the shipped ones or come from your headers.

#![cfg_attr(not(feature = "dynamic-loading"), no_std)]
// The declarations keep the names, types and values that they have in C.
#![allow(
    nonstandard_style,
    clippy::manual_dangling_ptr,
    clippy::type_complexity,
    clippy::zero_ptr
)]

#[macro_use]
mod expand;

#[cfg(feature = "amdsmi")]
pub mod amdsmi;
#[warn(missing_docs)]
mod helpers;
#[cfg(feature = "hsa")]
pub mod hsa;
#[cfg(feature = "dynamic-loading")]
mod libraries;
#[cfg(feature = "dynamic-loading")]
#[warn(missing_docs)]
pub mod loader;
#[cfg(feature = "dynamic-loading")]
mod locations;
#[cfg(optional_libraries)]
mod numbers;

/// rocBLAS, AMD's BLAS, with its beta functions.
///
/// With `dynamic-loading`, the two variadic functions are statics that dereference to a function
/// pointer. A call is written the same way.
#[cfg(feature = "rocblas")]
pub mod rocblas {
    library_module! {
        rocblas, ROCBLAS, rocblas_status_to_string(rocblas_status);
        zero_if_missing: rocblas_pointer_mode
    }
}

/// hipBLAS, the counterpart of cuBLAS.
///
/// Every name has the meaning of hipBLAS 3: on hipBLAS 2, `hipblasGemmEx` calls `hipblasGemmEx_v2`.
#[cfg(feature = "hipblas")]
pub mod hipblas {
    library_module! { hipblas, HIPBLAS, hipblasStatusToString(hipblasStatus_t) }
}

/// hipBLASLt, the counterpart of cuBLASLt. It re-exports [`hipblas`], whose types it uses.
#[cfg(feature = "hipblaslt")]
pub mod hipblaslt {
    library_module! { hipblaslt, HIPBLASLT }
    pub use crate::hipblas::*;
}

/// hipFFT, the counterpart of cuFFT, with its `Xt` and `Mp` functions.
#[cfg(feature = "hipfft")]
pub mod hipfft {
    library_module! { hipfft, HIPFFT }
}

/// hipRAND's host API, the counterpart of cuRAND's.
///
/// It has a type `half`. After a glob import of this module, write `::half` for the crate.
#[cfg(feature = "hiprand")]
pub mod hiprand {
    library_module! { hiprand, HIPRAND }
}

/// RCCL, the counterpart of NCCL, whose names it keeps.
#[cfg(feature = "rccl")]
pub mod rccl {
    library_module! {
        rccl, RCCL, ncclGetErrorString(ncclResult_t);
        renamed: ncclAlltoAll was ncclAllToAll, ncclAlltoAllv was ncclAllToAllv
    }
}

/// ROCTx, the counterpart of NVTX: marks and ranges for profilers.
///
/// Where the library is missing, in either mode, its functions do nothing and return -1 or 0.
#[cfg(feature = "roctx")]
pub mod roctx {
    library_module! { roctx, ROCTX }
}

/// rocSOLVER, the counterpart of cuSOLVER. It re-exports [`rocblas`], whose handle and status it uses.
#[cfg(feature = "rocsolver")]
pub mod rocsolver {
    library_module! { rocsolver, ROCSOLVER }
    pub use crate::rocblas::*;
}

/// rocSPARSE, the counterpart of cuSPARSE.
#[cfg(feature = "rocsparse")]
pub mod rocsparse {
    library_module! {
        rocsparse, ROCSPARSE,
        rocsparse_get_status_description(rocsparse_status),
        rocsparse_get_status_name(rocsparse_status);
        zero_if_missing: rocsparse_diag_type, rocsparse_fill_mode, rocsparse_index_base,
            rocsparse_matrix_type, rocsparse_storage_mode
    }
}

/// MIOpen, the counterpart of cuDNN, with its beta functions.
#[cfg(feature = "miopen")]
pub mod miopen {
    library_module! { miopen, MIOPEN, miopenGetErrorString(miopenStatus_t) }
}

#[cfg(feature = "dynamic-loading")]
use loader::new_symbol;

// These are the bindings that build.rs chose. If they were re-exported from a module, rustdoc would
// lose their aliases.
include!(concat!(env!("OUT_DIR"), "/hip.rs"));

// This comes after the bindings because it uses their `docs_project` macro.
#[cfg(feature = "export-symbols")]
mod exports;

pub use helpers::*;
