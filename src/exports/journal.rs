//! The registrations that were made before there was a runtime.
//!
//! They are replayed as soon as a runtime has been opened, before its version is asked. That call
//! starts the driver, and a linked program has registered by then.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::sync::{Mutex, MutexGuard};
use std::{mem, ptr};

use super::managed;
use crate::loader::address::Address;
use crate::loader::{init, lazy, loaded::LoadedLibrary};

/// Identifies a binary in its registrations.
pub(super) type Handle = *mut *mut c_void;

/// Makes a call, given the runtime's function and the place of its handle for the binary.
type Replay = Box<dyn Fn(Address, &mut Handle)>;

type Functions = BTreeMap<&'static CStr, Option<Address>>;

const UNREGISTER: &CStr = c"__hipUnregisterFatBinary";

/// The functions that can be called as soon as a runtime is open.
const ALWAYS_CALLABLE: [&CStr; 6] = [
    c"__hipRegisterFatBinary",
    c"__hipRegisterFunction",
    c"__hipRegisterSurface",
    c"__hipRegisterTexture",
    c"__hipRegisterVar",
    UNREGISTER,
];

static JOURNAL: Mutex<Journal> = Mutex::new(Journal {
    binaries: Vec::new(),
    calls: Vec::new(),
    functions: Functions::new(),
    is_finished: false,
});

thread_local! {
    /// Set while this thread holds the journal and is calling the runtime.
    static IS_REPLAYING: Cell<bool> = const { Cell::new(false) };
}

struct Journal {
    binaries: Vec<Binary>,
    /// In their original order. They are kept after the replay, along with the names that they own.
    calls: Vec<Call>,
    /// The functions of the runtime that was opened last.
    functions: Functions,
    /// Whether that runtime has been accepted.
    is_finished: bool,
}

// SAFETY: the journal holds strings, and addresses for a runtime that takes them from any thread.
unsafe impl Send for Journal {}

struct Binary {
    /// The runtime's handle, or null while it has none.
    real: Box<Handle>,
}

impl Binary {
    /// The handle that the object was given. No runtime's handle can have this address.
    fn handle(&self) -> Handle {
        (&raw const *self.real).cast_mut().cast()
    }
}

struct Call {
    binary: Handle,
    function: &'static CStr,
    replay: Replay,
    is_made: bool,
}

fn position(binaries: &[Binary], handle: Handle) -> Option<usize> {
    binaries.iter().rposition(|known| known.handle() == handle)
}

/// Records a call while there is no runtime, and otherwise makes it. Returns the binary's handle,
/// which is a new one if none is given.
pub(super) fn register(binary: Option<Handle>, function: &'static CStr, replay: Replay) -> Handle {
    // This is checked under the lock, so that nothing is recorded after the last replay.
    if let Some(mut journal) = lock().filter(|_| init::set_hook(replay_all)) {
        let binary = binary.unwrap_or_else(|| journal.add_binary());
        let index = journal.calls.len();
        journal.calls.push(Call {
            binary,
            function,
            replay,
            is_made: false,
        });
        // A runtime may be open already, for the sake of a managed variable.
        journal.make_calls_from(index);
        return binary;
    }
    let Ok(runtime) = init::load() else {
        return ptr::null_mut();
    };
    // `load` has waited for the replay, which gives a recorded binary its real handle.
    let mut real = binary.map_or(ptr::null_mut(), real_handle);
    if let Some(function) = find(function, &runtime.library) {
        replay(function, &mut real);
    }
    real
}

/// Drops all record of a binary, and unregisters it from the runtime that has it.
pub(super) fn unregister(handle: Handle) {
    let recorded = lock().and_then(|mut journal| {
        let index = position(&journal.binaries, handle)?;
        journal.calls.retain(|call| call.binary != handle);
        let real = *journal.binaries.remove(index).real;
        Some((journal.function(UNREGISTER), real))
    });
    let loaded = || init::loaded()?.library.symbol(UNREGISTER);
    let (function, real) = recorded.unwrap_or_else(|| (loaded(), handle));
    unregister_with(function, real);
}

fn unregister_with(function: Option<Address>, real: Handle) {
    if let Some(function) = function.filter(|_| !real.is_null()) {
        // SAFETY: this is the `UNREGISTER` of the runtime that gave the handle, which is used no more.
        unsafe { function.cast::<unsafe extern "C" fn(Handle)>()(real) }
    }
}

/// The runtime's handle for one that an object holds, which is the same unless it was recorded.
fn real_handle(handle: Handle) -> Handle {
    let recorded = lock().and_then(|journal| {
        let index = position(&journal.binaries, handle)?;
        Some(*journal.binaries[index].real)
    });
    recorded.unwrap_or(handle)
}

/// A runtime's function, if it can be called yet.
fn find(function: &CStr, runtime: &LoadedLibrary) -> Option<Address> {
    let is_callable = || function != managed::REGISTER || managed::can_register(runtime);
    runtime.symbol(function).filter(|_| is_callable())
}

/// Makes the recorded calls. Returns only when they have been made, by whichever thread.
fn replay_all(runtime: &LoadedLibrary) {
    let mut functions = Functions::from(ALWAYS_CALLABLE.map(|name| (name, None)));
    match lock_for_replay() {
        Some(journal) => functions.extend(journal.calls.iter().map(|call| (call.function, None))),
        None => return,
    }
    // `dlsym` waits for any library's constructor, which may itself be waiting for the journal.
    for (name, address) in &mut functions {
        *address = find(name, runtime);
    }
    let Some(mut journal) = lock_for_replay() else {
        return;
    };
    // If this is another runtime, the earlier one was refused or replaced and is not called again.
    let is_new = journal.function(UNREGISTER) != functions[UNREGISTER];
    if is_new {
        journal.start_over();
    }
    journal.functions = functions;
    journal.make_calls_from(0);
    journal.is_finished = init::is_accepted(runtime);
    if is_new {
        // SAFETY: the handler runs before the library that holds it is unloaded.
        unsafe { libc::atexit(unregister_replayed) };
    }
}

impl Journal {
    fn function(&self, name: &CStr) -> Option<Address> {
        *self.functions.get(name)?
    }

    fn add_binary(&mut self) -> Handle {
        let binary = Binary {
            real: Box::new(ptr::null_mut()),
        };
        let handle = binary.handle();
        self.binaries.push(binary);
        handle
    }

    fn start_over(&mut self) {
        for binary in &mut self.binaries {
            *binary.real = ptr::null_mut();
        }
        for call in &mut self.calls {
            call.is_made = false;
        }
    }

    fn make_calls_from(&mut self, first: usize) {
        IS_REPLAYING.set(true);
        for call in self.calls[first..].iter_mut().filter(|call| !call.is_made) {
            if let Some(&Some(function)) = self.functions.get(call.function)
                && let Some(index) = position(&self.binaries, call.binary)
            {
                (call.replay)(function, &mut self.binaries[index].real);
                call.is_made = true;
            }
        }
        IS_REPLAYING.set(false);
    }
}

/// Exit handlers run last in, first out. The objects set theirs before the runtime was opened, so
/// they would unregister from a runtime that has been destroyed. This handler runs before that.
/// Like theirs, it also runs when the library that holds it is closed.
extern "C" fn unregister_replayed() {
    let Some(mut journal) = lock() else {
        return;
    };
    let function = journal.function(UNREGISTER);
    let binaries = journal.binaries.iter_mut().rev();
    let handles: Vec<Handle> = (binaries.map(|binary| mem::take(&mut *binary.real))).collect();
    drop(journal);
    for real in handles {
        unregister_with(function, real);
    }
}

fn lock_for_replay() -> Option<MutexGuard<'static, Journal>> {
    lock().filter(|journal| !journal.is_finished && !journal.calls.is_empty())
}

/// `None` for a call from within the replay, as when the runtime opens a library that has kernels.
/// The journal knows nothing of those.
fn lock() -> Option<MutexGuard<'static, Journal>> {
    (!IS_REPLAYING.get()).then(|| lazy::lock(&JOURNAL))
}
