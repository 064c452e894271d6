//! A library comes from the runtime's install, and never brings a second runtime.

use std::fs;

use super::{RUNTIME, fake, log, steps, with_runtime};
use support::assert_mentions;
use support::fake::{Fake, HIP_6_4, HIP_7_2};
use support::machine::{Machine, multiarch};

const OLD_RUNTIME: &str = "old/lib/libamdhip64.so.6";

#[track_caller]
fn assert_answers(machine: &Machine, module: &str, file: &str) {
    let printed = steps(
        machine,
        &[&format!("load|{module}"), &format!("call|{module}")],
    );
    assert!(printed.starts_with("loaded\n"), "{printed}");
    assert_mentions(&log(machine), &[&format!(" in ~/{file}\n")]);
}

/// The load fails with these words, and nothing but the runtime has been opened.
#[track_caller]
fn assert_refused(machine: &Machine, module: &str, words: &[&str]) {
    assert_mentions(&steps(machine, &[&format!("load|{module}")]), words);
    let log = log(machine);
    let opened = log.lines().filter(|line| line.starts_with("opened"));
    assert!(
        opened
            .clone()
            .all(|line| line.contains("rocm/lib/libamdhip64")),
        "{log}"
    );
}

fn with_an_old_runtime_too() -> Machine {
    let mut machine = with_runtime();
    machine.install(OLD_RUNTIME, Fake::hip(HIP_6_4));
    machine
}

#[test]
fn any_library_folder_of_the_runtimes_root_will_do() {
    for folder in ["lib", "lib64", &multiarch()] {
        let (mut machine, file) = (with_runtime(), format!("rocm/{folder}/librocblas.so.5"));
        let library = fake().needing(&machine.path(RUNTIME));
        assert_answers(machine.install(&file, library), "rocblas", &file);
    }
}

#[test]
fn another_install_is_not_used() {
    let mut machine = with_runtime();
    machine
        .install("other/lib/librocblas.so.5", fake())
        .install("opt/rocm/lib/librocblas.so.5", fake())
        .point("HIP_PATH", "other")
        .point("LD_LIBRARY_PATH", "other/lib");
    assert_refused(
        &machine,
        "rocblas",
        &["NotFound: could not load rocBLAS", "~/rocm/lib", "HIP 7.2"],
    );
}

#[test]
fn a_copy_in_the_process_comes_first() {
    let mut machine = with_runtime();
    machine
        .install("rocm/lib/librocblas.so.5", fake())
        .install("other/librocblas-1a2b.so.5", fake())
        .point("LD_PRELOAD", "other/librocblas-1a2b.so.5");
    assert_answers(&machine, "rocblas", "other/librocblas-1a2b.so.5");
}

#[test]
fn the_profilers_roctx_comes_first() {
    let mut machine = with_runtime();
    machine
        .install("rocm/lib/libroctx64.so.4", fake())
        .install("rocm/lib/librocprofiler-sdk-roctx.so.1", fake())
        .point("LD_PRELOAD", "rocm/lib/librocprofiler-sdk-roctx.so.1");
    assert_answers(&machine, "roctx", "rocm/lib/librocprofiler-sdk-roctx.so.1");
}

#[test]
fn amds_wheels_keep_the_libraries_in_a_package_of_their_own() {
    for package in ["_rocm_sdk_libraries", "_rocm_sdk_libraries_gfx110X_all"] {
        let packages = "my env/lib/python3.12/site-packages";
        let core = format!("{packages}/_rocm_sdk_core/lib");
        let file = format!("{packages}/{package}/lib/librocblas.so.5");
        let mut machine = Machine::default();
        machine
            .install(format!("{core}/libamdhip64.so.7"), Fake::hip(HIP_7_2))
            .install(format!("{core}/libroctx64.so.4"), fake())
            .point("VIRTUAL_ENV", "my env");
        let library = fake()
            .needing(&machine.path(&core).join("libamdhip64.so.7"))
            .needing(&machine.path(&core).join("libroctx64.so.4"));
        assert_answers(machine.install(&file, library), "rocblas", &file);
    }
}

/// PyTorch's wheels name each file without a version, and the libraries ask for those names.
#[test]
fn a_runtime_may_be_named_by_its_file_and_not_its_soname() {
    let mut machine = Machine::default();
    machine.install("torch/lib/libamdhip64.so", Fake::hip(HIP_7_2));
    let library = fake()
        .needing(&machine.path("torch/lib/libamdhip64.so"))
        .arg("-Wl,-rpath,$ORIGIN");
    let runtime = Fake::hip(HIP_7_2).arg("-Wl,-soname,libamdhip64.so.7");
    machine
        .install("torch/lib/librocblas.so", library)
        .install("torch/lib/libamdhip64.so", runtime)
        .point("AMDHIP_LIBRARY", "torch/lib/libamdhip64.so");
    assert_answers(&machine, "rocblas", "torch/lib/librocblas.so");
}

#[test]
fn one_that_needs_another_runtime_is_refused_unopened() {
    let mut machine = with_an_old_runtime_too();
    let library = fake().needing(&machine.path(OLD_RUNTIME));
    machine
        .install("rocm/lib/libhipfft.so.0", library)
        .point("LD_LIBRARY_PATH", "old/lib");
    let reason = "libhipfft.so.0: it needs libamdhip64.so.6, which would be a second HIP runtime beside ~/rocm";
    assert_refused(&machine, "hipfft", &["Version: ", reason]);
}

#[test]
fn one_whose_dependency_needs_another_runtime_is_refused_unopened() {
    for dependency in [
        "rocm/lib/librocrand.so.1",
        "old/lib/librocrand.so.1",
        "old/lib/libother.so.1",
    ] {
        let mut machine = with_an_old_runtime_too();
        let below = Fake::new("").needing(&machine.path(OLD_RUNTIME));
        machine.install(dependency, below);
        let library = fake()
            .needing(&machine.path(dependency))
            .arg("-Wl,-rpath,${ORIGIN}/../../old/lib");
        machine.install("rocm/lib/libhiprand.so.1", library);
        let reason =
            format!("{dependency} needs libamdhip64.so.6, which would be a second HIP runtime");
        assert_refused(&machine, "hiprand", &[&reason]);
    }
}

#[test]
fn a_dependency_comes_from_the_install_whatever_the_system_would_choose() {
    let mut machine = with_an_old_runtime_too();
    let [new, old] = [RUNTIME, OLD_RUNTIME].map(|it| Fake::new("").needing(&machine.path(it)));
    machine
        .install("rocm/lib/librocrand.so.1", new)
        .install("old/lib/librocrand.so.1", old)
        .point("LD_LIBRARY_PATH", "old/lib");
    let library = fake().needing(&machine.path("rocm/lib/librocrand.so.1"));
    machine.install("rocm/lib/libhiprand.so.1", library);
    assert_answers(&machine, "hiprand", "rocm/lib/libhiprand.so.1");
    assert!(!log(&machine).contains("~/old/"), "{}", log(&machine));
}

#[test]
fn a_missing_dependency_is_named() {
    let mut machine = with_runtime();
    machine.install("gone/librocsolver.so.0", Fake::new(""));
    let library = fake().needing(&machine.path("gone/librocsolver.so.0"));
    machine.install("rocm/lib/libhipblas.so.3", library);
    assert_refused(
        &machine,
        "hipblas",
        &["Unusable: ", "it needs librocsolver.so.0"],
    );
}

#[test]
fn a_major_version_that_was_not_compared_is_refused_by_name() {
    for (module, file, soname, words) in [
        (
            "rocblas",
            "librocblas.so.6",
            "librocblas.so.6",
            "it is rocBLAS 6",
        ),
        (
            "rocblas",
            "librocblas.so",
            "librocblas.so.3",
            "it is rocBLAS 3",
        ),
        (
            "hipblas",
            "libhipblas.so.4.0",
            "libhipblas.so.4",
            "only hipBLAS 2 and 3",
        ),
        (
            "hipblaslt",
            "libhipblaslt.so.0",
            "libhipblaslt.so.0",
            "it is hipBLASLt 0",
        ),
        (
            "hipfft",
            "libhipfft.so.1",
            "libhipfft.so.1",
            "it is hipFFT 1",
        ),
    ] {
        let mut machine = with_runtime();
        let library = fake().arg(&format!("-Wl,-soname,{soname}"));
        machine.install(format!("rocm/lib/{file}"), library);
        assert_refused(&machine, module, &["Version: ", words]);
    }
}

#[test]
fn a_hipblaslt_without_a_version_is_refused_on_hip_6() {
    let mut machine = Machine::default();
    machine
        .install("rocm/lib/libamdhip64.so.6", Fake::hip(HIP_6_4))
        .install("rocm/lib/libhipblaslt.so", fake())
        .point("ROCM_PATH", "rocm");
    assert_refused(&machine, "hipblaslt", &["it is hipBLASLt 0"]);
}

#[test]
fn a_refused_copy_does_not_hide_a_good_one() {
    let mut machine = with_runtime();
    machine
        .install("rocm/lib/librocblas.so.6", fake())
        .install("rocm/lib/librocblas.so.5", fake());
    assert_answers(&machine, "rocblas", "rocm/lib/librocblas.so.5");
}

#[test]
fn a_damaged_file_is_reported() {
    let (mut machine, file) = (with_runtime(), "rocm/lib/librocblas.so.5");
    let whole = fs::read(machine.install(file, fake()).path(file)).unwrap();
    for contents in [
        &b""[..],
        b"INPUT(librocblas.so.5.2)",
        &whole[..60],
        &whole[..5000],
    ] {
        machine.file(file, contents);
        assert_refused(
            &machine,
            "rocblas",
            &["Unusable: ", "librocblas.so.5: it is cut short"],
        );
    }
    fs::remove_file(machine.path(file)).unwrap();
    machine.link(file, "nowhere");
    assert_refused(&machine, "rocblas", &["librocblas.so.5: No such file"]);
}

/// Spack gives each package a folder in the `RUNPATH`, and `sstrip` removes the section headers.
#[test]
fn a_long_runpath_is_followed_in_a_file_without_sections() {
    let (mut machine, file) = (with_an_old_runtime_too(), "rocm/lib/libhiprand.so.1");
    let below = Fake::new("").needing(&machine.path(OLD_RUNTIME));
    machine.install("rocm/lib/other/libother.so.1", below);
    let library = fake()
        .needing(&machine.path("rocm/lib/other/libother.so.1"))
        .arg(&format!(
            "-Wl,-rpath,{}$ORIGIN/other",
            "/gone:".repeat(2000)
        ));
    let mut contents = fs::read(machine.install(file, library).path(file)).unwrap();
    // `e_shoff`, then `e_shnum` and `e_shstrndx`.
    contents[40..48].fill(0);
    contents[60..64].fill(0);
    machine.file(file, contents);
    assert_refused(
        &machine,
        "hiprand",
        &["libother.so.1 needs libamdhip64.so.6"],
    );
}

#[test]
fn dependencies_that_need_each_other_load() {
    let mut machine = with_runtime();
    let [first, second] =
        ["librocone.so", "libroctwo.so"].map(|it| machine.path("rocm/lib").join(it));
    let needing = |fake: Fake, file| fake.needing(file).arg("-Wl,-rpath,$ORIGIN");
    let named = |fake: Fake, name| fake.arg(&format!("-Wl,-soname,{name}"));
    machine
        .install(&first, Fake::new(""))
        .install(&second, needing(Fake::new(""), &first))
        .install(
            "rocm/lib/new.so",
            named(needing(Fake::new(""), &second), "librocone.so"),
        )
        .install("rocm/lib/libhiprand.so.1", needing(fake(), &first));
    fs::rename(machine.path("rocm/lib/new.so"), &first).unwrap();
    assert_answers(&machine, "hiprand", "rocm/lib/libhiprand.so.1");
}

/// The name has a major version that is refused, so only the crate's own reader sees the bytes.
#[test]
fn no_damage_to_its_headers_crashes_the_reader() {
    let (mut machine, file) = (with_runtime(), "rocm/lib/librocblas.so.9");
    let library = fake().arg("-Wl,-soname,unversioned");
    let whole = fs::read(machine.install(file, library).path(file)).unwrap();
    let mut random = fastrand::Rng::with_seed(12);
    for _ in 0..40 {
        let mut damaged = whole.clone();
        for _ in 0..4 {
            let start = 8 * random.usize(..72);
            damaged[start..start + 8].fill(0xff);
        }
        machine.file(file, damaged);
        assert_refused(&machine, "rocblas", &["could not load rocBLAS"]);
    }
}
