//! When a build generates its bindings, and from which headers.

use std::fs;

use super::installs::*;
use super::script::*;
use support::machine::Machine;
use support::read;

/// The headers of the shipped bindings, claiming another version, and a library of that version.
fn with_version(version: &str) -> Machine {
    let mut machine = with_rocm_path();
    machine
        .real_headers("7.2")
        .supplement()
        .file(VERSION_HEADER, version_header(version))
        .library("rocm/lib", version);
    machine
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn linking_takes_any_headers_and_loading_only_newer_ones_of_its_major() {
    let shipped = "7.15.26333";
    for (installed, loading) in [
        ("7.99.12345", "7.99.12345"),
        ("7.1.1", shipped),
        ("8.0.1", shipped),
    ] {
        let machine = with_version(installed);
        for (features, expected) in [(LINKED_BINDGEN, installed), (LOADING_BINDGEN, loading)] {
            let output = run(&machine, features);
            assert_eq!(
                output.metadata("version"),
                Some(expected),
                "{}",
                output.text
            );
            output.assert_shipped_api();
            assert_eq!(output.all("warning"), [""; 0]);
        }
    }
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn rocm_7_2_gives_a_linked_build_its_own_api_and_no_build_a_warning() {
    let mut machine = with_rocm_path();
    machine.real_headers("7.2").library("rocm/lib", "7.2.70204");
    for (features, version) in [
        (LINKED_BINDGEN, "7.2.53211"),
        (LOADING_BINDGEN, "7.15.26333"),
        (LINKED, "7.15.26333"),
        (LOADING, "7.15.26333"),
    ] {
        let output = run(&machine, features);
        assert_eq!(output.metadata("version"), Some(version));
        assert_eq!(output.all("warning"), [""; 0]);
        assert_eq!(
            output.bindings.contains("fn hipGreenCtxCreate("),
            features != LINKED_BINDGEN
        );
    }
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn loading_never_gets_less_than_the_shipped_api() {
    let machine = with_version("7.16.1");
    fs::remove_file(machine.path("rocm/include/hip/hiprtc.h")).unwrap();
    let output = run(&machine, LOADING_BINDGEN);
    output.assert_shipped();
    output.assert_warns(&["lack some of their functions"]);
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn docs_rs_gets_the_shipped_bindings() {
    run(with_version("7.16.1").set("DOCS_RS", "1"), LINKED_BINDGEN).assert_shipped();
}

#[test]
#[ignore = "compiles bindgen"]
fn without_libclang_a_warning_says_why_and_hip_6_stops() {
    let without_libclang = |version, features| {
        let mut machine = with_rocm_path();
        machine
            .headers("rocm", version)
            .library("rocm/lib", version)
            .point("LIBCLANG_PATH", "current");
        run(&machine, features)
    };
    for features in [LINKED_BINDGEN, LOADING_BINDGEN] {
        let output = without_libclang("7.16.1", features);
        output.assert_shipped();
        output.assert_warns(&["using the shipped HIP 7.15.26333 bindings", "libclang"]);
    }
    without_libclang("6.4.1", LINKED_BINDGEN)
        .assert_stops(&["is HIP 6.4.1", "libclang is not usable"]);
    without_libclang("6.4.1", LOADING_BINDGEN).assert_shipped();
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn a_header_that_is_gone_is_named() {
    let machine = with_version("7.16.1");
    fs::remove_file(machine.path("rocm/include/hip/hip_common.h")).unwrap();
    let output = run(&machine, LINKED_BINDGEN);
    output.assert_shipped();
    output.assert_warns(&["hip_common.h"]);
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let mut machine = with_version("7.16.1");
    for header in [API_HEADER, VERSION_HEADER, "rocm/include/hip/hiprtc.h"] {
        let text = read(machine.path(header)).replace('\n', "\r\n");
        machine.file(header, format!("\u{feff}{text}"));
    }
    let output = run(&machine, LOADING_BINDGEN);
    assert_eq!(
        output.metadata("version"),
        Some("7.16.1"),
        "{}",
        output.text
    );
    output.assert_shipped_api();
}

/// The set of 7.1 lacks hiprtc.h, so the compiler goes looking for one.
#[test]
#[ignore = "needs libclang and downloads headers"]
fn every_header_comes_from_the_root() {
    let mut machine = with_rocm_path();
    machine.real_headers("7.1");
    for header in ["hiprtc.h", "hip_version.h", "hip_runtime_api.h"] {
        machine.file(format!("usr/include/hip/{header}"), "#error an old header");
    }
    let system = format!("--sysroot='{}'", machine.path("").display());
    machine
        .set("BINDGEN_EXTRA_CLANG_ARGS", system)
        .point("CPATH", "usr/include")
        .point("C_INCLUDE_PATH", "usr/include");
    let output = run(&machine, LINKED_BINDGEN);
    assert_eq!(
        output.metadata("version"),
        Some("7.1.25424"),
        "{}",
        output.text
    );
}
