//! Generators, and how one fills an array.

use amdhip_sys::hiprand::*;

use super::{Result, philox};
use crate::check::routine::{Argument, Mode};
use crate::ffi::Out;
use crate::libraries::routine;
use crate::runtime::handle::{Handle, Table};
use crate::runtime::ids::StreamId;

pub type GeneratorId = Handle<hiprandGenerator_t>;

/// The threads of rocRAND's Philox kernel.
const THREADS: usize = 256 * 1024;

#[derive(Clone, Copy)]
pub struct Generator {
    pub kind: hiprandRngType,
    /// Whether it writes the host's memory, at once.
    pub is_on_host: bool,
    pub stream: StreamId,
    pub seed: u64,
    pub offset: u64,
    /// How many words it has used since its seed or offset was last set.
    pub used: u128,
}

pub static GENERATORS: Table<GeneratorId, Generator> = Table::new();

/// Fills an array with what `distribution` makes of each `IN` words, `OUT` numbers at a time.
pub fn generate<T: 'static, const IN: usize, const OUT: usize>(
    function: &'static str,
    id: GeneratorId,
    out: Out<impl Sized>,
    count: usize,
    distribution: impl Fn([u32; IN]) -> [T; OUT] + Send + Sync + 'static,
) -> Result {
    let start = out.address().0 as usize;
    let take = |generator: &mut Generator| {
        let before = *generator;
        if start != 0 {
            generator.used += count.div_ceil(OUT) as u128 * IN as u128;
        }
        before
    };
    let generator = GENERATORS.update(id, take);
    let generator = generator.ok_or(HIPRAND_STATUS_NOT_INITIALIZED)?;
    // AMD's library accepts a null pointer, and does nothing.
    if start == 0 || count == 0 {
        return Ok(());
    }
    if generator.is_on_host {
        // SAFETY: the caller gave room for `count` numbers, of a type with the layout of `T`.
        unsafe { generator.fill(start as *mut T, count, &distribution) };
        return Ok(());
    }
    let work = move |routine: &mut routine::Routine| {
        let argument = Argument {
            name: "output_data",
            shape: &format!("an array of {count} numbers"),
            element_size: size_of::<T>(),
            mode: Mode::Write,
        };
        let _mapped = routine.claim(&argument, start, count)?;
        // SAFETY: the array lies in an allocation, which stays mapped.
        unsafe { generator.fill(start as *mut T, count, &distribution) };
        Ok(())
    };
    let queued =
        routine::stream(generator.stream).and_then(|it| routine::enqueue(function, it, work));
    queued.map_err(|_| HIPRAND_STATUS_LAUNCH_FAILURE)
}

impl Generator {
    /// The other kinds use Philox too. Each gets keys of its own, so no two give one sequence.
    fn key(&self) -> u64 {
        let distance = self.kind.0 ^ HIPRAND_RNG_PSEUDO_PHILOX4_32_10.0;
        self.seed ^ u64::from(distance).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// # Safety
    /// `count` numbers at `start` can be written.
    unsafe fn fill<T, const IN: usize, const OUT: usize>(
        &self,
        start: *mut T,
        count: usize,
        distribution: &impl Fn([u32; IN]) -> [T; OUT],
    ) {
        // Four words make a group of numbers.
        let group = 4 / IN * OUT;
        let write_group = |first: usize, end: usize, word: usize| {
            let position = u128::from(self.offset) + self.used + word as u128;
            let words = philox::words(self.key(), position);
            let numbers = words.as_chunks().0.iter().flat_map(|&it| distribution(it));
            for (index, number) in (first..end).zip(numbers) {
                // SAFETY: `end` is at most `count`.
                unsafe { start.add(index).write_unaligned(number) }
            }
        };
        // rocRAND aligns its groups. Its first thread makes the numbers before the first group, and
        // each other thread skips one word for each of those, whatever they really took.
        let head = ((start.addr() / size_of::<T>()).wrapping_neg() % group).min(count);
        write_group(0, head, 0);
        for (index, first) in (head..count).step_by(group).enumerate() {
            let skipped = if index % THREADS == 0 {
                head.div_ceil(OUT) * IN
            } else {
                head
            };
            write_group(first, count.min(first + group), skipped + 4 * index);
        }
    }
}
