//! hipRTC's programs: sources, headers, logs and mistakes.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::process::on_the_cpu;
use crate::common::program::{Program, WRITE_SEVEN, value_of};
use crate::common::*;

#[test]
fn the_log_names_the_file_the_line_and_the_mistake() {
    let _device = init();
    let source = "\n__global__ void k(int *out) { *out = MISSING; }";
    let program = Program::with_headers(c"my kernel.hip", source, &[]);
    let log = program.compile(&[]).unwrap_err();
    assert!(
        log.contains("my kernel.hip:2:") && log.contains("MISSING"),
        "{log}"
    );
    assert_eq!(get!(|out| hiprtcGetCodeSize(program.0, out)), 0);

    let undefined = "__device__ int absent(); __global__ void k(int *out) { *out = absent(); }";
    assert!(
        Program::new(undefined)
            .compile(&[])
            .unwrap_err()
            .contains("absent")
    );

    let misnamed = Program::new(WRITE_SEVEN);
    misnamed.name("nowhere<3>");
    assert!(misnamed.compile(&[]).unwrap_err().contains("nowhere"));
}

#[test]
fn sources_may_come_from_windows_editors() {
    let _device = init();
    let source = "\u{feff}#include \"deep/twice.h\"\r\n#define HALF \\\r\n 21\r\n\
        extern \"C\" __global__ void k(int *out) { *out = twice(HALF); } // größe, no line end";
    let headers = [
        (
            "deep/twice.h",
            "\u{feff}#pragma once\r\n#include \"../two.h\"\r\n\
            __device__ int twice(int x) { return two * x; }",
        ),
        ("two.h", "constexpr int two = 2;"),
    ];
    let program = Program::with_headers(c"", source, &headers);
    assert_eq!(value_of(&program.load(&[]), c"k"), 42);
    assert_eq!(program.log(), "");
}

#[test]
fn sources_for_hip_6_get_the_sized_integers() {
    on_the_cpu(|| {
        let program = Program::new(
            r#"extern "C" __global__ void k(int32_t *out) { *out = sizeof(uint64_t); }"#,
        );
        assert_eq!(value_of(&program.load(&[]), c"k"), 8);
        assert!(!program.log().contains("error"), "{}", program.log());
    });
}

#[test]
fn wrong_arguments_get_amds_statuses() {
    let _device = init();
    let program = Program::new(WRITE_SEVEN);
    let (mut handle, mut name, mut size) = (null_mut(), null(), 0);
    let (source, k) = (c"int x;".as_ptr(), c"k".as_ptr());
    fails!(
        HIPRTC_ERROR_INVALID_INPUT,
        hiprtcCreateProgram(&mut handle, c"".as_ptr(), k, 0, null(), null()),
        hiprtcCreateProgram(&mut handle, source, k, -1, null(), null()),
        hiprtcCreateProgram(&mut handle, source, k, 1, null(), null()),
        hiprtcAddNameExpression(program.0, null()),
        hiprtcAddNameExpression(program.0, c"".as_ptr()),
        hiprtcGetLoweredName(program.0, k, null_mut()),
        hiprtcGetCodeSize(program.0, null_mut()),
        hiprtcGetProgramLog(program.0, null_mut()),
        hiprtcDestroyProgram(null_mut()),
        hiprtcVersion(null_mut(), null_mut()),
    );
    fails!(
        HIPRTC_ERROR_INVALID_PROGRAM,
        hiprtcCreateProgram(null_mut(), source, k, 0, null(), null()),
        hiprtcGetBitcodeSize(program.0, &mut size),
    );
    program.name("k");
    fails!(
        HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID,
        hiprtcGetLoweredName(program.0, k, &mut name)
    );

    // SAFETY: hipRTC's error strings are static C strings.
    let text = unsafe { CStr::from_ptr(hiprtcGetErrorString(HIPRTC_ERROR_COMPILATION)) };
    assert_eq!(text, c"HIPRTC_ERROR_COMPILATION");
}

#[test]
fn a_destroyed_program_is_an_error() {
    on_the_cpu(|| {
        let mut handle = Program::new(WRITE_SEVEN).0;
        let mut size = 0;
        fails!(
            HIPRTC_ERROR_INVALID_PROGRAM,
            hiprtcCompileProgram(handle, 0, null()),
            hiprtcGetCodeSize(handle, &mut size),
            hiprtcDestroyProgram(&mut handle),
        );
    });
}
