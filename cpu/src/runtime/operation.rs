//! What a stream can be asked to do, and so what a graph's node can hold.

use std::ffi::c_void;
use std::sync::Arc;

use amdhip_sys::*;

use super::event::Event;
use super::launch::Launch;
use super::memory::{self, Reservation};
use super::schedule::{self, Ticket};
use super::stream::Stream;
use super::transfer::{Fill, Transfer};
use crate::ffi::{Address, Result, Status};

#[derive(Clone)]
pub enum Operation {
    Nothing,
    Launch(Arc<Launch>),
    Copy(Arc<Transfer>),
    Fill(Arc<Fill>),
    Call(HostFunction),
    Record(Arc<Event>),
    Wait(Arc<Event>),
    Allocate(Arc<Reservation>),
    Free(Address),
    /// A whole graph, in an order that respects its edges.
    Sequence(Arc<[Operation]>),
}

impl Operation {
    pub fn node_type(&self) -> hipGraphNodeType {
        match self {
            Self::Nothing => hipGraphNodeTypeEmpty,
            Self::Launch(_) => hipGraphNodeTypeKernel,
            Self::Copy(_) => hipGraphNodeTypeMemcpy,
            Self::Fill(_) => hipGraphNodeTypeMemset,
            Self::Call(_) => hipGraphNodeTypeHost,
            Self::Record(_) => hipGraphNodeTypeEventRecord,
            Self::Wait(_) => hipGraphNodeTypeWaitEvent,
            Self::Allocate(_) => hipGraphNodeTypeMemAlloc,
            Self::Free(_) => hipGraphNodeTypeMemFree,
            Self::Sequence(_) => hipGraphNodeTypeGraph,
        }
    }

    /// Queues it on a stream that is not capturing. Events and the list of allocations change at
    /// once, so that the host's next call sees them as the stream will.
    pub fn submit(self, stream: Stream) -> Status {
        match self {
            Self::Nothing => Ok(()),
            Self::Launch(launch) => queue(stream, move || launch.run()),
            Self::Copy(transfer) => queue(stream, move || transfer.run()),
            Self::Fill(fill) => queue(stream, move || fill.run()),
            Self::Call(function) => queue(stream, move || function.call()),
            Self::Record(event) => event.record(stream),
            Self::Wait(event) => hold_back(stream, event.ticket()),
            Self::Allocate(reservation) => reservation.allocate(),
            Self::Free(address) => {
                let allocation = memory::release(address)?;
                queue(stream, move || drop(allocation))
            }
            Self::Sequence(steps) => steps
                .iter()
                .try_for_each(|step| step.clone().submit(stream)),
        }
    }
}

pub fn queue(stream: Stream, work: impl FnOnce() + Send + 'static) -> Status {
    schedule::submit(stream, None, work).map(drop)
}

/// Makes the stream's later work wait for `ticket`.
pub fn hold_back(stream: Stream, ticket: Option<Ticket>) -> Status {
    if let Some(ticket) = ticket.filter(|ticket| !ticket.is_finished()) {
        schedule::submit(stream, Some(ticket), || ())?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct HostFunction {
    function: unsafe extern "C" fn(*mut c_void),
    data: Address,
}

impl HostFunction {
    pub fn new(function: hipHostFn_t, data: Address) -> Result<Self> {
        Ok(Self {
            function: function.ok_or(hipErrorInvalidValue)?,
            data,
        })
    }

    pub fn parameters(self) -> hipHostNodeParams {
        hipHostNodeParams {
            fn_: Some(self.function),
            userData: self.data.0,
        }
    }

    fn call(self) {
        // SAFETY: the program gave this function and this argument to be called on another thread.
        unsafe { (self.function)(self.data.0) }
    }
}
