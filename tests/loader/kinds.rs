//! What code can learn of a failed load, and of an install.

use amdhip_sys::loader::{self, LoadErrorKind};

use crate::observe::*;
use crate::scenario::*;
use support::fake::*;
use support::machine::multiarch;

#[test]
fn a_failed_search_tells_its_cause() {
    let with = |file: &str, fake| given(|machine| machine.install(file, fake));
    let junk = |file: &str| given(|machine| machine.file(file, "not a library"));
    let cases = [
        (given_no_rocm(), LoadErrorKind::NotFound),
        (
            given(|machine| machine.point("AMDHIP_LIBRARY", "gone.so")),
            LoadErrorKind::NotFound,
        ),
        (
            given(|machine| machine.set("AMDHIP_LIBRARY", "gone.so")),
            LoadErrorKind::NotFound,
        ),
        (
            given(|machine| machine.set("ROCM_PATH", "relative")),
            LoadErrorKind::NotFound,
        ),
        (
            junk("opt/rocm/lib/libamdhip64.so.7"),
            LoadErrorKind::Unusable,
        ),
        (
            junk("lib/own.so").and(|machine| {
                machine
                    .point("LD_LIBRARY_PATH", "lib")
                    .set("AMDHIP_LIBRARY", "own.so")
            }),
            LoadErrorKind::Unusable,
        ),
        (given_runtime(Fake::new("")), LoadErrorKind::Unusable),
        (given_runtime(Fake::hip(HIP_8_0)), LoadErrorKind::Version),
        (
            with("opt/rocm/lib/libamdhip64.so.5", Fake::hip(HIP_5_7)),
            LoadErrorKind::Version,
        ),
        (
            junk("opt/rocm/lib/libamdhip64.so.5.7.1"),
            LoadErrorKind::Version,
        ),
    ];
    for (scenario, kind) in cases {
        scenario.check(|| {
            let error = loader::load().unwrap_err();
            assert_eq!(error.kind(), kind, "{error}");
        });
    }
}

#[test]
fn a_second_runtime_is_already_loaded() {
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        assert_loads(RUNTIME);
        for result in [load_own(|_| ()), load_file("other.so")] {
            assert_eq!(result.unwrap_err().kind(), LoadErrorKind::AlreadyLoaded);
        }
    });
}

#[test]
fn the_include_folder_is_that_of_the_runtimes_own_install() {
    for folder in ["lib", "lib64", &multiarch()] {
        let given_headers = |include: &str| {
            given(|machine| {
                machine
                    .install(
                        format!("rocm/{folder}/libamdhip64.so.7"),
                        Fake::hip(HIP_7_2),
                    )
                    .file(format!("{include}/hip/hip_runtime.h"), "")
                    .link(
                        "links/libamdhip64.so.7",
                        format!("../rocm/{folder}/libamdhip64.so.7"),
                    )
                    .point("LD_LIBRARY_PATH", "links")
            })
        };
        let found = || loader::load().unwrap().include_dir();
        given_headers("rocm/include").check(|| assert_eq!(found(), Some(path("rocm/include"))));
        given_headers("include").check(|| assert_eq!(found(), None));
    }
    given_no_rocm().check(|| assert_eq!(load_own(|_| ()).unwrap().include_dir(), None));
}
