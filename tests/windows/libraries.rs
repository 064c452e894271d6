//! A library on top of HIP comes from the runtime's SDK, and never brings a second runtime.

use super::wine::{Probe, windows_path};
use super::{RUNTIME, SDK, in_sdk, with_sdk};
use support::assert_mentions;
use support::fake::{Fake, HIP_6_4, HIP_7_2};

/// A fake hipFFT that identifies itself by giving `mark` as its version.
fn fft(mark: i32) -> Fake {
    Fake::new(&format!(
        "int hipfftGetVersion(int *version) {{ *version = {mark}; return 0; }}"
    ))
}

/// A DLL imports only what it calls.
fn importing(fake: Fake, function: &str, dll: &std::path::Path) -> Fake {
    let caller = format!("int {function}(int); int call_{function}() {{ return {function}(0); }}");
    fake.with(&caller).needing(dll)
}

#[track_caller]
fn assert_fft(mut probe: Probe, parts: &[&str]) {
    assert_mentions(&probe.step(&["library", "hipfft"]).report(), parts);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_library_loads_from_beside_the_runtime_with_or_without_lib() {
    for name in ["hipfft.dll", "libhipfft.dll"] {
        let mut probe = with_sdk(Fake::hip(HIP_7_2));
        let runtime = probe.machine.path(RUNTIME);
        probe
            .machine
            .install(in_sdk(name), importing(fft(1), "hipSetDevice", &runtime))
            .install(format!("path/{name}"), fft(2));
        probe.point("PATH", "path").step(&["library", "hiprand"]);
        let missing = "hiprand: status 203, could not load hipRAND";
        assert_fft(probe, &["hipfft: mark 1", missing]);
    }
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn the_drivers_runtime_takes_its_libraries_from_the_sdk() {
    let mut probe = Probe::default();
    probe
        .machine
        .install("system32/amdhip64_6.dll", Fake::hip(HIP_6_4))
        .install(in_sdk("hipfft.dll"), fft(1));
    probe.point("HIP_PATH", SDK);
    assert_fft(probe, &["hipfft: mark 1"]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_library_in_the_process_comes_first() {
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    probe
        .machine
        .install(in_sdk("hipfft.dll"), fft(1))
        .install("torch/hipfft.dll", fft(2));
    let file = windows_path(&probe.machine.path("torch/hipfft.dll"));
    probe.step(&["open", &file]);
    assert_fft(probe, &["hipfft: mark 2"]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_library_whose_dependency_needs_another_runtime_is_refused() {
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    let [old, below] = ["AMDHIP64_6.dll", "rocfft.dll"].map(|it| probe.machine.path(in_sdk(it)));
    let rocfft = Fake::new("int rocfft(int plan) { return 0; }");
    probe
        .machine
        .install(&old, Fake::hip(HIP_6_4))
        .install(&below, importing(rocfft, "hipSetDevice", &old))
        .install(in_sdk("hipfft.dll"), importing(fft(1), "rocfft", &below));
    let reason = "rocfft.dll needs amdhip64_6.dll, which would be a second HIP runtime";
    assert_fft(probe, &["hipfft: status 7", reason]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_damaged_library_is_reported() {
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    probe.machine.file(in_sdk("hipfft.dll"), "not a DLL");
    assert_fft(probe, &["hipfft: status 7", "hipfft.dll: it is cut short"]);
}
