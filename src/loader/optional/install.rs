//! The install of the process's runtime, and a check that a library's dependencies come from it.

use std::path::{Path, PathBuf};

use super::dependencies::{self, Dependencies};
use crate::loader::error::LoadErrorKind::{Unusable, Version};
use crate::loader::error::Refusal;
use crate::loader::os::{self, SharedObject};
use crate::loader::search::{PLATFORM, folders_of, root_of};
use crate::{libraries, locations};

pub(super) struct Install<'a> {
    runtime: &'a SharedObject,
    /// Where its libraries lie, the runtime's own folder first.
    pub(super) folders: Vec<PathBuf>,
}

impl<'a> Install<'a> {
    pub(super) fn of(runtime: &'a SharedObject) -> Self {
        let mut folders = folders_of(runtime.path());
        let mut roots = Vec::from_iter(folders.iter().filter_map(|folder| root_of(folder)));
        if cfg!(windows) && roots.is_empty() {
            // The runtime is the driver's, and the libraries come with the SDK.
            let named = locations::ROOT_VARIABLES.map(locations::variable);
            roots.extend(
                named
                    .iter()
                    .flatten()
                    .flat_map(|it| locations::with_cores(it)),
            );
            roots.append(&mut PLATFORM.release_roots());
        }
        for root in roots.into_iter().flat_map(locations::with_sibling_wheels) {
            folders.append(&mut PLATFORM.library_folders(&root));
        }
        folders.retain(|folder| folder.is_absolute() && folder.is_dir());
        Self { runtime, folders }
    }

    /// Adds the files that `subject` depends on, in the order in which they must be opened.
    pub(super) fn add_needed(
        &self,
        subject: &str,
        of: Dependencies,
        files: &mut Vec<PathBuf>,
    ) -> Result<(), Refusal> {
        let searched = [locations::path_list(os::LOADER_PATH), of.runpath].concat();
        for name in &of.needed {
            let find = |folders: &[PathBuf]| {
                let mut files = folders.iter().map(|folder| folder.join(name));
                files.find(|file| file.is_absolute() && file.exists())
            };
            let refuse = |kind, why| Err((kind, format!("{subject} needs {name}, which {why}")));
            let (loaded, is_rocm) = (SharedObject::if_open(name.as_ref()), is_rocm(name.as_ref()));
            let file = if name.contains(libraries::HIP.stem) {
                let bound = loaded.or_else(|| SharedObject::if_open(&find(&searched)?));
                if bound.as_ref() != Some(self.runtime) {
                    let runtime = self.runtime.path().display();
                    let why = format!("would be a second HIP runtime beside {runtime}");
                    return refuse(Version, why);
                }
                None
            } else if is_rocm {
                let file = loaded.map(|it| it.path().into()).or(find(&self.folders));
                let Some(file) = file.or_else(|| find(&searched)) else {
                    return refuse(Unusable, "this install lacks".into());
                };
                Some(file)
            } else {
                find(&searched).filter(|_| loaded.is_none())
            };
            let Some(file) = file.filter(|file| !files.contains(file)) else {
                continue;
            };
            // Listing the file now stops a cycle. It is moved behind its own dependencies below.
            let (subject, place) = (format!("its dependency {}", file.display()), files.len());
            files.push(file);
            match dependencies::read(&files[place]) {
                Ok(its_own) => self.add_needed(&subject, its_own, files)?,
                Err(error) if is_rocm => return Err((Unusable, format!("{subject}: {error}"))),
                // The system's loader skips a file for another architecture.
                Err(_) => {}
            }
            files[place..].rotate_left(1);
        }
        Ok(())
    }
}

pub(super) fn is_rocm(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches("lib");
    ["hip", "roc", "rccl"].iter().any(|it| name.starts_with(it))
}
