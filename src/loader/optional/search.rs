//! Finds the copy of a library that belongs to the process's runtime.

use std::format;
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::vec::Vec;

use super::dependencies::Dependencies;
use super::drift;
use super::install::{Install, Refusal};
use crate::libraries::Library;
use crate::loader::error::{LoadError, LoadErrorKind};
use crate::loader::os::{self, SharedObject};
use crate::loader::runtime::Runtime;
use crate::loader::search::{PLATFORM, Search};
use crate::loader::source::Source;

/// rocprofv3 preloads this in place of ROCTx, and records only the calls that reach it.
const PROFILERS_ROCTX: &str = "rocprofiler-sdk-roctx";

pub(super) fn search(
    library: &'static Library,
    runtime: &'static Runtime,
) -> Result<Source, LoadError> {
    let name = library.name;
    let Some(install) = runtime.source.object().map(Install::of) else {
        let report = format!(
            "{name} is unavailable: it runs only on AMD's HIP runtime, and this process's is \
             amdhip-cpu or another that was given to load_with."
        );
        return Err(LoadError::new(LoadErrorKind::NotFound, report));
    };
    if library.module == "roctx"
        && let Some(file) = os::loaded_files(PROFILERS_ROCTX).first()
        && let Some(object) = SharedObject::if_open(file)
    {
        return Ok(drift::source(library, object, None));
    }
    let mut search = Search::new(library);
    let [hip_major, hip_minor] = runtime.release();
    for file in candidates(library, &install, &mut search) {
        match check(library, &install, &file, hip_major) {
            Ok((major, prerequisites)) => {
                for prerequisite in &prerequisites {
                    // If one fails, so does the library, with the same reason.
                    search.file(prerequisite);
                }
                if let Some(object) = search.file(&file) {
                    return Ok(drift::source(library, object, major));
                }
            }
            Err((kind, reason)) => search.note(kind, &file, &reason),
        }
    }
    let advice = format!(
        "Install the {name} of HIP {hip_major}.{hip_minor} beside the runtime, or choose an install \
         that has it with ROCM_PATH."
    );
    Err(search.into_error(&advice))
}

/// The copies that are in the process, then the install's, each once.
fn candidates(library: &Library, install: &Install, search: &mut Search) -> Vec<PathBuf> {
    let mut files = os::loaded_files(library.stem);
    for folder in &install.folders {
        let folders = std::slice::from_ref(folder);
        let mut found = PLATFORM.library_files(library.stem, folders);
        if cfg!(windows) {
            // Some releases name the DLL as on Unix.
            found.extend(PLATFORM.library_files(&format!("lib{}", library.stem), folders));
        }
        if found.is_empty() {
            let usual = os::file_name(library.stem, None);
            let reason = format!("it holds no {} of any version", usual.display());
            search.note(LoadErrorKind::NotFound, folder, &reason);
        }
        files.extend(found);
    }
    files.retain(|file| search.is_first_try(file));
    files
}

/// Decides from the file alone whether it may be opened. Gives its major version, if it has one,
/// and the files to open before it.
fn check(
    library: &Library,
    install: &Install,
    file: &Path,
    hip_major: u32,
) -> Result<(Option<u32>, Vec<PathBuf>), Refusal> {
    let dependencies =
        Dependencies::read(file).map_err(|error| (LoadErrorKind::Unusable, error.to_string()))?;
    let in_soname = |soname: &String| soname.split_once(".so.")?.1.split('.').next()?.parse().ok();
    let major = (dependencies.soname.as_ref().and_then(in_soname))
        .or_else(|| PLATFORM.version_of(library.stem, file).first().copied())
        .or_else(|| drift::assumed_major(library, hip_major));
    if let Some(major) = major.filter(|major| !library.majors.contains(major)) {
        let accepted: Vec<String> = library.majors.clone().map(|it| it.to_string()).collect();
        let (name, accepted) = (library.name, accepted.join(" and "));
        let reason = format!(
            "it is {name} {major}, and these bindings are known to fit only {name} {accepted}"
        );
        return Err((LoadErrorKind::Version, reason));
    }
    Ok((major, install.prerequisites(&dependencies)?))
}
