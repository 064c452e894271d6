//! The kernels and variables that a file registers on the CPU are those that clang registers.

use std::ffi::{CString, OsStr};
use std::path::Path;
use std::{fs, ptr};

use amdhip_sys::*;
use support::native::Native;
use support::process::{Run, command};
use support::{checkout, temp_dir};

use crate::language;
use crate::script::{Package, registry_crate};
use crate::toolchain::Toolchain;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Registered {
    kind: String,
    name: String,
    size: usize,
}

/// What an object file or an archive registers before `main`.
fn registered_by(code: &Path) -> Vec<Registered> {
    let recorder = Native::c(include_str!("programs/registrations.c"))
        .arg("-Wl,--whole-archive")
        .arg(code)
        .arg("-Wl,--no-whole-archive,--unresolved-symbols=ignore-all")
        .arg("-no-pie")
        .arg("-lstdc++");
    let folder = temp_dir();
    let said = command(recorder.program(folder.path().join("recorder"))).succeeds();
    let parse = |line: &str| {
        let [kind, name, size] = Vec::from_iter(line.split(' ')).try_into().unwrap();
        let (kind, name, size) = (kind.into(), name.into(), size.parse().unwrap());
        Registered { kind, name, size }
    };
    said.stdout.lines().map(parse).collect()
}

fn registered_by_clang(file: &Path, flags: &[impl AsRef<OsStr>]) -> Vec<Registered> {
    let (folder, toolchain) = (temp_dir(), Toolchain::Clang22);
    let (object, root) = (folder.path().join("host.o"), toolchain.root());
    let mut clang = command(toolchain.compiler());
    clang.args(["-xhip", "--offload-arch=gfx942", "--cuda-host-only"]);
    clang.args(["--no-default-config", "-nogpulib", "-fno-pic", "-w", "-c"]);
    clang.arg(format!("--hip-path={}", root.display()));
    clang.arg("-I").arg(root.join("include")).args(flags);
    clang.arg(file).arg("-o").arg(&object).succeeds();
    let registered = registered_by(&object);
    assert!(!registered.is_empty(), "{file:?}");
    registered
}

/// A symbol's qualified name. Compilers differ in how they spell lambdas and constraints after it.
fn qualified_name(symbol: &str) -> String {
    let Some(mut rest) = symbol.strip_prefix("_Z") else {
        return symbol.into();
    };
    let mut parts = Vec::new();
    loop {
        rest = rest.trim_start_matches(['N', 'L']);
        let name = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let Ok(length) = rest[..rest.len() - name.len()].parse() else {
            return parts.join("::");
        };
        parts.push(&name[..length]);
        rest = &name[length..];
        if !symbol.starts_with("_ZN") {
            return parts.join("::");
        }
    }
}

#[track_caller]
fn assert_same(ours: Vec<Registered>, clangs: Vec<Registered>) {
    let [ours, clangs] = [ours, clangs].map(|mut all| {
        for each in all.iter_mut().filter(|each| each.kind == "kernel") {
            each.name = qualified_name(&each.name);
        }
        all.sort();
        all
    });
    let count = |all: &[Registered], one| all.iter().filter(|&each| each == one).count();
    let counts = (ours.iter().chain(&clangs)).map(|it| (it, count(&ours, it), count(&clangs, it)));
    let differences = Vec::from_iter(counts.filter(|(_, ours, clangs)| ours != clangs));
    assert!(differences.is_empty(), "ours, clang's: {differences:?}");
}

fn compare(file: &Path, flags: &[&str], compiler: &str) {
    let package = Package::new(&[]);
    let mut script = package.script_for_cpu(&["compile", "k"]);
    script.args(flags).arg(file).env("CXX", compiler).succeeds();
    let ours = registered_by(&package.path("out/libk.a"));
    assert_same(ours, registered_by_clang(file, flags));
}

#[test]
#[ignore = "fetches clang, and needs clang++"]
fn for_each_form_of_declaration() {
    let file = checkout().join("cc/tests/programs/declarations.hip");
    for compiler in ["g++", "clang++"] {
        compare(&file, &["-std=c++20"], compiler);
    }
}

#[test]
#[ignore = "fetches clang"]
fn for_the_samples() {
    let programs = checkout().join("cc/tests/programs");
    for name in ["launches.hip", "variables.hip"] {
        compare(&programs.join(name), &["-DFACTOR=10"], "c++");
    }
    let clangs = registered_by_clang(&language::source(), &language::FLAGS);
    assert_same(registered_by(&language::BUILT.path("out/libk.a")), clangs);
}

#[test]
#[ignore = "fetches clang and mwa_hyperbeam"]
fn for_hyperbeam() {
    let sources = registry_crate("mwa_hyperbeam", "0.13.1").join("src");
    let include = format!("-I{}", sources.join("gpu_common").display());
    for file in ["fee/gpu/fee.cu", "analytic/gpu/analytic.cu"] {
        compare(&sources.join(file), &[&include], "c++");
    }
}

/// Checks a code object that was built from `file`, whose kernels have C names.
pub fn assert_has_what_clang_registers(code_object: &Path, file: &Path, flags: &[&OsStr]) {
    amdhip_cpu::install().unwrap();
    let (code, clangs) = (
        fs::read(code_object).unwrap(),
        registered_by_clang(file, flags),
    );
    let (mut module, mut kernels) = (ptr::null_mut(), 0);
    // SAFETY: the image is whole, the names are C strings, and each result has a place.
    unsafe {
        hipModuleLoadData(&mut module, code.as_ptr().cast())
            .ok()
            .unwrap();
        hipModuleGetFunctionCount(&mut kernels, module)
            .ok()
            .unwrap();
        for each in &clangs {
            let (name, mut size) = (CString::new(&*each.name).unwrap(), 0);
            let status = match &*each.kind {
                "kernel" => hipModuleGetFunction(&mut ptr::null_mut(), module, name.as_ptr()),
                _ => hipModuleGetGlobal(&mut ptr::null_mut(), &mut size, module, name.as_ptr()),
            };
            assert_eq!((status, size), (hipSuccess, each.size), "{each:?}");
        }
    }
    let expected = clangs.iter().filter(|each| each.kind == "kernel").count();
    assert_eq!(kernels as usize, expected, "{file:?}");
}
