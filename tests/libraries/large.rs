//! AMD's own libraries. They are a download of 3.6 GB, so only this command runs these tests:
//!
//!     cargo test --test large_libraries

#![cfg(target_os = "linux")]

mod exports;
mod probe;

use support::fetched::{Release, fetch};
use support::process::{Run, command};

/// hipFFT has these only if it is built with MPI.
const NEED_MPI: [&str; 3] = [
    "hipfftMpAttachComm",
    "hipfftXtSetDistribution",
    "hipfftXtSetSubformatDefault",
];

fn steps(release: &Release, steps: &[&str]) -> String {
    let mut probe = release.command(probe::program());
    probe.args(steps).succeeds().stdout
}

/// Checks `has_symbol` on each library, and gives the functions that it lacks although its own
/// release's headers declare them.
fn declared_but_lacked(name: &str, files: &[(&str, &str)]) -> Vec<String> {
    let release = Release::at(fetch(name));
    let mut lacked = Vec::new();
    for (module, file) in files {
        lacked.extend(exports::assert_has_symbol_agrees(&release, module, file));
    }
    let mut grep = command("grep");
    grep.args(["-rhowF", "--include=*.h", "-e", &lacked.join("\n")]);
    let declared = grep.arg(release.root.join("include")).succeeds().stdout;
    lacked.retain(|name| declared.lines().any(|line| line == name));
    lacked
}

#[test]
fn has_symbol_agrees_with_the_export_tables_of_7_2() {
    let files = [&probe::FILES[..], &[("amdsmi", "libamd_smi.so.27")]].concat();
    let mut lacked = declared_but_lacked("libraries-7.2", &files);
    // Debian's RCCL is built without its profiling names.
    lacked.retain(|name| !name.starts_with("pnccl") && !name.starts_with("pmsccl"));
    assert_eq!(lacked, NEED_MPI);
}

#[test]
fn has_symbol_agrees_with_the_export_tables_of_6_4() {
    let files = [
        ("rocblas", "librocblas.so.4"),
        ("hipblas", "libhipblas.so.2"),
        ("hipfft", "libhipfft.so.0"),
        ("hiprand", "libhiprand.so.1"),
        ("roctx", "libroctx64.so.4"),
        ("rocsolver", "librocsolver.so.0"),
        ("rocsparse", "librocsparse.so.1"),
        ("miopen", "libMIOpen.so.1"),
    ];
    assert_eq!(declared_but_lacked("libraries-6.4", &files), NEED_MPI);
}

#[test]
fn one_binary_calls_into_both_releases() {
    for name in ["libraries-6.4", "libraries-7.2"] {
        let calls = [
            "call|rocblas",
            "text|4",
            "variadic",
            "gemm-ex",
            "call|hipfft",
            "call|hiprand",
            "call|roctx",
            "call|rocsolver",
            "call|rocsparse",
            "call|miopen",
            "call|amdsmi",
        ];
        assert_eq!(
            steps(&Release::at(fetch(name)), &calls),
            "rocblas_status_success (0)\n\
             rocblas_status_invalid_size\n\
             rocblas_status_invalid_handle (1)\n\
             [HIPBLAS_STATUS_NOT_INITIALIZED, HIPBLAS_STATUS_NOT_INITIALIZED]\n\
             HIPFFT_SUCCESS (0)\n\
             HIPRAND_STATUS_SUCCESS (0)\n\
             [0, 1] 1\n\
             rocblas_status_success (0)\n\
             rocsparse_status_success (0)\n\
             miopenStatusSuccess (0)\n\
             AMDSMI_STATUS_SUCCESS (0)\n",
            "{name}"
        );
    }
}

#[test]
fn rccl_and_hipblaslt_load() {
    let printed = steps(
        &Release::at(fetch("libraries-7.2")),
        &["call|rccl", "load|hipblaslt"],
    );
    assert_eq!(printed, "ncclSuccess (0)\nloaded\n");
}

/// hipRAND and rocRAND have the same file names in both releases, and only rocRAND needs the runtime.
#[test]
fn the_hiprand_of_6_4_is_refused_beside_hip_7() {
    let (old, new) = (Release::at(fetch("libraries-6.4")), Release::fetch("7.2"));
    let mixed = support::temp_dir();
    for (release, file) in [
        (&new, "libamdhip64.so.7"),
        (&old, "libhiprand.so.1"),
        (&old, "librocrand.so.1"),
    ] {
        std::os::unix::fs::symlink(release.lib.join(file), mixed.path().join(file)).unwrap();
    }
    let runtime = format!("load-from|{}/libamdhip64.so.7", mixed.path().display());
    support::assert_mentions(
        &steps(&new, &[&runtime, "load|hiprand"]),
        &["librocrand.so.1 needs libamdhip64.so.6, which would be a second HIP runtime"],
    );
}
