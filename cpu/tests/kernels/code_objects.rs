//! Code objects as bytes and files.

use std::ptr::null_mut;
use std::{env, fs};

use amdhip_sys::*;

use crate::common::process::{in_own_process, on_the_cpu, passes, this_test};
use crate::common::program::{WRITE_SEVEN, c_string, value_of};
use crate::common::*;

#[test]
fn another_process_loads_one_without_a_compiler() {
    const SAVED: &str = "AMDHIP_TEST_SAVED_CODE";
    on_the_cpu(|| {
        if let Ok(path) = env::var(SAVED) {
            let module = Module(get!(|out| hipModuleLoad(out, c_string(&path).as_ptr())));
            return assert_eq!(value_of(&module, c"k"), 7);
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, compile(WRITE_SEVEN)).unwrap();
        passes(this_test().env(SAVED, file.path()).env("CXX", "absent"));
    });
}

#[test]
fn amds_and_damaged_ones_are_refused() {
    on_the_cpu(|| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = c_string(file.path().to_str().unwrap());
        let mut module = null_mut();
        let mut load_file = |image: &[u8]| {
            fs::write(&file, image).unwrap();
            status!(hipModuleLoad(&mut module, path.as_ptr()))
        };

        let code = compile(WRITE_SEVEN);
        let mut flipped = code.clone();
        flipped[code.len() / 2] ^= 1;
        let host_elf = fs::read(env::current_exe().unwrap()).unwrap();
        let amd_elf = [
            b"\x7fELF\x02\x01\x01\x40\x04".as_slice(),
            &[0; 7],
            &[3, 0, 224, 0],
            &[0; 44],
        ];
        for (image, expected) in [
            (&*amd_elf.concat(), hipErrorNoBinaryForGpu),
            (
                b"__CLANG_OFFLOAD_BUNDLE__\x02\0\0\0\0\0\0\0",
                hipErrorNoBinaryForGpu,
            ),
            (b"CCOB\x02\0\x01\0", hipErrorNoBinaryForGpu),
            (&host_elf, hipErrorInvalidImage),
            (&flipped, hipErrorInvalidImage),
            (b"\0", hipErrorInvalidImage),
        ] {
            let mut module = null_mut();
            fails!(
                expected,
                hipModuleLoadData(&mut module, image.as_ptr().cast())
            );
            assert_eq!(load_file(image), expected);
        }
        for length in [0, 20, code.len() - 1] {
            assert_eq!(load_file(&code[..length]), hipErrorInvalidImage);
        }
    });
}

/// Mappings, open files, and resident kilobytes.
fn footprint() -> (usize, usize, usize) {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let resident = status
        .split("VmRSS:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next();
    (
        fs::read_to_string("/proc/self/maps")
            .unwrap()
            .lines()
            .count(),
        fs::read_dir("/proc/self/fd").unwrap().count(),
        resident.unwrap().parse().unwrap(),
    )
}

#[test]
fn ten_thousand_loads_leave_nothing() {
    let body = || {
        let code = compile(
            r#"template <class T> __device__ T &counter() { static T count; return count; }
            extern "C" __global__ void k(int *out) {
                extern __shared__ int staged[];
                staged[0] = ++counter<int>();
                __syncthreads();
                *out = staged[0];
            }"#,
        );
        let rounds = |count| {
            let out = Buffer::<i32>::zeroed(1);
            for _ in 0..count {
                let module = Module::load(&code);
                module
                    .function(c"k")
                    .launch(1, 1, 4, null_mut(), params![out.ptr()])
                    .ok()
                    .unwrap();
                assert_eq!(out.read(), [1]);
            }
            footprint()
        };
        let (before, after) = (rounds(100), rounds(10_000));
        let is_flat = after.0 < before.0 + 20 && after.1 == before.1 && after.2 < before.2 + 1024;
        assert!(is_flat, "{before:?} became {after:?}");
    };
    let temporary = tempfile::tempdir().unwrap();
    let inspect = |_: &str, _: &str| assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    in_own_process(|it| it.env("TMPDIR", temporary.path()), body, inspect);
}
