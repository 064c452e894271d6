//! Finds the hipRTC that belongs to the process's runtime.

use std::ffi::{CStr, c_char};
use std::format;
use std::sync::OnceLock;

use super::fallback::Lacked;
use super::os::Library;
use super::search::Search;
use super::symbol::{Address, Symbol};
use super::{LoadError, Runtime, hip};
use crate::{hiprtcResult, locations};

/// One library gives all the functions, because a program made by one means nothing to another.
enum Provider {
    Runtime(&'static Runtime),
    Library(Library),
}

static PROVIDER: OnceLock<Result<Provider, LoadError>> = OnceLock::new();

static LACKED: Lacked = Lacked::new(
    c"HIPRTC_ERROR_INTERNAL_ERROR: an internal error, or a call to what this hipRTC lacks:",
);

pub(crate) fn find(symbol: &Symbol) -> Result<(), &'static LoadError> {
    let name = symbol.name();
    let adapt = |function: Option<Address>| {
        LACKED.watch(name, function, c"hiprtcGetErrorString", explaining)
    };
    match load(name)? {
        Provider::Runtime(runtime) => runtime.answer(symbol, &adapt),
        Provider::Library(library) => {
            let function = library.symbol(name);
            symbol.answer.get_or_init(|| adapt(function));
        }
    }
    Ok(())
}

pub(super) fn has_symbol(name: &CStr) -> bool {
    load(name).is_ok_and(|provider| match provider {
        Provider::Runtime(runtime) => runtime.has_symbol(name),
        Provider::Library(library) => library.exports(name),
    })
}

fn load(wanted: &CStr) -> Result<&'static Provider, &'static LoadError> {
    let runtime = hip::load()?;
    if let Some(known) = PROVIDER.get() {
        return known.as_ref();
    }
    let provider = search(runtime, wanted);
    PROVIDER.get_or_init(|| provider).as_ref()
}

fn search(runtime: &'static Runtime, wanted: &CStr) -> Result<Provider, LoadError> {
    let [major, minor] = runtime.release();
    let mut search = Search::new(locations::HIPRTC, major..=major, None);
    if let Some(path) = runtime.path() {
        if let Some(library) = search.beside(path, Some(minor)) {
            return Ok(Provider::Library(library));
        }
        search.note(
            path,
            "no usable hipRTC lies beside this runtime, or is part of it",
        );
    }
    if [wanted, c"hiprtcCreateProgram", c"hiprtcVersion"]
        .iter()
        .any(|name| runtime.symbol(name).is_some())
    {
        return Ok(Provider::Runtime(runtime));
    }
    let advice =
        format!("Install the hipRTC of HIP {major}.{minor}. The runtime works without it.");
    search
        .installed()
        .map(Provider::Library)
        .ok_or_else(|| search.into_error("hipRTC", &advice))
}

wrapper! {
    fn explaining(real; status: hiprtcResult) -> *const c_char {
        match LACKED.text() {
            Some(text) if status == hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR => text,
            // SAFETY: the function accepts any value.
            _ => unsafe { real(status) },
        }
    }
}
