//! What an address belongs to, and the shadow of each thing that a launch has touched.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use amdhip_cpu_compiler::Checks;

use super::library::Library;
use super::memory::{self, Buffer, MARGIN, Origin, distance};
use super::report::{Fault, Place, Target, What};
use super::shadow::{Kind, Shadow};
use super::streams::Operation;

/// The facts about a launch that do not change while it runs.
pub struct Setting {
    pub library: Arc<Library>,
    pub checks: Checks,
    /// `None` unless streams are checked.
    pub operation: Option<Arc<Operation>>,
    pub threads_per_block: usize,
    pub warp_size: usize,
    pub dynamic_shared_bytes: usize,
    /// Whether the kernel's device has access to the allocation at an address.
    pub can_reach: Box<dyn Fn(usize) -> bool + Send + Sync>,
}

/// An allocation or a variable.
pub struct Region {
    pub place: Place,
    pub shadow: Shadow,
    pub buffer: Option<Arc<Buffer>>,
    /// The buffer whose history gets the launch's accesses. A global variable has one too.
    pub tracked: Option<Arc<Buffer>>,
    pub is_shared: bool,
}

impl Region {
    pub fn is_host(&self) -> bool {
        matches!(
            self.place.what,
            What::Buffer(Origin::Host | Origin::Registered)
        )
    }
}

/// Addresses that an instruction may use.
#[derive(Clone, Default)]
pub struct Span {
    pub bytes: Range<usize>,
    /// `None` for constants and for the engine's own memory, which need no shadow.
    pub region: Option<usize>,
}

#[derive(Default)]
pub struct Regions {
    pub all: Vec<Region>,
    /// Maps each region's start address to its index. For shared memory, the key includes the
    /// worker.
    indices: HashMap<(usize, Option<usize>), usize>,
}

/// What one worker's blocks see.
pub struct View<'a> {
    pub setting: &'a Setting,
    /// The worker's number in its launch.
    pub worker: usize,
    /// The start of its thread-local storage.
    pub storage: usize,
    /// The memory that the engine's inlined code uses.
    pub engine_memory: Vec<Range<usize>>,
}

pub enum Owner {
    Program(Place, Option<Arc<Buffer>>),
    Unchecked(Range<usize>),
}

impl View<'_> {
    /// The allocation or variable that contains `address`, or else the one that it lies just
    /// outside.
    pub fn owner(&self, address: usize) -> Option<Owner> {
        let library = &self.setting.library;
        let of_buffer = |buffer: Arc<Buffer>| Owner::Program(buffer.place(), Some(buffer));
        if let Some(bytes) = self
            .engine_memory
            .iter()
            .find(|bytes| bytes.contains(&address))
        {
            return Some(Owner::Unchecked(bytes.clone()));
        }
        if library.bytes().contains(&address) {
            return Some(match library.variable_near(address) {
                Err(end) => Owner::Unchecked(address..end),
                Ok(variable) => {
                    let bytes = variable.bytes(library.bytes().start);
                    let what = match variable.is_constant {
                        true => What::Constant(variable.name()),
                        false => What::Variable(variable.name()),
                    };
                    Owner::Program(Place { bytes, what }, None)
                }
            });
        }
        let buffer = memory::near(address);
        let away = |buffer: &Arc<Buffer>| distance(&buffer.bytes, address);
        let reach = buffer.as_ref().map_or(MARGIN, away);
        let Some(variable) = library.thread_local_near(self.storage, address, reach) else {
            return buffer.map(of_buffer);
        };
        let mut bytes = variable.bytes(self.storage);
        if variable.is_engines() {
            return Some(Owner::Unchecked(bytes));
        }
        let what = if variable.is_dynamic_shared() {
            bytes.end = bytes.start + self.setting.dynamic_shared_bytes;
            What::DynamicShared
        } else {
            What::Shared(variable.name())
        };
        Some(Owner::Program(Place { bytes, what }, None))
    }
}

impl Regions {
    /// The span that contains the whole access, if the kernel is allowed to make it.
    pub fn resolve(&mut self, view: &View, kind: Kind, bytes: Range<usize>) -> Result<Span, Fault> {
        let (place, buffer) = match view.owner(bytes.start) {
            None => return Err(Fault::Unknown(kind, bytes)),
            Some(Owner::Unchecked(bytes)) => {
                return Ok(Span {
                    bytes,
                    region: None,
                });
            }
            Some(Owner::Program(place, buffer)) => (place, buffer),
        };
        let is_inside = place.bytes.start <= bytes.start && bytes.end <= place.bytes.end;
        let fault: Option<fn(Target) -> Fault> = match &buffer {
            Some(buffer) if buffer.is_freed() => {
                let by = (buffer.freed_by.clone()).or_else(|| buffer.history.freed_by());
                return Err(Fault::Freed(Target { kind, bytes, place }, by));
            }
            _ if !is_inside => Some(Fault::OutOfBounds),
            Some(_) if view.setting.checks.memory && !(view.setting.can_reach)(bytes.start) => {
                Some(Fault::OtherDevice)
            }
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(fault(Target { kind, bytes, place }));
        }
        let is_shared = matches!(place.what, What::Shared(_) | What::DynamicShared);
        let bytes = place.bytes.clone();
        let index = *self
            .indices
            .entry((bytes.start, is_shared.then_some(view.worker)))
            .or_insert_with(|| {
                let shadow = Shadow::new(bytes.len());
                let kernel = view.setting.operation.as_ref().filter(|_| !is_shared);
                let tracked = kernel.map(|kernel| {
                    let of_variable = || view.setting.library.buffer_of(&bytes);
                    let buffer = buffer.clone().unwrap_or_else(of_variable);
                    buffer.history.enter(kernel);
                    buffer.uncover(&bytes, true);
                    buffer
                });
                self.all.push(Region {
                    tracked,
                    place,
                    shadow,
                    buffer,
                    is_shared,
                });
                self.all.len() - 1
            });
        Ok(Span {
            bytes,
            region: Some(index),
        })
    }

    /// Drops the shadow of memory that a kernel has freed.
    pub fn forget(&mut self, start: usize) {
        if let Some(index) = self.indices.remove(&(start, None)) {
            self.all[index].shadow = Shadow::new(0);
        }
    }
}
