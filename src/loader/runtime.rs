//! A HIP runtime that has passed the version check.

use std::boxed::Box;
use std::ffi::{CStr, c_int, c_void};
use std::ops::RangeInclusive;
use std::path::Path;
use std::ptr::NonNull;
use std::string::String;
use std::{fmt, format};

use super::os::Library;
use super::symbol::{Address, Symbol};
use crate::hipError_t;

/// HIP 5 gives the same names other layouts, and HIP 8 is announced to.
pub(super) const ACCEPTED_MAJORS: RangeInclusive<u32> = 6..=7;

pub(super) const VERSION_FUNCTION: &CStr = c"hipRuntimeGetVersion";

pub(super) type Resolver = Box<dyn Fn(&CStr) -> Option<NonNull<c_void>> + Send + Sync>;

pub(super) enum Source {
    Library(Library),
    Resolver(Resolver),
}

/// The HIP runtime of this process.
pub struct Runtime {
    source: Source,
    version: i32,
}

impl Runtime {
    /// The version as HIP encodes it: `major * 10_000_000 + minor * 100_000 + patch`.
    ///
    /// The patch is a build number or a date, so compare only the other two.
    pub fn version(&self) -> i32 {
        self.version
    }

    /// The library's file, or `None` for a runtime from [`load_with`](super::load_with).
    pub fn path(&self) -> Option<&Path> {
        self.library().map(Library::path)
    }

    /// Accepts a source by the answer of its `hipRuntimeGetVersion`, or says why not.
    pub(super) fn check(source: Source, get_version: Address) -> Result<Self, String> {
        let mut version = 0;
        // SAFETY: every HIP release has this signature, and needs no device for the call.
        let status = unsafe {
            get_version.cast::<unsafe extern "C" fn(*mut c_int) -> hipError_t>()(&mut version)
        };
        if status != hipError_t::hipSuccess {
            return Err(format!(
                "its hipRuntimeGetVersion failed with status {}",
                status.0
            ));
        }
        let runtime = Self { source, version };
        let [major, minor] = runtime.release();
        if !ACCEPTED_MAJORS.contains(&major) {
            return Err(refusal(major, minor) + &format!(" (it reports {version})"));
        }
        Ok(runtime)
    }

    /// The major and minor version.
    pub(super) fn release(&self) -> [u32; 2] {
        let version = u32::try_from(self.version).unwrap_or(0);
        [version / 10_000_000, version / 100_000 % 100]
    }

    pub(super) fn library(&self) -> Option<&Library> {
        match &self.source {
            Source::Library(library) => Some(library),
            Source::Resolver(_) => None,
        }
    }

    pub(crate) fn symbol(&self, name: &CStr) -> Option<Address> {
        match &self.source {
            Source::Library(library) => library.symbol(name),
            Source::Resolver(resolve) => resolve(name).map(Address),
        }
    }

    pub(super) fn has_symbol(&self, name: &CStr) -> bool {
        self.library().map_or_else(
            || self.symbol(name).is_some(),
            |library| library.exports(name),
        )
    }

    /// Fills in the answer, once, with what `adapt` makes of the runtime's function.
    pub(super) fn answer(
        &self,
        symbol: &Symbol,
        adapt: &dyn Fn(Option<Address>) -> Option<Address>,
    ) {
        let (name, answer) = (symbol.name(), &symbol.answer);
        // `dlsym` takes the system loader's lock, so no lock of ours may be held around it: a thread
        // that calls HIP from a library's constructor holds that one and would wait for ours.
        let early = self.library().map(|library| library.symbol(name));
        answer.get_or_init(|| adapt(early.unwrap_or_else(|| self.symbol(name))));
    }
}

pub(super) fn refusal(major: u32, minor: u32) -> String {
    format!("it is HIP {major}.{minor}, and only HIP 6 and 7 are accepted")
}

impl fmt::Debug for Runtime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Runtime");
        fields
            .field("version", &self.version)
            .field("path", &self.path())
            .finish()
    }
}
