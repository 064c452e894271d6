//! Submits work to streams. It decides what goes into a capture instead, and when the host must
//! wait.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use super::device::Device;
use super::ids::StreamId;
use super::memory::Kind;
use super::operation::Operation;
use super::schedule::{self, Ticket};
use super::stream::Stream;
use super::transfer::{Fill, Transfer};
use super::{capture, memory};
use crate::check::streams::{self, Clock, Context, Node, Queue, Work, host};
use crate::ffi::{Address, Status};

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
    submit(stream, operation, None)
}

/// `node` is given for the nodes of a graph, if streams are checked.
fn submit(stream: Stream, operation: Operation, mut node: Option<Node>) -> Status {
    match operation {
        Operation::Launch(launch) => {
            return queue_as(stream, node, move |context| {
                (launch.run(context)).unwrap_or_else(|status| stream.device.raise_fault(status));
            });
        }
        Operation::Routine(routine) => return queue_as(stream, node, move |it| routine(it)),
        Operation::Copy(transfer) => {
            let source = transfer.snapshot();
            return queue_as(stream, node, move |it| transfer.run_watched(it, source));
        }
        Operation::Fill(fill) => return queue_as(stream, node, move |it| fill.run(it)),
        Operation::Call(function) => return queue_as(stream, node, move |it| function.call(it)),
        Operation::Free(address) => {
            let allocation = memory::release(address)?;
            return queue_as(stream, node, move |it| allocation.note(it, Work::Free));
        }
        Operation::Allocate(reservation) => {
            reservation.allocate()?;
            if let Some(allocation) = node.as_ref().and_then(|_| memory::find(reservation.start)) {
                return queue_as(stream, node, move |it| allocation.note(it, Work::Allocate));
            }
        }
        Operation::Nothing => {}
        Operation::Record(event) => event.record(stream)?,
        Operation::Wait(event) => hold_back(stream, event.ticket())?,
        Operation::Sequence(stages) => {
            node = node.or_else(|| streams::is_on().then(Node::default));
            let mut children = Vec::new();
            for stage in &*stages {
                let after = stage.dependencies.iter().map(|index| &children[*index]);
                let child = node.as_ref().map(|graph| graph.child(after));
                children.extend(child.clone());
                submit(stream, stage.operation.clone(), child)?;
            }
            (node.iter_mut()).for_each(|graph| graph.follow(children.iter()));
        }
    }
    // A node with no work of its own still passes order on.
    node.map_or(Ok(()), |node| queue_as(stream, Some(node), |_| ()))
}

fn queue_as(
    stream: Stream,
    node: Option<Node>,
    work: impl FnOnce(&mut Context) + Send + 'static,
) -> Status {
    let Some(node) = node else {
        return queue(stream, work);
    };
    queue(stream, move |context| {
        let queue = Queue {
            is_graph: true,
            ..context.queue
        };
        node.run(context.clock, |clock| work(&mut Context { clock, queue }));
    })
}

pub fn queue(stream: Stream, work: impl FnOnce(&mut Context) + Send + 'static) -> Status {
    stream.push(Vec::new(), work).map(drop)
}

/// Makes the stream's later work wait for the tickets.
pub fn hold_back(stream: Stream, tickets: impl IntoIterator<Item = Ticket>) -> Status {
    let tickets = Vec::from_iter(tickets);
    if !tickets.iter().all(Ticket::is_finished) {
        stream.push(tickets, |_| ())?;
    } else if streams::is_on() && !tickets.is_empty() {
        let clock = schedule::block_on(&tickets, Clock::EMPTY);
        perform(stream, false, move |context| context.clock.join(&clock))?;
    }
    Ok(())
}

/// Tells the checker that memory from a pool may be used only after this point of the stream.
pub fn note_allocation(stream: Stream, start: Address) -> Status {
    match streams::is_on().then(|| memory::find(start)).flatten() {
        Some(memory) => perform(stream, false, move |it| memory.note(it, Work::Allocate)),
        None => Ok(()),
    }
}

/// Frees memory for a call without `Async`.
pub fn synchronous_free(address: Address) -> Status {
    schedule::may_wait()?;
    // The pages stay until every kernel that could be using them has finished.
    let pages = memory::release(address)?;
    if matches!(pages.kind, Kind::Pooled(_)) {
        // AMD's runtime does not wait before it frees a pool's memory, so this orders nothing.
        schedule::block_on(&pages.device.schedule.all_pending(), Clock::EMPTY);
    } else {
        pages.device.schedule.wait_for_all()?;
    }
    let (clock, queue) = (&mut host::clock(), pages.device.queue(None));
    pages.note(&mut Context { clock, queue }, Work::Free);
    host::see(clock);
    Ok(())
}

/// Copies for a call without `Async`. The host waits, unless both sides are device memory.
pub fn synchronous_copy(stream: Stream, transfer: Transfer) -> Status {
    let involves_host = transfer.to.is_host() || transfer.from.is_host();
    let device = transfer.only_device().unwrap_or(stream.device);
    // AMD's runtime also waits for `hipMemcpy` between two devices, and the checker has to know.
    let must_finish = involves_host || (transfer.only_device().is_none() && streams::is_on());
    on_device(stream, device, |stream| {
        perform(stream, must_finish, move |it| transfer.run(it))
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
            return perform(stream, true, move |it| transfer.run(it));
        }
        if !from.is_pageable() {
            return uncaptured(stream, Operation::Copy(transfer));
        }
        if stream.try_now(|it| transfer.run(it)).is_some() {
            return Ok(());
        }
        let staged = transfer.stage()?;
        queue(stream, move |it| transfer.run_from(it, &staged))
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
    perform(stream, must_finish, move |it| fill.run(it))
}

/// Does `work` in the stream's order: at once if the stream is idle.
fn perform(
    stream: Stream,
    must_finish: bool,
    work: impl Fn(&mut Context) + Send + 'static,
) -> Status {
    if let Some(ticket) = stream.try_now(&work) {
        if must_finish {
            schedule::query(&[ticket])?;
        }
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
    schedule::wait(&stream.pending())?;
    stream.device.schedule.forget_seen();
    Ok(())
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
