//! Keeps the static constructors of host code out of a code object.
//!
//! They must run only once, in the program itself. Removing them also lets the linker drop
//! everything that only they use.

use std::mem::offset_of;

use object::NativeEndian;
use object::elf::{FileHeader64, SHF_EXCLUDE, SHT_FINI_ARRAY, SHT_INIT_ARRAY, SectionHeader64};
use object::read::elf::{FileHeader, SectionHeader};

use crate::Failure;

type Section = SectionHeader64<NativeEndian>;

/// The section of the constructor in `listing.rs`, as g++ and clang++ name it.
const LISTING: [&[u8]; 2] = [b".init_array.00101", b".init_array.101"];

pub fn exclude_the_hosts(object: &mut [u8]) -> Result<(), Failure> {
    let (original, endian) = (&*object.to_vec(), NativeEndian::default());
    let file = FileHeader64::<NativeEndian>::parse(original)?;
    let sections = file.sections(endian, original)?;
    for (index, section) in sections.iter().enumerate() {
        if [SHT_INIT_ARRAY, SHT_FINI_ARRAY].contains(&section.sh_type(endian))
            && !LISTING.contains(&sections.section_name(endian, section)?)
        {
            let header = file.e_shoff(endian) as usize + index * size_of::<Section>();
            let flags = (section.sh_flags(endian) | SHF_EXCLUDE).0.to_ne_bytes();
            object[header + offset_of!(Section, sh_flags)..][..flags.len()].copy_from_slice(&flags);
        }
    }
    Ok(())
}
