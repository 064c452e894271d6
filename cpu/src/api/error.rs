//! Each thread's last error, and the names and messages of statuses.

use std::cell::Cell;
use std::ffi::{CStr, c_char};

use amdhip_sys::*;

use crate::ffi::{Out, Status, valid};
use crate::names::name_of;

thread_local! {
    static LAST_FAILURE: Cell<hipError_t> = const { Cell::new(hipSuccess) };
    static LAST_STATUS: Cell<hipError_t> = const { Cell::new(hipSuccess) };
}

pub fn record(outcome: Status) -> hipError_t {
    let status = outcome.err().unwrap_or(hipSuccess);
    LAST_STATUS.set(status);
    if status != hipSuccess && status != hipErrorNotReady {
        LAST_FAILURE.set(status);
    }
    status
}

/// Common statuses have their usual messages, since programs match on them. Any other status has
/// its name as its message.
#[allow(non_upper_case_globals)]
fn message(status: hipError_t) -> Option<&'static CStr> {
    Some(match status {
        hipSuccess => c"no error",
        hipErrorInvalidValue => c"invalid argument",
        hipErrorOutOfMemory => c"out of memory",
        hipErrorInvalidConfiguration => c"invalid configuration argument",
        hipErrorInvalidPitchValue => c"invalid pitch argument",
        hipErrorInvalidSymbol => c"invalid device symbol",
        hipErrorInvalidDevicePointer => c"invalid device pointer",
        hipErrorInvalidMemcpyDirection => c"invalid copy direction for memcpy",
        hipErrorInvalidDeviceFunction => c"invalid device function",
        hipErrorNotInitialized => c"initialization error",
        hipErrorNoDevice => c"no ROCm-capable device is detected",
        hipErrorInvalidDevice => c"invalid device ordinal",
        hipErrorInvalidImage => c"device kernel image is invalid",
        hipErrorInvalidContext => c"invalid device context",
        hipErrorNoBinaryForGpu => c"no kernel image is available for execution on the device",
        hipErrorFileNotFound => c"file not found",
        hipErrorInvalidHandle => c"invalid resource handle",
        hipErrorNotFound => c"named symbol not found",
        hipErrorNotReady => c"device not ready",
        hipErrorPeerAccessAlreadyEnabled => c"peer access is already enabled",
        hipErrorPeerAccessNotEnabled => c"peer access has not been enabled",
        hipErrorContextIsDestroyed => c"context is destroyed",
        hipErrorAssert => c"device-side assert triggered",
        hipErrorLaunchFailure => c"unspecified launch failure",
        hipErrorCooperativeLaunchTooLarge => c"too many blocks in cooperative launch",
        hipErrorNotSupported => c"operation not supported",
        hipErrorStreamCaptureUnsupported => c"operation not permitted when stream is capturing",
        hipErrorUnknown => c"unknown error",
        _ => return name_of(status),
    })
}

entry_points!(
    fn hipGetLastError() -> hipError_t {
        LAST_FAILURE.replace(hipSuccess)
    }

    fn hipPeekAtLastError() -> hipError_t {
        LAST_FAILURE.get()
    }

    fn hipExtGetLastError() -> hipError_t {
        LAST_STATUS.replace(hipSuccess)
    }

    fn hipGetErrorName(status: hipError_t) -> *const c_char {
        name_of(status).unwrap_or(c"hipErrorUnknown").as_ptr()
    }

    fn hipGetErrorString(status: hipError_t) -> *const c_char {
        message(status).unwrap_or(c"unknown error").as_ptr()
    }

    #[devices(Optional)]
    fn hipDrvGetErrorName(status: hipError_t, text: Out<*const c_char>) -> Status {
        text.set(hipGetErrorName(status))?;
        valid(name_of(status).is_some())
    }

    #[devices(Optional)]
    fn hipDrvGetErrorString(status: hipError_t, text: Out<*const c_char>) -> Status {
        text.set(hipGetErrorString(status))?;
        valid(name_of(status).is_some())
    }
);
