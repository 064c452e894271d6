//! Turns Rust functions that return a `Result` into HIP's C entry points.

use std::ffi::{c_char, c_int, c_void};

use amdhip_sys::{hipChannelFormatDesc, hipError_t};

use crate::ffi::Status;

/// A function's name and address.
pub type Entry = (&'static str, *const ());

/// What a function returns, and what C gets for it.
pub trait Outcome {
    type C;
    fn finish(self) -> Self::C;
}

impl Outcome for Status {
    type C = hipError_t;
    fn finish(self) -> hipError_t {
        super::error::record(self)
    }
}

macro_rules! plain_outcomes {
    ($($plain:ty),*) => {$(
        impl Outcome for $plain {
            type C = Self;
            fn finish(self) -> Self {
                self
            }
        }
    )*};
}

plain_outcomes!(
    (),
    c_int,
    *const c_char,
    *mut *mut c_void,
    hipChannelFormatDesc,
    hipError_t
);

/// Defines each function as written, a C entry point of the same name in the module `c`, and
/// `ENTRIES`, which lists the entry points. `#[per_thread(NAME)]` adds the function's `_spt` form.
macro_rules! entry_points {
    ($(
        $(#[doc = $doc:literal])*
        $(#[per_thread($twin:ident)])?
        fn $name:ident $parameters:tt $(-> $outcome:ty)? $body:block
    )*) => {
        $($(#[doc = $doc])* pub(super) fn $name $parameters $(-> $outcome)? $body)*

        mod c {
            use super::*;

            $(
                entry_point!($name, $parameters -> ($($outcome)?), $name);
                $(entry_point!(
                    $twin, $parameters -> (Status), $name,
                    crate::runtime::stream::with_per_thread_default
                );)?
            )*
        }

        pub const ENTRIES: &[super::entry::Entry] = &[$(
            (stringify!($name), c::$name as *const ()),
            $((stringify!($twin), c::$twin as *const ()),)?
        )*];
    };
}

/// One C entry point, and the compiler's proof that it has the signature of its binding.
macro_rules! entry_point {
    (
        $name:ident, ($($parameter:ident: $type:ty),* $(,)?) -> $outcome:ty,
        $function:ident $(, $around:path)?
    ) => {
        #[allow(unused_parens)]
        #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
        pub(super) unsafe extern "C" fn $name(
            $($parameter: $type),*
        ) -> <$outcome as crate::api::entry::Outcome>::C {
            let call = || super::$function($($parameter),*);
            $(let call = || $around(call);)?
            crate::api::entry::Outcome::finish(call())
        }

        #[allow(non_camel_case_types, unused_parens)]
        const _: () = {
            const fn check<$($parameter),*>(
                _: unsafe extern "C" fn($($parameter),*) -> <$outcome as crate::api::entry::Outcome>::C,
            ) where
                $($type: crate::ffi::Accepts<$parameter>),*
            {
            }
            check(amdhip_sys::$name)
        };
    };
}
