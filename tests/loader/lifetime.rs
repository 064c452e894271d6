//! First calls at awkward points in the life of a process. A panic in one of them aborts it.

use std::sync::{Barrier, OnceLock};
use std::time::Duration;
use std::{env, thread};

use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::assert_mentions;
use support::fake::*;

type Count = Result<i32, hipError_t>;

static COUNT: OnceLock<Count> = OnceLock::new();

extern "C" fn count_devices() {
    COUNT.set(device_count()).unwrap();
}

fn with_and_without_a_runtime() -> [(Scenario, Count); 2] {
    [
        (given_runtime(Fake::hip(HIP_7_2)), Ok(3)),
        (given_no_rocm(), Err(hipErrorSharedObjectInitFailed)),
    ]
}

#[test]
fn before_main() {
    extern "C" fn start() {
        if env::var_os("CALL_BEFORE_MAIN").is_some() {
            count_devices();
        }
    }
    #[used]
    #[unsafe(link_section = ".init_array")]
    static START: extern "C" fn() = start;

    for (scenario, expected) in with_and_without_a_runtime() {
        scenario
            .and(|machine| machine.set("CALL_BEFORE_MAIN", "1"))
            .check(|| assert_eq!(COUNT.get(), Some(&expected)));
    }
}

#[test]
fn at_exit() {
    extern "C" fn report() {
        eprintln!("at exit: {:?}", device_count());
    }
    for (scenario, expected) in with_and_without_a_runtime() {
        // SAFETY: the handler is part of the program, so it is still there at exit.
        let register = || assert_eq!(unsafe { libc::atexit(report) }, 0);
        if let Some(child) = scenario.check(register) {
            assert_mentions(&child.stderr, &[&format!("at exit: {expected:?}")]);
        }
    }
}

#[test]
fn in_a_thread_local_destructor() {
    struct CallsOnDrop;
    impl Drop for CallsOnDrop {
        fn drop(&mut self) {
            count_devices();
        }
    }
    thread_local!(static LOCAL: CallsOnDrop = const { CallsOnDrop });

    for (scenario, expected) in with_and_without_a_runtime() {
        scenario.check(|| {
            thread::spawn(|| LOCAL.with(|_| ())).join().unwrap();
            assert_eq!(COUNT.get(), Some(&expected));
        });
    }
}

const CALLS_BACK: &str = r#"
__attribute__((constructor)) static void call_back(void) {
    ((void (*)(void))strtoull(getenv("CALLBACK"), NULL, 10))();
}
"#;

fn set_callback(callback: extern "C" fn()) {
    // SAFETY: the only other thread is the harness's, which is waiting for this one.
    unsafe { env::set_var("CALLBACK", (callback as usize).to_string()) };
}

#[test]
fn in_the_constructor_of_the_runtime_that_is_being_opened() {
    given_runtime(Fake::hip(HIP_7_2).with(CALLS_BACK)).check(|| {
        set_callback(count_devices);
        assert_loads(RUNTIME);
        assert_eq!(COUNT.get(), Some(&Ok(3)));
    });
}

/// The constructor holds the system loader's lock, which the other thread's first call waits for.
#[test]
fn in_a_constructor_while_another_thread_makes_the_same_first_call() {
    static STARTED: Barrier = Barrier::new(2);
    static IN_CONSTRUCTOR: Barrier = Barrier::new(2);
    extern "C" fn constructor() {
        IN_CONSTRUCTOR.wait();
        thread::sleep(Duration::from_millis(100));
        count_devices();
        assert_eq!(rtc_mark().is_ok(), loader::is_available());
    }
    let other_calls: [fn(); 3] = [
        || assert_eq!(device_count().is_ok(), loader::is_available()),
        || assert_eq!(rtc_mark().is_ok(), loader::is_available()),
        || assert_eq!(load_file(RUNTIME).is_ok(), loader::is_available()),
    ];
    for (is_loaded, other_call) in [false, true]
        .into_iter()
        .flat_map(|is| other_calls.map(|call| (is, call)))
    {
        for (scenario, expected) in with_and_without_a_runtime() {
            scenario
                .and(|machine| machine.install("plugin.so", Fake::new(CALLS_BACK)))
                .and(|machine| machine.install("rocm/lib/libhiprtc.so.7", Fake::rtc(1)))
                .check(|| {
                    set_callback(constructor);
                    if is_loaded {
                        assert_eq!(loader::is_available(), expected.is_ok());
                    }
                    let other = thread::spawn(move || {
                        STARTED.wait();
                        IN_CONSTRUCTOR.wait();
                        other_call();
                    });
                    // Starting a thread takes that lock too.
                    STARTED.wait();
                    open_as_host("plugin.so");
                    other.join().unwrap();
                    assert_eq!(COUNT.get(), Some(&expected));
                });
        }
    }
}
