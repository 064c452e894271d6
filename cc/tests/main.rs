//! amdhip-cc, as build scripts use it.

#![cfg(target_os = "linux")]

mod bad_input;
mod bundle;
mod candle;
mod cargo;
mod commands;
mod cpu;
mod cpu_debugger;
mod cpu_start;
mod host_header;
mod hyperbeam;
mod incremental;
mod kernel;
mod language;
mod launchers;
mod libraries;
mod real_compilers;
mod registrations;
mod script;
mod toolchain;
mod windows;
