//! A program that was written against a release still builds, linked and loaded.

#![cfg(target_os = "linux")]

#[path = "0.1.1/companions.rs"]
mod companions;

use serde_json::Value;
use support::consumer::Consumer;
use support::machine::Machine;
use support::process::{Run, command};
use support::{assert_mentions, checkout, read};

/// The libraries that release 0.1.1 added.
const LIBRARIES: [&str; 7] = [
    "rocblas",
    "hipblas",
    "hipblaslt",
    "hipfft",
    "hiprand",
    "rccl",
    "roctx",
];

/// Each released feature, and what it must still turn on.
const FEATURES: [(&str, &str, &[&str]); 7] = [
    ("amdhip-sys", "default", &["bindgen"]),
    ("amdhip-sys", "bindgen", &[]),
    ("amdhip-sys", "dynamic-loading", &[]),
    ("amdhip-sys", "export-symbols", &["dynamic-loading"]),
    ("amdhip-sys", "hsa", &[]),
    ("amdhip-sys", "hipblaslt", &["hipblas"]),
    ("amdhip-cpu", "shared-library", &[]),
];

const PASSES_METADATA_ON: &str = r#"
fn main() {
    for (name, value) in std::env::vars().filter(|(name, _)| name.starts_with("DEP_")) {
        println!("cargo::rustc-env={name}={value}");
    }
}
"#;

fn with_every_part_of_an_install() -> Machine {
    let version =
        "#define HIP_VERSION_MAJOR 7\n#define HIP_VERSION_MINOR 2\n#define HIP_VERSION_PATCH 1\n";
    let mut machine = Machine::default();
    machine
        .file("rocm/include/hip/hip_version.h", version)
        .file("rocm/include/hip/hip_runtime_api.h", "")
        .file("rocm/lib/libamdhip64.so.7", "")
        .file("rocm/lib/libhsa-runtime64.so.1", "")
        .file("rocm/bin/hipcc", "")
        .point("ROCM_PATH", "rocm");
    machine
}

/// A crate of the program and the lists in the folder of `release`.
fn released_program(name: &str, release: &str, machine: &Machine) -> Consumer {
    let folder = checkout().join("tests/public_api").join(release);
    let mut consumer = Consumer::new(name, &read(folder.join("program.rs")))
        .file("src/macros.rs", include_str!("macros.rs"))
        .file("build.rs", PASSES_METADATA_ON)
        .features(&["hsa"])
        .manifest("[features]\nloaded = [\"amdhip-sys/dynamic-loading\"]");
    for entry in folder.read_dir().unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        if file.ends_with(".txt") {
            consumer = consumer.file(&format!("src/{file}"), &read(folder.join(&file)));
        }
    }
    machine.building(consumer)
}

fn check_linked_and_loaded(program: &Consumer) {
    for features in ["", "loaded"] {
        let mut cargo = program.cargo("check");
        cargo.args(["--features", features]).succeeds();
    }
}

#[test]
fn every_name_signature_and_variable_of_0_1_0_is_there_in_both_modes() {
    let machine = with_every_part_of_an_install();
    check_linked_and_loaded(&released_program("released-0_1_0", "0.1.0", &machine));
}

#[test]
fn every_name_signature_and_variable_of_0_1_1_is_there_in_both_modes() {
    let machine = with_every_part_of_an_install();
    let program = released_program("released-0_1_1", "0.1.1", &machine);
    check_linked_and_loaded(&program.features(&[&["hsa"][..], &LIBRARIES].concat()));
}

#[test]
fn a_lost_name_a_changed_type_and_an_added_field_are_each_noticed() {
    let list = "
        constant!(hipNeverThere: u32);
        function!(hipFree(*const c_void) -> hipError_t);
        structure!(hipPos: {x: usize, y: usize});";
    let machine = with_every_part_of_an_install();
    let program = released_program("released-broken", "0.1.0", &machine).file("src/hip.txt", list);
    let errors = program.cargo("check").fails().stderr;
    assert_mentions(&errors, &["hipNeverThere", "hipFree", "structure!(hipPos"]);
}

#[test]
fn every_released_feature_is_there() {
    let metadata = command(env!("CARGO"))
        .current_dir(checkout())
        .args(["metadata", "--no-deps", "--format-version=1"])
        .succeeds();
    let metadata: Value = serde_json::from_str(&metadata.stdout).unwrap();
    let libraries = LIBRARIES.map(|library| ("amdhip-sys", library, &[][..]));
    for (package, feature, implied) in FEATURES.into_iter().chain(libraries) {
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let features = &packages.find(|found| found["name"] == package).unwrap()["features"];
        let turned_on = features[feature].as_array().expect(feature);
        assert!(
            implied
                .iter()
                .all(|name| turned_on.contains(&Value::from(*name))),
            "{feature}"
        );
    }
}
