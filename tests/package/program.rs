//! A user's program, with a kernel of its own. `compile FILE` saves the code object. `run FILE`
//! registers it before there is a runtime, as a compiled `.hip` file does, and launches it.
//! It then calls `sum.hip`, which amdhip-cc has compiled.

use std::error::Error;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};
use std::{env, fs};

use amdhip_sys::*;

const SOURCE: &CStr = cr#"
    extern "C" __global__ void collatz(unsigned *numbers) {
        unsigned &slot = numbers[blockIdx.x * blockDim.x + threadIdx.x];
        unsigned steps = 0;
        for (unsigned n = slot; n != 1; n = n % 2 ? 3 * n + 1 : n / 2) steps++;
        slot = steps;
    }"#;

static COLLATZ: u8 = 0;

#[repr(C)]
struct Wrapper([u32; 2], *const u8, usize);

unsafe extern "C" {
    safe fn sum_to(last: u32) -> u32;
    fn __hipRegisterFatBinary(wrapper: &Wrapper) -> *mut c_void;
    fn __hipRegisterFunction(
        binary: *mut c_void,
        host: &u8,
        device_function: *const c_char,
        device_name: *const c_char,
        thread_limit: u32,
        thread_id: usize,
        block_id: usize,
        block_dim: usize,
        grid_dim: usize,
        warp_size: usize,
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().collect::<Vec<_>>()[1..] {
        [verb, file] if verb == "compile" => fs::write(file, compile()?)?,
        [verb, file] if verb == "run" => println!("{:?} {}", run(fs::read(file)?)?, sum_to(100)),
        _ => return Err("usage: compile FILE | run FILE".into()),
    }
    Ok(())
}

fn compile() -> Result<Vec<u8>, Box<dyn Error>> {
    amdhip_cpu::install()?;
    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: there are no headers or options, and `code` has the size that hipRTC asks for.
    unsafe {
        hiprtcCreateProgram(&mut program, SOURCE.as_ptr(), null(), 0, null(), null()).ok()?;
        hiprtcCompileProgram(program, 0, null()).ok()?;
        hiprtcGetCodeSize(program, &mut size).ok()?;
        let mut code = vec![0; size];
        hiprtcGetCode(program, code.as_mut_ptr().cast()).ok()?;
        Ok(code)
    }
}

fn run(code: Vec<u8>) -> Result<[u32; 4], Box<dyn Error>> {
    let wrapper = Box::leak(Box::new(Wrapper([0x4849_5046, 1], code.leak().as_ptr(), 0)));
    let name = c"collatz".as_ptr();
    // SAFETY: the wrapper and the code are never freed.
    unsafe {
        let binary = __hipRegisterFatBinary(wrapper);
        __hipRegisterFunction(binary, &COLLATZ, name, name, u32::MAX, 0, 0, 0, 0, 0);
    }
    amdhip_cpu::install()?;

    let mut numbers = [1, 6, 27, 97];
    let (host, bytes) = (numbers.as_mut_ptr().cast(), size_of_val(&numbers));
    let (kernel, two, mut buffer) = ((&raw const COLLATZ).cast(), dim3::from(2), null_mut());
    // SAFETY: the buffer holds one number for each of the four threads, and is the only argument.
    unsafe {
        hipMalloc(&mut buffer, bytes).ok()?;
        hipMemcpy(buffer, host, bytes, hipMemcpyHostToDevice).ok()?;
        let mut arguments = [(&raw mut buffer).cast()];
        hipLaunchKernel(kernel, two, two, arguments.as_mut_ptr(), 0, null_mut()).ok()?;
        hipMemcpy(host, buffer, bytes, hipMemcpyDeviceToHost).ok()?;
        hipFree(buffer).ok()?;
    }
    Ok(numbers)
}
