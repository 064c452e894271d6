//! Does in Rust what linked.c does, and also makes the calls whose meaning differs between releases.

use std::ffi::{CString, c_char, c_void};
use std::ptr::{null, null_mut};

use amdhip_sys::*;

unsafe extern "C" {
    static kernel: c_void;
    fn take_step(step: *const c_char);
}

fn main() -> Result<(), hipError_t> {
    println!("main starts");
    for step in std::env::args().skip(1) {
        // SAFETY: every pointer is to a live value, or was given by the runtime.
        unsafe {
            match step.as_str() {
                "load" => println!("available: {}", loader::is_available()),
                "launch_for_cpu" => launch_for_cpu(),
                "memset_node" => memset_node()?,
                "kernel_node" => kernel_node()?,
                "missing_kernel" => missing_kernel()?,
                "device_attributes" => device_attributes(),
                _ => take_step(CString::new(step).unwrap().as_ptr()),
            }
        }
    }
    Ok(())
}

/// Registers an image as an object built with `GPU_TARGETS=cpu` does, and launches from it.
unsafe fn launch_for_cpu() {
    #[repr(C)]
    struct Wrapper(u32, u32, *const u8, usize);

    unsafe extern "C" {
        fn __hipRegisterFatBinary(wrapper: *const Wrapper) -> *mut *mut c_void;
        fn __hipRegisterFunction(handle: *mut *mut c_void, host: *const c_void, ...);
    }

    let image = [&b"amdhip-cpu file1"[..], &[0; 4096]].concat().leak();
    let wrapper = Box::leak(Box::new(Wrapper(0x4849_5046, 1, image.as_ptr(), 0)));
    let (host, name, one) = (
        c"kernel".as_ptr().cast(),
        c"kernel".as_ptr(),
        dim3::default(),
    );
    unsafe {
        let handle = __hipRegisterFatBinary(wrapper);
        __hipRegisterFunction(
            handle, host, name, name, -1, 0usize, 0usize, 0usize, 0usize, 0usize,
        );
        for launch in [hipLaunchKernel, hipLaunchKernel_spt] {
            println!("{:?}", launch(host, one, one, null_mut(), 0, null_mut()));
        }
    }
}

/// Adds a node with the bindings' struct, through the loader and past it, and reads it back.
unsafe fn memset_node() -> Result<(), hipError_t> {
    type Add = unsafe extern "C" fn(
        *mut hipGraphNode_t,
        hipGraph_t,
        *const hipGraphNode_t,
        usize,
        *const hipMemsetParams,
        hipCtx_t,
    ) -> hipError_t;

    let (mut graph, mut context, mut dst) = (null_mut(), null_mut(), null_mut());
    unsafe {
        hipMalloc(&mut dst, 4096).ok()?;
        hipGraphCreate(&mut graph, 0).ok()?;
        hipCtxGetCurrent(&mut context).ok()?;
        let library = libloading::Library::new(loader::load().unwrap().path().unwrap()).unwrap();
        let direct: Add = *library.get("hipDrvGraphAddMemsetNode").unwrap();
        let params = hipMemsetParams {
            dst,
            pitch: 256,
            value: 171,
            elementSize: 2,
            width: 48,
            height: 5,
        };
        for (way, add) in [
            ("loader", hipDrvGraphAddMemsetNode as Add),
            ("direct", direct),
        ] {
            let (mut node, mut kept) = (null_mut(), hipMemsetParams::default());
            let is_kept = add(&mut node, graph, null(), 0, &params, context) == hipSuccess
                && hipGraphMemsetNodeGetParams(node, &mut kept) == hipSuccess
                && format!("{kept:?}") == format!("{params:?}");
            println!("{way}: {}", if is_kept { "right" } else { "wrong" });
        }
    }
    Ok(())
}

/// Sets an attribute of a kernel node and gets it back, with the bindings' larger union.
unsafe fn kernel_node() -> Result<(), hipError_t> {
    let (mut graph, mut node, mut argument) = (null_mut(), null_mut(), 0);
    let mut arguments = [(&raw mut argument).cast()];
    let params = hipKernelNodeParams {
        func: (&raw const kernel).cast_mut(),
        gridDim: dim3::default(),
        blockDim: dim3::default(),
        kernelParams: arguments.as_mut_ptr(),
        ..Default::default()
    };
    let [mut set, mut got] = [hipLaunchAttributeValue::default(); 2];
    set.cooperative = 1;
    unsafe {
        hipGraphCreate(&mut graph, 0).ok()?;
        hipGraphAddKernelNode(&mut node, graph, null(), 0, &params).ok()?;
        hipGraphKernelNodeSetAttribute(node, hipLaunchAttributeCooperative, &set).ok()?;
        hipGraphKernelNodeGetAttribute(node, hipLaunchAttributeCooperative, &mut got).ok()?;
        println!("cooperative: {}", got.cooperative);
    }
    Ok(())
}

/// Asks a module for a kernel that it has, and for one that it lacks.
unsafe fn missing_kernel() -> Result<(), hipError_t> {
    let source = c"extern \"C\" __global__ void present() {}".as_ptr();
    let (mut program, mut module, mut size) = (null_mut(), null_mut(), 0);
    unsafe {
        let created = hiprtcCreateProgram(&mut program, source, null(), 0, null(), null());
        created.ok().unwrap();
        let options = [c"--offload-arch=gfx942".as_ptr()];
        let compiled = hiprtcCompileProgram(program, 1, options.as_ptr());
        compiled.ok().unwrap();
        hiprtcGetCodeSize(program, &mut size).ok().unwrap();
        let mut code = vec![0; size];
        hiprtcGetCode(program, code.as_mut_ptr()).ok().unwrap();
        hipModuleLoadData(&mut module, code.as_ptr().cast()).ok()?;
        for name in [c"present", c"absent"] {
            let status = hipModuleGetFunction(&mut null_mut(), module, name.as_ptr());
            println!("{status:?}, then {:?}", hipGetLastError());
        }
    }
    Ok(())
}

unsafe fn device_attributes() {
    for attribute in [
        hipDeviceAttributeWallClockRate,
        hipDeviceAttributePciChipId,
        hipDeviceAttributeMaxAvailableVgprsPerThread,
    ] {
        let mut value = 0;
        let status = unsafe { hipDeviceGetAttribute(&mut value, attribute, 0) };
        println!("{:?}", status.ok().map(|()| value));
    }
}
