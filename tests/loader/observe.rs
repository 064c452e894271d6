//! What a child process can see of the loader and of the fakes.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::fs;
use std::path::Path;
use std::ptr::NonNull;

use amdhip_sys::loader::{self, LoadError, Runtime};
use amdhip_sys::*;

use crate::scenario::path;
use support::assert_mentions;
use support::fake::HIP_7_2;
use support::machine::LOG;

/// The lines that the fakes have recorded, with paths relative to the machine.
pub fn log() -> Vec<String> {
    let log = fs::read(path(LOG)).unwrap_or_default();
    let log = String::from_utf8_lossy(&log).replace(path("").to_str().unwrap(), "");
    log.lines().map(str::to_owned).collect()
}

/// Asserts that exactly these fakes have been opened, and that none was closed.
#[track_caller]
pub fn assert_opened(files: &[&str]) {
    let expected: Vec<String> = files.iter().map(|file| format!("opened {file}")).collect();
    assert_eq!(log(), expected);
}

/// Asserts that a first call reaches this file, and that no other was opened.
#[track_caller]
pub fn assert_loads(file: &str) {
    let count = device_count();
    assert_eq!(loader::load().unwrap().path(), Some(&*path(file)));
    assert_eq!(count, Ok(3));
    assert_opened(&[file]);
}

/// Asserts that there is no runtime, and that its report has these parts. Returns the report.
#[track_caller]
pub fn assert_fails(parts: &[&str]) -> String {
    assert_eq!(device_count(), Err(hipErrorSharedObjectInitFailed));
    assert!(!loader::is_available());
    let report = loader::load().unwrap_err().to_string();
    assert_eq!(error_string(hipErrorSharedObjectInitFailed), report);
    assert_mentions(&report, parts);
    report
}

pub fn device_count() -> Result<i32, hipError_t> {
    let mut count = 0;
    // SAFETY: `count` is a valid place for the answer.
    unsafe { hipGetDeviceCount(&mut count) }.ok()?;
    Ok(count)
}

/// The mark of the fake hipRTC that answers.
pub fn rtc_mark() -> Result<i32, hiprtcResult> {
    let (mut major, mut mark) = (0, 0);
    // SAFETY: both are valid places for the answer.
    unsafe { hiprtcVersion(&mut major, &mut mark) }.ok()?;
    Ok(mark)
}

pub fn error_string(status: hipError_t) -> &'static str {
    // SAFETY: the function takes any value, and gives a string that lives for ever.
    unsafe { text(hipGetErrorString(status)) }
}

pub fn rtc_error_string(status: hiprtcResult) -> &'static str {
    // SAFETY: the function takes any value, and gives a string that lives for ever.
    unsafe { text(hiprtcGetErrorString(status)) }
}

/// # Safety
///
/// `string` must be null, or a C string that lives for ever.
pub unsafe fn text(string: *const c_char) -> &'static str {
    assert!(!string.is_null());
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(string) }.to_str().unwrap()
}

/// `load_from` on a file of the machine.
pub fn load_file(file: impl AsRef<Path>) -> Result<&'static Runtime, LoadError> {
    // SAFETY: the machine holds only fakes, which are harmless to open.
    unsafe { loader::load_from(path(file)) }
}

/// `load_with` on a runtime with five devices. `on_lookup` sees each name that is asked for.
pub fn load_own(on_lookup: fn(&CStr)) -> Result<&'static Runtime, LoadError> {
    extern "C" fn answer<const VALUE: c_int>(place: &mut c_int) -> hipError_t {
        *place = VALUE;
        hipSuccess
    }
    let resolve = move |name: &CStr| {
        on_lookup(name);
        NonNull::new(match name.to_bytes() {
            b"hipRuntimeGetVersion" => answer::<HIP_7_2> as *mut c_void,
            b"hipGetDeviceCount" => answer::<5> as *mut c_void,
            _ => return None,
        })
    };
    // SAFETY: both functions have the signatures of HIP's.
    unsafe { loader::load_with(resolve) }
}

/// Opens a file of the machine without going through the loader, as a host program does.
pub fn open_as_host(file: &str) {
    // SAFETY: the machine holds only fakes, which are harmless to open.
    std::mem::forget(unsafe { libloading::Library::new(path(file)) }.unwrap());
}
