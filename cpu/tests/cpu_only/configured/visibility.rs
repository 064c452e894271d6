use std::ptr::null_mut;

use amdhip_sys::*;

use super::with_variables;

const HIP: &str = "HIP_VISIBLE_DEVICES";
const ROCR: &str = "ROCR_VISIBLE_DEVICES";

#[test]
fn the_variables_hide_and_reorder_devices() {
    let cases: &[(&[_], &[i32])] = &[
        (&[], &[0, 1, 2, 3]),
        (&[(HIP, "2,0")], &[2, 0]),
        (&[(HIP, "1,1,3,9,0")], &[1, 3]),
        (&[(HIP, "1, 2")], &[1]),
        (&[(HIP, "GPU-amdhip-cpu-00003,0")], &[3, 0]),
        (&[(ROCR, "3, 1,1,0")], &[3, 1]),
        (&[(ROCR, "3,1,2"), (HIP, "2,0,3")], &[2, 3]),
    ];
    for (variables, buses) in cases {
        with_variables(variables, || {
            amdhip_cpu::Config::new().devices(4).install().unwrap();
            let count = get!(|out| hipGetDeviceCount(out));
            let bus = |ordinal| {
                get!(|out| hipDeviceGetAttribute(out, hipDeviceAttributePciBusId, ordinal))
            };
            assert_eq!(Vec::<i32>::from_iter((0..count).map(bus)), *buses);
            fails!(hipErrorInvalidDevice, hipSetDevice(count));
        });
    }
}

#[test]
fn with_every_device_hidden_calls_say_that_there_is_none() {
    for variable in [
        (HIP, "-1"),
        (HIP, ""),
        (HIP, "1"),
        (ROCR, ""),
        ("AMDHIP_CPU_DEVICES", "0"),
    ] {
        with_variables(&[variable], || {
            amdhip_cpu::install().unwrap();
            let mut count = 5;
            fails!(
                hipErrorNoDevice,
                hipGetDeviceCount(&mut count),
                hipInit(0),
                hipSetDevice(0),
                hipMalloc(null_mut(), 1),
                hipFree(null_mut()),
                hipDeviceSynchronize(),
                hipGetLastError(),
            );
            assert_eq!((count, status!(hipGetStreamDeviceId(null_mut()))), (0, -1));
            ok!(hipRuntimeGetVersion(&mut 0));
        });
    }
}
