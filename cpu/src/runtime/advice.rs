//! Records the advice and prefetches for ranges of managed memory. They move nothing on a CPU, but
//! a program can query them.

use std::ffi::c_int;
use std::ops::Range;

use amdhip_sys::hipMemRangeAttribute;

use crate::ffi::Address;

pub const PAGE_BYTES: usize = 4096;

/// An attribute, and for `hipMemRangeAttributeAccessedBy` the device that it is about.
pub type Attribute = (hipMemRangeAttribute, Option<c_int>);

struct Note {
    attribute: Attribute,
    pages: Range<usize>,
    value: c_int,
}

/// The notes on one allocation. Later ones override earlier ones.
#[derive(Default)]
pub struct History(Vec<Note>);

/// Advice applies to whole pages.
fn pages(start: Address, size: usize) -> Range<usize> {
    start.number() / PAGE_BYTES..(start.number() + size).div_ceil(PAGE_BYTES)
}

impl History {
    pub fn set(&mut self, attribute: Attribute, start: Address, size: usize, value: c_int) {
        let pages = pages(start, size);
        let is_covered =
            |note: &Note| pages.start <= note.pages.start && note.pages.end <= pages.end;
        self.0
            .retain(|note| note.attribute != attribute || !is_covered(note));
        self.0.push(Note {
            attribute,
            pages,
            value,
        });
    }

    /// The value that every page of the range has, or `None` if they differ. Pages start at `unset`.
    pub fn get(
        &self,
        attribute: Attribute,
        start: Address,
        size: usize,
        unset: c_int,
    ) -> Option<c_int> {
        let pages = pages(start, size);
        let notes = || {
            self.0
                .iter()
                .rev()
                .filter(|note| note.attribute == attribute)
        };
        let value_at = |page: usize| {
            let note = notes().find(|note| note.pages.contains(&page));
            note.map_or(unset, |note| note.value)
        };
        let first = value_at(pages.start);
        notes()
            .flat_map(|note| [note.pages.start, note.pages.end])
            .all(|edge| !pages.contains(&edge) || value_at(edge) == first)
            .then_some(first)
    }
}
