//! Copies and fills.

use std::ptr;
use std::sync::Arc;

use amdhip_sys::*;

use super::device::Device;
use super::region::{Layout, Region};
use crate::check::streams::host::{self, Rows, Snapshot};
use crate::check::streams::{self, Context, Operation, Use, Work};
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
    /// As on AMD's runtime, the pointers decide the direction. `kind` only has to be a possible
    /// one.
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

    /// The one device whose memory the copy touches, or `None` if it touches none or two.
    pub fn only_device(&self) -> Option<&'static Device> {
        match (self.to.device(), self.from.device()) {
            (Some(to), Some(from)) if to != from => None,
            (to, from) => to.or(from),
        }
    }

    fn begin(&self, context: &mut Context) -> Option<Arc<Operation>> {
        let copy = context.begin(|| Work::Copy)?;
        self.from.note_access(&copy, Use::Read);
        self.to.note_access(&copy, Use::Write);
        Some(copy)
    }

    pub fn run(&self, context: &mut Context) {
        self.begin(context);
        self.write(self.from.rows().map(<*mut u8>::cast_const));
    }

    /// What [`Self::run_watched`] needs from the time when the copy is submitted.
    pub fn snapshot(&self) -> Option<Box<Snapshot>> {
        self.from.pinned().filter(|_| streams::is_on())?;
        host::snapshot(&rows(&self.from)).map(Box::new)
    }

    /// Runs a copy that the host does not wait for, and has the checker watch its pinned memory.
    pub fn run_watched(&self, context: &mut Context, snapshot: Option<Box<Snapshot>>) {
        let Self { to, from, .. } = self;
        if let Some(copy) = self.begin(context) {
            if let Some((buffer, snapshot)) = from.pinned().zip(snapshot) {
                host::watch_source(&copy, buffer, rows(from), *snapshot);
            }
            let keep = |buffer| host::keep_result(&copy, buffer, rows(to), &rows(from));
            if !from.is_host() && to.pinned().is_some_and(keep) {
                return;
            }
        }
        self.write(from.rows().map(<*mut u8>::cast_const));
    }

    /// Runs the copy from the bytes that [`Self::stage`] returned, instead of from the source.
    pub fn run_from(&self, context: &mut Context, staged: &[u8]) {
        self.begin(context);
        self.write(staged.chunks(self.from.extent.width).map(<[u8]>::as_ptr));
    }

    fn write(&self, source_rows: impl Iterator<Item = *const u8>) {
        self.to.note_write(Some(&self.from));
        for (to, from) in self.to.rows().zip(source_rows) {
            // SAFETY: a row lies in an allocation that its region keeps mapped, in a staged copy,
            // or in pageable memory that the program has to keep valid until the copy is done.
            unsafe { ptr::copy(from, to, self.to.extent.width) }
        }
    }

    /// The source's rows as they are now, without gaps.
    pub fn stage(&self) -> Result<Vec<u8>> {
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
}

fn rows(region: &Region) -> Rows {
    // SAFETY: a region is never empty, and the callers pass only those in an allocation. That stays
    // mapped while the region lives, and until its buffer is freed.
    unsafe { Rows::new(region.ranges().collect()) }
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

    pub fn run(&self, context: &mut Context) {
        if let Some(fill) = context.begin(|| Work::Fill) {
            self.target.note_access(&fill, Use::Write);
        }
        self.target.note_write(None);
        match self.element_size {
            1 => self.repeat(self.value as u8),
            2 => self.repeat(self.value as u16),
            _ => self.repeat(self.value),
        }
    }

    /// Writes one element and then doubles the filled part until the row is full. This is fast in a
    /// debug build too.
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
}
