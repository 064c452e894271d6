//! Reads what a shared library needs from its file, without loading it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use object::ReadCache;

#[derive(Default)]
pub(super) struct Dependencies {
    pub(super) soname: String,
    pub(super) needed: Vec<String>,
    /// The folders in its `RUNPATH` or `RPATH`.
    pub(super) runpath: Vec<PathBuf>,
}

pub(super) fn read(file: &Path) -> io::Result<Dependencies> {
    // Opening a pipe would wait for a writer.
    let found = match file.metadata()?.is_file() {
        true => parse(&ReadCache::new(File::open(file)?), file),
        false => None,
    };
    found.ok_or_else(|| io::Error::other("it is cut short, or is not a 64-bit shared library"))
}

/// Reads the segments, as the system's loader does, since a library need not have sections.
#[cfg(not(windows))]
fn parse(data: &ReadCache<File>, file: &Path) -> Option<Dependencies> {
    use object::read::elf::{Dyn, FileHeader, ProgramHeader};
    use object::{LittleEndian as LE, ReadRef, StringTable, elf};

    let header = elf::FileHeader64::<LE>::parse(data).ok()?;
    let segments = header.program_headers(LE, data).ok()?;
    let entries = segments.iter().find_map(|it| it.dynamic(LE, data).ok()?)?;
    let entries = entries.split(|it| it.tag(LE) == elf::DT_NULL).next()?;
    let value_of = |tag| Some(entries.iter().find(|it| it.tag(LE) == tag)?.val(LE));
    let (address, size) = (value_of(elf::DT_STRTAB)?, value_of(elf::DT_STRSZ)?);
    let mut strings = None;
    for segment in segments.iter().filter(|it| it.p_type(LE) == elf::PT_LOAD) {
        // Loading a file that ends inside a segment would kill the process with `SIGBUS`.
        let (offset, length) = segment.file_range(LE);
        data.len().ok()?.checked_sub(offset)?.checked_sub(length)?;
        let within = address.wrapping_sub(segment.p_vaddr(LE));
        if within < length {
            strings = data.read_bytes_at(offset + within, size).ok();
        }
    }
    let strings: StringTable = StringTable::new(strings?);
    let mut found = Dependencies::default();
    for entry in entries.iter().filter(|entry| entry.is_string(LE)) {
        let text = String::from_utf8_lossy(entry.string(LE, strings).ok()?);
        match entry.tag(LE) {
            elf::DT_NEEDED => found.needed.push(text.into()),
            elf::DT_SONAME => found.soname = text.into(),
            elf::DT_RPATH | elf::DT_RUNPATH => {
                for folder in text.replace("${ORIGIN}", "$ORIGIN").split(':') {
                    let below = Path::new(folder).strip_prefix("$ORIGIN");
                    let folder = below.map_or(folder.into(), |it| file.with_file_name(it));
                    found.runpath.push(folder);
                }
            }
            _ => {}
        }
    }
    Some(found)
}

#[cfg(windows)]
fn parse(data: &ReadCache<File>, _: &Path) -> Option<Dependencies> {
    use object::read::{ImportLibraryFlags, Object, pe::PeFile64};

    let mut found = Dependencies::default();
    for import in PeFile64::parse(data).ok()?.import_libraries().ok()? {
        let import = import.ok()?;
        // A delay-loaded DLL may be absent.
        if let ImportLibraryFlags::Pe { delay: false } = import.flags() {
            let name = String::from_utf8_lossy(import.name());
            found.needed.push(name.to_ascii_lowercase());
        }
    }
    Some(found)
}
