//! Reads what a shared library needs from its file, without loading it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;

#[derive(Default)]
pub(super) struct Dependencies {
    pub(super) soname: Option<String>,
    pub(super) needed: Vec<String>,
    /// The folders in its `RUNPATH` or `RPATH`.
    pub(super) runpath: Vec<PathBuf>,
}

const PT_LOAD: u64 = 1;
const PT_DYNAMIC: u64 = 2;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;
const DT_SONAME: u64 = 14;
const DT_RPATH: u64 = 15;
const DT_RUNPATH: u64 = 29;

/// More entries than any library has, so that a damaged table is not read to the file's end.
const MAX_ENTRIES: u64 = 1024;
const MAX_NAME: u64 = 1 << 16;

impl Dependencies {
    pub(super) fn read(file: &Path) -> io::Result<Self> {
        let metadata = file.metadata()?;
        let damaged = || io::Error::other("it is cut short, or is not a 64-bit shared library");
        // Opening a pipe would wait for a writer.
        if !metadata.is_file() {
            return Err(damaged());
        }
        let mut image = Image {
            file: BufReader::new(File::open(file)?),
            length: metadata.len(),
            segments: Vec::new(),
        };
        match cfg!(windows) {
            true => Self::of_pe(&mut image),
            false => Self::of_elf(&mut image, file.parent().unwrap_or(file)),
        }
        .ok_or_else(damaged)
    }

    fn of_elf(image: &mut Image, origin: &Path) -> Option<Self> {
        image.expect(0, b"\x7fELF\x02\x01")?;
        let (headers, mut dynamic) = (image.offset(32)?, None);
        for index in 0..image.number(56, 2)? {
            let header = headers + 56 * index;
            let (kind, offset) = (image.number(header, 4)?, image.number(header + 8, 8)?);
            let (address, size) = (image.number(header + 16, 8)?, image.number(header + 32, 8)?);
            match kind {
                PT_LOAD => image.add_segment(address, size, offset)?,
                PT_DYNAMIC => dynamic = image.offset(header + 8),
                _ => {}
            }
        }
        let mut entries = Vec::new();
        for index in 0..MAX_ENTRIES {
            let entry = dynamic? + 16 * index;
            match image.number(entry, 8)? {
                0 => break,
                tag => entries.push((tag, image.number(entry + 8, 8)?)),
            }
        }
        let (_, strings) = *entries.iter().find(|(tag, _)| *tag == DT_STRTAB)?;
        let mut found = Self::default();
        for (tag, value) in entries {
            let mut text = || image.text(strings.checked_add(value)?);
            match tag {
                DT_NEEDED => found.needed.push(text()?),
                DT_SONAME => found.soname = Some(text()?),
                DT_RPATH | DT_RUNPATH => {
                    let list = text()?.replace("${ORIGIN}", "$ORIGIN");
                    let folders = list.split(':').map(Path::new).map(|folder| {
                        let below = folder.strip_prefix("$ORIGIN");
                        below.map_or_else(|_| folder.into(), |below| origin.join(below))
                    });
                    found.runpath.extend(folders);
                }
                _ => {}
            }
        }
        Some(found)
    }

    fn of_pe(image: &mut Image) -> Option<Self> {
        let header = image.number(0x3c, 4)?;
        image.expect(header, b"PE\0\0")?;
        let optional_header = header + 24;
        image.expect(optional_header, b"\x0b\x02")?;
        let sections = optional_header + image.number(header + 20, 2)?;
        for index in 0..image.number(header + 6, 2)? {
            let [address, size, offset] =
                [12, 16, 20].map(|field| image.number(sections + 40 * index + field, 4));
            image.add_segment(address?, size?, offset?)?;
        }
        let mut found = Self::default();
        let imports = image.number(optional_header + 120, 4)?;
        for index in (0..MAX_ENTRIES).take_while(|_| imports != 0) {
            match image.number(image.offset_of(imports + 20 * index + 12)?, 4)? {
                0 => break,
                name => found.needed.push(image.text(name)?.to_ascii_lowercase()),
            }
        }
        Some(found)
    }
}

/// A little-endian file, and where its parts go in memory. Each read gives `None` past its end.
struct Image {
    file: BufReader<File>,
    length: u64,
    /// The address, size and offset of each.
    segments: Vec<[u64; 3]>,
}

impl Image {
    fn number(&mut self, offset: u64, width: usize) -> Option<u64> {
        let mut bytes = [0; 8];
        self.file.seek(SeekFrom::Start(offset)).ok()?;
        self.file.read_exact(&mut bytes[..width]).ok()?;
        Some(u64::from_le_bytes(bytes))
    }

    /// A field that holds an offset into the file.
    fn offset(&mut self, field: u64) -> Option<u64> {
        self.number(field, 8).filter(|offset| *offset < self.length)
    }

    fn expect(&mut self, offset: u64, magic: &[u8]) -> Option<()> {
        let found = self.number(offset, magic.len())?.to_le_bytes();
        found.starts_with(magic).then_some(())
    }

    /// Loading a file that ends inside a segment would kill the process with `SIGBUS`.
    fn add_segment(&mut self, address: u64, size: u64, offset: u64) -> Option<()> {
        (offset.checked_add(size)? <= self.length)
            .then(|| self.segments.push([address, size, offset]))
    }

    fn offset_of(&self, address: u64) -> Option<u64> {
        self.segments.iter().find_map(|&[start, size, offset]| {
            let within = address.checked_sub(start).filter(|within| *within < size)?;
            Some(offset + within)
        })
    }

    fn text(&mut self, address: u64) -> Option<String> {
        self.file
            .seek(SeekFrom::Start(self.offset_of(address)?))
            .ok()?;
        let mut bytes = Vec::new();
        self.file
            .by_ref()
            .take(MAX_NAME)
            .read_until(0, &mut bytes)
            .ok()?;
        Some(String::from_utf8_lossy(bytes.strip_suffix(b"\0")?).into())
    }
}
