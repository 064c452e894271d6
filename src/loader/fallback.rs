//! What a function returns when its library or its symbol is missing.

use std::any::TypeId;
use std::ffi::{CStr, c_char, c_int};
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::{fmt, mem, process, ptr};

use super::provider::Provider;
use super::symbol::{Missing, Symbol};

/// A type that a function may return. Of the enums only the table's statuses have this: for any
/// other, zero might mean success, so a function that returns one does not compile.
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
zeroable!(
    (),
    bool,
    i8,
    u8,
    i16,
    u16,
    u32,
    i64,
    u64,
    isize,
    usize,
    f32,
    f64
);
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

pub(super) fn name(known: Option<&'static CStr>) -> *const c_char {
    known.unwrap_or(c"unknown").as_ptr()
}

/// Gives the loader's failures as one type of status, and remembers which library was missing.
pub(crate) struct Failures(Mutex<Option<&'static Provider>>);

impl Failures {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// The number of the status to fail with. A C function for the same reason as `Symbol::resolve`.
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    pub(crate) extern "C" fn status(&self, provider: &'static Provider, missing: Missing) -> i32 {
        let status = &provider.library.status;
        if let Missing::Symbol = missing {
            return status.no_symbol.1;
        }
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(provider);
        status.no_library.1
    }

    /// Says so if a library is not loaded. AMD's libraries give the same statuses for other causes.
    pub(crate) fn explain(&self, status: i64, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let provider = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match provider.filter(|provider| provider.is_missing()) {
            Some(Provider { library, .. }) if status == library.status.no_library.1.into() => {
                let (title, source) = (library.title, library.status.report_from);
                write!(
                    formatter,
                    ": {title} could not be loaded; {source} says why"
                )
            }
            _ => Ok(()),
        }
    }
}

#[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
extern "C" fn abort_if_required(symbol: &Symbol, missing: Missing) {
    let library = symbol.provider.library;
    if !library.status.aborts_without {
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
