//! Which bytes of an allocation have been written.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A bit for each byte. Kernels and copies on several streams may update it at once.
pub struct Written(Box<[AtomicU64]>);

impl Written {
    pub fn new(bytes: usize) -> Self {
        // Zeroed by the allocator, so the bits of untouched memory take no pages.
        let words = Box::into_raw(vec![0_u64; bytes.div_ceil(64)].into_boxed_slice());
        // SAFETY: the two types have one layout on the 64-bit hosts that run kernels.
        Self(unsafe { Box::from_raw(words as *mut [AtomicU64]) })
    }

    #[inline]
    pub fn any(&self, bytes: Range<usize>) -> bool {
        masks(bytes).any(|(word, mask)| self.0[word].load(Relaxed) & mask != 0)
    }

    /// Searches from the end, since that is where memory that is being filled is still unwritten.
    pub fn all(&self, bytes: Range<usize>) -> bool {
        self.any(bytes.end - 1..bytes.end)
            && masks(bytes).all(|(word, mask)| self.0[word].load(Relaxed) & mask == mask)
    }

    #[inline]
    pub fn set(&self, bytes: Range<usize>) {
        for (word, mask) in masks(bytes) {
            if self.0[word].load(Relaxed) & mask != mask {
                self.0[word].fetch_or(mask, Relaxed);
            }
        }
    }

    /// Marks each of `bytes` as written if the matching byte of `source`, counted from `start`, is.
    pub fn set_like(&self, bytes: Range<usize>, source: &Self, start: usize) {
        for (word, mask) in masks(bytes.clone()) {
            let shift = mask.trailing_zeros();
            let from = start + (word * 64 + shift as usize - bytes.start);
            self.0[word].fetch_or(source.bits_from(from) << shift & mask, Relaxed);
        }
    }

    fn bits_from(&self, byte: usize) -> u64 {
        let word = |index: usize| self.0.get(index).map_or(0, |word| word.load(Relaxed));
        let pair = u128::from(word(byte / 64 + 1)) << 64 | u128::from(word(byte / 64));
        (pair >> (byte % 64)) as u64
    }
}

/// The words that hold the bits of `bytes`, each with a mask of those bits.
#[inline]
fn masks(mut bytes: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    std::iter::from_fn(move || {
        let (word, shift) = (bytes.start / 64, bytes.start % 64);
        let count = bytes.len().min(64 - shift);
        bytes.start += count;
        (count > 0).then(|| (word, u64::MAX >> (64 - count) << shift))
    })
}
