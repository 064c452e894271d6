//! Events.

use std::ffi::c_uint;
use std::sync::Arc;

use amdhip_sys::*;

use crate::ffi::{Out, Result, Status, ensure, valid};
use crate::runtime::event::Event;
use crate::runtime::ids::{EventId, StreamId};
use crate::runtime::operation::Operation;
use crate::runtime::schedule;
use crate::runtime::stream::Stream;
use crate::runtime::{capture, submit};

/// An event that the host may wait for.
fn awaitable(event: EventId) -> Result<Arc<Event>> {
    let event = Event::get(event)?;
    capture::forbid_event_wait(&event)?;
    Ok(event)
}

entry_points!(
    fn hipEventCreate(out: Out<EventId>) -> Status {
        hipEventCreateWithFlags(out, hipEventDefault)
    }

    fn hipEventCreateWithFlags(out: Out<EventId>, flags: c_uint) -> Status {
        out.set_with(|| Event::create(flags))
    }

    fn hipEventDestroy(event: EventId) -> Status {
        Event::destroy(event)
    }

    #[per_thread(hipEventRecord_spt)]
    fn hipEventRecord(event: EventId, stream: StreamId) -> Status {
        hipEventRecordWithFlags(event, stream, hipEventRecordDefault)
    }

    /// In a capture, an event only joins streams, unless it is external: then it gets a node.
    fn hipEventRecordWithFlags(event: EventId, stream: StreamId, flags: c_uint) -> Status {
        valid(flags <= hipEventRecordExternal)?;
        let (event, stream) = (Event::get(event)?, Stream::get(stream)?);
        if flags == hipEventRecordDefault && capture::record(stream, &event)? {
            return Ok(());
        }
        ensure(
            event.device == stream.device || capture::is_capturing(stream),
            hipErrorInvalidHandle,
        )?;
        submit::enqueue(stream, Operation::Record(event))
    }

    #[per_thread(hipStreamWaitEvent_spt)]
    fn hipStreamWaitEvent(stream: StreamId, event: EventId, flags: c_uint) -> Status {
        valid(flags <= hipEventWaitExternal)?;
        let (event, stream) = (Event::get(event)?, Stream::get(stream)?);
        if flags == hipEventWaitExternal {
            ensure(capture::is_capturing(stream), hipErrorInvalidHandle)?;
            return submit::enqueue(stream, Operation::Wait(event));
        }
        if capture::follow(stream, &event)? {
            return Ok(());
        }
        submit::uncaptured(stream, Operation::Wait(event))
    }

    fn hipEventQuery(event: EventId) -> Status {
        let event = awaitable(event)?;
        schedule::query(event.ticket().as_slice())?;
        event.device.take_fault()
    }

    fn hipEventSynchronize(event: EventId) -> Status {
        let event = awaitable(event)?;
        schedule::wait(event.ticket().as_slice())?;
        event.device.take_fault()
    }

    fn hipEventElapsedTime(milliseconds: Out<f32>, start: EventId, stop: EventId) -> Status {
        milliseconds.set_with(|| Event::get(start)?.milliseconds_until(&*Event::get(stop)?))
    }
);
