//! Programs with no `bindgen` call the newer functions.

use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::{Fake, HIP_7_2};
use support::fetched::Release;
use support::machine::Machine;
use support::process::Run;

const PROGRAM: &str = include_str!("programs/newer.rs");
const HIP_7_15: i32 = 71_526_333;

const FUNCTIONS: &str = "
int hipKernelGetParamInfo(size_t kernel, size_t index, size_t *offset, size_t *size) {
    *offset = kernel + index;
    *size = 8;
    return 0;
}
int hipGreenCtxCreate(size_t *context, size_t resources, int device, unsigned flags) {
    *context = resources + device + flags;
    return 1054;
}
";

fn with_runtime(runtime: Fake) -> Machine {
    let mut machine = Machine::default();
    machine
        .install("rocm/lib/libamdhip64.so.7", runtime)
        .point("ROCM_PATH", "rocm");
    machine
}

#[test]
fn a_fake_7_15_receives_them_linked_and_loaded() {
    for features in [&[][..], &["dynamic-loading"]] {
        let mut machine = with_runtime(Fake::hip(HIP_7_15).with(FUNCTIONS));
        let consumer = Consumer::new("supplement-fake", PROGRAM).features(features);
        let program = machine.building(consumer).build();
        machine.point("LD_LIBRARY_PATH", "rocm/lib");
        assert_eq!(
            machine.command(&program).succeeds().stdout,
            "hipSuccess (0) 43 8\nhipErrorInvalidClusterSize (1054) 502\n"
        );
    }
}

#[test]
fn the_linker_names_those_that_an_older_library_lacks() {
    let machine = with_runtime(Fake::hip(HIP_7_2));
    let consumer = machine.building(Consumer::new("supplement-too-old", PROGRAM));
    let errors = consumer.cargo("build").fails().stderr;
    assert_mentions(&errors, &["hipKernelGetParamInfo", "hipGreenCtxCreate"]);
}

#[test]
#[ignore = "downloads a release of ROCm"]
fn amds_7_2_answers_that_it_lacks_them() {
    let consumer = Consumer::new("supplement-7-2", PROGRAM).features(&["dynamic-loading"]);
    let printed = Release::fetch("7.2").command(consumer.build()).succeeds();
    let status = "hipErrorSharedObjectSymbolNotFound (302)";
    assert_eq!(printed.stdout, format!("{status} 0 0\n{status} 0\n"));
}
