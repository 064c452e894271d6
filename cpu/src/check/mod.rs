//! Finds the bugs that a kernel's results may not show: bad addresses, uninitialised reads, races
//! and wrong warp masks or barriers.
//!
//! A checked code object is compiled with ThreadSanitizer's instrumentation, but its calls go to
//! `hooks` instead of that tool's library. For each access, `worker` finds the allocation or
//! variable (`regions`) and compares the access with the earlier ones in its `shadow` (`race`,
//! `order`). It stops the launch at the first finding (`report`). Afterwards the launch's
//! `footprint` is compared with those of other operations (`streams`). The arguments of a
//! library's `routine` get the same checks, a whole matrix at a time.

mod arena;
mod footprint;
mod hooks;
mod launch;
mod library;
mod lines;
mod memory;
mod order;
mod race;
mod regions;
mod report;
#[cfg(libraries)]
pub mod routine;
mod shadow;
mod sites;
pub mod streams;
mod turns;
mod worker;
mod written;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use launch::{Checker, Launch};
pub use library::{Library, demangle};
pub use memory::{Buffer, MARGIN, MOST_FREED, Origin, note_unchecked_kernel};
pub use regions::Setting;
pub use worker::Stop;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
