//! A hipRTC program with headers, options and name expressions.

use std::ffi::{CStr, CString, c_char};
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::*;

pub const WRITE_SEVEN: &str = r#"extern "C" __global__ void k(int *out) { *out = 7; }"#;

pub struct Program(pub hiprtcProgram);

/// C strings, and the list of pointers to them.
fn c_list<'a>(texts: impl IntoIterator<Item = &'a str>) -> (Vec<CString>, Vec<*const c_char>) {
    let texts: Vec<_> = texts.into_iter().map(c_string).collect();
    let pointers = texts.iter().map(|text| text.as_ptr()).collect();
    (texts, pointers)
}

pub fn c_string(text: &str) -> CString {
    CString::new(text).unwrap()
}

impl Program {
    pub fn new(source: &str) -> Self {
        Self::with_headers(c"test.hip", source, &[])
    }

    /// Each header is a name and a text.
    pub fn with_headers(name: &CStr, source: &str, headers: &[(&str, &str)]) -> Self {
        let source = c_string(source);
        let (_names, names) = c_list(headers.iter().map(|header| header.0));
        let (_texts, texts) = c_list(headers.iter().map(|header| header.1));
        Self(get!(|out| hiprtcCreateProgram(
            out,
            source.as_ptr(),
            name.as_ptr(),
            headers.len() as _,
            texts.as_ptr(),
            names.as_ptr()
        )))
    }

    pub fn name(&self, expression: &str) {
        ok!(hiprtcAddNameExpression(
            self.0,
            c_string(expression).as_ptr()
        ));
    }

    /// A failure gives the log.
    pub fn compile(&self, options: &[&str]) -> Result<(), String> {
        let (_options, options) = c_list(options.iter().copied());
        match status!(hiprtcCompileProgram(
            self.0,
            options.len() as _,
            options.as_ptr()
        )) {
            hiprtcResult::HIPRTC_SUCCESS => Ok(()),
            hiprtcResult::HIPRTC_ERROR_COMPILATION => Err(self.log()),
            other => panic!("{other}"),
        }
    }

    pub fn log(&self) -> String {
        let mut log = vec![0_u8; get!(|out| hiprtcGetProgramLogSize(self.0, out))];
        ok!(hiprtcGetProgramLog(self.0, log.as_mut_ptr().cast()));
        String::from_utf8(log).unwrap()
    }

    pub fn code(&self, options: &[&str]) -> Vec<u8> {
        self.compile(options).unwrap_or_else(|log| panic!("{log}"));
        let mut code = vec![0_u8; get!(|out| hiprtcGetCodeSize(self.0, out))];
        ok!(hiprtcGetCode(self.0, code.as_mut_ptr().cast()));
        code
    }

    pub fn load(&self, options: &[&str]) -> Module {
        Module::load(&self.code(options))
    }

    pub fn lowered(&self, expression: &str) -> &CStr {
        let expression = c_string(expression);
        let name = get!(|out| hiprtcGetLoweredName(self.0, expression.as_ptr(), out));
        // SAFETY: the name is a C string that lives as long as the program.
        unsafe { CStr::from_ptr(name) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = status!(hiprtcDestroyProgram(&mut self.0));
    }
}

/// What one thread of a kernel writes through its only parameter.
pub fn value_of(module: &Module, kernel: &CStr) -> i32 {
    let out = Buffer::<i32>::zeroed(1);
    module
        .function(kernel)
        .launch(1, 1, 0, null_mut(), params![out.ptr()])
        .ok()
        .unwrap();
    out.read()[0]
}

/// Runs each `TEST` of a source in `kernels/language/`.
pub fn check_each_kernel(source: &str) {
    let check = ("check.h", include_str!("../kernels/language/check.h"));
    let module = Program::with_headers(c"language.hip", source, &[check]).load(&[]);
    let tests = source.split("\nTEST(").skip(1);
    let names: Vec<_> = tests.filter_map(|test| test.split(')').next()).collect();
    assert!(!names.is_empty());
    for name in names {
        let report = Buffer::<i32>::zeroed(2);
        let kernel = module.function(&c_string(name));
        kernel
            .launch(3, 160, 1024, null_mut(), params![report.ptr()])
            .ok()
            .unwrap();
        let [failed_line, checks] = report.read().try_into().unwrap();
        assert!(failed_line == 0, "{name} failed at line {failed_line}");
        assert!(checks > 0, "{name} checked nothing");
    }
}
