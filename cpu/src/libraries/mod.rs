//! The libraries on top of HIP that features turn on, and the table that finds their functions.
//!
//! The loader answers for a function that is not here, with its library's "not implemented".

#![allow(non_snake_case, non_upper_case_globals, clippy::too_many_arguments)]

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;

/// A function's name and address.
type Entry = (&'static str, *const ());

/// Defines a C entry point that has the signature of its binding, and gives its [`Entry`].
macro_rules! function {
    ($library:ident::$name:ident($($parameter:ident: $type:ty),* $(,)?) -> $output:ty $body:block) => {{
        #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
        unsafe extern "C" fn $name($($parameter: $type),*) -> $output $body
        crate::ffi::check_signature!(amdhip_sys::$library::$name, ($($parameter: $type),*) -> $output);
        (stringify!($name), $name as *const ())
    }};
}

/// The entries of functions that return their library's status, each from a body that returns a
/// `Result`. The module's `status` converts that.
macro_rules! functions {
    ($library:ident; $(fn $name:ident $parameters:tt $body:block)*) => {
        &[$(function!($library::$name $parameters -> Status { status($body) })),*]
    };
}

#[cfg(blas)]
mod blas;
#[cfg(feature = "hiprand")]
mod random;
mod routine;

pub fn find(symbol: &CStr) -> Option<NonNull<c_void>> {
    let entries = std::iter::empty();
    #[cfg(blas)]
    let entries = entries.chain(blas::entries());
    #[cfg(feature = "hiprand")]
    let entries = entries.chain(random::ENTRIES);
    let mut found = entries.filter(|(name, _)| name.as_bytes() == symbol.to_bytes());
    NonNull::new(found.next()?.1.cast_mut().cast())
}
