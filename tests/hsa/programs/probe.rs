//! Takes each argument as a step, and prints what came of it.

use std::collections::BTreeSet;
use std::error::Error;
use std::ffi::CStr;
use std::sync::Barrier;
use std::{env, fs, mem, ptr, thread};

use amdhip_sys::hsa::{self, *};

const SIGNAL: hsa_signal_t = hsa_signal_t { handle: 5 };

fn main() {
    for step in env::args().skip(1) {
        let (step, argument) = step.split_once('=').unwrap_or((&step, ""));
        // SAFETY: the tests' libraries read no pointer but `hsa_status_string`'s, and AMD's get
        // only the steps that load and initialise.
        unsafe { take(step, argument) };
    }
}

unsafe fn take(step: &str, argument: &str) {
    // SAFETY: the caller's promise.
    unsafe {
        match step {
            "open" => mem::forget(libloading::Library::new(argument).unwrap()),
            "load-hip" => assert!(amdhip_sys::loader::is_available()),
            "load-hip-from" => _ = amdhip_sys::loader::load_from(argument).unwrap(),
            "load" => match hsa::load() {
                Ok(runtime) => println!("{}", runtime.path().unwrap().display()),
                Err(error) => println!("{error}"),
            },
            "has" => println!("{}", hsa::has_symbol(&argument.replace("<NUL>", "\0"))),
            "init" => println!("{:?}", hsa_init()),
            "free" => println!("{:?}", hsa_amd_memory_pool_free(ptr::null_mut())),
            "text" => {
                let mut text = ptr::null();
                let status = hsa_status_t(argument.parse().unwrap());
                hsa_status_string(status, &mut text).ok().unwrap();
                println!("{}", CStr::from_ptr(text).to_str().unwrap());
            }
            "text-to-null" => {
                println!("{:?}", hsa_status_string(HSA_STATUS_ERROR, ptr::null_mut()))
            }
            "hsa_signal_load_relaxed" => println!("{}", hsa_signal_load_relaxed(SIGNAL)),
            "hsa_signal_store_screlease" => hsa_signal_store_screlease(SIGNAL, 1),
            "hsa_queue_add_write_index_relaxed" => {
                hsa_queue_add_write_index_relaxed(ptr::null(), 1);
            }
            "race" => race(),
            "copies" => print_copies(),
            "status" => print_status(hsa_status_t(argument.parse().unwrap())),
            _ => panic!("{step} is no step"),
        }
    }
}

/// Makes the first calls from many threads at once, half of which load HIP first.
fn race() {
    const THREADS: usize = 16;
    let barrier = &Barrier::new(THREADS);
    thread::scope(|scope| {
        for index in 0..THREADS {
            scope.spawn(move || {
                barrier.wait();
                if index % 2 == 0 {
                    amdhip_sys::loader::load().unwrap();
                }
                // SAFETY: the test's library takes any signal.
                unsafe {
                    assert_eq!(hsa_init(), HSA_STATUS_SUCCESS);
                    assert_eq!(hsa_signal_load_relaxed(SIGNAL), -5);
                    assert_eq!(hsa_amd_memory_pool_free(ptr::null_mut()), HSA_STATUS_ERROR);
                }
            });
        }
    });
}

/// The files of HSA that the kernel has mapped into this process.
fn print_copies() {
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let lines = maps
        .lines()
        .filter(|line| line.contains("libhsa-runtime64"));
    let files: BTreeSet<&str> = lines.map(|line| &line[line.find('/').unwrap()..]).collect();
    files.iter().for_each(|file| println!("{file}"));
}

fn print_status(status: hsa_status_t) {
    let error: Box<dyn Error + Send + Sync> = status.into();
    println!("{status:?} | {error} | {:?}", status.ok());
}
