//! HIP's functions, and what stands in for those that are missing.

use std::ffi::c_char;

use super::provider::Provider;
use super::rule::Rule;
use super::runtime::LIBRARY;
use super::{drift, fallback, settle};
use crate::hipError_t;

pub(crate) static PROVIDER: Provider = Provider::new(&LIBRARY, |_| Ok(&settle::load()?.source));

pub(crate) const fn rule(function: &[u8]) -> Rule {
    match function {
        b"hipGetErrorName\0" => Rule::PLAIN.or_substitute(error_name as *mut _),
        b"hipGetErrorString\0" => Rule::PLAIN.or_substitute(error_string as *mut _),
        _ => drift::rule(function),
    }
}

extern "C" fn error_name(status: hipError_t) -> *const c_char {
    fallback::name(status.name())
}

extern "C" fn error_string(status: hipError_t) -> *const c_char {
    let text = PROVIDER.explain(status.0.into());
    text.unwrap_or_else(|| error_name(status))
}
