//! Asks the linker where it would find a library.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cargo::Build;

/// The folder of the file that the linker takes for `-l{stem}`.
pub fn folder_of(stem: &str, build: &Build) -> Option<PathBuf> {
    let output = Command::new(program(build)?)
        .args(["-shared", "-nostdlib", "-Wl,--trace", "-o"])
        .arg(build.out_dir.join("linker-probe"))
        .arg(format!("-l{stem}"))
        .output()
        .ok()?;
    let trace = String::from_utf8_lossy(&output.stdout);
    let name = format!("lib{stem}.so");
    // A line is the path, or with an older GNU ld `-lNAME (PATH)`.
    let paths = trace.lines().filter_map(|line| line.get(line.find('/')?..));
    let mut paths = paths.map(|path| Path::new(path.trim_end_matches(')')));
    paths
        .find(|path| path.ends_with(&name))?
        .parent()?
        .canonicalize()
        .ok()
}

/// The program that rustc will link with.
fn program(build: &Build) -> Option<PathBuf> {
    if build.platform().is_windows {
        return None;
    }
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let flagged = flags
        .rsplit('\x1f')
        .find_map(|flag| flag.trim_start_matches("-C").strip_prefix("linker="));
    flagged
        .map(PathBuf::from)
        .or_else(|| env::var_os("RUSTC_LINKER").map(PathBuf::from))
        .or_else(|| (!build.is_cross()).then(|| "cc".into()))
}
