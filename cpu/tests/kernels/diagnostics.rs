//! What the log says about code that only one of AMD's compiler and the host's accepts.

use crate::common::process::on_the_cpu;
use crate::common::program::Program;

#[test]
fn what_amds_hiprtc_refuses_compiles_with_a_warning() {
    on_the_cpu(|| {
        let program = Program::new(
            "#include <hip/hip_fp16.h>
            int twice(int x) { return 2 * x; }
            namespace std { template <class T> struct vector { T item; }; }
            __global__ void k(uint64_t *out) {
                std::vector<int> list{twice(1)};
                assert(list.item);
            }",
        );
        program.compile(&["-Werror"]).unwrap();
        let log = program.log();
        for warning in [
            "test.hip:5: warning: AMD's hipRTC refuses this call of 'twice'",
            "test.hip:5: warning: AMD's hipRTC refuses std::vector",
            "test.hip:6: warning: AMD's hipRTC refuses assert",
            "refuses uint64_t",
            "refuses #include <hip/hip_fp16.h>",
        ] {
            assert!(log.contains(warning), "{warning}\n{log}");
        }
    });
}

#[test]
fn what_both_accept_gets_no_warning() {
    on_the_cpu(|| {
        let program = Program::new(
            "#include <assert.h>
            #include <stdint.h>
            #include <hip/hip_fp16.h>
            constexpr int one() { return 1; }
            int host_only() { return 0; }
            int overloaded(int) { return host_only(); }
            __device__ int overloaded(float) { return 1; }
            struct S { __device__ int later(); };
            int S::later() { return 2; }
            int local(char) { return 0; }
            __global__ void k(uint64_t *out) {
                auto local = [] { return one(); };
                assert(local() + overloaded(1.f) + S().later());
            }",
        );
        program.compile(&["-I/opt/rocm/include"]).unwrap();
        assert_eq!(program.log(), "");
    });
}

#[test]
fn what_is_not_supported_is_an_error_that_names_it() {
    on_the_cpu(|| {
        for (statement, name) in [
            (
                "*out = __builtin_amdgcn_mfma_f32_4x4x1f32(1, 2, 3, 0, 0, 0);",
                "mfma_f32_4x4x1f32",
            ),
            (
                "*out = __builtin_amdgcn_ds_swizzle(1, 0xc020);",
                "rotate and FFT",
            ),
            ("asm volatile(\"s_waitcnt vmcnt(0)\");", "s_waitcnt"),
        ] {
            let source = format!("__global__ void k(int *out) {{ {statement} }}");
            let log = Program::new(&source).compile(&[]).unwrap_err();
            assert!(log.contains(name), "{log}");
        }
    });
}

#[test]
fn nesting_past_the_limit_is_refused_with_the_limit() {
    on_the_cpu(|| {
        for (open, close, depth, limit) in [
            ("{", "}", 20_000, "braces nest more than 256"),
            ("(", ")", 20_000, "brackets nest more than 2048"),
            ("[](int = ", "){}", 1000, "expressions nest more than 256"),
            ("if (*out) ", "", 1000, "statements nest more than 256"),
        ] {
            let (open, close) = (open.repeat(depth), close.repeat(depth));
            let source = format!("__global__ void k(int *out) {{ {open} __any(1) {close}; }}");
            let log = Program::new(&source).compile(&[]).unwrap_err();
            assert!(log.contains(&format!("test.hip:1: {limit}")), "{log}");
        }
        let (open, close) = ("if (*out) {".repeat(255), "}".repeat(255));
        let source = format!("__global__ void k(int *out) {{ {open} __any(1); {close} }}");
        Program::new(&source).compile(&[]).unwrap();
    });
}
