#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod api;
mod engine;
mod ffi;
mod rtc;
mod runtime;

use std::sync::OnceLock;

use amdhip_sys::loader::{self, LoadError};

/// Makes the CPU this process's HIP runtime, so that every call through `amdhip_sys` comes here.
///
/// Call it before the first HIP call. Any thread may call it, any number of times.
///
/// # Errors
///
/// If another HIP runtime is already in use: a process has only one.
pub fn install() -> Result<(), LoadError> {
    static OUTCOME: OnceLock<Result<(), LoadError>> = OnceLock::new();
    // SAFETY: `find` gives functions whose signatures the compiler has checked against the
    // bindings, and stand-ins that read no argument.
    let load = || unsafe { loader::load_with(api::find) }.map(drop);
    OUTCOME.get_or_init(load).clone()
}
