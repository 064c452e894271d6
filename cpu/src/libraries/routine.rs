//! Runs the work of a library's function on a stream, and gives it access to the device's memory.

use std::ops::Range;
use std::ptr;
use std::sync::Arc;

use crate::check::routine::{Argument, Checker};
use crate::check::streams::Context;
use crate::ffi::{Address, Result, Status};
use crate::runtime::device::Device;
use crate::runtime::ids::StreamId;
use crate::runtime::memory::{self, Allocation};
use crate::runtime::operation::Operation;
use crate::runtime::stream::Stream;
use crate::runtime::{fork, submit};

/// A call that is running in its stream.
pub struct Routine {
    device: &'static Device,
    pub checker: Checker,
}

pub fn stream(id: StreamId) -> Result<Stream> {
    fork::check()?;
    Stream::get(id)
}

/// Queues or captures `work`. If it fails, so does the device's next synchronisation.
pub fn enqueue(
    function: &'static str,
    stream: Stream,
    work: impl Fn(&mut Routine) -> Status + Send + Sync + 'static,
) -> Status {
    let run = move |context: &mut Context| {
        let (device, checker) = (stream.device, Checker::new(function, context));
        work(&mut Routine { device, checker }).unwrap_or_else(|status| device.raise_fault(status));
    };
    submit::enqueue(stream, Operation::Routine(Arc::new(run)))
}

impl Routine {
    /// The allocation that holds these bytes of an argument. Any other bytes are reported even with
    /// checking off, since using them could crash the process.
    pub fn locate(&self, argument: &Argument, bytes: Range<usize>) -> Result<Arc<Allocation>> {
        let whole = |it: &Allocation| it.start.number()..it.start.number() + it.size;
        match memory::find_mapped(Address(ptr::without_provenance_mut(bytes.start))) {
            Some(it) if bytes.end <= whole(&it).end && it.is_open_to(self.device) => Ok(it),
            other => {
                let allocation = other.map(|it| (whole(&it), it.kind.origin()));
                Err(self.checker.refuse(argument, bytes, allocation))
            }
        }
    }

    /// Locates an array of `count` elements, and has the checker see its use.
    pub fn claim(
        &mut self,
        argument: &Argument,
        start: usize,
        count: usize,
    ) -> Result<Arc<Allocation>> {
        let bytes = start..start.saturating_add(count.saturating_mul(argument.element_size));
        let allocation = self.locate(argument, bytes.clone())?;
        let run = allocation.checked.as_deref().map(|buffer| (buffer, bytes));
        self.checker.access(argument, run.into_iter())?;
        Ok(allocation)
    }
}
