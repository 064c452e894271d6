//! Loads the libraries on top of HIP, from the process's runtime or its install.

mod dependencies;
mod drift;
#[cfg(feature = "hipblaslt")]
mod epilogue;
mod install;
mod search;

use std::ffi::CStr;

use super::error::{LoadError, LoadErrorKind};
use super::{loaded::LoadedLibrary, runtime::Runtime};
use crate::libraries::Library;

/// `functions` lists the library's functions, each with a NUL at its end.
pub(crate) fn load(
    library: &'static Library,
    functions: &str,
    runtime: &'static Runtime,
) -> Result<LoadedLibrary, LoadError> {
    if let Some(object) = runtime.library.object() {
        return search::search(library, install::Install::of(object), runtime.release());
    }
    // AMD's libraries work only with AMD's runtime, so any other must bring its own.
    let provided = move |name: &CStr| {
        let function = runtime.library.symbol(name);
        Some(function.filter(|_| library.owns(name.to_bytes()))?.0)
    };
    let names = functions.split_inclusive('\0').map(str::as_bytes);
    if (names.flat_map(CStr::from_bytes_with_nul)).any(|name| provided(name).is_some()) {
        return Ok(LoadedLibrary::Resolver(Box::new(provided)));
    }
    let report = format!(
        "{} is unavailable: this process's runtime is amdhip-cpu or another that was given to \
         load_with, and it provides none of this library's functions. Its `{}` feature may be off, \
         if it has one.",
        library.name, library.module
    );
    Err(LoadError::new(LoadErrorKind::NotFound, report))
}
