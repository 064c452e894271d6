//! The report of a failed load.

use std::error::Error;
use std::ffi::{CStr, CString};
use std::fmt;
use std::string::String;

/// Why a library could not be loaded. Its text lists each file tried, with the system's reason.
#[derive(Clone)]
pub struct LoadError(CString);

impl LoadError {
    pub(super) fn new(report: String) -> Self {
        let mut bytes = report.into_bytes();
        bytes.retain(|byte| *byte != 0);
        Self(CString::new(bytes).unwrap_or_default())
    }

    pub(super) fn as_c_str(&self) -> &CStr {
        &self.0
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.to_string_lossy())
    }
}

/// The same as `Display`, so that `unwrap` and a failing `main` show the report in lines.
impl fmt::Debug for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Error for LoadError {}
