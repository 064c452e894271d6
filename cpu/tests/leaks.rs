//! Ten thousand iterations with each kind of object leave memory, threads and open files flat.
//!
//! It measures the whole process, so it is a program of its own with one test.

#![cfg(target_os = "linux")]

#[macro_use]
mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use amdhip_sys::*;
use common::*;

const ITERATIONS: usize = 10_000;
const WARM_UP: usize = 200;

static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);

/// Counts the heap exactly, so that a leak of a few bytes per iteration shows.
struct Counting;

/// A thread gets a signal stack with its first kernel and keeps it until it ends. How many threads
/// have one depends on timing, so the count of threads stands for them.
fn counted(layout: Layout) -> usize {
    const SIGNAL_STACK: usize = 64 << 10;
    match layout.size() {
        SIGNAL_STACK => 0,
        size => size,
    }
}

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP_BYTES.fetch_add(counted(layout), Relaxed);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(counted(layout), Relaxed);
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Each measure's name, its value now, and how far it may drift. One page or one heap block lost
/// in each iteration is far beyond that.
fn usage() -> [(&'static str, usize, usize); 5] {
    let entries = |folder| fs::read_dir(folder).unwrap().count();
    let field = |name: &str| -> usize {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .unwrap();
        line.trim().trim_end_matches(" kB").parse().unwrap()
    };
    let mappings = fs::read_to_string("/proc/self/maps")
        .unwrap()
        .lines()
        .count();
    [
        ("heap bytes", HEAP_BYTES.load(Relaxed), 16 << 10),
        ("resident kB", field("VmRSS:"), 4 << 10),
        ("mappings", mappings, 200),
        ("threads", field("Threads:"), 4),
        ("open files", entries("/proc/self/fd"), 0),
    ]
}

fn stays_flat(kind: &str, iteration: impl Fn()) {
    let run = |iterations| {
        (0..iterations).for_each(|_| iteration());
        ok!(hipDeviceSynchronize());
        usage()
    };
    for ((measure, before, drift), (_, after, _)) in run(WARM_UP).into_iter().zip(run(ITERATIONS)) {
        assert!(
            after <= before + drift,
            "{kind}: {measure} went from {before} to {after}"
        );
    }
}

/// Writes to the memory, since pages that were never written cost nothing.
fn use_and_free(start: *mut c_void) {
    ok!(hipMemset(start, 1, 4096), hipFree(start));
}

fn memory() {
    stays_flat("device memory", || {
        use_and_free(get!(|out| hipMalloc(out, 4096)))
    });
    stays_flat("pinned memory", || {
        use_and_free(get!(|out| hipHostMalloc(out, 4096, 0)))
    });
    stays_flat("pitched memory", || {
        use_and_free(get!(|out| hipMallocPitch(out, &mut 0, 1000, 8)))
    });
    stays_flat("managed memory", || {
        let start = get!(|out| hipMallocManaged(out, 4096, hipMemAttachGlobal));
        ok!(hipMemPrefetchAsync(start, 4096, 0, null_mut()));
        use_and_free(start);
    });
    stays_flat("registered memory", || {
        let mut host = [0_u8; 64];
        let host = host.as_mut_ptr().cast();
        ok!(hipHostRegister(host, 64, 0), hipHostUnregister(host));
    });
    stays_flat("pools", || {
        let pool = get!(|out| hipMemPoolCreate(out, &pool_properties()));
        let start = get!(|out| hipMallocFromPoolAsync(out, 4096, pool, null_mut()));
        ok!(
            hipMemset(start, 1, 4096),
            hipFreeAsync(start, null_mut()),
            hipMemPoolDestroy(pool),
            hipDeviceSynchronize()
        );
    });
}

fn streams(digits: &Digits) {
    stays_flat("streams and events", || {
        let (first, second) = (Stream::blocking(), Stream::non_blocking());
        digits.append(first.0, 0);
        let event = Event::recorded(first.0);
        ok!(hipStreamWaitEvent(second.0, event.0, 0));
    });
    stays_flat("threads with their own streams", || {
        let work = || {
            let counter = Counter::default();
            counter.enqueue(hipStreamPerThread);
            ok!(hipStreamSynchronize(hipStreamPerThread));
        };
        thread::spawn(work).join().unwrap();
    });
    stays_flat("contexts", || {
        let context = get!(|out| hipCtxCreate(out, 0, 0));
        ok!(hipCtxDestroy(context));
    });
}

fn graphs(digits: &Digits) {
    let stream = Stream::non_blocking();
    stays_flat("captured graphs", || {
        let graph = Graph::capture(stream.0, || {
            let start = get!(|out| hipMallocAsync(out, 4096, stream.0));
            ok!(
                hipMemsetAsync(start, 1, 4096, stream.0),
                hipFreeAsync(start, stream.0)
            );
        });
        graph.instantiate().run();
    });
    stays_flat("abandoned captures", || {
        let stream = Stream::blocking();
        ok!(hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal));
        digits.append(stream.0, 0);
    });
    stays_flat("child graphs and clones", || {
        let (inner, outer) = (Graph::new(), Graph::new());
        inner.add_digit(&[], digits, 0);
        ok!(hipGraphAddChildGraphNode(
            &mut null_mut(),
            outer.0,
            null(),
            0,
            inner.0
        ));
        drop(Graph(get!(|out| hipGraphClone(out, outer.0))));
    });
}

fn code(digits: &Digits) {
    static HOST: u8 = 0;
    stays_flat("modules and registrations", || {
        let binary = Registration::new(&CODE);
        launch_host(
            binary.function(&HOST, c"append"),
            1,
            1,
            params![digits.buffer.ptr(), 0],
        )
        .ok()
        .unwrap();
    });
    stays_flat("programs", || {
        let mut program =
            get!(|out| hiprtcCreateProgram(out, c"int x;".as_ptr(), null(), 0, null(), null()));
        ok!(hiprtcDestroyProgram(&mut program));
    });
}

#[test]
fn ten_thousand_rounds_of_each_object_leak_nothing() {
    cpu();
    let digits = Digits::new();
    memory();
    streams(&digits);
    graphs(&digits);
    code(&digits);
}
