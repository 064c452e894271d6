//! Gives hipBLASLt each epilogue under the number that its version knows. It would take any other
//! number for no activation, without an error.

use std::ffi::c_void;
use std::sync::OnceLock;

use crate::hipblaslt::hipblasLtMatmulDescAttributes_t as Attribute;
use crate::hipblaslt::{hipblasLtMatmulDesc_t, hipblasStatus_t};
use crate::libraries::{HIPBLASLT, Renumbered, Renumbering};
use crate::loader::address::Address;
use crate::loader::os::SharedObject;
use crate::loader::search::PLATFORM;
use crate::loader::shim::wrapper;

const RENUMBERING: Renumbering = HIPBLASLT.renumbering.expect("the row has one");

/// Picks the loaded library's number from a row.
static NUMBER_IN: OnceLock<fn(&Renumbered) -> Option<u32>> = OnceLock::new();

/// Wraps `hipblasLtMatmulDescSetAttribute`. `hipblasLtGetVersion` needs a device, so the version is
/// told by the runtime's, by the file's name or by a function that is new.
pub(super) fn correct(function: Address, object: &SharedObject, hip: [u32; 2]) -> Address {
    let is_new = hip > [7, 2]
        || PLATFORM.version_of(HIPBLASLT.stem, object.path())[..] >= RENUMBERING.since[..]
        || object.symbol(c"hipblasLtSetSmCountTarget").is_some();
    NUMBER_IN.get_or_init(|| match hip {
        _ if is_new => |&(_, _, new)| new,
        [7, 2] => |&(_, old, _)| old,
        // Releases before 7.2 have none of these epilogues.
        _ => |_| None,
    });
    renumbering(function)
}

wrapper! {
    fn renumbering(
        real; descriptor: hipblasLtMatmulDesc_t, attribute: Attribute, value: *const c_void, size: usize
    ) -> hipblasStatus_t {
        let is_epilogue = attribute == Attribute::HIPBLASLT_MATMUL_DESC_EPILOGUE;
        let given = (is_epilogue && !value.is_null() && size >= size_of::<u32>())
            // SAFETY: the caller vouches for `size` bytes at `value`.
            .then(|| unsafe { value.cast::<u32>().read_unaligned() });
        let mut rows = RENUMBERING.enumerators.iter();
        let row = given.and_then(|_| rows.find(|(_, old, new)| [*old, *new].contains(&given)));
        // SAFETY: the arguments are the caller's, or else a number and its size.
        unsafe {
            match row.zip(NUMBER_IN.get()).map(|(row, number_in)| number_in(row)) {
                None => real(descriptor, attribute, value, size),
                Some(None) => hipblasStatus_t::HIPBLAS_STATUS_NOT_SUPPORTED,
                Some(Some(number)) => {
                    real(descriptor, attribute, (&raw const number).cast(), size_of::<u32>())
                }
            }
        }
    }
}
