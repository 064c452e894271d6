//! Finds the HSA runtime, and never a second copy of it.

use std::ffi::{CStr, CString, c_char};
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::{fmt, process};

use super::fallback::{Lacked, Missing};
use super::os::Library;
use super::runtime::{ACCEPTED_MAJORS, VERSION_FUNCTION};
use super::search::{self, Search};
use super::symbol::Symbol;
use super::{LoadError, hip};
use crate::hsa::hsa_status_t;
use crate::locations;

const LANDMARK: &CStr = c"hsa_init";

static RUNTIME: OnceLock<Runtime> = OnceLock::new();
static FAILED_SEARCH: OnceLock<LoadError> = OnceLock::new();

static LACKED: Lacked =
    Lacked::new(c"HSA_STATUS_ERROR: a generic error, or a call to what this HSA library lacks:");

/// The HSA runtime of this process.
pub struct Runtime(Library);

impl Runtime {
    /// The library's file, as for [HIP's runtime](super::Runtime::path).
    pub fn path(&self) -> Option<&Path> {
        Some(self.0.path())
    }
}

impl fmt::Debug for Runtime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Runtime")
            .field("path", &self.path())
            .finish()
    }
}

/// Returns the process's HSA runtime, and searches for one the first time. The first HSA call does
/// the same, so this is optional. It neither loads HIP nor calls `hsa_init`.
///
/// The copy that a loaded HIP runtime uses comes first, then any that is in the process, then one
/// beside HIP's library. After that the search is [HIP's](crate::loader::load), from its third step.
///
/// # Errors
///
/// If there is none. Installs are not searched again, but a copy that comes into the process later
/// is still taken.
pub fn load() -> Result<&'static Runtime, LoadError> {
    open().map_err(LoadError::clone)
}

/// Whether the HSA runtime has a function. Loads it if need be.
pub fn has_symbol(name: &str) -> bool {
    CString::new(name).is_ok_and(|name| open().is_ok_and(|runtime| runtime.0.exports(&name)))
}

pub(crate) fn find(symbol: &Symbol) -> Result<(), &'static LoadError> {
    let name = symbol.name();
    let function = open()?.0.symbol(name);
    symbol
        .answer
        .get_or_init(|| LACKED.watch(name, function, c"hsa_status_string", explaining));
    Ok(())
}

fn open() -> Result<&'static Runtime, &'static LoadError> {
    if let Some(runtime) = RUNTIME.get() {
        return Ok(runtime);
    }
    let mut search = Search::new(locations::HSA, 1..=1, Some(LANDMARK));
    let found = match (near_hip(&mut search), FAILED_SEARCH.get()) {
        (None, Some(error)) => return Err(error),
        (found, _) => found.or_else(|| search.installed()),
    };
    let advice = "Install ROCm, or set ROCM_PATH to an install.";
    match found {
        Some(library) => Ok(RUNTIME.get_or_init(|| Runtime(library))),
        None => Err(FAILED_SEARCH.get_or_init(|| search.into_error("the HSA runtime", advice))),
    }
}

/// The system gives HIP whichever HSA was loaded first, so this must pick the one that HIP would.
fn near_hip(search: &mut Search) -> Option<Library> {
    let in_process =
        Search::new(locations::HIP, ACCEPTED_MAJORS, Some(VERSION_FUNCTION)).in_process();
    let hip = hip::loaded()
        .and_then(|runtime| runtime.library())
        .or(in_process.as_ref());
    let hip_file = match hip {
        Some(library) => Some(library.path().to_path_buf()),
        None => locations::variable("AMDHIP_LIBRARY").map(|file| search::anchored(&file)),
    };
    hip.and_then(|hip| hip.provider_of(LANDMARK))
        .or_else(|| search.in_process())
        .or_else(|| search.beside(&hip_file.filter(|file| file.is_absolute())?, None))
}

/// Stands in for a `hsa_status_string` that is missing.
///
/// # Safety
///
/// `place` must be null or valid for a write.
pub(crate) unsafe fn status_string(
    status: hsa_status_t,
    place: *mut *const c_char,
    missing: Missing,
) -> hsa_status_t {
    let is_general = status == hsa_status_t::HSA_STATUS_ERROR;
    let text = match LACKED.text() {
        Some(text) if is_general => text,
        _ => missing.explain(is_general, status.name()),
    };
    // SAFETY: the caller's promise.
    unsafe { answer(place, text) }
}

/// # Safety
///
/// `place` must be null or valid for a write.
unsafe fn answer(place: *mut *const c_char, text: *const c_char) -> hsa_status_t {
    if place.is_null() {
        return hsa_status_t::HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
    // SAFETY: the caller's promise.
    unsafe { place.write(text) };
    hsa_status_t::HSA_STATUS_SUCCESS
}

/// A C function for the same reason as `Symbol::resolve`.
#[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
pub(super) extern "C" fn abort(name: &str, missing: Missing) -> ! {
    let cause: &dyn fmt::Display = match missing {
        Missing::Library(error) => error,
        Missing::Symbol => &"the HSA library lacks it",
    };
    // Nothing can be done about a failure to write.
    let _ = writeln!(
        io::stderr(),
        "amdhip-sys: aborting, as {name} has no status to fail with: {cause}"
    );
    process::abort()
}

wrapper! {
    fn explaining(real; status: hsa_status_t, place: *mut *const c_char) -> hsa_status_t {
        // SAFETY: the caller of `hsa_status_string` vouches for the pointer.
        unsafe {
            match LACKED.text() {
                Some(text) if status == hsa_status_t::HSA_STATUS_ERROR => answer(place, text),
                _ => real(status, place),
            }
        }
    }
}
