//! C enums as newtypes, and the extra methods and traits of statuses.

use core::ffi::CStr;
use core::fmt;

macro_rules! enums {
    ($($(#[$attribute:meta])* $name:ident: $repr:ty { $($enumerator:ident = $value:literal,)* })*) => {$(
        $(#[$attribute])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub $repr);

        impl $name {
            $(pub const $enumerator: Self = Self($value);)*

            /// The first enumerator with this value.
            #[inline]
            pub(crate) fn name(self) -> Option<&'static ::core::ffi::CStr> {
                $crate::expand::enums::name_of(
                    self.0,
                    &[$($value),*],
                    concat!($(stringify!($enumerator), "\0"),*),
                )
            }
        }

        $(pub const $enumerator: $name = $name($value);)*

        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::expand::enums::debug(self.name(), &self.0, formatter)
            }
        }
    )*};
}

macro_rules! statuses {
    ($($name:ident)*) => {$(
        impl $name {
            /// `Ok` for success, and `Err` for every other value, known or not.
            #[inline]
            pub const fn ok(self) -> Result<(), Self> {
                if self.0 == 0 { Ok(()) } else { Err(self) }
            }
        }

        /// Prints the name and the number, without calling the runtime.
        impl ::core::fmt::Display for $name {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                match self.name() {
                    Some(_) => write!(formatter, "{self:?} ({})", self.0)?,
                    None => write!(formatter, "unknown {} ({})", stringify!($name), self.0)?,
                }
                #[cfg(feature = "dynamic-loading")]
                $crate::loader::lazy::write_hint(stringify!($name), self.0.into(), formatter)?;
                Ok(())
            }
        }

        impl ::core::error::Error for $name {}

        #[cfg(feature = "dynamic-loading")]
        impl $crate::loader::fallback::Fallback for $name {
            #[inline]
            fn fallback(
                symbol: &'static $crate::loader::symbol::Symbol,
                missing: $crate::loader::lazy::Missing,
            ) -> Self {
                Self(symbol.lazy.fail(missing) as _)
            }
        }
    )*};
}

/// These are never a status's name, since the next release gives their numbers to real statuses.
const END_MARKERS: [&[u8]; 2] = [b"hipErrorTbd\0", b"ncclNumResults\0"];

/// `names` is one string with a NUL after each name: a table of pointers would be twice the size.
pub(crate) fn name_of<T: PartialEq>(
    value: T,
    values: &[T],
    names: &'static str,
) -> Option<&'static CStr> {
    let names = names.as_bytes().split_inclusive(|byte| *byte == 0);
    let (_, name) = (values.iter().zip(names))
        .find(|(known, name)| **known == value && !END_MARKERS.contains(name))?;
    CStr::from_bytes_with_nul(name).ok()
}

pub(crate) fn debug(
    name: Option<&CStr>,
    number: &dyn fmt::Debug,
    formatter: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match name.map(CStr::to_str) {
        Some(Ok(name)) => formatter.pad(name),
        _ => number.fmt(formatter),
    }
}
