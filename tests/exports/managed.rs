//! Managed variables, which host code reads and writes without calling HIP.

use crate::rig::*;

#[test]
fn a_managed_variable_loads_the_runtime_before_main_and_lives_there() {
    let steps = ["say=main", "increment"];
    assert_eq!(
        run(&mut with_recorder(&BUILT.program), "amb", &steps),
        lines![
            OPENED,
            registered('a', 1),
            registered('m', 2),
            registered('b', 3),
            "main",
            "managed is 1041",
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

const HIP_6_3: &str = "60342134";
const REGISTRATION: &str = "#1 managed 40 host_m 64 64";

#[test]
fn hip_6_is_first_asked_for_a_device() {
    let mut start = with_recorder(&BUILT.program);
    let registered = registered('m', 1).replace("#1 managed", &format!("{COUNTED}\n#1 managed"));
    assert_eq!(
        run(start.env("VERSION", HIP_6_3), "m", &["increment"]),
        lines![OPENED, registered, "managed is 1041", exit(&[1])]
    );
}

#[test]
fn hip_6_with_no_device_never_sees_it_however_late_it_comes() {
    let load = step("load_from", &RECORDER);
    for start in [with_recorder, without_rocm] {
        let mut start = start(&BUILT.program);
        start.env("VERSION", HIP_6_3).env("NO_DEVICE", "1");
        let registered = registered('m', 1).replace(REGISTRATION, COUNTED);
        assert_eq!(
            run(&mut start, "m", &[&load, "increment"]),
            lines![OPENED, registered, "managed is 41", exit(&[1])]
        );
    }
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
