//! The order within one launch of a graph. Its nodes run one after another on the stream, but only
//! its edges order them.

use std::sync::{Arc, Mutex, OnceLock};

use super::clock::Clock;
use crate::check::lock;

#[derive(Default)]
struct Launch {
    /// What every node follows.
    start: Clock,
    /// The stream's clock after the latest node.
    latest: Clock,
}

/// A node of a launch. The default stands for a whole new launch, and follows no other node.
#[derive(Clone, Default)]
pub struct Node {
    launch: Arc<Mutex<Launch>>,
    after: Vec<Arc<OnceLock<Clock>>>,
    end: Arc<OnceLock<Clock>>,
}

impl Node {
    /// A node of the graph that this one stands for.
    pub fn child<'a>(&self, dependencies: impl Iterator<Item = &'a Self>) -> Self {
        let mut child = Self {
            end: Arc::default(),
            ..self.clone()
        };
        child.follow(dependencies);
        child
    }

    pub fn follow<'a>(&mut self, others: impl Iterator<Item = &'a Self>) {
        (self.after).extend(others.map(|other| other.end.clone()));
    }

    /// Runs `work` with the node's own clock, and then adds that to the stream's.
    pub fn run(self, stream: &mut Clock, work: impl FnOnce(&mut Clock)) {
        let mut launch = lock(&self.launch);
        // Whatever else the stream has done or waited for meanwhile precedes the remaining nodes.
        if launch.latest != *stream {
            launch.start = stream.clone();
        }
        let mut clock = launch.start.clone();
        (self.after.iter().filter_map(|end| end.get())).for_each(|end| clock.join(end));
        work(&mut clock);
        stream.join(&clock);
        launch.latest = stream.clone();
        self.end.get_or_init(|| clock);
    }
}
