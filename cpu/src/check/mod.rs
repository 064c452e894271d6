//! Finds the bugs that a kernel's results may not show: bad addresses, uninitialised reads, races
//! and wrong warp masks.
//!
//! A checked code object is compiled with ThreadSanitizer's instrumentation, but its calls go to
//! `hooks` instead of that tool's library. For each access, `worker` finds the allocation or
//! variable (`regions`) and compares the access with the earlier ones in its `shadow` (`race`,
//! `order`). It stops the launch at the first finding (`report`).

mod arena;
mod hooks;
mod launch;
mod library;
mod lines;
mod memory;
mod order;
mod race;
mod regions;
mod report;
mod shadow;
mod sites;
mod turns;
mod worker;
mod written;

pub use launch::{Checker, Launch};
pub use library::{Library, demangle};
pub use memory::{Buffer, MARGIN, MOST_FREED, Origin, note_unchecked_kernel};
pub use regions::Setting;
pub use worker::Stop;
