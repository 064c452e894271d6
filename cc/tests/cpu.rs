//! Whole files with `GPU_TARGETS=cpu`.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, ptr};

use amdhip_sys::*;

use crate::kernel::{Launch, shared};
use crate::real_compilers::STAND_IN;
use crate::script::{KERNEL, Package, dependency};
use support::consumer::Consumer;
use support::fetched::{Release, on_releases};
use support::process::{Run, command};
use support::{assert_mentions, write};

const SOURCES: [(&str, &str); 3] = [
    ("launches.hip", include_str!("programs/launches.hip")),
    ("variables.hip", include_str!("programs/variables.hip")),
    ("shared.h", include_str!("programs/shared.h")),
];
const BUILD_SCRIPT: &str = r#"fn main() {
    amdhip_cc::Build::new()
        .files(["launches.hip", "variables.hip"])
        .define("FACTOR", "10")
        .flags(["-ffast-math", "-munsafe-fp-atomics", "-pthread"])
        .compile("kernels");
}"#;

/// A project that has amdhip-cpu beside amdhip-sys without features.
pub fn project(name: &str, build_script: &str, main: &str) -> Consumer {
    Consumer::new(name, main)
        .file("build.rs", build_script)
        .manifest(&dependency("cpu"))
        .manifest(&format!("[build-dependencies]\n{}", dependency("cc")))
        .env("GPU_TARGETS", "cpu")
}

fn library(name: &str) -> Consumer {
    let project = project(name, BUILD_SCRIPT, include_str!("programs/library.rs"));
    let add = |project: Consumer, (name, text)| project.file(name, text);
    SOURCES.into_iter().fold(project, add)
}

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| library("cc_library").build());

#[track_caller]
fn check_everything(program: &mut Command) {
    let said = program
        .args(["launches", "variables", "from_rust", "device"])
        .succeeds();
    assert_eq!(said.stdout, "0\n0 11\nOk([40, 42, 44])\n64\n");
}

#[test]
fn launches_variables_and_the_host_api_work_without_a_compiler_at_run_time() {
    check_everything(command(&*PROGRAM).env("CXX", "/no/c++"));
}

#[test]
#[ignore = "needs clang++"]
fn they_work_when_clang_compiles_them() {
    let program = library("cc_library_clang").env("CXX", "clang++").build();
    check_everything(&mut command(program));
}

#[test]
#[ignore = "fetches clang"]
fn the_same_files_compile_for_a_gpu() {
    let arguments = [
        "compile",
        "k",
        "launches.hip",
        "variables.hip",
        "-DFACTOR=10",
    ];
    let package = Package::new(&SOURCES);
    package.script_for_gpus(&arguments, "gfx942").succeeds();
}

#[test]
fn the_architecture_and_checking_are_chosen_when_the_program_runs() {
    let mut program = command(&*PROGRAM);
    program
        .env("AMDHIP_CPU_ARCH", "gfx1100")
        .env("AMDHIP_CPU_CHECK", "1");
    let said = program
        .args(["launches", "variables", "device", "overrun"])
        .succeeds();
    assert_eq!(said.stdout, "0\n0 11\n1132\nhipErrorIllegalAddress\n");
    let line = SOURCES[1]
        .1
        .lines()
        .position(|it| it.contains("void overrun"));
    let place = format!("variables.hip:{}", line.unwrap() + 1);
    assert_mentions(&said.stderr, &["overrun", &place]);
}

#[test]
fn relocatable_files_share_device_functions_and_variables() {
    let build_script = r#"fn main() {
        amdhip_cc::Build::new().files(["a.hip", "b.hip"]).flag("-fgpu-rdc").compile("kernels");
    }"#;
    let main = "unsafe extern \"C\" { safe fn answer() -> i32; }
        fn main() { amdhip_cpu::install().unwrap(); print!(\"{}\", answer()); }";
    let caller = r#"#include <hip/hip_runtime.h>
        extern __device__ int total;
        __device__ int six();
        __global__ void multiply() { total *= six(); }
        extern "C" int answer() {
            int value = 0;
            multiply<<<1, 1>>>();
            return hipMemcpyFromSymbol(&value, total, 4) + value;
        }"#;
    let callee = "__device__ int total = 7; __device__ int six() { return 6; }";
    let project = project("cc_relocatable", build_script, main);
    let program = project.file("a.hip", caller).file("b.hip", callee).build();
    assert_eq!(command(program).succeeds().stdout, "42");
}

#[test]
fn a_code_object_of_several_files_loads_and_runs_no_host_code() {
    let caller = KERNEL
        .replace("extern", "__device__ int seven();\nextern")
        .replace('7', "seven()");
    let callee = "\u{feff}__device__ int seven() { return 7; }\r\nstatic int never = (abort(), 0);";
    let package = Package::new(&[("a.cu", &caller), ("b.cu", callee)]);
    package
        .script_for_cpu(&["code_object", "k", "a.cu", "b.cu"])
        .succeeds();
    let (file, result) = (package.path("out/k.co"), shared(&[0; 3]));
    let arguments = &[result.addr()];
    let launch = Launch {
        kernel: c"fill",
        blocks: 1,
        threads: [2, 1],
        arguments,
        result,
    };
    // SAFETY: the kernel takes a value for each thread.
    assert_eq!(unsafe { launch.run(&file) }, [7, 7, 0]);

    let mut damaged = fs::read(file).unwrap();
    *damaged.last_mut().unwrap() ^= 1;
    // SAFETY: the image has the length that its header gives.
    let status = unsafe { hipModuleLoadData(&mut ptr::null_mut(), damaged.as_ptr().cast()) };
    assert_eq!(status, hipErrorInvalidImage);
}

#[test]
fn the_portable_branch_says_so_when_it_runs_and_a_chosen_architecture_refuses_it() {
    let build_script = r#"fn main() { amdhip_cc::Build::new().file("a.hip").compile("a"); }"#;
    let source = r#"#include <hip/hip_runtime.h>
        __global__ void guarded() {
        #ifdef __gfx942__
            asm("s_nop 0");
        #endif
        }
        extern "C" int launch() { return guarded<<<1, 1>>>(), hipGetLastError() + hipDeviceSynchronize(); }"#;
    let main = r#"unsafe extern "C" { safe fn launch() -> i32; }
        fn main() { amdhip_cpu::install().unwrap(); print!("{}", launch() + launch() == 0); }"#;
    let project = project("cc_fallback", build_script, main).file("a.hip", source);
    let mut program = command(project.build());
    let reason = "a.hip:4: the instruction s_nop is not supported";

    let said = program.succeeds();
    assert_eq!((&*said.stdout, said.stderr.lines().count()), ("true", 1));
    assert_mentions(&said.stderr, &["guarded", "without its macros", reason]);
    let said = program.env("AMDHIP_CPU_ARCH", "gfx942").succeeds();
    assert_eq!(said.stdout, "false");
    assert_mentions(&said.stderr, &[reason]);
}

#[test]
fn only_what_is_unsupported_and_reached_gives_way_to_the_portable_branch() {
    let guarded =
        |line| format!("__device__ void f() {{\n#ifdef __gfx942__\n{line};\n#endif\n}}\n");
    let (assembly, caller) = (guarded("asm(\"s_nop 0\")"), "__global__ void k() { f(); }");
    let package = Package::new(&[
        ("reached.hip", &(assembly.clone() + caller)),
        ("unreached.hip", &assembly),
        ("typo.hip", &(guarded("__synchthreads()") + caller)),
    ]);
    let build = |file| package.script_for_cpu(&["code_object", "k", file]);
    let said = build("reached.hip").succeeds().stdout;
    assert_mentions(&said, &["cargo::warning=", "without __gfx942__", "s_nop"]);
    assert!(
        !build("unreached.hip")
            .succeeds()
            .stdout
            .contains("cargo::warning=")
    );
    assert_mentions(
        &build("typo.hip").fails().stderr,
        &["typo.hip:3", "__synchthreads"],
    );
}

#[test]
fn a_relative_path_in_cxxflags_starts_at_the_package() {
    let source = "#include <one.h>\n#include <two.h>\nstatic_assert(ONE + TWO == 3);";
    let headers = [("a/one.h", "#define ONE 1"), ("b/two.h", "#define TWO 2")];
    let package = Package::new(&[headers[0], headers[1], ("a.hip", source)]);
    let mut script = package.script_for_cpu(&["code_object", "k", "a.hip"]);
    script.env("CXXFLAGS", "-Ia -isystem b").succeeds();
}

#[test]
fn a_source_that_has_changed_since_the_build_is_not_run_in_its_place() {
    let build_script = r#"fn main() { amdhip_cc::Build::new().file("a.hip").code_object("a"); }"#;
    let main = r#"fn main() {
        amdhip_cpu::install().unwrap();
        let (code, mut module) = (include_bytes!(concat!(env!("OUT_DIR"), "/a.co")), std::ptr::null_mut());
        print!("{:?}", unsafe { amdhip_sys::hipModuleLoadData(&mut module, code.as_ptr().cast()) });
    }"#;
    let project = project("cc_changed", build_script, main).file("a.hip", "__global__ void k() {}");
    let mut program = command(project.build());
    program.env("AMDHIP_CPU_ARCH", "gfx1201");
    assert_eq!(program.succeeds().stdout, "hipSuccess");
    write(project.folder().join("a.hip"), "");
    let said = program.succeeds();
    assert_eq!(said.stdout, "hipErrorNoBinaryForGpu");
    assert_mentions(&said.stderr, &["a.hip\" has changed"]);
}

on_releases!(on_amds_runtime_a_launch_gives_a_status {
    hip_6_4: check_on_amd("6.4"),
    hip_7_2: check_on_amd("7.2"),
});

/// It has no `__managed__` variable: HIP 6 copies one's value on the GPU, which the stand-in cannot.
static FOR_AMD: LazyLock<PathBuf> = LazyLock::new(|| {
    let build_script = r#"fn main() { amdhip_cc::Build::new().file("a.hip").compile("a"); }"#;
    let source = r#"#include <hip/hip_runtime.h>
        extern "C" __global__ void nothing() {}
        extern "C" hipError_t launch_nothing() {
            nothing<<<1, 1>>>();
            return hipGetLastError();
        }"#;
    let main = include_str!("programs/on_amd.rs");
    let project = project("cc_on_amd", build_script, main);
    project.file("a.hip", source).build()
});

/// A stand-in for HSA gives the runtime a GPU.
fn check_on_amd(release: &str) {
    let mut start = Release::fetch(release).command(&*FOR_AMD);
    start
        .env("LD_PRELOAD", &*STAND_IN)
        .env("ARCHITECTURE", "gfx942");
    let said = start.succeeds().stdout;
    let statuses = said.lines().last().unwrap().split(' ');
    assert_eq!(
        statuses.filter(|it| it.starts_with("hipError")).count(),
        3,
        "{said}"
    );
}
