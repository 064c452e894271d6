//! The `hsa` feature. It is off in this crate's own tests, so each builds a consumer that has it.

#![cfg(target_os = "linux")]

mod calls;
mod examples;
mod feature_off;
mod linking;
mod sampler;
mod search;
mod tables;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use support::consumer::Consumer;
use support::fake::Fake;
use support::machine::Machine;
use support::process::Run;

const FEATURES: &[&str] = &["dynamic-loading", "hsa"];
/// Where `with_hsa` puts the library.
const INSTALLED: &str = "rocm/lib/libhsa-runtime64.so.1";

fn fake_hsa() -> Fake {
    Fake::new(include_str!("programs/runtime.c"))
}

/// A machine whose `ROCM_PATH` holds this library.
fn with_hsa(library: Fake) -> Machine {
    let mut machine = Machine::default();
    machine
        .install(INSTALLED, library)
        .point("ROCM_PATH", "rocm");
    machine
}

fn probe() -> &'static Path {
    static PROBE: OnceLock<PathBuf> = OnceLock::new();
    PROBE.get_or_init(|| {
        Consumer::new("hsa-probe", include_str!("programs/probe.rs"))
            .features(FEATURES)
            .manifest("libloading = \"0.9\"")
            .build()
    })
}

/// What the probe prints for these steps, with `~` for the machine's root in both.
#[track_caller]
fn steps(machine: &Machine, steps: &[&str]) -> String {
    let root = machine.path("").display().to_string();
    let steps = steps.iter().map(|step| step.replace("~/", &root));
    let output = machine.command(probe()).args(steps).succeeds().stdout;
    output.replace(&root, "~/")
}
