//! Checking: the bugs that it finds, the right kernels that it leaves alone, and crashes without it.

#![cfg(target_os = "linux")]

mod crashes;
mod runtime;
mod samples;
