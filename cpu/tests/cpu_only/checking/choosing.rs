//! Each check can be turned on without the others.

use std::ptr::null_mut;

use amdhip_cpu::Config;
use amdhip_sys::*;

use crate::common::process::in_own_process;
use crate::common::*;

const NAMES: [&str; 5] = ["memory", "init", "races", "sync", "streams"];
/// Each kernel has a fault for the check of its name. The last has one only if it runs twice.
const SOURCE: &str = r#"
extern "C" __global__ void memory(int *, int *fresh) { if (threadIdx.x == 0) fresh[64] = 1; }
extern "C" __global__ void init(int *out, int *fresh) { out[threadIdx.x] = fresh[threadIdx.x]; }
extern "C" __global__ void races(int *out, int *) { *out = threadIdx.x + 1; }
extern "C" __global__ void sync(int *out, int *) { out[threadIdx.x] = __ballot_sync(1ull, 1); }
extern "C" __global__ void streams(int *out, int *) { out[threadIdx.x] = 1; }
"#;

/// Expects a failure from the kernels that `list` names, and from no other.
fn finds_only(list: &str) {
    let run_each = || {
        let (module, other) = (Module::compile(SOURCE), Stream::non_blocking());
        let fails = |name: &&str| {
            let (out, fresh) = (Buffer::<u32>::zeroed(64), get!(|out| hipMalloc(out, 256)));
            let kernel = module.function(&std::ffi::CString::new(*name).unwrap());
            let launch = |stream| kernel.launch(1, 64, 0, stream, params![out.ptr(), fresh]);
            assert_eq!(launch(null_mut()), hipSuccess);
            assert!(*name != "streams" || launch(other.0) == hipSuccess);
            status!(hipDeviceSynchronize()) != hipSuccess
        };
        let failed = Vec::from_iter(NAMES.into_iter().filter(fails));
        assert_eq!(failed.join(","), list);
    };
    in_own_process(|it| it.env("AMDHIP_CPU_CHECK", list), run_each, |_, _| ());
}

#[test]
fn memory_and_races() {
    finds_only("memory,races");
}

#[test]
fn init_and_races() {
    finds_only("init,races");
}

#[test]
fn memory_and_sync() {
    finds_only("memory,sync");
}

#[test]
fn init_and_streams() {
    finds_only("init,streams");
}

#[test]
fn an_unknown_name_is_an_error_that_names_it() {
    let error = Config::new().checks("memory,race").install().unwrap_err();
    assert_eq!(error.kind(), loader::LoadErrorKind::InvalidSetting);
    support::assert_mentions(&error.to_string(), &["\"race\"", &NAMES.join(",")]);
}
