//! The programs and the recording runtime that the tests run, and the lines that they print.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use support::checkout;
use support::consumer::Consumer;
use support::native::Native;
use support::process::{Run, command};

pub const OPENED: &str = "runtime opened";
pub const DESTROYED: &str = "runtime destroyed";
pub const STARTED: &str = "driver started";
pub const COUNTED: &str = "devices counted";
pub const MAIN_ENDS: &str = "main ends";
pub const NO_RUNTIME: &str = "hipErrorSharedObjectInitFailed";

/// Keys of a profile.
pub const LTO: &str = "lto = true\npanic = 'abort'";

const MAIN: &str = r#"
    mod steps;

    fn main() {
        std::env::args().skip(1).for_each(|step| steps::take(&step));
        println!("main ends");
    }"#;

const BUILD_SCRIPT: &str = r#"
    fn main() {
        cc::Build::new().file("objects.c").warnings(false).cargo_metadata(false).compile("objects");
        println!("cargo::rustc-link-search={}", std::env::var("OUT_DIR").unwrap());
        println!("cargo::rustc-link-arg=-lobjects");
        // As the linker does for a program that is linked with a library of kernels.
        println!("cargo::rustc-link-arg-bins=-Wl,--export-dynamic");
    }"#;

/// A program and a `cdylib` that both hold the objects and take steps.
pub struct Built {
    pub program: PathBuf,
    pub library: PathBuf,
}

impl Built {
    /// With keys for `profile`, it is a release build.
    pub fn new(name: &str, profile: &str) -> Self {
        let consumer = Consumer::new(name, MAIN)
            .features(&["export-symbols"])
            .file("src/steps.rs", include_str!("fixtures/steps.rs"))
            .file("objects.c", include_str!("fixtures/objects.c"))
            .file("hip.h", include_str!("fixtures/hip.h"))
            .file("build.rs", BUILD_SCRIPT)
            .manifest("libloading = '0.9'\n[build-dependencies]\ncc = '1'")
            .manifest("[lib]\npath = 'src/steps.rs'\ncrate-type = ['cdylib']")
            .manifest(&format!("[profile.release]\n{profile}"))
            .release(!profile.is_empty());
        let program = consumer.build();
        let library = program.with_file_name(format!("lib{name}.so"));
        Self { program, library }
    }
}

/// Gives a crate a C file, which its build script compiles as users' scripts do. Its manifest then
/// ends in `[build-dependencies]`.
pub fn with_c(consumer: Consumer, source: &str) -> Consumer {
    let script = r#"fn main() { cc::Build::new().file("own.c").warnings(false).compile("own") }"#;
    consumer
        .file("own.c", source)
        .file("build.rs", script)
        .manifest("[build-dependencies]\ncc = '1'")
}

pub static BUILT: LazyLock<Built> = LazyLock::new(|| Built::new("exports_steps", ""));

/// The recorder, as the library of an install.
pub static RECORDER: LazyLock<PathBuf> =
    LazyLock::new(|| recorder().shared_library(scratch("rocm/lib/libamdhip64.so.7")));

pub fn recorder() -> Native {
    c_fixture(include_str!("fixtures/recorder.c")).arg("-ldl")
}

/// A recorder that lacks what HIP 7.2 added, under a name that gives no version.
pub fn recorder_of(version: u32) -> PathBuf {
    let recorder = recorder().arg(format!("-DVERSION={version}"));
    recorder.shared_library(scratch(&format!("librecorder{version}.so")))
}

pub fn c_fixture(source: &str) -> Native {
    Native::c(source).include(fixture(""))
}

pub fn fixture(name: &str) -> PathBuf {
    checkout().join("tests/exports/fixtures").join(name)
}

/// A place for what is built once. Each test process has its own, as nextest runs many at a time.
pub fn scratch(name: &str) -> PathBuf {
    let folder = format!("exports/{}", std::process::id());
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(folder)
        .join(name)
}

/// A step that names a file.
pub fn step(verb: &str, file: &Path) -> String {
    format!("{verb}={}", file.display())
}

/// Starts `program` where the search finds the recorder.
pub fn with_recorder(program: &Path) -> Command {
    let mut start = command(program);
    start.env("ROCM_PATH", RECORDER.ancestors().nth(2).unwrap());
    start
}

/// Starts `program` where the search finds nothing, even on a machine with ROCm.
pub fn without_rocm(program: &Path) -> Command {
    let mut start = command(program);
    start.env("AMDHIP_LIBRARY", scratch("no-rocm/libamdhip64.so"));
    start
}

/// Makes AMD's runtime find no device, even on a machine with a GPU.
pub fn hide_devices(start: &mut Command) -> &mut Command {
    start.env("HIP_VISIBLE_DEVICES", "-1")
}

/// The lines of a run that starts with `objects` registered and takes `steps`.
#[track_caller]
pub fn run(start: &mut Command, objects: &str, steps: &[&str]) -> Vec<String> {
    let outcome = start.env("OBJECTS", objects).args(steps).succeeds();
    assert_eq!(outcome.stderr, "");
    outcome.stdout.lines().map(String::from).collect()
}

/// Joins lines, and groups of lines, into a list.
macro_rules! lines {
    ($($part:expr),* $(,)?) => {
        [$($part.to_string()),*].join("\n").lines().map(String::from).collect::<Vec<_>>()
    };
}
pub(crate) use lines;

/// What the recorder prints for an object that is its `number`th binary.
pub fn registered(object: char, number: u32) -> String {
    let names = format!("host_{object} dev_{object}");
    let managed = match object {
        'm' => format!("#{number} managed 40 host_m 64 64\n"),
        _ => String::new(),
    };
    format!(
        "#{number} binary {object}\n\
         #{number} function {names} -1 1 2 3 4 5\n\
         #{number} variable 10 {names} 1 2 3 4\n\
         {managed}\
         #{number} surface 20 {names} 1 2\n\
         #{number} texture 30 {names} 1 2 3"
    )
}

pub fn launched(object: char) -> String {
    format!("launched dev_{object} 1,2,3 4,5,6 7 8 (9)")
}

pub fn unregistered(number: u32) -> String {
    format!("#{number} unregistered")
}

/// The last lines of a run in which these binaries are still registered when `main` ends.
pub fn exit(numbers: &[u32]) -> String {
    let unregistrations = numbers.iter().map(|number| unregistered(*number) + "\n");
    format!(
        "{MAIN_ENDS}\n{}{DESTROYED}",
        String::from_iter(unregistrations)
    )
}
