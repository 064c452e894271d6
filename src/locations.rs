//! Where ROCm lives: variables, folders and file names. build.rs and the loader both read this.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::vec::Vec;
use std::{env, format, fs, vec};

/// The variables that name the root of an install, in order of precedence.
pub const ROOT_VARIABLES: [&str; 3] = ["ROCM_PATH", "HIP_PATH", "ROCM_HOME"];

/// The variables that name a Python or conda environment, which may hold an install.
pub const ENVIRONMENT_VARIABLES: [&str; 2] = ["CONDA_PREFIX", "VIRTUAL_ENV"];

/// The numbers in a file's name, the major version first. A bare name has none.
pub type Numbers = Vec<u32>;

/// A path from the environment. A variable that is set but empty counts as unset.
pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

/// The absolute folders in a variable such as `PATH`. The others depend on the current folder.
pub fn path_list(name: &str) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for folder in env::split_paths(&env::var_os(name).unwrap_or_default()) {
        if folder.is_absolute() {
            folders.push(folder);
        }
    }
    folders
}

/// The system that the program runs on, which in a build script is not the host.
#[derive(Clone, Copy)]
pub struct Platform<'a> {
    pub is_windows: bool,
    pub arch: &'a str,
}

impl Platform<'_> {
    /// The roots that AMD's installers use, the newest first.
    pub fn release_roots(self) -> Vec<PathBuf> {
        if !self.is_windows {
            let mut roots = numbered(Path::new("/opt"), "rocm-");
            roots.insert(0, "/opt/rocm".into());
            return roots;
        }
        let Some(programs) = variable("ProgramFiles").filter(|path| path.is_absolute()) else {
            return Vec::new();
        };
        let folder = programs.join("AMD").join("ROCm");
        [numbered(&folder, "core-"), numbered(&folder, "")].concat()
    }

    /// The roots that the system's own linker and loader search.
    pub fn system_roots(self) -> Vec<PathBuf> {
        match self.is_windows {
            true => Vec::new(),
            false => vec!["/usr/local".into(), "/usr".into()],
        }
    }

    /// The folders below a root that hold its shared libraries, the usual one first.
    pub fn library_folders(self, root: &Path) -> Vec<PathBuf> {
        if self.is_windows {
            return vec![root.join("bin")];
        }
        vec![
            root.join("lib"),
            root.join("lib64"),
            root.join(self.multiarch_folder()),
        ]
    }

    /// Where Debian keeps the libraries of this architecture.
    pub fn multiarch_folder(self) -> PathBuf {
        PathBuf::from(format!("lib/{}-linux-gnu", self.arch))
    }

    /// A library's files in some folders: the newest major version first, and bare names last.
    pub fn library_files(self, library: &str, folders: &[PathBuf]) -> Vec<PathBuf> {
        matching(folders, &|name| self.numbers_in_name(library, name))
    }

    /// The version in a file's name, or in the name that it links to, whichever says more.
    pub fn version_of(self, library: &str, file: &Path) -> Numbers {
        let numbers = |file: &Path| self.numbers_in_name(library, file.file_name()?);
        let linked = file.canonicalize().ok().and_then(|target| numbers(&target));
        linked
            .filter(|numbers| !numbers.is_empty())
            .or_else(|| numbers(file))
            .unwrap_or_default()
    }

    /// Reads `libamdhip64.so.7.2.1`, `amdhip64_7.dll` or `hiprtc0702.dll`. Other files give `None`.
    pub fn numbers_in_name(self, library: &str, name: &OsStr) -> Option<Numbers> {
        let name = name.to_str()?;
        if !self.is_windows {
            let version = name
                .strip_prefix("lib")?
                .strip_prefix(library)?
                .strip_prefix(".so")?;
            // A build from a git checkout ends in `-` and its commit.
            let without_commit = version.trim_end_matches(|c: char| c.is_ascii_hexdigit());
            return if version.is_empty() {
                Some(vec![])
            } else {
                let version = without_commit.strip_suffix('-').unwrap_or(version);
                dotted(version.strip_prefix('.')?)
            };
        }
        let name = name.to_ascii_lowercase();
        let version = name.strip_prefix(library)?.strip_suffix(".dll")?;
        match version.strip_prefix('_') {
            Some(major) => dotted(major),
            None if version.is_empty() => Some(vec![]),
            // Two digits of major version, then a minor one of any width: `hiprtc07013.dll` exists.
            None => Some(vec![
                version.get(..2)?.parse().ok()?,
                version.get(2..)?.parse().ok()?,
            ]),
        }
    }
}

/// The roots in the active Python and conda environments.
pub fn active_environments() -> Vec<PathBuf> {
    let mut roots = Vec::new();
    for name in ENVIRONMENT_VARIABLES {
        if let Some(prefix) = variable(name).filter(|prefix| prefix.is_absolute()) {
            roots.push(prefix.clone());
            add_wheels(&prefix, &mut roots);
        }
    }
    roots
}

/// Adds the roots of AMD's wheel in a Python environment.
pub fn add_wheels(prefix: &Path, roots: &mut Vec<PathBuf>) {
    let mut pythons = numbered(&prefix.join("lib"), "python");
    pythons.push(prefix.join("Lib"));
    for python in &pythons {
        // The second is Debian's name for it.
        for packages in ["site-packages", "dist-packages"] {
            let wheel = python.join(packages).join("_rocm_sdk_core");
            if wheel.is_dir() {
                roots.push(wheel);
            }
        }
    }
}

/// A root, then the `core` folders that hold the install itself from ROCm 7.14.
pub fn with_cores(root: &Path) -> Vec<PathBuf> {
    let mut roots = vec![root.to_path_buf(), root.join("core")];
    roots.extend(numbered(root, "core-"));
    roots
}

/// The entries of a folder that are named `prefix` and a version, the newest first.
fn numbered(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    matching(&[folder.to_path_buf()], &|name| {
        let (start, version) = name.to_str()?.split_at_checked(prefix.len())?;
        // A free-threaded Python has a `t` after its version.
        let version = version.strip_suffix('t').unwrap_or(version);
        dotted(version).filter(|_| start.eq_ignore_ascii_case(prefix))
    })
}

fn dotted(version: &str) -> Option<Numbers> {
    let mut numbers = Vec::new();
    for number in version.split('.') {
        numbers.push(number.parse().ok()?);
    }
    Some(numbers)
}

/// The entries whose names have a version: the newest first, but `.7` before the `.7.2` it stands for.
fn matching(folders: &[PathBuf], version: &dyn Fn(&OsStr) -> Option<Numbers>) -> Vec<PathBuf> {
    let (mut ranks, mut paths): (Vec<Numbers>, Vec<PathBuf>) = Default::default();
    for folder in folders {
        let Ok(entries) = fs::read_dir(folder) else {
            continue;
        };
        for entry in entries {
            if let Ok(entry) = entry
                && let Some(mut rank) = version(&entry.file_name())
            {
                if rank.len() == 1 {
                    rank.push(u32::MAX);
                }
                // Inserting in place keeps a sorting routine out of every dependent's binary.
                let place = ranks.partition_point(|earlier| *earlier >= rank);
                ranks.insert(place, rank);
                paths.insert(place, entry.path());
            }
        }
    }
    paths
}
