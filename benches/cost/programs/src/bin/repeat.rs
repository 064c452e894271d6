//! `repeat FUNCTION THREADS CALLS` calls a function once, then `CALLS` times on each thread.

use std::hint::black_box;
use std::ptr::{null, null_mut};
use std::{env, thread};

use programs::{dim3, hipGetDeviceCount, hipLaunchKernel};

#[cfg(feature = "cpp-linked")]
#[link(name = "loops")]
unsafe extern "C" {
    safe fn count_devices_from_cpp(calls: u32);
    safe fn launch_from_cpp(calls: u32);
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [function, threads, calls] = &arguments[..] else {
        panic!("usage: repeat FUNCTION THREADS CALLS");
    };
    let repeat: fn(u32) = match function.as_str() {
        "hipGetDeviceCount" => count_devices,
        "hipLaunchKernel" => launch,
        #[cfg(feature = "cpp-linked")]
        "hipGetDeviceCount from C++" => |calls| count_devices_from_cpp(calls),
        #[cfg(feature = "cpp-linked")]
        "hipLaunchKernel from C++" => |calls| launch_from_cpp(calls),
        other => panic!("cannot call {other}"),
    };
    let calls = calls.parse().unwrap();
    repeat(1);
    let threads: Vec<_> = (0..threads.parse().unwrap())
        .map(|_| thread::spawn(move || measured(repeat, calls)))
        .collect();
    for thread in threads {
        thread.join().unwrap();
    }
}

/// callgrind counts only inside this function.
#[unsafe(no_mangle)]
#[inline(never)]
fn measured(repeat: fn(u32), calls: u32) {
    repeat(calls);
    // A tail call would leave this function before the work.
    black_box(calls);
}

fn count_devices(calls: u32) {
    let mut count = 0;
    for _ in 0..calls {
        // SAFETY: `count` is a valid place.
        let _ = unsafe { hipGetDeviceCount(&mut count) };
    }
}

fn launch(calls: u32) {
    let [grid, block] = black_box([64, 256].map(|x| dim3 { x, y: 1, z: 1 }));
    for _ in 0..calls {
        // SAFETY: the benchmark's library reads none of its arguments.
        let _ = unsafe { hipLaunchKernel(null(), grid, block, null_mut(), 0, null_mut()) };
    }
}
