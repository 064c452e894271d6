//! When a program that was built with `GPU_TARGETS=cpu` needs a compiler, and how it ends.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use support::consumer::Consumer;
use support::process::{Run, command};
use support::{assert_mentions, temp_dir, write};

use crate::cpu::project;
use crate::script::{KERNEL, Package};

const SCRIPT: &str = r#"fn main() {
    amdhip_cc::Build::new().files(["used.hip", "unused.hip"]).compile("k");
    println!("cargo::rustc-env=KERNELS={}", std::env::var("OUT_DIR").unwrap());
}"#;
const USED: &str = r#"#include <hip/hip_runtime_api.h>
    __global__ void overrun(int *lanes) { lanes[threadIdx.x] = warpSize; }
    __global__ void endless(volatile int *flag) { while (*flag) {} }
    extern "C" void unused();
    extern "C" int run(int choice) {
        int *lanes, first = 0;
        (void)hipMalloc(&lanes, 4);
        overrun<<<1, 2>>>(lanes);
        const int status = hipDeviceSynchronize();
        (void)hipMemcpy(&first, lanes, 4, hipMemcpyDeviceToHost);
        if (choice == 1) endless<<<1, 1>>>(lanes);
        if (choice == 2) unused();
        return status + first;
    }"#;
const UNUSED: &str = r#"#include <hip/hip_runtime_api.h>
    __global__ void other() {} extern "C" void unused() { other<<<1, 1>>>(); }"#;
const MAIN: &str = r#"unsafe extern "C" { safe fn run(choice: i32) -> i32; }
    fn main() {
        amdhip_cpu::install().unwrap();
        println!("{} {}", run(std::env::args().count() as i32 - 1), env!("KERNELS"));
    }"#;

fn two_files(name: &str) -> Consumer {
    let project = project(name, SCRIPT, MAIN);
    project.file("used.hip", USED).file("unused.hip", UNUSED)
}

/// The sum of the launch's status and its warp size, and the build script's folder.
fn run(program: &mut Command) -> (i32, PathBuf) {
    let said = program.succeeds().stdout;
    let (sum, folder) = said.trim_end().split_once(' ').unwrap();
    (sum.parse().unwrap(), folder.into())
}

fn cached_files(out_dir: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(out_dir.join("k.objects")).unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    files
        .filter(|file| file.to_string_lossy().contains(".cached."))
        .collect()
}

#[test]
fn a_build_with_the_variables_needs_no_compiler_and_no_source() {
    let variables = [("AMDHIP_CPU_CHECK", "1"), ("AMDHIP_CPU_ARCH", "gfx1100")];
    let set = |project: Consumer, (name, value)| project.env(name, value);
    let project = variables
        .into_iter()
        .fold(two_files("cc_built_checked"), set);
    let mut program = command(project.build());
    fs::remove_file(project.folder().join("used.hip")).unwrap();
    program.envs(variables).env("CXX", "/no/c++");
    assert_eq!(run(&mut program).0, 700 + 32);
    assert_eq!(run(program.env("AMDHIP_CPU_CHECK", "0")).0, 32);
}

#[test]
fn a_malformed_variable_stops_the_build_and_is_named() {
    let package = Package::new(&[("k.hip", KERNEL)]);
    for (name, value) in [("AMDHIP_CPU_CHECK", "race"), ("AMDHIP_CPU_ARCH", "gfx1")] {
        let mut script = package.script_for_cpu(&["code_object", "k", "k.hip"]);
        assert_mentions(&script.env(name, value).fails().stderr, &[name, value]);
    }
}

#[test]
fn other_settings_compile_only_the_files_in_use_and_only_once() {
    let (built, folder) = (two_files("cc_cached").build(), temp_dir());
    let (compiler, log) = (folder.path().join("g++"), folder.path().join("log"));
    write(
        &compiler,
        "#!/bin/sh\necho \"$@\" >>\"$LOG\"\nexec g++ \"$@\"\n",
    );
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let run_checked = || {
        let mut program = command(&built);
        program.env("CXX", &compiler).env("LOG", &log);
        assert_eq!(run(program.env("AMDHIP_CPU_CHECK", "1")).0, 700 + 64);
    };
    let compiles = |run: &dyn Fn()| {
        write(&log, "");
        run();
        let commands = fs::read_to_string(&log).unwrap();
        assert!(!commands.contains("unused.hip"), "{commands}");
        commands.contains("/used.hip")
    };
    let (sum, out_dir) = run(&mut command(&built));
    assert_eq!(sum, 64);
    cached_files(&out_dir)
        .iter()
        .for_each(|file| fs::remove_file(file).unwrap());

    assert!(compiles(&|| thread::scope(|scope| {
        scope.spawn(run_checked);
        scope.spawn(run_checked);
    })));
    assert!(!compiles(&run_checked));
    let [cached] = &cached_files(&out_dir)[..] else {
        panic!("one file was used")
    };
    // The first byte says what the code was made from, and the last is part of the code.
    let whole = fs::read(cached).unwrap();
    for at in [0, whole.len() - 1] {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        fs::write(cached, changed).unwrap();
        assert!(compiles(&run_checked));
    }
    assert!(!compiles(&run_checked));
}

#[test]
fn an_exit_that_waits_for_an_endless_kernel_names_it() {
    let mut program = command(two_files("cc_endless").build());
    program.arg("endless").stdout(Stdio::null());
    let mut child = program.stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_mentions(
        &line.unwrap().unwrap(),
        &["kernel `endless` is still running"],
    );
}
