//! Turns random words into numbers, with the same formulas as rocRAND.

use std::f32::consts::TAU;
use std::f64::consts::PI;

use half::f16;

/// The halves of a word, the lower first.
pub fn shorts([word]: [u32; 1]) -> [u16; 2] {
    [word as u16, (word >> 16) as u16]
}

/// Above zero and at most `range`, from an integer of this many bits.
fn scaled(integer: u32, bits: u32, range: f32) -> f32 {
    let step = range / (1_u64 << bits) as f32;
    (integer as f32).mul_add(step, step)
}

/// The same for 53 bits and a range of one.
fn scaled_double(integer: u64) -> f64 {
    (integer + 1) as f64 / (1_u64 << 53) as f64
}

pub fn uniform([word]: [u32; 1]) -> [f32; 1] {
    [scaled(word, 32, 1.0)]
}

pub fn uniform_double([low, high]: [u32; 2]) -> [f64; 1] {
    [scaled_double(u64::from(high >> 11) << 32 | u64::from(low))]
}

pub fn uniform_half(word: [u32; 1]) -> [f16; 2] {
    shorts(word).map(|short| f16::from_f32(scaled(short.into(), 16, 1.0)))
}

/// The Box-Muller transform, as in the next two.
pub fn normal([first, second]: [u32; 2]) -> [f32; 2] {
    let radius = (-2.0 * scaled(first, 32, 1.0).ln()).sqrt();
    <[f32; 2]>::from(scaled(second, 32, TAU).sin_cos()).map(|it| it * radius)
}

pub fn normal_double([a, b, c, d]: [u32; 4]) -> [f64; 2] {
    let fraction = |low: u32, high: u32| scaled_double(u64::from(low) ^ u64::from(high) << 21);
    let radius = (-2.0 * fraction(a, b).ln()).sqrt();
    <[f64; 2]>::from((2.0 * PI * fraction(c, d)).sin_cos()).map(|it| it * radius)
}

/// Each step is rounded to a half, as on a GPU.
pub fn normal_half(word: [u32; 1]) -> [f32; 2] {
    let round = |value: f32| f16::from_f32(value).to_f32();
    let [first, second] = shorts(word).map(u32::from);
    let radius = round((-2.0 * round(round(scaled(first, 16, 1.0)).ln())).sqrt());
    <[f32; 2]>::from(round(scaled(second, 16, TAU)).sin_cos()).map(|it| round(round(it) * radius))
}
