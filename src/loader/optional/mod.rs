//! Loads the libraries on top of HIP, from the install of the process's runtime.

mod dependencies;
mod drift;
mod install;
mod search;

pub(crate) use search::search;

// SAFETY: it is a newtype of an integer. Zero means host pointers, which suits having no library.
#[cfg(feature = "rocblas")]
unsafe impl super::fallback::Zeroable for crate::rocblas::rocblas_pointer_mode {}
