//! HIP, from the binding that a feature chooses.

#[cfg(feature = "linked")]
pub use amdhip_sys::*;
#[cfg(feature = "cubecl-hip-sys")]
pub use cubecl_hip_sys::*;
#[cfg(feature = "rocmrc")]
pub use rocmrc::hip::sys::*;
