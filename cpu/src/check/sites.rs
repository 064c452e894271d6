//! A site is a place in the code that accesses memory. Sites are numbered, so that a shadow can
//! store one in a few bits.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::ptr;

use super::regions::Span;
use super::report::Finding;
use super::shadow::{Access, Slot};

/// What a frame pointer points to, on x86-64 and AArch64 alike.
#[repr(C)]
pub struct Frame {
    pub caller: *const Frame,
    pub return_address: usize,
}

#[derive(Default)]
pub struct Sites {
    pub all: Vec<Site>,
    numbers: HashMap<usize, usize>,
}

#[derive(Default)]
pub struct Site {
    pub return_address: usize,
    /// Whether the site has read a value before an atomic that tests it again, such as a
    /// compare-and-swap.
    pub is_first_guess: bool,
    /// Whether it has read a value before an atomic addition or subtraction.
    pub precedes_update: bool,
    /// How many of its reads raced with an atomic, and were not followed by such an update.
    pub reads_without_update: usize,
    /// The site's first race with an atomic. It is reported unless the site guards an atomic.
    pub race_with_atomic: Option<Box<Finding>>,
}

impl Site {
    /// A read that is always followed by an addition decides nothing, so its value has another use.
    pub fn guards_an_atomic(&self) -> bool {
        self.is_first_guess || (self.precedes_update && self.reads_without_update > 0)
    }
}

impl Sites {
    fn number(&mut self, return_address: usize) -> usize {
        if self.all.len() > Access::LAST_SITE {
            return self
                .numbers
                .get(&return_address)
                .copied()
                .unwrap_or(Access::LAST_SITE);
        }
        *self.numbers.entry(return_address).or_insert_with(|| {
            // The last number stands for all further sites, so it has no line.
            let is_last = self.all.len() == Access::LAST_SITE;
            let return_address = if is_last { 0 } else { return_address };
            self.all.push(Site {
                return_address,
                ..Site::default()
            });
            self.all.len() - 1
        })
    }
}

const CACHED_SITES: usize = 256;

/// A worker's cache of its sites. Most sites access the same allocation again and again.
pub struct Cache {
    entries: [Entry; CACHED_SITES],
    spans: BTreeMap<usize, Span>,
    has_line: [(usize, bool); CACHED_SITES],
}

#[derive(Default)]
struct Entry {
    return_address: usize,
    site: usize,
    span: Span,
    window: Window,
}

/// A page of initialised global memory that a site is going through, cell by cell. Most accesses
/// are the launch's first to their bytes, and within a window they only have to be recorded.
pub struct Window {
    start: usize,
    size: usize,
    count: usize,
    cells: *const Slot,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            start: 0,
            size: 0,
            count: 0,
            cells: ptr::null(),
        }
    }
}

impl Cache {
    pub fn new() -> Self {
        Self {
            entries: std::array::from_fn(|_| Entry::default()),
            spans: BTreeMap::new(),
            has_line: [(0, false); CACHED_SITES],
        }
    }

    /// The site's number and its latest span, if that holds `bytes`.
    #[inline(always)]
    pub fn get(&self, return_address: usize, bytes: &Range<usize>) -> Option<(usize, Span)> {
        let entry = &self.entries[slot(return_address)];
        let is_hit = entry.return_address == return_address && holds(&entry.span, bytes);
        is_hit.then(|| (entry.site, entry.span.clone()))
    }

    /// The site's number and the cell of an access, if that is in the site's window.
    #[inline(always)]
    pub fn cell(
        &self,
        return_address: usize,
        address: usize,
        size: usize,
    ) -> Option<(usize, &Slot)> {
        let entry = &self.entries[slot(return_address)];
        let window = &entry.window;
        // If the offset is not a multiple of the size, the rotation makes the index too large.
        let index = address
            .wrapping_sub(window.start)
            .rotate_right(size.trailing_zeros());
        let is_hit =
            entry.return_address == return_address && size == window.size && index < window.count;
        // SAFETY: the cell is one of those that `open_window` was given.
        is_hit.then(|| (entry.site, unsafe { &*window.cells.add(index) }))
    }

    /// Opens a window for a site that has just been looked up. `size` is a power of two.
    ///
    /// # Safety
    /// There is a cell for each `size` of `bytes`, and they stay valid until [`Self::forget_spans`].
    pub unsafe fn open_window(
        &mut self,
        return_address: usize,
        bytes: Range<usize>,
        size: usize,
        cells: *const Slot,
    ) {
        let entry = &mut self.entries[slot(return_address)];
        if entry.return_address == return_address {
            let (start, count) = (bytes.start, bytes.len() / size);
            entry.window = Window {
                start,
                size,
                count,
                cells,
            };
        }
    }

    /// A span that any site has used, and that holds `bytes`.
    pub fn known_span(&self, bytes: &Range<usize>) -> Option<Span> {
        let (_, span) = self.spans.range(..=bytes.start).next_back()?;
        holds(span, bytes).then(|| span.clone())
    }

    /// Returns the site's number.
    pub fn insert(&mut self, sites: &mut Sites, return_address: usize, span: &Span) -> usize {
        let entry = &mut self.entries[slot(return_address)];
        if entry.return_address != return_address {
            (entry.return_address, entry.site) = (return_address, sites.number(return_address));
            entry.window = Window::default();
        }
        entry.span = span.clone();
        self.spans.insert(span.bytes.start, span.clone());
        entry.site
    }

    /// Remembers the answer of `ask`.
    pub fn has_line(&mut self, return_address: usize, ask: impl FnOnce() -> bool) -> bool {
        let entry = &mut self.has_line[slot(return_address)];
        if entry.0 != return_address {
            *entry = (return_address, ask());
        }
        entry.1
    }

    /// Call this when a kernel may have freed memory, or when a shadow's cells may have moved.
    pub fn forget_spans(&mut self) {
        for entry in &mut self.entries {
            (entry.span, entry.window) = Default::default();
        }
        self.spans.clear();
    }
}

/// Calls are at least four bytes apart.
#[inline(always)]
fn slot(return_address: usize) -> usize {
    (return_address >> 2 ^ return_address >> 10) % CACHED_SITES
}

#[inline(always)]
fn holds(span: &Span, bytes: &Range<usize>) -> bool {
    span.bytes.start <= bytes.start && bytes.end <= span.bytes.end
}
