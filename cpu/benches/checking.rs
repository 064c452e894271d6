//! What checking costs. Run it with `cargo bench -p amdhip-cpu --bench checking`.
//!
//! A process checks or does not, so each measurement has a process of its own.

#[path = "../tests/common/mod.rs"]
mod common;

use std::process::Command;
use std::ptr::null_mut;
use std::time::Instant;
use std::{env, fs};

use amdhip_sys::*;
use common::*;

const SOURCE: &str = include_str!("kernels.hip");
const ELEMENTS: usize = 16 << 20;
const BLOCK: usize = 256;
const MEASURING: &str = "AMDHIP_BENCH_ELEMENTS";
const LAUNCHING: &str = "AMDHIP_BENCH_LAUNCHES";

/// The most memory that this process has held, in bytes.
fn peak_memory() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let (_, rest) = status.split_once("VmHWM:").unwrap();
    rest.split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
}

/// Prints the shortest time of a vector add, and the peak of memory.
fn measure(elements: usize) {
    let _device = init();
    let module = Module::compile(SOURCE);
    let [a, b, sums] = [1.0_f32, 2.0, 0.0].map(|value| {
        let floats = get!(|out| hipMalloc(out, elements * 4));
        ok!(hipMemsetD32(floats, value.to_bits() as i32, elements));
        floats
    });
    ok!(hipDeviceSynchronize());
    let add = |_| {
        let (start, grid) = (Instant::now(), elements.div_ceil(BLOCK) as u32);
        let params = params![a, b, sums, elements as i32];
        let launched = (module.function(c"add")).launch(grid, BLOCK as u32, 0, null_mut(), params);
        assert_eq!(launched, hipSuccess);
        ok!(hipDeviceSynchronize());
        start.elapsed().as_secs_f64()
    };
    let best = (0..5).map(add).fold(f64::MAX, f64::min);
    let last: f32 = get!(|out| hipMemcpyDtoH(out as *mut _, sums.byte_add((elements - 1) * 4), 4));
    assert_eq!(last, 3.0);
    println!("{best} {}", peak_memory());
}

/// Prints the time of launches on four streams that nothing waits for, and the peak of memory. All
/// read one buffer, and each writes a part of another that no earlier one on its stream wrote.
fn launch_many(launches: usize) {
    const PARTS: usize = 1 << 17;
    let _device = init();
    let (module, streams) = (
        Module::compile(SOURCE),
        [(); 4].map(|()| Stream::non_blocking()),
    );
    let (input, sums) = (Buffer::new(&[1.0_f32; 4]), Buffer::<f32>::zeroed(4 * PARTS));
    let start = Instant::now();
    for launch in 0..launches {
        let params = params![input.ptr(), input.ptr(), sums.at(4 * launch), 4];
        let launched = (module.function(c"add")).launch(1, 4, 0, streams[launch % 4].0, params);
        assert_eq!(launched, hipSuccess);
    }
    ok!(hipDeviceSynchronize());
    println!("{} {}", start.elapsed().as_secs_f64(), peak_memory());
}

fn in_new_process(job: &str, size: usize, check: &str) -> [f64; 2] {
    let mut program = Command::new(env::current_exe().unwrap());
    program
        .env(job, size.to_string())
        .env("AMDHIP_CPU_CHECK", check);
    let output = program.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let figures = String::from_utf8(output.stdout).unwrap();
    let figures = Vec::from_iter(
        figures
            .split_whitespace()
            .map(|figure| figure.parse().unwrap()),
    );
    figures.try_into().unwrap()
}

fn main() {
    if let Ok(elements) = env::var(MEASURING) {
        return measure(elements.parse().unwrap());
    }
    if let Ok(launches) = env::var(LAUNCHING) {
        return launch_many(launches.parse().unwrap());
    }
    let [few, many] = [10_000, 100_000].map(|count| in_new_process(LAUNCHING, count, "1"));
    println!(
        "100,000 checked launches on four streams: {:.2} s = {:.1} x the time of 10,000, and {:.2} x \
         the memory",
        many[0],
        many[0] / few[0],
        many[1] / few[1],
    );
    for elements in [ELEMENTS, 10 * ELEMENTS] {
        let [time, memory] = in_new_process(MEASURING, elements, "0");
        let [checked_time, checked_memory] = in_new_process(MEASURING, elements, "1");
        let touched = (3 * 4 * elements) as f64;
        println!(
            "checked vector add, {} Mi floats: {:.0} ms = {:.1} x unchecked ({:.1} ms); \
             extra memory {:.2} x what it touches",
            elements >> 20,
            checked_time * 1e3,
            checked_time / time,
            time * 1e3,
            (checked_memory - memory) / touched,
        );
    }
}
