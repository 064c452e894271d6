//! Code objects and bitcode that earlier releases saved. `saved/` has them, with their sources.

#![cfg(target_arch = "x86_64")]

use std::ffi::CStr;
use std::ptr::null_mut;

use crate::common::*;
use crate::linkage::{bitcode, link};
use crate::process::on_the_cpu;

#[track_caller]
fn check(module: &Module, kernel: &CStr, expected: impl Fn(i32) -> i32) {
    let out = Buffer::<i32>::zeroed(128);
    let launched = (module.function(kernel)).launch(3, 128, 0, null_mut(), params![out.ptr()]);
    launched.ok().unwrap();
    assert_eq!(out.read(), Vec::from_iter((0..128).map(expected)));
}

/// 48, 32 and 16 lanes take part in the three rounds.
fn met_and_neighbour(thread: i32) -> i32 {
    [0, 48, 80, 96][thread as usize % 4] + (thread ^ 1) * 1000
}

#[test]
fn code1_loads_and_runs() {
    on_the_cpu(|| {
        let module = Module::load(include_bytes!("saved/code1"));
        assert_eq!(module.global(c"base").1, 4);
        check(&module, c"plain", |thread| 100 + thread);
        check(&module, c"barrier", |thread| 127 - thread);
        check(&module, c"warp", met_and_neighbour);
    });
}

#[test]
fn unit1_links_with_itself_and_with_new_bitcode() {
    on_the_cpu(|| {
        let callers = [
            include_bytes!("saved/caller.unit1").into(),
            bitcode(include_str!("saved/caller.hip")),
        ];
        let callees = [
            include_bytes!("saved/callee.unit1").into(),
            bitcode(include_str!("saved/callee.hip")),
        ];
        for caller in &callers {
            for callee in &callees {
                let module = link(&[caller, callee]).unwrap();
                check(&module, c"k", |thread| 100 + met_and_neighbour(thread));
            }
        }
    });
}
