//! The two `.cu` files of mwa_hyperbeam, unchanged from the registry. They mix kernels with host code.

use std::os::unix::fs::symlink;

use crate::script::{dependency, registry_crate};
use crate::toolchain::Toolchain;
use support::consumer::Consumer;
use support::fetched::{Release, headers};
use support::process::{Run, command};
use support::temp_dir;

const BUILD_SCRIPT: &str = r#"
    fn main() {
        let sources = std::path::Path::new(env!("SOURCES"));
        amdhip_cc::Build::new()
            .files(["fee/gpu/fee.cu", "analytic/gpu/analytic.cu"].map(|file| sources.join(file)))
            .include(sources.join("gpu_common"))
            .targets(["gfx942"])
            .compile("beams");
    }"#;

/// What `AnalyticBeam::new().calc_jones_pair` of mwa_hyperbeam 0.13.1 gives for the tile of
/// `programs/beam.rs`. That crate needs HDF5, so the tests do not build it.
const EXPECTED: [(&str, &str); 3] = [
    (
        "0.3,0.1",
        "1.7985479081389355e-1 -1.6355201116844348e-1 5.84340914686249e-1 -5.313738453808328e-1 \
         5.814216440551893e-1 -5.287191894737302e-1 -1.8075782704250107e-1 1.643731924707506e-1",
    ),
    (
        "2,0.7",
        "-3.2638780361924725e-2 2.96802667647679e-2 1.953002154702657e-2 -1.7759739886408887e-2 \
         1.4937384397740993e-2 -1.3583398300324548e-2 4.267387561060946e-2 -3.880573961295902e-2",
    ),
    (
        "4.5,1.3",
        "-6.774356453241245e-3 6.160300858741099e-3 -5.4610727936273504e-3 4.966058643715744e-3 \
         -1.4608305753289193e-3 1.3284148700749684e-3 2.53248079181255e-2 -2.3029262933284e-2",
    ),
];

fn consumer(name: &str) -> Consumer {
    let sources = registry_crate("mwa_hyperbeam", "0.13.1").join("src");
    Consumer::new(name, include_str!("programs/beam.rs"))
        .file("build.rs", BUILD_SCRIPT)
        .manifest(&format!(
            "{}\namdhip-cpu.optional = true",
            dependency("cpu")
        ))
        .manifest("[features]\namdhip-cpu = ['dep:amdhip-cpu']")
        .manifest(&format!("[build-dependencies]\n{}", dependency("cc")))
        .env("SOURCES", sources)
}

fn for_gfx942(name: &str) -> Consumer {
    Toolchain::Clang19.configure(consumer(name))
}

#[test]
#[ignore = "fetches mwa_hyperbeam"]
fn on_the_cpu_the_analytic_beam_is_that_of_the_crates_rust_code() {
    let consumer = consumer("cc_beam_cpu").env("GPU_TARGETS", "cpu");
    consumer
        .cargo("build")
        .arg("--features=amdhip-cpu")
        .succeeds();
    let numbers = |text: &str| -> Vec<f64> {
        let words = text.split_whitespace();
        words.map(|word| word.parse().unwrap()).collect()
    };
    for (direction, expected) in EXPECTED {
        let said = command(consumer.program()).arg(direction).succeeds().stdout;
        let pairs = numbers(&said).into_iter().zip(numbers(expected));
        let near = pairs.filter(|(got, expected)| (got - expected).abs() < 1e-13);
        assert_eq!(near.count(), 8, "{said}");
    }
}

#[test]
#[ignore = "fetches clang and mwa_hyperbeam"]
fn for_a_gpu_with_export_symbols_the_program_starts_without_rocm() {
    let program = for_gfx942("cc_beam_exported")
        .features(&["export-symbols"])
        .build();
    let mut start = command(program);
    start.env("AMDHIP_LIBRARY", "/no-rocm/libamdhip64.so");
    let said = start.arg("0,0").succeeds().stdout;
    assert_eq!(said, "hipErrorSharedObjectInitFailed\n");
}

/// The install is 6.4's headers beside 6.3's library, which runs on the system's own glibc.
#[test]
#[ignore = "fetches clang, HIP 6.3 and mwa_hyperbeam, and needs libclang"]
fn for_a_gpu_they_link_with_amds_runtime() {
    let (root, release) = (temp_dir(), Release::fetch("6.3"));
    for name in ["include", "share"] {
        symlink(headers("6.4").join(name), root.path().join(name)).unwrap();
    }
    symlink(&release.lib, root.path().join("lib")).unwrap();
    let consumer = for_gfx942("cc_beam_linked").features(&["bindgen"]);
    let mut start = release.command(consumer.env("ROCM_PATH", root.path()).build());
    let said = start.env("HIP_VISIBLE_DEVICES", "-1").arg("0,0").succeeds();
    assert_eq!(said.stdout, "hipErrorNoDevice\n");
}
