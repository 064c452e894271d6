//! The stacks of fibers. The whole process shares one budget of them.
//!
//! Each takes two of the 65,530 mappings that Linux allows a process by default.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use amdhip_sys::hipError_t;
use corosensei::stack::{self, DefaultStack, StackPointer};

/// How many stacks may be in use at once.
pub const BUDGET: usize = 16_384;
/// How many stacks stay mapped while nothing runs. Mapping one costs as much as running hundreds of
/// GPU threads.
const KEPT: usize = 4096;

/// Twice the private memory that an AMD GPU allows a thread. Only touched pages cost memory.
const STACK_BYTES: usize = 256 << 10;
const CACHE_LINE: usize = 64;
const PAGE: usize = 4096;

struct Pool {
    spare: Vec<Stack>,
    reserved: usize,
}

static POOL: Mutex<Pool> = Mutex::new(Pool {
    spare: Vec::new(),
    reserved: 0,
});
static RELEASED: Condvar = Condvar::new();

fn pool() -> MutexGuard<'static, Pool> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A launch's share of the budget. It is taken all at once, so that two launches cannot deadlock
/// with a part each.
pub struct Reservation(usize);

impl Reservation {
    /// Waits until there is room. A launch that needs more than the budget runs alone.
    pub fn new(stacks: u64) -> Self {
        let stacks = stacks as usize;
        let is_full = |pool: &mut Pool| pool.reserved > 0 && pool.reserved + stacks > BUDGET;
        let pool = RELEASED.wait_while(pool(), is_full);
        pool.unwrap_or_else(PoisonError::into_inner).reserved += stacks;
        Self(stacks)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut pool = pool();
        pool.reserved -= self.0;
        if pool.reserved == 0 {
            pool.spare.truncate(KEPT);
        }
        RELEASED.notify_all();
    }
}

pub struct Stack {
    mapping: DefaultStack,
    /// Each stack starts at a different offset in its page. Otherwise their tops would compete for
    /// a few cache sets.
    unused_top: usize,
}

impl Stack {
    /// The caller must hold a [`Reservation`].
    pub fn take() -> Result<Self, hipError_t> {
        static MAPPED: AtomicUsize = AtomicUsize::new(0);
        if let Some(spare) = pool().spare.pop() {
            return Ok(spare);
        }
        let mapping = DefaultStack::new(STACK_BYTES);
        Ok(Self {
            mapping: mapping.map_err(|_| hipError_t::hipErrorLaunchOutOfResources)?,
            unused_top: MAPPED.fetch_add(7 * CACHE_LINE, Ordering::Relaxed) % PAGE,
        })
    }

    pub fn give_back(self) {
        pool().spare.push(self);
    }
}

// SAFETY: this is the lower part of a valid stack, with its guard page. The unused part is whole
// cache lines, so the top stays aligned.
unsafe impl stack::Stack for Stack {
    fn base(&self) -> StackPointer {
        let base = self.mapping.base();
        StackPointer::new(base.get() - self.unused_top).unwrap_or(base)
    }

    fn limit(&self) -> StackPointer {
        self.mapping.limit()
    }

    #[cfg(windows)]
    fn teb_fields(&self) -> stack::StackTebFields {
        self.mapping.teb_fields()
    }

    #[cfg(windows)]
    fn update_teb_fields(&mut self, limit: usize, guaranteed_bytes: usize) {
        self.mapping.update_teb_fields(limit, guaranteed_bytes);
    }
}
