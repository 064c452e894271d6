//! Without the feature, nothing of HSA is compiled, linked or searched for.

use std::fs;
use std::path::Path;

use super::{fake_hsa, with_hsa};
use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::{Fake, HIP_7_2};
use support::machine::Machine;
use support::process::Run;

const MAIN: &str = "fn main() { assert!(unsafe { amdhip_sys::hipSetDevice(0) }.ok().is_ok()) }";

fn with_hip_and_hsa() -> Machine {
    let mut machine = with_hsa(fake_hsa());
    machine.install("rocm/lib/libamdhip64.so.7", Fake::hip(HIP_7_2));
    machine
}

#[test]
fn the_module_is_absent() {
    let main = "use amdhip_sys::hsa; fn main() {}";
    let consumer = Consumer::new("off-import", main).features(&["dynamic-loading"]);
    assert_mentions(
        &consumer.cargo("build").fails().stderr,
        &["no `hsa` in the root"],
    );
}

#[test]
fn the_library_is_neither_named_nor_looked_for() {
    let program = Consumer::new("off-loaded", MAIN)
        .features(&["dynamic-loading"])
        .build();
    let contents = fs::read(&program).unwrap();
    let contents = String::from_utf8_lossy(&contents);
    assert!(contents.contains("amdhip64"));
    assert!(!contents.contains("hsa-runtime") && !contents.contains("hsa_init"));

    let machine = with_hip_and_hsa();
    let trace = machine
        .command(&program)
        .env("LD_DEBUG", "files")
        .succeeds()
        .stderr;
    assert!(
        trace.contains("libamdhip64") && !trace.contains("libhsa"),
        "{trace}"
    );
}

#[test]
fn the_build_script_writes_and_links_hsa_only_with_the_feature() {
    let machine = with_hip_and_hsa();
    let linked_and_written = |name, features| {
        let consumer = Consumer::new(name, MAIN).features(features);
        let mut check = consumer
            .env("ROCM_PATH", machine.path("rocm"))
            .cargo("check");
        let messages = check.arg("--message-format=json").succeeds().stdout;
        let script = messages
            .lines()
            .find(|line| line.contains("\"build-script-executed\""));
        let script: serde_json::Value = serde_json::from_str(script.unwrap()).unwrap();
        let out_dir = Path::new(script["out_dir"].as_str().unwrap());
        (
            script["linked_libs"].to_string().contains("hsa"),
            out_dir.join("hsa.rs").exists(),
        )
    };
    assert_eq!(linked_and_written("off-linked", &[]), (false, false));
    assert_eq!(linked_and_written("hsa-linked", &["hsa"]), (true, true));
}
