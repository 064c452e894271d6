//! Checks the blocks that one OS thread runs.

mod access;
mod races;
mod sync;

use std::ops::Range;
use std::sync::{Arc, MutexGuard};
use std::{iter, slice};

pub use self::access::Operation;
use self::races::RacingWrite;
use super::library::Library;
use super::memory::{self, Buffer, Origin};
use super::order::{Clock, Timeline};
use super::regions::{Owner, Setting, View};
use super::report::{self, Culprit, Fault, Finding};
use super::shadow::Access;
use super::sites::{Cache, Frame};
use super::streams;
use super::turns::{State, Turns};

/// The launch has a finding.
pub struct Stop;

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
    /// The latest plain read that raced with an atomic.
    racing_read: (usize, Access),
    accesses_in_turn: u32,
    /// For each warp, the first lane that has reached a barrier, and a hash of its calls.
    at_barrier: Vec<Option<(Culprit, u64)>>,
    /// The launch, until it stores a flag that the host can see.
    unheard: Option<&'a streams::Operation>,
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
            racing_read: (0, Access::NONE),
            accesses_in_turn: 0,
            at_barrier: vec![None; setting.threads_per_block.div_ceil(setting.warp_size)],
            unheard: setting.operation.as_deref(),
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

    /// The innermost call on the stack that has a line in the program's own source.
    fn call_in_program(&mut self, innermost: &Frame) -> usize {
        let library = &self.view.setting.library;
        let mut calls = calls(library, &self.stack, innermost);
        let own = calls.find(|&call| self.cache.has_line(call, || library.line(call).is_some()));
        own.unwrap_or(innermost.return_address)
    }

    pub fn misaligned(
        &mut self,
        address: usize,
        alignment: usize,
        frame: &Frame,
    ) -> Result<(), Stop> {
        // A GPU keeps local arrays in registers, so kernels cast them to vectors freely.
        if self.stack.contains(&address) || !self.view.setting.checks.memory {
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
            return match self.view.setting.checks.memory {
                true => self.fail(Fault::BadFree(address), frame),
                false => Ok(()),
            };
        };
        buffer.free();
        turn(&mut self.state).regions.forget(address);
        self.cache.forget_spans();
        Ok(())
    }

    #[cold]
    fn fail<T>(&mut self, fault: Fault, frame: &Frame) -> Result<T, Stop> {
        self.finish_write()?;
        let culprit = self.culprit(frame);
        turn(&mut self.state)
            .finding
            .get_or_insert(Finding { fault, culprit });
        report::amdhip_cpu_finding();
        Err(Stop)
    }

    fn culprit(&mut self, frame: &Frame) -> Culprit {
        Culprit {
            block: self.block,
            thread: self.clock.thread,
            return_address: self.call_in_program(frame),
        }
    }
}

/// The return addresses of a thread's calls, from the innermost outwards.
fn calls<'f>(
    library: &'f Library,
    stack: &'f Range<usize>,
    innermost: &'f Frame,
) -> impl Iterator<Item = usize> {
    let caller = |frame: &&Frame| {
        let is_kernel_code = library.bytes().contains(&frame.return_address);
        // SAFETY: checked code keeps frame pointers, and this one is on the running stack.
        (is_kernel_code && stack.contains(&frame.caller.addr())).then(|| unsafe { &*frame.caller })
    };
    iter::successors(Some(innermost), caller).map(|frame| frame.return_address)
}

/// # Safety
/// The bytes are readable for as long as the result is used.
unsafe fn contents<'m>(bytes: &Range<usize>) -> &'m [u8] {
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(bytes.start as *const u8, bytes.len()) }
}
