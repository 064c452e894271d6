//! The Python or conda environment that the program is installed in, which need not be active.

use std::env;
use std::path::PathBuf;
use std::vec::Vec;

use super::os;
use crate::locations;

/// The folders that lie directly below an environment's prefix and hold its code.
const CODE_FOLDERS: [&str; 5] = ["bin", "lib", "lib64", "Scripts", "Lib"];

/// The roots in the environment of the program, or of the extension module that holds this crate.
pub(super) fn own() -> Vec<PathBuf> {
    let mut roots = Vec::new();
    for file in [os::own_file(), env::current_exe().ok()].iter().flatten() {
        for folder in file.ancestors().skip(1) {
            if CODE_FOLDERS.iter().any(|name| folder.ends_with(name))
                && let Some(prefix) = folder.parent().filter(|prefix| prefix.is_absolute())
            {
                // Any other prefix, such as `/usr`, is itself a system-wide install.
                if prefix.join("conda-meta").is_dir() {
                    roots.push(prefix.into());
                }
                locations::add_wheels(prefix, &mut roots);
            }
        }
    }
    roots
}
