//! Registrations in an executable, under each way of getting a runtime.

use super::rig::*;

#[track_caller]
fn run_with_recorder(objects: &str, steps: &[&str]) -> Vec<String> {
    run(&mut with_recorder(&BUILT.program), objects, steps)
}

#[test]
fn registering_and_exiting_open_no_library() {
    assert_eq!(run_with_recorder("ab", &[]), [MAIN_ENDS]);
}

#[test]
fn whichever_call_comes_first_searches_and_replays() {
    let launch = launched('a');
    for (step, answer) in [
        ("search", "available: true".to_owned()),
        ("chevrons=a", launch.clone()),
        ("launch=a", format!("{launch}\nhipSuccess")),
        ("launch_from_c=a", format!("{launch}\nhipSuccess")),
    ] {
        assert_eq!(
            run_with_recorder("abc", &["say=main", step]),
            lines![
                "main",
                OPENED,
                registered('a', 1),
                registered('b', 2),
                registered('c', 3),
                answer,
                exit(&[3, 2, 1]),
            ]
        );
    }
}

#[test]
fn load_from_and_load_with_replay_before_they_return_even_after_a_failed_search() {
    for verb in ["load_from", "load_with"] {
        let load = step(verb, &RECORDER);
        for failure in [None, Some("launch_from_c=b")] {
            let steps = [failure.as_slice(), &[&load, "say=loaded", "chevrons=b"]].concat();
            let mut expected = lines![
                OPENED,
                registered('a', 1),
                registered('b', 2),
                "loaded",
                launched('b'),
                exit(&[2, 1]),
            ];
            expected.splice(..0, failure.map(|_| NO_RUNTIME.into()));
            let start = &mut without_rocm(&BUILT.program);
            assert_eq!(run(start, "ab", &steps), expected, "{verb}");
        }
    }
}

#[test]
fn everything_is_registered_before_the_driver_starts() {
    let (from, with) = (step("load_from", &RECORDER), step("load_with", &RECORDER));
    for load in ["search", &from, &with] {
        let mut start = with_recorder(&BUILT.program);
        assert_eq!(
            run(start.env("SHOW_START", "1"), "ab", &[load])[..12],
            lines![OPENED, registered('a', 1), registered('b', 2), STARTED]
        );
    }
}

#[test]
fn a_runtime_that_follows_a_refused_one_gets_everything() {
    let mut start = without_rocm(&BUILT.program);
    start.env("AMDHIP_LIBRARY", recorder_of(80_000_000));
    let steps = ["search", &step("load_from", &RECORDER), "chevrons=a"];
    assert_eq!(
        run(&mut start, "a", &steps),
        lines![
            OPENED,
            registered('a', 1),
            "available: false",
            OPENED,
            registered('a', 1),
            launched('a'),
            exit(&[1]),
            DESTROYED,
        ]
    );
}

#[test]
fn without_a_runtime_launches_fail_and_the_exit_is_clean() {
    let steps = ["chevrons=a", "launch=a", "launch_from_c=b", "unregister=a"];
    assert_eq!(
        run(&mut without_rocm(&BUILT.program), "ab", &steps),
        [NO_RUNTIME, NO_RUNTIME, MAIN_ENDS]
    );
}

#[test]
fn later_registrations_go_straight_through() {
    let steps = ["search", "register=b", "say=done", "unregister=b"];
    assert_eq!(
        run_with_recorder("a", &steps),
        lines![
            OPENED,
            registered('a', 1),
            "available: true",
            registered('b', 2),
            "done",
            unregistered(2),
            exit(&[1]),
        ]
    );
}

#[test]
fn an_object_unregistered_before_the_load_never_reaches_the_runtime() {
    assert_eq!(
        run_with_recorder("abc", &["unregister=b", "say=done", "launch=b"]),
        lines![
            "done",
            OPENED,
            registered('a', 1),
            registered('c', 2),
            "hipErrorInvalidDeviceFunction",
            exit(&[2, 1]),
        ]
    );
}

#[test]
fn an_object_unregistered_after_the_load_leaves_at_once_and_can_come_back() {
    let steps = [
        "chevrons=a",
        "unregister=a",
        "register=a",
        "chevrons=a",
        "unregister=a",
    ];
    assert_eq!(
        run_with_recorder("ab", &steps),
        lines![
            OPENED,
            registered('a', 1),
            registered('b', 2),
            launched('a'),
            unregistered(1),
            registered('a', 3),
            launched('a'),
            unregistered(3),
            exit(&[2]),
        ]
    );
}

#[test]
fn the_runtime_may_open_a_library_with_kernels_during_the_replay() {
    let profiler = c_fixture(include_str!("fixtures/objects.c"))
        .arg("-DAT_START=\"p\"")
        .arg("-fvisibility=hidden")
        .shared_library(scratch("libprofiler.so"));
    let mut start = with_recorder(&BUILT.program);
    assert_eq!(
        run(start.env("PROFILER", profiler), "a", &["chevrons=a"]),
        lines![
            OPENED,
            registered('p', 1),
            registered('a', 2),
            launched('a'),
            exit(&[2, 1]),
        ]
    );
}

const ROUNDS: usize = 20;

#[test]
fn no_racing_thread_launches_before_the_replay_ends() {
    let load_from = step("load_from", &RECORDER);
    let race = format!("race=chevrons=c,{load_from},launch=c,launch_from_c=c,chevrons=c,launch=c");
    for _ in 0..ROUNDS {
        let mut seen = run_with_recorder("abc", &[&race]);
        seen.retain(|line| line != "hipSuccess");
        assert_eq!(
            seen,
            lines![
                OPENED,
                registered('a', 1),
                registered('b', 2),
                registered('c', 3),
                vec![launched('c'); 5].join("\n"),
                exit(&[3, 2, 1]),
            ]
        );
    }
}

#[test]
fn objects_may_come_and_go_while_another_thread_loads() {
    let race = "race=register=c,search,unregister=b,register=d";
    for _ in 0..ROUNDS {
        let seen = run_with_recorder("ab", &[race, "unregister=c", "unregister=d"]);
        let mut objects = String::new();
        for number in 1.. {
            let mut own = seen.clone();
            own.retain(|line| line.starts_with(&format!("#{number} ")));
            let Some(object) = own.first().and_then(|line| line.chars().last()) else {
                break;
            };
            let expected = lines![registered(object, number), unregistered(number)];
            assert_eq!(own, expected, "{seen:#?}");
            objects.push(object);
        }
        // Either all of `b`'s registrations reach the runtime, or none.
        let objects = objects.replacen('b', "", 1);
        assert!(matches!(&*objects, "acd" | "adc"), "{seen:#?}");
        assert!(!seen.iter().any(|line| line.starts_with("#0")), "{seen:#?}");
    }
}
