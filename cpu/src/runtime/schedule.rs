//! Runs each stream's tasks in order, concurrently with the host's code.
//!
//! A stream has a queue only while it has unfinished tasks, and each queue has a thread to itself,
//! because a task may block on another stream or on the host. An idle stream costs nothing.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use amdhip_sys::{hipErrorIllegalState, hipErrorOutOfMemory};

use super::ids::StreamId;
use super::{fork, lock};
use crate::ffi::{Result, Status, ensure};

/// How long an idle thread waits for a queue before it exits.
const LINGER: Duration = Duration::from_secs(1);
/// Host functions expect as much stack as a C program's threads get.
const STACK_BYTES: usize = 8 << 20;

/// Tells whether, and when, a task has finished.
#[derive(Clone, Default)]
pub struct Ticket(Arc<OnceLock<Instant>>);

impl Ticket {
    pub fn finished_at(&self) -> Option<Instant> {
        self.0.get().copied()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at().is_some()
    }

    fn finish(&self) {
        self.0.get_or_init(Instant::now);
    }
}

struct Task {
    after: Vec<Ticket>,
    work: Box<dyn FnOnce() + Send>,
    ticket: Ticket,
}

struct Queue {
    tasks: VecDeque<Task>,
    last: Ticket,
}

/// A stream, as the schedule sees it.
#[derive(Clone, Copy)]
pub struct QueueId {
    pub stream: StreamId,
    /// Whether the stream synchronises with the null stream.
    pub is_blocking: bool,
}

/// The unfinished work of one device.
#[derive(Default)]
pub struct Schedule {
    state: Mutex<State>,
    queue_added: Condvar,
}

#[derive(Default)]
struct State {
    queues: BTreeMap<StreamId, Queue>,
    /// The blocking streams that have tasks which the null stream's latest task does not wait for.
    ahead_of_null: BTreeSet<StreamId>,
    /// Queues that no thread has taken yet. There are never more of them than idle threads.
    unserved: VecDeque<StreamId>,
    idle_threads: usize,
}

thread_local! {
    static IS_STREAM_THREAD: Cell<bool> = const { Cell::new(false) };
}

impl State {
    /// The null stream and the blocking streams wait for each other.
    fn barriers(&self, id: QueueId) -> Vec<Ticket> {
        if id.stream.is_null() {
            self.ahead_of_null
                .iter()
                .filter_map(|stream| self.last(*stream))
                .collect()
        } else if id.is_blocking {
            Vec::from_iter(self.last(StreamId::NULL))
        } else {
            Vec::new()
        }
    }

    fn last(&self, stream: StreamId) -> Option<Ticket> {
        self.queues.get(&stream).map(|queue| queue.last.clone())
    }

    /// Makes `ticket` the queue's latest, and returns the queue's tasks.
    fn extend(&mut self, id: QueueId, ticket: &Ticket) -> &mut VecDeque<Task> {
        if id.stream.is_null() {
            self.ahead_of_null.clear();
        } else if id.is_blocking {
            self.ahead_of_null.insert(id.stream);
        }
        let queue = self.queues.entry(id.stream).or_insert_with(|| Queue {
            tasks: VecDeque::new(),
            last: ticket.clone(),
        });
        queue.last = ticket.clone();
        &mut queue.tasks
    }
}

impl Schedule {
    fn find_thread(&'static self, state: &mut State, stream: StreamId) -> Status {
        if state.idle_threads == state.unserved.len() {
            fork::watch();
            let builder = thread::Builder::new().name("amdhip-stream".into());
            let spawned = builder.stack_size(STACK_BYTES).spawn(|| self.serve());
            spawned.map_err(|_| hipErrorOutOfMemory)?;
            state.idle_threads += 1;
        }
        state.unserved.push_back(stream);
        self.queue_added.notify_one();
        Ok(())
    }

    fn serve(&self) {
        IS_STREAM_THREAD.set(true);
        let mut state = lock(&self.state);
        loop {
            (state, _) = (self.queue_added)
                .wait_timeout_while(state, LINGER, |state| state.unserved.is_empty())
                .unwrap_or_else(PoisonError::into_inner);
            state.idle_threads -= 1;
            let Some(stream) = state.unserved.pop_front() else {
                return;
            };
            state = self.drain(state, stream);
            state.idle_threads += 1;
        }
    }

    /// Runs a queue's tasks and then removes the queue. The last ticket finishes under the same
    /// lock as the removal, so whoever waited for it finds the stream idle and this thread free.
    fn drain<'a>(
        &'a self,
        mut state: MutexGuard<'a, State>,
        stream: StreamId,
    ) -> MutexGuard<'a, State> {
        while let Some(task) =
            (state.queues.get_mut(&stream)).and_then(|queue| queue.tasks.pop_front())
        {
            drop(state);
            block_on(&task.after);
            (task.work)();
            state = lock(&self.state);
            task.ticket.finish();
        }
        state.queues.remove(&stream);
        state.ahead_of_null.remove(&stream);
        state
    }

    pub fn push(
        &'static self,
        id: QueueId,
        mut after: Vec<Ticket>,
        work: impl FnOnce() + Send + 'static,
    ) -> Result<Ticket> {
        let mut state = lock(&self.state);
        if !state.queues.contains_key(&id.stream) {
            self.find_thread(&mut state, id.stream)?;
        }
        let ticket = Ticket::default();
        after.extend(state.barriers(id));
        state.extend(id, &ticket).push_back(Task {
            after,
            work: Box::new(work),
            ticket: ticket.clone(),
        });
        Ok(ticket)
    }

    pub fn try_now(&'static self, id: QueueId, work: impl FnOnce()) -> Option<Ticket> {
        let mut state = lock(&self.state);
        if state.queues.contains_key(&id.stream) || !state.barriers(id).is_empty() {
            return None;
        }
        let ticket = Ticket::default();
        state.extend(id, &ticket);
        drop(state);
        work();
        let mut state = lock(&self.state);
        ticket.finish();
        // Another thread may have queued tasks meanwhile.
        let is_empty = state.queues[&id.stream].tasks.is_empty();
        if is_empty || self.find_thread(&mut state, id.stream).is_err() {
            drop(self.drain(state, id.stream));
        }
        Some(ticket)
    }

    pub fn pending(&self, id: QueueId) -> Vec<Ticket> {
        let state = lock(&self.state);
        let mut tickets = Vec::from_iter(state.last(id.stream));
        if id.stream.is_null() {
            tickets.extend(state.barriers(id));
        }
        tickets
    }

    pub fn wait_for_all(&self) -> Status {
        let state = lock(&self.state);
        let tickets = Vec::from_iter(state.queues.values().map(|queue| queue.last.clone()));
        drop(state);
        wait(&tickets)
    }
}

/// HIP forbids HIP calls inside a host function. A call that waits could end up waiting for itself.
pub fn may_wait() -> Status {
    ensure(!IS_STREAM_THREAD.get(), hipErrorIllegalState)
}

pub fn wait(tickets: &[Ticket]) -> Status {
    may_wait()?;
    block_on(tickets);
    Ok(())
}

fn block_on(tickets: &[Ticket]) {
    for ticket in tickets {
        ticket.0.wait();
    }
}
