//! The program that is built once and run on every release.

use std::error::Error;
use std::ffi::{CStr, CString};
use std::{env, fs, ptr};

use amdhip_sys::*;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.split_first() {
        Some((task, [])) if task == "call" => call(),
        Some((task, names)) if task == "hip-symbols" => list(names, loader::has_symbol),
        Some((task, names)) if task == "hsa-symbols" => list(names, hsa::has_symbol),
        Some((task, [source, object])) if task == "compile" => {
            fs::write(object, compile(&CString::new(fs::read(source)?)?)?)?;
        }
        _ => return Err("unknown task".into()),
    }
    Ok(())
}

fn call() {
    println!("available: {}", loader::is_available());
    if let Ok(runtime) = loader::load() {
        println!("loaded: {}", runtime.version());
        println!("path: {}", runtime.path().unwrap().display());
    }
    let (mut version, mut devices) = (0, 0);
    // SAFETY: both numbers are valid for a write, and HIP's strings end in a zero and live on.
    unsafe {
        let status = hipRuntimeGetVersion(&mut version);
        println!("hipRuntimeGetVersion: {status:?} {version}");
        let status = hipGetDeviceCount(&mut devices);
        println!("hipGetDeviceCount: {status:?}");
        let name = CStr::from_ptr(hipGetErrorName(hipErrorOutOfMemory));
        println!("hipGetErrorName: {}", name.to_string_lossy());
        let format = hipCreateChannelDesc(8, 16, 24, 32, hipChannelFormatKindFloat);
        let hipChannelFormatDesc { x, y, z, w, f } = format;
        println!("hipCreateChannelDesc: {x} {y} {z} {w} {f:?}");
        let reason = CStr::from_ptr(hipGetErrorString(status));
        println!("hipGetErrorString: {}", reason.to_string_lossy());
    }
}

fn list(names: &[String], has_symbol: fn(&str) -> bool) {
    for name in names.iter().filter(|name| has_symbol(name)) {
        println!("{name}");
    }
}

fn compile(source: &CStr) -> Result<Vec<u8>, Box<dyn Error>> {
    let options = [c"--offload-arch=gfx90a".as_ptr()];
    let (mut program, mut size) = (ptr::null_mut(), 0);
    // SAFETY: the strings end in a zero, the counts match the arrays, and each buffer has the size
    // that hipRTC asked for.
    unsafe {
        let (text, name) = (source.as_ptr(), c"kernel.hip".as_ptr());
        hiprtcCreateProgram(&mut program, text, name, 0, ptr::null(), ptr::null()).ok()?;
        if let Err(status) = hiprtcCompileProgram(program, 1, options.as_ptr()).ok() {
            hiprtcGetProgramLogSize(program, &mut size).ok()?;
            let mut log = vec![0_u8; size + 1];
            hiprtcGetProgramLog(program, log.as_mut_ptr().cast()).ok()?;
            return Err(format!("{status}: {}", String::from_utf8_lossy(&log)).into());
        }
        hiprtcGetCodeSize(program, &mut size).ok()?;
        let mut code = vec![0_u8; size];
        hiprtcGetCode(program, code.as_mut_ptr().cast()).ok()?;
        hiprtcDestroyProgram(&mut program).ok()?;
        Ok(code)
    }
}
