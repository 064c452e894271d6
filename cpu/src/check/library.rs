//! A loaded code object that was built for checking: its variables and its source lines.

use std::collections::HashMap;
use std::error::Error;
use std::ffi::{CStr, c_void};
use std::ops::Range;
use std::sync::{Arc, Mutex};

use amdhip_cpu_compiler::{VARIABLE_GAP, constants};
use object::read::elf::ElfFile64;
use object::{Object, ObjectSegment, ObjectSymbol, SymbolKind};

use super::lines::Lines;
use super::lock;
use super::memory::{self, Buffer, Origin, distance};

/// The symbols that `check.h` defines.
const CONNECT: &CStr = c"__amdhip_connect_checker";
const ANCHOR: &str = "__amdhip_anchor";
const DYNAMIC_SHARED: &str = "__amdhip_dynamic_shared";
/// Thread-local variables that are not shared memory: the engine's, and the guards of constructors.
const ENGINE_PREFIXES: [&str; 3] = ["__amdhip", "_ZGV", "__tls_guard"];
/// The names that `debug.h` gives to some of the engine's.
const INDICES: [&str; 4] = ["threadIdx", "blockIdx", "blockDim", "gridDim"];

/// Sets the library's hooks, and returns the address of the calling thread's [`ANCHOR`].
type Connect = unsafe extern "C" fn(hooks: *const c_void) -> usize;

pub struct Library {
    lines: Lines,
    connect: Connect,
    /// Where the library is loaded.
    bytes: Range<usize>,
    /// The global variables, located by their offsets in the library.
    variables: Vec<Variable>,
    /// The thread-local variables, located by their offsets in a thread's local storage. That is
    /// where a block's shared memory lives.
    thread_locals: Vec<Variable>,
    anchor: usize,
    /// The buffers of the variables that the host cannot look up, by their addresses.
    hidden: Mutex<HashMap<usize, Arc<Buffer>>>,
}

pub struct Variable {
    pub offsets: Range<usize>,
    pub is_constant: bool,
    symbol: String,
}

impl Library {
    /// Connects `loaded`, which was loaded from `elf`. `None` if it was not built for checking.
    ///
    /// # Safety
    /// `loaded` is a code object, and outlives the result.
    pub unsafe fn new(
        loaded: &libloading::Library,
        elf: &[u8],
    ) -> Result<Option<Self>, Box<dyn Error>> {
        // SAFETY: `check.h` defines the function with this signature.
        let Ok(connect) = (unsafe { loaded.get::<Connect>(CONNECT) }) else {
            return Ok(None);
        };
        let file = ElfFile64::<object::Endianness>::parse(elf)?;
        let offset = |name| {
            let symbol = file.symbol_by_name(name).ok_or("its symbols were stripped");
            symbol.map(|symbol| symbol.address() as usize)
        };
        let constants = constants(elf);
        let variables = |kind| {
            let symbols = file
                .symbols()
                .filter(|symbol| symbol.kind() == kind && symbol.size() > 0);
            let mut variables = Vec::from_iter(symbols.map(|symbol| Variable {
                offsets: symbol.address() as usize..(symbol.address() + symbol.size()) as usize,
                is_constant: constants.iter().any(|it| symbol.name() == Ok(it)),
                symbol: symbol.name().unwrap_or_default().to_owned(),
            }));
            variables.sort_by_key(|variable| variable.offsets.start);
            variables
        };
        let start = *connect as usize - offset(CONNECT.to_str()?)?;
        let ends = file
            .segments()
            .map(|segment| segment.address() + segment.size());
        Ok(Some(Self {
            lines: Lines::new(&file)?,
            connect: *connect,
            bytes: start..start + ends.max().unwrap_or(0) as usize,
            variables: variables(SymbolKind::Data),
            thread_locals: variables(SymbolKind::Tls),
            anchor: offset(ANCHOR)?,
            hidden: Mutex::default(),
        }))
    }

    /// Sends the library's accesses to `hooks`, and returns the start of this thread's local
    /// storage.
    ///
    /// # Safety
    /// `hooks` points to the table that `check.h` declares, and stays valid for ever.
    pub(super) unsafe fn connect(&self, hooks: *const c_void) -> usize {
        // SAFETY: the library is loaded, by the contract of `new`.
        unsafe { (self.connect)(hooks) - self.anchor }
    }

    pub(super) fn bytes(&self) -> &Range<usize> {
        &self.bytes
    }

    /// The variable that contains an address in the library, or whose trailing gap does. Strings
    /// and other constants belong to no variable, and for them the error is the address of the next
    /// one.
    pub(super) fn variable_near(&self, address: usize) -> Result<&Variable, usize> {
        let offset = address - self.bytes.start;
        let index = self
            .variables
            .partition_point(|variable| variable.offsets.start <= offset);
        let away = |variable: &Variable| distance(&variable.offsets, offset);
        match (self.variables[..index].last(), self.variables.get(index)) {
            (Some(below), above) if away(below) <= VARIABLE_GAP => Ok(above
                .filter(|above| away(above) < away(below))
                .unwrap_or(below)),
            (_, Some(above)) => Err(self.bytes.start + above.offsets.start),
            (_, None) => Err(self.bytes.end),
        }
    }

    /// The buffer that keeps the history of the global variable with these bytes.
    pub(super) fn buffer_of(&self, bytes: &Range<usize>) -> Arc<Buffer> {
        let listed = memory::near(bytes.start).filter(|buffer| buffer.bytes.contains(&bytes.start));
        listed.unwrap_or_else(|| {
            let new = || Arc::new(Buffer::unlisted(bytes.clone(), Origin::Registered));
            (lock(&self.hidden).entry(bytes.start).or_insert_with(new)).clone()
        })
    }

    /// The thread-local variable that holds `address`, or else the nearest shared one within
    /// `reach`, for the thread whose storage begins at `storage`.
    pub(super) fn thread_local_near(
        &self,
        storage: usize,
        address: usize,
        reach: usize,
    ) -> Option<&Variable> {
        let away = |variable: &Variable| distance(&variable.bytes(storage), address);
        let is_near =
            |variable: &&Variable| away(variable) <= if variable.is_engines() { 0 } else { reach };
        self.thread_locals
            .iter()
            .filter(is_near)
            .min_by_key(|variable| away(variable))
    }

    /// The source line of the call that returns to this address, if it is in the user's own code.
    pub(super) fn line(&self, return_address: usize) -> Option<Arc<str>> {
        self.lines
            .of(return_address.checked_sub(self.bytes.start + 1)?)
    }
}

impl Variable {
    pub fn bytes(&self, base: usize) -> Range<usize> {
        base + self.offsets.start..base + self.offsets.end
    }

    pub fn is_dynamic_shared(&self) -> bool {
        self.symbol == DYNAMIC_SHARED
    }

    pub fn is_engines(&self) -> bool {
        let is_prefix = |prefix: &&str| self.symbol.starts_with(prefix);
        let has_prefix = ENGINE_PREFIXES.iter().any(is_prefix) && !self.is_dynamic_shared();
        has_prefix || INDICES.contains(&&*self.symbol)
    }

    /// Its name in the source, without the function or namespace that it is in.
    pub fn name(&self) -> String {
        let name = demangle(&self.symbol);
        name.rsplit("::").next().unwrap_or(&name).to_owned()
    }
}

/// A symbol as the source spells it, without a function's parameters.
pub fn demangle(symbol: &str) -> String {
    let options = cpp_demangle::DemangleOptions::new()
        .no_params()
        .no_return_type();
    let mangled = symbol
        .starts_with("_Z")
        .then(|| cpp_demangle::Symbol::new(symbol).ok())
        .flatten();
    let name = mangled.and_then(|mangled| mangled.demangle_with_options(&options).ok());
    name.unwrap_or_else(|| symbol.to_owned())
}
