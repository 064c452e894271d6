//! What only the CPU runtime promises, including mistakes that would crash AMD's. These tests run
//! on the CPU whatever `AMDHIP_TEST_GPU` says.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod checking;
mod configured;
mod faults;
mod functions;
mod layers;
mod misuse;
mod newer_calls;
mod setup;
#[cfg(target_os = "linux")]
mod shared_library;
mod stale_handles;

/// Starts a test that has the CPU runtime to itself.
#[must_use]
fn alone() -> impl Sized {
    common::cpu();
    common::exclusive()
}
