use std::ffi::c_void;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::*;

#[test]
fn a_rectangle_keeps_its_rows_between_pitches() {
    let _device = init();
    let (source, mut result, mut pitch) = (pattern(150), [[0_u8; 40]; 5], 0);
    let device: *mut c_void = get!(|out| hipMallocPitch(out, &mut pitch, 30, 5));
    assert!(pitch >= 30);
    let stream = Stream::blocking();
    ok!(
        hipMemcpy2DAsync(
            device,
            pitch,
            source.as_ptr().cast(),
            30,
            30,
            5,
            hipMemcpyHostToDevice,
            stream.0
        ),
        hipMemcpy2D(
            result.as_mut_ptr().cast(),
            40,
            device,
            pitch,
            25,
            4,
            hipMemcpyDeviceToHost
        ),
        hipFree(device),
    );
    for (y, row) in result.iter().enumerate() {
        let copied = if y < 4 { 25 } else { 0 };
        assert_eq!(row[..copied], source[30 * y..][..copied]);
        assert_eq!(row[copied..], [0; 40][copied..]);
    }
}

#[test]
fn a_wrong_rectangle_changes_nothing() {
    let _device = init();
    let (buffer, host) = (Buffer::<u8>::zeroed(256), [1_u8; 512]);
    let copy = |to, to_pitch, from_pitch, width, height| {
        status!(hipMemcpy2D(
            to,
            to_pitch,
            host.as_ptr().cast(),
            from_pitch,
            width,
            height,
            hipMemcpyHostToDevice
        ))
    };
    assert_eq!(copy(buffer.ptr(), 16, 32, 32, 2), hipErrorInvalidPitchValue);
    assert_eq!(copy(buffer.ptr(), 32, 16, 32, 2), hipErrorInvalidPitchValue);
    assert_eq!(copy(null_mut(), 32, 32, 32, 2), hipErrorInvalidValue);
    assert_eq!(copy(buffer.ptr(), 32, 32, 32, 9), hipErrorInvalidValue);
    assert_eq!(copy(buffer.ptr(), 32, 32, 32, 0), hipSuccess);
    assert_eq!(copy(buffer.ptr(), 32, 32, 0, 2), hipSuccess);
    assert_eq!(buffer.read(), [0; 256]);
}

#[test]
fn a_driver_style_rectangle_has_offsets() {
    let _device = init();
    let (source, buffer) = (pattern(12), Buffer::<u8>::zeroed(12));
    let copy = hip_Memcpy2D {
        srcMemoryType: hipMemoryTypeHost,
        srcHost: source.as_ptr().cast(),
        srcPitch: 4,
        srcXInBytes: 2,
        srcY: 1,
        dstMemoryType: hipMemoryTypeDevice,
        dstDevice: buffer.ptr(),
        dstPitch: 3,
        dstXInBytes: 1,
        WidthInBytes: 2,
        Height: 2,
        ..Default::default()
    };
    ok!(hipMemcpyParam2D(&copy));
    assert_eq!(buffer.read(), [0, 7, 8, 0, 11, 12, 0, 0, 0, 0, 0, 0]);
    fails!(
        hipErrorInvalidValue,
        hipMemcpyParam2DAsync(&hip_Memcpy2D { dstY: 3, ..copy }, null_mut())
    );
}

#[test]
fn a_box_goes_to_its_position_and_comes_back() {
    let _device = init();
    let whole = make_hipExtent(4, 3, 2);
    let device: hipPitchedPtr = get!(|out| hipMalloc3D(out, whole));
    let (mut source, mut result) = (pattern(24), [9_u8; 24]);
    let there = hipMemcpy3DParms {
        srcPtr: make_hipPitchedPtr(source.as_mut_ptr().cast(), 4, 4, 3),
        srcPos: make_hipPos(1, 0, 0),
        dstPtr: device,
        dstPos: make_hipPos(2, 1, 1),
        extent: make_hipExtent(2, 2, 1),
        kind: hipMemcpyHostToDevice,
        ..Default::default()
    };
    let back = HIP_MEMCPY3D {
        srcMemoryType: hipMemoryTypeDevice,
        srcDevice: device.ptr,
        srcPitch: device.pitch,
        srcHeight: 3,
        dstMemoryType: hipMemoryTypeHost,
        dstHost: result.as_mut_ptr().cast(),
        dstPitch: 4,
        dstHeight: 3,
        WidthInBytes: 4,
        Height: 3,
        Depth: 2,
        ..Default::default()
    };
    ok!(
        hipMemset3D(device, 0, whole),
        hipMemcpy3DAsync(&there, null_mut()),
        hipDrvMemcpy3D(&back)
    );
    assert_eq!(result[..12], [0; 12]);
    assert_eq!(result[12..], [0, 0, 0, 0, 0, 0, 2, 3, 0, 0, 6, 7]);

    let narrow = hipPitchedPtr {
        pitch: 2,
        ..there.srcPtr
    };
    fails!(
        hipErrorInvalidPitchValue,
        hipMemcpy3D(&hipMemcpy3DParms {
            srcPtr: narrow,
            ..there
        })
    );
    fails!(
        hipErrorInvalidMemcpyDirection,
        hipMemcpy3D(&hipMemcpy3DParms {
            kind: hipMemcpyKind(9),
            ..there
        })
    );
    fails!(
        hipErrorInvalidValue,
        hipMemcpy3D(null()),
        hipMemcpy3D(&hipMemcpy3DParms::default()),
        hipMemcpy3D(&hipMemcpy3DParms {
            dstPos: make_hipPos(0, 0, 2),
            ..there
        }),
        hipMemcpy3D(&hipMemcpy3DParms {
            srcPos: make_hipPos(3, 0, 0),
            ..there
        }),
    );
    ok!(hipFree(device.ptr));
}

#[test]
fn a_box_can_be_copied_between_devices() {
    let _device = init();
    let (from, to) = (Buffer::new(&pattern(8)), Buffer::<u8>::zeroed(8));
    let mut copy = hipMemcpy3DPeerParms {
        srcPtr: make_hipPitchedPtr(from.ptr(), 2, 2, 2),
        dstPtr: make_hipPitchedPtr(to.ptr(), 2, 2, 2),
        dstPos: make_hipPos(1, 0, 0),
        extent: make_hipExtent(1, 2, 2),
        ..Default::default()
    };
    ok!(hipMemcpy3DPeer(&mut copy));
    assert_eq!(to.read(), [0, 1, 0, 3, 0, 5, 0, 7]);
    copy.dstDevice = -1;
    fails!(
        hipErrorInvalidDevice,
        hipMemcpy3DPeerAsync(&mut copy, null_mut())
    );
}
