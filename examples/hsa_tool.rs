//! A tool library that counts a program's calls to `hsa_amd_memory_pool_allocate`.
//!
//! ```sh
//! cargo build --example hsa_tool --features hsa
//! HSA_TOOLS_LIB=$PWD/target/debug/examples/libhsa_tool.so PROGRAM
//! ```

use std::ffi::{c_char, c_void};
use std::mem::offset_of;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use amdhip_sys::hsa::*;

type Allocate =
    unsafe extern "C" fn(hsa_amd_memory_pool_t, usize, u32, *mut *mut c_void) -> hsa_status_t;

/// ROCm 6.0 has version 2 of the root table, and version 3 only adds to its end.
const ROOT_MAJORS: RangeInclusive<u32> = 2..=3;
const AMD_EXT_MAJORS: RangeInclusive<u32> = 2..=2;

static REAL: OnceLock<Allocate> = OnceLock::new();
static CALLS: AtomicU64 = AtomicU64::new(0);

/// Called by the runtime in `hsa_init`. Returning `false` has the tool unloaded.
///
/// # Safety
///
/// `root` must be the runtime's table, which no other thread uses yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn OnLoad(
    root: *mut HsaApiTable,
    _root_major: u64,
    _failed_tool_count: u64,
    _failed_tool_names: *const *const c_char,
) -> bool {
    // SAFETY: the caller's promise.
    let Some(Some(entry)) = (unsafe { allocate_slot(root) }) else {
        eprintln!("hsa_tool: this runtime's tables have no hsa_amd_memory_pool_allocate to wrap");
        return false;
    };
    REAL.get_or_init(|| *entry);
    *entry = counting_allocate;
    true
}

/// Called by the runtime in the last `hsa_shut_down`, after which it resets its tables.
#[unsafe(no_mangle)]
pub extern "C" fn OnUnload() {
    let calls = CALLS.swap(0, Ordering::Relaxed);
    eprintln!("hsa_tool: {calls} calls to hsa_amd_memory_pool_allocate");
}

unsafe extern "C" fn counting_allocate(
    pool: hsa_amd_memory_pool_t,
    size: usize,
    flags: u32,
    address: *mut *mut c_void,
) -> hsa_status_t {
    CALLS.fetch_add(1, Ordering::Relaxed);
    // SAFETY: the arguments are the caller's, for the function that it meant to call.
    unsafe { REAL.wait()(pool, size, flags, address) }
}

/// An older runtime's tables are shorter than their types, so no reference to a whole one is made.
///
/// # Safety
///
/// As for `OnLoad`.
unsafe fn allocate_slot<'a>(root: *mut HsaApiTable) -> Option<&'a mut Option<Allocate>> {
    let offset = offset_of!(AmdExtTable, hsa_amd_memory_pool_allocate_fn);
    // SAFETY: both are the runtime's tables, and a slot is touched only once its table has it.
    unsafe {
        if !has_slot(root.cast(), ROOT_MAJORS, offset_of!(HsaApiTable, amd_ext_)) {
            return None;
        }
        let table = (*root).amd_ext_;
        if !has_slot(table.cast(), AMD_EXT_MAJORS, offset) {
            return None;
        }
        Some(&mut (*table).hsa_amd_memory_pool_allocate_fn)
    }
}

/// Every table starts with its version, whose `minor_id` is the table's size in bytes.
///
/// # Safety
///
/// `table` must be null or point to a table.
unsafe fn has_slot(
    table: *const ApiTableVersion,
    majors: RangeInclusive<u32>,
    offset: usize,
) -> bool {
    // SAFETY: the caller's promise.
    unsafe { table.as_ref() }.is_some_and(|version| {
        majors.contains(&version.major_id)
            && offset + size_of::<usize>() <= version.minor_id as usize
    })
}
