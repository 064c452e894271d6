//! Spreads a launch's blocks over the cores.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, LazyLock, Mutex, OnceLock, PoisonError, RwLock};
use std::thread;

use amdhip_sys::hipError_t;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::arguments::Arguments;
use super::block::Runner;
use super::cores::host_cores;
use super::launch::{Launch, Shape, coordinates, volume};
use super::module::Kernel;
use super::running::while_running;
use super::stacks;
use crate::check;
use crate::check::streams::{Context, Work, host};
use crate::config::{checks, is_checking};

/// Blocks are handed out in batches of at most this many threads.
const BATCH_THREADS: u64 = 1 << 16;

/// The launching thread works too, so the pool has one thread fewer than the host has cores.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let pool = ThreadPoolBuilder::new().thread_name(|index| format!("amdhip-cpu-{index}"));
    pool.num_threads((host_cores() - 1).max(1)).build().ok()
});

/// A launch in progress, which its worker threads share.
struct Grid {
    launch: Launch,
    next_block: AtomicU64,
    failure: OnceLock<hipError_t>,
}

impl Kernel {
    /// Runs a grid to its end, or until a thread fails an assert, traps or fails a check.
    /// `can_reach` tells checking whether the kernel's device has access to an allocation.
    ///
    /// # Safety
    /// The kernel is native code, and must be sound to run with these arguments, which came from
    /// its own `capture`. The shape has no zero and is within the device's limits.
    pub unsafe fn run(
        &self,
        shape: &Shape,
        arguments: &Arguments,
        context: &mut Context,
        can_reach: impl Fn(usize) -> bool + Send + Sync + 'static,
    ) -> Result<(), hipError_t> {
        self.announce_fallback();
        let name = &self.entry().source_name;
        let operation = context.begin(|| Work::Kernel(name.clone()));
        let check = self.checked().map(|library| {
            check::Launch::new(check::Setting {
                library: Arc::clone(library),
                checks: checks(),
                operation,
                threads_per_block: volume(shape.block) as usize,
                warp_size: self.warp_size() as usize,
                dynamic_shared_bytes: shape.dynamic_shared_bytes,
                can_reach: Box::new(can_reach),
            })
        });
        let is_unseen = check.is_none() && is_checking();
        if is_unseen {
            check::note_unchecked_kernel(name);
            host::hand_over(context.clock);
        }
        let launch = Launch {
            kernel: self.clone(),
            shape: *shape,
            arguments: arguments.clone(),
            check,
        };
        let grid = Grid {
            launch,
            next_block: AtomicU64::new(0),
            failure: OnceLock::new(),
        };
        let ended = while_running(self, || match shape.cooperative {
            true => grid.run_all_at_once(),
            false => grid.run_on_cores(),
        });
        // Its writes to pinned memory cannot be told from the host's.
        if is_unseen {
            host::meet(context.clock);
        }
        if let Some(check) = &ended.launch.check {
            check.finish(
                name,
                context.clock,
                ended.failure.get().is_none(),
                |block, thread| {
                    let ([a, b, c], [x, y, z]) = (
                        coordinates(block, shape.grid),
                        coordinates(thread as u64, shape.block),
                    );
                    format!("block ({a}, {b}, {c}), thread ({x}, {y}, {z})")
                },
            )?;
        }
        ended.failure.into_inner().map_or(Ok(()), Err)
    }
}

impl Grid {
    fn run_on_cores(self) -> Self {
        let workers = volume(self.launch.shape.grid)
            .min(host_cores() as u64)
            .min(stacks::BUDGET as u64 / self.launch.fibers_per_block());
        let _stacks = stacks::Reservation::new(workers * self.launch.fibers_per_block());
        let Some(helpers) = (workers > 1).then(|| HELPERS.as_ref()).flatten() else {
            self.work();
            return self;
        };
        // The write lock at the end waits for the helpers that have started on this grid. It does
        // not wait for those that are still busy with another stream's kernel.
        let shared = Arc::new(RwLock::new(Some(self)));
        let join_in = |shared: &RwLock<Option<Self>>| {
            if let Some(grid) = &*shared.read().unwrap_or_else(PoisonError::into_inner) {
                grid.work();
            }
        };
        // Two launches whose blocks wait for each other must not each get half of the helpers.
        static QUEUEING: Mutex<()> = Mutex::new(());
        let queueing = QUEUEING.lock();
        for _ in 1..workers {
            let shared = Arc::clone(&shared);
            helpers.spawn(move || join_in(&shared));
        }
        drop(queueing);
        join_in(&shared);
        let mut grid = shared.write().unwrap_or_else(PoisonError::into_inner);
        grid.take().expect("only this line takes the grid")
    }

    /// Takes blocks in ascending order. Kernels that wait for an earlier block rely on that.
    fn work(&self) {
        let blocks = volume(self.launch.shape.grid);
        let largest_batch = BATCH_THREADS / volume(self.launch.shape.block);
        let batch = (blocks / (8 * host_cores() as u64)).clamp(1, largest_batch);
        self.with_runner(|runner| {
            loop {
                let first = self.next_block.fetch_add(batch, Ordering::Relaxed);
                if first >= blocks || self.failure.get().is_some() {
                    return Ok(());
                }
                runner.run(first..blocks.min(first + batch), None)?;
            }
        });
    }

    /// Gives each block an OS thread, since its shared memory is thread-local.
    fn run_all_at_once(self) -> Self {
        let blocks = volume(self.launch.shape.grid);
        let _stacks = stacks::Reservation::new(blocks * self.launch.fibers_per_block());
        let barrier = GridBarrier::new(blocks);
        let run_block = |rank| {
            self.with_runner(|runner| runner.run(rank..rank + 1, Some(&|| barrier.wait())));
            barrier.leave();
        };
        thread::scope(|scope| {
            for rank in 0..blocks {
                let spawned = thread::Builder::new().spawn_scoped(scope, move || run_block(rank));
                if spawned.is_err() {
                    self.fail(hipError_t::hipErrorLaunchOutOfResources);
                    barrier.leave();
                }
            }
        });
        self
    }

    fn with_runner(&self, work: impl FnOnce(&mut Runner) -> Result<(), hipError_t>) {
        if let Err(error) = Runner::new(&self.launch).and_then(|runner| runner.watch(work)) {
            self.fail(error);
        }
    }

    fn fail(&self, error: hipError_t) {
        self.failure.get_or_init(|| error);
    }
}

/// A barrier that no longer waits for a block that has ended. The one in `std` cannot do that.
struct GridBarrier {
    state: Mutex<BarrierState>,
    opened: Condvar,
}

struct BarrierState {
    running: u64,
    waiting: u64,
    generation: u64,
}

impl GridBarrier {
    fn new(running: u64) -> Self {
        let state = BarrierState {
            running,
            waiting: 0,
            generation: 0,
        };
        Self {
            state: Mutex::new(state),
            opened: Condvar::new(),
        }
    }

    fn wait(&self) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let generation = state.generation;
        state.waiting += 1;
        self.open_if_full(&mut state);
        drop(
            self.opened
                .wait_while(state, |state| state.generation == generation),
        );
    }

    fn leave(&self) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.running -= 1;
        self.open_if_full(&mut state);
    }

    fn open_if_full(&self, state: &mut BarrierState) {
        if state.waiting == state.running {
            state.waiting = 0;
            state.generation += 1;
            self.opened.notify_all();
        }
    }
}
