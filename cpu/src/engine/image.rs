//! The bytes that hipRTC hands out: a magic string, a length, a checksum, and an ELF file.
//!
//! The length is there because `hipModuleLoadData` is given none, and the checksum because a
//! damaged library can crash the system's loader.

use std::slice;

use amdhip_sys::hipError_t;

/// What an image holds. The digit in its magic is the version of the engine's ABI.
#[derive(Clone, Copy)]
pub struct Format(&'static [u8; MAGIC_BYTES]);

/// A shared library, ready to load.
pub const CODE: Format = Format(b"amdhip-cpu code1");
/// An object file for `hiprtcLinkAddData`.
pub const BITCODE: Format = Format(b"amdhip-cpu unit1");

const MAGIC_BYTES: usize = 16;
const HEADER_BYTES: usize = MAGIC_BYTES + size_of::<u64>() + size_of::<u32>();

impl Format {
    pub fn wrap(self, elf: &[u8]) -> Vec<u8> {
        let length = (elf.len() as u64).to_le_bytes();
        let checksum = crc32fast::hash(elf).to_le_bytes();
        [self.0.as_slice(), &length, &checksum, elf].concat()
    }

    /// The ELF file in `image`, if it is whole.
    pub fn open(self, image: &[u8]) -> Option<&[u8]> {
        let (length, checksum) = self.header(image)?;
        let elf = image[HEADER_BYTES..].get(..length)?;
        (crc32fast::hash(elf) == checksum).then_some(elf)
    }

    fn header(self, image: &[u8]) -> Option<(usize, u32)> {
        let (length, rest) = image.strip_prefix(self.0)?.split_first_chunk()?;
        let length = i32::try_from(u64::from_le_bytes(*length)).ok()?;
        Some((length as usize, u32::from_le_bytes(*rest.first_chunk()?)))
    }
}

/// The library in a code object.
pub fn library(image: &[u8]) -> Result<&[u8], hipError_t> {
    CODE.open(image)
        .ok_or_else(|| refusal(|index| image.get(index).copied()))
}

/// Like [`library`], for an image of unknown length.
///
/// # Safety
/// `image` points to a whole code object, or to bytes that differ from one before they end.
pub unsafe fn library_at<'a>(image: *const u8) -> Result<&'a [u8], hipError_t> {
    // SAFETY: `starts_with` stops at the first byte that differs from a known header.
    let byte = |index| Some(unsafe { image.add(index).read() });
    if !starts_with(byte, CODE.0) {
        return Err(refusal(byte));
    }
    // SAFETY: it has the magic of a code object, so it has the header and what that announces.
    unsafe {
        let header = slice::from_raw_parts(image, HEADER_BYTES);
        let (length, _) = CODE
            .header(header)
            .ok_or(hipError_t::hipErrorInvalidImage)?;
        library(slice::from_raw_parts(image, HEADER_BYTES + length))
    }
}

/// Tells code for an AMD GPU from junk.
fn refusal(byte: impl Fn(usize) -> Option<u8> + Copy) -> hipError_t {
    const MACHINE_OFFSET: usize = 18;
    const AMD_GPU: [u8; 2] = object::elf::EM_AMDGPU.0.to_le_bytes();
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
