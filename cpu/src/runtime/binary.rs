//! The code objects that compiled HIP files register, and the host addresses that stand for their
//! kernels and variables. Each device gets its own copy of the code, and so of the variables.

use std::collections::BTreeMap;
use std::ffi::{CString, c_int};
use std::mem;
use std::sync::{Arc, Mutex};

use amdhip_sys::*;

use super::device::Device;
use super::handle::Table;
use super::ids::{BinaryId, FunctionId, ModuleId};
use super::lock;
use super::module::{self, Function, Module, Variable};
use crate::engine;
use crate::ffi::{Address, Result, Status};

pub struct Binary {
    image: Address,
    /// Registration cannot fail, so an error is kept here until the code is first used.
    code: Result<Arc<engine::Module>>,
    /// By the device's ordinal.
    modules: BTreeMap<c_int, Result<ModuleId>>,
    hosts: Vec<Address>,
    managed_variables: usize,
}

#[derive(Clone, Copy)]
pub enum SymbolKind {
    Function,
    Variable,
    ManagedVariable,
}

struct Symbol {
    binary: Arc<Mutex<Binary>>,
    name: CString,
}

static BINARIES: Table<BinaryId, Arc<Mutex<Binary>>> = Table::new();
static FUNCTIONS: Table<Address, Arc<Symbol>> = Table::new();
static VARIABLES: Table<Address, Arc<Symbol>> = Table::new();

impl Binary {
    /// # Safety
    /// `image` meets the requirements of [`module::read`] until the binary is unregistered.
    pub unsafe fn register(image: Address) -> BinaryId {
        let binary = Self {
            image,
            // SAFETY: passed on from this function's contract.
            code: unsafe { module::read(image) },
            modules: BTreeMap::new(),
            hosts: Vec::new(),
            managed_variables: 0,
        };
        let id = BinaryId::fresh();
        BINARIES.insert(id, Arc::new(Mutex::new(binary)));
        id
    }

    pub fn add_symbol(id: BinaryId, kind: SymbolKind, host: Address, name: CString) {
        let Some(binary) = BINARIES.get(id) else {
            return;
        };
        lock(&binary).hosts.push(host);
        let table = match kind {
            SymbolKind::Function => &FUNCTIONS,
            SymbolKind::Variable => &VARIABLES,
            SymbolKind::ManagedVariable => {
                lock(&binary).managed_variables += 1;
                &VARIABLES
            }
        };
        table.insert(host, Arc::new(Symbol { binary, name }));
    }

    pub fn unregister(id: BinaryId) -> Status {
        let binary = BINARIES.remove(id).ok_or(hipErrorInvalidHandle)?;
        let mut binary = lock(&binary);
        for host in &binary.hosts {
            FUNCTIONS.remove(*host);
            VARIABLES.remove(*host);
        }
        // A call that has already found one of the symbols must not read the image again.
        binary.code = Err(hipErrorInvalidImage);
        let modules = mem::take(&mut binary.modules);
        drop(binary);
        modules.into_values().flatten().try_for_each(|id| {
            // This runs at exit. A program that ends right after a launch still expects the
            // kernel's output.
            Module::get(id)?.device.schedule.wait_for_all()?;
            Module::unload(id)
        })
    }

    fn module(&mut self, device: &'static Device) -> Result<ModuleId> {
        if let Some(known) = self.modules.get(&device.ordinal) {
            return *known;
        }
        let module = (self.code_for_next_device()).and_then(|code| Module::load(device, code));
        self.modules.insert(device.ordinal, module);
        module
    }

    fn code_for_next_device(&self) -> Result<Arc<engine::Module>> {
        let first = self.code.clone()?;
        // All devices share a managed variable.
        if self.modules.is_empty() || first.globals().len() == self.managed_variables {
            return Ok(first);
        }
        if self.managed_variables > 0 {
            eprintln!(
                "amdhip-cpu: a file with both __managed__ and other device variables runs on only \
                 one device"
            );
            return Err(hipErrorNotSupported);
        }
        // SAFETY: the binary is still registered, or `code` would be an error.
        unsafe { module::read(self.image) }
    }
}

impl Symbol {
    fn module(&self) -> Result<Arc<Module>> {
        Module::get(lock(&self.binary).module(Device::current()?)?)
    }
}

/// The current device's function for a host address, if that is registered.
pub fn registered_function(host: Address) -> Option<Result<FunctionId>> {
    let symbol = FUNCTIONS.get(host)?;
    let find = |module: Arc<Module>| module.function(&symbol.name);
    Some((symbol.module().map(find)).and_then(|found| found.ok_or(hipErrorInvalidDeviceFunction)))
}

/// The function for a registered host address or, as in HIP 7.2, for a `hipFunction_t`.
pub fn function_at(host: Address) -> Result<Function> {
    let id = registered_function(host).unwrap_or(Ok(FunctionId::from_number(host.number())))?;
    Function::get(id).map_err(|_| hipErrorInvalidDeviceFunction)
}

/// The current device's variable for a registered host address.
pub fn variable_at(host: Address) -> Result<Variable> {
    let symbol = VARIABLES.get(host).ok_or(hipErrorInvalidSymbol)?;
    (symbol.module()?.variable(&symbol.name)).ok_or(hipErrorInvalidSymbol)
}
