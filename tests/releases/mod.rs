//! The crate on AMD's own libraries, as far as they work without a GPU.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod modes;
mod one_binary;

use std::path::Path;

use support::fetched::on_releases;

/// Whether the driver is there, which changes what the runtimes answer.
fn has_gpu() -> bool {
    Path::new("/dev/kfd").exists()
}
