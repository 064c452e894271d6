//! The cache that each forwarder calls through.

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::fallback::Missing;

/// The address of a function.
#[derive(Clone, Copy)]
pub(crate) struct Address(pub(crate) NonNull<c_void>);

// SAFETY: code is never written to, and its library is never closed.
unsafe impl Send for Address {}
// SAFETY: as for `Send`.
unsafe impl Sync for Address {}

impl Address {
    /// # Safety
    ///
    /// `F` must be a pointer to a function of this one's type.
    pub(crate) unsafe fn cast<F: Copy>(self) -> F {
        // SAFETY: the caller's promise.
        unsafe { std::mem::transmute_copy(&self.0) }
    }
}

/// A library's final answer about one name.
pub(crate) type Answer = OnceLock<Option<Address>>;

/// Loads a library if need be, and fills in its answer. A failed load leaves the answer empty.
pub(crate) type Find = fn(&'static CStr, &Answer) -> Result<(), &'static super::LoadError>;

pub(crate) struct Symbol {
    /// What a call jumps to: a stub that calls `resolve`, until the function has been found.
    target: AtomicPtr<c_void>,
    answer: Answer,
}

impl Symbol {
    pub(crate) const fn new(stub: *mut c_void) -> Self {
        Self {
            target: AtomicPtr::new(stub),
            answer: OnceLock::new(),
        }
    }

    #[inline(always)]
    pub(crate) fn address(&self) -> *mut c_void {
        self.target.load(Ordering::Acquire)
    }

    /// Points `address` at the function, or says what is missing. `name` ends with a NUL.
    #[cold]
    pub(crate) fn resolve(&self, name: &'static str, find: Find) -> Option<Missing> {
        let name = CStr::from_bytes_until_nul(name.as_bytes()).unwrap_or_default();
        if self.answer.get().is_none()
            && let Err(error) = find(name, &self.answer)
        {
            return Some(Missing::Library(error));
        }
        let Some(Some(function)) = self.answer.get() else {
            return Some(Missing::Symbol);
        };
        self.target.store(function.0.as_ptr(), Ordering::Release);
        None
    }
}

/// Defines functions that take a library's function, and return one to call in its place.
macro_rules! wrapper {
    ($(fn $name:ident($real:ident; $($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        fn $name(function: $crate::loader::symbol::Address) -> $crate::loader::symbol::Address {
            use ::std::sync::atomic::{AtomicPtr, Ordering};

            static REAL: AtomicPtr<::std::ffi::c_void> = AtomicPtr::new(::std::ptr::null_mut());

            unsafe extern "C" fn wrapper($($argument: $type),*) -> $output {
                let address = REAL.load(Ordering::Acquire);
                // SAFETY: the function was stored before this wrapper was handed out, and has its ABI.
                let $real = unsafe {
                    ::std::mem::transmute::<*mut ::std::ffi::c_void, unsafe extern "C" fn($($type),*) -> $output>(address)
                };
                $body
            }

            REAL.store(function.0.as_ptr(), Ordering::Release);
            ::std::ptr::NonNull::new(wrapper as *mut _).map_or(function, $crate::loader::symbol::Address)
        }
    )*};
}
