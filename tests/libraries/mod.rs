//! ROCm's libraries. Their features are off in this crate's own tests, so each test
//! builds a consumer that has them.

#![cfg(target_os = "linux")]

mod amdsmi;
mod building;
mod c_callers;
mod calls;
mod docs;
mod exports;
mod probe;
mod rocm_10;
mod search;

use support::fake::{Fake, HIP_7_2};
use support::fetched::Release;
use support::machine::{LOG, Machine};
use support::process::Run;

const RUNTIME: &str = "rocm/lib/libamdhip64.so.7";

/// A fake that can stand for any library. It has every function of the probe's `call` step.
fn fake() -> Fake {
    Fake::new(include_str!("programs/library.c"))
}

/// A machine whose `ROCM_PATH` holds HIP 7.2 and nothing else.
fn with_runtime() -> Machine {
    let mut machine = Machine::default();
    machine
        .install(RUNTIME, Fake::hip(HIP_7_2))
        .point("ROCM_PATH", "rocm");
    machine
}

/// What the probe prints for these steps, with `~` for the machine's root in both.
#[track_caller]
fn steps(machine: &Machine, steps: &[&str]) -> String {
    let root = machine.path("").display().to_string();
    let steps = steps.iter().map(|step| step.replace("~/", &root));
    let output = machine.command(probe::program()).args(steps).succeeds();
    output.stdout.replace(&root, "~/")
}

/// What the fakes have recorded, with `~` for the machine's root.
fn log(machine: &Machine) -> String {
    let root = machine.path("").display().to_string();
    support::read(machine.path(LOG)).replace(&root, "~/")
}

#[test]
#[ignore = "downloads AMD's hipFFT, ROCTx and AMD SMI"]
fn amds_small_libraries_answer() {
    let release = Release::at(support::fetched::fetch("small-libraries-7.2"));
    exports::assert_has_symbol_agrees(&release, "hipfft", "libhipfft.so.0");
    exports::assert_has_symbol_agrees(&release, "roctx", "libroctx64.so.4");
    exports::assert_has_symbol_agrees(&release, "amdsmi", "libamd_smi.so.27");
    let mut probe = release.command(probe::program());
    probe.args(["call|hipfft", "call|roctx", "call|amdsmi"]);
    assert_eq!(
        probe.succeeds().stdout,
        "HIPFFT_SUCCESS (0)\n[0, 1] 1\nAMDSMI_STATUS_SUCCESS (0)\n"
    );
    let printed = release.command(amdsmi::example()).succeeds().stdout;
    assert!(printed.contains("GPU"), "{printed}");
}
