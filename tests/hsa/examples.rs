//! Runs `examples/hsa_agents.rs` and `examples/hsa_tool.rs`.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{FEATURES, fake_hsa, with_hsa};
use support::consumer::Consumer;
use support::fetched::fetch;
use support::machine::{LOG, Machine};
use support::native::Native;
use support::process::{Outcome, Run, command};
use support::{assert_mentions, read, temp_dir};

fn agents() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let source = include_str!("../../examples/hsa_agents.rs");
        Consumer::new("hsa-agents", source)
            .features(FEATURES)
            .build()
    })
}

#[test]
fn agents_are_listed_with_their_pools() {
    let machine = with_hsa(fake_hsa());
    assert_eq!(
        machine.command(agents()).succeeds().stdout,
        "\
Fake EPYC (HSA_DEVICE_TYPE_CPU)
  HSA_AMD_SEGMENT_GLOBAL: 8388608 KiB, allocatable
gfx942 (HSA_DEVICE_TYPE_GPU)
  HSA_AMD_SEGMENT_GLOBAL: 201326592 KiB, allocatable
  HSA_AMD_SEGMENT_GROUP: 64 KiB
"
    );
    assert_mentions(&read(machine.path(LOG)), &["shut down"]);
}

#[test]
fn the_list_of_agents_says_why_there_is_no_runtime() {
    assert_mentions(
        &Machine::default().command(agents()).fails().stderr,
        &["HSA_STATUS_ERROR (4096)", "could not load the HSA runtime"],
    );
}

fn tool() -> &'static Path {
    static LIBRARY: OnceLock<PathBuf> = OnceLock::new();
    LIBRARY.get_or_init(|| {
        let consumer = Consumer::empty("hsa_tool")
            .file("src/lib.rs", include_str!("../../examples/hsa_tool.rs"))
            .features(FEATURES)
            .manifest("[lib]\ncrate-type = [\"cdylib\"]");
        consumer.cargo("build").succeeds();
        consumer.output_folder().join("libhsa_tool.so")
    })
}

/// Builds the C++ host from a download's headers. The result runs it with the tool and a fault.
fn host(download: &str) -> impl Fn(&str) -> Outcome {
    let folder = temp_dir();
    Native::cpp(include_str!("programs/host.cpp"))
        .include(fetch(download).join("include"))
        .arg("-ldl")
        .program(folder.path().join("host"));
    move |fault| {
        let mut host = command(folder.path().join("host"));
        host.arg(fault).env("HSA_TOOLS_LIB", tool()).succeeds()
    }
}

#[track_caller]
fn assert_intercepted(outcome: Outcome, table_size: usize) {
    let calls = "status 4097, address 104\nstatus 0, address 124\nstatus 0, address 134\n";
    assert_eq!(
        outcome.stdout,
        format!("table of {table_size} bytes\n{calls}")
    );
    assert_eq!(
        outcome.stderr,
        "hsa_tool: 3 calls to hsa_amd_memory_pool_allocate\n"
    );
}

#[track_caller]
fn assert_declined(outcome: Outcome) {
    assert_eq!(outcome.stdout, "declined\n");
    assert_mentions(&outcome.stderr, &["no hsa_amd_memory_pool_allocate"]);
}

#[test]
#[ignore = "downloads AMD's headers"]
fn the_tool_intercepts_calls() {
    assert_intercepted(host("headers-7.2")(""), 624);
}

#[test]
#[ignore = "downloads AMD's headers"]
fn the_tool_intercepts_calls_in_the_shorter_tables_of_rocm_6_0() {
    assert_intercepted(host("runtime-6.0")(""), 552);
}

#[test]
#[ignore = "downloads AMD's headers"]
fn the_tool_declines_the_tables_of_rocm_5_2() {
    assert_declined(host("headers-5.2")(""));
}

#[test]
#[ignore = "downloads AMD's headers"]
fn the_tool_touches_only_slots_that_a_table_has() {
    let run = host("headers-7.2");
    assert_intercepted(run("ends-with-the-slot"), 128);
    for fault in [
        "ends-before-the-slot",
        "empty-slot",
        "next-major",
        "short-root",
        "no-table",
    ] {
        assert_declined(run(fault));
    }
}
