//! Libraries on Unix. Only Linux has ROCm; elsewhere this compiles and finds nothing loaded.

use std::ffi::{CStr, OsStr, c_char, c_int, c_uint, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, ptr};

pub(super) use libloading::os::unix::Library as Handle;
use libloading::os::unix::{RTLD_LOCAL, RTLD_NOW};

use crate::locations;

pub(in crate::loader) const LOADER_PATH: &str = "LD_LIBRARY_PATH";

const RTLD_NOLOAD: c_int = 4;
const RTLD_DL_LINKMAP: c_int = 2;
const RTLD_DI_LINKMAP: c_int = 2;
const RTLD_DI_SERINFO: c_int = 4;
const RTLD_DI_SERINFOSIZE: c_int = 5;

/// The shape of both `Dl_serinfo`'s head and a `Dl_serpath`.
#[derive(Clone, Copy)]
#[repr(C)]
struct SearchEntry(usize, c_uint);

/// How `link_map` and `dl_phdr_info` both begin.
#[repr(C)]
struct Object {
    base: usize,
    file: *const c_char,
}

type Visit = unsafe extern "C" fn(&Object, usize, *mut c_void) -> c_int;

// Declared here because the libc crate would take a clean build past its target in docs/cost.md.
unsafe extern "C" {
    /// The first field of a `Dl_info` is the file's name.
    fn dladdr(address: *const c_void, info: &mut [*const c_char; 4]) -> c_int;
    fn dladdr1(
        address: *const c_void,
        info: &mut [*const c_char; 4],
        extra: &mut *mut c_void,
        request: c_int,
    ) -> c_int;
    fn dlinfo(handle: *mut c_void, request: c_int, answer: *mut c_void) -> c_int;
    fn dl_iterate_phdr(visit: Visit, data: *mut c_void) -> c_int;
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

/// `dlerror` names a missing dependency by itself.
pub(super) fn reason(error: &libloading::Error, file: &Path) -> String {
    // The error's own `Display` would add kilobytes to every program.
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

/// Whether a file that did not open exists. Once the system finds a bare name, it gives the path.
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
    let mut object: Option<&Object> = None;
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
    let mut info = [ptr::null(); 4];
    // SAFETY: `info` has the size of a `Dl_info`, and its name is left null or set to a C string.
    unsafe {
        dladdr(address, &mut info);
        path(info[0])
    }
}

/// The loaded copies of a library, also under a name that a Python wheel has added a hash to.
pub(in crate::loader) fn loaded_files(library: &str) -> Vec<PathBuf> {
    type Wanted<'a> = (&'a str, Vec<PathBuf>);

    unsafe extern "C" fn collect(object: &Object, _: usize, wanted: *mut c_void) -> c_int {
        // SAFETY: the system passes an object's name as a C string, and the pair from below.
        let (file, (library, files)) =
            unsafe { (path(object.file), &mut *wanted.cast::<Wanted>()) };
        if let Some(file) = file
            && let Some(name) = file
                .file_name()
                .unwrap_or_default()
                .as_bytes()
                .strip_prefix(b"lib")
            && let Some([b'.' | b'-', ..]) = name.strip_prefix(library.as_bytes())
        {
            files.push(file);
        }
        0
    }
    let mut wanted: Wanted = (library, Vec::new());
    if cfg!(target_os = "linux") {
        // SAFETY: `collect` has the callback's ABI, and gets the pair back as its last argument.
        unsafe { dl_iterate_phdr(collect, (&raw mut wanted).cast()) };
    }
    wanted.1
}

/// The folders of the rpath and of `LD_LIBRARY_PATH`, without the system's own.
pub(in crate::loader) fn chosen_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        add_search_path(&mut folders);
    }
    // The variable may have been set since the program started.
    folders.append(&mut locations::path_list(LOADER_PATH));
    folders
}

/// Adds the folders in which glibc looks for a name that this crate opens, apart from its defaults.
fn add_search_path(folders: &mut Vec<PathBuf>) {
    // A `Dl_serinfo` is its size and a count, then a name and flags for each folder.
    let mut head = SearchEntry(0, 0);
    let (mut info, mut own) = ([ptr::null(); 4], ptr::null_mut());
    // SAFETY: `info` has the size of a `Dl_info`, and glibc's handle is an object's `link_map`. The
    // first request writes the head; the second fills a buffer of that size that starts with it.
    unsafe {
        if dladdr1(add_search_path as _, &mut info, &mut own, RTLD_DL_LINKMAP) == 0
            || dlinfo(own, RTLD_DI_SERINFOSIZE, (&raw mut head).cast()) != 0
        {
            return;
        }
        let mut entries = vec![head; head.0 / size_of::<SearchEntry>() + 1];
        if dlinfo(own, RTLD_DI_SERINFO, entries.as_mut_ptr().cast()) != 0 {
            return;
        }
        for entry in entries.iter().skip(1).take(head.1 as usize) {
            let name = CStr::from_ptr(entry.0 as _).to_bytes();
            if name.starts_with(b"/")
                && !name.starts_with(b"/lib")
                && !name.starts_with(b"/usr/lib")
            {
                folders.push(OsStr::from_bytes(name).into());
            }
        }
    }
}

/// Whether `open` would find a file. Loads nothing.
#[cfg(feature = "hsa")]
pub(in crate::loader) fn would_find(file: &Path) -> bool {
    // SAFETY: nothing is loaded, so no code runs.
    let found = || unsafe { Handle::open(Some(file), RTLD_NOW | RTLD_NOLOAD) };
    // glibc gives no reason if it found a good file that is merely not loaded.
    cfg!(target_os = "linux") && matches!(found(), Ok(_) | Err(libloading::Error::DlOpenUnknown))
}

/// An empty or relative entry in `LD_LIBRARY_PATH`, as `$UNSET:/lib` leaves, starts from there.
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
