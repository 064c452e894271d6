//! The Python or conda environment that the program is installed in, which need not be active.

use std::env;
use std::path::{Path, PathBuf};

use super::os;
use crate::locations::{WHEELS, expand};

/// Adds the roots in the environment of the extension module that holds this crate, or of the program.
pub(super) fn add_own(roots: &mut Vec<PathBuf>) {
    add_around(&os::own_file().unwrap_or_default(), roots);
    add_around(&env::current_exe().unwrap_or_default(), roots);
}

fn add_around(mut path: &Path, roots: &mut Vec<PathBuf>) {
    while let Some(prefix) = path.parent().filter(|prefix| prefix.is_absolute()) {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        if matches!(name, b"bin" | b"lib" | b"lib64" | b"Scripts" | b"Lib") {
            // Any other prefix, such as `/usr`, is itself a system-wide install.
            if prefix.join("conda-meta").is_dir() {
                expand(prefix, ".", roots);
            }
            expand(prefix, WHEELS, roots);
        }
        path = prefix;
    }
}
