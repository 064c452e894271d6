//! A program that was written against a release still builds, linked and loaded.

#![cfg(target_os = "linux")]

use amdhip_sys::loader::LoadError;
use serde_json::Value;

use support::assert_mentions;
use support::checkout;
use support::consumer::Consumer;
use support::machine::Machine;
use support::process::{Run, command};

const _: fn() -> Result<(), LoadError> = amdhip_cpu::install;

const HIP_LIST: &str = include_str!("0.1.0/hip.txt");

/// Each feature, and what it must still turn on.
const FEATURES: [(&str, &str, &[&str]); 6] = [
    ("amdhip-sys", "default", &["bindgen"]),
    ("amdhip-sys", "bindgen", &[]),
    ("amdhip-sys", "dynamic-loading", &[]),
    ("amdhip-sys", "export-symbols", &["dynamic-loading"]),
    ("amdhip-sys", "hsa", &[]),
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

fn released_program(name: &str, hip_list: &str, machine: &Machine) -> Consumer {
    let consumer = Consumer::new(name, include_str!("0.1.0/program.rs"))
        .file("src/hip.txt", hip_list)
        .file("src/hsa.txt", include_str!("0.1.0/hsa.txt"))
        .file("build.rs", PASSES_METADATA_ON)
        .features(&["hsa"])
        .manifest("[features]\nloaded = [\"amdhip-sys/dynamic-loading\"]");
    machine.building(consumer)
}

#[test]
fn every_name_signature_and_variable_of_0_1_0_is_there_in_both_modes() {
    let machine = with_every_part_of_an_install();
    let program = released_program("released", HIP_LIST, &machine);
    for features in ["", "loaded"] {
        program
            .cargo("check")
            .args(["--features", features])
            .succeeds();
    }
}

#[test]
fn a_lost_name_a_changed_type_and_an_added_field_are_each_noticed() {
    let list = "
        constant!(hipNeverThere: u32);
        function!(hipFree(*const c_void) -> hipError_t);
        structure!(hipPos: {x: usize, y: usize});";
    let machine = with_every_part_of_an_install();
    let program = released_program("released-broken", list, &machine);
    let errors = program.cargo("check").fails().stderr;
    assert_mentions(&errors, &["hipNeverThere", "hipFree", "structure!(hipPos"]);
}

#[test]
fn every_feature_of_0_1_0_is_there() {
    let metadata = command(env!("CARGO"))
        .current_dir(checkout())
        .args(["metadata", "--no-deps", "--format-version=1"])
        .succeeds();
    let metadata: Value = serde_json::from_str(&metadata.stdout).unwrap();
    for (package, feature, implied) in FEATURES {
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
