//! Handles are numbers that are never used twice, so a destroyed one is an error, not a crash.

use std::collections::BTreeMap;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use amdhip_sys::hiprtcResult;

use super::Outcome;

pub struct Handles<T> {
    live: Mutex<BTreeMap<usize, Arc<Mutex<T>>>>,
    unknown: hiprtcResult,
}

impl<T> Handles<T> {
    pub const fn new(unknown: hiprtcResult) -> Self {
        let live = Mutex::new(BTreeMap::new());
        Self { live, unknown }
    }

    pub fn insert<H>(&self, value: T) -> *mut H {
        static NEXT: AtomicUsize = AtomicUsize::new(0x1000);
        let handle = NEXT.fetch_add(16, Ordering::Relaxed);
        lock(&self.live).insert(handle, Arc::new(Mutex::new(value)));
        ptr::without_provenance_mut(handle)
    }

    /// Locks this one object, so that others can compile meanwhile.
    pub fn with<H>(&self, handle: *mut H, call: impl FnOnce(&mut T) -> Outcome) -> hiprtcResult {
        let object = lock(&self.live).get(&handle.addr()).cloned();
        super::status(|| call(&mut lock(&*object.ok_or(self.unknown)?)))
    }

    pub fn remove<H>(&self, handle: *mut H) -> Outcome {
        let removed = lock(&self.live).remove(&handle.addr());
        removed.map(drop).ok_or(self.unknown)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
