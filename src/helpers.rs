//! The constructors that HIP's headers define inline, where bindgen cannot reach them.

use core::ffi::c_void;

use crate::{dim3, hipExtent, hipPitchedPtr, hipPos};

impl dim3 {
    /// The size of a grid or a block along each axis.
    ///
    /// ```
    /// use amdhip_sys::dim3;
    ///
    /// assert_eq!(dim3::from(256), dim3::new(256, 1, 1));
    /// assert_eq!(dim3::default(), dim3::new(1, 1, 1));
    /// ```
    pub const fn new(x: u32, y: u32, z: u32) -> Self {
        Self { x, y, z }
    }
}

/// 1, 1, 1, as in C++.
impl Default for dim3 {
    fn default() -> Self {
        Self::new(1, 1, 1)
    }
}

/// `x`, 1, 1, as in C++.
impl From<u32> for dim3 {
    fn from(x: u32) -> Self {
        Self::new(x, 1, 1)
    }
}

/// Describes memory whose rows start `pitch` bytes apart.
pub const fn make_hipPitchedPtr(
    ptr: *mut c_void,
    pitch: usize,
    xsize: usize,
    ysize: usize,
) -> hipPitchedPtr {
    hipPitchedPtr {
        ptr,
        pitch,
        xsize,
        ysize,
    }
}

/// A position for a three-dimensional copy.
pub const fn make_hipPos(x: usize, y: usize, z: usize) -> hipPos {
    hipPos { x, y, z }
}

/// A size for a three-dimensional allocation, copy or memset.
pub const fn make_hipExtent(width: usize, height: usize, depth: usize) -> hipExtent {
    hipExtent {
        width,
        height,
        depth,
    }
}
