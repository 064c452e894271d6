//! Where ROCm lives: variables, folders and file names. build.rs and the loader both read this.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The variables that name the root of an install, in order of precedence.
pub const ROOT_VARIABLES: [&str; 3] = ["ROCM_PATH", "HIP_PATH", "ROCM_HOME"];

/// The variables that name a Python or conda environment, which may hold an install.
pub const ENVIRONMENT_VARIABLES: [&str; 2] = ["VIRTUAL_ENV", "CONDA_PREFIX"];

/// Where a Python environment installs packages. Fedora uses `lib64`, and Debian `dist-packages`.
const PACKAGE_FOLDERS: [&str; 4] = [
    "lib/python*/site-packages",
    "lib64/python*/site-packages",
    "lib/python*/dist-packages",
    "Lib/site-packages",
];

/// The folder of AMD's wheel with the runtime.
const CORE_WHEEL: &str = "_rocm_sdk_core";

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

/// The absolute folders in a variable such as `PATH`. A relative one would depend on the current folder.
pub fn path_list(name: &str) -> Vec<PathBuf> {
    let list = env::var_os(name).unwrap_or_default();
    Vec::from_iter(env::split_paths(&list).filter(|folder| folder.is_absolute()))
}

/// The system that the program runs on, which in a build script is not the host.
#[derive(Clone, Copy)]
pub struct Platform<'a> {
    pub is_windows: bool,
    pub arch: &'a str,
}

impl Platform<'_> {
    /// The roots that AMD's installers use.
    pub fn release_roots(self) -> Vec<PathBuf> {
        match absolute_variable("ProgramFiles") {
            _ if !self.is_windows => expand("/opt".as_ref(), &["rocm", "rocm-*"]),
            Some(programs) => expand(&programs, &["AMD/ROCm/core-*", "AMD/ROCm/*"]),
            None => Vec::new(),
        }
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
        let multiarch = format!("lib/{}-linux-gnu", self.arch);
        match self.is_windows {
            true => expand(root, &["bin"]),
            false => expand(root, &["lib", "lib64", &multiarch]),
        }
    }

    /// A library's files in some folders: the newest major version first, and bare names last.
    pub fn library_files(self, library: &str, folders: &[PathBuf]) -> Vec<PathBuf> {
        matching(folders, &|name| self.numbers_in_name(library, name))
    }

    /// The version in a file's name, or in the name that it links to, if that has one.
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
        let version = name.strip_prefix(&library.to_ascii_lowercase())?;
        let version = version.strip_suffix(".dll")?;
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

/// A root, and the folders below it that hold the install from ROCm 7.14 on.
pub fn with_cores(root: &Path) -> Vec<PathBuf> {
    expand(root, &["", "core", "core-*"])
}

/// The roots in the active environments, starting with the one whose Python would run.
pub fn active_environment_roots() -> Vec<PathBuf> {
    let [venv, conda] = ENVIRONMENT_VARIABLES.map(absolute_variable);
    let (mut first, mut second) = (venv.as_deref(), conda.as_deref());
    // Each activation puts its programs first in `PATH`. Usually the venv was activated last.
    let path = path_list("PATH");
    let position = |prefix: Option<&Path>| {
        let prefix = prefix?;
        path.iter().position(|folder| folder.starts_with(prefix))
    };
    if position(first)
        .zip(position(second))
        .is_some_and(|(venv, conda)| conda < venv)
    {
        (first, second) = (second, first);
    }
    let mut roots = Vec::new();
    for prefix in [first, second].into_iter().flatten() {
        roots.push(prefix.into());
        add_wheel_roots(prefix, &mut roots);
    }
    roots
}

/// Adds the copies of AMD's wheel in a Python environment.
pub fn add_wheel_roots(prefix: &Path, roots: &mut Vec<PathBuf>) {
    for packages in &expand(prefix, &PACKAGE_FOLDERS) {
        let wheel = packages.join(CORE_WHEEL);
        if wheel.is_dir() {
            roots.push(wheel);
        }
    }
}

/// A root and, if it is AMD's wheel, the wheels beside it that hold the libraries on top of HIP.
#[allow(dead_code, reason = "the loader needs it only for those libraries")]
pub fn with_sibling_wheels(root: PathBuf) -> Vec<PathBuf> {
    let packages = root.parent().filter(|_| root.ends_with(CORE_WHEEL));
    // The name may end in a family of GPUs.
    let siblings = matching(packages.map(PathBuf::from).as_slice(), &|name| {
        (name.to_str()?.starts_with("_rocm_sdk_libraries")).then(Vec::new)
    });
    [vec![root], siblings].concat()
}

/// The paths below `base` for some patterns. A name that ends in `*` matches the entries that have
/// a version there, the newest first.
fn expand(base: &Path, patterns: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for pattern in patterns {
        let (name, rest) = pattern.split_once('/').unwrap_or((pattern, ""));
        let entries = match name.strip_suffix('*') {
            Some(prefix) => matching(&[base.into()], &|name| version_after(prefix, name)),
            None if name.is_empty() => {
                paths.push(base.into());
                continue;
            }
            None => vec![base.join(name)],
        };
        for entry in &entries {
            paths.append(&mut expand(entry, &[rest]));
        }
    }
    paths
}

fn version_after(prefix: &str, name: &OsStr) -> Option<Numbers> {
    let (start, version) = name.to_str()?.split_at_checked(prefix.len())?;
    // A free-threaded Python has a `t` after its version.
    let version = version.strip_suffix('t').unwrap_or(version);
    dotted(version).filter(|_| start.eq_ignore_ascii_case(prefix))
}

fn dotted(version: &str) -> Option<Numbers> {
    let mut numbers = Vec::new();
    for number in version.split('.') {
        numbers.push(number.parse().ok()?);
    }
    Some(numbers)
}

/// The entries whose names have a version, the newest first. A name with only a major version, such
/// as `.so.7`, comes before the full names of that version.
fn matching(folders: &[PathBuf], version: &dyn Fn(&OsStr) -> Option<Numbers>) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entries in folders.iter().filter_map(|it| fs::read_dir(it).ok()) {
        for entry in entries.filter_map(Result::ok) {
            if let Some(mut rank) = version(&entry.file_name()) {
                if rank.len() == 1 {
                    rank.push(u32::MAX);
                }
                found.push((rank, entry.path()));
            }
        }
    }
    found.sort_by(|(first, _), (second, _)| newest_first(first, second));
    found.into_iter().map(|(_, path)| path).collect()
}

/// Inlining this throughout the sort would add kilobytes to every program.
#[inline(never)]
fn newest_first(first: &Numbers, second: &Numbers) -> Ordering {
    second.cmp(first)
}
