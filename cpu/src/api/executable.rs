//! Instantiating graphs, launching them, and changing them afterwards.

use std::ffi::{c_char, c_uint, c_ulonglong};

use amdhip_sys::*;

use super::copy::{from_symbol, linear, to_symbol};
use super::node_parameters as make;
use crate::ffi::{Address, In, InOut, Out, Result, Status, ensure, valid};
use crate::runtime::executable::{Executable, Step};
use crate::runtime::graph::{Action, graphs};
use crate::runtime::ids::{ContextId, EventId, ExecutableId, GraphId, NodeId, StreamId};
use crate::runtime::operation::Operation;
use crate::runtime::stream::Stream;

fn instantiate(
    out: Out<ExecutableId>,
    graph: GraphId,
    flags: u64,
    known: &[hipGraphInstantiateFlags],
) -> Status {
    valid(flags == 0 || known.iter().any(|known| flags == known.0.into()))?;
    out.set_with(|| Executable::create(graph, flags))
}

fn replace(executable: ExecutableId, node: NodeId, operation: Operation) -> Status {
    Executable::with(executable, |executable| {
        executable.step(node)?.replace(operation)
    })
}

fn with_switch<R>(
    executable: ExecutableId,
    node: NodeId,
    action: impl FnOnce(&mut Step) -> R,
) -> Result<R> {
    Executable::with(executable, |executable| {
        let step = executable.step(node)?;
        valid(step.can_be_disabled())?;
        Ok(action(step))
    })
}

entry_points!(
    fn hipGraphInstantiate(
        out: Out<ExecutableId>,
        graph: GraphId,
        _failed_node: Out<NodeId>,
        _log: Out<c_char>,
        _log_size: usize,
    ) -> Status {
        instantiate(out, graph, 0, &[])
    }

    fn hipGraphInstantiateWithFlags(
        out: Out<ExecutableId>,
        graph: GraphId,
        flags: c_ulonglong,
    ) -> Status {
        let known = [
            hipGraphInstantiateFlagAutoFreeOnLaunch,
            hipGraphInstantiateFlagUseNodePriority,
        ];
        instantiate(out, graph, flags, &known)
    }

    fn hipGraphInstantiateWithParams(
        out: Out<ExecutableId>,
        graph: GraphId,
        parameters: InOut<hipGraphInstantiateParams>,
    ) -> Status {
        let known = [
            hipGraphInstantiateFlagAutoFreeOnLaunch,
            hipGraphInstantiateFlagUpload,
            hipGraphInstantiateFlagDeviceLaunch,
            hipGraphInstantiateFlagUseNodePriority,
        ];
        let mut given = parameters.get()?;
        let outcome = instantiate(out, graph, given.flags, &known);
        given.result_out =
            outcome.map_or(hipGraphInstantiateError, |()| hipGraphInstantiateSuccess);
        given.errNode_out = std::ptr::null_mut();
        parameters.out().set(given).and(outcome)
    }

    fn hipGraphExecDestroy(executable: ExecutableId) -> Status {
        Executable::destroy(executable)
    }

    fn hipGraphExecGetFlags(executable: ExecutableId, flags: Out<c_ulonglong>) -> Status {
        Executable::with(executable, |executable| flags.set(executable.flags))
    }

    /// The CPU has no device to upload a graph to.
    fn hipGraphUpload(executable: ExecutableId, stream: StreamId) -> Status {
        Executable::with(executable, |_| Stream::get(stream).map(drop))
    }

    #[per_thread(hipGraphLaunch_spt)]
    fn hipGraphLaunch(executable: ExecutableId, stream: StreamId) -> Status {
        Executable::with(executable, |executable| {
            executable.launch(Stream::get(stream)?)
        })
    }

    fn hipGraphExecUpdate(
        executable: ExecutableId,
        graph: GraphId,
        failed_node: Out<NodeId>,
        result: Out<hipGraphExecUpdateResult>,
    ) -> Status {
        valid(failed_node.is_given() && result.is_given())?;
        let (outcome, node) = Executable::with(executable, |executable| executable.update(graph))?;
        failed_node.offer(node);
        result.offer(outcome);
        ensure(
            outcome == hipGraphExecUpdateSuccess,
            hipErrorGraphExecUpdateFailure,
        )
    }

    fn hipGraphNodeSetEnabled(
        executable: ExecutableId,
        node: NodeId,
        is_enabled: c_uint,
    ) -> Status {
        with_switch(executable, node, |step| step.is_enabled = is_enabled != 0)
    }

    fn hipGraphNodeGetEnabled(
        executable: ExecutableId,
        node: NodeId,
        is_enabled: Out<c_uint>,
    ) -> Status {
        is_enabled.set(with_switch(executable, node, |step| {
            step.is_enabled.into()
        })?)
    }

    fn hipGraphExecNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<hipGraphNodeParams>,
    ) -> Status {
        let given = parameters.get()?;
        match make::child(&given) {
            Some(child) => hipGraphExecChildGraphNodeSetParams(executable, node, child.into()),
            None => replace(executable, node, make::changeable(given)?),
        }
    }

    fn hipGraphExecChildGraphNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        child: GraphId,
    ) -> Status {
        let operation = graphs().operation(&Action::Child(child))?;
        replace(executable, node, operation)
    }

    fn hipGraphExecKernelNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<hipKernelNodeParams>,
    ) -> Status {
        replace(executable, node, make::kernel(parameters.get()?)?)
    }

    fn hipGraphExecMemcpyNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<hipMemcpy3DParms>,
    ) -> Status {
        replace(executable, node, make::volume(parameters.get()?)?)
    }

    fn hipDrvGraphExecMemcpyNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<HIP_MEMCPY3D>,
        _context: ContextId,
    ) -> Status {
        replace(executable, node, make::driver_volume(parameters.get()?)?)
    }

    fn hipGraphExecMemcpyNodeSetParams1D(
        executable: ExecutableId,
        node: NodeId,
        to: Address,
        from: Address,
        size: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        replace(executable, node, make::copy(linear(to, from, size, kind))?)
    }

    fn hipGraphExecMemcpyNodeSetParamsToSymbol(
        executable: ExecutableId,
        node: NodeId,
        symbol: Address,
        from: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        replace(
            executable,
            node,
            make::copy(to_symbol(symbol, from, size, offset, kind))?,
        )
    }

    fn hipGraphExecMemcpyNodeSetParamsFromSymbol(
        executable: ExecutableId,
        node: NodeId,
        to: Address,
        symbol: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        replace(
            executable,
            node,
            make::copy(from_symbol(to, symbol, size, offset, kind))?,
        )
    }

    fn hipGraphExecMemsetNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<hipMemsetParams>,
    ) -> Status {
        replace(executable, node, make::fill(parameters.get()?)?)
    }

    fn hipDrvGraphExecMemsetNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<hipMemsetParams>,
        _context: ContextId,
    ) -> Status {
        hipGraphExecMemsetNodeSetParams(executable, node, parameters)
    }

    fn hipGraphExecHostNodeSetParams(
        executable: ExecutableId,
        node: NodeId,
        parameters: In<hipHostNodeParams>,
    ) -> Status {
        replace(executable, node, make::call(parameters.get()?)?)
    }

    fn hipGraphExecEventRecordNodeSetEvent(
        executable: ExecutableId,
        node: NodeId,
        event: EventId,
    ) -> Status {
        replace(executable, node, make::record(event)?)
    }

    fn hipGraphExecEventWaitNodeSetEvent(
        executable: ExecutableId,
        node: NodeId,
        event: EventId,
    ) -> Status {
        replace(executable, node, make::wait(event)?)
    }
);
