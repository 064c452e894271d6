#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod builder;
mod cargo;
// Only for amdhip-cpu of the same version.
#[doc(hidden)]
pub mod cpu;
mod depfile;
mod error;
mod for_cpu;
mod gpu;
mod job;
mod targets;

pub use builder::Build;
pub use error::Error;
