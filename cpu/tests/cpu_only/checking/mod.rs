//! Checking: the bugs that it finds, the correct kernels that it accepts, and crashes when it is
//! off.

#![cfg(target_os = "linux")]

mod crashes;
mod runtime;
mod samples;
