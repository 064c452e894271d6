//! A HIP runtime on the host CPU.
