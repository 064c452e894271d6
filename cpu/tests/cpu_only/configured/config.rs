use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use amdhip_cpu::Config;
use amdhip_sys::loader::LoadErrorKind;
use amdhip_sys::*;

use super::{with_config, with_variables};

/// The number of devices, and the first one's architecture and memory.
fn seen() -> (i32, String, usize) {
    let device: hipDeviceProp_t = get!(|out| hipGetDeviceProperties(out, 0));
    // SAFETY: the name is a C string within its array.
    let name = unsafe { CStr::from_ptr(device.gcnArchName.as_ptr()) };
    let count = get!(|out| hipGetDeviceCount(out));
    (count, name.to_str().unwrap().into(), device.totalGlobalMem)
}

const VARIABLES: &[(&str, &str)] = &[
    ("AMDHIP_CPU_DEVICES", "3"),
    ("AMDHIP_CPU_ARCH", "gfx90a:sramecc+:xnack-"),
    ("AMDHIP_CPU_MEMORY", " 4096\r"),
];

#[test]
fn an_empty_variable_leaves_the_default() {
    with_variables(
        &Vec::from_iter(VARIABLES.iter().map(|(name, _)| (*name, ""))),
        || {
            amdhip_cpu::install().unwrap();
            assert_eq!(seen(), (1, "gfx942".into(), 16 << 30));
        },
    );
}

#[test]
fn install_follows_the_variables() {
    with_variables(VARIABLES, || {
        amdhip_cpu::install().unwrap();
        assert_eq!(seen(), (3, "gfx90a".into(), 4096));
    });
}

#[test]
fn a_method_overrides_its_own_variable() {
    with_variables(VARIABLES, || {
        Config::new()
            .devices(2)
            .architecture("gfx1201")
            .install()
            .unwrap();
        assert_eq!(seen(), (2, "gfx1201".into(), 4096));
    });
}

#[test]
fn a_malformed_variable_is_named_with_its_value() {
    for (name, value) in [
        ("AMDHIP_CPU_DEVICES", "two"),
        ("AMDHIP_CPU_DEVICES", "-1"),
        ("AMDHIP_CPU_DEVICES", "65"),
        ("AMDHIP_CPU_ARCH", "sm_90"),
        ("AMDHIP_CPU_ARCH", "gfx90a:fast"),
        ("AMDHIP_CPU_MEMORY", "1.5G"),
        ("AMDHIP_CPU_MEMORY", "99999999999999999999"),
        ("AMDHIP_CPU_CHECK", "maybe"),
    ] {
        with_variables(&[(name, value)], || {
            let error = amdhip_cpu::install().unwrap_err();
            assert_eq!(error.kind(), LoadErrorKind::InvalidSetting);
            let report = error.to_string();
            assert!(report.contains(name) && report.contains(value), "{report}");
        });
    }
}

#[test]
fn only_the_first_good_configuration_can_be_installed() {
    with_variables(&[], || {
        let error = Config::new().architecture("gfx9999").install().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::InvalidSetting);
        let report = error.to_string();
        assert!(
            report.contains("gfx9999") && report.contains("gfx1100"),
            "{report}"
        );
        let config = Config::new().devices(2);
        config.install().unwrap();
        for (other, difference) in [
            (Config::new(), "devices: 1"),
            (config.clone().architecture("gfx1100"), "gfx1100"),
            (config.clone().memory(77), "memory: 77"),
            (
                config.clone().check(true),
                "check: memory,init,races,sync,streams",
            ),
        ] {
            let error = other.install().unwrap_err();
            assert_eq!(error.kind(), LoadErrorKind::AlreadyLoaded);
            assert!(error.to_string().contains(difference), "{error}");
        }
        config.install().unwrap();
        assert_eq!(seen().0, 2);
    });
}

#[test]
fn each_device_runs_out_of_its_own_memory() {
    with_config(
        |config| config.devices(2).memory(1 << 20),
        || {
            let most: *mut c_void = get!(|out| hipMalloc(out, 1_000_000));
            fails!(
                hipErrorOutOfMemory,
                hipMalloc(&mut null_mut(), 50_000),
                hipMallocAsync(&mut null_mut(), 50_000, null_mut()),
                hipMallocPitch(&mut null_mut(), &mut 0, 1000, 50),
            );
            assert_eq!(48_576_usize, get!(|out| hipMemGetInfo(out, null_mut())));
            ok!(hipHostMalloc(&mut null_mut(), 2 << 20, 0));
            ok!(
                hipSetDevice(1),
                hipMalloc(&mut null_mut(), 1 << 20),
                hipFree(most)
            );
            fails!(hipErrorOutOfMemory, hipMalloc(&mut null_mut(), 1));
            ok!(hipSetDevice(0), hipMalloc(&mut null_mut(), 1 << 20));
        },
    );
}
