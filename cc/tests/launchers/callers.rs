//! Programs that call launchers.

use support::assert_mentions;
use support::consumer::Consumer;
use support::process::{Run, command};

use super::{SAMPLE, consumer};
use crate::real_compilers::on_amds_runtime;
use crate::toolchain::Toolchain;

const SAXPY: &str = "__global__ void saxpy(unsigned count, float a, const float *x, float *y) {}";

#[test]
#[ignore = "needs libclang"]
fn the_sample_passes_clippy_and_runs_on_the_cpu() {
    let script = r#"build.file("sample.hip").define("REAL", "double").compile("sample");
        build.code_object("in-module");"#;
    // The library is there for the lints, and Cargo links the kernels through it.
    let library =
        "//! Launchers.\n#![no_std]\ninclude!(concat!(env!(\"OUT_DIR\"), \"/sample.rs\"));";
    let main = include_str!("programs/sample.rs").to_owned() + "use cc_launchers as _;";
    let consumer = consumer("cc_launchers", &main, script);
    let consumer = consumer
        .file("sample.hip", SAMPLE)
        .file("src/lib.rs", library);
    assert_eq!(command(consumer.build()).succeeds().stdout, "all right\n");

    let lints = "-Dwarnings -Dmissing_docs -Dclippy::pedantic -Dclippy::undocumented_unsafe_blocks";
    let mut clippy = consumer.cargo("clippy");
    clippy
        .args(["--lib", "--", "-Aclippy::all"])
        .args(lints.split(' '));
    clippy.arg("-Dclippy::all").succeeds();
    let said = consumer.cargo("test").arg("--doc").succeeds().stdout;
    assert_mentions(&said, &["running 0 tests"]);
}

fn calling(name: &str, arguments: &str) -> Consumer {
    let main = format!(
        r#"include!(concat!(env!("OUT_DIR"), "/k.rs"));
        fn main() {{
            let (x, y) = (std::ptr::null::<f32>(), std::ptr::null_mut::<f32>());
            for _ in 0..2 {{
                let status = unsafe {{ saxpy(1.into(), 1.into(), 0, std::ptr::null_mut(), {arguments}) }};
                println!("{{status:?}}");
            }}
        }}"#
    );
    consumer(name, &main, r#"build.file("k.hip").compile("k");"#)
}

#[test]
#[ignore = "needs libclang"]
fn with_no_compiler_a_wrong_call_or_a_changed_signature_does_not_compile() {
    let checking = |arguments| calling("cc_wrong_calls", arguments).env("GPU_TARGETS", "");
    let right = checking("1, 2.0, x, y").file("k.hip", SAXPY);
    right.cargo("check").succeeds();
    let changed = right.file("k.hip", &SAXPY.replace("float a", "int a"));
    assert_mentions(&changed.cargo("check").fails().stderr, &["expected `i32`"]);

    changed.file("k.hip", SAXPY);
    for (arguments, error) in [
        ("1, 2.0_f64, x, y", "expected `f32`, found `f64`"),
        ("1, x, y", "takes 8 arguments but 7"),
        ("1, 2.0, y, x", "differ in mutability"),
        ("2.0, 1, x, y", "swap these arguments"),
    ] {
        let said = checking(arguments).cargo("check").fails().stderr;
        assert_mentions(&said, &[error]);
    }
}

#[test]
#[ignore = "needs libclang, and fetches clang and HIP 7.2"]
fn on_a_gpu_that_has_no_code_or_with_no_runtime_a_launcher_returns_a_status() {
    let source = format!("#include <hip/hip_runtime.h>\n{SAXPY}");
    let consumer = calling("cc_wrong_gpu", "1, 2.0, x, y").file("k.hip", &source);
    let consumer = Toolchain::Clang22.configure(consumer);
    let program = consumer.env("GPU_TARGETS", "gfx942").build();

    let said = on_amds_runtime(&program, "gfx1100").succeeds().stdout;
    let statuses: Vec<_> = said.lines().filter(|it| it.starts_with("hip")).collect();
    assert!(
        statuses.len() == 2 && !statuses.contains(&"hipSuccess"),
        "{said}"
    );
    let mut start = command(program);
    start.env("AMDHIP_LIBRARY", "/no-rocm/libamdhip64.so");
    assert_eq!(
        start.succeeds().stdout,
        "hipErrorSharedObjectInitFailed\n".repeat(2)
    );
}
