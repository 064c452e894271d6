use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::thread;

use amdhip_sys::*;

use crate::alone;
use crate::common::*;

#[test]
fn any_thread_may_install_it_again() {
    for thread in Vec::from_iter((0..8).map(|_| thread::spawn(amdhip_cpu::install))) {
        thread.join().unwrap().unwrap();
    }
    let runtime = loader::load().unwrap();
    assert_eq!(
        (runtime.version(), runtime.path()),
        (HIP_VERSION as i32, None)
    );
}

#[test]
fn the_device_says_that_it_is_a_cpu() {
    let _device = alone();
    let device: hipDeviceProp_t = get!(|out| hipGetDeviceProperties(out, 0));
    // SAFETY: the name is a C string within its array.
    let name = unsafe { CStr::from_ptr(device.name.as_ptr()) };
    assert!(name.to_str().unwrap().starts_with("amdhip-cpu"));
    assert_eq!(1, get!(|out| hipGetDeviceCount(out)));
}

#[test]
fn memory_runs_out_and_comes_back() {
    let _device = alone();
    let free: usize = get!(|out| hipMemGetInfo(out, null_mut()));
    let piece = 1 << 28;
    let pieces = Vec::from_iter((0..free / piece).map(|_| get!(|out| hipMalloc(out, piece))));
    fails!(hipErrorOutOfMemory, hipMalloc(&mut null_mut(), piece));
    pieces.into_iter().for_each(|start| ok!(hipFree(start)));
    assert_eq!(free, get!(|out| hipMemGetInfo(out, null_mut())));
}

#[test]
fn a_reset_frees_memory_and_streams_but_keeps_modules() {
    let _device = alone();
    let (stream, module) = (Stream::blocking(), Module::load(&CODE));
    let memory: *mut c_void = get!(|out| hipMalloc(out, 64));
    ok!(
        hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal),
        hipDeviceReset()
    );
    fails!(hipErrorInvalidValue, hipFree(memory));
    fails!(hipErrorContextIsDestroyed, hipStreamQuery(stream.0));
    ok!(hipMemset(module.global(c"table").0, 0, 12));
}

#[test]
fn a_managed_variable_is_shared_with_its_kernels() {
    let _device = alone();
    let (mut table, out) = (null_mut(), Buffer::<i32>::zeroed(1));
    static HOST: u8 = 0;
    let binary = Registration::new(&CODE);
    binary.managed(&mut table, &mut [100, 20, 3], c"table");
    launch_host(
        binary.function(&HOST, c"sum_table"),
        1,
        1,
        params![out.ptr()],
    )
    .ok()
    .unwrap();
    assert_eq!(out.read(), [123]);
    // SAFETY: registration pointed it at the variable, and the kernel has finished.
    assert_eq!(unsafe { *table }, [100, 20, 4]);
}
