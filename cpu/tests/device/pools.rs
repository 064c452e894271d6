use std::ffi::c_void;
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::*;

fn bytes(pool: hipMemPool_t, which: hipMemPoolAttr) -> u64 {
    let mut value = 0;
    ok!(hipMemPoolGetAttribute(pool, which, (&raw mut value).cast()));
    value
}

#[test]
fn memory_is_allocated_and_freed_in_stream_order() {
    let _device = exclusive();
    let (stream, result) = (Stream::non_blocking(), Buffer::<u8>::zeroed(64));
    let gate = Gate::close(stream.0);
    let scratch: *mut c_void = get!(|out| hipMallocAsync(out, 64, stream.0));
    ok!(
        hipMemsetAsync(scratch, 3, 64, stream.0),
        hipMemcpyDtoDAsync(result.ptr(), scratch, 64, stream.0),
        hipFreeAsync(scratch, stream.0),
    );
    fails!(hipErrorNotReady, hipStreamQuery(stream.0));
    gate.open();
    stream.synchronize();
    assert_eq!(result.read(), [3; 64]);
}

#[test]
fn a_pool_counts_what_it_has_given_out() {
    let _device = init();
    let pool = get!(|out| hipMemPoolCreate(out, &pool_properties()));
    let pointer = get!(|out| hipMallocFromPoolAsync(out, 1 << 20, pool, null_mut()));
    assert_eq!(bytes(pool, hipMemPoolAttrUsedMemCurrent), 1 << 20);
    assert!(bytes(pool, hipMemPoolAttrReservedMemCurrent) >= 1 << 20);
    ok!(
        hipFreeAsync(pointer, null_mut()),
        hipStreamSynchronize(null_mut()),
        hipMemPoolTrimTo(pool, 0)
    );
    assert_eq!(bytes(pool, hipMemPoolAttrUsedMemCurrent), 0);
    assert_eq!(bytes(pool, hipMemPoolAttrUsedMemHigh), 1 << 20);

    let set = |which, mut value: u64| {
        status!(hipMemPoolSetAttribute(pool, which, (&raw mut value).cast()))
    };
    assert_eq!(set(hipMemPoolAttrUsedMemHigh, 1), hipErrorInvalidValue);
    assert_eq!(set(hipMemPoolAttrUsedMemCurrent, 0), hipErrorInvalidValue);
    assert_eq!(set(hipMemPoolAttrUsedMemHigh, 0), hipSuccess);
    assert_eq!(set(hipMemPoolAttrReleaseThreshold, u64::MAX), hipSuccess);
    assert_eq!(bytes(pool, hipMemPoolAttrUsedMemHigh), 0);
    assert_eq!(bytes(pool, hipMemPoolAttrReleaseThreshold), u64::MAX);
    ok!(hipMemPoolDestroy(pool));
}

#[test]
fn the_default_pool_returns_when_the_chosen_one_goes() {
    let _device = exclusive();
    let default: hipMemPool_t = get!(|out| hipDeviceGetDefaultMemPool(out, 0));
    let properties = hipMemPoolProps {
        maxSize: 2 << 20,
        ..pool_properties()
    };
    let pool: hipMemPool_t = get!(|out| hipMemPoolCreate(out, &properties));
    ok!(hipDeviceSetMemPool(0, pool));
    assert_eq!(pool, get!(|out| hipDeviceGetMemPool(out, 0)));
    fails!(
        hipErrorOutOfMemory,
        hipMallocAsync(&mut null_mut(), 8 << 20, null_mut())
    );
    ok!(hipMemPoolDestroy(pool));
    assert_eq!(default, get!(|out| hipDeviceGetMemPool(out, 0)));
    fails!(
        hipErrorInvalidValue,
        hipMemPoolDestroy(default),
        hipMemPoolDestroy(pool),
        hipMemPoolCreate(&mut null_mut(), &hipMemPoolProps::default()),
        hipMallocAsync(null_mut(), 64, null_mut()),
        hipFreeAsync([0_u8; 4].as_mut_ptr().cast(), null_mut()),
    );
}

#[test]
fn a_pools_own_device_keeps_its_access() {
    let _device = init();
    let (pool, mut location) = (
        get!(|out| hipDeviceGetDefaultMemPool(out, 0)),
        pool_properties().location,
    );
    let access = |flags| hipMemAccessDesc { location, flags };
    ok!(hipMemPoolSetAccess(
        pool,
        &access(hipMemAccessFlagsProtReadWrite),
        1
    ));
    fails!(
        hipErrorInvalidDevice,
        hipMemPoolSetAccess(pool, &access(hipMemAccessFlagsProtNone), 1)
    );
    assert_eq!(
        hipMemAccessFlagsProtReadWrite,
        get!(|out| hipMemPoolGetAccess(out, pool, &mut location))
    );
}
