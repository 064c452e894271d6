//! The structs that a code object and the engine exchange. The C++ side is the compiler's
//! `include/amdhip/abi.h`. Saved code objects use them too, so add fields and variants only at the
//! end.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};

pub use amdhip_cpu_compiler::Schedule;

/// The symbol of a code object's warp size, a `u32`. The format `code1` lacks it and has 64 lanes.
pub const LANES: &CStr = c"__amdhip_lanes";
/// The symbol of its [`Contents`].
pub const CONTENTS: &CStr = c"__amdhip_contents";

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(dead_code, reason = "only the C++ side makes these")]
pub enum Reason {
    BlockBarrier,
    GridBarrier,
    /// A warp call or a backward jump in the format `code1` or `unit1`. Those do not count
    /// iterations, so the position can repeat.
    WarpWithoutIterations,
    FailedAssert,
    Trap,
    /// A warp call or a volatile access.
    Warp,
    /// The thread may be waiting for another one. It can be resumed at any time.
    Spin,
}

/// Why a thread has suspended.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Wait {
    pub reason: Reason,
    pub depth: u32,
    /// Points to `depth` words. Comparing two such lists tells which thread is further along in the
    /// source.
    pub position: *const usize,
    pub value: u64,
}

/// The results for the threads that waited at the same call.
#[repr(C)]
pub struct SyncPoint {
    pub lanes: Cell<u64>,
    pub values: [Cell<u64>; u64::BITS as usize],
    pub agreed: Cell<u32>,
    /// Caches the latest reduction at this sync point: the lanes that it covered, and its result.
    pub reduced_lanes: Cell<u64>,
    pub reduced: Cell<u64>,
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
    pub sync: *const SyncPoint,
    pub fiber: *const c_void,
    pub suspend: unsafe extern "C" fn(fiber: *const c_void, wait: &Wait),
    pub progress: *const Progress,
    pub schedule: Schedule,
    /// These start as null, and only the kernel's thread uses them.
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

/// Asserts a struct's size and its fields' offsets. abi.h asserts the same numbers.
macro_rules! layout {
    ($name:ident, $size:literal, $($field:ident $offset:literal),*) => {
        #[cfg(target_pointer_width = "64")]
        const _: () = assert!(size_of::<$name>() == $size $(&& std::mem::offset_of!($name, $field) == $offset)*);
    };
}

layout!(Wait, 24, reason 0, depth 4, position 8, value 16);
layout!(SyncPoint, 544, lanes 0, values 8, agreed 520, reduced_lanes 528, reduced 536);
layout!(Progress, 24, block 0, thread 12);
layout!(Task, 120, grid 0, block 12, thread 24, first_block 36, block_count 48, arguments 56,
    sync 64, fiber 72, suspend 80, progress 88, schedule 96, outermost 104, innermost 112);
layout!(Parameter, 16, offset 0, size 8);
layout!(Kernel, 48, next 0, name 8, run 16, parameters 24, parameter_count 32, schedule 36,
    max_threads 40, shared_bytes 44);
layout!(Global, 32, next 0, name 8, address 16, size 24);
layout!(Contents, 16, kernels 0, globals 8);
const _: () = assert!(Reason::Spin as u32 == 6 && Schedule::Lockstep as u32 == 2);
