//! Loaded code objects, their functions, and the host addresses that stand for their contents.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_int};
use std::ptr;
use std::sync::Arc;

use amdhip_sys::*;

use super::handle::{Handle, Table};
use super::memory::{self, Kind};
use super::schedule;
use crate::engine::{self, Global, Kernel};
use crate::ffi::{Address, Result, Status, ensure, to_int, valid};

pub type ModuleId = Handle<hipModule_t>;
pub type FunctionId = Handle<hipFunction_t>;

pub struct Module {
    code: Arc<engine::Module>,
    pub functions: BTreeMap<CString, FunctionId>,
}

#[derive(Clone)]
pub struct Function {
    pub id: FunctionId,
    pub module: ModuleId,
    pub kernel: Kernel,
    /// As on AMD's runtime, these two are only remembered.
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
/// What registered host addresses stand for. Registration cannot fail, so an error waits here.
pub static HOST_FUNCTIONS: Table<Address, Result<FunctionId>> = Table::new();
pub static HOST_VARIABLES: Table<Address, Result<Variable>> = Table::new();

impl Module {
    pub fn load(code: Arc<engine::Module>) -> ModuleId {
        let id = ModuleId::fresh();
        for Variable { start, size } in code.globals().iter().map(Variable::from) {
            // Only an empty variable or a second name for one can fail, and neither needs an entry.
            let _ = memory::adopt(start, size, Kind::Variable(code.clone()), 0);
        }
        let functions = code
            .kernels()
            .map(|kernel| (kernel.name().into(), Function::add(id, kernel)));
        let functions = functions.collect();
        MODULES.insert(id, Arc::new(Self { code, functions }));
        id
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
            schedule::wait_for_device()?;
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
    fn add(module: ModuleId, kernel: Kernel) -> FunctionId {
        let id = FunctionId::fresh();
        let most_dynamic_shared_bytes = to_int(shared_bytes_left(&kernel));
        let function = Self {
            id,
            module,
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

    /// The function for a registered host address or, as in HIP 7.2, for a `hipFunction_t`.
    pub fn at(host: Address) -> Result<Self> {
        let id = HOST_FUNCTIONS
            .get(host)
            .unwrap_or(Ok(FunctionId::from_number(host.number())))?;
        FUNCTIONS.get(id).ok_or(hipErrorInvalidDeviceFunction)
    }

    pub fn change(&self, change: impl FnOnce(&mut Self)) -> Status {
        FUNCTIONS
            .update(self.id, change)
            .ok_or(hipErrorInvalidDeviceFunction)
    }
}

/// How much dynamic shared memory a block of the kernel can have.
pub fn shared_bytes_left(kernel: &Kernel) -> usize {
    engine::MAX_SHARED_BYTES.saturating_sub(kernel.static_shared_bytes())
}

impl Variable {
    pub fn at(host: Address) -> Result<Self> {
        HOST_VARIABLES.get(host).ok_or(hipErrorInvalidSymbol)?
    }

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
