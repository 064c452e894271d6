//! The contents of the public module of a library on top of HIP.

/// Takes the name of the module, the row of `libraries.rs`, and the functions that turn the
/// library's status into a string. Two lists may follow:
///
/// - `renamed`: functions that call an older name where the library lacks the newer.
/// - `zero_if_missing`: enums that functions return, and for which zero suits having no library.
macro_rules! library_module {
    (
        $module:ident, $row:ident $(, $to_string:ident($status:ident))*
        $(; renamed: $($new:ident was $old:ident),+)?
        $(; zero_if_missing: $($enum:ident),+)?
    ) => {
        include!(concat!(env!("OUT_DIR"), "/", stringify!($module), ".rs"));

        #[cfg(feature = "dynamic-loading")]
        use loading::new_symbol;

        /// Loads the runtime and then this library, from the runtime's install. The first call of
        /// any of its functions does the same, so this is optional.
        ///
        /// # Errors
        ///
        /// If there is no runtime, its install has no usable copy of the library, or it is from
        /// `load_with` and has none of these functions. The error lists each file that was tried.
        #[cfg(feature = "dynamic-loading")]
        pub fn load() -> Result<(), crate::loader::LoadError> {
            loading::LAZY.load(c"").map(drop).map_err(Clone::clone)
        }

        /// Whether the library has a function. Loads the library if necessary.
        #[cfg(feature = "dynamic-loading")]
        pub fn has_symbol(name: &str) -> bool {
            loading::LAZY.has_symbol(name)
        }

        #[cfg(feature = "dynamic-loading")]
        mod loading {
            use std::{ffi::c_void, sync::OnceLock};

            use crate::loader::lazy::{LazyLibrary, get_or_race};
            use crate::loader::{LoadError, init, loaded::LoadedLibrary, optional, shim::Shim, symbol::Symbol};

            pub(super) static LAZY: LazyLibrary = LazyLibrary::new(&crate::libraries::$row, |_| {
                static RESULT: OnceLock<Result<LoadedLibrary, LoadError>> = OnceLock::new();
                let (runtime, functions) = (init::load()?, super::$module::NAMES);
                get_or_race(&RESULT, || optional::load(LAZY.library, functions, runtime)).as_ref()
            });

            pub(super) const fn new_symbol(name: &'static [u8], stub: *mut c_void) -> Symbol {
                $(substitute!(name, stub; $to_string => $to_string);)*
                $($(substitute!(name, stub; $new => super::$old);)+)?
                Symbol::new(name, &LAZY, Shim::NONE, stub)
            }

            $($(
                // SAFETY: it is a newtype of an integer.
                unsafe impl crate::loader::fallback::Zeroable for super::$enum {}
            )+)?

            $(extern "C" fn $to_string(status: super::$status) -> *const std::ffi::c_char {
                let text = LAZY.explain(status.0.into());
                text.unwrap_or_else(|| crate::loader::fallback::name(status.name()))
            })*
        }
    };
}

/// Returns from `new_symbol` if `$name` is `$function`, with a symbol that calls `$substitute` while
/// that function is missing.
#[allow(unused_macros, reason = "not every build has a substitute")]
macro_rules! substitute {
    ($name:ident, $stub:ident; $function:ident => $substitute:path) => {{
        const NAME: &[u8] = concat!(stringify!($function), "\0").as_bytes();
        if let NAME = $name {
            let shim = Shim::NONE.or_substitute($substitute as *mut _);
            return Symbol::new($name, &LAZY, shim, $stub);
        }
    }};
}
