//! How enums, statuses and structs behave in Rust. Their values and layouts are the ABI proof's.

use std::error::Error;
use std::hint::black_box;
use std::sync::OnceLock;
use std::thread;

use amdhip_sys::*;

#[test]
fn an_enumerator_exists_on_its_type_and_at_the_root() {
    assert_eq!(hipMemcpyKind::hipMemcpyDeviceToHost, hipMemcpyDeviceToHost);
    assert_eq!(
        hipStreamAttrID::hipStreamAttributePriority,
        hipLaunchAttributePriority
    );
    assert_eq!(
        HIPRTC_JIT_MAX_REGISTERS,
        hiprtcJIT_option::hipJitOptionMaxRegisters
    );
}

#[test]
fn debug_prints_the_name_or_else_the_number() {
    assert_eq!(format!("{hipErrorNoDevice:?}"), "hipErrorNoDevice");
    assert_eq!(format!("{:?}", hipMemcpyKind(77)), "77");
    assert_eq!(
        format!("{:?}", hipErrorMemoryAllocation),
        "hipErrorOutOfMemory"
    );
    assert_eq!(
        format!("{:?}", hipDeviceAttribute_t(0)),
        "hipDeviceAttributeEccEnabled"
    );
}

#[test]
fn only_success_is_ok() {
    assert_eq!(hipSuccess.ok(), Ok(()));
    assert_eq!(HIPRTC_SUCCESS.ok(), Ok(()));
    for number in [1, 914, 1055, 5000, u32::MAX] {
        assert_eq!(hipError_t(black_box(number)).ok(), Err(hipError_t(number)));
        assert_eq!(
            hiprtcResult(black_box(number)).ok(),
            Err(hiprtcResult(number))
        );
    }
}

#[test]
fn a_status_is_an_error_that_prints_its_number() {
    let errors: [(Box<dyn Error + Send + Sync>, &str); 3] = [
        (hipErrorOutOfMemory.into(), "hipErrorOutOfMemory (2)"),
        (hipError_t(5000).into(), "unknown hipError_t (5000)"),
        (
            HIPRTC_ERROR_COMPILATION.into(),
            "HIPRTC_ERROR_COMPILATION (6)",
        ),
    ];
    for (error, text) in errors {
        assert_eq!(error.to_string(), text);
    }
}

#[test]
fn defaults_are_zero_but_for_dimensions() {
    let launch = hipKernelNodeParams::default();
    assert_eq!([launch.gridDim, launch.blockDim], [dim3::new(1, 1, 1); 2]);
    assert!(launch.func.is_null());
    assert_eq!(hipLaunchConfig_t::default().gridDim, dim3::from(1));
    assert_eq!(hipDeviceProp_t::default().totalGlobalMem, 0);
}

#[test]
fn an_anonymous_type_is_named_after_its_field_or_its_first_member() {
    let linear = hipResourceDesc_res_linear {
        sizeInBytes: 64,
        ..Default::default()
    };
    let resource = hipResourceDesc {
        res: hipResourceDesc_res { linear },
        ..Default::default()
    };
    let kind = hipMemHandleTypePosixFileDescriptor;
    let allocation = hipMemAllocationProp {
        requestedHandleType: hipMemAllocationProp_requestedHandleType {
            requestedHandleType: kind,
        },
        ..Default::default()
    };
    // SAFETY: each member was written above, or shares its type with the one that was.
    unsafe {
        assert_eq!(resource.res.linear.sizeInBytes, 64);
        assert_eq!(allocation.requestedHandleType.requestedHandleTypes, kind);
    }
}

#[test]
fn plain_data_with_device_addresses_can_be_shared_between_threads() {
    static PROPERTIES: OnceLock<hipDeviceProp_t> = OnceLock::new();
    let properties = || hipDeviceProp_t {
        warpSize: 64,
        ..Default::default()
    };
    let shared = thread::spawn(move || PROPERTIES.get_or_init(properties));
    assert_eq!(shared.join().unwrap().warpSize, 64);

    fn is_thread_safe<T: Send + Sync>() {}
    is_thread_safe::<hipDeviceProp_tR0000>();
    is_thread_safe::<hipAccessPolicyWindow>();
    is_thread_safe::<hipExtDynDataPrefetchConfig>();
    is_thread_safe::<hipMemFreeNodeParams>();
    is_thread_safe::<hipMemsetParams>();
    is_thread_safe::<hipStreamBatchMemOpParams>();
}

#[test]
fn status_1054_has_the_name_that_it_got_after_7_2() {
    assert_eq!(
        hipError_t(1054).to_string(),
        "hipErrorInvalidClusterSize (1054)"
    );
}
