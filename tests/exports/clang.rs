//! Two files that clang compiled, with a texture and a managed variable.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::rig::*;
use support::consumer::Consumer;
use support::fetched::{Release, fetch, headers};

const BUILD_SCRIPT: &str = r#"
    fn main() {
        cc::Build::new()
            .cpp(true)
            .compiler(env!("HIPCC"))
            .flag(concat!("--rocm-path=", env!("ROCM_PATH")))
            .flag("--offload-arch=gfx1030")
            .files(["first.hip", "second.hip"])
            .compile("kernels");
    }"#;

/// The variables under which a build script can compile `.hip` files.
pub fn compiler() -> [(&'static str, PathBuf); 3] {
    let clang = fetch("clang-19");
    [
        ("HIPCC", clang.join("bin/clang++")),
        ("HIP_DEVICE_LIB_PATH", clang.join("lib/amdgcn/bitcode")),
        ("ROCM_PATH", headers("6.4")),
    ]
}

fn program() -> &'static PathBuf {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let consumer = Consumer::new("exports_clang", include_str!("fixtures/two_files.rs"))
            .features(&["export-symbols"])
            .file("first.hip", include_str!("fixtures/first.hip"))
            .file("second.hip", include_str!("fixtures/second.hip"))
            .file("build.rs", BUILD_SCRIPT)
            .manifest("[build-dependencies]\ncc = '1'");
        let set = |consumer: Consumer, (name, value)| consumer.env(name, value);
        compiler().into_iter().fold(consumer, set).build()
    })
}

#[test]
#[ignore = "fetches clang"]
fn the_recorder_sees_what_clang_registers() {
    assert_eq!(
        run(&mut with_recorder(program()), "", &[]),
        lines![
            OPENED,
            "#1 binary __CLANG_OFFLOAD_BUNDLE__",
            "#1 function first first -1 0 0 0 0 0",
            "#1 variable 0 plain plain 0 4 0 0",
            "#1 variable 0 fixed fixed 0 4 1 0",
            "#1 texture 0 image image 1 0 0",
            "#2 binary __CLANG_OFFLOAD_BUNDLE__",
            "#2 function second second -1 0 0 0 0 0",
            "#2 managed 40 counter 4 4",
            "counter is 1041",
            COUNTED,
            "hipSuccess",
            "launched first 1,2,3 4,5,6 7 8 (9)",
            "counter is 1042",
            unregistered(2),
            unregistered(1),
            DESTROYED,
        ]
    );
}

#[test]
#[ignore = "fetches clang"]
fn without_rocm_the_launch_does_nothing_and_the_variable_works() {
    assert_eq!(
        run(&mut without_rocm(program()), "", &[]),
        ["counter is 41", NO_RUNTIME, "counter is 42"]
    );
}

/// Registering the variable would end the process on HIP 6, and on 7.2 without deferred loading.
#[track_caller]
fn check_release(release: &str) {
    for deferred_loading in ["1", "0"] {
        let mut start = Release::fetch(release).command(program());
        start.env("HIP_ENABLE_DEFERRED_LOADING", deferred_loading);
        assert_eq!(
            run(hide_devices(&mut start), "", &[]),
            ["counter is 41", "hipErrorNoDevice", "counter is 42"]
        );
    }
}

#[test]
#[ignore = "fetches clang and HIP 6.0"]
fn a_managed_variable_works_on_hip_6_0_with_no_device() {
    check_release("6.0");
}

#[test]
#[ignore = "fetches clang and HIP 6.3"]
fn a_managed_variable_works_on_hip_6_3_with_no_device() {
    check_release("6.3");
}

#[test]
#[ignore = "fetches clang and HIP 6.4"]
fn a_managed_variable_works_on_hip_6_4_with_no_device() {
    check_release("6.4");
}

#[test]
#[ignore = "fetches clang and HIP 7.2"]
fn a_managed_variable_works_on_hip_7_2_with_no_device() {
    check_release("7.2");
}
