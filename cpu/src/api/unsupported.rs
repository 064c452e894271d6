//! The rest of the bindings' functions, which return `hipErrorNotSupported`.

use amdhip_sys::{hipError_t, hipErrorNotSupported};

use super::entry::Entry;

/// The stand-ins declare no parameters: in C's calling conventions the caller removes them.
macro_rules! unsupported {
    ($($name:ident)*) => {
        $(
            #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
            extern "C" fn $name() -> hipError_t {
                super::error::record(Err(hipErrorNotSupported))
            }
        )*

        pub const ENTRIES: &[Entry] = &[$((stringify!($name), $name as *const ())),*];
    };
}

unsupported! {
    hipArray3DCreate hipArray3DGetDescriptor hipArrayCreate hipArrayDestroy hipArrayGetDescriptor
    hipArrayGetInfo hipBindTexture hipBindTexture2D hipBindTextureToArray
    hipBindTextureToMipmappedArray hipChooseDeviceR0000 hipCreateSurfaceObject
    hipCreateTextureObject hipCtxGetApiVersion hipCtxGetCacheConfig hipCtxGetFlags
    hipCtxSetCacheConfig hipCtxSetSharedMemConfig hipCtxSynchronize hipDestroyExternalMemory
    hipDestroyExternalSemaphore hipDestroySurfaceObject hipDestroyTextureObject
    hipDevResourceGenerateDesc hipDevSmResourceSplit hipDevSmResourceSplitByCount
    hipDeviceGetDevResource hipDeviceGetExecutionCtx hipDeviceGetGraphMemAttribute
    hipDeviceGetTexture1DLinearMaxWidth hipDeviceGraphMemTrim hipDeviceSetGraphMemAttribute
    hipDrvGraphMemcpyNodeGetParams hipDrvMemDiscardAndPrefetchBatchAsync hipDrvMemDiscardBatchAsync
    hipExecutionCtxDestroy hipExecutionCtxGetDevResource hipExecutionCtxGetDevice
    hipExecutionCtxGetId hipExecutionCtxRecordEvent hipExecutionCtxStreamCreate
    hipExecutionCtxSynchronize hipExecutionCtxWaitEvent hipExtDisableLogging hipExtEnableLogging
    hipExtLaunchMultiKernelMultiDevice hipExtSetLoggingParams hipExtStreamCreateWithCUMask
    hipExtStreamGetCUMask hipExternalMemoryGetMappedBuffer hipExternalMemoryGetMappedMipmappedArray
    hipFreeArray hipFreeMipmappedArray hipGLGetDevices hipGetChannelDesc hipGetDevicePropertiesR0000
    hipGetMipmappedArrayLevel hipGetProcAddress_spt hipGetTextureAlignmentOffset
    hipGetTextureObjectResourceDesc hipGetTextureObjectResourceViewDesc
    hipGetTextureObjectTextureDesc hipGetTextureReference hipGraphAddBatchMemOpNode
    hipGraphAddExternalSemaphoresSignalNode hipGraphAddExternalSemaphoresWaitNode
    hipGraphBatchMemOpNodeGetParams hipGraphBatchMemOpNodeSetParams hipGraphDebugDotPrint
    hipGraphExecBatchMemOpNodeSetParams hipGraphExecExternalSemaphoresSignalNodeSetParams
    hipGraphExecExternalSemaphoresWaitNodeSetParams hipGraphExternalSemaphoresSignalNodeGetParams
    hipGraphExternalSemaphoresSignalNodeSetParams hipGraphExternalSemaphoresWaitNodeGetParams
    hipGraphExternalSemaphoresWaitNodeSetParams hipGraphKernelNodeCopyAttributes
    hipGraphKernelNodeGetAttribute hipGraphKernelNodeSetAttribute hipGraphReleaseUserObject
    hipGraphRetainUserObject hipGraphicsGLRegisterBuffer hipGraphicsGLRegisterImage
    hipGraphicsMapResources hipGraphicsResourceGetMappedPointer hipGraphicsSubResourceGetMappedArray
    hipGraphicsUnmapResources hipGraphicsUnregisterResource hipGreenCtxCreate
    hipImportExternalMemory hipImportExternalSemaphore hipIpcCloseMemHandle hipIpcGetEventHandle
    hipIpcGetMemHandle hipIpcOpenEventHandle hipIpcOpenMemHandle hipKernelGetAttribute
    hipKernelGetFunction hipKernelGetParamInfo hipKernelSetAttribute
    hipLaunchCooperativeKernelMultiDevice hipLibraryGetGlobal hipLibraryGetManaged hipLinkAddData
    hipLinkAddFile hipLinkComplete hipLinkCreate hipLinkDestroy hipMalloc3DArray hipMallocArray
    hipMallocMipmappedArray hipMemAddressFree hipMemAddressReserve hipMemCreate
    hipMemDiscardAndPrefetchBatchAsync hipMemDiscardBatchAsync hipMemExportToShareableHandle
    hipMemGetAccess hipMemGetAllocationGranularity hipMemGetAllocationPropertiesFromHandle
    hipMemGetDefaultMemPool hipMemGetHandleForAddressRange hipMemGetMemPool
    hipMemImportFromShareableHandle hipMemMap hipMemMapArrayAsync hipMemPoolExportPointer
    hipMemPoolExportToShareableHandle hipMemPoolImportFromShareableHandle hipMemPoolImportPointer
    hipMemPrefetchBatchAsync hipMemRelease hipMemRetainAllocationHandle hipMemSetAccess
    hipMemSetMemPool hipMemUnmap hipMemcpy2DArrayToArray hipMemcpy2DFromArray
    hipMemcpy2DFromArrayAsync hipMemcpy2DFromArrayAsync_spt hipMemcpy2DFromArray_spt
    hipMemcpy2DToArray hipMemcpy2DToArrayAsync hipMemcpy2DToArrayAsync_spt hipMemcpy2DToArray_spt
    hipMemcpy3DBatchAsync hipMemcpyAtoA hipMemcpyAtoD hipMemcpyAtoH hipMemcpyAtoHAsync hipMemcpyDtoA
    hipMemcpyFromArray hipMemcpyFromArray_spt hipMemcpyHtoA hipMemcpyHtoAAsync hipMemcpyToArray
    hipMipmappedArrayCreate hipMipmappedArrayDestroy hipMipmappedArrayGetLevel
    hipMipmappedArrayGetMemoryRequirements hipModuleGetTexRef
    hipModuleLaunchCooperativeKernelMultiDevice hipOccupancyMaxActiveClusters
    hipOccupancyMaxPotentialClusterSize hipProfilerStart hipProfilerStop
    hipSignalExternalSemaphoresAsync hipStreamBatchMemOp hipStreamGetDevResource hipTexObjectCreate
    hipTexObjectDestroy hipTexObjectGetResourceDesc hipTexObjectGetResourceViewDesc
    hipTexObjectGetTextureDesc hipTexRefGetAddress hipTexRefGetAddressMode hipTexRefGetArray
    hipTexRefGetBorderColor hipTexRefGetFilterMode hipTexRefGetFlags hipTexRefGetFormat
    hipTexRefGetMaxAnisotropy hipTexRefGetMipMappedArray hipTexRefGetMipmapFilterMode
    hipTexRefGetMipmapLevelBias hipTexRefGetMipmapLevelClamp hipTexRefSetAddress
    hipTexRefSetAddress2D hipTexRefSetAddressMode hipTexRefSetArray hipTexRefSetBorderColor
    hipTexRefSetFilterMode hipTexRefSetFlags hipTexRefSetFormat hipTexRefSetMaxAnisotropy
    hipTexRefSetMipmapFilterMode hipTexRefSetMipmapLevelBias hipTexRefSetMipmapLevelClamp
    hipTexRefSetMipmappedArray hipUnbindTexture hipUserObjectCreate hipUserObjectRelease
    hipUserObjectRetain hipWaitExternalSemaphoresAsync
}
