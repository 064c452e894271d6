use std::ffi::c_void;
use std::ptr::{dangling_mut, null, null_mut};
use std::thread;

use amdhip_sys::*;

use crate::common::*;

fn state(stream: &Stream) -> hipStreamCaptureStatus {
    get!(|out| hipStreamIsCapturing(stream.0, out))
}

fn capturing(mode: hipStreamCaptureMode) -> Stream {
    let stream = Stream::blocking();
    ok!(hipStreamBeginCapture(stream.0, mode));
    stream
}

fn end(stream: &Stream) -> hipError_t {
    let mut graph = Graph(null_mut());
    status!(hipStreamEndCapture(stream.0, &mut graph.0))
}

fn allocate_and_free() -> hipError_t {
    let mut pointer = null_mut();
    let status = status!(hipMalloc(&mut pointer, 64));
    status.ok().map_or(status, |()| status!(hipFree(pointer)))
}

#[test]
fn captured_work_runs_only_when_it_is_replayed() {
    let _device = exclusive();
    let (stream, digits, counter) = (Stream::blocking(), Digits::new(), Counter::default());
    let graph = Graph::capture(stream.0, || {
        assert_eq!(state(&stream), hipStreamCaptureStatusActive);
        digits.append(stream.0, 1);
        counter.enqueue(stream.0);
        digits.append(stream.0, 2);
    });
    assert_eq!(state(&stream), hipStreamCaptureStatusNone);
    assert_eq!(
        graph.types(),
        [
            hipGraphNodeTypeKernel,
            hipGraphNodeTypeHost,
            hipGraphNodeTypeKernel
        ]
    );
    assert_eq!((digits.value(), counter.get()), (0, 0));
    let executable = graph.instantiate();
    drop(graph);
    ok!(
        hipGraphLaunch(executable.0, stream.0),
        hipGraphLaunch(executable.0, stream.0)
    );
    assert_eq!((digits.value(), counter.get()), (1212, 2));
}

#[test]
fn a_replayed_copy_reads_its_source_afresh() {
    let _device = exclusive();
    let (stream, buffer) = (Stream::non_blocking(), Buffer::<u8>::zeroed(4));
    let mut source = [1_u8, 2];
    let source = source.as_mut_ptr();
    let graph = Graph::capture(stream.0, || {
        ok!(
            hipMemsetAsync(buffer.ptr(), 9, 4, stream.0),
            hipMemcpyHtoDAsync(buffer.at(1), source.cast(), 2, stream.0)
        );
    });
    assert_eq!(
        graph.types(),
        [hipGraphNodeTypeMemset, hipGraphNodeTypeMemcpy]
    );
    // SAFETY: the array is alive, and nothing is running.
    unsafe { source.write(5) };
    graph.instantiate().run();
    assert_eq!(buffer.read(), [9, 5, 2, 9]);
}

#[test]
fn events_fork_and_join_a_capture() {
    let _device = exclusive();
    let (origin, side) = (Stream::non_blocking(), Stream::non_blocking());
    let (main, other, fork, join) = (Digits::new(), Digits::new(), Event::new(), Event::new());
    let graph = Graph::capture(origin.0, || {
        main.append(origin.0, 1);
        ok!(
            hipEventRecord(fork.0, origin.0),
            hipStreamWaitEvent(side.0, fork.0, 0)
        );
        assert_eq!(state(&side), hipStreamCaptureStatusActive);
        assert_eq!(end(&side), hipErrorStreamCaptureUnmatched);
        main.append(side.0, 2);
        other.append(origin.0, 7);
        ok!(
            hipEventRecord(join.0, side.0),
            hipStreamWaitEvent(origin.0, join.0, 0)
        );
        main.append(origin.0, 3);
    });
    assert_eq!((graph.nodes().len(), graph.edge_count()), (4, 4));
    assert_eq!(state(&side), hipStreamCaptureStatusNone);
    graph.instantiate().run();
    assert_eq!((main.value(), other.value()), (123, 7));
}

#[test]
fn a_fork_has_to_be_joined() {
    let _device = exclusive();
    let (side, digits) = (Stream::non_blocking(), Digits::new());
    let origin = capturing(hipStreamCaptureModeGlobal);
    let fork = Event::recorded(origin.0);
    ok!(hipStreamWaitEvent(side.0, fork.0, 0));
    digits.append(side.0, 1);
    assert_eq!(end(&origin), hipErrorStreamCaptureUnjoined);
}

#[test]
fn an_event_from_before_a_capture_cannot_fork_it() {
    let _device = exclusive();
    let (origin, side) = (Stream::non_blocking(), Stream::non_blocking());
    let early = Event::recorded(origin.0);
    Graph::capture(origin.0, || {
        fails!(
            hipErrorStreamCaptureIsolation,
            hipStreamWaitEvent(side.0, early.0, 0)
        )
    });
    ok!(hipStreamWaitEvent(side.0, early.0, 0));
}

#[test]
fn a_forbidden_call_ruins_the_capture() {
    type Call = fn(hipStream_t, *mut c_void) -> hipError_t;
    let _device = exclusive();
    let buffer = Buffer::<u8>::zeroed(8);
    let calls: [(Call, hipError_t); 8] = [
        (
            |stream, _| status!(hipStreamSynchronize(stream)),
            hipErrorStreamCaptureUnsupported,
        ),
        (
            |stream, _| status!(hipStreamQuery(stream)),
            hipErrorStreamCaptureUnsupported,
        ),
        (
            |_, _| status!(hipDeviceSynchronize()),
            hipErrorStreamCaptureUnsupported,
        ),
        (|_, _| allocate_and_free(), hipErrorStreamCaptureUnsupported),
        (
            |_, memory| status!(hipFree(memory)),
            hipErrorStreamCaptureUnsupported,
        ),
        (
            |_, memory| status!(hipMemset(memory, 1, 8)),
            hipErrorStreamCaptureImplicit,
        ),
        (
            |_, memory| status!(hipMemcpyHtoD(memory, c"text".as_ptr().cast(), 4)),
            hipErrorStreamCaptureImplicit,
        ),
        (
            |stream, _| {
                let event = Event::recorded(stream);
                status!(hipEventQuery(event.0))
            },
            hipErrorCapturedEvent,
        ),
    ];
    for (call, refusal) in calls {
        let (stream, mut graph) = (capturing(hipStreamCaptureModeGlobal), dangling_mut());
        assert_eq!(call(stream.0, buffer.ptr()), refusal);
        assert_eq!(state(&stream), hipStreamCaptureStatusInvalidated);
        fails!(
            hipErrorStreamCaptureInvalidated,
            hipMemsetAsync(buffer.ptr(), 1, 8, stream.0),
            hipStreamEndCapture(stream.0, &mut graph)
        );
        assert!(graph.is_null());
    }
    assert_eq!(buffer.read(), [0; 8]);
}

#[test]
fn the_modes_say_who_may_allocate() {
    let _device = exclusive();
    let refused = hipErrorStreamCaptureUnsupported;
    for (mode, here, elsewhere) in [
        (hipStreamCaptureModeGlobal, refused, refused),
        (hipStreamCaptureModeThreadLocal, refused, hipSuccess),
        (hipStreamCaptureModeRelaxed, hipSuccess, hipSuccess),
    ] {
        let _stream = capturing(mode);
        assert_eq!(
            thread::spawn(allocate_and_free).join().unwrap(),
            elsewhere,
            "{mode:?}"
        );
        assert_eq!(allocate_and_free(), here, "{mode:?}");
    }
    let (stream, mut mode) = (
        capturing(hipStreamCaptureModeGlobal),
        hipStreamCaptureModeRelaxed,
    );
    ok!(hipThreadExchangeStreamCaptureMode(&mut mode));
    assert_eq!(
        (mode, allocate_and_free()),
        (hipStreamCaptureModeGlobal, hipSuccess)
    );
    ok!(hipThreadExchangeStreamCaptureMode(&mut mode));
    assert_eq!(end(&stream), hipSuccess);
}

#[test]
fn a_capture_begins_once_and_ends_where_it_began() {
    let _device = exclusive();
    let stream = Stream::blocking();
    assert_eq!(end(&stream), hipErrorIllegalState);
    fails!(
        hipErrorStreamCaptureUnsupported,
        hipStreamBeginCapture(null_mut(), hipStreamCaptureModeGlobal)
    );
    fails!(
        hipErrorInvalidValue,
        hipStreamBeginCapture(stream.0, hipStreamCaptureMode(9))
    );
    ok!(hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal));
    fails!(
        hipErrorIllegalState,
        hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal)
    );
    fails!(
        hipErrorStreamCaptureImplicit,
        hipStreamIsCapturing(null_mut(), &mut hipStreamCaptureStatus(0))
    );
    let elsewhere = thread::scope(|scope| scope.spawn(|| end(&stream)).join().unwrap());
    assert_eq!(
        (elsewhere, end(&stream)),
        (hipErrorStreamCaptureWrongThread, hipSuccess)
    );
}

#[test]
fn a_node_can_be_spliced_into_a_capture() {
    let _device = exclusive();
    let (stream, digits) = (Stream::blocking(), Digits::new());
    let graph = Graph::capture(stream.0, || {
        digits.append(stream.0, 1);
        let (mut graph, mut frontier, mut count) = (null_mut(), null(), 0);
        let state: hipStreamCaptureStatus = get!(|out| hipStreamGetCaptureInfo_v2(
            stream.0,
            out,
            null_mut(),
            &mut graph,
            &mut frontier,
            &mut count
        ));
        assert_eq!((state, count), (hipStreamCaptureStatusActive, 1));
        let mut node = digits.with_node(2, |node| {
            get!(|out| hipGraphAddKernelNode(out, graph, frontier, count, node))
        });
        ok!(hipStreamUpdateCaptureDependencies(
            stream.0,
            &mut node,
            1,
            hipStreamSetCaptureDependencies.0
        ));
        digits.append(stream.0, 3);
    });
    let last = graph.nodes()[2];
    ok!(hipStreamBeginCaptureToGraph(
        stream.0,
        graph.0,
        &last,
        null(),
        1,
        hipStreamCaptureModeGlobal
    ));
    digits.append(stream.0, 4);
    assert_eq!(graph.0, get!(|out| hipStreamEndCapture(stream.0, out)));
    assert_eq!(graph.edge_count(), 3);
    graph.instantiate().run();
    assert_eq!(digits.value(), 1234);
}

#[test]
fn a_captured_allocation_is_there_at_each_replay() {
    let _device = exclusive();
    let (stream, result) = (Stream::non_blocking(), Buffer::<u8>::zeroed(16));
    let graph = Graph::capture(stream.0, || {
        let scratch: *mut c_void = get!(|out| hipMallocAsync(out, 16, stream.0));
        ok!(
            hipMemsetAsync(scratch, 6, 16, stream.0),
            hipMemcpyDtoDAsync(result.ptr(), scratch, 16, stream.0),
            hipFreeAsync(scratch, stream.0)
        );
    });
    let types = graph.types();
    assert_eq!(
        (types[0], types[3]),
        (hipGraphNodeTypeMemAlloc, hipGraphNodeTypeMemFree)
    );
    let executable = graph.instantiate();
    for _ in 0..2 {
        ok!(hipMemset(result.ptr(), 0, 16));
        executable.run();
        assert_eq!(result.read(), [6; 16]);
    }
}
