#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod builder;
mod cargo;
mod depfile;
mod error;
#[cfg(feature = "cpu")]
mod for_cpu;
mod gpu;
mod job;
#[cfg(feature = "launchers")]
mod launchers;
mod parallel;
mod record;
mod targets;

// Version 0.1.1 had the CPU's compiler at this path.
#[cfg(feature = "cpu")]
#[doc(hidden)]
pub use amdhip_cpu_compiler as cpu;
pub use builder::Build;
pub use error::Error;
