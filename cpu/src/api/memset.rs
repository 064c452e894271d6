//! 1D, 2D and 3D fills.

use std::ffi::{c_int, c_uchar, c_uint, c_ushort};
use std::sync::Arc;

use amdhip_sys::*;

use crate::ffi::{Address, Result, Status, valid};
use crate::runtime::ids::StreamId;
use crate::runtime::operation::Operation;
use crate::runtime::region::{self, Layout};
use crate::runtime::stream::Stream;
use crate::runtime::transfer::Fill;
use crate::runtime::{capture, submit};

/// A validated fill, or `None` if it has no bytes to write.
type Planned = Result<Option<Fill>>;

fn plan<T: Into<u32>>(target: Layout, extent: hipExtent, value: T) -> Planned {
    if region::is_empty(extent) {
        return Ok(None);
    }
    valid(target.pitch > 0)?;
    Fill::new(target, extent, value.into(), size_of::<T>()).map(Some)
}

fn run<T: Into<u32>>(to: Address, value: T, count: usize) -> Planned {
    let size = count.saturating_mul(size_of::<T>());
    rectangle(to, size, value, size, 1)
}

/// The width is in bytes for every element size, as on AMD's runtime.
fn rectangle<T: Into<u32>>(
    to: Address,
    pitch: usize,
    value: T,
    width: usize,
    height: usize,
) -> Planned {
    plan(
        Layout::pitched(to, pitch),
        make_hipExtent(width, height, 1),
        value,
    )
}

fn volume(to: hipPitchedPtr, value: c_int, extent: hipExtent) -> Planned {
    plan(Layout::volume(to, hipPos::default()), extent, value as u8)
}

fn synchronous(planned: Planned) -> Status {
    capture::forbid_synchronous_call()?;
    planned?.map_or(Ok(()), |fill| {
        submit::synchronous_fill(Stream::implicit()?, fill)
    })
}

fn asynchronous(stream: StreamId, planned: Planned) -> Status {
    let stream = Stream::get(stream)?;
    planned?.map_or(Ok(()), |fill| {
        submit::enqueue(stream, Operation::Fill(Arc::new(fill)))
    })
}

entry_points!(
    #[per_thread(hipMemset_spt)]
    fn hipMemset(to: Address, value: c_int, size: usize) -> Status {
        synchronous(run(to, value as u8, size))
    }

    #[per_thread(hipMemsetAsync_spt)]
    fn hipMemsetAsync(to: Address, value: c_int, size: usize, stream: StreamId) -> Status {
        asynchronous(stream, run(to, value as u8, size))
    }

    fn hipMemsetD8(to: Address, value: c_uchar, count: usize) -> Status {
        synchronous(run(to, value, count))
    }

    fn hipMemsetD8Async(to: Address, value: c_uchar, count: usize, stream: StreamId) -> Status {
        asynchronous(stream, run(to, value, count))
    }

    fn hipMemsetD16(to: Address, value: c_ushort, count: usize) -> Status {
        synchronous(run(to, value, count))
    }

    fn hipMemsetD16Async(to: Address, value: c_ushort, count: usize, stream: StreamId) -> Status {
        asynchronous(stream, run(to, value, count))
    }

    fn hipMemsetD32(to: Address, value: c_int, count: usize) -> Status {
        synchronous(run(to, value as u32, count))
    }

    fn hipMemsetD32Async(to: Address, value: c_int, count: usize, stream: StreamId) -> Status {
        asynchronous(stream, run(to, value as u32, count))
    }

    #[per_thread(hipMemset2D_spt)]
    fn hipMemset2D(to: Address, pitch: usize, value: c_int, width: usize, height: usize) -> Status {
        synchronous(rectangle(to, pitch, value as u8, width, height))
    }

    #[per_thread(hipMemset2DAsync_spt)]
    fn hipMemset2DAsync(
        to: Address,
        pitch: usize,
        value: c_int,
        width: usize,
        height: usize,
        stream: StreamId,
    ) -> Status {
        asynchronous(stream, rectangle(to, pitch, value as u8, width, height))
    }

    fn hipMemsetD2D8(
        to: Address,
        pitch: usize,
        value: c_uchar,
        width: usize,
        height: usize,
    ) -> Status {
        synchronous(rectangle(to, pitch, value, width, height))
    }

    fn hipMemsetD2D8Async(
        to: Address,
        pitch: usize,
        value: c_uchar,
        width: usize,
        height: usize,
        stream: StreamId,
    ) -> Status {
        asynchronous(stream, rectangle(to, pitch, value, width, height))
    }

    fn hipMemsetD2D16(
        to: Address,
        pitch: usize,
        value: c_ushort,
        width: usize,
        height: usize,
    ) -> Status {
        synchronous(rectangle(to, pitch, value, width, height))
    }

    fn hipMemsetD2D16Async(
        to: Address,
        pitch: usize,
        value: c_ushort,
        width: usize,
        height: usize,
        stream: StreamId,
    ) -> Status {
        asynchronous(stream, rectangle(to, pitch, value, width, height))
    }

    fn hipMemsetD2D32(
        to: Address,
        pitch: usize,
        value: c_uint,
        width: usize,
        height: usize,
    ) -> Status {
        synchronous(rectangle(to, pitch, value, width, height))
    }

    fn hipMemsetD2D32Async(
        to: Address,
        pitch: usize,
        value: c_uint,
        width: usize,
        height: usize,
        stream: StreamId,
    ) -> Status {
        asynchronous(stream, rectangle(to, pitch, value, width, height))
    }

    #[per_thread(hipMemset3D_spt)]
    fn hipMemset3D(to: hipPitchedPtr, value: c_int, extent: hipExtent) -> Status {
        synchronous(volume(to, value, extent))
    }

    #[per_thread(hipMemset3DAsync_spt)]
    fn hipMemset3DAsync(
        to: hipPitchedPtr,
        value: c_int,
        extent: hipExtent,
        stream: StreamId,
    ) -> Status {
        asynchronous(stream, volume(to, value, extent))
    }
);
