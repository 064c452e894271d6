//! The public module of each library on top of HIP.

macro_rules! optional_libraries {
    ($(
        $(#[$attribute:meta])*
        mod $module:ident $(extends $base:ident)? $(, explained by $text:ident $status:tt)? { $($row:tt)* }
    )*) => {$(
        $(#[$attribute])*
        ///
        /// With `dynamic-loading` the library is loaded at its first call, from the install of the
        /// process's runtime. `load` says why that failed.
        pub mod $module {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($module), ".rs"));

            $(pub use crate::$base::*;)?

            /// Loads the runtime and then this library, as the first call of its functions does.
            ///
            /// # Errors
            ///
            /// If there is no runtime, the runtime is `amdhip-cpu`, or its install has no usable
            /// copy of the library. The error lists each file that was tried.
            #[cfg(feature = "dynamic-loading")]
            pub fn load() -> Result<(), crate::loader::LoadError> {
                crate::loader::$module::PROVIDER.open(c"").map(drop).map_err(Clone::clone)
            }

            /// Whether the library has a function. Loads it if need be.
            #[cfg(feature = "dynamic-loading")]
            pub fn has_symbol(name: &str) -> bool {
                crate::loader::$module::PROVIDER.has_symbol(name)
            }
        }
    )*};
}
