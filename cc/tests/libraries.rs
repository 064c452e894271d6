//! Files that include the headers of hipBLAS, rocBLAS and hipRAND, built for the CPU.

use std::path::PathBuf;
use std::process::Command;

use support::consumer::Consumer;
use support::fetched::fetch;
use support::process::{Run, command};
use support::{assert_mentions, checkout};

use crate::language::linking;
use crate::script::{Package, dependency, registry_crate};
use crate::toolchain::Toolchain;

/// The program has rocBLAS's bindings, but has not put that library on the CPU.
const WITHOUT_ROCBLAS: &str = r#"
    unsafe extern "C" {
        safe fn run_cases();
        safe fn rocblas_status_of_a_new_handle() -> u32;
    }
    fn main() {
        amdhip_cpu::install().unwrap();
        assert_eq!(rocblas_status_of_a_new_handle(), amdhip_sys::rocblas::rocblas_status_internal_error.0);
        let error = amdhip_sys::rocblas::load().unwrap_err().to_string();
        assert!(error.contains("rocBLAS is unavailable") && error.contains("feature `rocblas`"));
        run_cases();
    }"#;

const ONLY_THE_CASES: &str = r#"
    unsafe extern "C" { safe fn run_cases(); }
    fn main() { amdhip_cpu::install().unwrap(); run_cases() }"#;

fn source(name: &str) -> PathBuf {
    checkout().join("cc/tests/programs/libraries").join(name)
}

fn program(name: &str, main: &str, package: &Package) -> Command {
    let cpu = dependency("cpu") + "\namdhip-cpu.features = ['hipblas', 'hiprand']";
    let consumer = Consumer::new(name, main)
        .features(&["rocblas"])
        .manifest(&cpu);
    command(linking(consumer, package).build())
}

#[track_caller]
fn passes(program: &mut Command, cases: usize) {
    let said = program.succeeds();
    let expected = format!("{cases} cases, 0 failures\n");
    assert_eq!((said.stdout, said.stderr), (expected, String::new()));
}

fn check_calls(name: &str, prepare: impl FnOnce(&mut Command) -> &mut Command) -> String {
    let package = Package::new(&[]);
    let mut script = package.script_for_cpu(&["compile", "k"]);
    let said = prepare(script.arg(source("calls.hip"))).succeeds().stdout;
    passes(&mut program(name, WITHOUT_ROCBLAS, &package), 3);
    said
}

#[test]
fn a_file_calls_them_with_no_rocm_and_a_library_whose_feature_is_off_is_unavailable() {
    let said = check_calls("cc_calls", |script| script);
    assert!(!said.contains("cargo::warning"), "{said}");
}

#[test]
#[ignore = "needs clang++ and libclang"]
fn so_it_does_with_clang_and_its_kernels_get_launchers() {
    let said = check_calls("cc_calls_clang", |script| {
        script.arg("launchers").env("CXX", "clang++")
    });
    assert!(!said.contains("double_each"), "{said}");
}

#[test]
#[ignore = "fetches AMD's headers"]
fn amds_own_headers_win_if_they_are_on_the_include_path() {
    let include = fetch("library-headers-7.2").join("include");
    let flag = format!("-I{}", include.display());
    let said = check_calls("cc_calls_amd", |script| script.arg(flag));
    assert!(
        said.contains("rocblas/internal/rocblas-functions.h"),
        "{said}"
    );
}

#[test]
#[ignore = "fetches clang and AMD's headers"]
fn the_same_file_compiles_for_a_gpu() {
    let (package, include) = (
        Package::new(&[]),
        fetch("library-headers-7.2").join("include"),
    );
    let flag = format!("-I{}", include.display());
    let mut script = Toolchain::Clang22.script(&package, &["code_object", "k", &flag]);
    script
        .arg(source("calls.hip"))
        .env("GPU_TARGETS", "gfx942")
        .succeeds();
}

#[test]
fn the_error_for_another_librarys_header_says_that_amds_may_be_used() {
    let package = Package::new(&[("k.hip", "#include <hipfft/absent.h>\n")]);
    let said = package.script_for_cpu(&["compile", "k", "k.hip"]).fails();
    let parts = [
        "k.hip:1",
        "hipfft/absent.h",
        "AMD's own may be put on the include path",
    ];
    assert_mentions(&(said.stdout + &said.stderr), &parts);
}

#[test]
#[ignore = "fetches llama-cpp-sys-2"]
fn llama_cpps_outer_product_and_softmax_give_the_hosts_numbers_and_no_report() {
    let ggml = registry_crate("llama-cpp-sys-2", "0.1.161").join("llama.cpp/ggml");
    let package = Package::new(&[]);
    let mut script = package.script_for_cpu(&["compile", "k", "-DGGML_USE_HIP"]);
    script.args(["include", "src"].map(|folder| format!("-I{}", ggml.join(folder).display())));
    script.args(["out-prod.cu", "softmax.cu"].map(|file| ggml.join("src/ggml-cuda").join(file)));
    let checking = [("AMDHIP_CPU_CHECK", "1")];
    script.arg(source("llama.hip")).envs(checking).succeeds();
    passes(
        program("cc_llama", ONLY_THE_CASES, &package).envs(checking),
        2,
    );
}
