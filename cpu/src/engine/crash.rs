//! When a kernel crashes, prints its name, block and thread before the process ends.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::io::{Cursor, Write};
use std::sync::OnceLock;
use std::{mem, ptr};

use libc::{SA_ONSTACK, SA_SIGINFO, SIG_DFL, SIG_IGN, SS_DISABLE, sigaction, siginfo_t, stack_t};

use super::abi::Progress;

const SIGNALS: [(c_int, &str); 4] = [
    (libc::SIGSEGV, "a bad address or a stack overflow"),
    (libc::SIGBUS, "a bad address"),
    (libc::SIGFPE, "an integer division by zero or overflow"),
    (libc::SIGILL, "an illegal instruction"),
];

/// The handlers that were installed before ours, in the order of [`SIGNALS`].
static EARLIER: OnceLock<[sigaction; SIGNALS.len()]> = OnceLock::new();

#[derive(Clone, Copy)]
struct Running {
    kernel: *const str,
    progress: Option<*const Progress>,
}

thread_local! {
    static RUNNING: Cell<Option<Running>> = const { Cell::new(None) };
    static SIGNAL_STACK: SignalStack = SignalStack::new();
}

pub struct Blame(());

/// Blames `kernel` for a crash on this thread, until the result is dropped.
///
/// # Safety
/// The name and the progress outlive the result.
pub unsafe fn blame(kernel: &str, progress: Option<*const Progress>) -> Blame {
    EARLIER.get_or_init(|| SIGNALS.map(|(signal, _)| install(signal)));
    let _ = SIGNAL_STACK.try_with(|_| ());
    RUNNING.set(Some(Running { kernel, progress }));
    Blame(())
}

impl Drop for Blame {
    fn drop(&mut self) {
        RUNNING.set(None);
    }
}

fn install(signal: c_int) -> sigaction {
    // SAFETY: a zeroed `sigaction` is valid, and the handler has the signature that its flags
    // declare.
    unsafe {
        let (mut action, mut earlier): (sigaction, sigaction) = mem::zeroed();
        action.sa_sigaction = on_signal as *const () as usize;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        sigaction(signal, &action, &mut earlier);
        earlier
    }
}

extern "C" fn on_signal(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let index = SIGNALS
        .iter()
        .position(|&(known, _)| known == signal)
        .unwrap_or(0);
    if let Some(Running { kernel, progress }) = RUNNING.take() {
        // SAFETY: both are alive, by the contract of `blame`.
        let (kernel, progress) = unsafe { (&*kernel, progress.map(|progress| &*progress)) };
        report(kernel, progress, SIGNALS[index].1);
    }
    // The signal then does what it would have done without this handler.
    let earlier = EARLIER.get().map(|earlier| &earlier[index]);
    // SAFETY: an action's flags give its handler's signature, and the other calls are
    // async-signal-safe.
    unsafe {
        match earlier.filter(|action| ![SIG_DFL, SIG_IGN].contains(&action.sa_sigaction)) {
            Some(action) if action.sa_flags & SA_SIGINFO != 0 => {
                type Handler = extern "C" fn(c_int, *mut siginfo_t, *mut c_void);
                mem::transmute::<usize, Handler>(action.sa_sigaction)(signal, info, context);
            }
            Some(action) => {
                mem::transmute::<usize, extern "C" fn(c_int)>(action.sa_sigaction)(signal)
            }
            None => {
                libc::signal(signal, SIG_DFL);
                libc::raise(signal);
            }
        }
    }
}

/// Takes no lock and allocates nothing, since the kernel may have damaged the heap.
fn report(kernel: &str, progress: Option<&Progress>, cause: &str) {
    let mut text = Cursor::new([0_u8; 2048]);
    let _ = write!(text, "amdhip-cpu: kernel `{kernel:.1500}` crashed");
    if let Some(progress) = progress {
        let ([a, b, c], [x, y, z]) = (progress.block.get(), progress.thread.get());
        let _ = write!(text, " in block ({a}, {b}, {c}), thread ({x}, {y}, {z})");
    }
    let _ = writeln!(
        text,
        ": {cause}. AMDHIP_CPU_CHECK=1 gives the line of a bad access."
    );
    // SAFETY: the cursor has written that many bytes.
    unsafe {
        libc::write(
            libc::STDERR_FILENO,
            text.get_ref().as_ptr().cast(),
            text.position() as usize,
        )
    };
}

/// The stack on which the handler runs when a kernel has overflowed its own. A C program's threads
/// have no signal stack, and a Rust program's is too small for formatting a message.
struct SignalStack(Vec<u8>);

impl SignalStack {
    const BYTES: usize = 64 << 10;

    fn new() -> Self {
        let (mut current, mut memory) = (Self::none(), Vec::new());
        // SAFETY: the memory lives until `drop` has taken it out of use.
        unsafe {
            if libc::sigaltstack(ptr::null(), &mut current) == 0 && current.ss_size < Self::BYTES {
                memory.reserve_exact(Self::BYTES);
                let (ss_sp, ss_size) = (memory.as_mut_ptr() as *mut c_void, memory.capacity());
                libc::sigaltstack(
                    &stack_t {
                        ss_sp,
                        ss_size,
                        ss_flags: 0,
                    },
                    ptr::null_mut(),
                );
            }
        }
        Self(memory)
    }

    fn none() -> stack_t {
        stack_t {
            ss_sp: ptr::null_mut(),
            ss_size: 0,
            ss_flags: SS_DISABLE,
        }
    }
}

impl Drop for SignalStack {
    fn drop(&mut self) {
        if self.0.capacity() > 0 {
            // SAFETY: this only stops the thread from using the memory.
            unsafe { libc::sigaltstack(&Self::none(), ptr::null_mut()) };
        }
    }
}
