//! Libraries on Unix. Only Linux has ROCm, but this compiles on other systems too.

use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, mem};

#[cfg(target_env = "gnu")]
use libc::{RTLD_DI_LINKMAP, dlinfo};
use libc::{RTLD_LOCAL, RTLD_NOLOAD, RTLD_NOW};
pub(super) use libloading::os::unix::Library as Handle;

use crate::locations;

pub(in crate::loader) const LOADER_PATH: &str = "LD_LIBRARY_PATH";

// musl has these too, but the libc crate declares them only for glibc.
#[cfg(not(target_env = "gnu"))]
const RTLD_DI_LINKMAP: c_int = 2;
#[cfg(not(target_env = "gnu"))]
unsafe extern "C" {
    fn dlinfo(handle: *mut c_void, request: c_int, answer: *mut c_void) -> c_int;
}

/// The start of a `link_map`, which the libc crate lacks.
#[repr(C)]
struct LinkMap {
    base: usize,
    file: *const c_char,
}

pub(in crate::loader) fn file_name(library: &str, major: Option<u32>) -> PathBuf {
    match major {
        Some(major) => format!("lib{library}.so.{major}").into(),
        None => format!("lib{library}.so").into(),
    }
}

/// Binds every symbol now, so that a broken install is an error here and not a crash later.
pub(super) fn open(file: &Path) -> Result<Handle, libloading::Error> {
    // SAFETY: the file is ROCm's by its name and place, or the user vouches for it.
    unsafe { Handle::open(Some(file), RTLD_NOW | RTLD_LOCAL) }
}

/// The text of `dlerror`, which names the dependency if one is missing.
pub(super) fn reason(error: &libloading::Error, file: &Path) -> String {
    // The error's own `Display` leaves out the system's text.
    let mut reason = match error {
        libloading::Error::DlOpen { source } => format!("{source}"),
        libloading::Error::InteriorZeroElements => "the path has a NUL in it".into(),
        _ => "the system gives no reason".into(),
    };
    // glibc skips a library for another processor as if it were not there.
    let is_about_file = reason.as_bytes().starts_with(file.as_os_str().as_bytes());
    if is_about_file && reason.ends_with("or directory") && file.is_absolute() && file.exists() {
        reason += " (the file is there, but for another architecture)";
    }
    reason
}

/// Whether a file that did not open exists. If the system's loader found a file for a bare name,
/// its reason starts with that file's path instead of the name.
pub(in crate::loader) fn is_found(file: &Path, reason: &str) -> bool {
    if file.is_absolute() {
        file.exists()
    } else {
        !reason.as_bytes().starts_with(file.as_os_str().as_bytes())
    }
}

pub(super) fn if_open(file: &Path) -> Option<Handle> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    // SAFETY: nothing is loaded, so no code runs.
    unsafe { Handle::open(Some(file), RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD) }.ok()
}

pub(super) fn locate(handle: Handle) -> (Handle, Option<PathBuf>) {
    let raw = handle.into_raw();
    let mut object: Option<&LinkMap> = None;
    // SAFETY: the handle is open, and the request writes one pointer to a `link_map`, which lives
    // as long as its library.
    unsafe {
        if cfg!(target_os = "linux") {
            dlinfo(raw, RTLD_DI_LINKMAP, (&raw mut object).cast());
        }
        (
            Handle::from_raw(raw),
            object.and_then(|object| path(object.file)),
        )
    }
}

pub(super) fn file_holding(address: *const c_void) -> Option<PathBuf> {
    // SAFETY: zeros are a valid `Dl_info`, and its name is left null or set to a C string.
    unsafe {
        let mut info: libc::Dl_info = mem::zeroed();
        libc::dladdr(address, &mut info);
        path(info.dli_fname)
    }
}

/// The loaded copies of a library, also under a name that a Python wheel has added a hash to.
pub(in crate::loader) fn loaded_files(library: &str) -> Vec<PathBuf> {
    #[allow(unused_mut, reason = "only Linux fills it")]
    let mut wanted = (format!("lib{library}"), Vec::new());
    #[cfg(target_os = "linux")]
    // SAFETY: `add_file` gets the pair back as its last argument.
    unsafe {
        libc::dl_iterate_phdr(Some(add_file), (&raw mut wanted).cast())
    };
    wanted.1
}

#[cfg(target_os = "linux")]
unsafe extern "C" fn add_file(info: *mut libc::dl_phdr_info, _: usize, data: *mut c_void) -> c_int {
    // SAFETY: the system passes an object whose name is a C string, and `loaded_files` its pair.
    let (file, (stem, files)) = unsafe {
        (
            path((*info).dlpi_name),
            &mut *data.cast::<(String, Vec<PathBuf>)>(),
        )
    };
    if let Some(file) = file
        && let Some(name) = file.file_name()
        && let Some([b'.' | b'-', ..]) = name.as_bytes().strip_prefix(stem.as_bytes())
    {
        files.push(file);
    }
    0
}

/// The folders of the rpath and of `LD_LIBRARY_PATH`, without the system's own.
pub(in crate::loader) fn chosen_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    #[cfg(target_env = "gnu")]
    super::glibc::add_search_path(&mut folders);
    // The variable may have been set since the program started.
    folders.append(&mut locations::path_list(LOADER_PATH));
    folders
}

/// Whether `open` would find a file. Loads nothing.
#[cfg(feature = "hsa")]
pub(in crate::loader) fn would_find(file: &Path) -> bool {
    // SAFETY: nothing is loaded, so no code runs.
    let found = || unsafe { Handle::open(Some(file), RTLD_NOW | RTLD_NOLOAD) };
    // glibc gives no reason if it found a good file that is merely not loaded.
    cfg!(target_os = "linux") && matches!(found(), Ok(_) | Err(libloading::Error::DlOpenUnknown))
}

/// This happens if `LD_LIBRARY_PATH` has a relative entry, or an empty one as in `$UNSET:/lib`.
pub(in crate::loader) fn would_open_from_current_folder(name: &Path) -> bool {
    let Some(list) = env::var_os(LOADER_PATH).filter(|list| !list.is_empty()) else {
        return false;
    };
    list.as_bytes()
        .split(|byte| matches!(byte, b':' | b';'))
        .map(|folder| Path::new(OsStr::from_bytes(folder)))
        .any(|folder| folder.is_relative() && folder.join(name).exists())
}

/// # Safety
///
/// `name` must be null or a C string.
unsafe fn path(name: *const c_char) -> Option<PathBuf> {
    // SAFETY: the caller's promise.
    let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) })?;
    (!name.is_empty()).then(|| OsStr::from_bytes(name.to_bytes()).into())
}
