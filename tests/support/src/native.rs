//! C and C++ programs and shared libraries, compiled with the compiler that cc finds.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::process::{Run, command};
use crate::target::Target;
use crate::{create_parent, temp_dir, write};

/// One source file and the way to compile it.
pub struct Native {
    source: PathBuf,
    target: Target,
    args: Vec<OsString>,
    _folder: TempDir,
}

impl Native {
    pub fn c(source: &str) -> Self {
        Self::new("source.c", source)
    }

    pub fn cpp(source: &str) -> Self {
        Self::new("source.cpp", source)
    }

    fn new(file: &str, text: &str) -> Self {
        let folder = temp_dir();
        let source = folder.path().join(file);
        write(&source, text);
        Self {
            source,
            target: Target::Host,
            args: Vec::new(),
            _folder: folder,
        }
    }

    pub fn target(mut self, target: Target) -> Self {
        self.target = target;
        self
    }

    /// Adds an argument. It follows the source file, so it may be a library.
    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.args.push(arg.as_ref().to_owned());
        self
    }

    pub fn include(self, folder: impl AsRef<Path>) -> Self {
        self.arg("-I").arg(folder.as_ref())
    }

    /// The compiler's command line, without an output file.
    pub fn command(&self) -> Command {
        let tool = cc::Build::new()
            .cargo_metadata(false)
            .cargo_warnings(false)
            .host(Target::Host.triple())
            .target(self.target.triple())
            .cpp(self.source.extension() == Some("cpp".as_ref()))
            .opt_level(0)
            .debug(false)
            .warnings(false)
            .get_compiler();
        let mut compiler = command(tool.path());
        // cc silences every warning when it is asked for no extra ones.
        compiler.args(tool.args().iter().filter(|arg| *arg != "-w"));
        compiler.arg(&self.source).args(&self.args);
        compiler
    }

    /// Builds a program at `path`, and the folders above it.
    pub fn program(&self, path: impl AsRef<Path>) -> PathBuf {
        link(&mut self.command(), path.as_ref())
    }

    /// Builds a shared library at `path`, and the folders above it. Its SONAME is its file name,
    /// unless an argument gives another.
    pub fn shared_library(&self, path: impl AsRef<Path>) -> PathBuf {
        let path = path.as_ref();
        let mut compiler = self.command();
        compiler.arg("-shared");
        let names_itself = |arg: &OsString| arg.to_string_lossy().contains("-soname");
        if self.target != Target::WindowsGnu && !self.args.iter().any(names_itself) {
            compiler.args(["-Xlinker", "-soname", "-Xlinker"]);
            compiler.arg(path.file_name().expect("a library has a file name"));
        }
        link(&mut compiler, path)
    }
}

fn link(compiler: &mut Command, path: &Path) -> PathBuf {
    create_parent(path);
    compiler.arg("-o").arg(path).succeeds();
    path.to_owned()
}
