//! The code objects that compiled HIP files register, and the host addresses that stand for their
//! kernels and variables. Each device gets its own copy of the code, and so of the variables.

use std::collections::BTreeMap;
use std::ffi::{CString, c_int};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use amdhip_sys::*;

use super::device::Device;
use super::handle::Table;
use super::ids::{BinaryId, FunctionId, ModuleId};
use super::lock;
use super::module::{self, Function, Module, Variable};
use super::schedule::Ticket;
use crate::config::is_debugging;
use crate::engine;
use crate::ffi::{Address, Result, Status};

const PATIENCE: Duration = Duration::from_secs(2);

pub struct Binary {
    image: Address,
    /// It is read when it is first used, since that may take a compiler.
    code: Option<Result<Arc<engine::Module>>>,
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
            // Until gdb has seen the code, it moves a kernel's breakpoints to the host's next line.
            // SAFETY: passed on from this function's contract.
            code: is_debugging().then(|| unsafe { module::read(image) }),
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
        binary.code = Some(Err(hipErrorInvalidImage));
        let modules = mem::take(&mut binary.modules);
        drop(binary);
        modules.into_values().flatten().try_for_each(|id| {
            // This runs at exit. A program that ends right after a launch still expects the
            // kernel's output.
            wait_aloud(Module::get(id)?.device)?;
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

    fn code_for_next_device(&mut self) -> Result<Arc<engine::Module>> {
        // SAFETY: the binary is still registered whenever this runs, or `code` would be an error.
        let read = || unsafe { module::read(self.image) };
        let first = self.code.get_or_insert_with(read).clone()?;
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
        read()
    }
}

/// Waits for the device. If that takes long, it says which kernels are keeping the program alive.
fn wait_aloud(device: &Device) -> Status {
    let (pending, start) = (device.schedule.all_pending(), Instant::now());
    while !pending.iter().all(Ticket::is_finished) {
        if start.elapsed() > PATIENCE {
            for name in engine::running_kernels() {
                eprintln!(
                    "amdhip-cpu: kernel `{name}` is still running, and the exit waits for it"
                );
            }
            break;
        }
        thread::sleep(PATIENCE / 1000);
    }
    device.schedule.wait_for_all()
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
