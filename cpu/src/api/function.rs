//! A kernel's attributes and occupancy.

use std::ffi::{c_char, c_int, c_uint};
use std::ptr;

use amdhip_sys::*;

use super::device::{check_bank_config, check_cache_config};
use crate::engine;
use crate::ffi::{Address, Out, Result, Status, to_int, valid};
use crate::runtime::binary::{function_at, registered_function};
use crate::runtime::ids::{FunctionId, StreamId};
use crate::runtime::launch::occupancy;
use crate::runtime::module::{Function, shared_bytes_left};

/// A plausible number to report, since CPU code uses no GPU registers.
const REGISTERS_PER_THREAD: c_int = 32;

fn attributes(function: Function) -> hipFuncAttributes {
    let architecture = function.device.architecture;
    let version = to_int(10 * architecture.major + architecture.minor);
    hipFuncAttributes {
        binaryVersion: version,
        ptxVersion: version,
        numRegs: REGISTERS_PER_THREAD,
        maxThreadsPerBlock: to_int(function.kernel.max_threads_per_block()),
        sharedSizeBytes: function.kernel.static_shared_bytes(),
        maxDynamicSharedSizeBytes: function.most_dynamic_shared_bytes,
        preferredShmemCarveout: function.preferred_carveout,
        ..Default::default()
    }
}

#[allow(non_upper_case_globals)]
fn attribute(all: hipFuncAttributes, which: hipFunction_attribute) -> Result<c_int> {
    Ok(match which {
        HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK => all.maxThreadsPerBlock,
        HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES => to_int(all.sharedSizeBytes),
        HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES => to_int(all.constSizeBytes),
        HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES => to_int(all.localSizeBytes),
        HIP_FUNC_ATTRIBUTE_NUM_REGS => all.numRegs,
        HIP_FUNC_ATTRIBUTE_PTX_VERSION => all.ptxVersion,
        HIP_FUNC_ATTRIBUTE_BINARY_VERSION => all.binaryVersion,
        HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA => all.cacheModeCA,
        HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES => all.maxDynamicSharedSizeBytes,
        HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT => all.preferredShmemCarveout,
        _ => return Err(hipErrorInvalidValue),
    })
}

fn by_handle(function: FunctionId) -> Result<Function> {
    valid(!function.is_null())?;
    Function::get(function)
}

fn check_occupancy_flags(flags: c_uint) -> Status {
    valid(flags <= hipOccupancyDisableCachingOverride)
}

/// A core runs one block of an ordinary launch at a time, however many would fit. Programs size
/// grids whose blocks wait for each other by this number.
fn running_blocks(function: &Function, threads: u32, shared_bytes: usize) -> u32 {
    occupancy(function, threads, shared_bytes).min(1)
}

fn active_blocks(
    blocks: Out<c_int>,
    function: Result<Function>,
    threads: c_int,
    shared_bytes: usize,
) -> Status {
    blocks.set_with(|| {
        let function = function?;
        valid(threads > 0)?;
        Ok(to_int(running_blocks(
            &function,
            threads as u32,
            shared_bytes,
        )))
    })
}

/// The largest block size, and the grid that fills the device. A positive `limit` caps the block
/// size.
fn best_shape(
    grid: Out<c_int>,
    block: Out<c_int>,
    function: Result<Function>,
    shared_bytes: usize,
    limit: c_int,
) -> Status {
    valid(grid.is_given() && block.is_given())?;
    let function = function?;
    let wanted = if limit > 0 {
        (limit as u32).next_multiple_of(function.device.architecture.warp_size)
    } else {
        u32::MAX
    };
    let threads = wanted.min(function.kernel.max_threads_per_block());
    block.set(to_int(threads))?;
    grid.set(to_int(
        running_blocks(&function, threads, shared_bytes) as usize * engine::cores(),
    ))
}

/// The name lives as long as the function's module.
fn name(function: Result<Function>) -> *const c_char {
    function.map_or(ptr::null(), |function| function.kernel.name().as_ptr())
}

entry_points!(
    fn hipFuncGetAttributes(out: Out<hipFuncAttributes>, host: Address) -> Status {
        out.set_with(|| function_at(host).map(attributes))
    }

    fn hipFuncGetAttribute(
        value: Out<c_int>,
        which: hipFunction_attribute,
        function: FunctionId,
    ) -> Status {
        value.set_with(|| attribute(attributes(Function::get(function)?), which))
    }

    fn hipFuncSetAttribute(host: Address, which: hipFuncAttribute, value: c_int) -> Status {
        let function = function_at(host)?;
        match which {
            hipFuncAttribute::hipFuncAttributeMaxDynamicSharedMemorySize => {
                valid(
                    (0..=to_int(shared_bytes_left(function.device, &function.kernel)))
                        .contains(&value),
                )?;
                function.change(|function| function.most_dynamic_shared_bytes = value)
            }
            hipFuncAttribute::hipFuncAttributePreferredSharedMemoryCarveout => {
                valid((-1..=100).contains(&value))?;
                function.change(|function| function.preferred_carveout = value)
            }
            _ => valid(which.0 < hipFuncAttributeClusterDimMustBeSet.0),
        }
    }

    fn hipFuncSetCacheConfig(host: Address, config: hipFuncCache_t) -> Status {
        function_at(host).and(check_cache_config(config))
    }

    fn hipFuncSetSharedMemConfig(host: Address, config: hipSharedMemConfig) -> Status {
        function_at(host).and(check_bank_config(config))
    }

    fn hipGetFuncBySymbol(out: Out<FunctionId>, host: Address) -> Status {
        out.set_with(|| registered_function(host).ok_or(hipErrorInvalidDeviceFunction)?)
    }

    fn hipKernelNameRef(function: FunctionId) -> *const c_char {
        name(Function::get(function))
    }

    fn hipKernelNameRefByPtr(host: Address, _stream: StreamId) -> *const c_char {
        name(function_at(host))
    }

    fn hipOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks: Out<c_int>,
        host: Address,
        threads: c_int,
        shared_bytes: usize,
    ) -> Status {
        active_blocks(blocks, function_at(host), threads, shared_bytes)
    }

    fn hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        blocks: Out<c_int>,
        host: Address,
        threads: c_int,
        shared_bytes: usize,
        flags: c_uint,
    ) -> Status {
        check_occupancy_flags(flags)?;
        active_blocks(blocks, function_at(host), threads, shared_bytes)
    }

    fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks: Out<c_int>,
        function: FunctionId,
        threads: c_int,
        shared_bytes: usize,
    ) -> Status {
        active_blocks(blocks, by_handle(function), threads, shared_bytes)
    }

    fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        blocks: Out<c_int>,
        function: FunctionId,
        threads: c_int,
        shared_bytes: usize,
        flags: c_uint,
    ) -> Status {
        check_occupancy_flags(flags)?;
        active_blocks(blocks, by_handle(function), threads, shared_bytes)
    }

    fn hipOccupancyMaxPotentialBlockSize(
        grid: Out<c_int>,
        block: Out<c_int>,
        host: Address,
        shared_bytes: usize,
        limit: c_int,
    ) -> Status {
        best_shape(grid, block, function_at(host), shared_bytes, limit)
    }

    fn hipModuleOccupancyMaxPotentialBlockSize(
        grid: Out<c_int>,
        block: Out<c_int>,
        function: FunctionId,
        shared_bytes: usize,
        limit: c_int,
    ) -> Status {
        best_shape(grid, block, by_handle(function), shared_bytes, limit)
    }

    fn hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
        grid: Out<c_int>,
        block: Out<c_int>,
        function: FunctionId,
        shared_bytes: usize,
        limit: c_int,
        flags: c_uint,
    ) -> Status {
        check_occupancy_flags(flags)?;
        best_shape(grid, block, by_handle(function), shared_bytes, limit)
    }

    fn hipOccupancyAvailableDynamicSMemPerBlock(
        bytes: Out<usize>,
        host: Address,
        blocks: c_int,
        threads: c_int,
    ) -> Status {
        valid(blocks > 0 && threads > 0)?;
        bytes.set_with(|| {
            let function = function_at(host)?;
            let sharing = occupancy(&function, threads as u32, 0).clamp(1, blocks as u32);
            let share = function.device.architecture.shared_bytes / sharing as usize;
            Ok(share.saturating_sub(function.kernel.static_shared_bytes()))
        })
    }
);
