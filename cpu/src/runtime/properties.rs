//! What a device says about itself.
//!
//! It reports the limits and the architecture name of a real GPU, since libraries choose their code
//! by that name and refuse one that they do not know. The device's name says that it is a CPU.

use std::ffi::{c_char, c_int};

use amdhip_sys::*;

use super::device::Device;
use super::launch::THREADS_PER_CORE;
use super::memory::PITCH_ALIGNMENT;
use super::visibility;
use crate::engine::{self, MAX_THREADS_PER_BLOCK};
use crate::ffi::to_int;

pub const NAME: &str = "amdhip-cpu (host processor)";
pub const MOST_PITCH: usize = c_int::MAX as usize;
/// The rates of a kernel's `clock64` and `wall_clock64`.
const CLOCK_KILOHERTZ: c_int = 1_000_000;
const WALL_CLOCK_KILOHERTZ: c_int = 100_000;

pub fn pci_address(device: &Device) -> String {
    format!("0000:{:02x}:00.0", device.index)
}

fn characters<const N: usize>(text: &str) -> [c_char; N] {
    std::array::from_fn(|index| text.as_bytes().get(index).map_or(0, |byte| *byte as c_char))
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

pub fn properties(device: &Device) -> hipDeviceProp_t {
    let (architecture, shared_bytes) = (device.architecture, device.architecture.shared_bytes);
    hipDeviceProp_t {
        name: characters(NAME),
        uuid: hipUUID {
            bytes: characters(&visibility::uuid(device.index)),
        },
        gcnArchName: characters(architecture.name),
        pciBusID: to_int(device.index),
        major: to_int(architecture.major),
        minor: to_int(architecture.minor),
        arch: features(),
        integrated: architecture.is_integrated().into(),
        multiProcessorCount: to_int(engine::cores()),
        clockRate: CLOCK_KILOHERTZ,
        clockInstructionRate: CLOCK_KILOHERTZ,
        warpSize: to_int(architecture.warp_size),
        maxThreadsPerBlock: to_int(MAX_THREADS_PER_BLOCK),
        maxThreadsDim: [to_int(MAX_THREADS_PER_BLOCK); 3],
        maxGridSize: [c_int::MAX, 65536, 65536],
        maxThreadsPerMultiProcessor: to_int(THREADS_PER_CORE),
        maxBlocksPerMultiProcessor: to_int(THREADS_PER_CORE / architecture.warp_size),
        regsPerBlock: to_int(architecture.registers),
        regsPerMultiprocessor: to_int(architecture.registers),
        sharedMemPerBlock: shared_bytes,
        sharedMemPerBlockOptin: shared_bytes,
        sharedMemPerMultiprocessor: shared_bytes,
        maxSharedMemoryPerMultiProcessor: shared_bytes,
        totalGlobalMem: device.total_bytes,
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
pub fn attribute(device: &Device, attribute: hipDeviceAttribute_t) -> Option<c_int> {
    let has_64_lanes = device.architecture.warp_size == 64;
    let device = properties(device);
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
        hipDeviceAttributeMaxAvailableVgprsPerThread if has_64_lanes => 512,
        hipDeviceAttributeMaxAvailableVgprsPerThread => 256,
        hipDeviceAttributeIntegrated => device.integrated,
        hipDeviceAttributePciBusId => device.pciBusID,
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
        | hipDeviceAttributeIsMultiGpuBoard
        | hipDeviceAttributeMultiGpuBoardGroupID
        | hipDeviceAttributeKernelExecTimeout
        | hipDeviceAttributeLuid
        | hipDeviceAttributeLuidDeviceNodeMask
        | hipDeviceAttributePageableMemoryAccess
        | hipDeviceAttributePageableMemoryAccessUsesHostPageTables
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
        | hipDeviceAttributeDmaBufSupported
        | hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported
        | hipDeviceAttributeHandleTypeFabricSupported
        | hipDeviceAttributeExpertSchedMode
        | hipDeviceAttributeMaxDynDataPrefetchRegions
        | hipDeviceAttributeImageSupport => 0,
        _ if images.contains(&attribute.0) => 0,
        _ => return None,
    })
}
