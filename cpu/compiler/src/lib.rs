//! Compiles HIP source for amdhip-cpu, with the host's C++ compiler. amdhip-cpu calls it for
//! hipRTC, and amdhip-cc for `GPU_TARGETS=cpu`. **It has no stable API**, so depend on one of those
//! instead.
//!
//! A source is preprocessed once and compiled twice. The first object file gives the call graph,
//! which tells what each kernel needs. The second is the one that runs.

pub mod architecture;
mod assembly;
mod assertions;
mod attributes;
mod build;
mod checks;
mod comments;
mod compiler;
mod declarators;
mod ext_vectors;
mod fallback;
pub mod files;
#[cfg(test)]
mod fuzz;
mod graph;
mod headers;
pub mod image;
mod inlining;
mod instrument;
mod kernels;
mod listing;
mod lockstep;
mod options;
mod outline;
mod overloads;
mod own_types;
mod plan;
mod portability;
mod positions;
mod qualifiers;
mod statements;
mod templates;
pub mod tokens;
mod translate;
mod unsupported;

pub use architecture::Architecture;
pub use build::{Built, Source, compile, link};
pub use checks::Checks;
pub use compiler::{Compiler, Failed};
pub use instrument::{VARIABLE_GAP, constants, is_checked};
pub use options::Options;

/// Differs between any two revisions of this package's sources.
pub const REVISION: &str = env!("REVISION");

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Schedule {
    /// One after the other, in a loop that the kernel is inlined into.
    Loop,
    /// As fibers that switch at barriers, and when they seem to spin.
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
