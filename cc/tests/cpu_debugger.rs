//! Drives gdb through kernels on the CPU, as the manual says to.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use support::process::{Run, command};

use crate::cpu::project;

const SOURCE: &str = r#"#include <hip/hip_runtime.h>
__global__ void plain(int *out, int factor) {
    const int own = factor * threadIdx.x + blockIdx.x;
    out[blockIdx.x * 64 + threadIdx.x] = own; // plain
}
__global__ void barrier(int *out, int factor) {
    __shared__ int tile[64];
    tile[threadIdx.x] = factor * threadIdx.x;
    __syncthreads();
    const int own = tile[63 - threadIdx.x];
    out[blockIdx.x * 64 + threadIdx.x] = own; // barrier
}
template <class T> __global__ void warp(T *out, T factor) {
    const T own = __shfl_xor(factor * int(threadIdx.x), 1);
    out[blockIdx.x * 64 + threadIdx.x] = own; // warp
}
extern "C" void run() {
    int *out;
    (void)hipMalloc(&out, 250 * sizeof(int));
    plain<<<4, 64>>>(out, 10);
    barrier<<<4, 64>>>(out, 20);
    warp<<<4, 64>>>(out, 30);
    (void)hipDeviceSynchronize();
}"#;

fn build(name: &str, flags: &str, compiler: &str) -> PathBuf {
    let script = format!(
        r#"fn main() {{ amdhip_cc::Build::new().file("k.hip").flags([{flags:?}]).compile("k"); }}"#
    );
    let main = r#"unsafe extern "C" { safe fn run(); } fn main() { amdhip_cpu::install().unwrap(); run(); }"#;
    let project = project(name, &script, main).file("k.hip", SOURCE);
    // Cargo's dev profile describes the host's copy of the file too, which must not mislead gdb.
    let project = project.env("CXX", compiler).env("CXXFLAGS", "-g");
    project
        .cargo("rustc")
        .args(["--", "-Cstrip=none"])
        .succeeds();
    project.program()
}

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| build("cc_debugged", "-O3", "g++"));

/// The values that the commands print.
fn gdb(program: &Path, variables: &[(&str, &str)], commands: &[String]) -> (Vec<String>, String) {
    let mut gdb = command("gdb");
    gdb.args(["-nx", "-batch", "-ex", "set breakpoint pending on"]);
    gdb.args(commands.iter().flat_map(|line| ["-ex", line]));
    gdb.env("AMDHIP_CPU_DEBUG", "1")
        .envs(variables.iter().copied());
    let said = gdb.arg(program).succeeds();
    let values = said.stdout.lines().filter(|line| line.starts_with('$'));
    let values = values.map(|line| line.split_once(" = ").unwrap().1.to_owned());
    (values.collect(), said.stdout.clone() + &said.stderr)
}

fn stops_in_each_kernel(program: &Path, variables: &[(&str, &str)]) {
    let (mut commands, kernels) = (Vec::new(), ["plain", "barrier", "warp"]);
    for kernel in kernels {
        let is_marked = |line: &str| line.ends_with(&format!("// {kernel}"));
        let line = SOURCE.lines().position(is_marked).unwrap() + 1;
        commands.push(format!(
            "break k.hip:{line} if threadIdx.x == 5 && blockIdx.x == 2"
        ));
    }
    for start in ["run", "continue", "continue"] {
        let show = [
            start,
            "print factor",
            "print own",
            "print threadIdx.x + blockDim.x",
        ];
        commands.extend(show.map(String::from));
    }
    let (values, said) = gdb(program, variables, &commands);
    assert_eq!(values.join(" "), "10 52 69 20 1160 69 30 120 69", "{said}");
}

#[test]
#[ignore = "needs gdb"]
fn it_stops_at_one_thread_and_shows_its_variables() {
    stops_in_each_kernel(&PROGRAM, &[]);
}

#[test]
#[ignore = "needs gdb and clang++"]
fn it_does_so_with_clang_and_in_relocatable_code() {
    let program = build("cc_debugged_rdc", "-fgpu-rdc", "clang++");
    stops_in_each_kernel(&program, &[("CXX", "clang++")]);
    stops_in_each_kernel(&program, &[("CXX", "g++")]);
}

#[test]
#[ignore = "needs gdb"]
fn it_stops_at_the_first_finding() {
    let commands = [
        "break amdhip_cpu_finding",
        "run",
        "frame function __amdhip_run",
        "print factor",
        "print threadIdx.x",
        "print blockIdx.x",
    ];
    let (values, said) = gdb(
        &PROGRAM,
        &[("AMDHIP_CPU_CHECK", "1")],
        &commands.map(String::from),
    );
    assert_eq!(values, ["10", "58", "3"], "{said}");
}
