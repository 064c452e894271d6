//! Whole builds of a user's crate, through Cargo and the linker.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::installs::*;
use super::script::{LINKED, LOADING, run};
use support::consumer::Consumer;
use support::fake::{Fake, HIP_6_4, HIP_7_2};
use support::machine::{LOG, Machine};
use support::process::{Run, command};
use support::target::Target;
use support::{assert_mentions, copy_checkout};

const PRINTS_VERSION: &str = r#"
fn main() {
    let mut version = 0;
    unsafe { amdhip_sys::hipRuntimeGetVersion(&mut version) }.ok().unwrap();
    print!("{version}");
}
"#;

const WAYS_OUT: [&str; 3] = ["Install ROCm", "set ROCM_PATH", "dynamic-loading"];

fn output_of(program: &Path, library_path: &Path) -> String {
    let mut program = command(program);
    program
        .env("LD_LIBRARY_PATH", library_path)
        .succeeds()
        .stdout
}

#[test]
fn a_versioned_file_alone_links_and_leaves_no_rpath() {
    let mut machine = Machine::default();
    machine
        .install("a wheel/lib/libamdhip64.so.7", Fake::hip(HIP_7_2))
        .point("ROCM_PATH", "a wheel");
    let program = machine
        .building(Consumer::new("build-wheel", PRINTS_VERSION))
        .build();
    assert_eq!(
        output_of(&program, &machine.path("a wheel/lib")),
        "70253211"
    );
    assert_mentions(
        &machine.command(&program).fails().stderr,
        &["libamdhip64.so.7"],
    );
}

#[test]
fn with_no_rocm_check_and_doc_pass_and_the_linker_names_the_ways_out() {
    let machine = Machine::default();
    let consumer = machine.building(Consumer::new("build-no-rocm", PRINTS_VERSION));
    consumer.cargo("check").succeeds();
    consumer.cargo("doc").arg("--no-deps").succeeds();
    let errors = consumer.cargo("build").fails().stderr;
    assert_mentions(errors.split_once("error: linking").unwrap().1, &WAYS_OUT);
}

/// A linker that alone knows of the machine's folder `store/lib`, as Nix's does.
fn wrap_linker(machine: &mut Machine) -> PathBuf {
    let script = "#!/bin/sh\nexec cc \"$@\" -L\"$MACHINE_ROOT/store/lib\"\n";
    let linker = machine.file("wrapper", script).path("wrapper");
    fs::set_permissions(&linker, PermissionsExt::from_mode(0o755)).unwrap();
    linker
}

#[test]
fn a_library_that_only_the_linker_knows_is_linked() {
    let mut machine = Machine::default();
    machine.install("store/lib/libamdhip64.so", Fake::hip(HIP_7_2));
    let triple = Target::Host.triple().to_uppercase().replace('-', "_");
    let consumer = Consumer::new("build-wrapped", PRINTS_VERSION)
        .env(
            &format!("CARGO_TARGET_{triple}_LINKER"),
            wrap_linker(&mut machine),
        )
        .env("CARGO_TARGET_DIR", machine.path("target"));
    machine.building(consumer).cargo("build").succeeds();
    let program = machine.path("target/debug/build-wrapped");
    assert_eq!(output_of(&program, &machine.path("store/lib")), "70253211");
}

#[test]
fn a_library_that_only_the_linker_knows_must_fit_too() {
    let mut machine = Machine::default();
    let flags = format!("-Clinker={}", wrap_linker(&mut machine).display());
    machine.set("CARGO_ENCODED_RUSTFLAGS", flags);
    assert_mentions(run(&machine, LINKED).all("rustc-link-lib")[0], &WAYS_OUT);
    machine
        .install("store/lib/libamdhip64.so.6", Fake::hip(HIP_6_4))
        .link("store/lib/libamdhip64.so", "libamdhip64.so.6");
    run(&machine, LINKED).assert_stops(&["is HIP 6"]);
}

#[test]
fn another_crate_that_links_amdhip64_may_be_an_optional_dependency() {
    let other = "[package]\nname = \"other-sys\"\nedition = \"2024\"\nlinks = \"amdhip64\"\n";
    Consumer::new("build-two-links", "fn main() {}")
        .file("other/Cargo.toml", other)
        .file("other/build.rs", "fn main() {}")
        .file("other/src/lib.rs", "")
        .features(LOADING)
        .manifest(r#"other-sys = { path = "other", optional = true }"#)
        .build();
}

#[test]
#[ignore = "needs git"]
fn the_ways_out_are_named_for_a_git_dependency_too() {
    // A fixed place, so that Cargo keeps one clone of it however often the test runs.
    let repository = Path::new(env!("CARGO_TARGET_TMPDIR")).join("repository");
    if repository.exists() {
        fs::remove_dir_all(&repository).unwrap();
    }
    fs::create_dir(&repository).unwrap();
    copy_checkout(&repository);
    let identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
    ];
    for step in [
        &["init"][..],
        &["add", "."],
        &["commit", "--no-gpg-sign", "-m", "Copy"],
    ] {
        command("git")
            .current_dir(&repository)
            .args(identity)
            .args(step)
            .succeeds();
    }

    let machine = Machine::default();
    let source = format!("git = {:?}", format!("file://{}", repository.display()));
    let consumer = Consumer::new("build-git", PRINTS_VERSION).depend_with(&source);
    let errors = machine.building(consumer).cargo("build").fails().stderr;
    assert_mentions(errors.split_once("error: linking").unwrap().1, &WAYS_OUT);
}

#[test]
fn a_library_that_does_not_fit_stops_the_build() {
    let mut machine = with_rocm_path();
    machine.library("rocm/lib", "6.4.1");
    let consumer = machine.building(Consumer::new("build-old-library", PRINTS_VERSION));
    let errors = consumer.cargo("check").fails().stderr;
    assert_mentions(&errors, &["is HIP 6.4.1", "libclang", "dynamic-loading"]);
}

#[test]
fn a_second_build_is_redone_only_if_the_install_changed() {
    let mut machine = Machine::default();
    for (root, version) in [("one", 70_100_000), ("two", 70_200_000)] {
        let name = format!("libamdhip64.so.7.{root}");
        let fake = Fake::hip(version).arg(&format!("-Wl,-soname,{name}"));
        machine
            .headers(root, "7.2.1")
            .install(format!("{root}/lib/libamdhip64.so"), fake)
            .link(
                format!("both/{name}"),
                format!("../{root}/lib/libamdhip64.so"),
            );
    }
    let consumer = Consumer::new("build-twice", PRINTS_VERSION).isolated();
    let consumer = machine.building(consumer);
    let rebuilds = |subcommand, root: &str| {
        let mut cargo = consumer.cargo(subcommand);
        let log = cargo
            .env("ROCM_PATH", machine.path(root))
            .arg("--verbose")
            .succeeds()
            .stderr;
        !log.contains("Fresh amdhip-sys")
    };
    for (root, version) in [("one", "70100000"), ("two", "70200000")] {
        assert!(rebuilds("build", root));
        assert!(!rebuilds("build", root));
        assert_eq!(
            output_of(&consumer.program(), &machine.path("both")),
            version
        );
    }
    fs::write(
        machine.path("two/include/hip/hip_version.h"),
        version_header("7.3.1"),
    )
    .unwrap();
    assert!(rebuilds("build", "two"));

    assert!(rebuilds("check", "gone"));
    assert!(!rebuilds("check", "gone"));
}

const PASSES_METADATA_ON: &str = r#"
fn main() {
    let values = ["VERSION", "ROOT", "INCLUDE", "LIB", "HIPCC"]
        .map(|key| std::env::var(format!("DEP_AMDHIP64_{key}")).unwrap());
    println!("cargo::rustc-env=METADATA={}", values.join(" "));
}
"#;

#[test]
fn a_dependent_gets_the_metadata_and_no_rocm_program_is_run() {
    let mut machine = with_rocm_path();
    machine
        .headers("rocm", "7.99.12345")
        .install("rocm/lib/libamdhip64.so", Fake::hip(HIP_7_2));
    for program in ["rocm/bin/hipcc", "rocm/bin/hipconfig"] {
        machine.file(
            program,
            "#!/bin/sh\necho broken | tee \"$FAKE_LOG\" >&2\nexit 1\n",
        );
        fs::set_permissions(machine.path(program), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let root = machine.path("rocm").display().to_string();
    for features in [LINKED, LOADING] {
        let consumer = Consumer::new(
            "build-metadata",
            r#"fn main() { print!(env!("METADATA")) }"#,
        )
        .file("build.rs", PASSES_METADATA_ON)
        .features(features);
        let printed = command(machine.building(consumer).build())
            .succeeds()
            .stdout;
        assert_eq!(
            printed,
            format!("7.15.26333 {root} {root}/include {root}/lib {root}/bin/hipcc")
        );
    }
    assert!(!machine.path(LOG).exists());
}
