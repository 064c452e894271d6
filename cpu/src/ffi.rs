//! The arguments of HIP's functions, as types that say what the C caller has promised.
//!
//! Each type has the layout of the pointer that it stands for. This crate cannot construct an
//! `Out`, `In` or `Text`. They only arrive through an entry point, whose caller guarantees that
//! they are null or valid during the call. That is why reading and writing through them is safe.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::{ptr, slice};

use amdhip_sys::{hipError_t, hipErrorInvalidValue};

pub type Result<T> = std::result::Result<T, hipError_t>;
pub type Status = Result<()>;

pub fn ensure(condition: bool, otherwise: hipError_t) -> Status {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Like [`ensure`], with the status that HIP gives for most bad arguments.
pub fn valid(condition: bool) -> Status {
    ensure(condition, hipErrorInvalidValue)
}

/// Converts a count or a size to an `int`, saturating if it is too large.
pub fn to_int(value: impl TryInto<c_int>) -> c_int {
    value.try_into().unwrap_or(c_int::MAX)
}

/// Says that `Self` can receive an argument that the bindings declare as `C`.
#[allow(
    dead_code,
    reason = "Rust 1.88 overlooks its use in the signature checks"
)]
pub trait Accepts<C> {}

impl<C> Accepts<C> for C {}

/// Has the compiler check that a function with these parameters can stand for the binding.
macro_rules! check_signature {
    ($binding:path, ($($parameter:ident: $type:ty),*) -> $output:ty) => {
        #[allow(non_camel_case_types, unused_parens)]
        const _: () = {
            const fn check<$($parameter),*>(_: unsafe extern "C" fn($($parameter),*) -> $output)
            where
                $($type: crate::ffi::Accepts<$parameter>),*
            {
            }
            check($binding)
        };
    };
}
pub(crate) use check_signature;

/// Where a function puts a result.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<C, T: Accepts<C>> Accepts<*mut C> for Out<T> {}

impl<T> Out<T> {
    pub fn is_given(&self) -> bool {
        !self.0.is_null()
    }

    pub fn address(&self) -> Address {
        Address(self.0.cast())
    }

    /// Writes an optional result. The caller passes a null pointer if it does not want it.
    pub fn offer(&self, value: T) {
        if self.is_given() {
            // SAFETY: not null, so writable by the contract of this type.
            unsafe { self.0.write_unaligned(value) }
        }
    }

    pub fn set(&self, value: T) -> Status {
        self.set_with(|| Ok(value))
    }

    /// Refuses a null pointer before it calls `make`, and writes nothing if that fails.
    pub fn set_with(&self, make: impl FnOnce() -> Result<T>) -> Status {
        valid(self.is_given())?;
        self.offer(make()?);
        Ok(())
    }

    /// Writes the start of an array, unless the pointer is null.
    ///
    /// # Safety
    /// The caller of the entry point gave room for as many elements as `values` yields.
    pub unsafe fn fill(&self, values: impl IntoIterator<Item = T>) {
        if self.is_given() {
            for (index, value) in values.into_iter().enumerate() {
                // SAFETY: within the array, by this function's contract.
                unsafe { self.0.add(index).write_unaligned(value) }
            }
        }
    }
}

/// An argument that the function reads before it writes a result there.
#[repr(transparent)]
pub struct InOut<T>(*mut T);

impl<C, T: Accepts<C>> Accepts<*mut C> for InOut<T> {}

impl<T: Copy> InOut<T> {
    pub fn get(&self) -> Result<T> {
        In(self.0).get()
    }

    pub fn out(&self) -> Out<T> {
        Out(self.0)
    }
}

/// A `void *` whose real type depends on another argument.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Untyped(*mut c_void);

impl Accepts<*mut c_void> for Untyped {}
impl Accepts<*const c_void> for Untyped {}

impl Untyped {
    pub fn is_given(self) -> bool {
        !self.0.is_null()
    }

    /// # Safety
    /// HIP defines the argument as a `T` in this call.
    pub unsafe fn cast<T>(self) -> InOut<T> {
        InOut(self.0.cast())
    }
}

/// A value or an array that a function reads.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct In<T>(*const T);

impl<C, T: Accepts<C>> Accepts<*const C> for In<T> {}
impl<C, T: Accepts<C>> Accepts<*mut C> for In<T> {}

impl<T: Copy> In<T> {
    pub fn is_given(&self) -> bool {
        !self.0.is_null()
    }

    pub fn get(&self) -> Result<T> {
        valid(self.is_given())?;
        // SAFETY: not null, so readable by the contract of this type.
        Ok(unsafe { self.0.read_unaligned() })
    }

    /// # Safety
    /// `count` is the length that the caller of the entry point gave for this array.
    pub unsafe fn slice(&self, count: usize) -> Result<&[T]> {
        // SAFETY: passed on from this function's contract.
        unsafe { array(self.0, count) }
    }
}

/// A C array, which may be null if it is empty.
///
/// # Safety
/// `start` is null, or `count` elements there can be read for `'a`.
pub unsafe fn array<'a, T>(start: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    valid(!start.is_null() && count <= isize::MAX as usize / size_of::<T>())?;
    // SAFETY: not null, so readable by this function's contract.
    Ok(unsafe { slice::from_raw_parts(start, count) })
}

/// A C string that a function reads.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const c_char);

impl Accepts<*const c_char> for Text {}
impl Accepts<*mut c_char> for Text {}

impl Text {
    /// The string, which must be neither null nor empty.
    pub fn get(&self) -> Result<&CStr> {
        let text = self.possibly_empty()?;
        valid(!text.is_empty())?;
        Ok(text)
    }

    pub fn possibly_empty(&self) -> Result<&CStr> {
        valid(!self.0.is_null())?;
        // SAFETY: not null, so a C string by the contract of this type.
        Ok(unsafe { CStr::from_ptr(self.0) })
    }
}

/// An address in the program's or the device's memory. It need not be valid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Address(pub *mut c_void);

impl Accepts<*mut c_void> for Address {}
impl Accepts<*const c_void> for Address {}

// SAFETY: it is only a number. Each `unsafe` block that dereferences it must justify doing so.
unsafe impl Send for Address {}
// SAFETY: as for `Send`.
unsafe impl Sync for Address {}

impl Address {
    pub const NULL: Self = Self(ptr::null_mut());

    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    pub fn number(self) -> usize {
        self.0.addr()
    }

    pub fn plus(self, bytes: usize) -> Self {
        Self(self.0.wrapping_byte_add(bytes))
    }
}
