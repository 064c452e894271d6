//! When a runtime can be given a `__managed__` variable, and where the variable lives until then.
//!
//! HIP 7.2 keeps a new variable in host memory, at an address that never changes. HIP 6
//! starts the driver to allocate it, and ends the process if there is no device.

use std::alloc::{self, Layout};
use std::env;
use std::ffi::{CStr, c_int, c_uint, c_void};

use crate::hipError_t;
use crate::loader::{init, loaded::LoadedLibrary};

pub(super) const REGISTER: &CStr = c"__hipRegisterManagedVar";

/// A function that came with HIP 7.2. Asking for the version would start the driver.
const NEW_IN_7_2: &CStr = c"hipLibraryEnumerateKernels";

/// Whether a variable can be registered now, without starting the driver early or ending the process.
pub(super) fn can_register(runtime: &LoadedLibrary) -> bool {
    let allocates_later = is_deferral_allowed() && runtime.symbol(NEW_IN_7_2).is_some();
    allocates_later || (init::is_accepted(runtime) && !lacks_device(runtime))
}

/// Even HIP 7.2 allocates at once on Windows, and where the user has asked for that.
pub(super) fn is_deferral_allowed() -> bool {
    !cfg!(windows) && env::var_os("HIP_ENABLE_DEFERRED_LOADING").is_none_or(|on| on == "1")
}

fn lacks_device(runtime: &LoadedLibrary) -> bool {
    runtime.symbol(c"hipGetDeviceCount").is_some_and(|count| {
        // SAFETY: the function has this type, and the count has a valid place.
        let status =
            unsafe { count.cast::<unsafe extern "C" fn(*mut c_int) -> hipError_t>()(&mut 0) };
        matches!(
            status,
            hipError_t::hipErrorNoDevice | hipError_t::hipErrorInvalidDevice
        )
    })
}

/// Puts a variable in host memory and runs `register`, in which a runtime may move it. If none
/// does, that memory is never freed, since the program may keep its address.
///
/// # Safety
///
/// `value` must point to `size` bytes, and `pointer` to the place of the variable's address.
pub(super) unsafe fn in_host_memory(
    pointer: *mut *mut c_void,
    value: *mut c_void,
    size: usize,
    align: c_uint,
    register: impl FnOnce(),
) {
    let layout = Layout::from_size_align(size.max(1), align.max(1) as usize).ok();
    // SAFETY: the layout is not empty.
    let memory = layout.map(|layout| (unsafe { alloc::alloc(layout) }, layout));
    // SAFETY: the caller's promise. The copy fits the new memory, which is freed only if the
    // variable has left it before the program could see it there.
    unsafe {
        let Some((memory, layout)) = memory.filter(|(memory, _)| !memory.is_null()) else {
            *pointer = value;
            return register();
        };
        memory.copy_from_nonoverlapping(value.cast(), size);
        *pointer = memory.cast();
        register();
        if *pointer != memory.cast() {
            alloc::dealloc(memory, layout);
        }
    }
}
