//! Checking: the bugs that it finds, the correct kernels that it accepts, and crashes when it is
//! off.

#![cfg(target_os = "linux")]

mod choosing;
mod crashes;
mod runtime;
mod samples;
mod stream_model;
mod streams;
