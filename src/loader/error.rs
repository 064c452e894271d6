//! The report of a failed load.

use std::error::Error;
use std::ffi::CStr;
use std::fmt;

/// Why a library could not be loaded. Its text lists each file tried, with the system's reason.
#[derive(Clone)]
pub struct LoadError {
    kind: LoadErrorKind,
    /// Ends with a NUL, for the functions that give it to C.
    report: String,
}

/// The cause of a [`LoadError`], for code to match on.
///
/// ```
/// use amdhip_sys::loader::{self, LoadErrorKind};
///
/// match loader::load() {
///     Ok(_) => println!("using HIP"),
///     Err(error) if error.kind() == LoadErrorKind::NotFound => println!("using the CPU"),
///     Err(error) => eprintln!("ROCm is installed, but: {error}"),
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// No candidate file exists.
    NotFound,
    /// A file exists, but does not open or is not the library.
    Unusable,
    /// The only ones found are of versions that are not accepted.
    Version,
    /// The process already has another runtime.
    AlreadyLoaded,
    /// A setting of amdhip-cpu has a bad value, in a variable or in the program.
    InvalidSetting,
}

/// Why one file was not accepted.
pub(super) type Refusal = (LoadErrorKind, String);

impl LoadError {
    /// Public only for amdhip-cpu, whose `install` gives this error too.
    #[doc(hidden)]
    pub fn new(kind: LoadErrorKind, mut report: String) -> Self {
        report.push('\0');
        Self { kind, report }
    }

    /// The cause.
    pub fn kind(&self) -> LoadErrorKind {
        self.kind
    }

    pub(super) fn as_c_str(&self) -> &CStr {
        CStr::from_bytes_until_nul(self.report.as_bytes()).unwrap_or_default()
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.report.trim_end_matches('\0'))
    }
}

/// The same as `Display`, so that `unwrap` and a failing `main` show the report in lines.
impl fmt::Debug for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Error for LoadError {}
