//! What the integration tests share: C compilers, consumer crates, downloads and child processes.

pub mod bindings;
pub mod consumer;
pub mod fake;
pub mod fetched;
pub mod layers;
#[cfg(target_os = "linux")]
pub mod machine;
pub mod native;
pub mod new_headers;
pub mod process;
pub mod random;
pub mod target;

use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;

use crate::process::Run;

/// The root of the repository.
pub fn checkout() -> &'static Path {
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
    this_crate.ancestors().nth(2).unwrap()
}

/// Copies what a build of any package needs into an empty folder.
pub fn copy_checkout(to: &Path) {
    let parts = "Cargo.toml README.md build.rs build src wrapper.h wrappers cc cpu tests";
    let mut cp = process::command("cp");
    cp.current_dir(checkout()).arg("-R").args(parts.split(' '));
    cp.arg(to).succeeds();
}

/// A folder in Cargo's target folder, for what is worth keeping from one run of the tests to the next.
pub fn kept_folder(name: &str) -> PathBuf {
    // Cargo gives `CARGO_TARGET_TMPDIR` to tests, but not to their libraries. Tests are in `PROFILE/deps`.
    let test = env::current_exe().unwrap();
    test.ancestors().nth(3).unwrap().join("tmp").join(name)
}

/// A folder that is removed when it is dropped.
pub fn temp_dir() -> TempDir {
    TempDir::with_prefix("amdhip-test-").expect("cannot create a temporary folder")
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Writes a file and the folders above it. A file that is already right keeps its time stamp,
/// so Cargo does not rebuild it.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    let (path, contents) = (path.as_ref(), contents.as_ref());
    if fs::read(path).is_ok_and(|present| present == contents) {
        return;
    }
    create_parent(path);
    fs::write(path, contents).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}

pub fn create_parent(path: &Path) {
    let parent = path.parent().expect("a file has a folder");
    fs::create_dir_all(parent).unwrap_or_else(|error| panic!("{}: {error}", parent.display()));
}

/// Panics with the whole text unless it holds each of the parts.
#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
