//! The `.cu` files of candle-kernels, unchanged from the registry, as code objects.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::kernel::{Launch, shared};
use crate::launchers::assert_each_kernel_has_a_launcher;
use crate::registrations::assert_has_what_clang_registers;
use crate::script::{Package, registry_crate};
use support::process::Run;

/// Those that candle builds as PTX. The others need NVIDIA's matrix instructions or its runtime.
const FILES: &str = "affine binary cast conv fill indexing quantized reduce sort ternary unary";
const ROWS: usize = 3;
const COLUMNS: usize = 100;

static FOR_THE_CPU: LazyLock<Package> = LazyLock::new(|| build_all(Package::script_for_cpu));

fn sources() -> PathBuf {
    registry_crate("candle-kernels", "0.11.1").join("src")
}

/// Builds each file with a script, which gets the headers that stand in for CUDA's.
fn build_all(script: impl Fn(&Package, &[&str]) -> Command) -> Package {
    let headers = [
        "cuda.h",
        "cuda_bf16.h",
        "cuda_fp16.h",
        "cuda_fp8.h",
        "cuda/std/limits",
    ];
    let package = Package::new(&headers.map(|name| (name, "#include <cuda_names.h>")));
    fs::write(
        package.path("cuda_names.h"),
        include_str!("programs/cuda_names.h"),
    )
    .unwrap();
    let sources = sources();
    for name in FILES.split(' ') {
        let mut script = script(&package, &["code_object", name, "-I.", "-w"]);
        script.arg(sources.join(format!("{name}.cu"))).succeeds();
    }
    package
}

fn code_object(package: &Package, name: &str) -> PathBuf {
    package.path(format!("out/{name}.co"))
}

#[test]
#[ignore = "needs libclang, and fetches clang and candle-kernels"]
fn they_build_for_a_gpu_and_each_kernel_gets_a_launcher() {
    let package = build_all(|package, arguments| {
        package.script_for_gpus(&[arguments, &["launchers"]].concat(), "gfx942")
    });
    let count = |name| assert_each_kernel_has_a_launcher(&package, name);
    assert_eq!(FILES.split(' ').map(count).sum::<usize>(), 582);
}

#[test]
#[ignore = "fetches clang and candle-kernels"]
fn on_the_cpu_they_have_what_clang_registers() {
    let (sources, headers) = (sources(), FOR_THE_CPU.path(""));
    for name in FILES.split(' ') {
        let (code, file) = (
            code_object(&FOR_THE_CPU, name),
            sources.join(format!("{name}.cu")),
        );
        assert_has_what_clang_registers(&code, &file, &["-I".as_ref(), headers.as_ref()]);
    }
}

#[test]
#[ignore = "fetches candle-kernels"]
fn they_build_for_the_cpu_and_a_softmax_a_sort_and_a_sum_are_right() {
    let [reduce, sort] = ["reduce", "sort"].map(|name| code_object(&FOR_THE_CPU, name));
    // Eighths add up exactly in any order, and no two in a row are equal.
    let values = (0..ROWS * COLUMNS).map(|index| (index * 37 % 101) as f32 / 8.0 - 5.0);
    let values: Vec<f32> = values.collect();
    let (input, rows, blocks) = (shared(&values).addr(), values.chunks(COLUMNS), ROWS as u32);

    let result = shared(&[0.0_f32; ROWS * COLUMNS]);
    let arguments = &[input, result.addr(), COLUMNS];
    let softmax = Launch {
        kernel: c"softmax_f32",
        blocks,
        threads: [1, 32],
        arguments,
        result,
    };
    // SAFETY: the kernel takes the input, the output and the number of columns.
    let softmax = unsafe { softmax.run(&reduce) };
    for (row, got) in rows.clone().zip(softmax.chunks(COLUMNS)) {
        let total: f32 = row.iter().map(|value| value.exp()).sum();
        let is_near = |(value, got): (&f32, &f32)| (got * total / value.exp() - 1.0).abs() < 1e-5;
        assert!(row.iter().zip(got).all(is_near), "{got:?}");
    }

    let result = shared(&[0_u32; ROWS * COLUMNS]);
    let arguments = &[input, result.addr(), COLUMNS, 128];
    let order = Launch {
        kernel: c"asort_asc_f32",
        blocks,
        threads: [128, 1],
        arguments,
        result,
    };
    // SAFETY: as above, and then the number of columns rounded up to a power of two.
    let order = unsafe { order.run(&sort) };
    for (row, got) in rows.clone().zip(order.chunks(COLUMNS)) {
        let mut expected: Vec<u32> = (0..COLUMNS as u32).collect();
        expected.sort_by(|&a, &b| row[a as usize].total_cmp(&row[b as usize]));
        assert_eq!(got, expected);
    }

    let (shape, result) = (
        shared(&[ROWS, COLUMNS, COLUMNS, 1]),
        shared(&[0.0_f32; ROWS]),
    );
    let arguments = &[values.len(), COLUMNS, 2, shape.addr(), input, result.addr()];
    let sums = Launch {
        kernel: c"fast_sum_f32",
        blocks,
        threads: [32, 1],
        arguments,
        result,
    };
    // SAFETY: it takes the sizes of the input and of a row, the rank, the shape and both buffers.
    let sums = unsafe { sums.run(&reduce) };
    assert_eq!(sums, rows.map(|row| row.iter().sum()).collect::<Vec<f32>>());
}
