//! A library that is loaded at its first call, and the record of what was missing.

use std::ffi::{CStr, CString, c_char};
use std::fmt;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::error::LoadError;
use super::loaded::LoadedLibrary;
use crate::libraries::Library;

/// Searches for a library the first time. Its argument is the function that the caller needs.
pub(crate) type Load = fn(&CStr) -> Result<&'static LoadedLibrary, &'static LoadError>;

/// The libraries that a call has failed for and that are still not loaded, the latest last.
static NOT_LOADED: Mutex<Vec<&'static Library>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub(crate) enum Missing {
    Library(&'static LoadError),
    Symbol,
}

pub(crate) struct LazyLibrary {
    pub(crate) library: &'static Library,
    load: Load,
    /// The functions that were called and that it lacks, and the message for them once it is made.
    missing_functions: Mutex<(Vec<&'static CStr>, Option<&'static CStr>)>,
}

impl LazyLibrary {
    pub(crate) const fn new(library: &'static Library, load: Load) -> Self {
        Self {
            library,
            load,
            missing_functions: Mutex::new((Vec::new(), None)),
        }
    }

    pub(crate) fn load(&self, wanted: &CStr) -> Result<&'static LoadedLibrary, &'static LoadError> {
        let loaded = (self.load)(wanted)?;
        self.set_failed(false);
        Ok(loaded)
    }

    pub(crate) fn has_symbol(&self, name: &str) -> bool {
        let Ok(symbol) = CString::new(name) else {
            return false;
        };
        let Ok(loaded) = self.load(&symbol) else {
            return false;
        };
        // A lookup also searches the dependencies. Their functions count only if they have this
        // library's prefix.
        loaded.symbol(&symbol).is_some_and(|address| {
            self.library.owns(name.as_bytes())
                || loaded.object().is_none_or(|object| object.holds(address))
        })
    }

    /// The status that a call fails with. Like `Symbol::resolve`, it must be `extern "C"` and stay
    /// out of line, or else every stub would get an unwind table.
    #[inline(never)]
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    pub(crate) extern "C" fn fail(&self, missing: Missing) -> i32 {
        let status = self.library.status.as_ref();
        let status = status.expect("a library that returns a status names it in its row");
        if let Missing::Symbol = missing {
            return status.no_symbol.1;
        }
        self.set_failed(true);
        status.no_library.1
    }

    fn set_failed(&self, has_failed: bool) {
        let mut not_loaded = lock(&NOT_LOADED);
        if let Some(index) = not_loaded
            .iter()
            .position(|it| it.name == self.library.name)
        {
            not_loaded.remove(index);
        }
        if has_failed {
            not_loaded.push(self.library);
        }
    }

    pub(super) fn record_missing(&self, function: &'static CStr) {
        let (names, message) = &mut *lock(&self.missing_functions);
        names.push(function);
        *message = None;
    }

    /// The loader's message for a status, if that status may have come from the loader.
    pub(crate) fn explain(&self, status: i64) -> Option<*const c_char> {
        let statuses = self.library.status.as_ref()?;
        if status != statuses.no_library.1.into() {
            return None;
        }
        if let Err(error) = self.load(c"") {
            return Some(error.as_c_str().as_ptr());
        }
        // Most libraries have no status for a missing function, so their general one names it.
        let (names, message) = &mut *lock(&self.missing_functions);
        if message.is_none() && !names.is_empty() {
            let (status, name) = (statuses.no_symbol.0, self.library.name);
            let mut text =
                format!("{status}: a general error, or a call to what this {name} lacks:");
            for function in names {
                text = format!("{text} {}", function.to_string_lossy());
            }
            // It is leaked, because a caller may still hold an earlier message.
            *message = Some(Box::leak(CString::new(text).ok()?.into_boxed_c_str()));
        }
        message.map(CStr::as_ptr)
    }
}

/// Adds to a status's text if it means that a library is not loaded. AMD's libraries return the
/// same statuses for other causes, so this goes by the calls that have failed.
pub(crate) fn write_hint(type_name: &str, status: i64, out: &mut fmt::Formatter) -> fmt::Result {
    let is_meant = |library: &&Library| {
        let statuses = library.status.as_ref();
        statuses.is_some_and(|it| it.type_name == type_name && status == it.no_library.1.into())
    };
    let Some(library) = lock(&NOT_LOADED).iter().copied().rfind(is_meant) else {
        return Ok(());
    };
    write!(out, ": {} could not be loaded; ", library.title)?;
    match library.report_from {
        Some(functions) => write!(out, "{functions} says why"),
        None => write!(out, "amdhip_sys::{}::load() says why", library.module),
    }
}

/// Like `get_or_init`, but threads may run `init` at once, and the first result is kept. Waiting
/// for another thread could deadlock if this one is in a library's constructor.
pub(crate) fn get_or_race<T>(cell: &OnceLock<T>, init: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = init();
        cell.get_or_init(|| value)
    })
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
