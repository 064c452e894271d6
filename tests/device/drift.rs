//! What differs between HIP 6 and 7: the loader's corrections, and what it leaves as it is.

use super::rig::*;
use support::fetched::on_releases;

fn answers(release: &'static str, steps: &[&str]) -> Vec<String> {
    let mut said = Gpu::new(release, MATCHING).run(PLAIN.loading(), steps);
    said.split_off(2)
}

on_releases!(a_memset_node_needs_its_correction_before_7_0 {
    hip_6_3: assert_eq!(
        answers("6.3", &["memset_node"]),
        ["loader: right", "direct: wrong"]
    ),
    hip_6_4: assert_eq!(
        answers("6.4", &["memset_node"]),
        ["loader: right", "direct: wrong"]
    ),
    hip_7_2: assert_eq!(
        answers("7.2", &["memset_node"]),
        ["loader: right", "direct: right"]
    ),
});

on_releases!(a_kernel_nodes_attribute_needs_none {
    hip_6_3: assert_eq!(answers("6.3", &["kernel_node"]), ["cooperative: 1"]),
    hip_6_4: assert_eq!(answers("6.4", &["kernel_node"]), ["cooperative: 1"]),
    hip_7_2: assert_eq!(answers("7.2", &["kernel_node"]), ["cooperative: 1"]),
});

/// The stand-in's clock in kHz and its chip's id, 0x74a1. A gfx942 has 512 registers a thread.
const ON_7_2: [&str; 3] = ["Ok(100000)", "Ok(29857)", "Ok(512)"];
const ON_6: [&str; 3] = [ON_7_2[0], UNKNOWN, UNKNOWN];
const UNKNOWN: &str = "Err(hipErrorInvalidValue)";

on_releases!(a_device_attribute_answers_the_question_asked_or_fails {
    hip_6_3: assert_eq!(answers("6.3", &["device_attributes"]), ON_6),
    hip_6_4: assert_eq!(answers("6.4", &["device_attributes"]), ON_6),
    hip_7_2: assert_eq!(answers("7.2", &["device_attributes"]), ON_7_2),
});

on_releases!(behaviour_changed_in_7_0_as_the_manual_says {
    hip_6_3: check_behaviour("6.3", "hipSuccess", "hipErrorInvalidValue"),
    hip_6_4: check_behaviour("6.4", "hipSuccess", "hipErrorInvalidValue"),
    hip_7_2: check_behaviour("7.2", "hipErrorInvalidDevice", "hipSuccess"),
});

fn check_behaviour(release: &'static str, last_error: &str, for_null: &str) {
    let steps = [
        "set_device_99",
        "get_device",
        "last",
        "null_pointer_attributes",
    ];
    assert_eq!(
        answers(release, &steps),
        [
            "set_device_99: hipErrorInvalidDevice 0",
            "get_device: hipSuccess 0",
            &format!("last: {last_error} 0"),
            &format!("null_pointer_attributes: {for_null} 0"),
        ]
    );
    assert_listed_as_changed(&["hipGetLastError", "hipPointerGetAttributes"]);
}

// No registry has a library of HIP 7.14, which no longer records it.
on_releases!(
    a_missing_kernel_is_the_last_error_before_7_14_as_the_manual_says {
        hip_6_4: check_missing_kernel("6.4"),
        hip_7_2: check_missing_kernel("7.2"),
    }
);

fn check_missing_kernel(release: &'static str) {
    assert_eq!(
        answers(release, &["missing_kernel"]),
        [
            "hipSuccess, then hipSuccess",
            "hipErrorNotFound, then hipErrorNotFound"
        ]
    );
    assert_listed_as_changed(&["`hipModuleGetFunction` of a missing name", "7.14"]);
}

fn assert_listed_as_changed(parts: &[&str]) {
    let manual = include_str!("../../docs/compatibility.md");
    let (_, changes) = manual.split_once("### Changes of behaviour").unwrap();
    support::assert_mentions(changes, parts);
}
