//! `hsa_ext_sampler_descriptor_v2_t` gained a mipmap filter, as its third field, after ROCm 7.2.
//!
//! The bindings may have either layout, depending on their headers, so this treats it as an array of `u32`.

use std::slice;

use crate::hsa::{hsa_ext_sampler_descriptor_v2_t, hsa_status_t};

/// No version number tells the layouts apart, but this function came with the same work on mipmaps.
pub(super) const NEWER_FUNCTION: &str = "hsa_ext_image_create_v2";

const FIELDS: usize = size_of::<hsa_ext_sampler_descriptor_v2_t>() / size_of::<u32>();
/// `HSA_EXT_SAMPLER_FILTER_MODE_NONE`, which is what older runtimes always use.
const NO_MIPMAP_FILTER: u32 = 2;

/// Calls with the descriptor in the runtime's layout.
///
/// # Safety
///
/// `descriptor` must be null or valid.
pub(super) unsafe fn with_layout(
    has_mipmap_filter: bool,
    descriptor: *const u32,
    call: impl FnOnce(*const u32) -> hsa_status_t,
) -> hsa_status_t {
    if descriptor.is_null() || has_mipmap_filter == (FIELDS > 5) {
        return call(descriptor);
    }
    // SAFETY: the caller's promise, and every field is a `u32`.
    match *unsafe { slice::from_raw_parts(descriptor, FIELDS) } {
        [coordinates, filter, x, y, z] => {
            call([coordinates, filter, NO_MIPMAP_FILTER, x, y, z].as_ptr())
        }
        [coordinates, filter, NO_MIPMAP_FILTER, x, y, z] => {
            call([coordinates, filter, x, y, z].as_ptr())
        }
        _ => hsa_status_t::HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED,
    }
}
