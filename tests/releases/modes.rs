//! The same source, linked and with `dynamic-loading`.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::{has_gpu, on_releases};
use support::consumer::Consumer;
use support::fetched::Release;
use support::process::{Run, command};

const VERSION: &str = include_str!("programs/version.rs");
const HSA_INIT: &str = include_str!("programs/hsa_init.rs");

on_releases!(links_with_bindings_from_the_installed_headers {
    hip_5_2: check_linked("5.2", &["default"], 50221153),
    hip_5_7: check_linked("5.7", &["default"], 50731921),
    hip_6_4: check_linked("6.4", &["default"], 60443484),
    hip_7_2: check_linked("7.2", &["default"], 70253211),
});

on_releases!(links_with_the_shipped_bindings {
    hip_7_2: check_linked("7.2", &[], 70253211),
});

on_releases!(loads_without_a_dependency_on_hip {
    hip_6_3: check_loaded("6.3", 60342134),
});

on_releases!(hsa_init_answers {
    loaded_6_0: check_hsa_loaded("6.0"),
    loaded_6_3: check_hsa_loaded("6.3"),
    loaded_7_2: check_hsa_loaded("7.2"),
    linked_6_0: check_hsa_linked("6.0"),
    linked_6_3: check_hsa_linked("6.3"),
    linked_7_2: check_hsa_linked("7.2"),
});

/// The libraries that `program` cannot start without.
fn needed(program: &Path) -> String {
    let section = command("readelf").arg("--dynamic").arg(program).succeeds();
    let lines = section.stdout.lines();
    lines.filter(|line| line.contains("(NEEDED)")).collect()
}

fn consumer_name(kind: &str, release: &str) -> String {
    format!("{kind}-{}", release.replace('.', "-"))
}

fn check_linked(name: &str, features: &[&str], version: i32) {
    let release = Release::fetch(name);
    let kind = format!("version-linked{}", features.concat());
    let program = Consumer::new(&consumer_name(&kind, name), VERSION)
        .features(features)
        .env("ROCM_PATH", &release.root)
        .build();
    assert!(needed(&program).contains("libamdhip64.so"));
    let bindings = match features {
        [] => 71526333,
        _ => version,
    };
    assert_eq!(
        release.command(&program).succeeds().stdout,
        format!("bindings {bindings}, runtime {version}\n")
    );
}

fn check_loaded(name: &str, version: i32) {
    let release = Release::fetch(name);
    let program = Consumer::new(&consumer_name("version-loaded", name), VERSION)
        .features(&["default", "dynamic-loading"])
        .env("ROCM_PATH", &release.root)
        .build();
    let needed = needed(&program);
    assert!(needed.contains("libc.so") && !needed.contains("hip"));
    // `ROCM_PATH` alone must be enough.
    let mut program = command(program);
    let output = program.env("ROCM_PATH", &release.root).succeeds().stdout;
    assert!(
        output.ends_with(&format!("runtime {version}\n")),
        "{output}"
    );
}

fn check_hsa_loaded(name: &str) {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        Consumer::new("hsa-init-loaded", HSA_INIT)
            .features(&["dynamic-loading", "hsa"])
            .build()
    });
    assert!(!needed(&PROGRAM).contains("libhsa"));
    check_hsa_answer(&Release::fetch(name), &PROGRAM);
}

fn check_hsa_linked(name: &str) {
    let release = Release::fetch(name);
    let program = Consumer::new(&consumer_name("hsa-init-linked", name), HSA_INIT)
        .features(&["default", "hsa"])
        .env("ROCM_PATH", &release.root)
        .build();
    assert!(needed(&program).contains("libhsa-runtime64.so"));
    check_hsa_answer(&release, &program);
}

fn check_hsa_answer(release: &Release, program: &Path) {
    let expected = if has_gpu() {
        "HSA_STATUS_SUCCESS\n"
    } else {
        "HSA_STATUS_ERROR_OUT_OF_RESOURCES\n"
    };
    assert_eq!(release.command(program).succeeds().stdout, expected);
}
