//! An open shared library, with the same interface on every system.

use std::ffi::{CStr, c_void};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

use super::address::Address;

#[cfg(all(unix, target_env = "gnu"))]
mod glibc;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
mod system;

#[cfg(feature = "hsa")]
pub(super) use system::would_find;
pub(super) use system::{
    LOADER_PATH, chosen_folders, file_name, is_found, loaded_files, would_open_from_current_folder,
};

/// A library that is never closed: ROCm does not survive being opened a second time.
pub(crate) struct SharedObject {
    handle: ManuallyDrop<system::Handle>,
    path: PathBuf,
}

impl SharedObject {
    /// Opens a file, or a bare name through the system's loader. The error is the system's reason.
    pub(super) fn open(file: &Path) -> Result<Self, String> {
        if file.as_os_str().is_empty() {
            // The system's loader would return the program itself.
            return Err("the path is empty".into());
        }
        if cfg!(all(unix, target_feature = "crt-static")) {
            // glibc would load it beside a second C library, and ROCm would crash.
            return Err("a statically linked program cannot load it (build with \
                -C target-feature=-crt-static)"
                .into());
        }
        match system::open(file) {
            Ok(handle) => Ok(Self::new(handle, file)),
            Err(error) => Err(system::reason(&error, file)),
        }
    }

    /// The library of that path or name, if it is in the process. Loads nothing.
    pub(super) fn if_open(file: &Path) -> Option<Self> {
        system::if_open(file).map(|handle| Self::new(handle, file))
    }

    fn new(handle: system::Handle, file: &Path) -> Self {
        let (handle, path) = system::locate(handle);
        Self {
            handle: ManuallyDrop::new(handle),
            path: path.unwrap_or_else(|| file.into()),
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Looks a name up in this library and, on Unix, those it depends on; never in the global scope.
    pub(super) fn symbol(&self, name: &CStr) -> Option<Address> {
        // SAFETY: the symbol is taken as a plain address, and its library stays open.
        let symbol = unsafe { self.handle.get::<*mut c_void>(name) };
        NonNull::new(*symbol.ok()?).map(Address)
    }

    /// Whether an address lies in this library itself, and not in a dependency such as libc.
    pub(super) fn holds(&self, address: Address) -> bool {
        system::file_holding(address.0.as_ptr()).is_some_and(|file| file == self.path)
    }

    /// The library, this one or a dependency, that defines a name.
    #[cfg(feature = "hsa")]
    pub(super) fn object_defining(&self, name: &CStr) -> Option<Self> {
        Self::if_open(&system::file_holding(self.symbol(name)?.0.as_ptr())?)
    }

    pub(super) fn holds_this_crate(&self) -> bool {
        cfg!(feature = "export-symbols") && own_file().is_some_and(|file| file == self.path)
    }
}

/// The program or library that holds this crate.
pub(super) fn own_file() -> Option<PathBuf> {
    system::file_holding(own_file as *const c_void)
}

/// The system gives every handle to one library the same path.
impl PartialEq for SharedObject {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}
