//! Builds for AMD's GPUs: which compiler runs, with what, and what comes out.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::script::{KERNEL, Package, watched};
use support::process::{Run, command};
use support::{assert_mentions, checkout, create_parent, read};

/// Puts a stand-in for the compiler at `path`.
fn add_compiler(package: &Package, path: &str) {
    create_parent(&package.path(path));
    let recorder = checkout().join("cc/tests/programs/compiler.sh");
    symlink(recorder, package.path(path)).unwrap();
}

/// The command that made the code object, an argument a line.
fn command_of(package: &Package, script: &mut Command) -> String {
    script.succeeds();
    read(package.path("out/k.co"))
}

#[test]
fn the_compiler_is_hipcc_or_else_the_installs() {
    let package = Package::new(&[("a.cu", "")]);
    let mut script = package.script(&["code_object", "k", "a.cu"]);
    script.env("DEP_AMDHIP64_ROOT", package.path("rocm"));
    for (compiler, variable) in [
        ("rocm/llvm/bin/clang++", None),
        ("rocm/bin/amdclang++", None),
        ("rocm/bin/hipcc", Some("DEP_AMDHIP64_HIPCC")),
        ("my own/clang++", Some("HIPCC")),
    ] {
        add_compiler(&package, compiler);
        script.envs(variable.map(|name| (name, package.path(compiler))));
        let command = command_of(&package, &mut script);
        assert!(command.lines().next().unwrap().ends_with(compiler));
    }
}

#[test]
fn the_profile_and_the_targets_reach_the_compiler() {
    let package = Package::new(&[("a.cu", "")]);
    add_compiler(&package, "clang++");
    let mut script = package.script(&["code_object", "k", "a.cu"]);
    script.env("HIPCC", package.path("clang++"));
    let flags = |script: &mut Command, start: &str| {
        let command = command_of(&package, script);
        let flags = command.lines().filter_map(|flag| flag.strip_prefix(start));
        flags.collect::<Vec<_>>().join(" ")
    };
    let gpus = "--offload-arch=";
    assert_eq!(flags(&mut script, gpus), "gfx1030 gfx1100 gfx90a gfx942");
    assert_eq!(flags(script.arg("targets=gfx950"), gpus), "gfx950");
    assert_eq!(flags(script.env("GPU_TARGETS", ""), gpus), "gfx950");
    script.env("GPU_TARGETS", "gfx90a:xnack-; gfx1201,gfx1201,");
    assert_eq!(flags(&mut script, gpus), "gfx1201 gfx90a:xnack-");

    assert_eq!(flags(&mut script, "-O"), "0");
    assert_eq!(flags(&mut script, "-g"), "");
    script.env("OPT_LEVEL", "3").env("DEBUG", "true");
    assert_eq!(flags(script.arg("-O1"), "-O"), "3 1");
    assert_ne!(flags(&mut script, "-g"), "");
}

#[test]
fn files_are_compiled_at_the_same_time() {
    let package = Package::new(&[("a/k.hip", ""), ("b/k.hip", "")]);
    add_compiler(&package, "clang++");
    let mut script = package.script(&["compile", "k", "a/k.hip", "b/k.hip"]);
    script.env("HIPCC", package.path("clang++"));
    let said = script.env("WAIT_FOR_OBJECTS", "2").succeeds().stdout;
    assert_mentions(&said, &["rustc-link-lib=static=k", "rustc-link-lib=stdc++"]);
    let archive = package.path("out/libk.a");
    let members = command("ar").arg("p").arg(archive).succeeds().stdout;
    assert_mentions(&members, &["a/k.hip", "b/k.hip"]);
}

#[test]
#[ignore = "fetches clang"]
fn a_code_object_holds_each_gpu_and_each_gpus_headers_are_watched() {
    let source = format!("#ifdef __gfx1100__\n#include \"rdna #3.h\"\n#endif\n{KERNEL}");
    let package = Package::new(&[("a b.txt", &source), ("rdna #3.h", "")]);
    let mut script = package.script_for_gpus(&["code_object", "k", "a b.txt"], "gfx942;gfx1100");
    let said = script.succeeds().stdout;
    let has = |end| watched(&said).iter().any(|file| file.ends_with(end));
    assert!(has("a b.txt") && has("rdna #3.h") && has("hip/hip_runtime.h"));
    let code = fs::read(package.path("out/k.co")).unwrap();
    assert!(code.starts_with(b"__CLANG_OFFLOAD_BUNDLE__"));
    let parts = ["amdhsa--gfx942", "amdhsa--gfx1100", "fill.kd"];
    assert_mentions(&String::from_utf8_lossy(&code), &parts);
}

#[test]
#[ignore = "fetches clang"]
fn device_code_is_linked_across_files() {
    let caller = KERNEL
        .replace("extern", "__device__ int seven();\nextern")
        .replace('7', "seven()");
    let callee = "__attribute__((device)) int seven() { return 7; }";
    let package = Package::new(&[("a.hip", &caller), ("b.hip", callee)]);
    for (arguments, output) in [
        (&["code_object", "k"][..], "out/k.co"),
        (&["compile", "k", "-fgpu-rdc"], "out/libk.a"),
    ] {
        let mut script = package.script_for_gpus(arguments, "gfx942");
        script.args(["a.hip", "b.hip"]).succeeds();
        let code = fs::read(package.path(output)).unwrap();
        assert_mentions(&String::from_utf8_lossy(&code), &["fill.kd"]);
    }
}

#[test]
fn where_dynamic_loading_hides_hip_the_runtime_is_linked_or_the_feature_named() {
    let package = Package::new(&[("a.hip", "")]);
    add_compiler(&package, "clang++");
    let mut script = package.script(&["compile", "k", "a.hip"]);
    script.env("HIPCC", package.path("clang++"));
    script.env("DEP_AMDHIP64_SYMBOLS", "none");
    assert_mentions(&script.fails().stderr, &["turn on the `export-symbols`"]);
    script.env("DEP_AMDHIP64_LIBRARY", "/my rocm/libamdhip64.so.7");
    let links = ["native=/my rocm\n", "dylib:+verbatim=libamdhip64.so.7\n"];
    assert_mentions(&script.succeeds().stdout, &links);
}
