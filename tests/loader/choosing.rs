//! A program that chooses its runtime, and the rule that a process has one.

use std::error::Error;
use std::ffi::{c_int, c_void};
use std::ptr::{self, NonNull};

use amdhip_sys::loader::{self, LoadError};
use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::assert_mentions;
use support::fake::*;

const OTHER: &str = "other/own.so";

const _: fn(LoadError) -> Box<dyn Error + Send + Sync> = |error| Box::new(error.clone());

fn given_two_runtimes() -> Scenario {
    given_runtime(Fake::hip(HIP_7_2)).and(|machine| machine.install(OTHER, Fake::hip(HIP_6_4)))
}

#[test]
fn load_from_comes_before_every_variable() {
    given_two_runtimes()
        .and(|machine| machine.point("AMDHIP_LIBRARY", RUNTIME))
        .check(|| {
            assert_eq!(load_file(OTHER).unwrap().version(), HIP_6_4);
            assert_loads(OTHER);
        });
}

#[test]
fn asking_for_another_runtime_is_an_error_and_opens_nothing() {
    given_two_runtimes().check(|| {
        loader::load().unwrap();
        for refused in [load_file(OTHER), load_file("gone.so"), load_own(|_| ())] {
            assert_mentions(
                &refused.unwrap_err().to_string(),
                &["one HIP runtime", RUNTIME],
            );
        }
        assert_loads(RUNTIME);
    });
}

#[test]
fn asking_for_the_same_runtime_by_any_name_succeeds() {
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| machine.link("alias", "rocm"))
        .check(|| {
            let runtime = loader::load().unwrap();
            for name in [RUNTIME, "alias/lib/../lib/libamdhip64.so.7"] {
                assert!(ptr::eq(load_file(name).unwrap(), runtime));
            }
            assert_loads(RUNTIME);
        });
}

#[test]
fn load_with_has_no_path_and_keeps_every_library_out() {
    given_two_runtimes().check(|| {
        let runtime = load_own(|_| ()).unwrap();
        assert_eq!((runtime.version(), runtime.path()), (HIP_7_2, None));
        assert!(ptr::eq(loader::load().unwrap(), runtime));
        assert!(load_file(OTHER).is_err() && load_own(|_| ()).is_err());
        assert_eq!(device_count(), Ok(5));
        assert_opened(&[]);
    });
}

#[test]
fn a_failed_search_is_remembered_until_load_from_mends_it() {
    given(|machine| {
        machine
            .install("later/lib/libamdhip64.so.7", Fake::hip(HIP_7_2))
            .install("later/lib/libhiprtc.so.7", Fake::rtc(1))
            .point("ROCM_PATH", "rocm")
    })
    .check(|| {
        let report = assert_fails(&[]);
        let handed_out = error_string(hipErrorSharedObjectInitFailed);
        assert_eq!(rtc_mark(), Err(HIPRTC_ERROR_INTERNAL_ERROR));
        std::fs::rename(path("later"), path("rocm")).unwrap();
        assert_eq!(assert_fails(&[]), report);

        load_file(RUNTIME).unwrap();
        assert_loads(RUNTIME);
        assert!(loader::is_available() && loader::has_symbol("hipSetDevice"));
        assert_eq!(rtc_mark(), Ok(1));
        assert_eq!(
            error_string(hipErrorSharedObjectInitFailed),
            "the runtime's text"
        );
        assert_eq!(handed_out, report);
    });
}

#[test]
fn load_with_mends_a_failed_search() {
    for scenario in [given_no_rocm(), given_runtime(Fake::hip(HIP_5_7))] {
        scenario.check(|| {
            assert_fails(&[]);
            load_own(|_| ()).unwrap();
            assert_eq!(device_count(), Ok(5));
        });
    }
}

#[test]
fn a_failed_load_from_leaves_the_search_open() {
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        for name in ["", "gone.so", "/gone.so", "/", "a\0b"] {
            // SAFETY: none of these is a file.
            let error = unsafe { loader::load_from(name) }.unwrap_err();
            assert_mentions(&error.to_string(), &["load_from"]);
        }
        assert_loads(RUNTIME);
    });
}

#[test]
fn load_from_checks_the_version() {
    given(|machine| machine.install(OTHER, Fake::hip(HIP_5_7))).check(|| {
        assert_mentions(
            &load_file(OTHER).unwrap_err().to_string(),
            &[OTHER, "HIP 5.7"],
        );
    });
}

#[test]
fn load_from_works_after_another_file_was_refused() {
    given_runtime(Fake::hip(HIP_5_7))
        .and(|machine| machine.install(OTHER, Fake::hip(HIP_6_4)))
        .check(|| {
            assert_fails(&["HIP 5.7"]);
            assert_eq!(load_file(OTHER).unwrap().version(), HIP_6_4);
            assert_eq!(device_count(), Ok(3));
        });
}

#[test]
fn load_with_checks_the_version() {
    extern "C" fn version_8(version: &mut c_int) -> hipError_t {
        *version = HIP_8_0;
        hipSuccess
    }
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        // SAFETY: it gives no address.
        let empty = unsafe { loader::load_with(|_| None) };
        assert_mentions(&empty.unwrap_err().to_string(), &["hipRuntimeGetVersion"]);
        // SAFETY: it is refused after the version call, whose signature this has.
        let newer = unsafe { loader::load_with(|_| NonNull::new(version_8 as *mut c_void)) };
        assert_mentions(&newer.unwrap_err().to_string(), &["HIP 8.0"]);
        assert_loads(RUNTIME);
    });
}
