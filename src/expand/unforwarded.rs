//! The functions of the libraries on top of HIP that `functions!` cannot expand.

#![allow(unused, reason = "only rocBLAS and ROCTx have such functions")]

/// Dereferences to a pointer to a variadic function, so a call to it reads like any other. Stable
/// Rust cannot define a forwarder for one.
pub struct Variadic<F: 'static>(pub(crate) fn() -> &'static F);

impl<F> core::ops::Deref for Variadic<F> {
    type Target = F;

    fn deref(&self) -> &F {
        self.0()
    }
}

#[cfg(not(feature = "dynamic-loading"))]
macro_rules! variadic_functions {
    ($($list:tt)*) => { functions! { $($list)* } };
}

#[cfg(feature = "dynamic-loading")]
macro_rules! variadic_functions {
    (from $library:ident; $($(#[$attribute:meta])* pub fn $name:ident $arguments:tt -> $output:ty;)*) => {$(
        $(#[$attribute])*
        #[doc = reference!($name)]
        pub static $name: $crate::expand::unforwarded::Variadic<unsafe extern "C" fn $arguments -> $output> = {
            use $crate::loader::{fallback::Fallback, lazy::Missing, symbol::Symbol};

            type Function = unsafe extern "C" fn $arguments -> $output;
            const NAME: &[u8] = concat!(stringify!($name), "\0").as_bytes();
            static SYMBOL: Symbol = new_symbol(NAME, while_missing as *mut _);
            static FOUND: ::std::sync::OnceLock<Function> = ::std::sync::OnceLock::new();

            extern "C" fn while_missing() -> $output {
                Fallback::fallback(&SYMBOL, SYMBOL.resolve().err().unwrap_or(Missing::Symbol))
            }

            $crate::expand::unforwarded::Variadic(|| match SYMBOL.resolve() {
                // SAFETY: the library's function has the type in the header.
                Ok(function) => FOUND.get_or_init(|| unsafe { function.cast() }),
                // SAFETY: in a C call the caller cleans up the arguments, so they may be ignored.
                Err(_) => const { &unsafe { ::core::mem::transmute::<*const (), Function>(while_missing as _) } },
            })
        };)*

        #[cfg(feature = "export-symbols")]
        #[allow(dead_code, reason = "not every target has the symbols")]
        mod variadic {
            mod symbols {
                $(pub(super) extern "C" fn $name() -> *const () {
                    *super::super::$name as _
                })*
            }

            c_symbols! { ask_and_jump; $(fn $name();)* }
        }
    };
}

/// Replaces ROCTx in a linked build if it is not installed. The results are the same as the loader's.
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
