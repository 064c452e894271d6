//! The macros that expand the generator's lists.

#[macro_use]
pub(crate) mod enums;
#[cfg(feature = "export-symbols")]
#[macro_use]
mod exports;
#[macro_use]
mod functions;
#[cfg(optional_libraries)]
#[macro_use]
mod modules;
#[macro_use]
mod structs;
#[cfg(optional_libraries)]
#[macro_use]
pub(crate) mod unforwarded;
