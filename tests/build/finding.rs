//! Which install a build takes, and what it tells Cargo about it.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;

use super::installs::*;
use super::script::*;
use fastrand::Rng;
use support::assert_mentions;
use support::machine::{Machine, multiarch};
use support::random;

const HIP: &str = "dylib=amdhip64";

#[test]
fn a_root_may_have_any_usual_layout_and_name() {
    let debian = format!("rocm/{}", multiarch());
    let layouts = [
        ("rocm", "rocm/lib64"),
        ("rocm", &debian),
        ("rocm", "rocm/core/lib"),
        ("rocm", "rocm/core-7.14/lib"),
        ("rocm/", "rocm/lib"),
        ("my röcm=1", "my röcm=1/lib"),
    ];
    for (root, folder) in layouts {
        let mut machine = Machine::default();
        machine.library(folder, "7.2.1").point("ROCM_PATH", root);
        run(&machine, LINKED).assert_links(&[folder], &[HIP]);
    }
}

#[test]
fn each_place_comes_before_the_next() {
    let places = [
        (Some(("ROCM_PATH", "a")), "a/lib"),
        (Some(("HIP_PATH", "b")), "b/lib"),
        (Some(("ROCM_HOME", "c")), "c/lib"),
        (Some(("LIBRARY_PATH", "d")), "d"),
        (None, "opt/rocm/lib"),
        (None, "opt/rocm-7.10.0/lib"),
        (None, "opt/rocm-7.2.4/lib"),
        (
            Some(("VIRTUAL_ENV", "e")),
            "e/lib64/python3.13/site-packages/_rocm_sdk_core/lib",
        ),
        (Some(("CONDA_PREFIX", "f")), "f/lib"),
        (None, "usr/local/lib"),
    ];
    let mut machine = Machine::default();
    for (variable, folder) in places.into_iter().rev() {
        machine.library(folder, "7.2.1");
        if let Some((variable, value)) = variable {
            machine.point(variable, value);
        }
        let output = run(&machine, LINKED);
        assert_eq!(
            output.metadata("lib").unwrap().trim_start_matches('/'),
            folder
        );
    }
}

#[test]
fn empty_stale_and_half_removed_roots_are_passed_over() {
    let mut machine = Machine::default();
    machine
        .library("current/lib", "7.2.1")
        .headers("half", "7.2.1")
        .link("half/lib/libamdhip64.so", "libamdhip64.so.7")
        .library("rocm/lib", "7.2.1")
        .point("HIP_PATH", "half")
        .point("ROCM_HOME", "rocm");
    for value in [
        "".into(),
        ".".into(),
        machine.path("gone"),
        machine.path("rocm\r"),
    ] {
        let output = run(machine.set("ROCM_PATH", &value), LINKED);
        output.assert_links(&["rocm/lib"], &[HIP]);
        assert_eq!(output.metadata("include"), None);
        assert_eq!(
            output.text.contains("ROCM_PATH is ignored"),
            value != Path::new("")
        );
    }
}

#[test]
fn a_root_that_cargo_cannot_name_is_an_error_only_when_linking() {
    for root in [&b"r\xf6cm"[..], b"ro\ncm"].map(OsStr::from_bytes) {
        let mut machine = Machine::default();
        machine
            .file(Path::new(root).join("lib/libamdhip64.so.7"), "")
            .point("ROCM_PATH", root);
        run(&machine, LINKED).assert_stops(&["one line of UTF-8"]);
        run(&machine, LOADING).assert_shipped();
    }
}

#[test]
fn hiprtc_is_linked_if_it_lies_beside_with_the_same_major() {
    let mut machine = with_rocm_path();
    machine
        .library("rocm/lib", "7.2.1")
        .file("rocm/lib/libhiprtc.so.6", "");
    run(&machine, LINKED).assert_links(&["rocm/lib"], &[HIP]);
    machine.file("rocm/lib/libhiprtc.so.7", "");
    run(&machine, LINKED).assert_links(&["rocm/lib"], &[HIP, "dylib:+verbatim=libhiprtc.so.7"]);
}

#[test]
fn a_system_folder_is_not_given_to_the_linker() {
    for folder in ["usr/lib", "usr/lib64", &format!("usr/{}", multiarch())] {
        let mut machine = Machine::default();
        machine.headers("usr", "7.2.1").library(folder, "7.2.1");
        let output = run(&machine, LINKED);
        output.assert_links(&[], &[HIP]);
        assert_eq!(output.metadata("include"), Some("/usr/include"));
    }
}

#[test]
fn a_folder_in_the_users_flags_is_searched_and_checked() {
    let spellings = [
        "-L@",
        "-L\x1f@",
        "-L\x1fnative=@",
        "-Clink-arg=-L@",
        "-C\x1flink-args=-Wl,-L,@",
    ];
    for spelling in spellings {
        let with_library = |version| {
            let mut machine = Machine::default();
            let flags = spelling.replace('@', machine.path("own").to_str().unwrap());
            machine
                .library("own", version)
                .set("CARGO_ENCODED_RUSTFLAGS", flags);
            run(&machine, LINKED)
        };
        with_library("7.2.1").assert_links(&["own"], &[HIP]);
        with_library("6.4.1").assert_stops(&["HIP 6.4.1"]);
    }
}

#[test]
fn a_missing_library_keeps_its_plain_name_only_if_the_user_gives_a_folder() {
    let mut machine = Machine::default();
    assert_mentions(
        run(&machine, LINKED).all("rustc-link-lib")[0],
        &["set ROCM_PATH"],
    );
    machine.set("CARGO_ENCODED_RUSTFLAGS", "-Lvendor");
    run(&machine, LINKED).assert_links(&[], &[HIP]);
}

#[test]
fn dynamic_loading_links_nothing() {
    let mut machine = with_rocm_path();
    run(&machine, LOADING).assert_links(&[], &[]);
    run(machine.library("rocm/lib", "7.2.1"), LOADING).assert_links(&[], &[]);
}

#[test]
fn only_what_exists_is_published_or_watched() {
    for (features, symbols) in [(LINKED, &[][..]), (LOADING, &["symbols=none"])] {
        let mut machine = with_rocm_path();
        let output = run(&machine, features);
        let published = [symbols, &["version=7.15.26333"]].concat();
        assert_eq!(output.all("metadata"), published);
        assert_eq!(output.all("rerun-if-changed"), [""; 0]);

        let output = run(machine.headers("rocm", "7.3.1"), features);
        let published = [&published[..], &["root=rocm", "include=rocm/include"]].concat();
        assert_eq!(output.all("metadata"), published);
        assert_eq!(output.all("rerun-if-changed"), ["rocm/include/hip"]);
    }
}

#[test]
fn docs_rs_looks_at_no_install() {
    let mut machine = with_rocm_path();
    machine.library("rocm/lib", "6.4.1").set("DOCS_RS", "1");
    let output = run(&machine, LINKED);
    output.assert_shipped();
    assert_eq!(output.metadata("root"), None);
}

#[test]
fn arbitrary_variables_and_headers_never_crash_the_script() {
    let paths = [
        "ROCM_PATH",
        "HIP_PATH",
        "LIBRARY_PATH",
        "CONDA_PREFIX",
        "VIRTUAL_ENV",
    ];
    for mut random in (0..200).map(Rng::with_seed) {
        let mut machine = Machine::default();
        machine
            .file(API_HEADER, random::bytes(&mut random))
            .file(VERSION_HEADER, random::bytes(&mut random))
            .point("ROCM_HOME", "rocm");
        for variable in paths.into_iter().chain(["CARGO_ENCODED_RUSTFLAGS"]) {
            machine.set(variable, OsString::from_vec(random::bytes(&mut random)));
        }
        let output = run(&machine, LINKED);
        output.assert_shipped();
        assert!(output.text.lines().all(|line| line.starts_with("cargo::")));
    }
}
