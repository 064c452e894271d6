//! What the host has seen complete, and the pinned memory that it must leave alone until then.
//!
//! The host's threads share one clock, because the locks and channels that order them cannot be
//! seen. Nor can the host's accesses. So a copy's source is compared with what it held earlier, and
//! a copy's result is kept back until the host, or an operation that uses it, is entitled to it.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{ptr, slice, thread};

use amdhip_sys::hipErrorLaunchFailure;

use super::clock::Clock;
use super::operation::Operation;
use crate::check::lock;
use crate::check::memory::Buffer;

/// What a result's bytes hold while it is kept back. It makes a huge number in every type.
const POISON: u8 = 0xfb;
/// A result arrives after this long even without a wait, so that a host that polls it cannot hang.
const LONGEST_DELAY: Duration = Duration::from_secs(2);
const MOST_WATCHES: usize = 1024;
const MOST_SAVED_BYTES: usize = 1 << 30;

static SAVED_BYTES: AtomicUsize = AtomicUsize::new(0);
/// Counts the times that a stream has met the host.
static MEETINGS: AtomicU64 = AtomicU64::new(0);
static HOST: Mutex<Host> = Mutex::new(Host {
    clock: Clock::EMPTY,
    watches: VecDeque::new(),
    has_timer: false,
});

struct Host {
    clock: Clock,
    watches: VecDeque<Watch>,
    has_timer: bool,
}

/// One side of a copy.
pub struct Rows(Vec<Range<usize>>);

/// The contents of some rows, without gaps.
struct Saved(Vec<u8>);

/// A copy's pinned source, as it was when the copy was submitted.
pub struct Snapshot {
    saved: Saved,
    seen: Clock,
    meetings: u64,
}

/// Pinned memory of a copy that has run, but that the host has not waited for.
struct Watch {
    copy: Arc<Operation>,
    buffer: Arc<Buffer>,
    rows: Rows,
    saved: Saved,
    /// When the result was kept back, or `None` if the rows are the source.
    kept_since: Option<Instant>,
}

impl Rows {
    /// # Safety
    /// There is a row, and the rows ascend. They stay valid while a function here is using them, and
    /// rows that it is given together with a buffer stay valid until that buffer is freed.
    pub unsafe fn new(rows: Vec<Range<usize>>) -> Self {
        Self(rows)
    }

    fn bounds(&self) -> Range<usize> {
        self.0[0].start..self.0[self.0.len() - 1].end
    }

    fn contents(&self) -> impl Iterator<Item = &[u8]> {
        // SAFETY: the rows are valid, by the contract of `new`.
        (self.0.iter())
            .map(|row| unsafe { slice::from_raw_parts(row.start as *const u8, row.len()) })
    }

    /// `None` if too much is saved already.
    fn save(&self) -> Option<Saved> {
        let size = self.0.iter().map(Range::len).sum();
        let add = |saved: usize| Some(saved + size).filter(|sum| *sum <= MOST_SAVED_BYTES);
        SAVED_BYTES.fetch_update(Relaxed, Relaxed, add).ok()?;
        let mut bytes = Vec::with_capacity(size);
        self.contents().for_each(|row| bytes.extend_from_slice(row));
        Some(Saved(bytes))
    }

    fn hold(&self, saved: &Saved) -> bool {
        self.contents().eq(saved.0.chunks(self.0[0].len()))
    }
}

impl Drop for Saved {
    fn drop(&mut self) {
        SAVED_BYTES.fetch_sub(self.0.len(), Relaxed);
    }
}

impl Watch {
    /// Reports any change that the host has made, and delivers a result.
    fn end(&self) {
        if self.kept_since.is_none() {
            if !self.rows.hold(&self.saved) {
                report_change(&self.copy, "source", &self.buffer, &self.rows);
            }
            return;
        }
        let is_poison = |row: &[u8]| row[0] == POISON && row[1..] == row[..row.len() - 1];
        if !self.rows.contents().all(is_poison) {
            report_change(&self.copy, "destination", &self.buffer, &self.rows);
        }
        let results = self.saved.0.chunks(self.rows.0[0].len());
        for (row, result) in self.rows.0.iter().zip(results) {
            // SAFETY: a watch ends before its buffer is freed, and the copy was to write this row.
            unsafe { ptr::copy_nonoverlapping(result.as_ptr(), row.start as *mut u8, row.len()) }
        }
    }

    fn overlaps(&self, bytes: &Range<usize>) -> bool {
        let own = self.rows.bounds();
        own.start < bytes.end && bytes.start < own.end
    }
}

fn report_change(copy: &Operation, side: &str, buffer: &Buffer, rows: &Rows) {
    copy.fail(hipErrorLaunchFailure, || {
        let bytes = rows.bounds();
        format!(
            "amdhip-cpu: data race between the host and {copy}\n  the host changed the copy's \
             {side} before it had waited for the copy\n  the {side} starts at {:#x}, which is {}\n",
            bytes.start,
            buffer.place().locate(&bytes),
        )
    });
}

impl Host {
    fn end_watches(&mut self, is_over: impl Fn(&Watch) -> bool) {
        self.watches.retain(|watch| {
            let is_over = is_over(watch);
            if is_over {
                watch.end();
            }
            !is_over
        });
    }

    fn watch(&mut self, watch: Watch) {
        if self.watches.len() == MOST_WATCHES
            && let Some(oldest) = self.watches.pop_front()
        {
            oldest.end();
        }
        self.watches.push_back(watch);
    }
}

/// What the host has seen complete.
pub fn clock() -> Clock {
    if !super::is_on() {
        return Clock::EMPTY;
    }
    lock(&HOST).clock.clone()
}

pub fn has_seen(clock: &Clock) -> bool {
    lock(&HOST).clock.has_all(clock)
}

/// The host has learnt that these operations are complete.
pub fn see(clock: &Clock) {
    if super::is_on() {
        let mut host = lock(&HOST);
        host.clock.join(clock);
        host.end_watches(|watch| clock.has(watch.copy.epoch));
    }
}

/// The host may learn that a kernel has come this far.
pub fn hear_from(kernel: &Operation) {
    see(&kernel.clock);
}

/// Lets the host use the memory of these operations.
pub fn hand_over(clock: &Clock) {
    lock(&HOST).end_watches(|watch| clock.has(watch.copy.epoch));
}

/// Notes that a stream has run the host's code or waited for it. Until now, the host was free to
/// change the sources of that stream's later copies.
pub fn meet(clock: &mut Clock) {
    if super::is_on() {
        clock.met_host = MEETINGS.fetch_add(1, SeqCst) + 1;
    }
}

/// Runs `access` once these bytes hold their real values. If it `writes`, they are no longer
/// watched as a source.
pub fn uncover<R>(bytes: &Range<usize>, writes: bool, access: impl FnOnce() -> R) -> R {
    let mut host = lock(&HOST);
    host.end_watches(|watch| (writes || watch.kept_since.is_some()) && watch.overlaps(bytes));
    access()
}

pub fn snapshot(source: &Rows) -> Option<Snapshot> {
    // These come first, so that any write that the saved bytes miss counts as later.
    let (seen, meetings) = (clock(), MEETINGS.load(SeqCst));
    Some(Snapshot {
        saved: source.save()?,
        seen,
        meetings,
    })
}

/// Checks that a copy's source has not changed since `snapshot`, and goes on watching it.
pub fn watch_source(copy: &Arc<Operation>, buffer: &Arc<Buffer>, rows: Rows, snapshot: Snapshot) {
    let saved = if rows.hold(&snapshot.saved) {
        Some(snapshot.saved)
    } else {
        let writers = buffer.history.writers(&rows.bounds());
        if copy.clock.met_host <= snapshot.meetings && snapshot.seen.has_all(&writers) {
            return report_change(copy, "source", buffer, &rows);
        }
        rows.save()
    };
    if let Some(saved) = saved {
        lock(&HOST).watch(Watch {
            copy: copy.clone(),
            buffer: buffer.clone(),
            rows,
            saved,
            kept_since: None,
        });
    }
}

/// Takes over a copy into pinned memory, and returns whether it did.
pub fn keep_result(copy: &Arc<Operation>, buffer: &Arc<Buffer>, rows: Rows, source: &Rows) -> bool {
    let Some(saved) = source.save() else {
        return false;
    };
    let mut host = lock(&HOST);
    host.has_timer = host.has_timer || thread::Builder::new().spawn(deliver_late).is_ok();
    // A running kernel may be waiting for the result.
    if !host.has_timer || buffer.history.is_in_use() {
        return false;
    }
    for row in &rows.0 {
        // SAFETY: the row is valid by the contract of its type, and the copy is to write it.
        unsafe { ptr::write_bytes(row.start as *mut u8, POISON, row.len()) }
    }
    host.watch(Watch {
        copy: copy.clone(),
        buffer: buffer.clone(),
        rows,
        saved,
        kept_since: Some(Instant::now()),
    });
    true
}

fn deliver_late() {
    loop {
        thread::sleep(LONGEST_DELAY / 4);
        let mut host = lock(&HOST);
        host.end_watches(|watch| (watch.kept_since).is_some_and(|it| it.elapsed() > LONGEST_DELAY));
        host.has_timer = host.watches.iter().any(|watch| watch.kept_since.is_some());
        if !host.has_timer {
            return;
        }
    }
}
