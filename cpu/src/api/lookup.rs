//! Finding a function by name, and the other calls that need no device.

use std::ffi::{c_char, c_int, c_uint, c_ulonglong};

use amdhip_sys::*;

use crate::ffi::{Address, Out, Result, Status, Text, valid};
use crate::runtime::ids::StreamId;
use crate::runtime::stream::Stream;

/// Finds the function that a program means by `name`. Not every function has a per-thread form.
fn find(name: Text, flags: u64) -> Result<Option<Address>> {
    valid(flags <= hipEnablePerThreadDefaultStream.into())?;
    let name = name.get()?.to_string_lossy();
    let wants_per_thread = match flags as u32 {
        flags if flags == hipEnableDefault => Stream::implicit()?.id != StreamId::NULL,
        flags => flags == hipEnablePerThreadDefaultStream,
    };
    let per_thread = super::entry_by_symbol(&format!("{name}_spt")).filter(|_| wants_per_thread);
    let found = per_thread.or_else(|| super::entry_by_source_name(&name));
    Ok(found.map(|entry| Address(entry.address.cast_mut().cast())))
}

entry_points!(
    #[per_thread(hipGetProcAddress_spt)]
    fn hipGetProcAddress(
        name: Text,
        out: Out<Address>,
        _version: c_int,
        flags: u64,
        result: Out<hipDriverProcAddressQueryResult>,
    ) -> Status {
        let found = find(name, flags)?;
        out.set(found.unwrap_or(Address::NULL))?;
        result.offer(found.map_or(HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, |_| {
            HIP_GET_PROC_ADDRESS_SUCCESS
        }));
        valid(found.is_some())
    }

    #[per_thread(hipGetDriverEntryPoint_spt)]
    fn hipGetDriverEntryPoint(
        name: Text,
        out: Out<Address>,
        flags: c_ulonglong,
        result: Out<hipDriverEntryPointQueryResult>,
    ) -> Status {
        let found = find(name, flags)?;
        out.set(found.unwrap_or(Address::NULL))?;
        result.offer(found.map_or(hipDriverEntryPointSymbolNotFound, |_| {
            hipDriverEntryPointSuccess
        }));
        valid(found.is_some())
    }

    /// The IDs belong to AMD's profiler interface, which this runtime does not have.
    fn hipApiName(_id: u32) -> *const c_char {
        c"unknown".as_ptr()
    }

    /// There is no precompiled header.
    fn __hipGetPCH(header: Out<*const c_char>, size: Out<c_uint>) {
        header.offer(std::ptr::null());
        size.offer(0);
    }

    fn hipCreateChannelDesc(
        x: c_int,
        y: c_int,
        z: c_int,
        w: c_int,
        f: hipChannelFormatKind,
    ) -> hipChannelFormatDesc {
        hipChannelFormatDesc { x, y, z, w, f }
    }
);
