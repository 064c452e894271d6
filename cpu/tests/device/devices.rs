use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::*;

fn text(characters: &[c_char]) -> String {
    let bytes = Vec::from_iter(characters.iter().map(|character| *character as u8));
    CStr::from_bytes_until_nul(&bytes)
        .unwrap()
        .to_str()
        .unwrap()
        .into()
}

fn count() -> i32 {
    get!(|out| hipGetDeviceCount(out))
}

#[test]
fn the_versions_agree() {
    let _device = init();
    let version: i32 = get!(|out| hipRuntimeGetVersion(out));
    assert_eq!(version, get!(|out| hipDriverGetVersion(out)));
    assert_eq!(version, loader::load().unwrap().version());
    ok!(hipInit(0));
    fails!(
        hipErrorInvalidValue,
        hipInit(1),
        hipRuntimeGetVersion(null_mut())
    );
}

#[test]
fn only_devices_that_exist_can_be_named() {
    let _device = init();
    ok!(hipSetDevice(0));
    let (mut number, mut bytes, mut properties) = (0, 0, hipDeviceProp_t::default());
    for absent in [-1, count()] {
        fails!(
            hipErrorInvalidDevice,
            hipSetDevice(absent),
            hipDeviceGet(&mut number, absent),
            hipDeviceTotalMem(&mut bytes, absent),
            hipGetDeviceProperties(&mut properties, absent),
            hipDeviceGetAttribute(&mut number, hipDeviceAttributeWarpSize, absent),
            hipDevicePrimaryCtxRelease(absent),
        );
    }
    assert_eq!(0, get!(|out| hipGetDevice(out)));
    fails!(
        hipErrorInvalidValue,
        hipGetDeviceCount(null_mut()),
        hipGetDevice(null_mut()),
        hipGetDeviceProperties(null_mut(), 0),
        hipDeviceGetAttribute(null_mut(), hipDeviceAttributeWarpSize, 0),
        hipDeviceGetAttribute(&mut number, hipDeviceAttribute_t(5000), 0),
    );
}

#[test]
fn attributes_agree_with_the_properties() {
    let _device = init();
    let device: hipDeviceProp_t = get!(|out| hipGetDeviceProperties(out, 0));
    assert!([32, 64].contains(&device.warpSize) && device.multiProcessorCount > 0);
    assert!(text(&device.gcnArchName).starts_with("gfx"));
    for (attribute, expected) in [
        (hipDeviceAttributeWarpSize, device.warpSize),
        (hipDeviceAttributeMaxThreadsPerBlock, 1024),
        (hipDeviceAttributeMaxBlockDimZ, device.maxThreadsDim[2]),
        (hipDeviceAttributeMaxGridDimX, device.maxGridSize[0]),
        (hipDeviceAttributeMaxGridDimY, device.maxGridSize[1]),
        (
            hipDeviceAttributeMultiprocessorCount,
            device.multiProcessorCount,
        ),
        (
            hipDeviceAttributeMaxSharedMemoryPerBlock,
            device.sharedMemPerBlock as i32,
        ),
        (hipDeviceAttributeComputeCapabilityMajor, device.major),
        (hipDeviceAttributeComputeCapabilityMinor, device.minor),
        (hipDeviceAttributeManagedMemory, device.managedMemory),
        (
            hipDeviceAttributeCooperativeLaunch,
            device.cooperativeLaunch,
        ),
        (
            hipDeviceAttributeMemoryPoolsSupported,
            device.memoryPoolsSupported,
        ),
        (
            hipDeviceAttributePageableMemoryAccess,
            device.pageableMemoryAccess,
        ),
        (hipDeviceAttributeMaxTexture2DWidth, device.maxTexture2D[0]),
    ] {
        assert_eq!(
            expected,
            get!(|out| hipDeviceGetAttribute(out, attribute, 0)),
            "{attribute:?}"
        );
    }
    let mut minor = 0;
    assert_eq!(
        device.major,
        get!(|out| hipDeviceComputeCapability(out, &mut minor, 0))
    );
    assert_eq!(device.minor, minor);
    assert_eq!(device.totalGlobalMem, get!(|out| hipDeviceTotalMem(out, 0)));
    let uuid: hipUUID = get!(|out| hipDeviceGetUuid(out, 0));
    assert_eq!(uuid.bytes, device.uuid.bytes);
}

#[test]
fn a_name_is_cut_to_its_buffer() {
    let _device = init();
    let device: hipDeviceProp_t = get!(|out| hipGetDeviceProperties(out, 0));
    let mut name = [1; 256];
    ok!(hipDeviceGetName(name.as_mut_ptr(), 4, 0));
    assert_eq!(
        (text(&name).as_str(), name[4]),
        (&text(&device.name)[..3], 1)
    );
    ok!(hipDeviceGetName(name.as_mut_ptr(), 256, 0));
    assert_eq!(text(&name), text(&device.name));
    fails!(
        hipErrorInvalidValue,
        hipDeviceGetName(name.as_mut_ptr(), 0, 0),
        hipDeviceGetName(null_mut(), 4, 0)
    );
}

#[test]
fn a_bus_address_leads_back_to_its_device() {
    let _device = init();
    let mut address = [0; 13];
    fails!(
        hipErrorInvalidValue,
        hipDeviceGetPCIBusId(address.as_mut_ptr(), 12, 0)
    );
    ok!(hipDeviceGetPCIBusId(address.as_mut_ptr(), 13, 0));
    assert_eq!(0, get!(|out| hipDeviceGetByPCIBusId(out, address.as_ptr())));
    fails!(
        hipErrorInvalidValue,
        hipDeviceGetByPCIBusId(&mut 0, c"ffff:ff:1f.7".as_ptr())
    );
}

#[test]
fn settings_are_checked_and_kept() {
    let _device = exclusive();
    ok!(hipSetDeviceFlags(hipDeviceScheduleYield | hipDeviceMapHost));
    assert_eq!(hipDeviceScheduleYield, get!(|out| hipGetDeviceFlags(out)));
    ok!(hipDeviceSetLimit(hipLimitStackSize, 2048));
    assert_eq!(
        2048_usize,
        get!(|out| hipDeviceGetLimit(out, hipLimitStackSize))
    );
    fails!(
        hipErrorUnsupportedLimit,
        hipDeviceGetLimit(&mut 0, hipLimitPrintfFifoSize),
        hipDeviceGetLimit(&mut 0, hipLimit_t(!0)),
        hipDeviceSetLimit(hipLimit_t(!0), 1)
    );
    fails!(
        hipErrorInvalidValue,
        hipSetDeviceFlags(hipDeviceScheduleSpin | hipDeviceScheduleYield),
        hipSetDeviceFlags(0x100),
        hipDeviceGetLimit(&mut 0, hipLimitRange),
        hipDeviceSetLimit(hipLimitStackSize, 1 << 30),
        hipDeviceSetCacheConfig(hipFuncCache_t(9)),
        hipDeviceSetSharedMemConfig(hipSharedMemConfig(9)),
    );
}

#[test]
fn contexts_are_a_stack_over_the_primary_one() {
    let _device = exclusive();
    let primary: hipCtx_t = get!(|out| hipDevicePrimaryCtxRetain(out, 0));
    fails!(
        hipErrorInvalidContext,
        hipCtxPopCurrent(null_mut()),
        hipCtxPushCurrent(null_mut())
    );
    let created = get!(|out| hipCtxCreate(out, 0, 0));
    assert_eq!(primary, created);
    ok!(hipCtxPushCurrent(primary), hipCtxSetCurrent(primary));
    assert_eq!(primary, get!(|out| hipCtxGetCurrent(out)));
    assert_eq!(0, get!(|out| hipCtxGetDevice(out)));
    assert_eq!(primary, get!(|out| hipCtxPopCurrent(out)));
    ok!(hipCtxDestroy(created), hipDevicePrimaryCtxRelease(0));
    fails!(hipErrorInvalidContext, hipCtxPopCurrent(null_mut()));
    fails!(
        hipErrorInvalidValue,
        hipCtxCreate(&mut null_mut(), 0, count()),
        hipCtxDestroy(null_mut())
    );
    fails!(
        hipErrorContextAlreadyInUse,
        hipDevicePrimaryCtxSetFlags(0, 0)
    );
    fails!(hipErrorNotSupported, hipCtxSynchronize());
}

#[test]
fn a_device_is_not_its_own_peer() {
    let _device = init();
    assert_eq!(0, get!(|out| hipDeviceCanAccessPeer(out, 0, 0)));
    fails!(
        hipErrorInvalidDevice,
        hipDeviceCanAccessPeer(&mut 0, 0, count()),
        hipDeviceEnablePeerAccess(0, 0),
        hipDeviceDisablePeerAccess(0),
        hipDeviceGetP2PAttribute(&mut 0, hipDevP2PAttrAccessSupported, 0, 0),
    );
    fails!(
        hipErrorInvalidValue,
        hipDeviceEnablePeerAccess(0, 1),
        hipDeviceCanAccessPeer(null_mut(), 0, 0)
    );
}

#[test]
fn a_function_can_be_found_by_name() {
    let _device = init();
    let find = |name: &CStr, flags: u32| -> *mut c_void {
        get!(|out| hipGetDriverEntryPoint(name.as_ptr(), out, flags.into(), null_mut()))
    };
    // SAFETY: this is the signature of `hipGetDeviceCount`.
    let function: unsafe extern "C" fn(*mut i32) -> hipError_t =
        unsafe { std::mem::transmute(find(c"hipGetDeviceCount", hipEnableDefault)) };
    assert_eq!(count(), get!(|out| function(out)));
    assert_eq!(
        find(c"hipMemcpy", hipEnablePerThreadDefaultStream),
        find(c"hipMemcpy_spt", hipEnableDefault)
    );
    let mut result = hipDriverEntryPointSuccess;
    fails!(
        hipErrorInvalidValue,
        hipGetDriverEntryPoint(c"hipAbsent".as_ptr(), &mut null_mut(), 0, &mut result)
    );
    assert_eq!(result, hipDriverEntryPointSymbolNotFound);
}
