//! What a clean debug build of a consumer costs, in CPU time.

use std::fs;
use std::mem;
use std::path::{Path, PathBuf};

use crate::new_headers::{add_supplement, version_header};
use crate::process::{Run, command};
use crate::programs::{self, BINDINGS, Programs, checkout};
use crate::report::{Report, only_ours};

/// How often each binding is built. The fastest counts, since other work only ever slows one down.
const ROUNDS: usize = 2;

/// The installed headers' version. It differs from the shipped one, so it shows which was used.
const VERSION: &str = "7.15.1";

pub fn measure(programs: &Programs, report: &mut Report) {
    let target_folder = &programs.scratch("clean");
    let headers = current_headers(programs);
    let mut seconds = [f64::INFINITY; 3];
    let mut generating = f64::INFINITY;
    for _ in 0..ROUNDS {
        for (fastest, binding) in seconds.iter_mut().zip(BINDINGS) {
            *fastest = fastest.min(clean_build(checkout(), binding, None, target_folder));
        }
        let rocm = Some(headers.as_path());
        generating = generating.min(clean_build(checkout(), "ours-bindgen", rocm, target_folder));
    }

    let shares = seconds.map(|time| time / seconds[1]);
    let measure = "clean debug build, as a share of rocmrc's";
    report.judge(
        measure,
        shares.map(decimal),
        "a third at most",
        shares[0] <= 1.0 / 3.0,
    );
    report.detail("CPU seconds", seconds.map(decimal));

    let share = generating / seconds[1];
    let measure = "the same with bindgen, generating from headers";
    report.judge(
        measure,
        only_ours(decimal(share)),
        "1.75 at most",
        share <= 1.75,
    );
    report.detail("CPU seconds", only_ours(decimal(generating)));

    let [ours, theirs] = ["ours,rocblas", "rocmrc,rocblas"]
        .map(|features| clean_build(checkout(), features, None, target_folder));
    let share = ours / theirs;
    let measure = "the same without bindgen, both with rocBLAS";
    report.judge(
        measure,
        only_ours(decimal(share)),
        "0.5 at most",
        share <= 0.5,
    );
    report.detail(
        "CPU seconds",
        [decimal(ours), decimal(theirs), String::new()],
    );
}

fn clean_build(checkout: &Path, binding: &str, rocm: Option<&Path>, target_folder: &Path) -> f64 {
    let mut build = programs::build(checkout, binding, target_folder);
    build.args(["--offline", "--bin", "three_calls"]);
    build.envs(rocm.map(|root| ("ROCM_PATH", root)));
    let before = cpu_seconds_of_children();
    build.succeeds();
    let seconds = cpu_seconds_of_children() - before;
    if rocm.is_some() {
        // A build that fell back to the shipped bindings was timed without the generator.
        let mut search = command("grep");
        let generated = format!("cargo::metadata=version={VERSION}");
        search.args(["-rxF", "--include=output", &generated]);
        search.arg(target_folder).succeeds();
    }
    fs::remove_dir_all(target_folder).unwrap();
    seconds
}

/// An install with 7.2's headers and the supplement. `dynamic-loading` ignores older headers.
fn current_headers(programs: &Programs) -> PathBuf {
    let mut fetch = command(checkout().join("scripts/fetch"));
    let fetched = fetch.arg("headers-7.2").succeeds().stdout;
    let root = programs.scratch("headers");
    let mut copy = command("cp");
    copy.args(["-R", fetched.trim_end()]).arg(&root).succeeds();
    add_supplement(&root);
    fs::write(
        root.join("include/hip/hip_version.h"),
        version_header(VERSION),
    )
    .unwrap();
    root
}

fn cpu_seconds_of_children() -> f64 {
    // SAFETY: all zeros is a valid `rusage`, and the call writes only to it.
    let usage = unsafe {
        let mut usage = mem::zeroed();
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage), 0);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    seconds(usage.ru_utime) + seconds(usage.ru_stime)
}

fn decimal(value: f64) -> String {
    format!("{value:.2}")
}
