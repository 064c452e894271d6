//! The address of a library's function.

use std::ffi::c_void;
use std::ptr::NonNull;

#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(crate) struct Address(pub(crate) NonNull<c_void>);

// SAFETY: code is never written to, and its library is never closed.
unsafe impl Send for Address {}
// SAFETY: as for `Send`.
unsafe impl Sync for Address {}

impl Address {
    pub(crate) const fn of(function: *mut c_void) -> Self {
        Self(NonNull::new(function).expect("a function has an address"))
    }

    /// # Safety
    ///
    /// `F` must be a pointer to a function of this one's type.
    pub(crate) unsafe fn cast<F: Copy>(self) -> F {
        // SAFETY: the caller's promise.
        unsafe { std::mem::transmute_copy(&self.0) }
    }
}
