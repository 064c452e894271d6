//! Finds the copy of a library that belongs to the process's runtime.

use std::path::{Path, PathBuf};

use super::install::{Install, is_rocm};
use super::{dependencies, drift};
use crate::libraries::Library;
use crate::loader::error::LoadErrorKind::{NotFound, Unusable, Version};
use crate::loader::error::{LoadError, Refusal};
use crate::loader::loaded::LoadedLibrary;
use crate::loader::os::{self, SharedObject};
use crate::loader::search::{PLATFORM, Search};

pub(super) fn search(
    library: &'static Library,
    install: Install,
    hip @ [hip_major, hip_minor]: [u32; 2],
) -> Result<LoadedLibrary, LoadError> {
    // rocprofv3 preloads this in place of ROCTx, and records only the calls that reach it.
    if library.module == "roctx"
        && let Some(file) = os::loaded_files("rocprofiler-sdk-roctx").first()
        && let Some(object) = SharedObject::if_open(file)
    {
        return Ok(drift::adapted(library, object, None, hip));
    }
    let mut search = Search::new(library);
    for file in candidates(library, &install, &mut search) {
        let mut needed = Vec::new();
        match check(library, &install, &file, hip_major, &mut needed) {
            Ok(major) => {
                // ROCm's libraries are opened first so that the system's loader uses these copies.
                // Otherwise it might take one from another release, along with that one's runtime.
                for dependency in needed.iter().filter(|file| is_rocm(file)) {
                    // If one fails, so does the library, with the same reason.
                    search.file(dependency);
                }
                if let Some(object) = search.file(&file) {
                    return Ok(drift::adapted(library, object, major, hip));
                }
            }
            Err((kind, reason)) => search.note(kind, &file, &reason),
        }
    }
    let name = library.name;
    Err(search.into_error(&format!(
        "Install the {name} of HIP {hip_major}.{hip_minor} beside the runtime, or choose an install \
         that has it with ROCM_PATH."
    )))
}

/// The copies that are in the process, then the install's, each once.
fn candidates(library: &Library, install: &Install, search: &mut Search) -> Vec<PathBuf> {
    // Some releases name the DLL as on Unix.
    let stems = [library.stem, &format!("lib{}", library.stem)];
    let names = stems.map(|stem| os::file_name(stem, None));
    let mut files = os::loaded_files(library.stem);
    // Windows lists none, but knows a loaded DLL by its name.
    let by_name = names.iter().filter_map(|name| SharedObject::if_open(name));
    files.extend(by_name.map(|object| object.path().into()));
    for folder in &install.folders {
        let found = stems.map(|stem| PLATFORM.library_files(stem, &[folder.into()]));
        if found.iter().all(Vec::is_empty) && search.is_first_try(folder) {
            let reason = format!("it holds no {} of any version", names[0].display());
            search.note(NotFound, folder, &reason);
        }
        files.extend(found.concat());
    }
    files.retain(|file| search.is_first_try(file));
    files
}

/// Decides from the file alone whether it may be opened, and returns its major version if known.
fn check(
    library: &Library,
    install: &Install,
    file: &Path,
    hip_major: u32,
    needed: &mut Vec<PathBuf>,
) -> Result<Option<u32>, Refusal> {
    let found = dependencies::read(file).map_err(|error| (Unusable, error.to_string()))?;
    let in_soname = found.soname.split(".so.").nth(1);
    let major = (in_soname.and_then(|version| version.split('.').next()?.parse().ok()))
        .or_else(|| PLATFORM.version_of(library.stem, file).first().copied())
        .or_else(|| drift::assumed_major(library, hip_major));
    if let Some(major) = major.filter(|major| !library.majors.contains(major)) {
        let accepted: Vec<String> = library.majors.clone().map(|it| it.to_string()).collect();
        let (name, accepted) = (library.name, accepted.join(" and "));
        let reason = format!("it is {name} {major}, and the bindings fit only {name} {accepted}");
        return Err((Version, reason));
    }
    install.add_needed("it", found, needed).map(|()| major)
}
