//! The memory that kernels may use, and the memory that was freed recently.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use super::lock;
use super::report::{Place, What};
use super::streams::{self, History, Operation, Run, Use, host};
use super::written::Written;

/// The unused addresses on each side of an allocation, so that an overrun hits nothing else.
pub const MARGIN: usize = 64 << 10;
/// The margin after memory from a kernel's `malloc`. `check.h` has the same number.
const HEAP_MARGIN: usize = 64;
/// How many freed allocations are remembered.
pub const MOST_FREED: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Device,
    /// Pinned or managed memory, which the host can write without the checker seeing it.
    Host,
    /// The program's own memory, or a module's variable.
    Registered,
    /// From `malloc` in a kernel.
    Heap,
}

pub struct Buffer {
    pub bytes: Range<usize>,
    pub origin: Origin,
    /// `None` if every byte counts as written.
    pub written: Option<Written>,
    pub history: History,
    /// In the record of freed memory, the operation that freed it.
    pub freed_by: Option<String>,
    is_freed: AtomicBool,
}

struct Buffers {
    by_start: BTreeMap<usize, Arc<Buffer>>,
    freed: VecDeque<Arc<Buffer>>,
}

fn buffers() -> MutexGuard<'static, Buffers> {
    static BUFFERS: Mutex<Buffers> = Mutex::new(Buffers {
        by_start: BTreeMap::new(),
        freed: VecDeque::new(),
    });
    lock(&BUFFERS)
}

impl Buffer {
    /// A buffer that cannot be looked up by its address.
    pub(super) fn unlisted(bytes: Range<usize>, origin: Origin) -> Self {
        Self {
            bytes,
            origin,
            written: None,
            history: History::default(),
            freed_by: None,
            is_freed: AtomicBool::new(false),
        }
    }

    /// Lets kernels use `bytes` until the returned buffer is freed.
    pub fn new(bytes: Range<usize>, origin: Origin) -> Arc<Self> {
        let is_tracked = matches!(origin, Origin::Device | Origin::Heap);
        let buffer = Arc::new(Self {
            written: is_tracked.then(|| Written::new(bytes.len())),
            ..Self::unlisted(bytes.clone(), origin)
        });
        let by_start = &mut buffers().by_start;
        let overlapping = by_start.range(..bytes.end).rev();
        let reused: Vec<usize> = overlapping
            .take_while(|(_, other)| other.bytes.end > bytes.start)
            .filter_map(|(&start, other)| other.is_freed().then_some(start))
            .collect();
        for start in reused {
            by_start.remove(&start);
        }
        by_start.insert(bytes.start, Arc::clone(&buffer));
        buffer
    }

    pub fn free(self: &Arc<Self>) {
        self.uncover(&self.bytes, true);
        let mut buffers = buffers();
        if self.origin == Origin::Registered {
            return buffers.forget(self);
        }
        if !self.is_freed.swap(true, Relaxed) {
            // The record of freed memory leaves out `written`, which may be large.
            let remains = Arc::new(Self {
                freed_by: self.history.freed_by(),
                is_freed: AtomicBool::new(true),
                ..Self::unlisted(self.bytes.clone(), self.origin)
            });
            buffers
                .by_start
                .insert(self.bytes.start, Arc::clone(&remains));
            buffers.freed.push_back(remains);
        }
        if buffers.freed.len() > MOST_FREED
            && let Some(oldest) = buffers.freed.pop_front()
        {
            buffers.forget(&oldest);
        }
    }

    pub fn is_freed(&self) -> bool {
        self.is_freed.load(Relaxed)
    }

    /// Notes that the host filled these bytes, or copied them from `source` in another buffer.
    pub fn note_write(&self, bytes: Range<usize>, source: Option<(&Self, usize)>) {
        let Some(written) = &self.written else { return };
        let offsets = bytes.start - self.bytes.start..bytes.end - self.bytes.start;
        match source {
            Some((
                Self {
                    written: Some(bits),
                    bytes,
                    ..
                },
                start,
            )) => {
                written.set_like(offsets, bits, start - bytes.start);
            }
            _ => written.set(offsets),
        }
    }

    /// Notes that an operation is about to access these rows, which ascend.
    pub fn note_access(
        &self,
        operation: &Arc<Operation>,
        how: Use,
        rows: impl IntoIterator<Item = impl Into<Run>>,
    ) {
        let runs: Vec<Run> = rows.into_iter().map(Into::into).collect();
        if let Some((first, last)) = runs.first().zip(runs.last()) {
            let bounds = first.bytes.start..last.bytes.end;
            self.history.add(&self.place(), operation, how, runs);
            self.uncover(&bounds, how.writes());
        }
    }

    pub(super) fn uncover(&self, bytes: &Range<usize>, writes: bool) {
        if matches!(self.origin, Origin::Host | Origin::Registered) && streams::is_on() {
            host::uncover(bytes, writes, || ());
        }
    }

    pub(super) fn place(&self) -> Place {
        Place {
            bytes: self.bytes.clone(),
            what: What::Buffer(self.origin),
        }
    }

    fn margin(&self) -> usize {
        match self.origin {
            Origin::Device | Origin::Host => MARGIN,
            Origin::Registered | Origin::Heap => HEAP_MARGIN,
        }
    }
}

impl Buffers {
    fn forget(&mut self, buffer: &Arc<Buffer>) {
        let start = buffer.bytes.start;
        if (self.by_start.get(&start)).is_some_and(|known| Arc::ptr_eq(known, buffer)) {
            self.by_start.remove(&start);
        }
    }
}

/// The buffer that contains `address`, or else the nearest buffer whose margin does.
pub fn near(address: usize) -> Option<Arc<Buffer>> {
    let by_start = &buffers().by_start;
    let below = || by_start.range(..=address).rev().map(|(_, buffer)| buffer);
    // Only registered buffers can overlap each other.
    let registered = below().take_while(|buffer| buffer.origin == Origin::Registered);
    let around = registered.filter(|buffer| buffer.bytes.contains(&address));
    let above = by_start.range(address..).map(|(_, buffer)| buffer);
    (around.take(1).chain(below().take(1)).chain(above.take(1)))
        .filter(|buffer| distance(&buffer.bytes, address) <= buffer.margin())
        .min_by_key(|buffer| distance(&buffer.bytes, address))
        .cloned()
}

/// How far `address` lies outside `bytes`, or zero if it is inside.
pub fn distance(bytes: &Range<usize>, address: usize) -> usize {
    let past = address.saturating_add(1).saturating_sub(bytes.end);
    past.max(bytes.start.saturating_sub(address))
}

static HAS_RUN_UNCHECKED_KERNEL: AtomicBool = AtomicBool::new(false);

/// Call this when checking is on and a kernel without hooks runs.
pub fn note_unchecked_kernel(name: &str) {
    if !HAS_RUN_UNCHECKED_KERNEL.swap(true, Relaxed) {
        let _ = writeln!(
            io::stderr(),
            "amdhip-cpu: kernel `{name}` is not checked, because it was compiled with checking off. \
             Compile it again, past any cache. Its writes are not seen, so from now on no read of \
             uninitialised device memory is reported."
        );
    }
}

/// New memory is zero, so any other value was written by the host or by code without hooks.
///
/// # Safety
/// The bytes lie in an allocation.
#[cold]
pub unsafe fn may_be_written_unseen(bytes: &Range<usize>) -> bool {
    // SAFETY: an allocation can be read.
    let contents = unsafe { std::slice::from_raw_parts(bytes.start as *const u8, bytes.len()) };
    HAS_RUN_UNCHECKED_KERNEL.load(Relaxed) || contents.iter().any(|&byte| byte != 0)
}
