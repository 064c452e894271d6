//! The accesses to one buffer that a later operation could race with.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use amdhip_sys::{hipErrorIllegalAddress, hipErrorLaunchFailure};

use super::clock::Clock;
use super::operation::{Operation, Work};
use crate::check::lock;
use crate::check::report::Place;

/// For each chain of operations, a buffer keeps this many records, with this many runs in all.
/// The records of the latest operation are always kept.
const MOST_RECORDS: usize = 512;
const MOST_RUNS: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Read,
    Write,
    /// These two include volatile accesses.
    AtomicRead,
    AtomicWrite,
}

/// Adjacent bytes, and the line of the kernel or the argument of the routine that accessed them.
pub struct Run {
    pub bytes: Range<usize>,
    pub line: Option<Arc<str>>,
}

struct Record {
    operation: Arc<Operation>,
    how: Use,
    /// In ascending order, with no overlap. There is at least one.
    runs: Vec<Run>,
    bounds: Range<usize>,
}

#[derive(Default)]
pub struct History(Mutex<State>);

#[derive(Default)]
struct State {
    records: Vec<Record>,
    /// The writes whose records were dropped for lack of room.
    forgotten: Clock,
    /// The kernels that are using the buffer. Their records come when they end.
    running: Vec<Arc<Operation>>,
}

impl Use {
    pub const ALL: [Self; 4] = [Self::Read, Self::Write, Self::AtomicRead, Self::AtomicWrite];

    pub fn writes(self) -> bool {
        matches!(self, Self::Write | Self::AtomicWrite)
    }

    pub fn is_atomic(self) -> bool {
        matches!(self, Self::AtomicRead | Self::AtomicWrite)
    }

    fn conflicts_with(self, other: Self) -> bool {
        (self.writes() || other.writes()) && !(self.is_atomic() && other.is_atomic())
    }
}

impl From<Range<usize>> for Run {
    fn from(bytes: Range<usize>) -> Self {
        Self { bytes, line: None }
    }
}

impl Record {
    fn first_run_in(&self, bytes: &Range<usize>) -> Option<&Run> {
        let index = (self.runs).partition_point(|run| run.bytes.end <= bytes.start);
        (self.runs.get(index)).filter(|run| run.bytes.start < bytes.end)
    }

    /// Whether whatever would race with `old` would also race with this record.
    fn replaces(&self, old: &Self) -> bool {
        let holds = |run: &Run| {
            let mut rest = run.bytes.clone();
            while let Some(own) = self.first_run_in(&rest)
                && own.bytes.start <= rest.start
            {
                rest.start = own.bytes.end;
                if rest.is_empty() {
                    return true;
                }
            }
            false
        };
        (self.how == Use::Write || self.how == old.how)
            && self.operation.follows(&old.operation)
            && old.runs.iter().all(holds)
    }

    /// The first run of each record that races with the other.
    fn race<'a>(&'a self, old: &'a Self) -> Option<(&'a Run, &'a Run)> {
        // A stream that waits for a kernel's value can overtake that kernel.
        let is_ordered =
            self.operation.follows(&old.operation) || old.operation.follows(&self.operation);
        if is_ordered || !self.how.conflicts_with(old.how) {
            return None;
        }
        (self.runs.iter()).find_map(|run| Some((run, old.first_run_in(&run.bytes)?)))
    }

    fn changes_lifetime(&self) -> bool {
        matches!(self.operation.work, Work::Allocate | Work::Free)
    }

    fn describe(&self, run: &Run) -> String {
        let action = match (&self.operation.work, self.how) {
            (Work::Allocate, _) => "allocation",
            (Work::Free, _) => "release",
            (_, Use::Read) => "read",
            (_, Use::Write) => "write",
            (_, Use::AtomicRead) => "atomic or volatile read",
            (_, Use::AtomicWrite) => "atomic or volatile write",
        };
        let line = match (&self.operation.work, &run.line) {
            (_, None) => String::new(),
            (Work::Routine(_), Some(argument)) => format!(" of argument `{argument}`"),
            (_, Some(line)) => format!(" at {line}"),
        };
        format!("{action}{line} by {}", self.operation)
    }

    fn report_race(&self, old: &Self, place: &Place) {
        let Some((own, other)) = self.race(old) else {
            return;
        };
        // A kernel that runs after the release gets this status too, so timing does not change it.
        let status = if self.changes_lifetime() || old.changes_lifetime() {
            hipErrorIllegalAddress
        } else {
            hipErrorLaunchFailure
        };
        let start = own.bytes.start.max(other.bytes.start);
        self.operation.fail(status, || {
            format!(
                "amdhip-cpu: data race between operations that nothing orders\n  {}\n  {}\n  \
                 both access {start:#x}, which is {}\n",
                old.describe(other),
                self.describe(own),
                place.locate(&(start..start + 1)),
            )
        });
    }
}

impl History {
    /// Records an access to the buffer at `place`, and reports it if it races. `runs` ascend.
    pub(in crate::check) fn add(
        &self,
        place: &Place,
        operation: &Arc<Operation>,
        how: Use,
        runs: Vec<Run>,
    ) {
        let Some((first, last)) = runs.first().zip(runs.last()) else {
            return;
        };
        let new = Record {
            operation: operation.clone(),
            how,
            bounds: first.bytes.start..last.bytes.end,
            runs,
        };
        let mut state = lock(&self.0);
        let (mut records, mut runs) = (0, 0);
        state.records.retain(|old| {
            if old.bounds.start < new.bounds.end && new.bounds.start < old.bounds.end {
                new.report_race(old, place);
                if new.replaces(old) {
                    return false;
                }
            }
            if old.operation.epoch.chain == operation.epoch.chain {
                (records, runs) = (records + 1, runs + old.runs.len());
            }
            true
        });
        let is_older = |old: &Record| {
            old.operation.epoch.chain == operation.epoch.chain
                && !Arc::ptr_eq(&old.operation, operation)
        };
        while (records >= MOST_RECORDS || runs > MOST_RUNS)
            && let Some(index) = state.records.iter().position(is_older)
        {
            let oldest = state.records.remove(index);
            (records, runs) = (records - 1, runs - oldest.runs.len());
            if oldest.how.writes() {
                state.forgotten.join(&oldest.operation.clock);
            }
        }
        state.records.push(new);
    }

    /// The operations that may have written these bytes, and all that precede them.
    pub fn writers(&self, bytes: &Range<usize>) -> Clock {
        let state = lock(&self.0);
        let mut clock = state.forgotten.clone();
        let records = state.records.iter();
        let writes = records.filter(|old| old.how.writes() && old.first_run_in(bytes).is_some());
        (writes.map(|write| &write.operation).chain(&state.running))
            .for_each(|operation| clock.join(&operation.clock));
        clock
    }

    /// The operation that has freed the buffer, as reports name it.
    pub fn freed_by(&self) -> Option<String> {
        let state = lock(&self.0);
        let mut operations = state.records.iter().map(|record| &record.operation);
        (operations.rfind(|operation| matches!(operation.work, Work::Free)))
            .map(ToString::to_string)
    }

    pub fn enter(&self, kernel: &Arc<Operation>) {
        lock(&self.0).running.push(kernel.clone());
    }

    pub fn leave(&self, kernel: &Arc<Operation>) {
        (lock(&self.0).running).retain(|other| !Arc::ptr_eq(other, kernel));
    }

    pub(super) fn is_in_use(&self) -> bool {
        !lock(&self.0).running.is_empty()
    }
}
