//! What a call gives with its library, without it, and on an older release.

use super::probe::FILES;
use super::{fake, log, steps, with_runtime};
use support::assert_mentions;
use support::fake::{Fake, HIP_6_4, HIP_7_2};
use support::machine::Machine;

fn call_each(machine: &Machine) -> Vec<String> {
    let calls = FILES.map(|(module, _)| format!("call|{module}"));
    let printed = steps(machine, &calls.each_ref().map(String::as_str));
    let statuses = printed.lines().flat_map(|line| line.split(':').next());
    statuses.map(String::from).collect()
}

fn with_each(library: &Fake) -> Machine {
    let mut machine = with_runtime();
    for (_, file) in FILES {
        machine.install(format!("rocm/lib/{file}"), library.clone());
    }
    machine
}

const WITHOUT_LIBRARIES: [&str; 10] = [
    "rocblas_status_internal_error (6)",
    "HIPBLAS_STATUS_NOT_INITIALIZED (1)",
    "HIPBLAS_STATUS_NOT_INITIALIZED (1)",
    "HIPFFT_SETUP_FAILED (7)",
    "HIPRAND_STATUS_INITIALIZATION_FAILED (203)",
    "ncclSystemError (2)",
    "[-1, -1] -1",
    "rocblas_status_internal_error (6)",
    "rocsparse_status_not_initialized (10)",
    "miopenStatusNotInitialized (1)",
];

#[test]
fn a_library_is_opened_at_its_first_call_and_no_other_with_it() {
    let machine = with_each(&fake());
    assert_eq!(
        steps(&machine, &["call|hipblaslt"]),
        "HIPBLAS_STATUS_SUCCESS (0)\n"
    );
    let log = log(&machine);
    assert_mentions(&log, &["hipblasLtDestroy in ~/rocm/lib/libhipblaslt.so.1"]);
    assert_eq!(log.matches("opened").count(), 2, "{log}");
}

#[test]
fn a_missing_library_or_runtime_gives_the_librarys_own_failure() {
    assert_eq!(call_each(&with_runtime()), WITHOUT_LIBRARIES);
    assert_eq!(call_each(&Machine::default()), WITHOUT_LIBRARIES);
    let printed = steps(
        &with_runtime(),
        &["call|rocblas", "abort", "text|4", "text|6"],
    );
    assert_mentions(
        &printed,
        &[
            "rocBLAS could not be loaded; amdhip_sys::rocblas::load() says why\n()\n",
            "rocblas_status_invalid_size\ncould not load rocBLAS. Tried:\n  ~/rocm/lib: it holds no librocblas.so",
        ],
    );
}

#[test]
fn a_missing_symbol_gives_the_librarys_own_failure() {
    assert_eq!(
        call_each(&with_each(&Fake::new(""))),
        [
            "rocblas_status_not_implemented (2)",
            "HIPBLAS_STATUS_NOT_SUPPORTED (7)",
            "HIPBLAS_STATUS_NOT_SUPPORTED (7)",
            "HIPFFT_NOT_IMPLEMENTED (14)",
            "HIPRAND_STATUS_NOT_IMPLEMENTED (1000)",
            "ncclInvalidUsage (5)",
            "[-1, -1] -1",
            "rocblas_status_not_implemented (2)",
            "rocsparse_status_not_implemented (2)",
            "miopenStatusNotImplemented (6)",
        ]
    );
}

#[test]
fn a_runtime_from_load_with_that_answers_every_name_has_no_libraries() {
    let machine = with_each(&fake());
    let printed = steps(
        &machine,
        &["load-with", "load|rocblas", "call|roctx", "call|hipfft"],
    );
    assert_mentions(
        &printed,
        &[
            "rocBLAS is unavailable",
            "amdhip-cpu",
            "\n[-1, -1] -1\nHIPFFT_SETUP_FAILED",
        ],
    );
    assert!(!machine.path(super::LOG).exists(), "a library was opened");
}

#[test]
fn a_runtime_from_load_with_may_provide_a_library() {
    let machine = with_each(&fake());
    let printed = steps(
        &machine,
        &[
            "load-with|hipfftGetVersion hiprandGenerate",
            "load|hipfft",
            "call|hipfft",
            "call|hiprand",
            "has|hipfft|hiprandGenerate",
            "load|rocblas",
        ],
    );
    let start = "true\nloaded\nHIPFFT_SUCCESS (0)\nHIPRAND_STATUS_NOT_IMPLEMENTED (1000)\nfalse\n";
    assert_mentions(&printed, &[start, "rocBLAS is unavailable"]);
    assert!(!machine.path(super::LOG).exists(), "a library was opened");
}

#[test]
fn so_may_a_runtimes_file() {
    let mut machine = super::with_runtime();
    let runtime =
        Fake::hip(support::fake::HIP_7_2).with("int hipfftGetVersion(int *it) { return 4; }");
    machine
        .install("own/libruntime.so", runtime)
        .point("AMDHIP_LIBRARY", "own/libruntime.so");
    assert_eq!(
        steps(&machine, &["call|hipfft"]),
        "HIPFFT_INVALID_VALUE (4)\n"
    );
}

#[test]
fn functions_work_once_a_runtime_is_loaded_after_a_failure() {
    let mut machine = with_each(&fake());
    machine.set("ROCM_PATH", "");
    let load = format!("load-from|~/{}", super::RUNTIME);
    let printed = steps(
        &machine,
        &[
            "call|rocblas",
            "variadic",
            &load,
            "call|rocblas",
            "variadic",
        ],
    );
    assert_eq!(
        printed.matches("rocblas_status_internal_error").count(),
        2,
        "{printed}"
    );
    assert!(printed.ends_with("true\nrocblas_status_success (0)\nrocblas_status_success (0)\n"));
    assert_mentions(&log(&machine), &["size 30\nsize 12\n"]);
}

#[test]
fn has_symbol_counts_only_the_librarys_own() {
    let mut machine = with_runtime();
    machine.install("rocm/lib/libhipblaslt.so.1", fake());
    let library = Fake::new("void hipblasCreate(void) {}");
    let library = library.needing(&machine.path("rocm/lib/libhipblaslt.so.1"));
    machine.install("rocm/lib/libhipblas.so.3", library);
    let asked =
        ["hipblasCreate", "hipblasLtDestroy", "malloc", ""].map(|it| format!("has|hipblas|{it}"));
    let printed = steps(&machine, &asked.each_ref().map(String::as_str));
    assert_eq!(printed, "true\nfalse\nfalse\nfalse\n");
}

/// A hipBLAS whose functions record their name and the data type that they were given.
fn hipblas_with(functions: &[&str]) -> Fake {
    functions.iter().fold(Fake::new(""), |fake, name| {
        fake.with(&format!(
            "int {name}(void *handle, int op_a, int op_b, long m, long n, long k, void *alpha, void *a, int type) {{
                record(\"called {name} with %d\", type);
                return 0;
            }}"
        ))
    })
}

#[test]
fn gemm_ex_means_the_same_on_hipblas_2_and_3() {
    let plain = ["hipblasGemmEx", "hipblasGemmEx_64"];
    let v2 = ["hipblasGemmEx_v2", "hipblasGemmEx_v2_64"];
    let both = [plain, v2].concat();
    for (hip, file, exported, reached) in [
        (HIP_7_2, "libhipblas.so.3", &plain[..], &plain[..]),
        (HIP_6_4, "libhipblas.so.2", &both, &v2),
        (HIP_7_2, "libhipblas.so", &plain, &plain),
        (HIP_6_4, "libhipblas.so", &both, &v2),
        // The plain form would take a half for another type.
        (HIP_6_4, "libhipblas.so.2", &plain, &[]),
    ] {
        let mut machine = Machine::default();
        machine
            .install("rocm/lib/libamdhip64.so", Fake::hip(hip))
            .install(format!("rocm/lib/{file}"), hipblas_with(exported))
            .point("ROCM_PATH", "rocm");
        let status = if reached.is_empty() {
            "NOT_SUPPORTED"
        } else {
            "SUCCESS"
        };
        assert_eq!(
            steps(&machine, &["gemm-ex"]),
            format!("[HIPBLAS_STATUS_{status}, HIPBLAS_STATUS_{status}]\n")
        );
        let log = log(&machine);
        let calls: Vec<&str> = log.lines().filter(|it| it.starts_with("called")).collect();
        let expected: Vec<String> = reached
            .iter()
            .map(|it| format!("called {it} with 2"))
            .collect();
        assert_eq!(calls, expected, "{file}");
    }
}
