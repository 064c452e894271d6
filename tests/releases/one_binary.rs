//! One `dynamic-loading` binary on every release.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{has_gpu, on_releases};
use support::bindings::{Api, Bindings};
use support::consumer::Consumer;
use support::fetched::Release;
use support::process::{Run, command};
use support::{checkout, temp_dir};

on_releases!(probes_and_calls {
    hip_6_0: check_calls("6.0", 60032831),
    hip_6_1: check_calls("6.1", 60140091),
    hip_6_3: check_calls("6.3", 60342134),
    hip_6_4: check_calls("6.4", 60443484),
    hip_7_2: check_calls("7.2", 70253211),
});

on_releases!(refuses {
    hip_5_2: check_refusal("5.2"),
    hip_5_7: check_refusal("5.7"),
});

on_releases!(has_symbol_follows_the_export_tables {
    hip_6_0: check_symbols("6.0"),
    hip_6_1: check_symbols("6.1"),
    hip_6_3: check_symbols("6.3"),
    hip_6_4: check_symbols("6.4"),
    hip_7_2: check_symbols("7.2"),
});

// Earlier releases of hipRTC do not compile without a GPU.
on_releases!(compiles_the_examples_kernels {
    hip_6_3: check_kernels("6.3"),
    hip_6_4: check_kernels("6.4"),
    hip_7_2: check_kernels("7.2"),
});

fn probe(release: &Release, task: &str) -> Command {
    static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
        Consumer::new("release-probe", include_str!("programs/probe.rs"))
            .features(&["dynamic-loading", "hsa"])
            .build()
    });
    let mut probe = release.command(&*PROBE);
    probe.arg(task);
    probe
}

#[track_caller]
fn assert_prints(output: &str, expected: &str) {
    assert!(output.contains(expected), "no {expected:?} in:\n{output}");
}

fn check_calls(release: &str, version: i32) {
    let release = Release::fetch(release);
    let output = probe(&release, "call").succeeds().stdout;
    let devices = if has_gpu() {
        "hipSuccess"
    } else {
        "hipErrorNoDevice"
    };
    for line in [
        "available: true\n",
        &format!("loaded: {version}\n"),
        &format!("path: {}/libamdhip64.so", release.lib.display()),
        &format!("hipRuntimeGetVersion: hipSuccess {version}\n"),
        &format!("hipGetDeviceCount: {devices}\n"),
        "hipGetErrorName: hipErrorOutOfMemory\n",
        "hipCreateChannelDesc: 8 16 24 32 hipChannelFormatKindFloat\n",
    ] {
        assert_prints(&output, line);
    }
}

fn check_refusal(version: &str) {
    let release = Release::fetch(version);
    let library = release.lib.join("libamdhip64.so.5");
    // Naming the file keeps the search from going on to a ROCm that this machine has.
    let mut probe = probe(&release, "call");
    let output = probe.env("AMDHIP_LIBRARY", library).succeeds().stdout;
    assert_prints(&output, "available: false\n");
    assert_prints(
        &output,
        "hipGetDeviceCount: hipErrorSharedObjectInitFailed\n",
    );
    assert_prints(&output, &format!("HIP {version}"));
}

fn check_symbols(release: &str) {
    let release = Release::fetch(release);
    for (api, task, libraries) in [
        (Api::Hip, "hip-symbols", &["amdhip64", "hiprtc"][..]),
        (Api::Hsa, "hsa-symbols", &["hsa-runtime64"]),
    ] {
        let functions = Bindings::read(checkout(), api).functions;
        let names: BTreeSet<String> = functions.into_iter().map(|it| it.name).collect();
        let exported: BTreeSet<String> = libraries
            .iter()
            .flat_map(|name| exports(&release.lib.join(format!("lib{name}.so"))))
            .filter(|symbol| names.contains(symbol))
            .collect();
        assert!(exported.len() > names.len() / 2, "{exported:?}");

        let output = probe(&release, task).args(&names).succeeds().stdout;
        let found: BTreeSet<String> = output.lines().map(String::from).collect();
        let wrong: Vec<_> = found.symmetric_difference(&exported).collect();
        assert!(wrong.is_empty(), "has_symbol is wrong about {wrong:?}");
        println!("{api:?}: {} of {} functions", found.len(), names.len());
    }
}

fn exports(library: &Path) -> Vec<String> {
    let mut nm = command("nm");
    nm.args(["--dynamic", "--defined-only", "--just-symbols"]);
    let table = nm.arg("--without-symbol-versions").arg(library).succeeds();
    table.stdout.lines().map(String::from).collect()
}

fn check_kernels(release: &str) {
    const EM_AMDGPU: [u8; 2] = 224_u16.to_le_bytes();
    const EF_AMDGPU_MACH_GFX90A: u8 = 0x3f;

    let release = Release::fetch(release);
    let folder = temp_dir();
    let kernels: Vec<PathBuf> = fs::read_dir(checkout().join("examples/kernels"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some(OsStr::new("hip")))
        .collect();
    assert!(!kernels.is_empty());
    for kernel in kernels {
        let object = folder.path().join(kernel.file_name().unwrap());
        probe(&release, "compile")
            .args([&kernel, &object])
            .succeeds();
        let elf = fs::read(object).unwrap();
        assert_eq!(
            (&elf[..4], &elf[18..20], elf[48]),
            (&b"\x7fELF"[..], &EM_AMDGPU[..], EF_AMDGPU_MACH_GFX90A),
            "{kernel:?}"
        );
        let has_descriptor = elf.windows(4).any(|bytes| bytes == b".kd\0");
        assert!(has_descriptor, "{kernel:?} gave no kernel");
    }
}
