//! Our own code that runs around a library's function, or in its place.
//!
//! A `const fn` chooses each function's shim by its name. That happens at compile time, so a program
//! holds only the shims of the functions that it calls.

use std::ffi::c_void;

use super::address::Address;

/// Takes the library's function, and gives one of the same type to call in its place.
pub(super) type Wrap = fn(Address) -> Address;

#[derive(Clone, Copy)]
pub(crate) struct Shim {
    pub(super) wrap: Option<Wrap>,
    /// A function of the same type, called while the library or its function is missing.
    pub(super) substitute: Option<Address>,
}

impl Shim {
    pub(crate) const NONE: Self = Self {
        wrap: None,
        substitute: None,
    };

    pub(super) const fn wrap(wrap: Wrap) -> Self {
        Self {
            wrap: Some(wrap),
            substitute: None,
        }
    }

    pub(crate) const fn or_substitute(mut self, function: *mut c_void) -> Self {
        self.substitute = Some(Address::of(function));
        self
    }
}

/// Defines a `Wrap` for each body. The name before the `;` is bound to the library's function.
macro_rules! wrapper {
    ($(fn $name:ident($real:ident; $($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        fn $name(function: $crate::loader::address::Address) -> $crate::loader::address::Address {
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
            $crate::loader::address::Address::of(wrapper as *mut _)
        }
    )*};
}
pub(super) use wrapper;
