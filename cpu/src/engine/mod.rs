//! Loads the code objects that hipRTC makes, and runs their kernels on the host's cores.

mod abi;
mod arguments;
mod block;
mod cores;
#[cfg(target_os = "linux")]
mod crash;
mod fiber;
mod grid;
pub mod image;
mod launch;
mod module;
mod running;
mod stacks;
mod warp;

pub use arguments::Arguments;
pub use cores::{MAX_THREADS_PER_BLOCK, cores};
pub use launch::Shape;
pub use module::{Global, Kernel, Module};
pub use running::running_kernels;
