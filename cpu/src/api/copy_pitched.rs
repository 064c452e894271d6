//! 2D and 3D copies. The device has no HIP arrays, so neither side can be one.

use std::ffi::c_void;

use amdhip_sys::*;

use super::copy::{Planned, asynchronous, synchronous};
use crate::ffi::{Address, In, Result, Status, ensure, valid};
use crate::runtime::ids::StreamId;
use crate::runtime::properties::MOST_PITCH;
use crate::runtime::region::{self, Layout};
use crate::runtime::stream::Stream;
use crate::runtime::transfer::{Transfer, check_kind};

fn plan(to: Layout, from: Layout, extent: hipExtent, kind: hipMemcpyKind) -> Planned {
    (!region::is_empty(extent))
        .then(|| Transfer::pitched(to, from, extent, kind))
        .transpose()
}

fn rectangle(
    to: Layout,
    from: Layout,
    width: usize,
    height: usize,
    kind: hipMemcpyKind,
) -> Planned {
    check_kind(kind)?;
    ensure(
        height == 0 || width <= to.pitch.min(from.pitch),
        hipErrorInvalidPitchValue,
    )?;
    plan(to, from, make_hipExtent(width, height, 1), kind)
}

pub fn volume(copy: hipMemcpy3DParms) -> Planned {
    let side = |pointer: hipPitchedPtr, array: hipArray_t, position: hipPos| {
        valid(array.is_null() && !pointer.ptr.is_null())?;
        ensure(pointer.pitch >= pointer.xsize, hipErrorInvalidPitchValue)?;
        let fits =
            pointer.pitch == 0 || position.x.saturating_add(copy.extent.width) <= pointer.pitch;
        valid(fits && pointer.pitch < MOST_PITCH)?;
        Ok(Layout::volume(pointer, position))
    };
    let from = side(copy.srcPtr, copy.srcArray, copy.srcPos)?;
    let to = side(copy.dstPtr, copy.dstArray, copy.dstPos)?;
    check_kind(copy.kind)?;
    plan(to, from, copy.extent, copy.kind)
}

/// Picks the host or the device pointer for one side of a driver-style copy.
fn choose(memory: hipMemoryType, host: *const c_void, device: hipDeviceptr_t) -> Result<Address> {
    match memory {
        hipMemoryType::hipMemoryTypeHost => Ok(Address(host.cast_mut())),
        hipMemoryType::hipMemoryTypeDevice | hipMemoryType::hipMemoryTypeUnified => {
            Ok(Address(device))
        }
        _ => Err(hipErrorInvalidValue),
    }
}

pub fn driver_volume(copy: HIP_MEMCPY3D) -> Planned {
    let from = Layout {
        base: choose(copy.srcMemoryType, copy.srcHost, copy.srcDevice)?,
        pitch: copy.srcPitch,
        rows: copy.srcHeight,
        position: make_hipPos(copy.srcXInBytes, copy.srcY, copy.srcZ),
    };
    let to = Layout {
        base: choose(copy.dstMemoryType, copy.dstHost, copy.dstDevice)?,
        pitch: copy.dstPitch,
        rows: copy.dstHeight,
        position: make_hipPos(copy.dstXInBytes, copy.dstY, copy.dstZ),
    };
    let kind =
        match [copy.srcMemoryType, copy.dstMemoryType].map(|side| side == hipMemoryTypeDevice) {
            [true, true] => hipMemcpyDeviceToDevice,
            [true, false] => hipMemcpyDeviceToHost,
            [false, true] => hipMemcpyHostToDevice,
            [false, false] => hipMemcpyDefault,
        };
    plan(
        to,
        from,
        make_hipExtent(copy.WidthInBytes, copy.Height, copy.Depth),
        kind,
    )
}

fn driver_rectangle(copy: hip_Memcpy2D) -> Planned {
    driver_volume(HIP_MEMCPY3D {
        srcXInBytes: copy.srcXInBytes,
        srcY: copy.srcY,
        srcMemoryType: copy.srcMemoryType,
        srcHost: copy.srcHost,
        srcDevice: copy.srcDevice,
        srcPitch: copy.srcPitch,
        dstXInBytes: copy.dstXInBytes,
        dstY: copy.dstY,
        dstMemoryType: copy.dstMemoryType,
        dstHost: copy.dstHost,
        dstDevice: copy.dstDevice,
        dstPitch: copy.dstPitch,
        WidthInBytes: copy.WidthInBytes,
        Height: copy.Height,
        Depth: 1,
        ..Default::default()
    })
}

entry_points!(
    #[per_thread(hipMemcpy2D_spt)]
    fn hipMemcpy2D(
        to: Address,
        to_pitch: usize,
        from: Address,
        from_pitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        let (to, from) = (
            Layout::pitched(to, to_pitch),
            Layout::pitched(from, from_pitch),
        );
        synchronous(rectangle(to, from, width, height, kind))
    }

    #[per_thread(hipMemcpy2DAsync_spt)]
    fn hipMemcpy2DAsync(
        to: Address,
        to_pitch: usize,
        from: Address,
        from_pitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: StreamId,
    ) -> Status {
        let (to, from) = (
            Layout::pitched(to, to_pitch),
            Layout::pitched(from, from_pitch),
        );
        asynchronous(
            Stream::get(stream)?,
            rectangle(to, from, width, height, kind),
        )
    }

    fn hipMemcpyParam2D(copy: In<hip_Memcpy2D>) -> Status {
        synchronous(driver_rectangle(copy.get()?))
    }

    fn hipDrvMemcpy2DUnaligned(copy: In<hip_Memcpy2D>) -> Status {
        hipMemcpyParam2D(copy)
    }

    fn hipMemcpyParam2DAsync(copy: In<hip_Memcpy2D>, stream: StreamId) -> Status {
        asynchronous(Stream::get(stream)?, driver_rectangle(copy.get()?))
    }

    #[per_thread(hipMemcpy3D_spt)]
    fn hipMemcpy3D(copy: In<hipMemcpy3DParms>) -> Status {
        synchronous(volume(copy.get()?))
    }

    #[per_thread(hipMemcpy3DAsync_spt)]
    fn hipMemcpy3DAsync(copy: In<hipMemcpy3DParms>, stream: StreamId) -> Status {
        asynchronous(Stream::get(stream)?, volume(copy.get()?))
    }

    fn hipDrvMemcpy3D(copy: In<HIP_MEMCPY3D>) -> Status {
        synchronous(driver_volume(copy.get()?))
    }

    fn hipDrvMemcpy3DAsync(copy: In<HIP_MEMCPY3D>, stream: StreamId) -> Status {
        asynchronous(Stream::get(stream)?, driver_volume(copy.get()?))
    }
);
