//! Finds and opens HIP at run time.
//!
//! You need not call any of this, because the first HIP call runs [`load`]. It is for programs that
//! want to check for a runtime first, or to choose one themselves.
//!
//! ```
//! match amdhip_sys::loader::load() {
//!     Ok(runtime) => println!("HIP {} from {:?}", runtime.version(), runtime.path()),
//!     Err(error) => println!("carrying on without a GPU: {error}"),
//! }
//! ```
//!
//! # When there is nothing to call
//!
//! | function | without a runtime | if the runtime lacks it |
//! |---|---|---|
//! | returns `hipError_t` | `hipErrorSharedObjectInitFailed` | `hipErrorSharedObjectSymbolNotFound` |
//! | returns `hiprtcResult` | `HIPRTC_ERROR_INTERNAL_ERROR` | the same |
//! | `hipGetErrorString`, `hiprtcGetErrorString` | the [`LoadError`] for the status above, else the status's name | the status's name |
//! | `hipGetErrorName` | the status's name | the same |
//! | returns another string | `"unknown"` | the same |
//! | `hipGetDeviceCount` | as above, and it writes 0 | the same |
//! | `hipGetStreamDeviceId` | -1 | the same |
//! | any other | zeros, a null handle or nothing | the same |
//!
//! Every string lives until the process ends.

use std::ffi::{CStr, c_void};
use std::path::Path;
use std::ptr::NonNull;

use crate::libraries::HIPRTC;
use symbol::Symbol;

pub(crate) mod address;
#[cfg(feature = "amdsmi")]
pub(crate) mod amdsmi;
mod drift;
mod environment;
mod error;
pub(crate) mod fallback;
mod hip;
#[cfg(feature = "hsa")]
pub(crate) mod hsa;
pub(crate) mod init;
pub(crate) mod lazy;
pub(crate) mod loaded;
#[cfg(optional_libraries)]
pub(crate) mod optional;
mod os;
mod rtc;
mod runtime;
mod search;
pub(crate) mod shim;
pub(crate) mod symbol;

pub use error::{LoadError, LoadErrorKind};
pub use runtime::Runtime;

/// Returns the process's runtime, and searches for one the first time.
///
/// `AMDHIP_LIBRARY` names its file, or `ROCM_PATH` its install. The package's `docs/modes.md` gives
/// the whole order of the search.
///
/// # When the driver starts
///
/// Loading asks for the runtime's version, and AMD's runtime starts the GPU driver to answer. So
/// the first of these starts it: this function, [`load_from`], [`is_available`], [`has_symbol`], or
/// any function of HIP or hipRTC, even one such as `hipGetErrorName` that needs no driver when
/// linked. Set variables such as `HIP_VISIBLE_DEVICES`, and fork, before that. Compiled kernels
/// that register through `export-symbols` do not start it.
///
/// # Errors
///
/// If there is no runtime of HIP 6 or 7. The search is not repeated, but a later [`load_from`] or
/// [`load_with`] can still succeed, and every function works from then on.
pub fn load() -> Result<&'static Runtime, LoadError> {
    init::load().map_err(LoadError::clone)
}

/// Makes the library at `path` the process's runtime. A bare file name goes to the system's loader.
///
/// # Errors
///
/// If the file cannot be opened, is not HIP 6 or 7, or the process has another runtime.
///
/// # Safety
///
/// Opening a library runs its code. The file must be a HIP runtime, or else harmless to open.
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<&'static Runtime, LoadError> {
    init::load_from(path.as_ref())
}

/// Makes the functions that `resolve` returns the process's runtime, as `amdhip-cpu` does.
///
/// The libraries on top of HIP, such as rocBLAS, then come from `resolve` too. One is available if
/// `resolve` returns any of its functions.
///
/// # Errors
///
/// If `hipRuntimeGetVersion` is missing or reports neither HIP 6 nor 7, or the process has a runtime.
///
/// # Safety
///
/// Each address must be a function that behaves as HIP's of that name and that version does, or as
/// the bindings declare a library's, until the process ends. It must not lead back to this crate's.
/// `resolve` must not panic.
pub unsafe fn load_with(
    resolve: impl Fn(&CStr) -> Option<NonNull<c_void>> + Send + Sync + 'static,
) -> Result<&'static Runtime, LoadError> {
    init::load_with(Box::new(resolve))
}

/// Whether [`load`] succeeds. A runtime may still have no device: `hipGetDeviceCount` tells.
pub fn is_available() -> bool {
    init::load().is_ok()
}

/// Whether the runtime or its hipRTC has a function. Loads them if necessary.
///
/// The version is no guide to this, since releases declare functions that they do not export.
pub fn has_symbol(name: &str) -> bool {
    let name = match name {
        "hipGetDeviceProperties" => "hipGetDevicePropertiesR0600",
        "hipChooseDevice" => "hipChooseDeviceR0600",
        name => name,
    };
    match HIPRTC.owns(name.as_bytes()) {
        true => rtc::LAZY.has_symbol(name),
        false => hip::LAZY.has_symbol(name),
    }
}

/// The symbol for a function of HIP or hipRTC.
pub(crate) const fn new_symbol(name: &'static [u8], stub: *mut c_void) -> Symbol {
    match HIPRTC.owns(name) {
        true => Symbol::new(name, &rtc::LAZY, rtc::shim(name), stub),
        false => Symbol::new(name, &hip::LAZY, hip::shim(name), stub),
    }
}
