//! One call of `compile` or `code_object`: its files, where they go, and compiling them in parallel.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{fs, panic, thread};

use crate::cargo;
use crate::error::{Error, Result};

pub struct Job<'a> {
    name: &'a str,
    pub files: &'a [PathBuf],
    /// The include folders, macros and flags.
    pub flags: &'a [OsString],
    out_dir: PathBuf,
    /// For object files.
    pub folder: PathBuf,
    inputs: Mutex<BTreeSet<PathBuf>>,
}

impl<'a> Job<'a> {
    pub fn new(name: &'a str, files: &'a [PathBuf], flags: &'a [OsString]) -> Result<Self> {
        if Path::new(name).file_name() != Some(name.as_ref()) {
            let cause = format!("{name:?} cannot name a library or a code object");
            return Err(Error::new(cause, "give a plain name, such as \"kernels\""));
        }
        if files.is_empty() {
            let cause = format!("{name} has no files to compile");
            return Err(Error::new(cause, "add one with `Build::file`"));
        }
        if let Some(file) = files.iter().find(|file| !file.is_file()) {
            let cure = "give `Build::file` a path that starts in the package's folder";
            return Err(Error::new(format!("there is no file {file:?}"), cure));
        }
        let out_dir = cargo::out_dir()?;
        let folder = out_dir.join(format!("{name}.objects"));
        fs::create_dir_all(&folder).map_err(Error::in_out_dir)?;
        Ok(Self {
            name,
            files,
            flags,
            out_dir,
            folder,
            inputs: Mutex::default(),
        })
    }

    /// Whether the files may use each other's device functions and variables.
    pub fn is_relocatable(&self) -> bool {
        let choices = ["-fgpu-rdc", "-fno-gpu-rdc"];
        let mut flags = self.flags.iter();
        let last = flags.rfind(|flag| choices.iter().any(|choice| flag == choice));
        last.is_some_and(|flag| flag == choices[0])
    }

    /// The index keeps `a/kernel.hip` apart from `b/kernel.hip`.
    pub fn object(&self, index: usize) -> PathBuf {
        self.folder.join(format!("{index}.o"))
    }

    pub fn code_object(&self) -> PathBuf {
        self.out_dir.join(format!("{}.co", self.name))
    }

    /// Runs `step` on each file and its index. After a failure no further file is started.
    pub fn for_each_file<T: Send>(
        &self,
        step: impl Fn(usize, &Path) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(file) = self.files.get(index) else {
                    return done;
                };
                let outcome = step(index, file);
                if outcome.is_err() {
                    next.store(self.files.len(), Ordering::Relaxed);
                }
                done.push((index, outcome));
            }
        };
        let mut outcomes: Vec<_> = thread::scope(|scope| {
            let count = cargo::job_limit().min(self.files.len());
            let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|done| done.unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .collect()
        });
        outcomes.sort_by_key(|(index, _)| *index);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }

    /// Records files that a compiler has read.
    pub fn note_inputs(&self, files: impl IntoIterator<Item = PathBuf>) {
        let mut inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        inputs.extend(files);
    }

    /// Has Cargo run the build script again when an input changes.
    pub fn watch_inputs(&self) {
        self.note_inputs(self.files.to_vec());
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        // What the script itself wrote is newer than its start, and would rerun it every time.
        let watched = inputs
            .iter()
            .filter(|file| !file.starts_with(&self.out_dir));
        watched.for_each(|file| cargo::watch(file));
    }

    /// Makes the static library, and has Cargo link it and the C++ library.
    pub fn archive(&self, mut build: cc::Build, objects: &[PathBuf]) -> Result {
        build
            .objects(objects)
            .try_compile(self.name)
            .map_err(|error| {
                let cause = format!("cannot make the library {}: {error}", self.name);
                Error::new(cause, "install binutils, or name an archiver in AR")
            })
    }
}
