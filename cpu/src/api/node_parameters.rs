//! Converts between the parameter structs of graph nodes and the operations that they describe.

use std::sync::Arc;

use amdhip_sys::*;

use super::copy::Planned;
use super::{copy_pitched, pool};
use crate::ffi::{Address, Result, ensure, valid};
use crate::runtime::binary::function_at;
use crate::runtime::event::Event;
use crate::runtime::ids::EventId;
use crate::runtime::launch::{ArgumentList, Launch, shape};
use crate::runtime::memory::{self, Kind, Reservation};
use crate::runtime::operation::{HostFunction, Operation};
use crate::runtime::region::{Layout, Region};
use crate::runtime::transfer::{Fill, Transfer};

pub fn kernel(parameters: hipKernelNodeParams) -> Result<Operation> {
    let name = Address(parameters.func);
    valid(!name.is_null())?;
    let shape = shape(
        parameters.gridDim,
        parameters.blockDim,
        parameters.sharedMemBytes as usize,
    );
    // SAFETY: the caller of the entry point gave these lists for this kernel.
    let (params, extra) = unsafe {
        (
            ArgumentList::new(parameters.kernelParams),
            ArgumentList::new(parameters.extra),
        )
    };
    Launch::new(name, function_at(name)?, shape, params, extra).map(Operation::Launch)
}

/// A copy node must copy at least one byte, although a plain copy call need not.
pub fn copy(planned: Planned) -> Result<Operation> {
    Ok(Operation::Copy(Arc::new(
        planned?.ok_or(hipErrorInvalidValue)?,
    )))
}

pub fn volume(parameters: hipMemcpy3DParms) -> Result<Operation> {
    copy(copy_pitched::volume(parameters))
}

pub fn driver_volume(parameters: HIP_MEMCPY3D) -> Result<Operation> {
    copy(copy_pitched::driver_volume(parameters))
}

pub fn fill(parameters: hipMemsetParams) -> Result<Operation> {
    let hipMemsetParams {
        dst,
        elementSize,
        width,
        height,
        pitch,
        value,
    } = parameters;
    valid(matches!(elementSize, 1 | 2 | 4) && (height == 1 || pitch > 0))?;
    let extent = make_hipExtent(width.saturating_mul(elementSize as usize), height, 1);
    // The pitch of a single row is not checked.
    let target = Layout::pitched(
        Address(dst),
        pitch.max(if height == 1 { extent.width } else { 0 }),
    );
    Ok(Operation::Fill(Arc::new(Fill::new(
        target,
        extent,
        value,
        elementSize as usize,
    )?)))
}

pub fn call(parameters: hipHostNodeParams) -> Result<Operation> {
    HostFunction::new(parameters.fn_, Address(parameters.userData)).map(Operation::Call)
}

pub fn record(event: EventId) -> Result<Operation> {
    Event::get(event)
        .map(Operation::Record)
        .map_err(|_| hipErrorInvalidValue)
}

pub fn wait(event: EventId) -> Result<Operation> {
    Event::get(event)
        .map(Operation::Wait)
        .map_err(|_| hipErrorInvalidValue)
}

/// Writes the address of the node's future allocation into `parameters`.
pub fn allocate(parameters: &mut hipMemAllocNodeParams) -> Result<Operation> {
    let device = pool::pool_device(
        parameters.poolProps.location,
        parameters.poolProps.allocType,
    )?;
    valid(parameters.bytesize > 0)?;
    let reservation = Reservation::new(device, parameters.bytesize)?;
    parameters.dptr = reservation.start.0;
    Ok(Operation::Allocate(reservation))
}

pub fn free(address: Address) -> Result<Operation> {
    let found = memory::find(address).filter(|found| found.start == address);
    valid(found.is_some_and(|found| matches!(found.kind, Kind::Graph | Kind::Pooled(_))))?;
    Ok(Operation::Free(address))
}

/// The operation of any kind of node except a child graph, which needs more than its parameters.
#[allow(non_upper_case_globals)]
pub fn any(parameters: &mut hipGraphNodeParams) -> Result<Operation> {
    let members = &mut parameters.reserved1;
    // SAFETY: the node's type says which member of the union the caller set.
    unsafe {
        match parameters.type_ {
            hipGraphNodeTypeEmpty => Ok(Operation::Nothing),
            hipGraphNodeTypeKernel => kernel(members.kernel),
            hipGraphNodeTypeMemcpy => volume(members.memcpy.copyParams),
            hipGraphNodeTypeMemset => fill(members.memset),
            hipGraphNodeTypeHost => call(members.host),
            hipGraphNodeTypeEventRecord => record(members.eventRecord.event.into()),
            hipGraphNodeTypeWaitEvent => wait(members.eventWait.event.into()),
            hipGraphNodeTypeMemAlloc => allocate(&mut members.alloc),
            hipGraphNodeTypeMemFree => free(Address(members.free.dptr)),
            hipGraphNodeTypeExtSemaphoreSignal | hipGraphNodeTypeExtSemaphoreWait => {
                Err(hipErrorNotSupported)
            }
            _ => Err(hipErrorInvalidValue),
        }
    }
}

/// The operation of a node whose parameters can be set again.
pub fn changeable(mut parameters: hipGraphNodeParams) -> Result<Operation> {
    let fixed = [
        hipGraphNodeTypeMemAlloc,
        hipGraphNodeTypeMemFree,
        hipGraphNodeTypeGraph,
    ];
    ensure(!fixed.contains(&parameters.type_), hipErrorNotSupported)?;
    any(&mut parameters)
}

pub fn child(parameters: &hipGraphNodeParams) -> Option<hipGraph_t> {
    if parameters.type_ != hipGraphNodeTypeGraph {
        return None;
    }
    // SAFETY: the node's type says which member of the union the caller set.
    Some(unsafe { parameters.reserved1.graph.graph })
}

pub fn of_copy(transfer: &Transfer) -> hipMemcpy3DParms {
    let pointer = |Region { layout, extent, .. }: &Region| {
        make_hipPitchedPtr(layout.base.0, layout.pitch, extent.width, layout.rows)
    };
    hipMemcpy3DParms {
        srcPtr: pointer(&transfer.from),
        srcPos: transfer.from.layout.position,
        dstPtr: pointer(&transfer.to),
        dstPos: transfer.to.layout.position,
        extent: transfer.to.extent,
        kind: transfer.kind,
        ..Default::default()
    }
}

pub fn of_fill(fill: &Fill) -> hipMemsetParams {
    let Region { layout, extent, .. } = fill.target;
    hipMemsetParams {
        dst: layout.base.0,
        pitch: layout.pitch,
        width: extent.width / fill.element_size,
        height: extent.height,
        elementSize: fill.element_size as u32,
        value: fill.value,
    }
}

pub fn of_allocation(reservation: &Reservation) -> hipMemAllocNodeParams {
    hipMemAllocNodeParams {
        poolProps: hipMemPoolProps {
            allocType: hipMemAllocationTypePinned,
            location: hipMemLocation {
                type_: hipMemLocationTypeDevice,
                id: reservation.device.ordinal,
            },
            ..Default::default()
        },
        bytesize: reservation.size,
        dptr: reservation.start.0,
        ..Default::default()
    }
}
