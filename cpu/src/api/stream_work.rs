//! Stream work other than kernels and copies: host functions, and writing or waiting for a value.

use std::ffi::c_uint;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::thread;
use std::time::Duration;

use amdhip_sys::*;

use crate::ffi::{Address, Result, Status, ensure, valid};
use crate::runtime::ids::StreamId;
use crate::runtime::memory::{self, Allocation};
use crate::runtime::operation::{HostFunction, Operation};
use crate::runtime::stream::Stream;
use crate::runtime::{capture, submit};

/// Anything may write the value that a stream waits for, so the stream has to poll it.
const POLL_INTERVAL: Duration = Duration::from_micros(50);

/// An aligned 32-bit or 64-bit value in memory that the device knows.
struct Word {
    address: Address,
    is_wide: bool,
    allocation: Arc<Allocation>,
}

impl Word {
    fn new<T>(address: Address) -> Result<Self> {
        valid(address.number().is_multiple_of(size_of::<T>()))?;
        let allocation = memory::locate(address, size_of::<T>())?.ok_or(hipErrorInvalidValue)?;
        Ok(Self {
            address,
            is_wide: size_of::<T>() == 8,
            allocation,
        })
    }

    fn load(&self) -> u64 {
        // SAFETY: the value is aligned, and lies in an allocation that `self` keeps mapped.
        unsafe {
            if self.is_wide {
                AtomicU64::from_ptr(self.address.0.cast()).load(Acquire)
            } else {
                AtomicU32::from_ptr(self.address.0.cast())
                    .load(Acquire)
                    .into()
            }
        }
    }

    fn store(&self, value: u64) {
        if let Some(buffer) = &self.allocation.checked {
            let start = self.address.number();
            buffer.note_write(start..start + if self.is_wide { 8 } else { 4 }, None);
        }
        // SAFETY: as in `load`.
        unsafe {
            if self.is_wide {
                AtomicU64::from_ptr(self.address.0.cast()).store(value, Release);
            } else {
                AtomicU32::from_ptr(self.address.0.cast()).store(value as u32, Release);
            }
        }
    }
}

/// Queues work that no kind of graph node can represent.
fn queue_uncaptured(stream: StreamId, work: impl FnOnce() + Send + 'static) -> Status {
    let stream = Stream::get(stream)?;
    capture::forbid_on(stream)?;
    submit::queue(stream, work)
}

fn write(stream: StreamId, word: Word, value: u64, flags: c_uint) -> Status {
    let arithmetic = [
        hipExtStreamWriteValueIncrement,
        hipExtStreamWriteValueDecrement,
    ];
    ensure(!arithmetic.contains(&flags), hipErrorNotSupported)?;
    queue_uncaptured(stream, move || word.store(value))
}

#[allow(non_upper_case_globals)]
fn wait_for(stream: StreamId, word: Word, value: u64, comparison: c_uint, mask: u64) -> Status {
    valid(comparison <= hipStreamWaitValueNor)?;
    let holds = move |seen: u64| match comparison {
        hipStreamWaitValueGte => seen >= value,
        hipStreamWaitValueEq => seen == value,
        hipStreamWaitValueAnd => seen & value != 0,
        _ => !(seen | value) & mask != 0,
    };
    queue_uncaptured(stream, move || {
        while !holds(word.load() & mask) {
            thread::sleep(POLL_INTERVAL);
        }
    })
}

entry_points!(
    #[per_thread(hipLaunchHostFunc_spt)]
    fn hipLaunchHostFunc(stream: StreamId, function: hipHostFn_t, data: Address) -> Status {
        submit::enqueue(
            Stream::get(stream)?,
            Operation::Call(HostFunction::new(function, data)?),
        )
    }

    #[per_thread(hipStreamAddCallback_spt)]
    fn hipStreamAddCallback(
        stream: StreamId,
        callback: hipStreamCallback_t,
        data: Address,
        flags: c_uint,
    ) -> Status {
        let callback = callback
            .filter(|_| flags == 0)
            .ok_or(hipErrorInvalidValue)?;
        let device = Stream::get(stream)?.device;
        queue_uncaptured(stream, move || {
            let (status, data) = (device.peek_fault().unwrap_or(hipSuccess), data);
            // SAFETY: the program gave this function and this argument to be called on another thread.
            unsafe { callback(stream.address().0.cast(), status, data.0) }
        })
    }

    fn hipStreamWriteValue32(
        stream: StreamId,
        address: Address,
        value: u32,
        flags: c_uint,
    ) -> Status {
        write(stream, Word::new::<u32>(address)?, value.into(), flags)
    }

    fn hipStreamWriteValue64(
        stream: StreamId,
        address: Address,
        value: u64,
        flags: c_uint,
    ) -> Status {
        write(stream, Word::new::<u64>(address)?, value, flags)
    }

    fn hipStreamWaitValue32(
        stream: StreamId,
        address: Address,
        value: u32,
        flags: c_uint,
        mask: u32,
    ) -> Status {
        wait_for(
            stream,
            Word::new::<u32>(address)?,
            value.into(),
            flags,
            mask.into(),
        )
    }

    fn hipStreamWaitValue64(
        stream: StreamId,
        address: Address,
        value: u64,
        flags: c_uint,
        mask: u64,
    ) -> Status {
        wait_for(stream, Word::new::<u64>(address)?, value, flags, mask)
    }
);
