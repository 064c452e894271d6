//! Tells Cargo which libraries to link.

use std::path::Path;

use crate::api::declared_function;
use crate::cargo::{self, Build};
use crate::install::LibraryFile;
use crate::libraries::Api;

/// Cargo hides a dependency's warnings, so these words go where the linker's error will show them.
const WAYS_OUT: &str = "was not found. Install ROCm or set ROCM_PATH or turn on the dynamic-loading feature of amdhip-sys";
const UNLINKED: &str = "that fits the bindings was found. Install ROCm with its headers and libclang or set ROCM_PATH or turn on the dynamic-loading feature of amdhip-sys";
const UNDEFINED: &str =
    "IF HIP SYMBOLS ARE UNDEFINED turn on the export-symbols feature of amdhip-sys";

pub fn libraries(api: &Api, library: &LibraryFile, build: &Build) {
    let folder = library.folder();
    if !is_system_folder(folder, build) {
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
    link(api.library.stem, library, build);
    if let Some(companion) = &api.companion {
        let (folders, major) = ([folder.to_path_buf()], library.version.first().copied());
        if let Some(file) = LibraryFile::find(companion.stem, build.platform(), &folders, major) {
            link(companion.stem, &file, build);
        }
    }
}

/// Gives each function a symbol that no library has and that says why. A program that calls one
/// then fails to link, even if another crate links a library that does not fit.
pub fn unlinkable(api: &Api, bindings: &str) -> String {
    let reason = format!("is not linked, as no {} {UNLINKED}", api.library.name);
    let rename = |line: &str| match declared_function(line) {
        Some(name) => format!("    #[link_name = \"{name} {reason}\"]\n{line}\n"),
        None => format!("{line}\n"),
    };
    bindings.lines().map(rename).collect()
}

/// The bindings of a library on top of HIP that is not installed. A program that does not call it
/// still links, and one whose calls have no status to fail with may go on without it.
pub fn without_library(api: &Api, bindings: &str) -> String {
    if api.library.status.type_name.is_empty() {
        return bindings.replace("\nfunctions! {", "\nno_ops! {");
    }
    cargo::warning(&format!("{} {WAYS_OUT}", api.library.stem));
    unlinkable(api, bindings)
}

fn link(name: &str, library: &LibraryFile, build: &Build) {
    let file = library.file.file_name().unwrap_or_default().display();
    if build.platform().is_windows || library.file.extension() == Some("so".as_ref()) {
        println!("cargo::rustc-link-lib=dylib={name}");
    } else {
        println!("cargo::rustc-link-lib=dylib:+verbatim={file}");
    }
}

pub fn missing(api: &Api, build: &Build) {
    let name = api.library.stem;
    cargo::warning(&format!("{name} {WAYS_OUT}"));
    if build.flag_folders.is_empty() {
        println!("cargo::rustc-link-lib=dylib={name} {WAYS_OUT}");
    } else {
        // The user may know of a library that the search does not.
        println!("cargo::rustc-link-lib=dylib={name}");
    }
}

/// `dynamic-loading` alone gives compiled objects nothing to call: defining HIP's symbols would take
/// them from a program that links the runtime itself. So this tells dependents what they can link.
pub fn no_symbols(library: Option<&LibraryFile>) {
    println!("cargo::metadata=symbols=none");
    if let Some(library) = library {
        println!("cargo::metadata=library={}", library.file.display());
    }
    // No such folder exists. A failed link shows its command line, and so these words.
    println!("cargo::rustc-link-search={UNDEFINED}");
}

/// A `-L` for one of these would put it ahead of every other crate's folders.
fn is_system_folder(folder: &Path, build: &Build) -> bool {
    let below = |root: &str| build.platform().library_folders(root.as_ref());
    below("/").contains(&folder.into()) || below("/usr").contains(&folder.into())
}
