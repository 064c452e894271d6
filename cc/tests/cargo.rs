//! amdhip-cc under Cargo itself: when it rebuilds, and the example's tests.

use std::fs;

use crate::script::dependency;
use support::consumer::Consumer;
use support::process::Run;
use support::{assert_mentions, checkout, temp_dir, write};

const BUILD_SCRIPT: &str = r#"
    fn main() {
        let out_dir = std::env::var("OUT_DIR").unwrap();
        std::fs::write(format!("{out_dir}/generated.h"), "").unwrap();
        amdhip_cc::Build::new().file("a.hip").includes(["my headers", &out_dir]).code_object("a");
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/ran"), "").unwrap();
    }"#;

#[test]
fn a_changed_header_or_target_rebuilds_and_nothing_else_does() {
    let folder = temp_dir();
    let consumer = Consumer::empty("cc_rebuilds")
        .within(&folder.path().join("my crates"))
        .features(&["export-symbols"])
        .manifest(&format!("[build-dependencies]\n{}", dependency("cc")))
        .file("src/lib.rs", "")
        .file("build.rs", BUILD_SCRIPT)
        .file("a.hip", "#include <outer.h>\n#include <generated.h>")
        .file("my headers/outer.h", "#include \"inner.h\"")
        .file("my headers/inner.h", "");
    let has_run = || {
        consumer.cargo("build").env("GPU_TARGETS", "cpu").succeeds();
        fs::remove_file(consumer.folder().join("ran")).is_ok()
    };
    assert!(has_run());
    write(consumer.folder().join("my headers/unused.h"), "");
    write(consumer.folder().join("src/lib.rs"), "// Changed.");
    assert!(!has_run());
    write(consumer.folder().join("my headers/inner.h"), "// Changed.");
    assert!(has_run());
    let said = consumer.cargo("build").env("GPU_TARGETS", "gpu").fails();
    assert_mentions(&said.stderr, &["unknown target \"gpu\""]);
}

/// The example is linked, and has amdhip-cpu as a dev-dependency.
#[test]
#[ignore = "builds bindgen"]
fn the_example_passes_its_test_on_the_cpu() {
    let mut cargo = Consumer::empty("cc_example").cargo("test");
    cargo
        .current_dir(checkout().join("examples/compiled-kernel"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_PROFILE_DEV_INCREMENTAL", "false")
        .env("GPU_TARGETS", "cpu");
    assert_mentions(&cargo.succeeds().stdout, &["ok. 1 passed"]);
}
