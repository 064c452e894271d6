//! What every library does alike: keep the outcome of its search, and explain a failure.

use std::ffi::{CStr, CString, c_char};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::error::LoadError;
use super::source::Source;
use crate::libraries::Library;

/// A library's own way of finding itself, given the function that is wanted of it.
pub(super) type Open = fn(&CStr) -> Result<&'static Source, &'static LoadError>;

/// Provides one library's functions to its forwarders.
pub(crate) struct Provider {
    pub(super) library: &'static Library,
    open: Open,
    /// Whether the last attempt to open it failed.
    is_missing: AtomicBool,
    lacked: Mutex<Lacked>,
}

/// The functions that were called and that a library lacks.
struct Lacked {
    names: Vec<&'static CStr>,
    /// A text that names them, once it has been asked for.
    text: Option<&'static CStr>,
}

impl Provider {
    pub(super) const fn new(library: &'static Library, open: Open) -> Self {
        Self {
            library,
            open,
            is_missing: AtomicBool::new(false),
            lacked: Mutex::new(Lacked {
                names: Vec::new(),
                text: None,
            }),
        }
    }

    pub(crate) fn open(&self, wanted: &CStr) -> Result<&'static Source, &'static LoadError> {
        let source = (self.open)(wanted);
        self.is_missing.store(source.is_err(), Ordering::Relaxed);
        source
    }

    pub(super) fn is_missing(&self) -> bool {
        self.is_missing.load(Ordering::Relaxed)
    }

    pub(crate) fn has_symbol(&self, name: &str) -> bool {
        let Ok(symbol) = CString::new(name) else {
            return false;
        };
        let Ok(source) = self.open(&symbol) else {
            return false;
        };
        // A lookup also finds what a dependency has. That counts only under this library's prefix.
        source.symbol(&symbol).is_some_and(|address| {
            self.library.owns(name.as_bytes())
                || source.object().is_none_or(|object| object.holds(address))
        })
    }

    pub(super) fn note_lacked(&self, function: &'static CStr) {
        let mut lacked = self.lacked.lock().unwrap_or_else(PoisonError::into_inner);
        lacked.names.push(function);
        lacked.text = None;
    }

    /// Most libraries have no status for a missing function, so the text of their general one says it.
    fn lacked_text(&self) -> Option<&'static CStr> {
        let mut lacked = self.lacked.lock().unwrap_or_else(PoisonError::into_inner);
        if lacked.text.is_none() && !lacked.names.is_empty() {
            let (status, name) = (self.library.status.no_symbol.0, self.library.name);
            let mut text =
                format!("{status}: a general error, or a call to what this {name} lacks:");
            for function in &lacked.names {
                text = format!("{text} {}", function.to_string_lossy());
            }
            // Leaked, because a caller may still hold an earlier text.
            lacked.text = Some(Box::leak(CString::new(text).ok()?.into_boxed_c_str()));
        }
        lacked.text
    }

    /// The loader's text for a status, if the loader may have been the one to give it.
    pub(super) fn explain(&self, status: i64) -> Option<*const c_char> {
        if status != self.library.status.no_library.1.into() {
            return None;
        }
        let text = match self.open(c"") {
            Ok(_) => self.lacked_text(),
            Err(error) => Some(error.as_c_str()),
        };
        text.map(CStr::as_ptr)
    }
}

/// What a search found. It is not repeated after a failure, but the library may still be set.
pub(super) struct Outcome<T> {
    pub(super) found: OnceLock<T>,
    failure: OnceLock<LoadError>,
}

impl<T> Outcome<T> {
    pub(super) const fn new() -> Self {
        Self {
            found: OnceLock::new(),
            failure: OnceLock::new(),
        }
    }

    /// Threads may search at once, and the first result stands: none waits for another.
    pub(super) fn get_or_search(
        &self,
        search: impl FnOnce() -> Result<T, LoadError>,
    ) -> Result<&T, &LoadError> {
        match self.found.get() {
            Some(found) => Ok(found),
            None => self.unless_failed(|| search().map(|found| self.found.get_or_init(|| found))),
        }
    }

    pub(super) fn unless_failed<'a>(
        &'a self,
        search: impl FnOnce() -> Result<&'a T, LoadError>,
    ) -> Result<&'a T, &'a LoadError> {
        match self.failure.get() {
            Some(error) => Err(error),
            None => search().map_err(|error| self.failure.get_or_init(|| error)),
        }
    }
}
