//! What calls give: missing functions, unknown statuses, and the symbols that they look up.

use std::ffi::{CStr, CString};
use std::hint::black_box;
use std::ptr::{null, null_mut};
use std::sync::Mutex;

use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::fake::*;

#[test]
fn a_missing_function_fails_alone() {
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        for _ in 0..2 {
            // SAFETY: the call takes no pointers.
            let status = unsafe { hipDeviceSynchronize() };
            assert_eq!(status, hipErrorSharedObjectSymbolNotFound);
            assert_eq!(device_count(), Ok(3));
        }
    });
}

#[test]
fn a_function_is_not_taken_from_another_library_in_the_process() {
    let stray = Fake::new("int hipDeviceSynchronize(void) { return 0; }");
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| {
            machine
                .install("stray.so", stray)
                .point("LD_PRELOAD", "stray.so")
        })
        .check(|| {
            // SAFETY: the call takes no pointers.
            let status = unsafe { hipDeviceSynchronize() };
            assert_eq!(status, hipErrorSharedObjectSymbolNotFound);
        });
}

#[test]
fn an_unknown_status_survives_prints_and_stays_an_error() {
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        for number in [950, 1056, 5000, i32::MAX, -1] {
            // SAFETY: the call takes no pointers.
            let result = black_box(unsafe { hipSetDevice(number) }.ok());
            let status = result.unwrap_err();
            assert_eq!(status.0, number.cast_unsigned());
            assert_eq!(format!("{status:?}"), status.0.to_string());
            assert_eq!(
                status.to_string(),
                format!("unknown hipError_t ({})", status.0)
            );
        }
    });
}

#[test]
fn printing_a_status_opens_nothing() {
    given_runtime(Fake::hip(HIP_7_2)).check(|| {
        assert_eq!(hipErrorNoDevice.to_string(), "hipErrorNoDevice (100)");
        assert_opened(&[]);
    });
}

const HIP_5_FORMS: &str = "
int hipGetDeviceProperties(void *properties, int device) { return 500; }
int hipChooseDevice(int *device, const void *properties) { return 500; }
";

const R0600_FORMS: &str = "
int hipGetDevicePropertiesR0600(void *properties, int device) { return 600; }
int hipChooseDeviceR0600(int *device, const void *properties) { return 600; }
";

#[test]
fn device_properties_come_only_from_the_r0600_forms() {
    let cases = [
        (R0600_FORMS, hipError_t(600)),
        ("", hipErrorSharedObjectSymbolNotFound),
    ];
    for (forms, expected) in cases {
        given_runtime(Fake::hip(HIP_7_2).with(HIP_5_FORMS).with(forms)).check(|| {
            let mut properties = hipDeviceProp_t::default();
            // SAFETY: the pointers are to live values of the right types.
            unsafe {
                assert_eq!(hipGetDeviceProperties(&mut properties, 0), expected);
                assert_eq!(hipChooseDevice(&mut 0, &properties), expected);
            }
            assert_eq!(loader::has_symbol("hipChooseDevice"), !forms.is_empty());
        });
    }
}

#[test]
fn functions_without_a_status_return_something_harmless() {
    let bare = Fake::new("int hipRuntimeGetVersion(int *v) { *v = 70000000; return 0; }");
    for scenario in [given_no_rocm(), given_runtime(bare)] {
        // SAFETY: no function is there to read an argument, and the strings live for ever.
        scenario.check(|| unsafe {
            assert_eq!(text(hipGetErrorName(hipErrorNoDevice)), "hipErrorNoDevice");
            assert_eq!(text(hipGetErrorName(hipError_t(5000))), "unknown");
            assert_eq!(error_string(hipErrorNoDevice), "hipErrorNoDevice");
            assert_eq!(error_string(hipError_t(5000)), "unknown");
            assert_eq!(rtc_error_string(HIPRTC_SUCCESS), "HIPRTC_SUCCESS");
            assert_eq!(text(hipApiName(1)), "unknown");
            assert_eq!(text(hipKernelNameRef(null_mut())), "unknown");
            assert_eq!(text(hipKernelNameRefByPtr(null(), null_mut())), "unknown");
            assert_eq!(hipGetStreamDeviceId(null_mut()), -1);
            assert_eq!(
                hipCreateChannelDesc(8, 8, 8, 8, hipChannelFormatKindFloat).x,
                0
            );
            let mut size = 0;
            __hipGetPCH(&mut null(), &mut size);
            assert_eq!(size, 0);
        });
    }
}

#[test]
fn has_symbol_answers_for_the_runtime_and_its_hiprtc() {
    given_runtime(Fake::hip(HIP_7_2))
        .and(|machine| machine.install("rocm/lib/libhiprtc.so.7", Fake::rtc(1)))
        .check(|| {
            for present in ["hipGetDeviceCount", "hiprtcVersion"] {
                assert!(loader::has_symbol(present), "{present}");
            }
            for absent in [
                "hipMalloc",
                "hiprtcLinkCreate",
                "malloc",
                "",
                "hipSetDevice\0",
            ] {
                assert!(!loader::has_symbol(absent), "{absent}");
            }
        });
    given_no_rocm().check(|| {
        assert!(!loader::has_symbol("hipMalloc") && !loader::has_symbol("hiprtcVersion"));
    });
}

#[test]
fn a_resolver_is_asked_for_the_version_and_once_for_each_function_called() {
    static ASKED: Mutex<Vec<CString>> = Mutex::new(Vec::new());
    given_no_rocm().check(|| {
        load_own(|name| ASKED.lock().unwrap().push(name.into())).unwrap();
        for _ in 0..3 {
            assert_eq!(device_count(), Ok(5));
            // SAFETY: the call takes no pointers.
            assert!(unsafe { hipInit(0) }.ok().is_err());
        }
        let expected = [c"hipRuntimeGetVersion", c"hipGetDeviceCount", c"hipInit"];
        assert_eq!(*ASKED.lock().unwrap(), expected.map(CStr::to_owned));
    });
}

/// The system runs an indirect function's resolver at every lookup.
const RECORDS_LOOKUPS: &str = r#"
static int answer(int *place) { *place = 70000000; return 0; }
#define WATCHED(name) \
    static void *find_##name(void) { record(#name); return answer; } \
    int name(int *) __attribute__((ifunc("find_" #name)));
WATCHED(hipRuntimeGetVersion) WATCHED(hipGetDeviceCount) WATCHED(hipDriverGetVersion)
WATCHED(hipInit) WATCHED(hipMalloc) WATCHED(hipGetErrorString) WATCHED(hiprtcVersion)
"#;

#[test]
fn a_first_call_looks_up_only_the_version_and_itself() {
    given_runtime(Fake::new(RECORDS_LOOKUPS))
        .and(|machine| machine.install("rocm/lib/libhiprtc.so.7", Fake::rtc(1)))
        .check(|| {
            assert!(device_count().is_ok() && device_count().is_ok());
            assert_eq!(log()[1..], ["hipRuntimeGetVersion", "hipGetDeviceCount"]);
        });
}
