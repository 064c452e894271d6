#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod api;
mod check;
mod compile;
mod config;
mod engine;
mod failures;
mod ffi;
#[cfg(libraries)]
mod libraries;
mod names;
mod runtime;

use std::error::Error;
use std::fmt;
use std::sync::OnceLock;

use amdhip_sys::loader::{self, LoadError, LoadErrorKind};
use amdhip_sys::{hipError_t, hipSuccess};

pub use config::Config;

/// Makes the CPU this process's HIP runtime, so that every call through `amdhip_sys` comes here.
///
/// Call it before the first HIP call. Any thread may call it, any number of times. It is short
/// for `Config::new().install()`.
///
/// # Errors
///
/// Those of [`Config::install`].
pub fn install() -> Result<(), LoadError> {
    Config::new().install()
}

impl Config {
    /// Like [`install`], with these settings.
    ///
    /// # Errors
    ///
    /// [`LoadErrorKind::InvalidSetting`] if a variable or a method was given a bad value.
    /// [`LoadErrorKind::AlreadyLoaded`] if the process already uses another HIP runtime or another
    /// configuration, since it can have only one.
    pub fn install(&self) -> Result<(), LoadError> {
        static OUTCOME: OnceLock<Result<(), LoadError>> = OnceLock::new();
        let error = |kind| move |why| LoadError::new(kind, format!("amdhip-cpu: {why}"));
        let settings = (self.settings()).map_err(error(LoadErrorKind::InvalidSetting))?;
        (settings.put_in_force()).map_err(error(LoadErrorKind::AlreadyLoaded))?;
        #[cfg(libraries)]
        let find = |name: &_| api::find(name).or_else(|| libraries::find(name));
        #[cfg(not(libraries))]
        let find = api::find;
        // SAFETY: `find` gives functions whose signatures the compiler has checked against the
        // bindings.
        let load = || unsafe { loader::load_with(find) }.map(drop);
        OUTCOME.get_or_init(load).clone()
    }
}

/// Makes the calling thread's next call of a HIP function do nothing and return `status`.
///
/// ```
/// use amdhip_sys::{hipErrorOutOfMemory, hipMalloc};
///
/// amdhip_cpu::install()?;
/// amdhip_cpu::fail_next("hipMalloc", hipErrorOutOfMemory)?;
/// assert_eq!(unsafe { hipMalloc(&mut std::ptr::null_mut(), 64) }, hipErrorOutOfMemory);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Other threads, and so other tests, are not affected. Several requests for one function fail as
/// many of its calls, in order.
///
/// # Errors
///
/// If HIP has no such function, the function returns no `hipError_t`, or `status` is `hipSuccess`.
pub fn fail_next(function: &str, status: hipError_t) -> Result<(), FailNextError> {
    let error = |why| FailNextError(format!("amdhip-cpu: cannot make {function:?} fail: {why}"));
    match api::entry_by_source_name(function) {
        None => Err(error("HIP has no function of that name")),
        Some(entry) if !entry.returns_status => Err(error("it does not return a hipError_t")),
        Some(_) if status == hipSuccess => Err(error("hipSuccess is not a failure")),
        Some(entry) => {
            failures::request(entry.name, status);
            Ok(())
        }
    }
}

/// Why [`fail_next`] refused a request.
#[derive(Clone, Debug)]
pub struct FailNextError(String);

impl fmt::Display for FailNextError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for FailNextError {}
