//! The install of the process's runtime, and whether a library would stay within it.

use std::format;
use std::path::PathBuf;
use std::string::String;
use std::vec::Vec;

use super::dependencies::Dependencies;
use crate::libraries;
use crate::loader::error::LoadErrorKind;
use crate::loader::os::{self, SharedObject};
use crate::loader::search::{PLATFORM, folders_of, root_of};
use crate::locations;

pub(super) type Refusal = (LoadErrorKind, String);

pub(super) struct Install {
    runtime: &'static SharedObject,
    /// Where its libraries lie, the runtime's own folder first.
    pub(super) folders: Vec<PathBuf>,
}

impl Install {
    pub(super) fn of(runtime: &'static SharedObject) -> Self {
        let beside = folders_of(runtime.path());
        let mut roots = Vec::from_iter(beside.iter().filter_map(|folder| root_of(folder)));
        if cfg!(windows) && roots.is_empty() {
            // The runtime is the driver's, and the libraries come with the SDK.
            let named = locations::ROOT_VARIABLES.map(locations::variable);
            for root in named.iter().flatten() {
                locations::expand(root, locations::CORES, &mut roots);
            }
            PLATFORM.add_releases(&mut roots);
        }
        let roots = roots
            .iter()
            .flat_map(|root| locations::with_sibling_wheels(root));
        let below = roots.flat_map(|root| PLATFORM.library_folders(&root));
        let mut folders = Vec::new();
        for folder in beside.into_iter().chain(below) {
            if folder.is_absolute() && folder.is_dir() && !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        Self { runtime, folders }
    }

    /// The files of ROCm's that a library needs, each after those that it needs itself.
    ///
    /// Opening them in that order binds their names to these copies. Left to itself, the system
    /// might take one from another release, and the runtime of that release with it.
    pub(super) fn prerequisites(&self, of: &Dependencies) -> Result<Vec<PathBuf>, Refusal> {
        let mut files = Vec::new();
        self.visit("it", of, &mut Vec::new(), &mut files)?;
        Ok(files)
    }

    fn visit(
        &self,
        subject: &str,
        dependencies: &Dependencies,
        seen: &mut Vec<PathBuf>,
        files: &mut Vec<PathBuf>,
    ) -> Result<(), Refusal> {
        let searched = [
            locations::path_list(os::LOADER_PATH),
            dependencies.runpath.clone(),
        ]
        .concat();
        for name in &dependencies.needed {
            let find = |folders: &[PathBuf]| {
                let mut files = folders.iter().map(|folder| folder.join(name));
                files.find(|file| file.is_absolute() && file.exists())
            };
            let loaded = SharedObject::if_open(name.as_ref());
            if name.contains(libraries::HIP.library.stem) {
                let bound = loaded.or_else(|| SharedObject::if_open(&find(&searched)?));
                if bound.as_ref() == Some(self.runtime) {
                    continue;
                }
                let runtime = self.runtime.path().display();
                let reason = format!(
                    "{subject} needs {name}, which would be a second HIP runtime beside {runtime}"
                );
                return Err((LoadErrorKind::Version, reason));
            }
            let is_rocm = is_rocm(name);
            let file = match loaded {
                Some(loaded) => is_rocm.then(|| loaded.path().into()),
                None if is_rocm => find(&self.folders).or_else(|| find(&searched)),
                None => find(&searched),
            };
            let Some(file) = file else {
                if is_rocm {
                    let reason = format!("{subject} needs {name}, which this install lacks");
                    return Err((LoadErrorKind::Unusable, reason));
                }
                continue;
            };
            if seen.contains(&file) {
                continue;
            }
            seen.push(file.clone());
            let subject = format!("its dependency {}", file.display());
            match Dependencies::read(&file) {
                Ok(its_own) => self.visit(&subject, &its_own, seen, files)?,
                Err(error) if is_rocm => {
                    return Err((LoadErrorKind::Unusable, format!("{subject}: {error}")));
                }
                // The system passes over a file for another architecture.
                Err(_) => {}
            }
            files.extend(is_rocm.then_some(file));
        }
        Ok(())
    }
}

fn is_rocm(name: &str) -> bool {
    let name = name.strip_prefix("lib").unwrap_or(name);
    ["hip", "roc", "rccl"]
        .iter()
        .any(|start| name.starts_with(start))
}
