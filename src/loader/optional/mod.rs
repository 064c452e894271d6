//! Loads the libraries on top of HIP, from the install of the process's runtime.

mod dependencies;
mod drift;
#[cfg(feature = "hipblaslt")]
mod epilogue;
mod install;
mod search;

pub(crate) use search::search;
