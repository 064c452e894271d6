//! A HIP runtime on the host CPU.

#![allow(dead_code, unused_imports)]

mod engine;
mod rtc;
