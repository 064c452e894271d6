//! The types of the routines' parameters, which serve both libraries.

use std::ffi::c_void;

use num_complex::Complex64;

use super::matrix::Matrix;
use super::number::{Element, Number, Type, with_element};
use super::{Error, Result, ensure};
use crate::ffi::Accepts;

/// A pointer to numbers, or to pointers to them. Like `ffi::In`, it arrives only through an entry
/// point. If the pointer mode puts it on the host, its caller promises that it is null or valid.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct Pointer(*mut c_void);

impl<T> Accepts<*const T> for Pointer {}
impl<T> Accepts<*mut T> for Pointer {}

impl Pointer {
    pub fn is_given(self) -> bool {
        !self.0.is_null()
    }

    pub fn address(self) -> usize {
        self.0 as usize
    }

    /// # Safety
    /// It is not null, the pointer mode puts it on the host, and it is declared with this type.
    pub unsafe fn read(self, element: Type) -> Complex64 {
        with_element!(element, E => {
            // SAFETY: it is valid by the contract of this type.
            unsafe { self.0.cast::<E>().read_unaligned() }.widen()
        })
    }

    /// # Safety
    /// As for [`Self::read`], and its caller gave room for that many values.
    pub unsafe fn write(self, element: Type, values: &[Complex64]) {
        with_element!(element, E => for (index, value) in values.iter().enumerate() {
            // SAFETY: it is valid by the contract of this type, and long enough.
            unsafe { self.0.cast::<E>().add(index).write_unaligned(value.convert()) }
        });
    }
}

/// An enum whose values run from `FIRST` to `LAST` in both libraries.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct Enum<const FIRST: u32, const LAST: u32>(u32);

pub type Transpose = Enum<111, 113>;
pub type Fill = Enum<121, 123>;
pub type Diagonal = Enum<131, 132>;
pub type Side = Enum<141, 143>;

impl<const FIRST: u32, const LAST: u32> Enum<FIRST, LAST> {
    /// Chooses between two meanings. The third value of `Fill` and `Side`, for both, is invalid.
    pub fn is_first(self) -> Result<bool> {
        ensure(self.0 == FIRST || self.0 == FIRST + 1, Error::InvalidValue)?;
        Ok(self.0 == FIRST)
    }
}

impl Transpose {
    pub const NONE: Self = Self(111);
    const CONJUGATE: Self = Self(113);

    /// The rows and columns of the stored matrix, given those after this operation.
    pub fn stored(self, rows: i64, columns: i64) -> Result<[i64; 2]> {
        ensure(!self.is_unknown(), Error::InvalidValue)?;
        Ok(if self == Self::NONE {
            [rows, columns]
        } else {
            [columns, rows]
        })
    }

    pub fn apply<T: Number>(self, matrix: Matrix<T>) -> Matrix<T> {
        match self {
            Self::NONE => matrix,
            Self::CONJUGATE => matrix.map(T::conjugate).transposed(),
            _ => matrix.transposed(),
        }
    }
}

pub trait Parameter {
    /// Whether it is an enum with a value that has no name.
    fn is_unknown(&self) -> bool {
        false
    }
}

impl Parameter for i32 {}
impl Parameter for u32 {}
impl Parameter for i64 {}
impl Parameter for Pointer {}

impl<const FIRST: u32, const LAST: u32> Parameter for Enum<FIRST, LAST> {
    fn is_unknown(&self) -> bool {
        !(FIRST..=LAST).contains(&self.0)
    }
}
