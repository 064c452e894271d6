//! Python and conda environments, and programs that are built or installed in their own way.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use crate::observe::*;
use crate::scenario::*;
use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::*;
use support::machine::{Machine, multiarch};
use support::native::Native;
use support::process::Run;
use support::target::Target;

const WHEEL: &str = "venv/lib/python3.12/site-packages/_rocm_sdk_core/lib/libamdhip64.so.7";
const SYSTEM_WIDE: &str = "opt/rocm/lib/libamdhip64.so.6";

const IN_CONDA: &str = "conda/lib/libamdhip64.so.6";

const REPORTS: &str = r#"
#[unsafe(no_mangle)]
pub extern "C" fn report() {
    match amdhip_sys::loader::load() {
        Ok(runtime) => println!("{}", runtime.path().unwrap().canonicalize().unwrap().display()),
        Err(error) => println!("{error}"),
    }
}
"#;

fn consumer(name: &str) -> Consumer {
    Consumer::new(name, &format!("{REPORTS} fn main() {{ report() }}"))
        .features(&["dynamic-loading"])
}

/// A program with an rpath to the folder `bundled` beside it.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let script = r#"fn main() { println!("cargo::rustc-link-arg=-Wl,-rpath,$ORIGIN/bundled") }"#;
    consumer("loader-installed")
        .file("build.rs", script)
        .build()
});

fn copy(machine: &mut Machine, from: &Path, to: &str) -> PathBuf {
    machine.file(to, "");
    fs::copy(from, machine.path(to)).unwrap();
    machine.path(to)
}

fn beside_a_system_wide_install(file: &str) -> Machine {
    let mut machine = Machine::default();
    machine
        .install(file, Fake::hip(HIP_7_2))
        .install(SYSTEM_WIDE, Fake::hip(HIP_6_4));
    machine
}

#[track_caller]
fn assert_finds(machine: &Machine, program: &Path, file: &str) {
    let found = machine.command(program).succeeds().stdout;
    assert_eq!(Path::new(found.trim_end()), machine.path(file));
}

#[test]
fn a_program_finds_the_environment_that_it_is_installed_in() {
    let mut machine = beside_a_system_wide_install(WHEEL);
    let program = copy(&mut machine, &PROGRAM, "venv/bin/tool");
    assert_finds(&machine, &program, WHEEL);
    machine.link("home/tool", &program);
    assert_finds(&machine, &machine.path("home/tool"), WHEEL);
}

#[test]
fn a_programs_prefix_is_a_root_only_if_it_is_condas() {
    let file = "prefix/lib/libamdhip64.so.7";
    let mut machine = beside_a_system_wide_install(file);
    let program = copy(&mut machine, &PROGRAM, "prefix/bin/tool");
    assert_finds(&machine, &program, SYSTEM_WIDE);
    assert_finds(
        machine.file("prefix/conda-meta/history", ""),
        &program,
        file,
    );
}

#[test]
fn an_extension_module_finds_its_environment_under_the_systems_python() {
    let module = Consumer::empty("loader_module")
        .file("src/lib.rs", REPORTS)
        .features(&["dynamic-loading"])
        .manifest("[lib]\ncrate-type = [\"cdylib\"]");
    module.cargo("build").succeeds();
    let mut machine = beside_a_system_wide_install(WHEEL);
    let built = module.output_folder().join("libloader_module.so");
    let module = copy(
        &mut machine,
        &built,
        "venv/lib/python3.12/site-packages/tool/native.so",
    );
    let python = Native::c("void report(void); int main(void) { report(); }")
        .arg(module)
        .program(machine.path("python"));
    assert_finds(&machine, &python, WHEEL);
}

#[test]
fn an_rpath_comes_before_an_active_environment() {
    let bundled = "app/bundled/libamdhip64.so.6";
    let mut machine = beside_a_system_wide_install(WHEEL);
    let program = copy(&mut machine, &PROGRAM, "app/tool");
    machine
        .install(bundled, Fake::hip(HIP_6_4))
        .point("VIRTUAL_ENV", "venv");
    assert_finds(&machine, &program, bundled);
}

#[test]
fn an_active_environment_comes_before_every_system_wide_install() {
    for system_wide in [
        SYSTEM_WIDE,
        &format!("usr/{}/libamdhip64.so.7", multiarch()),
    ] {
        given(|machine| {
            machine
                .install(WHEEL, Fake::hip(HIP_7_2))
                .install(system_wide, Fake::hip(HIP_6_4))
                .point("VIRTUAL_ENV", "venv")
        })
        .check(|| assert_loads(WHEEL));
    }
}

fn with_both_active(machine: &mut Machine) -> &mut Machine {
    machine
        .install(WHEEL, Fake::hip(HIP_7_2))
        .install(IN_CONDA, Fake::hip(HIP_6_4))
        .point("VIRTUAL_ENV", "venv")
        .point("CONDA_PREFIX", "conda")
}

#[test]
fn of_two_active_environments_the_one_whose_python_runs_comes_first() {
    let cases: [(&[&str], &str); 4] = [
        (&["venv/bin", "conda/bin"], WHEEL),
        (&["conda/bin", "venv/bin"], IN_CONDA),
        (&["conda/bin"], WHEEL),
        (&[], WHEEL),
    ];
    for (folders, expected) in cases {
        given(|machine| {
            let path = env::join_paths(folders.iter().map(|folder| machine.path(folder)));
            with_both_active(machine).set("PATH", path.unwrap())
        })
        .check(|| assert_loads(expected));
    }
}

#[test]
fn a_venvs_python_belongs_to_the_venv_though_it_is_a_link_into_conda() {
    let mut machine = Machine::default();
    let base = copy(&mut machine, &PROGRAM, "conda/bin/python3");
    with_both_active(&mut machine)
        .file("conda/conda-meta/history", "")
        .link("venv/bin/python", base);
    // A shell passes only the name that was typed.
    let mut python = machine.command(&machine.path("venv/bin/python"));
    let found = python.arg0("python").succeeds().stdout;
    assert_eq!(Path::new(found.trim_end()), machine.path(WHEEL));
}

#[test]
fn a_wheel_is_found_under_every_kind_of_python() {
    for packages in [
        "lib/python3.14t/site-packages",
        "lib/python3.12/dist-packages",
        "lib64/python3.13/site-packages",
    ] {
        let file = WHEEL.replace("lib/python3.12/site-packages", packages);
        given(|machine| machine.install(&file, Fake::hip(HIP_7_2)))
            .and(|machine| machine.point("VIRTUAL_ENV", "venv"))
            .check(|| assert_loads(&file));
    }
}

#[test]
fn a_static_program_opens_nothing_and_says_why() {
    let triple = Target::Host.triple();
    let consumer = consumer("loader-static").env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    consumer
        .cargo("build")
        .args(["--target", triple])
        .succeeds();
    let folder = consumer.output_folder().with_file_name(triple);
    let mut machine = beside_a_system_wide_install(RUNTIME);
    machine.point("ROCM_PATH", "rocm");
    let report = machine
        .command(&folder.join("debug/loader-static"))
        .succeeds()
        .stdout;
    assert_mentions(&report, &[RUNTIME, "statically linked", "crt-static"]);
}
