//! A stack on which kernel code runs, and can stop half way.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr;

use corosensei::stack::Stack as _;
use corosensei::{Coroutine, Yielder};

use super::abi::{Run, Task, Wait};
use super::stacks::Stack;

pub struct Fiber {
    coroutine: ManuallyDrop<Coroutine<*const Task, Option<Wait>, (), Stack>>,
    stack: Range<usize>,
}

impl Fiber {
    /// A fiber that plays the thread at index `thread` of each task that it is given.
    pub fn new(run: Run, thread: [u32; 3], stack: Stack) -> Self {
        let body = move |yielder: &Yielder<_, _>, mut task: *const Task| {
            loop {
                let fiber = ptr::from_ref(yielder).cast();
                // SAFETY: `resume` passes a live task, and its caller answers for the kernel.
                unsafe {
                    run(&mut Task {
                        thread,
                        fiber,
                        ..*task
                    });
                }
                task = yielder.suspend(None);
            }
        };
        Self {
            stack: stack.limit().get()..stack.base().get(),
            coroutine: ManuallyDrop::new(Coroutine::with_stack(stack, body)),
        }
    }

    pub fn stack(&self) -> Range<usize> {
        self.stack.clone()
    }

    /// Goes on with the task under way, or else starts `task`. Returns `None` once it is done.
    ///
    /// # Safety
    /// The kernel is loaded, and sound to run with the task's arguments.
    #[inline]
    pub unsafe fn resume(&mut self, task: &Task) -> Option<Wait> {
        self.coroutine.resume(task).as_yield().flatten()
    }
}

impl Drop for Fiber {
    fn drop(&mut self) {
        // SAFETY: the Rust frames on the stack own nothing, and a stopped kernel's frames may be
        // abandoned. The coroutine is not used again.
        let coroutine = unsafe {
            self.coroutine.force_reset();
            ManuallyDrop::take(&mut self.coroutine)
        };
        coroutine.into_stack().give_back();
    }
}

/// # Safety
/// `fiber` is the one in the calling thread's task.
pub unsafe extern "C" fn suspend(fiber: *const c_void, wait: &Wait) {
    // SAFETY: `Fiber::new` put the running coroutine's yielder in the task.
    let yielder = unsafe { &*fiber.cast::<Yielder<*const Task, Option<Wait>>>() };
    yielder.suspend(Some(*wait));
}
