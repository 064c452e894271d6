//! The C symbols that an object compiled from a `.hip` file registers and launches through.
//!
//! Such an object registers before `main`, when the program has had no chance to choose a runtime
//! and the machine may have none. So registrations wait in a journal until there is one.
//!
//! AMD's runtime copies names and initial values during the call, so those are copied here too. It
//! keeps every other pointer until the binary is unregistered, and so can the journal.

#![allow(non_snake_case)]

use std::boxed::Box;
use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::ptr;

use crate::loader::settle;
use crate::{dim3, hipError_t, hipStream_t};

mod journal;
mod managed;

use journal::Handle;

/// Defines C symbols.
///
/// They are protected, so the objects that are linked with this copy of the crate always call this
/// copy. Otherwise a host's runtime or another library's copy could take their registrations, while
/// the Rust code beside them launches on a runtime that has not seen them.
macro_rules! export {
    ($($(#[$attribute:meta])* fn $name:ident $arguments:tt $(-> $output:ty)? $body:block)*) => {$(
        $(#[$attribute])*
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name $arguments $(-> $output)? $body

        #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
        std::arch::global_asm!(concat!(".protected ", stringify!($name)));
    )*};
}

/// Exports functions that pass their arguments on to the forwarder of the same name.
macro_rules! launches {
    ($(fn $name:ident($($argument:ident: $type:ty),*);)*) => {
        export! {$(
            fn $name($($argument: $type),*) -> hipError_t {
                // SAFETY: the arguments are the caller's.
                unsafe { crate::$name($($argument),*) }
            }
        )*}
    };
}

/// Records a registration while there is no runtime, and else passes it on. The arguments after
/// `copying` are names. The runtime is called only if the condition, if any, holds at that time.
macro_rules! register {
    (@infer $argument:ident) => { _ };
    (
        $name:ident($handle:ident, $($argument:ident),*) copying $($string:ident),*
        $(; if $condition:expr)?
    ) => {
        let is_wanted = || true $(&& $condition)?;
        let is_recorded = journal::record($handle, concat!(stringify!($name), "\0"), || {
            // SAFETY: a name is null or a C string.
            $(let $string = unsafe { Name::copy($string) };)*
            Box::new(move |function, real| {
                $(let $string = $string.as_ptr();)*
                if is_wanted() {
                    // SAFETY: `function` is the runtime's of this name, and what the arguments point
                    // to lives until the binary is unregistered, which drops this call.
                    unsafe {
                        let function: unsafe extern "C" fn(Handle, $(register!(@infer $argument)),*) =
                            function.cast();
                        function(*real, $($argument),*);
                    }
                }
            })
        });
        // `loaded` waits for the replay, which gives a recorded binary its real handle.
        if !is_recorded && settle::loaded().is_some() && is_wanted() {
            // SAFETY: the arguments are the caller's, with the runtime's own handle.
            unsafe { crate::$name(journal::real_handle($handle).cast(), $($argument),*) }
        }
    };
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

export! {
    fn __hipRegisterFatBinary(wrapper: *const c_void) -> Handle {
        let recorded = journal::record_binary("__hipRegisterFatBinary\0", Box::new(move |function, real| {
            // SAFETY: `function` is the runtime's of this name, and a wrapper outlives its registration.
            *real = unsafe { function.cast::<unsafe extern "C" fn(_) -> Handle>()(wrapper) };
        }));
        // SAFETY: the argument is the caller's.
        recorded.unwrap_or_else(|| unsafe { crate::__hipRegisterFatBinary(wrapper) })
    }

    fn __hipUnregisterFatBinary(handle: Handle) {
        let real = journal::forget(handle);
        if !real.is_null() && settle::is_loaded() {
            // SAFETY: this is the runtime's handle for what the caller registered.
            unsafe { crate::__hipUnregisterFatBinary(real) }
        }
    }

    fn __hipRegisterFunction(
        handle: Handle, host: *const c_void, device_function: *mut c_char,
        device_name: *const c_char, thread_limit: c_uint, thread_id: *mut c_void,
        block_id: *mut c_void, block_dim: *mut dim3, grid_dim: *mut dim3, warp_size: *mut c_int
    ) {
        register!(__hipRegisterFunction(
            handle, host, device_function, device_name, thread_limit, thread_id, block_id,
            block_dim, grid_dim, warp_size
        ) copying device_function, device_name);
    }

    fn __hipRegisterVar(
        handle: Handle, host: *mut c_void, host_name: *mut c_char, device_name: *mut c_char,
        is_extern: c_int, size: usize, is_constant: c_int, is_global: c_int
    ) {
        register!(__hipRegisterVar(
            handle, host, host_name, device_name, is_extern, size, is_constant, is_global
        ) copying host_name, device_name);
    }

    fn __hipRegisterSurface(
        handle: Handle, host: *mut c_void, host_name: *mut c_char, device_name: *mut c_char,
        kind: c_int, is_extern: c_int
    ) {
        register!(__hipRegisterSurface(
            handle, host, host_name, device_name, kind, is_extern
        ) copying host_name, device_name);
    }

    fn __hipRegisterTexture(
        handle: Handle, host: *mut c_void, host_name: *mut c_char, device_name: *mut c_char,
        kind: c_int, is_normalized: c_int, is_extern: c_int
    ) {
        register!(__hipRegisterTexture(
            handle, host, host_name, device_name, kind, is_normalized, is_extern
        ) copying host_name, device_name);
    }

    /// Host code reaches the variable through `*pointer` without calling HIP, so this cannot wait.
    fn __hipRegisterManagedVar(
        handle: Handle, pointer: *mut *mut c_void, value: *mut c_void, name: *const c_char,
        size: usize, align: c_uint
    ) {
        // SAFETY: the caller passes `size` bytes of value, and a place for the variable's address.
        let move_to_host_memory = || unsafe {
            *pointer = managed::lasting_copy(value, size, align);
            *pointer
        };
        // A runtime that comes later starts from what the variable holds by then.
        let value = if settle::load().is_ok() { value } else { move_to_host_memory() };
        register!(
            __hipRegisterManagedVar(handle, pointer, value, name, size, align) copying name;
            if managed::can_register()
        );
        // SAFETY: as above.
        if unsafe { *pointer }.is_null() {
            move_to_host_memory();
        }
    }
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
