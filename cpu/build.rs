use std::env;

fn main() {
    // cc needs the target in order to find a C++ compiler at run time.
    let target = env::var("TARGET").expect("Cargo sets TARGET");
    println!("cargo::rustc-env=AMDHIP_CPU_TARGET={target}");
    // The shared library's threads outlive a `dlclose`.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
    println!("cargo::rustc-check-cfg=cfg(blas, libraries)");
    let is_on = |feature: &str| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let has_blas = is_on("ROCBLAS") || is_on("HIPBLAS");
    if has_blas {
        println!("cargo::rustc-cfg=blas");
    }
    if has_blas || is_on("HIPRAND") {
        println!("cargo::rustc-cfg=libraries");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
