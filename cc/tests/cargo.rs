//! amdhip-cc under Cargo itself: when it rebuilds, its jobs, checking with no compiler, and the example.

use std::fs;

use crate::script::{Package, dependency};
use support::consumer::Consumer;
use support::process::{Run, command};
use support::{assert_mentions, checkout, read, temp_dir, write};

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

#[test]
fn crates_share_cargos_jobs() {
    let build_script = r#"fn main() {
        amdhip_cc::Build::new().files(["a.hip", "b.hip", "c.hip"]).compile("k");
    }"#;
    let with_cc = format!("[build-dependencies]\n{}", dependency("cc"));
    let (package, folder) = (Package::new(&[]), temp_dir());
    let mut consumer = Consumer::empty("cc_jobs").within(folder.path());
    for name in ["one", "two", "three"] {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2024'\n{with_cc}");
        let files = ["a.hip", "b.hip", "c.hip", "src/lib.rs"].map(|file| (file, ""));
        let crate_files = [("Cargo.toml", &*manifest), ("build.rs", build_script)];
        for (file, text) in files.into_iter().chain(crate_files) {
            consumer = consumer.file(&format!("{name}/{file}"), text);
        }
        consumer = consumer.manifest(&format!("{name}.path = '{name}'"));
    }
    let mut cargo = consumer.file("src/lib.rs", "").cargo("check");
    cargo.env("HIPCC", package.add_program("compiler.sh", "clang++"));
    cargo.env("GPU_TARGETS", "gfx942");
    cargo.env("COUNT_IN", package.path("out"));
    cargo.arg("-j3").succeeds();
    let counts = read(package.path("out/counts"));
    let counts: Vec<u32> = counts.lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(counts.len(), 9);
    assert!(counts.iter().all(|&running| running <= 3), "{counts:?}");
}

/// The program includes the code object without using the package's library.
#[test]
fn without_a_compiler_a_crate_checks_but_does_not_link_until_one_is_installed() {
    let build_script = r#"fn main() {
        let mut build = amdhip_cc::Build::new();
        build.file("a.hip").targets(["gfx942"]).code_object("a");
        build.compile("b");
    }"#;
    let main = r#"fn main() { print!("{}", include_str!(concat!(env!("OUT_DIR"), "/a.co"))) }"#;
    let package = Package::new(&[]);
    let consumer = Consumer::new("cc_no_compiler", main)
        .features(&["export-symbols"])
        .manifest(&format!("[build-dependencies]\n{}", dependency("cc")))
        .file("src/lib.rs", "")
        .file("build.rs", build_script)
        .file("a.hip", "")
        .env("HIPCC", package.path("bin/clang++"));
    consumer.cargo("check").arg("--all-targets").succeeds();
    consumer.cargo("doc").arg("--no-deps").succeeds();
    for subcommand in ["build", "test"] {
        let said = consumer.cargo(subcommand).fails().stderr;
        let errors = &said[said.find("\nerror").unwrap()..];
        assert_mentions(errors, &["cannot run the HIP compiler", "GPU_TARGETS=cpu"]);
    }
    package.add_program("compiler.sh", "bin/clang++");
    let said = command(consumer.build()).succeeds().stdout;
    assert_mentions(&said, &["--offload-arch=gfx942"]);
}

#[test]
fn without_the_cpu_feature_its_compiler_is_not_built_and_the_error_names_the_feature() {
    let build_script = r#"fn main() { amdhip_cc::Build::new().file("a.hip").compile("a"); }"#;
    let consumer = Consumer::new("cc_without_cpu", "fn main() {}")
        .manifest(&format!("[build-dependencies]\n{}", dependency("cc")))
        .manifest("amdhip-cc.default-features = false")
        .file("build.rs", build_script)
        .file("a.hip", "")
        .env("GPU_TARGETS", "cpu");
    let crates = consumer.cargo("tree").succeeds().stdout;
    assert!(crates.contains("amdhip-cc") && !crates.contains("amdhip-cpu"));
    let said = consumer.cargo("check").fails().stderr;
    assert_mentions(&said, &["turn on the `cpu` feature"]);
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
