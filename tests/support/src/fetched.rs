//! Downloads made by `scripts/fetch`. A test that uses one is `#[ignore]`d.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use crate::checkout;
use crate::process::{Run, command};

/// The exit status of `scripts/fetch` for a version that its registry no longer has.
const DROPPED: i32 = 3;

/// The folder that holds `name`; `scripts/fetch --help` lists the names.
///
/// A test cannot skip itself, so one whose package is gone fails with `NOT RUN` and its name.
/// CI reads those lines, leaves the tests out and lists them as not run.
pub fn fetch(name: &str) -> PathBuf {
    let outcome = Command::new(checkout().join("scripts/fetch"))
        .arg(name)
        .outcome();
    if outcome.status.code() == Some(DROPPED) {
        let test = thread::current();
        panic!("NOT RUN {}: {}", test.name().unwrap(), outcome.stderr);
    }
    assert!(outcome.status.success(), "{}", outcome.stderr);
    outcome.stdout.trim_end_matches('\n').into()
}

/// A root with only the headers of a HIP release, such as `"7.2"`.
pub fn headers(release: &str) -> PathBuf {
    fetch(&format!("headers-{release}"))
}

/// One of AMD's releases of HIP, hipRTC and HSA.
pub struct Release {
    /// What `ROCM_PATH` would be.
    pub root: PathBuf,
    /// The folder with the libraries and all that they depend on.
    pub lib: PathBuf,
}

impl Release {
    /// The libraries of a release, such as `"6.3"`.
    pub fn fetch(release: &str) -> Self {
        Self::at(fetch(&format!("runtime-{release}")))
    }

    /// The release in a folder from [`fetch`].
    pub fn at(root: PathBuf) -> Self {
        let multiarch = root.join("lib/x86_64-linux-gnu");
        let lib = if multiarch.is_dir() {
            multiarch
        } else {
            root.join("lib")
        };
        Self { root, lib }
    }

    /// Starts `program` as on a machine with this release installed: `ROCM_PATH` names it and the
    /// system's loader finds it. A release that needs a newer glibc brings that loader along.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let loader = self.lib.join("ld-linux-x86-64.so.2");
        let mut start = if loader.exists() {
            self.under_loader(&loader, program.as_ref())
        } else {
            let mut start = command(program);
            start.env("LD_LIBRARY_PATH", &self.lib);
            start
        };
        start.env("ROCM_PATH", &self.root);
        start
    }

    fn under_loader(&self, loader: &Path, program: &OsStr) -> Command {
        let mut start = command(loader);
        start.arg("--library-path").arg(&self.lib).arg(program);
        start
    }
}

/// A module of tests that download something, one for each `name: expression`.
#[macro_export]
macro_rules! on_releases {
    ($module:ident { $($name:ident: $check:expr,)+ }) => {
        mod $module {
            use super::*;
            $(
                #[test]
                #[ignore = "downloads a release of ROCm"]
                fn $name() {
                    $check
                }
            )+
        }
    };
}
pub use on_releases;
