//! Copies a launch's arguments out of the caller's memory.

use std::ffi::c_void;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use amdhip_sys::{
    HIP_LAUNCH_PARAM_BUFFER_POINTER, HIP_LAUNCH_PARAM_BUFFER_SIZE, HIP_LAUNCH_PARAM_END, hipError_t,
};

use super::abi::Parameter;
use super::module::Kernel;

/// A kernel's arguments, laid out like the members of a struct.
#[derive(Clone)]
pub struct Arguments {
    bytes: Arc<[u8]>,
    parameters: Arc<[Parameter]>,
}

impl Arguments {
    /// A `kernelParams` array that points into these arguments.
    pub fn pointers(&self) -> Vec<*mut c_void> {
        let pointer = |parameter: &Parameter| self.bytes[parameter.offset..].as_ptr() as _;
        self.parameters.iter().map(pointer).collect()
    }

    pub(super) fn addresses(&self) -> Range<usize> {
        self.as_ptr().addr()..self.as_ptr().addr() + self.bytes.len()
    }

    pub(super) fn as_ptr(&self) -> *const u8 {
        self.bytes.as_ptr()
    }
}

impl Kernel {
    /// Copies the arguments from whichever of `kernelParams` and `extra` is given.
    ///
    /// # Safety
    /// Each is null or as `hipModuleLaunchKernel` describes it.
    pub unsafe fn capture(
        &self,
        params: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> Result<Arguments, hipError_t> {
        let parameters = Arc::clone(&self.entry().parameters);
        let size = parameters.last().map_or(0, |last| last.offset + last.size);
        let bytes = match (params.is_null(), extra.is_null()) {
            // SAFETY: the caller's promise.
            (false, true) => unsafe { gather(params, &parameters, size) },
            // SAFETY: the caller's promise.
            (true, false) => unsafe { packed(extra, size) },
            (true, true) => parameters.is_empty().then(Vec::new),
            (false, false) => None,
        };
        let bytes = bytes.ok_or(hipError_t::hipErrorInvalidValue)?.into();
        Ok(Arguments { bytes, parameters })
    }
}

/// # Safety
/// `params` has an entry for each parameter, which is null or points to a value of its size.
unsafe fn gather(
    params: *mut *mut c_void,
    parameters: &[Parameter],
    size: usize,
) -> Option<Vec<u8>> {
    let mut bytes = vec![0; size];
    for (index, parameter) in parameters.iter().enumerate() {
        // SAFETY: the caller's promise.
        let value = unsafe { bytes_at(*params.add(index), parameter.size) }?;
        bytes[parameter.offset..][..parameter.size].copy_from_slice(value);
    }
    Some(bytes)
}

/// AMD's runtime accepts the markers in only one order, and so does this.
///
/// # Safety
/// `extra` is a list of markers with their values, closed by the end marker.
unsafe fn packed(extra: *mut *mut c_void, size: usize) -> Option<Vec<u8>> {
    // SAFETY: an entry is read only after a marker that announces it.
    unsafe {
        let is_well_formed = *extra == HIP_LAUNCH_PARAM_BUFFER_POINTER
            && *extra.add(2) == HIP_LAUNCH_PARAM_BUFFER_SIZE
            && *extra.add(4) == HIP_LAUNCH_PARAM_END;
        if !is_well_formed || *(*extra.add(3)).cast::<usize>().as_ref()? < size {
            return None;
        }
        bytes_at(*extra.add(1), size).map(<[u8]>::to_vec)
    }
}

/// # Safety
/// `pointer` is null or points to `size` bytes.
unsafe fn bytes_at<'a>(pointer: *const c_void, size: usize) -> Option<&'a [u8]> {
    if size == 0 {
        return Some(&[]);
    }
    // SAFETY: the caller's promise.
    (!pointer.is_null()).then(|| unsafe { slice::from_raw_parts(pointer.cast(), size) })
}
