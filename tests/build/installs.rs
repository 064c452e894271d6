//! The parts of an install, for putting on a machine.

use std::path::Path;

use support::fetched;
use support::machine::Machine;
use support::new_headers::add_supplement;
pub use support::new_headers::version_header;
use support::process::{Run, command};
use support::{create_parent, read};

pub const API_HEADER: &str = "rocm/include/hip/hip_runtime_api.h";
pub const VERSION_HEADER: &str = "rocm/include/hip/hip_version.h";

/// A machine whose `ROCM_PATH` is the folder `rocm`.
pub fn with_rocm_path() -> Machine {
    let mut machine = Machine::default();
    machine.file("rocm/.info", "").point("ROCM_PATH", "rocm");
    machine
}

pub trait Installs {
    /// Headers that hold nothing but their version.
    fn headers(&mut self, root: &str, version: &str) -> &mut Self;

    /// An empty library with a full version in its name, and the two usual links to it.
    fn library(&mut self, folder: &str, version: &str) -> &mut Self;

    /// Copies AMD's headers of a release to `rocm`.
    fn real_headers(&mut self, release: &str) -> &mut Self;

    /// Adds what HIP 7.15 has to the copy of 7.2's headers. Edit those first.
    fn supplement(&mut self) -> &mut Self;

    /// Replaces text that the file must have.
    fn edit(&mut self, file: &str, old: &str, new: &str) -> &mut Self;
}

impl Installs for Machine {
    fn headers(&mut self, root: &str, version: &str) -> &mut Self {
        let folder = Path::new(root).join("include/hip");
        self.file(folder.join("hip_runtime_api.h"), "")
            .file(folder.join("hip_version.h"), version_header(version))
    }

    fn library(&mut self, folder: &str, version: &str) -> &mut Self {
        let major = format!("libamdhip64.so.{}", &version[..1]);
        let full = format!("libamdhip64.so.{version}");
        self.file(format!("{folder}/{full}"), "")
            .link(format!("{folder}/{major}"), full)
            .link(format!("{folder}/libamdhip64.so"), major)
    }

    fn real_headers(&mut self, release: &str) -> &mut Self {
        let copy = self.path("rocm/include/hip");
        create_parent(&copy);
        let original = fetched::headers(release).join("include/hip");
        command("cp").arg("-R").args([original, copy]).succeeds();
        self
    }

    fn supplement(&mut self) -> &mut Self {
        add_supplement(&self.path("rocm"));
        self
    }

    #[track_caller]
    fn edit(&mut self, file: &str, old: &str, new: &str) -> &mut Self {
        let text = read(self.path(file));
        assert!(text.contains(old), "{file} has no {old:?}");
        self.file(file, text.replace(old, new))
    }
}
