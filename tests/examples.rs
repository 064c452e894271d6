//! Runs each example as the README says, and checks what it prints.

use std::env;
use std::process::Command;

use amdhip_sys::{HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH};
use support::native::Native;
use support::process::Run;

const ON_THE_CPU: &str = "Running on the CPU";

fn example(name: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(support::checkout())
        .args(["run", "--quiet", "--example", name, "--"]);
    cargo
}

/// Runs on the CPU, or with `AMDHIP_TEST_GPU=1` on the machine's runtime and nothing else.
fn output_of(name: &str) -> String {
    let on_gpu = env::var_os("AMDHIP_TEST_GPU").is_some_and(|value| value == "1");
    let printed = example(name)
        .args((!on_gpu).then_some("--cpu"))
        .succeeds()
        .stdout;
    assert_eq!(printed.contains(ON_THE_CPU), !on_gpu, "{printed}");
    printed
}

#[track_caller]
fn assert_has(printed: &str, expected: &str) {
    assert!(printed.contains(expected), "no {expected:?} in:\n{printed}");
}

#[test]
fn vector_add_checks_its_sums() {
    assert_has(
        &output_of("vector_add"),
        "the last is 999999 + 1999999 = 2999998",
    );
}

#[test]
fn module_launch_checks_its_transpose() {
    assert_has(
        &output_of("module_launch"),
        "is right; it starts [0, 500, 1000]",
    );
}

#[test]
fn device_info_reports_versions_and_a_device() {
    let printed = output_of("device_info");
    assert_has(
        &printed,
        &format!("bindings:   HIP {HIP_VERSION_MAJOR}.{HIP_VERSION_MINOR}.{HIP_VERSION_PATCH}"),
    );
    assert_has(&printed, "hipRTC:     found");
    assert_has(&printed, "device 0:");
}

#[test]
fn without_a_runtime_an_example_says_why_and_runs_on_the_cpu() {
    let missing = support::temp_dir().path().join("no such library");
    let printed = example("vector_add")
        .env("AMDHIP_LIBRARY", &missing)
        .succeeds()
        .stdout;
    for expected in [missing.to_str().unwrap(), ON_THE_CPU, "sums are right"] {
        assert_has(&printed, expected);
    }
}

#[test]
fn a_runtime_without_a_device_points_to_the_cpu_option() {
    let folder = support::temp_dir();
    let library = folder.path().join("libamdhip64.so.6");
    Native::c(
        "int hipRuntimeGetVersion(int *version) { *version = 60342134; return 0; }
         int hipGetDeviceCount(int *count) { return 100; }",
    )
    .shared_library(&library);

    for name in ["vector_add", "module_launch"] {
        assert_has(
            &example(name).env("AMDHIP_LIBRARY", &library).fails().stderr,
            "--cpu",
        );
    }
    let printed = example("device_info")
        .env("AMDHIP_LIBRARY", &library)
        .succeeds()
        .stdout;
    for expected in [
        "HIP 6.3.42134",
        library.to_str().unwrap(),
        "devices:    0",
        "/dev/kfd",
        "/dev/dxg",
        "HSA_ENABLE_DXG_DETECTION=1",
        "--cpu",
    ] {
        assert_has(&printed, expected);
    }
}

#[test]
fn an_unknown_option_is_refused() {
    assert_has(
        &example("device_info").arg("--gpu").fails().stderr,
        "the only option is --cpu",
    );
}
