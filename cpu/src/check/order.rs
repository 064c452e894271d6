//! Whether an earlier access happens before what the running thread does now.
//!
//! The threads of a checked launch run one at a time, so a single counter gives every access a
//! time. Vector clocks for millions of threads would not fit in memory. Instead each thread keeps
//! two times: that of the latest atomic write that it has read from (acquired), and that of the
//! latest one that it has made (released). Atomics order an access if its thread released after it
//! and the running thread acquired after it. This is true whenever vector clocks would find an
//! order, so the checker can miss a race but never reports a false one.

use super::shadow::{Access, Kind};

/// The ordering state that all blocks of a launch share.
#[derive(Default)]
pub struct Timeline {
    now: u64,
    /// When the latest grid barrier opened, and how many grid barriers have opened.
    grid_barrier: u64,
    grid_barriers: u64,
    /// For each time that a block started or resumed: that time, and the block's index in `blocks`.
    turns: Vec<(u64, usize)>,
    blocks: Vec<Block>,
}

struct Block {
    rank: u64,
    released: Option<Box<Released>>,
}

/// The times up to which atomic writes have published the accesses of a block's threads.
struct Released {
    block: u64,
    warps: Vec<u64>,
    threads: Vec<u64>,
}

/// The ordering state of the block that one OS thread is running.
pub struct Clock {
    /// The rank of the running thread.
    pub thread: usize,
    /// When the block started.
    pub start: u64,
    /// When the running thread last resumed.
    pub resumed: u64,
    block: usize,
    turn: u64,
    barrier: u64,
    grid_barriers: u64,
    warp_size: usize,
    /// The time that every thread of the block has acquired by passing a barrier.
    acquired: u64,
    /// For each warp, the latest time that any of its lanes has acquired.
    acquired_in_warp: Vec<u64>,
    threads: Vec<Thread>,
}

#[derive(Clone, Copy, Default)]
struct Thread {
    /// When it first ran after the latest barrier.
    began: u64,
    warp_call: u64,
    acquired: u64,
}

impl Timeline {
    #[inline]
    pub fn now(&self) -> u64 {
        self.now
    }

    #[inline]
    fn advance(&mut self) -> u64 {
        if self.now < Access::LAST_TIME {
            self.now += 1;
        } else {
            // The counter runs out after hours in one launch. From then on, everything counts as
            // ordered.
            self.grid_barrier = u64::MAX;
        }
        self.now
    }

    fn block_at(&self, time: u64) -> usize {
        self.turns[self.turns.partition_point(|&(start, _)| start <= time) - 1].1
    }

    /// The rank of the block that made an access.
    pub fn block_of(&self, access: Access) -> u64 {
        self.blocks[self.block_at(access.time())].rank
    }
}

impl Clock {
    pub fn new(threads: usize, warp_size: usize) -> Self {
        Self {
            thread: 0,
            start: 0,
            resumed: 0,
            block: 0,
            turn: 0,
            barrier: 0,
            grid_barriers: 0,
            warp_size,
            acquired: 0,
            acquired_in_warp: vec![0; threads.div_ceil(warp_size)],
            threads: vec![Thread::default(); threads],
        }
    }

    pub fn start_block(&mut self, timeline: &mut Timeline, rank: u64) {
        self.block = timeline.blocks.len();
        timeline.blocks.push(Block {
            rank,
            released: None,
        });
        self.take_turn(timeline);
        (self.start, self.barrier, self.acquired) = (self.turn, self.turn, 0);
        self.acquired_in_warp.fill(0);
        self.threads.fill(Thread::default());
    }

    /// Notes that the block resumes. Other blocks may have run meanwhile.
    pub fn take_turn(&mut self, timeline: &mut Timeline) {
        self.turn = timeline.advance();
        timeline.turns.push((self.turn, self.block));
    }

    #[inline]
    pub fn resume(&mut self, timeline: &mut Timeline, thread: usize) {
        (self.thread, self.resumed) = (thread, timeline.advance());
        if self.threads[thread].began < self.barrier {
            self.threads[thread].began = self.resumed;
        }
    }

    /// A warp runs in lockstep, so `lanes` are now ordered after everything that any lane of the
    /// warp has done.
    pub fn pass_warp_call(&mut self, timeline: &mut Timeline, first: usize, lanes: u64) {
        let (now, warp) = (timeline.advance(), first / self.warp_size);
        let threads = self.threads[first..].iter_mut().take(self.warp_size);
        for (_, thread) in threads
            .enumerate()
            .filter(|(lane, _)| lanes >> lane & 1 == 1)
        {
            (thread.warp_call, thread.acquired) = (now, self.acquired_in_warp[warp]);
        }
    }

    pub fn pass_barrier(&mut self, timeline: &mut Timeline) {
        self.barrier = timeline.advance();
        self.acquired = self.acquired_in_warp.iter().copied().fold(0, u64::max);
    }

    pub fn pass_grid_barrier(&mut self, timeline: &mut Timeline) {
        self.grid_barriers += 1;
        // The first block to leave the barrier opens it for all.
        if self.grid_barriers > timeline.grid_barriers {
            timeline.grid_barriers = self.grid_barriers;
            timeline.grid_barrier = timeline.grid_barrier.max(self.turn);
        }
    }

    /// The running thread has read from the atomic write that was made at `time`.
    pub fn acquire(&mut self, time: u64) {
        let in_warp = &mut self.acquired_in_warp[self.thread / self.warp_size];
        let thread = &mut self.threads[self.thread];
        (*in_warp, thread.acquired) = (time.max(*in_warp), time.max(thread.acquired));
    }

    /// The running thread has made an atomic write, which publishes all that came before it.
    pub fn release(&mut self, timeline: &mut Timeline) {
        let released = timeline.blocks[self.block].released.get_or_insert_with(|| {
            Box::new(Released {
                block: 0,
                warps: vec![0; self.acquired_in_warp.len()],
                threads: vec![0; self.threads.len()],
            })
        });
        let warp = &mut released.warps[self.thread / self.warp_size];
        *warp = self.threads[self.thread].warp_call.max(*warp);
        released.block = self.barrier;
        released.threads[self.thread] = timeline.now;
        timeline.advance();
    }

    /// Whether a barrier orders an access before every thread of this block.
    pub fn is_before_barrier(&self, timeline: &Timeline, access: Access) -> bool {
        let time = access.time();
        time < timeline.grid_barrier || (time < self.barrier && self.is_own(timeline, time))
    }

    #[inline]
    pub fn is_ordered(&self, timeline: &Timeline, access: Access) -> bool {
        let (time, other) = (access.time(), access.thread());
        let thread = &self.threads[self.thread];
        let is_same_warp = || other / self.warp_size == self.thread / self.warp_size;
        let is_ordered_in_block = || {
            time < self.barrier
                || other == self.thread
                || (time < thread.warp_call && is_same_warp())
        };
        let is_released = || {
            let released = timeline.blocks[timeline.block_at(time)].released.as_ref();
            released.is_some_and(|released| {
                time <= released.threads[other]
                    || time < released.block.max(released.warps[other / self.warp_size])
            })
        };
        time < timeline.grid_barrier
            || (self.is_own(timeline, time) && is_ordered_in_block())
            || (time <= thread.acquired.max(self.acquired) && is_released())
    }

    /// Whether `access` is a plain read since the latest barrier, by the running thread or by a lane
    /// that has met it since.
    pub fn is_read_by_warp(&self, timeline: &Timeline, access: Access) -> bool {
        let (time, other) = (access.time(), access.thread());
        let has_met = other / self.warp_size == self.thread / self.warp_size
            && time < self.threads[self.thread].warp_call;
        access.kind() == Kind::Read
            && time >= self.barrier
            && self.is_own(timeline, time)
            && (other == self.thread || has_met)
    }

    /// Whether the running thread had run before an access, with no barrier since.
    pub fn ran_before(&self, timeline: &Timeline, access: Access) -> bool {
        let time = access.time();
        let is_own = self.is_own(timeline, time);
        time > if is_own {
            self.threads[self.thread].began
        } else {
            self.start
        }
    }

    #[inline]
    fn is_own(&self, timeline: &Timeline, time: u64) -> bool {
        time >= self.turn || (time >= self.start && timeline.block_at(time) == self.block)
    }
}
