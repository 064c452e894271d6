//! The steps of a search for one library, and the record of what each tried.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use super::address::Address;
use super::environment;
use super::error::{LoadError, LoadErrorKind};
use super::os::{self, SharedObject};
use crate::libraries::Library;
use crate::locations::{self, Numbers, Platform};

pub(super) const PLATFORM: Platform = Platform {
    is_windows: cfg!(windows),
    arch: env::consts::ARCH,
};

pub(super) struct Search {
    library: &'static Library,
    pub(super) majors: RangeInclusive<u32>,
    /// Says why a file with an unwanted version in its name is refused. If the name says too little
    /// for that, it returns `None` and the file is kept for `passed_over`.
    pub(super) refusal: fn(&[u32]) -> Option<String>,
    /// The required function of the file that was accepted.
    pub(super) required_function: Option<Address>,
    /// The files tried, with links followed, so that each is tried and reported once.
    tried: Vec<OsString>,
    passed_over: Vec<PathBuf>,
    /// If this is set, files are listed here instead of being opened.
    #[cfg(feature = "hsa")]
    dry_run: Option<Vec<PathBuf>>,
    report: String,
    kind: LoadErrorKind,
}

impl Search {
    pub(super) fn new(library: &'static Library) -> Self {
        Self {
            library,
            majors: library.majors.clone(),
            refusal: |_| Some("it has another major version".into()),
            required_function: None,
            tried: Vec::new(),
            passed_over: Vec::new(),
            #[cfg(feature = "hsa")]
            dry_run: None,
            report: String::new(),
            kind: LoadErrorKind::NotFound,
        }
    }

    /// Opens one file, whatever its name.
    pub(super) fn file(&mut self, file: &Path) -> Option<SharedObject> {
        #[cfg(feature = "hsa")]
        if let Some(files) = &mut self.dry_run {
            files.push(file.into());
            return None;
        }
        match SharedObject::open(file) {
            Ok(object) => self.accept(object),
            Err(reason) => {
                let kind = match os::is_found(file, &reason) {
                    true => LoadErrorKind::Unusable,
                    false => LoadErrorKind::NotFound,
                };
                self.note(kind, file, &reason);
                None
            }
        }
    }

    /// Takes a copy that the program or its host has loaded, of whatever version.
    pub(super) fn in_process(&mut self) -> Option<SharedObject> {
        let mut names = os::loaded_files(self.library.stem);
        for major in (0..self.majors.end() + 2).rev() {
            // The bare name comes last.
            let major = (major > 0).then_some(major);
            names.push(os::file_name(self.library.stem, major));
        }
        names
            .iter()
            .find_map(|name| self.accept(SharedObject::if_open(name)?))
    }

    /// Tries what was chosen for this program, then the environments, then what is system-wide.
    pub(super) fn installed(&mut self) -> Option<SharedObject> {
        self.in_named_roots()
            .or_else(|| self.in_folders(&os::chosen_folders()))
            .or_else(|| self.in_roots(environment::own_roots))
            .or_else(|| self.in_roots(locations::active_environment_roots))
            .or_else(|| self.in_system())
            .or_else(|| self.in_roots(|| PLATFORM.release_roots()))
            .or_else(|| self.in_roots(|| PLATFORM.system_roots()))
    }

    /// The file that `installed` would try first. It opens nothing, so it may return a bare name.
    #[cfg(feature = "hsa")]
    pub(super) fn predict(mut self) -> Option<PathBuf> {
        self.dry_run = Some(Vec::new());
        self.installed();
        self.dry_run?.into_iter().find(|file| os::would_find(file))
    }

    /// Tries the files beside another library, where even an unversioned one is trusted to match it.
    pub(super) fn beside(&mut self, neighbour: &Path, minor: Option<u32>) -> Option<SharedObject> {
        let files = PLATFORM.library_files(self.library.stem, &folders_of(neighbour));
        // On Windows several minor releases of hipRTC can share a folder.
        let same_minor = files
            .iter()
            .filter(|file| minor.is_some() && self.version_of(file).get(1) == minor.as_ref());
        let files: Vec<PathBuf> = same_minor.chain(&files).cloned().collect();
        files.iter().find_map(|file| self.candidate(file, true))
    }

    /// Opens a file that was passed over for its name, so that the report has its exact version.
    pub(super) fn passed_over(&mut self) -> Option<SharedObject> {
        std::mem::take(&mut self.passed_over)
            .iter()
            .find_map(|file| self.file(file))
    }

    /// False if the file has been asked about before, under any name.
    pub(super) fn is_first_try(&mut self, file: &Path) -> bool {
        let target = fs::canonicalize(file).map_or_else(|_| file.into(), OsString::from);
        let is_first = !self.tried.contains(&target);
        self.tried.push(target);
        is_first
    }

    pub(super) fn note(&mut self, kind: LoadErrorKind, file: &Path, reason: &str) {
        // `Unusable` takes precedence, since a broken install is probably the one that the user meant.
        if self.kind == LoadErrorKind::NotFound || kind == LoadErrorKind::Unusable {
            self.kind = kind;
        }
        let file = file.to_string_lossy();
        let reason = reason
            .strip_prefix(&*file)
            .and_then(|rest| rest.strip_prefix(": "))
            .unwrap_or(reason);
        self.report += "\n  ";
        for character in [&file, ": ", reason].into_iter().flat_map(str::chars) {
            // Invisible characters are shown, such as the CR of a variable from a file with CRLF.
            match character {
                '\0' => self.report += "\\0",
                '\r' => self.report += "\\r",
                '\n' => self.report += "\\n",
                '\u{feff}' => self.report += "<byte-order mark>",
                _ => self.report.push(character),
            }
        }
    }

    pub(super) fn into_error(self, advice: &str) -> LoadError {
        let (title, tried) = (self.library.title, self.report);
        let report = format!("could not load {title}. Tried:{tried}\n{advice}");
        LoadError::new(self.kind, report)
    }

    fn in_named_roots(&mut self) -> Option<SharedObject> {
        let own = self.library.root_variable;
        for name in locations::ROOT_VARIABLES.iter().chain(&own) {
            match locations::variable(name) {
                Some(root) if root.is_absolute() => {
                    if let Some(object) = self.in_root(&root) {
                        return Some(object);
                    }
                }
                Some(root) => {
                    let reason = format!("{name} must be an absolute path");
                    self.note(LoadErrorKind::NotFound, &root, &reason);
                }
                None => {}
            }
        }
        None
    }

    fn in_folders(&mut self, folders: &[PathBuf]) -> Option<SharedObject> {
        let files = PLATFORM.library_files(self.library.stem, folders);
        files.iter().find_map(|file| self.candidate(file, false))
    }

    /// This is kept out of line because four copies of it would add to every program.
    #[inline(never)]
    fn in_roots(&mut self, roots: fn() -> Vec<PathBuf>) -> Option<SharedObject> {
        roots().iter().find_map(|root| self.in_root(root))
    }

    fn in_root(&mut self, root: &Path) -> Option<SharedObject> {
        let mut is_empty = true;
        for root in &locations::with_cores(root) {
            for file in &PLATFORM.library_files(self.library.stem, &PLATFORM.library_folders(root))
            {
                is_empty = false;
                if let Some(object) = self.candidate(file, false) {
                    return Some(object);
                }
            }
        }
        if !is_empty {
            return None;
        }
        // Trying the usual name gives the report a reason, and works in a folder that cannot be listed.
        let folders = PLATFORM.library_folders(root);
        let folder = folders
            .iter()
            .find(|folder| folder.exists())
            .or(folders.first())?;
        let usual = folder.join(os::file_name(self.library.stem, Some(*self.majors.end())));
        self.candidate(&usual, false)
    }

    /// Asks the system's loader. On Windows that does not search `PATH`, so this does.
    pub(super) fn in_system(&mut self) -> Option<SharedObject> {
        let by_name = |search: &mut Self, major: Option<u32>| {
            let name = os::file_name(search.library.stem, major);
            if os::would_open_from_current_folder(&name) {
                let reason = "the system's loader would take it from the current folder";
                search.note(LoadErrorKind::Unusable, &name, reason);
                return None;
            }
            search.file(&name)
        };
        let mut majors = self.majors.clone().rev();
        if let Some(object) = majors.find_map(|major| by_name(self, Some(major))) {
            return Some(object);
        }
        let mut folders = locations::path_list(os::LOADER_PATH);
        if let Some(object) = self.in_folders(&folders) {
            return Some(object);
        }
        // The bare name may belong to a distribution's old release, and opening it would end the search.
        for root in PLATFORM.system_roots() {
            folders.append(&mut PLATFORM.library_folders(&root));
        }
        let bare = os::file_name(self.library.stem, None);
        let is_unwanted =
            |folder: &PathBuf| self.is_unwanted(&self.version_of(&folder.join(&bare)));
        if self.library.required_function.is_none() || folders.iter().any(is_unwanted) {
            return None;
        }
        by_name(self, None)
    }

    /// Opens a file from a folder's listing, unless its name rules it out.
    fn candidate(&mut self, file: &Path, trusts_bare_name: bool) -> Option<SharedObject> {
        if !self.is_first_try(file) {
            return None;
        }
        let version = self.version_of(file);
        if self.is_unwanted(&version) {
            match (self.refusal)(&version) {
                Some(reason) => self.note(LoadErrorKind::Version, file, &reason),
                None => self.passed_over.push(file.to_path_buf()),
            }
        } else if version.is_empty()
            && !trusts_bare_name
            && self.library.required_function.is_none()
        {
            self.note(LoadErrorKind::Version, file, "its version is unknown");
        } else {
            return self.file(file);
        }
        None
    }

    fn accept(&mut self, object: SharedObject) -> Option<SharedObject> {
        let required = self.library.required_function;
        self.required_function = required.and_then(|name| object.symbol(name));
        let reason = match required {
            // With `export-symbols` this object looks like a runtime, and would call itself.
            _ if object.holds_this_crate() => "it is the object that is searching".to_string(),
            Some(name) if self.required_function.is_none() => {
                format!("it has no {}", name.to_string_lossy())
            }
            _ => return Some(object),
        };
        self.note(LoadErrorKind::Unusable, object.path(), &reason);
        None
    }

    fn version_of(&self, file: &Path) -> Numbers {
        PLATFORM.version_of(self.library.stem, file)
    }

    fn is_unwanted(&self, version: &[u32]) -> bool {
        version
            .first()
            .is_some_and(|major| !self.majors.contains(major))
    }
}

/// A file's folder with links followed, and then its folder as given.
pub(super) fn folders_of(file: &Path) -> Vec<PathBuf> {
    let files = [file.canonicalize().ok(), Some(file.into())];
    let folders = files.iter().flatten().filter_map(|file| file.parent());
    folders.map(PathBuf::from).collect()
}

/// The root of the install that a library folder belongs to.
pub(super) fn root_of(folder: &Path) -> Option<PathBuf> {
    let is_root = |root: &&Path| PLATFORM.library_folders(root).contains(&folder.into());
    folder.ancestors().find(is_root).map(PathBuf::from)
}

/// Makes a path independent of the current folder. A bare name is left for the system's loader.
pub(super) fn anchored(path: &Path) -> PathBuf {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => {
            path::absolute(path).unwrap_or_else(|_| path.into())
        }
        _ => path.into(),
    }
}
