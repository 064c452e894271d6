//! Capturing a stream's work into a graph.

use std::ffi::{c_uint, c_ulonglong};

use amdhip_sys::*;

use crate::ffi::{In, InOut, Out, Status, ensure, valid};
use crate::runtime::capture;
use crate::runtime::ids::{GraphId, NodeId, StreamId};
use crate::runtime::stream::Stream;

entry_points!(
    #[per_thread(hipStreamBeginCapture_spt)]
    fn hipStreamBeginCapture(stream: StreamId, mode: hipStreamCaptureMode) -> Status {
        capture::begin(Stream::get(stream)?, mode, None, &[])
    }

    fn hipStreamBeginCaptureToGraph(
        stream: StreamId,
        graph: GraphId,
        after: In<NodeId>,
        edge_data: In<hipGraphEdgeData>,
        count: usize,
        mode: hipStreamCaptureMode,
    ) -> Status {
        ensure(!edge_data.is_given(), hipErrorNotSupported)?;
        valid(after.is_given() == (count > 0))?;
        // SAFETY: `count` is the length of the array.
        capture::begin(Stream::get(stream)?, mode, Some(graph), unsafe {
            after.slice(count)
        }?)
    }

    #[per_thread(hipStreamEndCapture_spt)]
    fn hipStreamEndCapture(stream: StreamId, graph: Out<GraphId>) -> Status {
        graph.set(GraphId::NULL)?;
        graph.set(capture::end(Stream::get(stream)?)?)
    }

    #[per_thread(hipStreamIsCapturing_spt)]
    fn hipStreamIsCapturing(stream: StreamId, status: Out<hipStreamCaptureStatus>) -> Status {
        status.set_with(|| capture::inspect(Stream::get(stream)?, |_, _, _| ()))
    }

    #[per_thread(hipStreamGetCaptureInfo_spt)]
    fn hipStreamGetCaptureInfo(
        stream: StreamId,
        status: Out<hipStreamCaptureStatus>,
        id: Out<c_ulonglong>,
    ) -> Status {
        status.set_with(|| {
            capture::inspect(Stream::get(stream)?, |capture, _, _| {
                id.offer(capture.number() as c_ulonglong)
            })
        })
    }

    #[per_thread(hipStreamGetCaptureInfo_v2_spt)]
    fn hipStreamGetCaptureInfo_v2(
        stream: StreamId,
        status: Out<hipStreamCaptureStatus>,
        id: Out<c_ulonglong>,
        graph: Out<GraphId>,
        nodes: Out<*const hipGraphNode_t>,
        count: Out<usize>,
    ) -> Status {
        status.set_with(|| {
            capture::inspect(Stream::get(stream)?, |capture, captured_graph, frontier| {
                id.offer(capture.number() as c_ulonglong);
                graph.offer(captured_graph);
                nodes.offer(frontier.as_ptr().cast());
                count.offer(frontier.len());
            })
        })
    }

    fn hipStreamUpdateCaptureDependencies(
        stream: StreamId,
        nodes: In<NodeId>,
        count: usize,
        flags: c_uint,
    ) -> Status {
        valid(flags <= hipStreamSetCaptureDependencies.0)?;
        // SAFETY: `count` is the length of the array. It is copied, since it may be the array that
        // the capture itself handed out.
        let nodes = unsafe { nodes.slice(count) }?.to_vec();
        capture::update_frontier(
            Stream::get(stream)?,
            &nodes,
            flags == hipStreamSetCaptureDependencies.0,
        )
    }

    fn hipThreadExchangeStreamCaptureMode(mode: InOut<hipStreamCaptureMode>) -> Status {
        mode.out().set(capture::exchange_thread_mode(mode.get()?)?)
    }
);
