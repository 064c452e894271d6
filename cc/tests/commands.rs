//! Which compiler runs, and with what. A script stands in for it.

use std::path::PathBuf;
use std::process::Command;

use support::process::{Run, command};
use support::{assert_mentions, read};

use crate::script::Package;

fn add_compiler(package: &Package, path: &str) -> PathBuf {
    package.add_program("compiler.sh", path)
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
    assert_mentions(
        &flags(&mut script, gpus),
        &["gfx1030 gfx1100 gfx90a gfx942"],
    );
    assert_eq!(flags(script.arg("targets=gfx950"), gpus), "gfx950");
    assert_eq!(flags(script.env("GPU_TARGETS", ""), gpus), "gfx950");
    script.env("AMDGPU_TARGETS", "gfx1101");
    assert_eq!(flags(&mut script, gpus), "gfx1101");
    script.env("GPU_TARGETS", "gfx90a:xnack-; gfx1201,gfx1201,");
    assert_eq!(flags(&mut script, gpus), "gfx1201 gfx90a:xnack-");

    assert_eq!(flags(&mut script, "-O"), "0 3");
    assert_eq!(flags(&mut script, "-g"), "");
    script.env("OPT_LEVEL", "3").env("DEBUG", "true");
    assert_eq!(flags(script.arg("-O1"), "-O"), "3 1");
    assert_ne!(flags(&mut script, "-g"), "");
    script.env("HIPFLAGS", "-O2 -I'my headers'");
    assert_eq!(flags(&mut script, "-O"), "3 1 2");
    assert_eq!(flags(&mut script, "-I"), "my headers");
}

#[test]
fn a_wrapper_is_named_as_for_the_cc_crate() {
    let package = Package::new(&[("a.cu", "")]);
    let compiler = add_compiler(&package, "my rocm/clang++");
    let compiler = compiler.to_str().unwrap();
    for wrapper in ["ccache", "sccache", "mine"] {
        add_compiler(&package, wrapper);
    }
    for (variables, start) in [
        (
            &[("HIPCC", "./ccache COMPILER -w")][..],
            "./ccache COMPILER -w",
        ),
        (&[("RUSTC_WRAPPER", "./sccache")], "./sccache COMPILER"),
        (&[("CXX", "./ccache g++")], "./ccache COMPILER"),
        (
            &[
                ("HIPCC", "./mine COMPILER"),
                ("CC_KNOWN_WRAPPER_CUSTOM", "mine"),
            ],
            "./mine COMPILER",
        ),
        (&[("RUSTC_WRAPPER", "./mine")], "COMPILER"),
    ] {
        let mut script = package.script(&["code_object", "k", "a.cu", "targets=gfx942"]);
        script.env("HIPCC", compiler);
        for (name, value) in variables {
            script.env(name, value.replace("COMPILER", compiler));
        }
        let start = start.replace(' ', "\n").replace("COMPILER", compiler);
        let command = command_of(&package, &mut script);
        assert!(command.starts_with(&format!("{start}\n--off")), "{command}");
    }
}

#[test]
fn a_compiler_that_was_installed_after_amdhip_sys_looked_is_found() {
    let package = Package::new(&[("a.cu", "")]);
    let hipcc = add_compiler(&package, "rocm/bin/hipcc");
    let script = || package.script(&["try_code_object", "k", "a.cu"]);
    let mut in_root = script();
    in_root.env("DEP_AMDHIP64_ROOT", package.path("rocm"));
    let mut on_path = script();
    on_path.env(
        "PATH",
        format!("{}:/usr/bin:/bin", hipcc.parent().unwrap().display()),
    );
    for script in [&mut in_root, &mut on_path] {
        assert!(command_of(&package, script).starts_with(hipcc.to_str().unwrap()));
    }
}

#[test]
fn a_compiler_that_writes_nothing_has_failed_and_the_last_output_is_gone() {
    let package = Package::new(&[("a.cu", "")]);
    for (method, output) in [("code_object", "out/k.co"), ("compile", "out/libk.a")] {
        let mut script = package.script(&[method, "k", "a.cu", "targets=gfx942"]);
        script.env("HIPCC", add_compiler(&package, method));
        script.succeeds();
        assert!(package.path(output).exists());
        let said = script.env("HIPCC", "true").fails().stderr;
        assert_mentions(&said, &["succeeded, but wrote no output"]);
        assert!(!package.path(output).exists());
    }
}

#[test]
fn files_are_compiled_at_the_same_time() {
    let package = Package::new(&[("a/k.hip", ""), ("b/k.hip", "")]);
    add_compiler(&package, "clang++");
    let mut script = package.script(&["compile", "k", "a/k.hip", "b/k.hip"]);
    script.env("HIPCC", package.path("clang++"));
    script.env("GPU_TARGETS", "gfx942");
    let said = script.env("WAIT_FOR_OBJECTS", "2").succeeds().stdout;
    assert_mentions(&said, &["rustc-link-lib=static=k", "rustc-link-lib=stdc++"]);
    let archive = package.path("out/libk.a");
    let members = command("ar").arg("p").arg(archive).succeeds().stdout;
    assert_mentions(&members, &["a/k.hip", "b/k.hip"]);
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
