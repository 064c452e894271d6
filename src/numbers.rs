//! HIP's number types that several libraries take, with the size and alignment that C++ gives them.

#![allow(dead_code, reason = "each library re-exports a part")]

/// The bits of an IEEE 754 half-precision number.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct __half {
    pub data: u16,
}

/// The bits of a bfloat16: the upper half of an `f32`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct hip_bfloat16 {
    pub data: u16,
}

/// `x + y·i` in single precision.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct hipFloatComplex {
    pub x: f32,
    pub y: f32,
}

/// `x + y·i` in double precision.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct hipDoubleComplex {
    pub x: f64,
    pub y: f64,
}

pub type hipComplex = hipFloatComplex;
