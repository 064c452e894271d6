//! The device: what it is, its settings, and waiting for it.

use std::ffi::{CStr, c_char, c_int, c_uint};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use amdhip_sys::*;

use crate::ffi::{In, Out, Result, Status, Text, to_int, valid};
use crate::runtime::properties::{self, DEVICE, check_device};
use crate::runtime::stream::Stream;
use crate::runtime::{capture, memory, schedule};

const MOST_STACK_BYTES: usize = 128 << 10;

pub static FLAGS: AtomicU32 = AtomicU32::new(hipDeviceScheduleSpin);

/// A limit is only remembered: a kernel's stack and heap are the host's.
fn limit(which: hipLimit_t) -> Result<&'static AtomicUsize> {
    static STACK: AtomicUsize = AtomicUsize::new(1024);
    static HEAP: AtomicUsize = AtomicUsize::new(8 << 20);
    valid(which.0 < hipLimitRange.0)?;
    match which {
        hipLimit_t::hipLimitStackSize => Ok(&STACK),
        hipLimit_t::hipLimitMallocHeapSize => Ok(&HEAP),
        _ => Err(hipErrorUnsupportedLimit),
    }
}

/// Writes as much of the text as fits, with its terminator.
fn write_text(text: &CStr, buffer: Out<c_char>, length: c_int) -> Status {
    valid(buffer.is_given() && length > 0)?;
    let kept = text.to_bytes().iter().take(length as usize - 1);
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

    fn hipRuntimeGetVersion(version: Out<c_int>) -> Status {
        version.set(to_int(HIP_VERSION))
    }

    fn hipDriverGetVersion(version: Out<c_int>) -> Status {
        hipRuntimeGetVersion(version)
    }

    fn hipGetDeviceCount(count: Out<c_int>) -> Status {
        count.set(1)
    }

    fn hipGetDevice(device: Out<c_int>) -> Status {
        device.set(DEVICE)
    }

    fn hipSetDevice(device: c_int) -> Status {
        check_device(device)
    }

    fn hipSetValidDevices(devices: In<c_int>, count: c_int) -> Status {
        match count {
            0 => Ok(()),
            1 => check_device(devices.get()?),
            _ => Err(hipErrorInvalidValue),
        }
    }

    fn hipDeviceGet(device: Out<hipDevice_t>, ordinal: c_int) -> Status {
        device.set_with(|| check_device(ordinal).map(|()| ordinal))
    }

    fn hipChooseDeviceR0600(device: Out<c_int>, wanted: In<hipDeviceProp_t>) -> Status {
        valid(wanted.is_given())?;
        device.set(DEVICE)
    }

    fn hipGetDevicePropertiesR0600(out: Out<hipDeviceProp_t>, device: c_int) -> Status {
        out.set_with(|| check_device(device).map(|()| properties::properties()))
    }

    fn hipDeviceGetAttribute(
        value: Out<c_int>,
        which: hipDeviceAttribute_t,
        device: c_int,
    ) -> Status {
        value.set_with(|| {
            check_device(device)?;
            properties::attribute(which).ok_or(hipErrorInvalidValue)
        })
    }

    fn hipDeviceGetName(name: Out<c_char>, length: c_int, device: hipDevice_t) -> Status {
        check_device(device)?;
        write_text(properties::NAME, name, length)
    }

    fn hipDeviceGetUuid(uuid: Out<hipUUID>, device: hipDevice_t) -> Status {
        check_device(device)?;
        uuid.set(properties::properties().uuid)
    }

    fn hipDeviceComputeCapability(
        major: Out<c_int>,
        minor: Out<c_int>,
        device: hipDevice_t,
    ) -> Status {
        check_device(device)?;
        valid(minor.is_given())?;
        major.set(properties::GENERATION.0)?;
        minor.set(properties::GENERATION.1)
    }

    fn hipDeviceTotalMem(bytes: Out<usize>, device: hipDevice_t) -> Status {
        check_device(device)?;
        bytes.set(memory::TOTAL_BYTES)
    }

    fn hipDeviceGetPCIBusId(address: Out<c_char>, length: c_int, device: c_int) -> Status {
        check_device(device)?;
        write_text(properties::PCI_ADDRESS, address, length)?;
        valid(length as usize > properties::PCI_ADDRESS.count_bytes())
    }

    fn hipDeviceGetByPCIBusId(device: Out<c_int>, address: Text) -> Status {
        valid(address.get()? == properties::PCI_ADDRESS)?;
        device.set(DEVICE)
    }

    fn hipGetDeviceFlags(flags: Out<c_uint>) -> Status {
        flags.set(FLAGS.load(Relaxed))
    }

    fn hipSetDeviceFlags(flags: c_uint) -> Status {
        let known = hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax;
        let scheduling = flags & hipDeviceScheduleMask;
        valid(flags & !known == 0 && scheduling.count_ones() <= 1)?;
        FLAGS.store(scheduling, Relaxed);
        Ok(())
    }

    fn hipDeviceGetLimit(value: Out<usize>, which: hipLimit_t) -> Status {
        value.set_with(|| Ok(limit(which)?.load(Relaxed)))
    }

    fn hipDeviceSetLimit(which: hipLimit_t, value: usize) -> Status {
        let limit = limit(which)?;
        valid(
            value
                <= if which == hipLimitStackSize {
                    MOST_STACK_BYTES
                } else {
                    memory::TOTAL_BYTES
                },
        )?;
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
        schedule::wait_for_device()?;
        schedule::take_fault()
    }

    fn hipDeviceReset() -> Status {
        schedule::wait_for_device()?;
        Stream::destroy_all();
        memory::reset();
        FLAGS.store(hipDeviceScheduleSpin, Relaxed);
        // A reset is how a program recovers from a kernel's failure.
        schedule::take_fault().or(Ok(()))
    }
);
