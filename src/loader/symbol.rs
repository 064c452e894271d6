//! The cache that each forwarder calls through.

use std::ffi::{CStr, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::address::Address;
use super::error::LoadError;
use super::provider::Provider;
use super::rule::Rule;

#[derive(Clone, Copy)]
pub(crate) enum Missing {
    Library(&'static LoadError),
    Symbol,
}

/// The symbols of `export-symbols` read `target` at its start.
#[repr(C)]
pub(crate) struct Symbol {
    /// What a call jumps to: a stub that calls `resolve`, until the function has been found.
    target: AtomicPtr<c_void>,
    /// Ends with a NUL.
    name: &'static [u8],
    pub(crate) provider: &'static Provider,
    rule: Rule,
    /// The library's final answer about the name. A failed load leaves it empty.
    answer: OnceLock<Option<Address>>,
}

impl Symbol {
    pub(crate) const fn new(
        name: &'static [u8],
        provider: &'static Provider,
        rule: Rule,
        stub: *mut c_void,
    ) -> Self {
        assert!(
            provider.library.owns(name),
            "the table of libraries does not give this function's prefix to this library"
        );
        Self {
            target: AtomicPtr::new(stub),
            name,
            provider,
            rule,
            answer: OnceLock::new(),
        }
    }

    pub(super) fn name(&self) -> &'static CStr {
        CStr::from_bytes_until_nul(self.name).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn address(&self) -> *mut c_void {
        self.target.load(Ordering::Acquire)
    }

    /// Gives the function to call, or says what is missing. Points `address` at one that is found.
    ///
    /// A C function cannot unwind, so the stubs need no unwind tables, which linkers keep even for
    /// the stubs that they drop.
    #[cold]
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    pub(crate) extern "C" fn resolve(&self) -> Result<Address, Missing> {
        match self.find() {
            Ok(function) => {
                self.target.store(function.0.as_ptr(), Ordering::Release);
                Ok(function)
            }
            Err(missing) => self.rule.substitute.ok_or(missing),
        }
    }

    /// Sends calls to a function of the same type, which can reach the library's through `find`.
    #[cfg(feature = "export-symbols")]
    pub(crate) fn redirect(&self, function: *mut c_void) {
        self.target.store(function, Ordering::Release);
    }

    pub(crate) fn find(&self) -> Result<Address, Missing> {
        if let Some(answer) = self.answer.get() {
            return answer.ok_or(Missing::Symbol);
        }
        let source = self.provider.open(self.name()).map_err(Missing::Library)?;
        // Outside the `OnceLock`, so threads that make their first calls at once may each look.
        let found = source.symbol(self.name());
        let answer = self.answer.get_or_init(|| match (found, self.rule.wrap) {
            (None, _) => {
                self.provider.note_lacked(self.name());
                None
            }
            (Some(function), Some((until, wrap))) if source.version < until => Some(wrap(function)),
            _ => found,
        });
        answer.ok_or(Missing::Symbol)
    }
}
