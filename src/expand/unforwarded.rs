//! The functions of the libraries on top of HIP that `functions!` cannot expand.

#![allow(
    unused_macros,
    reason = "only rocBLAS needs the one, and only ROCTx the other"
)]

#[cfg(not(feature = "dynamic-loading"))]
macro_rules! variadic_functions {
    ($($list:tt)*) => { functions! { $($list)* } };
}

#[cfg(feature = "dynamic-loading")]
macro_rules! variadic_functions {
    (from $library:ident; $($(#[$attribute:meta])* pub fn $name:ident $arguments:tt -> $output:ty;)*) => {$(
        $(#[$attribute])*
        #[doc = reference!($name)]
        #[allow(clippy::missing_transmute_annotations)]
        pub static $name: $crate::loader::variadic::Variadic<unsafe extern "C" fn $arguments -> $output> = {
            use $crate::loader::$library::{PROVIDER, rule};
            use $crate::loader::symbol::{Missing, Symbol};
            use $crate::loader::{fallback::Fallback, variadic::Variadic};

            static SYMBOL: Symbol = {
                let name = concat!(stringify!($name), "\0").as_bytes();
                Symbol::new(name, &PROVIDER, rule(name), while_missing as *mut _)
            };

            extern "C" fn while_missing() -> $output {
                Fallback::fallback(&SYMBOL, SYMBOL.resolve().err().unwrap_or(Missing::Symbol))
            }

            // SAFETY: the pointer has the type in the header. In a C call the caller cleans up the
            // arguments, so `while_missing` may ignore them.
            unsafe { Variadic::new(&SYMBOL, ::core::mem::transmute(while_missing as *const ())) }
        };
    )*};
}

/// What a linked build makes of ROCTx where it is not installed. The results are the loader's.
#[cfg(not(feature = "dynamic-loading"))]
macro_rules! no_ops {
    (from $library:ident; $(
        $(#[$attribute:meta])*
        pub fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)?;
    )*) => {$(
        $(#[$attribute])*
        #[doc = reference!($name)]
        #[allow(clippy::missing_safety_doc, unused_variables)]
        pub unsafe extern "C" fn $name($($argument: $type),*) $(-> $output)? {
            // -1 if the type is signed, and otherwise 0.
            $(<$output>::saturating_sub(0, 1))?
        }
    )*};
}
