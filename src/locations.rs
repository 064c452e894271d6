//! Where ROCm lives: variables, folders and file names. build.rs and the loader both read this.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The variables that name the root of an install, in order of precedence.
pub const ROOT_VARIABLES: [&str; 3] = ["ROCM_PATH", "HIP_PATH", "ROCM_HOME"];

/// The variables that name a Python or conda environment, which may hold an install.
pub const ENVIRONMENT_VARIABLES: [&str; 2] = ["CONDA_PREFIX", "VIRTUAL_ENV"];

/// Patterns for `expand`: a root, and the folders that hold the install itself from ROCm 7.14.
pub const CORES: &str = ". core core-*";

/// Patterns for `expand`: AMD's wheel in a Python environment.
pub const WHEELS: &str = "lib/python*/site-packages/_rocm_sdk_core/ \
    lib/python*/dist-packages/_rocm_sdk_core/ Lib/site-packages/_rocm_sdk_core/";

/// The numbers in a file's name, the major version first. A bare name has none.
pub type Numbers = Vec<u32>;

/// A path from the environment. A variable that is set but empty counts as unset.
pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

fn absolute_variable(name: &str) -> Option<PathBuf> {
    variable(name).filter(|path| path.is_absolute())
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
    /// Adds the roots that AMD's installers use.
    #[inline]
    pub fn add_releases(self, roots: &mut Vec<PathBuf>) {
        if !self.is_windows {
            expand(Path::new("/opt"), "rocm rocm-*", roots);
        } else if let Some(programs) = absolute_variable("ProgramFiles") {
            expand(&programs, "AMD/ROCm/core-* AMD/ROCm/*", roots);
        }
    }

    /// Adds the roots that the system's own linker and loader search.
    #[inline]
    pub fn add_system_roots(self, roots: &mut Vec<PathBuf>) {
        if !self.is_windows {
            expand(Path::new("/usr"), "local .", roots);
        }
    }

    /// The folders below a root that hold its shared libraries, the usual one first.
    pub fn library_folders(self, root: &Path) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        self.add_library_folders(root, &mut folders);
        folders
    }

    pub fn add_library_folders(self, root: &Path, folders: &mut Vec<PathBuf>) {
        if self.is_windows {
            expand(root, "bin", folders);
        } else {
            expand(
                root,
                &format!("lib lib64 lib/{}-linux-gnu", self.arch),
                folders,
            );
        }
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

/// Adds the roots in the active Python and conda environments.
pub fn add_active_environments(roots: &mut Vec<PathBuf>) {
    for name in &ENVIRONMENT_VARIABLES {
        if let Some(prefix) = absolute_variable(name) {
            expand(&prefix, ".", roots);
            expand(&prefix, WHEELS, roots);
        }
    }
}

/// Adds the paths below `base` that some patterns, separated by spaces, stand for.
///
/// `.` is `base` itself. A name that ends in `*` stands for the entries that have a version there,
/// the newest first. A pattern that ends in `/` counts only if its folder exists.
pub fn expand(base: &Path, patterns: &str, paths: &mut Vec<PathBuf>) {
    for pattern in patterns.split(' ') {
        expand_one(base, pattern, paths);
    }
}

/// A root, and if it is one of AMD's wheels, those beside it that hold the libraries on top of HIP.
#[allow(dead_code, reason = "the loader needs it only for those libraries")]
pub fn with_sibling_wheels(root: PathBuf) -> Vec<PathBuf> {
    let packages = root.parent().filter(|_| root.ends_with("_rocm_sdk_core"));
    // The name may end in a family of GPUs.
    let siblings = matching(packages.map(PathBuf::from).as_slice(), &|name| {
        (name.to_str()?.starts_with("_rocm_sdk_libraries")).then(Vec::new)
    });
    [vec![root], siblings].concat()
}

fn expand_one(base: &Path, pattern: &str, paths: &mut Vec<PathBuf>) {
    if pattern == "." || (pattern.is_empty() && base.is_dir()) {
        paths.push(base.into());
    } else if !pattern.is_empty() {
        let (name, rest) = pattern.split_once('/').unwrap_or((pattern, "."));
        let Some(prefix) = name.strip_suffix('*') else {
            return expand_one(&base.join(name), rest, paths);
        };
        let version = |name: &OsStr| {
            let (start, version) = name.to_str()?.split_at_checked(prefix.len())?;
            // A free-threaded Python has a `t` after its version.
            let version = version.strip_suffix('t').unwrap_or(version);
            start
                .eq_ignore_ascii_case(prefix)
                .then(|| dotted(version))?
        };
        for entry in &matching(&[base.into()], &version) {
            expand_one(entry, rest, paths);
        }
    }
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
