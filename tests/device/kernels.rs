//! With `export-symbols`, calls about compiled kernels answer as they do in a linked program.

use super::rig::*;
use support::fetched::on_releases;

on_releases!(a_matching_gpu_answers_as_when_linked {
    hip_6_3: check_matching("6.3"),
    hip_6_4: check_matching("6.4"),
    hip_7_2: check_matching("7.2"),
});

on_releases!(a_mismatched_gpu_answers_as_when_linked {
    hip_6_3: check_mismatched(Gpu::new("6.3", MISMATCHED), &["launch"]),
    hip_6_4: check_mismatched(Gpu::new("6.4", MISMATCHED), &["launch"]),
    // 7.2 makes a queue before it looks at the kernel, and the stand-in has none.
    hip_7_2: check_mismatched(Gpu::new("7.2", MISMATCHED), &[]),
});

on_releases!(so_it_does_in_a_runtime_that_the_host_has_started {
    hip_6_4: check_hosted("6.4"),
    hip_7_2: check_hosted("7.2"),
});

const QUERIES: [&str; 5] = ["attributes", "occupancy", "function", "address", "size"];

/// Compares the programs with each step as their first call, which is the one that loads the
/// kernel. Returns the answers to those first calls.
fn compare(gpu: &Gpu, steps: &[&str]) -> Vec<String> {
    let linked = PLAIN.linked(gpu);
    let first_answer = |first: &&str| {
        let steps = [&[first, "last"], steps, &["count", "last"]].concat();
        let expected = gpu.run(&linked, &steps);
        assert_eq!(gpu.run(PLAIN.loading(), &steps), expected);
        assert_eq!(expected[..2], [MAIN_STARTS, DRIVER_STARTS]);
        expected[2].clone()
    };
    steps.iter().map(first_answer).collect()
}

fn check_matching(release: &'static str) {
    assert_eq!(
        compare(&Gpu::new(release, MATCHING), &QUERIES),
        [
            "attributes: hipSuccess 1024",
            "occupancy: hipSuccess 8",
            "function: hipSuccess 1",
            "address: hipSuccess 1",
            "size: hipSuccess 4",
        ]
    );
}

fn check_mismatched(gpu: Gpu, more_steps: &[&str]) {
    for answer in compare(&gpu, &[&QUERIES, more_steps].concat()) {
        assert!(answer.contains(": hipErrorInvalid"), "{answer}");
    }
}

fn check_hosted(release: &'static str) {
    let gpu = Gpu::new(release, MISMATCHED);
    let expected = gpu.run(&PLAIN.linked(&gpu), &QUERIES);
    let answers = gpu.started_by_host().run(PLAIN.loading(), &QUERIES);
    assert_eq!(answers[..2], [DRIVER_STARTS, MAIN_STARTS]);
    assert_eq!(answers[2..], expected[2..]);
}

on_releases!(the_driver_starts_at_load_and_not_before {
    hip_6_3: check_start("6.3"),
    hip_7_2: check_start("7.2"),
});

fn check_start(release: &'static str) {
    let run = |steps| Gpu::new(release, MATCHING).run(PLAIN.loading(), steps);
    assert_eq!(run(&[]), [MAIN_STARTS]);
    assert_eq!(
        run(&["load"]),
        [MAIN_STARTS, DRIVER_STARTS, "available: true"]
    );
}

on_releases!(a_kernel_for_the_cpu_fails_to_launch {
    hip_6_4: check_launch_for_cpu("6.4"),
    hip_7_2: check_launch_for_cpu("7.2"),
});

fn check_launch_for_cpu(release: &'static str) {
    for steps in [&["launch_for_cpu"][..], &["count", "launch_for_cpu"]] {
        let said = Gpu::new(release, MATCHING).run(PLAIN.loading(), steps);
        assert_eq!(said[said.len() - 2..], ["hipErrorInvalidDeviceFunction"; 2]);
    }
}
