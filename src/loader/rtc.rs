//! Finds the hipRTC that belongs to the process's runtime.

use std::ffi::{CStr, c_char};

use super::error::{LoadError, LoadErrorKind};
use super::provider::{Outcome, Provider};
use super::rule::{Rule, wrapper};
use super::runtime::Runtime;
use super::search::Search;
use super::source::Source;
use super::{fallback, settle};
use crate::{hiprtcResult, libraries};

pub(crate) static PROVIDER: Provider = Provider::new(&libraries::HIPRTC, open);

/// One library gives all the functions, because a program made by one means nothing to another.
static SOURCE: Outcome<&Source> = Outcome::new();

pub(crate) const fn rule(function: &[u8]) -> Rule {
    match function {
        b"hiprtcGetErrorString\0" => Rule::always(explaining).or_substitute(error_string as *mut _),
        _ => Rule::PLAIN,
    }
}

fn open(wanted: &CStr) -> Result<&'static Source, &'static LoadError> {
    let runtime = settle::load()?;
    SOURCE.get_or_search(|| search(runtime, wanted)).copied()
}

fn search(runtime: &'static Runtime, wanted: &CStr) -> Result<&'static Source, LoadError> {
    let keep = |object| &*Box::leak(Box::new(Source::unversioned(object)));
    let [major, minor] = runtime.release();
    let mut search = Search::new(PROVIDER.library);
    search.majors = major..=major;
    if let Some(path) = runtime.path() {
        if let Some(object) = search.beside(path, Some(minor)) {
            return Ok(keep(object));
        }
        let reason = "no usable hipRTC lies beside this runtime, or is part of it";
        search.note(LoadErrorKind::NotFound, path, reason);
    }
    if [wanted, c"hiprtcCreateProgram", c"hiprtcVersion"]
        .iter()
        .any(|name| runtime.source.symbol(name).is_some())
    {
        return Ok(&runtime.source);
    }
    let advice =
        format!("Install the hipRTC of HIP {major}.{minor}. The runtime works without it.");
    search
        .installed()
        .map(keep)
        .ok_or_else(|| search.into_error(&advice))
}

extern "C" fn error_string(status: hiprtcResult) -> *const c_char {
    let text = PROVIDER.explain(status.0.into());
    text.unwrap_or_else(|| fallback::name(status.name()))
}

wrapper! {
    fn explaining(real; status: hiprtcResult) -> *const c_char {
        // SAFETY: the function accepts any value.
        PROVIDER.explain(status.0.into()).unwrap_or_else(|| unsafe { real(status) })
    }
}
