//! The cache that each forwarder calls through.

use std::ffi::{CStr, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::address::Address;
use super::lazy::{LazyLibrary, Missing};
use super::shim::Shim;

/// `target` must come first, because the assembly of `export-symbols` jumps through it.
#[repr(C)]
pub(crate) struct Symbol {
    /// What a call jumps to: a stub that calls `resolve`, until the function has been found.
    target: AtomicPtr<c_void>,
    /// Ends with a NUL.
    name: &'static [u8],
    pub(crate) lazy: &'static LazyLibrary,
    shim: Shim,
    /// The result of the lookup. It stays empty while the library cannot be loaded.
    function: OnceLock<Option<Address>>,
}

impl Symbol {
    pub(crate) const fn new(
        name: &'static [u8],
        lazy: &'static LazyLibrary,
        shim: Shim,
        stub: *mut c_void,
    ) -> Self {
        assert!(
            lazy.library.owns(name),
            "the table of libraries does not give this function's prefix to this library"
        );
        Self {
            target: AtomicPtr::new(stub),
            name,
            lazy,
            shim,
            function: OnceLock::new(),
        }
    }

    pub(super) fn name(&self) -> &'static CStr {
        CStr::from_bytes_until_nul(self.name).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn address(&self) -> *mut c_void {
        self.target.load(Ordering::Acquire)
    }

    /// Gives the function to call, or says what is missing. Later calls go straight to a function
    /// that is found.
    ///
    /// It is `extern "C"` so that it cannot unwind. Otherwise each stub would need an unwind table,
    /// and linkers keep those even for the stubs that they drop.
    #[cold]
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    pub(crate) extern "C" fn resolve(&self) -> Result<Address, Missing> {
        match self.find() {
            Ok(function) => {
                self.target.store(function.0.as_ptr(), Ordering::Release);
                Ok(function)
            }
            Err(missing) => self.shim.substitute.ok_or(missing),
        }
    }

    /// Sends calls to a function of the same type, which can reach the library's through `find`.
    #[cfg(feature = "export-symbols")]
    pub(crate) fn redirect(&self, function: *mut c_void) {
        self.target.store(function, Ordering::Release);
    }

    pub(crate) fn find(&self) -> Result<Address, Missing> {
        if let Some(function) = self.function.get() {
            return function.ok_or(Missing::Symbol);
        }
        let library = self.lazy.load(self.name()).map_err(Missing::Library)?;
        // The lookup must not run under the `OnceLock`'s lock, so several threads may each make it.
        let found = library.symbol(self.name());
        let function = self.function.get_or_init(|| {
            if found.is_none() {
                self.lazy.record_missing(self.name());
            }
            found.map(|real| self.shim.wrap.map_or(real, |wrap| wrap(real)))
        });
        function.ok_or(Missing::Symbol)
    }
}
