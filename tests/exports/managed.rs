//! Managed variables, which host code reads and writes without calling HIP.

use std::path::PathBuf;
use std::sync::LazyLock;

use super::rig::*;
use support::process::command;

#[test]
fn hip_7_2_gets_it_before_main_and_is_not_started() {
    let mut start = with_recorder(&BUILT.program);
    assert_eq!(
        run(
            start.env("SHOW_START", "1"),
            "amb",
            &["increment", "search"]
        ),
        lines![
            OPENED,
            registered('a', 1),
            registered('m', 2),
            registered('b', 3),
            "managed is 1041",
            STARTED,
            "available: true",
            exit(&[3, 2, 1]),
        ]
    );
}

#[test]
fn without_a_runtime_it_is_ordinary_memory() {
    let steps = ["increment", "unregister=m", "increment"];
    assert_eq!(
        run(&mut without_rocm(&BUILT.program), "m", &steps),
        ["managed is 41", "managed is 42", MAIN_ENDS]
    );
}

const REGISTRATION: &str = "#1 managed 40 host_m 64 64\n";

static HIP_6_3: LazyLock<PathBuf> = LazyLock::new(|| recorder_of(60342134));

#[test]
fn hip_6_gets_it_only_once_the_program_has_started_the_driver() {
    let mut start = command(&BUILT.program);
    start
        .env("AMDHIP_LIBRARY", &*HIP_6_3)
        .env("SHOW_START", "1");
    assert_eq!(
        run(&mut start, "m", &["increment", "search", "increment"]),
        lines![
            OPENED,
            registered('m', 1).replace(REGISTRATION, ""),
            "managed is 41",
            STARTED,
            COUNTED,
            "#1 managed 41 host_m 64 64",
            "available: true",
            "managed is 1042",
            exit(&[1]),
        ]
    );
}

#[test]
fn hip_6_with_no_device_never_sees_it_however_late_it_comes() {
    let load = step("load_from", &HIP_6_3);
    let rest = registered('m', 1).replace(REGISTRATION, "");
    let asked_first = registered('m', 1).replace(REGISTRATION, &format!("{COUNTED}\n"));
    for (objects, steps, registration) in [
        ("m", &[&load, "increment"][..], format!("{rest}\n{COUNTED}")),
        ("", &[&load, "register=m", "increment"], asked_first),
    ] {
        let mut start = without_rocm(&BUILT.program);
        let steps = [steps, &["unregister=m"]].concat();
        assert_eq!(
            run(start.env("NO_DEVICE", "1"), objects, &steps),
            lines![
                OPENED,
                registration,
                "managed is 41",
                unregistered(1),
                exit(&[])
            ]
        );
    }
}

#[test]
fn main_can_still_choose_another_runtime() {
    let steps = ["increment", &step("load_with", &HIP_6_3), "increment"];
    let said = run(&mut with_recorder(&BUILT.program), "m", &steps);
    let managed: Vec<_> = said
        .iter()
        .filter(|line| line.contains("managed"))
        .collect();
    assert_eq!(
        managed,
        [
            "#1 managed 40 host_m 64 64",
            "managed is 1041",
            "#1 managed 1041 host_m 64 64",
            "managed is 2042"
        ]
    );
}

#[test]
fn a_runtime_that_comes_later_takes_over_its_present_value() {
    for verb in ["load_from", "load_with"] {
        let steps = ["increment", &step(verb, &RECORDER), "increment"];
        assert_eq!(
            run(&mut without_rocm(&BUILT.program), "ma", &steps),
            lines![
                "managed is 41",
                OPENED,
                registered('m', 1).replace("managed 40", "managed 41"),
                registered('a', 2),
                "managed is 1042",
                exit(&[2, 1]),
            ]
        );
    }
}
