//! Runs blocks on the calling thread, taking turns among their warps.

use std::cell::Cell;
use std::ops::Range;
use std::ptr;

use amdhip_sys::hipError_t;

use super::abi::{Progress, Reason, Schedule, SyncPoint, Task};
use super::fiber::{self, Fiber};
use super::launch::{Launch, coordinates};
use super::stacks::Stack;
use super::warp::{Block, Lane, Stop, Warp};
use crate::check::{self, Checker};

/// Runs blocks of one launch, one at a time.
pub struct Runner<'a> {
    launch: &'a Launch,
    warps: Vec<Warp>,
    sync: SyncPoint,
    progress: Progress,
    checker: Option<Checker<'a>>,
}

impl<'a> Runner<'a> {
    pub fn new(launch: &'a Launch) -> Result<Self, hipError_t> {
        let lane = |rank| {
            let index = coordinates(rank, launch.shape.block);
            let fiber = Fiber::new(launch.kernel.entry().run, index, Stack::take()?);
            Ok(Lane { fiber, index })
        };
        let (fibers, lanes) = (launch.fibers_per_block(), launch.kernel.warp_size());
        let warp = |first: u64| {
            let ranks = first..fibers.min(first + u64::from(lanes));
            ranks
                .map(lane)
                .collect::<Result<_, _>>()
                .map(|lanes| Warp::new(first as usize, lanes))
        };
        let warps = (0..fibers).step_by(lanes as usize).map(warp);
        Ok(Self {
            launch,
            warps: warps.collect::<Result<_, hipError_t>>()?,
            sync: SyncPoint {
                lanes: Cell::new(0),
                values: [const { Cell::new(0) }; 64],
                agreed: Cell::new(0),
                reduced_lanes: Cell::new(0),
                reduced: Cell::new(0),
            },
            progress: Progress::default(),
            checker: None,
        })
    }

    /// Runs `work`, with checking if the launch is checked. If the process crashes meanwhile, the
    /// report names the GPU thread.
    pub fn watch<T>(mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let own = (&raw const self).addr();
        let engine_memory = || {
            vec![
                own..own + size_of::<Self>(),
                self.launch.arguments.addresses(),
            ]
        };
        self.checker = (self.launch.check.as_ref()).map(|check| check.attach(engine_memory()));
        let kernel = &self.launch.kernel;
        // SAFETY: `self` stays here until the guard is gone.
        #[cfg(target_os = "linux")]
        let _blame = unsafe {
            super::crash::blame(
                &kernel.entry().source_name,
                kernel
                    .reports_progress()
                    .then_some(&raw const self.progress),
            )
        };
        work(&mut self)
    }

    /// Runs the blocks with these ranks. `grid_barrier` waits for the launch's other blocks. It is
    /// `None` unless all blocks run at once.
    pub fn run(
        &mut self,
        mut blocks: Range<u64>,
        grid_barrier: Option<&dyn Fn()>,
    ) -> Result<(), hipError_t> {
        if self.launch.kernel.entry().schedule == Schedule::Loop && self.checker.is_none() {
            // Even a plain loop runs on its own stack, so that a failed assert can abandon it.
            return self.run_task(blocks, None);
        }
        blocks.try_for_each(|rank| self.run_task(rank..rank + 1, grid_barrier))
    }

    fn run_task(
        &mut self,
        blocks: Range<u64>,
        grid_barrier: Option<&dyn Fn()>,
    ) -> Result<(), hipError_t> {
        self.check(|checker| checker.start_block(blocks.start))?;
        let task = self.task(blocks);
        self.progress.block.set(task.first_block);
        self.warps.iter_mut().for_each(Warp::start);
        loop {
            self.run_to_barrier(&task)
                .map_err(|stop| self.status(stop))?;

            // Threads that have returned are not waited for.
            let warps = self.warps.iter();
            match (warps.clone().find_map(|warp| warp.barrier), grid_barrier) {
                (None, _) => return Ok(()),
                (Some(Reason::GridBarrier), Some(wait_for_grid)) if self.checker.is_some() => {
                    self.check(|checker| checker.pass_grid_barrier(wait_for_grid))?;
                }
                (Some(Reason::GridBarrier), Some(wait_for_grid)) => wait_for_grid(),
                (Some(Reason::GridBarrier), None) => {
                    return Err(self.misuse("synchronised its grid without a cooperative launch"));
                }
                _ => (self.sync.agreed).set(warps.map(|warp| warp.votes).sum()),
            }
            self.check(Checker::pass_barrier)?;
            self.warps.iter_mut().for_each(Warp::open_barrier);
        }
    }

    fn check(
        &self,
        tell: impl FnOnce(&Checker<'a>) -> Result<(), check::Stop>,
    ) -> Result<(), hipError_t> {
        (self.checker.as_ref().map_or(Ok(()), tell)).map_err(|stop| self.status(stop.into()))
    }

    /// Runs until every thread is at a barrier or has returned.
    fn run_to_barrier(&mut self, task: &Task) -> Result<(), Stop> {
        let block = Block {
            task,
            sync: &self.sync,
            progress: &self.progress,
            checker: self.checker.as_ref(),
        };
        while !self.warps.iter().all(Warp::has_arrived) {
            for warp in &mut self.warps {
                warp.take_turn(&block)?;
            }
        }
        Ok(())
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
            sync: &raw const self.sync,
            fiber: ptr::null(),
            suspend: fiber::suspend,
            progress: &raw const self.progress,
            schedule: self.launch.kernel.entry().schedule,
            outermost: ptr::null(),
            innermost: ptr::null(),
        }
    }

    fn status(&self, stop: Stop) -> hipError_t {
        match stop {
            Stop::FailedAssert => hipError_t::hipErrorAssert,
            // Checking gives its own status once the launch has ended.
            Stop::Trap | Stop::Finding => hipError_t::hipErrorLaunchFailure,
            Stop::HiddenCall => self.misuse("reached a barrier or warp function through a pointer"),
            Stop::HiddenLoop => self.misuse(
                "split a warp in a loop that the source does not spell out, such as one over an \
                 array's constructors, so it is unknown which lanes meet",
            ),
        }
    }

    fn misuse(&self, what: &str) -> hipError_t {
        eprintln!("amdhip-cpu: kernel {:?} {what}", self.launch.kernel.name());
        hipError_t::hipErrorLaunchFailure
    }
}
