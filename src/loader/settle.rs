//! Settles which runtime is the process's, among all the threads that ask.
//!
//! No thread waits for another to open a library, since it may itself be in a constructor that the
//! other is waiting for. It opens the same library instead, which the system loads only once.

use std::ffi::{CStr, OsString};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::address::Address;
use super::error::{LoadError, LoadErrorKind, Refusal};
use super::os::SharedObject;
use super::provider::Outcome;
use super::runtime::{self, LIBRARY, Runtime};
use super::search::{self, Search};
use super::source::{Origin, Resolver};
use crate::locations;

static RUNTIME: Outcome<Runtime> = Outcome::new();
/// What is being opened. The runtime is set only under this lock.
static IN_PROGRESS: Mutex<Option<Request>> = Mutex::new(None);
static HOOK: OnceLock<fn(Lookup, Stage)> = OnceLock::new();

/// Finds a runtime's functions.
pub(crate) type Lookup<'a> = &'a dyn Fn(&CStr) -> Option<Address>;

/// When the hook runs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    /// Nothing in the runtime has been called, and it may yet be refused.
    Opened,
    /// Each time before the process's runtime is handed out.
    Accepted,
}

#[derive(Clone, PartialEq)]
enum Request {
    Search,
    File(OsString),
}

/// The runtime, if there is one yet.
pub(crate) fn loaded() -> Option<&'static Runtime> {
    let runtime = RUNTIME.found.get()?;
    // Every first call comes through here, so none can overtake the hook.
    run_hook(&runtime.source.origin, Stage::Accepted);
    Some(runtime)
}

fn run_hook(origin: &Origin, stage: Stage) {
    if cfg!(feature = "export-symbols")
        && let Some(hook) = HOOK.get()
    {
        hook(&|name| origin.symbol(name), stage);
    }
}

/// Has `hook` run at each stage of loading a runtime. False if there already is one.
#[cfg(feature = "export-symbols")]
pub(crate) fn defer(hook: fn(Lookup, Stage)) -> bool {
    let _in_progress = lock();
    HOOK.get_or_init(|| hook);
    !is_loaded()
}

/// Shows the hook the runtime that a search would take, without the call that starts the driver.
#[cfg(feature = "export-symbols")]
pub(crate) fn open_without_starting() {
    if !is_loaded()
        && let (Some(object), _) = find(&Request::Search, &mut Search::new(&LIBRARY))
    {
        run_hook(&Origin::Object(object), Stage::Opened);
    }
}

pub(crate) fn is_loaded() -> bool {
    RUNTIME.found.get().is_some()
}

pub(crate) fn load() -> Result<&'static Runtime, &'static LoadError> {
    match loaded() {
        Some(runtime) => Ok(runtime),
        None => RUNTIME.unless_failed(|| settle(&Request::Search)),
    }
}

pub(super) fn load_from(path: &Path) -> Result<&'static Runtime, LoadError> {
    let file = search::anchored(path);
    let runtime = settle(&Request::File(file.clone().into()))?;
    match (runtime.source.object(), SharedObject::if_open(&file)) {
        (Some(ours), Some(wanted)) if *ours == wanted => Ok(runtime),
        _ => Err(taken(runtime)),
    }
}

pub(super) fn load_with(resolve: Resolver) -> Result<&'static Runtime, LoadError> {
    if let Some(runtime) = loaded() {
        return Err(taken(runtime));
    }
    let candidate = match LIBRARY.required_function.and_then(&resolve) {
        Some(get_version) => check(Origin::Resolver(resolve), Address(get_version)),
        None => Err((
            LoadErrorKind::Unusable,
            "it has no hipRuntimeGetVersion".into(),
        )),
    };
    let candidate = candidate.map_err(|(kind, reason)| {
        let report = format!("the runtime given to load_with is refused: {reason}");
        LoadError::new(kind, report)
    })?;
    let rejected = loop {
        let in_progress = lock();
        let Some(earlier) = in_progress.clone() else {
            break RUNTIME.found.set(candidate).err();
        };
        drop(in_progress);
        // Its outcome is for the thread that asked.
        let _ = carry_out(&earlier);
    };
    let runtime = load().map_err(LoadError::clone)?;
    if rejected.is_some() {
        Err(taken(runtime))
    } else {
        Ok(runtime)
    }
}

/// Carries out a request, after any that came first, unless there is a runtime by then.
fn settle(request: &Request) -> Result<&'static Runtime, LoadError> {
    loop {
        if let Some(runtime) = loaded() {
            return Ok(runtime);
        }
        let mut in_progress = lock();
        if !is_loaded() {
            let first = in_progress.get_or_insert_with(|| request.clone()).clone();
            drop(in_progress);
            match carry_out(&first) {
                Err(error) if first == *request => return Err(error),
                _ => {}
            }
        }
    }
}

fn carry_out(request: &Request) -> Result<(), LoadError> {
    let opened = open(request);
    let mut in_progress = lock();
    in_progress.take_if(|current| current == request);
    opened.map(|runtime| drop(RUNTIME.found.set(runtime)))
}

fn open(request: &Request) -> Result<Runtime, LoadError> {
    let mut search = Search::new(&LIBRARY);
    search.refusal = runtime::refusal;
    let (found, advice) = find(request, &mut search);
    // A runtime that is refused ends the search too: a second would clash with it in the process.
    if let (Some(object), Some(get_version)) = (found, search.required_function) {
        let file = object.path().to_path_buf();
        match check(Origin::Object(object), get_version) {
            Ok(runtime) => return Ok(runtime),
            Err((kind, reason)) => search.note(kind, &file, &reason),
        }
    }
    Err(search.into_error(advice))
}

/// Opens the library that a request means. The text is the advice for a failure.
fn find(request: &Request, search: &mut Search) -> (Option<SharedObject>, &'static str) {
    match (request, locations::variable("AMDHIP_LIBRARY")) {
        (Request::File(file), _) => (
            search.file(file.as_ref()),
            "That file was given to load_from.",
        ),
        (Request::Search, Some(file)) => (
            search.file(&search::anchored(&file)),
            "AMDHIP_LIBRARY names that file, so no other was tried.",
        ),
        (Request::Search, None) => (
            search
                .in_process()
                .or_else(|| search.installed())
                .or_else(|| search.passed_over()),
            "Install ROCm 6 or later, or set ROCM_PATH to an install or AMDHIP_LIBRARY to the file.",
        ),
    }
}

fn check(origin: Origin, get_version: Address) -> Result<Runtime, Refusal> {
    run_hook(&origin, Stage::Opened);
    Runtime::check(origin, get_version)
}

fn taken(runtime: &Runtime) -> LoadError {
    let origin = runtime.path().unwrap_or(Path::new("load_with")).display();
    LoadError::new(
        LoadErrorKind::AlreadyLoaded,
        format!("a process has one HIP runtime, and this one already has another, from {origin}"),
    )
}

fn lock() -> MutexGuard<'static, Option<Request>> {
    IN_PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}
