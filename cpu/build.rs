//! Passes on the target, which cc needs in order to find a C++ compiler at run time.

fn main() {
    let target = std::env::var("TARGET").expect("Cargo sets TARGET");
    println!("cargo::rustc-env=AMDHIP_CPU_TARGET={target}");
    println!("cargo::rerun-if-changed=build.rs");
}
