//! Settles which runtime is the process's, among all the threads that ask.
//!
//! No thread waits for another to open a library, since it may itself be in a constructor that the
//! other is waiting for. It opens the same library instead, which the system loads only once.

use std::ffi::OsString;
use std::format;
use std::path::Path;
use std::string::String;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::LoadError;
use super::os::Library;
use super::runtime::{ACCEPTED_MAJORS, Resolver, Runtime, Source, VERSION_FUNCTION};
use super::search::{self, Search};
use super::symbol::{Address, Symbol};
use crate::locations;

static RUNTIME: OnceLock<Runtime> = OnceLock::new();
static FAILED_SEARCH: OnceLock<LoadError> = OnceLock::new();
/// What is being opened. `RUNTIME` is set only under this lock.
static IN_PROGRESS: Mutex<Option<Request>> = Mutex::new(None);

#[derive(Clone, PartialEq)]
enum Request {
    Search,
    File(OsString),
}

pub(crate) fn find(symbol: &Symbol) -> Result<(), &'static LoadError> {
    let runtime = load()?;
    runtime.answer(symbol, &|function| match symbol.correction {
        Some(correction) => Some(correction.apply(function?, runtime.version())),
        None => function,
    });
    Ok(())
}

/// The runtime, if there is one yet.
pub(crate) fn loaded() -> Option<&'static Runtime> {
    let runtime = RUNTIME.get()?;
    // Every first call comes through here, so none can overtake the registrations.
    #[cfg(feature = "export-symbols")]
    crate::exports::replay(runtime);
    Some(runtime)
}

#[cfg(feature = "export-symbols")]
pub(crate) fn is_loaded() -> bool {
    RUNTIME.get().is_some()
}

pub(crate) fn load() -> Result<&'static Runtime, &'static LoadError> {
    if let Some(runtime) = loaded() {
        return Ok(runtime);
    }
    match FAILED_SEARCH.get() {
        Some(error) => Err(error),
        None => settle(&Request::Search).map_err(|error| FAILED_SEARCH.get_or_init(|| error)),
    }
}

pub(super) fn load_from(path: &Path) -> Result<&'static Runtime, LoadError> {
    let file = search::anchored(path);
    let runtime = settle(&Request::File(file.clone().into()))?;
    match (runtime.library(), Library::if_open(&file)) {
        (Some(ours), Some(wanted)) if *ours == wanted => Ok(runtime),
        _ => Err(taken(runtime)),
    }
}

pub(super) fn load_with(resolve: Resolver) -> Result<&'static Runtime, LoadError> {
    if let Some(runtime) = loaded() {
        return Err(taken(runtime));
    }
    let candidate = resolve(VERSION_FUNCTION)
        .ok_or_else(|| String::from("it has no hipRuntimeGetVersion"))
        .and_then(|function| Runtime::check(Source::Resolver(resolve), Address(function)))
        .map_err(|reason| {
            LoadError::new(format!(
                "the runtime given to load_with is refused: {reason}"
            ))
        })?;
    let rejected = loop {
        let in_progress = lock();
        let Some(earlier) = in_progress.clone() else {
            break RUNTIME.set(candidate).err();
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
        if RUNTIME.get().is_none() {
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
    opened.map(|runtime| drop(RUNTIME.set(runtime)))
}

fn open(request: &Request) -> Result<Runtime, LoadError> {
    let mut search = Search::new(locations::HIP, ACCEPTED_MAJORS, Some(VERSION_FUNCTION));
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
    if let (Some(library), Some(get_version)) = (found, search.landmark_address()) {
        let file = library.path().to_path_buf();
        match Runtime::check(Source::Library(library), get_version) {
            Ok(runtime) => return Ok(runtime),
            Err(reason) => search.note(&file, &reason),
        }
    }
    Err(search.into_error("the HIP runtime", advice))
}

fn taken(runtime: &Runtime) -> LoadError {
    let origin = runtime.path().unwrap_or(Path::new("load_with")).display();
    LoadError::new(format!(
        "a process has one HIP runtime, and this one already has another, from {origin}"
    ))
}

fn lock() -> MutexGuard<'static, Option<Request>> {
    IN_PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}
