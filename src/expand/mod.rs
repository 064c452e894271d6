//! The macros that expand the generator's lists.

#[macro_use]
pub(crate) mod enums;
#[cfg(feature = "export-symbols")]
#[macro_use]
mod exports;
#[macro_use]
mod functions;
#[macro_use]
mod structs;
