//! The failures that a thread has asked for with `fail_next`.

use std::cell::RefCell;

use amdhip_sys::hipError_t;

thread_local! {
    static REQUESTS: RefCell<Vec<(&'static str, hipError_t)>> = const { RefCell::new(Vec::new()) };
}

pub fn request(function: &'static str, status: hipError_t) {
    REQUESTS.with_borrow_mut(|requests| requests.push((function, status)));
}

/// Uses up the oldest request for a function.
pub fn take(function: &str) -> Option<hipError_t> {
    // Thread-local destructors may call HIP after the list has been destroyed.
    let taken = REQUESTS.try_with(|requests| {
        let mut requests = requests.borrow_mut();
        let index = requests.iter().position(|(name, _)| *name == function)?;
        Some(requests.remove(index).1)
    });
    taken.ok().flatten()
}
