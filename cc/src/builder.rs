//! The builder that build scripts use.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process;

use crate::error::Error;
#[cfg(feature = "cpu")]
use crate::for_cpu;
use crate::job::Job;
use crate::targets::Targets;
use crate::{cargo, gpu};

/// HIP source files, and how to compile them.
///
/// Optimisation and debug information follow Cargo's profile. Paths start in the package's folder.
#[derive(Clone, Debug, Default)]
pub struct Build {
    files: Vec<PathBuf>,
    flags: Vec<OsString>,
    targets: Vec<String>,
}

impl Build {
    /// A build with no files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, which is compiled as HIP whatever its extension.
    pub fn file(&mut self, file: impl AsRef<Path>) -> &mut Self {
        self.files.push(file.as_ref().to_owned());
        self
    }

    /// Adds several files.
    pub fn files(&mut self, files: impl IntoIterator<Item: AsRef<Path>>) -> &mut Self {
        files.into_iter().fold(self, Self::file)
    }

    /// Adds a folder to search for headers.
    pub fn include(&mut self, folder: impl AsRef<Path>) -> &mut Self {
        // `-I` with an empty path, such as the parent of `a.hip`, would take the next flag.
        let folder = Some(folder.as_ref()).filter(|folder| !folder.as_os_str().is_empty());
        let mut flag = OsString::from("-I");
        flag.push(folder.unwrap_or(".".as_ref()));
        self.flag(flag)
    }

    /// Adds several folders to search for headers.
    pub fn includes(&mut self, folders: impl IntoIterator<Item: AsRef<Path>>) -> &mut Self {
        folders.into_iter().fold(self, Self::include)
    }

    /// Defines a macro, as 1 if `value` is `None`.
    pub fn define<'a>(&mut self, name: &str, value: impl Into<Option<&'a str>>) -> &mut Self {
        match value.into() {
            Some(value) => self.flag(format!("-D{name}={value}")),
            None => self.flag(format!("-D{name}")),
        }
    }

    /// Adds an argument for the HIP compiler. It follows those of Cargo's profile, so `-O3` wins.
    ///
    /// A build for the CPU leaves out those that concern only the GPU or the optimiser.
    pub fn flag(&mut self, flag: impl AsRef<OsStr>) -> &mut Self {
        self.flags.push(flag.as_ref().to_owned());
        self
    }

    /// Adds several arguments for the HIP compiler.
    pub fn flags(&mut self, flags: impl IntoIterator<Item: AsRef<OsStr>>) -> &mut Self {
        flags.into_iter().fold(self, Self::flag)
    }

    /// Sets the GPUs to compile for, unless the variable `GPU_TARGETS` lists others or says `cpu`.
    ///
    /// The default is gfx90a, gfx942, gfx1030 and gfx1100.
    pub fn targets(&mut self, targets: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        let targets = targets.into_iter();
        self.targets = targets.map(|target| target.as_ref().to_owned()).collect();
        self
    }

    /// Makes a static library of the files' host and device code, and has Cargo link it.
    ///
    /// On an error this prints it and ends the build script.
    pub fn compile(&self, name: &str) {
        self.try_compile(name).unwrap_or_else(stop);
    }

    /// Like [`compile`](Self::compile), but returns the error.
    pub fn try_compile(&self, name: &str) -> Result<(), Error> {
        let job = Job::new(name, &self.files, &self.flags)?;
        match Targets::choose(&self.targets)? {
            #[cfg(feature = "cpu")]
            Targets::Cpu => {
                provide_hip_symbols(None)?;
                for_cpu::Build::new(&job)?.library()?;
            }
            Targets::Gpus(gpus) => {
                gpu::Compiler::find(&job, &gpus)?.library()?;
                provide_hip_symbols(cargo::installed("LIBRARY"))?;
            }
        }
        job.watch_inputs();
        Ok(())
    }

    /// Writes the files' device code to `OUT_DIR/NAME.co`, for `hipModuleLoadData`, and returns that
    /// path. Several files are linked together, as with `-fgpu-rdc`.
    ///
    /// On an error this prints it and ends the build script.
    pub fn code_object(&self, name: &str) -> PathBuf {
        self.try_code_object(name).unwrap_or_else(stop)
    }

    /// Like [`code_object`](Self::code_object), but returns the error.
    pub fn try_code_object(&self, name: &str) -> Result<PathBuf, Error> {
        let job = Job::new(name, &self.files, &self.flags)?;
        match Targets::choose(&self.targets)? {
            #[cfg(feature = "cpu")]
            Targets::Cpu => for_cpu::Build::new(&job)?.code_object()?,
            Targets::Gpus(gpus) => gpu::Compiler::find(&job, &gpus)?.code_object()?,
        }
        job.watch_inputs();
        Ok(job.code_object())
    }
}

/// Host code calls HIP by its C names. Where amdhip-sys leaves them out, this links `runtime`.
fn provide_hip_symbols(runtime: Option<PathBuf>) -> Result<(), Error> {
    if cargo::lacks_hip_symbols() {
        let cause =
            "compiled files call HIP, which amdhip-sys does not link with `dynamic-loading`";
        let cure = "turn on the `export-symbols` feature of amdhip-sys";
        cargo::link(&runtime.ok_or_else(|| Error::new(cause, cure))?);
    }
    Ok(())
}

fn stop<T>(error: Error) -> T {
    eprintln!("error: {error}");
    process::exit(1)
}
