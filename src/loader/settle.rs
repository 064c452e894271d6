//! Settles which runtime is the process's, among all the threads that ask.
//!
//! No thread waits for another to open a library, since it may itself be in a constructor that the
//! other is waiting for. It opens the same library instead, which the system loads only once.

use std::ffi::OsString;
use std::format;
use std::path::Path;
use std::string::String;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::address::Address;
use super::error::{LoadError, LoadErrorKind};
use super::os::SharedObject;
use super::provider::Outcome;
use super::runtime::{self, LIBRARY, Runtime};
use super::search::{self, Search};
use super::source::{Origin, Resolver};
use crate::locations;

static RUNTIME: Outcome<Runtime> = Outcome::new();
/// What is being opened. The runtime is set only under this lock.
static IN_PROGRESS: Mutex<Option<Request>> = Mutex::new(None);
static HOOK: OnceLock<fn(&Runtime)> = OnceLock::new();

#[derive(Clone, PartialEq)]
enum Request {
    Search,
    File(OsString),
}

/// The runtime, if there is one yet.
pub(crate) fn loaded() -> Option<&'static Runtime> {
    let runtime = RUNTIME.found.get()?;
    // Every first call comes through here, so none can overtake the hook.
    if cfg!(feature = "export-symbols")
        && let Some(hook) = HOOK.get()
    {
        hook(runtime);
    }
    Some(runtime)
}

/// Has `hook` run each time before the runtime is handed out. False if there already is one.
#[cfg(feature = "export-symbols")]
pub(crate) fn defer(hook: fn(&Runtime)) -> bool {
    let _in_progress = lock();
    HOOK.get_or_init(|| hook);
    !is_loaded()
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
    let get_version = LIBRARY.required_function.and_then(&resolve);
    let candidate = get_version
        .ok_or_else(|| {
            (
                LoadErrorKind::Unusable,
                String::from("it has no hipRuntimeGetVersion"),
            )
        })
        .and_then(|function| Runtime::check(Origin::Resolver(resolve), Address(function)))
        .map_err(|(kind, reason)| {
            LoadError::new(
                kind,
                format!("the runtime given to load_with is refused: {reason}"),
            )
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
    let (found, advice) = match (request, locations::variable("AMDHIP_LIBRARY")) {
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
    };
    // A runtime that is refused ends the search too: a second would clash with it in the process.
    if let (Some(object), Some(get_version)) = (found, search.required_function) {
        let file = object.path().to_path_buf();
        match Runtime::check(Origin::Object(object), get_version) {
            Ok(runtime) => return Ok(runtime),
            Err((kind, reason)) => search.note(kind, &file, &reason),
        }
    }
    Err(search.into_error(advice))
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
