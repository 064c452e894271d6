//! The C symbols that an object compiled from a `.hip` file registers and launches through.
//!
//! Such an object registers before `main`, when the program has had no chance to choose a runtime
//! and the machine may have none. So registrations wait in a journal until there is one.

#![allow(non_snake_case)]

use std::ffi::{c_char, c_int, c_uint, c_void};

use crate::loader::hip;
use crate::{dim3, hipError_t, hipStream_t};

mod journal;

use journal::Handle;
pub(crate) use journal::replay;

/// Defines shims that pass their arguments on to the forwarder of the same name.
macro_rules! launches {
    ($(fn $name:ident($($argument:ident: $type:ty),*);)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type),*) -> hipError_t {
            // SAFETY: the arguments are the caller's.
            unsafe { crate::$name($($argument),*) }
        }
    )*};
}

launches! {
    fn __hipPushCallConfiguration(grid: dim3, block: dim3, shared_bytes: usize, stream: hipStream_t);
    fn __hipPopCallConfiguration(
        grid: *mut dim3, block: *mut dim3, shared_bytes: *mut usize, stream: *mut hipStream_t
    );
    fn hipLaunchKernel(
        kernel: *const c_void, grid: dim3, block: dim3, arguments: *mut *mut c_void,
        shared_bytes: usize, stream: hipStream_t
    );
}

/// Defines functions that record a call while there is no runtime, and else pass it on.
///
/// AMD's runtime copies the names during the call, so the arguments after `names` are copied here.
/// It keeps every other pointer, and so can the journal.
macro_rules! registrations {
    ($(
        $(#[$attribute:meta])*
        fn $shim:ident = $name:ident($($argument:ident: $type:ty),*), names($($string:ident),*);
    )*) => {$(
        $(#[$attribute])*
        #[allow(clippy::too_many_arguments)]
        unsafe extern "C" fn $shim(handle: Handle, $($argument: $type),*) {
            let is_recorded = journal::record(handle, concat!(stringify!($name), "\0"), |copies| {
                // SAFETY: a name is null or a C string.
                $(let $string = unsafe { copies.add($string) };)*
                std::boxed::Box::new(move |function, handle| {
                    // SAFETY: `function` is the runtime's of this name, and what the arguments
                    // point to lives until the binary is unregistered, which drops this call.
                    unsafe { function.cast::<unsafe extern "C" fn(Handle, $($type),*)>()(handle, $($argument),*) }
                })
            });
            if !is_recorded && hip::loaded().is_some() {
                // SAFETY: the arguments are the caller's, with the runtime's own handle.
                unsafe { crate::$name(journal::real_handle(handle).cast(), $($argument),*) }
            }
        }
    )*};
}

registrations! {
    #[unsafe(no_mangle)]
    fn __hipRegisterFunction = __hipRegisterFunction(
        host: *const c_void, device_function: *mut c_char, device_name: *const c_char,
        thread_limit: c_uint, thread_id: *mut c_void, block_id: *mut c_void, block_dim: *mut dim3,
        grid_dim: *mut dim3, warp_size: *mut c_int
    ), names(device_function, device_name);

    #[unsafe(no_mangle)]
    fn __hipRegisterVar = __hipRegisterVar(
        host: *mut c_void, host_name: *mut c_char, device_name: *mut c_char, is_extern: c_int,
        size: usize, is_constant: c_int, is_global: c_int
    ), names(host_name, device_name);

    #[unsafe(no_mangle)]
    fn __hipRegisterSurface = __hipRegisterSurface(
        host: *mut c_void, host_name: *mut c_char, device_name: *mut c_char, kind: c_int,
        is_extern: c_int
    ), names(host_name, device_name);

    #[unsafe(no_mangle)]
    fn __hipRegisterTexture = __hipRegisterTexture(
        host: *mut c_void, host_name: *mut c_char, device_name: *mut c_char, kind: c_int,
        is_normalized: c_int, is_extern: c_int
    ), names(host_name, device_name);

    fn register_managed = __hipRegisterManagedVar(
        pointer: *mut *mut c_void, initial_value: *mut c_void, name: *const c_char, size: usize,
        align: c_uint
    ), names(name);
}

/// Host code reaches a managed variable through `*pointer` without calling HIP, so this cannot wait.
#[unsafe(no_mangle)]
unsafe extern "C" fn __hipRegisterManagedVar(
    handle: Handle,
    pointer: *mut *mut c_void,
    initial_value: *mut c_void,
    name: *const c_char,
    size: usize,
    align: c_uint,
) {
    let _ = hip::load();
    // SAFETY: the arguments are the caller's, and `pointer` is null or valid.
    unsafe {
        register_managed(handle, pointer, initial_value, name, size, align);
        // With no runtime to give it storage, the variable lives in its initial value, from where a
        // runtime that comes later copies it.
        if let Some(storage) = pointer.as_mut().filter(|storage| storage.is_null()) {
            *storage = initial_value;
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __hipRegisterFatBinary(wrapper: *const c_void) -> Handle {
    journal::record_binary(wrapper).unwrap_or_else(|| {
        hip::loaded();
        // SAFETY: the argument is the caller's.
        unsafe { crate::__hipRegisterFatBinary(wrapper) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __hipUnregisterFatBinary(handle: Handle) {
    hip::loaded();
    let real = journal::forget(handle);
    if !real.is_null() && hip::is_loaded() {
        // SAFETY: this is the runtime's handle for what the caller registered.
        unsafe { crate::__hipUnregisterFatBinary(real) }
    }
}
