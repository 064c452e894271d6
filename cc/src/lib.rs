//! Compiles HIP source in a build script, for AMD GPUs or for the CPU.
