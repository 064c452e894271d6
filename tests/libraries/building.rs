//! What the features do at build time: linking, generating, and nothing while they are off.

use std::fs;

use super::{fake, log, with_runtime};
use support::assert_mentions;
use support::bindings::LIBRARIES;
use support::consumer::Consumer;
use support::fake::Fake;
use support::fetched::fetch;
use support::machine::Machine;
use support::process::Run;

const FFT_IN_A_RANGE: &str = r#"
use amdhip_sys::{hipfft::*, roctx::*};
fn main() {
    unsafe { print!("{} {}", roctxRangePush(c"fft".as_ptr()), hipfftGetVersion(&mut 0)) }
}"#;

fn linked(machine: &Machine, name: &str, main: &str, features: &[&str]) -> Consumer {
    machine.building(Consumer::new(name, main).features(features))
}

#[test]
fn nothing_of_them_is_in_a_program_without_the_features() {
    let main = "fn main() { print!(\"{}\", amdhip_sys::loader::has_symbol(\"hipInit\")) }";
    let consumer = Consumer::new("no-libraries", main).features(&["dynamic-loading"]);
    let contents = fs::read(consumer.build()).unwrap();
    let contents = String::from_utf8_lossy(&contents);
    assert!(contents.contains("amdhip64"));
    for name in LIBRARIES
        .iter()
        .chain(&["_rocm_sdk_libraries", "second HIP runtime"])
    {
        assert!(!contents.contains(name), "{name}");
    }
}

#[test]
fn a_link_takes_the_libraries_of_hips_install_and_does_without_roctx() {
    let mut machine = with_runtime();
    machine
        .install("rocm/lib/libhipfft.so.0", fake())
        .install("opt/rocm/lib/libroctx64.so.4", fake())
        .point("LD_LIBRARY_PATH", "rocm/lib");
    let program = linked(&machine, "linked-fft", FFT_IN_A_RANGE, &["hipfft", "roctx"]).build();
    assert_eq!(
        machine.command(&program).succeeds().stdout,
        "-1 HIPFFT_SUCCESS (0)"
    );
    assert_mentions(
        &log(&machine),
        &["hipfftGetVersion in ~/rocm/lib/libhipfft.so.0"],
    );
}

#[test]
fn calling_a_library_that_is_not_installed_fails_to_link() {
    let machine = with_runtime();
    let consumer = linked(
        &machine,
        "linked-no-fft",
        FFT_IN_A_RANGE,
        &["hipfft", "roctx"],
    );
    let errors = consumer.cargo("build").fails().stderr;
    assert_mentions(&errors, &["hipfftGetVersion is not linked, as no hipFFT"]);
}

#[test]
fn the_shipped_bindings_are_not_linked_to_hipblas_2() {
    let mut machine = with_runtime();
    machine.install("rocm/lib/libhipblas.so.2", fake());
    let consumer = linked(&machine, "linked-hipblas-2", "fn main() {}", &["hipblas"]);
    let errors = consumer.cargo("check").fails().stderr;
    assert_mentions(
        &errors,
        &["libhipblas.so.2 is hipBLAS 2", "dynamic-loading"],
    );
}

#[test]
#[ignore = "needs libclang and downloads AMD's headers"]
fn bindings_from_the_headers_of_6_4_link_to_hipblas_2() {
    let main = r#"
        use amdhip_sys::{hipblaslt::*, hiprand::*, rocblas::*};
        use std::ptr::null_mut;
        fn main() {
            let (a, op, ty) = (null_mut(), HIPBLAS_OP_N, HIPBLAS_R_32F);
            let (compute, algorithm) = (HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
            let status = unsafe {
                hipblasGemmEx(a, op, op, 1, 1, 1, a, a, ty, 1, a, ty, 1, a, a, ty, 1, compute, algorithm)
            };
            print!("{status}, {ROCBLAS_VERSION_MAJOR}, {HIPRAND_VERSION}");
        }"#;
    let hipblas = "int hipblasGemmEx(void) { return 10; } int hipblasGemmEx_v2(void) { return 0; }";
    let mut machine = Machine::default();
    machine
        .link("rocm/include", fetch("library-headers-6.4").join("include"))
        .install("rocm/lib/libamdhip64.so.6", Fake::new(""))
        .install("rocm/lib/libhipblas.so.2", Fake::new(hipblas))
        .install("rocm/lib/libhiprand.so.1", fake())
        .install("rocm/lib/libamd_smi.so.27.1", fake())
        .point("LD_LIBRARY_PATH", "rocm/lib");
    let features = [&LIBRARIES[..], &["bindgen"]].concat();
    // The build does not run on the fake machine, which would hide libclang.
    let consumer = Consumer::new("generated-libraries", main)
        .features(&features)
        .env("ROCM_PATH", machine.path("rocm"));
    let messages = consumer.cargo("build").succeeds().stderr;
    assert!(!messages.contains("using the shipped"), "{messages}");
    let printed = machine.command(&consumer.program()).succeeds().stdout;
    assert_eq!(printed, "HIPBLAS_STATUS_SUCCESS (0), 4, 201200");
}
