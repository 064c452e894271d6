//! Finds AMD SMI, which needs no HIP runtime.

use std::ffi::{c_char, c_void};
use std::sync::OnceLock;

use super::error::{LoadError, LoadErrorKind};
use super::lazy::{LazyLibrary, get_or_race};
use super::loaded::LoadedLibrary;
use super::os::SharedObject;
use super::search::{PLATFORM, Search};
use super::{fallback, init, shim::Shim, symbol::Symbol};
use crate::amdsmi::{amdsmi_status_t, amdsmi_version_t};
use crate::libraries::AMDSMI;

mod drift;

static LAZY: LazyLibrary = LazyLibrary::new(&AMDSMI, |_| {
    static RESULT: OnceLock<Result<LoadedLibrary, LoadError>> = OnceLock::new();
    get_or_race(&RESULT, search).as_ref()
});

pub(crate) const fn new_symbol(name: &'static [u8], stub: *mut c_void) -> Symbol {
    let shim = match name {
        b"amdsmi_status_code_to_string\0" => Shim::NONE.or_substitute(status_string as *mut _),
        _ => Shim::NONE,
    };
    Symbol::new(name, &LAZY, shim, stub)
}

/// Loads AMD SMI. The first call of any of its functions does the same, so this is optional. It
/// neither loads HIP nor calls `amdsmi_init`.
///
/// A copy that is in the process comes first, then the one beside a loaded HIP runtime. After that
/// the search is like [HIP's](crate::loader::load).
///
/// # Errors
///
/// If there is none of version 26 or 27. The error lists each file that was tried.
pub fn load() -> Result<(), LoadError> {
    LAZY.load(c"").map(drop).map_err(Clone::clone)
}

/// Whether the library has a function in a form that these bindings can call. Loads the library if
/// necessary.
pub fn has_symbol(name: &str) -> bool {
    LAZY.has_symbol(name)
}

fn search() -> Result<LoadedLibrary, LoadError> {
    let mut search = Search::new(&AMDSMI);
    let found = (search.in_process())
        .or_else(|| search.beside(init::loaded()?.path()?, None))
        .or_else(|| search.installed());
    if let Some(object) = found {
        let reason = match version_of(&object) {
            Some(version) if AMDSMI.majors.contains(&version[0]) => {
                return Ok(drift::adapted(object, version));
            }
            Some([major, _]) => format!("it is AMD SMI {major}"),
            None => "its version is unknown".into(),
        };
        search.note(LoadErrorKind::Version, object.path(), &reason);
    }
    let advice = "Install AMD SMI 26 or 27, from ROCm 7 or 10, or set ROCM_PATH to an install.";
    Err(search.into_error(advice))
}

/// The library is asked only if the name of its file does not tell.
fn version_of(object: &SharedObject) -> Option<[u32; 2]> {
    let in_name = PLATFORM.version_of(AMDSMI.stem, object.path());
    if let [major, minor, ..] = in_name[..] {
        return Some([major, minor]);
    }
    let mut version = amdsmi_version_t::default();
    if let Some(function) = object.symbol(c"amdsmi_get_lib_version") {
        type GetVersion = unsafe extern "C" fn(*mut amdsmi_version_t) -> amdsmi_status_t;
        // SAFETY: it needs no `amdsmi_init`, and older versions write a struct of the same size.
        let _ = unsafe { function.cast::<GetVersion>()(&mut version) };
    }
    match version.major {
        0 => in_name.first().map(|major| [*major, 0]),
        major => Some([major, version.minor]),
    }
}

/// # Safety
///
/// `place` must be null or valid for a write.
unsafe extern "C" fn status_string(
    status: amdsmi_status_t,
    place: *mut *const c_char,
) -> amdsmi_status_t {
    if place.is_null() {
        return amdsmi_status_t::AMDSMI_STATUS_INVAL;
    }
    let text = LAZY.explain(status.0.into());
    // SAFETY: the caller's promise.
    unsafe { place.write(text.unwrap_or_else(|| fallback::name(status.name()))) };
    amdsmi_status_t::AMDSMI_STATUS_SUCCESS
}
