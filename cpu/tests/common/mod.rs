//! What the device tests share. It uses the bindings alone, so the tests can run on a real GPU.

// Each test program uses its own part of this module.
#![allow(dead_code, unused_imports, unused_macros)]

use std::env;
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// The status of a HIP call.
macro_rules! status {
    ($call:expr) => {
        // SAFETY: a test passes pointers to its own live data, or else makes a mistake that the
        // runtime under test has to answer with a status.
        unsafe { $call }
    };
}

/// Makes HIP calls that have to succeed.
macro_rules! ok {
    ($($call:expr),+ $(,)?) => {{
        $(assert_eq!($crate::common::status!($call).ok(), Ok(()), "{}", stringify!($call));)+
    }};
}

/// Makes HIP calls that each have to give the same status.
macro_rules! fails {
    ($expected:expr, $($call:expr),+ $(,)?) => {{
        $(assert_eq!($crate::common::status!($call), $expected, "{}", stringify!($call));)+
    }};
}

/// The result that a call writes through a pointer: `get!(|out| hipMalloc(out, 64))`.
macro_rules! get {
    (|$out:ident| $call:expr) => {{
        let mut value = Default::default();
        let $out = &raw mut value;
        $crate::common::ok!($call);
        value
    }};
}

/// A `kernelParams` array that points to the values. Casts, unlike calls, keep a temporary value
/// alive as long as the `let` that names the array.
macro_rules! params {
    ($($value:expr),* $(,)?) => {
        &[$(&$value as *const _ as *const ::std::ffi::c_void),*]
    };
}

pub(crate) use {fails, get, ok, params, status};

mod buffer;
mod graph;
mod kernel;
pub mod process;
pub mod program;
mod samples;
mod stream;

pub use buffer::{Buffer, pool_properties};
pub use graph::{Executable, Graph};
pub use kernel::{Function, Module, Registration, compile, launch_host};
pub use samples::{CODE, Counter, Digits, pattern, sample};
pub use stream::{Event, Gate, Stream};

/// A capture, a reset or a kernel's failure reaches every thread of the process.
static DEVICE: RwLock<()> = RwLock::new(());

/// Starts a test that can run beside others.
pub fn init() -> RwLockReadGuard<'static, ()> {
    choose_runtime();
    DEVICE.read().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a test that needs the device to itself.
pub fn exclusive() -> RwLockWriteGuard<'static, ()> {
    choose_runtime();
    DEVICE.write().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the CPU this process's runtime, whatever `AMDHIP_TEST_GPU` says.
pub fn cpu() {
    amdhip_cpu::install().expect("no other runtime is in use");
}

fn choose_runtime() {
    if env::var_os("AMDHIP_TEST_GPU").is_none_or(|value| value != "1") {
        cpu();
    } else if let Err(error) = amdhip_sys::loader::load() {
        panic!("AMDHIP_TEST_GPU=1 needs AMD's runtime: {error}");
    }
}
