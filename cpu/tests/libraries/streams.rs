//! Routines run in the order of their stream, and can be captured.

use std::ptr::null_mut;

use amdhip_sys::rocblas::*;
use amdhip_sys::*;

use crate::call::Handle;
use crate::common::*;

pub fn handle_on(stream: &Stream) -> Handle {
    let handle = Handle::new();
    ok!(rocblas_set_stream(handle.0, stream.0));
    handle
}

/// `c = alpha·a·a + beta·c`, for single numbers.
fn square(
    handle: &Handle,
    [alpha, beta]: [*const f32; 2],
    a: *const f32,
    c: &Buffer<f32>,
) -> rocblas_status {
    let (op, c) = (rocblas_operation_none, c.ptr().cast());
    status!(rocblas_sgemm(
        handle.0, op, op, 1, 1, 1, alpha, a, 1, a, 1, beta, c, 1
    ))
}

fn set(stream: &Stream, number: *mut std::ffi::c_void, value: f32) {
    ok!(hipMemsetD32Async(
        number,
        value.to_bits() as i32,
        1,
        stream.0
    ));
}

#[test]
fn a_call_copies_the_hosts_scalars_and_reads_its_operands_in_turn() {
    let _device = exclusive();
    let stream = Stream::non_blocking();
    let (handle, [a, c]) = (
        handle_on(&stream),
        [1.0_f32; 2].map(|it| Buffer::new(&[it])),
    );
    // AMD's library loads its kernels at the first call, and may wait then.
    square(&handle, [&1.0, &0.0], a.ptr().cast(), &c)
        .ok()
        .unwrap();
    let (gate, mut alpha) = (Gate::close(stream.0), [2.0]);
    set(&stream, a.ptr(), 3.0);
    square(&handle, [&alpha[0], &1.0], a.ptr().cast(), &c)
        .ok()
        .unwrap();
    alpha.fill(100.0);
    set(&stream, a.ptr(), 5.0);
    fails!(hipErrorNotReady, hipStreamQuery(stream.0));
    gate.open();
    stream.synchronize();
    assert_eq!(c.read(), [19.0]);
}

#[test]
fn memory_may_be_freed_in_the_stream_behind_a_call() {
    let _device = exclusive();
    let stream = Stream::non_blocking();
    let (handle, y) = (handle_on(&stream), Buffer::new(&[1.0_f32]));
    let x = get!(|out| hipMallocAsync(out, 4, stream.0));
    let gate = Gate::close(stream.0);
    set(&stream, x, 3.0);
    ok!(
        rocblas_saxpy(handle.0, 1, &2.0, x.cast(), 1, y.ptr().cast(), 1),
        hipFreeAsync(x, stream.0)
    );
    gate.open();
    stream.synchronize();
    assert_eq!(y.read(), [7.0]);
}

#[test]
fn a_graph_replays_calls_with_the_device_scalars_of_that_time() {
    let _device = exclusive();
    let stream = Stream::blocking();
    let (handle, [a, c, dot]) = (
        handle_on(&stream),
        [3.0_f32, 0.0, 0.0].map(|it| Buffer::new(&[it])),
    );
    let graph = Graph::capture(stream.0, || {
        square(&handle, [&1.0, &1.0], a.ptr().cast(), &c)
            .ok()
            .unwrap();
        handle.use_device_scalars(true);
        let (a, c) = (a.ptr().cast(), c.ptr().cast());
        ok!(
            rocblas_sscal(handle.0, 1, a, c, 1),
            rocblas_sdot(handle.0, 1, a, 1, c, 1, dot.ptr().cast())
        );
    });
    assert_eq!(
        (graph.types(), c.read()),
        (vec![hipGraphNodeTypeKernel; 3], vec![0.0])
    );
    drop(handle);
    let executable = graph.instantiate();
    executable.run();
    assert_eq!([c.read(), dot.read()], [[27.0], [81.0]]);
    set(&stream, a.ptr(), 2.0);
    executable.run();
    assert_eq!([c.read(), dot.read()], [[62.0], [124.0]]);
}

#[test]
fn a_call_that_waits_spoils_a_capture() {
    let _device = exclusive();
    let [a, c] = [1.0_f32; 2].map(|it| Buffer::new(&[it]));
    let a = a.ptr().cast();
    let gemm_with_device_scalars = |handle: &Handle| {
        handle.use_device_scalars(true);
        square(handle, [a, a], a, &c)
    };
    let dot_for_the_host =
        |handle: &Handle| status!(rocblas_sdot(handle.0, 1, a, 1, a, 1, &mut 0.0));
    let create = |_: &Handle| status!(rocblas_create_handle(&mut null_mut()));
    let calls: [&dyn Fn(&Handle) -> rocblas_status; 3] =
        [&gemm_with_device_scalars, &dot_for_the_host, &create];
    for call in calls {
        let stream = Stream::blocking();
        let handle = handle_on(&stream);
        ok!(hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal));
        assert_eq!(call(&handle), rocblas_status_internal_error);
        fails!(
            hipErrorStreamCaptureInvalidated,
            hipStreamEndCapture(stream.0, &mut null_mut())
        );
        let _ = status!(hipGetLastError());
    }
}

#[test]
fn a_gemm_refuses_the_hosts_scalars_in_device_mode() {
    let _device = init();
    let (handle, [a, c]) = (Handle::new(), [1.0_f32; 2].map(|it| Buffer::new(&[it])));
    handle.use_device_scalars(true);
    assert_eq!(
        square(&handle, [&2.0, &2.0], a.ptr().cast(), &c),
        rocblas_status_internal_error
    );
    assert_eq!(c.read(), [1.0]);
}
