//! amdhip-cc, as build scripts use it.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod gpu;
mod script;
