//! The `DEP_AMDHIP64_*` variables that a dependent's build script gets.

use std::path::Path;

use amdhip_sys::HIP_VERSION_MAJOR;

use support::consumer::Consumer;
use support::process::Run;
use support::{temp_dir, write};

const BUILD_SCRIPT: &str = r#"
    fn main() {
        for (name, value) in std::env::vars() {
            if let Some(key) = name.strip_prefix("DEP_AMDHIP64_") {
                println!("cargo::warning=metadata {key}={value}");
            }
        }
    }"#;

/// The variables in order of name, with `root` written as `ROOT`.
fn metadata(name: &str, features: &[&str], root: &Path) -> Vec<String> {
    let consumer = Consumer::new(name, "fn main() {}")
        .features(features)
        .file("build.rs", BUILD_SCRIPT)
        .env("ROCM_PATH", root)
        .isolated();
    let said = consumer.cargo("check").succeeds().stderr;
    let said = said.replace(root.to_str().unwrap(), "ROOT");
    let found = said.lines().filter_map(|line| line.split_once("metadata "));
    let mut variables: Vec<String> = found.map(|(_, variable)| variable.into()).collect();
    variables.sort();
    variables
}

fn check_mode(name: &str, features: &[&str]) {
    let folder = temp_dir();
    let root = folder.path().join("my rocm");
    write(root.join("lib64/libamdhip64.so.7"), "");
    let [lib, root_variable, version] = &metadata(name, features, &root)[..] else {
        panic!("an install with only a library should give three variables");
    };
    assert_eq!([lib, root_variable], ["LIB=ROOT/lib64", "ROOT=ROOT"]);
    assert!(version.starts_with(&format!("VERSION={HIP_VERSION_MAJOR}.")));

    let root = folder.path().join("whole");
    let header =
        "#define HIP_VERSION_MAJOR 7\n#define HIP_VERSION_MINOR 1\n#define HIP_VERSION_PATCH 5\n";
    write(root.join("include/hip/hip_version.h"), header);
    for file in [
        "include/hip/hip_runtime_api.h",
        "lib/libamdhip64.so.7",
        "bin/hipcc",
    ] {
        write(root.join(file), "");
    }
    // The version is still that of the shipped bindings, not of these headers.
    assert_eq!(
        metadata(name, features, &root),
        [
            "HIPCC=ROOT/bin/hipcc",
            "INCLUDE=ROOT/include",
            "LIB=ROOT/lib",
            "ROOT=ROOT",
            version
        ]
    );
}

#[test]
fn a_linked_build_names_what_the_install_has() {
    check_mode("exports_metadata_linked", &[]);
}

#[test]
fn so_does_one_with_export_symbols() {
    check_mode("exports_metadata_loaded", &["export-symbols"]);
}
