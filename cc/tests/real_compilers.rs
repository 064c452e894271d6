//! What each real HIP compiler makes of a build, and what AMD's runtime makes of that.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use support::consumer::Consumer;
use support::fetched::{Release, fetch, headers};
use support::native::Native;
use support::process::{Run, command};
use support::{assert_mentions, checkout, create_parent, kept_folder, read, write};

use crate::bundle::{code_by_gpu, gpus, mentions};
use crate::script::{KERNEL, Package, cc_with_launchers, watched};
use crate::toolchain::{Toolchain, with_each_toolchain};

/// What a kernel needs of HIP's headers. Without them a file compiles ten times as fast.
pub const LEAN: &str = r#"
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, __SIZE_TYPE__, void *);
"#;
pub const CALLER: &str = r#"#include "lean.h"
__device__ int seven();
extern "C" __global__ void fill(int *out) { *out = seven(); }"#;
pub const CALLEE: &str = r#"#include "lean.h"
__device__ int seven() { return 7; }
extern "C" __global__ void clear(int *out) { *out = 0; }"#;

/// A kernel whose name comes from a header that only one GPU's pass reads.
const NAMED_BY_HEADER: &str = r#"#include "lean.h"
__global__ void everywhere() {}
#ifdef __gfx1100__
#include "rdna #3.h"
extern "C" __global__ void NAME() {}
#endif"#;

const ARCH_LINUX: &str = "-march=x86-64 -mtune=generic -O2 -pipe -fno-plt -fexceptions \
    -Wp,-D_FORTIFY_SOURCE=3 -Wformat -Werror=format-security -fstack-clash-protection \
    -fcf-protection -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer \
    -Wp,-D_GLIBCXX_ASSERTIONS -flto=auto";
const FEDORA: &str = "-O2 -flto=auto -ffat-lto-objects -fexceptions -g -grecord-gcc-switches -pipe \
    -Wall -Werror=format-security -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 \
    -Wp,-D_GLIBCXX_ASSERTIONS -specs=/usr/lib/rpm/redhat/redhat-hardened-cc1 \
    -fstack-protector-strong -m64 -march=x86-64 -mtune=generic -fasynchronous-unwind-tables \
    -fstack-clash-protection -fcf-protection -mtls-dialect=gnu2 -fno-omit-frame-pointer";

with_each_toolchain!(
    editing_a_header_that_one_gpu_reads_rebuilds_even_through_ccache,
    relocatable_files_link_and_register,
    the_default_targets_load_on_current_gpus,
    device_code_is_optimised_unless_a_flag_says_otherwise,
    a_distributions_cxxflags_build_and_link,
    native_with_no_gpu_says_so,
    the_example_builds,
);

fn package(files: &[(&str, &str)]) -> Package {
    Package::new(&[files, &[("lean.h", LEAN)]].concat())
}

fn editing_a_header_that_one_gpu_reads_rebuilds_even_through_ccache(toolchain: Toolchain) {
    let ccache = fetch("ccache").join("bin/ccache");
    for (method, output) in [("code_object", "out/k.co"), ("compile", "out/libk.a")] {
        let package = package(&[("a b.txt", NAMED_BY_HEADER)]);
        let mut script = toolchain.script(&package, &[method, "k", "a b.txt", "-nogpuinc"]);
        let wrapped = format!("{} {}", ccache.display(), toolchain.compiler().display());
        script
            .env("HIPCC", wrapped)
            .env("GPU_TARGETS", "gfx942;gfx1100");
        script.env("CCACHE_DIR", package.path("cache"));
        for name in ["first", "second", "first"] {
            write(package.path("rdna #3.h"), format!("#define NAME {name}"));
            let said = script.succeeds().stdout;
            let has = |end| watched(&said).iter().any(|file| file.ends_with(end));
            assert!(has("a b.txt") && has("rdna #3.h"), "{said}");
            let file = package.read(output);
            assert_eq!(gpus(&file), "gfx1100 gfx942");
            assert!(mentions(
                code_by_gpu(&file)["gfx1100"],
                &format!("{name}.kd")
            ));
        }
        let mut statistics = command(&ccache);
        statistics.env("CCACHE_DIR", package.path("cache"));
        let statistics = statistics.arg("--print-stats").succeeds().stdout;
        assert_mentions(&statistics, &["\ncache_miss\t2\n", "_cache_hit\t1\n"]);
    }
}

fn relocatable_files_link_and_register(toolchain: Toolchain) {
    let package = package(&[("a.hip", CALLER), ("b.hip", CALLEE)]);
    for arguments in [&["code_object", "k"][..], &["compile", "k", "-fgpu-rdc"]] {
        let mut script = toolchain.script(&package, arguments);
        script.args(["a.hip", "b.hip", "-nogpuinc", "targets=gfx942,gfx1100"]);
        let said = script.succeeds().stdout;
        assert!(!said.contains("warning"), "{said}");
    }
    assert_eq!(gpus(&package.read("out/k.co")), "gfx1100 gfx942");
    for linker in LINKERS {
        let program = link(&package, linker);
        let mut start = on_amds_runtime(&program, "gfx1100");
        let said = start.arg(package.path("out/k.co")).succeeds().stdout;
        assert!(said.ends_with("[0, 0, 0, 0]\n"), "{said}");
    }
}

fn the_default_targets_load_on_current_gpus(toolchain: Toolchain) {
    let package = package(&[("a.hip", "#include \"b.h\"\n#include \"c.h\"")]);
    write(package.path("b.h"), CALLEE);
    write(package.path("c.h"), CALLER.replace("#include", "//"));
    let mut script = toolchain.script(&package, &["compile", "k", "a.hip", "-nogpuinc"]);
    let said = script.succeeds().stdout;
    assert!(!said.contains("warning"), "{said}");
    let built = gpus(&package.read("out/libk.a"));
    assert_mentions(&built, &["gfx90a", "gfx942", "gfx1030", "gfx1100"]);
    let is_recent = toolchain != Toolchain::Clang19;
    assert_eq!(built.contains("gfx11-generic"), is_recent, "{built}");

    let program = link(&package, LINKERS[0]);
    let loads = |gpu| {
        let said = on_amds_runtime(&program, gpu).succeeds().stdout;
        said.ends_with("[0, 0]\n")
    };
    for gpu in "gfx908 gfx942 gfx1031 gfx1101 gfx1103 gfx1150 gfx1151 gfx1200 gfx1201".split(' ') {
        assert!(loads(gpu), "{gpu} is not among {built}");
    }
    assert_eq!(loads("gfx950"), is_recent);
    assert!(!loads("gfx1010"));
}

fn device_code_is_optimised_unless_a_flag_says_otherwise(toolchain: Toolchain) {
    let package = package(&[("a.hip", KERNEL)]);
    let arguments = ["code_object", "k", "a.hip", "targets=gfx1100"];
    let mut script = toolchain.script(&package, &arguments);
    let needs_hostcall = |script: &mut Command| {
        script.env("DEBUG", "true").succeeds();
        mentions(&package.read("out/k.co"), "hidden_hostcall_buffer")
    };
    assert!(!needs_hostcall(&mut script));
    assert!(!needs_hostcall(script.arg("-fgpu-rdc")));
    assert!(needs_hostcall(script.args(["-fno-gpu-rdc", "-O0"])));
}

fn a_distributions_cxxflags_build_and_link(toolchain: Toolchain) {
    let source = r#"#include <hip/hip_runtime.h>
        #if __HIP_DEVICE_COMPILE__ && (defined(_GLIBCXX_ASSERTIONS) || _FORTIFY_SOURCE)
        #error These call functions that only the host has.
        #endif
        extern "C" __global__ void fill(int at) { char text[9] = "abcdefgh"; printf("%s", text + at); }
        extern "C" __global__ void clear() { static_assert(FROM_CXXFLAGS); }"#;
    let package = package(&[("a.hip", source)]);
    let mut script = toolchain.script(&package, &["compile", "k", "a.hip", "targets=gfx942"]);
    script.env("CXXFLAGS", format!("{ARCH_LINUX} {FEDORA} -DFROM_CXXFLAGS"));
    let said = script.succeeds().stdout;
    assert!(!said.contains("warning"), "{said}");
    for linker in LINKERS {
        let said = on_amds_runtime(&link(&package, linker), "gfx942").succeeds();
        assert!(said.stdout.ends_with("[0, 0]\n"), "{}", said.stdout);
    }
}

fn native_with_no_gpu_says_so(toolchain: Toolchain) {
    let package = package(&[("a.hip", KERNEL)]);
    let mut script = toolchain.script(&package, &["compile", "k", "a.hip", "targets=native"]);
    let said = script.env("HIP_VISIBLE_DEVICES", "-1").fails().stderr;
    assert_mentions(&said, &["help: there is no GPU"]);
}

fn the_example_builds(toolchain: Toolchain) {
    let example = checkout().join("examples/compiled-kernel");
    let copy = |consumer: Consumer, file| consumer.file(file, &read(example.join(file)));
    let consumer = Consumer::empty(&format!("cc_example_{toolchain:?}").to_lowercase())
        .features(&["export-symbols"])
        .manifest(&format!("[build-dependencies]\n{}", cc_with_launchers()))
        .manifest("[features]\ndefault = ['export-symbols']\nexport-symbols = []")
        .env("GPU_TARGETS", "gfx942");
    let files = ["build.rs", "src/main.rs", "src/saxpy.hip"];
    let consumer = toolchain.configure(files.into_iter().fold(consumer, copy));
    let program = std::fs::read(consumer.build()).unwrap();
    assert!(mentions(code_by_gpu(&program)["gfx942"], "saxpy.kd"));
}

#[test]
#[ignore = "fetches clang"]
fn a_generic_target_can_be_named_with_clang_19() {
    let package = package(&[("a.hip", CALLEE)]);
    let arguments = ["code_object", "k", "a.hip", "-nogpuinc"];
    (package.script_for_gpus(&arguments, "gfx11-generic")).succeeds();
    assert_eq!(gpus(&package.read("out/k.co")), "gfx11-generic");
}

#[test]
#[ignore = "fetches clang"]
fn an_older_hip_or_code_object_version_gets_no_generic_target() {
    let package = package(&[("a.hip", CALLEE)]);
    let script =
        || Toolchain::Clang22.script(&package, &["code_object", "k", "a.hip", "-nogpuinc"]);
    for script in [
        script().arg("-mcode-object-version=5"),
        script().env("DEP_AMDHIP64_INCLUDE", headers("6.2").join("include")),
    ] {
        script.succeeds();
        let built = gpus(&package.read("out/k.co"));
        assert!(
            built.contains("gfx1201") && !built.contains("generic"),
            "{built}"
        );
    }
}

#[test]
#[ignore = "fetches clang"]
fn code_for_only_the_first_four_default_targets_still_builds() {
    let picky = format!("#ifdef __GFX12__\n#error not ported\n#endif\n{CALLEE}");
    let package = package(&[("a.hip", CALLER), ("b.hip", &picky)]);
    for toolchain in [Toolchain::Clang22, Toolchain::Clang22NewDriver] {
        let arguments = ["code_object", "k", "a.hip", "b.hip", "-nogpuinc"];
        let said = toolchain.script(&package, &arguments).succeeds().stdout;
        assert_mentions(&said, &["warning=k is built only for", "not ported"]);
        assert_eq!(
            gpus(&package.read("out/k.co")),
            "gfx1030 gfx1100 gfx90a gfx942"
        );
    }
}

#[test]
#[ignore = "fetches clang"]
fn a_clang_without_the_rest_of_rocm_counts_as_no_compiler() {
    let package = package(&[("a.hip", KERNEL)]);
    let mut script = package.script_for_gpus(&["compile", "k", "a.hip"], "gfx942");
    let said = script.env_remove("HIP_DEVICE_LIB_PATH").succeeds().stdout;
    let link = said.lines().find(|line| line.contains("rustc-link-lib"));
    assert_mentions(
        link.unwrap(),
        &["not compiled", "install ROCm's device libraries"],
    );
}

/// Rust's default, which is lld from Rust 1.90 on, and GNU ld.
const LINKERS: [&[&str]; 2] = [&[], &["-Clink-arg=-fuse-ld=bfd"]];

/// Links the package's library `k` and HIP 7.2 into `programs/registered.rs`.
fn link(package: &Package, linker: &[&str]) -> PathBuf {
    let mut rustc = command("rustc");
    rustc.arg(checkout().join("cc/tests/programs/registered.rs"));
    rustc.args(["--edition=2024", "-Lout", "-lstatic=k", "-lstdc++"]);
    let runtime = Release::fetch("7.2").lib.join("libamdhip64.so.7");
    rustc.arg(format!("-Clink-arg={}", runtime.display()));
    // Debian's libraries need the newer glibc that they are started with.
    rustc
        .arg("-Clink-arg=-Wl,--allow-shlib-undefined")
        .args(linker);
    rustc.current_dir(package.path("")).succeeds();
    package.path("registered")
}

/// Starts a program on HIP 7.2, to which a stand-in for HSA shows that GPU.
pub fn on_amds_runtime(program: &Path, gpu: &str) -> Command {
    let mut start = Release::fetch("7.2").command(program);
    start.env("LD_PRELOAD", &*STAND_IN).env("ARCHITECTURE", gpu);
    start
}

pub static STAND_IN: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = kept_folder("cc").join(format!("{}/libstand-in.so", std::process::id()));
    create_parent(&library);
    Native::cpp(include_str!("../../tests/device/programs/hsa.cpp"))
        .include(headers("7.2").join("include"))
        .shared_library(library)
});
