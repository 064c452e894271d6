//! Runs a build script as Cargo would, without paying for Cargo each time.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

use support::consumer::Consumer;
use support::process::{Run, command};
use support::target::Target;
use support::{checkout, create_parent, temp_dir, write};

use crate::toolchain::Toolchain;

pub const KERNEL: &str = r#"
#include <hip/hip_runtime.h>
extern "C" __global__ void fill(int *out) { out[threadIdx.x] = 7; }
"#;

/// A manifest's entry for a crate of the workspace, such as `"cc"`.
pub fn dependency(folder: &str) -> String {
    format!("amdhip-{folder}.path = {:?}", checkout().join(folder))
}

pub fn cc_with_launchers() -> String {
    format!("{}\namdhip-cc.features = ['launchers']", dependency("cc"))
}

/// The folder of a crate from the registry. `cargo info` unpacks it without its dependencies.
pub fn registry_crate(name: &str, version: &str) -> PathBuf {
    let (mut cargo, elsewhere) = (command(env!("CARGO")), temp_dir());
    cargo.arg("info").arg(format!("{name}@{version}"));
    cargo.current_dir(&elsewhere).succeeds();
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo"));
    let registries = fs::read_dir(home.join("registry/src")).unwrap();
    let mut folders = registries.map(|it| it.unwrap().path().join(format!("{name}-{version}")));
    folders.find(|folder| folder.is_dir()).unwrap()
}

/// A package's folder and its `OUT_DIR`, both with spaces in their paths.
pub struct Package(TempDir);

impl Package {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let package = Self(TempDir::with_prefix("amdhip test ").unwrap());
        fs::create_dir(package.path("out")).unwrap();
        for (name, text) in files {
            write(package.path(name), text);
        }
        package
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// The script of a package for which amdhip-sys found no ROCm; see `programs/script.rs`.
    pub fn script(&self, arguments: &[&str]) -> Command {
        static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
            Consumer::new("cc_script", include_str!("programs/script.rs"))
                .features(&["export-symbols"])
                .manifest(&cc_with_launchers())
                .build()
        });
        let mut script = command(&*PROGRAM);
        script.args(arguments).current_dir(&self.0);
        script.env("OUT_DIR", self.path("out")).envs([
            ("TARGET", Target::Host.triple()),
            ("HOST", Target::Host.triple()),
            ("OPT_LEVEL", "0"),
            ("DEBUG", "false"),
            ("NUM_JOBS", "2"),
            ("DEP_AMDHIP64_VERSION", "7.0.0"),
        ]);
        script
    }

    pub fn script_for_cpu(&self, arguments: &[&str]) -> Command {
        let mut script = self.script(arguments);
        script.env("GPU_TARGETS", "cpu");
        script
    }

    pub fn script_for_gpus(&self, arguments: &[&str], gpus: &str) -> Command {
        let mut script = Toolchain::Clang19.script(self, arguments);
        script.env("GPU_TARGETS", gpus);
        script
    }

    /// Puts one of the scripts in `programs/` at `path`, and returns the whole path.
    pub fn add_program(&self, script: &str, path: &str) -> PathBuf {
        let path = self.path(path);
        create_parent(&path);
        symlink(checkout().join("cc/tests/programs").join(script), &path).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }
}

/// The files that a script has asked Cargo to watch.
pub fn watched(stdout: &str) -> Vec<&str> {
    let lines = stdout.lines();
    let files = lines.filter_map(|line| line.strip_prefix("cargo::rerun-if-changed="));
    files.collect()
}
