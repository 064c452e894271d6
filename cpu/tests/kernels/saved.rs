//! Code objects and bitcode that earlier releases saved. `saved/` has them, with their sources.

#![cfg(target_arch = "x86_64")]

use std::ffi::CStr;
use std::ptr::null_mut;

use amdhip_sys::*;
use support::{assert_mentions, write};

use crate::common::process::{in_own_process, on_the_cpu};
use crate::common::*;
use crate::linkage::{bitcode, link};

#[track_caller]
fn check(module: &Module, kernel: &CStr, expected: impl Fn(i32) -> i32) {
    let out = Buffer::<i32>::zeroed(128);
    let launched = (module.function(kernel)).launch(3, 128, 0, null_mut(), params![out.ptr()]);
    launched.ok().unwrap();
    assert_eq!(out.read(), Vec::from_iter((0..128).map(expected)));
}

/// 48, 32 and 16 lanes take part in the three iterations.
fn met_and_neighbour(thread: i32) -> i32 {
    [0, 48, 80, 96][thread as usize % 4] + (thread ^ 1) * 1000
}

/// Runs the kernels of `code.hip`.
fn check_code(image: &[u8]) -> Module {
    let module = Module::load(image);
    assert_eq!(module.global(c"base").1, 4);
    check(&module, c"plain", |thread| 100 + thread);
    check(&module, c"barrier", |thread| 127 - thread);
    check(&module, c"warp", met_and_neighbour);
    module
}

#[test]
fn code1_and_code2_load_and_run() {
    on_the_cpu(|| {
        check_code(include_bytes!("saved/code1"));
        check_code(include_bytes!("saved/code2"));
    });
}

#[test]
fn code2_that_was_compiled_for_checking_is_still_checked() {
    in_own_process(
        |it| it.env("AMDHIP_CPU_CHECK", "1"),
        || {
            let module = Module::load(include_bytes!("saved/code2.checked"));
            let too_short = Buffer::<i32>::zeroed(127);
            let arguments = params![too_short.ptr()];
            let launched = (module.function(c"plain")).launch(1, 128, 0, null_mut(), arguments);
            launched.ok().unwrap();
            fails!(hipErrorIllegalAddress, hipDeviceSynchronize());
        },
        |_, errors| assert_mentions(errors, &["code.hip:5", "thread (127, 0, 0)"]),
    );
}

#[test]
fn file2_loads_and_runs_with_no_compiler() {
    in_own_process(
        |it| it.env("CXX", "absent"),
        || {
            let module = check_code(include_bytes!("saved/file2"));
            check(&module, c"lanes", |_| 64 + 7);
        },
        |_, _| (),
    );
}

#[test]
fn file2_is_compiled_again_for_another_architecture() {
    // The sample names its sources by these paths.
    write("/tmp/amdhip-saved/file.hip", include_str!("saved/file.hip"));
    write("/tmp/amdhip-saved/code.hip", include_str!("saved/code.hip"));
    in_own_process(
        |it| it.env("AMDHIP_CPU_ARCH", "gfx1100"),
        || {
            let module = Module::load(include_bytes!("saved/file2"));
            check(&module, c"lanes", |_| 32 + 7);
        },
        |_, _| (),
    );
}

#[test]
fn unit1_and_unit2_link_with_each_other_and_with_new_bitcode() {
    on_the_cpu(|| {
        let callers = [
            include_bytes!("saved/caller.unit1").into(),
            include_bytes!("saved/caller.unit2").into(),
            bitcode(include_str!("saved/caller.hip")),
        ];
        let callees = [
            include_bytes!("saved/callee.unit1").into(),
            include_bytes!("saved/callee.unit2").into(),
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
