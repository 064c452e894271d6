//! What a binding adds to a program that makes three calls, and where the bytes go.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::copies;
use crate::process::{Run, command};
use crate::programs::{self, BINDINGS, LINKED, Programs};
use crate::report::{Report, only_ours};

const PROGRAM: &str = "three_calls";
const CALLED: [&str; 3] = ["hipGetDeviceCount", "hipMalloc", "hipFree"];

/// The parts of the profile, by what a symbol's name holds. The first that fits counts.
const PARTS: [(&str, &[&str]); 6] = [
    (
        "forwarders",
        &["first_call", "loader::symbol", "::sys::hip", "bindings::"],
    ),
    ("places and file names", &["amdhip_sys::locations"]),
    (
        "search and report",
        &[
            "loader::search",
            "loader::error",
            "rocmrc::",
            "cubecl_hip_sys::",
        ],
    ),
    ("opening libraries", &["loader::os", "libloading::"]),
    ("version check, threads", &["amdhip_sys::"]),
    ("the standard library", &[""]),
];

pub fn measure(programs: &Programs, report: &mut Report) {
    let linked = stripped_size(programs, LINKED);
    let added = BINDINGS.map(|binding| stripped_size(programs, binding) - linked);
    report.judge(
        "size added to a stripped program, kB",
        added.map(kilobytes),
        "80 at most",
        added[0] <= 80_000,
    );

    let linked = profile(programs, LINKED);
    let profiles = BINDINGS.map(|binding| profile(programs, binding));
    let mut rest = added;
    for (part, _) in PARTS {
        let bytes = profiles
            .each_ref()
            .map(|profile| profile[part] - linked[part]);
        report.detail(&format!("code: {part}"), bytes.map(kilobytes));
        rest = [0, 1, 2].map(|column| rest[column] - bytes[column]);
    }
    report.detail("strings, relocations, unwind tables", rest.map(kilobytes));

    // The two copies have names of equal length, since a program holds the paths of its sources.
    let (all, few) = (programs.scratch("all"), programs.scratch("few"));
    // The R0600 forms stay because other names refer to them.
    let is_needed = |name: &str| CALLED.contains(&name) || name.ends_with("R0600");
    let unused = copies::with_functions(|_| true, &all) - copies::with_functions(is_needed, &few);
    let bytes = section_bytes(programs, &all) - section_bytes(programs, &few);
    let each = bytes as f64 / unused as f64;
    let measure = "bytes added by a function that is not called";
    report.judge(
        measure,
        only_ours(format!("{each:.1}")),
        "under 1",
        each < 1.0,
    );
    report.detail(&format!("by all {unused}"), only_ours(bytes.to_string()));
}

/// Finer than a file's size, which goes up in steps of padding.
fn section_bytes(programs: &Programs, checkout: &Path) -> i64 {
    let target_folder = programs.scratch("sections");
    programs::build(checkout, BINDINGS[0], &target_folder)
        .args(["--release", "--bin", PROGRAM])
        // With several units, changes in inlining would outweigh what is measured here.
        .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1")
        .succeeds();
    let program = target_folder.join("release").join(PROGRAM);
    let table = command("size").arg("-A").arg(program).succeeds().stdout;
    let rows = table
        .lines()
        .filter(|row| row.starts_with('.') && !row.contains("padding"));
    rows.map(|row| {
        row.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<i64>()
            .unwrap()
    })
    .sum()
}

fn stripped_size(programs: &Programs, binding: &str) -> i64 {
    let stripped = programs.scratch("stripped");
    let program = programs.release(PROGRAM, binding);
    command("strip")
        .arg(program)
        .arg("-o")
        .arg(&stripped)
        .succeeds();
    assert_eq!(programs.command(&stripped).succeeds().stdout, "1 devices\n");
    fs::metadata(stripped).unwrap().len() as i64
}

/// The bytes of code in each of `PARTS`.
fn profile(programs: &Programs, binding: &str) -> BTreeMap<&'static str, i64> {
    let mut profile = BTreeMap::from(PARTS.map(|(part, _)| (part, 0)));
    for (name, size) in functions(programs, binding) {
        let fits = |(_, marks): &&(_, &[&str])| marks.iter().any(|mark| name.contains(mark));
        *profile
            .entry(PARTS.iter().find(fits).unwrap().0)
            .or_default() += size;
    }
    profile
}

/// The name and size of each function in the program.
fn functions(programs: &Programs, binding: &str) -> Vec<(String, i64)> {
    let listing = command("nm")
        .args(["--demangle", "--print-size", "--radix=d"])
        .arg(programs.release(PROGRAM, binding))
        .succeeds()
        .stdout;
    let mut by_address = BTreeMap::new();
    for line in listing.lines() {
        // Identical functions are merged, and keep all their names.
        if let [address, size, "t" | "T", name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] {
            by_address.insert(address, (name.to_owned(), size.parse().unwrap()));
        }
    }
    by_address.into_values().collect()
}

fn kilobytes(bytes: i64) -> String {
    format!("{:.1}", bytes as f64 / 1000.0)
}
