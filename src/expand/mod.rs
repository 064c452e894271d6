//! The macros that expand the generator's lists.

#[macro_use]
pub(crate) mod enums;
#[macro_use]
mod functions;
#[macro_use]
mod structs;

/// Includes the bindings that build.rs chose, shipped or generated, and re-exports them.
macro_rules! bindings {
    ($file:literal) => {
        #[allow(missing_docs, nonstandard_style, unsafe_op_in_unsafe_fn)]
        #[allow(clippy::all, clippy::undocumented_unsafe_blocks)]
        mod bindings {
            include!(concat!(env!("OUT_DIR"), $file));
        }

        pub use bindings::*;
    };
}
