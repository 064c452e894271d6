//! amdhip-cc, as build scripts use it.

#![cfg(target_os = "linux")]

mod bad_input;
mod candle;
mod cargo;
mod cpu;
mod gpu;
mod host_header;
mod hyperbeam;
mod kernel;
mod script;
