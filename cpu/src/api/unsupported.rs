//! The rest of the bindings' functions, which return `hipErrorNotSupported`.

use std::ffi::*;

use amdhip_sys::*;

use super::entry::{Devices, Entry, enter};
use crate::ffi::Status;

macro_rules! unsupported {
    ($($name:ident($($type:ty),*);)*) => {
        $(
            #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
            unsafe extern "C" fn $name($(_: $type),*) -> hipError_t {
                refuse(stringify!($name))
            }
        )*

        // Putting both functions in one array makes the compiler compare their signatures.
        pub const ENTRIES: &[Entry] = &[$(entry!($name, [$name, amdhip_sys::$name][0], Status)),*];
    };
}

fn refuse(function: &str) -> hipError_t {
    enter(function, Devices::Required, || Err(hipErrorNotSupported))
}

unsupported! {
    // Not supported by AMD's runtime either
    hipCtxGetApiVersion(hipCtx_t, *mut c_uint);
    hipCtxGetCacheConfig(*mut hipFuncCache_t);
    hipCtxGetFlags(*mut c_uint);
    hipCtxSetCacheConfig(hipFuncCache_t);
    hipCtxSetSharedMemConfig(hipSharedMemConfig);
    hipCtxSynchronize();
    hipProfilerStart();
    hipProfilerStop();

    // Graphics interop and external objects
    hipDestroyExternalMemory(hipExternalMemory_t);
    hipDestroyExternalSemaphore(hipExternalSemaphore_t);
    hipExternalMemoryGetMappedBuffer(
        *mut *mut c_void, hipExternalMemory_t, *const hipExternalMemoryBufferDesc
    );
    hipExternalMemoryGetMappedMipmappedArray(
        *mut hipMipmappedArray_t, hipExternalMemory_t, *const hipExternalMemoryMipmappedArrayDesc
    );
    hipGLGetDevices(*mut c_uint, *mut c_int, c_uint, hipGLDeviceList);
    hipGraphAddExternalSemaphoresSignalNode(
        *mut hipGraphNode_t, hipGraph_t, *const hipGraphNode_t, usize,
        *const hipExternalSemaphoreSignalNodeParams
    );
    hipGraphAddExternalSemaphoresWaitNode(
        *mut hipGraphNode_t, hipGraph_t, *const hipGraphNode_t, usize,
        *const hipExternalSemaphoreWaitNodeParams
    );
    hipGraphExecExternalSemaphoresSignalNodeSetParams(
        hipGraphExec_t, hipGraphNode_t, *const hipExternalSemaphoreSignalNodeParams
    );
    hipGraphExecExternalSemaphoresWaitNodeSetParams(
        hipGraphExec_t, hipGraphNode_t, *const hipExternalSemaphoreWaitNodeParams
    );
    hipGraphExternalSemaphoresSignalNodeGetParams(
        hipGraphNode_t, *mut hipExternalSemaphoreSignalNodeParams
    );
    hipGraphExternalSemaphoresSignalNodeSetParams(
        hipGraphNode_t, *const hipExternalSemaphoreSignalNodeParams
    );
    hipGraphExternalSemaphoresWaitNodeGetParams(
        hipGraphNode_t, *mut hipExternalSemaphoreWaitNodeParams
    );
    hipGraphExternalSemaphoresWaitNodeSetParams(
        hipGraphNode_t, *const hipExternalSemaphoreWaitNodeParams
    );
    hipGraphicsGLRegisterBuffer(*mut *mut hipGraphicsResource, GLuint, c_uint);
    hipGraphicsGLRegisterImage(*mut *mut hipGraphicsResource, GLuint, GLenum, c_uint);
    hipGraphicsMapResources(c_int, *mut hipGraphicsResource_t, hipStream_t);
    hipGraphicsResourceGetMappedPointer(*mut *mut c_void, *mut usize, hipGraphicsResource_t);
    hipGraphicsSubResourceGetMappedArray(*mut hipArray_t, hipGraphicsResource_t, c_uint, c_uint);
    hipGraphicsUnmapResources(c_int, *mut hipGraphicsResource_t, hipStream_t);
    hipGraphicsUnregisterResource(hipGraphicsResource_t);
    hipImportExternalMemory(*mut hipExternalMemory_t, *const hipExternalMemoryHandleDesc);
    hipImportExternalSemaphore(*mut hipExternalSemaphore_t, *const hipExternalSemaphoreHandleDesc);
    hipSignalExternalSemaphoresAsync(
        *const hipExternalSemaphore_t, *const hipExternalSemaphoreSignalParams, c_uint, hipStream_t
    );
    hipWaitExternalSemaphoresAsync(
        *const hipExternalSemaphore_t, *const hipExternalSemaphoreWaitParams, c_uint, hipStream_t
    );

    // Textures and surfaces
    hipBindTexture(
        *mut usize, *const textureReference, *const c_void, *const hipChannelFormatDesc, usize
    );
    hipBindTexture2D(
        *mut usize, *const textureReference, *const c_void, *const hipChannelFormatDesc, usize,
        usize, usize
    );
    hipBindTextureToArray(*const textureReference, hipArray_const_t, *const hipChannelFormatDesc);
    hipBindTextureToMipmappedArray(
        *const textureReference, hipMipmappedArray_const_t, *const hipChannelFormatDesc
    );
    hipCreateSurfaceObject(*mut hipSurfaceObject_t, *const hipResourceDesc);
    hipCreateTextureObject(
        *mut hipTextureObject_t, *const hipResourceDesc, *const hipTextureDesc,
        *const hipResourceViewDesc
    );
    hipDestroySurfaceObject(hipSurfaceObject_t);
    hipDestroyTextureObject(hipTextureObject_t);
    hipDeviceGetTexture1DLinearMaxWidth(*mut usize, *const hipChannelFormatDesc, c_int);
    hipGetTextureAlignmentOffset(*mut usize, *const textureReference);
    hipGetTextureObjectResourceDesc(*mut hipResourceDesc, hipTextureObject_t);
    hipGetTextureObjectResourceViewDesc(*mut hipResourceViewDesc, hipTextureObject_t);
    hipGetTextureObjectTextureDesc(*mut hipTextureDesc, hipTextureObject_t);
    hipGetTextureReference(*mut *const textureReference, *const c_void);
    hipModuleGetTexRef(*mut *mut textureReference, hipModule_t, *const c_char);
    hipTexObjectCreate(
        *mut hipTextureObject_t, *const HIP_RESOURCE_DESC, *const HIP_TEXTURE_DESC,
        *const HIP_RESOURCE_VIEW_DESC
    );
    hipTexObjectDestroy(hipTextureObject_t);
    hipTexObjectGetResourceDesc(*mut HIP_RESOURCE_DESC, hipTextureObject_t);
    hipTexObjectGetResourceViewDesc(*mut HIP_RESOURCE_VIEW_DESC, hipTextureObject_t);
    hipTexObjectGetTextureDesc(*mut HIP_TEXTURE_DESC, hipTextureObject_t);
    hipTexRefGetAddress(*mut hipDeviceptr_t, *const textureReference);
    hipTexRefGetAddressMode(*mut hipTextureAddressMode, *const textureReference, c_int);
    hipTexRefGetArray(*mut hipArray_t, *const textureReference);
    hipTexRefGetBorderColor(*mut f32, *const textureReference);
    hipTexRefGetFilterMode(*mut hipTextureFilterMode, *const textureReference);
    hipTexRefGetFlags(*mut c_uint, *const textureReference);
    hipTexRefGetFormat(*mut hipArray_Format, *mut c_int, *const textureReference);
    hipTexRefGetMaxAnisotropy(*mut c_int, *const textureReference);
    hipTexRefGetMipmapFilterMode(*mut hipTextureFilterMode, *const textureReference);
    hipTexRefGetMipmapLevelBias(*mut f32, *const textureReference);
    hipTexRefGetMipmapLevelClamp(*mut f32, *mut f32, *const textureReference);
    hipTexRefGetMipMappedArray(*mut hipMipmappedArray_t, *const textureReference);
    hipTexRefSetAddress(*mut usize, *mut textureReference, hipDeviceptr_t, usize);
    hipTexRefSetAddress2D(
        *mut textureReference, *const HIP_ARRAY_DESCRIPTOR, hipDeviceptr_t, usize
    );
    hipTexRefSetAddressMode(*mut textureReference, c_int, hipTextureAddressMode);
    hipTexRefSetArray(*mut textureReference, hipArray_const_t, c_uint);
    hipTexRefSetBorderColor(*mut textureReference, *mut f32);
    hipTexRefSetFilterMode(*mut textureReference, hipTextureFilterMode);
    hipTexRefSetFlags(*mut textureReference, c_uint);
    hipTexRefSetFormat(*mut textureReference, hipArray_Format, c_int);
    hipTexRefSetMaxAnisotropy(*mut textureReference, c_uint);
    hipTexRefSetMipmapFilterMode(*mut textureReference, hipTextureFilterMode);
    hipTexRefSetMipmapLevelBias(*mut textureReference, f32);
    hipTexRefSetMipmapLevelClamp(*mut textureReference, f32, f32);
    hipTexRefSetMipmappedArray(*mut textureReference, *mut hipMipmappedArray, c_uint);
    hipUnbindTexture(*const textureReference);

    // Arrays
    hipArray3DCreate(*mut hipArray_t, *const HIP_ARRAY3D_DESCRIPTOR);
    hipArray3DGetDescriptor(*mut HIP_ARRAY3D_DESCRIPTOR, hipArray_t);
    hipArrayCreate(*mut hipArray_t, *const HIP_ARRAY_DESCRIPTOR);
    hipArrayDestroy(hipArray_t);
    hipArrayGetDescriptor(*mut HIP_ARRAY_DESCRIPTOR, hipArray_t);
    hipArrayGetInfo(*mut hipChannelFormatDesc, *mut hipExtent, *mut c_uint, hipArray_t);
    hipFreeArray(hipArray_t);
    hipFreeMipmappedArray(hipMipmappedArray_t);
    hipGetChannelDesc(*mut hipChannelFormatDesc, hipArray_const_t);
    hipGetMipmappedArrayLevel(*mut hipArray_t, hipMipmappedArray_const_t, c_uint);
    hipMalloc3DArray(*mut hipArray_t, *const hipChannelFormatDesc, hipExtent, c_uint);
    hipMallocArray(*mut hipArray_t, *const hipChannelFormatDesc, usize, usize, c_uint);
    hipMallocMipmappedArray(
        *mut hipMipmappedArray_t, *const hipChannelFormatDesc, hipExtent, c_uint, c_uint
    );
    hipMemcpy2DArrayToArray(
        hipArray_t, usize, usize, hipArray_const_t, usize, usize, usize, usize, hipMemcpyKind
    );
    hipMemcpy2DFromArray(
        *mut c_void, usize, hipArray_const_t, usize, usize, usize, usize, hipMemcpyKind
    );
    hipMemcpy2DFromArrayAsync(
        *mut c_void, usize, hipArray_const_t, usize, usize, usize, usize, hipMemcpyKind,
        hipStream_t
    );
    hipMemcpy2DFromArrayAsync_spt(
        *mut c_void, usize, hipArray_const_t, usize, usize, usize, usize, hipMemcpyKind,
        hipStream_t
    );
    hipMemcpy2DFromArray_spt(
        *mut c_void, usize, hipArray_const_t, usize, usize, usize, usize, hipMemcpyKind
    );
    hipMemcpy2DToArray(hipArray_t, usize, usize, *const c_void, usize, usize, usize, hipMemcpyKind);
    hipMemcpy2DToArrayAsync(
        hipArray_t, usize, usize, *const c_void, usize, usize, usize, hipMemcpyKind, hipStream_t
    );
    hipMemcpy2DToArrayAsync_spt(
        hipArray_t, usize, usize, *const c_void, usize, usize, usize, hipMemcpyKind, hipStream_t
    );
    hipMemcpy2DToArray_spt(
        hipArray_t, usize, usize, *const c_void, usize, usize, usize, hipMemcpyKind
    );
    hipMemcpy3DBatchAsync(usize, *mut hipMemcpy3DBatchOp, *mut usize, c_ulonglong, hipStream_t);
    hipMemcpyAtoA(hipArray_t, usize, hipArray_t, usize, usize);
    hipMemcpyAtoD(hipDeviceptr_t, hipArray_t, usize, usize);
    hipMemcpyAtoH(*mut c_void, hipArray_t, usize, usize);
    hipMemcpyAtoHAsync(*mut c_void, hipArray_t, usize, usize, hipStream_t);
    hipMemcpyDtoA(hipArray_t, usize, hipDeviceptr_t, usize);
    hipMemcpyFromArray(*mut c_void, hipArray_const_t, usize, usize, usize, hipMemcpyKind);
    hipMemcpyFromArray_spt(*mut c_void, hipArray_const_t, usize, usize, usize, hipMemcpyKind);
    hipMemcpyHtoA(hipArray_t, usize, *const c_void, usize);
    hipMemcpyHtoAAsync(hipArray_t, usize, *const c_void, usize, hipStream_t);
    hipMemcpyToArray(hipArray_t, usize, usize, *const c_void, usize, hipMemcpyKind);
    hipMipmappedArrayCreate(*mut hipMipmappedArray_t, *mut HIP_ARRAY3D_DESCRIPTOR, c_uint);
    hipMipmappedArrayDestroy(hipMipmappedArray_t);
    hipMipmappedArrayGetLevel(*mut hipArray_t, hipMipmappedArray_t, c_uint);

    // Sharing between processes
    hipIpcCloseMemHandle(*mut c_void);
    hipIpcGetEventHandle(*mut hipIpcEventHandle_t, hipEvent_t);
    hipIpcGetMemHandle(*mut hipIpcMemHandle_t, *mut c_void);
    hipIpcOpenEventHandle(*mut hipEvent_t, hipIpcEventHandle_t);
    hipIpcOpenMemHandle(*mut *mut c_void, hipIpcMemHandle_t, c_uint);
    hipMemExportToShareableHandle(
        *mut c_void, hipMemGenericAllocationHandle_t, hipMemAllocationHandleType, c_ulonglong
    );
    hipMemGetHandleForAddressRange(
        *mut c_void, hipDeviceptr_t, usize, hipMemRangeHandleType, c_ulonglong
    );
    hipMemImportFromShareableHandle(
        *mut hipMemGenericAllocationHandle_t, *mut c_void, hipMemAllocationHandleType
    );
    hipMemPoolExportPointer(*mut hipMemPoolPtrExportData, *mut c_void);
    hipMemPoolExportToShareableHandle(
        *mut c_void, hipMemPool_t, hipMemAllocationHandleType, c_uint
    );
    hipMemPoolImportFromShareableHandle(
        *mut hipMemPool_t, *mut c_void, hipMemAllocationHandleType, c_uint
    );
    hipMemPoolImportPointer(*mut *mut c_void, hipMemPool_t, *mut hipMemPoolPtrExportData);

    // Virtual memory
    hipMemAddressFree(*mut c_void, usize);
    hipMemAddressReserve(*mut *mut c_void, usize, usize, *mut c_void, c_ulonglong);
    hipMemCreate(
        *mut hipMemGenericAllocationHandle_t, usize, *const hipMemAllocationProp, c_ulonglong
    );
    hipMemGetAccess(*mut c_ulonglong, *const hipMemLocation, *mut c_void);
    hipMemGetAllocationGranularity(
        *mut usize, *const hipMemAllocationProp, hipMemAllocationGranularity_flags
    );
    hipMemGetAllocationPropertiesFromHandle(
        *mut hipMemAllocationProp, hipMemGenericAllocationHandle_t
    );
    hipMemMap(*mut c_void, usize, usize, hipMemGenericAllocationHandle_t, c_ulonglong);
    hipMemMapArrayAsync(*mut hipArrayMapInfo, c_uint, hipStream_t);
    hipMemRelease(hipMemGenericAllocationHandle_t);
    hipMemRetainAllocationHandle(*mut hipMemGenericAllocationHandle_t, *mut c_void);
    hipMemSetAccess(*mut c_void, usize, *const hipMemAccessDesc, usize);
    hipMemUnmap(*mut c_void, usize);

    // Launches on several devices at once, and on parts of one
    hipExtLaunchMultiKernelMultiDevice(*mut hipLaunchParams, c_int, c_uint);
    hipExtStreamCreateWithCUMask(*mut hipStream_t, u32, *const u32);
    hipExtStreamGetCUMask(hipStream_t, u32, *mut u32);
    hipLaunchCooperativeKernelMultiDevice(*mut hipLaunchParams, c_int, c_uint);
    hipModuleLaunchCooperativeKernelMultiDevice(*mut hipFunctionLaunchParams, c_uint, c_uint);

    // Linking at load time
    hipLinkAddData(
        hipLinkState_t, hipJitInputType, *mut c_void, usize, *const c_char, c_uint,
        *mut hipJitOption, *mut *mut c_void
    );
    hipLinkAddFile(
        hipLinkState_t, hipJitInputType, *const c_char, c_uint, *mut hipJitOption, *mut *mut c_void
    );
    hipLinkComplete(hipLinkState_t, *mut *mut c_void, *mut usize);
    hipLinkCreate(c_uint, *mut hipJitOption, *mut *mut c_void, *mut hipLinkState_t);
    hipLinkDestroy(hipLinkState_t);

    // Batches of stream values
    hipGraphAddBatchMemOpNode(
        *mut hipGraphNode_t, hipGraph_t, *const hipGraphNode_t, usize,
        *const hipBatchMemOpNodeParams
    );
    hipGraphBatchMemOpNodeGetParams(hipGraphNode_t, *mut hipBatchMemOpNodeParams);
    hipGraphBatchMemOpNodeSetParams(hipGraphNode_t, *mut hipBatchMemOpNodeParams);
    hipGraphExecBatchMemOpNodeSetParams(
        hipGraphExec_t, hipGraphNode_t, *const hipBatchMemOpNodeParams
    );
    hipStreamBatchMemOp(hipStream_t, c_uint, *mut hipStreamBatchMemOpParams, c_uint);

    // HIP 5's device properties
    hipChooseDeviceR0000(*mut c_int, *const hipDeviceProp_tR0000);
    hipGetDevicePropertiesR0000(*mut hipDeviceProp_tR0000, c_int);

    // Parts of graphs
    hipDeviceGetGraphMemAttribute(c_int, hipGraphMemAttributeType, *mut c_void);
    hipDeviceGraphMemTrim(c_int);
    hipDeviceSetGraphMemAttribute(c_int, hipGraphMemAttributeType, *mut c_void);
    hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t, *mut HIP_MEMCPY3D);
    hipGraphDebugDotPrint(hipGraph_t, *const c_char, c_uint);
    hipGraphKernelNodeCopyAttributes(hipGraphNode_t, hipGraphNode_t);
    hipGraphKernelNodeGetAttribute(
        hipGraphNode_t, hipLaunchAttributeID, *mut hipLaunchAttributeValue
    );
    hipGraphKernelNodeSetAttribute(
        hipGraphNode_t, hipLaunchAttributeID, *const hipLaunchAttributeValue
    );
    hipGraphReleaseUserObject(hipGraph_t, hipUserObject_t, c_uint);
    hipGraphRetainUserObject(hipGraph_t, hipUserObject_t, c_uint, c_uint);
    hipUserObjectCreate(*mut hipUserObject_t, *mut c_void, hipHostFn_t, c_uint, c_uint);
    hipUserObjectRelease(hipUserObject_t, c_uint);
    hipUserObjectRetain(hipUserObject_t, c_uint);

    // Execution contexts
    hipDevResourceGenerateDesc(*mut hipDevResourceDesc_t, *mut hipDevResource, c_uint);
    hipDevSmResourceSplit(
        *mut hipDevResource, c_uint, *const hipDevResource, *mut hipDevResource, c_uint,
        *mut hipDevSmResourceGroupParams
    );
    hipDevSmResourceSplitByCount(
        *mut hipDevResource, *mut c_uint, *const hipDevResource, *mut hipDevResource, c_uint,
        c_uint
    );
    hipDeviceGetDevResource(hipDevice_t, *mut hipDevResource, hipDevResourceType);
    hipDeviceGetExecutionCtx(*mut hipExecutionCtx_t, c_int);
    hipExecutionCtxDestroy(hipExecutionCtx_t);
    hipExecutionCtxGetDevResource(hipExecutionCtx_t, *mut hipDevResource, hipDevResourceType);
    hipExecutionCtxGetDevice(*mut c_int, hipExecutionCtx_t);
    hipExecutionCtxGetId(hipExecutionCtx_t, *mut c_ulonglong);
    hipExecutionCtxRecordEvent(hipExecutionCtx_t, hipEvent_t);
    hipExecutionCtxStreamCreate(*mut hipStream_t, hipExecutionCtx_t, c_uint, c_int);
    hipExecutionCtxSynchronize(hipExecutionCtx_t);
    hipExecutionCtxWaitEvent(hipExecutionCtx_t, hipEvent_t);
    hipGreenCtxCreate(*mut hipExecutionCtx_t, hipDevResourceDesc_t, c_int, c_uint);
    hipStreamGetDevResource(hipStream_t, *mut hipDevResource, hipDevResourceType);

    // Other additions since HIP 7.2
    hipDrvMemDiscardAndPrefetchBatchAsync(
        *mut hipDeviceptr_t, *mut usize, usize, *mut hipMemLocation, *mut usize, usize, c_ulonglong,
        hipStream_t
    );
    hipDrvMemDiscardBatchAsync(*mut hipDeviceptr_t, *mut usize, usize, c_ulonglong, hipStream_t);
    hipExtDisableLogging();
    hipExtEnableLogging();
    hipExtSetLoggingParams(usize, usize, usize);
    hipKernelGetParamInfo(hipKernel_t, usize, *mut usize, *mut usize);
    hipKernelSetAttribute(hipFunction_attribute, c_int, hipKernel_t, hipDevice_t);
    hipLibraryGetManaged(*mut *mut c_void, *mut usize, hipLibrary_t, *const c_char);
    hipMemDiscardAndPrefetchBatchAsync(
        *mut *mut c_void, *mut usize, usize, *mut hipMemLocation, *mut usize, usize, c_ulonglong,
        hipStream_t
    );
    hipMemDiscardBatchAsync(*mut *mut c_void, *mut usize, usize, c_ulonglong, hipStream_t);
    hipMemPrefetchBatchAsync(
        *mut *mut c_void, *mut usize, usize, *mut hipMemLocation, *mut usize, usize, c_ulonglong,
        hipStream_t
    );
    hipMipmappedArrayGetMemoryRequirements(
        *mut hipArrayMemoryRequirements, hipMipmappedArray_t, hipDevice_t
    );
    hipOccupancyMaxActiveClusters(*mut c_int, *const c_void, *const hipLaunchConfig_t);
    hipOccupancyMaxPotentialClusterSize(*mut c_int, *const c_void, *const hipLaunchConfig_t);
}
