//! A handle that was destroyed, or never existed, gets an error.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::alone;
use crate::common::*;

/// A handle whose object has gone, one that is made up, and one of another kind.
fn stale<T>(destroyed: *mut T) -> [*mut T; 3] {
    let context: hipCtx_t = get!(|out| hipCtxGetCurrent(out));
    [
        destroyed,
        std::ptr::without_provenance_mut(0xdead_bee0),
        context.cast(),
    ]
}

#[test]
fn streams() {
    let _device = alone();
    let destroyed = Stream::blocking().0;
    let (_successor, event, digits) = (Stream::blocking(), Event::new(), Digits::new());
    let (memory, executable) = (digits.buffer.ptr(), Graph::new().instantiate());
    for stream in stale(destroyed) {
        fails!(
            hipErrorContextIsDestroyed,
            hipStreamDestroy(stream),
            hipStreamSynchronize(stream),
            hipStreamQuery(stream),
            hipStreamGetFlags(stream, &mut 0),
            hipStreamWaitEvent(stream, event.0, 0),
            hipEventRecord(event.0, stream),
            hipMemsetAsync(memory, 1, 4, stream),
            hipMemcpyHtoDAsync(memory, [1].as_ptr().cast(), 4, stream),
            hipMallocAsync(&mut null_mut(), 4, stream),
            hipFreeAsync(memory, stream),
            hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal),
            hipGraphLaunch(executable.0, stream),
        );
        assert_eq!(
            sample(c"append").launch(1, 1, 0, stream, params![memory, 1]),
            hipErrorContextIsDestroyed
        );
    }
    assert_eq!(digits.value(), 0);
}

#[test]
fn events() {
    let _device = alone();
    let destroyed = Event::recorded(null_mut()).0;
    let successor = Event::recorded(null_mut());
    for event in stale(destroyed) {
        fails!(hipErrorContextIsDestroyed, hipEventDestroy(event));
        fails!(
            hipErrorInvalidHandle,
            hipEventRecord(event, null_mut()),
            hipEventQuery(event),
            hipEventSynchronize(event),
            hipStreamWaitEvent(null_mut(), event, 0),
            hipEventElapsedTime(&mut 0.0, successor.0, event),
        );
    }
}

#[test]
fn modules_and_their_contents() {
    let _device = alone();
    let module = Module::load(&CODE);
    let (unloaded, function, (table, _)) = (
        module.0,
        module.function(c"append"),
        module.global(c"table"),
    );
    drop(module);
    fails!(hipErrorInvalidValue, hipMemset(table, 0, 4));
    for module in stale(unloaded) {
        fails!(
            hipErrorNotFound,
            hipModuleUnload(module),
            hipModuleGetFunction(&mut null_mut(), module, c"append".as_ptr()),
            hipModuleGetGlobal(&mut null_mut(), &mut 0, module, c"table".as_ptr()),
        );
    }
    for function in stale(function.0) {
        assert_eq!(
            Function(function).launch(1, 1, 0, null_mut(), params![table, 1]),
            hipErrorInvalidHandle
        );
        assert_eq!(
            launch_host(function.cast(), 1, 1, params![table, 1]),
            hipErrorInvalidDeviceFunction
        );
    }
}

#[test]
fn unregistered_kernels_and_variables() {
    static HOSTS: [u8; 2] = [0; 2];
    let _device = alone();
    let binary = Registration::new(&CODE);
    let (kernel, variable) = (
        binary.function(&HOSTS[0], c"append"),
        binary.variable(&HOSTS[1], c"table"),
    );
    drop(binary);
    assert_eq!(
        launch_host(kernel, 1, 1, &[]),
        hipErrorInvalidDeviceFunction
    );
    fails!(hipErrorInvalidSymbol, hipGetSymbolSize(&mut 0, variable));
}

#[test]
fn graphs_and_their_nodes() {
    let _device = alone();
    let (graph, live) = (Graph::new(), Graph::new());
    let node: hipGraphNode_t = get!(|out| hipGraphAddEmptyNode(out, graph.0, null(), 0));
    let (destroyed, executable) = (graph.0, graph.instantiate().0);
    drop(graph);
    for graph in stale(destroyed) {
        fails!(hipErrorIllegalState, hipGraphDestroy(graph));
        fails!(
            hipErrorInvalidValue,
            hipGraphGetNodes(graph, null_mut(), &mut 0),
            hipGraphAddEmptyNode(&mut null_mut(), graph, null(), 0),
            hipGraphAddChildGraphNode(&mut null_mut(), live.0, null(), 0, graph),
            hipGraphInstantiateWithFlags(&mut null_mut(), graph, 0),
        );
    }
    for node in stale(node) {
        fails!(
            hipErrorInvalidValue,
            hipGraphDestroyNode(node),
            hipGraphAddEmptyNode(&mut null_mut(), live.0, &node, 1)
        );
    }
    for executable in stale(executable) {
        fails!(
            hipErrorInvalidValue,
            hipGraphLaunch(executable, null_mut()),
            hipGraphExecDestroy(executable)
        );
    }
    assert_eq!(live.nodes(), []);
}

#[test]
fn freed_memory() {
    let _device = alone();
    let freed = Buffer::<u8>::zeroed(64).at(8);
    let (live, mut host) = (Buffer::new(&[1_u8; 64]), [2_u8; 8]);
    let pageable = host.as_mut_ptr().cast::<c_void>();
    fails!(
        hipErrorInvalidValue,
        hipFree(freed),
        hipFreeAsync(freed, null_mut()),
        hipMemset(freed, 0, 8),
        hipMemcpyDtoD(live.ptr(), freed, 8),
        hipMemcpyDtoD(freed, live.ptr(), 8),
        hipMemcpy(pageable, freed, 8, hipMemcpyDefault),
    );
    assert_eq!((live.read(), host), (vec![1; 64], [2; 8]));
}

#[test]
fn queued_work_outlives_the_handles_that_it_came_from() {
    let _device = alone();
    let code = compile(r#"extern "C" __global__ void store(int *out) { *out = 42; }"#);
    let (stream, module, out) = (
        Stream::non_blocking(),
        Module::load(&code),
        Buffer::<i32>::zeroed(2),
    );
    let store = |index| {
        module
            .function(c"store")
            .launch(1, 1, 0, stream.0, params![out.at(index)])
            .ok()
            .unwrap()
    };
    let executable = Graph::capture(stream.0, || store(0)).instantiate();
    let gate = Gate::close(stream.0);
    store(1);
    drop(module);
    ok!(hipGraphLaunch(executable.0, stream.0));
    drop(executable);
    gate.open();
    stream.synchronize();
    assert_eq!(out.read(), [42, 42]);
}
