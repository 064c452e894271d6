//! Prints the versions and the devices, for pasting into a bug report.
//!
//!     cargo run --example device_info [-- --cpu]

use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::ExitCode;

use amdhip_sys::*;

mod common;

fn main() -> ExitCode {
    common::run(report)
}

fn report() -> common::Result {
    let runtime = loader::load()?;
    let version = runtime.version();
    let (major, minor, patch) = (
        version / 10_000_000,
        version / 100_000 % 100,
        version % 100_000,
    );
    let has_hiprtc = loader::has_symbol("hiprtcCompileProgram");

    println!("amdhip-sys: {} on {ARCH} {OS}", env!("CARGO_PKG_VERSION"));
    println!("bindings:   HIP {HIP_VERSION_MAJOR}.{HIP_VERSION_MINOR}.{HIP_VERSION_PATCH}");
    println!("runtime:    HIP {major}.{minor}.{patch}");
    println!(
        "path:       {}",
        runtime
            .path()
            .unwrap_or(Path::new("(amdhip-cpu)"))
            .display()
    );
    println!(
        "hipRTC:     {}",
        if has_hiprtc { "found" } else { "not found" }
    );

    let count = common::device_count()?;
    println!("devices:    {count}");
    if count == 0 {
        println!("note: {}", common::NO_DEVICE);
    }
    for index in 0..count {
        let device = common::properties(index)?;
        println!("device {index}:   {}", common::text(&device.name));
        println!("  architecture:      {}", common::text(&device.gcnArchName));
        println!("  memory:            {} MiB", device.totalGlobalMem >> 20);
        println!("  compute units:     {}", device.multiProcessorCount);
        println!("  warp size:         {}", device.warpSize);
        println!("  threads per block: {}", device.maxThreadsPerBlock);
        println!(
            "  shared per block:  {} KiB",
            device.sharedMemPerBlock >> 10
        );
    }
    Ok(())
}
