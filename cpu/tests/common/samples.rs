//! Kernels and host functions that show what ran, and in which order.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use amdhip_sys::*;

use super::{Buffer, Function, Module, compile};

pub static CODE: LazyLock<Vec<u8>> = LazyLock::new(|| compile(include_str!("samples.hip")));

/// A kernel of `samples.hip`, from a module that is never unloaded.
pub fn sample(name: &CStr) -> Function {
    static MODULE: LazyLock<Module> = LazyLock::new(|| Module::load(&CODE));
    MODULE.function(name)
}

/// Bytes that differ from their neighbours and from zero.
pub fn pattern(length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251) as u8 + 1).collect()
}

/// A number on the device. Each launch appends a digit, so the number spells their order.
pub struct Digits {
    pub buffer: Buffer<i32>,
    kernel: Function,
}

impl Digits {
    pub fn new() -> Self {
        Self {
            buffer: Buffer::zeroed(1),
            kernel: sample(c"append"),
        }
    }

    pub fn append(&self, stream: hipStream_t, digit: i32) {
        self.kernel
            .launch(1, 1, 0, stream, params![self.buffer.ptr(), digit])
            .ok()
            .unwrap();
    }

    /// Calls `use_them` with the parameters of a kernel node that appends the digit.
    pub fn with_node<R>(&self, digit: i32, use_them: impl FnOnce(&hipKernelNodeParams) -> R) -> R {
        let value = self.buffer.ptr();
        use_them(&hipKernelNodeParams {
            func: self.kernel.0.cast(),
            gridDim: dim3::default(),
            blockDim: dim3::default(),
            kernelParams: params![value, digit].as_ptr().cast_mut().cast(),
            extra: null_mut(),
            sharedMemBytes: 0,
        })
    }

    /// Waits for the whole device first.
    pub fn value(&self) -> i32 {
        ok!(hipDeviceSynchronize());
        self.buffer.read()[0]
    }
}

/// Counts the calls of a host function.
#[derive(Default)]
pub struct Counter(AtomicU32);

impl Counter {
    pub fn node(&self) -> hipHostNodeParams {
        unsafe extern "C" fn count(counter: *mut c_void) {
            // SAFETY: a test synchronises before its counter goes.
            unsafe { &*counter.cast::<Counter>() }
                .0
                .fetch_add(1, SeqCst);
        }
        hipHostNodeParams {
            fn_: Some(count),
            userData: (&raw const *self).cast_mut().cast(),
        }
    }

    pub fn enqueue(&self, stream: hipStream_t) {
        let node = self.node();
        ok!(hipLaunchHostFunc(stream, node.fn_, node.userData));
    }

    pub fn get(&self) -> u32 {
        self.0.load(SeqCst)
    }
}
