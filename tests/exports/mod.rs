//! Programs that hold compiled kernels: the build metadata and the `export-symbols` feature.

#![cfg(target_os = "linux")]

mod clang;
mod example;
mod executable;
mod features;
mod hosted;
mod managed;
mod metadata;
mod rig;
mod symbols;
