//! Compiles only while every public item of release 0.1.0 has its name and its type.

#![allow(unused)]

include!("macros.rs");

mod hip {
    use super::*;
    use amdhip_sys::*;

    include!("hip.txt");
    status!(hipError_t);
    status!(hiprtcResult);
    const _: dim3 = dim3::new(0u32, 0u32, 0u32);
    const _: fn(u32) -> dim3 = dim3::from;
    const _: hipPitchedPtr = make_hipPitchedPtr(0 as *mut c_void, 0usize, 0usize, 0usize);
    const _: hipPos = make_hipPos(0usize, 0usize, 0usize);
    const _: hipExtent = make_hipExtent(0usize, 0usize, 0usize);
}

mod hsa {
    use super::*;
    use amdhip_sys::hsa::*;

    include!("hsa.txt");
    status!(hsa_status_t);
    const _: unsafe fn(*mut u8, u32) = hsa_flag_set64;
    const _: unsafe fn(*const u8, u32) -> bool = hsa_flag_isset64;
}

#[cfg(feature = "loaded")]
mod loader {
    use super::*;
    use amdhip_sys::{hsa, loader::*};
    use std::panic::{RefUnwindSafe, UnwindSafe};
    use std::path::{Path, PathBuf};
    use std::ptr::NonNull;

    type Loaded<T> = Result<&'static T, LoadError>;
    type Resolver = Box<dyn Fn(&CStr) -> Option<NonNull<c_void>> + Send + Sync>;

    implements!(LoadError: Clone Error Send Sync UnwindSafe);
    implements!(Runtime: Debug Send Sync);
    implements!(hsa::Runtime: Debug Send Sync UnwindSafe RefUnwindSafe);
    const _: fn() -> Loaded<Runtime> = load;
    const _: unsafe fn(PathBuf) -> Loaded<Runtime> = load_from;
    const _: unsafe fn(&'static str) -> Loaded<Runtime> = load_from;
    const _: unsafe fn(Resolver) -> Loaded<Runtime> = load_with;
    const _: fn() -> bool = is_available;
    const _: [fn(&str) -> bool; 2] = [has_symbol, hsa::has_symbol];
    const _: fn(&Runtime) -> i32 = Runtime::version;
    const _: fn(&Runtime) -> Option<&Path> = Runtime::path;
    const _: fn() -> Loaded<hsa::Runtime> = hsa::load;
    const _: fn(&hsa::Runtime) -> Option<&Path> = hsa::Runtime::path;
}

const _: [&str; 5] = [
    env!("DEP_AMDHIP64_VERSION"),
    env!("DEP_AMDHIP64_ROOT"),
    env!("DEP_AMDHIP64_INCLUDE"),
    env!("DEP_AMDHIP64_LIB"),
    env!("DEP_AMDHIP64_HIPCC"),
];

fn main() {}
