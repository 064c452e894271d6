//! What a function returns when its library or its symbol is missing.

use std::borrow::ToOwned;
use std::boxed::Box;
use std::ffi::{CStr, CString, c_char, c_int};
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use super::LoadError;
use super::symbol::Address;
use crate::{hipError_t, hiprtcResult};

#[derive(Clone, Copy)]
pub(crate) enum Missing {
    Library(&'static LoadError),
    Symbol,
}

impl Missing {
    /// The text for a status: the whole report if it is the one that a failed load gives.
    pub(crate) fn explain(
        self,
        is_load_failure: bool,
        known: Option<&'static CStr>,
    ) -> *const c_char {
        match self {
            Self::Library(error) if is_load_failure => error.as_c_str().as_ptr(),
            _ => name(known),
        }
    }
}

pub(crate) fn name(known: Option<&'static CStr>) -> *const c_char {
    known.unwrap_or(c"unknown").as_ptr()
}

/// Chooses by return type. An inherent function wins over a trait's, so the traits below cover
/// whatever types newer headers bring.
pub(crate) struct Fallback<T>(PhantomData<T>);

impl Fallback<hipError_t> {
    pub(crate) fn value(missing: Missing) -> hipError_t {
        match missing {
            Missing::Library(_) => hipError_t::hipErrorSharedObjectInitFailed,
            Missing::Symbol => hipError_t::hipErrorSharedObjectSymbolNotFound,
        }
    }
}

impl Fallback<hiprtcResult> {
    pub(crate) fn value(_: Missing) -> hiprtcResult {
        hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR
    }
}

impl Fallback<*const c_char> {
    pub(crate) fn value(_: Missing) -> *const c_char {
        name(None)
    }
}

impl Fallback<c_int> {
    /// No device has this number.
    pub(crate) fn value(_: Missing) -> c_int {
        -1
    }
}

pub(crate) trait Zero<T: Default> {
    fn value(_: Missing) -> T {
        T::default()
    }
}

impl<T: Default> Zero<T> for Fallback<T> {}

#[cfg(feature = "hsa")]
impl Fallback<crate::hsa::hsa_status_t> {
    pub(crate) fn status_or_abort(_: &str, _: Missing) -> crate::hsa::hsa_status_t {
        crate::hsa::HSA_STATUS_ERROR
    }
}

#[cfg(feature = "hsa")]
pub(crate) trait Abort<T> {
    fn status_or_abort(name: &str, missing: Missing) -> T {
        super::hsa::abort(name, missing)
    }
}

#[cfg(feature = "hsa")]
impl<T> Abort<T> for Fallback<T> {}

/// The functions that were called and that a library lacks.
///
/// hipRTC and HSA have no status of their own for that, so the text of their general one says it.
pub(super) struct Lacked {
    introduction: &'static CStr,
    text: Mutex<Option<&'static CStr>>,
}

impl Lacked {
    pub(super) const fn new(introduction: &'static CStr) -> Self {
        Self {
            introduction,
            text: Mutex::new(None),
        }
    }

    /// Notes a function that is missing, and wraps the one named `explainer`, which gives the text.
    pub(super) fn watch(
        &self,
        name: &CStr,
        function: Option<Address>,
        explainer: &CStr,
        wrap: fn(Address) -> Address,
    ) -> Option<Address> {
        if function.is_none() {
            self.add(name);
        }
        if name == explainer {
            function.map(wrap)
        } else {
            function
        }
    }

    fn add(&self, name: &CStr) {
        let mut text = self.text.lock().unwrap_or_else(PoisonError::into_inner);
        let mut longer = text.unwrap_or(self.introduction).to_bytes().to_owned();
        longer.push(b' ');
        longer.extend(name.to_bytes());
        // Leaked, because a caller may still hold the shorter text.
        *text = CString::new(longer)
            .ok()
            .map(|longer| &*Box::leak(longer.into_boxed_c_str()));
    }

    pub(super) fn text(&self) -> Option<*const c_char> {
        self.text
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .map(CStr::as_ptr)
    }
}
