//! Submits work to streams. It decides what goes into a capture instead, and when the host must
//! wait.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use super::device::Device;
use super::ids::StreamId;
use super::operation::Operation;
use super::schedule::{self, Ticket};
use super::stream::Stream;
use super::transfer::{Fill, Transfer};
use super::{capture, memory};
use crate::ffi::Status;

/// Adds the operation to the graph that the stream is capturing, or else queues it.
pub fn enqueue(stream: Stream, operation: Operation) -> Status {
    if capture::add(stream, || operation.clone())? {
        return Ok(());
    }
    uncaptured(stream, operation)
}

/// Queues the operation on a stream that is not capturing. Events and the list of allocations are
/// updated immediately, so that the host's next call sees the same state as the stream will.
pub fn uncaptured(stream: Stream, operation: Operation) -> Status {
    match operation {
        Operation::Nothing => Ok(()),
        Operation::Launch(launch) => queue(stream, move || {
            (launch.run()).unwrap_or_else(|status| stream.device.raise_fault(status));
        }),
        Operation::Copy(transfer) => queue(stream, move || transfer.run()),
        Operation::Fill(fill) => queue(stream, move || fill.run()),
        Operation::Call(function) => queue(stream, move || function.call()),
        Operation::Record(event) => event.record(stream),
        Operation::Wait(event) => hold_back(stream, event.ticket()),
        Operation::Allocate(reservation) => reservation.allocate(),
        Operation::Free(address) => {
            let allocation = memory::release(address)?;
            queue(stream, move || drop(allocation))
        }
        Operation::Sequence(steps) => {
            (steps.iter()).try_for_each(|step| uncaptured(stream, step.clone()))
        }
    }
}

pub fn queue(stream: Stream, work: impl FnOnce() + Send + 'static) -> Status {
    stream.push(Vec::new(), work).map(drop)
}

/// Makes the stream's later work wait for the tickets.
pub fn hold_back(stream: Stream, tickets: impl IntoIterator<Item = Ticket>) -> Status {
    let tickets = Vec::from_iter(tickets.into_iter().filter(|ticket| !ticket.is_finished()));
    if !tickets.is_empty() {
        stream.push(tickets, || ())?;
    }
    Ok(())
}

/// Copies for a call without `Async`. The host waits, unless both sides are device memory.
pub fn synchronous_copy(stream: Stream, transfer: Transfer) -> Status {
    let involves_host = transfer.to.is_host() || transfer.from.is_host();
    let device = transfer.only_device().unwrap_or(stream.device);
    on_device(stream, device, |stream| {
        perform(stream, involves_host, move || transfer.run())
    })?;
    if involves_host {
        device
            .take_fault()
            .and_then(|()| stream.device.take_fault())
    } else {
        Ok(())
    }
}

/// Copies for an `Async` call. As on a GPU, the program may reuse a pageable source, and read a
/// pageable destination, as soon as the call returns.
pub fn asynchronous_copy(stream: Stream, transfer: Transfer) -> Status {
    let transfer = Arc::new(transfer);
    if capture::add(stream, || Operation::Copy(transfer.clone()))? {
        return Ok(());
    }
    let device = transfer.only_device().unwrap_or(stream.device);
    on_device(stream, device, |stream| {
        let Transfer { to, from, .. } = &*transfer;
        if to.is_pageable() || (to.is_host() && from.is_host()) {
            return perform(stream, true, move || transfer.run());
        }
        if !from.is_pageable() {
            return uncaptured(stream, Operation::Copy(transfer));
        }
        if stream.try_now(|| transfer.run()).is_some() {
            return Ok(());
        }
        let staged = transfer.stage()?;
        queue(stream, move || transfer.run_from(&staged))
    })
}

/// AMD's runtime runs a copy on the null stream of the device whose memory it touches, while
/// keeping its order in the stream that it was given to.
fn on_device(
    stream: Stream,
    device: &'static Device,
    submit: impl FnOnce(Stream) -> Status,
) -> Status {
    if device == stream.device {
        return submit(stream);
    }
    let null = Stream::null(device);
    hold_back(null, [stream.mark()?])?;
    submit(null)?;
    hold_back(stream, [null.mark()?])
}

/// Fills for a call without `Async`. As on AMD's runtime, the host waits unless the target is the
/// start of a device allocation.
pub fn synchronous_fill(stream: Stream, fill: Fill) -> Status {
    let must_finish = fill.target.is_host() || !fill.target.starts_its_allocation();
    perform(stream, must_finish, move || fill.run())
}

/// Does `work` in the stream's order: at once if the stream is idle.
fn perform(stream: Stream, must_finish: bool, work: impl Fn() + Send + 'static) -> Status {
    if stream.try_now(&work).is_some() {
        Ok(())
    } else if must_finish {
        schedule::may_wait()?;
        schedule::wait(&[stream.push(Vec::new(), work)?])
    } else {
        queue(stream, work)
    }
}

/// Like AMD's runtime, returns when the stream's work is done.
pub fn destroy_stream(id: StreamId) -> Status {
    let stream = Stream::get(id)?;
    schedule::may_wait()?;
    stream.remove()?;
    capture::leave(stream);
    schedule::wait(&stream.pending())
}

/// Waits for a device, then destroys its streams and frees its memory.
pub fn reset_device(device: &Device) -> Status {
    device.schedule.wait_for_all()?;
    for stream in Stream::all_on(device) {
        // This fails only if another thread has destroyed the stream meanwhile.
        let _ = stream.remove();
        capture::leave(stream);
    }
    memory::reset(device);
    (device.preferences.flags).store(hipDeviceScheduleSpin, Relaxed);
    // A reset is how a program recovers from a kernel's failure.
    device.take_fault().or(Ok(()))
}
