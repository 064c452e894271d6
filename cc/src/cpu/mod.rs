//! Compiles HIP source for amdhip-cpu, with the host's C++ compiler. Its hipRTC calls this too.
//!
//! A source is compiled twice. The first object file is only surveyed: its symbols and relocations
//! tell which kernels and variables there are and what each kernel uses. The second compilation
//! adds a line for each of them, which lets the engine call it.

mod architecture;
mod build;
mod compiler;
mod headers;
pub mod image;
mod listing;
mod options;
mod rename;
mod spelling;
mod survey;

pub use architecture::Architecture;
pub use build::{Built, Source, compile, link};
pub use options::Options;

/// Static and dynamic shared memory together, for one block.
pub const MAX_SHARED_BYTES: usize = 65536;

/// Why a build stopped, in words for the log.
pub type Failure = Box<dyn std::error::Error>;

/// What code is compiled for.
#[derive(Clone, Copy)]
pub struct Platform<'a> {
    /// Rust's name for the target, by which the `cc` crate finds a compiler.
    pub target: &'a str,
    /// The major, minor and patch version that sources see.
    pub hip_version: [u32; 3],
}

/// How the threads of a block take turns.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    /// One after the other, in a loop that the kernel is inlined into.
    Loop,
    /// As fibers that switch at barriers.
    Fibers,
    /// As fibers that also report where they are, so that a warp's lanes keep together.
    Lockstep,
}

/// The path that a C string names.
pub fn path_of(bytes: &[u8]) -> std::path::PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}
