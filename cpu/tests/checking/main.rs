//! Checking: the bugs that it finds, the right kernels that it leaves alone, and crashes without it.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod crashes;
#[path = "../kernels/process.rs"]
#[allow(dead_code)]
mod process;
mod runtime;
mod samples;
