//! Runs Windows programs on a machine's folders.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::Fake;
use support::machine::Machine;
use support::process::{Run, command};
use support::target::Target;

/// Rust's standard library imports this function, and Wine 8 lacks its DLL.
const BCRYPT_PRIMITIVES: &str = "
unsigned char SystemFunction036(void *buffer, unsigned long size);
int ProcessPrng(void *buffer, size_t size) { return SystemFunction036(buffer, size); }
";

/// The DLLs that a machine may have in its folder `system32`.
const DRIVER_DLLS: [&str; 2] = ["amdhip64.dll", "amdhip64_6.dll"];

pub fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// Copies a program into a folder of the machine, runs it there and returns what it printed.
pub fn run(machine: &mut Machine, program: &Path, folder: &str, args: &[String]) -> String {
    // Every run has the same System32.
    static TURN: Mutex<()> = Mutex::new(());

    let folder = machine.path(folder);
    machine
        .file(folder.join("program.exe"), fs::read(program).unwrap())
        .install(
            folder.join("bcryptprimitives.dll"),
            Fake::new(BCRYPT_PRIMITIVES),
        );

    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let system32 = prefix().join("drive_c/windows/system32");
    if !system32.exists() {
        wine().args(["wineboot", "--init"]).succeeds();
    }
    for name in DRIVER_DLLS {
        let (wanted, place) = (machine.path("system32").join(name), system32.join(name));
        if wanted.exists() {
            fs::copy(wanted, place).unwrap();
        } else if place.exists() {
            fs::remove_file(place).unwrap();
        }
    }
    // Wine's services outlive the program, and would keep a pipe open.
    let printed = machine.path("printed");
    let file = fs::File::create(&printed).unwrap();
    let mut wine = wine();
    wine.arg(folder.join("program.exe"))
        .args(args)
        .current_dir(machine.path("current"))
        .stderr(file.try_clone().unwrap())
        .stdout(file);
    let status = wine.status().expect("cannot start wine");
    let printed = support::read(printed);
    assert!(status.success(), "{wine:?} ended with {status}\n{printed}");
    printed
}

fn prefix() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine")
}

fn wine() -> Command {
    let mut wine = command("wine");
    wine.env("WINEPREFIX", prefix())
        .env("WINEDEBUG", "-all")
        // Otherwise Wine would offer to download .NET and a browser, and write menu entries.
        .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
        .env("LC_ALL", "C.UTF-8")
        .env_remove("DISPLAY");
    wine
}

/// A machine, and the steps that `probe.rs` takes on it before it reports.
#[derive(Default)]
pub struct Probe {
    pub machine: Machine,
    steps: Vec<String>,
}

impl Probe {
    pub fn step(&mut self, words: &[&str]) -> &mut Self {
        self.steps.extend(words.iter().map(ToString::to_string));
        self
    }

    /// Sets a variable to a path on the machine. Wine would overwrite some that came from outside.
    pub fn point(&mut self, variable: &str, path: &str) -> &mut Self {
        self.step(&["set", variable, &windows_path(&self.machine.path(path))])
    }

    pub fn report(&mut self) -> String {
        static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
        let program = PROGRAM.get_or_init(|| {
            Consumer::new("windows-probe", include_str!("probe.rs"))
                .features(&["export-symbols", "hsa", "hipfft", "hiprand"])
                .manifest("libloading = \"0.9\"")
                .target(Target::WindowsGnu)
                .build()
        });
        run(&mut self.machine, program, "program", &self.steps)
    }

    #[track_caller]
    pub fn assert_loads(&mut self, file: &str, parts: &[&str]) {
        let report = self.report();
        let runtime = format!("runtime: {}\n", windows_path(&self.machine.path(file)));
        let calls = "devices: Ok(3)\nmissing: hipErrorSharedObjectSymbolNotFound";
        assert_mentions(&report, &[&runtime, calls, "symbols: [true, false]"]);
        assert_mentions(&report, parts);
    }

    #[track_caller]
    pub fn assert_fails(&mut self, parts: &[&str]) -> String {
        let report = self.report();
        assert_mentions(&report, &["devices: Err(hipErrorSharedObjectInitFailed)"]);
        assert_mentions(&report, parts);
        report
    }
}
