//! HIP's functions, and what stands in for those that are missing.

use std::ffi::{c_char, c_int};

use super::lazy::{LazyLibrary, Missing};
use super::shim::Shim;
use super::{drift, fallback, init};
use crate::hipError_t;
use crate::libraries::HIP;

pub(super) static LAZY: LazyLibrary = LazyLibrary::new(&HIP, |_| Ok(&init::load()?.library));

pub(super) const fn shim(function: &[u8]) -> Shim {
    match function {
        b"hipGetErrorName\0" => Shim::NONE.or_substitute(error_name as *mut _),
        b"hipGetErrorString\0" => Shim::NONE.or_substitute(error_string as *mut _),
        b"hipGetDeviceCount\0" => Shim::NONE.or_substitute(device_count as *mut _),
        _ => drift::shim(function),
    }
}

extern "C" fn error_name(status: hipError_t) -> *const c_char {
    fallback::name(status.name())
}

extern "C" fn error_string(status: hipError_t) -> *const c_char {
    let text = LAZY.explain(status.0.into());
    text.unwrap_or_else(|| error_name(status))
}

/// Callers that ignore the status expect 0, which AMD's runtime writes when it has no device.
///
/// # Safety
///
/// `count` must be null or valid for a write.
unsafe extern "C" fn device_count(count: *mut c_int) -> hipError_t {
    type Function = unsafe extern "C" fn(*mut c_int) -> hipError_t;
    let missing = match init::load().map(|runtime| runtime.library.symbol(c"hipGetDeviceCount")) {
        // SAFETY: another thread has just loaded a runtime, whose function has this type.
        Ok(Some(function)) => return unsafe { function.cast::<Function>()(count) },
        Ok(None) => Missing::Symbol,
        Err(error) => Missing::Library(error),
    };
    if !count.is_null() {
        // SAFETY: the caller's promise.
        unsafe { count.write(0) };
    }
    hipError_t(LAZY.fail(missing) as _)
}
