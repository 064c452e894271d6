//! What a program without a runtime can learn from a status alone.

use std::ptr::null_mut;

use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::assert_mentions;
use support::fake::*;

#[test]
fn the_device_count_is_zero() {
    given_no_rocm().check(|| {
        let mut count = 77;
        // SAFETY: the pointer is to a live integer, or null, which HIP refuses.
        unsafe {
            assert_eq!(
                hipGetDeviceCount(&mut count),
                hipErrorSharedObjectInitFailed
            );
            assert_eq!(
                hipGetDeviceCount(null_mut()),
                hipErrorSharedObjectInitFailed
            );
        }
        assert_eq!(count, 0);
    });
}

#[test]
fn the_status_says_what_is_missing_and_how_to_see_why() {
    given_no_rocm().check(|| {
        let text = device_count().unwrap_err().to_string();
        assert!(text.starts_with("hipErrorSharedObjectInitFailed (303)"));
        assert_mentions(
            &text,
            &["the HIP runtime could not be loaded", "loader::load()"],
        );
        assert_eq!(hipErrorNoDevice.to_string(), "hipErrorNoDevice (100)");
    });
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        let text = rtc_mark().unwrap_err().to_string();
        assert_mentions(
            &text,
            &["hipRTC could not be loaded", "hiprtcGetErrorString"],
        );
    });
}

#[test]
fn the_same_status_from_a_runtime_says_no_such_thing() {
    given(|machine| machine.install("own.so", Fake::hip(HIP_7_2))).check(|| {
        assert!(device_count().is_err());
        load_file("own.so").unwrap();
        // SAFETY: the call takes no pointers.
        let status = unsafe { hipSetDevice(303) };
        assert_eq!(status.to_string(), "hipErrorSharedObjectInitFailed (303)");
    });
}
