//! Locking without poisoning.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Poisoning means nothing here: a panic cannot leave an entry point, so it ends the process.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
