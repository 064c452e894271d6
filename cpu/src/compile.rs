//! Calls amdhip-cc's compiler for this process.

use amdhip_cc::cpu::{self, Built, Failure, Options, Platform, Source};
use amdhip_sys::{HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH};

use crate::config::is_checking;

const PLATFORM: Platform = Platform {
    target: env!("AMDHIP_CPU_TARGET"),
    hip_version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH],
};

pub fn compile(source: &Source, mut options: Options, log: &mut String) -> Result<Built, Failure> {
    options.check = is_checking();
    cpu::compile(PLATFORM, source, &options, log)
}

pub fn link(bitcode: &[Vec<u8>], log: &mut String) -> Result<Vec<u8>, Failure> {
    cpu::link(PLATFORM, bitcode, log)
}
