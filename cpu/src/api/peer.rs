//! Calls between devices, as a machine with one device answers them.

use std::ffi::{c_int, c_uint};

use amdhip_sys::*;

use super::context::Context;
use super::{copy, copy_pitched};
use crate::ffi::{Address, In, Out, Result, Status, valid};
use crate::runtime::capture;
use crate::runtime::properties::check_device;
use crate::runtime::stream::{Stream, StreamId};
use crate::runtime::transfer::Transfer;

fn volume(copy: In<hipMemcpy3DPeerParms>) -> Result<Option<Transfer>> {
    let copy = copy.get()?;
    check_device(copy.srcDevice).and(check_device(copy.dstDevice))?;
    copy_pitched::volume(hipMemcpy3DParms {
        srcArray: copy.srcArray,
        srcPos: copy.srcPos,
        srcPtr: copy.srcPtr,
        dstArray: copy.dstArray,
        dstPos: copy.dstPos,
        dstPtr: copy.dstPtr,
        extent: copy.extent,
        kind: hipMemcpyDeviceToDevice,
    })
}

entry_points!(
    fn hipDeviceCanAccessPeer(can: Out<c_int>, device: c_int, peer: c_int) -> Status {
        can.set_with(|| {
            if device == peer {
                Ok(0)
            } else {
                Err(hipErrorInvalidDevice)
            }
        })
    }

    fn hipDeviceEnablePeerAccess(_peer: c_int, flags: c_uint) -> Status {
        valid(flags == 0)?;
        Err(hipErrorInvalidDevice)
    }

    fn hipDeviceDisablePeerAccess(_peer: c_int) -> Status {
        Err(hipErrorInvalidDevice)
    }

    /// AMD's runtime ignores this call and the next.
    fn hipCtxEnablePeerAccess(_peer: Context, _flags: c_uint) -> Status {
        Ok(())
    }

    fn hipCtxDisablePeerAccess(_peer: Context) -> Status {
        Ok(())
    }

    fn hipDeviceGetP2PAttribute(
        value: Out<c_int>,
        _which: hipDeviceP2PAttr,
        _from: c_int,
        _to: c_int,
    ) -> Status {
        value.set_with(|| Err(hipErrorInvalidDevice))
    }

    fn hipExtGetLinkTypeAndHopCount(
        first: c_int,
        second: c_int,
        link: Out<u32>,
        hops: Out<u32>,
    ) -> Status {
        valid(link.is_given() && hops.is_given() && first != second && first.min(second) >= 0)?;
        Err(hipErrorInvalidDevice)
    }

    fn hipMemcpyPeer(
        to: Address,
        to_device: c_int,
        from: Address,
        from_device: c_int,
        size: usize,
    ) -> Status {
        capture::forbid_synchronous_call()?;
        check_device(to_device).and(check_device(from_device))?;
        copy::hipMemcpyDtoD(to, from, size)
    }

    fn hipMemcpyPeerAsync(
        to: Address,
        to_device: c_int,
        from: Address,
        from_device: c_int,
        size: usize,
        stream: StreamId,
    ) -> Status {
        check_device(to_device).and(check_device(from_device))?;
        copy::hipMemcpyDtoDAsync(to, from, size, stream)
    }

    fn hipMemcpy3DPeer(copy: In<hipMemcpy3DPeerParms>) -> Status {
        copy::synchronous(volume(copy))
    }

    fn hipMemcpy3DPeerAsync(copy: In<hipMemcpy3DPeerParms>, stream: StreamId) -> Status {
        copy::asynchronous(Stream::get(stream)?, volume(copy))
    }
);
