//! Schedules the lanes of a warp, so that they reconverge where a GPU's would.
//!
//! Each lane runs until it must wait. A lane's position only grows, so no other lane can still
//! arrive at the lowest position. The lanes that wait there therefore continue together.

use std::cmp::Ordering;
use std::{iter, slice};

use super::abi::{Progress, Reason, Schedule, SyncPoint, Task};
use super::fiber::Fiber;
use crate::check::{self, Checker};

/// After this many sync points a warp lets the others run, in case it is waiting for one of them.
const SYNC_POINTS_PER_TURN: usize = 1024;

/// Why a block cannot go on.
pub enum Stop {
    FailedAssert,
    Trap,
    /// A barrier or warp call that was not known when the kernel's schedule was chosen.
    HiddenCall,
    /// Lanes have diverged in a loop whose iterations are not counted.
    HiddenLoop,
    /// Checking has found a bug.
    Finding,
}

impl From<check::Stop> for Stop {
    fn from(_: check::Stop) -> Self {
        Self::Finding
    }
}

/// What the threads of a block share.
pub struct Block<'a> {
    pub task: &'a Task,
    pub sync: &'a SyncPoint,
    pub progress: &'a Progress,
    pub checker: Option<&'a Checker<'a>>,
}

pub struct Lane {
    pub fiber: Fiber,
    pub index: [u32; 3],
}

/// Each set of lanes is a bit mask. A lane that is in none of the sets has returned.
pub struct Warp {
    pub lanes: Vec<Lane>,
    /// The rank of the first lane in its block.
    first: usize,
    ready: u64,
    at_warp_call: u64,
    at_barrier: u64,
    /// The kind of barrier that lanes wait at, and how many of them voted for it.
    pub barrier: Option<Reason>,
    pub votes: u32,
    /// The position at which lanes last met, if they have met since the latest barrier.
    last_sync_point: Vec<usize>,
}

impl Warp {
    pub fn new(first: usize, lanes: Vec<Lane>) -> Self {
        Self {
            lanes,
            first,
            ready: 0,
            at_warp_call: 0,
            at_barrier: 0,
            barrier: None,
            votes: 0,
            last_sync_point: Vec::new(),
        }
    }

    pub fn start(&mut self) {
        self.at_barrier = u64::MAX >> (64 - self.lanes.len());
        self.open_barrier();
    }

    pub fn open_barrier(&mut self) {
        self.ready = std::mem::take(&mut self.at_barrier);
        (self.barrier, self.votes) = (None, 0);
        self.last_sync_point.clear();
    }

    /// Whether every lane is at a barrier or has returned.
    pub fn has_arrived(&self) -> bool {
        self.ready | self.at_warp_call == 0
    }

    /// Runs until the warp has reached a barrier or returned, or until it may be waiting for
    /// another warp.
    pub fn take_turn(&mut self, block: &Block) -> Result<(), Stop> {
        let ready = std::mem::take(&mut self.ready);
        self.resume(ready, block)?;
        for _ in 0..SYNC_POINTS_PER_TURN {
            let lanes = self.meet(block.sync)?;
            if lanes == 0 {
                break;
            }
            if let Some(checker) = block.checker {
                checker.pass_warp_call(self.first, lanes)?;
            }
            self.at_warp_call &= !lanes;
            self.resume(lanes, block)?;
        }
        Ok(())
    }

    fn resume(&mut self, lanes: u64, block: &Block) -> Result<(), Stop> {
        let schedule = block.task.schedule;
        for index in members(lanes) {
            if let Some(next) = self.lanes.get(index + 2) {
                next.fiber.prefetch();
            }
            let lane = &mut self.lanes[index];
            block.progress.thread.set(lane.index);
            if let Some(checker) = block.checker {
                checker.resume(self.first + index, lane.fiber.stack())?;
            }
            // SAFETY: tasks come from a `Launch`, which holds the kernel and which only the unsafe
            // `Kernel::run` makes.
            unsafe { lane.fiber.resume(block.task) };
            if let Some(checker) = block.checker {
                checker.pause()?;
            }
            let Some(wait) = lane.fiber.wait() else {
                continue;
            };
            let waiting = match wait.reason {
                Reason::FailedAssert => return Err(Stop::FailedAssert),
                Reason::Trap => return Err(Stop::Trap),
                _ if schedule == Schedule::Loop => return Err(Stop::HiddenCall),
                Reason::Warp if schedule == Schedule::Fibers => return Err(Stop::HiddenCall),
                Reason::BlockBarrier | Reason::GridBarrier => {
                    self.barrier = Some(wait.reason);
                    self.votes += wait.value as u32;
                    &mut self.at_barrier
                }
                Reason::Warp | Reason::WarpWithoutIterations => &mut self.at_warp_call,
                Reason::Spin => &mut self.ready,
            };
            *waiting |= 1 << index;
        }
        Ok(())
    }

    /// Gathers the values of the lanes that are furthest behind, and returns those lanes. Returns
    /// an empty mask if a spinning lane may still join them.
    fn meet(&mut self, sync: &SyncPoint) -> Result<u64, Stop> {
        let mut waiting = members(self.at_warp_call);
        let Some(first) = waiting.next() else {
            return Ok(0);
        };
        let (mut least, mut lanes) = (self.lanes[first].position(), 1 << first);
        for index in waiting {
            let position = self.lanes[index].position();
            // The lanes are usually together, and testing for equality is faster than ordering.
            let order = if position == least {
                Ordering::Equal
            } else {
                position.cmp(least)
            };
            match order {
                Ordering::Less => (least, lanes) = (position, 1 << index),
                Ordering::Equal => lanes |= 1 << index,
                Ordering::Greater => {}
            }
        }
        if members(self.ready).any(|index| self.lanes[index].position() <= least) {
            return Ok(0);
        }

        let counts_iterations = self.lanes[first]
            .fiber
            .wait()
            .is_some_and(|it| it.reason == Reason::Warp);
        if counts_iterations && lanes != self.at_warp_call && least < &self.last_sync_point[..] {
            return Err(Stop::HiddenLoop);
        }
        least.clone_into(&mut self.last_sync_point);
        sync.lanes.set(lanes);
        sync.reduced_lanes.set(0);
        for (value, lane) in sync.values.iter().zip(&self.lanes) {
            value.set(lane.fiber.wait().map_or(0, |wait| wait.value));
        }
        Ok(lanes)
    }
}

impl Lane {
    fn position(&self) -> &[usize] {
        match self.fiber.wait() {
            Some(wait) if !wait.position.is_null() => {
                // SAFETY: the words are on the fiber's stack, which cannot change while `self` is
                // borrowed.
                unsafe { slice::from_raw_parts(wait.position, wait.depth as usize) }
            }
            _ => &[],
        }
    }
}

fn members(mut lanes: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (lanes != 0).then_some(lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        index
    })
}
