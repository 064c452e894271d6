//! Asks glibc for the folders in which it looks for a library.

use std::ffi::{CStr, OsStr, c_int, c_uint};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::{mem, ptr};

use libc::{RTLD_DI_SERINFO, RTLD_DI_SERINFOSIZE, dladdr1, dlinfo};

/// The libc crate lacks this constant, and the structs that `Entry` stands for.
const RTLD_DL_LINKMAP: c_int = 2;

/// A `Dl_serinfo` starts with its size and a count, and a `Dl_serpath` is a name and flags.
#[derive(Clone, Copy)]
#[repr(C)]
struct Entry(usize, c_uint);

/// Adds the search path of the object that holds this crate, without the system's default folders.
pub(super) fn add_search_path(folders: &mut Vec<PathBuf>) {
    let (mut head, mut own) = (Entry(0, 0), ptr::null_mut());
    // SAFETY: zeros are a valid `Dl_info`, and glibc's handle is an object's `link_map`. The first
    // request writes the head, and the second fills a buffer of that size that starts with it.
    unsafe {
        if dladdr1(
            add_search_path as _,
            &mut mem::zeroed(),
            &mut own,
            RTLD_DL_LINKMAP,
        ) == 0
            || dlinfo(own, RTLD_DI_SERINFOSIZE, (&raw mut head).cast()) != 0
        {
            return;
        }
        let mut entries = vec![head; head.0 / size_of::<Entry>() + 1];
        if dlinfo(own, RTLD_DI_SERINFO, entries.as_mut_ptr().cast()) != 0 {
            return;
        }
        let is_default = |name: &[u8]| name.starts_with(b"/lib") || name.starts_with(b"/usr/lib");
        for entry in entries.iter().skip(1).take(head.1 as usize) {
            let name = CStr::from_ptr(entry.0 as _).to_bytes();
            if name.starts_with(b"/") && !is_default(name) {
                folders.push(OsStr::from_bytes(name).into());
            }
        }
    }
}
