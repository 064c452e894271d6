//! Numbers of each type, and batches of matrices with gaps, on the host and on the device.

use amdhip_sys::hipblas::*;
use amdhip_sys::rocblas::*;
use amdhip_sys::*;
use half::{bf16, f16};
use num_complex::Complex64;

use crate::call::{Form, Library, Operand};
use crate::common::Buffer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    F16,
    BF16,
    F32,
    F64,
    C32,
    C64,
    I8,
    I32,
}
use Type::*;

impl Type {
    pub fn number(self, library: Library) -> i64 {
        let (rocblas, hipblas) = match self {
            F16 => (rocblas_datatype_f16_r, HIP_R_16F),
            BF16 => (rocblas_datatype_bf16_r, HIP_R_16BF),
            F32 => (rocblas_datatype_f32_r, HIP_R_32F),
            F64 => (rocblas_datatype_f64_r, HIP_R_64F),
            C32 => (rocblas_datatype_f32_c, HIP_C_32F),
            C64 => (rocblas_datatype_f64_c, HIP_C_64F),
            I8 => (rocblas_datatype_i8_r, HIP_R_8I),
            I32 => (rocblas_datatype_i32_r, HIP_R_32I),
        };
        [rocblas.0, hipblas.0][library as usize].into()
    }

    pub fn precision(self) -> hipblasComputeType_t {
        match self {
            F16 => HIPBLAS_COMPUTE_16F,
            BF16 | F32 | C32 => HIPBLAS_COMPUTE_32F,
            F64 | C64 => HIPBLAS_COMPUTE_64F,
            I8 | I32 => HIPBLAS_COMPUTE_32I,
        }
    }

    pub fn is_complex(self) -> bool {
        matches!(self, C32 | C64)
    }

    pub fn encode(self, value: Complex64) -> Vec<u8> {
        match self {
            F16 => f16::from_f64(value.re).to_ne_bytes().into(),
            BF16 => bf16::from_f64(value.re).to_ne_bytes().into(),
            F32 => (value.re as f32).to_ne_bytes().into(),
            F64 => value.re.to_ne_bytes().into(),
            C32 => [value.re, value.im]
                .map(|it| F32.encode(it.into()))
                .concat(),
            C64 => [value.re, value.im]
                .map(|it| F64.encode(it.into()))
                .concat(),
            I8 => (value.re as i8).to_ne_bytes().into(),
            I32 => (value.re as i32).to_ne_bytes().into(),
        }
    }

    pub fn size(self) -> usize {
        self.encode(Complex64::ZERO).len()
    }

    pub fn decode(self, bytes: &[u8]) -> Complex64 {
        let (real, imaginary) = bytes.split_at(bytes.len() / 2);
        match self {
            F16 => f16::from_ne_bytes(bytes.try_into().unwrap())
                .to_f64()
                .into(),
            BF16 => bf16::from_ne_bytes(bytes.try_into().unwrap())
                .to_f64()
                .into(),
            F32 => f64::from(f32::from_ne_bytes(bytes.try_into().unwrap())).into(),
            F64 => f64::from_ne_bytes(bytes.try_into().unwrap()).into(),
            C32 => Complex64::new(F32.decode(real).re, F32.decode(imaginary).re),
            C64 => Complex64::new(F64.decode(real).re, F64.decode(imaginary).re),
            I8 => f64::from(bytes[0] as i8).into(),
            I32 => f64::from(i32::from_ne_bytes(bytes.try_into().unwrap())).into(),
        }
    }

    /// What goes where nothing may be read. It would spoil any result.
    pub fn poison(self) -> Complex64 {
        if matches!(self, I8 | I32) {
            99.0
        } else {
            f64::NAN
        }
        .into()
    }

    pub fn upload(self, values: &[Complex64]) -> Buffer<u8> {
        Buffer::new(&Vec::from_iter(
            values.iter().flat_map(|it| self.encode(*it)),
        ))
    }

    pub fn download(self, buffer: &Buffer<u8>) -> Vec<Complex64> {
        buffer
            .read()
            .chunks(self.size())
            .map(|it| self.decode(it))
            .collect()
    }
}

/// A batch of matrices or vectors. Its memory ends with its last element.
#[derive(Clone)]
pub struct Batch {
    pub element: Type,
    pub values: Vec<Complex64>,
    pub sides: [usize; 2],
    /// The leading dimension, or a vector's increment.
    ld: i64,
    is_vector: bool,
    stride: usize,
    count: usize,
}

impl Batch {
    /// It holds only poison.
    pub fn new(
        element: Type,
        sides: [usize; 2],
        ld: i64,
        is_vector: bool,
        gap: usize,
        count: usize,
    ) -> Self {
        let ([rows, columns], step) = (sides, ld.unsigned_abs() as usize);
        let span = match is_vector {
            true => rows.saturating_sub(1) * step + 1,
            false => (columns.saturating_sub(1) * step + rows).max(1),
        };
        Self {
            element,
            values: vec![element.poison(); (count - 1) * (span + gap) + span],
            sides,
            ld,
            is_vector,
            stride: span + gap,
            count,
        }
    }

    fn offset(&self, [member, row, column]: [usize; 3]) -> usize {
        let step = self.ld.unsigned_abs() as usize;
        member * self.stride
            + match (self.is_vector, self.ld < 0) {
                (false, _) => row + column * step,
                (true, false) => row * step,
                (true, true) => (self.sides[0] - 1 - row) * step,
            }
    }

    /// Takes a member, a row and a column.
    pub fn at(&self, place: [usize; 3]) -> Complex64 {
        self.values[self.offset(place)]
    }

    pub fn fill(&mut self, mut value: impl FnMut([usize; 3]) -> Complex64) {
        for member in 0..self.count {
            for column in 0..self.sides[1] {
                for row in 0..self.sides[0] {
                    let offset = self.offset([member, row, column]);
                    self.values[offset] = value([member, row, column]);
                }
            }
        }
    }

    pub fn upload(&self, form: Form) -> Uploaded {
        let buffer = self.element.upload(&self.values);
        let starts = (0..self.count).map(|it| buffer.at(it * self.stride * self.element.size()));
        let pointers = Buffer::new(&Vec::from_iter(starts.map(|it| it as usize)));
        let operand = Operand {
            start: if form == Form::Pointers {
                pointers.ptr()
            } else {
                buffer.ptr()
            } as i64,
            datatype: 0,
            ld: self.ld,
            stride: self.stride as i64,
        };
        Uploaded {
            operand,
            buffer,
            _pointers: pointers,
        }
    }
}

pub struct Uploaded {
    pub operand: Operand,
    pub buffer: Buffer<u8>,
    _pointers: Buffer<usize>,
}
