//! What a function returns when its library or its symbol is missing.

use std::any::TypeId;
use std::ffi::{CStr, c_char, c_int};
use std::io::{self, Write};
use std::{fmt, mem, process, ptr};

use super::lazy::Missing;
use super::symbol::Symbol;

/// A type that a function may return. Statuses are the only enums that implement it. Zero might
/// mean success in any other, so a function that returns one must not compile without a review.
pub(crate) trait Fallback {
    fn fallback(symbol: &'static Symbol, missing: Missing) -> Self;
}

/// # Safety
///
/// All zeros must be a valid value.
pub(crate) unsafe trait Zeroable {}

macro_rules! zeroable {
    ($($type:ty),*) => {$(
        // SAFETY: zero is valid for a number, a `bool` and `()`.
        unsafe impl Zeroable for $type {}
    )*};
}
zeroable! { (), bool, i8, u8, i16, u16, u32, i64, u64, isize, usize, f32, f64 }
// SAFETY: a raw pointer may be null.
unsafe impl<T> Zeroable for *mut T {}

impl<T: Zeroable> Fallback for T {
    fn fallback(symbol: &'static Symbol, missing: Missing) -> Self {
        abort_if_required(symbol, missing);
        // SAFETY: the promise of `Zeroable`.
        unsafe { mem::zeroed() }
    }
}

impl Fallback for c_int {
    /// No device has this number.
    fn fallback(symbol: &'static Symbol, missing: Missing) -> Self {
        abort_if_required(symbol, missing);
        -1
    }
}

impl<T: 'static> Fallback for *const T {
    fn fallback(symbol: &'static Symbol, missing: Missing) -> Self {
        abort_if_required(symbol, missing);
        let is_string = TypeId::of::<T>() == TypeId::of::<c_char>();
        if is_string {
            name(None).cast()
        } else {
            ptr::null()
        }
    }
}

pub(crate) fn name(known: Option<&'static CStr>) -> *const c_char {
    known.unwrap_or(c"unknown").as_ptr()
}

#[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
extern "C" fn abort_if_required(symbol: &Symbol, missing: Missing) {
    let library = symbol.lazy.library;
    if !library.aborts_if_missing {
        return;
    }
    let report = |cause: &dyn fmt::Display| {
        let name = symbol.name().to_string_lossy();
        writeln!(
            io::stderr(),
            "amdhip-sys: aborting, as {name} has no status to fail with: {cause}"
        )
    };
    // Nothing can be done about a failure to write.
    let _ = match missing {
        Missing::Library(error) => report(error),
        Missing::Symbol => report(&format_args!("the {} library lacks it", library.name)),
    };
    process::abort()
}
