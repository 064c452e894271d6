//! Runs the programs of `programs/language/`, which check their kernels against the host.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use support::checkout;
use support::consumer::Consumer;
use support::process::{Run, command};

use crate::script::{Package, dependency};

pub const FLAGS: [&str; 5] = [
    "-std=c++20",
    "-Xarch_host",
    "-DTILE=8",
    "-Xarch_device",
    "-DLANES=4",
];

const MAIN: &str = r#"
    unsafe extern "C" {
        safe fn run_cases();
        safe fn cube(x: f32) -> f32;
    }
    fn main() {
        amdhip_cpu::install().unwrap();
        assert_eq!(cube(2.0), 8.0);
        run_cases();
    }"#;

pub fn source() -> PathBuf {
    checkout().join("cc/tests/programs/language/all.hip")
}

pub static BUILT: LazyLock<Package> = LazyLock::new(|| build("c++"));

fn build(compiler: &str) -> Package {
    let package = Package::new(&[]);
    let mut script = package.script_for_cpu(&["compile", "k"]);
    script.args(FLAGS).arg(source()).env("CXX", compiler);
    let said = script.succeeds().stdout;
    assert!(!said.contains("cargo::warning"), "{said}");
    package
}

fn link(name: &str, package: &Package) -> PathBuf {
    linking(
        Consumer::new(name, MAIN).manifest(&dependency("cpu")),
        package,
    )
    .build()
}

/// Has a program link the library `k` that the package's script has built.
pub fn linking(consumer: Consumer, package: &Package) -> Consumer {
    let build_script = format!(
        r#"fn main() {{
            println!("cargo::rustc-link-search={}");
            println!("cargo::rustc-link-lib=static=k\ncargo::rustc-link-lib=stdc++");
        }}"#,
        package.path("out").display()
    );
    consumer.file("build.rs", &build_script)
}

#[track_caller]
fn passes(program: &mut Command) {
    let said = program.succeeds();
    assert_eq!(
        (&*said.stdout, &*said.stderr),
        ("28 cases, 0 failures\n", "")
    );
}

#[test]
fn they_pass_and_on_32_lanes_checking_reports_nothing() {
    let mut program = command(link("cc_language", &BUILT));
    passes(&mut program);
    passes(program.envs([("AMDHIP_CPU_ARCH", "gfx1100"), ("AMDHIP_CPU_CHECK", "1")]));
}

#[test]
#[ignore = "needs clang++"]
fn they_pass_with_clang() {
    passes(&mut command(link("cc_language_clang", &build("clang++"))));
}
