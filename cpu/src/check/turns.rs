//! The state that the workers of a launch share. They take turns, and only one runs kernel code at
//! a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::order::Timeline;
use super::regions::Regions;
use super::report::Finding;
use super::sites::Sites;

#[derive(Default)]
pub struct State {
    pub timeline: Timeline,
    pub regions: Regions,
    pub sites: Sites,
    pub finding: Option<Finding>,
    pub workers: usize,
}

#[derive(Default)]
pub struct Turns {
    state: Mutex<State>,
    waiting: AtomicUsize,
}

impl Turns {
    pub fn take(&self) -> MutexGuard<'_, State> {
        self.waiting.fetch_add(1, Relaxed);
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        self.waiting.fetch_sub(1, Relaxed);
        state
    }

    pub fn is_awaited(&self) -> bool {
        self.waiting.load(Relaxed) > 0
    }

    /// The lock is not fair. Without this, a worker that gives up its turn would win it straight
    /// back.
    pub fn let_another_in(&self) {
        while self.is_awaited() && self.state.try_lock().is_ok() {
            thread::yield_now();
        }
    }
}
