//! The macros that expand the generator's lists.

#[macro_use]
pub(crate) mod enums;
#[macro_use]
mod functions;
#[macro_use]
mod structs;
