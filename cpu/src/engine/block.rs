//! Runs blocks on the calling thread, taking turns among their threads.

use std::cell::Cell;
use std::ops::Range;
use std::{ptr, slice};

use amdhip_sys::hipError_t;

use super::WARP_SIZE;
use super::abi::{Meeting, Reason, Schedule, Task, Wait};
use super::fiber::{self, Fiber};
use super::grid::Launch;

/// After this many meetings a warp lets the others run, in case it is waiting for one of them.
const MEETINGS_PER_TURN: usize = 1024;

/// Runs blocks of one launch, one at a time.
pub struct Runner<'a> {
    launch: &'a Launch,
    threads: Vec<Thread>,
    meeting: Meeting,
}

struct Thread {
    fiber: Fiber,
    /// `None` once the thread has returned.
    wait: Option<Wait>,
}

impl<'a> Runner<'a> {
    pub fn new(launch: &'a Launch) -> Result<Self, hipError_t> {
        let thread = |rank| {
            let index = coordinates(rank, launch.shape.block);
            let fiber = Fiber::new(launch.kernel.entry().run, index)?;
            Ok(Thread { fiber, wait: None })
        };
        let threads = (0..launch.fibers_per_block()).map(thread);
        Ok(Self {
            launch,
            threads: threads.collect::<Result<_, _>>()?,
            meeting: Meeting {
                lanes: Cell::new(0),
                values: [const { Cell::new(0) }; WARP_SIZE as usize],
                agreed: Cell::new(0),
            },
        })
    }

    /// Runs the blocks with these ranks. `grid_barrier` waits for the launch's other blocks, and
    /// is absent unless they all run at once.
    pub fn run(
        &mut self,
        mut blocks: Range<u64>,
        grid_barrier: Option<&dyn Fn()>,
    ) -> Result<(), hipError_t> {
        if self.launch.kernel.entry().schedule != Schedule::Loop {
            return blocks.try_for_each(|rank| self.run_fibers(rank, grid_barrier));
        }
        // Even a loop gets a stack of its own, which a failed assert can abandon.
        let task = self.task(blocks);
        self.threads[0].resume(&task)?;
        match self.threads[0].wait {
            None => Ok(()),
            Some(_) => Err(self.misuse("reached a barrier or warp function through a pointer")),
        }
    }

    fn run_fibers(&mut self, rank: u64, grid_barrier: Option<&dyn Fn()>) -> Result<(), hipError_t> {
        let task = self.task(rank..rank + 1);
        let mut has_arrived = self.give_each_warp_a_turn(&task, |_| true)?;
        loop {
            while !has_arrived {
                has_arrived = self.give_each_warp_a_turn(&task, |_| false)?;
            }

            // Threads that have returned are not waited for.
            let waits = self.threads.iter().filter_map(|thread| thread.wait);
            match (waits.clone().next().map(|wait| wait.reason), grid_barrier) {
                (None, _) => return Ok(()),
                (Some(Reason::GridBarrier), Some(wait_for_grid)) => wait_for_grid(),
                (Some(Reason::GridBarrier), None) => {
                    return Err(self.misuse("synchronised its grid without a cooperative launch"));
                }
                _ => (self.meeting.agreed).set(waits.map(|wait| wait.value as u32).sum()),
            }
            has_arrived = self.give_each_warp_a_turn(&task, |lane| lane.wait.is_some())?;
        }
    }

    /// Tells whether every thread is then at a barrier or has returned.
    fn give_each_warp_a_turn(
        &mut self,
        task: &Task,
        is_released: impl Fn(&Thread) -> bool,
    ) -> Result<bool, hipError_t> {
        let mut has_arrived = true;
        for warp in self.threads.chunks_mut(WARP_SIZE as usize) {
            let ready = lanes_where(warp, &is_released);
            has_arrived &= run_towards_barrier(warp, ready, task, &self.meeting)?;
        }
        Ok(has_arrived)
    }

    fn task(&self, blocks: Range<u64>) -> Task {
        let shape = &self.launch.shape;
        Task {
            grid: shape.grid,
            block: shape.block,
            thread: [0; 3],
            first_block: coordinates(blocks.start, shape.grid),
            block_count: blocks.end - blocks.start,
            arguments: self.launch.arguments.as_ptr(),
            meeting: &raw const self.meeting,
            fiber: ptr::null(),
            suspend: fiber::suspend,
        }
    }

    fn misuse(&self, what: &str) -> hipError_t {
        eprintln!("amdhip-cpu: kernel {:?} {what}", self.launch.kernel.name());
        hipError_t::hipErrorLaunchFailure
    }
}

/// Resumes the `ready` lanes, and goes on for one turn. Tells whether each lane is then at a barrier
/// or has returned.
fn run_towards_barrier(
    warp: &mut [Thread],
    mut ready: u64,
    task: &Task,
    meeting: &Meeting,
) -> Result<bool, hipError_t> {
    for _ in 0..MEETINGS_PER_TURN {
        let mut is_any_in_warp_call = false;
        for (index, lane) in warp.iter_mut().enumerate() {
            if ready >> index & 1 == 1 {
                lane.resume(task)?;
            }
            is_any_in_warp_call |= lane.position().is_some();
        }
        if !is_any_in_warp_call {
            return Ok(true);
        }
        // The lanes furthest behind go first, so that they catch up with the rest.
        let earliest = warp.iter().filter_map(Thread::position).min();
        ready = lanes_where(warp, |lane| lane.position() == earliest);
        meeting.lanes.set(ready);
        for (value, lane) in meeting.values.iter().zip(&*warp) {
            value.set(lane.wait.map_or(0, |wait| wait.value));
        }
    }
    Ok(false)
}

impl Thread {
    fn resume(&mut self, task: &Task) -> Result<(), hipError_t> {
        // SAFETY: tasks come from a `Launch`, which holds the kernel and which only the unsafe
        // `Kernel::run` makes.
        self.wait = unsafe { self.fiber.resume(task) };
        match self.wait.map(|wait| wait.reason) {
            Some(Reason::FailedAssert) => Err(hipError_t::hipErrorAssert),
            Some(Reason::Trap) => Err(hipError_t::hipErrorLaunchFailure),
            _ => Ok(()),
        }
    }

    /// Where the thread is, if it waits for other lanes of its warp.
    fn position(&self) -> Option<&[usize]> {
        let wait = self.wait.filter(|wait| wait.reason == Reason::Warp)?;
        if wait.position.is_null() {
            return Some(&[]);
        }
        // SAFETY: the addresses are on the fiber's stack, which rests while `self` is borrowed.
        Some(unsafe { slice::from_raw_parts(wait.position, wait.depth as usize) })
    }
}

fn lanes_where(warp: &[Thread], holds: impl Fn(&Thread) -> bool) -> u64 {
    let lanes = warp.iter().rev();
    lanes.fold(0, |mask, lane| mask << 1 | u64::from(holds(lane)))
}

/// The index of the element at `rank` in a box of this size, with x counting fastest.
fn coordinates(rank: u64, size: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = size.map(u64::from);
    [rank % x, rank / x % y, rank / x / y].map(|index| index as u32)
}
