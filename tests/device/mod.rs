//! AMD's own libraries with a GPU listed, by a stand-in for HSA on which nothing can run.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod drift;
mod kernels;
mod managed;
mod rig;
