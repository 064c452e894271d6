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
//! is the crate's only abort, and `has_symbol` tells beforehand.

bindings!("/hsa.rs");

#[cfg(feature = "dynamic-loading")]
pub use crate::loader::hsa::{Runtime, has_symbol, load};
