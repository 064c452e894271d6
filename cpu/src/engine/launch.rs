//! What one launch runs: a kernel, its arguments, and the shape of its grid.

use super::abi::Schedule;
use super::arguments::Arguments;
use super::module::Kernel;
use crate::check;

#[derive(Clone, Copy)]
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: usize,
    /// Whether all blocks run at once, so that they can wait for each other.
    pub cooperative: bool,
}

pub struct Launch {
    pub kernel: Kernel,
    pub shape: Shape,
    pub arguments: Arguments,
    pub check: Option<check::Launch>,
}

impl Launch {
    pub fn fibers_per_block(&self) -> u64 {
        match self.kernel.entry().schedule {
            Schedule::Loop => 1,
            Schedule::Fibers | Schedule::Lockstep => volume(self.shape.block),
        }
    }
}

pub fn volume(size: [u32; 3]) -> u64 {
    size.into_iter().map(u64::from).fold(1, u64::saturating_mul)
}

/// The index of the element at `rank` in a box of this size, with x counting fastest.
pub fn coordinates(rank: u64, size: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = size.map(u64::from);
    [rank % x, rank / x % y, rank / x / y].map(|index| index as u32)
}
