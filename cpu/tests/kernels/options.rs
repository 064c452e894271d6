//! The options that programs pass to AMD's compiler.

use std::fs;

use crate::common::process::on_the_cpu;
use crate::common::program::{Program, WRITE_SEVEN, value_of};
use crate::common::*;

#[test]
fn macros_and_search_paths_apply() {
    on_the_cpu(|| {
        let folder = tempfile::TempDir::with_prefix("with space").unwrap();
        fs::create_dir(folder.path().join("hip")).unwrap();
        fs::write(folder.path().join("hip/hip_runtime.h"), "#error AMD's own").unwrap();
        fs::write(folder.path().join("found.h"), "constexpr int found = 1000;").unwrap();
        let source = r#"
        #include <hip/hip_runtime.h>
        #include <found.h>
        #if defined(GONE) || !defined(__HIPCC_RTC__) || __cplusplus < 202002
        #error
        #endif
        extern "C" __global__ void k(T *out) { *out = found + forced + width + TWICE(ONE); }
    "#;
        let forced = ("forced.h", "constexpr int forced = width * 10;");
        let module = Program::with_headers(c"k.hip", source, &[forced]).load(&[
            "-include",
            "forced.h",
            "-DT=int",
            "-D",
            "width=(4 + 6)",
            "-DONE",
            "-DTWICE(x)=2 * x",
            "-DGONE",
            "-UGONE",
            "-I",
            folder.path().to_str().unwrap(),
            "--std=c++20",
        ]);
        assert_eq!(value_of(&module, c"k"), 1112);
    });
}

#[test]
fn options_about_the_gpu_are_accepted() {
    on_the_cpu(|| {
        let module = Program::new(WRITE_SEVEN).load(&[
            "--offload-arch=gfx90a:xnack-",
            "--gpu-architecture=gfx1100",
            "-O3",
            "-g",
            "-std=c++14",
            "-ffast-math",
            "-munsafe-fp-atomics",
            "-mllvm",
            "-amdgpu-early-inline-all=true",
            "-fno-gpu-rdc",
            "-fgpu-flush-denormals-to-zero",
            "-Wno-gnu-line-marker",
            "-Wall",
            "-Wextra",
            "-Werror",
            "",
        ]);
        assert_eq!(value_of(&module, c"k"), 7);
    });
}

#[test]
fn warnings_reach_the_log_once() {
    let _device = init();
    let source = "__global__ void k() { int idle; }";
    let program = Program::new(source);
    program.compile(&["-Wall"]).unwrap();
    assert_eq!(program.log().matches("unused variable").count(), 1);
    let log = Program::new(source)
        .compile(&["-Wall", "-Werror"])
        .unwrap_err();
    assert!(log.contains("unused variable"), "{log}");
}

#[test]
fn a_wrong_option_is_named_in_the_log() {
    let _device = init();
    for option in ["--no-such-option", "-fno_such_flag", "-std=c++99", "-mllvm"] {
        let log = Program::new(WRITE_SEVEN).compile(&[option]).unwrap_err();
        assert!(log.contains(option), "{log}");
    }
}
