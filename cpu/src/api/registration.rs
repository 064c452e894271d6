//! Tying host addresses to the kernels and variables of a code object, as compiled HIP files do
//! before `main`. These calls cannot fail, so a bad code object is reported when it is used.

use std::ffi::{c_int, c_uint, c_void};
use std::ptr;

use amdhip_sys::*;

use super::module::load_image;
use crate::ffi::{Accepts, Address, In, Out, Result, Status, Text, Untyped};
use crate::runtime::handle::{Handle, Table};
use crate::runtime::memory::{self, Kind};
use crate::runtime::module::{HOST_FUNCTIONS, HOST_VARIABLES, Module, ModuleId, Variable};
use crate::runtime::schedule;

const MAGIC: u32 = u32::from_be_bytes(*b"HIPF");

type BinaryId = Handle<*mut *mut c_void>;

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

#[derive(Clone)]
struct Binary {
    module: Result<ModuleId>,
    hosts: Vec<Address>,
}

static BINARIES: Table<BinaryId, Binary> = Table::new();

/// Notes that the binary has registered `host`, and looks `name` up in its module.
fn resolve<T>(
    binary: BinaryId,
    host: Address,
    find: impl FnOnce(&Module) -> Result<T>,
) -> Option<Result<T>> {
    let module = BINARIES.update(binary, |binary| {
        binary.hosts.push(host);
        binary.module
    })?;
    Some(
        module
            .and_then(Module::get)
            .and_then(|module| find(&module)),
    )
}

fn register_variable(binary: BinaryId, host: Address, name: Text) {
    let find = |module: &Module| module.variable(name.get()?).ok_or(hipErrorInvalidSymbol);
    if let Some(variable) = resolve(binary, host, find) {
        HOST_VARIABLES.insert(host, variable);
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
        let id = BinaryId::fresh();
        BINARIES.insert(
            id,
            Binary {
                module: load_image(code),
                hosts: Vec::new(),
            },
        );
        id.address().0.cast()
    }

    fn __hipUnregisterFatBinary(binary: BinaryId) {
        let Some(Binary { module, hosts }) = BINARIES.remove(binary) else {
            return;
        };
        for host in hosts {
            HOST_FUNCTIONS.remove(host);
            HOST_VARIABLES.remove(host);
        }
        // This runs at exit, and a program that ends right after a launch expects its output.
        let _ = schedule::wait_for_device()
            .and(module)
            .and_then(Module::unload);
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
        let find = |module: &Module| {
            module
                .function(name.get()?)
                .ok_or(hipErrorInvalidDeviceFunction)
        };
        if let Some(function) = resolve(binary, host, find) {
            HOST_FUNCTIONS.insert(host, function);
        }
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
        register_variable(binary, host, name);
    }

    /// Host code reaches the variable through `*pointer`. Without a usable code object it gets
    /// memory of its own, so that such a program still lives to see its launch fail.
    fn __hipRegisterManagedVar(
        binary: BinaryId,
        pointer: Out<Address>,
        initial: Address,
        name: Text,
        size: usize,
        _alignment: c_uint,
    ) {
        register_variable(binary, pointer.address(), name);
        let start = Variable::at(pointer.address()).and_then(|variable| variable.part(0, size));
        if let Ok(start) = start.or_else(|_| memory::allocate(size, Kind::Managed, 0)) {
            pointer.offer(start);
            let _ = super::copy::hipMemcpy(start, initial, size, hipMemcpyDefault);
        }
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
        out.set_with(|| Ok(Variable::at(symbol)?.start))
    }

    fn hipGetSymbolSize(out: Out<usize>, symbol: Address) -> Status {
        out.set_with(|| Ok(Variable::at(symbol)?.size))
    }
);
