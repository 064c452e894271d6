use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};
use std::thread;

use amdhip_sys::*;

use crate::common::*;

fn text(pointer: *const c_char) -> &'static str {
    // SAFETY: HIP's names and messages are C strings that live for ever.
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap()
}

#[test]
fn the_last_error_stays_until_it_is_taken() {
    let _device = init();
    let _ = status!(hipGetLastError());
    fails!(
        hipErrorInvalidDevice,
        hipSetDevice(-1),
        hipPeekAtLastError(),
        hipPeekAtLastError()
    );
    ok!(hipSetDevice(0), hipExtGetLastError());
    fails!(hipErrorInvalidDevice, hipGetLastError());
    ok!(hipGetLastError());
}

#[test]
fn each_thread_has_its_own_last_error() {
    let _device = init();
    fails!(hipErrorInvalidDevice, hipSetDevice(-1));
    let other = thread::spawn(|| {
        ok!(hipPeekAtLastError());
        fails!(
            hipErrorInvalidValue,
            hipMalloc(null_mut(), 64),
            hipPeekAtLastError()
        );
    });
    other.join().unwrap();
    fails!(hipErrorInvalidDevice, hipGetLastError());
}

#[test]
fn not_being_ready_is_no_error() {
    let _device = exclusive();
    let _ = status!(hipGetLastError());
    let stream = Stream::non_blocking();
    let _gate = Gate::close(stream.0);
    fails!(hipErrorNotReady, hipStreamQuery(stream.0));
    ok!(hipGetLastError());
}

#[test]
fn statuses_have_names_and_messages() {
    let _device = init();
    for (status, name, message) in [
        (hipSuccess, "hipSuccess", "no error"),
        (
            hipErrorInvalidValue,
            "hipErrorInvalidValue",
            "invalid argument",
        ),
        (
            hipErrorMemoryAllocation,
            "hipErrorOutOfMemory",
            "out of memory",
        ),
        (
            hipErrorInvalidResourceHandle,
            "hipErrorInvalidHandle",
            "invalid resource handle",
        ),
        (hipError_t(12345), "hipErrorUnknown", "unknown error"),
    ] {
        assert_eq!(text(status!(hipGetErrorName(status))), name);
        assert_eq!(text(status!(hipGetErrorString(status))), message);
    }
    assert_eq!(
        text(get!(|out| hipDrvGetErrorName(hipErrorNotReady, out))),
        "hipErrorNotReady"
    );
    fails!(
        hipErrorInvalidValue,
        hipDrvGetErrorString(hipError_t(12345), &mut null())
    );
}
