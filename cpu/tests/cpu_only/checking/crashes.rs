//! Without checking, a kernel that crashes the process is named first.

use std::env;
use std::os::unix::process::ExitStatusExt;
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::process::this_test;
use crate::common::*;

const SIGSEGV: i32 = 11;
const CRASHING: &str = "AMDHIP_TEST_CRASHING";

/// Runs the kernel `crash` and then `afterwards` in a new process, and gives what that printed.
fn dying_words(body: &str, afterwards: fn()) -> String {
    if env::var_os(CRASHING).is_some() {
        cpu();
        let module = Module::compile(&format!(
            r#"__device__ int deep(int n) {{ volatile int room[64] = {{n}}; return deep(n + 1) + room[0]; }}
            extern "C" __global__ void crash(int *null) {{
                const bool is_chosen = blockIdx.x == 37 && blockIdx.y == 1 && threadIdx.x == 5 && threadIdx.y == 2;
                {body}
            }}"#
        ));
        let (grid, block) = (dim3::new(64, 2, 1), dim3::new(32, 4, 1));
        let kernel = module.function(c"crash");
        assert_eq!(
            kernel.launch(grid, block, 0, null_mut(), params![0_usize]),
            hipSuccess
        );
        ok!(hipDeviceSynchronize());
        afterwards();
    }
    let mut test = this_test();
    let output = test
        .env(CRASHING, "1")
        .env_remove("AMDHIP_CPU_CHECK")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.signal(), Some(SIGSEGV), "{errors}");
    errors
}

fn is_named(body: &str) {
    let errors = dying_words(body, || panic!("the kernel did not crash"));
    assert!(
        errors.contains("kernel `crash` crashed in block (37, 1, 0), thread (5, 2, 0)"),
        "{errors}"
    );
}

#[test]
fn a_null_pointer_in_a_plain_kernel() {
    is_named("if (is_chosen) *null = 1;");
}

#[test]
fn a_null_pointer_after_a_barrier() {
    is_named("__syncthreads(); if (is_chosen) *null = 1;");
}

#[test]
fn a_stack_overflow() {
    is_named("if (is_chosen) printf(\"%d\", deep(0));");
}

#[test]
fn a_crash_in_host_code_blames_no_kernel() {
    // SAFETY: none; the process is meant to crash.
    let errors = dying_words("", || unsafe {
        std::ptr::dangling_mut::<u64>().write_volatile(1)
    });
    assert!(!errors.contains("amdhip-cpu"), "{errors}");
}
