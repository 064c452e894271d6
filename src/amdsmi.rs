//! AMD SMI, the counterpart of NVML: it monitors and manages GPUs and CPUs, and needs no HIP runtime.
//!
//! ```
//! use amdhip_sys::amdsmi::*;
//!
//! // SAFETY: `amdsmi_init` has no preconditions.
//! match unsafe { amdsmi_init(AMDSMI_INIT_AMD_GPUS.0.into()) }.ok() {
//!     // SAFETY: this undoes the call above, and no handle is in use.
//!     Ok(()) => unsafe { amdsmi_shut_down() }.ok()?,
//!     Err(status) => eprintln!("AMD SMI did not start: {status}"),
//! }
//! # Ok::<(), amdsmi_status_t>(())
//! ```
//!
//! The types are those of version 27. With `dynamic-loading` version 26 works too, except that a
//! few functions with other layouts or units count as missing. The package's `docs/libraries.md`
//! lists them.

include!(concat!(env!("OUT_DIR"), "/amdsmi.rs"));

#[cfg(feature = "dynamic-loading")]
use crate::loader::amdsmi::new_symbol;
#[cfg(feature = "dynamic-loading")]
pub use crate::loader::amdsmi::{has_symbol, load};
