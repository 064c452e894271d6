//! The loader's Windows search, and a Windows link, under Wine on fake DLLs.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod libraries;
mod wine;

use std::path::Path;

use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::*;
use support::machine::Machine;
use support::target::Target;
use wine::{Probe, windows_path};

const SDK: &str = "Program Files/AMD/ROCm/7.2";
const RUNTIME: &str = "Program Files/AMD/ROCm/7.2/bin/amdhip64_7.dll";

fn in_sdk(file: &str) -> String {
    format!("{SDK}/bin/{file}")
}

/// A machine whose `HIP_PATH` has spaces and ends in a backslash, as the SDK's installer leaves it.
fn with_sdk(runtime: Fake) -> Probe {
    let mut probe = Probe::default();
    probe.machine.install(RUNTIME, runtime);
    probe.point("HIP_PATH", &format!("{SDK}/"));
    probe
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn the_sdk_loads_with_its_hiprtc_and_not_the_builtins() {
    for rtc in ["hiprtc0702.dll", "hiprtc07013.dll", "HIPRTC0702.DLL"] {
        let mut probe = with_sdk(Fake::hip(HIP_7_2));
        probe
            .machine
            .install(in_sdk(rtc), Fake::rtc(1))
            .install(in_sdk("hiprtc-builtins0702.dll"), Fake::rtc(2));
        probe.assert_loads(RUNTIME, &["version: 70253211", "hipRTC: 1"]);
    }
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn hiprtc_is_of_the_same_minor_if_there_is_one_and_never_of_another_major() {
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    probe
        .machine
        .install(in_sdk("hiprtc0604.dll"), Fake::rtc(1));
    probe.assert_loads(RUNTIME, &["hiprtc0604.dll: it has another major version"]);
    probe.machine.install("path/hiprtc0701.dll", Fake::rtc(2));
    probe
        .point("PATH", "path")
        .assert_loads(RUNTIME, &["hipRTC: 2"]);
    probe
        .machine
        .install(in_sdk("hiprtc0715.dll"), Fake::rtc(3))
        .install(in_sdk("hiprtc0702.dll"), Fake::rtc(4));
    probe.assert_loads(RUNTIME, &["hipRTC: 4"]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn with_no_dll_the_error_lists_the_files_tried() {
    let tried = [
        r"gone\bin\amdhip64_7.dll: ",
        "  amdhip64_6.dll: ",
        "  amdhip64.dll: ",
        "126",
    ];
    Probe::default()
        .point("HIP_PATH", "gone")
        .assert_fails(&tried);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn each_step_comes_before_the_next() {
    let steps = [
        (Some(("AMDHIP_LIBRARY", "own.dll")), "own.dll"),
        (Some(("ROCM_PATH", "röcm")), "röcm/bin/amdhip64.dll"),
        (Some(("HIP_PATH", "a")), "a/bin/amdhip64_6.dll"),
        (None, "program/amdhip64_7.dll"),
        (Some(("PATH", "b")), "b/amdhip64_7.dll"),
        (Some(("ProgramFiles", "Program Files")), RUNTIME),
    ];
    let mut probe = Probe::default();
    for (variable, file) in steps.into_iter().rev() {
        probe.machine.install(file, Fake::hip(HIP_7_2));
        if let Some((variable, value)) = variable {
            probe.point(variable, value);
        }
        probe.assert_loads(file, &[]);
    }
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_core_folder_of_either_case_comes_before_an_older_sdk() {
    for folder in ["core-10.1", "Core-10.1"] {
        let file = RUNTIME.replace("7.2", folder);
        let mut probe = Probe::default();
        probe
            .machine
            .install(RUNTIME, Fake::hip(HIP_7_2))
            .install(&file, Fake::hip(HIP_7_2));
        probe
            .point("ProgramFiles", "Program Files")
            .assert_loads(&file, &[]);
    }
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn the_drivers_runtime_in_system32_comes_before_its_old_one() {
    let mut probe = Probe::default();
    probe
        .machine
        .install("system32/amdhip64.dll", Fake::hip(HIP_5_7));
    probe.assert_fails(&["amdhip64.dll: it is HIP 5.7"]);
    probe
        .machine
        .install("system32/amdhip64_6.dll", Fake::hip(HIP_6_4));
    assert_mentions(
        &probe.report().to_lowercase(),
        &[r"runtime: c:\windows\system32\amdhip64_6.dll"],
    );
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn the_current_folder_is_never_searched() {
    let mut probe = Probe::default();
    for file in ["amdhip64_7.dll", "amdhip64.dll", "bin/amdhip64_7.dll"] {
        probe
            .machine
            .install(format!("current/{file}"), Fake::hip(HIP_7_2));
    }
    probe.step(&[
        "set",
        "HIP_PATH",
        "",
        "set",
        "ROCM_PATH",
        ".",
        "set",
        "PATH",
        ";.;bin",
    ]);
    probe.assert_fails(&["ROCM_PATH must be an absolute path"]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_runtime_in_the_process_is_used() {
    let torch = "torch/amdhip64_6.dll";
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    probe.machine.install(torch, Fake::hip(HIP_6_4));
    let file = windows_path(&probe.machine.path(torch));
    probe.step(&["open", &file]).assert_loads(torch, &[]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn load_from_takes_either_slash_and_only_one_runtime() {
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    probe.machine.install("own/hip.dll", Fake::hip(HIP_6_4));
    let [own, other] = ["own/hip.dll", RUNTIME].map(|file| windows_path(&probe.machine.path(file)));
    probe.step(&[
        "load",
        "../own/hip.dll",
        "load",
        &own.to_uppercase(),
        "load",
        &other,
    ]);
    probe.assert_loads(
        "own/hip.dll",
        &["load: ok\nload: ok\nload: a process has one HIP runtime"],
    );
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_dependency_is_found_beside_the_runtime_and_missed_with_a_hint() {
    let mut probe = with_sdk(Fake::new(""));
    let dependency = probe.machine.path(in_sdk("amd_comgr_3.dll"));
    let caller = Fake::hip(HIP_7_2).with("int comgr(void); int hipInit() { return comgr(); }");
    probe
        .machine
        .install(&dependency, Fake::new("int comgr(void) { return 0; }"))
        .install(RUNTIME, caller.needing(&dependency));
    probe.assert_loads(RUNTIME, &[]);
    std::fs::remove_file(dependency).unwrap();
    probe.assert_fails(&["a DLL that it needs"]);
}

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn broken_and_refused_dlls_are_reported() {
    with_sdk(Fake::hip(HIP_8_0)).assert_fails(&["amdhip64_7.dll: it is HIP 8.0"]);
    let mut probe = with_sdk(Fake::hip(HIP_7_2));
    probe.machine.file(RUNTIME, "not a DLL");
    assert!(
        !probe
            .assert_fails(&[r"7.2\bin\amdhip64_7.dll: "])
            .contains("a DLL that it needs")
    );
    probe
        .machine
        .install(in_sdk("amdhip64_6.dll"), Fake::hip(HIP_6_4));
    probe.assert_loads(&in_sdk("amdhip64_6.dll"), &[]);
}

const LINKED_PROGRAM: &str = r#"
fn main() {
    let (mut version, mut mark) = (0, 0);
    unsafe { amdhip_sys::hipRuntimeGetVersion(&mut version) }.ok().unwrap();
    unsafe { amdhip_sys::hiprtcVersion(&mut 0, &mut mark) }.ok().unwrap();
    print!("{version} {mark}");
}
"#;

#[test]
#[ignore = "needs Wine and MinGW, and builds the standard library"]
fn a_link_finds_the_sdks_import_libraries() {
    let mut machine = Machine::default();
    let dlls = [
        ("amdhip64_7.dll", "amdhip64.lib", Fake::hip(HIP_7_2)),
        ("hiprtc0702.dll", "hiprtc.lib", Fake::rtc(1)),
    ];
    for (dll, import, fake) in dlls {
        let import = machine.path(Path::new(SDK).join("lib").join(import));
        support::create_parent(&import);
        machine.install(
            in_sdk(dll),
            fake.arg(&format!("-Wl,--out-implib,{}", import.display())),
        );
    }
    let program = Consumer::new("windows-linked", LINKED_PROGRAM)
        .target(Target::WindowsGnu)
        .env("HIP_PATH", machine.path(SDK))
        .build();
    assert_eq!(
        wine::run(&mut machine, &program, &in_sdk(""), &[]),
        "70253211 1"
    );
}
