//! The sampler descriptor, which gained a field after ROCm 7.2 with no change of version.

use super::tables::Headers;
use super::{FEATURES, fake_hsa, with_hsa};
use support::consumer::Consumer;
use support::fake::Fake;
use support::machine::Machine;
use support::process::Run;

/// Prints the descriptor as the runtime reads it.
const RUNTIME: &str = r#"
int hsa_ext_sampler_create_v2(object agent, const unsigned *fields, object *sampler) {
    if (!fields) return INVALID_ARGUMENT;
    for (int i = 0; i < FIELDS; i++) dprintf(1, "%u ", fields[i]);
    sampler->handle = agent.handle;
    return SUCCESS;
}
#if FIELDS == 6
void hsa_ext_image_create_v2(void) {}
#endif
"#;

const CREATE: &str = r#"
use amdhip_sys::hsa::*;

fn create(descriptor: *const hsa_ext_sampler_descriptor_v2_t) {
    let mut sampler = hsa_ext_sampler_t::default();
    let status = unsafe { hsa_ext_sampler_create_v2(hsa_agent_t { handle: 7 }, descriptor, &mut sampler) };
    println!("{status:?} {}", sampler.handle);
}
"#;

const OLDER_PROGRAM: &str = "
fn main() {
    create(&hsa_ext_sampler_descriptor_v2_t { coordinate_mode: 1, filter_mode: 0, address_modes: [3, 4, 1] });
    create(std::ptr::null());
}";

const NEWER_PROGRAM: &str = "
fn main() {
    for mipmap_filter_mode in [2, 1] {
        let (coordinate_mode, filter_mode, address_modes) = (1, 0, [3, 4, 1]);
        create(&hsa_ext_sampler_descriptor_v2_t { coordinate_mode, filter_mode, mipmap_filter_mode, address_modes });
    }
}";

const CREATED: &str = "HSA_STATUS_SUCCESS 7";
const NULL_REFUSED: &str = "HSA_STATUS_ERROR_INVALID_ARGUMENT 0";

fn runtime(fields: usize) -> Fake {
    fake_hsa().with(RUNTIME).arg(&format!("-DFIELDS={fields}"))
}

fn program(name: &str, main: &str) -> Consumer {
    Consumer::new(name, &format!("{CREATE}{main}"))
}

#[track_caller]
fn assert_prints(machine: &Machine, consumer: &Consumer, lines: [&str; 2]) {
    let printed = machine.command(&consumer.build()).succeeds().stdout;
    assert_eq!(Vec::from_iter(printed.lines()), lines);
}

#[test]
fn the_loader_gives_each_runtime_its_own_layout() {
    let consumer = program("hsa-sampler-loaded", OLDER_PROGRAM).features(FEATURES);
    for (fields, read) in [(5, "1 0 3 4 1"), (6, "1 0 2 3 4 1")] {
        let lines = [&format!("{read} {CREATED}"), NULL_REFUSED];
        assert_prints(&with_hsa(runtime(fields)), &consumer, lines);
    }
}

#[test]
#[ignore = "needs libclang and downloads headers"]
fn with_newer_headers_an_older_runtime_refuses_only_a_mipmap_filter() {
    let axes = "hsa_ext_sampler_addressing_mode32_t address_modes[3];";
    let newer = format!("hsa_ext_sampler_filter_mode32_t mipmap_filter_mode; {axes}");
    let headers = Headers::of("headers-7.2").replace("hsa_ext_image.h", axes, &newer);
    let consumer = program("hsa-sampler-newer", NEWER_PROGRAM)
        .features(&["bindgen", "dynamic-loading", "hsa"])
        .env("ROCM_PATH", headers.root());
    let refused = "HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED 0";
    let lines = [&format!("1 0 3 4 1 {CREATED}"), refused];
    assert_prints(&with_hsa(runtime(5)), &consumer, lines);
    let lines = ["1 0 2 3 4 1", "1 0 1 3 4 1"].map(|read| format!("{read} {CREATED}"));
    assert_prints(&with_hsa(runtime(6)), &consumer, [&lines[0], &lines[1]]);
}
