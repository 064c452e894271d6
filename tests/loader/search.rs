//! Where the search looks, and in which order.

use std::env;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use amdhip_sys::loader;

use crate::observe::*;
use crate::scenario::*;
use support::fake::*;
use support::machine::multiarch;

#[test]
fn with_no_library_the_error_lists_the_files_tried() {
    given(|machine| machine.point("ROCM_PATH", "gone")).check(|| {
        assert_fails(&[
            "gone/lib/libamdhip64.so.7: cannot open shared object file: No such file",
            "\n  libamdhip64.so.7: ",
            "\n  libamdhip64.so.6: ",
            "\n  libamdhip64.so: ",
            "\n  /opt/rocm/lib/libamdhip64.so.7: ",
            "set ROCM_PATH",
        ]);
    });
}

#[test]
fn any_one_name_of_the_library_is_enough() {
    let names = [
        ("libamdhip64.so.6", HIP_6_4),
        ("libamdhip64.so.7", HIP_7_2),
        ("libamdhip64.so.7.2.70204", HIP_7_2),
        ("libamdhip64.so", HIP_6_4),
    ];
    for (name, version) in names {
        for (variable, folder) in [("ROCM_PATH", "rocm"), ("LD_LIBRARY_PATH", "rocm/lib")] {
            let file = format!("rocm/lib/{name}");
            given(|machine| machine.install(&file, Fake::hip(version)))
                .and(|machine| machine.point(variable, folder))
                .check(|| {
                    assert_loads(&file);
                    assert_eq!(loader::load().unwrap().version(), version);
                });
        }
    }
}

#[test]
fn a_root_may_have_any_usual_layout() {
    for folder in ["lib64", &multiarch(), "core/lib", "core-7.14/lib"] {
        let file = format!("rocm/{folder}/libamdhip64.so.7");
        given(|machine| machine.install(&file, Fake::hip(HIP_7_2)))
            .and(|machine| machine.point("ROCM_PATH", "rocm"))
            .check(|| assert_loads(&file));
    }
}

#[test]
fn a_root_may_have_any_name() {
    let names: [&[u8]; 5] = [
        b"my rocm",
        b"rocm/",
        b"a:b;c",
        "röcm".as_bytes(),
        b"r\xf6cm",
    ];
    for root in names.map(OsStr::from_bytes) {
        let file = Path::new(root).join("lib/libamdhip64.so.7");
        given(|machine| machine.install(&file, Fake::hip(HIP_7_2)))
            .and(|machine| machine.point("ROCM_PATH", root))
            .check(|| {
                assert_eq!(loader::load().unwrap().path(), Some(&*path(&file)));
                assert_eq!(device_count(), Ok(3));
            });
    }
}

/// Each case removes the file that the last one found. Some later files have newer versions, so only
/// the order of the steps can explain the result.
#[test]
fn each_step_comes_before_the_next() {
    let distribution = format!("usr/{}/libamdhip64.so.7", multiarch());
    let steps = [
        (Some(("AMDHIP_LIBRARY", "named/hip.so")), "named/hip.so"),
        (Some(("ROCM_PATH", "a")), "a/lib/libamdhip64.so"),
        (Some(("HIP_PATH", "b")), "b/lib/libamdhip64.so.6"),
        (Some(("ROCM_HOME", "c")), "c/lib/libamdhip64.so.7"),
        (Some(("LD_LIBRARY_PATH", "d")), "d/libamdhip64.so.7"),
        (
            Some(("VIRTUAL_ENV", "e")),
            "e/lib/python3.12/site-packages/_rocm_sdk_core/lib/libamdhip64.so.7",
        ),
        (Some(("CONDA_PREFIX", "f")), "f/lib/libamdhip64.so.7"),
        (None, &distribution),
        (None, "opt/rocm/lib/libamdhip64.so.6"),
        (None, "opt/rocm-7.10.0/lib/libamdhip64.so.7"),
        (None, "opt/rocm-7.2.4/lib/libamdhip64.so.7"),
        (None, "usr/local/lib/libamdhip64.so.7"),
    ];
    for first in 0..steps.len() {
        given(|machine| {
            for (variable, file) in &steps[first..] {
                let version = if file.ends_with('7') {
                    HIP_7_2
                } else {
                    HIP_6_4
                };
                machine.install(file, Fake::hip(version));
                if let Some((variable, value)) = variable {
                    machine.point(variable, value);
                }
            }
            machine
        })
        .check(|| {
            assert_eq!(device_count(), Ok(3));
            let found = loader::load().unwrap().path().unwrap().canonicalize();
            assert_eq!(found.unwrap(), path(steps[first].1));
            assert_eq!(log().len(), 1, "{:?}", log());
        });
    }
}

#[test]
fn versioned_names_come_before_the_bare_one_and_newer_before_older() {
    let files = [
        "lib/libamdhip64.so.7",
        "lib/libamdhip64.so.6",
        "lib/libamdhip64.so",
    ];
    for first in 0..2 {
        for (variable, folder) in [("ROCM_PATH", ""), ("LD_LIBRARY_PATH", "lib")] {
            given(|machine| {
                for file in &files[first..] {
                    machine.install(file, Fake::hip(HIP_6_4));
                }
                machine.point(variable, folder)
            })
            .check(|| assert_loads(files[first]));
        }
    }
}

#[test]
fn a_runtime_in_the_process_is_used_and_no_second_is_opened() {
    for name in [
        "libamdhip64.so",
        "libamdhip64.so.6",
        "libamdhip64-1f2e3d4c.so.6.4",
    ] {
        let file = format!("torch/lib/{name}");
        given_runtime(Fake::hip(HIP_7_2))
            .and(|machine| machine.install(&file, Fake::hip(HIP_6_4)))
            .check(|| {
                open_as_host(&file);
                assert_loads(&file);
            });
    }
}

#[test]
fn a_preloaded_runtime_is_known_by_its_soname() {
    let fake = Fake::hip(HIP_6_4).arg("-Wl,-soname,libamdhip64.so.6");
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| {
            machine
                .install("own.so", fake)
                .point("LD_PRELOAD", "own.so")
        })
        .check(|| assert_loads("own.so"));
}

#[test]
fn an_old_runtime_in_the_process_ends_the_search() {
    let old = "torch/libamdhip64.so.5";
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| machine.install(old, Fake::hip(HIP_5_7)))
        .check(|| {
            open_as_host(old);
            assert_fails(&[old, "HIP 5.7"]);
            assert_opened(&[old]);
        });
}

#[test]
fn amdhip_library_comes_before_a_runtime_in_the_process() {
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| machine.install("own.so", Fake::hip(HIP_6_4)))
        .and(|machine| machine.point("AMDHIP_LIBRARY", "own.so"))
        .check(|| {
            open_as_host(RUNTIME);
            assert_eq!(loader::load().unwrap().version(), HIP_6_4);
        });
}

#[test]
fn amdhip_library_is_final() {
    for value in ["gone.so", "rocm"] {
        given_runtime(Fake::hip(HIP_7_2))
            .and(|machine| machine.point("AMDHIP_LIBRARY", value))
            .check(|| {
                assert_fails(&[&format!("{value}: cannot"), "AMDHIP_LIBRARY"]);
                assert_opened(&[]);
            });
    }
}

#[test]
fn amdhip_library_may_be_relative_or_a_name_for_the_system() {
    for (value, file) in [("./own.so", "current/own.so"), ("own.so", "lib/own.so")] {
        given(|machine| {
            machine
                .install("current/own.so", Fake::hip(HIP_7_2))
                .install("lib/own.so", Fake::hip(HIP_7_2))
                .point("LD_LIBRARY_PATH", "lib")
                .set("AMDHIP_LIBRARY", value)
        })
        .check(|| assert_loads(file));
    }
}

#[test]
fn empty_and_stale_variables_are_passed_over() {
    given(|machine| {
        machine
            .install(RUNTIME, Fake::hip(HIP_7_2))
            .file("a-file", "")
            .set("AMDHIP_LIBRARY", "")
            .point("ROCM_PATH", "gone")
            .point("HIP_PATH", "a-file")
            .point("ROCM_HOME", "rocm")
    })
    .check(|| assert_loads(RUNTIME));
}

fn given_libraries_in_the_current_folder() -> Scenario {
    given(|machine| {
        for folder in ["current", "current/lib"] {
            for name in ["libamdhip64.so", "libamdhip64.so.7"] {
                machine.install(format!("{folder}/{name}"), Fake::hip(HIP_7_2));
            }
        }
        machine
    })
}

#[test]
fn the_current_folder_is_never_searched() {
    let settings = [
        ("ROCM_PATH", ""),
        ("ROCM_PATH", "."),
        ("CONDA_PREFIX", ""),
        ("VIRTUAL_ENV", "."),
        ("LD_LIBRARY_PATH", ""),
        ("LD_LIBRARY_PATH", ":/nowhere"),
        ("LD_LIBRARY_PATH", "/nowhere:"),
        ("LD_LIBRARY_PATH", "/nowhere::/elsewhere"),
        ("LD_LIBRARY_PATH", "/nowhere;"),
        ("LD_LIBRARY_PATH", "lib"),
    ];
    for (variable, value) in settings {
        given_libraries_in_the_current_folder()
            .and(|machine| machine.set(variable, value))
            .check(|| {
                assert_fails(&[]);
                assert_opened(&[]);
            });
    }
}

#[test]
fn an_empty_entry_does_not_hide_the_rest_of_the_library_path() {
    given_libraries_in_the_current_folder()
        .and(|machine| {
            let list = env::join_paths(["".into(), machine.path("rocm/lib")]).unwrap();
            machine
                .install(RUNTIME, Fake::hip(HIP_7_2))
                .set("LD_LIBRARY_PATH", list)
        })
        .check(|| assert_loads(RUNTIME));
}

#[test]
fn a_variable_with_a_slip_in_it_is_shown_as_it_is() {
    let slips = [
        ("", "\r", "rocm\\r/lib"),
        ("\u{feff}", "", "<byte-order mark>/"),
        ("\"", "\"", "ROCM_PATH must be an absolute path"),
    ];
    for (before, after, shown) in slips {
        given_runtime(Fake::hip(HIP_7_2))
            .and(|machine| {
                let value = format!("{before}{}{after}", machine.path("rocm").display());
                machine.set("ROCM_PATH", value)
            })
            .check(|| drop(assert_fails(&[shown])));
    }
}

#[test]
fn variables_that_name_one_install_report_it_once() {
    given(|machine| {
        machine
            .point("ROCM_PATH", "gone")
            .point("HIP_PATH", "gone/")
    })
    .check(|| {
        let report = assert_fails(&[]);
        assert_eq!(report.matches("/gone/").count(), 1, "{report}");
    });
}
