//! The libraries on top of HIP: a module for each, which the forwarders call.

mod dependencies;
mod drift;
mod install;
mod search;

macro_rules! optional_libraries {
    ($(
        $(#[$attribute:meta])*
        mod $module:ident $(extends $base:ident)? $(, explained by $text:ident($status:ident))? { $($row:tt)* }
    )*) => {$(
        $(#[$attribute])*
        pub(crate) mod $module {
            use crate::loader::provider::{Outcome, Provider};
            use crate::loader::{rule::Rule, settle, source::Source};

            static SOURCE: Outcome<Source> = Outcome::new();

            pub(crate) static PROVIDER: Provider = Provider::new(&crate::libraries::$module.library, |_| {
                let runtime = settle::load()?;
                SOURCE.get_or_search(|| super::search::search(PROVIDER.library, runtime))
            });

            pub(crate) const fn rule(_function: &[u8]) -> Rule {
                $(const TEXT: &[u8] = concat!(stringify!($text), "\0").as_bytes();
                if let TEXT = _function {
                    return Rule::PLAIN.or_substitute($text as *mut _);
                })?
                Rule::PLAIN
            }

            $(extern "C" fn $text(status: crate::$module::$status) -> *const std::ffi::c_char {
                let text = PROVIDER.explain(status.0.into());
                text.unwrap_or_else(|| crate::loader::fallback::name(status.name()))
            })?
        }
    )*};
}

include!("../../optional_libraries.rs");

// SAFETY: it is a newtype of an integer. Zero means the host, where there is no device.
#[cfg(feature = "rocblas")]
unsafe impl super::fallback::Zeroable for crate::rocblas::rocblas_pointer_mode {}
