//! Checks and records one access.

use std::ops::Range;

use super::races::Race;
use super::{Stop, Worker, turn};
use crate::check::order::Clock;
use crate::check::regions::Span;
use crate::check::report::{Fault, Target, What};
use crate::check::shadow::{Access, Kind};
use crate::check::sites::Frame;
use crate::check::streams::host;
use crate::check::turns::State;
use crate::check::written::Written;
use crate::check::{memory, race};

/// After this many atomic or volatile accesses, a block lets the others run, in case it is waiting
/// for one of them.
const ACCESSES_PER_TURN: u32 = 4096;
/// A site opens a window only at a multiple of this offset, so scattered accesses seldom pay for
/// one.
const WINDOW_STEP: usize = 256;

#[derive(Clone, Copy)]
pub struct Operation {
    pub kind: Kind,
    /// Whether it uses the old value.
    pub reads: bool,
    /// Whether a plain read before it counts as a first guess.
    pub excuses_read: bool,
}

impl Operation {
    pub const READ: Self = Self {
        kind: Kind::Read,
        reads: true,
        excuses_read: false,
    };
    pub const WRITE: Self = Self {
        kind: Kind::Write,
        reads: false,
        excuses_read: false,
    };
}

impl Worker<'_> {
    pub fn synchronising_access(
        &mut self,
        address: usize,
        size: usize,
        frame: &Frame,
        operation: Operation,
    ) -> Result<(), Stop> {
        if self.stack.contains(&address) {
            return Ok(());
        }
        let is_atomic = matches!(operation.kind, Kind::AtomicRead | Kind::AtomicWrite);
        if is_atomic && !address.is_multiple_of(size) {
            return self.misaligned(address, size, frame);
        }
        self.finish_write()?;
        self.accesses_in_turn = (self.accesses_in_turn + 1) % ACCESSES_PER_TURN;
        let turns = self.turns;
        if self.accesses_in_turn == 0 && turns.is_awaited() {
            self.give_way(&|| turns.let_another_in())?;
        }
        if operation.kind == Kind::AtomicWrite {
            self.note_atomic(address, operation.excuses_read);
        }
        self.access(address, size, frame, operation)?;
        if operation.kind.writes() {
            self.order(Clock::release)?;
        }
        Ok(())
    }

    /// The fast path for a plain access. It succeeds if the access is to the thread's stack, or is
    /// the first to its bytes within the site's window.
    #[inline(always)]
    pub fn try_quickly(&mut self, address: usize, size: usize, frame: &Frame, kind: Kind) -> bool {
        if self.stack.start <= address && address < self.stack.end {
            return true;
        }
        let (Some((site, cell)), Some(state)) = (
            self.cache.cell(frame.return_address, address, size),
            &self.state,
        ) else {
            return false;
        };
        if cell.get() != Access::NONE || (kind.writes() && self.racing_write.is_some()) {
            return false;
        }
        let new = Access::new(state.timeline.now(), self.clock.thread, site, kind);
        cell.set(new);
        if kind == Kind::Read {
            self.note_read(address, new);
        }
        true
    }

    /// Checks an access outside the thread's stack.
    #[inline(always)]
    pub fn access(
        &mut self,
        address: usize,
        size: usize,
        frame: &Frame,
        operation: Operation,
    ) -> Result<(), Stop> {
        let (bytes, kind) = (address..address.saturating_add(size), operation.kind);
        let (site, span) = match self.cache.get(frame.return_address, &bytes) {
            Some(found) => found,
            None => self.resolve(bytes.clone(), frame, kind)?,
        };
        let Some(index) = span.region else {
            return Ok(());
        };
        if kind.writes() {
            self.finish_write()?;
        }

        let State {
            timeline,
            regions,
            sites,
            ..
        } = turn(&mut self.state);
        let (clock, region) = (&self.clock, &mut regions.all[index]);
        let checks = self.view.setting.checks;
        if kind.writes() && matches!(region.place.what, What::Constant(_)) && checks.memory {
            let place = region.place.clone();
            return self.fail(Fault::WriteToConstant(Target { kind, bytes, place }), frame);
        }
        let offsets = address - span.bytes.start..bytes.end - span.bytes.start;
        let new = Access::new(timeline.now(), clock.thread, site, kind);
        // Shared memory starts afresh with each block.
        let oldest = if region.is_shared { clock.start } else { 0 };
        let (mut found, mut latest_write, mut acquired) = (None, 0, 0);
        let mut guess = Access::NONE;
        let splits = region.shadow.splits;
        region.shadow.update(
            offsets.clone(),
            #[inline(always)]
            |offsets, cell| {
                let cell = cell.since(oldest);
                if let Some(earlier) = race::conflicting_access(clock, timeline, cell, kind) {
                    found.get_or_insert((offsets.clone(), earlier)).0.end = offsets.end;
                }
                if operation.excuses_read && clock.is_read_by_warp(timeline, cell.other) {
                    guess = cell.other;
                }
                latest_write = cell.write.time().max(latest_write);
                if kind.synchronises() && cell.write.kind().synchronises() {
                    acquired = cell.write.time().max(acquired);
                }
                race::record(clock, timeline, cell, new)
            },
        );

        if guess != Access::NONE {
            sites.all[guess.site()].is_first_guess = true;
        }
        // The host may be polling a flag that the kernel stores.
        if kind.synchronises()
            && !operation.reads
            && region.is_host()
            && let Some(kernel) = self.unheard.take()
        {
            host::hear_from(kernel);
        }

        let written = region
            .buffer
            .as_ref()
            .and_then(|buffer| buffer.written.as_ref());
        // One written byte is enough, since the rest may be a struct's padding.
        if operation.reads && latest_write == 0 && checks.init {
            // SAFETY: the bytes have been found to lie in an allocation.
            let is_unseen = || unsafe { memory::may_be_written_unseen(&bytes) };
            let is_unwritten = |written: &Written| !written.any(offsets.clone()) && !is_unseen();
            if region.is_shared || written.is_some_and(is_unwritten) {
                let place = region.place.clone();
                return self.fail(Fault::Uninitialised(Target { kind, bytes, place }), frame);
            }
        }
        if let Some(written) = written.filter(|_| kind.writes()) {
            written.set(offsets.clone());
        }
        if region.shadow.splits != splits {
            self.cache.forget_spans();
        } else if offsets.start % WINDOW_STEP == 0
            && !region.is_shared
            && !kind.synchronises()
            && let Some((cells, page)) = region.shadow.cells(offsets.start, size)
            && written.is_none_or(|written| written.all(page.clone()))
        {
            let page = span.bytes.start + page.start..span.bytes.start + page.end;
            // SAFETY: windows are closed whenever the cells may move: after a split, after a `free`
            // and after another worker's turn.
            unsafe {
                self.cache
                    .open_window(frame.return_address, page, size, cells)
            };
        }
        if kind == Kind::Read {
            self.note_read(address, new);
        } else if operation.reads || kind == Kind::AtomicWrite {
            self.clock.acquire(acquired);
        }
        let Some((offsets, earlier)) = found else {
            return Ok(());
        };
        let common = span.bytes.start + offsets.start..span.bytes.start + offsets.end;
        self.begin_race(Race {
            access: bytes,
            bytes: common,
            region: index,
            earlier,
            later: new,
        })
    }

    #[inline(never)]
    fn resolve(
        &mut self,
        bytes: Range<usize>,
        frame: &Frame,
        kind: Kind,
    ) -> Result<(usize, Span), Stop> {
        let return_address = self.call_in_program(frame);
        if let Some(found) = self.cache.get(return_address, &bytes) {
            return Ok(found);
        }
        let state = turn(&mut self.state);
        let known = self.cache.known_span(&bytes);
        match known.map_or_else(|| state.regions.resolve(&self.view, kind, bytes), Ok) {
            Ok(span) => Ok((
                self.cache.insert(&mut state.sites, return_address, &span),
                span,
            )),
            Err(fault) if self.view.setting.checks.memory => self.fail(fault, frame),
            Err(_) => Ok((0, Span::default())),
        }
    }
}
