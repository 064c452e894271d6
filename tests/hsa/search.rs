//! Which copy of HSA is taken, and that it stays the only one.

use std::fs;

use super::{INSTALLED, fake_hsa, probe, steps, with_hsa};
use support::fake::{Fake, HIP_7_2};
use support::fetched::Release;
use support::machine::{Machine, multiarch};
use support::process::Run;
use support::{assert_mentions, temp_dir};

const OTHER_HSA: &str = "other/libhsa-runtime64.so.1";
const OTHER_HIP: &str = "other/libamdhip64.so.7";

/// Checks that after the first steps, calls go to `file` and no other copy is in the process.
#[track_caller]
fn assert_uses_only(machine: &Machine, first: &[&str], file: &str) {
    let output = steps(machine, &[first, &["init", "load", "copies"]].concat());
    assert_eq!(output, format!("HSA_STATUS_SUCCESS\n~/{file}\n~/{file}\n"));
}

/// A machine with HSA in `ROCM_PATH`, and elsewhere a HIP that brings the HSA in `file`.
fn with_other_hip(file: &str) -> Machine {
    let mut machine = with_hsa(fake_hsa());
    machine.install(file, fake_hsa());
    let folder = machine.path(file).with_file_name("");
    let hip = Fake::hip(HIP_7_2).needing(&machine.path(file));
    machine.install(
        OTHER_HIP,
        hip.arg(&format!("-Wl,-rpath,{}", folder.display())),
    );
    machine
}

#[test]
fn is_found_where_hip_would_be() {
    for (variable, folder) in [
        ("ROCM_PATH", "place"),
        ("HIP_PATH", "place"),
        ("ROCM_HOME", "place"),
        ("HSA_PATH", "place"),
        ("LD_LIBRARY_PATH", "place/lib"),
        ("CONDA_PREFIX", "place"),
    ] {
        let file = "place/lib/libhsa-runtime64.so.1";
        let mut machine = Machine::default();
        machine.install(file, fake_hsa()).point(variable, folder);
        assert_uses_only(&machine, &[], file);
    }
    let file = "opt/rocm-7.2.4/lib/libhsa-runtime64.so.1";
    let mut machine = Machine::default();
    machine.install(file, fake_hsa());
    assert_eq!(
        steps(&machine, &["init", "copies"]),
        format!("HSA_STATUS_SUCCESS\n~/{file}\n")
    );
}

#[test]
fn a_file_that_is_not_hsa_1_is_reported() {
    let mut machine = with_hsa(Fake::new(""));
    machine.install("rocm/lib/libhsa-runtime64.so.2", fake_hsa());
    assert_mentions(
        &steps(&machine, &["load"]),
        &[
            "so.2: it has another major version",
            "so.1: it has no hsa_init",
        ],
    );
}

#[test]
fn loading_hsa_leaves_hip_alone() {
    let mut machine = with_hsa(fake_hsa());
    let hip = Fake::hip(HIP_7_2).with("__attribute__((constructor)) void trap(void) { abort(); }");
    machine.install("rocm/lib/libamdhip64.so.7", hip);
    assert_uses_only(&machine, &[], INSTALLED);
}

#[test]
fn the_copy_that_hip_brought_is_used() {
    // Python wheels keep it in a folder of its own, and add a hash to its name.
    for file in [OTHER_HSA, "other/libs/libhsa-runtime64-0a1b2c3d.so.1.14.0"] {
        let machine = with_other_hip(file);
        for loader in ["load-hip-from", "open"] {
            assert_uses_only(&machine, &[&format!("{loader}=~/{OTHER_HIP}")], file);
        }
    }
}

#[test]
fn of_two_copies_in_the_process_hip_s_is_used() {
    let file = "other/libhsa-runtime64-0a1b2c3d.so.1";
    let opens = [INSTALLED, OTHER_HIP].map(|library| format!("open=~/{library}"));
    let output = steps(&with_other_hip(file), &[&opens[0], &opens[1], "load"]);
    assert_eq!(output, format!("~/{file}\n"));
}

#[test]
fn the_copy_that_the_host_opened_is_used() {
    for file in [
        OTHER_HSA,
        "other/libhsa-runtime64.so",
        "other/libhsa-runtime64-0a1b.so.1",
    ] {
        let mut machine = with_hsa(fake_hsa());
        machine.install(file, fake_hsa());
        assert_uses_only(&machine, &[&format!("open=~/{file}")], file);
    }
}

#[test]
fn the_copy_beside_amdhip_library_is_used_before_hip_is_loaded() {
    let mut machine = with_other_hip(OTHER_HSA);
    machine.point("AMDHIP_LIBRARY", OTHER_HIP);
    assert_eq!(
        steps(&machine, &["load", "load-hip", "copies"]),
        format!("~/{OTHER_HSA}\n~/{OTHER_HSA}\n")
    );
}

#[test]
fn the_copy_of_the_install_that_hip_will_come_from_is_used() {
    let system = format!("usr/{}", multiarch());
    // Each pair is a folder with only HSA and one with HIP too, with the variables that name them.
    let cases = [
        ((&*system, None), ("env/lib", Some("CONDA_PREFIX"))),
        ((&*system, None), ("opt/rocm/lib", None)),
        (("a/lib", Some("ROCM_PATH")), ("b/lib", Some("HIP_PATH"))),
        (("env/lib", Some("CONDA_PREFIX")), (&*system, None)),
    ];
    for (alone, with_hip) in cases {
        let mut machine = Machine::default();
        for (folder, variable) in [alone, with_hip] {
            machine.install(format!("{folder}/libhsa-runtime64.so.1"), fake_hsa());
            if let Some(variable) = variable {
                machine.point(variable, folder.trim_end_matches("/lib"));
            }
        }
        let folder = with_hip.0;
        machine.install(format!("{folder}/libamdhip64.so.7"), Fake::hip(HIP_7_2));
        assert_eq!(
            steps(&machine, &["init", "load-hip", "copies"]),
            format!("HSA_STATUS_SUCCESS\n~/{folder}/libhsa-runtime64.so.1\n")
        );
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "downloads AMD's libraries"]
fn amd_s_hip_in_an_environment_loads_after_hsa_beside_an_old_system_hsa() {
    let (old, release) = (Release::fetch("5.2"), Release::fetch("6.3"));
    let mut machine = Machine::default();
    machine
        .set("LD_LIBRARY_PATH", old.lib)
        .set("CONDA_PREFIX", &release.root);
    let hsa = release.lib.join("libhsa-runtime64.so.1");
    assert_eq!(
        steps(&machine, &["has=hsa_init", "load-hip", "copies"]),
        format!("true\n{}\n", hsa.canonicalize().unwrap().display())
    );
}

#[test]
fn a_copy_that_comes_after_a_failed_search_is_used() {
    let mut machine = with_other_hip(OTHER_HSA);
    machine.point("ROCM_PATH", "nowhere");
    let load_hip = format!("load-hip-from=~/{OTHER_HIP}");
    assert_eq!(
        steps(&machine, &["init", &load_hip, "init", "text=4096"]),
        "HSA_STATUS_ERROR\nHSA_STATUS_SUCCESS\nthe runtime's text\n"
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "downloads AMD's libraries"]
fn amd_s_hip_and_hsa_share_one_copy_in_either_order() {
    let release = Release::fetch("6.3");
    let (hip, hsa) = (
        release.lib.join("libamdhip64.so.6"),
        release.lib.join("libhsa-runtime64.so.1"),
    );
    let only_copy = format!("{}\n", hsa.canonicalize().unwrap().display());
    // A second copy that works, where the search for an install looks first.
    let decoy = temp_dir();
    fs::create_dir(decoy.path().join("lib")).unwrap();
    fs::copy(&hsa, decoy.path().join("lib/libhsa-runtime64.so.1")).unwrap();
    let expected = format!("true\n{only_copy}");
    for (step, file) in [("load-hip-from", &hip), ("open", &hip), ("open", &hsa)] {
        let mut probe = release.command(probe());
        probe.env("ROCM_PATH", decoy.path());
        probe.args([
            &format!("{step}={}", file.display()),
            "has=hsa_init",
            "copies",
        ]);
        assert_eq!(probe.succeeds().stdout, expected, "{step} {file:?}");
    }
    let hsa_first = ["has=hsa_init", "load-hip", "copies"];
    assert_eq!(
        release.command(probe()).args(hsa_first).succeeds().stdout,
        expected
    );
}
