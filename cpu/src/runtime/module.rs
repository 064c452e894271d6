//! Code objects that are loaded on a device, with their functions and variables.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_int};
use std::ptr;
use std::sync::Arc;

use amdhip_cpu_compiler::Architecture;
use amdhip_sys::*;

use super::device::Device;
use super::handle::Table;
use super::ids::{FunctionId, ModuleId};
use super::memory::{self, Kind};
use crate::engine::{self, Global, Kernel};
use crate::ffi::{Address, Result, Status, ensure, to_int, valid};
use crate::{compile, config};

pub struct Module {
    pub device: &'static Device,
    code: Arc<engine::Module>,
    pub functions: BTreeMap<CString, FunctionId>,
}

#[derive(Clone)]
pub struct Function {
    pub id: FunctionId,
    pub module: ModuleId,
    pub device: &'static Device,
    pub kernel: Kernel,
    /// These two are stored but have no effect, as on AMD's runtime.
    pub most_dynamic_shared_bytes: c_int,
    pub preferred_carveout: c_int,
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub start: Address,
    pub size: usize,
}

static MODULES: Table<ModuleId, Arc<Module>> = Table::new();
static FUNCTIONS: Table<FunctionId, Function> = Table::new();

/// # Safety
/// `image` is null, or points to a whole code object or to readable bytes that are something else.
pub unsafe fn read(image: Address) -> Result<Arc<engine::Module>> {
    valid(!image.is_null())?;
    // SAFETY: passed on from this function's contract.
    from_bytes(unsafe { engine::image::bytes_at(image.0.cast()) }?)
}

pub fn from_bytes(image: &[u8]) -> Result<Arc<engine::Module>> {
    engine::Module::from_image(&compile::for_this_process(image)?)
}

/// If no architecture was chosen, the device refuses only code that has a different warp size.
fn check_targets(device: &Device, code: &engine::Module) -> Status {
    let (own, is_chosen) = (
        device.architecture,
        config::settings()?.chosen_architecture.is_some(),
    );
    let fits = |target: &&String| match Architecture::find(target) {
        built if is_chosen => built == Some(own),
        built => built.is_none_or(|built| built.warp_size == own.warp_size),
    };
    if let Some(target) = code.targets.iter().find(|target| !fits(target)) {
        eprintln!(
            "amdhip-cpu: code for {target} cannot run on this {}",
            own.name
        );
        return Err(hipErrorNoBinaryForGpu);
    }
    Ok(())
}

impl Module {
    pub fn load(device: &'static Device, code: Arc<engine::Module>) -> Result<ModuleId> {
        check_targets(device, &code)?;
        let id = ModuleId::fresh();
        for Variable { start, size } in code.globals().iter().map(Variable::from) {
            // This fails only for an empty variable or an alias of another one, and neither needs
            // an entry.
            let _ = memory::adopt(device, start, size, Kind::Variable(code.clone()), 0);
        }
        let functions = code
            .kernels()
            .map(|kernel| (kernel.name().into(), Function::add(id, device, kernel)));
        let functions = functions.collect();
        MODULES.insert(
            id,
            Arc::new(Self {
                device,
                code,
                functions,
            }),
        );
        Ok(id)
    }

    pub fn get(id: ModuleId) -> Result<Arc<Self>> {
        ensure(!id.is_null(), hipErrorInvalidHandle)?;
        MODULES.get(id).ok_or(hipErrorNotFound)
    }

    /// Queued launches and graphs keep the code itself loaded for as long as they need it.
    pub fn unload(id: ModuleId) -> Status {
        let module = Self::get(id)?;
        // A kernel of another module may have been given the address of one of these variables.
        if !module.code.globals().is_empty() {
            module.device.schedule.wait_for_all()?;
        }
        MODULES.remove(id).ok_or(hipErrorNotFound)?;
        for function in module.functions.values() {
            FUNCTIONS.remove(*function);
        }
        for global in module.code.globals() {
            memory::disown(Variable::from(global).start);
        }
        Ok(())
    }

    pub fn function(&self, name: &CStr) -> Option<FunctionId> {
        self.functions.get(name).copied()
    }

    pub fn variable(&self, name: &CStr) -> Option<Variable> {
        self.code.global(name).map(Variable::from)
    }
}

impl Function {
    fn add(module: ModuleId, device: &'static Device, kernel: Kernel) -> FunctionId {
        let id = FunctionId::fresh();
        let most_dynamic_shared_bytes = to_int(shared_bytes_left(device, &kernel));
        let function = Self {
            id,
            module,
            device,
            kernel,
            most_dynamic_shared_bytes,
            preferred_carveout: 0,
        };
        FUNCTIONS.insert(id, function);
        id
    }

    pub fn get(id: FunctionId) -> Result<Self> {
        FUNCTIONS.get(id).ok_or(hipErrorInvalidHandle)
    }

    pub fn change(&self, change: impl FnOnce(&mut Self)) -> Status {
        FUNCTIONS
            .update(self.id, change)
            .ok_or(hipErrorInvalidDeviceFunction)
    }
}

/// How much dynamic shared memory a block of the kernel can have.
pub fn shared_bytes_left(device: &Device, kernel: &Kernel) -> usize {
    device
        .architecture
        .shared_bytes
        .saturating_sub(kernel.static_shared_bytes())
}

impl Variable {
    /// The address of `size` bytes at `offset`, if the variable holds them.
    pub fn part(self, offset: usize, size: usize) -> Result<Address> {
        valid(offset.checked_add(size).is_some_and(|end| end <= self.size))?;
        Ok(self.start.plus(offset))
    }
}

impl From<&Global> for Variable {
    fn from(global: &Global) -> Self {
        Self {
            start: Address(ptr::with_exposed_provenance_mut(global.address)),
            size: global.size,
        }
    }
}
