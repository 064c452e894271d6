use std::ffi::c_void;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use amdhip_sys::*;

pub struct Stream(pub hipStream_t);

// SAFETY: HIP's handles may be used from any thread.
unsafe impl Sync for Stream {}

impl Stream {
    pub fn blocking() -> Self {
        Self(get!(|out| hipStreamCreate(out)))
    }

    pub fn non_blocking() -> Self {
        Self(get!(|out| hipStreamCreateWithFlags(
            out,
            hipStreamNonBlocking
        )))
    }

    pub fn synchronize(&self) {
        ok!(hipStreamSynchronize(self.0));
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = status!(hipStreamDestroy(self.0));
    }
}

pub struct Event(pub hipEvent_t);

impl Event {
    pub fn new() -> Self {
        Self(get!(|out| hipEventCreate(out)))
    }

    pub fn recorded(stream: hipStream_t) -> Self {
        let event = Self::new();
        ok!(hipEventRecord(event.0, stream));
        event
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        let _ = status!(hipEventDestroy(self.0));
    }
}

/// Keeps a stream busy until it is opened or dropped.
pub struct Gate(Sender<()>);

impl Gate {
    /// A runtime that wrongly waits for the gate fails its test after this long, and does not hang.
    const PATIENCE: Duration = Duration::from_secs(20);

    pub fn close(stream: hipStream_t) -> Self {
        unsafe extern "C" fn wait(receiver: *mut c_void) {
            // SAFETY: `close` leaked this box for this one call.
            let receiver = unsafe { Box::from_raw(receiver.cast::<Receiver<()>>()) };
            let _ = receiver.recv_timeout(Gate::PATIENCE);
        }
        let (sender, receiver) = channel::<()>();
        ok!(hipLaunchHostFunc(
            stream,
            Some(wait),
            Box::into_raw(Box::new(receiver)).cast()
        ));
        Self(sender)
    }

    pub fn open(self) {}
}
