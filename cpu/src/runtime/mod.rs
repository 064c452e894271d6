//! The state of the one simulated device. `api` translates HIP's calls into these terms.
//!
//! Locks nest in one order: an executable graph, captures, graphs, an event, then any other.
//! Nothing waits for a stream while it holds one.

pub mod advice;
pub mod capture;
pub mod event;
pub mod executable;
pub mod graph;
pub mod handle;
pub mod launch;
pub mod memory;
pub mod module;
pub mod operation;
pub mod pool;
pub mod properties;
pub mod region;
pub mod schedule;
pub mod stream;
pub mod transfer;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Poisoning means nothing here: a panic cannot leave an entry point, so it ends the process.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
