//! Switches stacks with a jump each way.
//!
//! `portable.rs` switches with a call and a return. The processor then mispredicts every return on
//! a kernel's way back from a barrier, which makes barriers much slower.

use std::arch::asm;
use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
use std::ffi::c_void;
use std::ptr;

use corosensei::stack::Stack as _;

use super::{Body, Stack, Task, Wait};

/// The stack pointer of the side that is not running.
type Stopped = *mut usize;

/// Lies at the top of the fiber's stack.
#[repr(C, align(16))]
struct Top(Body);

pub struct Coroutine {
    stopped: Stopped,
    stack: Stack,
}

impl Coroutine {
    pub fn new(stack: Stack, body: Body) -> Self {
        let base = ptr::with_exposed_provenance_mut::<Top>(stack.base().get());
        // SAFETY: the stack is unused and its base is aligned.
        unsafe {
            let top = base.sub(1);
            top.write(Top(body));
            // These two words are the target of the first switch, and a null return address that
            // ends a backtrace.
            let words = top.cast::<[usize; 2]>().sub(1);
            words.write([start as *const () as usize, 0]);
            let stopped = words.cast();
            Self { stopped, stack }
        }
    }

    /// # Safety
    /// As [`Fiber::resume`](super::Fiber::resume).
    #[inline(always)]
    pub unsafe fn resume(&mut self, task: &Task) -> *const Wait {
        // SAFETY: the fiber is as `new` left it, or stopped in `suspend`.
        unsafe { switch(&mut self.stopped, ptr::from_ref(task).cast()).cast() }
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        for line in 0..5 {
            // SAFETY: a prefetch reads nothing, and every x86-64 processor has the instruction.
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(self.stopped.wrapping_byte_add(64 * line).cast())
            };
        }
    }

    /// Abandons whatever runs on the stack.
    pub fn into_stack(self) -> Stack {
        self.stack
    }
}

/// # Safety
/// `fiber` is the running one.
#[inline(always)]
pub unsafe fn suspend(fiber: *const c_void, wait: *const Wait) -> *const Task {
    // SAFETY: here a fiber is the address of `resumer` in `start`, which holds the stack pointer of
    // the caller of `resume`.
    unsafe { switch(&mut *fiber.cast_mut().cast(), wait.cast()).cast() }
}

unsafe extern "sysv64" fn start(task: *const Task, mut resumer: Stopped, own: Stopped) -> ! {
    // SAFETY: `new` put the body above the two words, and the caller of `resume` guarantees that
    // the task is valid.
    unsafe { (own.add(2).cast::<Top>().read().0).run((&raw mut resumer).cast(), task) }
}

/// Resumes the other side where it stopped. Returns the message that it passes when it switches
/// back.
///
/// # Safety
/// The other side stopped in this function, or is as [`Coroutine::new`] left it.
#[inline(always)]
unsafe fn switch(other: &mut Stopped, mut message: *const c_void) -> *const c_void {
    // SAFETY: every register that a call preserves is either saved here or declared as changed.
    // The three operands are in the registers in which `start` takes its arguments.
    unsafe {
        asm!(
            "push rbp",
            "push rbx",
            "lea rax, [rip + 2f]",
            "push rax",
            "mov rsi, rsp",
            "lea rsp, [rdx + 8]",
            "jmp [rdx]",
            "2:",
            "pop rbx",
            "pop rbp",
            inout("rdi") message,
            out("rsi") *other,
            inout("rdx") *other => _,
            out("r12") _,
            out("r13") _,
            out("r14") _,
            out("r15") _,
            clobber_abi("sysv64"),
        );
    }
    message
}
