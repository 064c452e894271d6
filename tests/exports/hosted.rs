//! Registrations in a `cdylib` that a host opens.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::rig::*;
use support::native::Native;
use support::temp_dir;

static HOST: LazyLock<PathBuf> = LazyLock::new(|| {
    Native::c(include_str!("fixtures/host.c"))
        .arg("-ldl")
        .program(scratch("host"))
});

/// A runtime as a Python wheel carries it, where no search of folders would find it.
static HOSTS_RUNTIME: LazyLock<PathBuf> =
    LazyLock::new(|| recorder().shared_library(scratch("torch/lib/libamdhip64-1a2b3c4d.so")));

const SCOPES: [&str; 2] = ["local", "global"];

#[test]
fn a_library_searches_at_its_first_launch_and_unregisters_at_exit() {
    for scope in SCOPES {
        let steps = [&step(scope, &BUILT.library), "say=opened", "chevrons=b"];
        assert_eq!(
            run(&mut with_recorder(&HOST), "ab", &steps),
            lines![
                "opened",
                OPENED,
                registered('a', 1),
                registered('b', 2),
                launched('b'),
                exit(&[2, 1]),
            ]
        );
    }
}

#[test]
fn a_library_that_is_closed_unused_opens_no_runtime() {
    let steps = [&step("local", &BUILT.library), "close"];
    assert_eq!(run(&mut with_recorder(&HOST), "ab", &steps), [MAIN_ENDS]);
}

#[test]
fn a_library_without_a_runtime_fails_to_launch_and_closes() {
    let open = step("local", &BUILT.library);
    let steps = [&open, "chevrons=a", "launch=a", "increment", "close"];
    assert_eq!(
        run(&mut without_rocm(&HOST), "am", &steps),
        [NO_RUNTIME, "managed is 41", MAIN_ENDS]
    );
}

#[test]
fn a_library_unregisters_when_it_is_closed_and_can_be_opened_again() {
    let visit = [&step("local", &BUILT.library), "chevrons=a", "close"];
    assert_eq!(
        run(&mut with_recorder(&HOST), "ab", &[visit, visit].concat()),
        lines![
            OPENED,
            registered('a', 1),
            registered('b', 2),
            launched('a'),
            unregistered(2),
            unregistered(1),
            registered('a', 3),
            registered('b', 4),
            launched('a'),
            unregistered(4),
            unregistered(3),
            exit(&[]),
        ]
    );
}

/// `ROCM_PATH` names another recorder, which would print that it was opened.
#[test]
fn a_library_uses_the_runtime_that_its_host_loads_before_or_after_it() {
    for scope in SCOPES {
        let runtime = step(scope, &HOSTS_RUNTIME);
        let library = step("local", &BUILT.library);
        for opening in [&[&*runtime, &library][..], &[&library, &runtime, &library]] {
            let steps = [opening, &["chevrons=a", "launch=b"]].concat();
            assert_eq!(
                run(&mut with_recorder(&HOST), "ab", &steps),
                lines![
                    OPENED,
                    registered('a', 1),
                    registered('b', 2),
                    launched('a'),
                    launched('b'),
                    "hipSuccess",
                    exit(&[2, 1]),
                ],
                "{steps:?}"
            );
        }
    }
}

#[test]
fn a_managed_variable_goes_to_the_hosts_runtime() {
    for scope in SCOPES {
        let runtime = step(scope, &HOSTS_RUNTIME);
        let steps = [&runtime, &step("local", &BUILT.library), "increment"];
        assert_eq!(
            run(&mut with_recorder(&HOST), "m", &steps),
            lines![OPENED, registered('m', 1), "managed is 1041", exit(&[1])]
        );
    }
}

/// If the second library's objects were bound to the first one's symbols, they would wait in a
/// journal that the second one's Rust code does not replay.
#[track_caller]
fn check_two_libraries(library: &Path) {
    let folder = temp_dir();
    let first = folder.path().join("libfirst.so");
    fs::copy(library, &first).unwrap();
    let steps = [&step("global", &first), &step("local", library), "launch=a"];
    assert_eq!(
        run(&mut with_recorder(&HOST), "a", &steps),
        lines![
            OPENED,
            registered('a', 1),
            launched('a'),
            "hipSuccess",
            exit(&[1])
        ]
    );
}

#[test]
fn each_of_two_libraries_registers_through_its_own_symbols() {
    check_two_libraries(&BUILT.library);
}

#[test]
#[ignore = "makes a release build"]
fn the_symbols_survive_link_time_optimisation() {
    let built = Built::new("exports_optimised", LTO);
    check_two_libraries(&built.library);
    assert_eq!(
        run(&mut with_recorder(&built.program), "m", &["chevrons=m"]),
        lines![OPENED, registered('m', 1), launched('m'), exit(&[1])]
    );
}
