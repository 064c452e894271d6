//! Runs each stream's tasks in order, beside the host.
//!
//! A stream has a lane only while it has unfinished tasks, and each lane has a thread to itself,
//! because a task may block on another stream or on the host. An idle stream costs nothing.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use amdhip_sys::{hipError_t, hipErrorIllegalState, hipErrorOutOfMemory};

use super::lock;
use super::stream::{Stream, StreamId};
use crate::ffi::{Result, Status, ensure};

/// How long a thread without a lane waits for one before it ends.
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

struct Lane {
    tasks: VecDeque<Task>,
    last: Ticket,
}

struct Schedule {
    lanes: BTreeMap<StreamId, Lane>,
    /// Blocking streams with tasks that the null stream's latest task does not already follow.
    ahead_of_null: BTreeSet<StreamId>,
    /// Lanes that no thread has taken yet. There are never more of them than idle threads.
    unserved: VecDeque<StreamId>,
    idle_threads: usize,
}

static SCHEDULE: Mutex<Schedule> = Mutex::new(Schedule {
    lanes: BTreeMap::new(),
    ahead_of_null: BTreeSet::new(),
    unserved: VecDeque::new(),
    idle_threads: 0,
});
static LANE_ADDED: Condvar = Condvar::new();
static FAULT: Mutex<Option<hipError_t>> = Mutex::new(None);

thread_local! {
    static IS_STREAM_THREAD: Cell<bool> = const { Cell::new(false) };
}

impl Schedule {
    /// The null stream and the blocking streams wait for each other.
    fn barriers(&self, stream: Stream) -> Vec<Ticket> {
        if stream.id == StreamId::NULL {
            self.ahead_of_null
                .iter()
                .filter_map(|id| self.last(*id))
                .collect()
        } else if stream.is_blocking() {
            Vec::from_iter(self.last(StreamId::NULL))
        } else {
            Vec::new()
        }
    }

    fn last(&self, id: StreamId) -> Option<Ticket> {
        self.lanes.get(&id).map(|lane| lane.last.clone())
    }

    /// Makes `ticket` the stream's latest, and gives the lane's queue.
    fn extend(&mut self, stream: Stream, ticket: &Ticket) -> &mut VecDeque<Task> {
        if stream.id == StreamId::NULL {
            self.ahead_of_null.clear();
        } else if stream.is_blocking() {
            self.ahead_of_null.insert(stream.id);
        }
        let lane = self.lanes.entry(stream.id).or_insert_with(|| Lane {
            tasks: VecDeque::new(),
            last: ticket.clone(),
        });
        lane.last = ticket.clone();
        &mut lane.tasks
    }

    fn find_thread(&mut self, id: StreamId) -> Status {
        if self.idle_threads == self.unserved.len() {
            let builder = thread::Builder::new().name("amdhip-stream".into());
            let spawned = builder.stack_size(STACK_BYTES).spawn(serve);
            spawned.map_err(|_| hipErrorOutOfMemory)?;
            self.idle_threads += 1;
        }
        self.unserved.push_back(id);
        LANE_ADDED.notify_one();
        Ok(())
    }
}

fn serve() {
    IS_STREAM_THREAD.set(true);
    let mut schedule = lock(&SCHEDULE);
    loop {
        (schedule, _) = LANE_ADDED
            .wait_timeout_while(schedule, LINGER, |schedule| schedule.unserved.is_empty())
            .unwrap_or_else(PoisonError::into_inner);
        schedule.idle_threads -= 1;
        let Some(id) = schedule.unserved.pop_front() else {
            return;
        };
        schedule = drain(schedule, id);
        schedule.idle_threads += 1;
    }
}

/// Runs a lane's tasks and removes it. A ticket finishes under the same lock that removes the
/// lane, so whoever waited for the last task finds the stream idle and this thread free.
fn drain(mut schedule: MutexGuard<'_, Schedule>, id: StreamId) -> MutexGuard<'_, Schedule> {
    while let Some(task) = (schedule.lanes.get_mut(&id)).and_then(|lane| lane.tasks.pop_front()) {
        drop(schedule);
        block_on(&task.after);
        (task.work)();
        schedule = lock(&SCHEDULE);
        task.ticket.finish();
    }
    schedule.lanes.remove(&id);
    schedule.ahead_of_null.remove(&id);
    schedule
}

/// Queues `work` behind the stream's earlier tasks and behind `after`.
pub fn submit(
    stream: Stream,
    after: Option<Ticket>,
    work: impl FnOnce() + Send + 'static,
) -> Result<Ticket> {
    let mut schedule = lock(&SCHEDULE);
    if !schedule.lanes.contains_key(&stream.id) {
        schedule.find_thread(stream.id)?;
    }
    let ticket = Ticket::default();
    let mut barriers = schedule.barriers(stream);
    barriers.extend(after);
    schedule.extend(stream, &ticket).push_back(Task {
        after: barriers,
        work: Box::new(work),
        ticket: ticket.clone(),
    });
    Ok(ticket)
}

/// Does `work` on this thread as the stream's next task, if there is nothing to wait for first.
pub fn try_now(stream: Stream, work: impl FnOnce()) -> Option<Ticket> {
    let mut schedule = lock(&SCHEDULE);
    if schedule.lanes.contains_key(&stream.id) || !schedule.barriers(stream).is_empty() {
        return None;
    }
    let ticket = Ticket::default();
    schedule.extend(stream, &ticket);
    drop(schedule);
    work();
    let mut schedule = lock(&SCHEDULE);
    ticket.finish();
    // Another thread may have queued tasks meanwhile.
    if schedule.lanes[&stream.id].tasks.is_empty() || schedule.find_thread(stream.id).is_err() {
        drop(drain(schedule, stream.id));
    }
    Some(ticket)
}

/// A ticket for the point that the stream has been given work up to.
pub fn mark(stream: Stream) -> Result<Ticket> {
    try_now(stream, || ()).map_or_else(|| submit(stream, None, || ()), Ok)
}

/// What synchronising the stream has to wait for.
pub fn pending(stream: Stream) -> Vec<Ticket> {
    let schedule = lock(&SCHEDULE);
    let mut tickets = Vec::from_iter(schedule.last(stream.id));
    if stream.id == StreamId::NULL {
        tickets.extend(schedule.barriers(stream));
    }
    tickets
}

/// HIP forbids its calls in a host function. One that waits could wait for itself.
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

pub fn wait_for_device() -> Status {
    let schedule = lock(&SCHEDULE);
    let tickets = Vec::from_iter(schedule.lanes.values().map(|lane| lane.last.clone()));
    drop(schedule);
    wait(&tickets)
}

/// Keeps a kernel's failure for the next synchronisation. The first one wins.
pub fn raise_fault(status: hipError_t) {
    lock(&FAULT).get_or_insert(status);
}

pub fn peek_fault() -> Option<hipError_t> {
    *lock(&FAULT)
}

pub fn take_fault() -> Status {
    lock(&FAULT).take().map_or(Ok(()), Err)
}
