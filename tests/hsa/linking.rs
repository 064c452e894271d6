//! Linked mode where HSA is installed, and HIP is missing or does not fit the shipped bindings.

use super::{fake_hsa, with_hsa};
use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::{Fake, HIP_6_4, HIP_7_2};
use support::machine::Machine;
use support::process::Run;

const CALLS_HSA: &str = r#"fn main() { print!("{:?}", unsafe { amdhip_sys::hsa::hsa_init() }) }"#;
const CALLS_HIP: &str = "fn main() { let _ = unsafe { amdhip_sys::hipSetDevice(0) }; }";
const WAYS_OUT: [&str; 3] = ["headers and libclang", "ROCM_PATH", "dynamic-loading"];

fn linked(name: &str, main: &str, machine: &Machine) -> Consumer {
    machine.building(Consumer::new(name, main).features(&["hsa"]))
}

fn add_old_hip(mut machine: Machine) -> Machine {
    machine.install("rocm/lib/libamdhip64.so.6", Fake::hip(HIP_6_4));
    machine
}

fn assert_hsa_links(name: &str, mut machine: Machine) {
    let program = linked(name, CALLS_HSA, &machine).build();
    machine.point("LD_LIBRARY_PATH", "rocm/lib");
    let output = machine.command(&program).succeeds().stdout;
    assert_eq!(output, "HSA_STATUS_SUCCESS");
}

#[test]
fn hsa_links_without_hip() {
    assert_hsa_links("hsa-without-hip", with_hsa(fake_hsa()));
}

#[test]
fn a_call_to_a_missing_hip_names_the_ways_out() {
    let machine = with_hsa(fake_hsa());
    let consumer = linked("hsa-calls-missing-hip", CALLS_HIP, &machine);
    assert_mentions(&consumer.cargo("build").fails().stderr, &WAYS_OUT);
}

#[test]
fn hsa_links_beside_a_hip_that_does_not_fit() {
    assert_hsa_links("hsa-beside-old-hip", add_old_hip(with_hsa(fake_hsa())));
}

#[test]
fn a_call_to_that_hip_fails_to_link_even_if_the_program_names_the_library() {
    let machine = add_old_hip(with_hsa(fake_hsa()));
    let link =
        r#"#[link(name = "libamdhip64.so.6", modifiers = "+verbatim")] unsafe extern "C" {}"#;
    let consumer = linked(
        "hsa-calls-old-hip",
        &format!("{link} {CALLS_HIP}"),
        &machine,
    );
    let errors = consumer.cargo("build").fails().stderr;
    assert_mentions(&errors, &["hipSetDevice is not linked"]);
    assert_mentions(&errors, &WAYS_OUT);
}

#[test]
fn hip_and_hsa_link_from_prefixes_of_their_own() {
    let mut machine = Machine::default();
    machine
        .install("clr/lib/libamdhip64.so.7", Fake::hip(HIP_7_2))
        .install("rocr/lib/libhsa-runtime64.so.1", fake_hsa())
        .point("HIP_PATH", "clr")
        .point("HSA_PATH", "rocr");
    let main = CALLS_HSA.replace(
        "print!",
        "let _ = unsafe { amdhip_sys::hipSetDevice(0) }; print!",
    );
    let program = linked("hsa-own-prefix", &main, &machine).build();
    let folders = ["clr/lib", "rocr/lib"].map(|folder| machine.path(folder));
    machine.set("LD_LIBRARY_PATH", std::env::join_paths(folders).unwrap());
    let output = machine.command(&program).succeeds().stdout;
    assert_eq!(output, "HSA_STATUS_SUCCESS");
}
