//! Stream-ordered allocation and its pools.

use std::ffi::c_int;

use amdhip_sys::*;

use crate::ffi::{Address, In, Out, Result, Status, Untyped, ensure, valid};
use crate::runtime::device::Device;
use crate::runtime::ids::{PoolId, StreamId};
use crate::runtime::memory::{self, Kind, Reservation};
use crate::runtime::operation::Operation;
use crate::runtime::pool::Pool;
use crate::runtime::stream::Stream;
use crate::runtime::{capture, lock, submit};

fn device_at(location: hipMemLocation) -> Result<&'static Device> {
    valid(location.type_ == hipMemLocationTypeDevice)?;
    numbered(location.id)
}

/// Most calls on pools have no special status for a device that does not exist.
fn numbered(ordinal: c_int) -> Result<&'static Device> {
    Device::get(ordinal).map_err(|_| hipErrorInvalidValue)
}

/// The device whose pools hold this type of memory at this location.
pub fn pool_device(
    location: hipMemLocation,
    kind: hipMemAllocationType,
) -> Result<&'static Device> {
    valid(kind == hipMemAllocationTypePinned)?;
    device_at(location)
}

/// The index of an attribute among the three `hipMemPoolReuse` attributes.
fn reuse_index(which: hipMemPoolAttr) -> Option<usize> {
    [
        hipMemPoolReuseFollowEventDependencies,
        hipMemPoolReuseAllowOpportunistic,
        hipMemPoolReuseAllowInternalDependencies,
    ]
    .iter()
    .position(|known| *known == which)
}

entry_points!(
    fn hipMallocAsync(out: Out<Address>, size: usize, stream: StreamId) -> Status {
        out.set(Address::NULL)?;
        hipMallocFromPoolAsync(out, size, Stream::get(stream)?.device.pool().id, stream)
    }

    fn hipMallocFromPoolAsync(
        out: Out<Address>,
        size: usize,
        pool: PoolId,
        stream: StreamId,
    ) -> Status {
        out.set(Address::NULL)?;
        out.set_with(|| {
            let (pool, stream) = (Pool::get(pool)?, Stream::get(stream)?);
            let device = Device::get(pool.device)?;
            if size == 0 || !capture::is_capturing(stream) {
                let start = memory::allocate(device, size, Kind::Pooled(pool), 0)?;
                return submit::note_allocation(stream, start).map(|()| start);
            }
            let reservation = Reservation::new(device, size)?;
            submit::enqueue(stream, Operation::Allocate(reservation.clone()))?;
            Ok(reservation.start)
        })
    }

    fn hipFreeAsync(address: Address, stream: StreamId) -> Status {
        let stream = Stream::get(stream)?;
        if address.is_null() {
            return Ok(());
        }
        match memory::find(address).ok_or(hipErrorInvalidValue)?.kind {
            Kind::Pooled(_) | Kind::Graph => submit::enqueue(stream, Operation::Free(address)),
            // Other streams may still be using memory that is not from a pool, so AMD's runtime
            // waits for all of them.
            _ => super::allocation::hipFree(address),
        }
    }

    fn hipDeviceGetDefaultMemPool(out: Out<PoolId>, device: c_int) -> Status {
        out.set_with(|| Ok(Device::get(device)?.default_pool.id))
    }

    fn hipDeviceGetMemPool(out: Out<PoolId>, device: c_int) -> Status {
        out.set(numbered(device)?.pool().id)
    }

    fn hipDeviceSetMemPool(device: c_int, pool: PoolId) -> Status {
        numbered(device)?.choose_pool(&*Pool::get(pool)?)
    }

    fn hipMemGetDefaultMemPool(
        out: Out<PoolId>,
        location: In<hipMemLocation>,
        kind: hipMemAllocationType,
    ) -> Status {
        out.set(pool_device(location.get()?, kind)?.default_pool.id)
    }

    fn hipMemGetMemPool(
        out: Out<PoolId>,
        location: In<hipMemLocation>,
        kind: hipMemAllocationType,
    ) -> Status {
        out.set(pool_device(location.get()?, kind)?.pool().id)
    }

    fn hipMemSetMemPool(
        location: In<hipMemLocation>,
        kind: hipMemAllocationType,
        pool: PoolId,
    ) -> Status {
        pool_device(location.get()?, kind)?.choose_pool(&*Pool::get(pool)?)
    }

    fn hipMemPoolCreate(out: Out<PoolId>, properties: In<hipMemPoolProps>) -> Status {
        let properties = properties.get()?;
        let device = pool_device(properties.location, properties.allocType)?;
        out.set_with(|| Ok(Pool::create(device.ordinal, properties.maxSize).id))
    }

    fn hipMemPoolDestroy(pool: PoolId) -> Status {
        valid(pool != Device::get(Pool::get(pool)?.device)?.default_pool.id)?;
        Pool::destroy(pool)
    }

    /// A pool holds no spare memory, so it is always as small as it can be.
    fn hipMemPoolTrimTo(pool: PoolId, _bytes_to_keep: usize) -> Status {
        Pool::get(pool).map(drop)
    }

    fn hipMemPoolGetAttribute(pool: PoolId, which: hipMemPoolAttr, value: Untyped) -> Status {
        let pool = Pool::get(pool)?;
        let state = lock(&pool.state);
        if let Some(index) = reuse_index(which) {
            // SAFETY: these three attributes are `int`s.
            return unsafe { value.cast::<c_int>() }
                .out()
                .set(state.reuse[index]);
        }
        let bytes = match which {
            hipMemPoolAttr::hipMemPoolAttrReleaseThreshold => state.release_threshold,
            hipMemPoolAttr::hipMemPoolAttrUsedMemCurrent
            | hipMemPoolAttr::hipMemPoolAttrReservedMemCurrent => state.used,
            hipMemPoolAttr::hipMemPoolAttrUsedMemHigh => state.most_used,
            hipMemPoolAttr::hipMemPoolAttrReservedMemHigh => state.most_reserved,
            _ => return Err(hipErrorInvalidValue),
        };
        // SAFETY: the attributes that count bytes are 64 bits wide.
        unsafe { value.cast::<u64>() }.out().set(bytes)
    }

    fn hipMemPoolSetAttribute(pool: PoolId, which: hipMemPoolAttr, value: Untyped) -> Status {
        let pool = Pool::get(pool)?;
        let mut state = lock(&pool.state);
        if let Some(index) = reuse_index(which) {
            // SAFETY: these three attributes are `int`s.
            state.reuse[index] = unsafe { value.cast::<c_int>() }.get()?;
            return Ok(());
        }
        let setting = match which {
            hipMemPoolAttr::hipMemPoolAttrReleaseThreshold => &mut state.release_threshold,
            hipMemPoolAttr::hipMemPoolAttrUsedMemHigh => &mut state.most_used,
            hipMemPoolAttr::hipMemPoolAttrReservedMemHigh => &mut state.most_reserved,
            _ => return Err(hipErrorInvalidValue),
        };
        // SAFETY: the attributes that count bytes are 64 bits wide.
        let bytes = unsafe { value.cast::<u64>() }.get()?;
        // A high-water mark can only be reset.
        valid(bytes == 0 || which == hipMemPoolAttrReleaseThreshold)?;
        *setting = bytes;
        Ok(())
    }

    fn hipMemPoolGetAccess(
        flags: Out<hipMemAccessFlags>,
        pool: PoolId,
        location: In<hipMemLocation>,
    ) -> Status {
        let (pool, device) = (Pool::get(pool)?, device_at(location.get()?)?);
        let access = lock(&pool.state).access.get(&device.ordinal).copied();
        flags.set(access.unwrap_or(hipMemAccessFlagsProtNone))
    }

    /// As on AMD's runtime, no device can give up its access.
    fn hipMemPoolSetAccess(pool: PoolId, wanted: In<hipMemAccessDesc>, count: usize) -> Status {
        let pool = Pool::get(pool)?;
        valid(wanted.is_given())?;
        ensure(count <= Device::all()?.len(), hipErrorInvalidDevice)?;
        // SAFETY: `count` is the length of the array.
        for &hipMemAccessDesc { location, flags } in unsafe { wanted.slice(count) }? {
            valid(location.type_ == hipMemLocationTypeDevice)?;
            let device = Device::get(location.id)?;
            ensure(flags != hipMemAccessFlagsProtNone, hipErrorInvalidDevice)?;
            valid(flags.0 <= hipMemAccessFlagsProtReadWrite.0)?;
            lock(&pool.state).access.insert(device.ordinal, flags);
        }
        Ok(())
    }
);
