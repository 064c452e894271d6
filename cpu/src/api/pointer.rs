//! Queries about an address.

use std::ffi::{c_int, c_uint};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use crate::ffi::{Address, In, Out, Result, Status, Untyped, valid};
use crate::runtime::memory::{self, Allocation, Kind};

fn known(address: Address) -> Result<Arc<Allocation>> {
    memory::find(address).ok_or(hipErrorInvalidValue)
}

fn memory_type(allocation: &Allocation) -> hipMemoryType {
    if allocation.is_host() {
        hipMemoryTypeHost
    } else {
        hipMemoryTypeDevice
    }
}

/// Writes the value, or else writes `default` and fails.
///
/// # Safety
/// HIP defines `data` as a `T` for the attribute in question.
unsafe fn answer<T: Copy>(data: Untyped, value: Option<T>, default: T) -> Status {
    // SAFETY: passed on from this function's contract.
    unsafe { data.cast::<T>() }
        .out()
        .set(value.unwrap_or(default))?;
    valid(value.is_some())
}

#[allow(non_upper_case_globals)]
fn attribute(data: Untyped, which: hipPointer_attribute, address: Address) -> Status {
    let found = memory::find(address);
    let found = found.as_deref();
    let null = Address::NULL;
    // SAFETY: each answer has the type that AMD's runtime writes for its attribute.
    unsafe {
        match which {
            HIP_POINTER_ATTRIBUTE_CONTEXT => answer(
                data,
                found.map(|found| found.device.context.address()),
                null,
            ),
            HIP_POINTER_ATTRIBUTE_MEMORY_TYPE => {
                answer(data, found.map(memory_type), hipMemoryTypeUnregistered)
            }
            HIP_POINTER_ATTRIBUTE_DEVICE_POINTER => answer(data, found.map(|_| address), null),
            HIP_POINTER_ATTRIBUTE_HOST_POINTER => answer(
                data,
                found.filter(|found| found.is_host()).map(|_| address),
                null,
            ),
            HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS => answer(
                data,
                found.map(|found| found.is_synchronous.load(Relaxed)),
                false,
            ),
            HIP_POINTER_ATTRIBUTE_BUFFER_ID => answer(data, found.map(|found| found.serial), 0),
            HIP_POINTER_ATTRIBUTE_IS_MANAGED => {
                answer(data, found.map(Allocation::is_managed), false)
            }
            HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL => answer::<c_int>(
                data,
                found.map(|found| found.device.ordinal),
                hipInvalidDeviceId,
            ),
            HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR => {
                answer(data, found.map(|found| found.start), null)
            }
            HIP_POINTER_ATTRIBUTE_RANGE_SIZE => {
                answer(data, found.map(|found| found.size as u32), 0)
            }
            HIP_POINTER_ATTRIBUTE_MAPPED => answer(data, found.map(|_| true), false),
            HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS => {
                answer(data, found.map(|found| found.flags), 0).or(Ok(()))
            }
            HIP_POINTER_ATTRIBUTE_P2P_TOKENS
            | HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
            | HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
            | HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
            | HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE => Err(hipErrorNotSupported),
            _ => Err(hipErrorInvalidValue),
        }
    }
}

entry_points!(
    fn hipPointerGetAttributes(out: Out<hipPointerAttribute_t>, address: Address) -> Status {
        let Some(found) = memory::find(address) else {
            return out.set(hipPointerAttribute_t {
                device: hipInvalidDeviceId,
                ..Default::default()
            });
        };
        out.set(hipPointerAttribute_t {
            type_: if found.is_managed() {
                hipMemoryTypeManaged
            } else {
                memory_type(&found)
            },
            device: found.device.ordinal,
            devicePointer: address.0,
            hostPointer: if found.is_host() {
                address
            } else {
                Address::NULL
            }
            .0,
            isManaged: found.is_managed().into(),
            allocationFlags: found.flags,
        })
    }

    fn hipPointerGetAttribute(
        data: Untyped,
        which: hipPointer_attribute,
        address: Address,
    ) -> Status {
        valid(data.is_given() && !address.is_null())?;
        attribute(data, which, address)
    }

    /// This call gives the default for an attribute that the address does not have, and does not
    /// fail.
    fn hipDrvPointerGetAttributes(
        count: c_uint,
        which: In<hipPointer_attribute>,
        data: In<Untyped>,
        address: Address,
    ) -> Status {
        valid(count > 0 && !address.is_null())?;
        // SAFETY: `count` is the length of both arrays.
        let (which, data) = unsafe { (which.slice(count as usize)?, data.slice(count as usize)?) };
        for (which, data) in which.iter().zip(data) {
            let _ = attribute(*data, *which, address);
        }
        Ok(())
    }

    fn hipPointerSetAttribute(
        value: Untyped,
        which: hipPointer_attribute,
        address: Address,
    ) -> Status {
        valid(which == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS && !address.is_null())?;
        // SAFETY: the value of this attribute is an `unsigned`, and it is only read.
        let value = unsafe { value.cast::<c_uint>() }.get()?;
        valid(value <= 1)?;
        let found = memory::find(address).ok_or(hipErrorInvalidDevicePointer)?;
        found.is_synchronous.store(value == 1, Relaxed);
        Ok(())
    }

    fn hipMemGetAddressRange(start: Out<Address>, size: Out<usize>, address: Address) -> Status {
        let found = memory::find(address).ok_or(hipErrorNotFound)?;
        start.offer(found.start);
        size.offer(found.size);
        Ok(())
    }

    fn hipMemPtrGetInfo(address: Address, size: Out<usize>) -> Status {
        size.set(if address.is_null() {
            0
        } else {
            known(address)?.size
        })
    }

    fn hipHostGetDevicePointer(out: Out<Address>, host: Address, flags: c_uint) -> Status {
        valid(flags == 0)?;
        known(host)?;
        out.set(host)
    }

    fn hipHostGetFlags(flags: Out<c_uint>, host: Address) -> Status {
        let found = known(host)?;
        valid(matches!(found.kind, Kind::Pinned | Kind::Managed))?;
        flags.set(found.flags)
    }
);
