//! The types of the numbers in memory, and the types that routines compute in.

use std::num::Wrapping;
use std::ops::{Add, Div, Mul, Sub};

use half::{bf16, f16};
use matrixmultiply::CGemmOption::Standard;
use num_complex::{Complex32, Complex64};

use super::matrix::Matrix;

#[derive(Clone, Copy, PartialEq)]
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

/// Evaluates `$body` with `$T` as the [`Element`] that a [`Type`] stands for.
macro_rules! with_element {
    ($type:expr, $T:ident => $body:expr) => {
        $crate::libraries::blas::number::with_types!($type, $T => $body;
            F16 => half::f16, BF16 => half::bf16, F32 => f32, F64 => f64, I8 => i8,
            I32 => std::num::Wrapping<i32>,
            C32 => num_complex::Complex32, C64 => num_complex::Complex64)
    };
}

/// The same with the [`Number`] that computes with that type.
macro_rules! with_number {
    ($type:expr, $T:ident => $body:expr) => {
        $crate::libraries::blas::number::with_types!($type, $T => $body;
            F16 => half::f16, BF16 | F32 => f32, F64 => f64, I8 | I32 => std::num::Wrapping<i32>,
            C32 => num_complex::Complex32, C64 => num_complex::Complex64)
    };
}

macro_rules! with_types {
    ($type:expr, $T:ident => $body:expr; $($($variant:ident)|+ => $rust:ty),*) => {
        match $type {
            $($($crate::libraries::blas::number::Type::$variant)|+ => {
                type $T = $rust;
                $body
            })*
        }
    };
}
pub(super) use {with_element, with_number, with_types};

impl Type {
    pub fn size(self) -> usize {
        with_element!(self, T => size_of::<T>())
    }
}

/// A number in memory, for which any bits are valid. A `Complex64` holds each exactly, so all
/// conversions go through that.
pub trait Element: Copy {
    fn widen(self) -> Complex64;
    fn narrow(wide: Complex64) -> Self;

    fn convert<T: Element>(self) -> T {
        T::narrow(self.widen())
    }
}

macro_rules! elements {
    ($($type:ty: $widen:expr, $narrow:expr;)*) => {$(
        impl Element for $type {
            fn widen(self) -> Complex64 {
                Complex64::from($widen(self))
            }

            fn narrow(wide: Complex64) -> Self {
                $narrow(wide)
            }
        }
    )*};
}

elements! {
    f16: f16::to_f64, |z: Complex64| f16::from_f32(z.re as f32);
    bf16: bf16::to_f64, |z: Complex64| bf16::from_f32(z.re as f32);
    f32: f64::from, |z: Complex64| z.re as f32;
    f64: f64::from, |z: Complex64| z.re;
    i8: f64::from, |z: Complex64| z.re as i8;
    Wrapping<i32>: |it: Self| f64::from(it.0), |z: Complex64| Wrapping(z.re as i64 as i32);
    Complex32: |z: Self| Complex64::new(z.re.into(), z.im.into()),
        |z: Complex64| Complex32::new(z.re as f32, z.im as f32);
    Complex64: Complex64::from, Complex64::from;
}

pub trait Number:
    Element
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    /// The product, column by column. `a` has as many columns as `b` has rows.
    fn product(a: Matrix<Self>, b: Matrix<Self>) -> Vec<Self>;

    fn conjugate(self) -> Self {
        Self::narrow(self.widen().conj())
    }

    fn divide(self, divisor: Self) -> Self {
        self / divisor
    }
}

/// Calls one of matrixmultiply's functions. `$one` and `$zero` are in its own type.
macro_rules! multiply {
    ($function:ident($($option:expr),*), $one:expr, $zero:expr) => {
        fn product(a: Matrix<Self>, b: Matrix<Self>) -> Vec<Self> {
            let ([m, k], [rows_of_b, n]) = (a.shape(), b.shape());
            assert_eq!(k, rows_of_b);
            let mut c = vec![Self::default(); m * n];
            let [[down_a, across_a], [down_b, across_b]] =
                [&a, &b].map(|it| it.steps().map(|step| step as isize));
            // SAFETY: each matrix holds all the elements of its shape at its steps, and a `Complex`
            // has the layout of an array of two.
            unsafe {
                matrixmultiply::$function(
                    $($option,)* m, k, n,
                    $one, a.values().as_ptr().cast(), down_a, across_a,
                    b.values().as_ptr().cast(), down_b, across_b,
                    $zero, c.as_mut_ptr().cast(), 1, m as isize,
                );
            }
            c
        }
    };
}

impl Number for f32 {
    multiply!(sgemm(), 1.0, 0.0);
}

impl Number for f64 {
    multiply!(dgemm(), 1.0, 0.0);
}

impl Number for Complex32 {
    multiply!(cgemm(Standard, Standard), [1.0, 0.0], [0.0; 2]);

    /// The plain quotient overflows for a large divisor.
    fn divide(self, divisor: Self) -> Self {
        self.fdiv(divisor)
    }
}

impl Number for Complex64 {
    multiply!(zgemm(Standard, Standard), [1.0, 0.0], [0.0; 2]);

    fn divide(self, divisor: Self) -> Self {
        self.fdiv(divisor)
    }
}

impl Number for Wrapping<i32> {
    /// The factors have 8 bits, so doubles add 2³⁹ of their products exactly.
    fn product(a: Matrix<Self>, b: Matrix<Self>) -> Vec<Self> {
        let sums = f64::product(a.map(Self::convert), b.map(Self::convert));
        sums.into_iter().map(f64::convert).collect()
    }
}

impl Number for f16 {
    /// Like AMD's kernels, this rounds the sum to a half after each term. No crate does that.
    fn product(a: Matrix<Self>, b: Matrix<Self>) -> Vec<Self> {
        let ([m, k], [_, n]) = (a.shape(), b.shape());
        let (a, b) = (a.map(f16::to_f32).into_values(), b.into_values());
        let mut c = vec![f16::ZERO; m * n];
        for (sums, factors) in c.chunks_mut(m).zip(b.chunks(k)) {
            for (column, factor) in a.chunks(m).zip(factors.iter().map(|it| it.to_f32())) {
                for (sum, value) in sums.iter_mut().zip(column) {
                    *sum = f16::from_f32(sum.to_f32() + value * factor);
                }
            }
        }
        c
    }
}
