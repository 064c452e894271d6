//! Runs the kernels in `language/`, which check themselves.

use std::ptr::null_mut;

use crate::common::*;
use crate::process::on_the_cpu;
use crate::program::{Program, c_string};

fn check_each_kernel(source: &str) {
    let check = ("check.h", include_str!("language/check.h"));
    let module = Program::with_headers(c"language.hip", source, &[check]).load(&[]);
    let tests = source.split("\nTEST(").skip(1);
    let names: Vec<_> = tests.filter_map(|test| test.split(')').next()).collect();
    assert!(!names.is_empty());
    for name in names {
        let report = Buffer::<i32>::zeroed(2);
        let kernel = module.function(&c_string(name));
        kernel
            .launch(3, 160, 1024, null_mut(), params![report.ptr()])
            .ok()
            .unwrap();
        let [failed_line, checks] = report.read().try_into().unwrap();
        assert!(failed_line == 0, "{name} failed at line {failed_line}");
        assert!(checks > 0, "{name} checked nothing");
    }
}

macro_rules! sources {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            let _device = init();
            check_each_kernel(include_str!(concat!("language/", stringify!($name), ".hip")));
        }
    )*};
}

sources!(
    atomics, blocks, groups, halves, maths, own_names, vectors, volatiles, warps
);

#[test]
fn includes() {
    on_the_cpu(|| check_each_kernel(include_str!("language/includes.hip")));
}
