//! A HIP runtime that has passed the version check.

use std::ffi::c_int;
use std::fmt;
use std::path::{Path, PathBuf};

use super::address::Address;
use super::error::{LoadErrorKind, Refusal};
use super::loaded::LoadedLibrary;
use super::os::SharedObject;
use super::search::{folders_of, root_of};
use crate::hipError_t;
use crate::libraries::HIP;

/// The HIP runtime of this process.
pub struct Runtime {
    pub(crate) library: LoadedLibrary,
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
        self.library.object().map(SharedObject::path)
    }

    /// The folder that holds this install's `hip/`, to give hipRTC with `-I`.
    ///
    /// `None` if the install has no headers, and for a runtime from [`load_with`](super::load_with).
    pub fn include_dir(&self) -> Option<PathBuf> {
        folders_of(self.path()?).iter().find_map(|folder| {
            let include = root_of(folder)?.join("include");
            include.join("hip").is_dir().then_some(include)
        })
    }

    /// Calls `hipRuntimeGetVersion`, and accepts the runtime if its major version is supported.
    pub(super) fn check(library: LoadedLibrary, get_version: Address) -> Result<Self, Refusal> {
        let mut version = 0;
        // SAFETY: every HIP release has this signature, and needs no device for the call.
        let status = unsafe {
            get_version.cast::<unsafe extern "C" fn(*mut c_int) -> hipError_t>()(&mut version)
        };
        if status != hipError_t::hipSuccess {
            let reason = format!("its hipRuntimeGetVersion failed with status {}", status.0);
            return Err((LoadErrorKind::Unusable, reason));
        }
        let runtime = Self { library, version };
        let release = runtime.release();
        if !HIP.majors.contains(&release[0]) {
            let reason = refusal(&release).unwrap_or_default();
            let reason = format!("{reason} (it reports {version})");
            return Err((LoadErrorKind::Version, reason));
        }
        Ok(runtime)
    }

    /// The major and minor version.
    pub(super) fn release(&self) -> [u32; 2] {
        let version = u32::try_from(self.version()).unwrap_or(0);
        [version / 10_000_000, version / 100_000 % 100]
    }
}

/// Why a version is refused, if enough of it is known to name the release.
pub(super) fn refusal(version: &[u32]) -> Option<String> {
    let [major, minor] = version.first_chunk()?;
    let (oldest, newest) = (HIP.majors.start(), HIP.majors.end());
    Some(format!(
        "it is HIP {major}.{minor}, and only HIP {oldest} and {newest} are accepted"
    ))
}

impl fmt::Debug for Runtime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Runtime");
        fields
            .field("version", &self.version())
            .field("path", &self.path())
            .finish()
    }
}
