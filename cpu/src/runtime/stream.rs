//! Streams: which one a handle means, and how work gets onto it.

use std::cell::Cell;
use std::ffi::{c_int, c_uint};

use amdhip_sys::*;

use super::handle::{Handle, Table};
use super::operation::Operation;
use super::{capture, schedule};
use crate::ffi::{Result, Status, valid};

pub type StreamId = Handle<hipStream_t>;

pub const LEAST_PRIORITY: c_int = 1;
pub const GREATEST_PRIORITY: c_int = -1;

#[derive(Clone, Copy)]
pub struct Stream {
    pub id: StreamId,
    pub flags: c_uint,
    pub priority: c_int,
}

static CREATED: Table<StreamId, Stream> = Table::new();
/// Kept apart because the built-in streams have one too. It changes nothing on a CPU.
pub static POLICIES: Table<StreamId, hipSynchronizationPolicy> = Table::new();

thread_local! {
    static PER_THREAD: StreamId = StreamId::fresh();
    static DEFAULT_IS_PER_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// Makes `call` the `_spt` form of itself, in which the default stream is the thread's own.
pub fn with_per_thread_default<R>(call: impl FnOnce() -> R) -> R {
    DEFAULT_IS_PER_THREAD.set(true);
    let result = call();
    DEFAULT_IS_PER_THREAD.set(false);
    result
}

impl Default for Stream {
    fn default() -> Self {
        if DEFAULT_IS_PER_THREAD.get() {
            Self::per_thread()
        } else {
            Self::built_in(StreamId::NULL)
        }
    }
}

impl Stream {
    fn built_in(id: StreamId) -> Self {
        Self {
            id,
            flags: hipStreamDefault,
            priority: 0,
        }
    }

    fn per_thread() -> Self {
        Self::built_in(PER_THREAD.with(|id| *id))
    }

    pub fn create(flags: c_uint, priority: c_int) -> Result<StreamId> {
        valid(flags == hipStreamDefault || flags == hipStreamNonBlocking)?;
        let id = StreamId::fresh();
        let priority = priority.clamp(GREATEST_PRIORITY, LEAST_PRIORITY);
        CREATED.insert(
            id,
            Self {
                id,
                flags,
                priority,
            },
        );
        Ok(id)
    }

    pub fn get(id: StreamId) -> Result<Self> {
        if id.is_null() || id == hipStreamLegacy.into() {
            Ok(Self::default())
        } else if id == hipStreamPerThread.into() {
            Ok(Self::per_thread())
        } else {
            CREATED.get(id).ok_or(hipErrorContextIsDestroyed)
        }
    }

    /// Like AMD's, returns when the stream's work is done.
    pub fn destroy(id: StreamId) -> Status {
        let stream = Self::get(id)?;
        schedule::may_wait()?;
        CREATED.remove(id).ok_or(hipErrorInvalidHandle)?;
        stream.forget();
        schedule::wait(&schedule::pending(stream))
    }

    pub fn destroy_all() {
        CREATED.take_all().into_values().for_each(Self::forget);
    }

    fn forget(self) {
        capture::leave(self);
        POLICIES.remove(self.id);
    }

    /// Whether it is ordered against the null stream.
    pub fn is_blocking(self) -> bool {
        self.flags == hipStreamDefault
    }

    /// Adds the operation to the graph that the stream is capturing, or else queues it.
    pub fn enqueue(self, operation: Operation) -> Status {
        if capture::add(self, || operation.clone())? {
            return Ok(());
        }
        operation.submit(self)
    }
}
