//! Finds the one install that a build takes its headers and its library from.

use std::path::{Path, PathBuf};
use std::slice;

use crate::api::Api;
use crate::cargo::{self, Build};
use crate::locations::{self, Numbers, Platform};

#[derive(Default)]
pub struct Install {
    pub root: Option<PathBuf>,
    pub headers: Option<Headers>,
    pub library: Option<Library>,
}

pub struct Headers {
    pub include: PathBuf,
    pub version: Numbers,
}

pub struct Library {
    /// The file to give the linker.
    pub file: PathBuf,
    /// As much of the version as file names tell.
    pub version: Numbers,
}

impl Install {
    /// Looks in the roots that variables name, the user's linker folders, then the usual places.
    pub fn find(api: &Api, build: &Build) -> Result<Self, String> {
        let platform = build.platform();
        let in_roots = |roots: Vec<PathBuf>| -> Vec<Self> {
            let roots = roots.iter().flat_map(|root| locations::with_cores(root));
            roots
                .map(|root| Self::at(api, platform, &root, &link_folders(platform, &root)))
                .collect()
        };
        let linker_folders = [
            build.flag_folders.clone(),
            locations::path_list("LIBRARY_PATH"),
        ]
        .concat();
        let linker_folders: Vec<PathBuf> = linker_folders
            .into_iter()
            .filter(|folder| folder.is_absolute())
            .collect();

        let mut install = best(in_roots(named_roots()), build);
        match &mut install {
            Some(named @ Self { library: None, .. }) => {
                named.library =
                    Library::find(api.library, platform, &linker_folders, named.major());
            }
            Some(_) => {}
            None => {
                install = linker_folders.iter().find_map(|folder| {
                    let root = folder
                        .ancestors()
                        .find(|lib| lib.ends_with("lib"))
                        .unwrap_or(folder);
                    Self::at(api, platform, root.parent()?, slice::from_ref(folder)).with_library()
                });
            }
        }
        let install = install.or_else(|| {
            if !build.is_cross() {
                return best(in_roots(platform.usual_roots()), build);
            }
            // Of the host's own folders, only Debian's for the target holds files that fit it.
            let root = Path::new("/usr");
            Self::at(
                api,
                platform,
                root,
                &[root.join(platform.multiarch_folder())],
            )
            .with_library()
        });
        install.unwrap_or_default().if_cargo_can_name_it(build)
    }

    fn at(api: &Api, platform: Platform, root: &Path, folders: &[PathBuf]) -> Self {
        let include = root.join("include");
        let headers = api
            .version_of_headers(&include)
            .map(|version| Headers { include, version });
        let mut install = Self {
            root: Some(root.to_path_buf()),
            headers,
            library: None,
        };
        install.library = Library::find(api.library, platform, folders, install.major());
        if install.library.is_none()
            && let Some(other) = Library::find(api.library, platform, folders, None)
        {
            // The headers are left over from another major version.
            (install.headers, install.library) = (None, Some(other));
        }
        install
    }

    fn major(&self) -> Option<u32> {
        self.headers.as_ref().map(|headers| headers.version[0])
    }

    fn with_library(self) -> Option<Self> {
        self.library.is_some().then_some(self)
    }

    /// Cargo reads a build script's output as lines of UTF-8, and skips what is not.
    fn if_cargo_can_name_it(self, build: &Build) -> Result<Self, String> {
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

impl Library {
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
            return files.map(|file| Self::import(file, platform)).find(fits);
        }
        // A bare link is the install's own choice among its versions. A bare copy hides its version.
        let is_bare_link = |library: &Self| {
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
            .min_by_key(|library| !is_bare_link(library))
    }

    /// An import library's name has no version, but the DLLs of its SDK do, hipRTC's the fullest.
    fn import(file: PathBuf, platform: Platform) -> Self {
        let folders = file
            .ancestors()
            .nth(2)
            .map(|root| platform.library_folders(root));
        let is_hip = file.to_string_lossy().contains(locations::HIP);
        let versions = [locations::HIPRTC, locations::HIP]
            .into_iter()
            .filter_map(|name| {
                let newest = platform
                    .library_files(name, folders.as_ref()?)
                    .into_iter()
                    .next()?;
                Some(platform.version_of(name, &newest))
                    .filter(|version| is_hip && !version.is_empty())
            });
        Self {
            version: versions.into_iter().next().unwrap_or_default(),
            file,
        }
    }
}

/// A linked build prefers an install that has a library, and passes over a half-removed one.
fn best(mut installs: Vec<Install>, build: &Build) -> Option<Install> {
    installs.retain(|install| install.headers.is_some() || install.library.is_some());
    installs.sort_by_key(|install| build.links && install.library.is_none());
    installs.into_iter().next()
}

fn named_roots() -> Vec<PathBuf> {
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
