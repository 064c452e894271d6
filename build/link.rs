//! Tells Cargo which libraries to link.

use std::path::Path;

use crate::apis::Api;
use crate::cargo::{self, Build};
use crate::install::{Install, LibraryFile};

/// Cargo hides a dependency's warnings, so these messages are put into the names of libraries,
/// symbols and folders, which a linker's error shows.
const NOT_FOUND: &str = "was not found. Install ROCm or set ROCM_PATH or turn on the dynamic-loading feature of amdhip-sys";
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

/// Renames each function's symbol to an error message. A program that calls one then fails to link,
/// even if another crate links a library that does not fit the bindings.
pub fn unlinkable(api: &Api, bindings: &str) -> String {
    let reason = format!("is not linked, as no {} {UNLINKED}", api.library.name);
    let mut renamed = bindings.to_owned();
    // The last comes first, so that an insertion does not move the positions that remain.
    for (start, name) in Vec::from_iter(api.functions_in(bindings)).into_iter().rev() {
        renamed.insert_str(start, &format!("#[link_name = \"{name} {reason}\"]\n    "));
    }
    renamed
}

/// The bindings of a library on top of HIP that is not installed. A program that does not call it
/// still links. If the library has no status to fail with, its functions do nothing instead.
pub fn without_library(api: &Api, bindings: &str) -> String {
    if api.library.status.is_none() {
        return bindings.replace("\nfunctions! {", "\nno_ops! {");
    }
    cargo::warning(&format!("{} {NOT_FOUND}", api.library.stem));
    unlinkable(api, bindings)
}

/// Gives each renumbered enumerator the linked library's number, or removes it if that has none.
pub fn renumbered(api: &Api, install: &Install, mut bindings: String) -> String {
    let of_library = install.library.iter().map(|it| &it.version);
    let mut versions = of_library.chain(install.headers.iter().map(|it| &it.version));
    let version = versions.find(|version| version.len() >= 2);
    let Some((renumbering, version)) = api.library.renumbering.as_ref().zip(version) else {
        return bindings;
    };
    let is_new = version[..] >= renumbering.since[..];
    for (name, old, new) in renumbering.enumerators {
        let line = |it: &Option<u32>| it.map_or(String::new(), |it| format!(" {name} = {it},"));
        let (wrong, right) = if is_new { (old, new) } else { (new, old) };
        if wrong.is_some() {
            bindings = bindings.replace(&line(wrong), &line(right));
        }
    }
    bindings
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
    cargo::warning(&format!("{name} {NOT_FOUND}"));
    if build.flag_folders.is_empty() {
        println!("cargo::rustc-link-lib=dylib={name} {NOT_FOUND}");
    } else {
        // The user may know of a library that the search does not.
        println!("cargo::rustc-link-lib=dylib={name}");
    }
}

/// Tells dependents which file to link their compiled objects to. `dynamic-loading` alone defines
/// no HIP symbol, since that would override the runtime in a program that links it itself.
pub fn report_no_symbols(library: Option<&LibraryFile>) {
    println!("cargo::metadata=symbols=none");
    if let Some(library) = library {
        println!("cargo::metadata=library={}", library.file.display());
    }
    // No such folder exists, but a failed link shows its command line.
    println!("cargo::rustc-link-search={UNDEFINED}");
}

/// A `-L` for one of these would put it ahead of every other crate's folders.
fn is_system_folder(folder: &Path, build: &Build) -> bool {
    let below = |root: &str| build.platform().library_folders(root.as_ref());
    below("/").contains(&folder.into()) || below("/usr").contains(&folder.into())
}
