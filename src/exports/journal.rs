//! The registrations that were made before there was a runtime.

use std::boxed::Box;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_int, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::vec::Vec;
use std::{mem, ptr, thread_local};

use crate::loader::address::Address;
use crate::loader::runtime::Runtime;
use crate::loader::settle;

/// What stands for a binary in its registrations.
pub(super) type Handle = *mut *mut c_void;

/// Makes a recorded call, given the runtime's function and the place of its handle for the binary.
pub(super) type Replay = Box<dyn Fn(Address, &mut Handle)>;

static JOURNAL: Mutex<Journal> = Mutex::new(Journal {
    binaries: Vec::new(),
    calls: Vec::new(),
    is_replayed: false,
});

thread_local! {
    /// Set while this thread holds the journal and is calling the runtime.
    static IS_REPLAYING: Cell<bool> = const { Cell::new(false) };
}

struct Journal {
    binaries: Vec<Binary>,
    /// In the order in which they came. They outlast the replay, and so do the names that they own.
    calls: Vec<Call>,
    is_replayed: bool,
}

// SAFETY: the journal holds strings, and addresses for a runtime that takes them from any thread.
unsafe impl Send for Journal {}

struct Binary {
    /// The runtime's handle, or null while it has none.
    real: Box<Handle>,
}

impl Binary {
    /// What the object was given: an address that no runtime's handle can have.
    fn handle(&self) -> Handle {
        (&raw const *self.real).cast_mut().cast()
    }
}

struct Call {
    binary: Handle,
    function: &'static str,
    replay: Replay,
}

fn position(binaries: &[Binary], handle: Handle) -> Option<usize> {
    binaries.iter().rposition(|known| known.handle() == handle)
}

/// Records a binary and gives it a handle, unless there is a runtime.
pub(super) fn record_binary(function: &'static str, replay: Replay) -> Option<Handle> {
    let mut journal = lock_for_recording()?;
    let real = Box::new(ptr::null_mut());
    let binary = Binary { real };
    let handle = binary.handle();
    journal.binaries.push(binary);
    journal.calls.push(Call {
        binary: handle,
        function,
        replay,
    });
    Some(handle)
}

/// Records a call on a binary, unless there is a runtime. `function` ends with a NUL.
pub(super) fn record(
    binary: Handle,
    function: &'static str,
    replay: impl FnOnce() -> Replay,
) -> bool {
    let Some(mut journal) = lock_for_recording() else {
        return false;
    };
    journal.calls.push(Call {
        binary,
        function,
        replay: replay(),
    });
    true
}

/// The runtime's handle for one that an object holds, which is the same unless it was recorded.
pub(super) fn real_handle(handle: Handle) -> Handle {
    let recorded = lock().and_then(|journal| {
        let index = position(&journal.binaries, handle)?;
        Some(*journal.binaries[index].real)
    });
    recorded.unwrap_or(handle)
}

/// Drops all record of a binary, and returns the runtime's handle, or null if it has none.
pub(super) fn forget(handle: Handle) -> Handle {
    let recorded = lock().and_then(|mut journal| {
        let index = position(&journal.binaries, handle)?;
        journal.calls.retain(|call| call.binary != handle);
        Some(*journal.binaries.remove(index).real)
    });
    recorded.unwrap_or(handle)
}

/// Makes the recorded calls. Returns only when they have all been made, by whichever thread.
fn replay(runtime: &Runtime) {
    let mut functions: BTreeMap<&str, Option<Address>> = match lock_for_replay() {
        Some(journal) => (journal.calls.iter().map(|call| (call.function, None))).collect(),
        None => return,
    };
    // `dlsym` waits for any library's constructor, which may itself be waiting for the journal.
    for (name, address) in &mut functions {
        let name = CStr::from_bytes_until_nul(name.as_bytes()).unwrap_or_default();
        *address = runtime.source.symbol(name);
    }
    let Some(journal) = &mut lock_for_replay() else {
        return;
    };
    let Journal {
        binaries,
        calls,
        is_replayed,
    } = &mut **journal;
    IS_REPLAYING.set(true);
    for call in calls {
        if let Some(&Some(function)) = functions.get(call.function)
            && let Some(index) = position(binaries, call.binary)
        {
            (call.replay)(function, &mut binaries[index].real);
        }
    }
    IS_REPLAYING.set(false);
    *is_replayed = true;
    atexit(unregister_replayed);
}

/// Exit handlers run last in, first out. The objects set theirs before the runtime was opened, so
/// they would unregister from a runtime that has been destroyed. This gets there first. Like
/// theirs, it also runs when the library that holds it is closed.
extern "C" fn unregister_replayed() {
    let Some(mut journal) = lock() else {
        return;
    };
    let binaries = journal.binaries.iter_mut().rev();
    let handles: Vec<Handle> = (binaries.map(|binary| mem::take(&mut *binary.real))).collect();
    drop(journal);
    for handle in handles.into_iter().filter(|handle| !handle.is_null()) {
        // SAFETY: the runtime gave this handle, and it is used no more.
        unsafe { crate::__hipUnregisterFatBinary(handle) };
    }
}

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> c_int;
}

/// Asks for the runtime under the lock, so that nothing is recorded after the replay.
fn lock_for_recording() -> Option<MutexGuard<'static, Journal>> {
    lock().filter(|_| settle::defer(replay))
}

fn lock_for_replay() -> Option<MutexGuard<'static, Journal>> {
    lock().filter(|journal| !journal.is_replayed && !journal.calls.is_empty())
}

/// `None` for a call from within the replay, as when the runtime opens a library that has kernels.
/// The journal knows nothing of those.
fn lock() -> Option<MutexGuard<'static, Journal>> {
    (!IS_REPLAYING.get()).then(|| JOURNAL.lock().unwrap_or_else(PoisonError::into_inner))
}
