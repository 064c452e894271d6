//! A validated kernel launch with its arguments, and how many blocks fit on the device at once.

use std::ffi::c_void;
use std::ptr;
use std::sync::{Arc, OnceLock};

use amdhip_sys::*;

use super::memory;
use super::module::{Function, shared_bytes_left};
use crate::check::streams::Context;
use crate::engine::{self, Arguments, Shape};
use crate::ffi::{Accepts, Address, Result, Status, ensure, valid};

/// Each core acts as one multiprocessor, with the same limit on threads as AMD's devices.
pub const THREADS_PER_CORE: u32 = 2048;

/// How many blocks of this size one core holds.
pub fn occupancy(function: &Function, threads: u32, dynamic_shared_bytes: usize) -> u32 {
    let Function { device, kernel, .. } = function;
    if threads == 0 || threads > engine::MAX_THREADS_PER_BLOCK {
        return 0;
    }
    let shared_bytes = kernel
        .static_shared_bytes()
        .saturating_add(dynamic_shared_bytes);
    let by_memory = device.architecture.shared_bytes / shared_bytes.max(1);
    (THREADS_PER_CORE / threads.next_multiple_of(device.architecture.warp_size))
        .min(by_memory as u32)
}

/// A `kernelParams` or `extra` array: null, or what HIP requires for the kernel it comes with.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ArgumentList(*mut *mut c_void);

impl Accepts<*mut *mut c_void> for ArgumentList {}

impl ArgumentList {
    pub const NONE: Self = Self(ptr::null_mut());

    /// # Safety
    /// `list` is null, or valid for the kernel until the entry point returns.
    pub unsafe fn new(list: *mut *mut c_void) -> Self {
        Self(list)
    }
}

pub fn shape(grid: dim3, block: dim3, dynamic_shared_bytes: usize) -> Shape {
    let sides = |size: dim3| [size.x, size.y, size.z];
    Shape {
        grid: sides(grid),
        block: sides(block),
        dynamic_shared_bytes,
        cooperative: false,
    }
}

fn volume(sides: [u32; 3]) -> u32 {
    sides.into_iter().fold(1, u32::saturating_mul)
}

/// Whether the device can run any kernel in this shape. Threads are numbered in 32 bits.
pub fn is_possible(shape: &Shape) -> bool {
    let mut sides = shape.grid.into_iter().zip(shape.block);
    sides.all(|(blocks, threads)| blocks.checked_mul(threads).is_some_and(|all| all > 0))
        && volume(shape.block) <= engine::MAX_THREADS_PER_BLOCK
}

pub struct Launch {
    /// The address or handle by which the program named the kernel.
    name: Address,
    pub function: Function,
    shape: Shape,
    arguments: Arguments,
    /// The `kernelParams` array that a graph's node gives back.
    pointers: OnceLock<Vec<Address>>,
}

impl Launch {
    pub fn new(
        name: Address,
        function: Function,
        shape: Shape,
        params: ArgumentList,
        extra: ArgumentList,
    ) -> Result<Arc<Self>> {
        let Function { device, kernel, .. } = &function;
        ensure(is_possible(&shape), hipErrorInvalidConfiguration)?;
        valid(shape.dynamic_shared_bytes <= shared_bytes_left(device, kernel))?;
        // SAFETY: each list is null or fits the kernel, by the contract of its type.
        let arguments = unsafe { kernel.capture(params.0, extra.0) }?;
        let threads = volume(shape.block);
        ensure(
            threads <= kernel.max_threads_per_block(),
            hipErrorLaunchFailure,
        )?;
        if shape.cooperative {
            let room = occupancy(&function, threads, shape.dynamic_shared_bytes) as usize;
            let fits = volume(shape.grid) as usize <= room * engine::cores();
            ensure(fits, hipErrorCooperativeLaunchTooLarge)?;
        }
        Ok(Arc::new(Self {
            name,
            function,
            shape,
            arguments,
            pointers: OnceLock::new(),
        }))
    }

    pub fn run(&self, context: &mut Context) -> Status {
        let device = self.function.device;
        let can_reach = move |address: usize| {
            let allocation = memory::find(Address(ptr::without_provenance_mut(address)));
            allocation.is_none_or(|allocation| allocation.is_open_to(device))
        };
        // SAFETY: the program asked for this kernel to run, and the arguments were captured for it.
        unsafe {
            self.function
                .kernel
                .run(&self.shape, &self.arguments, context, can_reach)
        }
    }

    pub fn parameters(&self) -> hipKernelNodeParams {
        let collect = || self.arguments.pointers().into_iter().map(Address).collect();
        let size = |[x, y, z]: [u32; 3]| dim3::new(x, y, z);
        hipKernelNodeParams {
            func: self.name.0,
            gridDim: size(self.shape.grid),
            blockDim: size(self.shape.block),
            sharedMemBytes: self.shape.dynamic_shared_bytes as u32,
            kernelParams: self
                .pointers
                .get_or_init(collect)
                .as_ptr()
                .cast_mut()
                .cast(),
            extra: ptr::null_mut(),
        }
    }
}
