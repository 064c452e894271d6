//! One program with every library's feature, which takes its steps from its arguments.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use support::bindings::LIBRARIES;
use support::consumer::Consumer;

pub fn consumer(name: &str) -> Consumer {
    let features = [&LIBRARIES[..], &["dynamic-loading"]].concat();
    Consumer::new(name, include_str!("programs/probe.rs")).features(&features)
}

pub fn program() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| consumer("libraries-probe").build())
}

/// The file in ROCm 7 of each library on top of HIP.
pub const FILES: [(&str, &str); 10] = [
    ("rocblas", "librocblas.so.5"),
    ("hipblas", "libhipblas.so.3"),
    ("hipblaslt", "libhipblaslt.so.1"),
    ("hipfft", "libhipfft.so.0"),
    ("hiprand", "libhiprand.so.1"),
    ("rccl", "librccl.so.1"),
    ("roctx", "libroctx64.so.4"),
    ("rocsolver", "librocsolver.so.0"),
    ("rocsparse", "librocsparse.so.1"),
    ("miopen", "libMIOpen.so.1"),
];
