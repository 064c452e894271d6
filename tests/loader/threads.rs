//! Many threads that ask at once.

use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{ptr, thread};

use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::fake::*;

const THREADS: usize = 16;
const ROUNDS: usize = 20;

/// Keeps the library half open for long enough that the other threads arrive.
const SLOW_START: &str = "__attribute__((constructor)) static void start(void) { usleep(2000); }";

fn race<T: Send>(work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = Barrier::new(THREADS);
    let run = |index| {
        start.wait();
        work(index)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS)
            .map(|index| scope.spawn(move || run(index)))
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

#[test]
fn first_calls_all_succeed_and_open_each_library_once() {
    let rtc = "rocm/lib/libhiprtc.so.7";
    for _ in 0..ROUNDS {
        given_runtime(Fake::hip(HIP_7_2).with(SLOW_START))
            .and(|machine| machine.install(rtc, Fake::rtc(1).with(SLOW_START)))
            .check(|| {
                race(|index| match index % 3 {
                    0 => assert_eq!(device_count(), Ok(3)),
                    1 => assert_eq!(rtc_mark(), Ok(1)),
                    _ => assert!(loader::has_symbol("hipSetDevice")),
                });
                assert_opened(&[RUNTIME, rtc]);
            });
    }
}

#[test]
fn rival_requests_leave_one_runtime_and_open_no_other() {
    let rivals = ["a/own.so", "b/own.so"];
    for round in 0..2 * ROUNDS {
        given_runtime(Fake::hip(HIP_7_2).with(SLOW_START))
            .and(|machine| machine.install(rivals[0], Fake::hip(HIP_6_4).with(SLOW_START)))
            .and(|machine| machine.install(rivals[1], Fake::hip(HIP_7_0).with(SLOW_START)))
            .check(|| {
                let results = race(|index| match (index + round) % 5 {
                    0 => (Some(HIP_6_4), load_file(rivals[0])),
                    1 => (Some(HIP_7_0), load_file(rivals[1])),
                    2 => (None, load_file("gone.so")),
                    3 => (Some(HIP_7_2), load_own(|_| ())),
                    _ => {
                        device_count().unwrap();
                        let runtime = loader::load().unwrap();
                        (Some(runtime.version()), Ok(runtime))
                    }
                });
                let winner = loader::load().unwrap();
                for (asked, result) in results {
                    match result {
                        Ok(got) => assert!(ptr::eq(got, winner) && asked == Some(got.version())),
                        Err(_) => {
                            assert!(asked != Some(winner.version()) || asked == Some(HIP_7_2))
                        }
                    }
                }
                assert_eq!(log().len(), winner.path().iter().len(), "{:?}", log());
            });
    }
}

#[test]
fn a_failing_search_cannot_undo_a_runtime_given_meanwhile() {
    for round in 0..ROUNDS {
        given_no_rocm().check(|| {
            race(|index| {
                if index == round % THREADS {
                    load_own(|_| ()).unwrap();
                    assert_eq!(device_count(), Ok(5));
                }
                assert!([Ok(5), Err(hipErrorSharedObjectInitFailed)].contains(&device_count()));
            });
            assert_eq!(race(|_| device_count()), [Ok(5); THREADS]);
        });
    }
}

#[test]
fn a_resolver_is_not_asked_again_for_a_function_that_all_threads_have_called() {
    static LOOKUPS: AtomicUsize = AtomicUsize::new(0);
    given_no_rocm().check(|| {
        load_own(|name| {
            LOOKUPS.fetch_add((name == c"hipGetDeviceCount").into(), Ordering::Relaxed);
            thread::yield_now();
        })
        .unwrap();
        assert_eq!(race(|_| device_count()), [Ok(5); THREADS]);
        assert!((1..=THREADS).contains(&LOOKUPS.swap(0, Ordering::Relaxed)));
        assert_eq!(race(|_| device_count()), [Ok(5); THREADS]);
        assert_eq!(LOOKUPS.load(Ordering::Relaxed), 0);
    });
}

/// Its constructor runs under the system loader's lock, and calls back once the resolver is entered.
const CALLS_BACK: &str = r#"
__attribute__((constructor)) static void start(void) {
    ((void (*)(void))strtoull(getenv("CALLBACK"), NULL, 10))();
}
"#;

#[test]
fn a_resolver_may_call_dlsym_while_a_constructor_calls_the_same_function() {
    static MEET: Barrier = Barrier::new(2);
    static LOOKUPS: AtomicUsize = AtomicUsize::new(0);
    extern "C" fn in_constructor() {
        MEET.wait();
        MEET.wait();
        assert_eq!(device_count(), Ok(5));
    }
    given(|machine| machine.install("plugin.so", Fake::new(CALLS_BACK))).check(|| {
        let callback = (in_constructor as *const () as usize).to_string();
        // SAFETY: no other thread reads the environment yet.
        unsafe { std::env::set_var("CALLBACK", callback) };
        load_own(|name| {
            if name == c"hipGetDeviceCount" && LOOKUPS.fetch_add(1, Ordering::Relaxed) == 0 {
                MEET.wait();
                // SAFETY: the address is not used.
                drop(unsafe { libloading::os::unix::Library::this().get::<*mut u8>(name) });
            }
        })
        .unwrap();
        thread::scope(|scope| {
            scope.spawn(|| open_as_host("plugin.so"));
            MEET.wait();
            assert_eq!(device_count(), Ok(5));
        });
    });
}
