//! hipRTC, on top of the host's C++ compiler.

#![allow(non_snake_case)]

mod handles;
mod link;
mod program;

use std::ffi::{CStr, c_char, c_int};

use amdhip_cc::cpu::{Platform, path_of};
use amdhip_sys::{HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH, hiprtcResult};

pub use link::*;
pub use program::*;

type Outcome<T = ()> = Result<T, hiprtcResult>;

const PLATFORM: Platform = Platform {
    target: env!("AMDHIP_CPU_TARGET"),
    hip_version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH],
};

const INVALID_INPUT: hiprtcResult = hiprtcResult::HIPRTC_ERROR_INVALID_INPUT;

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcGetErrorString(result: hiprtcResult) -> *const c_char {
    macro_rules! name_among {
        ($($name:ident)*) => {
            match result {
                $(hiprtcResult::$name => concat!(stringify!($name), "\0"),)*
                _ => "Invalid HIPRTC error code\0",
            }
        };
    }
    let name = name_among!(
        HIPRTC_SUCCESS HIPRTC_ERROR_OUT_OF_MEMORY HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
        HIPRTC_ERROR_INVALID_INPUT HIPRTC_ERROR_INVALID_PROGRAM HIPRTC_ERROR_INVALID_OPTION
        HIPRTC_ERROR_COMPILATION HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
        HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
        HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
        HIPRTC_ERROR_INTERNAL_ERROR HIPRTC_ERROR_LINKING
    );
    name.as_ptr().cast()
}

/// Every AMD release answers 9.0.
#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcVersion(major: *mut c_int, minor: *mut c_int) -> hiprtcResult {
    status(|| {
        required(minor)?;
        // SAFETY: the caller passes null or places for the numbers.
        unsafe { put(major, 9).and(put(minor, 0)) }
    })
}

fn status(call: impl FnOnce() -> Outcome) -> hiprtcResult {
    call().err().unwrap_or(hiprtcResult::HIPRTC_SUCCESS)
}

fn required<T>(pointer: *const T) -> Outcome {
    (!pointer.is_null()).then_some(()).ok_or(INVALID_INPUT)
}

/// # Safety
/// `place` is null or writable.
unsafe fn put<T>(place: *mut T, value: T) -> Outcome {
    // SAFETY: the caller's promise.
    required(place).map(|()| unsafe { place.write(value) })
}

/// # Safety
/// `text` is null or a C string that outlives the result.
unsafe fn text<'a>(text: *const c_char) -> Outcome<&'a [u8]> {
    // SAFETY: the caller's promise.
    required(text).map(|()| unsafe { CStr::from_ptr(text) }.to_bytes())
}
