//! Finds the one install that a build takes its headers and its library from.

use std::path::{Path, PathBuf};
use std::slice;

use crate::apis::{Api, HIP};
use crate::cargo::{self, Build};
use crate::linker;
use crate::locations::{self, Numbers, Platform};

#[derive(Default)]
pub struct Install {
    pub root: Option<PathBuf>,
    pub headers: Option<Headers>,
    pub library: Option<LibraryFile>,
}

pub struct Headers {
    pub include: PathBuf,
    pub version: Numbers,
}

pub struct LibraryFile {
    /// The file to give the linker.
    pub file: PathBuf,
    /// As much of the version as file names tell.
    pub version: Numbers,
}

impl Install {
    pub fn find(api: &Api, build: &Build) -> Result<Self, String> {
        Self::in_given_roots(api, build, &named_roots(api))
            .or_else(|| Self::in_folders(api, build, &build.linker_folders()))
            .or_else(|| Self::in_usual_places(api, build))
            .unwrap_or_default()
            .completed_by_linker(api, build, &[])
            .checked_for_cargo(build)
    }

    /// Finds a library on top of HIP in HIP's install, or where the user points the linker. A copy
    /// from another install might need another runtime.
    pub fn find_with(hip: &Self, api: &Api, build: &Build) -> Result<Self, String> {
        let roots = hip.root.clone().map(locations::with_sibling_wheels);
        Self::in_given_roots(api, build, &roots.unwrap_or_default())
            .or_else(|| Self::in_folders(api, build, &build.linker_folders()))
            .unwrap_or_default()
            .completed_by_linker(api, build, &build.platform().system_roots())
            .checked_for_cargo(build)
    }

    /// Under Nix and Spack only the linker's wrapper script may know where the library is.
    fn completed_by_linker(self, api: &Api, build: &Build, except: &[PathBuf]) -> Self {
        if !build.links || self.library.is_some() {
            return self;
        }
        let folder = linker::folder_of(api.library.stem, build)
            .filter(|folder| !except.iter().any(|root| folder.starts_with(root)));
        let Some(found) = Self::in_folders(api, build, folder.as_slice()) else {
            return self;
        };
        if self.headers.is_none() {
            return found;
        }
        self.with_library(api, build.platform(), folder.as_slice())
    }

    /// A root may hold only the headers, with the library in one of the user's linker folders.
    fn in_given_roots(api: &Api, build: &Build, roots: &[PathBuf]) -> Option<Self> {
        let install = Self::in_roots(api, build, roots)?;
        Some(install.with_library(api, build.platform(), &build.linker_folders()))
    }

    fn in_folders(api: &Api, build: &Build, folders: &[PathBuf]) -> Option<Self> {
        folders.iter().find_map(|folder| {
            let lib = folder.ancestors().find(|lib| lib.ends_with("lib"));
            let root = lib.unwrap_or(folder).parent()?;
            let install = Self::at(api, build.platform(), root, slice::from_ref(folder));
            install.library.is_some().then_some(install)
        })
    }

    fn in_usual_places(api: &Api, build: &Build) -> Option<Self> {
        let platform = build.platform();
        if build.is_cross() {
            // Of the host's own folders, only Debian's for the target holds files that fit it.
            let folder = format!("/usr/lib/{}-linux-gnu", platform.arch);
            return Self::in_folders(api, build, &[folder.into()]);
        }
        // AMD's releases come first, since a linked program would not find an environment's
        // library when it starts.
        let mut roots = platform.release_roots();
        roots.extend(locations::active_environment_roots());
        roots.extend(platform.system_roots());
        Self::in_roots(api, build, &roots)
    }

    /// A linked build prefers an install that has a library, and so skips one that is half removed.
    fn in_roots(api: &Api, build: &Build, roots: &[PathBuf]) -> Option<Self> {
        let platform = build.platform();
        roots
            .iter()
            .flat_map(|root| locations::with_cores(root))
            .map(|root| Self::at(api, platform, &root, &link_folders(platform, &root)))
            .filter(|install| install.headers.is_some() || install.library.is_some())
            .min_by_key(|install| build.links && install.library.is_none())
    }

    fn at(api: &Api, platform: Platform, root: &Path, folders: &[PathBuf]) -> Self {
        let include = root.join("include");
        let headers = api
            .version_of_headers(&include)
            .map(|version| Headers { include, version });
        let install = Self {
            root: Some(root.to_path_buf()),
            headers,
            library: None,
        };
        let mut install = install.with_library(api, platform, folders);
        if install.library.is_none()
            && let Some(other) = LibraryFile::find(api.library.stem, platform, folders, None)
        {
            // The headers are left over from another major version.
            (install.headers, install.library) = (None, Some(other));
        }
        install
    }

    /// Looks for a library if there is none yet. Its major version must fit the headers.
    fn with_library(mut self, api: &Api, platform: Platform, folders: &[PathBuf]) -> Self {
        let shares_major = api.headers_give_library_version || !api.is_on_top_of_hip;
        let major = (self.headers.as_ref().map(|it| it.version[0])).filter(|_| shares_major);
        if self.library.is_none() {
            self.library = LibraryFile::find(api.library.stem, platform, folders, major);
        }
        self
    }

    /// Cargo reads a build script's output as lines of UTF-8, and skips what is not.
    fn checked_for_cargo(self, build: &Build) -> Result<Self, String> {
        let is_unfit = |root: &&PathBuf| root.to_str().is_none_or(|root| root.contains('\n'));
        let Some(root) = self.root.as_ref().filter(is_unfit) else {
            return Ok(self);
        };
        let problem = format!(
            "the install at {root:?} cannot be used: Cargo needs a path that is one line of UTF-8. \
             Point ROCM_PATH at a link to it."
        );
        if build.links {
            return Err(problem);
        }
        cargo::warning(&problem);
        Ok(Self::default())
    }
}

impl LibraryFile {
    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// Finds a library that can be linked, and is not known to be of another major version.
    pub fn find(
        name: &str,
        platform: Platform,
        folders: &[PathBuf],
        major: Option<u32>,
    ) -> Option<Self> {
        let fits = |library: &Self| {
            let known = major.zip(library.version.first());
            library.file.is_file() && known.is_none_or(|(wanted, found)| wanted == *found)
        };
        if platform.is_windows {
            let names = [format!("{name}.lib"), format!("lib{name}.dll.a")];
            let files = folders
                .iter()
                .flat_map(|folder| names.iter().map(|name| folder.join(name)));
            return files
                .map(|file| Self::import(name, file, platform))
                .find(fits);
        }
        // `libamdhip64.so` is usually a symlink, whose target gives the version. A regular file gives none.
        let is_versioned_symlink = |library: &Self| {
            library.file.extension() == Some("so".as_ref()) && !library.version.is_empty()
        };
        platform
            .library_files(name, folders)
            .into_iter()
            .map(|file| Self {
                version: platform.version_of(name, &file),
                file,
            })
            .filter(fits)
            .min_by_key(|library| !is_versioned_symlink(library))
    }

    /// An import library's name has no version, but the DLLs of its SDK do. hipRTC's has the minor
    /// version too, as in `hiprtc0702.dll`.
    fn import(name: &str, file: PathBuf, platform: Platform) -> Self {
        let root = file.ancestors().nth(2);
        let folders = root.map_or(Vec::new(), |root| platform.library_folders(root));
        let companion = HIP.companion.filter(|_| name == HIP.library.stem);
        let version = companion
            .iter()
            .map(|it| it.stem)
            .chain([name])
            .find_map(|stem| {
                let newest = platform.library_files(stem, &folders).into_iter().next()?;
                Some(platform.version_of(stem, &newest)).filter(|version| !version.is_empty())
            });
        Self {
            version: version.unwrap_or_default(),
            file,
        }
    }
}

fn named_roots(api: &Api) -> Vec<PathBuf> {
    let usable = |name: &str| {
        let root = locations::variable(name)?;
        if !root.is_absolute() || !root.is_dir() {
            cargo::warning(&format!(
                "{name} is ignored: {root:?} is not the absolute path of a folder"
            ));
            return None;
        }
        Some(root)
    };
    locations::ROOT_VARIABLES
        .into_iter()
        .chain(api.library.root_variable)
        .filter_map(usable)
        .collect()
}

fn link_folders(platform: Platform, root: &Path) -> Vec<PathBuf> {
    if platform.is_windows {
        vec![root.join("lib")]
    } else {
        platform.library_folders(root)
    }
}
