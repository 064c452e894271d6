//! A validated 3D box of bytes in memory: one side of a copy, or the target of a fill.

use std::ops::Range;
use std::sync::Arc;

use amdhip_sys::*;

use super::device::Device;
use super::memory::{self, Allocation};
use crate::check::Buffer;
use crate::check::streams::{Operation, Use};
use crate::ffi::{Address, Result, valid};

pub fn is_empty(extent: hipExtent) -> bool {
    extent.width == 0 || extent.height == 0 || extent.depth == 0
}

/// Where a box lies, as the program described it.
#[derive(Clone, Copy)]
pub struct Layout {
    pub base: Address,
    /// Bytes from one row to the next. Zero means that there is no gap.
    pub pitch: usize,
    /// Rows from one slice to the next. Zero means that there is no gap.
    pub rows: usize,
    pub position: hipPos,
}

impl Layout {
    pub fn linear(base: Address) -> Self {
        Self::pitched(base, 0)
    }

    pub fn pitched(base: Address, pitch: usize) -> Self {
        Self {
            base,
            pitch,
            rows: 0,
            position: hipPos::default(),
        }
    }

    pub fn volume(pointer: hipPitchedPtr, position: hipPos) -> Self {
        Self {
            base: Address(pointer.ptr),
            pitch: pointer.pitch,
            rows: pointer.ysize,
            position,
        }
    }
}

pub struct Region {
    /// The layout, with zeros for the pitch and the rows replaced by their real values.
    pub layout: Layout,
    pub extent: hipExtent,
    /// Keeps the pages mapped while the work is queued. `None` for pageable memory.
    allocation: Option<Arc<Allocation>>,
}

impl Region {
    /// Refuses an empty box, and one that extends past the allocation in which it starts.
    pub fn new(mut layout: Layout, extent: hipExtent) -> Result<Self> {
        valid(!is_empty(extent))?;
        if layout.pitch == 0 {
            layout.pitch = extent.width;
        }
        if layout.rows == 0 {
            layout.rows = extent.height;
        }
        valid(layout.pitch >= extent.width && layout.rows >= extent.height)?;
        let end = offset(layout, extent.width, extent.height - 1, extent.depth - 1);
        let allocation = memory::locate(layout.base, end.ok_or(hipErrorInvalidValue)?)?;
        Ok(Self {
            layout,
            extent,
            allocation,
        })
    }

    pub fn is_pageable(&self) -> bool {
        self.allocation.is_none()
    }

    pub fn is_host(&self) -> bool {
        self.allocation
            .as_ref()
            .is_none_or(|allocation| allocation.is_host())
    }

    /// The device whose memory holds the box, or `None` for host memory.
    pub fn device(&self) -> Option<&'static Device> {
        let allocation = self.allocation.as_ref()?;
        (!allocation.is_host()).then_some(allocation.device)
    }

    pub fn starts_its_allocation(&self) -> bool {
        let start = self.allocation.as_ref().map(|allocation| allocation.start);
        start == Some(self.layout.base)
    }

    /// Tells the checker that the box has been filled, or copied from `source`.
    pub fn note_write(&self, source: Option<&Self>) {
        let Some(buffer) = self.checked() else { return };
        let source = source.and_then(|source| Some((source.checked()?, source.rows())));
        let mut sources = source
            .into_iter()
            .flat_map(|(buffer, rows)| rows.map(move |row| (buffer, row.addr())));
        for row in self.rows() {
            buffer.note_write(row.addr()..row.addr() + self.extent.width, sources.next());
        }
    }

    /// Tells the checker that an operation is about to access the box.
    pub fn note_access(&self, operation: &Arc<Operation>, how: Use) {
        if let Some(buffer) = self.checked() {
            buffer.note_access(operation, how, self.ranges());
        }
    }

    fn checked(&self) -> Option<&Buffer> {
        self.allocation.as_ref()?.checked.as_deref()
    }

    /// The checker's record of the memory, if both the host and the device can access it.
    pub fn pinned(&self) -> Option<&Arc<Buffer>> {
        let allocation = self.allocation.as_ref().filter(|it| it.is_host())?;
        allocation.checked.as_ref()
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        (self.rows()).map(|row| row.addr()..row.addr() + self.extent.width)
    }

    /// The start of each row, which is `extent.width` bytes long.
    pub fn rows(&self) -> impl Iterator<Item = *mut u8> {
        let hipExtent { height, depth, .. } = self.extent;
        (0..depth)
            .flat_map(move |z| (0..height).map(move |y| (y, z)))
            .filter_map(|(y, z)| offset(self.layout, 0, y, z))
            .map(|offset| self.layout.base.plus(offset).0.cast())
    }
}

/// Bytes from the base to a point of the box, unless that overflows.
fn offset(layout: Layout, x: usize, y: usize, z: usize) -> Option<usize> {
    let origin = layout.position;
    let slice = z.checked_add(origin.z)?.checked_mul(layout.rows)?;
    let row = slice.checked_add(y)?.checked_add(origin.y)?;
    row.checked_mul(layout.pitch)?
        .checked_add(x)?
        .checked_add(origin.x)
}
