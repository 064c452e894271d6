//! Where the C symbols of `export-symbols` lead.
//!
//! `export!` makes each symbol jump through this module's [`Symbol`] of the same name. That is the
//! one that Rust's calls go through, except for the functions that register.

mod cpu_objects;
mod journal;
mod managed;
mod registration;

use crate::loader::{new_symbol, symbol::Symbol};
pub(crate) use crate::{hip::*, rtc::*};
pub(crate) use extensions::hip::*;

/// Defines symbols that always lead to a function of ours. They shadow the ones imported above.
macro_rules! intercept {
    ($($name:ident => $function:ident,)*) => {$(
        pub(crate) static $name: Symbol = {
            let name = concat!(stringify!($name), "\0").as_bytes();
            new_symbol(name, registration::$function as *mut _)
        };
    )*};
}

intercept! {
    __hipRegisterFatBinary => binary,
    __hipRegisterFunction => function,
    __hipRegisterManagedVar => managed_variable,
    __hipRegisterSurface => surface,
    __hipRegisterTexture => texture,
    __hipRegisterVar => variable,
    __hipUnregisterFatBinary => unregister,
}

/// What `hip_ext.h` declares beyond the bindings. Before HIP 6.1 it gives its functions C++ names.
#[allow(dead_code, reason = "only C++ calls these")]
mod extensions {
    use std::ffi::c_void;

    use crate::loader::new_symbol;
    use crate::{hipError_t, hipEvent_t, hipFunction_t, hipStream_t};

    macro_rules! module_launches {
        ($($name:ident($($flags:ident)?);)*) => {functions! {
            from hip;
            $(pub fn $name(
                function: hipFunction_t, global_x: u32, global_y: u32, global_z: u32, block_x: u32,
                block_y: u32, block_z: u32, shared_bytes: usize, stream: hipStream_t,
                params: *mut *mut c_void, extra: *mut *mut c_void, start: hipEvent_t,
                stop: hipEvent_t, $($flags: u32)?
            ) -> hipError_t;)*
        }};
    }

    module_launches! {
        hipHccModuleLaunchKernel();
        _Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_();
        _Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j(flags);
    }
}
