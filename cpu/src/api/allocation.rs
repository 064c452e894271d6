//! Allocating, registering and freeing device and pinned memory.

use std::ffi::c_uint;
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use crate::ffi::{Address, Out, Result, Status, valid};
use crate::runtime::device::Device;
use crate::runtime::memory::{self, Kind, PITCH_ALIGNMENT};
use crate::runtime::{capture, submit};

pub fn allocate(out: Out<Address>, size: usize, kind: Kind, flags: c_uint) -> Status {
    capture::forbid_unsafe_call()?;
    out.set_with(|| memory::allocate(Device::current()?, size, kind, flags))
}

fn allocate_pitched(extent: hipExtent) -> Result<hipPitchedPtr> {
    let pitch = extent.width.checked_next_multiple_of(PITCH_ALIGNMENT);
    let pitch = pitch.ok_or(hipErrorInvalidValue)?;
    let size = pitch
        .saturating_mul(extent.height)
        .saturating_mul(extent.depth);
    let start = memory::allocate(Device::current()?, size, Kind::Device, 0)?;
    let pitch = if start.is_null() { 0 } else { pitch };
    Ok(make_hipPitchedPtr(
        start.0,
        pitch,
        extent.width,
        extent.height,
    ))
}

entry_points!(
    fn hipMalloc(out: Out<Address>, size: usize) -> Status {
        allocate(out, size, Kind::Device, 0)
    }

    fn hipExtMallocWithFlags(out: Out<Address>, size: usize, flags: c_uint) -> Status {
        valid(flags <= hipDeviceMallocContiguous)?;
        if flags == hipMallocSignalMemory {
            valid(size == size_of::<u64>())?;
            capture::forbid_unsafe_call()?;
            return out.set_with(|| {
                let start = memory::allocate(Device::current()?, size, Kind::Pinned, flags)?;
                memory::find(start).inspect(|signal| signal.is_signal.store(true, Relaxed));
                Ok(start)
            });
        }
        allocate(out, size, Kind::Device, flags)
    }

    fn hipMallocPitch(out: Out<Address>, pitch: Out<usize>, width: usize, height: usize) -> Status {
        capture::forbid_unsafe_call()?;
        valid(out.is_given() && pitch.is_given())?;
        let rows = allocate_pitched(make_hipExtent(width, height, 1))?;
        pitch.set(rows.pitch)?;
        out.set(Address(rows.ptr))
    }

    fn hipMemAllocPitch(
        out: Out<Address>,
        pitch: Out<usize>,
        width: usize,
        height: usize,
        element_size: c_uint,
    ) -> Status {
        valid(width > 0 && height > 0 && matches!(element_size, 4 | 8 | 16))?;
        hipMallocPitch(out, pitch, width, height)
    }

    fn hipMalloc3D(out: Out<hipPitchedPtr>, extent: hipExtent) -> Status {
        capture::forbid_unsafe_call()?;
        out.set_with(|| allocate_pitched(extent))
    }

    fn hipHostMalloc(out: Out<Address>, size: usize, flags: c_uint) -> Status {
        let caching = hipHostMallocCoherent | hipHostMallocNonCoherent | hipHostMallocUncached;
        out.set(Address::NULL)?;
        valid(size == 0 || (flags & caching).count_ones() <= 1)?;
        allocate(out, size, Kind::Pinned, flags)
    }

    fn hipHostAlloc(out: Out<Address>, size: usize, flags: c_uint) -> Status {
        let known = hipHostAllocPortable
            | hipHostAllocMapped
            | hipHostAllocWriteCombined
            | hipHostMallocUncached;
        valid(flags & !known == 0)?;
        hipHostMalloc(out, size, flags)
    }

    fn hipMallocHost(out: Out<Address>, size: usize) -> Status {
        hipHostMalloc(out, size, hipHostMallocDefault)
    }

    fn hipMemAllocHost(out: Out<Address>, size: usize) -> Status {
        hipMallocHost(out, size)
    }

    fn hipFree(address: Address) -> Status {
        capture::forbid_unsafe_call()?;
        if address.is_null() {
            return Ok(());
        }
        submit::synchronous_free(address)
    }

    fn hipHostFree(address: Address) -> Status {
        hipFree(address)
    }

    fn hipFreeHost(address: Address) -> Status {
        hipFree(address)
    }

    fn hipHostRegister(start: Address, size: usize, flags: c_uint) -> Status {
        capture::forbid_unsafe_call()?;
        let known = hipHostRegisterPortable
            | hipHostRegisterMapped
            | hipHostRegisterIoMemory
            | hipExtHostRegisterCoarseGrained
            | hipExtHostRegisterUncached;
        valid(flags & !known == 0)?;
        memory::adopt(Device::current()?, start, size, Kind::Registered, flags)
    }

    fn hipHostUnregister(start: Address) -> Status {
        capture::forbid_unsafe_call()?;
        valid(!start.is_null())?;
        let found = memory::find(start).filter(|found| found.start == start);
        let found = found.filter(|found| matches!(found.kind, Kind::Registered));
        let found = found.ok_or(hipErrorHostMemoryNotRegistered)?;
        found.device.schedule.wait_for_all()?;
        memory::disown(start);
        Ok(())
    }

    fn hipMemGetInfo(free: Out<usize>, total: Out<usize>) -> Status {
        let device = Device::current()?;
        free.offer(device.free_bytes());
        total.offer(device.total_bytes);
        Ok(())
    }
);
