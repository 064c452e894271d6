//! Source lines for the code of a library, from its debug information.

use std::collections::HashMap;
use std::error::Error;
use std::iter;
use std::sync::{Arc, Mutex, PoisonError};

use addr2line::{Context, Frame};
use amdhip_cpu_compiler::tokens::BUILTIN_FOLDER;
use gimli::{Dwarf, EndianArcSlice, NativeEndian, SectionId};
use object::{Object, ObjectSection};

type Reader = EndianArcSlice<NativeEndian>;

pub struct Lines(Mutex<Inner>);

struct Inner {
    context: Context<Reader>,
    known: HashMap<usize, Option<Arc<str>>>,
}

impl Lines {
    pub fn new<'a>(file: &impl Object<'a>) -> Result<Self, Box<dyn Error>> {
        let section = |id: SectionId| {
            let section = file.section_by_name(id.name());
            let data = section.map_or(Ok(&[][..]), |section| section.data());
            data.map(|data| Reader::new(data.into(), NativeEndian::default()))
        };
        let context = Context::from_dwarf(Dwarf::load(section)?)?;
        Ok(Self(Mutex::new(Inner {
            context,
            known: HashMap::new(),
        })))
    }

    /// The user's file and line for the instruction at `offset`. `None` if the instruction is in a
    /// function that the user did not write and that was not inlined.
    pub fn of(&self, offset: usize) -> Option<Arc<str>> {
        let Inner { context, known } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let look_up = || {
            let mut frames = context.find_frames(offset as u64).skip_all_loads().ok()?;
            iter::from_fn(|| frames.next().ok()?).find_map(|frame| own_line(&frame))
        };
        known.entry(offset).or_insert_with(look_up).clone()
    }
}

fn own_line(frame: &Frame<Reader>) -> Option<Arc<str>> {
    let location = frame.location.as_ref()?;
    let (file, line) = location.file.zip(location.line)?;
    let symbol = frame
        .function
        .as_ref()
        .and_then(|function| function.raw_name().ok());
    let is_own = !file.contains(BUILTIN_FOLDER) && !symbol.is_some_and(|symbol| is_copy(&symbol));
    is_own.then(|| format!("{}:{line}", file.trim_start_matches("./")).into())
}

/// Whether the symbol is a C++ copy or move function. The debug information gives those the line of
/// their struct.
fn is_copy(symbol: &str) -> bool {
    let parameter = |name| symbol.rsplit_once(name).map(|(_, parameter)| parameter);
    let mut parameters = ["C1E", "C2E", "C4E", "aSE"]
        .into_iter()
        .filter_map(parameter);
    parameters.any(|parameter| parameter.starts_with("RKS") || parameter.starts_with("OS"))
}
