//! Loads the code objects that hipRTC makes, and runs their kernels on the host's cores.

mod abi;
mod arguments;
mod block;
#[cfg(target_os = "linux")]
mod crash;
mod fiber;
mod grid;
pub mod image;
mod module;
mod stacks;
mod warp;

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread;

pub use arguments::Arguments;
pub use grid::Shape;
pub use module::{Global, Kernel, Module};

pub const MAX_THREADS_PER_BLOCK: u32 = 1024;

/// How many blocks run at once, whatever their size.
pub fn cores() -> usize {
    host_cores().min(stacks::BUDGET / MAX_THREADS_PER_BLOCK as usize)
}

fn host_cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}
