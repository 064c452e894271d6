//! What the device says about itself.
//!
//! It has the limits and the architecture name of a gfx942, since libraries choose their code by
//! that name and refuse one that they do not know. Its own name tells the truth.

use std::ffi::{CStr, c_char, c_int};

use amdhip_sys::*;

use super::launch::{BLOCKS_PER_CORE, THREADS_PER_CORE};
use super::memory::{PITCH_ALIGNMENT, TOTAL_BYTES};
use crate::engine::{self, MAX_SHARED_BYTES, MAX_THREADS_PER_BLOCK, WARP_SIZE};
use crate::ffi::{Status, ensure, to_int};

pub const DEVICE: c_int = 0;
pub const NAME: &CStr = c"amdhip-cpu (host processor)";
pub const PCI_ADDRESS: &CStr = c"0000:00:00.0";
pub const MOST_PITCH: usize = c_int::MAX as usize;
/// The architecture's major and minor version.
pub const GENERATION: (c_int, c_int) = (9, 4);
const ARCHITECTURE: &CStr = c"gfx942";
/// The rates of a kernel's `clock64` and `wall_clock64`.
const CLOCK_KILOHERTZ: c_int = 1_000_000;
const WALL_CLOCK_KILOHERTZ: c_int = 100_000;
const REGISTERS: c_int = 65536;

pub fn check_device(device: c_int) -> Status {
    ensure(device == DEVICE, hipErrorInvalidDevice)
}

fn characters<const N: usize>(text: &CStr) -> [c_char; N] {
    std::array::from_fn(|index| text.to_bytes().get(index).map_or(0, |byte| *byte as c_char))
}

fn features() -> hipDeviceArch_t {
    let mut features = hipDeviceArch_t::default();
    features.set_hasGlobalInt32Atomics(1);
    features.set_hasGlobalFloatAtomicExch(1);
    features.set_hasSharedInt32Atomics(1);
    features.set_hasSharedFloatAtomicExch(1);
    features.set_hasFloatAtomicAdd(1);
    features.set_hasGlobalInt64Atomics(1);
    features.set_hasSharedInt64Atomics(1);
    features.set_hasDoubles(1);
    features.set_hasWarpVote(1);
    features.set_hasWarpBallot(1);
    features.set_hasWarpShuffle(1);
    features.set_hasThreadFenceSystem(1);
    features.set_has3dGrid(1);
    features
}

pub fn properties() -> hipDeviceProp_t {
    hipDeviceProp_t {
        name: characters(NAME),
        uuid: hipUUID {
            bytes: characters(c"amdhip-cpu-00000"),
        },
        gcnArchName: characters(ARCHITECTURE),
        major: GENERATION.0,
        minor: GENERATION.1,
        arch: features(),
        multiProcessorCount: to_int(engine::cores()),
        clockRate: CLOCK_KILOHERTZ,
        clockInstructionRate: CLOCK_KILOHERTZ,
        warpSize: to_int(WARP_SIZE),
        maxThreadsPerBlock: to_int(MAX_THREADS_PER_BLOCK),
        maxThreadsDim: [to_int(MAX_THREADS_PER_BLOCK); 3],
        maxGridSize: [c_int::MAX, 65536, 65536],
        maxThreadsPerMultiProcessor: to_int(THREADS_PER_CORE),
        maxBlocksPerMultiProcessor: to_int(BLOCKS_PER_CORE),
        regsPerBlock: REGISTERS,
        regsPerMultiprocessor: REGISTERS,
        sharedMemPerBlock: MAX_SHARED_BYTES,
        sharedMemPerBlockOptin: MAX_SHARED_BYTES,
        sharedMemPerMultiprocessor: MAX_SHARED_BYTES,
        maxSharedMemoryPerMultiProcessor: MAX_SHARED_BYTES,
        totalGlobalMem: TOTAL_BYTES,
        totalConstMem: c_int::MAX as usize,
        memPitch: MOST_PITCH,
        textureAlignment: PITCH_ALIGNMENT,
        texturePitchAlignment: PITCH_ALIGNMENT,
        surfaceAlignment: PITCH_ALIGNMENT,
        memoryClockRate: CLOCK_KILOHERTZ,
        memoryBusWidth: 128,
        l2CacheSize: 4 << 20,
        globalL1CacheSupported: 1,
        localL1CacheSupported: 1,
        asyncEngineCount: 2,
        deviceOverlap: 1,
        concurrentKernels: 1,
        cooperativeLaunch: 1,
        streamPrioritiesSupported: 1,
        unifiedAddressing: 1,
        canMapHostMemory: 1,
        hostRegisterSupported: 1,
        canUseHostPointerForRegisteredMem: 1,
        hostNativeAtomicSupported: 1,
        managedMemory: 1,
        concurrentManagedAccess: 1,
        memoryPoolsSupported: 1,
        isLargeBar: 1,
        ..Default::default()
    }
}

/// The value of an attribute, or `None` for one that the device does not have.
#[allow(non_upper_case_globals)]
pub fn attribute(attribute: hipDeviceAttribute_t) -> Option<c_int> {
    let device = properties();
    let images = hipDeviceAttributeMaxSurface1D.0..=hipDeviceAttributeMaxTextureCubemapLayered.0;
    Some(match attribute {
        hipDeviceAttributeComputeCapabilityMajor => device.major,
        hipDeviceAttributeComputeCapabilityMinor => device.minor,
        hipDeviceAttributeMultiprocessorCount | hipDeviceAttributePhysicalMultiProcessorCount => {
            device.multiProcessorCount
        }
        hipDeviceAttributeClockRate => device.clockRate,
        hipDeviceAttributeWallClockRate => WALL_CLOCK_KILOHERTZ,
        hipDeviceAttributeClockInstructionRate => device.clockInstructionRate,
        hipDeviceAttributeWarpSize => device.warpSize,
        hipDeviceAttributeMaxThreadsPerBlock => device.maxThreadsPerBlock,
        hipDeviceAttributeMaxBlockDimX | hipDeviceAttributeMaxThreadsDim => device.maxThreadsDim[0],
        hipDeviceAttributeMaxBlockDimY => device.maxThreadsDim[1],
        hipDeviceAttributeMaxBlockDimZ => device.maxThreadsDim[2],
        hipDeviceAttributeMaxGridDimX => device.maxGridSize[0],
        hipDeviceAttributeMaxGridDimY => device.maxGridSize[1],
        hipDeviceAttributeMaxGridDimZ => device.maxGridSize[2],
        hipDeviceAttributeMaxThreadsPerMultiProcessor => device.maxThreadsPerMultiProcessor,
        hipDeviceAttributeMaxBlocksPerMultiProcessor => device.maxBlocksPerMultiProcessor,
        hipDeviceAttributeMaxRegistersPerBlock => device.regsPerBlock,
        hipDeviceAttributeMaxRegistersPerMultiprocessor => device.regsPerMultiprocessor,
        hipDeviceAttributeMaxAvailableVgprsPerThread => 512,
        hipDeviceAttributeMaxSharedMemoryPerBlock
        | hipDeviceAttributeSharedMemPerBlockOptin
        | hipDeviceAttributeSharedMemPerMultiprocessor
        | hipDeviceAttributeMaxSharedMemoryPerMultiprocessor => to_int(device.sharedMemPerBlock),
        hipDeviceAttributeTotalGlobalMem => to_int(device.totalGlobalMem),
        hipDeviceAttributeTotalConstantMemory => to_int(device.totalConstMem),
        hipDeviceAttributeMaxPitch => to_int(device.memPitch),
        hipDeviceAttributeTextureAlignment
        | hipDeviceAttributeTexturePitchAlignment
        | hipDeviceAttributeSurfaceAlignment => to_int(device.textureAlignment),
        hipDeviceAttributeMemoryClockRate => device.memoryClockRate,
        hipDeviceAttributeMemoryBusWidth => device.memoryBusWidth,
        hipDeviceAttributeL2CacheSize => device.l2CacheSize,
        hipDeviceAttributeAsyncEngineCount => device.asyncEngineCount,
        hipDeviceAttributeGlobalL1CacheSupported
        | hipDeviceAttributeLocalL1CacheSupported
        | hipDeviceAttributeDeviceOverlap
        | hipDeviceAttributeConcurrentKernels
        | hipDeviceAttributeCooperativeLaunch
        | hipDeviceAttributeStreamPrioritiesSupported
        | hipDeviceAttributeUnifiedAddressing
        | hipDeviceAttributeCanMapHostMemory
        | hipDeviceAttributeHostRegisterSupported
        | hipDeviceAttributeCanUseHostPointerForRegisteredMem
        | hipDeviceAttributeHostNativeAtomicSupported
        | hipDeviceAttributeManagedMemory
        | hipDeviceAttributeConcurrentManagedAccess
        | hipDeviceAttributeMemoryPoolsSupported
        | hipDeviceAttributeIsLargeBar
        | hipDeviceAttributeCanUseStreamWaitValue
        | hipDeviceAttributeFineGrainSupport
        | hipDeviceAttributeNumberOfXccs => 1,
        hipDeviceAttributeEccEnabled
        | hipDeviceAttributeAccessPolicyMaxWindowSize
        | hipDeviceAttributeComputeMode
        | hipDeviceAttributeComputePreemptionSupported
        | hipDeviceAttributeCooperativeMultiDeviceLaunch
        | hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc
        | hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim
        | hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim
        | hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem
        | hipDeviceAttributeDirectManagedMemAccessFromHost
        | hipDeviceAttributeIntegrated
        | hipDeviceAttributeIsMultiGpuBoard
        | hipDeviceAttributeMultiGpuBoardGroupID
        | hipDeviceAttributeKernelExecTimeout
        | hipDeviceAttributeLuid
        | hipDeviceAttributeLuidDeviceNodeMask
        | hipDeviceAttributePageableMemoryAccess
        | hipDeviceAttributePageableMemoryAccessUsesHostPageTables
        | hipDeviceAttributePciBusId
        | hipDeviceAttributePciDeviceId
        | hipDeviceAttributePciDomainId
        | hipDeviceAttributePciChipId
        | hipDeviceAttributePersistingL2CacheMaxSize
        | hipDeviceAttributeReservedSharedMemPerBlock
        | hipDeviceAttributeSingleToDoublePrecisionPerfRatio
        | hipDeviceAttributeTccDriver
        | hipDeviceAttributeVirtualMemoryManagementSupported
        | hipDeviceAttributeMemoryPoolSupportedHandleTypes
        | hipDeviceAttributeHostNumaId
        | hipDeviceAttributeAsicRevision
        | hipDeviceAttributeImageSupport => 0,
        _ if images.contains(&attribute.0) => 0,
        _ => return None,
    })
}
