//! The tests of amdhip-sys that can share a process. None of them loads a runtime into it.

mod abi;
mod build;
mod device;
mod docs;
mod examples;
mod exports;
mod hsa;
mod layers;
mod libraries;
mod package;
mod public_api;
mod releases;
mod supplement;
mod types;
mod windows;
