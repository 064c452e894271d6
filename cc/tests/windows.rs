//! Builds for MSVC with an SDK under "Program Files". A clang for Linux stands in for the SDK's.

use std::os::unix::fs::symlink;
use std::process::Command;

use support::process::Run;
use support::{assert_mentions, create_parent, read, write};

use crate::bundle::{code_by_gpu, gpus, mentions};
use crate::real_compilers::{CALLEE, CALLER, LEAN};
use crate::script::Package;
use crate::toolchain::Toolchain;

const SDK: &str = "Program Files/AMD/ROCm/7.2";
const WITHOUT_ROCM: [&str; 2] = ["-nogpuinc", "-nogpulib"];

fn package() -> Package {
    let package = Package::new(&[("a.hip", CALLER), ("b.hip", CALLEE), ("lean.h", LEAN)]);
    package.add_program("compiler.sh", &format!("{SDK}/bin/hipcc.exe"));
    package
}

fn script(package: &Package, arguments: &[&str]) -> Command {
    let (mut script, sdk) = (package.script(arguments), package.path(SDK));
    script.env("TARGET", "x86_64-pc-windows-msvc");
    script.env("GPU_TARGETS", "gfx1100");
    script.env("DEP_AMDHIP64_HIPCC", sdk.join("bin/hipcc.exe"));
    script.env("DEP_AMDHIP64_INCLUDE", sdk.join("include"));
    script.env("DEP_AMDHIP64_ROOT", sdk);
    script
}

fn package_with_clang() -> Package {
    let (package, toolchain) = (package(), Toolchain::Clang22);
    let clang = toolchain.compiler();
    for (name, target) in [
        ("amdgcn", clang.with_file_name("../lib/amdgcn")),
        ("include", toolchain.root().join("include")),
        ("share", toolchain.root().join("share")),
        ("bin/llvm-lib", clang.with_file_name("llvm-lib")),
        ("bin/clang++.exe", clang),
    ] {
        let link = package.path(SDK).join(name);
        create_parent(&link);
        symlink(target, link).unwrap();
    }
    package
}

#[test]
fn what_cannot_work_there_is_refused() {
    let package = package();
    let said = script(&package, &["compile", "k", "a.hip", "-fgpu-rdc"]).fails();
    assert_mentions(&said.stderr, &["-fgpu-rdc cannot be built for Windows"]);
    let said = script(&package, &["compile", "k", "a.hip"]).fails();
    assert_mentions(&said.stderr, &["hipcc would split", "clang++.exe"]);
}

#[test]
#[ignore = "fetches clang"]
fn the_sdks_clang_plans_both_passes_with_rusts_c_runtime() {
    let package = package_with_clang();
    // With this flag clang only prints its plan, which the error about the missing output shows.
    let mut script = script(&package, &["compile", "k", "b.hip", "-###"]);
    let plan = script.fails().stderr;
    assert_mentions(
        &plan,
        &[
            "\"-triple\" \"amdgcn-amd-amdhsa\" \"-aux-triple\" \"x86_64-pc-windows-msvc",
            "\"-triple\" \"x86_64-pc-windows-msvc",
            "\"-D_DLL\" \"--dependent-lib=msvcrt\"",
            &format!("{SDK}/amdgcn/bitcode/ocml.bc\""),
            &format!("{SDK}/include\""),
        ],
    );
    script.env("CARGO_CFG_TARGET_FEATURE", "crt-static,sse2");
    let plan = script.fails().stderr;
    assert!(plan.contains("--dependent-lib=libcmt") && !plan.contains("-D_DLL"));
}

/// HIP's headers need Microsoft's, and these device libraries were built for Linux, so both stay out.
#[test]
#[ignore = "fetches clang"]
fn a_library_and_a_code_object_of_two_files_are_built() {
    let package = package_with_clang();
    for driver in ["--no-offload-new-driver", "--offload-new-driver"] {
        let mut library = script(&package, &["compile", "k", "b.hip", driver]);
        library.args(WITHOUT_ROCM);
        library.env("AR", package.path(SDK).join("bin/llvm-lib"));
        let said = library.succeeds().stdout;
        assert!(
            said.contains("static=k") && !said.contains("stdc++"),
            "{said}"
        );
        let library = package.read("out/k.lib");
        assert!(mentions(&library, "/DEFAULTLIB:msvcrt.lib"));
        assert_eq!(gpus(&library), "gfx1100");

        let arguments = ["code_object", "k", "a.hip", "b.hip", driver];
        script(&package, &arguments).args(WITHOUT_ROCM).succeeds();
        let file = package.read("out/k.co");
        let code = code_by_gpu(&file)["gfx1100"];
        assert!(mentions(code, "fill.kd") && mentions(code, "clear.kd"));
    }
}

/// The host's symbols have Microsoft's mangling there, and the device's do not.
#[test]
#[ignore = "needs libclang, and fetches clang"]
fn a_launcher_names_the_symbol_of_its_side() {
    let package = package_with_clang();
    let source = "#include \"lean.h\"\nnamespace n { __global__ void k(long) {} }";
    write(package.path("c.hip"), source);
    for (method, output, start) in [
        ("compile", "k.lib", "?k@n@@"),
        ("code_object", "k.co", "_ZN1n1k"),
    ] {
        let mut script = script(&package, &[method, "k", "c.hip", "launchers"]);
        script.env("AR", package.path(SDK).join("bin/llvm-lib"));
        script.args(WITHOUT_ROCM).succeeds();
        let launchers = read(package.path("out/k.rs"));
        let mut words = launchers.split(['"', '\\']);
        let symbol = words
            .find(|word| word.starts_with(start))
            .expect(&launchers);
        assert!(mentions(
            &package.read(&format!("out/{output}")),
            &format!("\0{symbol}\0")
        ));
    }
}
