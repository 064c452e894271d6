//! `examples/compiled-kernel`, linked and with `export-symbols`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::clang::compiler;
use super::rig::*;
use super::symbols::dynamic_section;
use support::consumer::Consumer;
use support::fetched::{Release, headers};
use support::process::{Run, command};
use support::{checkout, create_parent, temp_dir, write};

const NO_DEVICE: &str = "cannot launch (hipErrorNoDevice)";

/// Builds in the folder and with the profile of the other consumers, so that bindgen is built once.
fn cargo_build() -> Command {
    let mut cargo = Consumer::empty("exports_example").cargo("build");
    cargo
        .current_dir(checkout().join("examples/compiled-kernel"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_PROFILE_DEV_INCREMENTAL", "false")
        .env("GPU_TARGETS", "gfx942,gfx1100");
    cargo
}

/// Each build replaces the last one's program, so this returns a copy.
fn build(cargo: &mut Command, name: &str) -> PathBuf {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    cargo.succeeds();
    let copy = scratch(name);
    create_parent(&copy);
    // If this process made the copy, another test's child could still have it open when it is run.
    let built = Consumer::empty("compiled-kernel").program();
    command("cp").arg(built).arg(&copy).succeeds();
    copy
}

fn exporting() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let mut cargo = cargo_build();
        cargo.args(["--features", "export-symbols"]);
        build(cargo.envs(compiler()), "exporting")
    })
}

#[test]
#[ignore = "fetches clang"]
fn without_rocm_it_starts_says_why_and_exits_cleanly() {
    assert!(!dynamic_section(exporting()).contains("hip"));
    let said = without_rocm(exporting()).succeeds().stdout;
    assert!(said.starts_with(&format!("cannot launch ({NO_RUNTIME})")));
    assert!(
        said.contains("no-rocm/libamdhip64.so: cannot open"),
        "{said}"
    );
}

#[track_caller]
fn check_release(release: &str) {
    let release = Release::fetch(release);
    let mut start = release.command(exporting());
    let said = hide_devices(&mut start).succeeds();
    assert!(said.stdout.starts_with(NO_DEVICE), "{}", said.stdout);
    assert_eq!(said.stderr, "");

    // AMD's runtime logs no registration, but the system's loader shows what is looked up in it.
    let lookups = start.env("LD_DEBUG", "bindings").succeeds().stderr;
    for name in [
        "RegisterFatBinary",
        "RegisterFunction",
        "UnregisterFatBinary",
    ] {
        let is_lookup = |line: &str| {
            line.contains("libamdhip64.so") && line.ends_with(&format!("`__hip{name}'"))
        };
        assert!(lookups.lines().any(is_lookup), "{name} was not called");
    }
}

#[test]
#[ignore = "fetches clang and HIP 6.3"]
fn on_hip_6_3_it_registers_reports_no_device_and_exits_cleanly() {
    check_release("6.3");
}

#[test]
#[ignore = "fetches clang and HIP 7.2"]
fn on_hip_7_2_it_registers_reports_no_device_and_exits_cleanly() {
    check_release("7.2");
}

#[test]
#[ignore = "fetches clang"]
fn with_a_device_it_launches_both_ways_and_checks_the_result() {
    let on_device = |definition: &str| {
        let device = recorder().arg(fixture("device.c")).arg(definition);
        let mut start = command(exporting());
        start.env("AMDHIP_LIBRARY", device.shared_library(scratch(definition)));
        start
    };
    let launch = "launched saxpy 4,1,1 256,1,1 0 0 (1000)";
    assert_eq!(
        run(&mut on_device("-DSAXPY"), "", &[]),
        lines![
            OPENED,
            "#1 binary __CLANG_OFFLOAD_BUNDLE__",
            "#1 function saxpy saxpy -1 0 0 0 0 0",
            COUNTED,
            // The launcher counts them too, when it first checks that there is code.
            COUNTED,
            launch,
            launch,
            "all 1000 results are right",
            unregistered(1),
            DESTROYED,
        ]
    );
    let error = on_device("-USAXPY").fails().stderr;
    assert!(error.contains("y[1] is 1, not 6"), "{error}");
}

/// The install is 6.4's headers beside 6.3's library, which runs on the system's own glibc.
#[test]
#[ignore = "fetches clang and HIP 6.3, and needs libclang"]
fn linked_it_takes_the_installs_hipcc_and_finds_the_library_by_its_rpath() {
    let [(_, clang), device_libraries, _] = compiler();
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports/linked rocm");
    let _ = fs::remove_dir_all(&root);
    for (name, target) in [
        ("include", headers("6.4").join("include")),
        ("share", headers("6.4").join("share")),
        ("lib", Release::fetch("6.3").lib),
        ("bin/hipcc", clang),
    ] {
        create_parent(&root.join(name));
        symlink(target, root.join(name)).unwrap();
    }
    let mut cargo = cargo_build();
    cargo.env("ROCM_PATH", &root).envs([device_libraries]);
    let program = build(cargo.env_remove("HIPCC"), "linked");

    let section = dynamic_section(&program);
    assert!(section.contains("[libamdhip64.so.6]"), "{section}");
    assert!(section.contains("linked rocm/lib]"), "{section}");
    let said = hide_devices(&mut command(program)).succeeds().stdout;
    assert!(said.starts_with(NO_DEVICE), "{said}");
}

#[test]
#[ignore = "builds bindgen"]
fn without_a_compiler_the_build_says_what_to_set() {
    let root = temp_dir();
    write(root.path().join("lib/libamdhip64.so.7"), "");
    let mut cargo = cargo_build();
    cargo.args(["--features", "export-symbols"]);
    let error = cargo.env("ROCM_PATH", root.path()).fails().stderr;
    assert!(error.contains("set ROCM_PATH to an install"), "{error}");
}
