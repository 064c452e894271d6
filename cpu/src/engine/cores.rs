//! How many blocks the host can run at once.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread;

use super::stacks;

pub const MAX_THREADS_PER_BLOCK: u32 = 1024;

/// How many blocks run at once, whatever their size.
pub fn cores() -> usize {
    host_cores().min(stacks::BUDGET / MAX_THREADS_PER_BLOCK as usize)
}

pub fn host_cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}
