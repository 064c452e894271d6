//! One binary calls fakes that each have the layouts and the numbering of their own release.

use std::ptr::{null, null_mut, without_provenance_mut as handle};

use amdhip_sys::*;

use crate::observe::*;
use crate::scenario::*;
use support::fake::*;

const EARLY_7_1: i32 = 70_125_424;
const HIP_7_1: i32 = 70_152_802;

fn on_each_release(checks: impl Fn(i32)) {
    for version in [HIP_6_4, HIP_7_0, EARLY_7_1, HIP_7_1, HIP_7_2] {
        given_runtime(Fake::hip(version).with(include_str!("drift.c"))).check(|| checks(version));
    }
}

#[test]
fn a_memset_node_arrives_as_it_was_meant() {
    let params = hipMemsetParams {
        dst: handle(0xd57),
        pitch: 4096,
        value: 171,
        elementSize: 2,
        width: 640,
        height: 480,
    };
    let meant = "dst 0xd57, pitch 4096, value 171, element 2, width 640, height 480, context 0x5";
    // SAFETY: the fake reads only the parameters, and prints the handles.
    on_each_release(|_| unsafe {
        let add = |params| {
            hipDrvGraphAddMemsetNode(handle(1), handle(2), handle(3), 4, params, handle(5))
        };
        assert_eq!(add(&params), hipSuccess);
        assert_eq!(add(null()), hipErrorInvalidValue);
        let status = hipDrvGraphExecMemsetNodeSetParams(handle(6), handle(7), &params, handle(5));
        assert_eq!(status, hipSuccess);
        assert_eq!(
            log()[1..],
            ["add 0x1 0x2 0x3 4", meant, "set 0x6 0x7", meant]
        );
    });
}

#[test]
fn a_launch_attribute_fits_every_release() {
    // SAFETY: the pointers are to live values, and any bytes are a valid union.
    on_each_release(|_| unsafe {
        let mut values = [hipLaunchAttributeValue { pad: [1; 64] }; 2];
        let (node, attribute) = (handle(1), hipLaunchAttributePriority);
        let status = hipGraphKernelNodeGetAttribute(node, attribute, &mut values[0]);
        assert_eq!((status, values[0].priority), (hipSuccess, -4));
        assert_eq!(values[1].pad, [1; 64]);
        let status = hipGraphKernelNodeSetAttribute(node, attribute, &values[0]);
        assert_eq!((status, &*log()[1]), (hipSuccess, "priority -4"));
    });
}

#[test]
fn a_device_attribute_answers_the_question_asked_or_fails() {
    let ask = |attribute| {
        let mut value = 0;
        // SAFETY: `value` is a valid place for the answer.
        let status = unsafe { hipDeviceGetAttribute(&mut value, attribute, 2) };
        status.ok().map(|()| value)
    };
    on_each_release(|version| {
        let since = |first, value| {
            (version >= first)
                .then_some(value)
                .ok_or(hipErrorInvalidValue)
        };
        assert_eq!(ask(hipDeviceAttributeWallClockRate), Ok(100_002));
        assert_eq!(ask(hipDeviceAttributePciChipId), since(HIP_7_0, 0x74a1));
        assert_eq!(
            ask(hipDeviceAttributeMaxAvailableVgprsPerThread),
            since(EARLY_7_1, 512)
        );
    });
}

#[test]
fn library_options_arrive_as_they_were_meant_or_are_refused() {
    on_each_release(|version| {
        let (library, code) = (&mut null_mut() as *mut _, c"code".as_ptr());
        let (jit, option) = (&mut hipJitOption(7), &mut hipLibraryOption(1));
        let values = &mut null_mut();
        let mut expected = Vec::new();
        for (jits, options, meant) in [
            (0, 0, "-1, option -1"),
            (1, 0, "7, option -1"),
            (0, 1, "-1, option 1"),
        ] {
            // SAFETY: each array has one element, and the fake takes the code as a C string.
            let statuses = unsafe {
                [
                    hipLibraryLoadData(
                        library,
                        code.cast(),
                        jit,
                        values,
                        jits,
                        option,
                        values,
                        options,
                    ),
                    hipLibraryLoadFromFile(
                        library, code, jit, values, jits, option, values, options,
                    ),
                ]
            };
            let status = match version {
                ..EARLY_7_1 => hipErrorSharedObjectSymbolNotFound,
                EARLY_7_1 if jits + options > 0 => hipErrorNotSupported,
                _ => hipSuccess,
            };
            assert_eq!(statuses, [status; 2]);
            if status == hipSuccess {
                expected.push(format!("hipLibraryLoadData code, jit {meant}"));
                expected.push(format!("hipLibraryLoadFromFile code, jit {meant}"));
            }
        }
        assert_eq!(log()[1..], expected);
    });
}
