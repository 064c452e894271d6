//! Graphs that can still be edited: nodes and the edges between them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard};

use amdhip_sys::*;

use super::ids::{GraphId, NodeId};
use super::lock;
use super::operation::{Operation, Stage};
use crate::ffi::{Address, Result, Status, ensure, valid};

#[derive(Clone)]
pub enum Action {
    Run(Operation),
    /// A graph that the node owns, and that is destroyed with it.
    Child(GraphId),
}

impl Action {
    pub fn node_type(&self) -> hipGraphNodeType {
        match self {
            Self::Run(operation) => operation.node_type(),
            Self::Child(_) => hipGraphNodeTypeGraph,
        }
    }

    /// A graph with such a node owns addresses, so HIP does not allow cloning it or removing parts
    /// of it.
    fn manages_memory(&self) -> bool {
        matches!(self, Self::Run(Operation::Allocate(_) | Operation::Free(_)))
    }
}

pub struct Node {
    graph: GraphId,
    pub action: Action,
    pub dependencies: BTreeSet<NodeId>,
    pub dependents: BTreeSet<NodeId>,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: BTreeSet<NodeId>,
    /// In a clone, maps each node of the original to its copy.
    pub copies: BTreeMap<NodeId, NodeId>,
    is_child: bool,
}

pub struct Graphs {
    graphs: BTreeMap<GraphId, Graph>,
    nodes: BTreeMap<NodeId, Node>,
    /// The addresses that allocation nodes hand out and that no free node has been added for.
    pub unfreed: BTreeSet<Address>,
}

pub fn graphs() -> MutexGuard<'static, Graphs> {
    static GRAPHS: Mutex<Graphs> = Mutex::new(Graphs {
        graphs: BTreeMap::new(),
        nodes: BTreeMap::new(),
        unfreed: BTreeSet::new(),
    });
    lock(&GRAPHS)
}

impl Graphs {
    pub fn create(&mut self) -> GraphId {
        let id = GraphId::fresh();
        self.graphs.insert(id, Graph::default());
        id
    }

    pub fn destroy(&mut self, id: GraphId) -> Status {
        valid(!id.is_null())?;
        let graph = self.graph(id).map_err(|_| hipErrorIllegalState)?;
        valid(!graph.is_child)?;
        self.remove(id);
        Ok(())
    }

    pub fn remove(&mut self, id: GraphId) {
        for node in self.graphs.remove(&id).unwrap_or_default().nodes {
            match self.nodes.remove(&node).map(|node| node.action) {
                Some(Action::Child(child)) => self.remove(child),
                Some(Action::Run(Operation::Allocate(memory))) => {
                    _ = self.unfreed.remove(&memory.start)
                }
                _ => {}
            }
        }
    }

    pub fn graph(&self, id: GraphId) -> Result<&Graph> {
        self.graphs.get(&id).ok_or(hipErrorInvalidValue)
    }

    fn graph_mut(&mut self, id: GraphId) -> Result<&mut Graph> {
        self.graphs.get_mut(&id).ok_or(hipErrorInvalidValue)
    }

    pub fn node(&self, id: NodeId) -> Result<&Node> {
        self.nodes.get(&id).ok_or(hipErrorInvalidValue)
    }

    pub fn node_mut(&mut self, id: NodeId) -> Result<&mut Node> {
        self.nodes.get_mut(&id).ok_or(hipErrorInvalidValue)
    }

    pub fn check_members(&self, graph: GraphId, nodes: &[NodeId]) -> Status {
        let members = &self.graph(graph)?.nodes;
        valid(nodes.iter().all(|node| members.contains(node)))
    }

    pub fn add_node(&mut self, graph: GraphId, after: &[NodeId], action: Action) -> Result<NodeId> {
        self.check_members(graph, after)?;
        valid(BTreeSet::from_iter(after).len() == after.len())?;
        let id = NodeId::fresh();
        self.graph_mut(graph)?.nodes.insert(id);
        match &action {
            Action::Run(Operation::Allocate(memory)) => _ = self.unfreed.insert(memory.start),
            Action::Run(Operation::Free(address)) => _ = self.unfreed.remove(address),
            _ => {}
        }
        let node = Node {
            graph,
            action,
            dependencies: BTreeSet::new(),
            dependents: BTreeSet::new(),
        };
        self.nodes.insert(id, node);
        after
            .iter()
            .try_for_each(|from| self.set_edge(*from, id, true))?;
        Ok(id)
    }

    /// Adds a node that runs a copy of `child`.
    pub fn add_child(
        &mut self,
        graph: GraphId,
        after: &[NodeId],
        child: GraphId,
    ) -> Result<NodeId> {
        let copy = self.copy(child)?;
        self.graph_mut(copy)?.is_child = true;
        self.add_node(graph, after, Action::Child(copy))
            .inspect_err(|_| self.remove(copy))
    }

    pub fn destroy_node(&mut self, id: NodeId) -> Status {
        let node = self.node(id)?;
        ensure(!node.action.manages_memory(), hipErrorNotSupported)?;
        let (graph, action) = (node.graph, node.action.clone());
        let incoming = node.dependencies.iter().map(|from| (*from, id));
        for (from, to) in Vec::from_iter(incoming.chain(node.dependents.iter().map(|to| (id, *to))))
        {
            self.set_edge(from, to, false)?;
        }
        self.nodes.remove(&id);
        self.graph_mut(graph)?.nodes.remove(&id);
        if let Action::Child(child) = action {
            self.remove(child);
        }
        Ok(())
    }

    fn set_edge(&mut self, from: NodeId, to: NodeId, exists: bool) -> Status {
        let set = |ends: &mut BTreeSet<NodeId>, end| {
            if exists {
                ends.insert(end)
            } else {
                ends.remove(&end)
            }
        };
        set(&mut self.node_mut(from)?.dependents, to);
        set(&mut self.node_mut(to)?.dependencies, from);
        Ok(())
    }

    /// Adds or removes all of the edges, or none if one of them is wrong.
    pub fn set_edges(&mut self, graph: GraphId, edges: &[(NodeId, NodeId)], exist: bool) -> Status {
        self.graph(graph)?;
        valid(BTreeSet::from_iter(edges).len() == edges.len())?;
        for &(from, to) in edges {
            self.check_members(graph, &[from, to])?;
            valid(from != to && self.node(from)?.dependents.contains(&to) != exist)?;
        }
        edges
            .iter()
            .try_for_each(|&(from, to)| self.set_edge(from, to, exist))
    }

    pub fn edges(&self, graph: GraphId) -> Result<Vec<(NodeId, NodeId)>> {
        let outgoing = |from: NodeId| {
            self.nodes[&from]
                .dependents
                .iter()
                .map(move |to| (from, *to))
        };
        Ok(self
            .graph(graph)?
            .nodes
            .iter()
            .copied()
            .flat_map(outgoing)
            .collect())
    }

    pub fn roots(&self, graph: GraphId) -> Result<Vec<NodeId>> {
        let nodes = self.graph(graph)?.nodes.iter().copied();
        Ok(nodes
            .filter(|id| self.nodes[id].dependencies.is_empty())
            .collect())
    }

    /// Sorts the nodes so that each follows its dependencies, and otherwise oldest first. A cycle
    /// is an error.
    pub fn ordered(&self, graph: GraphId) -> Result<Vec<NodeId>> {
        let mut ready = BTreeSet::from_iter(self.roots(graph)?);
        let mut waiting = BTreeMap::new();
        let mut order = Vec::new();
        while let Some(id) = ready.pop_first() {
            order.push(id);
            for next in &self.nodes[&id].dependents {
                let left = waiting
                    .entry(next)
                    .or_insert(self.nodes[next].dependencies.len());
                *left -= 1;
                if *left == 0 {
                    ready.insert(*next);
                }
            }
        }
        valid(order.len() == self.graph(graph)?.nodes.len())?;
        Ok(order)
    }

    pub fn copy(&mut self, original: GraphId) -> Result<GraphId> {
        let nodes = self.graph(original)?.nodes.clone();
        let copy = self.create();
        self.copy_nodes(original, nodes, copy)
            .inspect_err(|_| self.remove(copy))?;
        Ok(copy)
    }

    fn copy_nodes(&mut self, original: GraphId, nodes: BTreeSet<NodeId>, copy: GraphId) -> Status {
        let mut copies = BTreeMap::new();
        for id in nodes {
            let added = match self.node(id)?.action.clone() {
                Action::Child(child) => self.add_child(copy, &[], child),
                action if action.manages_memory() => Err(hipErrorNotSupported),
                action => self.add_node(copy, &[], action),
            };
            copies.insert(id, added?);
        }
        for (from, to) in self.edges(original)? {
            self.set_edge(copies[&from], copies[&to], true)?;
        }
        self.graph_mut(copy)?.copies = copies;
        Ok(())
    }

    /// A snapshot of the nodes in an order that the edges allow. Later changes to a child graph do
    /// not affect it.
    pub fn freeze(&self, graph: GraphId) -> Result<Vec<(NodeId, Stage)>> {
        let order = self.ordered(graph)?;
        let positions = BTreeMap::from_iter(order.iter().copied().zip(0..));
        let stage = |id: NodeId| {
            let node = self.node(id)?;
            let mut dependencies = Vec::from_iter(node.dependencies.iter().map(|id| positions[id]));
            dependencies.sort();
            let stage = Stage {
                operation: self.operation(&node.action)?,
                dependencies: dependencies.into(),
            };
            Ok((id, stage))
        };
        order.into_iter().map(stage).collect()
    }

    pub fn operation(&self, action: &Action) -> Result<Operation> {
        match action {
            Action::Run(operation) => Ok(operation.clone()),
            Action::Child(child) => {
                let stages = self.freeze(*child)?.into_iter().map(|(_, stage)| stage);
                Ok(Operation::Sequence(stages.collect()))
            }
        }
    }
}
