//! Instantiated graphs. Each runs its nodes one at a time, in an order that its edges allow.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use amdhip_sys::*;

use super::graph::graphs;
use super::handle::Table;
use super::ids::{ExecutableId, GraphId, NodeId};
use super::operation::{Operation, Stage};
use super::schedule::Ticket;
use super::stream::Stream;
use super::{capture, lock, submit};
use crate::ffi::{Result, Status, ensure, valid};

pub struct Step {
    node: NodeId,
    operation: Operation,
    /// The indices of the steps that it depends on.
    dependencies: Arc<[usize]>,
    pub is_enabled: bool,
}

pub struct Executable {
    steps: Vec<Step>,
    positions: BTreeMap<NodeId, usize>,
    pub flags: u64,
    /// Launches of one graph never overlap, even on different streams.
    last_launch: Option<Ticket>,
}

static EXECUTABLES: Table<ExecutableId, Arc<Mutex<Executable>>> = Table::new();

impl Step {
    /// Whether `operation` could take this step's place, and if not, why.
    fn compare(&self, operation: &Operation) -> hipGraphExecUpdateResult {
        let node_type = |stage: &Stage| stage.operation.node_type();
        match (&self.operation, operation) {
            (old, new) if old.node_type() != new.node_type() => {
                hipGraphExecUpdateErrorNodeTypeChanged
            }
            (Operation::Copy(old), Operation::Copy(new)) if old.kind != new.kind => {
                hipGraphExecUpdateErrorParametersChanged
            }
            (Operation::Sequence(old), Operation::Sequence(new))
                if !old.iter().map(node_type).eq(new.iter().map(node_type)) =>
            {
                hipGraphExecUpdateErrorTopologyChanged
            }
            _ => hipGraphExecUpdateSuccess,
        }
    }

    pub fn replace(&mut self, operation: Operation) -> Status {
        let result = self.compare(&operation);
        ensure(
            result != hipGraphExecUpdateErrorTopologyChanged,
            hipErrorUnknown,
        )?;
        valid(result == hipGraphExecUpdateSuccess)?;
        self.operation = operation;
        Ok(())
    }

    pub fn can_be_disabled(&self) -> bool {
        matches!(
            self.operation,
            Operation::Launch(_) | Operation::Routine(_) | Operation::Copy(_) | Operation::Fill(_)
        )
    }
}

impl Executable {
    fn new(graph: GraphId, flags: u64) -> Result<Self> {
        let step = |(node, stage): (NodeId, Stage)| Step {
            node,
            operation: stage.operation,
            dependencies: stage.dependencies,
            is_enabled: true,
        };
        let steps = Vec::from_iter(graphs().freeze(graph)?.into_iter().map(step));
        let positions = steps.iter().map(|step| step.node).zip(0..).collect();
        Ok(Self {
            steps,
            positions,
            flags,
            last_launch: None,
        })
    }

    pub fn create(graph: GraphId, flags: u64) -> Result<ExecutableId> {
        let id = ExecutableId::fresh();
        EXECUTABLES.insert(id, Arc::new(Mutex::new(Self::new(graph, flags)?)));
        Ok(id)
    }

    pub fn with<R>(id: ExecutableId, action: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        let executable = EXECUTABLES.get(id).ok_or(hipErrorInvalidValue)?;
        action(&mut lock(&executable))
    }

    pub fn destroy(id: ExecutableId) -> Status {
        valid(EXECUTABLES.remove(id).is_some())
    }

    /// The step for a node of the graph that this was made from.
    pub fn step(&mut self, node: NodeId) -> Result<&mut Step> {
        let position = self.positions.get(&node).ok_or(hipErrorInvalidValue)?;
        Ok(&mut self.steps[*position])
    }

    pub fn launch(&mut self, stream: Stream) -> Status {
        let stage = |step: &Step| Stage {
            operation: match step.is_enabled {
                true => step.operation.clone(),
                false => Operation::Nothing,
            },
            dependencies: step.dependencies.clone(),
        };
        let steps: Arc<[Stage]> = self.steps.iter().map(stage).collect();
        if capture::add(stream, || Operation::Sequence(steps.clone()))? {
            return Ok(());
        }
        submit::hold_back(stream, self.last_launch.take())?;
        let submitted = submit::uncaptured(stream, Operation::Sequence(steps.clone()));
        // The steps own the graph's memory, which has to outlast this launch.
        self.last_launch = Some(stream.push(Vec::new(), move |_| drop(steps))?);
        submitted
    }

    /// Takes the parameters of a graph with the same shape. If it cannot, it changes nothing and
    /// returns the reason and the node.
    pub fn update(&mut self, graph: GraphId) -> Result<(hipGraphExecUpdateResult, NodeId)> {
        let steps = Self::new(graph, self.flags)?.steps;
        if steps.len() != self.steps.len() {
            return Ok((hipGraphExecUpdateErrorTopologyChanged, NodeId::NULL));
        }
        for (old, new) in self.steps.iter().zip(&steps) {
            let result = old.compare(&new.operation);
            if result != hipGraphExecUpdateSuccess {
                return Ok((result, new.node));
            }
            if old.dependencies != new.dependencies {
                return Ok((hipGraphExecUpdateErrorTopologyChanged, new.node));
            }
        }
        for (old, new) in self.steps.iter_mut().zip(steps) {
            old.operation = new.operation;
        }
        Ok((hipGraphExecUpdateSuccess, NodeId::NULL))
    }
}
