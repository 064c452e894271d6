//! The functions with which an object compiled from a `.hip` file registers what it holds.
//!
//! It calls them before `main`, when the program has had no chance to choose a runtime and the
//! machine may have none. So they go to the journal.
//!
//! AMD's runtime copies names and initial values during the call, so those are copied here too. It
//! keeps every other pointer until the binary is unregistered, and so can the journal.

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::ptr;

use super::journal::{self, Handle};
use super::{cpu_objects, managed};
use crate::dim3;
use crate::loader::init;

/// Defines functions that pass their arguments to the journal. Those after `copying` are names.
macro_rules! registrations {
    ($(
        $symbol:literal as fn $name:ident($($argument:ident: $type:ty),*) copying $($string:ident),*;
    )*) => {$(
        pub(super) unsafe extern "C" fn $name(handle: Handle, $($argument: $type),*) {
            // SAFETY: a name is null or a C string.
            $(let $string = unsafe { Name::copy($string) };)*
            journal::register(Some(handle), $symbol, Box::new(move |function, real| {
                $(let $string = $string.as_ptr();)*
                // SAFETY: `function` is the runtime's of this name, and what the arguments point to
                // lives until the binary is unregistered, which drops this call.
                unsafe { function.cast::<unsafe extern "C" fn(Handle, $($type),*)>()(*real, $($argument),*) }
            }));
        }
    )*};
}

registrations! {
    c"__hipRegisterFunction" as fn function(
        host: *const c_void, device_function: *const c_char, device_name: *const c_char,
        thread_limit: c_uint, thread_id: *mut c_void, block_id: *mut c_void, block_dim: *mut dim3,
        grid_dim: *mut dim3, warp_size: *mut c_int
    ) copying device_function, device_name;

    c"__hipRegisterVar" as fn variable(
        host: *mut c_void, host_name: *const c_char, device_name: *const c_char, is_extern: c_int,
        size: usize, is_constant: c_int, is_global: c_int
    ) copying host_name, device_name;

    c"__hipRegisterSurface" as fn surface(
        host: *mut c_void, host_name: *const c_char, device_name: *const c_char, kind: c_int,
        is_extern: c_int
    ) copying host_name, device_name;

    c"__hipRegisterTexture" as fn texture(
        host: *mut c_void, host_name: *const c_char, device_name: *const c_char, kind: c_int,
        is_normalized: c_int, is_extern: c_int
    ) copying host_name, device_name;
}

pub(super) unsafe extern "C" fn binary(wrapper: *const c_void) -> Handle {
    type Register = unsafe extern "C" fn(*const c_void) -> Handle;
    // SAFETY: the caller passes a wrapper.
    unsafe { cpu_objects::check_launches_for(wrapper.cast()) };
    journal::register(
        None,
        c"__hipRegisterFatBinary",
        Box::new(move |function, real| {
            // SAFETY: `function` is the runtime's of this name, and a wrapper outlives its registration.
            let register = || unsafe { function.cast::<Register>()(wrapper) };
            *real = register();
            // A runtime that has already started returns null for a binary with no code for the GPU,
            // and later calls would dereference that. A second call returns the real handle.
            if real.is_null() {
                *real = register();
            }
        }),
    )
}

pub(super) extern "C" fn unregister(handle: Handle) {
    journal::unregister(handle);
}

/// Host code reaches the variable through `*pointer` without calling HIP, so it needs a place now.
pub(super) unsafe extern "C" fn managed_variable(
    handle: Handle,
    pointer: *mut *mut c_void,
    value: *mut c_void,
    name: *const c_char,
    size: usize,
    align: c_uint,
) {
    type Register =
        unsafe extern "C" fn(Handle, *mut *mut c_void, *mut c_void, *const c_char, usize, c_uint);
    // SAFETY: a name is null or a C string.
    let name = unsafe { Name::copy(name) };
    let register = || {
        journal::register(
            Some(handle),
            managed::REGISTER,
            // SAFETY: `function` is the runtime's of this name, and `pointer` outlives the
            // registration. The runtime starts from what the variable holds by then.
            Box::new(move |function, real| unsafe {
                let value = *pointer;
                function.cast::<Register>()(*real, pointer, value, name.as_ptr(), size, align);
                if (*pointer).is_null() {
                    *pointer = value;
                }
            }),
        );
        // If a runtime takes the variable now, its address will not change later.
        if managed::is_deferral_allowed() {
            init::open_without_starting();
        }
    };
    // SAFETY: the caller passes `size` bytes of value, and a place for the variable's address.
    unsafe { managed::in_host_memory(pointer, value, size, align, register) }
}

/// A copy of a C string, or of a null pointer.
struct Name(Option<CString>);

impl Name {
    /// # Safety
    ///
    /// `name` must be null or a C string.
    unsafe fn copy(name: *const c_char) -> Self {
        // SAFETY: the caller's promise.
        Self((!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.into()))
    }

    fn as_ptr(&self) -> *const c_char {
        self.0.as_deref().map_or(ptr::null(), CStr::as_ptr)
    }
}
