//! Finds the shared library in the bytes of a code object.

use std::slice;

use amdhip_cpu_compiler::image::{CODE, FILES, HEADER_BYTES, VERSIONS};
use amdhip_sys::hipError_t;

/// The library in a code object.
pub fn library(image: &[u8]) -> Result<&[u8], hipError_t> {
    CODE.open(image)
        .ok_or_else(|| refusal(|index| image.get(index).copied()))
}

/// Returns the whole code object at `image`, reading its length from its header.
///
/// # Safety
/// `image` points to a whole code object, or to bytes that differ from one before they end.
pub unsafe fn bytes_at<'a>(image: *const u8) -> Result<&'a [u8], hipError_t> {
    // SAFETY: `starts_with` stops at the first byte that differs from a known header.
    let byte = |index| Some(unsafe { image.add(index).read() });
    let has_version = || byte(CODE.0.len()).is_some_and(|it| VERSIONS.contains(&it));
    let mut formats = [CODE, FILES].into_iter();
    let format = formats.find(|format| starts_with(byte, format.0) && has_version());
    let format = format.ok_or_else(|| refusal(byte))?;
    // SAFETY: the bytes start with a code object's magic, so the header and the length that it
    // gives are readable.
    unsafe {
        let header = slice::from_raw_parts(image, HEADER_BYTES);
        let (length, _) = format
            .header(header)
            .ok_or(hipError_t::hipErrorInvalidImage)?;
        Ok(slice::from_raw_parts(image, HEADER_BYTES + length))
    }
}

/// The status for bytes that are not our code object, which depends on whether they are code for an
/// AMD GPU.
fn refusal(byte: impl Fn(usize) -> Option<u8> + Copy) -> hipError_t {
    const MACHINE_OFFSET: usize = 18;
    const AMD_GPU: [u8; 2] = 224_u16.to_le_bytes();
    let is_amd_elf =
        starts_with(byte, b"\x7fELF") && starts_with(|i| byte(MACHINE_OFFSET + i), &AMD_GPU);
    let is_bundle = starts_with(byte, b"__CLANG_OFFLOAD_BUNDLE__") || starts_with(byte, b"CCOB");
    if is_amd_elf || is_bundle {
        hipError_t::hipErrorNoBinaryForGpu
    } else {
        hipError_t::hipErrorInvalidImage
    }
}

fn starts_with(byte: impl Fn(usize) -> Option<u8>, prefix: &[u8]) -> bool {
    (0..prefix.len()).all(|index| byte(index) == Some(prefix[index]))
}
