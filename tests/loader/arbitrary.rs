//! Arbitrary bytes in the variables and in the names of an install's files.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use crate::observe::*;
use crate::scenario::*;
use fastrand::Rng;
use support::fake::*;
use support::random;

const SEEDS: u64 = 100;

const VARIABLES: [&str; 7] = [
    "AMDHIP_LIBRARY",
    "ROCM_PATH",
    "HIP_PATH",
    "ROCM_HOME",
    "LD_LIBRARY_PATH",
    "CONDA_PREFIX",
    "VIRTUAL_ENV",
];

#[test]
fn any_variables_give_a_report() {
    for mut random in (0..SEEDS).map(Rng::with_seed) {
        given(|machine| {
            for variable in VARIABLES {
                let value = OsString::from_vec(random::bytes(&mut random));
                let mut absolute = machine.path("current/").into_os_string();
                absolute.push(&value);
                match random.u8(..3) {
                    0 => machine.set(variable, value),
                    1 => machine.set(variable, absolute),
                    _ => machine,
                };
            }
            machine
        })
        .check(|| drop(assert_fails(&["could not load the HIP runtime"])));
    }
}

#[test]
fn any_other_files_leave_the_runtime_usable() {
    for mut random in (0..SEEDS).map(Rng::with_seed) {
        given_runtime(Fake::hip(HIP_7_2))
            .and(|machine| {
                for start in ["libamdhip64.so.", "libhiprtc.so."].repeat(10) {
                    let mut end = random::bytes(&mut random);
                    end.retain(|byte| *byte != b'/');
                    let name = [b"rocm/lib/", start.as_bytes(), &end].concat();
                    if name != RUNTIME.as_bytes() {
                        machine.file(OsString::from_vec(name), random::bytes(&mut random));
                    }
                }
                machine
            })
            .check(|| {
                assert!(rtc_mark().is_err());
                assert_loads(RUNTIME);
            });
    }
}
