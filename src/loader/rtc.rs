//! Finds the hipRTC that belongs to the process's runtime.

use std::ffi::{CStr, c_char};
use std::sync::OnceLock;

use super::error::{LoadError, LoadErrorKind};
use super::lazy::{LazyLibrary, get_or_race};
use super::loaded::LoadedLibrary;
use super::runtime::Runtime;
use super::search::Search;
use super::shim::{Shim, wrapper};
use super::{fallback, init};
use crate::{hiprtcResult, libraries};

pub(super) static LAZY: LazyLibrary = LazyLibrary::new(&libraries::HIPRTC, load);

/// All functions come from one library, because one copy of hipRTC cannot use another's programs.
static RESULT: OnceLock<Result<&LoadedLibrary, LoadError>> = OnceLock::new();

pub(super) const fn shim(function: &[u8]) -> Shim {
    match function {
        b"hiprtcGetErrorString\0" => Shim::wrap(explaining).or_substitute(error_string as *mut _),
        _ => Shim::NONE,
    }
}

fn load(wanted: &CStr) -> Result<&'static LoadedLibrary, &'static LoadError> {
    let runtime = init::load()?;
    get_or_race(&RESULT, || search(runtime, wanted)).as_deref()
}

fn search(runtime: &'static Runtime, wanted: &CStr) -> Result<&'static LoadedLibrary, LoadError> {
    let keep = |object| &*Box::leak(Box::new(LoadedLibrary::File(object)));
    let [major, minor] = runtime.release();
    let mut search = Search::new(LAZY.library);
    search.majors = major..=major;
    if let Some(path) = runtime.path() {
        if let Some(object) = search.beside(path, Some(minor)) {
            return Ok(keep(object));
        }
        let reason = "no usable hipRTC lies beside this runtime, or is part of it";
        search.note(LoadErrorKind::NotFound, path, reason);
    }
    if [wanted, c"hiprtcCreateProgram", c"hiprtcVersion"]
        .iter()
        .any(|name| runtime.library.symbol(name).is_some())
    {
        return Ok(&runtime.library);
    }
    let advice =
        format!("Install the hipRTC of HIP {major}.{minor}. The runtime works without it.");
    search
        .installed()
        .map(keep)
        .ok_or_else(|| search.into_error(&advice))
}

extern "C" fn error_string(status: hiprtcResult) -> *const c_char {
    let text = LAZY.explain(status.0.into());
    text.unwrap_or_else(|| fallback::name(status.name()))
}

wrapper! {
    fn explaining(real; status: hiprtcResult) -> *const c_char {
        // SAFETY: the function accepts any value.
        LAZY.explain(status.0.into()).unwrap_or_else(|| unsafe { real(status) })
    }
}
