//! The bytes that hipRTC hands out: a magic string, a length, a checksum, and an ELF file.
//!
//! The length is there because `hipModuleLoadData` is given none, and the checksum because a
//! damaged library can crash the system's loader.

use std::ops::RangeInclusive;

/// The kind of an image, as its magic string. In an image, a digit follows for the version of the
/// engine's ABI.
#[derive(Clone, Copy)]
pub struct Format(pub &'static [u8; MAGIC_BYTES - 1]);

/// A shared library, ready to load.
pub const CODE: Format = Format(b"amdhip-cpu code");
/// An object file for `hiprtcLinkAddData`.
pub const BITCODE: Format = Format(b"amdhip-cpu unit");
/// What amdhip-cc makes of files: a [`Recipe`](super::files::Recipe), which holds a [`CODE`].
pub const FILES: Format = Format(b"amdhip-cpu file");

/// The versions that can be read. The last is the one that is written.
pub const VERSIONS: RangeInclusive<u8> = b'1'..=b'2';

const MAGIC_BYTES: usize = 16;
pub const HEADER_BYTES: usize = MAGIC_BYTES + size_of::<u64>() + size_of::<u32>();

impl Format {
    pub fn wrap(self, elf: &[u8]) -> Vec<u8> {
        let length = (elf.len() as u64).to_le_bytes();
        let checksum = crc32fast::hash(elf).to_le_bytes();
        [
            self.0.as_slice(),
            &[*VERSIONS.end()],
            &length,
            &checksum,
            elf,
        ]
        .concat()
    }

    /// The ELF file in `image`, if it is complete and undamaged.
    pub fn open(self, image: &[u8]) -> Option<&[u8]> {
        let (length, checksum) = self.header(image)?;
        let elf = image[HEADER_BYTES..].get(..length)?;
        (crc32fast::hash(elf) == checksum).then_some(elf)
    }

    pub fn version(self, image: &[u8]) -> Option<u8> {
        let version = *image.strip_prefix(self.0)?.first()?;
        VERSIONS.contains(&version).then_some(version)
    }

    /// The length and checksum of the ELF file.
    pub fn header(self, image: &[u8]) -> Option<(usize, u32)> {
        self.version(image)?;
        let (length, rest) = image[MAGIC_BYTES..].split_first_chunk()?;
        let length = i32::try_from(u64::from_le_bytes(*length)).ok()?;
        Some((length as usize, u32::from_le_bytes(*rest.first_chunk()?)))
    }
}
