//! Events: a point in a stream, or in a graph that is being captured.

use std::ffi::c_uint;
use std::sync::{Arc, Mutex};

use amdhip_sys::*;

use super::device::Device;
use super::handle::Table;
use super::ids::{CaptureId, EventId, NodeId};
use super::lock;
use super::schedule::{self, Ticket};
use super::stream::Stream;
use crate::ffi::{Result, Status, ensure, valid};

pub struct Event {
    pub id: EventId,
    pub device: &'static Device,
    is_timed: bool,
    ticket: Mutex<Option<Ticket>>,
    place: Mutex<Place>,
}

/// Where an event was last recorded.
#[derive(Clone, Default)]
pub enum Place {
    #[default]
    Nowhere,
    Stream(Stream),
    Capture(Point),
}

/// Where a captured event stands: after these nodes.
#[derive(Clone)]
pub struct Point {
    pub capture: CaptureId,
    pub nodes: Vec<NodeId>,
}

static EVENTS: Table<EventId, Arc<Event>> = Table::new();

impl Event {
    pub fn create(flags: c_uint) -> Result<EventId> {
        let scopes = hipEventReleaseToDevice | hipEventReleaseToSystem | hipEventDisableSystemFence;
        let known = scopes | hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess;
        let is_timed = flags & hipEventDisableTiming == 0;
        valid(flags & !known == 0 && (flags & scopes).count_ones() <= 1)?;
        valid(flags & hipEventInterprocess == 0 || !is_timed)?;
        let id = EventId::fresh();
        let event = Self {
            id,
            device: Device::current()?,
            is_timed,
            ticket: Mutex::default(),
            place: Mutex::default(),
        };
        EVENTS.insert(id, Arc::new(event));
        Ok(id)
    }

    pub fn get(id: EventId) -> Result<Arc<Self>> {
        EVENTS.get(id).ok_or(hipErrorInvalidHandle)
    }

    pub fn destroy(id: EventId) -> Status {
        ensure(!id.is_null(), hipErrorInvalidHandle)?;
        EVENTS
            .remove(id)
            .map(drop)
            .ok_or(hipErrorContextIsDestroyed)
    }

    /// The latest record on a running stream, if there was one.
    pub fn ticket(&self) -> Option<Ticket> {
        lock(&self.ticket).clone()
    }

    pub fn record(&self, stream: Stream) -> Status {
        *lock(&self.ticket) = Some(stream.mark()?);
        *lock(&self.place) = Place::Stream(stream);
        Ok(())
    }

    pub fn place(&self) -> Place {
        lock(&self.place).clone()
    }

    pub fn record_captured(&self, point: Point) {
        *lock(&self.place) = Place::Capture(point);
    }

    pub fn milliseconds_until(&self, stop: &Self) -> Result<f32> {
        ensure(self.device == stop.device, hipErrorInvalidHandle)?;
        let timed = |event: &Self| event.ticket().filter(|_| event.is_timed);
        let (start, stop) = timed(self).zip(timed(stop)).ok_or(hipErrorInvalidHandle)?;
        schedule::query(&[start.clone(), stop.clone()])?;
        let (start, stop) = start
            .finished_at()
            .zip(stop.finished_at())
            .ok_or(hipErrorNotReady)?;
        // Subtracting instants saturates at zero. This way, events in the wrong order give a
        // negative time.
        Ok(1000.0 * ((stop - start).as_secs_f32() - (start - stop).as_secs_f32()))
    }
}
