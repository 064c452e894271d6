//! Cross builds, which must look at the target and not at the host.

use super::installs::*;
use super::script::*;
use support::assert_mentions;
use support::machine::{Machine, multiarch};

const WINDOWS: &str = "x86_64-pc-windows-msvc";
/// This is never the host's target.
const FOREIGN_LINUX: &str = "s390x-unknown-linux-gnu";

fn aimed_at<'a>(machine: &'a mut Machine, triple: &str) -> &'a mut Machine {
    let parts: Vec<&str> = triple.split('-').collect();
    machine
        .set("TARGET", triple)
        .set("CARGO_CFG_TARGET_ARCH", parts[0])
        .set("CARGO_CFG_TARGET_OS", parts[2])
}

#[test]
fn the_hosts_installs_are_not_linked() {
    let mut machine = Machine::default();
    machine
        .library("opt/rocm/lib", "6.4.1")
        .library(&format!("usr/{}", multiarch()), "6.4.1");
    for triple in [WINDOWS, FOREIGN_LINUX] {
        let output = run(aimed_at(&mut machine, triple), LINKED);
        output.assert_shipped();
        output.assert_warns(&["amdhip64 was not found"]);
    }
}

#[test]
fn debians_folder_for_the_target_is_linked() {
    let mut machine = Machine::default();
    machine.library("usr/lib/s390x-linux-gnu", "7.2.1");
    let output = run(aimed_at(&mut machine, FOREIGN_LINUX), LINKED);
    output.assert_links(&[], &["dylib=amdhip64"]);
    assert_eq!(output.metadata("lib"), Some("/usr/lib/s390x-linux-gnu"));
}

#[test]
fn a_windows_sdk_is_dated_by_its_dlls() {
    let with_sdk = |dlls: [&str; 2]| {
        let mut machine = Machine::default();
        machine
            .file("the sdk/lib/amdhip64.lib", "")
            .file("the sdk/lib/hiprtc.lib", "")
            .point("HIP_PATH", "the sdk/");
        for dll in dlls {
            machine.file(format!("the sdk/bin/{dll}"), "");
        }
        run(aimed_at(&mut machine, WINDOWS), LINKED)
    };
    with_sdk(["amdhip64_7.dll", "hiprtc0702.dll"])
        .assert_links(&["the sdk/lib"], &["dylib=amdhip64", "dylib=hiprtc"]);
    with_sdk(["amdhip64_7.dll", "hiprtc0700.dll"]).assert_stops(&["is HIP 7.0"]);
    with_sdk(["amdhip64_6.dll", "hiprtc-builtins0604.dll"]).assert_stops(&["is HIP 6"]);
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn bindings_have_the_targets_layouts() {
    let mut machine = with_rocm_path();
    machine
        .real_headers("7.2")
        .supplement()
        .file(VERSION_HEADER, version_header("7.15.1"));
    for triple in [
        WINDOWS,
        "x86_64-pc-windows-gnu",
        "aarch64-unknown-linux-gnu",
    ] {
        let output = run(aimed_at(&mut machine, triple), LOADING_BINDGEN);
        assert_eq!(output.all("warning"), [""; 0]);
        assert_eq!(output.metadata("version"), Some("7.15.1"));
        output.assert_shipped_api();
    }
    let narrow = run(
        aimed_at(&mut machine, "i686-unknown-linux-gnu"),
        LOADING_BINDGEN,
    );
    assert_mentions(&narrow.bindings, &["hipExtent(size 12, align 4)"]);
}
