use std::ffi::c_void;
use std::ptr::{dangling_mut, null, null_mut};

use amdhip_sys::*;

use crate::common::*;

fn add_empty(graph: &Graph, after: &[hipGraphNode_t]) -> hipGraphNode_t {
    get!(|out| hipGraphAddEmptyNode(out, graph.0, after.as_ptr(), after.len()))
}

#[test]
fn edges_decide_the_order_not_the_age_of_nodes() {
    let _device = init();
    let (graph, digits) = (Graph::new(), Digits::new());
    let [third, first, second] = [3, 1, 2].map(|digit| graph.add_digit(&[], &digits, digit));
    ok!(hipGraphAddDependencies(
        graph.0,
        [first, second].as_ptr(),
        [second, third].as_ptr(),
        2
    ));
    assert_eq!(graph.nodes(), [first, second, third]);
    graph.instantiate().run();
    assert_eq!(digits.value(), 123);
}

#[test]
fn the_shape_can_be_read_back() {
    let _device = init();
    let graph = Graph::new();
    let top = add_empty(&graph, &[]);
    let sides = [(); 2].map(|()| add_empty(&graph, &[top]));
    let bottom = add_empty(&graph, &sides);
    let (mut nodes, mut count) = ([dangling_mut(); 3], 3);
    ok!(hipGraphGetRootNodes(
        graph.0,
        nodes.as_mut_ptr(),
        &mut count
    ));
    assert_eq!((nodes, count), ([top, null_mut(), null_mut()], 1));
    count = 2;
    ok!(hipGraphNodeGetDependencies(
        bottom,
        nodes.as_mut_ptr(),
        &mut count
    ));
    assert_eq!(nodes[..count], sides);
    assert_eq!(
        2_usize,
        get!(|out| hipGraphNodeGetDependentNodes(top, null_mut(), out))
    );
    let (mut from, mut to, mut one) = (null_mut(), null_mut(), 1);
    ok!(hipGraphGetEdges(graph.0, &mut from, &mut to, &mut one));
    assert_eq!((from, to, one, graph.edge_count()), (top, sides[0], 1, 4));

    ok!(
        hipGraphRemoveDependencies(graph.0, &top, &sides[0], 1),
        hipGraphDestroyNode(sides[1])
    );
    assert_eq!((graph.nodes().len(), graph.edge_count()), (3, 1));
}

#[test]
fn wrong_edges_are_refused() {
    let _device = init();
    let (graph, other) = (Graph::new(), Graph::new());
    let (first, stranger) = (add_empty(&graph, &[]), add_empty(&other, &[]));
    let second = add_empty(&graph, &[first]);
    let mut out = null_mut();
    fails!(
        hipErrorInvalidValue,
        hipGraphCreate(&mut null_mut(), 1),
        hipGraphAddDependencies(graph.0, &first, &second, 1),
        hipGraphAddDependencies(graph.0, &first, &first, 1),
        hipGraphAddDependencies(graph.0, &first, &stranger, 1),
        hipGraphAddDependencies(graph.0, null(), &second, 1),
        hipGraphRemoveDependencies(graph.0, &second, &first, 1),
        hipGraphAddEmptyNode(&mut out, graph.0, null(), 1),
        hipGraphAddEmptyNode(&mut out, other.0, &first, 1),
        hipGraphAddEmptyNode(&mut out, other.0, [stranger; 2].as_ptr(), 2),
        hipGraphGetEdges(graph.0, &mut out, null_mut(), &mut 1),
        hipGraphDestroy(null_mut()),
        hipGraphLaunch(null_mut(), null_mut()),
        hipGraphInstantiateWithFlags(&mut null_mut(), graph.0, 0x100),
    );
    assert_eq!(graph.edge_count(), 1);
    ok!(hipGraphAddDependencies(graph.0, &second, &first, 1));
    fails!(
        hipErrorInvalidValue,
        hipGraphInstantiateWithFlags(&mut null_mut(), graph.0, 0)
    );
}

#[test]
fn memory_nodes_keep_their_parameters() {
    let _device = init();
    let (graph, buffer, mut result) = (Graph::new(), Buffer::<u16>::zeroed(34), [0_u16; 34]);
    // AMD's runtime fills past the end of a row unless it has a multiple of 16 elements.
    let fill = hipMemsetParams {
        dst: buffer.ptr(),
        elementSize: 2,
        width: 16,
        height: 2,
        pitch: 34,
        value: 0x0102,
    };
    let filled: hipGraphNode_t = get!(|out| hipGraphAddMemsetNode(out, graph.0, null(), 0, &fill));
    let copy = hipMemcpy3DParms {
        srcPtr: make_hipPitchedPtr(buffer.ptr(), 68, 68, 1),
        dstPtr: make_hipPitchedPtr(result.as_mut_ptr().cast(), 68, 68, 1),
        extent: make_hipExtent(68, 1, 1),
        kind: hipMemcpyDeviceToHost,
        ..Default::default()
    };
    let copied = get!(|out| hipGraphAddMemcpyNode(out, graph.0, &filled, 1, &copy));
    let seen: hipMemsetParams = get!(|out| hipGraphMemsetNodeGetParams(filled, out));
    assert_eq!(format!("{seen:?}"), format!("{fill:?}"));
    let seen: hipMemcpy3DParms = get!(|out| hipGraphMemcpyNodeGetParams(copied, out));
    assert_eq!(format!("{seen:?}"), format!("{copy:?}"));
    graph.instantiate().run();
    assert_eq!(result[..], [&[0x0102; 16][..], &[0]].concat().repeat(2));

    let mut out = null_mut();
    for wrong in [
        hipMemsetParams {
            elementSize: 3,
            ..fill
        },
        hipMemsetParams { height: 0, ..fill },
        hipMemsetParams { height: 3, ..fill },
        hipMemsetParams { pitch: 2, ..fill },
    ] {
        fails!(
            hipErrorInvalidValue,
            hipGraphAddMemsetNode(&mut out, graph.0, null(), 0, &wrong)
        );
    }
    for size in [0, 69] {
        fails!(
            hipErrorInvalidValue,
            hipGraphAddMemcpyNode1D(
                &mut out,
                graph.0,
                null(),
                0,
                buffer.ptr(),
                copy.dstPtr.ptr,
                size,
                hipMemcpyDefault
            )
        );
    }
}

#[test]
fn a_clone_and_a_child_are_copies() {
    let _device = init();
    let (inner, outer, digits) = (Graph::new(), Graph::new(), Digits::new());
    let node = inner.add_digit(&[], &digits, 2);
    let first = outer.add_digit(&[], &digits, 1);
    let child: hipGraphNode_t =
        get!(|out| hipGraphAddChildGraphNode(out, outer.0, &first, 1, inner.0));
    outer.add_digit(&[child], &digits, 3);
    digits.with_node(9, |changed| ok!(hipGraphKernelNodeSetParams(node, changed)));

    let clone = Graph(get!(|out| hipGraphClone(out, outer.0)));
    let twin = get!(|out| hipGraphNodeFindInClone(out, first, clone.0));
    fails!(
        hipErrorInvalidValue,
        hipGraphNodeFindInClone(&mut null_mut(), node, clone.0)
    );
    digits.with_node(4, |changed| ok!(hipGraphKernelNodeSetParams(twin, changed)));
    let owned = get!(|out| hipGraphChildGraphNodeGetGraph(child, out));
    assert_eq!(
        1_usize,
        get!(|out| hipGraphGetNodes(owned, null_mut(), out))
    );
    outer.instantiate().run();
    drop(outer);
    clone.instantiate().run();
    assert_eq!(digits.value(), 123423);
}

#[test]
fn event_nodes_order_a_graph_against_other_streams() {
    let _device = exclusive();
    let (before, during, after) = (
        Stream::non_blocking(),
        Stream::non_blocking(),
        Stream::non_blocking(),
    );
    let (graph, digits, ready, done) = (Graph::new(), Digits::new(), Event::new(), Event::new());
    let wait = get!(|out| hipGraphAddEventWaitNode(out, graph.0, null(), 0, ready.0));
    let work = graph.add_digit(&[wait], &digits, 2);
    let record = get!(|out| hipGraphAddEventRecordNode(out, graph.0, &work, 1, done.0));
    assert_eq!(
        ready.0,
        get!(|out| hipGraphEventWaitNodeGetEvent(wait, out))
    );
    assert_eq!(
        done.0,
        get!(|out| hipGraphEventRecordNodeGetEvent(record, out))
    );
    fails!(
        hipErrorInvalidValue,
        hipGraphEventWaitNodeSetEvent(record, ready.0)
    );
    let executable = graph.instantiate();

    let gate = Gate::close(before.0);
    digits.append(before.0, 1);
    ok!(
        hipEventRecord(ready.0, before.0),
        hipGraphLaunch(executable.0, during.0),
        hipStreamWaitEvent(after.0, done.0, 0)
    );
    digits.append(after.0, 3);
    gate.open();
    assert_eq!(digits.value(), 123);
}

#[test]
fn a_free_node_needs_the_graph_that_allocates() {
    let _device = exclusive();
    let (graph, cleanup) = (Graph::new(), Graph::new());
    let mut wanted = hipMemAllocNodeParams {
        poolProps: pool_properties(),
        bytesize: 4,
        ..Default::default()
    };
    ok!(hipGraphAddMemAllocNode(
        &mut null_mut(),
        graph.0,
        null(),
        0,
        &mut wanted
    ));
    graph.instantiate().run();
    drop(graph);
    fails!(
        hipErrorInvalidValue,
        hipGraphAddMemFreeNode(&mut null_mut(), cleanup.0, null(), 0, wanted.dptr)
    );
    ok!(hipFree(wanted.dptr));
}

#[test]
fn memory_that_a_graph_allocates_outlives_it() {
    let _device = exclusive();
    let graph = Graph::new();
    let mut wanted = hipMemAllocNodeParams {
        poolProps: pool_properties(),
        bytesize: 4,
        ..Default::default()
    };
    let node: hipGraphNode_t =
        get!(|out| hipGraphAddMemAllocNode(out, graph.0, null(), 0, &mut wanted));
    let memory: *mut c_void = wanted.dptr;
    let fill = hipMemsetParams {
        dst: memory,
        elementSize: 4,
        width: 1,
        height: 1,
        pitch: 0,
        value: 42,
    };
    ok!(hipGraphAddMemsetNode(
        &mut null_mut(),
        graph.0,
        &node,
        1,
        &fill
    ));
    let seen: hipMemAllocNodeParams = get!(|out| hipGraphMemAllocNodeGetParams(node, out));
    assert_eq!((seen.dptr, seen.bytesize), (memory, 4));
    fails!(
        hipErrorNotSupported,
        hipGraphClone(&mut null_mut(), graph.0),
        hipGraphDestroyNode(node)
    );
    graph.instantiate().run();
    let cleanup = Graph::new();
    let add_free = || {
        status!(hipGraphAddMemFreeNode(
            &mut null_mut(),
            cleanup.0,
            null(),
            0,
            memory
        ))
    };
    assert_eq!([add_free(), add_free()], [hipSuccess, hipErrorInvalidValue]);
    drop(graph);
    let mut value = 0;
    ok!(hipMemcpyDtoH((&raw mut value).cast(), memory, 4));
    assert_eq!(value, 42);

    cleanup.instantiate().run();
    fails!(hipErrorInvalidValue, hipMemset(memory, 0, 4));
}

#[test]
fn a_node_of_any_type_can_be_added_by_one_call() {
    let _device = init();
    let (graph, counter) = (Graph::new(), Counter::default());
    let mut parameters = hipGraphNodeParams {
        type_: hipGraphNodeTypeHost,
        ..Default::default()
    };
    fails!(
        hipErrorInvalidValue,
        hipGraphAddNode(&mut null_mut(), graph.0, null(), 0, &mut parameters)
    );
    parameters.reserved1.host = counter.node();
    let node = get!(|out| hipGraphAddNode(out, graph.0, null(), 0, &mut parameters));
    let seen: hipHostNodeParams = get!(|out| hipGraphHostNodeGetParams(node, out));
    assert_eq!(seen.userData, counter.node().userData);
    graph.instantiate().run();
    assert_eq!(counter.get(), 1);
}
