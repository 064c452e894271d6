use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::*;

fn chain(digits: &Digits, values: &[i32]) -> Graph {
    let graph = Graph::new();
    let mut last = None;
    for digit in values {
        last = Some(graph.add_digit(last.as_slice(), digits, *digit));
    }
    graph
}

fn update(executable: &Executable, graph: &Graph) -> (hipError_t, hipGraphExecUpdateResult) {
    let mut result = hipGraphExecUpdateError;
    (
        status!(hipGraphExecUpdate(
            executable.0,
            graph.0,
            &mut null_mut(),
            &mut result
        )),
        result,
    )
}

#[test]
fn an_executable_graph_changes_only_when_it_is_told_to() {
    let _device = init();
    let digits = Digits::new();
    let graph = chain(&digits, &[1, 2]);
    let (executable, nodes) = (graph.instantiate(), graph.nodes());
    digits.with_node(9, |changed| {
        ok!(hipGraphKernelNodeSetParams(nodes[0], changed))
    });
    executable.run();
    digits.with_node(3, |changed| {
        ok!(hipGraphExecKernelNodeSetParams(
            executable.0,
            nodes[1],
            changed
        ))
    });
    executable.run();
    ok!(hipGraphNodeSetEnabled(executable.0, nodes[0], 0));
    assert_eq!(
        0_u32,
        get!(|out| hipGraphNodeGetEnabled(executable.0, nodes[0], out))
    );
    executable.run();
    assert_eq!(digits.value(), 12133);

    let later = graph.add_digit(&[], &digits, 5);
    digits.with_node(3, |changed| {
        fails!(
            hipErrorInvalidValue,
            hipGraphExecKernelNodeSetParams(executable.0, later, changed)
        )
    });
    let counter = Counter::default();
    fails!(
        hipErrorInvalidValue,
        hipGraphExecHostNodeSetParams(executable.0, nodes[0], &counter.node())
    );
}

#[test]
fn a_change_does_not_reach_a_launch_that_is_queued() {
    let _device = exclusive();
    let (digits, stream) = (Digits::new(), Stream::non_blocking());
    let graph = chain(&digits, &[1]);
    let executable = graph.instantiate();
    let gate = Gate::close(stream.0);
    ok!(hipGraphLaunch(executable.0, stream.0));
    digits.with_node(2, |changed| {
        ok!(hipGraphExecKernelNodeSetParams(
            executable.0,
            graph.nodes()[0],
            changed
        ))
    });
    ok!(hipGraphLaunch(executable.0, stream.0));
    gate.open();
    drop(executable);
    assert_eq!(digits.value(), 12);
}

#[test]
fn a_kernel_nodes_parameters_can_be_read_and_given_back() {
    let _device = init();
    let digits = Digits::new();
    let graph = chain(&digits, &[7]);
    let first = graph.nodes()[0];
    let seen: hipKernelNodeParams = get!(|out| hipGraphKernelNodeGetParams(first, out));
    ok!(
        hipGraphAddKernelNode(&mut null_mut(), graph.0, &first, 1, &seen),
        hipGraphKernelNodeSetParams(first, &seen)
    );
    graph.instantiate().run();
    assert_eq!(digits.value(), 77);
    digits.with_node(1, |node| {
        let empty = hipKernelNodeParams {
            gridDim: 0.into(),
            ..*node
        };
        fails!(
            hipErrorInvalidConfiguration,
            hipGraphAddKernelNode(&mut null_mut(), graph.0, null(), 0, &empty)
        );
    });
}

#[test]
fn an_update_needs_a_graph_of_the_same_shape() {
    let _device = init();
    let digits = Digits::new();
    let executable = chain(&digits, &[1, 2]).instantiate();
    assert_eq!(
        update(&executable, &chain(&digits, &[3, 4])),
        (hipSuccess, hipGraphExecUpdateSuccess)
    );
    executable.run();
    assert_eq!(digits.value(), 34);

    let (unchained, retyped) = (chain(&digits, &[3]), chain(&digits, &[3]));
    unchained.add_digit(&[], &digits, 4);
    ok!(hipGraphAddEmptyNode(
        &mut null_mut(),
        retyped.0,
        retyped.nodes().as_ptr(),
        1
    ));
    for (graph, reason) in [
        (
            chain(&digits, &[3, 4, 5]),
            hipGraphExecUpdateErrorTopologyChanged,
        ),
        (unchained, hipGraphExecUpdateErrorTopologyChanged),
        (retyped, hipGraphExecUpdateErrorNodeTypeChanged),
    ] {
        assert_eq!(
            update(&executable, &graph),
            (hipErrorGraphExecUpdateFailure, reason)
        );
    }
}

#[test]
fn a_copy_node_can_be_pointed_elsewhere() {
    let _device = init();
    let (graph, from, to) = (
        Graph::new(),
        Buffer::new(&[1_u8, 2]),
        Buffer::<u8>::zeroed(2),
    );
    let kind = hipMemcpyDeviceToDevice;
    let node =
        get!(|out| hipGraphAddMemcpyNode1D(out, graph.0, null(), 0, to.ptr(), from.ptr(), 1, kind));
    let executable = graph.instantiate();
    ok!(hipGraphExecMemcpyNodeSetParams1D(
        executable.0,
        node,
        to.at(1),
        from.ptr(),
        1,
        kind
    ));
    fails!(
        hipErrorInvalidValue,
        hipGraphExecMemcpyNodeSetParams1D(
            executable.0,
            node,
            to.ptr(),
            from.ptr(),
            1,
            hipMemcpyDefault
        )
    );
    executable.run();
    assert_eq!(to.read(), [0, 1]);
}

#[test]
fn a_child_can_be_replaced_by_one_of_the_same_shape() {
    let _device = init();
    let (graph, digits) = (Graph::new(), Digits::new());
    let children = [&[1, 2][..], &[3, 4], &[5]].map(|values| chain(&digits, values));
    let node = get!(|out| hipGraphAddChildGraphNode(out, graph.0, null(), 0, children[0].0));
    let executable = graph.instantiate();
    ok!(hipGraphExecChildGraphNodeSetParams(
        executable.0,
        node,
        children[1].0
    ));
    fails!(
        hipErrorUnknown,
        hipGraphExecChildGraphNodeSetParams(executable.0, node, children[2].0)
    );
    executable.run();
    assert_eq!(digits.value(), 34);
}

#[test]
fn a_node_of_any_type_can_be_changed_by_one_call() {
    let _device = init();
    let (graph, counters) = (Graph::new(), <[Counter; 3]>::default());
    let node = get!(|out| hipGraphAddHostNode(out, graph.0, null(), 0, &counters[0].node()));
    let mut parameters = hipGraphNodeParams {
        type_: hipGraphNodeTypeHost,
        ..Default::default()
    };
    parameters.reserved1.host = counters[1].node();
    ok!(hipGraphNodeSetParams(node, &mut parameters));
    let flags = hipGraphInstantiateFlagAutoFreeOnLaunch.0.into();
    let mut request = hipGraphInstantiateParams {
        flags,
        result_out: hipGraphInstantiateError,
        ..Default::default()
    };
    let executable = Executable(get!(|out| hipGraphInstantiateWithParams(
        out,
        graph.0,
        &mut request
    )));
    assert_eq!(request.result_out, hipGraphInstantiateSuccess);
    assert_eq!(flags, get!(|out| hipGraphExecGetFlags(executable.0, out)));
    executable.run();
    parameters.reserved1.host = counters[2].node();
    ok!(hipGraphExecNodeSetParams(
        executable.0,
        node,
        &mut parameters
    ));
    executable.run();
    assert_eq!(counters.each_ref().map(Counter::get), [0, 1, 1]);
}
