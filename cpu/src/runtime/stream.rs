//! Streams: resolving a handle, and queueing work on the device's schedule.

use std::array;
use std::cell::Cell;
use std::ffi::{c_int, c_uint};

use amdhip_sys::*;

use super::device::Device;
use super::handle::Table;
use super::ids::StreamId;
use super::schedule::{QueueId, Ticket};
use crate::check::streams::{Clock, Context};
use crate::config::MOST_DEVICES;
use crate::ffi::{Result, Status, valid};

pub const LEAST_PRIORITY: c_int = 1;
pub const GREATEST_PRIORITY: c_int = -1;

/// Each device has its own null stream, and its own stream for each thread.
#[derive(Clone, Copy)]
pub struct Stream {
    pub id: StreamId,
    pub device: &'static Device,
    pub flags: c_uint,
    pub priority: c_int,
}

static CREATED: Table<StreamId, Stream> = Table::new();

thread_local! {
    static PER_THREAD: [StreamId; MOST_DEVICES] = array::from_fn(|_| StreamId::fresh());
    static DEFAULT_IS_PER_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// Runs `call` as its `_spt` form, in which the default stream is the thread's own.
pub fn with_per_thread_default<R>(call: impl FnOnce() -> R) -> R {
    DEFAULT_IS_PER_THREAD.set(true);
    let result = call();
    DEFAULT_IS_PER_THREAD.set(false);
    result
}

impl Stream {
    pub fn null(device: &'static Device) -> Self {
        Self {
            id: StreamId::NULL,
            device,
            flags: hipStreamDefault,
            priority: 0,
        }
    }

    fn per_thread(device: &'static Device) -> Self {
        Self {
            id: PER_THREAD.with(|ids| ids[device.index]),
            ..Self::null(device)
        }
    }

    /// The stream for a call that takes no stream argument.
    pub fn implicit() -> Result<Self> {
        if DEFAULT_IS_PER_THREAD.get() {
            Device::current().map(Self::per_thread)
        } else {
            Device::current().map(Self::null)
        }
    }

    pub fn create(flags: c_uint, priority: c_int) -> Result<StreamId> {
        valid(flags == hipStreamDefault || flags == hipStreamNonBlocking)?;
        let stream = Self {
            id: StreamId::fresh(),
            device: Device::current()?,
            flags,
            priority: priority.clamp(GREATEST_PRIORITY, LEAST_PRIORITY),
        };
        CREATED.insert(stream.id, stream);
        Ok(stream.id)
    }

    pub fn get(id: StreamId) -> Result<Self> {
        if id.is_null() || id == hipStreamLegacy.into() {
            Self::implicit()
        } else if id == hipStreamPerThread.into() {
            Device::current().map(Self::per_thread)
        } else {
            CREATED.get(id).ok_or(hipErrorContextIsDestroyed)
        }
    }

    /// The streams that the program has created on a device.
    pub fn all_on(device: &Device) -> Vec<Self> {
        CREATED.filter(|stream| stream.device == device)
    }

    /// Makes the handle stale. A built-in stream cannot be removed.
    pub fn remove(self) -> Status {
        CREATED.remove(self.id).ok_or(hipErrorInvalidHandle)?;
        self.device.preferences.stream_policies.remove(self.id);
        Ok(())
    }

    /// Whether the stream synchronises with the null stream.
    pub fn is_blocking(self) -> bool {
        self.flags == hipStreamDefault
    }

    fn queue(self) -> QueueId {
        QueueId {
            stream: self.id,
            is_blocking: self.is_blocking(),
        }
    }

    fn context(self, clock: &mut Clock) -> Context<'_> {
        let queue = self.device.queue(Some(self.id));
        Context { clock, queue }
    }

    /// Queues `work` behind the stream's earlier tasks and behind `after`, even if the stream is
    /// capturing.
    pub fn push(
        self,
        after: Vec<Ticket>,
        work: impl FnOnce(&mut Context) + Send + 'static,
    ) -> Result<Ticket> {
        let work = move |clock: &mut Clock| work(&mut self.context(clock));
        self.device.schedule.push(self.queue(), after, work)
    }

    /// Does `work` on this thread as the stream's next task, if there is nothing to wait for first.
    pub fn try_now(self, work: impl FnOnce(&mut Context)) -> Option<Ticket> {
        let work = |clock: &mut Clock| work(&mut self.context(clock));
        self.device.schedule.try_now(self.queue(), work)
    }

    /// A ticket that finishes when all the work queued on the stream so far has finished.
    pub fn mark(self) -> Result<Ticket> {
        (self.try_now(|_| ())).map_or_else(|| self.push(Vec::new(), |_| ()), Ok)
    }

    /// What synchronising the stream has to wait for.
    pub fn pending(self) -> Vec<Ticket> {
        self.device.schedule.pending(self.queue())
    }
}
