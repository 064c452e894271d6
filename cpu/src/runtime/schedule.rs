//! Runs each stream's tasks in order, concurrently with the host's code.
//!
//! A stream has a queue only while it has unfinished tasks, and each queue has a thread to itself,
//! because a task may block on another stream or on the host. An idle stream costs nothing.
//!
//! While streams are checked, a finished task still orders later ones. Each task then gets the clocks
//! of those that it follows, and a stream's latest ticket is kept until the host has seen it finish.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use amdhip_sys::{hipErrorIllegalState, hipErrorNotReady, hipErrorOutOfMemory};

use super::ids::StreamId;
use super::{fork, lock};
use crate::check::streams::{self, Clock, host};
use crate::ffi::{Result, Status, ensure};

/// How long an idle thread waits for a queue before it exits.
const LINGER: Duration = Duration::from_secs(1);
/// Host functions expect as much stack as a C program's threads get.
const STACK_BYTES: usize = 8 << 20;
/// Checked tasks run much more slowly than the host submits them. So that they do not pile up, the
/// host pauses when a queue has grown by this many, for as long as the queue keeps moving.
const BACKLOG: usize = 512;
const PATIENCE: Duration = Duration::from_millis(50);

/// Tells whether, and when, a task has finished.
#[derive(Clone, Default)]
pub struct Ticket(Arc<OnceLock<(Instant, Clock)>>);

impl Ticket {
    pub fn finished_at(&self) -> Option<Instant> {
        self.0.get().map(|(time, _)| *time)
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at().is_some()
    }

    fn finish(&self, clock: Clock) {
        self.0.get_or_init(|| (Instant::now(), clock));
    }
}

struct Task {
    after: Vec<Ticket>,
    /// What the host had seen complete when it submitted the task.
    seen: Clock,
    work: Box<dyn FnOnce(&mut Clock) + Send>,
    ticket: Ticket,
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
    queues: BTreeMap<StreamId, VecDeque<Task>>,
    latest: BTreeMap<StreamId, Ticket>,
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
        self.latest.get(&stream).cloned()
    }

    /// What the stream's next task follows.
    fn predecessors(&self, id: QueueId) -> Vec<Ticket> {
        let mut tickets = self.barriers(id);
        // A queue runs in order anyway, so only the checker needs this one.
        if streams::is_on() {
            tickets.extend(self.last(id.stream));
        }
        tickets
    }

    fn forget(&mut self, stream: StreamId) {
        self.latest.remove(&stream);
        self.ahead_of_null.remove(&stream);
    }

    /// Makes `ticket` the queue's latest, and returns the queue's tasks.
    fn extend(&mut self, id: QueueId, ticket: &Ticket) -> &mut VecDeque<Task> {
        if id.stream.is_null() {
            self.ahead_of_null.clear();
        } else if id.is_blocking {
            self.ahead_of_null.insert(id.stream);
        }
        self.latest.insert(id.stream, ticket.clone());
        self.queues.entry(id.stream).or_default()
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
        while let Some(task) = (state.queues.get_mut(&stream)).and_then(VecDeque::pop_front) {
            drop(state);
            let mut clock = block_on(&task.after, task.seen);
            (task.work)(&mut clock);
            state = lock(&self.state);
            task.ticket.finish(clock);
        }
        state.queues.remove(&stream);
        if !streams::is_on() {
            state.forget(stream);
        }
        state
    }

    pub fn push(
        &'static self,
        id: QueueId,
        mut after: Vec<Ticket>,
        work: impl FnOnce(&mut Clock) + Send + 'static,
    ) -> Result<Ticket> {
        let mut state = lock(&self.state);
        if !state.queues.contains_key(&id.stream) {
            self.find_thread(&mut state, id.stream)?;
        }
        let ticket = Ticket::default();
        after.extend(state.predecessors(id));
        let queue = state.extend(id, &ticket);
        queue.push_back(Task {
            after,
            seen: host::clock(),
            work: Box::new(work),
            ticket: ticket.clone(),
        });
        if queue.len().is_multiple_of(BACKLOG) && streams::is_on() && may_wait().is_ok() {
            drop(state);
            self.let_catch_up(id.stream);
        }
        Ok(ticket)
    }

    /// Gives up if the queue stands still, since it may be waiting for the host.
    fn let_catch_up(&self, stream: StreamId) {
        let length = || {
            lock(&self.state)
                .queues
                .get(&stream)
                .map_or(0, VecDeque::len)
        };
        let (mut least, mut moved) = (length(), Instant::now());
        while least > BACKLOG / 2 && moved.elapsed() < PATIENCE {
            thread::sleep(PATIENCE / 50);
            let now = length();
            if now < least {
                (least, moved) = (now, Instant::now());
            }
        }
    }

    pub fn try_now(&'static self, id: QueueId, work: impl FnOnce(&mut Clock)) -> Option<Ticket> {
        let mut state = lock(&self.state);
        if state.queues.contains_key(&id.stream) {
            return None;
        }
        let after = state.predecessors(id);
        if !after.iter().all(Ticket::is_finished) {
            return None;
        }
        let ticket = Ticket::default();
        state.extend(id, &ticket);
        drop(state);
        let mut clock = block_on(&after, host::clock());
        work(&mut clock);
        let mut state = lock(&self.state);
        ticket.finish(clock);
        // Another thread may have queued tasks meanwhile.
        let is_empty = state.queues[&id.stream].is_empty();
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

    /// What synchronising the device has to wait for.
    pub fn all_pending(&self) -> Vec<Ticket> {
        lock(&self.state).latest.values().cloned().collect()
    }

    pub fn wait_for_all(&self) -> Status {
        wait(&self.all_pending())?;
        self.forget_seen();
        Ok(())
    }

    /// Drops the tickets that were kept only for the checker, if the host's clock has their order.
    pub fn forget_seen(&self) {
        let mut state = lock(&self.state);
        let is_seen = |ticket: &Ticket| ticket.0.get().is_some_and(|it| host::has_seen(&it.1));
        let seen = state.latest.iter().filter(|(_, ticket)| is_seen(ticket));
        for stream in Vec::from_iter(seen.map(|(stream, _)| *stream)) {
            state.forget(stream);
        }
    }
}

/// HIP forbids HIP calls inside a host function. A call that waits could end up waiting for itself.
pub fn may_wait() -> Status {
    ensure(!IS_STREAM_THREAD.get(), hipErrorIllegalState)
}

pub fn wait(tickets: &[Ticket]) -> Status {
    may_wait()?;
    see(tickets);
    Ok(())
}

/// Tells the host that the tasks have finished, or else that they are not ready.
pub fn query(tickets: &[Ticket]) -> Status {
    ensure(tickets.iter().all(Ticket::is_finished), hipErrorNotReady)?;
    see(tickets);
    Ok(())
}

fn see(tickets: &[Ticket]) {
    host::see(&block_on(tickets, Clock::EMPTY));
}

/// Waits without telling the host. Returns `clock` joined with those of the tasks.
pub fn block_on(tickets: &[Ticket], mut clock: Clock) -> Clock {
    for ticket in tickets {
        clock.join(&ticket.0.wait().1);
    }
    clock
}
