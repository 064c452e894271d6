//! Which of HIP's symbols a program defines, and where they lead.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::rig::{BUILT, LTO, with_c, without_rocm};
use support::bindings::{Api, Bindings};
use support::consumer::Consumer;
use support::fetched::Release;
use support::native::Native;
use support::process::{Run, command};
use support::target::{Target, under_qemu};
use support::{checkout, temp_dir};

/// What `nm` lists with these options, of the names that AMD's libraries might have.
fn hip_symbols(file: &Path, options: &[&str]) -> BTreeSet<String> {
    let mut nm = command("nm");
    nm.args(["--defined-only", "--format=just-symbols"]);
    let symbols = nm.args(options).arg(file).succeeds().stdout;
    let names = symbols.lines().map(|name| name.split('@').next().unwrap());
    let is_hip = |name: &&str| {
        let name = name.trim_start_matches("_Z24").trim_start_matches('_');
        name.starts_with("hip") && name.contains(char::is_uppercase)
    };
    names.filter(is_hip).map(String::from).collect()
}

/// The libraries that a program needs to start, and where it looks for them.
pub fn dynamic_section(program: &Path) -> String {
    let mut readelf = command("readelf");
    let section = readelf.arg("--dynamic").arg(program).succeeds().stdout;
    assert!(section.contains("[libc.so"), "{section}");
    section
}

/// The rig's program asks the linker to export all that it defines.
fn defined() -> BTreeSet<String> {
    hip_symbols(&BUILT.program, &["--dynamic"])
}

#[test]
fn the_feature_defines_every_function_and_links_nothing() {
    let functions = Bindings::read(checkout(), Api::Hip).functions;
    let declared = BTreeSet::from_iter(functions.into_iter().map(|function| function.name));
    assert!(declared.contains("hipLaunchKernel_spt") && declared.contains("hiprtcVersion"));
    assert_eq!(&declared - &defined(), BTreeSet::new());
    for file in [&BUILT.program, &BUILT.library] {
        assert!(!dynamic_section(file).contains("hip"));
    }
}

#[test]
#[ignore = "fetches HIP 6.0 and 7.2"]
fn it_defines_what_amds_libraries_do_but_for_what_no_header_declares() {
    for (release, libraries) in [
        ("6.0", ["libamdhip64.so.6", "libhiprtc.so.6"]),
        ("7.2", ["libamdhip64.so.7", "libhiprtc.so.7"]),
    ] {
        let folder = Release::fetch(release).lib;
        let [hip, rtc] = libraries.map(|name| hip_symbols(&folder.join(name), &["--dynamic"]));
        assert_eq!(
            Vec::from_iter(&(&hip | &rtc) - &defined()),
            // The headers rename two of these, whose plain names take HIP 5's struct.
            [
                "hipChooseDevice",
                "hipGetCmdName",
                "hipGetDeviceProperties",
                "hipRegisterTracerCallback"
            ]
        );
    }
}

#[test]
fn a_library_holds_only_what_it_calls_and_shows_its_host_none() {
    let held = hip_symbols(&BUILT.library, &[]);
    assert!(
        held.contains("hipLaunchKernel") && held.len() == 10,
        "{held:?}"
    );
    assert_eq!(hip_symbols(&BUILT.library, &["--dynamic"]), BTreeSet::new());
}

const CALLER: &str = r#"
    #include <stdio.h>

    typedef struct { int x, y, z, w, f; } hipChannelFormatDesc;
    typedef struct { void *ptr; size_t pitch, xsize, ysize; } hipPitchedPtr;
    typedef struct { size_t width, height, depth; } hipExtent;
    hipChannelFormatDesc hipCreateChannelDesc(int, int, int, int, int);
    int hipMemset3D(hipPitchedPtr, int, hipExtent), hipDeviceGetAttribute(int *, int, int);
    int hiprtcVersion(int *, int *), hipDeviceReset(void);

    void call(void) {
        int attribute = 0, major = 0, minor = 0;
        printf("own %d\n", hipCreateChannelDesc(1, 2, 3, 4, 5).w);
        for (int i = 0; i < 2; i++)
            printf("by value %d\n", hipMemset3D((hipPitchedPtr){0, 1, 2, 3}, 4, (hipExtent){5, 6, 7}));
        hipDeviceGetAttribute(&attribute, 10020, 0);
        hiprtcVersion(&major, &minor);
        printf("corrected %d, hipRTC %d, missing %d\n", attribute, major, hipDeviceReset());
    }"#;

const CALLEE: &str = r#"
    typedef struct { long a, b, c, d; } four;
    typedef struct { long a, b, c; } three;
    int hipRuntimeGetVersion(int *version) { return *version = 70051831, 0; }
    int hipMemset3D(four to, int value, three extent) { return to.d * 100 + value * 10 + extent.c; }
    int hipDeviceGetAttribute(int *value, int attribute) { return *value = attribute, 0; }
    int hiprtcVersion(int *major) { return *major = 9, 0; }"#;

/// A program whose C code calls HIP, and which defines one of the functions itself.
fn caller(name: &str) -> Consumer {
    let main = r#"
        use amdhip_sys::{hipChannelFormatDesc, hipChannelFormatKind};

        #[unsafe(no_mangle)]
        extern "C" fn hipCreateChannelDesc(
            x: i32, y: i32, z: i32, w: i32, f: hipChannelFormatKind,
        ) -> hipChannelFormatDesc {
            hipChannelFormatDesc { x, y, z, w, f }
        }

        unsafe extern "C" {
            safe fn call();
        }

        fn main() {
            call();
        }"#;
    with_c(Consumer::new(name, main), CALLER).features(&["export-symbols"])
}

#[track_caller]
fn check_calls(mut start: Command, target: Target) {
    let folder = temp_dir();
    let runtime = Native::c(CALLEE).target(target);
    let runtime = runtime.shared_library(folder.path().join("libamdhip64.so.7"));
    assert_eq!(
        start.env("AMDHIP_LIBRARY", runtime).succeeds().stdout,
        "own 4\nby value 347\nby value 347\ncorrected 10019, hipRTC 9, missing 302\n"
    );
}

#[test]
fn c_calls_go_through_the_loader_unless_the_program_defines_the_function() {
    let program = caller("exports_caller").build();
    check_calls(command(&program), Target::Host);

    let file = fs::read(&program).unwrap();
    let holds = |name: &str| file.windows(name.len()).any(|part| part == name.as_bytes());
    assert!(holds("hipMemset3D") && !holds("hipGraphLaunch") && !holds("__hipRegisterVar"));
}

#[test]
#[ignore = "makes a release build"]
fn so_they_do_with_link_time_optimisation() {
    let consumer =
        caller("exports_caller_optimised").manifest(&format!("[profile.release]\n{LTO}"));
    check_calls(command(consumer.release(true).build()), Target::Host);
}

#[test]
#[ignore = "needs QEMU and a toolchain for aarch64"]
fn and_on_aarch64() {
    let target = Target::Aarch64;
    let program = caller("exports_caller_aarch64").target(target).build();
    check_calls(under_qemu(&program), target);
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
    assert_eq!(hip_symbols(&file, &[]), BTreeSet::new());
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
