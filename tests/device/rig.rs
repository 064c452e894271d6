//! The stand-in for HSA, and one compiled object in a linked program and in a loading one.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use support::consumer::Consumer;
use support::fetched::{Release, fetch, headers};
use support::native::Native;
use support::process::{Run, command};
use support::{checkout, create_parent};

/// The architecture that the objects are compiled for, and another.
pub const MATCHING: &str = "gfx942";
pub const MISMATCHED: &str = "gfx1100";

pub const MAIN_STARTS: &str = "main starts";
pub const DRIVER_STARTS: &str = "the driver starts";

const BUILD_SCRIPT: &str = r#"
    fn main() {
        for object in std::env::split_paths(env!("OBJECTS")) {
            println!("cargo::rustc-link-arg={}", object.display());
        }
    }"#;

/// A file in `programs/`, compiled once by clang.
pub struct Object(&'static str, OnceLock<PathBuf>);

static CALLS: Object = Object("calls", OnceLock::new());
static MANAGED: Object = Object("managed", OnceLock::new());

impl Object {
    fn path(&self) -> &Path {
        self.1.get_or_init(|| {
            let object = scratch(&format!("{}.o", self.0));
            command(fetch("clang-19").join("bin/clang++"))
                .args(["-c", "-fPIC", "-O1", "-nogpulib"])
                .arg(format!("--offload-arch={MATCHING}"))
                .arg(format!("--rocm-path={}", headers("6.4").display()))
                .arg(checkout().join(format!("tests/device/programs/{}.hip", self.0)))
                .arg("-o")
                .arg(&object)
                .succeeds();
            object
        })
    }
}

/// Objects, and the two ways to make a program of them.
pub struct Program {
    name: &'static str,
    objects: &'static [&'static Object],
    loading: OnceLock<PathBuf>,
}

pub static PLAIN: Program = Program::new("device_plain", &[&CALLS]);
pub static WITH_MANAGED: Program = Program::new("device_managed", &[&CALLS, &MANAGED]);

impl Program {
    const fn new(name: &'static str, objects: &'static [&'static Object]) -> Self {
        Self {
            name,
            objects,
            loading: OnceLock::new(),
        }
    }

    fn objects(&self) -> impl Iterator<Item = &Path> {
        self.objects.iter().map(|object| object.path())
    }

    /// A Rust program with `export-symbols`, which runs on every release.
    pub fn loading(&self) -> &Path {
        self.loading.get_or_init(|| {
            Consumer::new(self.name, include_str!("programs/loaded.rs"))
                .features(&["export-symbols"])
                .file("build.rs", BUILD_SCRIPT)
                .manifest("libloading = '0.9'")
                .env("OBJECTS", std::env::join_paths(self.objects()).unwrap())
                .build()
        })
    }

    /// A C program with nothing of this crate in it.
    pub fn linked(&self, gpu: &Gpu) -> PathBuf {
        let main = Native::c(include_str!("programs/linked.c"));
        let test = std::thread::current().name().unwrap().to_owned();
        self.objects()
            .fold(main, Native::arg)
            .arg(gpu.library())
            // Debian's libraries need the newer glibc that they are started with.
            .arg("-Wl,--allow-shlib-undefined")
            .program(scratch(&test))
    }
}

/// A release of ROCm on a machine with one GPU.
pub struct Gpu {
    release: Release,
    major: &'static str,
    architecture: &'static str,
    preloaded: Vec<PathBuf>,
}

impl Gpu {
    pub fn new(release: &'static str, architecture: &'static str) -> Self {
        static STAND_IN: OnceLock<PathBuf> = OnceLock::new();
        let stand_in = STAND_IN.get_or_init(|| {
            Native::cpp(include_str!("programs/hsa.cpp"))
                .include(headers("7.2").join("include"))
                .shared_library(scratch("libstand-in.so"))
        });
        Self {
            release: Release::fetch(release),
            major: &release[..1],
            architecture,
            preloaded: vec![stand_in.clone()],
        }
    }

    fn library(&self) -> PathBuf {
        let name = format!("libamdhip64.so.{}", self.major);
        self.release.lib.join(name)
    }

    /// Starts HIP before the program's own constructors run, as a host such as PyTorch may.
    pub fn started_by_host(mut self) -> Self {
        let source = "int hipInit(unsigned);
            __attribute__((constructor)) static void start(void) { hipInit(0); }";
        let host = Native::c(source).arg(self.library());
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let file = scratch(&format!("lib{test}.so"));
        self.preloaded.push(host.shared_library(file));
        self
    }

    /// The lines that a program prints as it takes the steps.
    #[track_caller]
    pub fn run(&self, program: &Path, steps: &[&str]) -> Vec<String> {
        let mut start = self.release.command(program);
        start
            .env("LD_PRELOAD", std::env::join_paths(&self.preloaded).unwrap())
            .env("ARCHITECTURE", self.architecture);
        let said = start.args(steps).succeeds().stdout;
        said.lines().map(String::from).collect()
    }
}

/// A place for what is built once. Each test process has its own, as nextest runs many at a time.
fn scratch(name: &str) -> PathBuf {
    let path = format!("device/{}/{name}", std::process::id());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path);
    create_parent(&path);
    path
}
