//! What the examples share: choosing a runtime, and compiling a kernel for its device.

#![allow(dead_code, reason = "each example uses a part")]

use std::env;
use std::error::Error;
use std::ffi::{CStr, CString, c_char, c_int};
use std::process::ExitCode;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

pub const NO_DEVICE: &str = "the HIP runtime has no device. Check access to /dev/kfd, or on WSL to \
    /dev/dxg with HSA_ENABLE_DXG_DETECTION=1. Add `-- --cpu` to run on the CPU.";

/// Runs an example on AMD's runtime if one loads, and on the CPU otherwise or with `--cpu`.
pub fn run(example: fn() -> Result) -> ExitCode {
    match choose_runtime().and_then(|()| example()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn choose_runtime() -> Result {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => match loader::load() {
            Ok(_) => return Ok(()),
            Err(why) => println!("{why}\n"),
        },
        [flag] if flag == "--cpu" => {}
        _ => return Err("the only option is --cpu".into()),
    }
    println!("Running on the CPU, through amdhip-cpu.");
    Ok(amdhip_cpu::install()?)
}

pub fn device_count() -> Result<c_int> {
    let mut count = 0;
    // SAFETY: `count` is a valid place for the answer.
    match unsafe { hipGetDeviceCount(&mut count) } {
        hipError_t::hipErrorNoDevice => Ok(0),
        status => Ok(status.ok().map(|()| count)?),
    }
}

pub fn properties(device: c_int) -> Result<hipDeviceProp_t> {
    let mut properties = hipDeviceProp_t::default();
    // SAFETY: `properties` is a valid place for the answer.
    unsafe { hipGetDeviceProperties(&mut properties, device) }.ok()?;
    Ok(properties)
}

/// The text in a C array of characters.
pub fn text(characters: &[c_char]) -> String {
    let bytes = characters
        .iter()
        .map(|character| character.to_ne_bytes()[0]);
    String::from_utf8_lossy(&bytes.take_while(|byte| *byte != 0).collect::<Vec<u8>>()).into_owned()
}

/// Compiles HIP source with hipRTC, to a code object for the first device.
pub fn compile(source: &str) -> Result<Vec<u8>> {
    if device_count()? == 0 {
        return Err(NO_DEVICE.into());
    }
    let source = CString::new(source)?;
    let option = CString::new(format!(
        "--offload-arch={}",
        text(&properties(0)?.gcnArchName)
    ))?;
    let mut program = null_mut();
    // SAFETY: the strings outlive the calls, and the program is used only until it is destroyed.
    unsafe {
        check(hiprtcCreateProgram(
            &mut program,
            source.as_ptr(),
            c"kernel.hip".as_ptr(),
            0,
            null(),
            null(),
        ))?;
        let code = match check(hiprtcCompileProgram(program, 1, &option.as_ptr())) {
            Ok(()) => code(program),
            Err(error) => Err(format!("{error}\n{}", log(program)?).into()),
        };
        check(hiprtcDestroyProgram(&mut program))?;
        code
    }
}

/// # Safety
///
/// `program` must be live.
unsafe fn code(program: hiprtcProgram) -> Result<Vec<u8>> {
    let mut size = 0;
    // SAFETY: the buffer has the size that hipRTC asks for.
    unsafe {
        check(hiprtcGetCodeSize(program, &mut size))?;
        let mut code = vec![0; size];
        check(hiprtcGetCode(program, code.as_mut_ptr().cast()))?;
        Ok(code)
    }
}

/// # Safety
///
/// `program` must be live.
unsafe fn log(program: hiprtcProgram) -> Result<String> {
    let mut size = 0;
    // SAFETY: the buffer has the size that hipRTC asks for, and room for a NUL after it.
    unsafe {
        check(hiprtcGetProgramLogSize(program, &mut size))?;
        let mut log = vec![0; size + 1];
        check(hiprtcGetProgramLog(program, log.as_mut_ptr()))?;
        Ok(text(&log))
    }
}

/// Where hipRTC is not installed, its error string says where it was looked for.
fn check(status: hiprtcResult) -> Result {
    status.ok().map_err(|status| {
        // SAFETY: the function returns a C string that lives until the process ends.
        unsafe { CStr::from_ptr(hiprtcGetErrorString(status)) }
            .to_string_lossy()
            .into()
    })
}
