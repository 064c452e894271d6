//! The flags that every command of a build for GPUs has.

use std::env;
use std::ffi::{OsStr, OsString};

use super::program;
use crate::cargo;
use crate::error::{Error, Result};
use crate::job::Job;

/// Distributions put these in `CXXFLAGS` to harden or tune host code. The device's pass fails on some.
const HOST_ONLY: [&str; 9] = [
    "-fcf-protection",
    "-fstack-",
    "-march=",
    "-mbranch-protection",
    "-mshstk",
    "-mtls-dialect",
    "-mtune=",
    "_FORTIFY_SOURCE",
    "_GLIBCXX_ASSERTIONS",
];

/// These are for g++ alone, or leave bitcode in an object, which most linkers cannot read.
const DROPPED: [&str; 5] = [
    "-ffat-lto-objects",
    "-flto",
    "-fno-fat-lto-objects",
    "-fuse-linker-plugin",
    "-specs=",
];

/// The flags of Cargo's profile and target, `CXXFLAGS`, the install, and the job, in that order.
pub fn common(build: &cc::Build, job: &Job, gpus: &[String]) -> Result<Vec<OsString>> {
    let mut build = build.clone();
    // Unoptimised device code always asks for a hostcall buffer, which needs PCIe atomics.
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        build.flag("-Xarch_device").flag("-O3");
    }
    if cargo::target().ends_with("windows-msvc") {
        let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
        let is_static = features.split(',').any(|feature| feature == "crt-static");
        let runtime = if is_static { "static" } else { "dll" };
        build.flag(format!("-fms-runtime-lib={runtime}"));
    }
    // Generic targets need version 6, which clang 19 has but does not choose.
    if gpus.iter().any(|gpu| gpu.contains("-generic")) {
        build.flag("-mcode-object-version=6");
    }
    // cc would warn about a compiler that does not start, before the error that says so.
    let tool = build.cargo_warnings(false).try_get_compiler();
    let tool = tool.map_err(|error| Error::new(error, "call amdhip-cc from a build script"))?;

    let mut flags = for_both_passes(tool.args());
    flags.extend(match program::root_without_device_libraries() {
        Some(_) => installed("--hip-path=", "ROOT"),
        None => installed("--rocm-path=", "ROOT"),
    });
    flags.extend_from_slice(&job.flags);
    flags.extend(installed("-I", "INCLUDE"));
    Ok(flags)
}

/// Adapts flags that were meant for the host's C++ compiler.
fn for_both_passes(flags: &[OsString]) -> Vec<OsString> {
    let mut adapted: Vec<OsString> = Vec::new();
    for flag in flags {
        let text = flag.to_string_lossy();
        let is_macro = ["-D", "-U", "-Wp,"].iter().any(|it| text.starts_with(it));
        let is = |name: &&str| text.starts_with(name) || is_macro && text.contains(name);
        let previous = adapted.last().map(|flag| flag.as_encoded_bytes());
        let is_value = previous.is_some_and(|flag| flag.starts_with(b"-X") || flag == b"-D");
        if !is_value && DROPPED.iter().any(is) {
            continue;
        }
        if !is_value && HOST_ONLY.iter().any(is) {
            adapted.push("-Xarch_host".into());
        }
        adapted.push(flag.clone());
    }
    adapted
}

fn installed(flag: &str, key: &str) -> Option<OsString> {
    let path = cargo::installed(key)?;
    Some([OsStr::new(flag), path.as_os_str()].into_iter().collect())
}

pub fn offload_archs(gpus: &[impl AsRef<str>]) -> impl Iterator<Item = String> {
    let gpus = gpus.iter();
    gpus.map(|gpu| format!("--offload-arch={}", gpu.as_ref()))
}
