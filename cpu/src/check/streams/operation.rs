//! An operation that accesses memory, and how reports name it.

use std::ffi::c_int;
use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, Mutex};

use amdhip_sys::hipError_t;

use super::clock::{Clock, Epoch};
use crate::check::{lock, report};

/// Where an operation runs.
#[derive(Clone, Copy)]
pub struct Queue {
    pub device: c_int,
    /// The stream's handle, or `None` for a call that the host itself carries out.
    pub stream: Option<usize>,
    pub is_graph: bool,
    /// The status that the device's next synchronisation returns.
    pub failure: &'static Mutex<Option<hipError_t>>,
}

/// What a stream's task needs to tell the checker about its work.
pub struct Context<'a> {
    pub clock: &'a mut Clock,
    pub queue: Queue,
}

pub enum Work {
    Kernel(String),
    /// A function of a library.
    #[cfg_attr(not(libraries), expect(dead_code))]
    Routine(&'static str),
    Copy,
    Fill,
    WriteValue,
    Allocate,
    Free,
}

pub struct Operation {
    pub(super) work: Work,
    queue: Queue,
    pub(super) epoch: Epoch,
    /// It includes the operation itself.
    pub(super) clock: Clock,
}

impl Context<'_> {
    /// `None` unless streams are checked.
    pub fn begin(&mut self, work: impl FnOnce() -> Work) -> Option<Arc<Operation>> {
        super::is_on().then(|| {
            Arc::new(Operation {
                work: work(),
                queue: self.queue,
                epoch: self.clock.tick(),
                clock: self.clock.clone(),
            })
        })
    }
}

impl Operation {
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.clock.has(other.epoch)
    }

    pub(super) fn fail(&self, status: hipError_t, text: impl FnOnce() -> String) {
        self.queue.fail(status, text);
    }
}

impl Queue {
    /// One mistake in a loop makes many findings, so this is silent while a failure is pending.
    pub(in crate::check) fn fail(&self, status: hipError_t, text: impl FnOnce() -> String) {
        let mut failure = lock(self.failure);
        if failure.is_none() {
            *failure = Some(status);
            report::print(&text());
            report::amdhip_cpu_finding();
        }
    }
}

impl Display for Operation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match &self.work {
            Work::Kernel(name) => write!(out, "kernel `{name}`"),
            Work::Routine(name) => write!(out, "`{name}`"),
            Work::Copy => write!(out, "a copy"),
            Work::Fill => write!(out, "a fill"),
            Work::WriteValue => write!(out, "`hipStreamWriteValue`"),
            Work::Allocate => write!(out, "`hipMallocAsync`"),
            Work::Free if self.queue.stream.is_none() => write!(out, "`hipFree`"),
            Work::Free => write!(out, "`hipFreeAsync`"),
        }?;
        if self.queue.is_graph {
            write!(out, " in a graph")?;
        }
        let device = self.queue.device;
        match self.queue.stream {
            None => write!(out, " on the host"),
            Some(0) => write!(out, " on the null stream of device {device}"),
            Some(stream) => write!(out, " on stream {stream:#x} of device {device}"),
        }
    }
}
