//! Compiles HIP source in a build script, for AMD GPUs or for the CPU.

// Only for amdhip-cpu of the same version.
#[doc(hidden)]
pub mod cpu;
