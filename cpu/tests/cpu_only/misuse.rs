//! Mistakes that AMD's runtime does not check, or checks only in part.

use std::ffi::c_void;
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::alone;
use crate::common::*;

#[test]
fn sizes_that_overflow_change_nothing() {
    let _device = alone();
    let (buffer, host, huge) = (Buffer::<u8>::zeroed(64), [1_u8; 64], usize::MAX / 2 + 1);
    let (device, host) = (buffer.ptr(), host.as_ptr().cast());
    let volume = make_hipPitchedPtr(device, 8, 8, huge);
    fails!(
        hipErrorInvalidValue,
        hipMemsetD16(device, 1, huge + 1),
        hipMemset2D(device, huge, 1, 8, 3),
        hipMemset2D(buffer.at(32), 16, 1, 1, 3),
        hipMemset3D(volume, 1, make_hipExtent(8, 1, 3)),
        hipMemcpy2D(device, huge, host, 8, 8, 3, hipMemcpyHostToDevice),
        hipMemcpy2D(device, 8, host, huge, 8, 3, hipMemcpyHostToDevice),
        hipMemcpy2D(buffer.at(32), 16, host, 16, 16, 3, hipMemcpyHostToDevice),
    );
    assert_eq!(buffer.read(), [0; 64]);
}

#[test]
fn an_address_just_past_an_allocation_is_not_the_programs_memory() {
    let _device = alone();
    let (buffer, other) = (Buffer::<u8>::zeroed(64), Buffer::<u8>::zeroed(64));
    fails!(
        hipErrorInvalidValue,
        hipMemcpyDtoD(buffer.at(64), other.ptr(), 8),
        hipMemcpy(other.ptr(), buffer.at(100), 8, hipMemcpyDefault),
        hipFree(buffer.at(64)),
    );
}

#[test]
fn pageable_memory_is_not_device_memory() {
    let _device = alone();
    let (mut first, mut second) = ([1_u8; 64], [2_u8; 64]);
    let (to, from) = (
        first.as_mut_ptr().cast::<c_void>(),
        second.as_mut_ptr().cast::<c_void>(),
    );
    fails!(
        hipErrorInvalidValue,
        hipMemset(to, 0, 64),
        hipMemcpyHtoD(to, from, 64),
        hipMemcpy2D(to, 8, from, 8, 8, 8, hipMemcpyDeviceToHost),
    );
    assert_eq!(first, [1; 64]);
}

#[test]
fn only_what_the_program_owns_can_be_registered_or_freed() {
    let _device = alone();
    let (buffer, module, mut host) = (Buffer::<u8>::zeroed(64), Module::load(&CODE), [0_u8; 64]);
    let host = host.as_mut_ptr().cast::<c_void>();
    ok!(hipHostRegister(host, 64, 0));
    fails!(
        hipErrorHostMemoryAlreadyRegistered,
        hipHostRegister(buffer.at(8), 8, 0)
    );
    fails!(
        hipErrorHostMemoryNotRegistered,
        hipHostUnregister(buffer.ptr())
    );
    let (table, _) = module.global(c"table");
    fails!(
        hipErrorInvalidValue,
        hipFree(host),
        hipHostFree(host),
        hipFree(table)
    );
    ok!(hipHostUnregister(host));
}

#[test]
fn shared_memory_of_both_kinds_has_one_limit() {
    let _device = alone();
    let sum = Buffer::<i32>::zeroed(1);
    let launch = |dynamic_bytes| {
        sample(c"bounded").launch(1, 1, dynamic_bytes, null_mut(), params![sum.ptr()])
    };
    assert_eq!(launch(65536 - 4096), hipSuccess);
    assert_eq!(launch(65536 - 4095), hipErrorInvalidValue);
}

#[test]
fn a_launch_needs_its_configuration() {
    let _device = alone();
    let mut size = dim3::default();
    let size = &raw mut size;
    fails!(
        hipErrorMissingConfiguration,
        __hipPopCallConfiguration(size, size, &mut 0, &mut null_mut()),
        hipSetupArgument(size.cast(), 4, 0),
        hipLaunchByPtr(size.cast()),
    );
}

#[test]
fn a_host_function_that_would_wait_for_itself_is_refused() {
    unsafe extern "C" fn synchronise(status: *mut c_void) {
        // SAFETY: the test keeps the status until it has synchronised.
        unsafe { status.cast::<hipError_t>().write(hipDeviceSynchronize()) }
    }
    let _device = alone();
    let mut status = hipSuccess;
    ok!(
        hipLaunchHostFunc(null_mut(), Some(synchronise), (&raw mut status).cast()),
        hipDeviceSynchronize()
    );
    assert_eq!(status, hipErrorIllegalState);
}

#[test]
fn a_stream_is_usable_after_a_ruined_capture() {
    let _device = alone();
    let (stream, other, digits) = (Stream::blocking(), Stream::blocking(), Digits::new());
    ok!(
        hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal),
        hipStreamBeginCapture(other.0, hipStreamCaptureModeRelaxed)
    );
    let event = Event::recorded(stream.0);
    fails!(
        hipErrorStreamCaptureMerge,
        hipStreamWaitEvent(other.0, event.0, 0)
    );
    fails!(
        hipErrorStreamCaptureImplicit,
        hipStreamWaitEvent(null_mut(), event.0, 0)
    );
    drop(other);
    fails!(
        hipErrorStreamCaptureUnsupported,
        hipStreamSynchronize(stream.0)
    );
    fails!(
        hipErrorStreamCaptureInvalidated,
        hipStreamEndCapture(stream.0, &mut null_mut())
    );
    digits.append(stream.0, 7);
    assert_eq!(digits.value(), 7);
}

#[test]
fn a_graph_can_be_launched_into_a_capture() {
    let _device = alone();
    let (stream, digits) = (Stream::blocking(), Digits::new());
    let inner = Graph::capture(stream.0, || digits.append(stream.0, 1)).instantiate();
    let outer = Graph::capture(stream.0, || {
        ok!(hipGraphLaunch(inner.0, stream.0));
        digits.append(stream.0, 2);
    });
    assert_eq!(
        (outer.types()[0], digits.value()),
        (hipGraphNodeTypeGraph, 0)
    );
    outer.instantiate().run();
    assert_eq!(digits.value(), 12);
}

#[test]
fn code_for_an_amd_gpu_is_refused_when_it_is_used() {
    static BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__\0\0\0\0\0\0\0\0";
    static HOSTS: [u8; 2] = [0; 2];
    let _device = alone();
    fails!(
        hipErrorNoBinaryForGpu,
        hipModuleLoadData(&mut null_mut(), BUNDLE.as_ptr().cast())
    );
    let (binary, mut managed) = (Registration::new(BUNDLE), null_mut());
    let (kernel, variable) = (
        binary.function(&HOSTS[0], c"k"),
        binary.variable(&HOSTS[1], c"v"),
    );
    assert_eq!(launch_host(kernel, 1, 1, &[]), hipErrorNoBinaryForGpu);
    fails!(hipErrorNoBinaryForGpu, hipGetSymbolSize(&mut 0, variable));
    binary.managed(&mut managed, &mut 42, c"m");
    // SAFETY: registration gave the variable memory.
    assert_eq!(unsafe { *managed }, 42);
    assert!(status!(__hipRegisterFatBinary([0_u64; 3].as_ptr().cast())).is_null());
}
