//! Adding each kind of node to a graph, and reading and changing its parameters.

use amdhip_sys::*;

use super::copy::{from_symbol, linear, to_symbol};
use super::node_parameters as make;
use crate::ffi::{Address, In, InOut, Out, Result, Status, Untyped, valid};
use crate::runtime::graph::{Action, graphs};
use crate::runtime::ids::{ContextId, EventId, GraphId, NodeId};
use crate::runtime::operation::Operation;

/// The first four arguments of every call that adds a node.
struct Place(Out<NodeId>, GraphId, In<NodeId>, usize);

impl Place {
    fn add_with(self, add: impl FnOnce(GraphId, &[NodeId]) -> Result<NodeId>) -> Status {
        let Self(out, graph, after, count) = self;
        // SAFETY: `count` is the length of the array.
        out.set_with(|| add(graph, unsafe { after.slice(count) }?))
    }

    fn add(self, operation: Operation) -> Status {
        self.add_with(|graph, after| graphs().add_node(graph, after, Action::Run(operation)))
    }

    fn add_child(self, child: GraphId) -> Status {
        self.add_with(|graph, after| graphs().add_child(graph, after, child))
    }
}

fn replace(node: NodeId, operation: Operation) -> Status {
    let mut graphs = graphs();
    let action = &mut graphs.node_mut(node)?.action;
    valid(action.node_type() == operation.node_type())?;
    *action = Action::Run(operation);
    Ok(())
}

/// Sets `out` to `value` if the node's operation matches the pattern.
macro_rules! read {
    ($node:ident, $out:expr, $operation:pat => $value:expr) => {
        match &graphs().node($node)?.action {
            Action::Run($operation) => $out.set($value),
            _ => Err(hipErrorInvalidValue),
        }
    };
}

entry_points!(
    fn hipGraphAddNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: InOut<hipGraphNodeParams>,
    ) -> Status {
        let (place, mut given) = (Place(out, graph, after, count), parameters.get()?);
        if let Some(child) = make::child(&given) {
            return place.add_child(child.into());
        }
        place.add(make::any(&mut given)?)?;
        if given.type_ == hipGraphNodeTypeMemAlloc {
            parameters.out().set(given)?;
        }
        Ok(())
    }

    fn hipGraphNodeSetParams(node: NodeId, parameters: In<hipGraphNodeParams>) -> Status {
        replace(node, make::changeable(parameters.get()?)?)
    }

    fn hipGraphAddEmptyNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
    ) -> Status {
        Place(out, graph, after, count).add(Operation::Nothing)
    }

    fn hipGraphAddChildGraphNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        child: GraphId,
    ) -> Status {
        Place(out, graph, after, count).add_child(child)
    }

    fn hipGraphChildGraphNodeGetGraph(node: NodeId, out: Out<GraphId>) -> Status {
        match graphs().node(node)?.action {
            Action::Child(child) => out.set(child),
            Action::Run(_) => Err(hipErrorInvalidValue),
        }
    }

    fn hipGraphAddKernelNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: In<hipKernelNodeParams>,
    ) -> Status {
        Place(out, graph, after, count).add(make::kernel(parameters.get()?)?)
    }

    fn hipGraphKernelNodeGetParams(node: NodeId, out: Out<hipKernelNodeParams>) -> Status {
        read!(node, out, Operation::Launch(launch) => launch.parameters())
    }

    fn hipGraphKernelNodeSetParams(node: NodeId, parameters: In<hipKernelNodeParams>) -> Status {
        replace(node, make::kernel(parameters.get()?)?)
    }

    fn hipGraphAddMemcpyNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: In<hipMemcpy3DParms>,
    ) -> Status {
        Place(out, graph, after, count).add(make::volume(parameters.get()?)?)
    }

    fn hipGraphMemcpyNodeGetParams(node: NodeId, out: Out<hipMemcpy3DParms>) -> Status {
        read!(node, out, Operation::Copy(transfer) => make::of_copy(transfer))
    }

    fn hipGraphMemcpyNodeSetParams(node: NodeId, parameters: In<hipMemcpy3DParms>) -> Status {
        replace(node, make::volume(parameters.get()?)?)
    }

    fn hipDrvGraphAddMemcpyNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: In<HIP_MEMCPY3D>,
        context: ContextId,
    ) -> Status {
        valid(!context.is_null())?;
        Place(out, graph, after, count).add(make::driver_volume(parameters.get()?)?)
    }

    fn hipDrvGraphMemcpyNodeSetParams(node: NodeId, parameters: In<HIP_MEMCPY3D>) -> Status {
        replace(node, make::driver_volume(parameters.get()?)?)
    }

    fn hipGraphAddMemcpyNode1D(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        to: Address,
        from: Address,
        size: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        Place(out, graph, after, count).add(make::copy(linear(to, from, size, kind))?)
    }

    fn hipGraphMemcpyNodeSetParams1D(
        node: NodeId,
        to: Address,
        from: Address,
        size: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        replace(node, make::copy(linear(to, from, size, kind))?)
    }

    fn hipGraphAddMemcpyNodeToSymbol(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        symbol: Address,
        from: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        Place(out, graph, after, count)
            .add(make::copy(to_symbol(symbol, from, size, offset, kind))?)
    }

    fn hipGraphMemcpyNodeSetParamsToSymbol(
        node: NodeId,
        symbol: Address,
        from: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        replace(
            node,
            make::copy(to_symbol(symbol, from, size, offset, kind))?,
        )
    }

    fn hipGraphAddMemcpyNodeFromSymbol(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        to: Address,
        symbol: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        Place(out, graph, after, count)
            .add(make::copy(from_symbol(to, symbol, size, offset, kind))?)
    }

    fn hipGraphMemcpyNodeSetParamsFromSymbol(
        node: NodeId,
        to: Address,
        symbol: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        replace(
            node,
            make::copy(from_symbol(to, symbol, size, offset, kind))?,
        )
    }

    fn hipGraphAddMemsetNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: In<hipMemsetParams>,
    ) -> Status {
        Place(out, graph, after, count).add(make::fill(parameters.get()?)?)
    }

    fn hipDrvGraphAddMemsetNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: In<hipMemsetParams>,
        _context: ContextId,
    ) -> Status {
        hipGraphAddMemsetNode(out, graph, after, count, parameters)
    }

    fn hipGraphMemsetNodeGetParams(node: NodeId, out: Out<hipMemsetParams>) -> Status {
        read!(node, out, Operation::Fill(fill) => make::of_fill(fill))
    }

    fn hipGraphMemsetNodeSetParams(node: NodeId, parameters: In<hipMemsetParams>) -> Status {
        replace(node, make::fill(parameters.get()?)?)
    }

    fn hipGraphAddHostNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: In<hipHostNodeParams>,
    ) -> Status {
        Place(out, graph, after, count).add(make::call(parameters.get()?)?)
    }

    fn hipGraphHostNodeGetParams(node: NodeId, out: Out<hipHostNodeParams>) -> Status {
        read!(node, out, Operation::Call(function) => function.parameters())
    }

    fn hipGraphHostNodeSetParams(node: NodeId, parameters: In<hipHostNodeParams>) -> Status {
        replace(node, make::call(parameters.get()?)?)
    }

    fn hipGraphAddEventRecordNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        event: EventId,
    ) -> Status {
        Place(out, graph, after, count).add(make::record(event)?)
    }

    fn hipGraphEventRecordNodeGetEvent(node: NodeId, out: Out<EventId>) -> Status {
        read!(node, out, Operation::Record(event) => event.id)
    }

    fn hipGraphEventRecordNodeSetEvent(node: NodeId, event: EventId) -> Status {
        replace(node, make::record(event)?)
    }

    fn hipGraphAddEventWaitNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        event: EventId,
    ) -> Status {
        Place(out, graph, after, count).add(make::wait(event)?)
    }

    fn hipGraphEventWaitNodeGetEvent(node: NodeId, out: Out<EventId>) -> Status {
        read!(node, out, Operation::Wait(event) => event.id)
    }

    fn hipGraphEventWaitNodeSetEvent(node: NodeId, event: EventId) -> Status {
        replace(node, make::wait(event)?)
    }

    fn hipGraphAddMemAllocNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        parameters: InOut<hipMemAllocNodeParams>,
    ) -> Status {
        let mut given = parameters.get()?;
        Place(out, graph, after, count).add(make::allocate(&mut given)?)?;
        parameters.out().set(given)
    }

    fn hipGraphMemAllocNodeGetParams(node: NodeId, out: Out<hipMemAllocNodeParams>) -> Status {
        read!(node, out, Operation::Allocate(reservation) => make::of_allocation(reservation))
    }

    fn hipGraphAddMemFreeNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        address: Address,
    ) -> Status {
        // AMD's runtime makes this check here, but not in the driver form of the call.
        valid(graphs().unfreed.contains(&address))?;
        hipDrvGraphAddMemFreeNode(out, graph, after, count, address)
    }

    fn hipDrvGraphAddMemFreeNode(
        out: Out<NodeId>,
        graph: GraphId,
        after: In<NodeId>,
        count: usize,
        address: Address,
    ) -> Status {
        Place(out, graph, after, count).add(make::free(address)?)
    }

    fn hipGraphMemFreeNodeGetParams(node: NodeId, out: Untyped) -> Status {
        // SAFETY: the argument is the address of a pointer.
        let out = unsafe { out.cast::<Address>() }.out();
        read!(node, out, Operation::Free(address) => *address)
    }
);
