//! Compiles only while every item that release 0.1.1 added to amdhip-sys has its name and its type.

#![allow(unused)]

include!("macros.rs");

mod hip {
    use super::*;
    use amdhip_sys::*;

    include!("hip.txt");
    implements!(dim3: Eq Hash);
}

mod hsa {
    use super::*;
    use amdhip_sys::hsa::*;

    include!("hsa.txt");
}

macro_rules! libraries {
    ($($module:ident)*) => {$(
        mod $module {
            use super::*;
            use amdhip_sys::$module::*;

            include!(concat!(stringify!($module), ".txt"));
            #[cfg(feature = "loaded")]
            const _: (fn() -> Result<(), amdhip_sys::loader::LoadError>, fn(&str) -> bool) =
                (load, has_symbol);
        }
    )*};
}
libraries!(rocblas hipblas hipblaslt hipfft hiprand rccl roctx);

/// hipBLASLt's module has all of hipBLAS too.
mod hipblas_through_hipblaslt {
    use super::*;
    use amdhip_sys::hipblaslt::*;

    include!("hipblas.txt");
}

#[cfg(feature = "loaded")]
mod loader {
    use super::*;
    use amdhip_sys::loader::*;
    use std::path::PathBuf;

    implements!(LoadErrorKind: Copy Debug Eq Hash Send Sync);
    const _: [LoadErrorKind; 4] = [
        LoadErrorKind::NotFound,
        LoadErrorKind::Unusable,
        LoadErrorKind::Version,
        LoadErrorKind::AlreadyLoaded,
    ];
    const _: fn(&LoadError) -> LoadErrorKind = LoadError::kind;
    const _: fn(&Runtime) -> Option<PathBuf> = Runtime::include_dir;
    // It is hidden, but amdhip-cpu 0.1.1 calls it, and accepts any later amdhip-sys 0.1.
    const _: fn(LoadErrorKind, String) -> LoadError = LoadError::new;

    const _: [&str; 2] = [env!("DEP_AMDHIP64_SYMBOLS"), env!("DEP_AMDHIP64_LIBRARY")];
}

fn main() {}
