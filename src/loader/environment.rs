//! The Python or conda environment that the program is installed in, which need not be active.

use std::env;
use std::path::{Path, PathBuf};

use super::os;
use crate::locations;

/// The roots in the environment of the extension module that holds this crate, or of the program.
pub(super) fn own_roots() -> Vec<PathBuf> {
    let program = env::current_exe().ok();
    // A venv's Python is a link to its base's, and `current_exe` has followed that link.
    let venv_python = locations::variable("VIRTUAL_ENV")
        .map(|venv| venv.join("bin/python"))
        .filter(|python| python.canonicalize().ok() == program);
    let mut roots = Vec::new();
    for file in [os::own_file(), venv_python, program].iter().flatten() {
        add_roots_around(file, &mut roots);
    }
    roots
}

fn add_roots_around(mut path: &Path, roots: &mut Vec<PathBuf>) {
    while let Some(prefix) = path.parent().filter(|prefix| prefix.is_absolute()) {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        if matches!(name, b"bin" | b"lib" | b"lib64" | b"Scripts" | b"Lib") {
            // A prefix that is not conda's, such as `/usr`, is searched later as a system-wide one.
            if prefix.join("conda-meta").is_dir() {
                roots.push(prefix.into());
            }
            roots.append(&mut locations::wheel_roots(prefix));
        }
        path = prefix;
    }
}
