//! Graphs and their edges. These calls do not depend on the kind of node.

use std::ffi::c_uint;
use std::iter;

use amdhip_sys::*;

use crate::ffi::{In, InOut, Out, Status, valid};
use crate::runtime::graph::graphs;
use crate::runtime::ids::{GraphId, NodeId};

/// Fills each array with nodes and then with nulls. `count` gives the arrays' length, and is set to
/// the number of nodes written. If there are no arrays, it is set to the total number of nodes.
fn list<const N: usize>(
    rows: Vec<[NodeId; N]>,
    arrays: [Out<NodeId>; N],
    count: InOut<usize>,
) -> Status {
    if !arrays.iter().any(Out::is_given) {
        return count.out().set(rows.len());
    }
    valid(arrays.iter().all(Out::is_given))?;
    let room = count.get()?;
    for (column, array) in arrays.iter().enumerate() {
        let nodes = rows
            .iter()
            .map(|row| row[column])
            .chain(iter::repeat(NodeId::NULL));
        // SAFETY: this writes no more elements than the length that the caller gave.
        unsafe { array.fill(nodes.take(room)) };
    }
    count.out().set(rows.len().min(room))
}

fn list_nodes(
    nodes: impl IntoIterator<Item = NodeId>,
    array: Out<NodeId>,
    count: InOut<usize>,
) -> Status {
    list(
        nodes.into_iter().map(|node| [node]).collect(),
        [array],
        count,
    )
}

fn set_edges(
    graph: GraphId,
    from: In<NodeId>,
    to: In<NodeId>,
    count: usize,
    exist: bool,
) -> Status {
    // SAFETY: `count` is the length of both arrays.
    let (from, to) = unsafe { (from.slice(count)?, to.slice(count)?) };
    graphs().set_edges(
        graph,
        &Vec::from_iter(iter::zip(from.to_vec(), to.to_vec())),
        exist,
    )
}

entry_points!(
    fn hipGraphCreate(out: Out<GraphId>, flags: c_uint) -> Status {
        valid(flags == 0)?;
        out.set_with(|| Ok(graphs().create()))
    }

    fn hipGraphDestroy(graph: GraphId) -> Status {
        graphs().destroy(graph)
    }

    fn hipGraphClone(out: Out<GraphId>, original: GraphId) -> Status {
        out.set_with(|| graphs().copy(original))
    }

    fn hipGraphNodeFindInClone(out: Out<NodeId>, original: NodeId, clone: GraphId) -> Status {
        let graphs = graphs();
        let copy = *graphs
            .graph(clone)?
            .copies
            .get(&original)
            .ok_or(hipErrorInvalidValue)?;
        graphs.node(copy)?;
        out.set(copy)
    }

    fn hipGraphDestroyNode(node: NodeId) -> Status {
        graphs().destroy_node(node)
    }

    fn hipGraphAddDependencies(
        graph: GraphId,
        from: In<NodeId>,
        to: In<NodeId>,
        count: usize,
    ) -> Status {
        set_edges(graph, from, to, count, true)
    }

    fn hipGraphRemoveDependencies(
        graph: GraphId,
        from: In<NodeId>,
        to: In<NodeId>,
        count: usize,
    ) -> Status {
        set_edges(graph, from, to, count, false)
    }

    fn hipGraphGetNodes(graph: GraphId, nodes: Out<NodeId>, count: InOut<usize>) -> Status {
        list_nodes(graphs().ordered(graph)?, nodes, count)
    }

    fn hipGraphGetRootNodes(graph: GraphId, nodes: Out<NodeId>, count: InOut<usize>) -> Status {
        list_nodes(graphs().roots(graph)?, nodes, count)
    }

    fn hipGraphGetEdges(
        graph: GraphId,
        from: Out<NodeId>,
        to: Out<NodeId>,
        count: InOut<usize>,
    ) -> Status {
        let edges = graphs().edges(graph)?;
        list(
            edges.into_iter().map(Into::into).collect(),
            [from, to],
            count,
        )
    }

    fn hipGraphNodeGetDependencies(
        node: NodeId,
        nodes: Out<NodeId>,
        count: InOut<usize>,
    ) -> Status {
        list_nodes(graphs().node(node)?.dependencies.clone(), nodes, count)
    }

    fn hipGraphNodeGetDependentNodes(
        node: NodeId,
        nodes: Out<NodeId>,
        count: InOut<usize>,
    ) -> Status {
        list_nodes(graphs().node(node)?.dependents.clone(), nodes, count)
    }

    fn hipGraphNodeGetType(node: NodeId, out: Out<hipGraphNodeType>) -> Status {
        out.set(graphs().node(node)?.action.node_type())
    }
);
