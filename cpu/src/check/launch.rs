//! A checked launch, and what the engine tells it.

use std::marker::PhantomData;
use std::ops::Range;
use std::ptr;

use amdhip_sys::hipError_t;

use super::footprint;
use super::hooks::{HOOKS, set_worker, with_worker};
use super::regions::Setting;
use super::report::{self, Culprit};
use super::streams::{Clock, host};
use super::turns::Turns;
use super::worker::{Stop, Worker};

pub struct Launch {
    setting: Setting,
    turns: Turns,
}

impl Launch {
    pub fn new(setting: Setting) -> Self {
        Self {
            setting,
            turns: Turns::default(),
        }
    }

    /// Checks the blocks that this OS thread runs, until the result is dropped. It waits while
    /// another worker has the turn. `engine_memory` is the memory that the engine's inlined code
    /// reads and writes.
    pub fn attach(&self, engine_memory: Vec<Range<usize>>) -> Checker<'_> {
        // SAFETY: these are the hooks that `check.h` declares.
        let storage = unsafe { self.setting.library.connect(ptr::from_ref(&HOOKS).cast()) };
        let worker = Worker::new(&self.setting, &self.turns, storage, engine_memory);
        // SAFETY: the checker borrows the launch, and takes the worker away when it is dropped.
        unsafe { set_worker(Some(worker)) };
        Checker(PhantomData)
    }

    /// Prints the first finding and returns its status. `locate` names a block and a thread, given
    /// their ranks.
    pub fn finish(
        &self,
        kernel: &str,
        clock: &mut Clock,
        has_run_whole: bool,
        locate: impl Fn(u64, usize) -> String,
    ) -> Result<(), hipError_t> {
        let state = std::mem::take(&mut *self.turns.take());
        if let Some(operation) = &self.setting.operation {
            for region in &state.regions.all {
                if footprint::record(operation, region, &state.sites, &self.setting.library) {
                    host::meet(clock);
                }
            }
        }
        let sites = state.sites.all.into_iter();
        let mut unexcused = sites.filter(|site| has_run_whole && !site.guards_an_atomic());
        let race = || {
            let race = unexcused.find_map(|site| site.race_with_atomic)?;
            report::amdhip_cpu_finding();
            Some(*race)
        };
        let Some(finding) = state.finding.or_else(race) else {
            return Ok(());
        };
        let describe = |culprit: Culprit| {
            let line = self.setting.library.line(culprit.return_address);
            let line = line.as_deref().unwrap_or("an unknown line");
            format!("{line}, {}", locate(culprit.block, culprit.thread))
        };
        report::print(&finding.report(kernel, describe));
        Err(finding.fault.status())
    }
}

/// The engine's interface to a worker. An error means that the launch has a finding and must stop.
pub struct Checker<'a>(PhantomData<(&'a Launch, *const ())>);

impl Checker<'_> {
    pub fn start_block(&self, rank: u64) -> Result<(), Stop> {
        with_worker(|worker| worker.start_block(rank))
    }

    /// The thread with this rank is about to run, on this stack.
    pub fn resume(&self, rank: usize, stack: Range<usize>) -> Result<(), Stop> {
        with_worker(|worker| {
            worker.stack = stack;
            worker.resume(rank)
        })
    }

    /// The running thread has suspended or returned.
    pub fn pause(&self) -> Result<(), Stop> {
        with_worker(|worker| worker.finish_write())
    }

    /// Notes that these lanes leave a warp call or a volatile access together. Their warp starts at
    /// rank `first`.
    pub fn pass_warp_call(&self, first: usize, lanes: u64) -> Result<(), Stop> {
        with_worker(|worker| {
            worker.order(|clock, timeline| clock.pass_warp_call(timeline, first, lanes))
        })
    }

    pub fn pass_barrier(&self) -> Result<(), Stop> {
        with_worker(|worker| worker.pass_barrier())
    }

    /// Lets the other blocks run during `wait`.
    pub fn pass_grid_barrier(&self, wait: &dyn Fn()) -> Result<(), Stop> {
        with_worker(|worker| {
            worker.give_way(wait)?;
            worker.order(|clock, timeline| clock.pass_grid_barrier(timeline))
        })
    }
}

impl Drop for Checker<'_> {
    fn drop(&mut self) {
        // SAFETY: `None` borrows nothing.
        unsafe { set_worker(None) }
    }
}
