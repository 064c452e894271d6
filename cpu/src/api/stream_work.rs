//! Stream work other than kernels and copies: host functions, and writing or waiting for a value.

use std::ffi::c_uint;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::thread;
use std::time::Duration;

use amdhip_sys::*;

use crate::check::streams::{self, Context, Use, Work, host};
use crate::ffi::{Address, Result, Status, ensure, valid};
use crate::runtime::ids::StreamId;
use crate::runtime::memory::{self, Allocation};
use crate::runtime::operation::{HostFunction, Operation, run_host_code};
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

    fn bytes(&self) -> Range<usize> {
        let start = self.address.number();
        start..start + if self.is_wide { 8 } else { 4 }
    }

    fn wait_until(&self, context: &mut Context, holds: impl Fn(u64) -> bool) {
        let checked = self
            .allocation
            .checked
            .as_ref()
            .filter(|_| streams::is_on());
        let load = || match checked {
            Some(_) => host::uncover(&self.bytes(), false, || self.load()),
            None => self.load(),
        };
        while !holds(load()) {
            thread::sleep(POLL_INTERVAL);
        }
        if let Some(buffer) = checked {
            context.clock.join(&buffer.history.writers(&self.bytes()));
            // The host may have stored the value, after waiting for other work.
            context.clock.join(&host::clock());
            host::meet(context.clock);
        }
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

    fn store(&self, context: &mut Context, value: u64) {
        if let Some(buffer) = &self.allocation.checked {
            buffer.note_write(self.bytes(), None);
            if let Some(write) = context.begin(|| Work::WriteValue) {
                buffer.note_access(&write, Use::AtomicWrite, [self.bytes()]);
                // The host may be polling the value. Signal memory is meant for other streams.
                if self.allocation.is_signal.load(Relaxed) {
                    host::hand_over(context.clock);
                } else if self.allocation.is_host() {
                    host::see(context.clock);
                }
            }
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
fn queue_uncaptured(stream: StreamId, work: impl FnOnce(&mut Context) + Send + 'static) -> Status {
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
    queue_uncaptured(stream, move |context| word.store(context, value))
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
    queue_uncaptured(stream, move |context| {
        word.wait_until(context, |seen| holds(seen & mask));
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
        queue_uncaptured(stream, move |context| {
            run_host_code(context, || {
                let (status, data) = (device.peek_fault().unwrap_or(hipSuccess), data);
                // SAFETY: the program gave this function and this argument to be called on another
                // thread.
                unsafe { callback(stream.address().0.cast(), status, data.0) }
            });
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
