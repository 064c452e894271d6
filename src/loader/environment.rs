//! The Python or conda environment that the program is installed in, which need not be active.

use std::env;
use std::path::{Path, PathBuf};

use super::os;
use crate::locations;

/// The roots in the environment of the extension module that holds this crate, or of the program.
pub(super) fn own_roots() -> Vec<PathBuf> {
    let (mut roots, program) = (Vec::new(), env::current_exe().unwrap_or_default());
    add_roots_around(&os::own_file().unwrap_or_default(), &mut roots);
    // A venv's Python is a link to its base's, and `current_exe` has followed that link.
    if let Some(python) = locations::variable("VIRTUAL_ENV").map(|it| it.join("bin/python"))
        && python.canonicalize().unwrap_or_default().as_os_str() == program.as_os_str()
    {
        add_roots_around(&python, &mut roots);
    }
    add_roots_around(&program, &mut roots);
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
            locations::add_wheel_roots(prefix, roots);
        }
        path = prefix;
    }
}
