//! Turns Rust functions that return a `Result` into HIP's C entry points.

use std::ffi::{c_char, c_int, c_void};

use amdhip_sys::{hipChannelFormatDesc, hipError_t};

use crate::failures;
use crate::ffi::Status;
use crate::runtime::device::Device;
use crate::runtime::fork;

pub struct Entry {
    pub name: &'static str,
    pub address: *const (),
    pub returns_status: bool,
}

/// Converts a Rust function's result into the value that its C entry point returns.
pub trait Outcome: Sized {
    type C;
    /// Makes the result of a refused call, if this type can express a failure.
    const FAILURE: Option<fn(hipError_t) -> Self> = None;
    fn finish(self) -> Self::C;
}

impl Outcome for Status {
    type C = hipError_t;
    const FAILURE: Option<fn(hipError_t) -> Self> = Some(Err);
    fn finish(self) -> hipError_t {
        super::error::record(self)
    }
}

/// A status that does not become the thread's last error.
impl Outcome for hipError_t {
    type C = Self;
    const FAILURE: Option<fn(hipError_t) -> Self> = Some(|status| status);
    fn finish(self) -> Self {
        self
    }
}

macro_rules! plain_outcomes {
    ($($plain:ty),*) => {$(
        impl Outcome for $plain {
            type C = Self;
            fn finish(self) -> Self {
                self
            }
        }
    )*};
}

plain_outcomes!(
    (),
    c_int,
    *const c_char,
    *mut *mut c_void,
    hipChannelFormatDesc
);

/// Whether a function still runs when no device is visible.
#[derive(PartialEq)]
pub enum Devices {
    Required,
    Optional,
}

/// Fails if the call must fail whatever its arguments are.
fn admit(function: &str, devices: Devices) -> Status {
    failures::take(function).map_or(Ok(()), Err)?;
    if devices == Devices::Required {
        fork::check()?;
        Device::all()?;
    }
    Ok(())
}

/// The code that every entry point runs before and after its function.
pub fn enter<O: Outcome>(function: &str, devices: Devices, call: impl FnOnce() -> O) -> O::C {
    let refusal = O::FAILURE.and_then(|fail| admit(function, devices).err().map(fail));
    refusal.unwrap_or_else(call).finish()
}

/// Defines each function as written, a C entry point of the same name in the module `c`, and
/// `ENTRIES`, which lists the entry points. `#[per_thread(NAME)]` adds the function's `_spt` form,
/// and `#[devices(Optional)]` lets it run with no device.
macro_rules! entry_points {
    ($(
        $(#[doc = $doc:literal])*
        $(#[per_thread($twin:ident)])?
        $(#[devices($devices:ident)])?
        fn $name:ident $parameters:tt $(-> $outcome:ty)? $body:block
    )*) => {
        $($(#[doc = $doc])* pub(super) fn $name $parameters $(-> $outcome)? $body)*

        mod c {
            use super::*;

            $(
                entry_point!($name, $parameters -> ($($outcome)?), $name, [$($devices)?]);
                $(entry_point!(
                    $twin, $parameters -> (Status), $name, [],
                    crate::runtime::stream::with_per_thread_default
                );)?
            )*
        }

        pub const ENTRIES: &[super::entry::Entry] = &[$(
            entry!($name, c::$name, ($($outcome)?)),
            $(entry!($twin, c::$twin, Status),)?
        )*];
    };
}

macro_rules! entry {
    ($name:ident, $function:expr, $outcome:ty) => {
        #[allow(unused_parens)]
        crate::api::entry::Entry {
            name: stringify!($name),
            address: $function as *const (),
            returns_status: <$outcome as crate::api::entry::Outcome>::FAILURE.is_some(),
        }
    };
}

/// Defines one C entry point, and has the compiler check that its signature is that of the binding.
macro_rules! entry_point {
    ($name:ident, $parameters:tt -> $outcome:ty, $function:ident, [] $(, $around:path)?) => {
        entry_point!($name, $parameters -> $outcome, $function, [Required] $(, $around)?);
    };
    (
        $name:ident, ($($parameter:ident: $type:ty),* $(,)?) -> $outcome:ty,
        $function:ident, [$devices:ident] $(, $around:path)?
    ) => {
        #[allow(unused_parens)]
        #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
        pub(super) unsafe extern "C" fn $name(
            $($parameter: $type),*
        ) -> <$outcome as crate::api::entry::Outcome>::C {
            let call = || super::$function($($parameter),*);
            $(let call = || $around(call);)?
            crate::api::entry::enter(stringify!($name), crate::api::entry::Devices::$devices, call)
        }

        crate::ffi::check_signature!(
            amdhip_sys::$name, ($($parameter: $type),*) -> <$outcome as crate::api::entry::Outcome>::C
        );
    };
}
