//! AMD's own libraries over a stand-in for HSA, which lists a GPU that cannot run anything.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod drift;
mod kernels;
mod managed;
mod rig;
