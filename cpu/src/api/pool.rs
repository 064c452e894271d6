//! Stream-ordered allocation and its pools.

use std::ffi::c_int;

use amdhip_sys::*;

use crate::ffi::{Address, In, Out, Status, Untyped, ensure, valid};
use crate::runtime::memory::{self, Kind, Reservation};
use crate::runtime::operation::Operation;
use crate::runtime::pool::{self, Pool, PoolId};
use crate::runtime::properties::{DEVICE, check_device};
use crate::runtime::stream::{Stream, StreamId};
use crate::runtime::{capture, lock};

fn is_the_device(location: hipMemLocation) -> bool {
    location.type_ == hipMemLocationTypeDevice && location.id == DEVICE
}

pub fn check_properties(properties: &hipMemPoolProps) -> Status {
    valid(properties.allocType == hipMemAllocationTypePinned && is_the_device(properties.location))
}

/// The place of a `hipMemPoolReuse` attribute among the three.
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
        hipMallocFromPoolAsync(out, size, Pool::current().id, stream)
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
            if size == 0 || !capture::is_capturing(stream) {
                return memory::allocate(size, Kind::Pooled(pool), 0);
            }
            let reservation = Reservation::new(size)?;
            stream.enqueue(Operation::Allocate(reservation.clone()))?;
            Ok(reservation.start)
        })
    }

    fn hipFreeAsync(address: Address, stream: StreamId) -> Status {
        let stream = Stream::get(stream)?;
        if address.is_null() {
            return Ok(());
        }
        match memory::find(address).ok_or(hipErrorInvalidValue)?.kind {
            Kind::Pooled(_) | Kind::Graph => stream.enqueue(Operation::Free(address)),
            // Other streams may still be using such memory, so AMD's runtime waits for them all.
            _ => super::allocation::hipFree(address),
        }
    }

    fn hipDeviceGetDefaultMemPool(out: Out<PoolId>, device: c_int) -> Status {
        out.set_with(|| check_device(device).map(|()| pool::DEFAULT.id))
    }

    fn hipDeviceGetMemPool(out: Out<PoolId>, device: c_int) -> Status {
        valid(device == DEVICE)?;
        out.set(Pool::current().id)
    }

    fn hipDeviceSetMemPool(device: c_int, pool: PoolId) -> Status {
        valid(device == DEVICE)?;
        Pool::get(pool).map(|pool| pool.make_current())
    }

    fn hipMemPoolCreate(out: Out<PoolId>, properties: In<hipMemPoolProps>) -> Status {
        let properties = properties.get()?;
        check_properties(&properties)?;
        out.set_with(|| Ok(Pool::create(properties.maxSize).id))
    }

    fn hipMemPoolDestroy(pool: PoolId) -> Status {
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
        Pool::get(pool)?;
        valid(is_the_device(location.get()?))?;
        flags.set(hipMemAccessFlagsProtReadWrite)
    }

    /// The pool's own device, which is the only one, cannot give up its access.
    fn hipMemPoolSetAccess(pool: PoolId, wanted: In<hipMemAccessDesc>, count: usize) -> Status {
        Pool::get(pool)?;
        valid(wanted.is_given())?;
        if count == 0 {
            return Ok(());
        }
        ensure(count == 1, hipErrorInvalidDevice)?;
        let hipMemAccessDesc { location, flags } = wanted.get()?;
        valid(location.type_ == hipMemLocationTypeDevice)?;
        ensure(
            location.id == DEVICE && flags != hipMemAccessFlagsProtNone,
            hipErrorInvalidDevice,
        )?;
        valid(flags.0 <= hipMemAccessFlagsProtReadWrite.0)
    }
);
