//! Stands in for a forwarder where the function is variadic, which stable Rust cannot define.

use std::ops::Deref;
use std::sync::OnceLock;

use crate::loader::symbol::Symbol;

/// Dereferences to a pointer to the function, so a call to it reads like any other.
pub struct Variadic<F> {
    symbol: &'static Symbol,
    found: OnceLock<F>,
    while_missing: F,
}

impl<F> Variadic<F> {
    /// # Safety
    ///
    /// `F` must be a pointer to a function of the symbol's type.
    pub(crate) const unsafe fn new(symbol: &'static Symbol, while_missing: F) -> Self {
        Self {
            symbol,
            found: OnceLock::new(),
            while_missing,
        }
    }
}

impl<F: Copy> Deref for Variadic<F> {
    type Target = F;

    fn deref(&self) -> &F {
        match self.symbol.resolve() {
            // SAFETY: the promise made to `new`.
            Ok(function) => self.found.get_or_init(|| unsafe { function.cast() }),
            Err(_) => &self.while_missing,
        }
    }
}
