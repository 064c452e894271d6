//! The builder that build scripts use.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, process};

use crate::error::Error;
#[cfg(feature = "cpu")]
use crate::for_cpu;
use crate::job::{self, Job, Product};
use crate::targets::Targets;
use crate::{cargo, gpu};

/// HIP source files, and how to compile them.
///
/// Optimisation and debug information follow Cargo's profile, except that code for a GPU is always
/// optimised unless a flag says otherwise. Paths start in the package's folder.
#[derive(Clone, Debug, Default)]
pub struct Build {
    files: Vec<PathBuf>,
    flags: Vec<OsString>,
    targets: Vec<String>,
    #[cfg(feature = "launchers")]
    launchers: bool,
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

    /// Sets the GPUs to compile for, unless the variable `GPU_TARGETS` or `AMDGPU_TARGETS` lists
    /// others or says `cpu`.
    ///
    /// The default is every GPU that ROCm supports and the compiler knows.
    pub fn targets(&mut self, targets: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        let targets = targets.into_iter();
        self.targets = targets.map(|target| target.as_ref().to_owned()).collect();
        self
    }

    /// Whether [`compile`](Self::compile) and [`code_object`](Self::code_object) also write
    /// `OUT_DIR/NAME.rs`, with a typed function that launches each kernel.
    ///
    /// This needs the feature `launchers`, and libclang. A kernel that Rust cannot call rightly is
    /// left out with a warning.
    #[cfg(feature = "launchers")]
    pub fn launchers(&mut self, launchers: bool) -> &mut Self {
        self.launchers = launchers;
        self
    }

    /// Makes a static library of the files' host and device code, and has Cargo link it.
    ///
    /// On an error this prints it and ends the build script. If no compiler is installed it
    /// returns, so that `cargo check` and `cargo doc` work, and whatever links the package fails
    /// with the reason.
    pub fn compile(&self, name: &str) {
        if let Err(error) = self.try_compile(name) {
            stop_or_defer(&error);
        }
    }

    /// Like [`compile`](Self::compile), but returns every error.
    pub fn try_compile(&self, name: &str) -> Result<(), Error> {
        self.run(Product::Library, name).map(drop)
    }

    /// Writes the files' device code to `OUT_DIR/NAME.co`, for `hipModuleLoadData`, and returns that
    /// path. Several files are linked together, as with `-fgpu-rdc`.
    ///
    /// Errors are treated as in [`compile`](Self::compile). If no compiler is installed, the file
    /// holds the reason in place of code.
    pub fn code_object(&self, name: &str) -> PathBuf {
        self.try_code_object(name).unwrap_or_else(|error| {
            stop_or_defer(&error);
            write_placeholder(name, &error).unwrap_or_else(|error| stop(&error))
        })
    }

    /// Like [`code_object`](Self::code_object), but returns every error.
    pub fn try_code_object(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.run(Product::CodeObject, name)?.code_object())
    }

    fn run<'a>(&'a self, product: Product, name: &'a str) -> Result<Job<'a>, Error> {
        let job = Job::new(product, name, &self.files, &self.flags)?;
        let outcome = self.make(&job);
        job.watch_inputs();
        outcome.map(|()| job)
    }

    fn make(&self, job: &Job) -> Result<(), Error> {
        let targets = Targets::choose(&self.targets)?;
        // These come first, because `cargo check` needs them where there is no compiler.
        #[cfg(feature = "launchers")]
        if self.launchers {
            crate::launchers::write(job, matches!(targets, Targets::Gpus(_)))?;
        }
        match targets {
            #[cfg(feature = "cpu")]
            Targets::Cpu => provide_hip_symbols(job, None).and_then(|()| for_cpu::build(job)),
            Targets::Gpus(gpus) => gpu::build(job, gpus)
                .and_then(|()| provide_hip_symbols(job, cargo::installed("LIBRARY"))),
        }
    }
}

/// Host code calls HIP by its C names. Where amdhip-sys leaves them out, this links `runtime`.
fn provide_hip_symbols(job: &Job, runtime: Option<PathBuf>) -> Result<(), Error> {
    if job.product == Product::Library && cargo::lacks_hip_symbols() {
        let cause =
            "compiled files call HIP, which amdhip-sys does not link with `dynamic-loading`";
        let fix = "turn on the `export-symbols` feature of amdhip-sys";
        cargo::link(&runtime.ok_or_else(|| Error::new(cause, fix))?);
    }
    Ok(())
}

/// Returns only if the toolchain is missing, and leaves that error for the link.
fn stop_or_defer(error: &Error) {
    if !error.lacks_toolchain() {
        stop(error);
    }
    let message = format!("The kernels were not compiled: {}", error.summary());
    cargo::warn(&message);
    cargo::fail_to_link(&message);
    // Nothing that Cargo can watch would tell that a compiler has been installed.
    cargo::watch(cargo::NEVER_EXISTS.as_ref());
}

/// Gives `include_bytes!` a file to read. No runtime takes it for a code object.
fn write_placeholder(name: &str, reason: &Error) -> Result<PathBuf, Error> {
    let file = job::code_object(&cargo::out_dir()?, name);
    fs::write(&file, reason.to_string()).map_err(Error::in_out_dir)?;
    Ok(file)
}

fn stop(error: &Error) -> ! {
    eprintln!("error: {error}");
    process::exit(1)
}
