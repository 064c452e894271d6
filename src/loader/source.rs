//! Where a loaded library's functions come from.

use std::ffi::{CStr, c_void};
use std::path::Path;
use std::ptr::NonNull;

use super::address::Address;
use super::os::SharedObject;

pub(crate) type Resolver = Box<dyn Fn(&CStr) -> Option<NonNull<c_void>> + Send + Sync>;

pub(crate) enum Origin {
    Object(SharedObject),
    Resolver(Resolver),
}

pub(crate) struct Source {
    pub(super) origin: Origin,
    /// What the library's rules compare with, in its own encoding.
    pub(super) version: i32,
}

impl Origin {
    /// This may take the system loader's lock, so no lock of ours may be held around it: a thread
    /// that calls HIP from a library's constructor holds that one and would wait for ours.
    pub(super) fn symbol(&self, name: &CStr) -> Option<Address> {
        match self {
            Self::Object(object) => object.symbol(name),
            Self::Resolver(resolve) => resolve(name).map(Address),
        }
    }
}

impl Source {
    /// A library whose rules hold for every version.
    pub(super) fn unversioned(object: SharedObject) -> Self {
        Self {
            origin: Origin::Object(object),
            version: 0,
        }
    }

    pub(super) fn object(&self) -> Option<&SharedObject> {
        match &self.origin {
            Origin::Object(object) => Some(object),
            Origin::Resolver(_) => None,
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.object().map(SharedObject::path)
    }

    pub(crate) fn symbol(&self, name: &CStr) -> Option<Address> {
        self.origin.symbol(name)
    }
}
