//! Loads the libraries on top of HIP, from the process's runtime itself or from its install.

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
    let object = runtime.library.object();
    let provided = move |name: &CStr| {
        let function = runtime.library.symbol(name)?;
        let is_own = object.is_none_or(|object| object.holds(function));
        (is_own && library.owns(name.to_bytes())).then_some(function.0)
    };
    // A mock may answer every name with one stub, which is no function of a library.
    let answers_any_name = runtime.library.symbol(c"hipNoSuchFunction").is_some();
    let names = functions.split_inclusive('\0').map(str::as_bytes);
    let mut names = names.flat_map(CStr::from_bytes_with_nul);
    if !answers_any_name && names.any(|name| provided(name).is_some()) {
        return Ok(LoadedLibrary::Resolver(Box::new(provided)));
    }
    let Some(object) = object else {
        let report = format!(
            "{} is unavailable: AMD's runs only on AMD's HIP runtime, and this process's runtime is \
             amdhip-cpu or another that was given to load_with. That one does not provide it, or \
             only with its feature `{}`.",
            library.name, library.module
        );
        return Err(LoadError::new(LoadErrorKind::NotFound, report));
    };
    search::search(library, install::Install::of(object), runtime.release())
}
