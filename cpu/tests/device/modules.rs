use std::ffi::{CStr, CString};
use std::fs;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::*;

fn sum_table(module: &Module) -> i32 {
    let out = Buffer::<i32>::zeroed(1);
    module
        .function(c"sum_table")
        .launch(1, 1, 0, null_mut(), params![out.ptr()])
        .ok()
        .unwrap();
    out.read()[0]
}

#[test]
fn each_load_has_its_own_variables() {
    let _device = init();
    let (first, second) = (Module::load(&CODE), Module::load(&CODE));
    let (table, size) = first.global(c"table");
    assert_eq!(size, 12);
    ok!(hipMemcpyHtoD(table, [100, 20, 3].as_ptr().cast(), 12));
    fails!(
        hipErrorInvalidValue,
        hipMemcpyHtoD(table, [0; 4].as_ptr().cast(), 16)
    );
    assert_eq!([&first, &first, &second].map(sum_table), [123, 124, 18]);
}

#[test]
fn a_module_loads_from_a_file() {
    let _device = init();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my kernels é.co");
    let name = CString::new(path.to_str().unwrap()).unwrap();
    fails!(
        hipErrorFileNotFound,
        hipModuleLoad(&mut null_mut(), name.as_ptr())
    );
    fs::write(&path, &*CODE).unwrap();
    let module = Module(get!(|out| hipModuleLoad(out, name.as_ptr())));
    assert_eq!(sum_table(&module), 18);
    assert_eq!(6_u32, get!(|out| hipModuleGetFunctionCount(out, module.0)));
}

#[test]
fn wrong_images_and_names_are_refused() {
    let _device = init();
    let (module, mut function) = (Module::load(&CODE), null_mut());
    fails!(
        hipErrorInvalidImage,
        hipModuleLoadData(&mut null_mut(), pattern(4096).as_ptr().cast())
    );
    fails!(
        hipErrorNotFound,
        hipModuleGetFunction(&mut function, module.0, c"absent".as_ptr()),
        hipModuleGetFunction(&mut function, module.0, c"table".as_ptr()),
        hipModuleGetGlobal(&mut null_mut(), &mut 0, module.0, c"absent".as_ptr()),
    );
    fails!(
        hipErrorInvalidValue,
        hipModuleLoadData(&mut null_mut(), null()),
        hipModuleLoadData(null_mut(), CODE.as_ptr().cast()),
        hipModuleGetFunction(&mut function, module.0, null()),
        hipModuleGetFunction(&mut function, module.0, c"".as_ptr()),
        hipModuleGetGlobal(null_mut(), null_mut(), module.0, c"table".as_ptr()),
    );
    fails!(
        hipErrorInvalidHandle,
        hipModuleUnload(null_mut()),
        hipModuleGetFunction(&mut function, null_mut(), c"add".as_ptr())
    );
}

#[test]
fn a_library_is_a_module_by_another_name() {
    let _device = init();
    let code = CODE.as_ptr().cast();
    let library = get!(|out| hipLibraryLoadData(
        out,
        code,
        null_mut(),
        null_mut(),
        0,
        null_mut(),
        null_mut(),
        0
    ));
    let kernel: hipKernel_t =
        get!(|out| hipLibraryGetKernel(out, library, c"count_threads".as_ptr()));
    assert_eq!(6_u32, get!(|out| hipLibraryGetKernelCount(out, library)));
    assert_eq!(library, get!(|out| hipKernelGetLibrary(out, kernel)));
    let name = get!(|out| hipKernelGetName(out, kernel));
    // SAFETY: the name is a C string that lives as long as the library.
    assert_eq!(unsafe { CStr::from_ptr(name) }, c"count_threads");
    let count = Buffer::<i32>::zeroed(1);
    launch_host(kernel.cast(), 2, 3, params![count.ptr()])
        .ok()
        .unwrap();
    assert_eq!(count.read(), [6]);
    ok!(hipLibraryUnload(library));
}

#[test]
fn attributes_describe_the_kernel() {
    let _device = init();
    let attribute =
        |name, which| -> i32 { get!(|out| hipFuncGetAttribute(out, which, sample(name).0)) };
    assert_eq!(
        attribute(c"add", HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
        1024
    );
    assert_eq!(attribute(c"add", HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES), 0);
    assert_eq!(
        attribute(c"bounded", HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
        128
    );
    assert_eq!(
        attribute(c"bounded", HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES),
        4096
    );
    let function = sample(c"add").0;
    ok!(hipFuncSetAttribute(
        function.cast(),
        hipFuncAttributeMaxDynamicSharedMemorySize,
        65536
    ));
    fails!(
        hipErrorInvalidValue,
        hipFuncGetAttribute(&mut 0, HIP_FUNC_ATTRIBUTE_MAX, function),
        hipFuncSetAttribute(
            function.cast(),
            hipFuncAttributeMaxDynamicSharedMemorySize,
            1 << 24
        ),
        hipFuncSetAttribute(
            function.cast(),
            hipFuncAttributePreferredSharedMemoryCarveout,
            101
        ),
    );
    fails!(
        hipErrorInvalidHandle,
        hipFuncGetAttribute(&mut 0, HIP_FUNC_ATTRIBUTE_NUM_REGS, null_mut())
    );
}

#[test]
fn occupancy_never_rises_as_blocks_grow() {
    let _device = init();
    let function = sample(c"add").0;
    let blocks = |threads, shared_bytes| -> i32 {
        get!(|out| hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
            out,
            function,
            threads,
            shared_bytes
        ))
    };
    assert!([1, blocks(256, 32768), blocks(256, 0), blocks(64, 0)].is_sorted());
    assert_eq!((blocks(2048, 0), blocks(64, 1 << 24)), (0, 0));
    fails!(
        hipErrorInvalidValue,
        hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&mut 0, function, 0, 0)
    );

    let cores: i32 =
        get!(|out| hipDeviceGetAttribute(out, hipDeviceAttributeMultiprocessorCount, 0));
    for (limit, expected) in [(0, 1024), (256, 256)] {
        let mut threads = 0;
        let grid = get!(|out| hipModuleOccupancyMaxPotentialBlockSize(
            out,
            &mut threads,
            function,
            0,
            limit
        ));
        assert_eq!((threads, cores * blocks(threads, 0)), (expected, grid));
    }
}

#[test]
fn the_shared_memory_that_is_left_keeps_the_blocks_resident() {
    static HOST: u8 = 0;
    let _device = init();
    let binary = Registration::new(&CODE);
    let host = binary.function(&HOST, c"bounded");
    let blocks = |shared_bytes| -> i32 {
        get!(|out| hipOccupancyMaxActiveBlocksPerMultiprocessor(out, host, 128, shared_bytes))
    };
    let left: usize = get!(|out| hipOccupancyAvailableDynamicSMemPerBlock(out, host, 1, 128));
    assert_eq!((blocks(left), blocks(left + 1024)), (1, 0));
}
