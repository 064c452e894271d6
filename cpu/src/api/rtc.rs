//! hipRTC's statuses and version.

use std::ffi::{c_char, c_int};

use amdhip_sys::{hipError_t, hiprtcResult};

use super::entry::Outcome;
use crate::ffi::{Out, valid};

pub struct RtcError(pub hiprtcResult);

pub type RtcStatus = Result<(), RtcError>;

/// hipRTC has a single status for every argument that `ffi` refuses.
impl From<hipError_t> for RtcError {
    fn from(_: hipError_t) -> Self {
        Self(hiprtcResult::HIPRTC_ERROR_INVALID_INPUT)
    }
}

impl Outcome for RtcStatus {
    type C = hiprtcResult;
    fn finish(self) -> hiprtcResult {
        self.map_or_else(|error| error.0, |()| hiprtcResult::HIPRTC_SUCCESS)
    }
}

entry_points!(
    fn hiprtcGetErrorString(result: hiprtcResult) -> *const c_char {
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
    fn hiprtcVersion(major: Out<c_int>, minor: Out<c_int>) -> RtcStatus {
        valid(minor.is_given())?;
        major.set(9)?;
        Ok(minor.set(0)?)
    }
);
