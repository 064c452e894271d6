//! Checking together with the rest of the runtime.

use std::ffi::c_void;
use std::fs;
use std::ptr::null_mut;

use amdhip_cpu::Config;
use amdhip_sys::*;

use crate::common::process::{in_own_process, passes, this_test};
use crate::common::*;

const SOURCE: &str = r#"
extern "C" __global__ void add_one(unsigned *words) { words[threadIdx.x] += 1; }
extern "C" __global__ void same_place(unsigned *words) { words[0] = threadIdx.x + 1; }
"#;

/// Runs `body` in a process that checks, and expects reports that begin with these words.
fn reports(variables: &[(&str, &str)], expected: &[&str], body: impl FnOnce()) {
    let inspect = |_: &str, errors: &str| {
        let reports = Vec::from_iter(errors.split("amdhip-cpu: ").skip(1));
        assert_eq!(reports.len(), expected.len(), "{errors}");
        assert!(
            reports
                .iter()
                .zip(expected)
                .all(|(report, start)| report.starts_with(start)),
            "{errors}"
        );
    };
    in_own_process(
        |it| {
            it.env("AMDHIP_CPU_CHECK", "1")
                .envs(variables.iter().copied())
        },
        body,
        inspect,
    );
}

fn run(kernel: Function, threads: u32, words: *mut c_void) -> hipError_t {
    assert_eq!(
        kernel.launch(1, threads, 0, null_mut(), params![words]),
        hipSuccess
    );
    status!(hipDeviceSynchronize())
}

#[test]
fn a_bad_access_changes_nothing_and_the_process_goes_on() {
    reports(&[], &["out-of-bounds access", "data race"], || {
        let module = Module::compile(SOURCE);
        let mut host = [0_u32; 8];
        let start = host.as_mut_ptr().cast();
        ok!(hipHostRegister(start, 16, 0));
        assert_eq!(
            run(module.function(c"add_one"), 8, start),
            hipErrorIllegalAddress
        );
        assert_eq!(run(module.function(c"add_one"), 2, start), hipSuccess);
        ok!(hipHostUnregister(start));
        assert_eq!(host, [2, 2, 1, 1, 0, 0, 0, 0]);

        let word = Buffer::<u32>::zeroed(1);
        assert_eq!(
            run(module.function(c"same_place"), 8, word.ptr()),
            hipErrorLaunchFailure
        );
        assert_eq!(word.read(), [1]);
    });
}

#[test]
fn copies_and_fills_write_only_their_rows() {
    let unwritten = "read of uninitialised memory";
    reports(&[], &[unwritten; 2], || {
        let module = Module::compile(SOURCE);
        let add_one = |words: *mut c_void, at, count| {
            run(
                module.function(c"add_one"),
                count,
                words.wrapping_byte_add(at),
            )
        };
        let [first, second] = [(); 2].map(|()| get!(|out| hipMalloc(out, 1024)));
        ok!(
            hipMemset2D(first, 256, 0, 100, 4),
            hipStreamWriteValue32(null_mut(), first.byte_add(100), 0, 0),
            hipMemcpy2D(
                second.byte_add(12),
                300,
                first,
                256,
                200,
                3,
                hipMemcpyDeviceToDevice
            ),
        );
        assert_eq!(add_one(second, 12, 26), hipSuccess);
        assert_eq!(add_one(second, 612, 25), hipSuccess);
        assert_eq!(add_one(second, 312, 26), hipErrorLaunchFailure);
        assert_eq!(add_one(second, 8, 1), hipErrorLaunchFailure);
    });
}

#[test]
fn memory_is_freed_in_stream_order() {
    reports(&[], &["use of freed memory"], || {
        let (module, stream) = (Module::compile(SOURCE), Stream::non_blocking());
        let launch = |words: *mut c_void| {
            module
                .function(c"add_one")
                .launch(1, 4, 0, stream.0, params![words])
        };
        let gate = Gate::close(stream.0);
        let words = get!(|out| hipMallocAsync(out, 16, stream.0));
        ok!(hipMemsetAsync(words, 0, 16, stream.0));
        assert_eq!(launch(words), hipSuccess);
        ok!(hipFreeAsync(words, stream.0));
        gate.open();
        stream.synchronize();
        assert_eq!(launch(words), hipSuccess);
        fails!(hipErrorIllegalAddress, hipStreamSynchronize(stream.0));
    });
}

#[test]
fn another_devices_memory_needs_peer_access() {
    reports(
        &[("AMDHIP_CPU_DEVICES", "2")],
        &["use of another device's memory"],
        || {
            let words = Buffer::<u32>::zeroed(4);
            ok!(hipSetDevice(1));
            let module = Module::compile(SOURCE);
            assert_eq!(
                run(module.function(c"add_one"), 4, words.ptr()),
                hipErrorIllegalAddress
            );
            ok!(hipDeviceEnablePeerAccess(0, 0));
            assert_eq!(run(module.function(c"add_one"), 4, words.ptr()), hipSuccess);
        },
    );
}

/// Loads a code object that a process with the other setting compiled.
fn runs_code_compiled_with(compiled_with_checks: bool, says: &str) {
    const FILE: &str = "AMDHIP_TEST_CODE_OBJECT";
    if let Some(file) = std::env::var_os(FILE) {
        let saved = fs::read(&file).unwrap();
        Config::new()
            .check(compiled_with_checks == saved.is_empty())
            .install()
            .unwrap();
        if saved.is_empty() {
            return fs::write(file, compile(SOURCE)).unwrap();
        }
        let (module, words) = (Module::load(&saved), Buffer::<u32>::zeroed(4));
        assert_eq!(run(module.function(c"add_one"), 4, words.ptr()), hipSuccess);
        assert_eq!(run(module.function(c"add_one"), 2, words.ptr()), hipSuccess);
        return assert_eq!(words.read(), [2, 2, 1, 1]);
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let [_, loading] = [(); 2].map(|()| passes(this_test().env(FILE, file.path())));
    let errors = String::from_utf8(loading.stderr).unwrap();
    assert_eq!(errors.split(',').next(), Some(says));
    assert!(errors.lines().count() <= 1, "{errors}");
}

#[test]
fn saved_code_without_checks_runs_with_one_warning() {
    runs_code_compiled_with(false, "amdhip-cpu: kernel `add_one` is not checked");
}

#[test]
fn saved_code_with_checks_runs_where_checking_is_off() {
    runs_code_compiled_with(true, "");
}

#[test]
fn the_manual_and_the_readme_show_real_reports() {
    let manual = include_str!("../../../../docs/testing-without-a-gpu.md");
    let blocks = |language: &str| {
        let blocks = manual
            .split("```")
            .filter_map(|it| it.strip_prefix(language));
        Vec::from_iter(blocks)
    };
    let scale = || {
        let module = Module::compile(&format!("#line 1 \"scale.hip\"\n{}", blocks("cpp\n")[0]));
        let (values, stream) = (Buffer::new(&[1.0_f32; 1000]), Stream::non_blocking());
        let launch = |blocks: u32, stream| {
            let params = params![values.ptr(), 2.0_f32];
            let launched = module
                .function(c"scale")
                .launch(blocks, 256, 0, stream, params);
            assert_eq!(launched, hipSuccess);
        };
        launch(4, null_mut());
        fails!(hipErrorIllegalAddress, hipDeviceSynchronize());
        ok!(hipMemset(values.ptr(), 0, 4000));
        launch(1, stream.0);
        fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
    };
    let words = |report: &str| {
        let words = report.split(' ').filter(|word| !word.starts_with("0x"));
        Vec::from_iter(words.map(String::from))
    };
    let reports = blocks("text\n");
    assert!(include_str!("../../../../README.md").contains(reports[0]));
    in_own_process(
        |it| it.env("AMDHIP_CPU_CHECK", "1"),
        scale,
        |_, errors| assert_eq!(words(errors), words(&reports[..2].concat())),
    );
}
