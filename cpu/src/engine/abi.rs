//! What a code object and the engine hand each other. amdhip-cc's `include/amdhip/abi.h` is the
//! other half. Saved code objects use it too, so fields and variants are only ever added at the end.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};

pub use amdhip_cc::cpu::Schedule;

/// The symbol of a code object's warp size, a `u32`. `code1` has none, and 64 lanes.
pub const LANES: &CStr = c"__amdhip_lanes";
/// The symbol of its [`Contents`].
pub const CONTENTS: &CStr = c"__amdhip_contents";

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(dead_code, reason = "only the C++ side makes these")]
pub enum Reason {
    BlockBarrier,
    GridBarrier,
    /// From `code1` or `unit1`: a warp call or a jump back, at a position that can repeat.
    WarpWithoutRounds,
    FailedAssert,
    Trap,
    /// A warp call or a volatile access.
    Warp,
    /// The thread may be waiting for another, and can go on at any time.
    Spin,
}

/// Why a thread has suspended.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Wait {
    pub reason: Reason,
    pub depth: u32,
    /// `depth` words, which compare as the thread's progress through the source does.
    pub position: *const usize,
    pub value: u64,
}

/// What the threads that waited together learn.
#[repr(C)]
pub struct Meeting {
    pub lanes: Cell<u64>,
    pub values: [Cell<u64>; u64::BITS as usize],
    pub agreed: Cell<u32>,
}

/// The thread that is running.
#[repr(C)]
#[derive(Default)]
pub struct Progress {
    pub block: Cell<[u32; 3]>,
    pub thread: Cell<[u32; 3]>,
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
    pub progress: *const Progress,
    pub schedule: Schedule,
    /// These start as null, and are the thread's own.
    pub outermost: *const c_void,
    pub innermost: *const c_void,
}

pub type Run = unsafe extern "C" fn(task: *mut Task);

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
