//! Builds the crate in `programs/` on each binding, and the library that its programs call.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::process::{Run, command};

/// The features of `programs/` that choose a binding, in the order of the report's columns.
pub const BINDINGS: [&str; 3] = ["ours", "rocmrc", "cubecl-hip-sys"];
/// The same calls through an `extern` block: what every cost is counted from.
pub const LINKED: &str = "linked";

/// Where `programs/` lies in a checkout.
pub const FOLDER: &str = "benches/cost/programs";

pub fn checkout() -> &'static Path {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    folder.ancestors().nth(2).unwrap()
}

/// `cargo SUBCOMMAND` on the programs of a checkout.
pub fn cargo(subcommand: &str, checkout: &Path) -> Command {
    let mut cargo = command(env!("CARGO"));
    cargo.arg(subcommand).current_dir(checkout.join(FOLDER));
    // Cargo compiles no crate from a registry incrementally, so ours is treated the same.
    cargo.env("CARGO_INCREMENTAL", "0").env("RUSTC_WRAPPER", "");
    cargo
}

pub fn build(checkout: &Path, binding: &str, target_folder: &Path) -> Command {
    let mut build = cargo("build", checkout);
    build.args(["--no-default-features", "--features", binding]);
    build.arg("--target-dir").arg(target_folder);
    build
}

pub struct Programs {
    /// An install of ROCm that holds only `nothing.c`.
    rocm: PathBuf,
    scratch: TempDir,
}

impl Programs {
    pub fn prepare() -> Self {
        cargo("fetch", checkout()).succeeds();
        let rocm = target_folder().join("rocm");
        let lib = rocm.join("lib");
        if !lib.exists() {
            fs::create_dir_all(&lib).unwrap();
            // The peers look for bare names, and cubecl-hip-sys insists on hipRTC.
            for name in ["libamdhip64.so", "libhiprtc.so"] {
                symlink("libamdhip64.so.7", lib.join(name)).unwrap();
            }
        }
        // Without libc it imports nothing, so each look-up in it is a binding's.
        command("cc")
            .args(["-O2", "-shared", "-fPIC", "-nostdlib"])
            .arg("-Wl,-soname,libamdhip64.so.7")
            .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/nothing.c"))
            .arg("-o")
            .arg(lib.join("libamdhip64.so.7"))
            .succeeds();
        let scratch = TempDir::new().unwrap();
        let loops = scratch.path().join("loops.o");
        command("c++")
            .args(["-O2", "-fPIC", "-c", "-o"])
            .arg(&loops)
            .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/loops.cpp"))
            .succeeds();
        let archive = scratch.path().join("libloops.a");
        command("ar").arg("rcs").arg(archive).arg(loops).succeeds();
        Self { rocm, scratch }
    }

    /// A program in Cargo's default release profile, which has no LTO between crates.
    pub fn release(&self, name: &str, binding: &str) -> PathBuf {
        let kept = self.scratch(binding);
        if !kept.exists() {
            build(checkout(), binding, &target_folder())
                .arg("--release")
                .env("ROCM_PATH", &self.rocm)
                .env("LIBRARY_PATH", self.scratch.path())
                .succeeds();
            fs::create_dir(&kept).unwrap();
            for name in ["repeat", "three_calls"] {
                fs::copy(target_folder().join("release").join(name), kept.join(name)).unwrap();
            }
        }
        kept.join(name)
    }

    /// Starts a program where every binding finds the library.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut start = command(program);
        start.env("ROCM_PATH", &self.rocm);
        start.env("LD_LIBRARY_PATH", self.rocm.join("lib"));
        start
    }

    /// A path that is removed when the benchmark ends.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}

fn target_folder() -> PathBuf {
    checkout().join(FOLDER).join("target")
}
