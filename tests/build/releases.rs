//! Bindings from AMD's real headers compile, link, and call a library made from the same headers.

use super::installs::*;
use super::script::*;
use support::consumer::Consumer;
use support::fake::Fake;
use support::machine::Machine;
use support::process::{Run, command};
use support::{assert_mentions, checkout};

const LIBRARY: &str = r#"
#define __HIP_PLATFORM_AMD__
#define HIP_FORCE_API_VERSION 700
#include <stdbool.h>
#include <hip/hip_runtime_api.h>

hipError_t hipRuntimeGetVersion(int *version) { *version = HIP_VERSION; return hipSuccess; }

#if HIP_VERSION_MAJOR >= 6
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *properties, int device) {
#else
hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
#endif
    properties->warpSize = 64;
    properties->asicRevision = sizeof *properties;
    return hipSuccess;
}

hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
    return to.pitch == 2 && value == hipMemoryTypeDevice && extent.depth == 7 ? hipSuccess : 1;
}

hipError_t hipMemAdvise(const void *address, size_t count, hipMemoryAdvise advice, int device) {
    return device == hipCpuDeviceId ? hipErrorNotSupported : 1;
}
"#;

const PROGRAM: &str = r#"
use amdhip_sys::*;

fn main() -> Result<(), hipError_t> {
    let (mut version, mut properties) = (0, hipDeviceProp_t::default());
    let pitched = make_hipPitchedPtr(HIP_LAUNCH_PARAM_END, 2, 3, 4);
    unsafe {
        hipRuntimeGetVersion(&mut version).ok()?;
        hipGetDeviceProperties(&mut properties, 0).ok()?;
        hipMemset3D(pitched, hipMemoryTypeDevice.0 as i32, make_hipExtent(5, 6, 7)).ok()?;
        let status = hipMemAdvise(std::ptr::null(), 0, hipMemAdviseSetReadMostly, hipCpuDeviceId);
        assert_eq!(status.to_string(), "hipErrorNotSupported (801)");
    }
    std::thread::spawn(move || properties).join().unwrap();
    assert_eq!(version, HIP_VERSION as i32);
    assert_eq!((properties.warpSize, properties.asicRevision), (64, size_of_val(&properties) as i32));
    assert_eq!((dim3::default(), hipStreamPerThread as usize), (dim3::new(1, 1, 1), 2));
    print!("{HIP_VERSION_MAJOR}.{HIP_VERSION_MINOR}");
    Ok(())
}
"#;

/// The files of the package that have changed since the machine was made.
fn changed_sources(machine: &Machine) -> String {
    let sources = ["src", "build", "build.rs", "wrapper.h"].map(|name| checkout().join(name));
    let since = machine.path("rocm/.info");
    command("find")
        .args(sources)
        .arg("-newer")
        .arg(since)
        .succeeds()
        .stdout
}

#[track_caller]
fn assert_works(machine: &mut Machine, release: &str, features: Features) {
    let include = format!("-I{}", machine.path("rocm/include").display());
    machine.install("rocm/lib/libamdhip64.so", Fake::new(LIBRARY).arg(&include));
    let name = format!("build-headers-{}", release.replace('.', "-"));
    let consumer = Consumer::new(&name, PROGRAM)
        .features(features)
        .env("ROCM_PATH", machine.path("rocm"));
    let log = consumer.cargo("build").succeeds().stderr;
    assert!(!log.contains("warning"), "{log}");
    assert_eq!(changed_sources(machine), "");

    let mut program = machine
        .point("LD_LIBRARY_PATH", "rocm/lib")
        .command(&consumer.program());
    assert_eq!(program.succeeds().stdout, release);
}

macro_rules! releases {
    ($($test:ident: $release:literal,)*) => {$(
        #[test]
        #[ignore = "needs libclang and downloads headers"]
        fn $test() {
            assert_works(with_rocm_path().real_headers($release), $release, LINKED_BINDGEN);
        }
    )*};
}

releases! {
    hip_5_2: "5.2",
    hip_5_7: "5.7",
    hip_6_1: "6.1",
    hip_6_2: "6.2",
    hip_6_4: "6.4",
    partial_hip_7_1: "7.1",
    hip_7_2: "7.2",
}

const ADDED_AFTER_7_15: &str = "
typedef hipDeviceProp_t hipDeviceProp_tR0600;
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device);
hipError_t hipChooseDeviceR0600(int *device, const hipDeviceProp_tR0600 *properties);
static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    return hipGetDevicePropertiesR0600(properties, device);
}
static inline hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *properties) {
    return hipChooseDeviceR0600(device, properties);
}
#if HIP_FORCE_API_VERSION < 800
";

/// Adds the API levels of AMD's development branch to 7.2's headers. That branch has two default
/// levels, and this takes the one that changes the meaning of names.
fn with_late_headers() -> Machine {
    let level = "#ifndef HIP_FORCE_API_VERSION\n#define HIP_FORCE_API_VERSION 800\n#endif\n";
    let base_type = "hipError_t\n#ifdef _MSC_VER\n: uint32_t\n#endif\n{\n  hipSuccess";
    let (advise, advise_v2) = ("hipError_t hipMemAdvise(", "hipError_t hipMemAdvise_v2(");
    let renamed = format!("#else\n#define hipMemAdvise hipMemAdvise_v2\n#endif\n{advise_v2}");
    let mut machine = with_rocm_path();
    machine
        .real_headers("7.2")
        .file(VERSION_HEADER, version_header("7.17.1") + level)
        .edit(API_HEADER, "#define hipGetDeviceProperties ", "// ")
        .edit(API_HEADER, "#define hipChooseDevice ", "// ")
        .edit(API_HEADER, "#define hipDeviceProp_t ", "// ")
        .edit(API_HEADER, "hipError_t hipGetDeviceProperties(", "// ")
        .edit(API_HEADER, "hipError_t hipChooseDevice(", "// ")
        .edit(API_HEADER, "hipError_t {\n  hipSuccess", base_type)
        .edit(API_HEADER, advise, &format!("{ADDED_AFTER_7_15}{advise}"))
        .edit(API_HEADER, advise_v2, &renamed)
        .supplement();
    machine
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn the_changes_announced_for_after_7_15() {
    let mut machine = with_late_headers();
    for features in [LINKED_BINDGEN, LOADING_BINDGEN] {
        assert_works(&mut machine, "7.17", features);
    }
    machine.set("TARGET", "x86_64-pc-windows-msvc");
    let output = run(&machine, LOADING_BINDGEN);
    assert_eq!(
        output.metadata("version"),
        Some("7.17.1"),
        "{}",
        output.text
    );
    assert_mentions(&output.bindings, &["hipError_t: u32 {"]);
}
