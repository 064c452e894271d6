//! One list of functions, expanded to `extern` items or to lazy forwarders.

/// A link to AMD's reference. Each generated file defines `docs_project`.
macro_rules! reference {
    ($name:ident) => {
        concat!(
            "See [AMD's reference](https://rocm.docs.amd.com/projects/",
            docs_project!(),
            "/en/latest/search.html?q=",
            stringify!($name),
            ")."
        )
    };
}

#[cfg(not(feature = "dynamic-loading"))]
macro_rules! functions {
    (from $library:ident; $(
        $(#[$attribute:meta])*
        pub fn $name:ident $arguments:tt $(-> $output:ty)?;
    )*) => {
        unsafe extern "C" {$(
            $(#[$attribute])*
            #[doc = reference!($name)]
            pub fn $name $arguments $(-> $output)?;
        )*}
    };
}

/// Each forwarder is one load and one indirect call, inlined into its caller. The address starts
/// out at `first_call`, which is kept small so that hundreds of them compile quickly.
///
/// The module that holds the list must have a `new_symbol`, which ties a name to its library.
#[cfg(feature = "dynamic-loading")]
macro_rules! functions {
    (from $library:ident; $(
        $(#[$attribute:meta])*
        pub fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)?;
    )*) => {
        $(
            $(#[$attribute])*
            #[doc = reference!($name)]
            #[inline]
            #[allow(clippy::missing_safety_doc, clippy::missing_transmute_annotations, clippy::too_many_arguments)]
            pub unsafe extern "C" fn $name($($argument: $type),*) $(-> $output)? {
                type Function = unsafe extern "C" fn($($type),*) $(-> $output)?;
                // SAFETY: the address is `first_call` or the library's function, both of this type.
                unsafe { ::core::mem::transmute::<_, Function>($library::$name.address())($($argument),*) }
            }
        )*

        /// Each function's `Symbol`, under the function's name.
        #[allow(clippy::missing_transmute_annotations, clippy::too_many_arguments)]
        pub(crate) mod $library {
            use super::*;
            use $crate::loader::{fallback::Fallback, symbol::Symbol};

            /// Each name ends with a NUL.
            #[allow(dead_code, reason = "only the libraries on top of HIP need it")]
            pub(crate) const NAMES: &str = concat!($(stringify!($name), "\0"),*);

            $(pub(crate) static $name: Symbol = {
                unsafe extern "C" fn first_call($($argument: $type),*) $(-> $output)? {
                    type Function = unsafe extern "C" fn($($type),*) $(-> $output)?;
                    match $name.resolve() {
                        // SAFETY: the library's function has this type, and the caller's promise holds.
                        Ok(found) => unsafe { ::core::mem::transmute::<_, Function>(found)($($argument),*) },
                        Err(missing) => Fallback::fallback(&$name, missing),
                    }
                }

                new_symbol(concat!(stringify!($name), "\0").as_bytes(), first_call as *mut _)
            };)*

            #[cfg(feature = "export-symbols")]
            export! { from $library; $(fn $name($($argument: $type),*) $(-> $output)?;)* }
        }
    };
}
