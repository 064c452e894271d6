//! The state of the simulated devices. `api` translates HIP's calls into these terms.
//!
//! A file uses only those to its left:
//!
//! ```text
//! lock <- handle <- ids, fork, visibility, advice <- schedule, pool <- device <- stream, memory
//!   <- region, module, event <- transfer, launch, binary <- properties, operation <- graph
//!   <- capture <- submit <- executable
//! ```
//!
//! Locks nest in one order: an executable graph, captures, graphs, a binary, an event, then any
//! other. Nothing waits for a stream while it holds one.

pub mod advice;
pub mod binary;
pub mod capture;
pub mod device;
pub mod event;
pub mod executable;
pub mod fork;
pub mod graph;
pub mod handle;
pub mod ids;
pub mod launch;
mod lock;
pub mod memory;
pub mod module;
pub mod operation;
pub mod pool;
pub mod properties;
pub mod region;
pub mod schedule;
pub mod stream;
pub mod submit;
pub mod transfer;
pub mod visibility;

pub use lock::lock;
