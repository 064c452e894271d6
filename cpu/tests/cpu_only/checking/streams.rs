//! Races between operations. Each scenario runs with the wait that it needs, and then without.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};
use std::thread;
use std::time::Duration;

use amdhip_sys::*;

use crate::common::process::in_own_process;
use crate::common::*;

pub const SOURCE: &str = r#"
extern "C" __global__ void fill(unsigned *words) { words[threadIdx.x] = 7; }
extern "C" __global__ void read(unsigned *words) { if (words[threadIdx.x] == 99) __builtin_trap(); }
extern "C" __global__ void count(unsigned *words) { atomicAdd(words + threadIdx.x, 1); }
"#;

struct Scene<'a> {
    module: &'a Module,
    words: Buffer<u32>,
    pinned: *mut c_void,
    a: Stream,
    b: Stream,
    /// Whether to do what orders the two accesses.
    waits: bool,
}

impl Scene<'_> {
    fn launch(&self, kernel: &CStr, stream: hipStream_t, words: *mut c_void) {
        let kernel = self.module.function(kernel);
        assert_eq!(kernel.launch(1, 4, 0, stream, params![words]), hipSuccess);
    }

    fn fill(&self, stream: hipStream_t) {
        self.launch(c"fill", stream, self.words.ptr());
    }

    fn order(&self, first: &Stream, second: &Stream) {
        let event = Event::recorded(first.0);
        if self.waits {
            ok!(hipStreamWaitEvent(second.0, event.0, 0));
        }
    }

    fn synchronize(&self, stream: hipStream_t) {
        if self.waits {
            ok!(hipStreamSynchronize(stream));
        }
    }

    fn host_word(&self) -> u32 {
        // SAFETY: the memory lives as long as the scene.
        unsafe { self.pinned.cast::<u32>().read_volatile() }
    }

    fn set_host_word(&self, value: u32) {
        // SAFETY: as in `host_word`.
        unsafe { self.pinned.cast::<u32>().write_volatile(value) }
    }
}

fn pause() {
    thread::sleep(Duration::from_millis(20));
}

/// What the report says, and the scenario.
type Scenario = (&'static [&'static str], fn(&Scene));

const SCENARIOS: &[Scenario] = &[
    (
        &[
            "write at test.hip:2 by kernel `fill` on stream",
            "read at test.hip:3 by kernel `read`",
        ],
        |it| {
            it.fill(it.a.0);
            pause();
            it.order(&it.a, &it.b);
            it.launch(c"read", it.b.0, it.words.at(3));
        },
    ),
    (
        &[
            "by a fill on the null stream of device 0",
            "64-byte allocation",
        ],
        |it| {
            ok!(hipMemset(it.words.ptr(), 0, 64));
            it.synchronize(null_mut());
            it.fill(it.a.0);
        },
    ),
    // Only a blocking stream follows the null stream.
    (&["on the null stream"], |it| {
        let blocking = Stream::blocking();
        it.fill(null_mut());
        it.fill(if it.waits { blocking.0 } else { it.a.0 });
    }),
    // A wait takes the event as it is recorded at that time.
    (&["kernel `fill`"], |it| {
        let early = Event::recorded(it.a.0);
        it.fill(it.a.0);
        if it.waits {
            ok!(hipEventRecord(early.0, it.a.0));
        }
        ok!(
            hipStreamWaitEvent(it.b.0, early.0, 0),
            hipEventRecord(early.0, it.a.0)
        );
        it.fill(it.b.0);
    }),
    (
        &["atomic or volatile write at test.hip:4", "by a copy"],
        |it| {
            it.launch(c"count", it.a.0, it.words.ptr());
            while it.waits && status!(hipStreamQuery(it.a.0)) == hipErrorNotReady {}
            ok!(hipMemcpyDtoDAsync(
                it.words.at(8),
                it.words.ptr(),
                4,
                it.b.0
            ));
        },
    ),
    (&["kernel `fill`"], |it| {
        let flag = it.words.at(15);
        if it.waits {
            ok!(hipStreamWaitValue32(
                it.b.0,
                flag,
                1,
                hipStreamWaitValueEq,
                !0
            ));
        }
        it.fill(it.b.0);
        it.fill(it.a.0);
        ok!(hipStreamWriteValue32(it.a.0, flag, 1, 0));
    }),
    // What one host thread has waited for holds for the others.
    (&["kernel `fill`"], |it| {
        let (a, waits) = (&it.a, it.waits);
        it.fill(a.0);
        thread::scope(|scope| drop(scope.spawn(|| if waits { a.synchronize() } else { pause() })));
        it.fill(it.b.0);
    }),
    (&["of device 0", "of device 1"], |it| {
        it.fill(it.a.0);
        ok!(hipSetDevice(1));
        let other = Stream::non_blocking();
        ok!(hipSetDevice(0));
        it.order(&it.a, &other);
        ok!(hipMemsetAsync(it.words.ptr(), 0, 4, other.0));
    }),
    (&["`hipFreeAsync`", "kernel `fill`"], |it| {
        let words = get!(|out| hipMallocAsync(out, 16, it.a.0));
        it.a.synchronize();
        it.launch(c"fill", it.b.0, words);
        it.order(&it.b, &it.a);
        ok!(hipFreeAsync(words, it.a.0));
    }),
    (&["allocation by `hipMallocAsync`"], |it| {
        let words = get!(|out| hipMallocAsync(out, 16, it.a.0));
        it.order(&it.a, &it.b);
        it.launch(c"fill", it.b.0, words);
        ok!(hipFreeAsync(words, it.b.0));
    }),
    (&["kernel `fill` in a graph"], |it| {
        let graph = Graph::capture(it.a.0, || {
            let fork = Event::recorded(it.a.0);
            it.fill(it.a.0);
            ok!(hipStreamWaitEvent(it.b.0, fork.0, 0));
            it.order(&it.a, &it.b);
            it.fill(it.b.0);
            ok!(hipStreamWaitEvent(it.a.0, Event::recorded(it.b.0).0, 0));
        });
        let executable = graph.instantiate();
        ok!(hipGraphLaunch(executable.0, it.a.0));
    }),
    (&["in a graph", "by a fill"], |it| {
        let (parent, child) = (Graph::new(), Graph::capture(it.a.0, || it.fill(it.a.0)));
        get!(|out| hipGraphAddChildGraphNode(out, parent.0, null(), 0, child.0));
        let executable = parent.instantiate();
        ok!(hipGraphLaunch(executable.0, it.a.0));
        it.order(&it.a, &it.b);
        ok!(hipMemsetAsync(it.words.ptr(), 0, 1, it.b.0));
    }),
    (&["the host changed the copy's source"], |it| {
        ok!(hipMemcpyHtoDAsync(it.words.ptr(), it.pinned, 4, it.a.0));
        it.synchronize(it.a.0);
        it.set_host_word(it.host_word() + 1);
    }),
    (&["the host changed the copy's source"], |it| {
        ok!(hipMemcpyHtoDAsync(it.words.ptr(), it.pinned, 4, it.a.0));
        pause();
        it.synchronize(it.a.0);
        it.set_host_word(it.host_word() + 1);
    }),
];

/// Calls `run` with a new scene, and returns whether any synchronisation failed afterwards.
fn fails(module: &Module, waits: bool, run: impl FnOnce(&Scene)) -> bool {
    let scene = Scene {
        module,
        words: Buffer::zeroed(16),
        pinned: get!(|out| hipHostMalloc(out, 64, 0)),
        a: Stream::non_blocking(),
        b: Stream::non_blocking(),
        waits,
    };
    run(&scene);
    let statuses = [1, 0].map(|device| {
        ok!(hipSetDevice(device));
        status!(hipDeviceSynchronize())
    });
    ok!(hipHostFree(scene.pinned));
    statuses != [hipSuccess; 2]
}

fn with_checks(list: &str, body: impl FnOnce(&Module), inspect: impl FnOnce(&str)) {
    in_own_process(
        |it| it.envs([("AMDHIP_CPU_CHECK", list), ("AMDHIP_CPU_DEVICES", "2")]),
        || body(&Module::compile(SOURCE)),
        |_, errors| inspect(errors),
    );
}

#[test]
fn each_missing_wait_is_reported_every_time_and_no_wait_that_is_there() {
    const ROUNDS: usize = 5;
    let run_all = |module: &Module| {
        for (index, (_, run)) in (0..ROUNDS).flat_map(|_| SCENARIOS.iter().enumerate()) {
            for waits in [true, false] {
                assert_eq!(fails(module, waits, run), !waits, "scenario {index}");
            }
            eprintln!("end");
        }
    };
    with_checks("1", run_all, |errors| {
        let reports = Vec::from_iter(errors.split_terminator("end\n"));
        assert_eq!(reports.len(), ROUNDS * SCENARIOS.len(), "{errors}");
        for (report, (pieces, _)) in reports.iter().zip(SCENARIOS.iter().cycle()) {
            support::assert_mentions(report, pieces);
        }
    });
}

#[test]
fn readers_atomics_and_neighbours_need_no_order() {
    let share = |it: &Scene| {
        for (stream, own) in [(it.a.0, 0), (it.b.0, 1)] {
            it.launch(c"read", stream, it.words.ptr());
            it.launch(c"count", stream, it.words.at(4));
            ok!(hipMemsetAsync(it.words.at(8).byte_add(own), 1, 1, stream));
        }
    };
    let body = |module: &Module| assert!(!fails(module, false, share));
    with_checks("1", body, |errors| assert_eq!(errors, ""));
}

#[test]
fn a_host_function_may_refill_the_source_of_a_later_copy() {
    let refill = |it: &Scene| {
        let gate = Gate::close(it.a.0);
        ok!(hipMemcpyHtoDAsync(it.words.ptr(), it.pinned, 4, it.a.0));
        it.set_host_word(5);
        gate.open();
        it.a.synchronize();
        assert_eq!(it.words.read()[0], 5);
    };
    let body = |module: &Module| assert!(!fails(module, false, refill));
    with_checks("1", body, |errors| assert_eq!(errors, ""));
}

#[test]
fn a_pinned_result_is_right_only_after_the_wait() {
    let read_early = |it: &Scene| {
        it.fill(it.a.0);
        ok!(hipMemcpyDtoHAsync(it.pinned, it.words.ptr(), 4, it.a.0));
        pause();
        assert_ne!(it.host_word(), 7);
        it.a.synchronize();
        assert_eq!(it.host_word(), 7);
    };
    let body = |module: &Module| assert!(!fails(module, false, read_early));
    with_checks("streams", body, |errors| assert_eq!(errors, ""));
}
