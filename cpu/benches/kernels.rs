//! How fast kernels run, and how costs grow. Run it with `cargo bench -p amdhip-cpu`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::ptr::null_mut;
use std::time::Instant;

use amdhip_sys::*;
use common::*;

const SOURCE: &str = include_str!("kernels.hip");
const ELEMENTS: usize = 16 << 20;
const BLOCK: usize = 256;

/// The shortest time of each job, in seconds. The jobs take turns, so that load on the machine
/// affects them equally.
fn best_of<const JOBS: usize>(
    iterations: usize,
    mut jobs: [&mut dyn FnMut(); JOBS],
) -> [f64; JOBS] {
    let mut best = [f64::MAX; JOBS];
    for _ in 0..iterations {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let start = Instant::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

fn compare(what: &str, [time, other]: [f64; 2], with: &str) {
    let (ratio, time, other) = (time / other, time * 1e3, other * 1e3);
    println!("{what:<34} {time:9.2} ms = {ratio:6.2} x {with} ({other:.2} ms)");
}

/// Gives each of `elements` a thread, and waits.
fn run(kernel: Function, elements: usize, params: &[*const std::ffi::c_void]) {
    let grid = elements.div_ceil(BLOCK) as u32;
    kernel
        .launch(grid, BLOCK as u32, 0, null_mut(), params)
        .ok()
        .unwrap();
    ok!(hipDeviceSynchronize());
}

fn vector_add(module: &Module) {
    let a: Vec<f32> = (0..ELEMENTS).map(|i| (i % 1000) as f32).collect();
    let b: Vec<f32> = a.iter().map(|a| a / 4.0).collect();
    let mut sums = vec![0.0; ELEMENTS];
    let (x, y, out) = (Buffer::new(&a), Buffer::new(&b), Buffer::new(&sums));
    let kernel = module.function(c"add");
    let add = |n: usize| run(kernel, n, params![x.ptr(), y.ptr(), out.ptr(), n as i32]);
    let mut in_rust = || {
        for ((sum, a), b) in black_box(&mut sums).iter_mut().zip(&a).zip(&b) {
            *sum = a + b;
        }
    };
    let [all, rust, tenth] = best_of(
        20,
        [&mut || add(ELEMENTS), &mut in_rust, &mut || {
            add(ELEMENTS / 10)
        }],
    );
    assert!(out.read() == sums);
    compare(
        "vector add, 16 Mi floats",
        [all, rust],
        "a Rust loop on one core",
    );
    compare("vector add, 16 Mi floats", [all, tenth], "a tenth as many");
}

fn reductions(module: &Module) {
    const ELEMENTS: usize = 1 << 20;
    let values: Vec<i32> = (0..ELEMENTS as i32).map(|i| i % 7).collect();
    let (input, out) = (Buffer::new(&values), Buffer::<i32>::zeroed(1));
    let sum = |name| {
        ok!(hipMemset(out.ptr(), 0, 4));
        run(
            module.function(name),
            ELEMENTS,
            params![input.ptr(), out.ptr()],
        );
        out.read()[0]
    };
    let expected: i32 = values.iter().sum();
    let [shared, shuffles, atomics] = best_of(
        5,
        [
            &mut || assert_eq!(sum(c"sum_in_shared_memory"), expected),
            &mut || assert_eq!(sum(c"sum_by_shuffles"), expected),
            &mut || assert_eq!(sum(c"sum_by_atomics"), expected),
        ],
    );
    compare(
        "sum of 1 Mi ints, shared memory",
        [shared, atomics],
        "a kernel without barriers",
    );
    compare(
        "sum of 1 Mi ints, shuffles",
        [shuffles, atomics],
        "a kernel without barriers",
    );
}

fn warp_calls(module: &Module) {
    const THREADS: usize = 1 << 16;
    let values = Buffer::<u32>::zeroed(THREADS);
    let job = |name| {
        let (kernel, values) = (module.function(name), values.ptr());
        move || run(kernel, THREADS, params![values])
    };
    let times = best_of(
        5,
        [&mut job(c"long_loop_and_shuffle"), &mut job(c"long_loop")],
    );
    compare("1,000 iterations, then a shuffle", times, "the loop alone");
    let times = best_of(5, [&mut job(c"reductions"), &mut job(c"shuffles")]);
    compare("1 Mi __reduce_add_sync", times, "as many shuffles");
}

fn compiling() {
    let small = "__global__ void k(float *x) { x[threadIdx.x] *= 2; }";
    let unused = |index| {
        format!(
            "__device__ float f{index}(const float *x, int n) {{
                 float sum = 0;
                 for (int i = 0; i < n; i++)
                     for (int j = 0; j < 16; j++) sum += sinf(x[i * j + {index}]) * x[j];
                 return sum;
             }}\n"
        )
    };
    let library = String::from_iter((0..200).map(unused)) + small;
    let job = |source| move || drop(compile(source));
    let [all, library, small] = best_of(3, [&mut job(SOURCE), &mut job(&library), &mut job(small)]);
    compare("compiling these kernels", [all, small], "one small kernel");
    compare(
        "compiling 200 unused functions too",
        [library, small],
        "one small kernel",
    );
}

fn launches(module: &Module) {
    const COUNT: u32 = 100_000;
    let (kernel, stream) = (module.function(c"nothing"), Stream::non_blocking());
    let queued = |count| {
        let gate = Gate::close(stream.0);
        (0..count).for_each(|_| kernel.launch(1, 1, 0, stream.0, &[]).ok().unwrap());
        gate.open();
        stream.synchronize();
    };
    let mut one_by_one = || (0..COUNT / 10).for_each(|_| run(kernel, 1, &[]));
    let [all, tenth, waited] = best_of(
        5,
        [
            &mut || queued(COUNT),
            &mut || queued(COUNT / 10),
            &mut one_by_one,
        ],
    );
    compare("100,000 queued launches", [all, tenth], "a tenth as many");
    let [queued, waited] = [all, waited * 10.0].map(|time| time * 1e6 / f64::from(COUNT));
    println!(
        "{:<34} {queued:9.2} µs queued, {waited:.2} µs when waited for",
        "one launch"
    );
}

fn allocations() {
    let allocate = |count| drop(Vec::from_iter((0..count).map(|_| Buffer::new(&[0_u8; 64]))));
    let times = best_of(5, [&mut || allocate(100_000), &mut || allocate(10_000)]);
    compare("100,000 live allocations", times, "a tenth as many");
}

fn main() {
    let _device = init();
    let cores = get!(|out| hipDeviceGetAttribute(out, hipDeviceAttributeMultiprocessorCount, 0));
    println!("{cores} cores");
    compiling();

    let module = Module::compile(SOURCE);
    vector_add(&module);
    reductions(&module);
    warp_calls(&module);
    launches(&module);
    allocations();
}
