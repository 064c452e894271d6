//! The typed launchers of `Build::launchers`.

mod callers;
mod first_kernel;
mod generated;
mod projects;
mod signatures;

use std::collections::BTreeSet;

use support::consumer::Consumer;
use support::process::{Run, command};
use support::{read, write};

use crate::bundle::code_by_gpu;
use crate::script::{Package, cc_with_launchers, dependency};

const SAMPLE: &str = include_str!("programs/sample.hip");

/// A program for the CPU, with a build script whose `build` is ready to take files.
fn consumer(name: &str, main: &str, script: &str) -> Consumer {
    let start = "let mut build = amdhip_cc::Build::new(); build.launchers(true);";
    Consumer::new(name, main)
        .file(
            "build.rs",
            &format!("//! Compiles kernels.\nfn main() {{ {start} {script} }}"),
        )
        .features(&["export-symbols"])
        .manifest(&dependency("cpu"))
        .manifest(&format!("[build-dependencies]\n{}", cc_with_launchers()))
        .env("GPU_TARGETS", "cpu")
}

/// The launchers and the warnings about kernels that a build with no compiler gives.
fn generate(package: &Package, arguments: &[&str]) -> (String, Vec<String>) {
    let mut script = package.script(&["compile", "k", "launchers"]);
    let said = script.args(arguments).succeeds().stdout;
    let warnings = said
        .lines()
        .filter(|line| line.contains("gets no launcher"));
    (file(package), warnings.map(String::from).collect())
}

fn file(package: &Package) -> String {
    String::from_utf8(package.read("out/k.rs")).unwrap()
}

/// What follows each `start` in `text`, up to `end`.
fn each<'a>(text: &'a str, start: &str, end: char) -> Vec<&'a str> {
    let parts = text.split(start).skip(1);
    parts.map(|it| it.split(end).next().unwrap()).collect()
}

fn launchers(file: &str) -> Vec<&str> {
    each(file, "pub unsafe fn ", '(')
}

/// Compares the symbols in a code object's launchers with those of its code for gfx942.
pub fn assert_each_kernel_has_a_launcher(package: &Package, name: &str) -> usize {
    let code = package.path("gfx942.o");
    write(
        &code,
        code_by_gpu(&package.read(&format!("out/{name}.co")))["gfx942"],
    );
    let symbols = command("nm")
        .arg("--just-symbols")
        .arg(code)
        .succeeds()
        .stdout;
    let kernels: BTreeSet<_> = symbols
        .lines()
        .filter_map(|it| it.strip_suffix(".kd"))
        .collect();
    let file = read(package.path(format!("out/{name}.rs")));
    assert_eq!(
        BTreeSet::from_iter(each(&file, "__launch(\"", '\\')),
        kernels
    );
    kernels.len()
}
