//! Learns a source's kernels and variables from an unoptimised object file of it.
//!
//! Each function and variable has a section to itself there, so relocations are the call graph.

use std::collections::{HashMap, HashSet};

use object::{
    File, Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionIndex, SectionKind, Symbol,
    SymbolKind,
};

use super::spelling::Speller;
use super::{Failure, Schedule};

/// The least alignment that `__global__` gives a function; see `include/amdhip/qualifiers.h`.
const KERNEL_MARK: u64 = 64;
/// Functions, variables and shared memory.
const KINDS: [SymbolKind; 3] = [SymbolKind::Text, SymbolKind::Data, SymbolKind::Tls];
const BARRIER: &str = "__amdhip_barrier";
const WARP_FUNCTIONS: [&str; 2] = ["__amdhip_meet_warp", "__amdhip_read_lane"];

pub struct Survey {
    pub kernels: Vec<Kernel>,
    /// The variables that the host can look up.
    pub globals: Vec<Global>,
    pub extern_shared: Vec<String>,
    /// The symbol that each name expression names.
    pub lowered: Vec<String>,
    /// Whether some lanes may exchange values through volatile shared memory.
    pub needs_volatile_meetings: bool,
}

pub struct Kernel {
    pub symbol: String,
    /// A C++ expression.
    pub address: String,
    /// Its alignment, which encodes its launch bound.
    pub mark: u64,
    pub schedule: Schedule,
    pub shared_bytes: usize,
    /// Whether it would go wrong in a second object file of the source.
    pub needs_one_object: bool,
}

pub struct Global {
    pub symbol: String,
    pub size: u64,
    /// An inline or template variable, which the optimiser may drop.
    pub is_weak: bool,
}

pub fn name_expression_symbol(index: usize) -> String {
    format!("__amdhip_name_{index}")
}

impl Survey {
    pub fn of(
        object: &[u8],
        functions: &[String],
        name_expressions: usize,
        is_relocatable: bool,
    ) -> Result<Self, Failure> {
        let file = File::parse(object)?;
        let graph = Graph::of(&file);
        let lowered = (0..name_expressions).map(|index| graph.named_by(index));
        let lowered = lowered.collect::<Option<_>>();
        let mut survey = Self {
            kernels: Vec::new(),
            globals: Vec::new(),
            extern_shared: Vec::new(),
            lowered: lowered.ok_or("a name expression names no function or variable")?,
            // The shared memory may be another unit's.
            needs_volatile_meetings: is_relocatable && file.symbols().any(|s| is_volatile_hook(&s)),
        };
        let speller = Speller::of(&file, functions);
        let is_the_sources =
            |symbol: &Symbol| KINDS.contains(&symbol.kind()) && !is_builtin(symbol);
        for symbol in file.symbols().filter(is_the_sources) {
            let name = symbol.name()?.to_owned();
            let Some(section) = symbol.section_index() else {
                if symbol.kind() == SymbolKind::Tls {
                    survey.extern_shared.push(name);
                }
                continue;
            };
            let mark = file.section_by_index(section)?.align();
            let named = survey.named_address(&name);
            let is_weak = symbol.is_weak();
            let is_public = symbol.is_global() && (!is_weak || graph.is_writable(&symbol));
            match symbol.kind() {
                SymbolKind::Text if mark >= KERNEL_MARK => {
                    let used = graph.used_by(section);
                    survey.needs_volatile_meetings |= shares_through_volatile(&used);
                    survey.kernels.push(Kernel {
                        address: named.unwrap_or_else(|| speller.address(&name)),
                        symbol: name,
                        mark,
                        schedule: schedule(&used, is_relocatable),
                        shared_bytes: shared_bytes(&used),
                        needs_one_object: used.iter().any(|used| graph.is_tied_to_object(used)),
                    });
                }
                SymbolKind::Data if is_public || named.is_some() => {
                    survey.globals.push(Global {
                        size: symbol.size(),
                        symbol: name,
                        is_weak,
                    });
                }
                _ => {}
            }
        }
        Ok(survey)
    }

    /// A C++ expression for the address of `symbol`, if a name expression names it.
    pub fn named_address(&self, symbol: &str) -> Option<String> {
        let index = self.lowered.iter().position(|name| name == symbol);
        index.map(name_expression_symbol)
    }
}

fn schedule(used: &[Symbol], is_relocatable: bool) -> Schedule {
    let outside = used.iter().filter(|symbol| symbol.is_undefined());
    let calls: Vec<_> = outside.filter_map(|symbol| symbol.name().ok()).collect();
    // A function in another unit might do anything.
    if is_relocatable
        || WARP_FUNCTIONS.iter().any(|name| calls.contains(name))
        || shares_through_volatile(used)
    {
        Schedule::Lockstep
    } else if calls.contains(&BARRIER) {
        Schedule::Fibers
    } else {
        Schedule::Loop
    }
}

fn shares_through_volatile(used: &[Symbol]) -> bool {
    used.iter().any(is_volatile_hook) && used.iter().any(is_shared)
}

fn shared_bytes(used: &[Symbol]) -> usize {
    let shared = used.iter().filter(|symbol| is_shared(symbol));
    shared.map(|symbol| symbol.size() as usize).sum()
}

fn is_shared(symbol: &Symbol) -> bool {
    symbol.kind() == SymbolKind::Tls && !is_builtin(symbol)
}

fn is_volatile_hook(symbol: &Symbol) -> bool {
    (symbol.name()).is_ok_and(|name| name.starts_with("__tsan_") && name.contains("volatile"))
}

/// Whether the prelude or the compiler made this symbol, like the guard of a constructor.
fn is_builtin(symbol: &Symbol) -> bool {
    let name = symbol.name().unwrap_or_default();
    ["__amdhip_", "_ZGV", "__tls_guard"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

struct Graph<'a> {
    file: &'a File<'a>,
    /// The function or variable in each section.
    residents: HashMap<SectionIndex, Symbol<'a, 'a>>,
}

impl<'a> Graph<'a> {
    fn of(file: &'a File<'a>) -> Self {
        let symbols = file
            .symbols()
            .filter(|symbol| KINDS.contains(&symbol.kind()));
        let residents = symbols.filter_map(|symbol| Some((symbol.section_index()?, symbol)));
        let residents = residents.collect();
        Self { file, residents }
    }

    /// What a section refers to. A relocation may name a local symbol by its section.
    fn references(&self, section: SectionIndex) -> impl Iterator<Item = Symbol<'a, 'a>> {
        let section = self.file.section_by_index(section).into_iter();
        let relocations = section.flat_map(|section| section.relocations());
        relocations.filter_map(|(_, relocation)| {
            let RelocationTarget::Symbol(index) = relocation.target() else {
                return None;
            };
            let symbol = self.file.symbol_by_index(index).ok()?;
            let resident = (symbol.section_index()).and_then(|index| self.residents.get(&index));
            self.file
                .symbol_by_index(resident.map_or(index, Symbol::index))
                .ok()
        })
    }

    /// Everything that the code in `start` can reach, once each.
    fn used_by(&self, start: SectionIndex) -> Vec<Symbol<'a, 'a>> {
        let (mut used, mut seen, mut pending) = (Vec::new(), HashSet::new(), vec![start]);
        while let Some(section) = pending.pop() {
            for symbol in self.references(section) {
                if seen.insert(symbol.index()) {
                    pending.extend(symbol.section_index());
                    used.push(symbol);
                }
            }
        }
        used
    }

    fn named_by(&self, name_expression: usize) -> Option<String> {
        let holder = self
            .file
            .symbol_by_name(&name_expression_symbol(name_expression))?;
        let named = self.references(holder.section_index()?).next()?;
        Some(named.name().ok()?.to_owned())
    }

    /// A static variable would exist twice, and a table of functions would lead into one object.
    fn is_tied_to_object(&self, symbol: &Symbol) -> bool {
        let mut targets = (symbol.section_index().into_iter()).flat_map(|at| self.references(at));
        self.is_writable(symbol)
            && (symbol.is_local() || targets.any(|target| target.kind() == SymbolKind::Text))
    }

    fn is_writable(&self, symbol: &Symbol) -> bool {
        let section = symbol
            .section_index()
            .and_then(|index| self.file.section_by_index(index).ok());
        let writable = [SectionKind::Data, SectionKind::UninitializedData];
        section.is_some_and(|section| writable.contains(&section.kind()))
    }
}
