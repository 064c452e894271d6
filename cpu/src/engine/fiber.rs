//! A stack on which kernel code runs and can be suspended.

#[cfg_attr(
    all(target_arch = "x86_64", target_os = "linux"),
    path = "fiber/x86_64.rs"
)]
#[cfg_attr(
    not(all(target_arch = "x86_64", target_os = "linux")),
    path = "fiber/portable.rs"
)]
mod switching;

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr;

use corosensei::stack::Stack as _;

use super::abi::{Run, Task, Wait};
use super::stacks::Stack;
use switching::Coroutine;

pub struct Fiber {
    coroutine: ManuallyDrop<Coroutine>,
    stack: Range<usize>,
    /// Null, or a pointer into the fiber's stack.
    wait: *const Wait,
}

/// What a fiber does: in each task that it is given, it runs the GPU thread with this index.
#[derive(Clone, Copy)]
struct Body {
    kernel: Run,
    thread: [u32; 3],
}

impl Body {
    /// # Safety
    /// `fiber` is the running one, and each task is as [`Fiber::resume`] requires.
    unsafe fn run(self, fiber: *const c_void, mut task: *const Task) -> ! {
        let thread = self.thread;
        loop {
            // SAFETY: the caller's promise.
            unsafe {
                (self.kernel)(&mut Task {
                    thread,
                    fiber,
                    ..*task
                });
                task = switching::suspend(fiber, ptr::null());
            }
        }
    }
}

impl Fiber {
    pub fn new(kernel: Run, thread: [u32; 3], stack: Stack) -> Self {
        Self {
            stack: stack.limit().get()..stack.base().get(),
            coroutine: ManuallyDrop::new(Coroutine::new(stack, Body { kernel, thread })),
            wait: ptr::null(),
        }
    }

    pub fn stack(&self) -> Range<usize> {
        self.stack.clone()
    }

    /// Continues the current task, or starts `task` if there is none.
    ///
    /// # Safety
    /// The kernel is loaded, and sound to run with the task's arguments.
    #[inline(always)]
    pub unsafe fn resume(&mut self, task: &Task) {
        // SAFETY: the caller's promise.
        self.wait = unsafe { self.coroutine.resume(task) };
    }

    /// Why the fiber has stopped. `None` once its task is done.
    #[inline(always)]
    pub fn wait(&self) -> Option<&Wait> {
        // SAFETY: the fiber cannot run and change its stack while `self` is borrowed.
        unsafe { self.wait.as_ref() }
    }

    /// Prefetches the top of the stack. The stacks of a whole block do not fit in the cache.
    #[inline(always)]
    pub fn prefetch(&self) {
        self.coroutine.prefetch();
    }
}

impl Drop for Fiber {
    fn drop(&mut self) {
        // SAFETY: the coroutine is not used again.
        let coroutine = unsafe { ManuallyDrop::take(&mut self.coroutine) };
        coroutine.into_stack().give_back();
    }
}

/// # Safety
/// `fiber` is the one in the calling thread's task.
pub unsafe extern "C" fn suspend(fiber: *const c_void, wait: &Wait) {
    // SAFETY: the caller's promise.
    unsafe { switching::suspend(fiber, wait) };
}
