//! Which of HIP's symbols a program defines.

use std::path::Path;

use crate::rig::{BUILT, without_rocm};
use crate::support::consumer::Consumer;
use crate::support::process::{Run, command};

const EXPORTED: [&str; 10] = [
    "__hipPopCallConfiguration",
    "__hipPushCallConfiguration",
    "__hipRegisterFatBinary",
    "__hipRegisterFunction",
    "__hipRegisterManagedVar",
    "__hipRegisterSurface",
    "__hipRegisterTexture",
    "__hipRegisterVar",
    "__hipUnregisterFatBinary",
    "hipLaunchKernel",
];

fn defined_hip_symbols(file: &Path) -> Vec<String> {
    let mut nm = command("nm");
    nm.args(["--defined-only", "--format=just-symbols"]);
    let symbols = nm.arg(file).env("LC_ALL", "C").succeeds().stdout;
    let is_hip = |name: &&str| name.trim_start_matches('_').starts_with("hip");
    symbols.lines().filter(is_hip).map(String::from).collect()
}

/// The libraries that a program needs to start, and where it looks for them.
pub fn dynamic_section(program: &Path) -> String {
    let mut readelf = command("readelf");
    let section = readelf.arg("--dynamic").arg(program).succeeds().stdout;
    assert!(section.contains("[libc.so"), "{section}");
    section
}

#[test]
fn the_feature_defines_its_ten_symbols_and_links_nothing() {
    for file in [&BUILT.program, &BUILT.library] {
        assert_eq!(defined_hip_symbols(file), EXPORTED);
        assert!(!dynamic_section(file).contains("hip"));
    }
}

/// A `cdylib` keeps every C symbol of its dependencies, used or not.
#[test]
fn without_the_feature_the_crate_defines_none() {
    let library = "
        #[unsafe(no_mangle)]
        pub static LAUNCH: unsafe extern \"C\" fn(*const std::ffi::c_void) -> *mut *mut std::ffi::c_void =
            amdhip_sys::__hipRegisterFatBinary;";
    let consumer = Consumer::empty("exports_none")
        .features(&["dynamic-loading"])
        .file("src/lib.rs", library)
        .manifest("[lib]\ncrate-type = ['cdylib']");
    let file = consumer.build().with_file_name("libexports_none.so");
    assert_eq!(defined_hip_symbols(&file), [""; 0]);
}

#[test]
fn a_crate_that_names_no_item_needs_a_use() {
    let main = r#"
        unsafe extern "C" {
            safe fn __hipUnregisterFatBinary(handle: usize);
        }

        fn main() {
            __hipUnregisterFatBinary(0);
        }"#;
    let consumer = |name, main: &str| Consumer::new(name, main).features(&["export-symbols"]);
    let error = consumer("exports_unnamed", main).cargo("build").fails();
    assert!(error.stderr.contains("undefined"), "{}", error.stderr);
    let program = consumer("exports_named", &format!("use amdhip_sys as _;{main}")).build();
    without_rocm(&program).succeeds();
}
