//! Finds the HSA runtime, and never a second copy of it.

use std::ffi::{c_char, c_void};
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::sync::OnceLock;

use super::error::LoadError;
use super::lazy::{LazyLibrary, get_or_race};
use super::loaded::LoadedLibrary;
use super::os::SharedObject;
use super::search::{self, Search};
use super::shim::{Shim, wrapper};
use super::{fallback, init, symbol::Symbol};
use crate::hsa::{hsa_agent_t, hsa_ext_sampler_t, hsa_status_t};
use crate::libraries::{HIP, HSA};
use crate::locations;

mod sampler;

static RUNTIME: OnceLock<Runtime> = OnceLock::new();
/// The result of the search of installs, which is made only once.
static INSTALLED: OnceLock<Result<&Runtime, LoadError>> = OnceLock::new();

static LAZY: LazyLibrary = LazyLibrary::new(&HSA, |_| Ok(&open()?.0));

pub(crate) const fn new_symbol(name: &'static [u8], stub: *mut c_void) -> Symbol {
    let shim = match name {
        b"hsa_status_string\0" => Shim::wrap(explaining).or_substitute(status_string as *mut _),
        b"hsa_ext_sampler_create_v2\0" => Shim::wrap(create_sampler),
        _ => Shim::NONE,
    };
    Symbol::new(name, &LAZY, shim, stub)
}

/// The HSA runtime of this process.
pub struct Runtime(LoadedLibrary);

// Only a resolver might not be unwind safe, and HSA always comes from a file.
impl UnwindSafe for Runtime {}
impl RefUnwindSafe for Runtime {}

impl Runtime {
    /// The library's file, as for [HIP's runtime](super::Runtime::path).
    pub fn path(&self) -> Option<&Path> {
        self.0.object().map(SharedObject::path)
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
/// from the install that [HIP's search](crate::loader::load) chooses. After that the search is like
/// HIP's, with `HSA_PATH` as a further root.
///
/// # Errors
///
/// If there is none. Installs are not searched again, but a copy that comes into the process later
/// is still taken.
pub fn load() -> Result<&'static Runtime, LoadError> {
    open().map_err(LoadError::clone)
}

/// Whether the HSA runtime has a function. Loads it if necessary.
pub fn has_symbol(name: &str) -> bool {
    LAZY.has_symbol(name)
}

fn open() -> Result<&'static Runtime, &'static LoadError> {
    if let Some(runtime) = RUNTIME.get() {
        return Ok(runtime);
    }
    let keep = |object| RUNTIME.get_or_init(|| Runtime(LoadedLibrary::File(object)));
    let mut search = Search::new(&HSA);
    if let Some(object) = near_hip(&mut search) {
        return Ok(keep(object));
    }
    let result = get_or_race(&INSTALLED, || {
        let advice = "Install ROCm, or set ROCM_PATH to an install.";
        let found = with_future_hip(&mut search).or_else(|| search.installed());
        found.map(keep).ok_or_else(|| search.into_error(advice))
    });
    result.as_deref()
}

/// HIP binds to whichever HSA was loaded first, so this must pick the copy that HIP itself would load.
fn near_hip(search: &mut Search) -> Option<SharedObject> {
    let in_process = Search::new(&HIP).in_process();
    let hip = init::loaded()
        .and_then(|runtime| runtime.library.object())
        .or(in_process.as_ref());
    let hip_file = match hip {
        Some(object) => Some(object.path().to_path_buf()),
        None => locations::variable("AMDHIP_LIBRARY").map(|file| search::anchored(&file)),
    };
    hip.and_then(|hip| hip.object_defining(HSA.required_function?))
        .or_else(|| search.in_process())
        .or_else(|| search.beside(&hip_file.filter(|file| file.is_absolute())?, None))
}

/// The copy from the install that HIP's search would choose, since HIP may not work with another.
fn with_future_hip(search: &mut Search) -> Option<SharedObject> {
    let hip = Search::new(&HIP).predict()?;
    if hip.is_absolute() {
        search.beside(&hip, None)
    } else {
        search.in_system()
    }
}

/// # Safety
///
/// `place` must be null or valid for a write.
unsafe extern "C" fn status_string(
    status: hsa_status_t,
    place: *mut *const c_char,
) -> hsa_status_t {
    if place.is_null() {
        return hsa_status_t::HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
    let text = LAZY.explain(status.0.into());
    // SAFETY: the caller's promise.
    unsafe { place.write(text.unwrap_or_else(|| fallback::name(status.name()))) };
    hsa_status_t::HSA_STATUS_SUCCESS
}

wrapper! {
    fn explaining(real; status: hsa_status_t, place: *mut *const c_char) -> hsa_status_t {
        // SAFETY: the caller of `hsa_status_string` vouches for the pointer.
        unsafe {
            match LAZY.explain(status.0.into()) {
                Some(_) => status_string(status, place),
                None => real(status, place),
            }
        }
    }

    fn create_sampler(
        real; agent: hsa_agent_t, descriptor: *const u32, made: *mut hsa_ext_sampler_t
    ) -> hsa_status_t {
        let is_newer = has_symbol(sampler::NEWER_FUNCTION);
        // SAFETY: the arguments are the caller's, in the layout that this runtime reads.
        unsafe { sampler::with_layout(is_newer, descriptor, |fields| real(agent, fields, made)) }
    }
}
