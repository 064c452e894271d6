//! Cargo's variables and `cargo::` directives.

use std::env;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};

use crate::error::{Error, Result};

/// A variable that the build depends on. An empty one counts as not set.
pub fn variable(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

/// A path of the install that amdhip-sys found, such as `"ROOT"`.
pub fn installed(key: &str) -> Option<PathBuf> {
    env::var_os(format!("DEP_AMDHIP64_{key}")).map(PathBuf::from)
}

pub fn depends_on_amdhip_sys() -> bool {
    installed("VERSION").is_some()
}

/// Whether amdhip-sys neither links HIP's functions nor defines them, as when another crate has
/// turned on its `dynamic-loading` feature.
pub fn lacks_hip_symbols() -> bool {
    env::var_os("DEP_AMDHIP64_SYMBOLS").is_some_and(|symbols| symbols == "none")
}

pub fn link(library: &Path) {
    if let (Some(folder), Some(name)) = (library.parent(), library.file_name()) {
        println!("cargo::rustc-link-search=native={}", folder.display());
        println!("cargo::rustc-link-lib=dylib:+verbatim={}", name.display());
    }
}

pub fn out_dir() -> Result<PathBuf> {
    let missing = || Error::new("OUT_DIR is not set", "call amdhip-cc from a build script");
    let folder = env::var_os("OUT_DIR").ok_or_else(missing)?;
    path::absolute(folder).map_err(Error::in_out_dir)
}

/// The optimisation and debug information of Cargo's profile, for g++ or clang++.
#[cfg(feature = "cpu")]
pub fn profile_flags() -> Vec<String> {
    // g++ knows `-Oz` only from version 12.
    let level = env::var("OPT_LEVEL").map(|level| format!("-O{}", level.replace('z', "s")));
    let is_debug = env::var("DEBUG").is_ok_and(|debug| debug != "false");
    level
        .into_iter()
        .chain(is_debug.then(|| "-g".into()))
        .collect()
}

pub fn job_limit() -> usize {
    let limit = env::var("NUM_JOBS").ok().and_then(|text| text.parse().ok());
    limit.map_or(1, NonZeroUsize::get)
}

pub fn warn(text: &str) {
    for line in text.lines() {
        println!("cargo::warning={line}");
    }
}

pub fn watch(file: &Path) {
    // Cargo skips a line that is not UTF-8, so such a file is watched through its folder.
    let path = file.ancestors().find_map(Path::to_str);
    let path = path.filter(|path| !path.is_empty()).unwrap_or(".");
    println!("cargo::rerun-if-changed={path}");
}
