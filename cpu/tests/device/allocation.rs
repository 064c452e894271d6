use std::ffi::c_void;
use std::ptr::{dangling_mut, null, null_mut};

use amdhip_sys::*;

use crate::common::*;

const PAGE: usize = 4096;

fn attributes(pointer: *const c_void) -> hipPointerAttribute_t {
    get!(|out| hipPointerGetAttributes(out, pointer))
}

fn range_attribute(which: hipMemRangeAttribute, start: *mut c_void, size: usize) -> i32 {
    let mut value = 0;
    ok!(hipMemRangeGetAttribute(
        (&raw mut value).cast(),
        4,
        which,
        start,
        size
    ));
    value
}

#[test]
fn allocations_are_aligned_and_apart() {
    let _device = init();
    let buffers = [1, 3, 100, 257, 5000].map(|size| Buffer::new(&vec![size as u8; size]));
    for buffer in &buffers {
        assert_eq!(buffer.ptr().addr() % 256, 0);
        let bytes = buffer.read();
        assert_eq!(bytes, vec![bytes.len() as u8; bytes.len()]);
    }
}

#[test]
fn no_bytes_give_a_null_pointer() {
    let _device = init();
    let mut pointers = [dangling_mut(); 4];
    ok!(
        hipMalloc(&mut pointers[0], 0),
        hipHostMalloc(&mut pointers[1], 0, 0),
        hipMallocAsync(&mut pointers[2], 0, null_mut()),
        hipMallocPitch(&mut pointers[3], &mut 0, 0, 8),
        hipFree(null_mut()),
        hipHostFree(null_mut()),
        hipFreeAsync(null_mut(), null_mut()),
    );
    assert_eq!(pointers, [null_mut(); 4]);
}

#[test]
fn a_failed_allocation_leaves_its_result_alone() {
    let _device = init();
    let mut pointer = dangling_mut();
    fails!(
        hipErrorOutOfMemory,
        hipMalloc(&mut pointer, 1 << 60),
        hipMalloc(&mut pointer, usize::MAX),
        hipMallocPitch(&mut pointer, &mut 0, 1 << 30, 1 << 30),
    );
    fails!(
        hipErrorInvalidValue,
        hipMalloc(null_mut(), 64),
        hipHostMalloc(null_mut(), 64, 0),
        hipMallocManaged(&mut pointer, 0, hipMemAttachGlobal),
        hipMallocManaged(&mut pointer, 64, 0),
        hipMallocPitch(&mut pointer, null_mut(), 8, 8),
        hipMallocPitch(&mut pointer, &mut 0, usize::MAX, 1),
        hipMemAllocPitch(&mut pointer, &mut 0, 8, 8, 3),
        hipExtMallocWithFlags(&mut pointer, 64, 99),
        hipExtMallocWithFlags(&mut pointer, 64, hipMallocSignalMemory),
        hipHostAlloc(&mut pointer, 64, 0x100),
    );
    assert_eq!(pointer, dangling_mut());
    fails!(
        hipErrorInvalidValue,
        hipHostMalloc(
            &mut pointer,
            64,
            hipHostMallocCoherent | hipHostMallocNonCoherent
        )
    );
}

#[test]
fn memory_is_freed_once_and_by_any_of_its_addresses() {
    let _device = exclusive();
    let start: *mut c_void = get!(|out| hipMalloc(out, 1024));
    let mut pageable = [0_u8; 64];
    ok!(hipFree(start.wrapping_byte_add(256)));
    fails!(
        hipErrorInvalidValue,
        hipFree(start),
        hipFree(pageable.as_mut_ptr().cast()),
        hipHostFree(pageable.as_mut_ptr().cast())
    );
}

#[test]
fn freeing_waits_for_the_device() {
    let _device = init();
    let (stream, counter, buffer) = (
        Stream::non_blocking(),
        Counter::default(),
        Buffer::<u8>::zeroed(64),
    );
    (0..100).for_each(|_| counter.enqueue(stream.0));
    drop(buffer);
    assert_eq!(counter.get(), 100);
}

#[test]
fn free_memory_follows_allocations() {
    let _device = exclusive();
    let mut total = 0;
    let before: usize = get!(|out| hipMemGetInfo(out, &mut total));
    let start = get!(|out| hipMalloc(out, 64 << 20));
    let during: usize = get!(|out| hipMemGetInfo(out, null_mut()));
    ok!(hipFree(start));
    assert!(before <= total && during <= before - (64 << 20));
    assert!(during < get!(|out| hipMemGetInfo(out, null_mut())));
}

#[test]
fn a_pointer_tells_what_it_points_into() {
    let _device = init();
    let buffer = Buffer::<u8>::zeroed(256);
    let inside = buffer.at(16);
    let found = attributes(inside);
    assert_eq!(
        (found.type_, found.device, found.isManaged),
        (hipMemoryTypeDevice, 0, 0)
    );
    assert_eq!(
        (found.devicePointer, found.hostPointer),
        (inside, null_mut())
    );
    let mut size = 0;
    assert_eq!(
        buffer.ptr(),
        get!(|out| hipMemGetAddressRange(out, &mut size, inside))
    );
    assert_eq!(
        (size, get!(|out| hipMemPtrGetInfo(buffer.ptr(), out))),
        (256, 256_usize)
    );

    let (mut kind, mut start) = (hipMemoryTypeUnregistered, null_mut::<c_void>());
    let mut which = [
        HIP_POINTER_ATTRIBUTE_MEMORY_TYPE,
        HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR,
    ];
    let mut data = [(&raw mut kind).cast(), (&raw mut start).cast()];
    ok!(hipDrvPointerGetAttributes(
        2,
        which.as_mut_ptr(),
        data.as_mut_ptr(),
        inside
    ));
    assert_eq!((kind, start), (hipMemoryTypeDevice, buffer.ptr()));
    fails!(
        hipErrorInvalidValue,
        hipPointerGetAttribute(data[1], HIP_POINTER_ATTRIBUTE_HOST_POINTER, inside),
        hipPointerGetAttribute(data[1], hipPointer_attribute(99), inside),
        hipPointerGetAttributes(null_mut(), inside),
        hipHostGetFlags(&mut 0, inside),
    );
}

#[test]
fn pageable_memory_is_unregistered() {
    let _device = init();
    let mut pageable = [0_u8; 64];
    let pageable = pageable.as_mut_ptr().cast::<c_void>();
    for pointer in [pageable.cast_const(), null()] {
        let found = attributes(pointer);
        assert_eq!(
            (found.type_, found.device),
            (hipMemoryTypeUnregistered, hipInvalidDeviceId)
        );
    }
    fails!(
        hipErrorNotFound,
        hipMemGetAddressRange(&mut null_mut(), &mut 0, pageable)
    );
    fails!(
        hipErrorInvalidValue,
        hipHostGetDevicePointer(&mut null_mut(), pageable, 0)
    );
    fails!(hipErrorHostMemoryNotRegistered, hipHostUnregister(pageable));
}

/// Has a kernel turn the 4 at `host` into 42, and gives what the host then sees.
fn appended_through(host: *mut c_void) -> i32 {
    let device: *mut c_void = get!(|out| hipHostGetDevicePointer(out, host, 0));
    // SAFETY: the caller gives host-visible memory that holds an `int`, and nothing else uses it.
    unsafe {
        host.cast::<i32>().write(4);
        sample(c"append")
            .launch(1, 1, 0, null_mut(), params![device, 2])
            .ok()
            .unwrap();
        hipDeviceSynchronize().ok().unwrap();
        host.cast::<i32>().read()
    }
}

#[test]
fn kernels_reach_pinned_memory() {
    let _device = init();
    let pinned: *mut c_void = get!(|out| hipHostMalloc(out, 64, hipHostMallocMapped));
    let found = attributes(pinned);
    assert_eq!(
        (found.type_, found.hostPointer),
        (hipMemoryTypeHost, pinned)
    );
    assert_eq!(
        hipHostMallocMapped,
        get!(|out| hipHostGetFlags(out, pinned))
    );
    assert_eq!(appended_through(pinned), 42);
    ok!(hipHostFree(pinned));
}

#[test]
fn kernels_reach_registered_memory() {
    let _device = init();
    let mut values = vec![0_i32; 1024];
    let host = values.as_mut_ptr().cast();
    fails!(
        hipErrorInvalidValue,
        hipHostRegister(null_mut(), 4, 0),
        hipHostRegister(host, 0, 0),
        hipHostRegister(host, 4, 0x100)
    );
    for _ in 0..2 {
        ok!(hipHostRegister(host, 4096, hipHostRegisterMapped));
    }
    assert_eq!(attributes(host).type_, hipMemoryTypeHost);
    assert_eq!(appended_through(host), 42);
    ok!(hipHostUnregister(host));
    fails!(hipErrorHostMemoryNotRegistered, hipHostUnregister(host));
    assert_eq!(attributes(host).type_, hipMemoryTypeUnregistered);
    ok!(
        hipHostRegister(host, 4096, hipHostRegisterIoMemory),
        hipHostUnregister(host)
    );
}

#[test]
fn kernels_reach_managed_memory() {
    let _device = init();
    let managed: *mut c_void = get!(|out| hipMallocManaged(out, 64, hipMemAttachGlobal));
    let found = attributes(managed);
    assert_eq!((found.type_, found.isManaged), (hipMemoryTypeManaged, 1));
    assert_eq!(appended_through(managed), 42);
    ok!(hipStreamAttachMemAsync(
        null_mut(),
        managed,
        0,
        hipMemAttachGlobal
    ));
    fails!(
        hipErrorInvalidValue,
        hipStreamAttachMemAsync(null_mut(), managed, 0, hipMemAttachSingle),
        hipStreamAttachMemAsync(null_mut(), managed, 32, hipMemAttachGlobal),
    );
    ok!(hipFree(managed));
}

#[test]
fn advice_and_prefetches_are_kept_by_page() {
    let _device = init();
    let first: *mut c_void = get!(|out| hipMallocManaged(out, 3 * PAGE, hipMemAttachGlobal));
    let second = first.wrapping_byte_add(PAGE);
    ok!(
        hipMemAdvise(first, 3 * PAGE, hipMemAdviseSetReadMostly, 0),
        hipMemAdvise(second, PAGE, hipMemAdviseUnsetReadMostly, 0),
        hipMemAdvise(
            first,
            PAGE,
            hipMemAdviseSetPreferredLocation,
            hipCpuDeviceId
        ),
        hipMemPrefetchAsync(first, 3 * PAGE, 0, null_mut()),
        hipDeviceSynchronize(),
    );
    assert_eq!(
        range_attribute(hipMemRangeAttributeReadMostly, first, PAGE),
        1
    );
    assert_eq!(
        range_attribute(hipMemRangeAttributeReadMostly, first, 3 * PAGE),
        0
    );
    assert_eq!(
        range_attribute(hipMemRangeAttributePreferredLocation, first, PAGE),
        hipCpuDeviceId
    );
    assert_eq!(
        range_attribute(hipMemRangeAttributePreferredLocation, first, 2 * PAGE),
        hipInvalidDeviceId
    );
    assert_eq!(
        range_attribute(hipMemRangeAttributeLastPrefetchLocation, second, PAGE),
        0
    );
    fails!(
        hipErrorInvalidValue,
        hipMemPrefetchAsync(first, 0, 0, null_mut()),
        hipMemPrefetchAsync(second, 3 * PAGE, 0, null_mut()),
        hipMemAdvise(null(), PAGE, hipMemAdviseSetReadMostly, 0),
        hipMemAdvise(first, 4 * PAGE, hipMemAdviseSetReadMostly, 0),
    );
    fails!(
        hipErrorInvalidDevice,
        hipMemPrefetchAsync(first, PAGE, 999, null_mut()),
        hipMemAdvise(first, PAGE, hipMemAdviseSetAccessedBy, 999)
    );
    ok!(hipFree(first));
}

#[test]
fn several_range_attributes_come_in_one_call() {
    let _device = init();
    let managed: *mut c_void = get!(|out| hipMallocManaged(out, PAGE, hipMemAttachGlobal));
    let device = hipMemLocation {
        type_: hipMemLocationTypeDevice,
        id: 0,
    };
    let host = hipMemLocation {
        type_: hipMemLocationTypeHost,
        id: 0,
    };
    let (mut users, mut last) = ([9; 2], 9);
    // HIP 7.2 checks as many of these for null as the first answer has bytes.
    let mut data = [(&raw mut last).cast(); 8];
    data[0] = users.as_mut_ptr().cast();
    let mut which = [
        hipMemRangeAttributeAccessedBy,
        hipMemRangeAttributeLastPrefetchLocation,
    ];
    ok!(
        hipMemAdvise_v2(managed, PAGE, hipMemAdviseSetAccessedBy, device),
        hipMemPrefetchAsync_v2(managed, PAGE, host, 0, null_mut()),
        hipDeviceSynchronize(),
        hipMemRangeGetAttributes(
            data.as_mut_ptr(),
            [8, 4].as_mut_ptr(),
            which.as_mut_ptr(),
            2,
            managed,
            PAGE
        ),
        hipFree(managed),
    );
    assert_eq!((users, last), ([0, hipInvalidDeviceId], hipCpuDeviceId));
}
