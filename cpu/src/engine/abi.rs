//! What a code object and the engine hand each other. `include/amdhip/abi.h` is the other half;
//! a change to either needs a new [`image`](super::image) version.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};

pub use amdhip_cc::cpu::Schedule;

use super::WARP_SIZE;

/// The one symbol that a code object exports: its [`Contents`].
pub const CONTENTS: &CStr = c"__amdhip_contents";

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(dead_code, reason = "only the C++ side makes these")]
pub enum Reason {
    BlockBarrier,
    GridBarrier,
    Warp,
    FailedAssert,
    Trap,
}

/// Why a thread has suspended.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Wait {
    pub reason: Reason,
    pub depth: u32,
    /// `depth` return addresses, outermost first.
    pub position: *const usize,
    pub value: u64,
}

/// What the threads that waited together learn.
#[repr(C)]
pub struct Meeting {
    pub lanes: Cell<u64>,
    pub values: [Cell<u64>; WARP_SIZE as usize],
    pub agreed: Cell<u32>,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Task {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub thread: [u32; 3],
    pub first_block: [u32; 3],
    pub block_count: u64,
    pub arguments: *const u8,
    pub meeting: *const Meeting,
    pub fiber: *const c_void,
    pub suspend: unsafe extern "C" fn(fiber: *const c_void, wait: &Wait),
}

pub type Run = unsafe extern "C" fn(task: &Task);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parameter {
    pub offset: usize,
    pub size: usize,
}

#[repr(C)]
pub struct Kernel {
    pub next: Option<&'static Kernel>,
    pub name: *const c_char,
    pub run: Run,
    pub parameters: *const Parameter,
    pub parameter_count: u32,
    pub schedule: Schedule,
    pub max_threads: u32,
    pub shared_bytes: u32,
}

#[repr(C)]
pub struct Global {
    pub next: Option<&'static Global>,
    pub name: *const c_char,
    pub address: *const c_void,
    pub size: usize,
}

/// Two lists, which are only valid while the code object is loaded.
#[repr(C)]
pub struct Contents {
    pub kernels: Option<&'static Kernel>,
    pub globals: Option<&'static Global>,
}
