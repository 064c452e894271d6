//! What a build for checking needs beyond the compilers' own instrumentation.

use std::fmt::Write;

use object::elf::{FileHeader64, SHF_MERGE, SHF_TLS, SHT_NOBITS, SectionHeader64};
use object::read::elf::{ElfFile64, FileHeader, SectionHeader};
use object::{NativeEndian, Object, pod};

use super::Failure;

/// In a library built for checking, at least this many unused bytes follow each variable.
pub const VARIABLE_GAP: usize = 4096;

/// The C and C++ libraries' functions that `check.h` stands in for.
pub const WRAPPED: &str = "memcpy memmove memset frexp frexpf modf modff remquo remquof sincos \
    sincosf malloc free _Znwm _Znam _ZdlPv _ZdaPv _ZdlPvm _ZdaPvm";

/// Whether an object file was compiled for checking; see `entry.h`.
pub fn is_checked(elf: &[u8]) -> bool {
    let file = ElfFile64::<NativeEndian>::parse(elf);
    file.is_ok_and(|file| file.symbol_by_name("__amdhip_checked").is_some())
}

/// Lengthens the section of each variable in an object file, so that an overrun hits no other.
pub fn separate_variables(elf: &[u8]) -> Result<Vec<u8>, Failure> {
    let endian = NativeEndian::default();
    let file = FileHeader64::<NativeEndian>::parse(elf)?;
    let sections = file.sections(endian, elf)?;
    let mut padded = elf.to_vec();
    for (index, section) in sections.iter().enumerate() {
        let name = sections.section_name(endian, section)?;
        let holds_data = [".bss.", ".data.", ".rodata.", ".tbss.", ".tdata."]
            .iter()
            .any(|prefix| name.starts_with(prefix.as_bytes()));
        let flags = section.sh_flags(endian);
        if !holds_data || flags.contains(SHF_MERGE) {
            continue;
        }
        let (mut longer, size) = (*section, section.sh_size(endian));
        // Shared memory gets more, because a tile's index is often too great by whole rows.
        let gap = if flags.contains(SHF_TLS) { size } else { 0 }.max(VARIABLE_GAP as u64);
        longer.sh_size.set(endian, size + gap);
        if section.sh_type(endian) != SHT_NOBITS {
            longer.sh_offset.set(endian, padded.len() as u64);
            padded.extend(section.data(endian, elf)?);
            padded.resize(padded.len() + gap as usize, 0);
        }
        let at = file.e_shoff(endian) as usize + index * size_of::<SectionHeader64<NativeEndian>>();
        let header = pod::bytes_of(&longer);
        padded[at..][..header.len()].copy_from_slice(header);
    }
    Ok(padded)
}

/// Adds a check of both addresses to each copy of a struct in clang's intermediate code.
///
/// `-fsanitize=alignment` leaves these out, and a `float4` is such a struct.
pub fn check_alignment_of_copies(code: &str) -> String {
    const HOOK: &str = "void @__amdhip_check_alignment";
    let mut checked = String::with_capacity(code.len());
    for line in code.lines() {
        if line.trim_start().starts_with("call void @llvm.memcpy.") {
            // As in `(i8* align 16 %4, i8* align 16 %5, i64 16, i1 false), !dbg !86`.
            let place = line.split(", ").find(|part| part.starts_with("!dbg "));
            let place = place.map_or_else(String::new, |place| format!(", {place}"));
            for operand in line.split(" align ").skip(1) {
                let mut words = operand.split([' ', ',']);
                if let (Some(alignment), Some(pointer)) = (words.next(), words.next())
                    && pointer.starts_with('%')
                {
                    let _ = writeln!(
                        checked,
                        "  call {HOOK}(i8* {pointer}, i64 {alignment}){place}"
                    );
                }
            }
        }
        checked.extend([line, "\n"]);
    }
    checked + &format!("declare hidden {HOOK}(i8*, i64)\n")
}
