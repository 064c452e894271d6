//! Holds our device functions to AMD's headers: their overloads, result types and values.

mod calls;
mod probe;
mod types;

use std::collections::BTreeSet;
use std::env;
use std::path::Path;

use calls::{Call, Calls};
use probe::{Answers, ResultType};

use crate::common::{cpu, process};

/// Functions whose last bits depend on the maths library, under any prefix and suffix.
const APPROXIMATE: &str =
    "sin cos tan exp log pow erf gamma cbrt hypot norm rsqrt bessel j0 j1 jn y0 y1 yn";
const ULPS: u64 = 4;

/// Each difference that stays: the start of its lines in the report, and the words by which the
/// manual gives the reason.
const KNOWN: &[(&[&str], &str)] = &[
    (
        &[
            "ilogb",
            "lgamma",
            "(void(remquo",
            "fmax(a, b) of double",
            "fmin(a, b) of double",
        ],
        "The maths functions are the C library's",
    ),
    (
        &["__finite", "__isinf", "__isnan", "__signbit", "clock("],
        "have the C library's result types",
    ),
    (
        &["__bitextract_u64", "__sad"],
        "overflow that C++ leaves undefined",
    ),
    (
        &[
            "__amdgcn_",
            "__barrier",
            "__clamp_01",
            "__get_dynamic",
            "__hip_get_",
            "__hip_hc_",
            "__hipGetPixelAddr",
            "__local_to_generic",
            "__make_mantissa",
            "__named_sync",
            "__smid",
            "__to_local",
            "__work_group_barrier",
        ],
        "the headers' internal functions",
    ),
];

/// These have an overload for a type that not every host compiler has, or for `void *`.
const LEFT_OUT: [&str; 5] = ["__ldg", "fma", "memcpy", "memset", "pow"];

const FOLDER: &str = "AMDHIP_TEST_ANSWERS";
const PREFIX: &str = "AMDHIP_TEST_PREFIX";

#[test]
#[ignore = "fetches a HIP compiler, and needs clang++"]
fn device_functions_match_amds() {
    match env::var_os(FOLDER) {
        Some(folder) => compare(folder.as_ref()),
        None => ask_amd_then_compare_under_each_compiler(),
    }
}

fn ask_amd_then_compare_under_each_compiler() {
    let folder = support::kept_folder("device-functions");
    let tree = probe::syntax_tree();
    support::write(folder.join("code"), probe::optimise(&Calls::of(&tree).all));
    support::write(folder.join("tree"), tree);
    // The system's headers add overloads of their own, so one run has them and one does not.
    for (compiler, prefix) in [("g++", "#include <math.h>"), ("clang++", "")] {
        let mut test = process::this_test();
        test.env("AMDHIP_CPU_ARCH", probe::ARCHITECTURE);
        process::passes(
            test.env(FOLDER, &folder)
                .env("CXX", compiler)
                .env(PREFIX, prefix),
        );
    }
}

fn compare(folder: &Path) {
    cpu();
    let calls = Calls::of(&support::read(folder.join("tree")));
    let theirs = probe::read_optimised(&support::read(folder.join("code")));
    let rows = Vec::from_iter(theirs.values.keys().copied());
    let prefix = env::var(PREFIX).unwrap();
    let ours = probe::ask_the_cpu(&calls.all, &rows, &prefix);
    let folded = BTreeSet::from_iter(rows.iter().map(|row| row.0)).len();
    println!(
        "{} calls, {folded} with {} values",
        calls.all.len(),
        rows.len()
    );
    assert!(folded > 1000, "clang's output was not understood");

    let compared = calls.all.iter().enumerate();
    let mut report = Vec::from_iter(compared.filter_map(|it| difference(it, &ours, &theirs)));
    let left_out = calls
        .left_out
        .iter()
        .filter(|it| !LEFT_OUT.contains(&it.as_str()));
    report.extend(left_out.map(|name| format!("{name} is not compared")));
    // Under hipRTC, AMD's and ours, this one comes only with the system's headers.
    report.retain(|line| !(prefix.is_empty() && line.starts_with("fpclassify")));
    let manual = support::read(support::checkout().join("docs/cpu-differences.md"));
    for (starts, reason) in KNOWN {
        support::assert_mentions(&manual, &[reason]);
        report.retain(|line| !starts.iter().any(|start| line.starts_with(start)));
    }
    assert!(report.is_empty(), "{}", report.join("\n"));
}

/// What AMD's compiler refuses may compile here.
fn difference((index, call): (usize, &Call), ours: &Answers, theirs: &Answers) -> Option<String> {
    let (our_type, their_type) = (ours.types[index], theirs.types[index]);
    if their_type != our_type && their_type != ResultType::Refused {
        return Some(format!(
            "{call} is {}, not {}",
            our_type.name(),
            their_type.name()
        ));
    }
    let ResultType::Listed(result) = their_type else {
        return None;
    };
    let is_approximate = APPROXIMATE
        .split(' ')
        .any(|it| call.expression.contains(it));
    let ulps = if is_approximate { ULPS } else { 0 };
    let mut values = theirs.values.range((index, 0)..(index + 1, 0));
    let (key, &expected) = values.find(|&(key, &it)| !result.agree(ours.values[key], it, ulps))?;
    let show = |of: &types::Type, value| format!("{:x?}", Vec::from_iter(of.elements(value)));
    let arguments = call
        .parameters
        .iter()
        .zip(types::cases(&call.parameters).remove(key.1));
    let arguments = String::from_iter(arguments.map(|(of, value)| show(of, value)));
    let (found, expected) = (show(result, ours.values[key]), show(result, expected));
    Some(format!(
        "{call} for {arguments} gives {found}, not {expected}"
    ))
}
