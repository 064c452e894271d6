//! What HIP has gained since 7.2, and so cannot be tested on every GPU.

use std::ptr::null_mut;

use amdhip_sys::*;

use crate::alone;
use crate::common::*;

#[test]
fn a_library_gives_its_functions_and_variables() {
    let _device = alone();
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
    let kernel = get!(|out| hipLibraryGetKernel(out, library, c"bounded".as_ptr()));
    let which = HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
    assert_eq!(
        128,
        get!(|out| hipKernelGetAttribute(out, which, kernel, 0))
    );
    assert_eq!(
        12_usize,
        get!(|out| hipLibraryGetGlobal(null_mut(), out, library, c"table".as_ptr()))
    );
    let (function, sum) = (
        Function(get!(|out| hipKernelGetFunction(out, kernel))),
        Buffer::new(&[0]),
    );
    function
        .launch(1, 4, 0, null_mut(), params![sum.ptr()])
        .ok()
        .unwrap();
    assert_eq!(sum.read(), [6]);
    ok!(hipLibraryUnload(library));
}

#[test]
fn a_location_names_the_pools_of_its_device() {
    let _device = alone();
    let hipMemPoolProps {
        mut location,
        allocType: kind,
        ..
    } = pool_properties();
    let pool = get!(|out| hipMemPoolCreate(out, &pool_properties()));
    ok!(hipMemSetMemPool(&mut location, kind, pool));
    assert_eq!(pool, get!(|out| hipMemGetMemPool(out, &mut location, kind)));
    ok!(hipMemPoolDestroy(pool));
    let default: hipMemPool_t = get!(|out| hipMemGetDefaultMemPool(out, &mut location, kind));
    assert_eq!(default, get!(|out| hipDeviceGetMemPool(out, 0)));
}

#[test]
fn clusters_and_arithmetic_on_stream_values_are_refused() {
    let _device = alone();
    let count = Buffer::new(&[0]);
    let mut attribute = hipLaunchAttribute {
        id: hipLaunchAttributeClusterDimension,
        ..Default::default()
    };
    attribute.val.val.clusterDim = hipLaunchAttributeValue_clusterDim { x: 2, y: 1, z: 1 };
    let config = hipLaunchConfig_t {
        gridDim: 2.into(),
        blockDim: 1.into(),
        attrs: &mut attribute,
        numAttrs: 1,
        ..Default::default()
    };
    let (kernel, mut pointer) = (sample(c"count_threads").0.cast(), count.ptr());
    fails!(
        hipErrorNotSupported,
        hipLaunchKernelExC(&config, kernel, [(&raw mut pointer).cast()].as_mut_ptr()),
        hipStreamWriteValue32(null_mut(), count.ptr(), 1, hipExtStreamWriteValueIncrement),
    );
    assert_eq!(count.read(), [0]);
}
