//! Choosing a device, querying it, changing its settings, and waiting for it.

use std::cell::Cell;
use std::ffi::{c_char, c_int, c_uint};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use crate::ffi::{In, Out, Result, Status, Text, to_int, valid};
use crate::runtime::device::Device;
use crate::runtime::{capture, properties, submit};

const MOST_STACK_BYTES: usize = 128 << 10;

thread_local! {
    static HAS_SET_DEVICE: Cell<bool> = const { Cell::new(false) };
}

/// A limit is stored but has no effect, since kernels use the host's stack and heap.
fn limit(which: hipLimit_t) -> Result<&'static AtomicUsize> {
    let preferences = &Device::current()?.preferences;
    // AMD's runtime compares the limit's number as a signed integer.
    valid((which.0 as c_int) < hipLimitRange.0 as c_int)?;
    match which {
        hipLimit_t::hipLimitStackSize => Ok(&preferences.stack_bytes),
        hipLimit_t::hipLimitMallocHeapSize => Ok(&preferences.heap_bytes),
        _ => Err(hipErrorUnsupportedLimit),
    }
}

/// Writes as much of the text as fits, with its terminator.
fn write_text(text: &str, buffer: Out<c_char>, length: c_int) -> Status {
    valid(buffer.is_given() && length > 0)?;
    let kept = text.as_bytes().iter().take(length as usize - 1);
    // SAFETY: at most `length` characters, which is the size that the caller gave.
    unsafe { buffer.fill(kept.chain(&[0]).map(|byte| *byte as c_char)) };
    Ok(())
}

pub fn check_cache_config(config: hipFuncCache_t) -> Status {
    valid(config.0 <= hipFuncCachePreferEqual.0)
}

pub fn check_bank_config(config: hipSharedMemConfig) -> Status {
    valid(config.0 <= hipSharedMemBankSizeEightByte.0)
}

entry_points!(
    fn hipInit(flags: c_uint) -> Status {
        valid(flags == 0)
    }

    #[devices(Optional)]
    fn hipRuntimeGetVersion(version: Out<c_int>) -> Status {
        version.set(to_int(HIP_VERSION))
    }

    #[devices(Optional)]
    fn hipDriverGetVersion(version: Out<c_int>) -> Status {
        hipRuntimeGetVersion(version)
    }

    #[devices(Optional)]
    fn hipGetDeviceCount(count: Out<c_int>) -> Status {
        let devices = Device::all();
        count.set(devices.map_or(0, |devices| to_int(devices.len())))?;
        devices.map(drop)
    }

    fn hipGetDevice(device: Out<c_int>) -> Status {
        device.set(Device::current()?.ordinal)
    }

    fn hipSetDevice(device: c_int) -> Status {
        HAS_SET_DEVICE.set(true);
        Device::get(device).map(Device::make_current)
    }

    fn hipSetValidDevices(devices: In<c_int>, count: c_int) -> Status {
        valid((0..=to_int(Device::all()?.len())).contains(&count))?;
        // SAFETY: `count` is the length of the array.
        let ordinals = unsafe { devices.slice(count as usize) }?;
        let devices: Result<Vec<_>> = ordinals.iter().copied().map(Device::get).collect();
        if let Some(first) = devices?.first().filter(|_| !HAS_SET_DEVICE.get()) {
            first.make_current();
        }
        Ok(())
    }

    fn hipDeviceGet(device: Out<hipDevice_t>, ordinal: c_int) -> Status {
        device.set_with(|| Ok(Device::get(ordinal)?.ordinal))
    }

    /// All devices are the same, so any of them is the best match.
    fn hipChooseDeviceR0600(device: Out<c_int>, wanted: In<hipDeviceProp_t>) -> Status {
        valid(wanted.is_given())?;
        device.set(0)
    }

    fn hipGetDevicePropertiesR0600(out: Out<hipDeviceProp_t>, device: c_int) -> Status {
        out.set_with(|| Device::get(device).map(properties::properties))
    }

    fn hipDeviceGetAttribute(
        value: Out<c_int>,
        which: hipDeviceAttribute_t,
        device: c_int,
    ) -> Status {
        value.set_with(|| {
            properties::attribute(Device::get(device)?, which).ok_or(hipErrorInvalidValue)
        })
    }

    fn hipDeviceGetName(name: Out<c_char>, length: c_int, device: hipDevice_t) -> Status {
        Device::get(device)?;
        write_text(properties::NAME, name, length)
    }

    fn hipDeviceGetUuid(uuid: Out<hipUUID>, device: hipDevice_t) -> Status {
        uuid.set(properties::properties(Device::get(device)?).uuid)
    }

    fn hipDeviceComputeCapability(
        major: Out<c_int>,
        minor: Out<c_int>,
        device: hipDevice_t,
    ) -> Status {
        let architecture = Device::get(device)?.architecture;
        valid(minor.is_given())?;
        major.set(to_int(architecture.major))?;
        minor.set(to_int(architecture.minor))
    }

    fn hipDeviceTotalMem(bytes: Out<usize>, device: hipDevice_t) -> Status {
        bytes.set(Device::get(device)?.total_bytes)
    }

    fn hipDeviceGetPCIBusId(address: Out<c_char>, length: c_int, device: c_int) -> Status {
        let text = properties::pci_address(Device::get(device)?);
        write_text(&text, address, length)?;
        valid(length as usize > text.len())
    }

    fn hipDeviceGetByPCIBusId(device: Out<c_int>, address: Text) -> Status {
        let address = address.get()?.to_string_lossy();
        let is_there =
            |device: &&Device| address.eq_ignore_ascii_case(&properties::pci_address(device));
        let found = Device::all()?.iter().find(is_there);
        device.set(found.ok_or(hipErrorInvalidValue)?.ordinal)
    }

    fn hipGetDeviceFlags(flags: Out<c_uint>) -> Status {
        flags.set(Device::current()?.preferences.flags.load(Relaxed))
    }

    fn hipSetDeviceFlags(flags: c_uint) -> Status {
        let known = hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax;
        let scheduling = flags & hipDeviceScheduleMask;
        valid(flags & !known == 0 && scheduling.count_ones() <= 1)?;
        Device::current()?
            .preferences
            .flags
            .store(scheduling, Relaxed);
        Ok(())
    }

    fn hipDeviceGetLimit(value: Out<usize>, which: hipLimit_t) -> Status {
        value.set_with(|| Ok(limit(which)?.load(Relaxed)))
    }

    fn hipDeviceSetLimit(which: hipLimit_t, value: usize) -> Status {
        let limit = limit(which)?;
        let most = match which {
            hipLimit_t::hipLimitStackSize => MOST_STACK_BYTES,
            _ => Device::current()?.total_bytes,
        };
        valid(value <= most)?;
        limit.store(value, Relaxed);
        Ok(())
    }

    fn hipDeviceGetCacheConfig(config: Out<hipFuncCache_t>) -> Status {
        config.set(hipFuncCachePreferNone)
    }

    fn hipDeviceSetCacheConfig(config: hipFuncCache_t) -> Status {
        check_cache_config(config)
    }

    fn hipDeviceGetSharedMemConfig(config: Out<hipSharedMemConfig>) -> Status {
        config.set(hipSharedMemBankSizeFourByte)
    }

    fn hipDeviceSetSharedMemConfig(config: hipSharedMemConfig) -> Status {
        check_bank_config(config)
    }

    fn hipDeviceSynchronize() -> Status {
        capture::forbid_device_wait()?;
        let device = Device::current()?;
        device.schedule.wait_for_all()?;
        device.take_fault()
    }

    fn hipDeviceReset() -> Status {
        submit::reset_device(Device::current()?)
    }
);
