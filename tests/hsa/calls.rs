//! What calls give, with and without a library and a symbol.

use std::os::unix::process::ExitStatusExt;

use super::{FEATURES, INSTALLED, fake_hsa, probe, steps, with_hsa};
use support::assert_mentions;
use support::consumer::Consumer;
use support::fake::{Fake, HIP_7_2};
use support::machine::Machine;
use support::process::Run;

/// Asks for the text of `HSA_STATUS_ERROR`.
const ERROR_TEXT: &str = "text=4096";
const SIGABRT: i32 = 6;

#[test]
fn calls_reach_the_library() {
    let output = steps(
        &with_hsa(fake_hsa()),
        &["init", "hsa_signal_load_relaxed", ERROR_TEXT],
    );
    assert_eq!(output, "HSA_STATUS_SUCCESS\n-5\nthe runtime's text\n");
}

#[test]
fn without_a_library_a_call_fails_and_its_text_is_the_whole_report() {
    let mut machine = Machine::default();
    machine
        .file(INSTALLED, "not a library")
        .point("ROCM_PATH", "rocm");
    let report = steps(&machine, &["load"]);
    assert_mentions(
        &report,
        &[
            "could not load the HSA runtime",
            &format!("~/{INSTALLED}: file too short"),
            "/opt/rocm/lib/libhsa-runtime64.so.1: cannot open",
            "set ROCM_PATH",
        ],
    );
    let output = steps(&machine, &["init", ERROR_TEXT]);
    assert_eq!(output, format!("HSA_STATUS_ERROR\n{report}"));
}

#[test]
fn without_a_library_other_statuses_have_their_names() {
    assert_eq!(
        steps(
            &Machine::default(),
            &["text=4104", "text=77", "text-to-null"]
        ),
        "HSA_STATUS_ERROR_OUT_OF_RESOURCES\nunknown\nHSA_STATUS_ERROR_INVALID_ARGUMENT\n"
    );
}

#[test]
fn a_missing_symbol_fails_and_the_text_names_it() {
    let machine = with_hsa(fake_hsa());
    let output = steps(
        &machine,
        &[ERROR_TEXT, "free", "free", ERROR_TEXT, "text=4104", "init"],
    );
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(
        lines[..3],
        ["the runtime's text", "HSA_STATUS_ERROR", "HSA_STATUS_ERROR"]
    );
    assert!(
        lines[3].ends_with("lacks: hsa_amd_memory_pool_free"),
        "{output}"
    );
    assert_eq!(lines[4..], ["the runtime's text", "HSA_STATUS_SUCCESS"]);
}

#[test]
fn a_missing_symbol_is_named_where_the_library_has_no_texts() {
    let machine = with_hsa(Fake::new("int hsa_init(void) { return 0; }"));
    let output = steps(&machine, &["free", ERROR_TEXT]);
    assert_mentions(&output, &["lacks: hsa_amd_memory_pool_free"]);
}

#[test]
fn a_missing_function_without_a_status_aborts_with_its_name() {
    let (installed, bare) = (with_hsa(fake_hsa()), Machine::default());
    for (machine, function, cause) in [
        (
            &bare,
            "hsa_signal_load_relaxed",
            "could not load the HSA runtime",
        ),
        (
            &installed,
            "hsa_signal_store_screlease",
            "the HSA library lacks it",
        ),
        (
            &installed,
            "hsa_queue_add_write_index_relaxed",
            "the HSA library lacks it",
        ),
    ] {
        let outcome = machine.command(probe()).arg(function).fails();
        assert_eq!(outcome.status.signal(), Some(SIGABRT));
        assert_mentions(&outcome.stderr, &[function, cause]);
        assert!(!outcome.stderr.contains("panicked"), "{}", outcome.stderr);
    }
}

#[test]
fn has_symbol_tells_the_library_s_own_functions() {
    let machine = with_hsa(fake_hsa());
    assert_eq!(steps(&machine, &["has=hsa_signal_load_relaxed"]), "true\n");
    for name in ["hsa_signal_store_screlease", "malloc", "", "hsa_init<NUL>x"] {
        let output = steps(&machine, &[&format!("has={name}"), ERROR_TEXT]);
        assert_eq!(output, "false\nthe runtime's text\n", "{name}");
    }
    assert_eq!(steps(&Machine::default(), &["has=hsa_init"]), "false\n");
}

#[test]
fn first_calls_from_many_threads_agree() {
    let mut machine = with_hsa(fake_hsa());
    let hip = Fake::hip(HIP_7_2).needing(&machine.path(INSTALLED));
    machine.install("rocm/lib/libamdhip64.so.7", hip.arg("-Wl,-rpath,$ORIGIN"));
    for _ in 0..20 {
        let output = steps(&machine, &["race", ERROR_TEXT, "copies"]);
        let end = format!("lacks: hsa_amd_memory_pool_free\n~/{INSTALLED}\n");
        assert!(output.ends_with(&end), "{output}");
    }
}

#[test]
fn a_status_is_an_error_that_prints_without_the_runtime() {
    let asked = ["status=0", "status=1", "status=4104", "status=77", "copies"];
    assert_eq!(
        steps(&with_hsa(fake_hsa()), &asked),
        "HSA_STATUS_SUCCESS | HSA_STATUS_SUCCESS (0) | Ok(())\n\
         HSA_STATUS_INFO_BREAK | HSA_STATUS_INFO_BREAK (1) | Err(HSA_STATUS_INFO_BREAK)\n\
         HSA_STATUS_ERROR_OUT_OF_RESOURCES | HSA_STATUS_ERROR_OUT_OF_RESOURCES (4104) | \
         Err(HSA_STATUS_ERROR_OUT_OF_RESOURCES)\n\
         77 | unknown hsa_status_t (77) | Err(77)\n"
    );
}

#[test]
fn a_status_must_be_used() {
    let main = "#![deny(unused_must_use)] fn main() { unsafe { amdhip_sys::hsa::hsa_init() }; }";
    let consumer = Consumer::new("hsa-unused-status", main).features(FEATURES);
    assert_mentions(&consumer.cargo("build").fails().stderr, &["must be used"]);
}
