//! Which hipRTC goes with the runtime.

use std::ptr::null_mut;

use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::assert_mentions;
use support::fake::*;
use support::machine::multiarch;

const BESIDE: &str = "rocm/lib/libhiprtc.so.7";

#[track_caller]
fn assert_no_rtc(parts: &[&str]) {
    assert_eq!(rtc_mark(), Err(HIPRTC_ERROR_INTERNAL_ERROR));
    assert_mentions(rtc_error_string(HIPRTC_ERROR_INTERNAL_ERROR), parts);
    assert!(!loader::has_symbol("hiprtcVersion"));
}

#[test]
fn the_runtime_works_without_it() {
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        assert_no_rtc(&["could not load hipRTC", BESIDE, "HIP 7.2"]);
        assert_loads(RUNTIME);
    });
}

#[test]
fn without_a_runtime_its_error_string_is_the_runtimes_report() {
    given(|machine| {
        machine
            .install(BESIDE, Fake::rtc(1))
            .point("ROCM_PATH", "rocm")
    })
    .check(|| {
        assert_no_rtc(&["could not load the HIP runtime", RUNTIME]);
        assert_opened(&[]);
    });
}

#[test]
fn it_is_opened_by_its_own_first_call() {
    for name in ["libhiprtc.so.7", "libhiprtc.so.7.2.70204", "libhiprtc.so"] {
        let file = format!("rocm/lib/{name}");
        given_runtime(Fake::hip(HIP_7_2))
            .and(|machine| machine.install(&file, Fake::rtc(1)))
            .check(|| {
                assert_loads(RUNTIME);
                assert_eq!(rtc_mark(), Ok(1));
                assert_opened(&[RUNTIME, &file]);
            });
    }
}

#[test]
fn it_comes_from_beside_the_runtime_then_the_runtime_then_the_same_major() {
    let (beside, inside, elsewhere) = (1, 2, 3);
    for first in [beside, inside, elsewhere] {
        let runtime = Fake::hip(HIP_7_2);
        given_runtime(if first <= inside {
            runtime.with_rtc(inside)
        } else {
            runtime
        })
        .and(|machine| {
            if first == beside {
                machine.install(BESIDE, Fake::rtc(beside));
            }
            machine
                .install("system/libhiprtc.so.7", Fake::rtc(elsewhere))
                .point("LD_LIBRARY_PATH", "system")
        })
        .check(|| assert_eq!(rtc_mark(), Ok(first)));
    }
}

#[test]
fn it_follows_the_runtime_and_not_the_variables() {
    let torch = "torch/libamdhip64.so";
    let given_two_installs = || {
        given_runtime(Fake::hip(HIP_7_2)).and(|machine| {
            machine
                .install(BESIDE, Fake::rtc(1))
                .install(torch, Fake::hip(HIP_7_0))
                .install("torch/libhiprtc.so", Fake::rtc(2))
                .link("links/hip.so", "../torch/libamdhip64.so")
        })
    };
    given_two_installs().check(|| {
        open_as_host(torch);
        assert_eq!(rtc_mark(), Ok(2));
    });
    given_two_installs().check(|| {
        load_file("links/hip.so").unwrap();
        assert_eq!(rtc_mark(), Ok(2));
    });
}

#[test]
fn another_major_is_never_paired() {
    for folder in ["system", "rocm/lib", &format!("usr/{}", multiarch())] {
        for name in ["libhiprtc.so.5", "libhiprtc.so.6", "libhiprtc.so.8"] {
            given_runtime(Fake::hip(HIP_7_2))
                .and(|machine| {
                    machine
                        .install(format!("{folder}/{name}"), Fake::rtc(1))
                        .link(format!("{folder}/libhiprtc.so"), name)
                        .point("LD_LIBRARY_PATH", "system")
                })
                .check(|| {
                    assert_no_rtc(&["another major version"]);
                    assert_opened(&[RUNTIME]);
                });
        }
    }
}

#[test]
fn a_bare_name_elsewhere_is_not_trusted() {
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| machine.install("system/libhiprtc.so", Fake::rtc(1)))
        .and(|machine| machine.point("LD_LIBRARY_PATH", "system"))
        .check(|| assert_no_rtc(&["system/libhiprtc.so: its version is unknown"]));
}

#[test]
fn a_broken_one_is_reported_and_the_builtins_are_not_taken_for_it() {
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| machine.file(BESIDE, ""))
        .and(|machine| machine.install("rocm/lib/libhiprtc-builtins.so.7", Fake::new("")))
        .check(|| {
            assert_no_rtc(&["libhiprtc.so.7: file too short"]);
            assert_opened(&[RUNTIME]);
        });
}

#[test]
fn one_library_gives_every_function_and_names_those_it_lacks() {
    let destroy = "int hiprtcDestroyProgram(void *program) { return 0; }";
    given_runtime(Fake::hip(HIP_7_2).with_rtc(2).with(destroy))
        .and(|machine| machine.install(BESIDE, Fake::rtc(1)))
        .check(|| {
            assert_eq!(
                rtc_error_string(HIPRTC_ERROR_INTERNAL_ERROR),
                "hipRTC's text"
            );
            // SAFETY: the pointer is to a live handle.
            let status = unsafe { hiprtcDestroyProgram(&mut null_mut()) };
            assert_eq!(status, HIPRTC_ERROR_INTERNAL_ERROR);
            let earlier = rtc_error_string(status);
            // SAFETY: there is no function to read the handle.
            let status = unsafe { hiprtcLinkDestroy(null_mut()) };
            assert!(rtc_error_string(status).ends_with("hiprtcDestroyProgram hiprtcLinkDestroy"));
            assert!(
                earlier.ends_with("lacks: hiprtcDestroyProgram"),
                "{earlier}"
            );
            assert_eq!(rtc_error_string(HIPRTC_ERROR_COMPILATION), "hipRTC's text");
        });
}
