//! hipRTC, the kernel language, and how kernels run.

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod code_objects;
mod declarations;
mod device_functions;
mod diagnostics;
mod language;
mod linkage;
mod options;
mod programs;
mod reconvergence;
mod running;
mod saved;
mod scheduling;
mod surroundings;

use common::process;

#[test]
#[ignore = "needs clang++"]
fn all_of_this_works_with_clang() {
    let mut suite = process::this_program();
    process::passes(suite.env("CXX", "clang++"));
}
