//! The functions that checked code calls. The C++ side is the compiler's `include/amdhip/check.h`.

use std::cell::Cell;
use std::ptr;

use super::shadow::Kind;
use super::sites::Frame;
use super::worker::{Operation, Stop, Worker};

/// Each hook returns whether the thread may continue. Plain accesses are the most frequent, so they
/// have their own hooks.
#[repr(C)]
pub struct Hooks {
    read: extern "C" fn(address: usize, size: usize, frame: &Frame) -> bool,
    write: extern "C" fn(address: usize, size: usize, frame: &Frame) -> bool,
    start_thread: extern "C" fn(rank: usize) -> bool,
    other: extern "C" fn(first: usize, second: usize, frame: &Frame, event: Event) -> bool,
}

pub static HOOKS: Hooks = Hooks {
    read: plain::<false>,
    write: plain::<true>,
    start_thread,
    other,
};

/// An event comes with two numbers. They are an address and a size, unless its variant says
/// otherwise.
#[repr(C)]
#[expect(dead_code, reason = "only the C++ side makes these")]
enum Event {
    VolatileRead,
    VolatileWrite,
    AtomicLoad,
    AtomicStore,
    AtomicUpdate,
    /// An update that is harmless if a read before it was out of date.
    CompareExchange,
    /// An address, and the alignment that it lacks.
    Misaligned,
    /// A mask, and the lanes in which it differs from those that make the call with it.
    WrongMask,
    Malloc,
    Free,
    /// It has no numbers.
    Barrier,
}

thread_local! {
    static WORKER: Cell<*mut Worker<'static>> = const { Cell::new(ptr::null_mut()) };
}

/// Makes `worker` the one that this thread's hooks use, and drops the previous one.
///
/// # Safety
/// Whatever `worker` borrows lives until the next call of this function.
pub unsafe fn set_worker(worker: Option<Worker>) {
    let worker = worker.map_or(ptr::null_mut(), |worker| Box::into_raw(Box::new(worker)));
    let earlier = WORKER.replace(worker.cast());
    if !earlier.is_null() {
        // SAFETY: the last call made the box, and no hook can reach it now.
        drop(unsafe { Box::from_raw(earlier) });
    }
}

/// Runs `work` on this thread's worker. A launch that is not checked has none.
#[inline(always)]
pub fn with_worker(work: impl FnOnce(&mut Worker) -> Result<(), Stop>) -> Result<(), Stop> {
    // SAFETY: it is valid by the contract of `set_worker`. No method of a worker runs kernel code
    // or comes back here, so this is the only reference.
    unsafe { WORKER.get().as_mut() }.map_or(Ok(()), work)
}

extern "C" fn plain<const WRITES: bool>(address: usize, size: usize, frame: &Frame) -> bool {
    let kind = if WRITES { Kind::Write } else { Kind::Read };
    let quickly = with_worker(|worker| {
        worker
            .try_quickly(address, size, frame, kind)
            .then_some(())
            .ok_or(Stop)
    });
    quickly.is_ok() || in_full::<WRITES>(address, size, frame)
}

#[inline(never)]
extern "C" fn in_full<const WRITES: bool>(address: usize, size: usize, frame: &Frame) -> bool {
    let operation = if WRITES {
        Operation::WRITE
    } else {
        Operation::READ
    };
    with_worker(|worker| worker.access(address, size, frame, operation)).is_ok()
}

extern "C" fn start_thread(rank: usize) -> bool {
    with_worker(|worker| worker.resume(rank)).is_ok()
}

extern "C" fn other(first: usize, second: usize, frame: &Frame, event: Event) -> bool {
    with_worker(|worker| {
        let (kind, reads, excuses_read) = match event {
            Event::VolatileRead => (Kind::VolatileRead, true, false),
            Event::VolatileWrite => (Kind::VolatileWrite, false, false),
            Event::AtomicLoad => (Kind::AtomicRead, true, false),
            Event::AtomicStore => (Kind::AtomicWrite, false, true),
            Event::AtomicUpdate => (Kind::AtomicWrite, true, false),
            Event::CompareExchange => (Kind::AtomicWrite, true, true),
            Event::Barrier => return worker.reach_barrier(frame),
            Event::Misaligned => return worker.misaligned(first, second, frame),
            Event::WrongMask => return worker.wrong_mask(first as u64, second as u64, frame),
            Event::Malloc => return worker.malloc(first..first + second),
            Event::Free => return worker.free(first, frame),
        };
        worker.synchronising_access(
            first,
            second,
            frame,
            Operation {
                kind,
                reads,
                excuses_read,
            },
        )
    })
    .is_ok()
}
