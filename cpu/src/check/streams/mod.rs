//! Finds races between the operations of streams, and between those and the host.
//!
//! Each task of a stream gets a vector `clock` from the tasks that HIP's rules put before it, and
//! from what the host had seen complete when it was submitted. When it really ran plays no part.
//! Each buffer keeps a `history` of the accesses that a later operation could race with. The
//! host's own accesses cannot be seen, so `host` watches the pinned memory of copies instead.

mod clock;
mod graph;
mod history;
pub mod host;
mod operation;

pub use clock::Clock;
pub use graph::Node;
pub use history::{History, Run, Use};
pub use operation::{Context, Operation, Queue, Work};

use crate::config::checks;

pub fn is_on() -> bool {
    checks().streams
}
