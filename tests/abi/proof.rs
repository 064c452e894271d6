//! Runs the facts and the calls in Rust and in C, and compares what the two report.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::facts::Facts;
use super::headers::Headers;
use super::{Mode, REPORT_H, calls};
use support::bindings::{Api, Bindings};
use support::consumer::Consumer;
use support::process::{Run, command};
use support::target::{Target, under_qemu};
use support::temp_dir;

/// A link to the hipBLASLt of 7.2 renumbers or removes these, which its headers lack.
const NEWER_EPILOGUES: [&str; 3] = [
    "HIPBLASLT_EPILOGUE_DRELU",
    "HIPBLASLT_EPILOGUE_DRELU_BGRAD",
    "HIPBLASLT_EPILOGUE_SIGMOID",
];

pub struct Proof<'a> {
    /// Names the consumer crate.
    pub name: &'a str,
    /// The crate to check.
    pub root: &'a Path,
    pub api: Api,
    pub target: Target,
    pub release: bool,
}

impl Proof<'_> {
    /// For each mode, a line for each thing on which Rust and the compiler disagree.
    pub fn differences(&self, modes: &[Mode]) -> Vec<Vec<String>> {
        let headers = super::headers(self.api);
        let mut bindings = Bindings::read(self.root, self.api);
        for item in &mut bindings.enums {
            (item.enumerators).retain(|name| !NEWER_EPILOGUES.contains(&name.as_str()));
        }
        let facts = Facts::new(&bindings, headers);
        let folder = temp_dir();
        let install = folder.path();

        let judged = self.start(&self.judge(headers, &facts, install)).succeeds();
        calls::install(install, headers, self.target);
        let statements = [facts.rust, calls::statements(&bindings)].concat();
        let in_mode = |&mode: &Mode| {
            let mut program = self.start(&self.rust_program(&statements, mode, install));
            match mode {
                Mode::Linked => program.env("LD_LIBRARY_PATH", install.join("lib")),
                Mode::Loaded => program.env("ROCM_PATH", install),
            };
            let called = program.succeeds();
            compare(&called.stdout, &(judged.stderr.clone() + &called.stderr))
        };
        modes.iter().map(in_mode).collect()
    }

    fn judge(&self, headers: &Headers, facts: &Facts, folder: &Path) -> PathBuf {
        let source = format!("{REPORT_H}int main(void) {{\n{}\n}}", facts.c.join("\n"));
        let native = headers.native(&source).target(self.target);
        native.program(folder.join("judge"))
    }

    fn rust_program(&self, statements: &[String], mode: Mode, install: &Path) -> PathBuf {
        // rustc takes far longer over one huge function than over many small ones.
        let parts = statements.chunks(20).map(|part| {
            let body = part.join("\n");
            format!("{{ #[inline(never)] fn part() {{ unsafe {{\n{body}\n}} }} part(); }}\n")
        });
        let main = format!(
            "#![allow(warnings)]\nmod report;\nuse report::*;\n{}fn main() {{\n{}}}",
            self.api.imports(),
            parts.collect::<String>()
        );
        Consumer::new(self.name, &main)
            .file("src/report.rs", include_str!("programs/report.rs"))
            .depend_on(self.root)
            .features(&mode.features(self.api))
            .target(self.target)
            .release(self.release)
            .env("ROCM_PATH", install)
            .build()
    }

    fn start(&self, program: &Path) -> Command {
        match self.target {
            Target::Aarch64 => under_qemu(program),
            _ => command(program),
        }
    }
}

fn compare(rust: &str, c: &str) -> Vec<String> {
    let mut reports: BTreeMap<&str, [Vec<&str>; 2]> = BTreeMap::new();
    for (side, report) in [rust, c].into_iter().enumerate() {
        for line in report.lines() {
            let (key, value) = line.split_once('\t').unwrap_or((line, ""));
            reports.entry(key).or_default()[side].push(value);
        }
    }
    let count = |start: &str| reports.keys().filter(|key| key.starts_with(start)).count();
    let (functions, arguments) = (count("calls of "), count("argument "));
    assert!(functions > 0 && count("offset of ") > 0);
    let facts = reports.len() - functions - arguments - count("result of ");
    println!("compared {facts} facts, and {functions} functions with {arguments} arguments");

    let differing = reports.iter().filter(|(_, [rust, c])| rust != c);
    let describe = |(key, [rust, c]): (&&str, &[Vec<&str>; 2])| {
        format!("{key}: Rust {}, C {}", rust.join(" "), c.join(" "))
    };
    differing.map(describe).collect()
}
