//! Copies and fills, and when each of them makes the host wait.

use std::ptr;
use std::sync::Arc;

use amdhip_sys::*;

use super::operation::{Operation, queue};
use super::region::{Layout, Region};
use super::stream::Stream;
use super::{capture, schedule};
use crate::ffi::{Address, Result, Status, ensure, valid};

pub fn check_kind(kind: hipMemcpyKind) -> Status {
    let is_known = kind.0 <= hipMemcpyDefault.0 || kind == hipMemcpyDeviceToDeviceNoCU;
    ensure(is_known, hipErrorInvalidMemcpyDirection)
}

pub struct Transfer {
    pub to: Region,
    pub from: Region,
    pub kind: hipMemcpyKind,
}

impl Transfer {
    /// As on AMD's runtime, the pointers decide the direction. The kind only has to be possible.
    pub fn linear(to: Address, from: Address, size: usize, kind: hipMemcpyKind) -> Result<Self> {
        valid(!to.is_null() && !from.is_null())?;
        let extent = make_hipExtent(size, 1, 1);
        let transfer = Self::new(Layout::linear(to), Layout::linear(from), extent, kind)?;
        let needs_device = kind != hipMemcpyHostToHost && kind != hipMemcpyDefault;
        valid(!(needs_device && transfer.to.is_pageable() && transfer.from.is_pageable()))?;
        Ok(transfer)
    }

    /// Stricter than [`Self::linear`]: a side that the kind puts on the device has to be there.
    pub fn pitched(
        to: Layout,
        from: Layout,
        extent: hipExtent,
        kind: hipMemcpyKind,
    ) -> Result<Self> {
        let transfer = Self::new(to, from, extent, kind)?;
        let (to, from) = (!transfer.to.is_pageable(), !transfer.from.is_pageable());
        valid(match kind {
            hipMemcpyKind::hipMemcpyHostToHost | hipMemcpyKind::hipMemcpyDefault => true,
            hipMemcpyKind::hipMemcpyHostToDevice => to,
            hipMemcpyKind::hipMemcpyDeviceToHost => from,
            _ => to && from,
        })?;
        Ok(transfer)
    }

    fn new(to: Layout, from: Layout, extent: hipExtent, kind: hipMemcpyKind) -> Result<Self> {
        check_kind(kind)?;
        Ok(Self {
            to: Region::new(to, extent)?,
            from: Region::new(from, extent)?,
            kind,
        })
    }

    pub fn run(&self) {
        self.write(self.from.rows().map(<*mut u8>::cast_const));
    }

    fn write(&self, source_rows: impl Iterator<Item = *const u8>) {
        for (to, from) in self.to.rows().zip(source_rows) {
            // SAFETY: a row lies in an allocation that its region keeps mapped, in a staged copy,
            // or in pageable memory that the program has to keep valid until the copy is done.
            unsafe { ptr::copy(from, to, self.to.extent.width) }
        }
    }

    /// The source's rows as they are now, without gaps.
    fn stage(&self) -> Result<Vec<u8>> {
        let hipExtent {
            width,
            height,
            depth,
        } = self.from.extent;
        let mut staged = Vec::<u8>::new();
        staged
            .try_reserve_exact(width * height * depth)
            .map_err(|_| hipErrorOutOfMemory)?;
        for row in self.from.rows() {
            // SAFETY: the program's row is valid during its call, and there is room for all rows.
            unsafe {
                ptr::copy_nonoverlapping(row, staged.as_mut_ptr().add(staged.len()), width);
                staged.set_len(staged.len() + width);
            }
        }
        Ok(staged)
    }

    /// The copy of a call without `Async`. Only one within the device leaves the host free.
    pub fn synchronous(self, stream: Stream) -> Status {
        let involves_host = self.to.is_host() || self.from.is_host();
        perform(stream, involves_host, move || self.run())?;
        if involves_host {
            schedule::take_fault()
        } else {
            Ok(())
        }
    }

    /// The copy of an `Async` call. As on a GPU, the program may reuse a pageable source, and read
    /// a pageable destination, as soon as the call returns.
    pub fn asynchronous(self, stream: Stream) -> Status {
        let transfer = Arc::new(self);
        if capture::add(stream, || Operation::Copy(transfer.clone()))? {
            return Ok(());
        }
        let Self { to, from, .. } = &*transfer;
        if to.is_pageable() || (to.is_host() && from.is_host()) {
            return perform(stream, true, move || transfer.run());
        }
        if !from.is_pageable() {
            return Operation::Copy(transfer).submit(stream);
        }
        if schedule::try_now(stream, || transfer.run()).is_some() {
            return Ok(());
        }
        let (staged, width) = (transfer.stage()?, from.extent.width);
        queue(stream, move || {
            transfer.write(staged.chunks(width).map(<[u8]>::as_ptr))
        })
    }
}

pub struct Fill {
    pub target: Region,
    pub value: u32,
    pub element_size: usize,
}

impl Fill {
    /// The extent's width is in bytes. The element size is 1, 2 or 4.
    pub fn new(target: Layout, extent: hipExtent, value: u32, element_size: usize) -> Result<Self> {
        let target = Region::new(target, extent)?;
        valid(!target.is_pageable() && extent.width.is_multiple_of(element_size))?;
        Ok(Self {
            target,
            value,
            element_size,
        })
    }

    pub fn run(&self) {
        match self.element_size {
            1 => self.repeat(self.value as u8),
            2 => self.repeat(self.value as u16),
            _ => self.repeat(self.value),
        }
    }

    /// Writes one element and doubles it along the row, which is fast in a debug build too.
    fn repeat<T: Copy>(&self, element: T) {
        let width = self.target.extent.width;
        for row in self.target.rows() {
            // SAFETY: the row is `width` bytes of a mapped allocation, at least one element.
            // Each copy goes from the part that is done to the part just after it.
            unsafe {
                row.cast::<T>().write_unaligned(element);
                let mut done = size_of::<T>();
                while done < width {
                    ptr::copy_nonoverlapping(row, row.add(done), done.min(width - done));
                    done *= 2;
                }
            }
        }
    }

    /// The fill of a call without `Async`. As on AMD's runtime, it leaves the host free only if it
    /// is given the start of a device allocation.
    pub fn synchronous(self, stream: Stream) -> Status {
        let must_finish = self.target.is_host() || !self.target.starts_its_allocation();
        perform(stream, must_finish, move || self.run())
    }
}

/// Does `work` in the stream's order: at once if the stream is idle.
fn perform(stream: Stream, must_finish: bool, work: impl Fn() + Send + 'static) -> Status {
    if schedule::try_now(stream, &work).is_some() {
        Ok(())
    } else if must_finish {
        schedule::may_wait()?;
        schedule::wait(&[schedule::submit(stream, None, work)?])
    } else {
        queue(stream, work)
    }
}
