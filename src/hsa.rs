//! The HSA runtime, which lies below HIP: the core API, AMD's extensions, images, the finalizer,
//! PC sampling, the tool events and the dispatch tables.
//!
//! Types follow the same rules as HIP's. Every slot of [`HsaApiTable`] and of the tables that it
//! points to is checked at compile time. A table at run time may be shorter than its type here:
//! read its size from `version.minor_id` before you touch a slot.
//!
//! ```
//! use amdhip_sys::hsa::*;
//!
//! // SAFETY: `hsa_init` has no preconditions.
//! match unsafe { hsa_init() }.ok() {
//!     // SAFETY: this undoes the call above, and nothing of HSA is in use.
//!     Ok(()) => unsafe { hsa_shut_down() }.ok()?,
//!     Err(status) => eprintln!("HSA did not start: {status}"),
//! }
//! # Ok::<(), hsa_status_t>(())
//! ```
//!
//! # Without a library or a symbol
//!
//! With `dynamic-loading`, a function that returns a status then returns [`HSA_STATUS_ERROR`], and
//! [`hsa_status_string`] says why. Signal and queue functions return values instead, and one that
//! was made up could corrupt a queue: **a missing one prints its name and aborts the process**. That
//! is the crate's only abort, and you can avoid it by asking `has_symbol` first.

include!(concat!(env!("OUT_DIR"), "/hsa.rs"));

#[cfg(feature = "dynamic-loading")]
use crate::loader::hsa::new_symbol;
#[cfg(feature = "dynamic-loading")]
pub use crate::loader::hsa::{Runtime, has_symbol, load};

/// Sets a bit in an array of flags, which HSA numbers from the first byte's lowest bit.
///
/// # Safety
///
/// `value` must be valid for reading and writing the byte that holds `bit`.
pub const unsafe fn hsa_flag_set64(value: *mut u8, bit: u32) {
    // SAFETY: the caller's promise.
    unsafe { *value.add(bit as usize / 8) |= 1 << (bit % 8) }
}

/// Whether a bit is set in an array of flags, such as an agent's memory properties.
///
/// ```
/// use amdhip_sys::hsa::{hsa_flag_isset64, hsa_flag_set64};
///
/// let mut flags = [0; 8];
/// // SAFETY: bits 9 and 10 are within the array.
/// unsafe {
///     hsa_flag_set64(flags.as_mut_ptr(), 9);
///     assert!(hsa_flag_isset64(flags.as_ptr(), 9) && !hsa_flag_isset64(flags.as_ptr(), 10));
/// }
/// assert_eq!(flags[1], 0b10);
/// ```
///
/// # Safety
///
/// `value` must be valid for reading the byte that holds `bit`.
pub const unsafe fn hsa_flag_isset64(value: *const u8, bit: u32) -> bool {
    // SAFETY: the caller's promise.
    unsafe { *value.add(bit as usize / 8) & (1 << (bit % 8)) != 0 }
}
