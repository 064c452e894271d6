//! A forked child has the runtime's queues and locks, but not the threads that serve them.

use std::sync::atomic::{AtomicBool, Ordering};

use amdhip_sys::hipErrorNotInitialized;

use crate::ffi::{Status, ensure};

static HAS_LOST_THREADS: AtomicBool = AtomicBool::new(false);

/// Call this before starting a thread. A child that was forked earlier can go on using HIP.
pub fn watch() {
    #[cfg(unix)]
    {
        extern "C" fn in_child() {
            HAS_LOST_THREADS.store(true, Ordering::Relaxed);
        }
        static ONCE: std::sync::Once = std::sync::Once::new();
        // SAFETY: the handler only stores a flag, and this code is never unloaded.
        ONCE.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(in_child)) });
    }
}

/// Fails in a child whose parent had started a thread.
pub fn check() -> Status {
    ensure(
        !HAS_LOST_THREADS.load(Ordering::Relaxed),
        hipErrorNotInitialized,
    )
}
