//! Libraries on Windows.

use std::error::Error;
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};

pub(super) use libloading::os::windows::Library as Handle;
use libloading::os::windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR};

pub(in crate::loader) const LOADER_PATH: &str = "PATH";

const MODULE_FROM_ADDRESS_WITHOUT_REFERENCE: u32 = 0x4 | 0x2;
/// libloading gives the code only in its text.
const MODULE_NOT_FOUND: &str = "(os error 126)";
const LONGEST_PATH: u32 = 32_768;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetModuleFileNameW(module: isize, name: *mut u16, capacity: u32) -> u32;
    fn GetModuleHandleExW(flags: u32, address: *const c_void, module: &mut isize) -> i32;
}

pub(in crate::loader) fn file_name(library: &str, major: Option<u32>) -> PathBuf {
    match major {
        Some(major) => format!("{library}_{major}.dll").into(),
        None => format!("{library}.dll").into(),
    }
}

/// Looks beside the file, beside the program and in System32; never in the current folder.
pub(super) fn open(file: &Path) -> Result<Handle, libloading::Error> {
    let (file, beside) = match std::path::absolute(file) {
        // The flag needs a path with backslashes, which `absolute` gives.
        Ok(normal) if file.is_absolute() => (normal, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR),
        _ => (file.into(), 0),
    };
    // SAFETY: the file is ROCm's by its name and place, or the user vouches for it.
    unsafe { Handle::load_with_flags(&file, beside | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) }
}

/// Windows gives the same error for a missing file and a missing dependency.
pub(super) fn reason(error: &libloading::Error, file: &Path) -> String {
    let mut reason = format!("{}", error.source().unwrap_or(error));
    if reason.ends_with(MODULE_NOT_FOUND) && file.is_absolute() && file.is_file() {
        reason += " (the file is there, but a DLL that it needs is not)";
    }
    reason
}

/// Whether a file that did not open exists.
pub(in crate::loader) fn is_found(file: &Path, reason: &str) -> bool {
    if file.is_absolute() {
        file.exists()
    } else {
        !reason.ends_with(MODULE_NOT_FOUND)
    }
}

pub(super) fn if_open(file: &Path) -> Option<Handle> {
    Handle::open_already_loaded(file).ok()
}

pub(super) fn locate(handle: Handle) -> (Handle, Option<PathBuf>) {
    let module = handle.into_raw();
    // SAFETY: the handle came from `into_raw`.
    (unsafe { Handle::from_raw(module) }, file_of(module))
}

pub(super) fn file_holding(address: *const c_void) -> Option<PathBuf> {
    let mut module = 0;
    // SAFETY: with these flags the address is only compared, never read.
    let is_found =
        unsafe { GetModuleHandleExW(MODULE_FROM_ADDRESS_WITHOUT_REFERENCE, address, &mut module) };
    (is_found != 0).then(|| file_of(module))?
}

/// Windows knows a loaded DLL by its file name, so asking by name finds every copy.
pub(in crate::loader) fn loaded_files(_: &str) -> Vec<PathBuf> {
    Vec::new()
}

/// `PATH` does not count as a choice for this program, because installers add to it.
pub(in crate::loader) fn chosen_folders() -> Vec<PathBuf> {
    Vec::new()
}

/// Windows has no way to ask about a bare name without loading it.
#[cfg(feature = "hsa")]
pub(in crate::loader) fn would_find(file: &Path) -> bool {
    file.is_absolute() && file.is_file()
}

/// The flags of `open` exclude the current folder.
pub(in crate::loader) fn would_open_from_current_folder(_: &Path) -> bool {
    false
}

fn file_of(module: isize) -> Option<PathBuf> {
    let mut name = vec![0; LONGEST_PATH as usize];
    // SAFETY: the buffer holds that many characters.
    let length = unsafe { GetModuleFileNameW(module, name.as_mut_ptr(), LONGEST_PATH) };
    name.truncate(length as usize);
    (length != 0).then(|| OsString::from_wide(&name).into())
}
