//! How long a program with twenty kernel files takes to finish its first launch on the CPU.
//!
//! usage: cargo bench --package amdhip-cc --bench start

use std::path::Path;
use std::time::Instant;

use support::checkout;
use support::consumer::Consumer;
use support::process::{Run, command};

const FILES: usize = 20;

/// Each file refers to the next, so that all of them are linked.
fn source(index: usize) -> String {
    let next = (index + 1) % FILES;
    format!(
        r#"#include <hip/hip_runtime_api.h>
        __device__ int result[64];
        __global__ void fill_{index}() {{ result[threadIdx.x] = threadIdx.x; }}
        extern "C" int launch_{next}(int file);
        extern "C" int launch_{index}(int file) {{
            if (file != {index}) return launch_{next}(file);
            fill_{index}<<<1, 64>>>();
            return hipDeviceSynchronize();
        }}"#
    )
}

fn project(name: &str, check: &str) -> Consumer {
    let script = format!(
        r#"fn main() {{
            amdhip_cc::Build::new().files((0..{FILES}).map(|i| format!("{{i}}.hip"))).compile("k");
        }}"#
    );
    let main = r#"unsafe extern "C" { safe fn launch_0(file: i32) -> i32; }
        fn main() { amdhip_cpu::install().unwrap(); assert_eq!(launch_0(0), 0); }"#;
    let [cc, cpu] = ["cc", "cpu"].map(|folder| checkout().join(folder));
    let consumer = Consumer::new(name, main)
        .manifest(&format!("amdhip-cpu.path = {cpu:?}"))
        .manifest(&format!("[build-dependencies]\namdhip-cc.path = {cc:?}"))
        .file("build.rs", &script)
        .env("GPU_TARGETS", "cpu")
        .env("AMDHIP_CPU_CHECK", check);
    let add = |it: Consumer, index| it.file(&format!("{index}.hip"), &source(index));
    (0..FILES).fold(consumer, add)
}

fn best_seconds(program: &Path, check: &str) -> f64 {
    let run = |_| {
        let start = Instant::now();
        command(program).env("AMDHIP_CPU_CHECK", check).succeeds();
        start.elapsed().as_secs_f64()
    };
    (0..50).map(run).fold(f64::MAX, f64::min)
}

fn main() {
    let plain = project("cc_start_plain", "0").build();
    let checked = project("cc_start_checked", "1").build();
    let unchecked = best_seconds(&plain, "0");
    println!(
        "unchecked {:.1} ms; built for checking {:.2} times that; from the cache {:.2} times",
        unchecked * 1e3,
        best_seconds(&checked, "1") / unchecked,
        best_seconds(&plain, "1") / unchecked,
    );
}
