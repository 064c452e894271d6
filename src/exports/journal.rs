//! The registrations that were made before there was a runtime.

use std::boxed::Box;
use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::vec::Vec;
use std::{mem, ptr};

use crate::loader::symbol::Address;
use crate::loader::{Runtime, hip};

pub(super) type Handle = *mut *mut c_void;

/// Makes a recorded call, given the runtime's function and its handle for the binary.
type Call = Box<dyn FnOnce(Address, Handle)>;

const REGISTER_BINARY: &str = "__hipRegisterFatBinary\0";

static JOURNAL: Mutex<Journal> = Mutex::new(Journal {
    binaries: BTreeMap::new(),
    entries: Vec::new(),
    replayed: Vec::new(),
});

struct Journal {
    /// By the handle that their object was given.
    binaries: BTreeMap<Handle, Binary>,
    /// The calls still to be made, in the order in which they came.
    entries: Vec<Entry>,
    /// The binaries that have reached the runtime, in that order.
    replayed: Vec<Handle>,
}

// SAFETY: the journal holds addresses for the runtime, which takes them from any thread.
unsafe impl Send for Journal {}

struct Binary {
    /// The runtime's handle, or null while it has none. Its address is the object's handle.
    real: Box<Handle>,
    wrapper: *const c_void,
    names: Names,
}

struct Entry {
    binary: Handle,
    /// The runtime's function, ending with a NUL.
    function: &'static str,
    /// `None` for the registration of the binary itself.
    call: Option<Call>,
}

/// Copies of the names in one binary's registrations.
#[derive(Default)]
pub(super) struct Names(Vec<CString>);

impl Names {
    /// # Safety
    ///
    /// `name` must be null or a C string.
    pub(super) unsafe fn add(&mut self, name: *const c_char) -> *mut c_char {
        if name.is_null() {
            return ptr::null_mut();
        }
        // SAFETY: the caller's promise.
        self.0.push(unsafe { CStr::from_ptr(name) }.into());
        self.0
            .last()
            .map_or(ptr::null_mut(), |copy| copy.as_ptr().cast_mut())
    }
}

/// Records a binary and gives it a handle, unless there is a runtime.
pub(super) fn record_binary(wrapper: *const c_void) -> Option<Handle> {
    let mut journal = lock_if_waiting()?;
    let mut real: Box<Handle> = Box::default();
    let handle: Handle = (&raw mut *real).cast();
    journal.binaries.insert(
        handle,
        Binary {
            real,
            wrapper,
            names: Names::default(),
        },
    );
    journal.entries.push(Entry {
        binary: handle,
        function: REGISTER_BINARY,
        call: None,
    });
    Some(handle)
}

/// Records a call on a binary, unless there is a runtime.
pub(super) fn record(
    handle: Handle,
    function: &'static str,
    make: impl FnOnce(&mut Names) -> Call,
) -> bool {
    let Some(mut journal) = lock_if_waiting() else {
        return false;
    };
    let Some(binary) = journal.binaries.get_mut(&handle) else {
        return false;
    };
    let call = Some(make(&mut binary.names));
    journal.entries.push(Entry {
        binary: handle,
        function,
        call,
    });
    true
}

/// The runtime's handle for one that an object holds, which is the same unless it was recorded.
pub(super) fn real_handle(handle: Handle) -> Handle {
    lock()
        .binaries
        .get(&handle)
        .map_or(handle, |binary| *binary.real)
}

/// Drops all record of a binary, and returns the runtime's handle, or null if it has none.
pub(super) fn forget(handle: Handle) -> Handle {
    let mut journal = lock();
    journal.entries.retain(|entry| entry.binary != handle);
    journal
        .binaries
        .remove(&handle)
        .map_or(handle, |binary| *binary.real)
}

/// Makes the recorded calls. Returns only when they have all been made, by whichever thread.
pub(crate) fn replay(runtime: &Runtime) {
    let mut functions: BTreeMap<&str, Option<Address>> = BTreeMap::new();
    functions.extend(lock().entries.iter().map(|entry| (entry.function, None)));
    if functions.is_empty() {
        return;
    }
    // Looked up without the lock, which a library's constructor may be waiting for.
    for (name, address) in &mut functions {
        *address = CStr::from_bytes_with_nul(name.as_bytes())
            .ok()
            .and_then(|name| runtime.symbol(name));
    }
    let journal = &mut *lock();
    if journal.entries.is_empty() {
        return;
    }
    for Entry {
        binary: handle,
        function,
        call,
    } in mem::take(&mut journal.entries)
    {
        let (Some(binary), Some(&Some(function))) =
            (journal.binaries.get_mut(&handle), functions.get(function))
        else {
            continue;
        };
        if let Some(call) = call {
            call(function, *binary.real);
        } else {
            // SAFETY: this is the runtime's `__hipRegisterFatBinary`, and a wrapper outlives its
            // registration.
            *binary.real = unsafe {
                function.cast::<unsafe extern "C" fn(*const c_void) -> Handle>()(binary.wrapper)
            };
            journal.replayed.push(handle);
        }
    }
    atexit(unregister_replayed);
}

/// Exit handlers run last in, first out. The objects set theirs before the runtime was opened, so
/// they would unregister from a runtime that has been destroyed. This gets there first.
extern "C" fn unregister_replayed() {
    let replayed = mem::take(&mut lock().replayed);
    for handle in replayed.iter().rev() {
        let real = lock()
            .binaries
            .get_mut(handle)
            .map(|binary| mem::take(&mut *binary.real));
        if let Some(real) = real.filter(|real| !real.is_null()) {
            // SAFETY: the runtime gave this handle, and it is used no more.
            unsafe { crate::__hipUnregisterFatBinary(real) };
        }
    }
}

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> c_int;
}

/// Checked under the lock, so that nothing is recorded after the replay.
fn lock_if_waiting() -> Option<MutexGuard<'static, Journal>> {
    Some(lock()).filter(|_| !hip::is_loaded())
}

fn lock() -> MutexGuard<'static, Journal> {
    JOURNAL.lock().unwrap_or_else(PoisonError::into_inner)
}
