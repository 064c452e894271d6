//! Installs that are broken, half removed, or of a release that is not accepted.

use std::fs;

use amdhip_sys::loader;

use crate::observe::*;
use crate::scenario::*;
use support::fake::*;
use support::machine::{Machine, multiarch};

const BROKEN: &str = "broken/lib/libamdhip64.so.7";

type Damage = fn(&mut Machine) -> &mut Machine;

/// Each way to break the file, with what the report says of it.
const DAMAGES: [(Damage, &str); 8] = [
    (|machine| machine.link(BROKEN, "gone"), "No such file"),
    (
        |machine| machine.link(BROKEN, "libamdhip64.so.7"),
        "symbolic links",
    ),
    (|machine| machine.file(BROKEN, ""), "file too short"),
    (
        |machine| machine.file(BROKEN, "text ".repeat(99)),
        "invalid ELF header",
    ),
    (|machine| patched(machine, ELF_CLASS, 1), "wrong ELF class"),
    (
        |machine| patched(machine, ELF_MACHINE, 2),
        "another architecture",
    ),
    (without_dependency, "libamd_comgr.so.3: cannot open"),
    (
        with_undefined_symbol,
        "undefined symbol: hsa_newer_function",
    ),
];

const ELF_CLASS: usize = 4;
const ELF_MACHINE: usize = 18;

fn patched(machine: &mut Machine, offset: usize, byte: u8) -> &mut Machine {
    machine.install(BROKEN, Fake::hip(HIP_7_2));
    let mut bytes = fs::read(machine.path(BROKEN)).unwrap();
    bytes[offset] = byte;
    machine.file(BROKEN, bytes)
}

fn without_dependency(machine: &mut Machine) -> &mut Machine {
    let dependency = machine.path("elsewhere/libamd_comgr.so.3");
    machine
        .install(&dependency, Fake::new(""))
        .install(BROKEN, Fake::hip(HIP_7_2).needing(&dependency))
}

fn with_undefined_symbol(machine: &mut Machine) -> &mut Machine {
    let caller = "int hsa_newer_function(void); int hipInit() { return hsa_newer_function(); }";
    machine.install(BROKEN, Fake::hip(HIP_7_2).with(caller))
}

#[test]
fn a_broken_file_is_reported_with_its_reason() {
    let settings = [
        ("ROCM_PATH", "broken"),
        ("LD_LIBRARY_PATH", "broken/lib"),
        ("AMDHIP_LIBRARY", BROKEN),
    ];
    for (damage, reason) in DAMAGES {
        for (variable, value) in settings {
            given(damage)
                .and(|machine| machine.point(variable, value))
                .check(|| {
                    let report = assert_fails(&[]);
                    let is_explained = |line: &str| line.contains(BROKEN) && line.contains(reason);
                    assert!(report.lines().any(is_explained), "{reason}: {report}");
                });
        }
    }
}

#[test]
fn a_broken_file_does_not_hide_a_later_install() {
    for (damage, _) in DAMAGES {
        given(damage)
            .and(|machine| {
                let list = [machine.path("broken/lib"), machine.path("rocm/lib")];
                machine
                    .install(RUNTIME, Fake::hip(HIP_7_2))
                    .point("ROCM_PATH", "broken")
                    .set("LD_LIBRARY_PATH", std::env::join_paths(list).unwrap())
            })
            .check(|| assert_loads(RUNTIME));
    }
}

#[test]
fn a_dangling_link_does_not_hide_the_file_beside_it() {
    let file = "broken/lib/libamdhip64.so.6";
    given(|machine| {
        machine
            .link(BROKEN, "libamdhip64.so.7.0.70000")
            .file("broken/lib/libamdhip64.so.7.dpkg-old", "")
            .install(file, Fake::hip(HIP_6_4))
            .point("ROCM_PATH", "broken")
    })
    .check(|| assert_loads(file));
}

#[test]
fn a_library_that_is_not_hip_is_passed_over() {
    let given_stub = || {
        given(|machine| machine.install(BROKEN, Fake::new("")))
            .and(|machine| machine.point("ROCM_PATH", "broken"))
    };
    given_stub().check(|| drop(assert_fails(&[BROKEN, "it has no hipRuntimeGetVersion"])));
    given_stub()
        .and(|machine| machine.install(RUNTIME, Fake::hip(HIP_7_2)))
        .and(|machine| machine.point("HIP_PATH", "rocm"))
        .check(|| assert_eq!(loader::load().unwrap().path(), Some(&*path(RUNTIME))));
}

#[test]
fn every_release_of_6_and_7_is_accepted() {
    for version in [60_000_000, HIP_6_0, 71_526_333, 79_999_999] {
        given_runtime(Fake::hip(version))
            .check(|| assert_eq!(loader::load().unwrap().version(), version));
    }
}

#[test]
fn other_majors_are_refused_with_their_version() {
    let releases = [
        ("libamdhip64.so.5", HIP_5_7, "HIP 5.7"),
        ("libamdhip64.so.5.7.31921", HIP_5_7, "HIP 5.7"),
        ("libamdhip64.so", HIP_5_7, "HIP 5.7"),
        ("libamdhip64.so.8", HIP_8_0, "HIP 8.0"),
        ("libamdhip64.so.7", HIP_8_0, "HIP 8.0"),
        ("libamdhip64.so.7", -1, "reports -1"),
    ];
    for (name, version, shown) in releases {
        for (variable, folder) in [("ROCM_PATH", ""), ("LD_LIBRARY_PATH", "lib")] {
            given(|machine| machine.install(format!("lib/{name}"), Fake::hip(version)))
                .and(|machine| machine.point(variable, folder))
                .check(|| {
                    assert_fails(&[name, shown]);
                    assert!(!loader::has_symbol("hipGetDeviceCount"));
                });
        }
    }
}

#[test]
fn a_version_call_that_fails_is_reported() {
    given_runtime(Fake::new(
        "int hipRuntimeGetVersion(int *version) { return 35; }",
    ))
    .check(|| drop(assert_fails(&[RUNTIME, "status 35"])));
}

#[test]
fn a_refused_runtime_stays_open_and_no_second_joins_it() {
    given_runtime(Fake::hip(HIP_8_0))
        .and(|machine| machine.install("other/lib/libamdhip64.so.6", Fake::hip(HIP_6_4)))
        .and(|machine| machine.point("HIP_PATH", "other"))
        .check(|| {
            assert_fails(&["HIP 8.0"]);
            assert_opened(&[RUNTIME]);
        });
}

#[test]
fn an_old_release_that_its_name_gives_away_is_not_opened() {
    let wanted = "opt/rocm/lib/libamdhip64.so.7";
    let places = [
        ("old/lib".to_owned(), "ROCM_PATH", "old"),
        ("old/lib".to_owned(), "LD_LIBRARY_PATH", "old/lib"),
        (format!("usr/{}", multiarch()), "ROCM_PATH", "gone"),
    ];
    for (folder, variable, value) in places {
        given(|machine| {
            machine
                .install(format!("{folder}/libamdhip64.so.5"), Fake::hip(HIP_5_7))
                .link(format!("{folder}/libamdhip64.so"), "libamdhip64.so.5")
                .install(wanted, Fake::hip(HIP_7_2))
                .point(variable, value)
        })
        .check(|| assert_loads(wanted));
    }
}
