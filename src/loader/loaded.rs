//! A library whose functions can be looked up.

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;

use super::address::Address;
use super::os::SharedObject;

pub(crate) type Resolver = Box<dyn Fn(&CStr) -> Option<NonNull<c_void>> + Send + Sync>;

pub(crate) enum LoadedLibrary {
    File(SharedObject),
    Resolver(Resolver),
}

impl LoadedLibrary {
    /// This may take the system loader's lock, so the caller must hold none of ours. A thread that
    /// calls HIP from a library's constructor holds the system's lock, and would wait for ours.
    pub(crate) fn symbol(&self, name: &CStr) -> Option<Address> {
        match self {
            Self::File(object) => object.symbol(name),
            Self::Resolver(resolve) => resolve(name).map(Address),
        }
    }

    pub(super) fn object(&self) -> Option<&SharedObject> {
        match self {
            Self::File(object) => Some(object),
            Self::Resolver(_) => None,
        }
    }
}
