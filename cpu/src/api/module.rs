//! Modules and libraries. Here a library is just a module with another set of calls.

use std::ffi::{c_char, c_int, c_uint};
use std::fs;

use amdhip_cpu_compiler::path_of;
use amdhip_sys::*;

use crate::ffi::{Address, In, Out, Result, Status, Text, valid};
use crate::runtime::capture;
use crate::runtime::device::Device;
use crate::runtime::handle::Handle;
use crate::runtime::ids::{FunctionId, ModuleId};
use crate::runtime::module::{self, Function, Module};

type LibraryId = Handle<hipLibrary_t>;
type KernelId = Handle<hipKernel_t>;

fn load_image(image: Address) -> Result<ModuleId> {
    // SAFETY: the caller of the entry point gave it as a code object.
    Module::load(Device::current()?, unsafe { module::read(image) }?)
}

fn load_file(name: Text) -> Result<ModuleId> {
    let image = fs::read(path_of(name.get()?.to_bytes())).map_err(|_| hipErrorFileNotFound)?;
    let code = module::from_bytes(&image)?;
    Module::load(Device::current()?, code)
}

fn find_function(module: ModuleId, name: Text) -> Result<FunctionId> {
    let name = name.get()?;
    Module::get(module)?.function(name).ok_or(hipErrorNotFound)
}

/// The library calls return the same status for a null handle as for a stale one.
fn module_of(library: LibraryId) -> Result<ModuleId> {
    valid(Module::get(library.cast()).is_ok())?;
    Ok(library.cast())
}

fn function_of(kernel: KernelId) -> Result<Function> {
    valid(!kernel.is_null())?;
    Function::get(kernel.cast())
}

entry_points!(
    fn hipModuleLoad(out: Out<ModuleId>, file: Text) -> Status {
        out.set_with(|| load_file(file))
    }

    fn hipModuleLoadData(out: Out<ModuleId>, image: Address) -> Status {
        out.set_with(|| load_image(image))
    }

    /// AMD's runtime ignores the options too.
    fn hipModuleLoadDataEx(
        out: Out<ModuleId>,
        image: Address,
        _count: c_uint,
        _options: In<hipJitOption>,
        _values: In<Address>,
    ) -> Status {
        hipModuleLoadData(out, image)
    }

    fn hipModuleLoadFatBinary(out: Out<ModuleId>, image: Address) -> Status {
        hipModuleLoadData(out, image)
    }

    fn hipModuleUnload(module: ModuleId) -> Status {
        capture::forbid_unsafe_call()?;
        Module::unload(module)
    }

    fn hipModuleGetFunction(out: Out<FunctionId>, module: ModuleId, name: Text) -> Status {
        out.set_with(|| find_function(module, name))
    }

    fn hipModuleGetFunctionCount(count: Out<c_uint>, module: ModuleId) -> Status {
        count.set(Module::get(module)?.functions.len() as c_uint)
    }

    fn hipModuleGetGlobal(
        start: Out<Address>,
        size: Out<usize>,
        module: ModuleId,
        name: Text,
    ) -> Status {
        valid(start.is_given() || size.is_given())?;
        let name = name.get()?;
        let variable = Module::get(module)?
            .variable(name)
            .ok_or(hipErrorNotFound)?;
        start.offer(variable.start);
        size.offer(variable.size);
        Ok(())
    }

    fn hipLibraryLoadData(
        out: Out<LibraryId>,
        image: Address,
        _jit_options: In<hipJitOption>,
        _jit_values: In<Address>,
        jit_count: c_uint,
        _options: In<hipLibraryOption>,
        _values: In<Address>,
        _count: c_uint,
    ) -> Status {
        valid(jit_count == 0)?;
        out.set_with(|| load_image(image).map(Handle::cast))
    }

    fn hipLibraryLoadFromFile(
        out: Out<LibraryId>,
        file: Text,
        _jit_options: In<hipJitOption>,
        _jit_values: In<Address>,
        jit_count: c_uint,
        _options: In<hipLibraryOption>,
        _values: In<Address>,
        _count: c_uint,
    ) -> Status {
        valid(jit_count == 0)?;
        out.set_with(|| load_file(file).map(Handle::cast))
    }

    fn hipLibraryUnload(library: LibraryId) -> Status {
        Module::unload(module_of(library)?)
    }

    fn hipLibraryGetKernel(out: Out<KernelId>, library: LibraryId, name: Text) -> Status {
        out.set_with(|| find_function(module_of(library)?, name).map(Handle::cast))
    }

    fn hipLibraryGetGlobal(
        start: Out<Address>,
        size: Out<usize>,
        library: LibraryId,
        name: Text,
    ) -> Status {
        hipModuleGetGlobal(start, size, module_of(library)?, name)
    }

    fn hipLibraryGetKernelCount(count: Out<c_uint>, library: LibraryId) -> Status {
        hipModuleGetFunctionCount(count, module_of(library)?)
    }

    fn hipLibraryEnumerateKernels(
        kernels: Out<KernelId>,
        room: c_uint,
        library: LibraryId,
    ) -> Status {
        valid(kernels.is_given())?;
        let module = Module::get(module_of(library)?)?;
        // SAFETY: this writes no more elements than the length that the caller gave.
        unsafe {
            kernels.fill(
                module
                    .functions
                    .values()
                    .map(|id| id.cast())
                    .take(room as usize),
            )
        };
        Ok(())
    }

    fn hipKernelGetFunction(out: Out<FunctionId>, kernel: KernelId) -> Status {
        out.set(function_of(kernel)?.id)
    }

    fn hipKernelGetAttribute(
        value: Out<c_int>,
        which: hipFunction_attribute,
        kernel: KernelId,
        device: hipDevice_t,
    ) -> Status {
        Device::get(device)?;
        super::function::hipFuncGetAttribute(value, which, kernel.cast())
    }

    fn hipKernelGetLibrary(out: Out<LibraryId>, kernel: KernelId) -> Status {
        out.set(function_of(kernel)?.module.cast())
    }

    /// The name lives as long as the library.
    fn hipKernelGetName(name: Out<*const c_char>, kernel: KernelId) -> Status {
        name.set(function_of(kernel)?.kernel.name().as_ptr())
    }
);
