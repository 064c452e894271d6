//! When the shipped bindings may be linked to a library, and when the build stops.

use super::installs::*;
use super::script::*;

const WAYS_OUT: [&str; 3] = ["headers and libclang", "ROCM_PATH", "dynamic-loading"];

#[test]
fn they_fit_from_7_1_to_the_end_of_7() {
    for version in ["7.1.0", "7.2.70204", "7.99.99999"] {
        let mut machine = with_rocm_path();
        run(machine.library("rocm/lib", version), LINKED).assert_shipped();
        run(machine.headers("rocm", version), LINKED).assert_shipped();
    }
}

#[test]
fn another_release_stops_a_linked_build_and_no_other() {
    for version in ["5.7.31921", "6.4.43484", "7.0.51831", "8.0.0"] {
        let mut machine = with_rocm_path();
        let output = run(machine.library("rocm/lib", version), LINKED);
        output.assert_stops(&[&format!("is HIP {version}"), "headers are not installed"]);
        output.assert_stops(&WAYS_OUT);

        let output = run(machine.headers("rocm", version), LINKED);
        output.assert_stops(&["the `bindgen` feature is off"]);
        run(&machine, LOADING).assert_shipped();
    }
}

#[test]
fn a_commit_in_the_files_name_does_not_hide_its_version() {
    let mut machine = with_rocm_path();
    machine.library("rocm/lib", "7.0.51831-a3e329ad8");
    run(&machine, LINKED).assert_stops(&["is HIP 7.0.51831"]);
}

#[test]
fn the_headers_date_a_library_whose_name_says_too_little() {
    for name in ["libamdhip64.so", "libamdhip64.so.7"] {
        let mut machine = with_rocm_path();
        run(machine.file(format!("rocm/lib/{name}"), ""), LINKED).assert_shipped();
        run(machine.headers("rocm", "7.0.51831"), LINKED).assert_stops(&["is HIP 7.0.51831"]);
    }
}

#[test]
fn a_bare_copy_does_not_hide_the_version_beside_it() {
    let mut machine = with_rocm_path();
    machine
        .file("rocm/lib/libamdhip64.so", "")
        .file("rocm/lib/libamdhip64.so.6", "");
    run(&machine, LINKED).assert_stops(&["is HIP 6"]);
}

#[test]
fn the_library_is_the_one_of_the_headers_major() {
    let mut machine = with_rocm_path();
    machine
        .headers("rocm", "7.2.1")
        .library("rocm/lib", "6.4.1")
        .file("rocm/lib/libamdhip64.so.7", "");
    run(&machine, LINKED).assert_links(&["rocm/lib"], &["dylib:+verbatim=libamdhip64.so.7"]);
}

#[test]
fn headers_left_over_from_another_major_are_not_used() {
    let mut machine = with_rocm_path();
    let output = run(
        machine
            .headers("rocm", "6.4.1")
            .library("rocm/lib", "7.2.1"),
        LINKED,
    );
    output.assert_shipped();
    assert_eq!(output.metadata("include"), None);

    let mut machine = with_rocm_path();
    machine
        .headers("rocm", "7.2.1")
        .library("rocm/lib", "6.4.1");
    run(&machine, LINKED).assert_stops(&["is HIP 6.4.1"]);
}

#[test]
fn headers_are_never_paired_with_the_library_of_another_install() {
    let mut machine = with_rocm_path();
    machine
        .headers("rocm", "7.2.1")
        .library("opt/rocm/lib", "7.0.1");
    let output = run(&machine, LINKED);
    output.assert_warns(&["amdhip64 was not found"]);
    assert_eq!(output.metadata("lib"), None);
}

#[test]
fn headers_from_before_5_2_stop_a_linked_build() {
    let mut machine = with_rocm_path();
    machine
        .headers("rocm", "5.1.1")
        .library("rocm/lib", "5.1.1");
    run(&machine, LINKED).assert_stops(&["older than HIP 5.2", "dynamic-loading"]);
}
