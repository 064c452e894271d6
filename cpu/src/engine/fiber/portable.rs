//! Switches stacks on any processor that corosensei supports.

use std::ffi::c_void;
use std::ptr;

use corosensei::Yielder;

use super::{Body, Stack, Task, Wait};

pub struct Coroutine(corosensei::Coroutine<*const Task, *const Wait, (), Stack>);

impl Coroutine {
    pub fn new(stack: Stack, body: Body) -> Self {
        let start = move |yielder: &Yielder<_, _>, task| {
            // SAFETY: the yielder belongs to the running fiber, and the caller of `resume`
            // guarantees that the task is valid.
            unsafe { body.run(ptr::from_ref(yielder).cast(), task) }
        };
        Self(corosensei::Coroutine::with_stack(stack, start))
    }

    /// # Safety
    /// As [`Fiber::resume`](super::Fiber::resume).
    pub unsafe fn resume(&mut self, task: &Task) -> *const Wait {
        self.0.resume(task).as_yield().unwrap_or(ptr::null())
    }

    pub fn prefetch(&self) {}

    /// Abandons whatever runs on the stack.
    pub fn into_stack(mut self) -> Stack {
        // SAFETY: the Rust frames on the stack own nothing, and a stopped kernel's frames may be
        // abandoned.
        unsafe { self.0.force_reset() };
        self.0.into_stack()
    }
}

/// # Safety
/// `fiber` is the running one.
pub unsafe fn suspend(fiber: *const c_void, wait: *const Wait) -> *const Task {
    // SAFETY: here the pointer to a fiber is the pointer to its coroutine's yielder.
    let yielder = unsafe { &*fiber.cast::<Yielder<*const Task, *const Wait>>() };
    yielder.suspend(wait)
}
