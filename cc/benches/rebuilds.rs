//! What a crate of twenty kernel files costs to build again, as shares of its clean build.
//!
//! usage: cargo bench --package amdhip-cc --bench rebuilds

use std::time::Instant;

use support::consumer::Consumer;
use support::fetched::{fetch, headers};
use support::process::Run;
use support::{checkout, temp_dir, write};

const FILES: usize = 20;

fn source(index: usize, factor: u32) -> String {
    format!(
        "#include <hip/hip_runtime.h>
        __global__ void sum_{index}(const float *in, float *out) {{
            __shared__ float tile[256];
            tile[threadIdx.x] = {factor} * expf(in[blockIdx.x * 256 + threadIdx.x]);
            for (unsigned step = 128; step > 0; step /= 2) {{
                __syncthreads();
                if (threadIdx.x < step) tile[threadIdx.x] += tile[threadIdx.x + step];
            }}
            if (threadIdx.x == 0) out[blockIdx.x] = tile[0];
        }}"
    )
}

fn project(files: usize) -> Consumer {
    let script = format!(
        r#"fn main() {{
            amdhip_cc::Build::new().files((0..{files}).map(|i| format!("{{i}}.hip"))).compile("k");
        }}"#
    );
    let clang = fetch("clang-22");
    let consumer = Consumer::empty("cc_rebuilds_bench")
        .features(&["export-symbols"])
        .manifest(&format!(
            "[build-dependencies]\namdhip-cc.path = {:?}",
            checkout().join("cc")
        ))
        .file("src/lib.rs", "")
        .file("build.rs", &script)
        .env("ROCM_PATH", headers("7.2"))
        .env("HIPCC", clang.join("bin/clang++"))
        .env("HIP_DEVICE_LIB_PATH", clang.join("lib/amdgcn/bitcode"));
    let add = |it: Consumer, index| it.file(&format!("{index}.hip"), &source(index, 1));
    (0..files).fold(consumer, add)
}

fn seconds_to_build(project: &Consumer) -> f64 {
    let start = Instant::now();
    project.cargo("build").succeeds();
    start.elapsed().as_secs_f64()
}

/// The crate's dependencies stay built.
fn seconds_to_build_clean(project: &Consumer) -> f64 {
    let mut clean = project.cargo("clean");
    clean.args(["--package", "cc_rebuilds_bench"]).succeeds();
    seconds_to_build(project)
}

fn main() {
    project(1)
        .env("GPU_TARGETS", "cpu")
        .cargo("build")
        .succeeds();
    for target in ["gfx942", "cpu"] {
        let project = project(FILES).env("GPU_TARGETS", target);
        let clean = seconds_to_build_clean(&project);
        write(project.folder().join("7.hip"), source(7, 2));
        let edited = seconds_to_build(&project) / clean;

        let (ccache, cache) = (fetch("ccache").join("bin/ccache"), temp_dir());
        let project = project.env("CXX", format!("{} c++", ccache.display()));
        let project = project.env("CCACHE_DIR", cache.path());
        seconds_to_build_clean(&project);
        let cached = seconds_to_build_clean(&project) / clean;
        println!(
            "{target}: clean {clean:.1} s, one file edited {edited:.2}, warm ccache {cached:.2}"
        );
    }
    let one = seconds_to_build_clean(&project(4).env("GPU_TARGETS", "gfx942"));
    let default = seconds_to_build_clean(&project(4));
    println!(
        "the default targets take {:.1} times one GPU",
        default / one
    );
}
