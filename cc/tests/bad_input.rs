//! Each mistake stops the build with one message that has the cause and the fix.

use std::process::Command;

use crate::script::{KERNEL, Package};
use support::assert_mentions;
use support::process::Run;

const COMPILE: [&str; 3] = ["try_compile", "kernels", "my kernels/a.hip"];
const BROKEN: &str = "#include <hip/hip_runtime.h>\n\n__global__ void k() { missing(); }\n";

fn package(source: &str) -> Package {
    Package::new(&[(COMPILE[2], source)])
}

#[track_caller]
fn check(script: &mut Command, parts: &[&str]) {
    let said = script.fails();
    assert_eq!(said.status.code(), Some(1), "{}", said.stderr);
    assert_eq!(
        said.stderr.matches("\nhelp: ").count(),
        1,
        "{}",
        said.stderr
    );
    assert!(!said.stdout.contains("warning"), "{}", said.stdout);
    assert_mentions(&said.stderr, parts);
}

#[test]
fn without_a_hip_compiler_the_message_says_why_and_offers_the_cpu() {
    let package = package(KERNEL);
    let mut script = package.script(&COMPILE);
    script.env("PATH", "");
    let fixes = ["ROCM_PATH", "HIPCC", "GPU_TARGETS=cpu"];
    check(&mut script, &fixes);
    check(script.env("HIPCC", ""), &["amdhip-sys found no ROCm"]);
    script.env_remove("DEP_AMDHIP64_VERSION");
    check(&mut script, &["not in this package's [dependencies]"]);
    script.env("DEP_AMDHIP64_ROOT", package.path("rocm"));
    check(&mut script, &["rocm\" has no hipcc or clang++"]);

    script.env("HIPCC", "/no such/hipcc");
    check(&mut script, &fixes);
    check(&mut script, &["No such file", "command: '/no such/hipcc' "]);
    check(package.script(&COMPILE).env("HIPCC", "g++"), &fixes);
}

#[test]
fn a_target_that_is_no_gpus_name_is_refused() {
    let package = package(KERNEL);
    let mut script = package.script(&COMPILE);
    for (list, cause) in [
        ("gfx942;sm_80", "unknown target \"sm_80\""),
        ("CPU", "unknown target \"CPU\""),
        ("gfx942,cpu", "mix the CPU with GPUs"),
    ] {
        check(script.env("GPU_TARGETS", list), &[cause, "GPU_TARGETS=cpu"]);
    }
}

#[test]
fn missing_files_and_bad_names_are_refused() {
    let package = package(KERNEL);
    for (arguments, cause) in [
        (&["compile", "k", "b.hip"][..], "there is no file \"b.hip\""),
        (&["code_object", "k"], "k has no files"),
        (&["code_object", "../k", COMPILE[2]], "\"../k\" cannot name"),
    ] {
        check(&mut package.script(arguments), &[cause]);
    }
    let mut script = package.script(&COMPILE);
    check(script.env_remove("OUT_DIR"), &["from a build script"]);
}

#[test]
fn an_unclosed_quote_in_hipflags_is_refused() {
    let package = package(KERNEL);
    let mut script = package.script(&COMPILE);
    check(script.env("HIPFLAGS", "-I'my headers"), &["unclosed quote"]);
}

#[test]
fn for_the_cpu_an_error_points_at_the_users_line_on_either_side() {
    let only_host =
        "#include <hip/hip_runtime.h>\n#ifndef __HIP_DEVICE_COMPILE__\nint a = b;\n#endif";
    let after_launch = "#include <hip/hip_runtime.h>\n__global__ void k(int) {} void f() { k<<<1,\n\
        1>>>(\"text\"); }";
    for source in [BROKEN, only_host, after_launch] {
        check(
            &mut package(source).script_for_cpu(&COMPILE),
            &["my kernels/a.hip:3:", "\ncommand: ", "help: correct"],
        );
    }
}

#[test]
fn for_the_cpu_what_is_missing_is_named() {
    let package = package("\n\ntemplate <class T> __managed__ T total;");
    let script = || package.script_for_cpu(&COMPILE);
    check(
        &mut script(),
        &["a.hip:3: on the CPU a __managed__ variable"],
    );
    check(
        script().env("CXX", "/no/c++"),
        &["command: /no/c++ ", "g++ or clang++"],
    );
    check(script().env("TARGET", "x86_64-pc-windows-msvc"), &["Linux"]);
    check(
        script().env("DEP_AMDHIP64_SYMBOLS", "none"),
        &["`export-symbols`"],
    );
}

#[test]
#[ignore = "fetches clang"]
fn clangs_complaints_come_with_their_fixes() {
    let package = package(BROKEN);
    let script = |gpus| package.script_for_gpus(&COMPILE, gpus);
    check(
        &mut script("gfx9999"),
        &["'gfx9999'", "--offload-arch=gfx9999", "`rocminfo`"],
    );
    check(
        script("gfx942").env_remove("HIP_DEVICE_LIB_PATH"),
        &["help: install ROCm's device libraries"],
    );
    check(
        &mut script("gfx942"),
        &[
            "my kernels/a.hip:3:",
            "-c 'my kernels/a.hip'",
            "help: correct",
        ],
    );
}
