//! What ROCm 10 added to the libraries, or changed under an old name.

use super::{RUNTIME, log, probe, steps, with_runtime};
use support::consumer::Consumer;
use support::fake::{Fake, HIP_7_0, HIP_7_2};
use support::fetched::fetch;
use support::machine::Machine;
use support::process::{Run, command};

/// The libraries that AMD's wheels cover.
const IN_WHEELS: &str = "hipblas hipblaslt hipfft hiprand rccl roctx amdsmi";

/// Parts of the conditions that are not meant to hold.
const EXCEPTIONS: &[&str] = &[
    // rocRAND's, which hipRAND's header includes.
    "hiprand::ROCRAND_",
    "hiprand::rocrand_",
    "hiprand::uint4",
    // RCCL reads the size from the struct itself, so the shorter one of 2.27 works.
    "ncclConfig_v22800",
    // An interface for inspecting RCCL's settings, which is not bound.
    "rccl::ncclParam",
    // The bindings are those of AMD SMI 27.1, where these have grown.
    "amdsmi_enumeration_info_t",
    "AMDSMI_GPU_BLOCK_LAST",
    // The wheel numbers anonymous types, and gives each bit field a whole word.
    "_struct_",
    "_t_bdf_>",
    "_t_nps_flags_>",
    "_t_ras_info_>",
    "_t_valid_bits_>",
];

#[test]
#[ignore = "downloads AMD's wheels"]
fn every_function_enumerator_and_size_of_amds_wheels_is_there() {
    let printed = command("python3")
        .env("PYTHONPATH", fetch("rocm-bindings-10.0"))
        .args(["-c", include_str!("programs/rocm_10.py")])
        .args(IN_WHEELS.split(' '))
        .succeeds()
        .stdout;
    let is_meant = |condition: &&str| !EXCEPTIONS.iter().any(|it| condition.contains(it));
    let conditions: Vec<&str> = printed.lines().filter(is_meant).collect();
    assert!(conditions.len() > 2000, "only {}", conditions.len());
    let assertion = |condition| format!("const _: () = assert!({condition});\n");
    let assertions: String = conditions.iter().map(assertion).collect();
    let source = format!("use amdhip_sys::*;\n{assertions}fn main() {{}}");
    probe::consumer("rocm-10-wheels")
        .file("src/main.rs", &source)
        .build();
}

const RECORDS_EPILOGUE: &str = r#"
int hipblasLtMatmulDescSetAttribute(void *descriptor, int attribute, unsigned *value, long size) {
    record("epilogue %u", *value);
    return 0;
}"#;

#[test]
fn an_epilogue_reaches_hipblaslt_under_its_own_number_or_not_at_all() {
    // ReLU, the old and the new sigmoid, the old sigmoid with a bias, and the gradient of ReLU.
    let calls = [2, 262144, 1024, 262148, 136].map(|number| format!("epilogue|{number}"));
    let old = ("0 0 0 0 7", "2 262144 262144 262148");
    let new = ("0 0 0 7 0", "2 1024 1024 136");
    let new_function = "void hipblasLtSetSmCountTarget(void) {}";
    for (hip, file, more, (statuses, numbers)) in [
        (HIP_7_0, "libhipblaslt.so.1", "", ("0 7 7 7 7", "2")),
        (HIP_7_2, "libhipblaslt.so.1.2", "", old),
        (HIP_7_2, "libhipblaslt.so.1.3", "", new),
        (HIP_7_2, "libhipblaslt.so", new_function, new),
        (71_526_333, "libhipblaslt.so.1", "", new),
    ] {
        let mut machine = with_runtime();
        let library = Fake::new(RECORDS_EPILOGUE).with(more);
        machine
            .install(RUNTIME, Fake::hip(hip))
            .install(format!("rocm/lib/{file}"), library);
        let printed = steps(&machine, &calls.each_ref().map(String::as_str));
        assert_eq!(printed.trim().replace('\n', " "), statuses, "{hip} {file}");
        let log = log(&machine);
        let received = log.lines().filter_map(|it| it.strip_prefix("epilogue "));
        assert_eq!(Vec::from_iter(received).join(" "), numbers, "{hip} {file}");
    }
}

#[test]
fn a_linked_build_has_the_epilogues_numbers_of_its_library() {
    for (file, number) in [("so.1.2", 262144), ("so.1.4", 1024)] {
        let mut machine = with_runtime();
        machine.install(format!("rocm/lib/libhipblaslt.{file}"), Fake::new(""));
        let main = format!(
            "use amdhip_sys::hipblaslt::*;
             const _: () = assert!(HIPBLASLT_EPILOGUE_SIGMOID.0 == {number});
             const _: () = assert!(HIPBLASLT_EPILOGUE_SIGMOID_EXT.0 == {number});
             fn main() {{}}"
        );
        let consumer = Consumer::new("linked-epilogues", &main).features(&["hipblaslt"]);
        machine.building(consumer).cargo("check").succeeds();
    }
}

#[test]
fn all_to_all_reaches_rccl_under_either_name() {
    let with = |names: &[&str]| {
        let define = |name| {
            format!(
                "int {name}(void *a, void *b, long count) {{ return record(\"{name} %ld\", count), 0; }}"
            )
        };
        let library = Fake::new(&names.iter().map(define).collect::<String>());
        let mut machine = with_runtime();
        machine.install("rocm/lib/librccl.so.1", library);
        let status = steps(&machine, &["all-to-all"]);
        let log = log(&machine);
        status + &String::from_iter(log.lines().filter(|line| line.starts_with("nccl")))
    };
    let (old, new) = ("ncclAllToAll", "ncclAlltoAll");
    assert_eq!(with(&[old]), "ncclSuccess (0)\nncclAllToAll 12");
    assert_eq!(with(&[old, new]), "ncclSuccess (0)\nncclAlltoAll 12");
    assert!(with(&[]).starts_with("ncclInvalidUsage"));
}

#[test]
fn an_end_marker_is_never_a_statuss_name() {
    let printed = steps(&Machine::default(), &["rccl-status|8", "rccl-status|9"]);
    assert_eq!(printed, "ncclTimeout (8)\nunknown ncclResult_t (9)\n");
    let marker = amdhip_sys::hipErrorTbd.to_string();
    assert_eq!(marker, "unknown hipError_t (1055)");
}
