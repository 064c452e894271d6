//! Checks the arguments of one call of a library's function, as a kernel's accesses are checked.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use amdhip_sys::{hipError_t, hipErrorLaunchFailure};

use super::memory::{self, Buffer, Origin};
use super::report::{Fault, Place, Target, What};
use super::shadow::Kind;
use super::streams::{Context, Operation, Queue, Run, Use, Work};
use crate::config::checks;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    #[cfg_attr(not(blas), expect(dead_code))]
    Read,
    Write,
    #[cfg_attr(not(blas), expect(dead_code))]
    ReadAndWrite,
    /// A write that comes after all the routine's reads, so it may overlap them.
    #[cfg_attr(not(blas), expect(dead_code))]
    WriteLast,
}

pub struct Argument<'a> {
    pub name: &'static str,
    /// Such as "a 4 x 3 matrix with `lda` = 8".
    pub shape: &'a dyn Display,
    pub element_size: usize,
    pub mode: Mode,
}

pub struct Checker {
    function: &'static str,
    queue: Queue,
    /// `None` unless streams are checked.
    operation: Option<Arc<Operation>>,
    /// The arguments that have been read, each with its bytes in ascending order.
    inputs: Vec<(&'static str, Vec<Range<usize>>)>,
}

impl Argument<'_> {
    fn reads(&self) -> bool {
        matches!(self.mode, Mode::Read | Mode::ReadAndWrite)
    }

    fn kind(&self) -> Kind {
        if self.reads() {
            Kind::Read
        } else {
            Kind::Write
        }
    }
}

impl Checker {
    pub fn new(function: &'static str, context: &mut Context) -> Self {
        Self {
            function,
            queue: context.queue,
            operation: context.begin(|| Work::Routine(function)),
            inputs: Vec::new(),
        }
    }

    /// Reports bytes that the device cannot access. `allocation` is the one that they start in.
    pub fn refuse(
        &self,
        argument: &Argument,
        bytes: Range<usize>,
        allocation: Option<(Range<usize>, Origin)>,
    ) -> hipError_t {
        let target = |place| Target {
            kind: argument.kind(),
            bytes: bytes.clone(),
            place,
        };
        let place = allocation.map(|(bytes, origin)| Place {
            bytes,
            what: What::Buffer(origin),
        });
        let fault = match (place, memory::near(bytes.start)) {
            (Some(place), _) if bytes.end <= place.bytes.end => Fault::OtherDevice(target(place)),
            (Some(place), _) => Fault::OutOfBounds(target(place)),
            (None, Some(near)) if near.is_freed() => {
                Fault::Freed(target(near.place()), near.freed_by.clone())
            }
            (None, Some(near)) => Fault::OutOfBounds(target(near.place())),
            (None, None) => Fault::Unknown(argument.kind(), bytes),
        };
        self.report(argument, &fault)
    }

    /// Checks and records an access to these runs of bytes, each inside its buffer.
    pub fn access<'a>(
        &mut self,
        argument: &Argument,
        runs: impl Iterator<Item = (&'a Buffer, Range<usize>)>,
    ) -> Result<(), hipError_t> {
        let mut by_buffer = BTreeMap::new();
        for (buffer, run) in runs.filter(|(_, run)| !run.is_empty()) {
            let (_, runs) = (by_buffer.entry(buffer.bytes.start)).or_insert((buffer, Vec::new()));
            runs.push(run);
        }
        for (buffer, mut runs) in by_buffer.into_values() {
            let overlap = merge(&mut runs).map(|address| (argument.name, address));
            if checks().races && matches!(argument.mode, Mode::Write | Mode::ReadAndWrite) {
                self.check_overlap(argument, buffer, &runs, overlap)?;
            }
            // If another stream is to write an input, the race says more than the missing write.
            self.record(argument, buffer, &runs);
            if checks().init && argument.reads() {
                self.check_written(argument, buffer, &runs)?;
            }
            match argument.mode {
                Mode::Read => self.inputs.push((argument.name, runs)),
                _ => (runs.into_iter()).for_each(|run| buffer.note_write(run, None)),
            }
        }
        Ok(())
    }

    fn record(&self, argument: &Argument, buffer: &Buffer, runs: &[Range<usize>]) {
        let Some(operation) = &self.operation else {
            return;
        };
        let how = match argument.mode {
            Mode::Read => Use::Read,
            _ => Use::Write,
        };
        let line = Some(Arc::from(argument.name));
        let named = runs.iter().cloned().map(|bytes| Run {
            bytes,
            line: line.clone(),
        });
        buffer.note_access(operation, how, named);
    }

    /// On a GPU, the threads that write an output race with those that use the same bytes.
    fn check_overlap(
        &self,
        output: &Argument,
        buffer: &Buffer,
        runs: &[Range<usize>],
        with_itself: Option<(&'static str, usize)>,
    ) -> Result<(), hipError_t> {
        let mut inputs = self.inputs.iter();
        let with_input = || inputs.find_map(|(name, read)| Some((*name, common(read, runs)?)));
        let Some((other, address)) = with_itself.or_else(with_input) else {
            return Ok(());
        };
        let place = buffer.place().locate(&(address..address + 1));
        let other = match with_itself {
            Some(_) => "itself".to_owned(),
            None => format!("argument `{other}`"),
        };
        let detail = format!("it overlaps {other} at {address:#x}, which is {place}");
        Err(self.fail(output, hipErrorLaunchFailure, "data race", &detail))
    }

    fn check_written(
        &self,
        argument: &Argument,
        buffer: &Buffer,
        runs: &[Range<usize>],
    ) -> Result<(), hipError_t> {
        let Some(written) = &buffer.written else {
            return Ok(());
        };
        let (start, size) = (buffer.bytes.start, argument.element_size);
        let offsets = |bytes: &Range<usize>| bytes.start - start..bytes.end - start;
        let doubtful = runs.iter().filter(|run| !written.all(offsets(run)));
        let starts = doubtful.flat_map(|run| (run.start..=run.end - size).step_by(size));
        let unwritten = starts.map(|start| start..start + size).find(|element| {
            // SAFETY: the runs lie inside the buffer, which is an allocation's.
            !written.any(offsets(element)) && !unsafe { memory::may_be_written_unseen(element) }
        });
        unwritten.map_or(Ok(()), |bytes| {
            let (kind, place) = (Kind::Read, buffer.place());
            Err(self.report(
                argument,
                &Fault::Uninitialised(Target { kind, bytes, place }),
            ))
        })
    }

    fn report(&self, argument: &Argument, fault: &Fault) -> hipError_t {
        let (title, _, detail) = fault.explain(|_| String::new());
        self.fail(argument, fault.status(), title, &detail)
    }

    fn fail(
        &self,
        argument: &Argument,
        status: hipError_t,
        title: &str,
        detail: &str,
    ) -> hipError_t {
        let (function, kind, Argument { name, shape, .. }) =
            (self.function, argument.kind(), argument);
        self.queue.fail(status, || {
            format!(
                "amdhip-cpu: {title} in `{function}`\n  {kind} of argument `{name}`, {shape}\n  \
                 {detail}\n"
            )
        });
        status
    }
}

/// Sorts the runs and joins those that touch. Returns an address that two of them shared.
fn merge(runs: &mut Vec<Range<usize>>) -> Option<usize> {
    let mut shared = None;
    runs.sort_by_key(|run| run.start);
    runs.dedup_by(|next, last| {
        shared = shared.or((next.start < last.end).then_some(next.start));
        let touches = next.start <= last.end;
        if touches {
            last.end = last.end.max(next.end);
        }
        touches
    });
    shared
}

/// An address that is in both lists, which ascend.
fn common(some: &[Range<usize>], others: &[Range<usize>]) -> Option<usize> {
    others.iter().find_map(|other| {
        let run = some.get(some.partition_point(|run| run.end <= other.start))?;
        (run.start < other.end).then_some(run.start.max(other.start))
    })
}
