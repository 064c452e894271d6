//! Ties host addresses to the kernels and variables of a code object. Compiled HIP files call these
//! functions before `main`. They cannot fail, so a bad code object is reported when it is used.

use std::ffi::{c_int, c_uint, c_void};
use std::ptr;

use amdhip_sys::*;

use crate::ffi::{Accepts, Address, In, Out, Status, Text, Untyped};
use crate::runtime::binary::{Binary, SymbolKind, variable_at};
use crate::runtime::fork;
use crate::runtime::ids::BinaryId;

const MAGIC: u32 = u32::from_be_bytes(*b"HIPF");

/// `__hipRegisterManagedVar` takes the handle as a plain `void *`.
impl Accepts<*mut c_void> for BinaryId {}

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only C code makes one")]
#[repr(C)]
struct Wrapper {
    magic: u32,
    version: u32,
    code: Address,
}

fn register(binary: BinaryId, kind: SymbolKind, host: Address, name: Text) {
    if fork::check().is_ok() {
        Binary::add_symbol(binary, kind, host, name.get().unwrap_or_default().into());
    }
}

entry_points!(
    fn __hipRegisterFatBinary(wrapper: Untyped) -> *mut *mut c_void {
        // SAFETY: the argument points to a wrapper, which is only read.
        let Ok(Wrapper {
            magic: MAGIC,
            version: 1,
            code,
        }) = (unsafe { wrapper.cast() }).get()
        else {
            return ptr::null_mut();
        };
        // SAFETY: a wrapper's code stays in memory until it is unregistered.
        let id = fork::check().map(|()| unsafe { Binary::register(code) });
        id.unwrap_or(BinaryId::NULL).address().0.cast()
    }

    fn __hipUnregisterFatBinary(binary: BinaryId) {
        // A forked child also calls this when it exits.
        let _ = fork::check().and_then(|()| Binary::unregister(binary));
    }

    fn __hipRegisterFunction(
        binary: BinaryId,
        host: Address,
        _device_function: Text,
        name: Text,
        _thread_limit: c_uint,
        _thread_id: Address,
        _block_id: Address,
        _block: In<dim3>,
        _grid: In<dim3>,
        _warp_size: In<c_int>,
    ) {
        register(binary, SymbolKind::Function, host, name);
    }

    fn __hipRegisterVar(
        binary: BinaryId,
        host: Address,
        name: Text,
        _device_name: Text,
        _is_extern: c_int,
        _size: usize,
        _is_constant: c_int,
        _is_global: c_int,
    ) {
        register(binary, SymbolKind::Variable, host, name);
    }

    /// Host code reaches the variable through `*pointer`. If there is no usable code object or no
    /// device, that points to the initial value, so the program runs on until its launch fails.
    fn __hipRegisterManagedVar(
        binary: BinaryId,
        pointer: Out<Address>,
        initial: Address,
        name: Text,
        size: usize,
        _alignment: c_uint,
    ) {
        register(binary, SymbolKind::ManagedVariable, pointer.address(), name);
        let start = variable_at(pointer.address()).and_then(|variable| variable.part(0, size));
        pointer.offer(start.unwrap_or(initial));
        let _ =
            start.and_then(|start| super::copy::hipMemcpy(start, initial, size, hipMemcpyDefault));
    }

    /// The device has no surfaces or textures, and every call that would use one says so.
    fn __hipRegisterSurface(
        _binary: BinaryId,
        _host: Address,
        _name: Text,
        _device_name: Text,
        _kind: c_int,
        _is_extern: c_int,
    ) {
    }

    fn __hipRegisterTexture(
        _binary: BinaryId,
        _host: Address,
        _name: Text,
        _device_name: Text,
        _kind: c_int,
        _is_normalized: c_int,
        _is_extern: c_int,
    ) {
    }

    fn hipGetSymbolAddress(out: Out<Address>, symbol: Address) -> Status {
        out.set_with(|| Ok(variable_at(symbol)?.start))
    }

    fn hipGetSymbolSize(out: Out<usize>, symbol: Address) -> Status {
        out.set_with(|| Ok(variable_at(symbol)?.size))
    }
);
