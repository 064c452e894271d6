//! The operations that a stream can run and that a graph's node can hold.

use std::ffi::c_void;
use std::sync::Arc;

use amdhip_sys::*;

use super::event::Event;
use super::launch::Launch;
use super::memory::Reservation;
use super::transfer::{Fill, Transfer};
use crate::check::streams::{Context, host};
use crate::ffi::{Address, Result};

#[derive(Clone)]
pub enum Operation {
    Nothing,
    Launch(Arc<Launch>),
    /// The work of a library's function, which is one kernel or several on a GPU.
    #[cfg_attr(not(libraries), expect(dead_code))]
    Routine(Arc<dyn Fn(&mut Context) + Send + Sync>),
    Copy(Arc<Transfer>),
    Fill(Arc<Fill>),
    Call(HostFunction),
    Record(Arc<Event>),
    Wait(Arc<Event>),
    Allocate(Arc<Reservation>),
    Free(Address),
    /// A whole graph, in an order that respects its edges.
    Sequence(Arc<[Stage]>),
}

/// A node in a sequence.
#[derive(Clone)]
pub struct Stage {
    pub operation: Operation,
    /// The indices of the stages that it depends on, in ascending order.
    pub dependencies: Arc<[usize]>,
}

impl Operation {
    pub fn node_type(&self) -> hipGraphNodeType {
        match self {
            Self::Nothing => hipGraphNodeTypeEmpty,
            Self::Launch(_) | Self::Routine(_) => hipGraphNodeTypeKernel,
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

    pub fn call(self, context: &mut Context) {
        // SAFETY: the program gave this function and this argument to be called on another thread.
        run_host_code(context, || unsafe { (self.function)(self.data.0) });
    }
}

/// The code may tell any thread how far its stream has come, so the host counts as knowing that.
pub fn run_host_code(context: &mut Context, code: impl FnOnce()) {
    host::see(context.clock);
    code();
    host::meet(context.clock);
    // The code may have waited for a thread that has seen other work complete.
    context.clock.join(&host::clock());
}
