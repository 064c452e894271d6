//! The cache that each forwarder calls through.

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::drift::Correction;
use super::fallback::Missing;

/// The address of a function.
#[derive(Clone, Copy)]
#[repr(transparent)]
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

/// Loads a library if need be, and fills in its answer. A failed load leaves the answer empty.
pub(crate) type Find = fn(&Symbol) -> Result<(), &'static super::LoadError>;

pub(crate) struct Symbol {
    /// What a call jumps to: a stub that calls `resolve`, until the function has been found.
    target: AtomicPtr<c_void>,
    /// Ends with a NUL.
    name: &'static str,
    find: Find,
    pub(super) correction: Option<Correction>,
    /// The library's final answer about the name.
    pub(super) answer: OnceLock<Option<Address>>,
}

impl Symbol {
    /// Runs at compile time, so a program holds only the corrections of the functions it calls.
    pub(crate) const fn new(name: &'static str, find: Find, stub: *mut c_void) -> Self {
        Self {
            target: AtomicPtr::new(stub),
            name,
            find,
            correction: Correction::of(name),
            answer: OnceLock::new(),
        }
    }

    pub(super) fn name(&self) -> &'static CStr {
        CStr::from_bytes_until_nul(self.name.as_bytes()).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn address(&self) -> *mut c_void {
        self.target.load(Ordering::Acquire)
    }

    /// Points `address` at the function and returns it, or says what is missing.
    ///
    /// A C function cannot unwind, so the stubs need no unwind tables, which linkers keep even for
    /// the stubs that they drop.
    #[cold]
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    pub(crate) extern "C" fn resolve(&self) -> Result<Address, Missing> {
        if self.answer.get().is_none()
            && let Err(error) = (self.find)(self)
        {
            return Err(Missing::Library(error));
        }
        let Some(Some(function)) = self.answer.get() else {
            return Err(Missing::Symbol);
        };
        self.target.store(function.0.as_ptr(), Ordering::Release);
        Ok(*function)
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
