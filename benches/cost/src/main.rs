//! `cargo cost [calls] [size] [builds]` measures amdhip-sys beside its peers. See docs/cost.md.

use std::env;
use std::process::ExitCode;

mod builds;
mod calls;
mod copies;
#[path = "../../../tests/support/src/new_headers.rs"]
mod new_headers;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../tests/support/src/process.rs"]
mod process;
mod programs;
mod report;
mod size;

use programs::Programs;
use report::Report;

type Measure = fn(&Programs, &mut Report);

const PARTS: [(&str, Measure); 3] = [
    ("calls", calls::measure),
    ("size", size::measure),
    ("builds", builds::measure),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = env::args_os().skip(1).collect();
    let is_part = |word: &_| PARTS.iter().any(|(name, _)| word == name);
    if !wanted.iter().all(is_part) {
        eprintln!("usage: cargo cost [calls] [size] [builds]");
        return ExitCode::from(2);
    }
    let programs = Programs::prepare();
    let mut report = Report::start();
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure(&programs, &mut report);
        }
    }
    report.finish()
}
