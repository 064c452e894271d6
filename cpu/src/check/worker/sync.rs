//! Checks that the lanes of a warp agree on their masks and barriers.

use super::{Stop, Worker, calls};
use crate::check::report::Fault;
use crate::check::sites::Frame;

impl Worker<'_> {
    pub fn wrong_mask(&mut self, mask: u64, wrong: u64, frame: &Frame) -> Result<(), Stop> {
        if !self.view.setting.checks.sync {
            return Ok(());
        }
        self.fail(Fault::WrongMask { mask, wrong }, frame)
    }

    /// A GPU counts whole warps at a barrier, so a warp that is split between two barriers arrives
    /// twice. Different warps may use different barriers.
    pub fn reach_barrier(&mut self, frame: &Frame) -> Result<(), Stop> {
        let setting = self.view.setting;
        if !setting.checks.sync {
            return Ok(());
        }
        let mix = |hash: u64, call| (hash ^ call as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let own = calls(&setting.library, &self.stack, frame)
            .filter(|call| setting.library.bytes().contains(call))
            .fold(0, mix);
        let warp = self.clock.thread / setting.warp_size;
        match self.at_barrier[warp] {
            Some((first, its)) if its != own => self.fail(Fault::DivergentBarrier(first), frame),
            Some(_) => Ok(()),
            None => {
                self.at_barrier[warp] = Some((self.culprit(frame), own));
                Ok(())
            }
        }
    }

    pub fn pass_barrier(&mut self) -> Result<(), Stop> {
        self.at_barrier.fill(None);
        self.order(|clock, timeline| clock.pass_barrier(timeline))
    }
}
