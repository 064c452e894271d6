use std::ptr::null_mut;
use std::thread;

use amdhip_cpu::fail_next;
use amdhip_sys::*;

use crate::common::*;

#[test]
fn only_the_next_calls_of_that_function_on_that_thread_fail() {
    cpu();
    fail_next("hipMalloc", hipErrorOutOfMemory).unwrap();
    fail_next("hipMalloc", hipErrorUnknown).unwrap();
    thread::spawn(|| drop(Buffer::new(&[1]))).join().unwrap();
    let pinned = get!(|out| hipHostMalloc(out, 64, 0));
    ok!(hipFree(pinned));
    let mut start = null_mut();
    fails!(
        hipErrorOutOfMemory,
        hipMalloc(&mut start, 64),
        hipGetLastError()
    );
    fails!(hipErrorUnknown, hipMalloc(&mut start, 64));
    assert!(start.is_null());
    ok!(hipMalloc(&mut start, 64), hipFree(start));
}

#[test]
fn a_failed_call_does_nothing() {
    cpu();
    let buffer = Buffer::new(&[7_u8]);
    // Reading the buffer calls `hipMemcpyDtoH`, which counts as a different function.
    fail_next("hipMemcpy", hipErrorUnknown).unwrap();
    fail_next("hipMemset", hipErrorIllegalAddress).unwrap();
    fails!(hipErrorIllegalAddress, hipMemset(buffer.ptr(), 0, 1));
    assert_eq!(buffer.read(), [7]);
    fails!(
        hipErrorUnknown,
        hipMemcpy(null_mut(), null_mut(), 0, hipMemcpyDefault)
    );
}

#[test]
fn renamed_and_unsupported_functions_can_fail_too() {
    cpu();
    for name in [
        "hipGetDeviceProperties",
        "hipGetDeviceCount",
        "hipFreeArray",
    ] {
        fail_next(name, hipErrorNoDevice).unwrap();
    }
    fails!(
        hipErrorNoDevice,
        hipGetDeviceProperties(&mut Default::default(), 0),
        hipGetDeviceCount(&mut 0),
        hipFreeArray(null_mut()),
    );
}

#[test]
fn a_request_that_cannot_work_is_refused_by_name() {
    for (name, status, reason) in [
        ("hipMaloc", hipErrorUnknown, "no function"),
        ("hipGetErrorName", hipErrorUnknown, "does not return"),
        ("hipMalloc", hipSuccess, "not a failure"),
    ] {
        let report = fail_next(name, status).unwrap_err().to_string();
        assert!(report.contains(name) && report.contains(reason), "{report}");
    }
}
