//! Calls between devices. Every device can reach every other, over one hop.

use std::ffi::{c_int, c_uint};

use amdhip_sys::*;

use super::{copy, copy_pitched};
use crate::ffi::{Address, In, Out, Result, Status, ensure, valid};
use crate::runtime::capture;
use crate::runtime::device::Device;
use crate::runtime::ids::{ContextId, StreamId};
use crate::runtime::stream::Stream;
use crate::runtime::transfer::Transfer;

/// `HSA_AMD_LINK_INFO_TYPE_PCIE`
const LINK_TYPE: u32 = 2;

/// Looks up two devices, which must be different.
fn pair(first: c_int, second: c_int) -> Result<(&'static Device, &'static Device)> {
    ensure(first != second, hipErrorInvalidDevice)?;
    Ok((Device::get(first)?, Device::get(second)?))
}

fn volume(copy: In<hipMemcpy3DPeerParms>) -> Result<Option<Transfer>> {
    let copy = copy.get()?;
    Device::get(copy.srcDevice).and(Device::get(copy.dstDevice))?;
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
                pair(device, peer).map(|_| 1)
            }
        })
    }

    fn hipDeviceEnablePeerAccess(peer: c_int, flags: c_uint) -> Status {
        valid(flags == 0)?;
        let (device, peer) = pair(Device::current()?.ordinal, peer)?;
        device.enable_peer(peer)
    }

    fn hipDeviceDisablePeerAccess(peer: c_int) -> Status {
        let (device, peer) = pair(Device::current()?.ordinal, peer)?;
        device.disable_peer(peer)
    }

    /// AMD's runtime ignores this call and the next.
    fn hipCtxEnablePeerAccess(_peer: ContextId, _flags: c_uint) -> Status {
        Ok(())
    }

    fn hipCtxDisablePeerAccess(_peer: ContextId) -> Status {
        Ok(())
    }

    fn hipDeviceGetP2PAttribute(
        value: Out<c_int>,
        which: hipDeviceP2PAttr,
        from: c_int,
        to: c_int,
    ) -> Status {
        value.set_with(|| {
            pair(from, to)?;
            match which {
                hipDeviceP2PAttr::hipDevP2PAttrPerformanceRank => Ok(LINK_TYPE as c_int),
                hipDeviceP2PAttr::hipDevP2PAttrAccessSupported
                | hipDeviceP2PAttr::hipDevP2PAttrNativeAtomicSupported => Ok(1),
                // The device has no HIP arrays.
                hipDeviceP2PAttr::hipDevP2PAttrHipArrayAccessSupported => Ok(0),
                _ => Err(hipErrorInvalidValue),
            }
        })
    }

    fn hipExtGetLinkTypeAndHopCount(
        first: c_int,
        second: c_int,
        link: Out<u32>,
        hops: Out<u32>,
    ) -> Status {
        valid(link.is_given() && hops.is_given() && first != second && first.min(second) >= 0)?;
        pair(first, second)?;
        link.set(LINK_TYPE)?;
        hops.set(1)
    }

    fn hipMemcpyPeer(
        to: Address,
        to_device: c_int,
        from: Address,
        from_device: c_int,
        size: usize,
    ) -> Status {
        capture::forbid_synchronous_call()?;
        Device::get(to_device).and(Device::get(from_device))?;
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
        Device::get(to_device).and(Device::get(from_device))?;
        copy::hipMemcpyDtoDAsync(to, from, size, stream)
    }

    fn hipMemcpy3DPeer(copy: In<hipMemcpy3DPeerParms>) -> Status {
        copy::synchronous(volume(copy))
    }

    fn hipMemcpy3DPeerAsync(copy: In<hipMemcpy3DPeerParms>, stream: StreamId) -> Status {
        copy::asynchronous(Stream::get(stream)?, volume(copy))
    }
);
