//! The statuses here are those in the source of AMD's runtime.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::thread;

use amdhip_sys::*;

use crate::common::*;

fn with_two_devices(body: impl FnOnce()) {
    super::with_config(|config| config.devices(2), body);
}

/// Does something with device 1 current, and goes back to device 0.
fn on_second<R>(action: impl FnOnce() -> R) -> R {
    ok!(hipSetDevice(1));
    let result = action();
    ok!(hipSetDevice(0));
    result
}

fn current() -> i32 {
    get!(|out| hipGetDevice(out))
}

fn owner(address: *mut c_void) -> i32 {
    let attributes: hipPointerAttribute_t = get!(|out| hipPointerGetAttributes(out, address));
    attributes.device
}

#[test]
fn each_thread_has_a_current_device() {
    with_two_devices(|| {
        ok!(hipSetDevice(1), hipSetValidDevices([0].as_mut_ptr(), 1));
        fails!(hipErrorInvalidDevice, hipSetDevice(2), hipSetDevice(-1));
        assert_eq!(current(), 1);
        let second = thread::spawn(|| {
            let first = current();
            ok!(hipSetValidDevices([1, 0].as_mut_ptr(), 2));
            (first, current())
        });
        assert_eq!(second.join().unwrap(), (0, 1));
        let context = get!(|out| hipDevicePrimaryCtxRetain(out, 0));
        ok!(hipCtxPushCurrent(context));
        assert_eq!((current(), get!(|out| hipCtxPopCurrent(out))), (0, context));
        assert_eq!(
            1,
            get!(|out| hipDeviceGetByPCIBusId(out, c"0000:01:00.0".as_ptr()))
        );
    });
}

#[test]
fn peer_access_is_enabled_once_in_each_direction() {
    with_two_devices(|| {
        assert_eq!(1, get!(|out| hipDeviceCanAccessPeer(out, 0, 1)));
        assert_eq!(0, get!(|out| hipDeviceCanAccessPeer(out, 1, 1)));
        assert_eq!(
            1,
            get!(|out| hipDeviceGetP2PAttribute(out, hipDevP2PAttrAccessSupported, 1, 0))
        );
        assert_eq!(
            1,
            get!(|out| hipExtGetLinkTypeAndHopCount(0, 1, &mut 0, out))
        );
        fails!(hipErrorPeerAccessNotEnabled, hipDeviceDisablePeerAccess(1));
        fails!(hipErrorInvalidValue, hipDeviceEnablePeerAccess(1, 1));
        fails!(
            hipErrorInvalidDevice,
            hipDeviceEnablePeerAccess(0, 0),
            hipDeviceEnablePeerAccess(2, 0),
            hipDeviceCanAccessPeer(&mut 0, 0, 2),
        );
        ok!(hipDeviceEnablePeerAccess(1, 0));
        fails!(
            hipErrorPeerAccessAlreadyEnabled,
            hipDeviceEnablePeerAccess(1, 0)
        );
        on_second(|| fails!(hipErrorPeerAccessNotEnabled, hipDeviceDisablePeerAccess(0)));
        ok!(hipDeviceDisablePeerAccess(1));
    });
}

#[test]
fn devices_wait_for_each_other_only_through_events() {
    with_two_devices(|| {
        let (from, gate, event) = on_second(|| {
            let (from, gate) = (Buffer::new(&[0_u8]), Gate::close(null_mut()));
            ok!(hipMemsetAsync(from.ptr(), 9, 1, null_mut()));
            (from, gate, Event::recorded(null_mut()))
        });
        let (to, own) = (Buffer::new(&[0_u8]), Event::recorded(null_mut()));
        ok!(hipDeviceSynchronize(), hipStreamQuery(null_mut()));
        fails!(hipErrorNotReady, hipEventQuery(event.0));
        fails!(hipErrorInvalidHandle, hipEventRecord(event.0, null_mut()));
        ok!(
            hipStreamWaitEvent(null_mut(), event.0, 0),
            hipMemcpyPeerAsync(to.ptr(), 0, from.ptr(), 1, 1, null_mut()),
        );
        fails!(hipErrorNotReady, hipStreamQuery(null_mut()));
        gate.open();
        assert_eq!(to.read(), [9]);
        fails!(
            hipErrorInvalidHandle,
            hipEventElapsedTime(&mut 0.0, own.0, event.0)
        );
        fails!(
            hipErrorInvalidDevice,
            hipMemcpyPeer(to.ptr(), 0, from.ptr(), 2, 1)
        );
    });
}

#[test]
fn a_copy_follows_the_work_of_the_device_that_has_the_memory() {
    with_two_devices(|| {
        let (buffer, gate) = on_second(|| (Buffer::new(&[1_u8, 0]), Gate::close(null_mut())));
        on_second(|| ok!(hipMemsetAsync(buffer.ptr(), 9, 1, null_mut())));
        ok!(hipMemcpyDtoD(buffer.at(1), buffer.ptr(), 1));
        fails!(hipErrorNotReady, hipStreamQuery(null_mut()));
        gate.open();
        assert_eq!(buffer.read(), [9, 9]);
    });
}

#[test]
fn memory_streams_and_pools_belong_to_a_device() {
    with_two_devices(|| {
        let (stream, buffer) = on_second(|| (Stream::blocking(), Buffer::new(&[1])));
        let pooled = get!(|out| hipMallocAsync(out, 64, stream.0));
        assert_eq!(1, get!(|out| hipStreamGetDevice(stream.0, out)));
        assert_eq!([owner(buffer.ptr()), owner(pooled)], [1, 1]);
        let (pool, location) = (
            get!(|out| hipDeviceGetMemPool(out, 1)),
            pool_properties().location,
        );
        fails!(hipErrorInvalidDevice, hipDeviceSetMemPool(0, pool));
        let access = || get!(|out| hipMemPoolGetAccess(out, pool, &mut { location }));
        assert_eq!(hipMemAccessFlagsProtNone, access());
        let flags = hipMemAccessFlagsProtReadWrite;
        ok!(hipMemPoolSetAccess(
            pool,
            &hipMemAccessDesc { location, flags },
            1
        ));
        assert_eq!(flags, access());

        ok!(hipDeviceReset(), hipStreamSynchronize(stream.0));
        assert_eq!(buffer.read(), [1]);
        on_second(|| ok!(hipDeviceReset()));
        fails!(hipErrorInvalidValue, hipFree(pooled));
        fails!(hipErrorContextIsDestroyed, hipStreamQuery(stream.0));
    });
}

#[test]
fn managed_memory_lists_every_device_that_accesses_it() {
    with_two_devices(|| {
        let start = get!(|out| hipMallocManaged(out, 64, hipMemAttachGlobal));
        for device in [1, 0] {
            ok!(hipMemAdvise(start, 64, hipMemAdviseSetAccessedBy, device));
        }
        let (mut devices, which) = ([9; 3], hipMemRangeAttributeAccessedBy);
        ok!(hipMemRangeGetAttribute(
            devices.as_mut_ptr().cast(),
            12,
            which,
            start,
            64
        ));
        assert_eq!(devices, [0, 1, hipInvalidDeviceId]);
    });
}

#[test]
fn a_launch_and_its_failure_stay_on_one_device() {
    with_two_devices(|| {
        let source = r#"extern "C" __global__ void fail(int value) { assert(value); }"#;
        let (module, stream) = on_second(|| (Module::compile(source), Stream::blocking()));
        let launch = |stream| module.function(c"fail").launch(1, 1, 0, stream, params![0]);
        assert_eq!(launch(stream.0), hipErrorInvalidHandle);
        assert_eq!(launch(null_mut()), hipErrorInvalidDevice);
        on_second(|| {
            launch(stream.0).ok().unwrap();
            // Freeing waits for the kernel, but does not report or clear its failure.
            let memory = get!(|out| hipMalloc(out, 1));
            ok!(hipFree(memory));
        });
        ok!(hipDeviceSynchronize());
        fails!(hipErrorAssert, hipStreamSynchronize(stream.0));
    });
}

#[test]
fn each_device_has_its_own_variables_but_shares_managed_ones() {
    with_two_devices(|| {
        static HOSTS: [u8; 2] = [0; 2];
        let (own, shared, mut table) = (
            Registration::new(&CODE),
            Registration::new(&CODE),
            null_mut(),
        );
        shared.managed(&mut table, &mut [0, 0, 100], c"table");
        let kernels = [
            own.function(&HOSTS[0], c"sum_table"),
            shared.function(&HOSTS[1], c"sum_table"),
        ];
        // Each run adds one to the table.
        let sums = || {
            kernels.map(|kernel| {
                let out = Buffer::<i32>::zeroed(1);
                launch_host(kernel, 1, 1, params![out.ptr()]).ok().unwrap();
                out.read()[0]
            })
        };
        assert_eq!(
            [sums(), sums(), on_second(sums)],
            [[18, 100], [19, 101], [18, 102]]
        );
    });
}

#[test]
fn a_file_with_both_kinds_of_variable_refuses_a_second_device() {
    with_two_devices(|| {
        static HOST: u8 = 0;
        let source = r#"__managed__ int shared; __device__ int own;
            extern "C" __global__ void k() { shared += ++own; }"#;
        let (binary, mut shared) = (Registration::new(compile(source).leak()), null_mut());
        binary.managed(&mut shared, &mut 0, c"shared");
        let kernel = binary.function(&HOST, c"k");
        let launch = || launch_host(kernel, 1, 1, params![]);
        assert_eq!(
            (launch(), on_second(launch)),
            (hipSuccess, hipErrorNotSupported)
        );
    });
}
