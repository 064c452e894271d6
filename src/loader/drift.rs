//! Corrects the calls whose arguments have another layout or meaning in an older runtime.
//!
//! Callers use the bindings' form. Each correction is chosen once, when its symbol is resolved.

use std::ffi::{c_int, c_uint, c_void};

use super::init;
use super::shim::{Shim, wrapper};
use crate::{
    hipCtx_t, hipDeviceAttribute_t, hipError_t, hipGraph_t, hipGraphExec_t, hipGraphNode_t,
    hipLibrary_t, hipMemsetParams,
};

const HIP_7_0: i32 = 70_000_000;
const HIP_7_1: i32 = 70_100_000;
/// The first build known to take arrays of options, not arrays of pointers to them.
const HIP_7_1_FLAT_OPTIONS: i32 = 70_152_802;

/// A shim that applies only to runtimes older than a version.
macro_rules! before {
    ($version:ident, $wrap:ident) => {
        Shim::wrap(|real| match init::current() {
            Some(runtime) if runtime.version() < $version => $wrap(real),
            _ => real,
        })
    };
}

/// `hipLaunchAttributeValue` also grew in 7.0, but only at its end, so it fits HIP 6 as it is.
pub(super) const fn shim(function: &[u8]) -> Shim {
    match function {
        b"hipDrvGraphAddMemsetNode\0" => before!(HIP_7_0, add_memset_node),
        b"hipDrvGraphExecMemsetNodeSetParams\0" => before!(HIP_7_0, set_memset_node),
        b"hipDeviceGetAttribute\0" => before!(HIP_7_1, get_attribute),
        b"hipLibraryLoadData\0" => before!(HIP_7_1_FLAT_OPTIONS, load_data),
        b"hipLibraryLoadFromFile\0" => before!(HIP_7_1_FLAT_OPTIONS, load_file),
        _ => Shim::NONE,
    }
}

/// What HIP 6 takes in place of `hipMemsetParams`. The bindings' headers no longer declare it.
#[repr(C)]
struct Hip6MemsetParams {
    dst: *mut c_void,
    pitch: usize,
    value: c_uint,
    element_size: c_uint,
    width: usize,
    height: usize,
}

/// Calls with the parameters in HIP 6's layout.
///
/// # Safety
///
/// `params` must be null or valid.
unsafe fn with_hip_6_params(
    params: *const c_void,
    call: impl FnOnce(*const c_void) -> hipError_t,
) -> hipError_t {
    // SAFETY: the caller's promise.
    let Some(params) = (unsafe { params.cast::<hipMemsetParams>().as_ref() }) else {
        // HIP 6 would read through the null pointer.
        return hipError_t::hipErrorInvalidValue;
    };
    let old = Hip6MemsetParams {
        dst: params.dst,
        pitch: params.pitch,
        value: params.value,
        element_size: params.elementSize,
        width: params.width,
        height: params.height,
    };
    call((&raw const old).cast())
}

wrapper! {
    fn add_memset_node(
        real;
        node: *mut hipGraphNode_t, graph: hipGraph_t, dependencies: *const hipGraphNode_t,
        count: usize, params: *const c_void, context: hipCtx_t
    ) -> hipError_t {
        // SAFETY: the arguments are the caller's, in the layout that this runtime reads.
        unsafe { with_hip_6_params(params, |old| real(node, graph, dependencies, count, old, context)) }
    }

    fn set_memset_node(
        real; graph: hipGraphExec_t, node: hipGraphNode_t, params: *const c_void, context: hipCtx_t
    ) -> hipError_t {
        // SAFETY: the arguments are the caller's, in the layout that this runtime reads.
        unsafe { with_hip_6_params(params, |old| real(graph, node, old, context)) }
    }

    fn get_attribute(real; value: *mut c_int, attribute: hipDeviceAttribute_t, device: c_int) -> hipError_t {
        // HIP 7.1 gave the number of `PciChipId` to a new attribute.
        const INSERTED: hipDeviceAttribute_t =
            hipDeviceAttribute_t::hipDeviceAttributeMaxAvailableVgprsPerThread;
        let attribute = match attribute {
            INSERTED => return hipError_t::hipErrorInvalidValue,
            hipDeviceAttribute_t::hipDeviceAttributePciChipId => INSERTED,
            unchanged => unchanged,
        };
        // SAFETY: the arguments are the caller's, in this runtime's numbering.
        unsafe { real(value, attribute, device) }
    }
}

/// Early builds of 7.1 take options in another form, and reject or ignore them all.
macro_rules! without_options {
    ($($name:ident)*) => {wrapper! {$(
        fn $name(
            real;
            library: *mut hipLibrary_t, code: *const c_void,
            jit: *mut c_void, jit_values: *mut c_void, jit_count: c_uint,
            options: *mut c_void, values: *mut c_void, count: c_uint
        ) -> hipError_t {
            if jit_count != 0 || count != 0 {
                return hipError_t::hipErrorNotSupported;
            }
            // SAFETY: the arguments are the caller's, and the arrays that differ are empty.
            unsafe { real(library, code, jit, jit_values, 0, options, values, 0) }
        }
    )*}};
}

without_options!(load_data load_file);
