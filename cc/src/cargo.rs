//! Cargo's variables and `cargo::` directives.

use std::env;
use std::ffi::OsString;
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

pub fn target() -> String {
    env::var("TARGET").unwrap_or_default()
}

pub fn warn(text: &str) {
    let lines = text.lines().map(|line| format!("cargo::warning={line}\n"));
    // One write keeps the lines of parallel compilers apart.
    print!("{}", String::from_iter(lines));
}

/// Lets the package be checked and documented, but not built. Cargo hides a dependency's warnings,
/// so `message` goes where the error will show it: in the name of a library that does not exist.
pub fn fail_to_link(message: &str) {
    // A colon would rename the library.
    let message = message.replace(": ", " - ").replace(':', "");
    println!("cargo::rustc-link-lib=static={message}");
    // This reaches the package's programs and tests, which need not use its library.
    println!("cargo::rustc-link-arg={message}");
}

/// Cargo runs a build script every time if it watches a file that does not exist.
pub const NEVER_EXISTS: &str = "a file that never exists, so that amdhip-cc tries again";

pub fn watch(file: &Path) {
    // Cargo skips a line that is not UTF-8, so such a file is watched through its folder.
    let path = file.ancestors().find_map(Path::to_str);
    let path = path.filter(|path| !path.is_empty()).unwrap_or(".");
    println!("cargo::rerun-if-changed={path}");
}
