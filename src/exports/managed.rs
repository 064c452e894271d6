//! What lets a `__managed__` variable work where there is no runtime or no device.

use std::alloc::{self, Layout};
use std::env;
use std::ffi::{c_uint, c_void};

use crate::hipError_t;
use crate::loader::runtime::Runtime;
use crate::loader::settle;

/// Whether there is a runtime that survives the registration. One that allocates on the device at
/// once ends the process if it has none. Asking starts the driver, so only such a one is asked.
pub(super) fn can_register() -> bool {
    settle::loaded().is_some_and(|runtime| allocates_later(runtime) || !lacks_device())
}

fn allocates_later(runtime: &Runtime) -> bool {
    const HIP_7_2: i32 = 70_200_000;
    let is_turned_off = env::var_os("HIP_ENABLE_DEFERRED_LOADING").is_some_and(|on| on != "1");
    runtime.version() >= HIP_7_2 && !cfg!(windows) && !is_turned_off
}

fn lacks_device() -> bool {
    // SAFETY: the count has a valid place.
    let status = unsafe { crate::hipGetDeviceCount(&mut 0) };
    [
        hipError_t::hipErrorNoDevice,
        hipError_t::hipErrorInvalidDevice,
    ]
    .contains(&status)
}

/// Copies a value to memory that is never freed, since the program may keep its address. Where
/// there is no such memory, the value stays where it is.
///
/// # Safety
///
/// `value` must point to `size` bytes.
pub(super) unsafe fn lasting_copy(value: *mut c_void, size: usize, align: c_uint) -> *mut c_void {
    let Ok(layout) = Layout::from_size_align(size.max(1), align.max(1) as usize) else {
        return value;
    };
    // SAFETY: the layout is not empty, and the copy fits both the new memory and the value.
    unsafe {
        let copy = alloc::alloc(layout).cast::<c_void>();
        if copy.is_null() {
            return value;
        }
        copy.copy_from_nonoverlapping(value, size);
        copy
    }
}
