//! Generates kernels from every kind of control flow, and checks which lanes meet at each warp call.
//!
//! `AMDHIP_TEST_SEEDS=1000..6000` runs those seeds in place of the usual few.

mod generate;
mod print;
mod reference;

use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::process::on_the_cpu;
use crate::common::program::c_string;
use crate::common::*;

/// The last warp is partial.
const THREADS: usize = 80;
const KERNELS_PER_SOURCE: usize = 100;

#[test]
fn generated_kernels_match_the_reference() {
    on_the_cpu(|| {
        let seeds = Vec::from_iter(support::random::seeds(0..60));
        let lanes = get!(|out| hipDeviceGetAttribute(out, hipDeviceAttributeWarpSize, 0)) as usize;
        for seeds in seeds.chunks(KERNELS_PER_SOURCE) {
            let kernels = Vec::from_iter(seeds.iter().map(|&seed| generate::kernel(seed)));
            let sources = Vec::from_iter(kernels.iter().map(print::kernel));
            let module =
                Module::compile(&(include_str!("thread.hip").to_owned() + &sources.concat()));
            for (kernel, source) in kernels.iter().zip(&sources) {
                let out = Buffer::<u32>::zeroed(THREADS);
                let function = module.function(&c_string(&format!("seed_{}", kernel.seed)));
                let launched =
                    function.launch(1, THREADS as u32, 0, null_mut(), params![out.ptr()]);
                let statuses = [launched, status!(hipDeviceSynchronize())];
                assert_eq!(statuses, [hipSuccess; 2], "{source}");
                assert!(
                    out.read() == reference::run(kernel, THREADS, lanes),
                    "{source}"
                );
            }
        }
    });
}
