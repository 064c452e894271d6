//! A temporary folder that stands for a whole machine, with the installs and variables of a test.
//!
//! Paths are relative to it. Its `opt` and `usr` take the place of the system's, so a test means
//! the same where ROCm is installed.

use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

use crate::consumer::Consumer;
use crate::fake::Fake;
use crate::native::Native;
use crate::process::command;
use crate::{create_parent, temp_dir, write};

pub const BUILD_SCRIPT: &str = "build-script-build";
/// The variable that tells a child process where its machine is.
pub const ROOT_VARIABLE: &str = "MACHINE_ROOT";
/// The file in which fakes record what happens to them.
pub const LOG: &str = "fakes.log";

pub struct Machine {
    root: PathBuf,
    variables: Vec<(String, OsString)>,
    _folder: TempDir,
}

impl Default for Machine {
    fn default() -> Self {
        let folder = temp_dir();
        let root = folder.path().canonicalize().unwrap();
        fs::create_dir(root.join("current")).unwrap();
        Self {
            root,
            variables: Vec::new(),
            _folder: folder,
        }
    }
}

impl Machine {
    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.join(path)
    }

    pub fn install(&mut self, file: impl AsRef<Path>, fake: Fake) -> &mut Self {
        fake.write(&self.path(file));
        self
    }

    pub fn file(&mut self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &mut Self {
        write(self.path(file), contents);
        self
    }

    /// Makes a symbolic link, whose target is relative to its own folder.
    pub fn link(&mut self, link: impl AsRef<Path>, target: impl AsRef<Path>) -> &mut Self {
        let link = self.path(link);
        create_parent(&link);
        symlink(target, link).unwrap();
        self
    }

    /// Sets a variable to a path on this machine.
    pub fn point(&mut self, variable: &str, path: impl AsRef<Path>) -> &mut Self {
        self.set(variable, self.path(path))
    }

    pub fn set(&mut self, variable: &str, value: impl AsRef<OsStr>) -> &mut Self {
        self.variables
            .push((variable.to_owned(), value.as_ref().to_owned()));
        self
    }

    /// Starts a program on this machine, in its folder `current`.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = command(program);
        command
            .current_dir(self.path("current"))
            .env("LD_AUDIT", self.shim())
            .envs(self.variables_for(program.file_name().unwrap()));
        command
    }

    /// Makes the consumer's build script see this machine.
    pub fn building(&self, consumer: Consumer) -> Consumer {
        let variables = self.variables_for(BUILD_SCRIPT.as_ref());
        variables.iter().fold(consumer, |consumer, (name, value)| {
            consumer.env(name, value)
        })
    }

    /// The variables that put a program of this name on the machine, whoever starts it.
    pub fn variables_for(&self, program: &OsStr) -> Vec<(String, OsString)> {
        let is_preload = |(name, _): &&(String, OsString)| name == "LD_PRELOAD";
        let preloads = self.variables.iter().filter(is_preload);
        let preloads = preloads.map(|(_, file)| file.into()).chain([self.shim()]);
        let own = [
            ("LD_PRELOAD", env::join_paths(preloads).unwrap()),
            (ROOT_VARIABLE, self.root.clone().into()),
            ("MACHINE_PROGRAM", program.to_owned()),
            ("FAKE_LOG", self.path(LOG).into()),
        ];
        let own = own.map(|(name, value)| (name.to_owned(), value));
        [&self.variables[..], &own].concat()
    }

    fn shim(&self) -> PathBuf {
        static COMPILED: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let folder = temp_dir();
            let source = Native::c(include_str!("machine.c")).arg("-ldl");
            fs::read(source.shared_library(folder.path().join("machine.so"))).unwrap()
        });
        let file = self.path("machine.so");
        write(&file, &*COMPILED);
        file
    }
}

/// The folder below a root where Debian keeps this architecture's libraries.
pub fn multiarch() -> String {
    format!("lib/{}-linux-gnu", env::consts::ARCH)
}
