//! Stream capture: recording streams' work in a graph, and refusing the calls that a capture
//! forbids.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Mutex;

use amdhip_sys::*;

use super::event::{Event, Place, Point};
use super::graph::{Action, graphs};
use super::handle::Handle;
use super::ids::{CaptureId, GraphId, NodeId, StreamId};
use super::lock;
use super::operation::Operation;
use super::stream::Stream;
use crate::ffi::{Result, Status, ensure, valid};

/// The standard library's thread ID is not available in the exit handlers that unregister kernels.
type ThreadId = Handle<()>;

struct Member {
    /// What the stream's next node depends on.
    frontier: Vec<NodeId>,
    is_blocking: bool,
}

struct Capture {
    id: CaptureId,
    origin: StreamId,
    thread: ThreadId,
    mode: hipStreamCaptureMode,
    graph: GraphId,
    owns_graph: bool,
    is_invalidated: bool,
    /// The origin, and the streams that have waited for one of the capture's events.
    members: BTreeMap<StreamId, Member>,
}

static CAPTURES: Mutex<Vec<Capture>> = Mutex::new(Vec::new());

thread_local! {
    static THREAD: ThreadId = ThreadId::fresh();
    static THREAD_MODE: Cell<hipStreamCaptureMode> = const { Cell::new(hipStreamCaptureModeGlobal) };
}

impl Capture {
    fn has(&self, stream: Stream) -> bool {
        self.members.contains_key(&stream.id)
    }

    /// Makes the stream a member if it is not one yet.
    fn frontier(&mut self, stream: Stream) -> Result<&mut Vec<NodeId>> {
        ensure(!self.is_invalidated, hipErrorStreamCaptureInvalidated)?;
        let member = Member {
            frontier: Vec::new(),
            is_blocking: stream.is_blocking(),
        };
        Ok(&mut self.members.entry(stream.id).or_insert(member).frontier)
    }

    fn depend_on(&mut self, stream: Stream, nodes: &[NodeId]) -> Status {
        let frontier = self.frontier(stream)?;
        frontier.extend(nodes);
        frontier.sort();
        frontier.dedup();
        Ok(())
    }

    fn is_on_this_thread(&self) -> bool {
        THREAD.with(|thread| *thread == self.thread)
    }

    /// Whether the origin stream has waited for all the work of the other streams.
    fn is_joined(&self) -> bool {
        let graphs = graphs();
        let last = &self.members[&self.origin].frontier;
        let is_followed = |id| {
            graphs
                .node(id)
                .is_ok_and(|node| !node.dependents.is_empty())
        };
        let mut ends = self.members.values().flat_map(|member| &member.frontier);
        ends.all(|id| last.contains(id) || is_followed(*id))
    }

    fn discard(self) {
        if self.owns_graph {
            graphs().remove(self.graph);
        }
    }
}

/// Applies `action` to the capture that the stream is part of, if there is one.
fn with<R>(stream: Stream, action: impl FnOnce(&mut Capture) -> Result<R>) -> Result<Option<R>> {
    lock(&CAPTURES)
        .iter_mut()
        .find(|capture| capture.has(stream))
        .map(action)
        .transpose()
}

fn check_mode(mode: hipStreamCaptureMode) -> Status {
    valid(mode.0 <= hipStreamCaptureModeRelaxed.0)
}

pub fn exchange_thread_mode(mode: hipStreamCaptureMode) -> Result<hipStreamCaptureMode> {
    check_mode(mode)?;
    Ok(THREAD_MODE.replace(mode))
}

/// Starts to capture into a new graph, or into `graph` after `frontier`.
pub fn begin(
    stream: Stream,
    mode: hipStreamCaptureMode,
    graph: Option<GraphId>,
    frontier: &[NodeId],
) -> Status {
    ensure(!stream.id.is_null(), hipErrorStreamCaptureUnsupported)?;
    check_mode(mode)?;
    let mut captures = lock(&CAPTURES);
    ensure(
        !captures.iter().any(|capture| capture.has(stream)),
        hipErrorIllegalState,
    )?;
    if let Some(graph) = graph {
        graphs().check_members(graph, frontier)?;
    }
    let mut capture = Capture {
        id: CaptureId::fresh(),
        origin: stream.id,
        thread: THREAD.with(|thread| *thread),
        mode,
        graph: graph.unwrap_or_else(|| graphs().create()),
        owns_graph: graph.is_none(),
        is_invalidated: false,
        members: BTreeMap::new(),
    };
    capture.depend_on(stream, frontier)?;
    captures.push(capture);
    Ok(())
}

pub fn end(stream: Stream) -> Result<GraphId> {
    let mut captures = lock(&CAPTURES);
    let index = captures.iter().position(|capture| capture.has(stream));
    let index = index.ok_or(hipErrorIllegalState)?;
    let capture = &captures[index];
    ensure(capture.origin == stream.id, hipErrorStreamCaptureUnmatched)?;
    let may_end = capture.mode == hipStreamCaptureModeRelaxed || capture.is_on_this_thread();
    ensure(may_end, hipErrorStreamCaptureWrongThread)?;
    let capture = captures.swap_remove(index);
    let failure = if capture.is_invalidated {
        hipErrorStreamCaptureInvalidated
    } else if !capture.is_joined() {
        hipErrorStreamCaptureUnjoined
    } else {
        return Ok(capture.graph);
    };
    capture.discard();
    Err(failure)
}

/// Removes a stream that is being destroyed from its capture. If it began the capture, that ends.
pub fn leave(stream: Stream) {
    let mut captures = lock(&CAPTURES);
    captures
        .extract_if(.., |capture| capture.origin == stream.id)
        .for_each(Capture::discard);
    for capture in captures.iter_mut() {
        capture.members.remove(&stream.id);
    }
}

/// Adds a node if the stream is capturing. Returns whether it is.
pub fn add(stream: Stream, operation: impl FnOnce() -> Operation) -> Result<bool> {
    let added = with(stream, |capture| {
        let graph = capture.graph;
        let frontier = capture.frontier(stream)?;
        *frontier = vec![graphs().add_node(graph, frontier, Action::Run(operation()))?];
        Ok(())
    })?;
    Ok(added.is_some())
}

/// Records the event in the stream's capture. Returns false if the stream is not capturing.
pub fn record(stream: Stream, event: &Event) -> Result<bool> {
    let recorded = with(stream, |capture| {
        let nodes = capture.frontier(stream)?.clone();
        event.record_captured(Point {
            capture: capture.id,
            nodes,
        });
        Ok(())
    })?;
    Ok(recorded.is_some())
}

/// Makes the stream wait for an event of an active capture. Returns false for any other event.
pub fn follow(stream: Stream, event: &Event) -> Result<bool> {
    let point = match event.place() {
        Place::Capture(point) => point,
        Place::Stream(earlier) if is_capturing(earlier) => {
            return Err(hipErrorStreamCaptureIsolation);
        }
        Place::Stream(_) | Place::Nowhere => return Ok(false),
    };
    let mut captures = lock(&CAPTURES);
    let is_in_another = captures
        .iter()
        .any(|other| other.id != point.capture && other.has(stream));
    let Some(capture) = captures
        .iter_mut()
        .find(|capture| capture.id == point.capture)
    else {
        return Ok(false);
    };
    ensure(!stream.id.is_null(), hipErrorStreamCaptureImplicit)?;
    ensure(!is_in_another, hipErrorStreamCaptureMerge)?;
    capture.depend_on(stream, &point.nodes)?;
    Ok(true)
}

pub fn update_frontier(stream: Stream, nodes: &[NodeId], replace: bool) -> Status {
    let updated = with(stream, |capture| {
        graphs().check_members(capture.graph, nodes)?;
        if replace {
            capture.frontier(stream)?.clear();
        }
        capture.depend_on(stream, nodes)
    })?;
    updated.ok_or(hipErrorIllegalState)
}

/// Returns the stream's capture status. If the capture is active, `show` gets the capture, its
/// graph and the frontier. The frontier stays at its address until the next call on the stream.
pub fn inspect(
    stream: Stream,
    show: impl FnOnce(CaptureId, GraphId, &[NodeId]),
) -> Result<hipStreamCaptureStatus> {
    let captures = lock(&CAPTURES);
    if stream.id.is_null() {
        let mut members = captures.iter().flat_map(|capture| capture.members.values());
        ensure(
            !members.any(|member| member.is_blocking),
            hipErrorStreamCaptureImplicit,
        )?;
    }
    Ok(match captures.iter().find(|capture| capture.has(stream)) {
        None => hipStreamCaptureStatusNone,
        Some(capture) if capture.is_invalidated => hipStreamCaptureStatusInvalidated,
        Some(capture) => {
            show(
                capture.id,
                capture.graph,
                &capture.members[&stream.id].frontier,
            );
            hipStreamCaptureStatusActive
        }
    })
}

pub fn is_capturing(stream: Stream) -> bool {
    lock(&CAPTURES).iter().any(|capture| capture.has(stream))
}

/// Invalidates each capture for which `objects` is true, and fails with `status` if there was one.
fn forbid(status: hipError_t, objects: impl Fn(&Capture) -> bool) -> Status {
    let mut outcome = Ok(());
    for capture in lock(&CAPTURES)
        .iter_mut()
        .filter(|capture| objects(capture))
    {
        capture.is_invalidated = true;
        outcome = Err(status);
    }
    outcome
}

/// For calls such as `hipMalloc`, which a replay of the graph would leave out. Whether they are
/// refused depends on the capture modes.
pub fn forbid_unsafe_call() -> Status {
    let thread_mode = THREAD_MODE.get();
    forbid(hipErrorStreamCaptureUnsupported, |capture| {
        let modes = [thread_mode, capture.mode];
        if capture.is_on_this_thread() {
            !modes.contains(&hipStreamCaptureModeRelaxed)
        } else {
            modes == [hipStreamCaptureModeGlobal; 2]
        }
    })
}

/// For synchronous copies and fills, which AMD's runtime refuses during a capture of any mode.
pub fn forbid_synchronous_call() -> Status {
    forbid(hipErrorStreamCaptureImplicit, |_| true)
}

pub fn forbid_device_wait() -> Status {
    forbid(hipErrorStreamCaptureUnsupported, |_| true)
}

/// For work that no kind of graph node can represent.
pub fn forbid_on(stream: Stream) -> Status {
    forbid(hipErrorStreamCaptureUnsupported, |capture| {
        capture.has(stream)
    })
}

pub fn forbid_stream_wait(stream: Stream) -> Status {
    if stream.id.is_null() {
        return Ok(());
    }
    forbid_on(stream)?;
    forbid_unsafe_call()
}

pub fn forbid_event_wait(event: &Event) -> Status {
    if let Place::Capture(point) = event.place() {
        forbid(hipErrorCapturedEvent, |capture| capture.id == point.capture)?;
    }
    forbid_unsafe_call()
}
