//! Initialises the process's runtime exactly once, however many threads ask for it.
//!
//! A thread never waits for another to open a library. It might be in a library's constructor, and
//! so hold the system loader's lock, which the other thread needs. Instead it opens the same file,
//! and the system loads that only once.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use super::address::Address;
use super::error::{LoadError, LoadErrorKind, Refusal};
use super::lazy::lock;
use super::loaded::{LoadedLibrary, Resolver};
use super::os::SharedObject;
use super::runtime::{self, Runtime};
use super::search::{self, Search};
use crate::libraries::HIP;
use crate::locations;

static RUNTIME: OnceLock<Runtime> = OnceLock::new();
/// A failed search is not repeated, but `load_from` and `load_with` can still set the runtime.
static SEARCH_ERROR: OnceLock<LoadError> = OnceLock::new();
/// What is being opened. The runtime is set only under this lock.
static IN_PROGRESS: Mutex<Option<Request>> = Mutex::new(None);
static HOOK: OnceLock<fn(&LoadedLibrary)> = OnceLock::new();

#[derive(Clone, PartialEq)]
enum Request {
    Search,
    File(OsString),
}

/// The runtime, if there is one yet. Unlike `loaded`, this runs no hook.
pub(crate) fn current() -> Option<&'static Runtime> {
    RUNTIME.get()
}

/// The runtime, if there is one yet, ready to be called.
pub(crate) fn loaded() -> Option<&'static Runtime> {
    // Every first call comes through here, so registrations are replayed before any thread's.
    current().inspect(|runtime| run_hook(&runtime.library))
}

fn run_hook(library: &LoadedLibrary) {
    if cfg!(feature = "export-symbols")
        && let Some(hook) = HOOK.get()
    {
        hook(library);
    }
}

/// Sets a function that runs when a runtime has been opened but not yet called, and again each time
/// that the accepted runtime is handed out. Returns false if there already is a runtime.
#[cfg(feature = "export-symbols")]
pub(crate) fn set_hook(hook: fn(&LoadedLibrary)) -> bool {
    let _in_progress = lock(&IN_PROGRESS);
    HOOK.get_or_init(|| hook);
    current().is_none()
}

/// Whether a library has become the process's runtime. One that is only open may still be refused.
#[cfg(feature = "export-symbols")]
pub(crate) fn is_accepted(library: &LoadedLibrary) -> bool {
    current().is_some_and(|runtime| std::ptr::eq(&runtime.library, library))
}

/// Opens the runtime that a search would choose and runs the hook, without starting the driver.
#[cfg(feature = "export-symbols")]
pub(crate) fn open_without_starting() {
    if current().is_none()
        && let (Some(object), _) = find(&Request::Search, &mut Search::new(&HIP))
    {
        run_hook(&LoadedLibrary::File(object));
    }
}

pub(crate) fn load() -> Result<&'static Runtime, &'static LoadError> {
    match (loaded(), SEARCH_ERROR.get()) {
        (Some(runtime), _) => Ok(runtime),
        (None, Some(error)) => Err(error),
        _ => initialise(&Request::Search).map_err(|error| SEARCH_ERROR.get_or_init(|| error)),
    }
}

pub(super) fn load_from(path: &Path) -> Result<&'static Runtime, LoadError> {
    let file = search::anchored(path);
    let runtime = initialise(&Request::File(file.clone().into()))?;
    match (runtime.library.object(), SharedObject::if_open(&file)) {
        (Some(ours), Some(wanted)) if *ours == wanted => Ok(runtime),
        _ => Err(already_loaded(runtime)),
    }
}

pub(super) fn load_with(resolve: Resolver) -> Result<&'static Runtime, LoadError> {
    if let Some(runtime) = loaded() {
        return Err(already_loaded(runtime));
    }
    let lacks_version = (
        LoadErrorKind::Unusable,
        "it has no hipRuntimeGetVersion".into(),
    );
    let candidate = match HIP.required_function.and_then(&resolve) {
        Some(get_version) => check(LoadedLibrary::Resolver(resolve), Address(get_version)),
        None => Err(lacks_version),
    };
    let candidate = candidate.map_err(|(kind, reason)| {
        let report = format!("the runtime given to load_with is refused: {reason}");
        LoadError::new(kind, report)
    })?;
    let rejected = loop {
        let in_progress = lock(&IN_PROGRESS);
        let Some(earlier) = in_progress.clone() else {
            break RUNTIME.set(candidate).err();
        };
        drop(in_progress);
        // If it fails, the thread that asked for it gets the error.
        let _ = complete(&earlier);
    };
    let runtime = load().map_err(LoadError::clone)?;
    if rejected.is_some() {
        Err(already_loaded(runtime))
    } else {
        Ok(runtime)
    }
}

/// Completes any earlier request, and then this one if there is still no runtime.
fn initialise(request: &Request) -> Result<&'static Runtime, LoadError> {
    loop {
        if let Some(runtime) = loaded() {
            return Ok(runtime);
        }
        let mut in_progress = lock(&IN_PROGRESS);
        if current().is_none() {
            let first = in_progress.get_or_insert_with(|| request.clone()).clone();
            drop(in_progress);
            match complete(&first) {
                Err(error) if first == *request => return Err(error),
                _ => {}
            }
        }
    }
}

fn complete(request: &Request) -> Result<(), LoadError> {
    let opened = open(request);
    let mut in_progress = lock(&IN_PROGRESS);
    in_progress.take_if(|pending| pending == request);
    opened.map(|runtime| drop(RUNTIME.set(runtime)))
}

fn open(request: &Request) -> Result<Runtime, LoadError> {
    let mut search = Search::new(&HIP);
    search.refusal = runtime::refusal;
    let (found, advice) = find(request, &mut search);
    // Even a refused runtime ends the search, since a second one would clash with it in the process.
    if let (Some(object), Some(get_version)) = (found, search.required_function) {
        let file = object.path().to_path_buf();
        match check(LoadedLibrary::File(object), get_version) {
            Ok(runtime) => return Ok(runtime),
            Err((kind, reason)) => search.note(kind, &file, &reason),
        }
    }
    Err(search.into_error(advice))
}

/// Opens the library for a request. Also returns the advice to give if that fails.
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

fn check(library: LoadedLibrary, get_version: Address) -> Result<Runtime, Refusal> {
    run_hook(&library);
    Runtime::check(library, get_version)
}

fn already_loaded(runtime: &Runtime) -> LoadError {
    let origin = runtime.path().unwrap_or(Path::new("load_with")).display();
    LoadError::new(
        LoadErrorKind::AlreadyLoaded,
        format!("a process has one HIP runtime, and this one already has another, from {origin}"),
    )
}
