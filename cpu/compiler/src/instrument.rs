//! What a build for checking needs beyond the compilers' own instrumentation.

use std::fmt::Write;

use object::elf::{FileHeader64, SHF_MERGE, SHF_TLS, SHT_NOBITS, SectionHeader64};
use object::read::elf::{ElfFile64, FileHeader, SectionHeader};
use object::{NativeEndian, Object, pod};

use super::{Failure, comments};

/// In a library built for checking, at least this many unused bytes follow each variable.
pub const VARIABLE_GAP: usize = 4096;

/// The functions of the C and C++ libraries that `check.h` replaces.
pub const WRAPPED: &str = "memcpy memmove memset frexp frexpf modf modff remquo remquof sincos \
    sincosf malloc free _Znwm _Znam _ZdlPv _ZdaPv _ZdlPvm _ZdaPvm";

/// Starts the comment that names a `__constant__` variable.
pub const CONSTANT: &str = "amdhip-cpu constant ";

/// Whether an object file or a library was compiled for checking; see `entry.h` and `check.h`.
pub fn is_checked(elf: &[u8]) -> bool {
    let symbols = ["__amdhip_checked", "__amdhip_connect_checker"];
    let file = ElfFile64::<NativeEndian>::parse(elf);
    file.is_ok_and(|file| symbols.iter().any(|it| file.symbol_by_name(it).is_some()))
}

/// The symbols of a checked library's `__constant__` variables.
pub fn constants(library: &[u8]) -> Vec<String> {
    comments::read(CONSTANT, library)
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
        // Shared memory gets a larger gap, because an index into a tile is often off by whole rows.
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

/// Adds to clang's LLVM IR the calls that its sanitizers leave out.
pub fn add_calls(code: &str) -> String {
    let lines: Vec<&str> = code.lines().collect();
    let mut checked = String::with_capacity(code.len());
    for (index, line) in lines.iter().enumerate() {
        let mut call = |callee: &str, arguments: &str| {
            let place = line.split(", ").find(|part| part.starts_with("!dbg "));
            let place = place.map_or_else(String::new, |place| format!(", {place}"));
            let _ = writeln!(checked, "  call void {callee}({arguments}){place}");
        };
        for (pointer, alignment) in operands_of_copy(line) {
            call(
                "@__amdhip_check_alignment",
                &format!("i8* {pointer}, i64 {alignment}"),
            );
        }
        // Without this, the first write to a bit-field or a vector's element would count as an
        // uninitialised read.
        if let Some((type_, pointer)) = load_for_partial_write(&lines[index..]) {
            let callee =
                format!("bitcast (void (i8*)* @__amdhip_check_partial_write to void ({type_})*)");
            call(&callee, &format!("{type_} {pointer}"));
        }
        checked.extend([line, "\n"]);
    }
    checked
        + "declare hidden void @__amdhip_check_alignment(i8*, i64)\n\
           declare hidden void @__amdhip_check_partial_write(i8*)\n"
}

/// The addresses and alignments in `call void @llvm.memcpy.…(i8* align 16 %4, i8* align 16 %5, …)`.
/// Such a call copies a struct like `float4`, and `-fsanitize=alignment` does not check it.
fn operands_of_copy(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let call = line.strip_prefix("  call void @llvm.memcpy.");
    let operands = call.unwrap_or_default().split(" align ").skip(1);
    operands.filter_map(|operand| {
        let (alignment, pointer) = operand.split(',').next()?.split_once(' ')?;
        pointer.starts_with('%').then_some((pointer, alignment))
    })
}

/// The type and value of the address in `%5 = load i32, i32* %4, align 4`, if the lines after it
/// replace a bit-field or a vector's element and store the whole again.
fn load_for_partial_write<'a>(lines: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let (loaded, rest) = lines[0].trim_start().split_once(" = load ")?;
    let address = rest.split_once(", ")?.1.split_once(", align ")?.0;
    let is_store =
        |line: &&str| line.starts_with("  store ") && line.contains(&format!(", {address},"));
    let between = &lines[1..lines.iter().take(7).position(is_store)?];
    let changes = |line: &&str, how| line.contains(how) && line.contains(&format!(" {loaded},"));
    let last = between.last()?;
    let is_bit_field =
        last.contains(" = or ") && between.iter().any(|line| changes(line, " = and "));
    let is_partial = is_bit_field || changes(last, " = insertelement ");
    // An address is a name or an expression, and its type ends in a star or is `ptr`.
    let end = address.find("* ").map_or("ptr".len(), |star| star + 1);
    is_partial.then(|| address.split_at(end))
}
