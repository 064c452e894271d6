//! A checked kernel launch with its arguments, and how many blocks fit on the device at once.

use std::ffi::c_void;
use std::ptr;
use std::sync::{Arc, OnceLock};

use amdhip_sys::*;

use super::module::shared_bytes_left;
use super::schedule;
use crate::engine::{self, Arguments, Kernel, Shape};
use crate::ffi::{Accepts, Address, Result, ensure, valid};

/// A core stands for a multiprocessor with these limits, which are those of AMD's CDNA devices.
pub const THREADS_PER_CORE: u32 = 2048;
pub const BLOCKS_PER_CORE: u32 = THREADS_PER_CORE / engine::WARP_SIZE;

/// How many blocks of this size one core holds.
pub fn occupancy(kernel: &Kernel, threads: u32, dynamic_shared_bytes: usize) -> u32 {
    if threads == 0 || threads > engine::MAX_THREADS_PER_BLOCK {
        return 0;
    }
    let shared_bytes = kernel
        .static_shared_bytes()
        .saturating_add(dynamic_shared_bytes);
    let by_memory = engine::MAX_SHARED_BYTES / shared_bytes.max(1);
    (BLOCKS_PER_CORE / threads.div_ceil(engine::WARP_SIZE)).min(by_memory as u32)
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
    /// How the program named the kernel.
    name: Address,
    kernel: Kernel,
    shape: Shape,
    arguments: Arguments,
    /// The `kernelParams` array that a graph's node gives back.
    pointers: OnceLock<Vec<Address>>,
}

impl Launch {
    pub fn new(
        name: Address,
        kernel: Kernel,
        shape: Shape,
        params: ArgumentList,
        extra: ArgumentList,
    ) -> Result<Arc<Self>> {
        ensure(is_possible(&shape), hipErrorInvalidConfiguration)?;
        valid(shape.dynamic_shared_bytes <= shared_bytes_left(&kernel))?;
        // SAFETY: each list is null or fits the kernel, by the contract of its type.
        let arguments = unsafe { kernel.capture(params.0, extra.0) }?;
        let threads = volume(shape.block);
        ensure(
            threads <= kernel.max_threads_per_block(),
            hipErrorLaunchFailure,
        )?;
        if shape.cooperative {
            let room = occupancy(&kernel, threads, shape.dynamic_shared_bytes) as usize;
            let fits = volume(shape.grid) as usize <= room * engine::cores();
            ensure(fits, hipErrorCooperativeLaunchTooLarge)?;
        }
        Ok(Arc::new(Self {
            name,
            kernel,
            shape,
            arguments,
            pointers: OnceLock::new(),
        }))
    }

    pub fn run(&self) {
        // SAFETY: the program asked for this kernel to run, and the arguments were captured for it.
        if let Err(status) = unsafe { self.kernel.run(&self.shape, &self.arguments) } {
            schedule::raise_fault(status);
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
