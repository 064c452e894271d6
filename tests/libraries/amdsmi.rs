//! AMD SMI works without HIP, and one binary serves its versions 26 and 27.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{probe, steps};
use support::fake::{Fake, HIP_7_2};
use support::fetched::fetch;
use support::machine::Machine;
use support::process::{Run, command};
use support::{assert_mentions, checkout};

pub fn fake([major, minor]: [u32; 2], gpus: u32) -> Fake {
    let settings = format!("#define MAJOR {major}\n#define MINOR {minor}\n#define GPUS {gpus}\n");
    Fake::new(&settings).with(include_str!("programs/amdsmi.c"))
}

fn with_only(file: &str, library: Fake) -> Machine {
    let mut machine = Machine::default();
    machine
        .install(format!("rocm/lib/{file}"), library)
        .point("ROCM_PATH", "rocm");
    machine
}

/// It has the probe's features, so that the two share a build of the crate.
pub fn example() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let source = include_str!("../../examples/gpu_monitor.rs");
    let build = || {
        probe::consumer("gpu-monitor")
            .file("src/main.rs", source)
            .build()
    };
    PROGRAM.get_or_init(build)
}

#[test]
fn each_version_gives_right_fields_or_an_error() {
    let old = "[7070707, 7070707, 7070707]";
    for (version, metrics, new) in [
        ([26, 0], 5, "ffffffff, ffffffff, ffffffff, ffffffff"),
        ([26, 3], 5, "ffffffff, ffffffff, ffffffff, ffffffff"),
        ([26, 5], 5, "ffffffff, 7070707, ffffffff, 7070707"),
        ([27, 0], 0, "ffffffff, 7070707, ffffffff, 7070707"),
        ([27, 1], 0, "7070707, 7070707, 7070707, 7070707"),
    ] {
        let [major, minor] = version;
        for suffix in [String::new(), format!(".{major}.{minor}.0")] {
            let machine = with_only(&format!("libamd_smi.so{suffix}"), fake(version, 0));
            assert_eq!(
                steps(&machine, &["smi-queries"]),
                format!("[0, 0, 0, {metrics}, 1] {old} [{new}] 0\n"),
                "{version:?}"
            );
        }
    }
}

#[test]
fn other_major_versions_are_refused() {
    for (file, major, reason) in [
        ("libamd_smi.so.25", 25, "another major version"),
        ("libamd_smi.so", 25, "it is AMD SMI 25"),
        ("libamd_smi.so", 28, "it is AMD SMI 28"),
    ] {
        let machine = with_only(file, fake([major, 0], 0));
        let printed = steps(&machine, &["load|amdsmi", "call|amdsmi"]);
        let status = "AMDSMI_STATUS_FAIL_LOAD_MODULE (4)";
        assert_mentions(&printed, &["Version: ", reason, status]);
    }
}

#[test]
fn without_the_library_a_status_has_a_text() {
    let printed = steps(&Machine::default(), &["smi-text|2", "smi-text|4"]);
    let start = "AMDSMI_STATUS_NOT_SUPPORTED\ncould not load AMD SMI. Tried:";
    assert!(printed.starts_with(start), "{printed}");
}

#[test]
fn the_copy_beside_a_loaded_runtime_comes_first() {
    let mut machine = with_only("libamd_smi.so.27", fake([27, 1], 0));
    machine
        .install("wheel/libamdhip64.so.7", Fake::hip(HIP_7_2))
        .install("wheel/libamd_smi.so.26", fake([26, 2], 0));
    let ask = "has|amdsmi|amdsmi_get_gpu_metrics_info";
    assert_eq!(steps(&machine, &[ask]), "true\n");
    let load = "load-from|~/wheel/libamdhip64.so.7";
    assert_eq!(steps(&machine, &[load, ask]), "true\nfalse\n");
}

#[test]
fn the_example_lists_the_gpus_or_says_that_there_are_none() {
    let printed = |gpus| {
        let machine = with_only("libamd_smi.so.26", fake([26, 2], gpus));
        machine.command(example()).succeeds().stdout
    };
    assert_eq!(printed(0), "There are no AMD GPUs.\n");
    assert_eq!(
        printed(2),
        "GPU 0: Radeon, 100 of 16384 MiB used, 41 °C\n\
         GPU 1: Radeon, 200 of 16384 MiB used, temperature unknown\n"
    );
}

#[test]
#[ignore = "downloads AMD's wheel"]
fn whatever_differs_in_amds_bindings_to_26_0_is_refused() {
    let mut python = command("python3");
    python.args(["-c", include_str!("programs/amdsmi_26.py")]);
    python.arg(fetch("amdsmi-7.0"));
    python.arg(checkout().join("src/generated/amdsmi.rs"));
    let differing = python.succeeds().stdout;
    assert_mentions(&differing, &["amdsmi_get_gpu_metrics_info"]);

    let names = || differing.lines().chain(["amdsmi_init"]);
    let source: String = names().map(|it| format!("void {it}() {{}}\n")).collect();
    let machine = with_only("libamd_smi.so.26.0.2", Fake::new(&source));
    for name in names() {
        let printed = steps(&machine, &[&format!("has|amdsmi|{name}")]);
        assert_eq!(printed == "true\n", name == "amdsmi_init", "{name}");
    }
}
