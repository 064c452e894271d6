//! Checks each access of the blocks that one OS thread runs.

use std::ops::Range;
use std::sync::{Arc, MutexGuard};
use std::{iter, slice};

use super::memory::{self, Buffer, Origin};
use super::order::{Clock, Timeline};
use super::race;
use super::regions::{Owner, Setting, Span, View};
use super::report::{Culprit, Fault, Finding, Target};
use super::shadow::{Access, Cell, Kind};
use super::sites::{Cache, Frame};
use super::turns::{State, Turns};
use super::written::Written;

/// After this many atomic or volatile accesses a block lets others run, in case it waits for one.
const ACCESSES_PER_TURN: u32 = 4096;

/// The launch has a finding.
pub struct Stop;

#[derive(Clone, Copy)]
pub struct Operation {
    pub kind: Kind,
    /// Whether it uses the old value.
    pub reads: bool,
}

impl Operation {
    pub const READ: Self = Self {
        kind: Kind::Read,
        reads: true,
    };
    pub const WRITE: Self = Self {
        kind: Kind::Write,
        reads: false,
    };
}

pub struct Worker<'a> {
    /// The running thread's private memory.
    pub stack: Range<usize>,
    turns: &'a Turns,
    /// `None` only while another worker has its turn.
    state: Option<MutexGuard<'a, State>>,
    view: View<'a>,
    clock: Clock,
    block: u64,
    cache: Cache,
    racing_write: Option<Box<RacingWrite>>,
    /// The addresses and records of the latest plain reads, in a ring.
    reads: [(usize, Access); 4],
    read_count: usize,
    accesses_in_turn: u32,
}

/// A write that is a race only if it changes the memory. Hooks run before the write and are not
/// told its value, so this is known at the next one.
struct RacingWrite {
    race: Race,
    before: Vec<u8>,
}

struct Race {
    /// The whole of the later access, and the part that the two have in common.
    access: Range<usize>,
    bytes: Range<usize>,
    region: usize,
    earlier: Access,
    later: Access,
}

fn turn<'s>(state: &'s mut Option<MutexGuard<State>>) -> &'s mut State {
    state.as_mut().expect("a worker runs only in its turn")
}

impl<'a> Worker<'a> {
    pub fn new(
        setting: &'a Setting,
        turns: &'a Turns,
        storage: usize,
        engine_memory: Vec<Range<usize>>,
    ) -> Self {
        let mut state = turns.take();
        state.workers += 1;
        Self {
            stack: 0..0,
            turns,
            view: View {
                setting,
                worker: state.workers,
                storage,
                engine_memory,
            },
            state: Some(state),
            clock: Clock::new(setting.threads_per_block, setting.warp_size),
            block: 0,
            cache: Cache::new(),
            racing_write: None,
            reads: [(0, Access::NONE); 4],
            read_count: 0,
            accesses_in_turn: 0,
        }
    }

    #[inline]
    pub fn order(&mut self, change: impl FnOnce(&mut Clock, &mut Timeline)) -> Result<(), Stop> {
        let state = turn(&mut self.state);
        change(&mut self.clock, &mut state.timeline);
        state.finding.as_ref().map_or(Ok(()), |_| Err(Stop))
    }

    pub fn start_block(&mut self, rank: u64) -> Result<(), Stop> {
        (self.block, self.accesses_in_turn) = (rank, 0);
        self.order(|clock, timeline| clock.start_block(timeline, rank))
    }

    #[inline]
    pub fn resume(&mut self, thread: usize) -> Result<(), Stop> {
        self.finish_write()?;
        self.order(|clock, timeline| clock.resume(timeline, thread))
    }

    /// Lets other workers run during `wait`.
    pub fn give_way(&mut self, wait: &dyn Fn()) -> Result<(), Stop> {
        self.state = None;
        wait();
        self.state = Some(self.turns.take());
        self.cache.forget_spans();
        self.order(Clock::take_turn)
    }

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
        self.access(address, size, frame, operation)?;
        if operation.kind.writes() {
            self.order(Clock::release)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn access(
        &mut self,
        address: usize,
        size: usize,
        frame: &Frame,
        operation: Operation,
    ) -> Result<(), Stop> {
        if self.stack.start <= address && address < self.stack.end {
            return Ok(());
        }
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
            timeline, regions, ..
        } = turn(&mut self.state);
        let (clock, region) = (&self.clock, &mut regions.all[index]);
        let offsets = address - span.bytes.start..bytes.end - span.bytes.start;
        let new = Access::new(timeline.now(), clock.thread, site, kind);
        // Shared memory starts afresh with each block.
        let oldest = if region.is_shared { clock.start } else { 0 };
        let (mut found, mut latest_write, mut acquired) = (None, 0, 0);
        region.shadow.update(offsets.clone(), |offsets, cell| {
            let cell = cell.since(oldest);
            if let Some(earlier) = race::rival(clock, timeline, cell, kind) {
                found.get_or_insert((offsets.clone(), earlier)).0.end = offsets.end;
            }
            latest_write = cell.write.time().max(latest_write);
            if kind.synchronises() && cell.write.kind().synchronises() {
                acquired = cell.write.time().max(acquired);
            }
            race::record(clock, timeline, cell, new)
        });

        let written = region
            .buffer
            .as_ref()
            .and_then(|buffer| buffer.written.as_ref());
        // One written byte is enough, since the rest may be a struct's padding.
        if operation.reads && latest_write == 0 {
            let is_unwritten =
                |written: &Written| !written.any(offsets.clone()) && !may_be_written_unseen(&bytes);
            if region.is_shared || written.is_some_and(is_unwritten) {
                let place = region.place.clone();
                return self.fail(Fault::Uninitialised(Target { kind, bytes, place }), frame);
            }
        }
        if let Some(written) = written.filter(|_| kind.writes()) {
            written.set(offsets);
        }
        if kind == Kind::Read {
            self.reads[self.read_count % self.reads.len()] = (address, new);
            self.read_count += 1;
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
            Err(fault) => self.fail(fault, frame),
        }
    }

    /// The innermost call on the stack that has a line in the program's own source.
    fn call_in_program(&mut self, innermost: &Frame) -> usize {
        let library = &self.view.setting.library;
        let caller = |frame: &&Frame| {
            let is_kernel_code = library.bytes().contains(&frame.return_address);
            // SAFETY: checked code keeps frame pointers, and this one is on the running stack.
            (is_kernel_code && self.stack.contains(&frame.caller.addr()))
                .then(|| unsafe { &*frame.caller })
        };
        let mut calls = iter::successors(Some(innermost), caller).map(|frame| frame.return_address);
        let own = calls.find(|&call| self.cache.has_line(call, || library.line(call).is_some()));
        own.unwrap_or(innermost.return_address)
    }

    #[cold]
    fn begin_race(&mut self, race: Race) -> Result<(), Stop> {
        if !race.later.kind().writes() {
            return self.report_race(&race);
        }
        // SAFETY: the access has been found to lie in memory that the kernel may use.
        let before = unsafe { contents(&race.bytes) }.to_vec();
        self.racing_write = Some(Box::new(RacingWrite { race, before }));
        Ok(())
    }

    /// Judges the running thread's latest write, which has happened by now.
    #[inline(always)]
    pub fn finish_write(&mut self) -> Result<(), Stop> {
        match self.racing_write {
            None => Ok(()),
            Some(_) => self.judge_racing_write(),
        }
    }

    #[cold]
    fn judge_racing_write(&mut self) -> Result<(), Stop> {
        let Some(RacingWrite { race, before }) = self.racing_write.take().map(|write| *write)
        else {
            return Ok(());
        };
        let bytes = &race.bytes;
        // SAFETY: as in `begin_race`. A kernel's `free` comes here first.
        if unsafe { contents(bytes) } != before {
            return self.report_race(&race).inspect_err(|_| {
                // SAFETY: the kernel has just written these bytes. This takes its write back.
                unsafe {
                    before
                        .as_ptr()
                        .copy_to(bytes.start as *mut u8, before.len())
                }
            });
        }
        if race.later.kind() == Kind::Write && race.earlier.kind().writes() {
            let region = &mut turn(&mut self.state).regions.all[race.region];
            let start = region.place.bytes.start;
            let write = race.later.with_kind(Kind::RepeatedWrite);
            region
                .shadow
                .update(bytes.start - start..bytes.end - start, |_, cell| Cell {
                    write,
                    ..cell
                });
        }
        Ok(())
    }

    fn report_race(&mut self, race: &Race) -> Result<(), Stop> {
        let State {
            timeline,
            regions,
            sites,
            finding,
            ..
        } = turn(&mut self.state);
        let (earlier, later) = (race.earlier, race.later);
        let guess = match (earlier.kind(), later.kind()) {
            (Kind::Read, Kind::AtomicWrite) => Some(earlier.site()),
            (Kind::AtomicWrite, Kind::Read) => Some(later.site()),
            _ => None,
        };
        if guess.is_some_and(|site| {
            sites.all[site].is_first_guess || sites.all[site].race_with_atomic.is_some()
        }) {
            return Ok(());
        }
        let culprit = |access: Access| Culprit {
            block: timeline.block_of(access),
            thread: access.thread(),
            return_address: sites.all[access.site()].return_address,
        };
        let place = regions.all[race.region].place.clone();
        let target = Target {
            kind: later.kind(),
            bytes: race.access.clone(),
            place,
        };
        let fault = Fault::Race(target, earlier.kind(), culprit(earlier));
        let found = Finding {
            fault,
            culprit: culprit(later),
        };
        if let Some(site) = guess {
            sites.all[site].race_with_atomic = Some(Box::new(found));
            return Ok(());
        }
        finding.get_or_insert(found);
        Err(Stop)
    }

    /// A compare-and-swap loop begins with a plain read, which is right even though it races.
    pub fn excuse_first_guess(&mut self, address: usize) {
        for (read, access) in self.reads {
            if read == address && access.time() >= self.clock.resumed {
                turn(&mut self.state).sites.all[access.site()].is_first_guess = true;
            }
        }
    }

    pub fn misaligned(
        &mut self,
        address: usize,
        alignment: usize,
        frame: &Frame,
    ) -> Result<(), Stop> {
        // A GPU keeps local arrays in registers, so kernels cast them to vectors freely.
        if self.stack.contains(&address) {
            return Ok(());
        }
        let place = match self.view.owner(address) {
            Some(Owner::Program(place, _)) => Some(place),
            _ => None,
        };
        self.fail(
            Fault::Misaligned {
                address,
                alignment,
                place,
            },
            frame,
        )
    }

    pub fn absent_lanes(&mut self, mask: u64, absent: u64, frame: &Frame) -> Result<(), Stop> {
        self.fail(Fault::AbsentLanes { mask, absent }, frame)
    }

    pub fn malloc(&mut self, bytes: Range<usize>) -> Result<(), Stop> {
        Buffer::new(bytes, Origin::Heap);
        Ok(())
    }

    pub fn free(&mut self, address: usize, frame: &Frame) -> Result<(), Stop> {
        self.finish_write()?;
        let is_allocated = |buffer: &Arc<Buffer>| {
            buffer.origin == Origin::Heap && buffer.bytes.start == address && !buffer.is_freed()
        };
        let Some(buffer) = memory::near(address).filter(is_allocated) else {
            return self.fail(Fault::BadFree(address), frame);
        };
        buffer.free();
        turn(&mut self.state).regions.forget(address);
        self.cache.forget_spans();
        Ok(())
    }

    #[cold]
    fn fail<T>(&mut self, fault: Fault, frame: &Frame) -> Result<T, Stop> {
        self.finish_write()?;
        let return_address = self.call_in_program(frame);
        let culprit = Culprit {
            block: self.block,
            thread: self.clock.thread,
            return_address,
        };
        turn(&mut self.state)
            .finding
            .get_or_insert(Finding { fault, culprit });
        Err(Stop)
    }
}

/// New memory is zero, so anything else there came from the host, or from code without hooks.
#[cold]
fn may_be_written_unseen(bytes: &Range<usize>) -> bool {
    // SAFETY: the only caller has found the bytes to lie in an allocation.
    memory::has_run_unchecked_kernel() || unsafe { contents(bytes) }.iter().any(|&byte| byte != 0)
}

/// # Safety
/// The bytes are readable for as long as the result is used.
unsafe fn contents<'m>(bytes: &Range<usize>) -> &'m [u8] {
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(bytes.start as *const u8, bytes.len()) }
}
