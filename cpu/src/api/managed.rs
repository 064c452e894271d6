//! Managed memory, with its advice and prefetches.

use std::ffi::{c_int, c_uint};
use std::iter;
use std::sync::Arc;

use amdhip_sys::*;

use super::allocation::allocate;
use crate::ffi::{Address, In, Out, Result, Status, Untyped, ensure, valid};
use crate::runtime::advice::Attribute;
use crate::runtime::device::Device;
use crate::runtime::ids::StreamId;
use crate::runtime::memory::{self, Allocation, Kind};
use crate::runtime::stream::Stream;
use crate::runtime::{capture, lock};

/// The host-visible allocation that holds a range.
fn holder(start: Address, size: usize) -> Result<Arc<Allocation>> {
    valid(size > 0)?;
    memory::locate(start, size)?
        .filter(|found| found.is_host())
        .ok_or(hipErrorInvalidValue)
}

/// The ordinal of the location's device, or `hipCpuDeviceId`.
fn place(location: hipMemLocation) -> Result<c_int> {
    match location.type_ {
        hipMemLocationType::hipMemLocationTypeDevice => Ok(location.id),
        hipMemLocationType::hipMemLocationTypeHost
        | hipMemLocationType::hipMemLocationTypeHostNuma
        | hipMemLocationType::hipMemLocationTypeHostNumaCurrent => Ok(hipCpuDeviceId),
        _ => Err(hipErrorInvalidValue),
    }
}

fn checked(place: c_int) -> Result<c_int> {
    if place != hipCpuDeviceId {
        Device::get(place)?;
    }
    Ok(place)
}

/// The attribute that a piece of advice changes, and its new value.
#[allow(non_upper_case_globals)]
fn effect(advice: hipMemoryAdvise, place: c_int) -> Result<(Attribute, c_int)> {
    let nowhere = || checked(place).map(|_| hipInvalidDeviceId);
    let (which, value) = match advice {
        hipMemAdviseSetReadMostly => (hipMemRangeAttributeReadMostly, 1),
        hipMemAdviseUnsetReadMostly => (hipMemRangeAttributeReadMostly, 0),
        hipMemAdviseSetPreferredLocation => {
            (hipMemRangeAttributePreferredLocation, checked(place)?)
        }
        hipMemAdviseUnsetPreferredLocation => (hipMemRangeAttributePreferredLocation, nowhere()?),
        hipMemAdviseSetAccessedBy => (hipMemRangeAttributeAccessedBy, checked(place)?),
        hipMemAdviseUnsetAccessedBy => (hipMemRangeAttributeAccessedBy, nowhere()?),
        hipMemAdviseSetCoarseGrain => (hipMemRangeAttributeCoherencyMode, COARSE),
        hipMemAdviseUnsetCoarseGrain => (hipMemRangeAttributeCoherencyMode, FINE),
        _ => return Err(hipErrorInvalidValue),
    };
    let accessor = (which == hipMemRangeAttributeAccessedBy).then_some(place);
    Ok(((which, accessor), value))
}

const FINE: c_int = hipMemRangeCoherencyModeFineGrain.0 as c_int;
const COARSE: c_int = hipMemRangeCoherencyModeCoarseGrain.0 as c_int;
const MIXED: c_int = hipMemRangeCoherencyModeIndeterminate.0 as c_int;

/// An attribute's value before any advice, and its value for a range whose pages disagree.
#[allow(non_upper_case_globals)]
fn defaults(which: hipMemRangeAttribute) -> Result<(c_int, c_int)> {
    match which {
        hipMemRangeAttributeReadMostly => Ok((0, 0)),
        hipMemRangeAttributeCoherencyMode => Ok((FINE, MIXED)),
        hipMemRangeAttributePreferredLocation
        | hipMemRangeAttributeAccessedBy
        | hipMemRangeAttributeLastPrefetchLocation => Ok((hipInvalidDeviceId, hipInvalidDeviceId)),
        _ => Err(hipErrorInvalidValue),
    }
}

entry_points!(
    fn hipMallocManaged(out: Out<Address>, size: usize, flags: c_uint) -> Status {
        valid(size > 0 && (flags == hipMemAttachGlobal || flags == hipMemAttachHost))?;
        out.set(Address::NULL)?;
        allocate(out, size, Kind::Managed, 0)
    }

    fn hipMemAdvise(start: Address, size: usize, advice: hipMemoryAdvise, device: c_int) -> Status {
        capture::forbid_unsafe_call()?;
        valid(!start.is_null() && size > 0)?;
        let (attribute, value) = effect(advice, device)?;
        lock(&holder(start, size)?.advice).set(attribute, start, size, value);
        Ok(())
    }

    fn hipMemAdvise_v2(
        start: Address,
        size: usize,
        advice: hipMemoryAdvise,
        location: hipMemLocation,
    ) -> Status {
        hipMemAdvise(start, size, advice, place(location)?)
    }

    fn hipMemPrefetchAsync(start: Address, size: usize, device: c_int, stream: StreamId) -> Status {
        capture::forbid_unsafe_call()?;
        valid(size > 0)?;
        Stream::get(stream)?;
        let found = memory::locate(start, size)?;
        let target = checked(device)?;
        let Some(found) = found else {
            return ensure(target == hipCpuDeviceId, hipErrorNotSupported);
        };
        lock(&found.advice).set(
            (hipMemRangeAttributeLastPrefetchLocation, None),
            start,
            size,
            target,
        );
        Ok(())
    }

    fn hipMemPrefetchAsync_v2(
        start: Address,
        size: usize,
        location: hipMemLocation,
        flags: c_uint,
        stream: StreamId,
    ) -> Status {
        valid(flags == 0)?;
        hipMemPrefetchAsync(start, size, place(location)?, stream)
    }

    fn hipMemRangeGetAttribute(
        data: Untyped,
        data_size: usize,
        which: hipMemRangeAttribute,
        start: Address,
        size: usize,
    ) -> Status {
        let count = data_size / size_of::<c_int>();
        valid(data.is_given() && data_size == count * size_of::<c_int>())?;
        valid(count == 1 || (count > 1 && which == hipMemRangeAttributeAccessedBy))?;
        let (unset, mixed) = defaults(which)?;
        let holder = holder(start, size)?;
        let value = |accessor| lock(&holder.advice).get((which, accessor), start, size, unset);
        let values = if which == hipMemRangeAttributeAccessedBy {
            let devices = Device::all()?.iter().map(|device| device.ordinal);
            let places = devices.chain([hipCpuDeviceId]);
            Vec::from_iter(places.filter(|place| value(Some(*place)) == Some(*place)))
        } else {
            vec![value(None).unwrap_or(mixed)]
        };
        let values = values.into_iter().chain(iter::repeat(hipInvalidDeviceId));
        // SAFETY: every attribute is an array of `int`, and the caller gave room for `count`.
        unsafe { data.cast::<c_int>().out().fill(values.take(count)) };
        Ok(())
    }

    fn hipMemRangeGetAttributes(
        data: In<Untyped>,
        data_sizes: In<usize>,
        which: In<hipMemRangeAttribute>,
        count: usize,
        start: Address,
        size: usize,
    ) -> Status {
        valid(count > 0)?;
        // SAFETY: `count` is the length of all three arrays.
        let (data, data_sizes, which) = unsafe {
            (
                data.slice(count)?,
                data_sizes.slice(count)?,
                which.slice(count)?,
            )
        };
        (0..count).try_for_each(|i| {
            hipMemRangeGetAttribute(data[i], data_sizes[i], which[i], start, size)
        })
    }

    /// Only checks its arguments, as on AMD's runtime.
    fn hipStreamAttachMemAsync(
        stream: StreamId,
        start: Address,
        size: usize,
        flags: c_uint,
    ) -> Status {
        Stream::get(stream)?;
        let is_for_stream = flags == hipMemAttachSingle && !stream.is_null();
        valid(is_for_stream || flags == hipMemAttachGlobal || flags == hipMemAttachHost)?;
        let found = memory::find(start).ok_or(hipErrorInvalidValue)?;
        valid(size == 0 || size == found.size || !found.is_host())
    }
);
