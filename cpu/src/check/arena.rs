//! An arena for the many small arrays of one shadow.
//!
//! The arrays lie in a few large chunks, so that the system can use huge pages. A checked launch
//! spends much of its time on page faults, and huge pages make those cheaper.

use std::collections::HashMap;

const LARGEST_CHUNK_BYTES: usize = 64 << 20;

pub struct Arena<T> {
    /// No chunk grows past its first capacity, so an array never moves.
    chunks: Vec<Vec<T>>,
    /// Arrays that were given back, by their length.
    spare: HashMap<usize, Vec<Array>>,
}

/// A place in an arena. The default is empty.
#[derive(Clone, Copy, Default)]
pub struct Array {
    chunk: usize,
    start: usize,
    pub length: usize,
}

impl<T: Clone> Arena<T> {
    pub fn new() -> Self {
        Self {
            chunks: Vec::new(),
            spare: HashMap::new(),
        }
    }

    pub fn filled(&mut self, length: usize, value: T) -> Array {
        if let Some(array) = self.spare.get_mut(&length).and_then(Vec::pop) {
            self.chunks[array.chunk][array.start..][..length].fill(value);
            return array;
        }
        let (used, capacity) = (self.chunks.last()).map_or((0, 0), |it| (it.len(), it.capacity()));
        if used + length > capacity {
            let doubled = (2 * capacity).min(LARGEST_CHUNK_BYTES / size_of::<T>());
            let mut chunk = Vec::with_capacity(doubled.max(length));
            ask_for_huge_pages(chunk.spare_capacity_mut());
            self.chunks.push(chunk);
        }
        let chunk = self.chunks.len() - 1;
        let start = self.chunks[chunk].len();
        self.chunks[chunk].resize(start + length, value);
        Array {
            chunk,
            start,
            length,
        }
    }

    pub fn give_back(&mut self, array: Array) {
        self.spare.entry(array.length).or_default().push(array);
    }

    #[inline(always)]
    pub fn get(&self, array: Array) -> &[T] {
        &self.chunks[array.chunk][array.start..][..array.length]
    }
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let (start, bytes) = (memory.as_mut_ptr().cast::<u8>(), size_of_val(memory));
    let skipped = start.align_offset(HUGE_PAGE);
    let whole = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole > 0 {
        // SAFETY: the range lies in `memory`, and this advice changes none of its bytes.
        unsafe { libc::madvise(start.add(skipped).cast(), whole, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [T]) {}
