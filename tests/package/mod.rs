//! The packages as users get them: from a registry's archives, from a git URL, and by path.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use support::consumer::Consumer;
use support::process::{Run, command};
use support::target::fetched_cargo;
use support::{checkout, kept_folder, temp_dir};
use tempfile::TempDir;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PACKAGES: [&str; 4] = [
    "amdhip-sys",
    "amdhip-cpu",
    "amdhip-cc",
    "amdhip-cpu-compiler",
];
const BUILD_SCRIPT: &str =
    r#"fn main() { amdhip_cc::Build::new().file("sum.hip").targets(["cpu"]).compile("sum"); }"#;

fn cargo_package() -> Command {
    let mut cargo = command(env!("CARGO"));
    cargo.args(["package", "--allow-dirty"]);
    cargo.current_dir(checkout());
    cargo
}

/// The folder of the archives, which Cargo has checked by building each.
static ARCHIVES: LazyLock<PathBuf> = LazyLock::new(|| {
    // Cargo keeps what it once unpacked under a folder's name and a version, so the folder is new.
    let target = TempDir::new_in(kept_folder("")).unwrap();
    let mut cargo = cargo_package();
    cargo.args(PACKAGES.map(|package| format!("--package={package}")));
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "0");
    let said = cargo.env("CARGO_TARGET_DIR", target.path()).succeeds();
    assert_eq!(said.stderr.matches("Verifying").count(), PACKAGES.len());
    let archives = kept_folder("archives");
    let _ = fs::remove_dir_all(&archives);
    fs::rename(target.path().join("package"), &archives).unwrap();
    archives
});

/// The packages, unpacked in a read-only folder outside the checkout.
struct Unpacked(TempDir);

impl Unpacked {
    fn new() -> Self {
        let unpacked = Self(temp_dir());
        for package in PACKAGES {
            let archive = ARCHIVES.join(format!("{package}-{VERSION}.crate"));
            unpacked.run("tar").arg("-xf").arg(archive).succeeds();
        }
        unpacked.run("chmod").args(["-R", "a-w", "."]).succeeds();
        unpacked
    }

    fn run(&self, program: &str) -> Command {
        let mut start = command(program);
        start.current_dir(self.0.path());
        start
    }

    /// Root may write anywhere, so the tests also look for changes.
    fn state(&self) -> String {
        let mut find = self.run("find");
        find.args(["-printf", "%p %s %C@\n"]).succeeds().stdout
    }

    fn consumer(&self, name: &str, folder: &Path) -> Consumer {
        let patches = PACKAGES.map(|package| {
            let folder = self.0.path().join(format!("{package}-{VERSION}"));
            format!("{package}.path = {folder:?}")
        });
        program(name, folder)
            .depend_with(&format!("version = {VERSION:?}"))
            .manifest(&format!("amdhip-cpu = {VERSION:?}"))
            .manifest(&format!("[build-dependencies]\namdhip-cc = {VERSION:?}"))
            .manifest("[patch.crates-io]")
            .manifest(&patches.join("\n"))
    }
}

impl Drop for Unpacked {
    fn drop(&mut self) {
        self.run("chmod").args(["-R", "u+w", "."]).outcome();
    }
}

fn program(name: &str, folder: &Path) -> Consumer {
    Consumer::empty(name)
        .within(folder)
        .file("src/main.rs", include_str!("program.rs"))
        .file("build.rs", BUILD_SCRIPT)
        .file("sum.hip", include_str!("sum.hip"))
        .features(&["default", "export-symbols"])
}

#[track_caller]
fn check_kernel(program: &Path) {
    let folder = temp_dir();
    let run = |verb| {
        let mut start = command(program);
        start.args([verb, "code"]).current_dir(&folder).succeeds()
    };
    run("compile");
    assert_eq!(run("run").stdout, "[0, 8, 111, 118] 5050\n");
}

#[test]
fn the_packages_hold_their_licences_and_nothing_for_maintainers() {
    for package in PACKAGES {
        let mut cargo = cargo_package();
        let listing = cargo.args(["--list", "--package", package]).succeeds();
        let files: Vec<&Path> = listing.stdout.lines().map(Path::new).collect();
        for needed in ["LICENSE-APACHE", "LICENSE-MIT", "README.md", "src/lib.rs"] {
            assert!(files.contains(&needed.as_ref()), "{package} lacks {needed}");
        }
        for unneeded in [
            ".ci",
            "benches",
            "compiler",
            "cpu",
            "docs/maintaining.md",
            "examples",
            "scripts",
            "tests",
            "tools",
        ] {
            let found = files.iter().find(|file| file.starts_with(unneeded));
            assert_eq!(found, None, "in {package}");
        }
    }
}

#[test]
#[ignore = "packages and builds the crates"]
fn a_program_runs_a_kernel_from_the_read_only_packages_offline() {
    let (unpacked, folder) = (Unpacked::new(), temp_dir());
    let before = unpacked.state();
    let consumer = unpacked.consumer("package_unpacked", folder.path());
    consumer.cargo("build").arg("--offline").succeeds();
    assert_eq!(unpacked.state(), before);
    check_kernel(&consumer.program());
}

#[test]
#[ignore = "fetches Rust 1.88, and packages and builds the crates"]
fn it_does_so_on_the_oldest_rust_with_every_feature() {
    let mut cargo = fetched_cargo(concat!("rust-", env!("CARGO_PKG_RUST_VERSION")));
    let (unpacked, folder) = (Unpacked::new(), temp_dir());
    let consumer = unpacked
        .consumer("package_oldest", folder.path())
        .features(&["bindgen", "dynamic-loading", "export-symbols", "hsa"]);
    consumer.write_manifest();
    let target = kept_folder("oldest-rust");
    cargo.arg("build").env("CARGO_TARGET_DIR", &target);
    cargo.current_dir(consumer.folder()).succeeds();
    check_kernel(&target.join("debug/package_oldest"));
}

#[test]
#[ignore = "builds the crates again"]
fn a_program_runs_a_kernel_from_a_git_url() {
    // A repository of its own holds what is not yet committed too.
    let repository = kept_folder("repository.git");
    let git = |arguments: &[&str]| {
        let mut git = command("git");
        git.env("GIT_DIR", &repository)
            .env("GIT_WORK_TREE", checkout())
            .env("GIT_CONFIG_GLOBAL", "/dev/null")
            .env_remove("GIT_INDEX_FILE")
            .args(["-c", "user.name=test", "-c", "user.email="]);
        git.args(arguments).succeeds();
    };
    git(&["init"]);
    git(&["add", "--all"]);
    git(&["commit", "--allow-empty", "--message", "The checkout"]);

    let source = format!("git = {:?}", format!("file://{}", repository.display()));
    let folder = temp_dir();
    let consumer = program("package_git", folder.path())
        .depend_with(&source)
        .manifest(&format!("amdhip-cpu.{source}"))
        .manifest(&format!("[build-dependencies]\namdhip-cc.{source}"));
    check_kernel(&consumer.build());
}

#[test]
#[ignore = "builds bindgen"]
fn a_program_runs_a_kernel_from_a_checkout_by_path() {
    let [cpu, cc] = ["cpu", "cc"].map(|folder| checkout().join(folder));
    let folder = temp_dir();
    let consumer = program("package_path", folder.path())
        .manifest(&format!("amdhip-cpu.path = {cpu:?}"))
        .manifest(&format!("[build-dependencies]\namdhip-cc.path = {cc:?}"));
    check_kernel(&consumer.build());
}
