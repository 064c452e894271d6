//! Renames an object file's functions, so that it links beside another build of the same source.

use object::elf::{FileHeader64, SHT_SYMTAB, STT_FUNC, STT_NOTYPE, SectionHeader64, Sym64};
use object::read::elf::{FileHeader, SectionHeader, Sym};
use object::{NativeEndian, pod};

use super::Failure;

/// Puts `prefix` before each function that `elf` defines, by giving it a longer string table.
pub fn functions(mut elf: Vec<u8>, prefix: &str) -> Result<Vec<u8>, Failure> {
    let endian = NativeEndian::default();
    let header = FileHeader64::<NativeEndian>::parse(&*elf)?;
    let sections = header.sections(endian, &*elf)?;
    let table = sections.symbols(endian, &*elf, SHT_SYMTAB)?;
    let mut strings_header = *sections.section(table.string_section())?;
    let mut strings = strings_header.data(endian, &*elf)?.to_vec();

    let mut symbols: Vec<Sym64<NativeEndian>> = table.symbols().to_vec();
    for symbol in &mut symbols {
        // The linker merges groups of inline functions by a name, which may have no type.
        if !symbol.is_undefined(endian) && [STT_FUNC, STT_NOTYPE].contains(&symbol.st_type()) {
            let name = table.symbol_name(endian, symbol)?;
            symbol.st_name.set(endian, strings.len().try_into()?);
            strings.extend([prefix.as_bytes(), name, b"\0"].concat());
        }
    }
    strings_header.sh_offset.set(endian, elf.len() as u64);
    strings_header.sh_size.set(endian, strings.len() as u64);

    let symbols_at = sections.section(table.section())?.sh_offset(endian) as usize;
    let strings_header_at = header.e_shoff(endian) as usize
        + table.string_section().0 * size_of::<SectionHeader64<NativeEndian>>();
    for (at, bytes) in [
        (symbols_at, pod::bytes_of_slice(&symbols)),
        (strings_header_at, pod::bytes_of(&strings_header)),
    ] {
        elf[at..][..bytes.len()].copy_from_slice(bytes);
    }
    elf.extend(strings);
    Ok(elf)
}
