//! The latest accesses to each part of an allocation or variable, during one launch.

use std::ops::Range;

use super::arena::{Arena, Array};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Read,
    Write,
    /// A write of the same value that another thread had written, with nothing to order the two
    /// writes.
    RepeatedWrite,
    VolatileRead,
    VolatileWrite,
    AtomicRead,
    AtomicWrite,
}

impl Kind {
    #[inline]
    pub fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::VolatileRead | Self::AtomicRead)
    }

    /// Kernels use volatile accesses as they use atomic loads and stores.
    #[inline]
    pub fn synchronises(self) -> bool {
        !matches!(self, Self::Read | Self::Write | Self::RepeatedWrite)
    }
}

/// An access packed into eight bytes: its time, thread, site and kind. The time also identifies the
/// block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Access(u64);

impl Access {
    pub const NONE: Self = Self(0);
    pub const LAST_TIME: u64 = (1 << 37) - 1;
    pub const LAST_SITE: usize = (1 << 14) - 1;

    /// `time` is not zero, and `thread` is a rank in a block.
    #[inline]
    pub fn new(time: u64, thread: usize, site: usize, kind: Kind) -> Self {
        Self(time << 27 | (thread as u64) << 17 | (site as u64) << 3 | kind as u64)
    }

    #[inline]
    pub fn time(self) -> u64 {
        self.0 >> 27
    }

    #[inline]
    pub fn thread(self) -> usize {
        (self.0 >> 17) as usize & 1023
    }

    #[inline]
    pub fn site(self) -> usize {
        (self.0 >> 3) as usize & Self::LAST_SITE
    }

    #[inline]
    pub fn kind(self) -> Kind {
        match self.0 & 7 {
            0 => Kind::Read,
            1 => Kind::Write,
            2 => Kind::RepeatedWrite,
            3 => Kind::VolatileRead,
            4 => Kind::VolatileWrite,
            5 => Kind::AtomicRead,
            _ => Kind::AtomicWrite,
        }
    }

    /// Whether both are none, or both have the same site and kind.
    #[inline(always)]
    fn is_like(self, other: Self) -> bool {
        (self.0 ^ other.0) & ((1 << 17) - 1) == 0 && (self.0 == 0) == (other.0 == 0)
    }

    pub fn with_kind(self, kind: Kind) -> Self {
        Self(self.0 & !7 | kind as u64)
    }
}

/// The record for a group of bytes that have always been accessed together.
#[derive(Clone, Copy)]
pub struct Cell {
    pub write: Access,
    /// A read since that write, or else the plain write that came before atomic ones.
    pub other: Access,
}

impl Cell {
    /// The cell without the accesses before `time`.
    #[inline(always)]
    pub fn since(self, time: u64) -> Self {
        let keep = |access: Access| {
            if access.time() < time {
                Access::NONE
            } else {
                access
            }
        };
        Self {
            write: keep(self.write),
            other: keep(self.other),
        }
    }
}

pub type Slot = std::cell::Cell<Access>;

const PAGE_BYTES: usize = 4096;
const WIDEST_CELL: usize = 64;

pub struct Shadow {
    bytes: usize,
    /// For each page of the memory, one more than its index in `pages`, or zero if untouched.
    directory: Vec<u32>,
    pages: Vec<Page>,
    slots: Arena<Slot>,
    pub splits: usize,
}

/// A page's cells are as wide as the narrowest access to it so far. Most cells hold one access, so
/// the slots for a second one are allocated only when a cell needs them.
struct Page {
    number: usize,
    cell_shift: u32,
    first: Array,
    second: Array,
}

impl Shadow {
    pub fn new(bytes: usize) -> Self {
        Self {
            bytes,
            directory: vec![0; bytes.div_ceil(PAGE_BYTES)],
            pages: Vec::new(),
            slots: Arena::new(),
            splits: 0,
        }
    }

    /// Replaces each cell of `bytes` with what `change` makes of it. `change` also gets its bytes.
    #[inline(always)]
    pub fn update(
        &mut self,
        bytes: Range<usize>,
        mut change: impl FnMut(Range<usize>, Cell) -> Cell,
    ) {
        let mut at = bytes.start;
        while at < bytes.end {
            let shift = (at | bytes.end | WIDEST_CELL).trailing_zeros();
            let (page, slots) = self.page(at / PAGE_BYTES, shift);
            let index = (at % PAGE_BYTES) >> page.cell_shift;
            let end = at + (1 << page.cell_shift);
            page.set(slots, index, change(at..end, page.get(slots, index)));
            at = end;
        }
    }

    /// If the page that contains `offset` has cells of `size` bytes, returns its first slots and
    /// its range of bytes. The slots do not move until [`Self::splits`] changes.
    pub fn cells(&self, offset: usize, size: usize) -> Option<(*const Slot, Range<usize>)> {
        let number = offset / PAGE_BYTES;
        let page = &self.pages[(self.directory[number] as usize).checked_sub(1)?];
        let bytes = number * PAGE_BYTES..self.bytes.min((number + 1) * PAGE_BYTES);
        (size == 1 << page.cell_shift).then_some((self.slots.get(page.first).as_ptr(), bytes))
    }

    /// Visits each run of adjacent cells that hold accesses of the same site and kind.
    pub fn for_each_run(&self, mut visit: impl FnMut(Range<usize>, Access)) {
        let mut pages = Vec::from_iter(&self.pages);
        pages.sort_by_key(|page| page.number);
        for page in pages {
            for cells in [page.first, page.second] {
                let mut at = page.number * PAGE_BYTES;
                let is_alike = |a: &Slot, b: &Slot| a.get().is_like(b.get());
                for run in self.slots.get(cells).chunk_by(is_alike) {
                    let end = at + (run.len() << page.cell_shift);
                    if run[0].get() != Access::NONE {
                        visit(at..end.min(self.bytes), run[0].get());
                    }
                    at = end;
                }
            }
        }
    }

    /// The page, with cells of at most `1 << shift` bytes.
    #[inline(always)]
    fn page(&mut self, number: usize, shift: u32) -> (&mut Page, &mut Arena<Slot>) {
        if self.directory[number] == 0 {
            self.add_page(number, shift);
        }
        let page = &mut self.pages[self.directory[number] as usize - 1];
        if shift < page.cell_shift {
            page.split(&mut self.slots, shift);
            self.splits += 1;
        }
        (page, &mut self.slots)
    }

    #[cold]
    fn add_page(&mut self, number: usize, cell_shift: u32) {
        let bytes = PAGE_BYTES.min(self.bytes - number * PAGE_BYTES);
        self.pages.push(Page {
            number,
            cell_shift,
            first: empty(&mut self.slots, bytes.div_ceil(1 << cell_shift)),
            second: Array::default(),
        });
        self.directory[number] = self.pages.len() as u32;
    }
}

impl Page {
    #[inline(always)]
    fn get(&self, slots: &Arena<Slot>, index: usize) -> Cell {
        let first = slots.get(self.first)[index].get();
        let (write, other) = if first.kind().writes() {
            let second = slots.get(self.second).get(index);
            (first, second.map_or(Access::NONE, Slot::get))
        } else {
            (Access::NONE, first)
        };
        Cell { write, other }
    }

    #[inline(always)]
    fn set(&mut self, slots: &mut Arena<Slot>, index: usize, cell: Cell) {
        if cell.write == Access::NONE {
            slots.get(self.first)[index].set(cell.other);
            return;
        }
        slots.get(self.first)[index].set(cell.write);
        if cell.other != Access::NONE && self.second.length == 0 {
            self.second = empty(slots, self.first.length);
        }
        if let Some(second) = slots.get(self.second).get(index) {
            second.set(cell.other);
        }
    }

    #[cold]
    fn split(&mut self, slots: &mut Arena<Slot>, cell_shift: u32) {
        let finer = self.cell_shift - cell_shift;
        for cells in [&mut self.first, &mut self.second] {
            if cells.length > 0 {
                let wide = std::mem::replace(cells, empty(slots, cells.length << finer));
                for (index, slot) in slots.get(*cells).iter().enumerate() {
                    slot.set(slots.get(wide)[index >> finer].get());
                }
                slots.give_back(wide);
            }
        }
        self.cell_shift = cell_shift;
    }
}

#[cold]
fn empty(slots: &mut Arena<Slot>, length: usize) -> Array {
    slots.filled(length, Slot::new(Access::NONE))
}
