//! Compiles `src/saxpy.hip` for the ROCm install that amdhip-sys found.

use std::env;

/// The GPUs that the program can run on, unless `GPU_TARGETS` lists others.
const GPU_TARGETS: &str = "gfx90a,gfx942,gfx1030,gfx1100";

fn main() {
    println!("cargo::rerun-if-changed=src/saxpy.hip");
    println!("cargo::rerun-if-env-changed=HIPCC");
    println!("cargo::rerun-if-env-changed=GPU_TARGETS");

    let (Ok(root), Ok(include), Ok(compiler)) = (
        env::var("DEP_AMDHIP64_ROOT"),
        env::var("DEP_AMDHIP64_INCLUDE"),
        env::var("HIPCC").or(env::var("DEP_AMDHIP64_HIPCC")),
    ) else {
        println!(
            "cargo::error=this needs HIP's headers and a compiler: set ROCM_PATH to an install, \
             and HIPCC to a clang++ if that has no bin/hipcc"
        );
        return;
    };
    let targets = env::var("GPU_TARGETS").unwrap_or(GPU_TARGETS.into());

    cc::Build::new()
        .cpp(true)
        .compiler(compiler)
        .flag(format!("--rocm-path={root}"))
        .flag(format!("--offload-arch={targets}"))
        .include(include)
        .file("src/saxpy.hip")
        .compile("saxpy");

    // Lets a linked program start without LD_LIBRARY_PATH. Only Unix has an rpath.
    let is_linked = !cfg!(feature = "export-symbols");
    if is_linked
        && env::var_os("CARGO_CFG_UNIX").is_some()
        && let Ok(lib) = env::var("DEP_AMDHIP64_LIB")
    {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{lib}");
    }
}
