//! Finds the HSA runtime, and never a second copy of it.

use std::ffi::c_char;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

use super::error::LoadError;
use super::os::SharedObject;
use super::provider::{Outcome, Provider};
use super::rule::{Rule, wrapper};
use super::search::{self, Search};
use super::source::Source;
use super::{fallback, runtime, settle};
use crate::hsa::{hsa_agent_t, hsa_ext_sampler_t, hsa_status_t};
use crate::libraries::{self, Library};
use crate::locations;

mod sampler;

static LIBRARY: Library = libraries::HSA.library;
static RUNTIME: Outcome<Runtime> = Outcome::new();

pub(crate) static PROVIDER: Provider = Provider::new(&LIBRARY, |_| Ok(&open()?.0));

pub(crate) const fn rule(function: &[u8]) -> Rule {
    match function {
        b"hsa_status_string\0" => Rule::always(explaining).or_substitute(status_string as *mut _),
        b"hsa_ext_sampler_create_v2\0" => Rule::always(create_sampler),
        _ => Rule::PLAIN,
    }
}

/// The HSA runtime of this process.
pub struct Runtime(Source);

// Its source is never a resolver, which alone might not be.
impl UnwindSafe for Runtime {}
impl RefUnwindSafe for Runtime {}

impl Runtime {
    /// The library's file, as for [HIP's runtime](super::Runtime::path).
    pub fn path(&self) -> Option<&Path> {
        self.0.path()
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

/// Whether the HSA runtime has a function. Loads it if need be.
pub fn has_symbol(name: &str) -> bool {
    PROVIDER.has_symbol(name)
}

fn open() -> Result<&'static Runtime, &'static LoadError> {
    let keep = |object| Runtime(Source::unversioned(object));
    let mut search = Search::new(&LIBRARY);
    if RUNTIME.found.get().is_none()
        && let Some(object) = near_hip(&mut search)
    {
        RUNTIME.found.get_or_init(|| keep(object));
    }
    RUNTIME.get_or_search(|| {
        let advice = "Install ROCm, or set ROCM_PATH to an install.";
        let found = with_future_hip(&mut search).or_else(|| search.installed());
        let found = found.map(keep);
        found.ok_or_else(|| search.into_error(advice))
    })
}

/// The system gives HIP whichever HSA was loaded first, so this must pick the one that HIP would.
fn near_hip(search: &mut Search) -> Option<SharedObject> {
    let in_process = Search::new(&runtime::LIBRARY).in_process();
    let hip = settle::loaded()
        .and_then(|runtime| runtime.source.object())
        .or(in_process.as_ref());
    let hip_file = match hip {
        Some(object) => Some(object.path().to_path_buf()),
        None => locations::variable("AMDHIP_LIBRARY").map(|file| search::anchored(&file)),
    };
    hip.and_then(|hip| hip.provider_of(LIBRARY.required_function?))
        .or_else(|| search.in_process())
        .or_else(|| search.beside(&hip_file.filter(|file| file.is_absolute())?, None))
}

/// The copy from the install that HIP's search would choose, since HIP may not work with another.
fn with_future_hip(search: &mut Search) -> Option<SharedObject> {
    let hip = Search::new(&runtime::LIBRARY).predict()?;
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
    let text = PROVIDER.explain(status.0.into());
    // SAFETY: the caller's promise.
    unsafe { place.write(text.unwrap_or_else(|| fallback::name(status.name()))) };
    hsa_status_t::HSA_STATUS_SUCCESS
}

wrapper! {
    fn explaining(real; status: hsa_status_t, place: *mut *const c_char) -> hsa_status_t {
        // SAFETY: the caller of `hsa_status_string` vouches for the pointer.
        unsafe {
            match PROVIDER.explain(status.0.into()) {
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
