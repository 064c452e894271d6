//! Runs on Windows: takes the steps in its arguments, then prints what the loader finds.

use std::env;
use std::ffi::CStr;

use amdhip_sys::*;

fn main() {
    let mut args = env::args().skip(1);
    while let (Some(step), Some(subject)) = (args.next(), args.next()) {
        // SAFETY: the program has one thread, and the files are fakes.
        unsafe {
            match step.as_str() {
                "set" => env::set_var(subject, args.next().unwrap()),
                "open" => std::mem::forget(libloading::Library::new(subject).unwrap()),
                "load" => match loader::load_from(subject) {
                    Ok(_) => println!("load: ok"),
                    Err(error) => println!("load: {error}"),
                },
                "library" => {
                    let mut mark = 0;
                    let (loaded, status) = match subject.as_str() {
                        "hipfft" => (hipfft::load(), hipfft::hipfftGetVersion(&mut mark).0),
                        _ => (hiprand::load(), hiprand::hiprandGetVersion(&mut mark).0),
                    };
                    match loaded {
                        Ok(()) => println!("{subject}: mark {mark}"),
                        Err(error) => println!("{subject}: status {status}, {error}"),
                    }
                }
                _ => panic!("there is no step {step}"),
            }
        }
    }
    let (mut count, mut mark) = (0, 0);
    // SAFETY: the pointers are to live integers, and the error string is never null.
    unsafe {
        println!(
            "devices: {:?}",
            hipGetDeviceCount(&mut count).ok().map(|()| count)
        );
        println!("missing: {:?}", hipDeviceSynchronize());
        match hiprtcVersion(&mut 0, &mut mark).ok() {
            Ok(()) => println!("hipRTC: {mark}"),
            Err(status) => {
                let text = CStr::from_ptr(hiprtcGetErrorString(status));
                println!("hipRTC: {}", text.to_string_lossy());
            }
        }
    }
    println!(
        "symbols: {:?}",
        ["hipSetDevice", "hipMalloc"].map(loader::has_symbol)
    );
    if let Ok(runtime) = loader::load() {
        println!("version: {}", runtime.version());
        println!("runtime: {}", runtime.path().unwrap().display());
    }
}
