//! The bytes that hipRTC hands out: a magic string, a length, a checksum, and an ELF file.
//!
//! The length is there because `hipModuleLoadData` is given none, and the checksum because a
//! damaged library can crash the system's loader.

/// What an image holds. The digit in its magic is the version of the engine's ABI.
#[derive(Clone, Copy)]
pub struct Format(pub &'static [u8; MAGIC_BYTES]);

/// A shared library, ready to load.
pub const CODE: Format = Format(b"amdhip-cpu code1");
/// An object file for `hiprtcLinkAddData`.
pub const BITCODE: Format = Format(b"amdhip-cpu unit1");

const MAGIC_BYTES: usize = 16;
pub const HEADER_BYTES: usize = MAGIC_BYTES + size_of::<u64>() + size_of::<u32>();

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

    /// The length and checksum of the ELF file.
    pub fn header(self, image: &[u8]) -> Option<(usize, u32)> {
        let (length, rest) = image.strip_prefix(self.0)?.split_first_chunk()?;
        let length = i32::try_from(u64::from_le_bytes(*length)).ok()?;
        Some((length as usize, u32::from_le_bytes(*rest.first_chunk()?)))
    }
}
