//! What a call costs: instructions, locks, allocations and symbol look-ups.

use std::fs;

use crate::process::Run;
use crate::programs::{BINDINGS, LINKED, Programs};
use crate::report::{Report, only_ours};

/// The calls that each thread makes.
const CALLS: u32 = 20_000;
const PLAIN: &str = "hipGetDeviceCount";

pub fn measure(programs: &Programs, report: &mut Report) {
    let mut over_linked = |measure, function, threads, target, holds: fn([i64; 3]) -> bool| {
        let per_call = |binding| per_call(programs, binding, function, threads);
        let linked = per_call(LINKED);
        let extra = BINDINGS.map(|binding| per_call(binding) - linked);
        report.judge(
            measure,
            extra.map(|n| format!("{n:+}")),
            target,
            holds(extra),
        );
    };
    let one_more = |[ours, ..]: [i64; 3]| ours <= 1;
    over_linked(
        "instructions over a linked call",
        PLAIN,
        1,
        "+1 at most",
        one_more,
    );
    over_linked(
        "the same from two threads",
        PLAIN,
        2,
        "+1 at most",
        one_more,
    );
    over_linked(
        "the same for hipLaunchKernel",
        "hipLaunchKernel",
        1,
        "rocmrc's at most",
        |[ours, rocmrc, _]| ours <= rocmrc,
    );

    for function in ["hipGetDeviceCount from C++", "hipLaunchKernel from C++"] {
        let [linked, exported] =
            ["cpp-linked", "cpp-exported"].map(|binding| per_call(programs, binding, function, 1));
        let extra = exported - linked;
        let measure = format!("the same for {function}");
        report.judge(
            &measure,
            only_ours(format!("{extra:+}")),
            "+2 at most",
            extra <= 2,
        );
    }

    let mut none = |measure: &str, counts: [u64; 3]| {
        let measure = format!("{measure} in {} calls on two threads", 2 * CALLS);
        report.judge(&measure, counts.map(|n| n.to_string()), "0", counts[0] == 0);
    };
    // Every lock takes an atomic instruction, even when it is free.
    let atomics = BINDINGS.map(|binding| callgrind(programs, binding, PLAIN, 2)[1]);
    none("atomic instructions", atomics);
    let allocations = BINDINGS.map(|binding| {
        let [idle, busy] = [0, CALLS].map(|calls| allocations(programs, binding, calls));
        busy.saturating_sub(idle)
    });
    none("allocations", allocations);

    let symbols = BINDINGS.map(|binding| looked_up(programs, binding));
    report.judge(
        "symbols looked up by a first call",
        symbols.each_ref().map(|names| names.len().to_string()),
        "the version's, its own",
        symbols[0] == ["hipRuntimeGetVersion", PLAIN],
    );
}

fn per_call(programs: &Programs, binding: &str, function: &str, threads: u32) -> i64 {
    let [instructions, _] = callgrind(programs, binding, function, threads);
    (instructions as f64 / f64::from(threads * CALLS)).round() as i64
}

/// All the instructions of the warm calls, and the atomic ones among them.
fn callgrind(programs: &Programs, binding: &str, function: &str, threads: u32) -> [u64; 2] {
    let profile = programs.scratch("callgrind.out");
    programs
        .command("valgrind")
        .args([
            "--tool=callgrind",
            "--toggle-collect=measured",
            "--collect-bus=yes",
        ])
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(programs.release("repeat", binding))
        .args([function, &threads.to_string(), &CALLS.to_string()])
        .succeeds();
    let profile = fs::read_to_string(profile).unwrap();
    let totals = profile
        .lines()
        .find_map(|line| line.strip_prefix("totals: "));
    let mut totals = totals
        .unwrap()
        .split(' ')
        .map(|total| total.parse().unwrap());
    // callgrind leaves out the zeros at the end of a line.
    let [instructions, atomics] = [totals.next(), totals.next()].map(Option::unwrap_or_default);
    assert!(
        instructions > u64::from(threads * CALLS),
        "callgrind missed the calls"
    );
    [instructions, atomics]
}

/// The blocks that a whole run on two threads takes from `malloc`.
fn allocations(programs: &Programs, binding: &str, calls: u32) -> u64 {
    let log = programs
        .command("valgrind")
        .args(["--tool=dhat", "--dhat-out-file=/dev/null"])
        .arg(programs.release("repeat", binding))
        .args([PLAIN, "2", &calls.to_string()])
        .succeeds()
        .stderr;
    // "Total:     1,234 bytes in 56 blocks"
    let total = log.lines().find(|line| line.contains("Total:")).unwrap();
    let blocks = total.split_whitespace().nth_back(1).unwrap();
    blocks.replace(',', "").parse().unwrap()
}

/// The names that glibc is asked to find in the library, in a run that makes one call.
fn looked_up(programs: &Programs, binding: &str) -> Vec<String> {
    let log = programs
        .command(programs.release("repeat", binding))
        .args([PLAIN, "0", "0"])
        .env("LD_DEBUG", "symbols")
        .succeeds()
        .stderr;
    let in_library = |line: &str| {
        let (name, place) = line.split_once("symbol=")?.1.split_once(';')?;
        place.contains("libamdhip64.so").then(|| name.to_owned())
    };
    log.lines().filter_map(in_library).collect()
}
