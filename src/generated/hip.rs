// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "HIP" } }

enums! {
    hipClusterSchedulingPolicy: u32 {
        hipClusterSchedulingPolicyDefault = 0,
        hipClusterSchedulingPolicySpread = 1,
        hipClusterSchedulingPolicyLoadBalancing = 2,
    }
    hipExtDynDataPrefetchTemporal: u32 {
        hipExtDynDataPrefetchTemporalRegular = 0,
        hipExtDynDataPrefetchTemporalHigh = 1,
    }
    hipJitOption: u32 {
        hipJitOptionMaxRegisters = 0,
        hipJitOptionThreadsPerBlock = 1,
        hipJitOptionWallTime = 2,
        hipJitOptionInfoLogBuffer = 3,
        hipJitOptionInfoLogBufferSizeBytes = 4,
        hipJitOptionErrorLogBuffer = 5,
        hipJitOptionErrorLogBufferSizeBytes = 6,
        hipJitOptionOptimizationLevel = 7,
        hipJitOptionTargetFromContext = 8,
        hipJitOptionTarget = 9,
        hipJitOptionFallbackStrategy = 10,
        hipJitOptionGenerateDebugInfo = 11,
        hipJitOptionLogVerbose = 12,
        hipJitOptionGenerateLineInfo = 13,
        hipJitOptionCacheMode = 14,
        hipJitOptionSm3xOpt = 15,
        hipJitOptionFastCompile = 16,
        hipJitOptionGlobalSymbolNames = 17,
        hipJitOptionGlobalSymbolAddresses = 18,
        hipJitOptionGlobalSymbolCount = 19,
        hipJitOptionLto = 20,
        hipJitOptionFtz = 21,
        hipJitOptionPrecDiv = 22,
        hipJitOptionPrecSqrt = 23,
        hipJitOptionFma = 24,
        hipJitOptionPositionIndependentCode = 25,
        hipJitOptionMinCTAPerSM = 26,
        hipJitOptionMaxThreadsPerBlock = 27,
        hipJitOptionOverrideDirectiveValues = 28,
        hipJitOptionNumOptions = 29,
        hipJitOptionIRtoISAOptExt = 10000,
        hipJitOptionIRtoISAOptCountExt = 10001,
        HIPRTC_JIT_CACHE_MODE = 14,
        HIPRTC_JIT_ERROR_LOG_BUFFER = 5,
        HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6,
        HIPRTC_JIT_FALLBACK_STRATEGY = 10,
        HIPRTC_JIT_FAST_COMPILE = 16,
        HIPRTC_JIT_FMA = 24,
        HIPRTC_JIT_FTZ = 21,
        HIPRTC_JIT_GENERATE_DEBUG_INFO = 11,
        HIPRTC_JIT_GENERATE_LINE_INFO = 13,
        HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS = 18,
        HIPRTC_JIT_GLOBAL_SYMBOL_COUNT = 19,
        HIPRTC_JIT_GLOBAL_SYMBOL_NAMES = 17,
        HIPRTC_JIT_INFO_LOG_BUFFER = 3,
        HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES = 4,
        HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT = 10001,
        HIPRTC_JIT_IR_TO_ISA_OPT_EXT = 10000,
        HIPRTC_JIT_LOG_VERBOSE = 12,
        HIPRTC_JIT_LTO = 20,
        HIPRTC_JIT_MAX_REGISTERS = 0,
        HIPRTC_JIT_MAX_THREADS_PER_BLOCK = 27,
        HIPRTC_JIT_MIN_CTA_PER_SM = 26,
        HIPRTC_JIT_NEW_SM3X_OPT = 15,
        HIPRTC_JIT_NUM_OPTIONS = 29,
        HIPRTC_JIT_OPTIMIZATION_LEVEL = 7,
        HIPRTC_JIT_OVERRIDE_DIRECT_VALUES = 28,
        HIPRTC_JIT_POSITION_INDEPENDENT_CODE = 25,
        HIPRTC_JIT_PREC_DIV = 22,
        HIPRTC_JIT_PREC_SQRT = 23,
        HIPRTC_JIT_TARGET = 9,
        HIPRTC_JIT_TARGET_FROM_HIPCONTEXT = 8,
        HIPRTC_JIT_THREADS_PER_BLOCK = 1,
        HIPRTC_JIT_WALL_TIME = 2,
    }
    hipJitInputType: u32 {
        hipJitInputCubin = 0,
        hipJitInputPtx = 1,
        hipJitInputFatBinary = 2,
        hipJitInputObject = 3,
        hipJitInputLibrary = 4,
        hipJitInputNvvm = 5,
        hipJitNumLegacyInputTypes = 6,
        hipJitInputLLVMBitcode = 100,
        hipJitInputLLVMBundledBitcode = 101,
        hipJitInputLLVMArchivesOfBundledBitcode = 102,
        hipJitInputSpirv = 103,
        hipJitNumInputTypes = 10,
        HIPRTC_JIT_INPUT_CUBIN = 0,
        HIPRTC_JIT_INPUT_FATBINARY = 2,
        HIPRTC_JIT_INPUT_LIBRARY = 4,
        HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE = 102,
        HIPRTC_JIT_INPUT_LLVM_BITCODE = 100,
        HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE = 101,
        HIPRTC_JIT_INPUT_NVVM = 5,
        HIPRTC_JIT_INPUT_OBJECT = 3,
        HIPRTC_JIT_INPUT_PTX = 1,
        HIPRTC_JIT_INPUT_SPIRV = 103,
        HIPRTC_JIT_NUM_INPUT_TYPES = 10,
        HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES = 6,
    }
    hipJitCacheMode: u32 {
        hipJitCacheOptionNone = 0,
        hipJitCacheOptionCG = 1,
        hipJitCacheOptionCA = 2,
    }
    hipJitFallback: u32 {
        hipJitPreferPTX = 0,
        hipJitPreferBinary = 1,
    }
    hipLibraryOption_e: u32 {
        hipLibraryHostUniversalFunctionAndDataTable = 0,
        hipLibraryBinaryIsPreserved = 1,
    }
    /// Where an address points. `hipMemoryTypeUnregistered` is host memory that HIP does not know.
    hipMemoryType: u32 {
        hipMemoryTypeUnregistered = 0,
        hipMemoryTypeHost = 1,
        hipMemoryTypeDevice = 2,
        hipMemoryTypeManaged = 3,
        hipMemoryTypeArray = 10,
        hipMemoryTypeUnified = 11,
    }
    #[must_use]
    /// The status of a HIP call. A kernel's own failure comes later, from a call that waits for it.
    hipError_t: u32 {
        hipSuccess = 0,
        hipErrorInvalidValue = 1,
        hipErrorOutOfMemory = 2,
        hipErrorMemoryAllocation = 2,
        hipErrorNotInitialized = 3,
        hipErrorInitializationError = 3,
        hipErrorDeinitialized = 4,
        hipErrorProfilerDisabled = 5,
        hipErrorProfilerNotInitialized = 6,
        hipErrorProfilerAlreadyStarted = 7,
        hipErrorProfilerAlreadyStopped = 8,
        hipErrorInvalidConfiguration = 9,
        hipErrorInvalidPitchValue = 12,
        hipErrorInvalidSymbol = 13,
        hipErrorInvalidDevicePointer = 17,
        hipErrorInvalidMemcpyDirection = 21,
        hipErrorInsufficientDriver = 35,
        hipErrorMissingConfiguration = 52,
        hipErrorPriorLaunchFailure = 53,
        hipErrorInvalidDeviceFunction = 98,
        hipErrorNoDevice = 100,
        hipErrorInvalidDevice = 101,
        hipErrorInvalidImage = 200,
        hipErrorInvalidContext = 201,
        hipErrorContextAlreadyCurrent = 202,
        hipErrorMapFailed = 205,
        hipErrorMapBufferObjectFailed = 205,
        hipErrorUnmapFailed = 206,
        hipErrorArrayIsMapped = 207,
        hipErrorAlreadyMapped = 208,
        hipErrorNoBinaryForGpu = 209,
        hipErrorAlreadyAcquired = 210,
        hipErrorNotMapped = 211,
        hipErrorNotMappedAsArray = 212,
        hipErrorNotMappedAsPointer = 213,
        hipErrorECCNotCorrectable = 214,
        hipErrorUnsupportedLimit = 215,
        hipErrorContextAlreadyInUse = 216,
        hipErrorPeerAccessUnsupported = 217,
        hipErrorInvalidKernelFile = 218,
        hipErrorInvalidGraphicsContext = 219,
        hipErrorInvalidSource = 300,
        hipErrorFileNotFound = 301,
        hipErrorSharedObjectSymbolNotFound = 302,
        hipErrorSharedObjectInitFailed = 303,
        hipErrorOperatingSystem = 304,
        hipErrorInvalidHandle = 400,
        hipErrorInvalidResourceHandle = 400,
        hipErrorIllegalState = 401,
        hipErrorNotFound = 500,
        hipErrorNotReady = 600,
        hipErrorIllegalAddress = 700,
        hipErrorLaunchOutOfResources = 701,
        hipErrorLaunchTimeOut = 702,
        hipErrorPeerAccessAlreadyEnabled = 704,
        hipErrorPeerAccessNotEnabled = 705,
        hipErrorSetOnActiveProcess = 708,
        hipErrorContextIsDestroyed = 709,
        hipErrorAssert = 710,
        hipErrorHostMemoryAlreadyRegistered = 712,
        hipErrorHostMemoryNotRegistered = 713,
        hipErrorLaunchFailure = 719,
        hipErrorCooperativeLaunchTooLarge = 720,
        hipErrorNotSupported = 801,
        hipErrorStreamCaptureUnsupported = 900,
        hipErrorStreamCaptureInvalidated = 901,
        hipErrorStreamCaptureMerge = 902,
        hipErrorStreamCaptureUnmatched = 903,
        hipErrorStreamCaptureUnjoined = 904,
        hipErrorStreamCaptureIsolation = 905,
        hipErrorStreamCaptureImplicit = 906,
        hipErrorCapturedEvent = 907,
        hipErrorStreamCaptureWrongThread = 908,
        hipErrorGraphExecUpdateFailure = 910,
        hipErrorInvalidChannelDescriptor = 911,
        hipErrorInvalidTexture = 912,
        hipErrorUnknown = 999,
        hipErrorRuntimeMemory = 1052,
        hipErrorRuntimeOther = 1053,
        hipErrorInvalidResourceType = 914,
        hipErrorInvalidResourceConfiguration = 915,
        hipErrorStreamDetached = 916,
        hipErrorInvalidClusterSize = 1054,
        hipErrorTbd = 1055,
    }
    /// What [`hipDeviceGetAttribute`] can be asked. The numbers are not CUDA's.
    hipDeviceAttribute_t: u32 {
        hipDeviceAttributeEccEnabled = 0,
        hipDeviceAttributeAccessPolicyMaxWindowSize = 1,
        hipDeviceAttributeAsyncEngineCount = 2,
        hipDeviceAttributeCanMapHostMemory = 3,
        hipDeviceAttributeCanUseHostPointerForRegisteredMem = 4,
        hipDeviceAttributeClockRate = 5,
        hipDeviceAttributeComputeMode = 6,
        hipDeviceAttributeComputePreemptionSupported = 7,
        hipDeviceAttributeConcurrentKernels = 8,
        hipDeviceAttributeConcurrentManagedAccess = 9,
        hipDeviceAttributeCooperativeLaunch = 10,
        hipDeviceAttributeCooperativeMultiDeviceLaunch = 11,
        hipDeviceAttributeDeviceOverlap = 12,
        hipDeviceAttributeDirectManagedMemAccessFromHost = 13,
        hipDeviceAttributeGlobalL1CacheSupported = 14,
        hipDeviceAttributeHostNativeAtomicSupported = 15,
        hipDeviceAttributeIntegrated = 16,
        hipDeviceAttributeIsMultiGpuBoard = 17,
        hipDeviceAttributeKernelExecTimeout = 18,
        hipDeviceAttributeL2CacheSize = 19,
        hipDeviceAttributeLocalL1CacheSupported = 20,
        hipDeviceAttributeLuid = 21,
        hipDeviceAttributeLuidDeviceNodeMask = 22,
        hipDeviceAttributeComputeCapabilityMajor = 23,
        hipDeviceAttributeManagedMemory = 24,
        hipDeviceAttributeMaxBlocksPerMultiProcessor = 25,
        hipDeviceAttributeMaxBlockDimX = 26,
        hipDeviceAttributeMaxBlockDimY = 27,
        hipDeviceAttributeMaxBlockDimZ = 28,
        hipDeviceAttributeMaxGridDimX = 29,
        hipDeviceAttributeMaxGridDimY = 30,
        hipDeviceAttributeMaxGridDimZ = 31,
        hipDeviceAttributeMaxSurface1D = 32,
        hipDeviceAttributeMaxSurface1DLayered = 33,
        hipDeviceAttributeMaxSurface2D = 34,
        hipDeviceAttributeMaxSurface2DLayered = 35,
        hipDeviceAttributeMaxSurface3D = 36,
        hipDeviceAttributeMaxSurfaceCubemap = 37,
        hipDeviceAttributeMaxSurfaceCubemapLayered = 38,
        hipDeviceAttributeMaxTexture1DWidth = 39,
        hipDeviceAttributeMaxTexture1DLayered = 40,
        hipDeviceAttributeMaxTexture1DLinear = 41,
        hipDeviceAttributeMaxTexture1DMipmap = 42,
        hipDeviceAttributeMaxTexture2DWidth = 43,
        hipDeviceAttributeMaxTexture2DHeight = 44,
        hipDeviceAttributeMaxTexture2DGather = 45,
        hipDeviceAttributeMaxTexture2DLayered = 46,
        hipDeviceAttributeMaxTexture2DLinear = 47,
        hipDeviceAttributeMaxTexture2DMipmap = 48,
        hipDeviceAttributeMaxTexture3DWidth = 49,
        hipDeviceAttributeMaxTexture3DHeight = 50,
        hipDeviceAttributeMaxTexture3DDepth = 51,
        hipDeviceAttributeMaxTexture3DAlt = 52,
        hipDeviceAttributeMaxTextureCubemap = 53,
        hipDeviceAttributeMaxTextureCubemapLayered = 54,
        hipDeviceAttributeMaxThreadsDim = 55,
        hipDeviceAttributeMaxThreadsPerBlock = 56,
        hipDeviceAttributeMaxThreadsPerMultiProcessor = 57,
        hipDeviceAttributeMaxPitch = 58,
        hipDeviceAttributeMemoryBusWidth = 59,
        hipDeviceAttributeMemoryClockRate = 60,
        hipDeviceAttributeComputeCapabilityMinor = 61,
        hipDeviceAttributeMultiGpuBoardGroupID = 62,
        hipDeviceAttributeMultiprocessorCount = 63,
        hipDeviceAttributeUnused1 = 64,
        hipDeviceAttributePageableMemoryAccess = 65,
        hipDeviceAttributePageableMemoryAccessUsesHostPageTables = 66,
        hipDeviceAttributePciBusId = 67,
        hipDeviceAttributePciDeviceId = 68,
        hipDeviceAttributePciDomainId = 69,
        hipDeviceAttributePciDomainID = 69,
        hipDeviceAttributePersistingL2CacheMaxSize = 70,
        hipDeviceAttributeMaxRegistersPerBlock = 71,
        hipDeviceAttributeMaxRegistersPerMultiprocessor = 72,
        hipDeviceAttributeReservedSharedMemPerBlock = 73,
        hipDeviceAttributeMaxSharedMemoryPerBlock = 74,
        hipDeviceAttributeSharedMemPerBlockOptin = 75,
        hipDeviceAttributeSharedMemPerMultiprocessor = 76,
        hipDeviceAttributeSingleToDoublePrecisionPerfRatio = 77,
        hipDeviceAttributeStreamPrioritiesSupported = 78,
        hipDeviceAttributeSurfaceAlignment = 79,
        hipDeviceAttributeTccDriver = 80,
        hipDeviceAttributeTextureAlignment = 81,
        hipDeviceAttributeTexturePitchAlignment = 82,
        hipDeviceAttributeTotalConstantMemory = 83,
        hipDeviceAttributeTotalGlobalMem = 84,
        hipDeviceAttributeUnifiedAddressing = 85,
        hipDeviceAttributeUnused2 = 86,
        hipDeviceAttributeWarpSize = 87,
        hipDeviceAttributeMemoryPoolsSupported = 88,
        hipDeviceAttributeVirtualMemoryManagementSupported = 89,
        hipDeviceAttributeHostRegisterSupported = 90,
        hipDeviceAttributeMemoryPoolSupportedHandleTypes = 91,
        hipDeviceAttributeHostNumaId = 92,
        hipDeviceAttributeCudaCompatibleEnd = 9999,
        hipDeviceAttributeClockInstructionRate = 10000,
        hipDeviceAttributeUnused3 = 10001,
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor = 10002,
        hipDeviceAttributeUnused4 = 10003,
        hipDeviceAttributeUnused5 = 10004,
        hipDeviceAttributeHdpMemFlushCntl = 10005,
        hipDeviceAttributeHdpRegFlushCntl = 10006,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc = 10007,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim = 10008,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim = 10009,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem = 10010,
        hipDeviceAttributeIsLargeBar = 10011,
        hipDeviceAttributeAsicRevision = 10012,
        hipDeviceAttributeCanUseStreamWaitValue = 10013,
        hipDeviceAttributeImageSupport = 10014,
        hipDeviceAttributePhysicalMultiProcessorCount = 10015,
        hipDeviceAttributeFineGrainSupport = 10016,
        hipDeviceAttributeWallClockRate = 10017,
        hipDeviceAttributeNumberOfXccs = 10018,
        hipDeviceAttributeMaxAvailableVgprsPerThread = 10019,
        hipDeviceAttributePciChipId = 10020,
        hipDeviceAttributeDmaBufSupported = 93,
        hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported = 94,
        hipDeviceAttributeHandleTypeFabricSupported = 95,
        hipDeviceAttributeExpertSchedMode = 10021,
        hipDeviceAttributeMaxDynDataPrefetchRegions = 10022,
        hipDeviceAttributeAmdSpecificEnd = 19999,
        hipDeviceAttributeCudaCompatibleBegin = 0,
        hipDeviceAttributeAmdSpecificBegin = 10000,
        hipDeviceAttributeVendorSpecificBegin = 20000,
    }
    hipDriverProcAddressQueryResult: u32 {
        HIP_GET_PROC_ADDRESS_SUCCESS = 0,
        HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
        HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
    }
    hipComputeMode: u32 {
        hipComputeModeDefault = 0,
        hipComputeModeExclusive = 1,
        hipComputeModeProhibited = 2,
        hipComputeModeExclusiveProcess = 3,
    }
    hipFlushGPUDirectRDMAWritesOptions: u32 {
        hipFlushGPUDirectRDMAWritesOptionHost = 1,
        hipFlushGPUDirectRDMAWritesOptionMemOps = 2,
    }
    hipGPUDirectRDMAWritesOrdering: u32 {
        hipGPUDirectRDMAWritesOrderingNone = 0,
        hipGPUDirectRDMAWritesOrderingOwner = 100,
        hipGPUDirectRDMAWritesOrderingAllDevices = 200,
    }
    hipChannelFormatKind: u32 {
        hipChannelFormatKindSigned = 0,
        hipChannelFormatKindUnsigned = 1,
        hipChannelFormatKindFloat = 2,
        hipChannelFormatKindNone = 3,
    }
    hipArray_Format: u32 {
        HIP_AD_FORMAT_UNSIGNED_INT8 = 1,
        HIP_AD_FORMAT_UNSIGNED_INT16 = 2,
        HIP_AD_FORMAT_UNSIGNED_INT32 = 3,
        HIP_AD_FORMAT_SIGNED_INT8 = 8,
        HIP_AD_FORMAT_SIGNED_INT16 = 9,
        HIP_AD_FORMAT_SIGNED_INT32 = 10,
        HIP_AD_FORMAT_HALF = 16,
        HIP_AD_FORMAT_FLOAT = 32,
    }
    hipResourceType: u32 {
        hipResourceTypeArray = 0,
        hipResourceTypeMipmappedArray = 1,
        hipResourceTypeLinear = 2,
        hipResourceTypePitch2D = 3,
    }
    HIPresourcetype_enum: u32 {
        HIP_RESOURCE_TYPE_ARRAY = 0,
        HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1,
        HIP_RESOURCE_TYPE_LINEAR = 2,
        HIP_RESOURCE_TYPE_PITCH2D = 3,
    }
    HIPaddress_mode_enum: u32 {
        HIP_TR_ADDRESS_MODE_WRAP = 0,
        HIP_TR_ADDRESS_MODE_CLAMP = 1,
        HIP_TR_ADDRESS_MODE_MIRROR = 2,
        HIP_TR_ADDRESS_MODE_BORDER = 3,
    }
    HIPfilter_mode_enum: u32 {
        HIP_TR_FILTER_MODE_POINT = 0,
        HIP_TR_FILTER_MODE_LINEAR = 1,
    }
    hipResourceViewFormat: u32 {
        hipResViewFormatNone = 0,
        hipResViewFormatUnsignedChar1 = 1,
        hipResViewFormatUnsignedChar2 = 2,
        hipResViewFormatUnsignedChar4 = 3,
        hipResViewFormatSignedChar1 = 4,
        hipResViewFormatSignedChar2 = 5,
        hipResViewFormatSignedChar4 = 6,
        hipResViewFormatUnsignedShort1 = 7,
        hipResViewFormatUnsignedShort2 = 8,
        hipResViewFormatUnsignedShort4 = 9,
        hipResViewFormatSignedShort1 = 10,
        hipResViewFormatSignedShort2 = 11,
        hipResViewFormatSignedShort4 = 12,
        hipResViewFormatUnsignedInt1 = 13,
        hipResViewFormatUnsignedInt2 = 14,
        hipResViewFormatUnsignedInt4 = 15,
        hipResViewFormatSignedInt1 = 16,
        hipResViewFormatSignedInt2 = 17,
        hipResViewFormatSignedInt4 = 18,
        hipResViewFormatHalf1 = 19,
        hipResViewFormatHalf2 = 20,
        hipResViewFormatHalf4 = 21,
        hipResViewFormatFloat1 = 22,
        hipResViewFormatFloat2 = 23,
        hipResViewFormatFloat4 = 24,
        hipResViewFormatUnsignedBlockCompressed1 = 25,
        hipResViewFormatUnsignedBlockCompressed2 = 26,
        hipResViewFormatUnsignedBlockCompressed3 = 27,
        hipResViewFormatUnsignedBlockCompressed4 = 28,
        hipResViewFormatSignedBlockCompressed4 = 29,
        hipResViewFormatUnsignedBlockCompressed5 = 30,
        hipResViewFormatSignedBlockCompressed5 = 31,
        hipResViewFormatUnsignedBlockCompressed6H = 32,
        hipResViewFormatSignedBlockCompressed6H = 33,
        hipResViewFormatUnsignedBlockCompressed7 = 34,
    }
    HIPresourceViewFormat_enum: u32 {
        HIP_RES_VIEW_FORMAT_NONE = 0,
        HIP_RES_VIEW_FORMAT_UINT_1X8 = 1,
        HIP_RES_VIEW_FORMAT_UINT_2X8 = 2,
        HIP_RES_VIEW_FORMAT_UINT_4X8 = 3,
        HIP_RES_VIEW_FORMAT_SINT_1X8 = 4,
        HIP_RES_VIEW_FORMAT_SINT_2X8 = 5,
        HIP_RES_VIEW_FORMAT_SINT_4X8 = 6,
        HIP_RES_VIEW_FORMAT_UINT_1X16 = 7,
        HIP_RES_VIEW_FORMAT_UINT_2X16 = 8,
        HIP_RES_VIEW_FORMAT_UINT_4X16 = 9,
        HIP_RES_VIEW_FORMAT_SINT_1X16 = 10,
        HIP_RES_VIEW_FORMAT_SINT_2X16 = 11,
        HIP_RES_VIEW_FORMAT_SINT_4X16 = 12,
        HIP_RES_VIEW_FORMAT_UINT_1X32 = 13,
        HIP_RES_VIEW_FORMAT_UINT_2X32 = 14,
        HIP_RES_VIEW_FORMAT_UINT_4X32 = 15,
        HIP_RES_VIEW_FORMAT_SINT_1X32 = 16,
        HIP_RES_VIEW_FORMAT_SINT_2X32 = 17,
        HIP_RES_VIEW_FORMAT_SINT_4X32 = 18,
        HIP_RES_VIEW_FORMAT_FLOAT_1X16 = 19,
        HIP_RES_VIEW_FORMAT_FLOAT_2X16 = 20,
        HIP_RES_VIEW_FORMAT_FLOAT_4X16 = 21,
        HIP_RES_VIEW_FORMAT_FLOAT_1X32 = 22,
        HIP_RES_VIEW_FORMAT_FLOAT_2X32 = 23,
        HIP_RES_VIEW_FORMAT_FLOAT_4X32 = 24,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC1 = 25,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC2 = 26,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC3 = 27,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC4 = 28,
        HIP_RES_VIEW_FORMAT_SIGNED_BC4 = 29,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC5 = 30,
        HIP_RES_VIEW_FORMAT_SIGNED_BC5 = 31,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H = 32,
        HIP_RES_VIEW_FORMAT_SIGNED_BC6H = 33,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC7 = 34,
    }
    /// The direction of a copy. `hipMemcpyDefault` works it out from the two addresses.
    hipMemcpyKind: u32 {
        hipMemcpyHostToHost = 0,
        hipMemcpyHostToDevice = 1,
        hipMemcpyDeviceToHost = 2,
        hipMemcpyDeviceToDevice = 3,
        hipMemcpyDefault = 4,
        hipMemcpyDeviceToDeviceNoCU = 1024,
    }
    hipMemLocationType: u32 {
        hipMemLocationTypeInvalid = 0,
        hipMemLocationTypeNone = 0,
        hipMemLocationTypeDevice = 1,
        hipMemLocationTypeHost = 2,
        hipMemLocationTypeHostNuma = 3,
        hipMemLocationTypeHostNumaCurrent = 4,
    }
    hipMemcpyFlags: u32 {
        hipMemcpyFlagDefault = 0,
        hipMemcpyFlagExtPreferCE = 256,
        hipMemcpyFlagExtOpSwap = 512,
        hipMemcpyFlagExtOpIndirectSrc = 1024,
        hipMemcpyFlagExtOpIndirectDst = 2048,
        hipMemcpyFlagPreferOverlapWithCompute = 1,
    }
    hipMemcpySrcAccessOrder: u32 {
        hipMemcpySrcAccessOrderInvalid = 0,
        hipMemcpySrcAccessOrderStream = 1,
        hipMemcpySrcAccessOrderDuringApiCall = 2,
        hipMemcpySrcAccessOrderAny = 3,
        hipMemcpySrcAccessOrderMax = 2147483647,
    }
    hipMemcpy3DOperandType: u32 {
        hipMemcpyOperandTypePointer = 1,
        hipMemcpyOperandTypeArray = 2,
        hipMemcpyOperandTypeMax = 2147483647,
    }
    hipFunction_attribute: u32 {
        HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
        HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
        HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2,
        HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
        HIP_FUNC_ATTRIBUTE_NUM_REGS = 4,
        HIP_FUNC_ATTRIBUTE_PTX_VERSION = 5,
        HIP_FUNC_ATTRIBUTE_BINARY_VERSION = 6,
        HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7,
        HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
        HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
        HIP_FUNC_ATTRIBUTE_CLUSTER_DIM_MUST_BE_SET = 10,
        HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11,
        HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12,
        HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13,
        HIP_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14,
        HIP_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15,
        HIP_FUNC_ATTRIBUTE_MAX = 16,
    }
    hipPointer_attribute: u32 {
        HIP_POINTER_ATTRIBUTE_CONTEXT = 1,
        HIP_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
        HIP_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
        HIP_POINTER_ATTRIBUTE_HOST_POINTER = 4,
        HIP_POINTER_ATTRIBUTE_P2P_TOKENS = 5,
        HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6,
        HIP_POINTER_ATTRIBUTE_BUFFER_ID = 7,
        HIP_POINTER_ATTRIBUTE_IS_MANAGED = 8,
        HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
        HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE = 10,
        HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
        HIP_POINTER_ATTRIBUTE_RANGE_SIZE = 12,
        HIP_POINTER_ATTRIBUTE_MAPPED = 13,
        HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14,
        HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15,
        HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16,
        HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17,
    }
    hipTextureAddressMode: u32 {
        hipAddressModeWrap = 0,
        hipAddressModeClamp = 1,
        hipAddressModeMirror = 2,
        hipAddressModeBorder = 3,
    }
    hipTextureFilterMode: u32 {
        hipFilterModePoint = 0,
        hipFilterModeLinear = 1,
    }
    hipTextureReadMode: u32 {
        hipReadModeElementType = 0,
        hipReadModeNormalizedFloat = 1,
    }
    hipSurfaceBoundaryMode: u32 {
        hipBoundaryModeZero = 0,
        hipBoundaryModeTrap = 1,
        hipBoundaryModeClamp = 2,
    }
    hipDeviceP2PAttr: u32 {
        hipDevP2PAttrPerformanceRank = 0,
        hipDevP2PAttrAccessSupported = 1,
        hipDevP2PAttrNativeAtomicSupported = 2,
        hipDevP2PAttrHipArrayAccessSupported = 3,
    }
    hipDriverEntryPointQueryResult: u32 {
        hipDriverEntryPointSuccess = 0,
        hipDriverEntryPointSymbolNotFound = 1,
        hipDriverEntryPointVersionNotSufficent = 2,
    }
    /// A limit that [`hipDeviceGetLimit`] reads.
    hipLimit_t: u32 {
        hipLimitStackSize = 0,
        hipLimitPrintfFifoSize = 1,
        hipLimitMallocHeapSize = 2,
        hipExtLimitScratchMin = 4096,
        hipExtLimitScratchMax = 4097,
        hipExtLimitScratchCurrent = 4098,
        hipLimitRange = 4099,
    }
    hipStreamBatchMemOpType: u32 {
        hipStreamMemOpWaitValue32 = 1,
        hipStreamMemOpWriteValue32 = 2,
        hipStreamMemOpWaitValue64 = 4,
        hipStreamMemOpWriteValue64 = 5,
        hipStreamMemOpBarrier = 6,
        hipStreamMemOpFlushRemoteWrites = 3,
    }
    hipMemoryAdvise: u32 {
        hipMemAdviseSetReadMostly = 1,
        hipMemAdviseUnsetReadMostly = 2,
        hipMemAdviseSetPreferredLocation = 3,
        hipMemAdviseUnsetPreferredLocation = 4,
        hipMemAdviseSetAccessedBy = 5,
        hipMemAdviseUnsetAccessedBy = 6,
        hipMemAdviseSetCoarseGrain = 100,
        hipMemAdviseUnsetCoarseGrain = 101,
    }
    hipMemRangeCoherencyMode: u32 {
        hipMemRangeCoherencyModeFineGrain = 0,
        hipMemRangeCoherencyModeCoarseGrain = 1,
        hipMemRangeCoherencyModeIndeterminate = 2,
    }
    hipMemRangeAttribute: u32 {
        hipMemRangeAttributeReadMostly = 1,
        hipMemRangeAttributePreferredLocation = 2,
        hipMemRangeAttributeAccessedBy = 3,
        hipMemRangeAttributeLastPrefetchLocation = 4,
        hipMemRangeAttributeCoherencyMode = 100,
    }
    hipMemPoolAttr: u32 {
        hipMemPoolReuseFollowEventDependencies = 1,
        hipMemPoolReuseAllowOpportunistic = 2,
        hipMemPoolReuseAllowInternalDependencies = 3,
        hipMemPoolAttrReleaseThreshold = 4,
        hipMemPoolAttrReservedMemCurrent = 5,
        hipMemPoolAttrReservedMemHigh = 6,
        hipMemPoolAttrUsedMemCurrent = 7,
        hipMemPoolAttrUsedMemHigh = 8,
    }
    hipMemAccessFlags: u32 {
        hipMemAccessFlagsProtNone = 0,
        hipMemAccessFlagsProtRead = 1,
        hipMemAccessFlagsProtReadWrite = 3,
    }
    hipMemAllocationType: u32 {
        hipMemAllocationTypeInvalid = 0,
        hipMemAllocationTypePinned = 1,
        hipMemAllocationTypeManaged = 2,
        hipMemAllocationTypeUncached = 1073741824,
        hipMemAllocationTypeMax = 2147483647,
    }
    hipMemAllocationHandleType: u32 {
        hipMemHandleTypeNone = 0,
        hipMemHandleTypePosixFileDescriptor = 1,
        hipMemHandleTypeWin32 = 2,
        hipMemHandleTypeFabric = 8,
        hipMemHandleTypeWin32Kmt = 4,
    }
    hipFuncAttribute: u32 {
        hipFuncAttributeMaxDynamicSharedMemorySize = 8,
        hipFuncAttributePreferredSharedMemoryCarveout = 9,
        hipFuncAttributeClusterDimMustBeSet = 10,
        hipFuncAttributeRequiredClusterWidth = 11,
        hipFuncAttributeRequiredClusterHeight = 12,
        hipFuncAttributeRequiredClusterDepth = 13,
        hipFuncAttributeNonPortableClusterSizeAllowed = 14,
        hipFuncAttributeClusterSchedulingPolicyPreference = 15,
        hipFuncAttributeMax = 16,
    }
    hipFuncCache_t: u32 {
        hipFuncCachePreferNone = 0,
        hipFuncCachePreferShared = 1,
        hipFuncCachePreferL1 = 2,
        hipFuncCachePreferEqual = 3,
    }
    hipSharedMemConfig: u32 {
        hipSharedMemBankSizeDefault = 0,
        hipSharedMemBankSizeFourByte = 1,
        hipSharedMemBankSizeEightByte = 2,
    }
    hipExternalMemoryHandleType_enum: u32 {
        hipExternalMemoryHandleTypeOpaqueFd = 1,
        hipExternalMemoryHandleTypeOpaqueWin32 = 2,
        hipExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
        hipExternalMemoryHandleTypeD3D12Heap = 4,
        hipExternalMemoryHandleTypeD3D12Resource = 5,
        hipExternalMemoryHandleTypeD3D11Resource = 6,
        hipExternalMemoryHandleTypeD3D11ResourceKmt = 7,
        hipExternalMemoryHandleTypeNvSciBuf = 8,
    }
    hipExternalSemaphoreHandleType_enum: u32 {
        hipExternalSemaphoreHandleTypeOpaqueFd = 1,
        hipExternalSemaphoreHandleTypeOpaqueWin32 = 2,
        hipExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3,
        hipExternalSemaphoreHandleTypeD3D12Fence = 4,
        hipExternalSemaphoreHandleTypeD3D11Fence = 5,
        hipExternalSemaphoreHandleTypeNvSciSync = 6,
        hipExternalSemaphoreHandleTypeKeyedMutex = 7,
        hipExternalSemaphoreHandleTypeKeyedMutexKmt = 8,
        hipExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9,
        hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10,
    }
    hipGraphicsRegisterFlags: u32 {
        hipGraphicsRegisterFlagsNone = 0,
        hipGraphicsRegisterFlagsReadOnly = 1,
        hipGraphicsRegisterFlagsWriteDiscard = 2,
        hipGraphicsRegisterFlagsSurfaceLoadStore = 4,
        hipGraphicsRegisterFlagsTextureGather = 8,
    }
    hipGraphNodeType: u32 {
        hipGraphNodeTypeKernel = 0,
        hipGraphNodeTypeMemcpy = 1,
        hipGraphNodeTypeMemset = 2,
        hipGraphNodeTypeHost = 3,
        hipGraphNodeTypeGraph = 4,
        hipGraphNodeTypeEmpty = 5,
        hipGraphNodeTypeWaitEvent = 6,
        hipGraphNodeTypeEventRecord = 7,
        hipGraphNodeTypeExtSemaphoreSignal = 8,
        hipGraphNodeTypeExtSemaphoreWait = 9,
        hipGraphNodeTypeMemAlloc = 10,
        hipGraphNodeTypeMemFree = 11,
        hipGraphNodeTypeMemcpyFromSymbol = 12,
        hipGraphNodeTypeMemcpyToSymbol = 13,
        hipGraphNodeTypeBatchMemOp = 14,
        hipGraphNodeTypeCount = 15,
    }
    hipAccessProperty: u32 {
        hipAccessPropertyNormal = 0,
        hipAccessPropertyStreaming = 1,
        hipAccessPropertyPersisting = 2,
    }
    hipLaunchMemSyncDomain: u32 {
        hipLaunchMemSyncDomainDefault = 0,
        hipLaunchMemSyncDomainRemote = 1,
    }
    hipSynchronizationPolicy: u32 {
        hipSyncPolicyAuto = 1,
        hipSyncPolicySpin = 2,
        hipSyncPolicyYield = 3,
        hipSyncPolicyBlockingSync = 4,
    }
    hipLaunchAttributeID: u32 {
        hipLaunchAttributeAccessPolicyWindow = 1,
        hipLaunchAttributeCooperative = 2,
        hipLaunchAttributeSynchronizationPolicy = 3,
        hipLaunchAttributePriority = 8,
        hipLaunchAttributeMemSyncDomainMap = 9,
        hipLaunchAttributeMemSyncDomain = 10,
        hipLaunchAttributeIgnore = 0,
        hipLaunchAttributeClusterDimension = 4,
        hipLaunchAttributeClusterSchedulingPolicyPreference = 5,
        hipLaunchAttributeExtDynDataPrefetch = 1024,
        hipLaunchAttributeMax = 1025,
        hipDrvLaunchAttributeCooperative = 2,
        hipKernelNodeAttributeAccessPolicyWindow = 1,
        hipKernelNodeAttributeCooperative = 2,
        hipKernelNodeAttributePriority = 8,
        hipStreamAttributeAccessPolicyWindow = 1,
        hipStreamAttributeMemSyncDomain = 10,
        hipStreamAttributeMemSyncDomainMap = 9,
        hipStreamAttributePriority = 8,
        hipStreamAttributeSynchronizationPolicy = 3,
    }
    hipGraphExecUpdateResult: u32 {
        hipGraphExecUpdateSuccess = 0,
        hipGraphExecUpdateError = 1,
        hipGraphExecUpdateErrorTopologyChanged = 2,
        hipGraphExecUpdateErrorNodeTypeChanged = 3,
        hipGraphExecUpdateErrorFunctionChanged = 4,
        hipGraphExecUpdateErrorParametersChanged = 5,
        hipGraphExecUpdateErrorNotSupported = 6,
        hipGraphExecUpdateErrorUnsupportedFunctionChange = 7,
    }
    /// Which threads may not make calls such as [`hipMalloc`] during a capture: all, the capturing one, or none.
    hipStreamCaptureMode: u32 {
        hipStreamCaptureModeGlobal = 0,
        hipStreamCaptureModeThreadLocal = 1,
        hipStreamCaptureModeRelaxed = 2,
    }
    hipStreamCaptureStatus: u32 {
        hipStreamCaptureStatusNone = 0,
        hipStreamCaptureStatusActive = 1,
        hipStreamCaptureStatusInvalidated = 2,
    }
    hipStreamUpdateCaptureDependenciesFlags: u32 {
        hipStreamAddCaptureDependencies = 0,
        hipStreamSetCaptureDependencies = 1,
    }
    hipGraphMemAttributeType: u32 {
        hipGraphMemAttrUsedMemCurrent = 0,
        hipGraphMemAttrUsedMemHigh = 1,
        hipGraphMemAttrReservedMemCurrent = 2,
        hipGraphMemAttrReservedMemHigh = 3,
    }
    hipUserObjectFlags: u32 {
        hipUserObjectNoDestructorSync = 1,
    }
    hipUserObjectRetainFlags: u32 {
        hipGraphUserObjectMove = 1,
    }
    hipGraphInstantiateFlags: u32 {
        hipGraphInstantiateFlagAutoFreeOnLaunch = 1,
        hipGraphInstantiateFlagUpload = 2,
        hipGraphInstantiateFlagDeviceLaunch = 4,
        hipGraphInstantiateFlagUseNodePriority = 8,
    }
    hipGraphDebugDotFlags: u32 {
        hipGraphDebugDotFlagsVerbose = 1,
        hipGraphDebugDotFlagsKernelNodeParams = 4,
        hipGraphDebugDotFlagsMemcpyNodeParams = 8,
        hipGraphDebugDotFlagsMemsetNodeParams = 16,
        hipGraphDebugDotFlagsHostNodeParams = 32,
        hipGraphDebugDotFlagsEventNodeParams = 64,
        hipGraphDebugDotFlagsExtSemasSignalNodeParams = 128,
        hipGraphDebugDotFlagsExtSemasWaitNodeParams = 256,
        hipGraphDebugDotFlagsKernelNodeAttributes = 512,
        hipGraphDebugDotFlagsHandles = 1024,
    }
    hipGraphInstantiateResult: u32 {
        hipGraphInstantiateSuccess = 0,
        hipGraphInstantiateError = 1,
        hipGraphInstantiateInvalidStructure = 2,
        hipGraphInstantiateNodeOperationNotSupported = 3,
        hipGraphInstantiateMultipleDevicesNotSupported = 4,
    }
    hipMemAllocationGranularity_flags: u32 {
        hipMemAllocationGranularityMinimum = 0,
        hipMemAllocationGranularityRecommended = 1,
    }
    hipMemHandleType: u32 {
        hipMemHandleTypeGeneric = 0,
    }
    hipMemOperationType: u32 {
        hipMemOperationTypeMap = 1,
        hipMemOperationTypeUnmap = 2,
    }
    hipArraySparseSubresourceType: u32 {
        hipArraySparseSubresourceTypeSparseLevel = 0,
        hipArraySparseSubresourceTypeMiptail = 1,
    }
    hipGraphDependencyType: u32 {
        hipGraphDependencyTypeDefault = 0,
        hipGraphDependencyTypeProgrammatic = 1,
    }
    hipMemRangeHandleType: u32 {
        hipMemRangeHandleTypeDmaBufFd = 1,
        hipMemRangeHandleTypeMax = 2147483647,
    }
    hipMemRangeFlags: u32 {
        hipMemRangeFlagDmaBufMappingTypePcie = 1,
        hipMemRangeFlagsMax = 2147483647,
    }
    hipDevResourceType: u32 {
        hipDevResourceTypeInvalid = 0,
        hipDevResourceTypeSm = 1,
        hipDevResourceTypeWorkqueueConfig = 1000,
        hipDevResourceTypeWorkqueue = 10000,
    }
    hipDevSmResourceGroup_flags: u32 {
        hipDevSmResourceGroupDefault = 0,
        hipDevSmResourceGroupBackfill = 1,
    }
    hipDevSmResourceSplitByCount_flags: u32 {
        hipDevSmResourceSplitIgnoreSmCoscheduling = 1,
        hipDevSmResourceSplitMaxPotentialClusterSize = 2,
    }
    hipDevWorkqueueConfigScope: u32 {
        hipDevWorkqueueConfigScopeDeviceCtx = 0,
        hipDevWorkqueueConfigScopeGreenCtxBalanced = 1,
    }
    /// The type of a matrix's or vector's elements, for ROCm's math libraries.
    hipDataType: u32 {
        HIP_R_32F = 0,
        HIP_R_64F = 1,
        HIP_R_16F = 2,
        HIP_R_8I = 3,
        HIP_C_32F = 4,
        HIP_C_64F = 5,
        HIP_C_16F = 6,
        HIP_C_8I = 7,
        HIP_R_8U = 8,
        HIP_C_8U = 9,
        HIP_R_32I = 10,
        HIP_C_32I = 11,
        HIP_R_32U = 12,
        HIP_C_32U = 13,
        HIP_R_16BF = 14,
        HIP_C_16BF = 15,
        HIP_R_4I = 16,
        HIP_C_4I = 17,
        HIP_R_4U = 18,
        HIP_C_4U = 19,
        HIP_R_16I = 20,
        HIP_C_16I = 21,
        HIP_R_16U = 22,
        HIP_C_16U = 23,
        HIP_R_64I = 24,
        HIP_C_64I = 25,
        HIP_R_64U = 26,
        HIP_C_64U = 27,
        HIP_R_8F_E4M3 = 28,
        HIP_R_8F_E5M2 = 29,
        HIP_R_8F_UE8M0 = 30,
        HIP_R_6F_E2M3 = 31,
        HIP_R_6F_E3M2 = 32,
        HIP_R_4F_E2M1 = 33,
        HIP_R_8F_E4M3_FNUZ = 1000,
        HIP_R_8F_E5M2_FNUZ = 1001,
    }
    hipLibraryPropertyType: u32 {
        HIP_LIBRARY_MAJOR_VERSION = 0,
        HIP_LIBRARY_MINOR_VERSION = 1,
        HIP_LIBRARY_PATCH_LEVEL = 2,
    }
    #[must_use]
    /// The status of a hipRTC call. After `HIPRTC_ERROR_COMPILATION`, the reason is in [`hiprtcGetProgramLog`].
    hiprtcResult: u32 {
        HIPRTC_SUCCESS = 0,
        HIPRTC_ERROR_OUT_OF_MEMORY = 1,
        HIPRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
        HIPRTC_ERROR_INVALID_INPUT = 3,
        HIPRTC_ERROR_INVALID_PROGRAM = 4,
        HIPRTC_ERROR_INVALID_OPTION = 5,
        HIPRTC_ERROR_COMPILATION = 6,
        HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
        HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
        HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
        HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
        HIPRTC_ERROR_INTERNAL_ERROR = 11,
        HIPRTC_ERROR_LINKING = 100,
    }
    hipGLDeviceList: u32 {
        hipGLDeviceListAll = 1,
        hipGLDeviceListCurrentFrame = 2,
        hipGLDeviceListNextFrame = 3,
    }
}

statuses! {
    hipError_t
    hiprtcResult
}

functions! {
    from hip;
    #[doc(alias = "cudaCreateChannelDesc")]
    /// Builds an element format from the bits in each of four channels. A channel that is not used has 0.
    pub fn hipCreateChannelDesc(
        x: ::core::ffi::c_int,
        y: ::core::ffi::c_int,
        z: ::core::ffi::c_int,
        w: ::core::ffi::c_int,
        f: hipChannelFormatKind,
    ) -> hipChannelFormatDesc;
    /// Gives the precompiled HIP header for the current device's warp size, which AMD's tools use. Not every build of the runtime has it.
    pub fn __hipGetPCH(
        pch: *mut *const ::core::ffi::c_char,
        size: *mut ::core::ffi::c_uint,
    );
    #[doc(alias = "cuInit")]
    /// Starts the runtime, which the first call that needs it would do anyway. `flags` must be 0.
    pub fn hipInit(flags: ::core::ffi::c_uint) -> hipError_t;
    #[doc(alias = "cuDriverGetVersion")]
    #[doc(alias = "cudaDriverGetVersion")]
    /// Gives the same number as [`hipRuntimeGetVersion`]. It says nothing of the kernel's driver.
    pub fn hipDriverGetVersion(driverVersion: *mut ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cudaRuntimeGetVersion")]
    /// Gives the loaded runtime's version as major * 10000000 + minor * 100000 + patch. This is HIP's number, not ROCm's, and it needs no GPU.
    pub fn hipRuntimeGetVersion(runtimeVersion: *mut ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cuDeviceGet")]
    /// Checks a device's number and returns it as a [`hipDevice_t`], which is the same number.
    pub fn hipDeviceGet(
        device: *mut hipDevice_t,
        ordinal: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceComputeCapability")]
    /// Gives the first two parts of the architecture's number: 9 and 4 for gfx942. They cannot be compared with CUDA's.
    pub fn hipDeviceComputeCapability(
        major: *mut ::core::ffi::c_int,
        minor: *mut ::core::ffi::c_int,
        device: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceGetName")]
    /// Writes a device's product name, cut to fit `len` bytes with its closing NUL.
    pub fn hipDeviceGetName(
        name: *mut ::core::ffi::c_char,
        len: ::core::ffi::c_int,
        device: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceGetUuid")]
    /// Gives the 16 bytes that identify a device whatever number it has in this process.
    pub fn hipDeviceGetUuid(uuid: *mut hipUUID, device: hipDevice_t) -> hipError_t;
    #[doc(alias = "cuDeviceGetP2PAttribute")]
    #[doc(alias = "cudaDeviceGetP2PAttribute")]
    /// Reads a property of the link between two different devices, such as whether atomics cross it.
    pub fn hipDeviceGetP2PAttribute(
        value: *mut ::core::ffi::c_int,
        attr: hipDeviceP2PAttr,
        srcDevice: ::core::ffi::c_int,
        dstDevice: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceGetPCIBusId")]
    #[doc(alias = "cudaDeviceGetPCIBusId")]
    /// Writes a device's PCI address, such as `0000:03:00.0`. The buffer needs at least 13 bytes.
    pub fn hipDeviceGetPCIBusId(
        pciBusId: *mut ::core::ffi::c_char,
        len: ::core::ffi::c_int,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceGetByPCIBusId")]
    #[doc(alias = "cudaDeviceGetByPCIBusId")]
    /// Finds the device at a PCI address, which must have all four parts, as in `0000:03:00.0`.
    pub fn hipDeviceGetByPCIBusId(
        device: *mut ::core::ffi::c_int,
        pciBusId: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceTotalMem")]
    /// Gives the size of a device's memory in bytes. [`hipMemGetInfo`] also tells how much is free.
    pub fn hipDeviceTotalMem(bytes: *mut usize, device: hipDevice_t) -> hipError_t;
    #[doc(alias = "cudaDeviceSynchronize")]
    /// Blocks until every stream of the current device is idle. Other devices are not waited for.
    pub fn hipDeviceSynchronize() -> hipError_t;
    #[doc(alias = "cudaDeviceReset")]
    /// Destroys the current device's streams, pools and allocations, also those that other threads and libraries still hold.
    pub fn hipDeviceReset() -> hipError_t;
    #[doc(alias = "cudaSetDevice")]
    /// Chooses the device for this thread's later allocations, streams and launches. Every other thread keeps its own, and a new one starts on device 0.
    pub fn hipSetDevice(deviceId: ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cudaSetValidDevices")]
    /// Makes the first device of the list current, unless this thread has called [`hipSetDevice`] already.
    ///
    /// HIP 6.3 has it, and HIP 6.1 does not.
    pub fn hipSetValidDevices(
        device_arr: *mut ::core::ffi::c_int,
        len: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaGetDevice")]
    /// Gives the calling thread's current device.
    pub fn hipGetDevice(deviceId: *mut ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cuDeviceGetCount")]
    #[doc(alias = "cudaGetDeviceCount")]
    /// Counts the GPUs that the process may use. With none, the status is `hipErrorNoDevice`.
    pub fn hipGetDeviceCount(count: *mut ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cuDeviceGetAttribute")]
    #[doc(alias = "cudaDeviceGetAttribute")]
    /// Reads one property of a device as an `int`. A size that does not fit, such as the total memory, is capped at `i32::MAX`.
    pub fn hipDeviceGetAttribute(
        pi: *mut ::core::ffi::c_int,
        attr: hipDeviceAttribute_t,
        deviceId: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGetDefaultMemPool")]
    /// Gives the pool that a device starts with, which cannot be destroyed.
    pub fn hipDeviceGetDefaultMemPool(
        mem_pool: *mut hipMemPool_t,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceSetMemPool")]
    /// Chooses the pool that [`hipMallocAsync`] uses for a device. The pool must be on that device.
    ///
    /// From HIP 7.0, it fails during a capture with `hipErrorStreamCaptureUnsupported`.
    pub fn hipDeviceSetMemPool(
        device: ::core::ffi::c_int,
        mem_pool: hipMemPool_t,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGetMemPool")]
    /// Gives the pool that [`hipMallocAsync`] now uses for a device.
    pub fn hipDeviceGetMemPool(
        mem_pool: *mut hipMemPool_t,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaGetDeviceProperties")]
    /// Fills in a device's name, architecture, memory size and limits.
    pub fn hipGetDevicePropertiesR0600(
        prop: *mut hipDeviceProp_tR0600,
        deviceId: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGetTexture1DLinearMaxWidth")]
    /// Tells how many elements of a format a texture over linear memory may have.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipDeviceGetTexture1DLinearMaxWidth(
        max_width: *mut usize,
        desc: *const hipChannelFormatDesc,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceSetCacheConfig")]
    /// States a preference between cache and shared memory for the current device. Most AMD GPUs have a fixed split and ignore it.
    ///
    /// From HIP 7.0, it fails during a capture with `hipErrorStreamCaptureUnsupported`.
    pub fn hipDeviceSetCacheConfig(cacheConfig: hipFuncCache_t) -> hipError_t;
    #[doc(alias = "cudaDeviceGetCacheConfig")]
    /// Always answers `hipFuncCachePreferNone`, whatever was set.
    pub fn hipDeviceGetCacheConfig(cacheConfig: *mut hipFuncCache_t) -> hipError_t;
    #[doc(alias = "cuCtxGetLimit")]
    #[doc(alias = "cudaDeviceGetLimit")]
    /// Reads a limit of the current device, such as a thread's stack size. A limit that AMD lacks gives `hipErrorUnsupportedLimit`.
    pub fn hipDeviceGetLimit(pValue: *mut usize, limit: hipLimit_t) -> hipError_t;
    #[doc(alias = "cuCtxSetLimit")]
    #[doc(alias = "cudaDeviceSetLimit")]
    /// Changes a thread's stack size, the heap for `malloc` in kernels, or the scratch limit of the current device, in bytes.
    pub fn hipDeviceSetLimit(limit: hipLimit_t, value: usize) -> hipError_t;
    #[doc(alias = "cudaDeviceGetSharedMemConfig")]
    /// Gives the width of a bank of shared memory, which is always four bytes.
    pub fn hipDeviceGetSharedMemConfig(pConfig: *mut hipSharedMemConfig) -> hipError_t;
    #[doc(alias = "cudaGetDeviceFlags")]
    /// Reads the current device's scheduling flag. The other flags of [`hipSetDeviceFlags`] are not kept.
    pub fn hipGetDeviceFlags(flags: *mut ::core::ffi::c_uint) -> hipError_t;
    #[doc(alias = "cudaDeviceSetSharedMemConfig")]
    /// Accepts a width for the banks of shared memory, and changes nothing.
    ///
    /// From HIP 7.0, it fails during a capture with `hipErrorStreamCaptureUnsupported`.
    pub fn hipDeviceSetSharedMemConfig(config: hipSharedMemConfig) -> hipError_t;
    #[doc(alias = "cudaSetDeviceFlags")]
    /// Chooses whether the host spins or sleeps while it waits for the current device. `hipDeviceScheduleBlockingSync` sleeps, and so frees a core.
    pub fn hipSetDeviceFlags(flags: ::core::ffi::c_uint) -> hipError_t;
    #[doc(alias = "cudaChooseDevice")]
    /// Finds the device that meets the most of the properties that are not zero. It succeeds even if none is met, and does not make the device current.
    pub fn hipChooseDeviceR0600(
        device: *mut ::core::ffi::c_int,
        prop: *const hipDeviceProp_tR0600,
    ) -> hipError_t;
    /// Tells how two different devices are connected, as one of HSA's link types, and over how many hops.
    pub fn hipExtGetLinkTypeAndHopCount(
        device1: ::core::ffi::c_int,
        device2: ::core::ffi::c_int,
        linktype: *mut u32,
        hopcount: *mut u32,
    ) -> hipError_t;
    #[doc(alias = "cuIpcGetMemHandle")]
    #[doc(alias = "cudaIpcGetMemHandle")]
    /// Describes a device allocation in 64 bytes, which another process can give to [`hipIpcOpenMemHandle`].
    pub fn hipIpcGetMemHandle(
        handle: *mut hipIpcMemHandle_t,
        devPtr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuIpcOpenMemHandle")]
    #[doc(alias = "cudaIpcOpenMemHandle")]
    /// Maps another process's allocation, possibly at another address. `flags` must be `hipIpcMemLazyEnablePeerAccess`, and the exporting process cannot open its own handle.
    pub fn hipIpcOpenMemHandle(
        devPtr: *mut *mut ::core::ffi::c_void,
        handle: hipIpcMemHandle_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuIpcCloseMemHandle")]
    #[doc(alias = "cudaIpcCloseMemHandle")]
    /// Waits for the device, then unmaps memory from [`hipIpcOpenMemHandle`]. The allocation stays with its owner.
    pub fn hipIpcCloseMemHandle(devPtr: *mut ::core::ffi::c_void) -> hipError_t;
    #[doc(alias = "cuIpcGetEventHandle")]
    #[doc(alias = "cudaIpcGetEventHandle")]
    /// Describes an event for another process. It must have been made with `hipEventInterprocess` and `hipEventDisableTiming`.
    pub fn hipIpcGetEventHandle(
        handle: *mut hipIpcEventHandle_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cuIpcOpenEventHandle")]
    #[doc(alias = "cudaIpcOpenEventHandle")]
    /// Opens another process's event, which cannot be timed. Close it with [`hipEventDestroy`].
    pub fn hipIpcOpenEventHandle(
        event: *mut hipEvent_t,
        handle: hipIpcEventHandle_t,
    ) -> hipError_t;
    #[doc(alias = "cudaFuncSetAttribute")]
    /// Sets a kernel's most dynamic shared memory, or its preferred share of it. Unlike in CUDA, this cannot raise the limit past the device's usual one.
    pub fn hipFuncSetAttribute(
        func: *const ::core::ffi::c_void,
        attr: hipFuncAttribute,
        value: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuFuncSetCacheConfig")]
    #[doc(alias = "cudaFuncSetCacheConfig")]
    /// States a kernel's preference between cache and shared memory. Most AMD GPUs have a fixed split and ignore it.
    pub fn hipFuncSetCacheConfig(
        func: *const ::core::ffi::c_void,
        config: hipFuncCache_t,
    ) -> hipError_t;
    #[doc(alias = "cuFuncSetSharedMemConfig")]
    #[doc(alias = "cudaFuncSetSharedMemConfig")]
    /// Accepts a width for a kernel's banks of shared memory, and changes nothing.
    pub fn hipFuncSetSharedMemConfig(
        func: *const ::core::ffi::c_void,
        config: hipSharedMemConfig,
    ) -> hipError_t;
    #[doc(alias = "cudaGetLastError")]
    /// Returns this thread's latest failure and clears it. `hipErrorNotReady` does not count as one. From HIP 7.14, neither does a name that [`hipModuleGetFunction`] does not find.
    ///
    /// From HIP 7.0, a later call that succeeds no longer clears the failure.
    pub fn hipGetLastError() -> hipError_t;
    /// Returns and clears the status of this thread's latest call, even if that was a success. HIP 6.1.0 does not export it.
    pub fn hipExtGetLastError() -> hipError_t;
    #[doc(alias = "cudaPeekAtLastError")]
    /// Returns what [`hipGetLastError`] would, and leaves it set.
    ///
    /// From HIP 7.0, a later call that succeeds no longer clears the failure.
    pub fn hipPeekAtLastError() -> hipError_t;
    #[doc(alias = "cudaGetErrorName")]
    /// Returns a status's identifier as a static string. Formatting a [`hipError_t`] gives it without a call.
    pub fn hipGetErrorName(hip_error: hipError_t) -> *const ::core::ffi::c_char;
    #[doc(alias = "cudaGetErrorString")]
    /// Returns a short static message for a status. With `dynamic-loading` and no runtime, the one for `hipErrorSharedObjectInitFailed` says why none was loaded.
    pub fn hipGetErrorString(hipError: hipError_t) -> *const ::core::ffi::c_char;
    #[doc(alias = "cuGetErrorName")]
    /// Like [`hipGetErrorName`], but through a pointer, and an unknown status gives `hipErrorInvalidValue`.
    pub fn hipDrvGetErrorName(
        hipError: hipError_t,
        errorString: *mut *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cuGetErrorString")]
    /// Like [`hipGetErrorString`], but through a pointer, and an unknown status gives `hipErrorInvalidValue`.
    pub fn hipDrvGetErrorString(
        hipError: hipError_t,
        errorString: *mut *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamCreate")]
    /// Makes a stream on the current device. It takes turns with the null stream; for one that does not, see [`hipStreamCreateWithFlags`].
    pub fn hipStreamCreate(stream: *mut hipStream_t) -> hipError_t;
    #[doc(alias = "cuStreamCreate")]
    #[doc(alias = "cudaStreamCreateWithFlags")]
    /// Makes a stream on the current device. With `hipStreamNonBlocking` it is not ordered with the null stream, and so not with [`hipMemcpy`] or [`hipMemset`].
    pub fn hipStreamCreateWithFlags(
        stream: *mut hipStream_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuStreamCreateWithPriority")]
    #[doc(alias = "cudaStreamCreateWithPriority")]
    /// Like [`hipStreamCreateWithFlags`], with a priority. A lower number is more urgent, and one out of range is clamped.
    pub fn hipStreamCreateWithPriority(
        stream: *mut hipStream_t,
        flags: ::core::ffi::c_uint,
        priority: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuCtxGetStreamPriorityRange")]
    #[doc(alias = "cudaDeviceGetStreamPriorityRange")]
    /// Gives the least and the most urgent priority of a stream. The most urgent is the smaller number.
    pub fn hipDeviceGetStreamPriorityRange(
        leastPriority: *mut ::core::ffi::c_int,
        greatestPriority: *mut ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuStreamDestroy")]
    #[doc(alias = "cudaStreamDestroy")]
    /// Destroys a stream that the program made. Null, `hipStreamLegacy` and `hipStreamPerThread` are refused.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamDestroy(stream: hipStream_t) -> hipError_t;
    #[doc(alias = "cuStreamQuery")]
    #[doc(alias = "cudaStreamQuery")]
    /// Tells without waiting whether a stream is idle. `hipErrorNotReady` means that it is still busy, and is no failure.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamQuery(stream: hipStream_t) -> hipError_t;
    #[doc(alias = "cuStreamSynchronize")]
    #[doc(alias = "cudaStreamSynchronize")]
    /// Blocks until a stream is idle. For null it waits for all of the current device's streams but the `hipStreamNonBlocking` ones.
    pub fn hipStreamSynchronize(stream: hipStream_t) -> hipError_t;
    #[doc(alias = "cuStreamWaitEvent")]
    #[doc(alias = "cudaStreamWaitEvent")]
    /// Holds back a stream's later work until the event's latest recording completes. The host does not wait, and an event that was never recorded holds nothing back.
    pub fn hipStreamWaitEvent(
        stream: hipStream_t,
        event: hipEvent_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuStreamGetFlags")]
    #[doc(alias = "cudaStreamGetFlags")]
    /// Reads the flags that a stream was made with. The null stream is refused.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamGetFlags(
        stream: hipStream_t,
        flags: *mut ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamGetId")]
    /// Gives a number that no other stream of the process has, even one that gets the same handle later.
    ///
    /// Since HIP 7.1.
    pub fn hipStreamGetId(
        stream: hipStream_t,
        streamId: *mut ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cuStreamGetPriority")]
    #[doc(alias = "cudaStreamGetPriority")]
    /// Reads a stream's priority, as it was after clamping.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamGetPriority(
        stream: hipStream_t,
        priority: *mut ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamGetDevice")]
    /// Tells which device a stream runs on. For null that is the current device.
    pub fn hipStreamGetDevice(
        stream: hipStream_t,
        device: *mut hipDevice_t,
    ) -> hipError_t;
    /// Makes a stream whose kernels use only the compute units whose bits are set. `cuMaskSize` counts 32-bit words.
    pub fn hipExtStreamCreateWithCUMask(
        stream: *mut hipStream_t,
        cuMaskSize: u32,
        cuMask: *const u32,
    ) -> hipError_t;
    /// Reads which compute units a stream may use. The buffer needs a bit for each one of the current device, in 32-bit words.
    pub fn hipExtStreamGetCUMask(
        stream: hipStream_t,
        cuMaskSize: u32,
        cuMask: *mut u32,
    ) -> hipError_t;
    #[doc(alias = "cuStreamAddCallback")]
    #[doc(alias = "cudaStreamAddCallback")]
    /// Queues a host function that is given the stream and a status. It runs on another thread and must not call HIP. Unlike [`hipLaunchHostFunc`] it cannot be captured.
    ///
    /// From HIP 7.0, it fails, and spoils the capture, while a stream that it would wait for is being captured. A destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamAddCallback(
        stream: hipStream_t,
        callback: hipStreamCallback_t,
        userData: *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamSetAttribute")]
    /// Sets how the host waits for a stream. The synchronization policy is the only attribute accepted.
    ///
    /// Since HIP 7.1.
    pub fn hipStreamSetAttribute(
        stream: hipStream_t,
        attr: hipLaunchAttributeID,
        value: *const hipLaunchAttributeValue,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamGetAttribute")]
    /// Reads a stream's synchronization policy or its priority.
    ///
    /// Since HIP 7.1.
    pub fn hipStreamGetAttribute(
        stream: hipStream_t,
        attr: hipLaunchAttributeID,
        value_out: *mut hipLaunchAttributeValue,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamCopyAttributes")]
    /// Gives `dst` the synchronization policy of `src`. The priority is not copied.
    ///
    /// Since HIP 7.2.
    pub fn hipStreamCopyAttributes(dst: hipStream_t, src: hipStream_t) -> hipError_t;
    #[doc(alias = "cuStreamWaitValue32")]
    /// Holds back a stream's later work until the masked 32 bits at `ptr` pass the test in `flags`. Take the memory from [`hipExtMallocWithFlags`] with `hipMallocSignalMemory`.
    pub fn hipStreamWaitValue32(
        stream: hipStream_t,
        ptr: *mut ::core::ffi::c_void,
        value: u32,
        flags: ::core::ffi::c_uint,
        mask: u32,
    ) -> hipError_t;
    #[doc(alias = "cuStreamWaitValue64")]
    /// Like [`hipStreamWaitValue32`], for 64 bits.
    pub fn hipStreamWaitValue64(
        stream: hipStream_t,
        ptr: *mut ::core::ffi::c_void,
        value: u64,
        flags: ::core::ffi::c_uint,
        mask: u64,
    ) -> hipError_t;
    #[doc(alias = "cuStreamWriteValue32")]
    /// Queues a store of 32 bits, to memory that HIP allocated or registered.
    pub fn hipStreamWriteValue32(
        stream: hipStream_t,
        ptr: *mut ::core::ffi::c_void,
        value: u32,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuStreamWriteValue64")]
    /// Queues a store of 64 bits, to memory that HIP allocated or registered.
    pub fn hipStreamWriteValue64(
        stream: hipStream_t,
        ptr: *mut ::core::ffi::c_void,
        value: u64,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuStreamBatchMemOp")]
    /// Queues from 1 to 256 waits for values and stores of values at once. Barriers and flushes are refused, and `flags` must be 0.
    ///
    /// Since HIP 6.4.
    pub fn hipStreamBatchMemOp(
        stream: hipStream_t,
        count: ::core::ffi::c_uint,
        paramArray: *mut hipStreamBatchMemOpParams,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuGraphAddBatchMemOpNode")]
    /// Adds the waits and stores that [`hipStreamBatchMemOp`] would queue. The parameters' `ctx` may not be null.
    ///
    /// Since HIP 6.4.
    pub fn hipGraphAddBatchMemOpNode(
        phGraphNode: *mut hipGraphNode_t,
        hGraph: hipGraph_t,
        dependencies: *const hipGraphNode_t,
        numDependencies: usize,
        nodeParams: *const hipBatchMemOpNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cuGraphBatchMemOpNodeGetParams")]
    /// Reads a node's batch of waits and stores.
    ///
    /// Since HIP 6.4.
    pub fn hipGraphBatchMemOpNodeGetParams(
        hNode: hipGraphNode_t,
        nodeParams_out: *mut hipBatchMemOpNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cuGraphBatchMemOpNodeSetParams")]
    /// Replaces a node's batch of waits and stores. Graphs that are instantiated already keep the old one.
    ///
    /// Since HIP 6.4.
    pub fn hipGraphBatchMemOpNodeSetParams(
        hNode: hipGraphNode_t,
        nodeParams: *mut hipBatchMemOpNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cuGraphExecBatchMemOpNodeSetParams")]
    /// Like [`hipGraphBatchMemOpNodeSetParams`], in an instantiated graph only.
    ///
    /// Since HIP 6.4.
    pub fn hipGraphExecBatchMemOpNodeSetParams(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        nodeParams: *const hipBatchMemOpNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cuEventCreate")]
    #[doc(alias = "cudaEventCreateWithFlags")]
    /// Makes an event on the current device. `hipEventDisableTiming` suits one that only orders work, and `hipEventInterprocess` requires it.
    pub fn hipEventCreateWithFlags(
        event: *mut hipEvent_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaEventCreate")]
    /// Makes an event on the current device, with timing turned on.
    pub fn hipEventCreate(event: *mut hipEvent_t) -> hipError_t;
    #[doc(alias = "cudaEventRecordWithFlags")]
    /// Like [`hipEventRecord`]. In a capture, `hipEventRecordExternal` makes the recording a node of the graph.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    ///
    /// Since HIP 6.4.
    pub fn hipEventRecordWithFlags(
        event: hipEvent_t,
        stream: hipStream_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuEventRecord")]
    #[doc(alias = "cudaEventRecord")]
    /// Sets an event to complete after the work now in a stream, in place of any earlier recording. Both must belong to one device.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipEventRecord(event: hipEvent_t, stream: hipStream_t) -> hipError_t;
    #[doc(alias = "cuEventDestroy")]
    #[doc(alias = "cudaEventDestroy")]
    /// Destroys an event, which need not have completed.
    pub fn hipEventDestroy(event: hipEvent_t) -> hipError_t;
    #[doc(alias = "cuEventSynchronize")]
    #[doc(alias = "cudaEventSynchronize")]
    /// Blocks until an event completes. It returns at once for one that was never recorded.
    pub fn hipEventSynchronize(event: hipEvent_t) -> hipError_t;
    #[doc(alias = "cuEventElapsedTime")]
    #[doc(alias = "cudaEventElapsedTime")]
    /// Gives the milliseconds between two timed events of one device. It does not wait: until both have completed, the status is `hipErrorNotReady`.
    pub fn hipEventElapsedTime(
        ms: *mut f32,
        start: hipEvent_t,
        stop: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cuEventQuery")]
    #[doc(alias = "cudaEventQuery")]
    /// Tells without waiting whether an event has completed; `hipErrorNotReady` means not yet. One that was never recorded counts as complete.
    ///
    /// From HIP 7.0, it fails during a capture in the global mode.
    pub fn hipEventQuery(event: hipEvent_t) -> hipError_t;
    #[doc(alias = "cuPointerSetAttribute")]
    /// Sets `HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS` for an allocation, and accepts no other attribute. Windows does not export it.
    pub fn hipPointerSetAttribute(
        value: *const ::core::ffi::c_void,
        attribute: hipPointer_attribute,
        ptr: hipDeviceptr_t,
    ) -> hipError_t;
    #[doc(alias = "cudaPointerGetAttributes")]
    /// Tells what kind of memory an address is in, and on which device. Ordinary host memory is no error: its type is `hipMemoryTypeUnregistered`.
    ///
    /// From HIP 7.0, a null address is no longer an error.
    pub fn hipPointerGetAttributes(
        attributes: *mut hipPointerAttribute_t,
        ptr: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuPointerGetAttribute")]
    /// Reads one fact about an address. The type that `data` must point to depends on the attribute.
    pub fn hipPointerGetAttribute(
        data: *mut ::core::ffi::c_void,
        attribute: hipPointer_attribute,
        ptr: hipDeviceptr_t,
    ) -> hipError_t;
    #[doc(alias = "cuPointerGetAttributes")]
    /// Reads several facts about an address. It reports success even when some of them could not be read.
    pub fn hipDrvPointerGetAttributes(
        numAttributes: ::core::ffi::c_uint,
        attributes: *mut hipPointer_attribute,
        data: *mut *mut ::core::ffi::c_void,
        ptr: hipDeviceptr_t,
    ) -> hipError_t;
    #[doc(alias = "cudaImportExternalSemaphore")]
    /// Opens a semaphore that another API has exported. Where the driver cannot, the status is `hipErrorNotSupported`.
    pub fn hipImportExternalSemaphore(
        extSem_out: *mut hipExternalSemaphore_t,
        semHandleDesc: *const hipExternalSemaphoreHandleDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaSignalExternalSemaphoresAsync")]
    /// Queues a signal for each imported semaphore, with the fence value from its entry of `paramsArray`.
    pub fn hipSignalExternalSemaphoresAsync(
        extSemArray: *const hipExternalSemaphore_t,
        paramsArray: *const hipExternalSemaphoreSignalParams,
        numExtSems: ::core::ffi::c_uint,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaWaitExternalSemaphoresAsync")]
    /// Holds back a stream's later work until each imported semaphore has been signalled.
    pub fn hipWaitExternalSemaphoresAsync(
        extSemArray: *const hipExternalSemaphore_t,
        paramsArray: *const hipExternalSemaphoreWaitParams,
        numExtSems: ::core::ffi::c_uint,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaDestroyExternalSemaphore")]
    /// Closes an imported semaphore. Its queued signals and waits must have ended.
    pub fn hipDestroyExternalSemaphore(extSem: hipExternalSemaphore_t) -> hipError_t;
    #[doc(alias = "cudaImportExternalMemory")]
    /// Opens memory that another API, such as Vulkan, has exported.
    pub fn hipImportExternalMemory(
        extMem_out: *mut hipExternalMemory_t,
        memHandleDesc: *const hipExternalMemoryHandleDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaExternalMemoryGetMappedBuffer")]
    /// Gives a device address for a part of imported memory. Release it with [`hipFree`].
    pub fn hipExternalMemoryGetMappedBuffer(
        devPtr: *mut *mut ::core::ffi::c_void,
        extMem: hipExternalMemory_t,
        bufferDesc: *const hipExternalMemoryBufferDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaDestroyExternalMemory")]
    /// Closes imported memory. The buffers that were mapped from it are freed separately.
    pub fn hipDestroyExternalMemory(extMem: hipExternalMemory_t) -> hipError_t;
    #[doc(alias = "cudaExternalMemoryGetMappedMipmappedArray")]
    /// Views imported memory as a mipmapped array. Older headers declare it too, but their libraries lack it.
    ///
    /// HIP 7.15 has it, and HIP 7.2 does not.
    pub fn hipExternalMemoryGetMappedMipmappedArray(
        mipmap: *mut hipMipmappedArray_t,
        extMem: hipExternalMemory_t,
        mipmapDesc: *const hipExternalMemoryMipmappedArrayDesc,
    ) -> hipError_t;
    #[doc(alias = "cuMemAlloc")]
    #[doc(alias = "cudaMalloc")]
    /// Allocates `size` bytes on the current device, without clearing them. A size of 0 succeeds and gives null.
    pub fn hipMalloc(ptr: *mut *mut ::core::ffi::c_void, size: usize) -> hipError_t;
    /// Allocates device memory of a special kind, such as fine-grained or uncached. Flags cannot be combined, and `hipMallocSignalMemory` needs a size of 8.
    pub fn hipExtMallocWithFlags(
        ptr: *mut *mut ::core::ffi::c_void,
        sizeBytes: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaMallocHost")]
    /// Allocates pinned host memory, with no choice of flags.
    ///
    /// AMD deprecates it in favour of [`hipHostMalloc`].
    pub fn hipMallocHost(ptr: *mut *mut ::core::ffi::c_void, size: usize) -> hipError_t;
    #[doc(alias = "cuMemAllocHost")]
    /// Does what [`hipHostMalloc`] does with flags of 0.
    ///
    /// AMD deprecates it in favour of [`hipHostMalloc`].
    pub fn hipMemAllocHost(
        ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
    ) -> hipError_t;
    /// Allocates pinned host memory, which kernels can reach and copies can use without blocking. Free it with [`hipHostFree`].
    pub fn hipHostMalloc(
        ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMemAllocManaged")]
    #[doc(alias = "cudaMallocManaged")]
    /// Allocates memory that the host and every device reach at one address. Unlike [`hipMalloc`] it refuses a size of 0, and `flags` must be `hipMemAttachGlobal` or `hipMemAttachHost`.
    ///
    /// From HIP 7.0, it fails during a capture, unless the mode is relaxed.
    pub fn hipMallocManaged(
        dev_ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMemPrefetchAsync")]
    #[doc(alias = "cudaMemPrefetchAsync")]
    /// Queues a move of managed memory to a device, or to the host for `hipCpuDeviceId`. This changes only the speed of later accesses.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMemPrefetchAsync(
        dev_ptr: *const ::core::ffi::c_void,
        count: usize,
        device: ::core::ffi::c_int,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPrefetchAsync_v2")]
    /// Like [`hipMemPrefetchAsync`], with a [`hipMemLocation`], which can also name a NUMA node. `flags` must be 0.
    ///
    /// Since HIP 7.1.
    pub fn hipMemPrefetchAsync_v2(
        dev_ptr: *const ::core::ffi::c_void,
        count: usize,
        location: hipMemLocation,
        flags: ::core::ffi::c_uint,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemAdvise")]
    #[doc(alias = "cudaMemAdvise")]
    /// Tells the driver how a managed range will be used, such as mostly read or mostly by one device. `hipCpuDeviceId` names the host.
    ///
    /// From HIP 7.0, it fails during a capture, unless the mode is relaxed.
    pub fn hipMemAdvise(
        dev_ptr: *const ::core::ffi::c_void,
        count: usize,
        advice: hipMemoryAdvise,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaMemAdvise_v2")]
    /// Like [`hipMemAdvise`], with a [`hipMemLocation`], which can also name a NUMA node.
    ///
    /// Since HIP 7.1.
    pub fn hipMemAdvise_v2(
        dev_ptr: *const ::core::ffi::c_void,
        count: usize,
        advice: hipMemoryAdvise,
        location: hipMemLocation,
    ) -> hipError_t;
    #[doc(alias = "cuMemRangeGetAttribute")]
    #[doc(alias = "cudaMemRangeGetAttribute")]
    /// Reads back one piece of advice for a managed range, or where it was last prefetched to.
    pub fn hipMemRangeGetAttribute(
        data: *mut ::core::ffi::c_void,
        data_size: usize,
        attribute: hipMemRangeAttribute,
        dev_ptr: *const ::core::ffi::c_void,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemRangeGetAttributes")]
    #[doc(alias = "cudaMemRangeGetAttributes")]
    /// Like [`hipMemRangeGetAttribute`], for several attributes, each with a buffer of its own.
    pub fn hipMemRangeGetAttributes(
        data: *mut *mut ::core::ffi::c_void,
        data_sizes: *mut usize,
        attributes: *mut hipMemRangeAttribute,
        num_attributes: usize,
        dev_ptr: *const ::core::ffi::c_void,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cuStreamAttachMemAsync")]
    #[doc(alias = "cudaStreamAttachMemAsync")]
    /// In CUDA this ties managed memory to a stream. AMD's runtime checks the arguments and changes nothing.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamAttachMemAsync(
        stream: hipStream_t,
        dev_ptr: *mut ::core::ffi::c_void,
        length: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaMallocAsync")]
    /// Allocates from the current pool of the stream's device. The address comes at once, but only work ordered after this point of the stream may use it.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMallocAsync(
        dev_ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaFreeAsync")]
    /// Gives memory back to its pool once the stream reaches this point. Use in any other stream must be ordered before that.
    ///
    /// From HIP 7.0, a null address is no longer an error. A destroyed stream is no longer detected, and may crash the process.
    pub fn hipFreeAsync(
        dev_ptr: *mut ::core::ffi::c_void,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolTrimTo")]
    /// Returns a pool's unused memory to the system, down to `min_bytes_to_hold`. Memory whose free has not been waited for may be kept.
    pub fn hipMemPoolTrimTo(
        mem_pool: hipMemPool_t,
        min_bytes_to_hold: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolSetAttribute")]
    /// Changes a setting of a pool. `value` points to an `int` for the reuse policies, and to a `u64` for the release threshold and the high-water marks.
    pub fn hipMemPoolSetAttribute(
        mem_pool: hipMemPool_t,
        attr: hipMemPoolAttr,
        value: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolGetAttribute")]
    /// Reads a setting or a counter of a pool: an `int` for the reuse policies, and a `u64` for anything in bytes.
    pub fn hipMemPoolGetAttribute(
        mem_pool: hipMemPool_t,
        attr: hipMemPoolAttr,
        value: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolSetAccess")]
    /// Lets other devices reach a pool's memory.
    pub fn hipMemPoolSetAccess(
        mem_pool: hipMemPool_t,
        desc_list: *const hipMemAccessDesc,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolGetAccess")]
    /// Tells what access a device has to a pool's memory.
    pub fn hipMemPoolGetAccess(
        flags: *mut hipMemAccessFlags,
        mem_pool: hipMemPool_t,
        location: *mut hipMemLocation,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolCreate")]
    /// Makes a pool on a device. To share it with another process, set `handleTypes` now.
    ///
    /// From HIP 7.0, it fails during a capture with `hipErrorStreamCaptureUnsupported`.
    pub fn hipMemPoolCreate(
        mem_pool: *mut hipMemPool_t,
        pool_props: *const hipMemPoolProps,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolDestroy")]
    /// Destroys a pool that the program made. If it was a device's current pool, the default one takes its place.
    ///
    /// From HIP 7.0, it fails during a capture with `hipErrorStreamCaptureUnsupported`.
    pub fn hipMemPoolDestroy(mem_pool: hipMemPool_t) -> hipError_t;
    #[doc(alias = "cudaMallocFromPoolAsync")]
    /// Like [`hipMallocAsync`], from a pool of the caller's choice.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMallocFromPoolAsync(
        dev_ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
        mem_pool: hipMemPool_t,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolExportToShareableHandle")]
    /// Writes a handle of the operating system through which another process can open a pool. The type must be the one that the pool was made with.
    pub fn hipMemPoolExportToShareableHandle(
        shared_handle: *mut ::core::ffi::c_void,
        mem_pool: hipMemPool_t,
        handle_type: hipMemAllocationHandleType,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolImportFromShareableHandle")]
    /// Opens another process's pool, only to import its allocations. Pass the handle itself as `shared_handle`, not its address.
    pub fn hipMemPoolImportFromShareableHandle(
        mem_pool: *mut hipMemPool_t,
        shared_handle: *mut ::core::ffi::c_void,
        handle_type: hipMemAllocationHandleType,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolExportPointer")]
    /// Describes one allocation of a shared pool, in bytes that can be sent to another process.
    pub fn hipMemPoolExportPointer(
        export_data: *mut hipMemPoolPtrExportData,
        dev_ptr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPoolImportPointer")]
    /// Maps the allocation that [`hipMemPoolExportPointer`] described. Free it here before the exporting process does.
    pub fn hipMemPoolImportPointer(
        dev_ptr: *mut *mut ::core::ffi::c_void,
        mem_pool: hipMemPool_t,
        export_data: *mut hipMemPoolPtrExportData,
    ) -> hipError_t;
    #[doc(alias = "cuMemHostAlloc")]
    #[doc(alias = "cudaHostAlloc")]
    /// Like [`hipHostMalloc`], but it takes only the `hipHostAlloc*` flags.
    pub fn hipHostAlloc(
        ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMemHostGetDevicePointer")]
    #[doc(alias = "cudaHostGetDevicePointer")]
    /// Gives the address at which the current device sees pinned host memory, which may differ from the host's. `flags` must be 0.
    pub fn hipHostGetDevicePointer(
        devPtr: *mut *mut ::core::ffi::c_void,
        hstPtr: *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMemHostGetFlags")]
    #[doc(alias = "cudaHostGetFlags")]
    /// Reads the flags that pinned host memory was allocated with.
    pub fn hipHostGetFlags(
        flagsPtr: *mut ::core::ffi::c_uint,
        hostPtr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuMemHostRegister")]
    #[doc(alias = "cudaHostRegister")]
    /// Pins host memory that the program allocated itself. It must stay allocated until [`hipHostUnregister`], and kernels need the address from [`hipHostGetDevicePointer`].
    pub fn hipHostRegister(
        hostPtr: *mut ::core::ffi::c_void,
        sizeBytes: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMemHostUnregister")]
    #[doc(alias = "cudaHostUnregister")]
    /// Waits for the device, then unpins memory. Pass the address that [`hipHostRegister`] was given.
    pub fn hipHostUnregister(hostPtr: *mut ::core::ffi::c_void) -> hipError_t;
    #[doc(alias = "cudaMallocPitch")]
    /// Allocates `height` rows of `width` bytes on the current device. Rows are padded, so step between them by `pitch`.
    pub fn hipMallocPitch(
        ptr: *mut *mut ::core::ffi::c_void,
        pitch: *mut usize,
        width: usize,
        height: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemAllocPitch")]
    /// Like [`hipMallocPitch`], but it refuses an empty size, and `elementSizeBytes` must be 4, 8 or 16.
    pub fn hipMemAllocPitch(
        dptr: *mut hipDeviceptr_t,
        pitch: *mut usize,
        widthInBytes: usize,
        height: usize,
        elementSizeBytes: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMemFree")]
    #[doc(alias = "cudaFree")]
    /// Frees device or managed memory. It first waits for every stream of the memory's device, so it is slow in a loop. Null is accepted.
    ///
    /// From HIP 7.0, it no longer waits when the memory came from a pool.
    pub fn hipFree(ptr: *mut ::core::ffi::c_void) -> hipError_t;
    #[doc(alias = "cudaFreeHost")]
    /// Another name for [`hipHostFree`].
    pub fn hipFreeHost(ptr: *mut ::core::ffi::c_void) -> hipError_t;
    #[doc(alias = "cuMemFreeHost")]
    /// Frees pinned host memory that HIP allocated, after waiting for the device as [`hipFree`] does.
    pub fn hipHostFree(ptr: *mut ::core::ffi::c_void) -> hipError_t;
    #[doc(alias = "cuMemcpy")]
    #[doc(alias = "cudaMemcpy")]
    /// Copies bytes, in order with the null stream. It waits for the copy to end, except that one within a device's memory may still be running.
    pub fn hipMemcpy(
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpy`], in order with `stream`. It blocks as that does.
    ///
    /// From HIP 7.0, it fails during a capture with `hipErrorStreamCaptureUnsupported`.
    pub fn hipMemcpyWithStream(
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyHtoD")]
    /// Copies bytes from the host to a device and waits, as [`hipMemcpy`] does.
    pub fn hipMemcpyHtoD(
        dst: hipDeviceptr_t,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyDtoH")]
    /// Copies bytes from a device to the host and waits, as [`hipMemcpy`] does.
    pub fn hipMemcpyDtoH(
        dst: *mut ::core::ffi::c_void,
        src: hipDeviceptr_t,
        sizeBytes: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyDtoD")]
    /// Copies bytes between device addresses, in the null stream. Within one device it may return before the copy ends.
    pub fn hipMemcpyDtoD(
        dst: hipDeviceptr_t,
        src: hipDeviceptr_t,
        sizeBytes: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyAtoD")]
    /// Copies from the first row of an array to device memory. The offset and the count are in bytes.
    ///
    /// Since HIP 6.2.
    pub fn hipMemcpyAtoD(
        dstDevice: hipDeviceptr_t,
        srcArray: hipArray_t,
        srcOffset: usize,
        ByteCount: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyDtoA")]
    /// Copies from device memory into the first row of an array. The offset and the count are in bytes.
    ///
    /// Since HIP 6.2.
    pub fn hipMemcpyDtoA(
        dstArray: hipArray_t,
        dstOffset: usize,
        srcDevice: hipDeviceptr_t,
        ByteCount: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyAtoA")]
    /// Copies between the first rows of two arrays. The offsets and the count are in bytes.
    ///
    /// Since HIP 6.2.
    pub fn hipMemcpyAtoA(
        dstArray: hipArray_t,
        dstOffset: usize,
        srcArray: hipArray_t,
        srcOffset: usize,
        ByteCount: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyHtoDAsync")]
    /// Queues a copy from the host to a device. It is synchronous unless the host's memory is pinned.
    pub fn hipMemcpyHtoDAsync(
        dst: hipDeviceptr_t,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyDtoHAsync")]
    /// Queues a copy from a device to the host. It is synchronous unless the host's memory is pinned.
    pub fn hipMemcpyDtoHAsync(
        dst: *mut ::core::ffi::c_void,
        src: hipDeviceptr_t,
        sizeBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyDtoDAsync")]
    /// Queues a copy of bytes between device addresses.
    pub fn hipMemcpyDtoDAsync(
        dst: hipDeviceptr_t,
        src: hipDeviceptr_t,
        sizeBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyAtoHAsync")]
    /// Queues the copy that [`hipMemcpyAtoH`] does. It is synchronous for host memory that is not pinned.
    ///
    /// Since HIP 6.2.
    pub fn hipMemcpyAtoHAsync(
        dstHost: *mut ::core::ffi::c_void,
        srcArray: hipArray_t,
        srcOffset: usize,
        ByteCount: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyHtoAAsync")]
    /// Queues the copy that [`hipMemcpyHtoA`] does. It is synchronous for host memory that is not pinned.
    ///
    /// Since HIP 6.2.
    pub fn hipMemcpyHtoAAsync(
        dstArray: hipArray_t,
        dstOffset: usize,
        srcHost: *const ::core::ffi::c_void,
        ByteCount: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuModuleGetGlobal")]
    /// Finds the device address and the size of a module's `__device__` or `__constant__` variable by its symbol.
    pub fn hipModuleGetGlobal(
        dptr: *mut hipDeviceptr_t,
        bytes: *mut usize,
        hmod: hipModule_t,
        name: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cudaGetSymbolAddress")]
    /// Gives the address on the current device of a `__device__` variable. `symbol` is the address that was registered for it on the host, never its name.
    pub fn hipGetSymbolAddress(
        devPtr: *mut *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaGetSymbolSize")]
    /// Gives the size in bytes of a `__device__` variable, named as for [`hipGetSymbolAddress`].
    pub fn hipGetSymbolSize(
        size: *mut usize,
        symbol: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuGetProcAddress")]
    /// Finds a runtime function by name. `hipVersion` is major * 100 + minor, and below 600 [`hipGetDeviceProperties`] means the form of HIP 5. It fails on a machine without a GPU.
    ///
    /// Since HIP 6.2.
    pub fn hipGetProcAddress(
        symbol: *const ::core::ffi::c_char,
        pfn: *mut *mut ::core::ffi::c_void,
        hipVersion: ::core::ffi::c_int,
        flags: u64,
        symbolStatus: *mut hipDriverProcAddressQueryResult,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyToSymbol")]
    /// Copies into a `__device__` or `__constant__` variable, `offset` bytes in. `symbol` is its registered host address; for a module's variable use [`hipModuleGetGlobal`].
    pub fn hipMemcpyToSymbol(
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyToSymbolAsync")]
    /// Queues the copy that [`hipMemcpyToSymbol`] does. It is synchronous for host memory that is not pinned.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMemcpyToSymbolAsync(
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyFromSymbol")]
    /// Copies out of a `__device__` or `__constant__` variable, from `offset` bytes in. `symbol` is its registered host address, never its name.
    pub fn hipMemcpyFromSymbol(
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyFromSymbolAsync")]
    /// Queues the copy that [`hipMemcpyFromSymbol`] does. It is synchronous for host memory that is not pinned.
    pub fn hipMemcpyFromSymbolAsync(
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyAsync")]
    #[doc(alias = "cudaMemcpyAsync")]
    /// Queues a copy of bytes. With host memory that is not pinned it is synchronous; pinned memory must stay valid and untouched until the stream has done the copy.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMemcpyAsync(
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemset")]
    /// Sets each byte to the low 8 bits of `value`, in the null stream. On device memory it may return before the fill ends.
    pub fn hipMemset(
        dst: *mut ::core::ffi::c_void,
        value: ::core::ffi::c_int,
        sizeBytes: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD8")]
    /// Fills `count` bytes. Like [`hipMemset`], it may return early.
    pub fn hipMemsetD8(
        dest: hipDeviceptr_t,
        value: ::core::ffi::c_uchar,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD8Async")]
    /// Queues a fill of `count` bytes.
    pub fn hipMemsetD8Async(
        dest: hipDeviceptr_t,
        value: ::core::ffi::c_uchar,
        count: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD16")]
    /// Fills `count` elements of 16 bits. Like [`hipMemset`], it may return early.
    pub fn hipMemsetD16(
        dest: hipDeviceptr_t,
        value: ::core::ffi::c_ushort,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD16Async")]
    /// Queues a fill of 16-bit elements, which `count` counts in place of bytes.
    pub fn hipMemsetD16Async(
        dest: hipDeviceptr_t,
        value: ::core::ffi::c_ushort,
        count: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD32")]
    /// Fills `count` elements of 32 bits. Like [`hipMemset`], it may return early.
    pub fn hipMemsetD32(
        dest: hipDeviceptr_t,
        value: ::core::ffi::c_int,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaMemsetAsync")]
    /// Queues a fill of each byte with the low 8 bits of `value`.
    pub fn hipMemsetAsync(
        dst: *mut ::core::ffi::c_void,
        value: ::core::ffi::c_int,
        sizeBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD32Async")]
    /// Queues a fill of 32-bit elements, which `count` counts in place of bytes.
    pub fn hipMemsetD32Async(
        dst: hipDeviceptr_t,
        value: ::core::ffi::c_int,
        count: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemset2D")]
    /// Fills `width` bytes in each of `height` rows with the low 8 bits of `value`. Like [`hipMemset`], it may return early.
    pub fn hipMemset2D(
        dst: *mut ::core::ffi::c_void,
        pitch: usize,
        value: ::core::ffi::c_int,
        width: usize,
        height: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaMemset2DAsync")]
    /// Queues a fill of `width` bytes in each of `height` rows with the low 8 bits of `value`.
    pub fn hipMemset2DAsync(
        dst: *mut ::core::ffi::c_void,
        pitch: usize,
        value: ::core::ffi::c_int,
        width: usize,
        height: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemset3D")]
    /// Fills a box, whose width is in bytes, with the low 8 bits of `value`. Like [`hipMemset`], it may return early.
    pub fn hipMemset3D(
        pitchedDevPtr: hipPitchedPtr,
        value: ::core::ffi::c_int,
        extent: hipExtent,
    ) -> hipError_t;
    #[doc(alias = "cudaMemset3DAsync")]
    /// Queues a fill of a box, whose width is in bytes, with the low 8 bits of `value`.
    pub fn hipMemset3DAsync(
        pitchedDevPtr: hipPitchedPtr,
        value: ::core::ffi::c_int,
        extent: hipExtent,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD2D8")]
    /// Fills `width` bytes in each of `height` rows. Like [`hipMemset`], it may return early.
    ///
    /// Since HIP 7.1.
    pub fn hipMemsetD2D8(
        dst: hipDeviceptr_t,
        dstPitch: usize,
        value: ::core::ffi::c_uchar,
        width: usize,
        height: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD2D8Async")]
    /// Queues a fill of `width` bytes in each of `height` rows.
    ///
    /// Since HIP 7.1.
    pub fn hipMemsetD2D8Async(
        dst: hipDeviceptr_t,
        dstPitch: usize,
        value: ::core::ffi::c_uchar,
        width: usize,
        height: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD2D16")]
    /// Fills `width` bytes in each of `height` rows with a value of 16 bits. CUDA's `width` counts elements instead. HIP 7.2 fills past the end of a row unless the row has a multiple of 16 elements.
    ///
    /// Since HIP 7.1.
    pub fn hipMemsetD2D16(
        dst: hipDeviceptr_t,
        dstPitch: usize,
        value: ::core::ffi::c_ushort,
        width: usize,
        height: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD2D16Async")]
    /// Queues the fill that [`hipMemsetD2D16`] does; see there for the unit of `width`.
    ///
    /// Since HIP 7.1.
    pub fn hipMemsetD2D16Async(
        dst: hipDeviceptr_t,
        dstPitch: usize,
        value: ::core::ffi::c_ushort,
        width: usize,
        height: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD2D32")]
    /// Fills `width` bytes in each of `height` rows with a value of 32 bits. CUDA's `width` counts elements instead. HIP 7.2 fills past the end of a row unless the row has a multiple of 16 elements.
    ///
    /// Since HIP 7.1.
    pub fn hipMemsetD2D32(
        dst: hipDeviceptr_t,
        dstPitch: usize,
        value: ::core::ffi::c_uint,
        width: usize,
        height: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemsetD2D32Async")]
    /// Queues the fill that [`hipMemsetD2D32`] does; see there for the unit of `width`.
    ///
    /// Since HIP 7.1.
    pub fn hipMemsetD2D32Async(
        dst: hipDeviceptr_t,
        dstPitch: usize,
        value: ::core::ffi::c_uint,
        width: usize,
        height: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetInfo")]
    #[doc(alias = "cudaMemGetInfo")]
    /// Gives the free and the total bytes of the current device. On Windows the first leaves out what other processes use.
    pub fn hipMemGetInfo(free: *mut usize, total: *mut usize) -> hipError_t;
    /// Gives the whole size of the allocation that holds an address, not what is left after it.
    pub fn hipMemPtrGetInfo(
        ptr: *mut ::core::ffi::c_void,
        size: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaMallocArray")]
    /// Allocates an array of `width` by `height` elements, with a height of 0 for one dimension. A GPU without image support gives `hipErrorNotSupported`.
    pub fn hipMallocArray(
        array: *mut hipArray_t,
        desc: *const hipChannelFormatDesc,
        width: usize,
        height: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuArrayCreate")]
    /// Like [`hipMallocArray`], from a descriptor. An element has 1, 2 or 4 channels.
    pub fn hipArrayCreate(
        pHandle: *mut hipArray_t,
        pAllocateArray: *const HIP_ARRAY_DESCRIPTOR,
    ) -> hipError_t;
    #[doc(alias = "cuArrayDestroy")]
    /// Another name for [`hipFreeArray`].
    pub fn hipArrayDestroy(array: hipArray_t) -> hipError_t;
    #[doc(alias = "cuArray3DCreate")]
    /// Like [`hipMalloc3DArray`], from a descriptor. An element has 1, 2 or 4 channels.
    pub fn hipArray3DCreate(
        array: *mut hipArray_t,
        pAllocateArray: *const HIP_ARRAY3D_DESCRIPTOR,
    ) -> hipError_t;
    #[doc(alias = "cudaMalloc3D")]
    /// Allocates a box of padded rows on the current device. The extent's width is in bytes.
    pub fn hipMalloc3D(
        pitchedDevPtr: *mut hipPitchedPtr,
        extent: hipExtent,
    ) -> hipError_t;
    #[doc(alias = "cudaFreeArray")]
    /// Waits for every stream of an array's device, then frees the array. Unlike [`hipFree`] it refuses null.
    pub fn hipFreeArray(array: hipArray_t) -> hipError_t;
    #[doc(alias = "cudaMalloc3DArray")]
    /// Allocates an array of up to three dimensions, sized in elements. With `hipArrayLayered`, the depth counts layers.
    pub fn hipMalloc3DArray(
        array: *mut hipArray_t,
        desc: *const hipChannelFormatDesc,
        extent: hipExtent,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaArrayGetInfo")]
    /// Reads an array's format, size in elements and flags. Any of the three outputs may be null.
    pub fn hipArrayGetInfo(
        desc: *mut hipChannelFormatDesc,
        extent: *mut hipExtent,
        flags: *mut ::core::ffi::c_uint,
        array: hipArray_t,
    ) -> hipError_t;
    #[doc(alias = "cuArrayGetDescriptor")]
    /// Reads an array's width, height and format, in the form that [`hipArrayCreate`] takes.
    pub fn hipArrayGetDescriptor(
        pArrayDescriptor: *mut HIP_ARRAY_DESCRIPTOR,
        array: hipArray_t,
    ) -> hipError_t;
    #[doc(alias = "cuArray3DGetDescriptor")]
    /// Reads an array's size, format and flags, in the form that [`hipArray3DCreate`] takes.
    pub fn hipArray3DGetDescriptor(
        pArrayDescriptor: *mut HIP_ARRAY3D_DESCRIPTOR,
        array: hipArray_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2D")]
    /// Copies `height` rows as [`hipMemcpy`] would. `width` and both pitches are in bytes, and neither pitch may be less than `width`.
    pub fn hipMemcpy2D(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpy2D")]
    /// Copies a rectangle between host memory, device memory or arrays, as a struct describes it. Horizontal positions and the width are in bytes.
    pub fn hipMemcpyParam2D(pCopy: *const hip_Memcpy2D) -> hipError_t;
    #[doc(alias = "cuMemcpy2DAsync")]
    /// Queues the copy that [`hipMemcpyParam2D`] does. It is synchronous for host memory that is not pinned.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMemcpyParam2DAsync(
        pCopy: *const hip_Memcpy2D,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2DAsync")]
    /// Queues a copy of `height` rows of `width` bytes. It is synchronous for host memory that is not pinned.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMemcpy2DAsync(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2DToArray")]
    /// Copies rows into an array, in the null stream. `wOffset` and `width` are in bytes, not elements.
    pub fn hipMemcpy2DToArray(
        dst: hipArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2DToArrayAsync")]
    /// Queues the copy that [`hipMemcpy2DToArray`] does. It is synchronous for host memory that is not pinned.
    pub fn hipMemcpy2DToArrayAsync(
        dst: hipArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2DArrayToArray")]
    /// Copies a rectangle between arrays. The horizontal offsets and `width` are in bytes.
    ///
    /// Since HIP 6.2.
    pub fn hipMemcpy2DArrayToArray(
        dst: hipArray_t,
        wOffsetDst: usize,
        hOffsetDst: usize,
        src: hipArray_const_t,
        wOffsetSrc: usize,
        hOffsetSrc: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyToArray")]
    /// Copies `count` bytes into an array. A count that does not cover the whole array may be cut into rows wrongly.
    ///
    /// AMD deprecates it in favour of [`hipMemcpy2DToArray`].
    pub fn hipMemcpyToArray(
        dst: hipArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const ::core::ffi::c_void,
        count: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyFromArray")]
    /// Copies `count` bytes out of an array. A count that does not cover the whole array may be cut into rows wrongly.
    ///
    /// AMD deprecates it in favour of [`hipMemcpy2DFromArray`].
    pub fn hipMemcpyFromArray(
        dst: *mut ::core::ffi::c_void,
        srcArray: hipArray_const_t,
        wOffset: usize,
        hOffset: usize,
        count: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2DFromArray")]
    /// Copies rows out of an array, in the null stream. `wOffset` and `width` are in bytes, not elements.
    pub fn hipMemcpy2DFromArray(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: hipArray_const_t,
        wOffset: usize,
        hOffset: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy2DFromArrayAsync")]
    /// Queues the copy that [`hipMemcpy2DFromArray`] does. It is synchronous for host memory that is not pinned.
    pub fn hipMemcpy2DFromArrayAsync(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: hipArray_const_t,
        wOffset: usize,
        hOffset: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyAtoH")]
    /// Copies from the first row of an array to the host. The offset and the count are in bytes.
    pub fn hipMemcpyAtoH(
        dst: *mut ::core::ffi::c_void,
        srcArray: hipArray_t,
        srcOffset: usize,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyHtoA")]
    /// Copies from the host into the first row of an array. The offset and the count are in bytes.
    pub fn hipMemcpyHtoA(
        dstArray: hipArray_t,
        dstOffset: usize,
        srcHost: *const ::core::ffi::c_void,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy3D")]
    /// Copies a box, in the null stream. The extent's width counts elements if either side is an array, and otherwise bytes.
    pub fn hipMemcpy3D(p: *const hipMemcpy3DParms) -> hipError_t;
    #[doc(alias = "cudaMemcpy3DAsync")]
    /// Queues the copy that [`hipMemcpy3D`] does. It is synchronous for host memory that is not pinned.
    pub fn hipMemcpy3DAsync(
        p: *const hipMemcpy3DParms,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpy3D")]
    /// Copies a box, in the null stream. Unlike in [`hipMemcpy3D`], the width and the horizontal positions are always in bytes.
    pub fn hipDrvMemcpy3D(pCopy: *const HIP_MEMCPY3D) -> hipError_t;
    #[doc(alias = "cuMemcpy3DAsync")]
    /// Queues the copy that [`hipDrvMemcpy3D`] does. It is synchronous for host memory that is not pinned.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipDrvMemcpy3DAsync(
        pCopy: *const HIP_MEMCPY3D,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetAddressRange")]
    /// Gives the start and the size of the allocation that holds an address, or `hipErrorNotFound`.
    pub fn hipMemGetAddressRange(
        pbase: *mut hipDeviceptr_t,
        psize: *mut usize,
        dptr: hipDeviceptr_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpyBatchAsync")]
    /// Queues many copies, which may run in any order among themselves. Each entry of `attrs` applies from its index in `attrsIdxs` up to the next; HIP 7.2 refuses any.
    ///
    /// Since HIP 7.1.
    pub fn hipMemcpyBatchAsync(
        dsts: *mut *mut ::core::ffi::c_void,
        srcs: *mut *mut ::core::ffi::c_void,
        sizes: *mut usize,
        count: usize,
        attrs: *mut hipMemcpyAttributes,
        attrsIdxs: *mut usize,
        numAttrs: usize,
        failIdx: *mut usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemcpy3DBatchAsync")]
    /// Queues copies of boxes, and stops at the first that is refused. `failIdx` gets its index and must not be null.
    ///
    /// Since HIP 7.1.
    pub fn hipMemcpy3DBatchAsync(
        numOps: usize,
        opList: *mut hipMemcpy3DBatchOp,
        failIdx: *mut usize,
        flags: ::core::ffi::c_ulonglong,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpy3DPeer")]
    #[doc(alias = "cudaMemcpy3DPeer")]
    /// Copies a box between two devices, in the units of [`hipMemcpy3D`]. It may return before the copy ends.
    ///
    /// Since HIP 7.1.
    pub fn hipMemcpy3DPeer(p: *mut hipMemcpy3DPeerParms) -> hipError_t;
    #[doc(alias = "cuMemcpy3DPeerAsync")]
    #[doc(alias = "cudaMemcpy3DPeerAsync")]
    /// Queues a copy of a box between two devices, in the units of [`hipMemcpy3D`].
    ///
    /// Since HIP 7.1.
    pub fn hipMemcpy3DPeerAsync(
        p: *mut hipMemcpy3DPeerParms,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuDeviceCanAccessPeer")]
    #[doc(alias = "cudaDeviceCanAccessPeer")]
    /// Tells whether kernels on one device could reach another's memory. For a device and itself the answer is 0.
    pub fn hipDeviceCanAccessPeer(
        canAccessPeer: *mut ::core::ffi::c_int,
        deviceId: ::core::ffi::c_int,
        peerDeviceId: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceEnablePeerAccess")]
    /// Lets the current device's kernels reach another device's memory, in that direction only. `flags` must be 0.
    pub fn hipDeviceEnablePeerAccess(
        peerDeviceId: ::core::ffi::c_int,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceDisablePeerAccess")]
    /// Takes back what [`hipDeviceEnablePeerAccess`] gave the current device.
    pub fn hipDeviceDisablePeerAccess(peerDeviceId: ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cuMemcpyPeer")]
    #[doc(alias = "cudaMemcpyPeer")]
    /// Copies bytes between two devices, with or without peer access. Despite its name it may return before the copy ends.
    pub fn hipMemcpyPeer(
        dst: *mut ::core::ffi::c_void,
        dstDeviceId: ::core::ffi::c_int,
        src: *const ::core::ffi::c_void,
        srcDeviceId: ::core::ffi::c_int,
        sizeBytes: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpyPeerAsync")]
    #[doc(alias = "cudaMemcpyPeerAsync")]
    /// Queues a copy of bytes between two devices, with or without peer access.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipMemcpyPeerAsync(
        dst: *mut ::core::ffi::c_void,
        dstDeviceId: ::core::ffi::c_int,
        src: *const ::core::ffi::c_void,
        srcDevice: ::core::ffi::c_int,
        sizeBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuCtxCreate")]
    /// Pushes a device's one context onto this thread's stack. Nothing new is made, so two contexts of a device share everything.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxCreate(
        ctx: *mut hipCtx_t,
        flags: ::core::ffi::c_uint,
        device: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cuCtxDestroy")]
    /// Releases a context from [`hipCtxCreate`], and pops it if it is on top. What was allocated in it stays.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxDestroy(ctx: hipCtx_t) -> hipError_t;
    #[doc(alias = "cuCtxPopCurrent")]
    /// Takes the top context off this thread's stack. The current device stays as it is.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxPopCurrent(ctx: *mut hipCtx_t) -> hipError_t;
    #[doc(alias = "cuCtxPushCurrent")]
    /// Pushes a context onto this thread's stack and makes its device current.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxPushCurrent(ctx: hipCtx_t) -> hipError_t;
    #[doc(alias = "cuCtxSetCurrent")]
    /// Replaces the top of this thread's context stack, and makes that context's device current. Null only pops.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxSetCurrent(ctx: hipCtx_t) -> hipError_t;
    #[doc(alias = "cuCtxGetCurrent")]
    /// Gives the context of this thread's current device.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxGetCurrent(ctx: *mut hipCtx_t) -> hipError_t;
    #[doc(alias = "cuCtxGetDevice")]
    /// Gives this thread's current device, as [`hipGetDevice`] does.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxGetDevice(device: *mut hipDevice_t) -> hipError_t;
    #[doc(alias = "cuCtxGetApiVersion")]
    /// Always fails with `hipErrorNotSupported`. [`hipRuntimeGetVersion`] gives the version.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxGetApiVersion(
        ctx: hipCtx_t,
        apiVersion: *mut ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuCtxGetCacheConfig")]
    /// Always fails with `hipErrorNotSupported`, where CUDA reads a context's cache preference.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxGetCacheConfig(cacheConfig: *mut hipFuncCache_t) -> hipError_t;
    #[doc(alias = "cuCtxSetCacheConfig")]
    /// Always fails, with `hipErrorNotSupported` for a valid cache preference.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxSetCacheConfig(cacheConfig: hipFuncCache_t) -> hipError_t;
    #[doc(alias = "cuCtxSetSharedMemConfig")]
    /// Always fails with `hipErrorNotSupported`, since the banks of shared memory have a fixed width.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxSetSharedMemConfig(config: hipSharedMemConfig) -> hipError_t;
    #[doc(alias = "cuCtxGetSharedMemConfig")]
    /// Gives the width of a bank of shared memory, which is always four bytes.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxGetSharedMemConfig(pConfig: *mut hipSharedMemConfig) -> hipError_t;
    #[doc(alias = "cuCtxSynchronize")]
    /// Waits for nothing and fails with `hipErrorNotSupported`. Call [`hipDeviceSynchronize`].
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxSynchronize() -> hipError_t;
    #[doc(alias = "cuCtxGetFlags")]
    /// Always fails with `hipErrorNotSupported`. [`hipGetDeviceFlags`] works.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxGetFlags(flags: *mut ::core::ffi::c_uint) -> hipError_t;
    #[doc(alias = "cuCtxEnablePeerAccess")]
    /// Reports success and does nothing. Call [`hipDeviceEnablePeerAccess`].
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxEnablePeerAccess(
        peerCtx: hipCtx_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuCtxDisablePeerAccess")]
    /// Reports success and does nothing. Call [`hipDeviceDisablePeerAccess`].
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipCtxDisablePeerAccess(peerCtx: hipCtx_t) -> hipError_t;
    #[doc(alias = "cuDevicePrimaryCtxGetState")]
    /// Tells whether a device has been used yet. The flags always read 0.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipDevicePrimaryCtxGetState(
        dev: hipDevice_t,
        flags: *mut ::core::ffi::c_uint,
        active: *mut ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuDevicePrimaryCtxRelease")]
    /// Checks the device's number and releases nothing.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipDevicePrimaryCtxRelease(dev: hipDevice_t) -> hipError_t;
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    /// Gives a device's context, without making it current. No references are counted.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipDevicePrimaryCtxRetain(
        pctx: *mut hipCtx_t,
        dev: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cuDevicePrimaryCtxReset")]
    /// Reports success and does nothing. [`hipDeviceReset`] does reset a device.
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipDevicePrimaryCtxReset(dev: hipDevice_t) -> hipError_t;
    #[doc(alias = "cuDevicePrimaryCtxSetFlags")]
    /// Fails with `hipErrorContextAlreadyInUse` for every device. Call [`hipSetDeviceFlags`].
    ///
    /// AMD deprecates it in favour of [`hipSetDevice`] and the other device functions.
    pub fn hipDevicePrimaryCtxSetFlags(
        dev: hipDevice_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuModuleLoadFatBinary")]
    /// Loads a bundle of code objects from memory, as [`hipModuleLoadData`] also can.
    ///
    /// Since HIP 7.1.
    pub fn hipModuleLoadFatBinary(
        module: *mut hipModule_t,
        fatbin: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuModuleLoad")]
    /// Loads a file with a code object, or a bundle of them, onto the current device. It must hold code for that device's architecture.
    ///
    /// From HIP 7.0, an empty file gives `hipErrorInvalidImage`, where it gave `hipErrorInvalidValue`.
    pub fn hipModuleLoad(
        module: *mut hipModule_t,
        fname: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cuModuleUnload")]
    /// Unloads a module. Its functions and the addresses of its variables become invalid.
    pub fn hipModuleUnload(module: hipModule_t) -> hipError_t;
    #[doc(alias = "cuModuleGetFunction")]
    /// Finds a module's kernel by its symbol, or gives `hipErrorNotFound`. The symbol is mangled unless the kernel is `extern "C"`; see [`hiprtcGetLoweredName`]. From HIP 7.14, a name that is not found is no longer recorded for [`hipGetLastError`].
    pub fn hipModuleGetFunction(
        function: *mut hipFunction_t,
        module: hipModule_t,
        kname: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cuModuleGetFunctionCount")]
    /// Counts the kernels in a module.
    ///
    /// Since HIP 7.1.
    pub fn hipModuleGetFunctionCount(
        count: *mut ::core::ffi::c_uint,
        mod_: hipModule_t,
    ) -> hipError_t;
    #[doc(alias = "cudaLibraryLoadData")]
    /// Makes a library of a code object in memory. The code is read only at the library's first use, so keep it alive, and expect its errors then. JIT options are refused.
    ///
    /// Since HIP 7.1.
    pub fn hipLibraryLoadData(
        library: *mut hipLibrary_t,
        code: *const ::core::ffi::c_void,
        jitOptions: *mut hipJitOption,
        jitOptionsValues: *mut *mut ::core::ffi::c_void,
        numJitOptions: ::core::ffi::c_uint,
        libraryOptions: *mut hipLibraryOption,
        libraryOptionValues: *mut *mut ::core::ffi::c_void,
        numLibraryOptions: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaLibraryLoadFromFile")]
    /// Makes a library of a file, which is read only at the library's first use. JIT options are refused.
    ///
    /// Since HIP 7.1.
    pub fn hipLibraryLoadFromFile(
        library: *mut hipLibrary_t,
        fileName: *const ::core::ffi::c_char,
        jitOptions: *mut hipJitOption,
        jitOptionsValues: *mut *mut ::core::ffi::c_void,
        numJitOptions: ::core::ffi::c_uint,
        libraryOptions: *mut hipLibraryOption,
        libraryOptionValues: *mut *mut ::core::ffi::c_void,
        numLibraryOptions: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaLibraryUnload")]
    /// Unloads a library. Its kernels become invalid.
    ///
    /// Since HIP 7.1.
    pub fn hipLibraryUnload(library: hipLibrary_t) -> hipError_t;
    #[doc(alias = "cudaLibraryGetKernel")]
    /// Finds a library's kernel by its symbol, and loads the library if this is its first use.
    ///
    /// Since HIP 7.1.
    pub fn hipLibraryGetKernel(
        pKernel: *mut hipKernel_t,
        library: hipLibrary_t,
        name: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cudaLibraryGetKernelCount")]
    /// Counts a library's kernels, and loads the library if this is its first use.
    ///
    /// Since HIP 7.1.
    pub fn hipLibraryGetKernelCount(
        count: *mut ::core::ffi::c_uint,
        library: hipLibrary_t,
    ) -> hipError_t;
    #[doc(alias = "cudaLibraryEnumerateKernels")]
    /// Lists up to `numKernels` of a library's kernels. [`hipLibraryGetKernelCount`] tells how many there are.
    ///
    /// Since HIP 7.2.
    pub fn hipLibraryEnumerateKernels(
        kernels: *mut hipKernel_t,
        numKernels: ::core::ffi::c_uint,
        library: hipLibrary_t,
    ) -> hipError_t;
    #[doc(alias = "cuKernelGetLibrary")]
    /// Tells which library a kernel came from.
    ///
    /// Since HIP 7.2.
    pub fn hipKernelGetLibrary(
        library: *mut hipLibrary_t,
        kernel: hipKernel_t,
    ) -> hipError_t;
    #[doc(alias = "cuKernelGetName")]
    /// Gives a kernel's symbol. The string belongs to its library.
    ///
    /// Since HIP 7.2.
    pub fn hipKernelGetName(
        name: *mut *const ::core::ffi::c_char,
        kernel: hipKernel_t,
    ) -> hipError_t;
    #[doc(alias = "cudaFuncGetAttributes")]
    /// Reads all facts about a kernel, named by its registered host address. For a [`hipFunction_t`] use [`hipFuncGetAttribute`].
    pub fn hipFuncGetAttributes(
        attr: *mut hipFuncAttributes,
        func: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuFuncGetAttribute")]
    /// Reads one fact about a module's kernel, such as its registers or its largest block.
    pub fn hipFuncGetAttribute(
        value: *mut ::core::ffi::c_int,
        attrib: hipFunction_attribute,
        hfunc: hipFunction_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGetFuncBySymbol")]
    /// Gives the [`hipFunction_t`], on the current device, of the kernel that is registered for a host address.
    ///
    /// Since HIP 6.2.
    pub fn hipGetFuncBySymbol(
        functionPtr: *mut hipFunction_t,
        symbolPtr: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaGetDriverEntryPoint")]
    /// Finds a runtime function by its exact symbol, so ask for [`hipGetDevicePropertiesR0600`] by that name. A flag chooses the `_spt` form where there is one.
    ///
    /// Since HIP 7.1.
    pub fn hipGetDriverEntryPoint(
        symbol: *const ::core::ffi::c_char,
        funcPtr: *mut *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_ulonglong,
        driverStatus: *mut hipDriverEntryPointQueryResult,
    ) -> hipError_t;
    #[doc(alias = "cuModuleGetTexRef")]
    /// Finds a module's texture reference by its symbol.
    pub fn hipModuleGetTexRef(
        texRef: *mut *mut textureReference,
        hmod: hipModule_t,
        name: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cuModuleLoadData")]
    /// Loads a code object or a bundle from memory onto the current device. No length is passed, so the runtime may read past the end of a truncated image.
    pub fn hipModuleLoadData(
        module: *mut hipModule_t,
        image: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuModuleLoadDataEx")]
    /// Does the same as [`hipModuleLoadData`]. The options are ignored, and no log is written.
    pub fn hipModuleLoadDataEx(
        module: *mut hipModule_t,
        image: *const ::core::ffi::c_void,
        numOptions: ::core::ffi::c_uint,
        options: *mut hipJitOption,
        optionValues: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuLinkAddData")]
    /// Adds SPIR-V in memory to a link. Other kinds of input are refused.
    ///
    /// Since HIP 6.4.
    pub fn hipLinkAddData(
        state: hipLinkState_t,
        type_: hipJitInputType,
        data: *mut ::core::ffi::c_void,
        size: usize,
        name: *const ::core::ffi::c_char,
        numOptions: ::core::ffi::c_uint,
        options: *mut hipJitOption,
        optionValues: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuLinkAddFile")]
    /// Adds a file of SPIR-V to a link. Other kinds of input are refused.
    ///
    /// Since HIP 6.4.
    pub fn hipLinkAddFile(
        state: hipLinkState_t,
        type_: hipJitInputType,
        path: *const ::core::ffi::c_char,
        numOptions: ::core::ffi::c_uint,
        options: *mut hipJitOption,
        optionValues: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuLinkComplete")]
    /// Finishes a link, and gives code for [`hipModuleLoadData`]. The bytes belong to the link, so load them before [`hipLinkDestroy`].
    ///
    /// Since HIP 6.4.
    pub fn hipLinkComplete(
        state: hipLinkState_t,
        hipBinOut: *mut *mut ::core::ffi::c_void,
        sizeOut: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cuLinkCreate")]
    /// Begins a link of SPIR-V into a code object. CUDA's JIT options are refused. Bitcode is linked with [`hiprtcLinkCreate`].
    ///
    /// Since HIP 6.4.
    pub fn hipLinkCreate(
        numOptions: ::core::ffi::c_uint,
        options: *mut hipJitOption,
        optionValues: *mut *mut ::core::ffi::c_void,
        stateOut: *mut hipLinkState_t,
    ) -> hipError_t;
    #[doc(alias = "cuLinkDestroy")]
    /// Frees a link, and the code that it produced.
    ///
    /// Since HIP 6.4.
    pub fn hipLinkDestroy(state: hipLinkState_t) -> hipError_t;
    #[doc(alias = "cuLaunchKernel")]
    /// Queues a module's kernel, with the grid counted in blocks. `kernelParams` holds a pointer to each argument, so a buffer is passed as a pointer to its address. Nothing checks their number or types.
    ///
    /// From HIP 7.0, an empty grid and too much shared memory are refused, and some bad launches have other statuses than before.
    pub fn hipModuleLaunchKernel(
        f: hipFunction_t,
        gridDimX: ::core::ffi::c_uint,
        gridDimY: ::core::ffi::c_uint,
        gridDimZ: ::core::ffi::c_uint,
        blockDimX: ::core::ffi::c_uint,
        blockDimY: ::core::ffi::c_uint,
        blockDimZ: ::core::ffi::c_uint,
        sharedMemBytes: ::core::ffi::c_uint,
        stream: hipStream_t,
        kernelParams: *mut *mut ::core::ffi::c_void,
        extra: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    /// Like [`hipLaunchCooperativeKernel`], for a module's kernel.
    ///
    /// From HIP 7.0, an empty grid and too much shared memory are refused, and some bad launches have other statuses than before.
    pub fn hipModuleLaunchCooperativeKernel(
        f: hipFunction_t,
        gridDimX: ::core::ffi::c_uint,
        gridDimY: ::core::ffi::c_uint,
        gridDimZ: ::core::ffi::c_uint,
        blockDimX: ::core::ffi::c_uint,
        blockDimY: ::core::ffi::c_uint,
        blockDimZ: ::core::ffi::c_uint,
        sharedMemBytes: ::core::ffi::c_uint,
        stream: hipStream_t,
        kernelParams: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    /// Like [`hipLaunchCooperativeKernelMultiDevice`], for kernels of modules.
    pub fn hipModuleLaunchCooperativeKernelMultiDevice(
        launchParamsList: *mut hipFunctionLaunchParams,
        numDevices: ::core::ffi::c_uint,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaLaunchCooperativeKernel")]
    /// Like [`hipLaunchKernel`], for a kernel that synchronizes its whole grid. All blocks must fit on the device at once, or the status is `hipErrorCooperativeLaunchTooLarge`.
    ///
    /// From HIP 7.0, a block that is too large gives `hipErrorInvalidConfiguration`, where it gave `hipErrorInvalidValue`.
    pub fn hipLaunchCooperativeKernel(
        f: *const ::core::ffi::c_void,
        gridDim: dim3,
        blockDimX: dim3,
        kernelParams: *mut *mut ::core::ffi::c_void,
        sharedMemBytes: ::core::ffi::c_uint,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaLaunchCooperativeKernelMultiDevice")]
    /// Launches one kernel on several devices, whose grids can synchronize with each other. Each entry needs the same sizes and a stream of a different device, never null.
    ///
    /// From HIP 7.0, a null or capturing stream is refused.
    pub fn hipLaunchCooperativeKernelMultiDevice(
        launchParamsList: *mut hipLaunchParams,
        numDevices: ::core::ffi::c_int,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    /// Launches on several devices in one call, with no synchronization among the grids. Each entry needs a stream of a different device, never null.
    pub fn hipExtLaunchMultiKernelMultiDevice(
        launchParamsList: *mut hipLaunchParams,
        numDevices: ::core::ffi::c_int,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaLaunchKernelExC")]
    /// Like [`hipLaunchKernel`], with the sizes, the stream and attributes such as a cooperative launch in a struct.
    ///
    /// Since HIP 7.0.
    pub fn hipLaunchKernelExC(
        config: *const hipLaunchConfig_t,
        fPtr: *const ::core::ffi::c_void,
        args: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuLaunchKernelEx")]
    /// Like [`hipModuleLaunchKernel`], with the sizes, the stream and attributes such as a cooperative launch in a struct.
    ///
    /// Since HIP 7.0.
    pub fn hipDrvLaunchKernelEx(
        config: *const HIP_LAUNCH_CONFIG,
        f: hipFunction_t,
        params: *mut *mut ::core::ffi::c_void,
        extra: *mut *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetHandleForAddressRange")]
    /// Exports device memory as a dma-buf, and writes the file descriptor to `handle`. Windows does not export it.
    ///
    /// Since HIP 7.0.
    pub fn hipMemGetHandleForAddressRange(
        handle: *mut ::core::ffi::c_void,
        dptr: hipDeviceptr_t,
        size: usize,
        handleType: hipMemRangeHandleType,
        flags: ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cuOccupancyMaxPotentialBlockSize")]
    /// Like [`hipOccupancyMaxPotentialBlockSize`], for a module's kernel. The grid fills the device and has nothing to do with the size of your data.
    pub fn hipModuleOccupancyMaxPotentialBlockSize(
        gridSize: *mut ::core::ffi::c_int,
        blockSize: *mut ::core::ffi::c_int,
        f: hipFunction_t,
        dynSharedMemPerBlk: usize,
        blockSizeLimit: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuOccupancyMaxPotentialBlockSizeWithFlags")]
    /// Does the same as [`hipModuleOccupancyMaxPotentialBlockSize`]. The flags are checked and have no effect.
    pub fn hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
        gridSize: *mut ::core::ffi::c_int,
        blockSize: *mut ::core::ffi::c_int,
        f: hipFunction_t,
        dynSharedMemPerBlk: usize,
        blockSizeLimit: ::core::ffi::c_int,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessor")]
    /// Tells how many blocks of a module's kernel one compute unit can hold at once.
    pub fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
        numBlocks: *mut ::core::ffi::c_int,
        f: hipFunction_t,
        blockSize: ::core::ffi::c_int,
        dynSharedMemPerBlk: usize,
    ) -> hipError_t;
    #[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
    /// Does the same as [`hipModuleOccupancyMaxActiveBlocksPerMultiprocessor`]. The flags are checked and have no effect.
    pub fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks: *mut ::core::ffi::c_int,
        f: hipFunction_t,
        blockSize: ::core::ffi::c_int,
        dynSharedMemPerBlk: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaOccupancyMaxActiveBlocksPerMultiprocessor")]
    /// Tells how many blocks of a given size one compute unit can hold at once. `f` is a kernel's registered host address.
    pub fn hipOccupancyMaxActiveBlocksPerMultiprocessor(
        numBlocks: *mut ::core::ffi::c_int,
        f: *const ::core::ffi::c_void,
        blockSize: ::core::ffi::c_int,
        dynSharedMemPerBlk: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
    /// Does the same as [`hipOccupancyMaxActiveBlocksPerMultiprocessor`]. The flags are checked and have no effect.
    pub fn hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks: *mut ::core::ffi::c_int,
        f: *const ::core::ffi::c_void,
        blockSize: ::core::ffi::c_int,
        dynSharedMemPerBlk: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaOccupancyMaxPotentialBlockSize")]
    /// Suggests a block size that keeps the most threads resident, and the grid that then fills the device. `f` is a registered host address, and a limit of 0 means none.
    pub fn hipOccupancyMaxPotentialBlockSize(
        gridSize: *mut ::core::ffi::c_int,
        blockSize: *mut ::core::ffi::c_int,
        f: *const ::core::ffi::c_void,
        dynSharedMemPerBlk: usize,
        blockSizeLimit: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaOccupancyAvailableDynamicSMemPerBlock")]
    /// Tells how many bytes of dynamic shared memory each block may take if `numBlocks` are to share a compute unit.
    ///
    /// Since HIP 7.2.
    pub fn hipOccupancyAvailableDynamicSMemPerBlock(
        dynamicSmemSize: *mut usize,
        f: *const ::core::ffi::c_void,
        numBlocks: ::core::ffi::c_int,
        blockSize: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaProfilerStart")]
    /// Starts no profiler, and fails with `hipErrorNotSupported`.
    ///
    /// AMD deprecates it in favour of ROCTx.
    pub fn hipProfilerStart() -> hipError_t;
    #[doc(alias = "cudaProfilerStop")]
    /// Stops no profiler, and fails with `hipErrorNotSupported`.
    ///
    /// AMD deprecates it in favour of ROCTx.
    pub fn hipProfilerStop() -> hipError_t;
    #[doc(alias = "cudaConfigureCall")]
    /// Begins a launch in the old three-step way, by noting its sizes and stream for this thread. [`hipSetupArgument`] and [`hipLaunchByPtr`] follow.
    pub fn hipConfigureCall(
        gridDim: dim3,
        blockDim: dim3,
        sharedMem: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaSetupArgument")]
    /// Copies one argument, at a byte offset, into the launch that [`hipConfigureCall`] began.
    pub fn hipSetupArgument(
        arg: *const ::core::ffi::c_void,
        size: usize,
        offset: usize,
    ) -> hipError_t;
    /// Queues the launch that [`hipConfigureCall`] began, with the kernel that is registered for a host address.
    pub fn hipLaunchByPtr(func: *const ::core::ffi::c_void) -> hipError_t;
    /// Notes the sizes and the stream of a `<<<...>>>` launch for this thread. Compiled code calls it.
    pub fn __hipPushCallConfiguration(
        gridDim: dim3,
        blockDim: dim3,
        sharedMem: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Takes back what [`__hipPushCallConfiguration`] noted. A kernel's host stub calls it just before [`hipLaunchKernel`].
    pub fn __hipPopCallConfiguration(
        gridDim: *mut dim3,
        blockDim: *mut dim3,
        sharedMem: *mut usize,
        stream: *mut hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaLaunchKernel")]
    /// Queues a kernel, named by the host address that compiled code registered for it. `args` holds a pointer to each argument. For a [`hipFunction_t`] use [`hipModuleLaunchKernel`].
    ///
    /// From HIP 7.0, an empty grid and too much shared memory are refused, and some bad launches have other statuses than before.
    pub fn hipLaunchKernel(
        function_address: *const ::core::ffi::c_void,
        numBlocks: dim3,
        dimBlocks: dim3,
        args: *mut *mut ::core::ffi::c_void,
        sharedMemBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaLaunchHostFunc")]
    /// Queues a host function, which the stream's later work waits for. It runs on another thread and must not call HIP.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipLaunchHostFunc(
        stream: hipStream_t,
        fn_: hipHostFn_t,
        userData: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuMemcpy2DUnaligned")]
    /// Does the same as [`hipMemcpyParam2D`], which on AMD needs no aligned pitch either.
    pub fn hipDrvMemcpy2DUnaligned(pCopy: *const hip_Memcpy2D) -> hipError_t;
    /// Like [`hipLaunchKernel`], and records the two events, which may be null, around the kernel. `hipExtAnyOrderLaunch` lets it start before earlier work ends.
    ///
    /// From HIP 7.0, an empty grid and too much shared memory are refused, and some bad launches have other statuses than before.
    pub fn hipExtLaunchKernel(
        function_address: *const ::core::ffi::c_void,
        numBlocks: dim3,
        dimBlocks: dim3,
        args: *mut *mut ::core::ffi::c_void,
        sharedMemBytes: usize,
        stream: hipStream_t,
        startEvent: hipEvent_t,
        stopEvent: hipEvent_t,
        flags: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaCreateTextureObject")]
    /// Makes a texture over an array or device memory, which must outlive it. A GPU without image support gives `hipErrorNotSupported`.
    pub fn hipCreateTextureObject(
        pTexObject: *mut hipTextureObject_t,
        pResDesc: *const hipResourceDesc,
        pTexDesc: *const hipTextureDesc,
        pResViewDesc: *const hipResourceViewDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaDestroyTextureObject")]
    /// Destroys a texture, but not the memory under it. It waits for the device as [`hipFree`] does.
    pub fn hipDestroyTextureObject(textureObject: hipTextureObject_t) -> hipError_t;
    #[doc(alias = "cudaGetChannelDesc")]
    /// Reads the format of an array's elements.
    pub fn hipGetChannelDesc(
        desc: *mut hipChannelFormatDesc,
        array: hipArray_const_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGetTextureObjectResourceDesc")]
    /// Tells which memory a texture reads.
    pub fn hipGetTextureObjectResourceDesc(
        pResDesc: *mut hipResourceDesc,
        textureObject: hipTextureObject_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGetTextureObjectResourceViewDesc")]
    /// Reads the view that a texture was made with.
    pub fn hipGetTextureObjectResourceViewDesc(
        pResViewDesc: *mut hipResourceViewDesc,
        textureObject: hipTextureObject_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGetTextureObjectTextureDesc")]
    /// Reads how a texture filters, and how it treats coordinates.
    pub fn hipGetTextureObjectTextureDesc(
        pTexDesc: *mut hipTextureDesc,
        textureObject: hipTextureObject_t,
    ) -> hipError_t;
    #[doc(alias = "cuTexObjectCreate")]
    /// Like [`hipCreateTextureObject`], with descriptors in the style of CUDA's driver API.
    ///
    /// From HIP 7.0, rows of device memory with a width or height of 0 are accepted.
    pub fn hipTexObjectCreate(
        pTexObject: *mut hipTextureObject_t,
        pResDesc: *const HIP_RESOURCE_DESC,
        pTexDesc: *const HIP_TEXTURE_DESC,
        pResViewDesc: *const HIP_RESOURCE_VIEW_DESC,
    ) -> hipError_t;
    #[doc(alias = "cuTexObjectDestroy")]
    /// Another name for [`hipDestroyTextureObject`].
    pub fn hipTexObjectDestroy(texObject: hipTextureObject_t) -> hipError_t;
    #[doc(alias = "cuTexObjectGetResourceDesc")]
    /// Tells which memory a texture reads, in the form that [`hipTexObjectCreate`] takes.
    pub fn hipTexObjectGetResourceDesc(
        pResDesc: *mut HIP_RESOURCE_DESC,
        texObject: hipTextureObject_t,
    ) -> hipError_t;
    #[doc(alias = "cuTexObjectGetResourceViewDesc")]
    /// Reads a texture's view, in the form that [`hipTexObjectCreate`] takes.
    pub fn hipTexObjectGetResourceViewDesc(
        pResViewDesc: *mut HIP_RESOURCE_VIEW_DESC,
        texObject: hipTextureObject_t,
    ) -> hipError_t;
    #[doc(alias = "cuTexObjectGetTextureDesc")]
    /// Reads a texture's sampling settings, in the form that [`hipTexObjectCreate`] takes.
    pub fn hipTexObjectGetTextureDesc(
        pTexDesc: *mut HIP_TEXTURE_DESC,
        texObject: hipTextureObject_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMallocMipmappedArray")]
    /// Allocates an array with `numLevels` levels, each half the size of the last. A device without mipmaps gives `hipErrorNotSupported`.
    pub fn hipMallocMipmappedArray(
        mipmappedArray: *mut hipMipmappedArray_t,
        desc: *const hipChannelFormatDesc,
        extent: hipExtent,
        numLevels: ::core::ffi::c_uint,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaFreeMipmappedArray")]
    /// Waits for every stream of a mipmapped array's device, then frees the array.
    pub fn hipFreeMipmappedArray(mipmappedArray: hipMipmappedArray_t) -> hipError_t;
    #[doc(alias = "cudaGetMipmappedArrayLevel")]
    /// Gives one level of a mipmapped array as an array that shares its memory. Level 0 is the largest.
    pub fn hipGetMipmappedArrayLevel(
        levelArray: *mut hipArray_t,
        mipmappedArray: hipMipmappedArray_const_t,
        level: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMipmappedArrayCreate")]
    /// Like [`hipMallocMipmappedArray`], from a descriptor.
    pub fn hipMipmappedArrayCreate(
        pHandle: *mut hipMipmappedArray_t,
        pMipmappedArrayDesc: *mut HIP_ARRAY3D_DESCRIPTOR,
        numMipmapLevels: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuMipmappedArrayDestroy")]
    /// Another name for [`hipFreeMipmappedArray`].
    pub fn hipMipmappedArrayDestroy(hMipmappedArray: hipMipmappedArray_t) -> hipError_t;
    #[doc(alias = "cuMipmappedArrayGetLevel")]
    /// Does the same as [`hipGetMipmappedArrayLevel`].
    pub fn hipMipmappedArrayGetLevel(
        pLevelArray: *mut hipArray_t,
        hMipMappedArray: hipMipmappedArray_t,
        level: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaBindTextureToMipmappedArray")]
    /// Points a compiled file's texture reference at a mipmapped array.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipBindTextureToMipmappedArray(
        tex: *const textureReference,
        mipmappedArray: hipMipmappedArray_const_t,
        desc: *const hipChannelFormatDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaGetTextureReference")]
    /// Turns the host address of a texture variable into a pointer to its [`textureReference`].
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipGetTextureReference(
        texref: *mut *const textureReference,
        symbol: *const ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetBorderColor")]
    /// Reports success, but does not write the colour.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    ///
    /// HIP 6.3 has it, and HIP 6.1 does not.
    pub fn hipTexRefGetBorderColor(
        pBorderColor: *mut f32,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetArray")]
    /// Gives the array that a texture reference is bound to. It fails for any other kind of memory.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    ///
    /// HIP 6.3 has it, and HIP 6.1 does not.
    pub fn hipTexRefGetArray(
        pArray: *mut hipArray_t,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetAddressMode")]
    /// Chooses what a coordinate out of range reads along one axis, from the reference's next binding on.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetAddressMode(
        texRef: *mut textureReference,
        dim: ::core::ffi::c_int,
        am: hipTextureAddressMode,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetArray")]
    /// Points a module's texture reference at an array, whose format it takes. `flags` must be `HIP_TRSA_OVERRIDE_FORMAT`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetArray(
        tex: *mut textureReference,
        array: hipArray_const_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetFilterMode")]
    /// Chooses between the nearest element and interpolation, from the reference's next binding on.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetFilterMode(
        texRef: *mut textureReference,
        fm: hipTextureFilterMode,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetFlags")]
    /// Replaces a texture reference's `HIP_TRSF_*` flags, from its next binding on.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetFlags(
        texRef: *mut textureReference,
        Flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetFormat")]
    /// Sets the type and the number of a texture reference's channels, from its next binding on.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetFormat(
        texRef: *mut textureReference,
        fmt: hipArray_Format,
        NumPackedComponents: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaBindTexture")]
    /// Points a compiled file's texture reference at `size` bytes of device memory. If the address is not aligned, `offset` receives a correction and may not be null.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipBindTexture(
        offset: *mut usize,
        tex: *const textureReference,
        devPtr: *const ::core::ffi::c_void,
        desc: *const hipChannelFormatDesc,
        size: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaBindTexture2D")]
    /// Points a compiled file's texture reference at rows of device memory. `width` counts elements, and `pitch` bytes.
    ///
    /// From HIP 7.0, a null address gives `hipErrorNotFound`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipBindTexture2D(
        offset: *mut usize,
        tex: *const textureReference,
        devPtr: *const ::core::ffi::c_void,
        desc: *const hipChannelFormatDesc,
        width: usize,
        height: usize,
        pitch: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaBindTextureToArray")]
    /// Points a compiled file's texture reference at an array.
    ///
    /// From HIP 7.0, some null arguments have other statuses than before.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipBindTextureToArray(
        tex: *const textureReference,
        array: hipArray_const_t,
        desc: *const hipChannelFormatDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaGetTextureAlignmentOffset")]
    /// Always gives an offset of 0. Keep the one that [`hipBindTexture`] gave.
    ///
    /// From HIP 7.0, a null reference gives `hipErrorInvalidTexture`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipGetTextureAlignmentOffset(
        offset: *mut usize,
        texref: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cudaUnbindTexture")]
    /// Detaches a texture reference from its memory.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipUnbindTexture(tex: *const textureReference) -> hipError_t;
    #[doc(alias = "cuTexRefGetAddress")]
    /// Gives the device memory that a texture reference is bound to. It fails if that is an array.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetAddress(
        dev_ptr: *mut hipDeviceptr_t,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetAddressMode")]
    /// Reads what a texture reference does out of range along axis 0 or 1. Axis 2 is refused.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetAddressMode(
        pam: *mut hipTextureAddressMode,
        texRef: *const textureReference,
        dim: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetFilterMode")]
    /// Tells whether a texture reference interpolates between elements.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetFilterMode(
        pfm: *mut hipTextureFilterMode,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetFlags")]
    /// Reads a texture reference's `HIP_TRSF_*` flags.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetFlags(
        pFlags: *mut ::core::ffi::c_uint,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetFormat")]
    /// Reads the type and the number of a texture reference's channels. Neither output may be null.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetFormat(
        pFormat: *mut hipArray_Format,
        pNumChannels: *mut ::core::ffi::c_int,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetMaxAnisotropy")]
    /// Reads what [`hipTexRefSetMaxAnisotropy`] stored.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetMaxAnisotropy(
        pmaxAnsio: *mut ::core::ffi::c_int,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetMipmapFilterMode")]
    /// Writes what [`hipTexRefSetMipmapFilterMode`] stored, yet returns `hipErrorInvalidValue`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetMipmapFilterMode(
        pfm: *mut hipTextureFilterMode,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetMipmapLevelBias")]
    /// Writes what [`hipTexRefSetMipmapLevelBias`] stored, yet returns `hipErrorInvalidValue`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetMipmapLevelBias(
        pbias: *mut f32,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetMipmapLevelClamp")]
    /// Writes what [`hipTexRefSetMipmapLevelClamp`] stored, yet returns `hipErrorInvalidValue`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefGetMipmapLevelClamp(
        pminMipmapLevelClamp: *mut f32,
        pmaxMipmapLevelClamp: *mut f32,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefGetMipmappedArray")]
    /// Gives the mipmapped array that a texture reference is bound to. It fails for any other kind of memory.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    ///
    /// Since HIP 6.1.
    pub fn hipTexRefGetMipMappedArray(
        pArray: *mut hipMipmappedArray_t,
        texRef: *const textureReference,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetAddress")]
    /// Points a module's texture reference at a range of device memory. Set its format and modes first.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetAddress(
        ByteOffset: *mut usize,
        texRef: *mut textureReference,
        dptr: hipDeviceptr_t,
        bytes: usize,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetAddress2D")]
    /// Points a module's texture reference at rows of device memory, `Pitch` bytes apart. Set its modes first.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetAddress2D(
        texRef: *mut textureReference,
        desc: *const HIP_ARRAY_DESCRIPTOR,
        dptr: hipDeviceptr_t,
        Pitch: usize,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetMaxAnisotropy")]
    /// Stores a texture reference's limit for anisotropic filtering. AMD's runtime supports only 0.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetMaxAnisotropy(
        texRef: *mut textureReference,
        maxAniso: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetBorderColor")]
    /// Reports success, but does not store the colour.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetBorderColor(
        texRef: *mut textureReference,
        pBorderColor: *mut f32,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetMipmapFilterMode")]
    /// Chooses whether a texture reference interpolates between levels, from its next binding on.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetMipmapFilterMode(
        texRef: *mut textureReference,
        fm: hipTextureFilterMode,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetMipmapLevelBias")]
    /// Stores an amount to add to the level that a texture reference reads. AMD's runtime supports only 0.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetMipmapLevelBias(
        texRef: *mut textureReference,
        bias: f32,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetMipmapLevelClamp")]
    /// Stores the lowest and the highest level that a texture reference may read.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetMipmapLevelClamp(
        texRef: *mut textureReference,
        minMipMapLevelClamp: f32,
        maxMipMapLevelClamp: f32,
    ) -> hipError_t;
    #[doc(alias = "cuTexRefSetMipmappedArray")]
    /// Points a module's texture reference at a mipmapped array. `Flags` must be `HIP_TRSA_OVERRIDE_FORMAT`.
    ///
    /// AMD deprecates it in favour of textures from [`hipCreateTextureObject`].
    pub fn hipTexRefSetMipmappedArray(
        texRef: *mut textureReference,
        mipmappedArray: *mut hipMipmappedArray,
        Flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    /// Returns the name of the function that tracing tools know by this number.
    pub fn hipApiName(id: u32) -> *const ::core::ffi::c_char;
    /// Returns the symbol of a [`hipFunction_t`], or null for null. The string belongs to the runtime.
    pub fn hipKernelNameRef(f: hipFunction_t) -> *const ::core::ffi::c_char;
    /// Returns the symbol of the kernel that is registered for a host address. Windows does not export it.
    pub fn hipKernelNameRefByPtr(
        hostFunction: *const ::core::ffi::c_void,
        stream: hipStream_t,
    ) -> *const ::core::ffi::c_char;
    /// Returns the number of a stream's device, or -1 for a stream that does not exist.
    pub fn hipGetStreamDeviceId(stream: hipStream_t) -> ::core::ffi::c_int;
    #[doc(alias = "cudaStreamBeginCapture")]
    /// From now on, work given to the stream is recorded into a graph and does not run. The null stream cannot be captured.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamBeginCapture(
        stream: hipStream_t,
        mode: hipStreamCaptureMode,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamBeginCaptureToGraph")]
    /// Like [`hipStreamBeginCapture`], but adds to an existing graph, after the nodes given. `dependencyData` must be null.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    ///
    /// Since HIP 6.2.
    pub fn hipStreamBeginCaptureToGraph(
        stream: hipStream_t,
        graph: hipGraph_t,
        dependencies: *const hipGraphNode_t,
        dependencyData: *const hipGraphEdgeData,
        numDependencies: usize,
        mode: hipStreamCaptureMode,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamEndCapture")]
    /// Ends a capture and gives its graph. Call it on the stream that began it, after every stream that branched off has joined, and on the same thread unless the mode is relaxed. Before HIP 7.14, a stream whose capture was invalidated stays unusable after this call.
    pub fn hipStreamEndCapture(
        stream: hipStream_t,
        pGraph: *mut hipGraph_t,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamGetCaptureInfo")]
    /// Like [`hipStreamIsCapturing`], and during a capture it also gives that capture's number.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamGetCaptureInfo(
        stream: hipStream_t,
        pCaptureStatus: *mut hipStreamCaptureStatus,
        pId: *mut ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamGetCaptureInfo_v2")]
    /// Like [`hipStreamGetCaptureInfo`], with the graph so far and the nodes that the next one will follow. That array is good until the stream is next used.
    pub fn hipStreamGetCaptureInfo_v2(
        stream: hipStream_t,
        captureStatus_out: *mut hipStreamCaptureStatus,
        id_out: *mut ::core::ffi::c_ulonglong,
        graph_out: *mut hipGraph_t,
        dependencies_out: *mut *const hipGraphNode_t,
        numDependencies_out: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamIsCapturing")]
    /// Tells whether a stream is being captured, or whether a forbidden call has spoiled its capture.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipStreamIsCapturing(
        stream: hipStream_t,
        pCaptureStatus: *mut hipStreamCaptureStatus,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamUpdateCaptureDependencies")]
    /// Adds to or replaces the nodes that a capturing stream's next operation will follow.
    pub fn hipStreamUpdateCaptureDependencies(
        stream: hipStream_t,
        dependencies: *mut hipGraphNode_t,
        numDependencies: usize,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaThreadExchangeStreamCaptureMode")]
    /// Swaps this thread's capture mode with `*mode`. A library can relax it around a call such as [`hipMalloc`], which would spoil a capture.
    pub fn hipThreadExchangeStreamCaptureMode(
        mode: *mut hipStreamCaptureMode,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphCreate")]
    /// Makes a graph with no nodes. `flags` must be 0.
    pub fn hipGraphCreate(
        pGraph: *mut hipGraph_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphDestroy")]
    /// Destroys a graph and its nodes. What was instantiated from it can still be launched.
    pub fn hipGraphDestroy(graph: hipGraph_t) -> hipError_t;
    #[doc(alias = "cudaGraphAddDependencies")]
    /// Makes each node of `to` run after the node at the same index of `from`. An edge that exists already is an error.
    pub fn hipGraphAddDependencies(
        graph: hipGraph_t,
        from: *const hipGraphNode_t,
        to: *const hipGraphNode_t,
        numDependencies: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphRemoveDependencies")]
    /// Removes the edge from each node of `from` to the node at the same index of `to`.
    pub fn hipGraphRemoveDependencies(
        graph: hipGraph_t,
        from: *const hipGraphNode_t,
        to: *const hipGraphNode_t,
        numDependencies: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphGetEdges")]
    /// Lists a graph's edges as two arrays, with `*numEdges` as their capacity. With both null it only counts.
    pub fn hipGraphGetEdges(
        graph: hipGraph_t,
        from: *mut hipGraphNode_t,
        to: *mut hipGraphNode_t,
        numEdges: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphGetNodes")]
    /// Lists a graph's nodes, with `*numNodes` as the array's capacity. With a null array it only counts.
    pub fn hipGraphGetNodes(
        graph: hipGraph_t,
        nodes: *mut hipGraphNode_t,
        numNodes: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphGetRootNodes")]
    /// Lists the nodes that wait for no other. With a null array it only counts.
    pub fn hipGraphGetRootNodes(
        graph: hipGraph_t,
        pRootNodes: *mut hipGraphNode_t,
        pNumRootNodes: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeGetDependencies")]
    /// Lists the nodes that a node directly waits for. With a null array it only counts.
    pub fn hipGraphNodeGetDependencies(
        node: hipGraphNode_t,
        pDependencies: *mut hipGraphNode_t,
        pNumDependencies: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeGetDependentNodes")]
    /// Lists the nodes that directly wait for a node. With a null array it only counts.
    pub fn hipGraphNodeGetDependentNodes(
        node: hipGraphNode_t,
        pDependentNodes: *mut hipGraphNode_t,
        pNumDependentNodes: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeGetType")]
    /// Tells what kind of operation a node is.
    pub fn hipGraphNodeGetType(
        node: hipGraphNode_t,
        pType: *mut hipGraphNodeType,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphDestroyNode")]
    /// Removes a node with its edges, so its neighbours are no longer ordered through it. Nodes that allocate or free cannot be removed.
    pub fn hipGraphDestroyNode(node: hipGraphNode_t) -> hipError_t;
    #[doc(alias = "cudaGraphClone")]
    /// Copies a graph. One with nodes that allocate or free gives `hipErrorNotSupported`.
    pub fn hipGraphClone(
        pGraphClone: *mut hipGraph_t,
        originalGraph: hipGraph_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeFindInClone")]
    /// Finds the copy that [`hipGraphClone`] made of a node.
    pub fn hipGraphNodeFindInClone(
        pNode: *mut hipGraphNode_t,
        originalNode: hipGraphNode_t,
        clonedGraph: hipGraph_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphInstantiate")]
    /// Makes a copy of a graph that can be launched. The error node and the log are never written.
    pub fn hipGraphInstantiate(
        pGraphExec: *mut hipGraphExec_t,
        graph: hipGraph_t,
        pErrorNode: *mut hipGraphNode_t,
        pLogBuffer: *mut ::core::ffi::c_char,
        bufferSize: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphInstantiateWithFlags")]
    /// Like [`hipGraphInstantiate`], with one flag, such as `hipGraphInstantiateFlagAutoFreeOnLaunch`. Flags cannot be combined.
    pub fn hipGraphInstantiateWithFlags(
        pGraphExec: *mut hipGraphExec_t,
        graph: hipGraph_t,
        flags: ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphInstantiateWithParams")]
    /// Like [`hipGraphInstantiateWithFlags`], with a struct that holds the flag and receives the outcome.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    ///
    /// Since HIP 6.2.
    pub fn hipGraphInstantiateWithParams(
        pGraphExec: *mut hipGraphExec_t,
        graph: hipGraph_t,
        instantiateParams: *mut hipGraphInstantiateParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphLaunch")]
    /// Queues one run of an instantiated graph. It uses the addresses that its nodes were given, which must still be valid.
    pub fn hipGraphLaunch(graphExec: hipGraphExec_t, stream: hipStream_t) -> hipError_t;
    #[doc(alias = "cudaGraphUpload")]
    /// In CUDA this readies a graph for its first launch. AMD's runtime only checks the handle.
    ///
    /// From HIP 7.0, a destroyed stream is no longer detected, and may crash the process.
    pub fn hipGraphUpload(graphExec: hipGraphExec_t, stream: hipStream_t) -> hipError_t;
    #[doc(alias = "cudaGraphAddNode")]
    /// Adds a node of the kind that `nodeParams` names. Semaphore nodes have to be added with their own functions.
    ///
    /// HIP 6.3 has it, and HIP 6.1 does not.
    pub fn hipGraphAddNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        nodeParams: *mut hipGraphNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecGetFlags")]
    /// Reads the flags that a graph was instantiated with.
    ///
    /// Since HIP 6.4.
    pub fn hipGraphExecGetFlags(
        graphExec: hipGraphExec_t,
        flags: *mut ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeSetParams")]
    /// Replaces a node's parameters, which must be of the node's own kind. Nodes that allocate or free cannot be changed.
    ///
    /// Since HIP 6.4.
    pub fn hipGraphNodeSetParams(
        node: hipGraphNode_t,
        nodeParams: *mut hipGraphNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecNodeSetParams")]
    /// Like [`hipGraphNodeSetParams`], for later launches of an instantiated graph. `node` is the original graph's, which stays as it is.
    ///
    /// Since HIP 6.3.
    pub fn hipGraphExecNodeSetParams(
        graphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        nodeParams: *mut hipGraphNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecDestroy")]
    /// Destroys an instantiated graph. A launch that is under way still finishes.
    pub fn hipGraphExecDestroy(graphExec: hipGraphExec_t) -> hipError_t;
    #[doc(alias = "cudaGraphExecUpdate")]
    /// Gives an instantiated graph the parameters of another graph of the same shape. After `hipErrorGraphExecUpdateFailure`, instantiate anew. Neither output may be null.
    pub fn hipGraphExecUpdate(
        hGraphExec: hipGraphExec_t,
        hGraph: hipGraph_t,
        hErrorNode_out: *mut hipGraphNode_t,
        updateResult_out: *mut hipGraphExecUpdateResult,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddKernelNode")]
    /// Adds a launch. The values of its arguments are copied now, not when the graph runs.
    pub fn hipGraphAddKernelNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        pNodeParams: *const hipKernelNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphKernelNodeGetParams")]
    /// Reads a kernel node's launch. The arguments that it points to belong to the node.
    pub fn hipGraphKernelNodeGetParams(
        node: hipGraphNode_t,
        pNodeParams: *mut hipKernelNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphKernelNodeSetParams")]
    /// Replaces a kernel node's launch. Graphs that are instantiated already keep the old one.
    pub fn hipGraphKernelNodeSetParams(
        node: hipGraphNode_t,
        pNodeParams: *const hipKernelNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecKernelNodeSetParams")]
    /// Replaces a launch in an instantiated graph. `node` is the original graph's, which stays as it is.
    pub fn hipGraphExecKernelNodeSetParams(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        pNodeParams: *const hipKernelNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cuGraphAddMemcpyNode")]
    /// Adds a copy of a box, described as for [`hipDrvMemcpy3D`]. `ctx` may not be null.
    ///
    /// Since HIP 6.1.
    pub fn hipDrvGraphAddMemcpyNode(
        phGraphNode: *mut hipGraphNode_t,
        hGraph: hipGraph_t,
        dependencies: *const hipGraphNode_t,
        numDependencies: usize,
        copyParams: *const HIP_MEMCPY3D,
        ctx: hipCtx_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemcpyNode")]
    /// Adds a copy of a box, described as for [`hipMemcpy3D`].
    pub fn hipGraphAddMemcpyNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        pCopyParams: *const hipMemcpy3DParms,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemcpyNodeGetParams")]
    /// Reads the parameters of a node from [`hipGraphAddMemcpyNode`].
    pub fn hipGraphMemcpyNodeGetParams(
        node: hipGraphNode_t,
        pNodeParams: *mut hipMemcpy3DParms,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemcpyNodeSetParams")]
    /// Replaces the parameters of a node from [`hipGraphAddMemcpyNode`].
    pub fn hipGraphMemcpyNodeSetParams(
        node: hipGraphNode_t,
        pNodeParams: *const hipMemcpy3DParms,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphKernelNodeSetAttribute")]
    /// Sets an attribute of a kernel node, such as its priority or whether it is cooperative.
    ///
    /// From HIP 7.0, the value has 64 bytes, where it had 32.
    pub fn hipGraphKernelNodeSetAttribute(
        hNode: hipGraphNode_t,
        attr: hipLaunchAttributeID,
        value: *const hipLaunchAttributeValue,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphKernelNodeGetAttribute")]
    /// Reads an attribute of a kernel node, such as its priority or whether it is cooperative.
    ///
    /// From HIP 7.0, the value has 64 bytes, where it had 32.
    pub fn hipGraphKernelNodeGetAttribute(
        hNode: hipGraphNode_t,
        attr: hipLaunchAttributeID,
        value: *mut hipLaunchAttributeValue,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecMemcpyNodeSetParams")]
    /// Like [`hipGraphMemcpyNodeSetParams`], in an instantiated graph only. The direction cannot change.
    pub fn hipGraphExecMemcpyNodeSetParams(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        pNodeParams: *mut hipMemcpy3DParms,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemcpyNode1D")]
    /// Adds a copy of `count` bytes, which may not be 0. The source is read each time the graph runs.
    pub fn hipGraphAddMemcpyNode1D(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        count: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemcpyNodeSetParams1D")]
    /// Replaces the parameters of a node from [`hipGraphAddMemcpyNode1D`].
    pub fn hipGraphMemcpyNodeSetParams1D(
        node: hipGraphNode_t,
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        count: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecMemcpyNodeSetParams1D")]
    /// Like [`hipGraphMemcpyNodeSetParams1D`], in an instantiated graph only. The direction cannot change.
    pub fn hipGraphExecMemcpyNodeSetParams1D(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        count: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemcpyNodeFromSymbol")]
    /// Adds the copy out of a device variable that [`hipMemcpyFromSymbol`] would do.
    pub fn hipGraphAddMemcpyNodeFromSymbol(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        count: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemcpyNodeSetParamsFromSymbol")]
    /// Replaces the parameters of a node from [`hipGraphAddMemcpyNodeFromSymbol`].
    pub fn hipGraphMemcpyNodeSetParamsFromSymbol(
        node: hipGraphNode_t,
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        count: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecMemcpyNodeSetParamsFromSymbol")]
    /// Like [`hipGraphMemcpyNodeSetParamsFromSymbol`], in an instantiated graph only. The direction cannot change.
    pub fn hipGraphExecMemcpyNodeSetParamsFromSymbol(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        count: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemcpyNodeToSymbol")]
    /// Adds the copy into a device variable that [`hipMemcpyToSymbol`] would do.
    pub fn hipGraphAddMemcpyNodeToSymbol(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        count: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemcpyNodeSetParamsToSymbol")]
    /// Replaces the parameters of a node from [`hipGraphAddMemcpyNodeToSymbol`].
    pub fn hipGraphMemcpyNodeSetParamsToSymbol(
        node: hipGraphNode_t,
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        count: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecMemcpyNodeSetParamsToSymbol")]
    /// Like [`hipGraphMemcpyNodeSetParamsToSymbol`], in an instantiated graph only. The direction cannot change.
    pub fn hipGraphExecMemcpyNodeSetParamsToSymbol(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        count: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemsetNode")]
    /// Adds a fill. Its width counts elements of 1, 2 or 4 bytes, and its height must be at least 1.
    pub fn hipGraphAddMemsetNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        pMemsetParams: *const hipMemsetParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemsetNodeGetParams")]
    /// Reads what a fill node writes, and where.
    pub fn hipGraphMemsetNodeGetParams(
        node: hipGraphNode_t,
        pNodeParams: *mut hipMemsetParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemsetNodeSetParams")]
    /// Replaces a fill node's parameters. Graphs that are instantiated already keep the old ones.
    pub fn hipGraphMemsetNodeSetParams(
        node: hipGraphNode_t,
        pNodeParams: *const hipMemsetParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecMemsetNodeSetParams")]
    /// Like [`hipGraphMemsetNodeSetParams`], in an instantiated graph only.
    pub fn hipGraphExecMemsetNodeSetParams(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        pNodeParams: *const hipMemsetParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddHostNode")]
    /// Adds a call of a host function, which must not call HIP. Its data must stay valid for every launch.
    pub fn hipGraphAddHostNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        pNodeParams: *const hipHostNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphHostNodeGetParams")]
    /// Reads a host node's function and data.
    pub fn hipGraphHostNodeGetParams(
        node: hipGraphNode_t,
        pNodeParams: *mut hipHostNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphHostNodeSetParams")]
    /// Replaces a host node's function and data. Graphs that are instantiated already keep the old ones.
    pub fn hipGraphHostNodeSetParams(
        node: hipGraphNode_t,
        pNodeParams: *const hipHostNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecHostNodeSetParams")]
    /// Like [`hipGraphHostNodeSetParams`], in an instantiated graph only.
    pub fn hipGraphExecHostNodeSetParams(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        pNodeParams: *const hipHostNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddChildGraphNode")]
    /// Adds a copy of another graph as one node. Later changes to that graph do not reach it.
    pub fn hipGraphAddChildGraphNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        childGraph: hipGraph_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphChildGraphNodeGetGraph")]
    /// Gives the graph inside a node. It belongs to the node, so do not destroy it.
    pub fn hipGraphChildGraphNodeGetGraph(
        node: hipGraphNode_t,
        pGraph: *mut hipGraph_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecChildGraphNodeSetParams")]
    /// Gives a child graph within an instantiated graph the parameters of another graph, which must have the same shape.
    pub fn hipGraphExecChildGraphNodeSetParams(
        hGraphExec: hipGraphExec_t,
        node: hipGraphNode_t,
        childGraph: hipGraph_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddEmptyNode")]
    /// Adds a node that does nothing, so that many nodes can wait for many others with few edges.
    pub fn hipGraphAddEmptyNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddEventRecordNode")]
    /// Adds a node that records an event each time the graph runs.
    pub fn hipGraphAddEventRecordNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphEventRecordNodeGetEvent")]
    /// Tells which event a node records.
    pub fn hipGraphEventRecordNodeGetEvent(
        node: hipGraphNode_t,
        event_out: *mut hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphEventRecordNodeSetEvent")]
    /// Changes which event a node records. Graphs that are instantiated already keep the old one.
    pub fn hipGraphEventRecordNodeSetEvent(
        node: hipGraphNode_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecEventRecordNodeSetEvent")]
    /// Changes which event a node records, in an instantiated graph only.
    pub fn hipGraphExecEventRecordNodeSetEvent(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddEventWaitNode")]
    /// Adds a node that waits for an event, which may be recorded outside the graph.
    pub fn hipGraphAddEventWaitNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphEventWaitNodeGetEvent")]
    /// Tells which event a node waits for.
    pub fn hipGraphEventWaitNodeGetEvent(
        node: hipGraphNode_t,
        event_out: *mut hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphEventWaitNodeSetEvent")]
    /// Changes which event a node waits for. Graphs that are instantiated already keep the old one.
    pub fn hipGraphEventWaitNodeSetEvent(
        node: hipGraphNode_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecEventWaitNodeSetEvent")]
    /// Changes which event a node waits for, in an instantiated graph only.
    pub fn hipGraphExecEventWaitNodeSetEvent(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemAllocNode")]
    /// Adds a node that allocates, and writes the address to `dptr` now for later nodes to use. The graph can then be instantiated only once, and not cloned.
    pub fn hipGraphAddMemAllocNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        pNodeParams: *mut hipMemAllocNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemAllocNodeGetParams")]
    /// Reads the size, the properties and the address of a node that allocates.
    pub fn hipGraphMemAllocNodeGetParams(
        node: hipGraphNode_t,
        pNodeParams: *mut hipMemAllocNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddMemFreeNode")]
    /// Adds a node that frees what a node allocated. Other memory is refused.
    pub fn hipGraphAddMemFreeNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        dev_ptr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphMemFreeNodeGetParams")]
    /// Tells which address a node frees. Despite its type, `dev_ptr` must point to a pointer, which receives it.
    pub fn hipGraphMemFreeNodeGetParams(
        node: hipGraphNode_t,
        dev_ptr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGetGraphMemAttribute")]
    /// Reads, as a `u64`, how many bytes graphs use or reserve on a device, now or at their peak.
    pub fn hipDeviceGetGraphMemAttribute(
        device: ::core::ffi::c_int,
        attr: hipGraphMemAttributeType,
        value: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceSetGraphMemAttribute")]
    /// Resets one of the two peaks of graph memory on a device. `value` points to a `u64` of 0.
    pub fn hipDeviceSetGraphMemAttribute(
        device: ::core::ffi::c_int,
        attr: hipGraphMemAttributeType,
        value: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGraphMemTrim")]
    /// Returns to the system the memory that a device keeps for graphs and that none is using.
    pub fn hipDeviceGraphMemTrim(device: ::core::ffi::c_int) -> hipError_t;
    #[doc(alias = "cudaUserObjectCreate")]
    /// Wraps a pointer and its destructor in a counted reference, so that a graph can keep it alive. `flags` must be `hipUserObjectNoDestructorSync`.
    pub fn hipUserObjectCreate(
        object_out: *mut hipUserObject_t,
        ptr: *mut ::core::ffi::c_void,
        destroy: hipHostFn_t,
        initialRefcount: ::core::ffi::c_uint,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaUserObjectRelease")]
    /// Drops `count` references to a user object. Its destructor runs when the last is gone.
    pub fn hipUserObjectRelease(
        object: hipUserObject_t,
        count: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaUserObjectRetain")]
    /// Takes `count` more references to a user object.
    pub fn hipUserObjectRetain(
        object: hipUserObject_t,
        count: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphRetainUserObject")]
    /// Gives a graph references to a user object: new ones, or the caller's with `hipGraphUserObjectMove`.
    pub fn hipGraphRetainUserObject(
        graph: hipGraph_t,
        object: hipUserObject_t,
        count: ::core::ffi::c_uint,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphReleaseUserObject")]
    /// Drops `count` of a graph's references to a user object.
    pub fn hipGraphReleaseUserObject(
        graph: hipGraph_t,
        object: hipUserObject_t,
        count: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphDebugDotPrint")]
    /// Writes a graph to a file for Graphviz. The flags choose how much detail is shown.
    pub fn hipGraphDebugDotPrint(
        graph: hipGraph_t,
        path: *const ::core::ffi::c_char,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphKernelNodeCopyAttributes")]
    /// Gives one kernel node the attributes of another. The source is the first argument.
    pub fn hipGraphKernelNodeCopyAttributes(
        hSrc: hipGraphNode_t,
        hDst: hipGraphNode_t,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeSetEnabled")]
    /// Turns a kernel, copy or fill of an instantiated graph off or on. While it is off, it still orders its neighbours.
    pub fn hipGraphNodeSetEnabled(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        isEnabled: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphNodeGetEnabled")]
    /// Tells whether a kernel, copy or fill of an instantiated graph is turned on.
    pub fn hipGraphNodeGetEnabled(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        isEnabled: *mut ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddExternalSemaphoresWaitNode")]
    /// Adds the waits that [`hipWaitExternalSemaphoresAsync`] would queue.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphAddExternalSemaphoresWaitNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        nodeParams: *const hipExternalSemaphoreWaitNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphAddExternalSemaphoresSignalNode")]
    /// Adds the signals that [`hipSignalExternalSemaphoresAsync`] would queue.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphAddExternalSemaphoresSignalNode(
        pGraphNode: *mut hipGraphNode_t,
        graph: hipGraph_t,
        pDependencies: *const hipGraphNode_t,
        numDependencies: usize,
        nodeParams: *const hipExternalSemaphoreSignalNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExternalSemaphoresSignalNodeSetParams")]
    /// Changes which imported semaphores a node signals.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphExternalSemaphoresSignalNodeSetParams(
        hNode: hipGraphNode_t,
        nodeParams: *const hipExternalSemaphoreSignalNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExternalSemaphoresWaitNodeSetParams")]
    /// Changes which imported semaphores a node waits for.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphExternalSemaphoresWaitNodeSetParams(
        hNode: hipGraphNode_t,
        nodeParams: *const hipExternalSemaphoreWaitNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExternalSemaphoresSignalNodeGetParams")]
    /// Tells which imported semaphores a node signals, and with what values.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphExternalSemaphoresSignalNodeGetParams(
        hNode: hipGraphNode_t,
        params_out: *mut hipExternalSemaphoreSignalNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExternalSemaphoresWaitNodeGetParams")]
    /// Tells which imported semaphores a node waits for, and for what values.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphExternalSemaphoresWaitNodeGetParams(
        hNode: hipGraphNode_t,
        params_out: *mut hipExternalSemaphoreWaitNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecExternalSemaphoresSignalNodeSetParams")]
    /// Changes which imported semaphores a node signals, in an instantiated graph only.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphExecExternalSemaphoresSignalNodeSetParams(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        nodeParams: *const hipExternalSemaphoreSignalNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphExecExternalSemaphoresWaitNodeSetParams")]
    /// Changes which imported semaphores a node waits for, in an instantiated graph only.
    ///
    /// HIP 7.2 has it, and HIP 6.4 does not.
    pub fn hipGraphExecExternalSemaphoresWaitNodeSetParams(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        nodeParams: *const hipExternalSemaphoreWaitNodeParams,
    ) -> hipError_t;
    #[doc(alias = "cuGraphMemcpyNodeGetParams")]
    /// Reads the parameters of a node from [`hipDrvGraphAddMemcpyNode`].
    ///
    /// Since HIP 6.3.
    pub fn hipDrvGraphMemcpyNodeGetParams(
        hNode: hipGraphNode_t,
        nodeParams: *mut HIP_MEMCPY3D,
    ) -> hipError_t;
    #[doc(alias = "cuGraphMemcpyNodeSetParams")]
    /// Replaces the parameters of a node from [`hipDrvGraphAddMemcpyNode`].
    ///
    /// Since HIP 6.3.
    pub fn hipDrvGraphMemcpyNodeSetParams(
        hNode: hipGraphNode_t,
        nodeParams: *const HIP_MEMCPY3D,
    ) -> hipError_t;
    #[doc(alias = "cuGraphAddMemsetNode")]
    /// Does the same as [`hipGraphAddMemsetNode`], and ignores `ctx`.
    ///
    /// From HIP 7.0, it takes [`hipMemsetParams`], whose fields lie in another order than in the earlier struct. `dynamic-loading` translates for HIP 6.
    ///
    /// Since HIP 6.1.
    pub fn hipDrvGraphAddMemsetNode(
        phGraphNode: *mut hipGraphNode_t,
        hGraph: hipGraph_t,
        dependencies: *const hipGraphNode_t,
        numDependencies: usize,
        memsetParams: *const hipMemsetParams,
        ctx: hipCtx_t,
    ) -> hipError_t;
    #[doc(alias = "cuGraphAddMemFreeNode")]
    /// Like [`hipGraphAddMemFreeNode`], in the style of CUDA's driver API.
    ///
    /// Since HIP 6.3.
    pub fn hipDrvGraphAddMemFreeNode(
        phGraphNode: *mut hipGraphNode_t,
        hGraph: hipGraph_t,
        dependencies: *const hipGraphNode_t,
        numDependencies: usize,
        dptr: hipDeviceptr_t,
    ) -> hipError_t;
    #[doc(alias = "cuGraphExecMemcpyNodeSetParams")]
    /// Like [`hipDrvGraphMemcpyNodeSetParams`], in an instantiated graph only.
    ///
    /// Since HIP 6.3.
    pub fn hipDrvGraphExecMemcpyNodeSetParams(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        copyParams: *const HIP_MEMCPY3D,
        ctx: hipCtx_t,
    ) -> hipError_t;
    #[doc(alias = "cuGraphExecMemsetNodeSetParams")]
    /// Does the same as [`hipGraphExecMemsetNodeSetParams`], and ignores `ctx`.
    ///
    /// From HIP 7.0, it takes [`hipMemsetParams`], whose fields lie in another order than in the earlier struct. `dynamic-loading` translates for HIP 6.
    ///
    /// Since HIP 6.3.
    pub fn hipDrvGraphExecMemsetNodeSetParams(
        hGraphExec: hipGraphExec_t,
        hNode: hipGraphNode_t,
        memsetParams: *const hipMemsetParams,
        ctx: hipCtx_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemAddressFree")]
    /// Gives up addresses from [`hipMemAddressReserve`]. Unmap them first.
    pub fn hipMemAddressFree(
        devPtr: *mut ::core::ffi::c_void,
        size: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemAddressReserve")]
    /// Reserves addresses with no memory behind them. `size` has to be whole units of [`hipMemGetAllocationGranularity`], and `addr` is only a wish.
    pub fn hipMemAddressReserve(
        ptr: *mut *mut ::core::ffi::c_void,
        size: usize,
        alignment: usize,
        addr: *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cuMemCreate")]
    /// Allocates physical memory that has no address until [`hipMemMap`]. Round `size` up with [`hipMemGetAllocationGranularity`].
    pub fn hipMemCreate(
        handle: *mut hipMemGenericAllocationHandle_t,
        size: usize,
        prop: *const hipMemAllocationProp,
        flags: ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cuMemExportToShareableHandle")]
    /// Writes a handle, such as a file descriptor, through which another process can use physical memory. The type must be the one given to [`hipMemCreate`].
    pub fn hipMemExportToShareableHandle(
        shareableHandle: *mut ::core::ffi::c_void,
        handle: hipMemGenericAllocationHandle_t,
        handleType: hipMemAllocationHandleType,
        flags: ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetAccess")]
    /// Tells what access a device has to a mapped address.
    pub fn hipMemGetAccess(
        flags: *mut ::core::ffi::c_ulonglong,
        location: *const hipMemLocation,
        ptr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetAllocationGranularity")]
    /// Gives the least or the recommended unit, in bytes, for the sizes of virtual memory.
    pub fn hipMemGetAllocationGranularity(
        granularity: *mut usize,
        prop: *const hipMemAllocationProp,
        option: hipMemAllocationGranularity_flags,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetAllocationPropertiesFromHandle")]
    /// Reads the properties that physical memory was made with.
    pub fn hipMemGetAllocationPropertiesFromHandle(
        prop: *mut hipMemAllocationProp,
        handle: hipMemGenericAllocationHandle_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemImportFromShareableHandle")]
    /// Opens physical memory that another process exported. It must still be mapped and given access.
    pub fn hipMemImportFromShareableHandle(
        handle: *mut hipMemGenericAllocationHandle_t,
        osHandle: *mut ::core::ffi::c_void,
        shHandleType: hipMemAllocationHandleType,
    ) -> hipError_t;
    #[doc(alias = "cuMemMap")]
    /// Puts physical memory behind reserved addresses. Nothing may touch it before [`hipMemSetAccess`]. `offset` and `flags` must be 0.
    pub fn hipMemMap(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
        offset: usize,
        handle: hipMemGenericAllocationHandle_t,
        flags: ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cuMemMapArrayAsync")]
    /// Would map memory into sparse arrays, but fails with `hipErrorNotSupported`.
    pub fn hipMemMapArrayAsync(
        mapInfoList: *mut hipArrayMapInfo,
        count: ::core::ffi::c_uint,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemRelease")]
    /// Drops a reference to physical memory, which is freed once no handle or mapping is left.
    pub fn hipMemRelease(handle: hipMemGenericAllocationHandle_t) -> hipError_t;
    #[doc(alias = "cuMemRetainAllocationHandle")]
    /// Gives a new reference to the physical memory behind an address. It needs its own [`hipMemRelease`].
    pub fn hipMemRetainAllocationHandle(
        handle: *mut hipMemGenericAllocationHandle_t,
        addr: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    #[doc(alias = "cuMemSetAccess")]
    /// Says which devices may read or write a mapped range, which must consist of whole mappings.
    pub fn hipMemSetAccess(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
        desc: *const hipMemAccessDesc,
        count: usize,
    ) -> hipError_t;
    #[doc(alias = "cuMemUnmap")]
    /// Takes the memory from behind a range, which must consist of whole mappings. The addresses stay reserved.
    pub fn hipMemUnmap(ptr: *mut ::core::ffi::c_void, size: usize) -> hipError_t;
    #[doc(alias = "cuGraphicsMapResources")]
    #[doc(alias = "cudaGraphicsMapResources")]
    /// Hands registered OpenGL objects to HIP for a stream's later work. OpenGL must leave them alone until they are unmapped.
    pub fn hipGraphicsMapResources(
        count: ::core::ffi::c_int,
        resources: *mut hipGraphicsResource_t,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuGraphicsSubResourceGetMappedArray")]
    #[doc(alias = "cudaGraphicsSubResourceGetMappedArray")]
    /// Gives one layer and level of a mapped OpenGL image as an array.
    pub fn hipGraphicsSubResourceGetMappedArray(
        array: *mut hipArray_t,
        resource: hipGraphicsResource_t,
        arrayIndex: ::core::ffi::c_uint,
        mipLevel: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cuGraphicsResourceGetMappedPointer")]
    #[doc(alias = "cudaGraphicsResourceGetMappedPointer")]
    /// Gives the device address and the size of a mapped OpenGL buffer, good until it is unmapped.
    pub fn hipGraphicsResourceGetMappedPointer(
        devPtr: *mut *mut ::core::ffi::c_void,
        size: *mut usize,
        resource: hipGraphicsResource_t,
    ) -> hipError_t;
    #[doc(alias = "cuGraphicsUnmapResources")]
    #[doc(alias = "cudaGraphicsUnmapResources")]
    /// Hands mapped objects back to OpenGL, after the work that is now in the stream.
    pub fn hipGraphicsUnmapResources(
        count: ::core::ffi::c_int,
        resources: *mut hipGraphicsResource_t,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuGraphicsUnregisterResource")]
    #[doc(alias = "cudaGraphicsUnregisterResource")]
    /// Makes HIP forget an OpenGL object, which itself lives on.
    pub fn hipGraphicsUnregisterResource(resource: hipGraphicsResource_t) -> hipError_t;
    #[doc(alias = "cudaCreateSurfaceObject")]
    /// Makes a surface, through which kernels read and write an array. Other kinds of memory are refused.
    pub fn hipCreateSurfaceObject(
        pSurfObject: *mut hipSurfaceObject_t,
        pResDesc: *const hipResourceDesc,
    ) -> hipError_t;
    #[doc(alias = "cudaDestroySurfaceObject")]
    /// Destroys a surface, but not its array. It waits for the device as [`hipFree`] does.
    pub fn hipDestroySurfaceObject(surfaceObject: hipSurfaceObject_t) -> hipError_t;
    /// Like [`hipMemcpy`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy_spt(
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpyToSymbol`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpyToSymbol_spt(
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpyFromSymbol`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpyFromSymbol_spt(
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpy2D`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy2D_spt(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpy2DFromArray`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy2DFromArray_spt(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: hipArray_const_t,
        wOffset: usize,
        hOffset: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpy3D`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy3D_spt(p: *const hipMemcpy3DParms) -> hipError_t;
    /// Like [`hipMemset`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemset_spt(
        dst: *mut ::core::ffi::c_void,
        value: ::core::ffi::c_int,
        sizeBytes: usize,
    ) -> hipError_t;
    /// Like [`hipMemsetAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemsetAsync_spt(
        dst: *mut ::core::ffi::c_void,
        value: ::core::ffi::c_int,
        sizeBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemset2D`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemset2D_spt(
        dst: *mut ::core::ffi::c_void,
        pitch: usize,
        value: ::core::ffi::c_int,
        width: usize,
        height: usize,
    ) -> hipError_t;
    /// Like [`hipMemset2DAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemset2DAsync_spt(
        dst: *mut ::core::ffi::c_void,
        pitch: usize,
        value: ::core::ffi::c_int,
        width: usize,
        height: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemset3DAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemset3DAsync_spt(
        pitchedDevPtr: hipPitchedPtr,
        value: ::core::ffi::c_int,
        extent: hipExtent,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemset3D`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemset3D_spt(
        pitchedDevPtr: hipPitchedPtr,
        value: ::core::ffi::c_int,
        extent: hipExtent,
    ) -> hipError_t;
    /// Like [`hipMemcpyAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpyAsync_spt(
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemcpy3DAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy3DAsync_spt(
        p: *const hipMemcpy3DParms,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemcpy2DAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy2DAsync_spt(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemcpyFromSymbolAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpyFromSymbolAsync_spt(
        dst: *mut ::core::ffi::c_void,
        symbol: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemcpyToSymbolAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpyToSymbolAsync_spt(
        symbol: *const ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        sizeBytes: usize,
        offset: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemcpyFromArray`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpyFromArray_spt(
        dst: *mut ::core::ffi::c_void,
        src: hipArray_const_t,
        wOffsetSrc: usize,
        hOffset: usize,
        count: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpy2DToArray`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy2DToArray_spt(
        dst: hipArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
    ) -> hipError_t;
    /// Like [`hipMemcpy2DFromArrayAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy2DFromArrayAsync_spt(
        dst: *mut ::core::ffi::c_void,
        dpitch: usize,
        src: hipArray_const_t,
        wOffsetSrc: usize,
        hOffsetSrc: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipMemcpy2DToArrayAsync`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipMemcpy2DToArrayAsync_spt(
        dst: hipArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const ::core::ffi::c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: hipMemcpyKind,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipStreamQuery`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamQuery_spt(stream: hipStream_t) -> hipError_t;
    /// Like [`hipStreamSynchronize`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamSynchronize_spt(stream: hipStream_t) -> hipError_t;
    /// Like [`hipStreamGetPriority`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamGetPriority_spt(
        stream: hipStream_t,
        priority: *mut ::core::ffi::c_int,
    ) -> hipError_t;
    /// Like [`hipStreamWaitEvent`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamWaitEvent_spt(
        stream: hipStream_t,
        event: hipEvent_t,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    /// Like [`hipStreamGetFlags`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamGetFlags_spt(
        stream: hipStream_t,
        flags: *mut ::core::ffi::c_uint,
    ) -> hipError_t;
    /// Like [`hipStreamAddCallback`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamAddCallback_spt(
        stream: hipStream_t,
        callback: hipStreamCallback_t,
        userData: *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    /// Like [`hipEventRecord`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipEventRecord_spt(event: hipEvent_t, stream: hipStream_t) -> hipError_t;
    /// Like [`hipLaunchCooperativeKernel`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipLaunchCooperativeKernel_spt(
        f: *const ::core::ffi::c_void,
        gridDim: dim3,
        blockDim: dim3,
        kernelParams: *mut *mut ::core::ffi::c_void,
        sharedMemBytes: u32,
        hStream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipLaunchKernel`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipLaunchKernel_spt(
        function_address: *const ::core::ffi::c_void,
        numBlocks: dim3,
        dimBlocks: dim3,
        args: *mut *mut ::core::ffi::c_void,
        sharedMemBytes: usize,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipGraphLaunch`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipGraphLaunch_spt(
        graphExec: hipGraphExec_t,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipStreamBeginCapture`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamBeginCapture_spt(
        stream: hipStream_t,
        mode: hipStreamCaptureMode,
    ) -> hipError_t;
    /// Like [`hipStreamEndCapture`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamEndCapture_spt(
        stream: hipStream_t,
        pGraph: *mut hipGraph_t,
    ) -> hipError_t;
    /// Like [`hipStreamIsCapturing`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamIsCapturing_spt(
        stream: hipStream_t,
        pCaptureStatus: *mut hipStreamCaptureStatus,
    ) -> hipError_t;
    /// Like [`hipStreamGetCaptureInfo`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamGetCaptureInfo_spt(
        stream: hipStream_t,
        pCaptureStatus: *mut hipStreamCaptureStatus,
        pId: *mut ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    /// Like [`hipStreamGetCaptureInfo_v2`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipStreamGetCaptureInfo_v2_spt(
        stream: hipStream_t,
        captureStatus_out: *mut hipStreamCaptureStatus,
        id_out: *mut ::core::ffi::c_ulonglong,
        graph_out: *mut hipGraph_t,
        dependencies_out: *mut *const hipGraphNode_t,
        numDependencies_out: *mut usize,
    ) -> hipError_t;
    /// Like [`hipLaunchHostFunc`], with this thread's `hipStreamPerThread` in place of the null stream.
    pub fn hipLaunchHostFunc_spt(
        stream: hipStream_t,
        fn_: hipHostFn_t,
        userData: *mut ::core::ffi::c_void,
    ) -> hipError_t;
    /// Like [`hipGetDriverEntryPoint`], but by default it finds a function's `_spt` form.
    ///
    /// Since HIP 7.1.
    pub fn hipGetDriverEntryPoint_spt(
        symbol: *const ::core::ffi::c_char,
        funcPtr: *mut *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_ulonglong,
        status: *mut hipDriverEntryPointQueryResult,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGetDevResource")]
    /// Describes all that a device has of one resource, such as its compute units, as the input for a split.
    ///
    /// Since HIP 7.14.
    pub fn hipDeviceGetDevResource(
        device: hipDevice_t,
        resource: *mut hipDevResource,
        type_: hipDevResourceType,
    ) -> hipError_t;
    #[doc(alias = "cudaStreamGetDevResource")]
    /// Describes the compute units that a stream may run on. Only `hipDevResourceTypeSm` is accepted.
    ///
    /// Since HIP 7.14.
    pub fn hipStreamGetDevResource(
        hStream: hipStream_t,
        resource: *mut hipDevResource,
        type_: hipDevResourceType,
    ) -> hipError_t;
    #[doc(alias = "cudaDevSmResourceSplitByCount")]
    /// Divides compute units into equal groups of at least `minCount`. With a null `result` it only counts the groups.
    ///
    /// Since HIP 7.14.
    pub fn hipDevSmResourceSplitByCount(
        result: *mut hipDevResource,
        nbGroups: *mut ::core::ffi::c_uint,
        input: *const hipDevResource,
        remainder: *mut hipDevResource,
        flags: ::core::ffi::c_uint,
        minCount: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaDevSmResourceSplit")]
    /// Divides compute units into `nbGroups` groups, each sized by its own entry of `groupParams`.
    ///
    /// Since HIP 7.14.
    pub fn hipDevSmResourceSplit(
        result: *mut hipDevResource,
        nbGroups: ::core::ffi::c_uint,
        input: *const hipDevResource,
        remainder: *mut hipDevResource,
        flags: ::core::ffi::c_uint,
        groupParams: *mut hipDevSmResourceGroupParams,
    ) -> hipError_t;
    #[doc(alias = "cudaDevResourceGenerateDesc")]
    /// Bundles resources of one device into the descriptor that [`hipGreenCtxCreate`] takes.
    ///
    /// Since HIP 7.14.
    pub fn hipDevResourceGenerateDesc(
        phDesc: *mut hipDevResourceDesc_t,
        resources: *mut hipDevResource,
        nbResources: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGreenCtxCreate")]
    /// Makes an execution context that is confined to the compute units in `desc`, and takes that descriptor over. `flags` must be 0.
    ///
    /// Since HIP 7.14.
    pub fn hipGreenCtxCreate(
        ctx: *mut hipExecutionCtx_t,
        desc: hipDevResourceDesc_t,
        device: ::core::ffi::c_int,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaDeviceGetExecutionCtx")]
    /// Gives the execution context that spans a whole device. It cannot be destroyed.
    ///
    /// Since HIP 7.14.
    pub fn hipDeviceGetExecutionCtx(
        ctx: *mut hipExecutionCtx_t,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxDestroy")]
    /// Destroys a context from [`hipGreenCtxCreate`]. Its streams take no more work, but must still be destroyed.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxDestroy(ctx: hipExecutionCtx_t) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxStreamCreate")]
    /// Makes a stream whose kernels run only on an execution context's compute units.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxStreamCreate(
        stream: *mut hipStream_t,
        greenctx: hipExecutionCtx_t,
        flags: ::core::ffi::c_uint,
        priority: ::core::ffi::c_int,
    ) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxGetDevResource")]
    /// Describes an execution context's share of one resource.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxGetDevResource(
        ctx: hipExecutionCtx_t,
        resource: *mut hipDevResource,
        type_: hipDevResourceType,
    ) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxGetDevice")]
    /// Tells which device an execution context is part of.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxGetDevice(
        device: *mut ::core::ffi::c_int,
        ctx: hipExecutionCtx_t,
    ) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxGetId")]
    /// Gives a number that no other execution context of the process has.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxGetId(
        ctx: hipExecutionCtx_t,
        ctxId: *mut ::core::ffi::c_ulonglong,
    ) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxRecordEvent")]
    /// Sets an event to complete after the work queued so far in all streams of an execution context.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxRecordEvent(
        ctx: hipExecutionCtx_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxSynchronize")]
    /// Blocks until the streams of an execution context are idle.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxSynchronize(ctx: hipExecutionCtx_t) -> hipError_t;
    #[doc(alias = "cudaExecutionCtxWaitEvent")]
    /// Holds back the later work of an execution context's streams until an event completes. The host does not wait.
    ///
    /// Since HIP 7.14.
    pub fn hipExecutionCtxWaitEvent(
        ctx: hipExecutionCtx_t,
        event: hipEvent_t,
    ) -> hipError_t;
    #[doc(alias = "cuKernelGetAttribute")]
    /// Like [`hipFuncGetAttribute`], for a library's kernel.
    ///
    /// Since HIP 7.12.
    pub fn hipKernelGetAttribute(
        pi: *mut ::core::ffi::c_int,
        attrib: hipFunction_attribute,
        kernel: hipKernel_t,
        dev: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cuKernelSetAttribute")]
    /// Sets the most dynamic shared memory for a library's kernel. Attributes that the compiler fixed are refused. The kernel is the third argument.
    ///
    /// Since HIP 7.12.
    pub fn hipKernelSetAttribute(
        attrib: hipFunction_attribute,
        value: ::core::ffi::c_int,
        kernel: hipKernel_t,
        dev: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cuKernelGetFunction")]
    /// Gives the [`hipFunction_t`] with which [`hipModuleLaunchKernel`] can launch a library's kernel.
    ///
    /// Since HIP 7.12.
    pub fn hipKernelGetFunction(
        pFunc: *mut hipFunction_t,
        kernel: hipKernel_t,
    ) -> hipError_t;
    #[doc(alias = "cuKernelGetParamInfo")]
    /// Gives where one parameter lies in a kernel's packed arguments, and its size, in bytes. An index past the last gives `hipErrorInvalidValue`.
    ///
    /// Since HIP 7.11.
    pub fn hipKernelGetParamInfo(
        kernel: hipKernel_t,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> hipError_t;
    #[doc(alias = "cuLibraryGetGlobal")]
    #[doc(alias = "cudaLibraryGetGlobal")]
    /// Finds the address and the size of a library's `__device__` variable by its symbol. One of the two outputs may be null.
    ///
    /// Since HIP 7.14.
    pub fn hipLibraryGetGlobal(
        dptr: *mut *mut ::core::ffi::c_void,
        bytes: *mut usize,
        library: hipLibrary_t,
        name: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cuLibraryGetManaged")]
    #[doc(alias = "cudaLibraryGetManaged")]
    /// Like [`hipLibraryGetGlobal`], for a `__managed__` variable, whose address the host can use too.
    ///
    /// Since HIP 7.14.
    pub fn hipLibraryGetManaged(
        dptr: *mut *mut ::core::ffi::c_void,
        bytes: *mut usize,
        library: hipLibrary_t,
        name: *const ::core::ffi::c_char,
    ) -> hipError_t;
    #[doc(alias = "cudaOccupancyMaxActiveClusters")]
    /// Tells how many clusters of a launch the current device can hold at once. A device without clusters gives `hipErrorInvalidClusterSize`.
    ///
    /// HIP 7.14 has it, and HIP 7.2 does not.
    pub fn hipOccupancyMaxActiveClusters(
        numClusters: *mut ::core::ffi::c_int,
        f: *const ::core::ffi::c_void,
        config: *const hipLaunchConfig_t,
    ) -> hipError_t;
    #[doc(alias = "cudaOccupancyMaxPotentialClusterSize")]
    /// Gives the most blocks that a cluster of a launch may have. A device without clusters gives `hipErrorInvalidClusterSize`.
    ///
    /// HIP 7.14 has it, and HIP 7.2 does not.
    pub fn hipOccupancyMaxPotentialClusterSize(
        clusterSize: *mut ::core::ffi::c_int,
        f: *const ::core::ffi::c_void,
        config: *const hipLaunchConfig_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMipmappedArrayGetMemoryRequirements")]
    /// Gives the size and the alignment, in bytes, of a mipmapped array's memory.
    ///
    /// Since HIP 7.12.
    pub fn hipMipmappedArrayGetMemoryRequirements(
        memoryRequirements: *mut hipArrayMemoryRequirements,
        mipmap: hipMipmappedArray_t,
        device: hipDevice_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemGetDefaultMemPool")]
    /// Gives the pool that a location starts with for one type of allocation.
    ///
    /// Since HIP 7.15.
    pub fn hipMemGetDefaultMemPool(
        memPool: *mut hipMemPool_t,
        location: *mut hipMemLocation,
        type_: hipMemAllocationType,
    ) -> hipError_t;
    #[doc(alias = "cuMemGetMemPool")]
    #[doc(alias = "cudaMemGetMemPool")]
    /// Gives the pool now in use for a location's pinned or managed allocations. The location must be a device.
    ///
    /// HIP 7.14 has it, and HIP 7.2 does not.
    pub fn hipMemGetMemPool(
        pool: *mut hipMemPool_t,
        location: *mut hipMemLocation,
        type_: hipMemAllocationType,
    ) -> hipError_t;
    #[doc(alias = "cuMemSetMemPool")]
    #[doc(alias = "cudaMemSetMemPool")]
    /// Chooses the pool for a device's pinned or managed allocations. The pool must have been made for that device and type.
    ///
    /// HIP 7.14 has it, and HIP 7.2 does not.
    pub fn hipMemSetMemPool(
        location: *mut hipMemLocation,
        type_: hipMemAllocationType,
        pool: hipMemPool_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemPrefetchBatchAsync")]
    /// Queues moves of several managed ranges. Each location applies from its index in `prefetch_loc_idxs` up to the next. The null stream is refused.
    ///
    /// HIP 7.14 has it, and HIP 7.2 does not.
    pub fn hipMemPrefetchBatchAsync(
        dev_ptrs: *mut *mut ::core::ffi::c_void,
        sizes: *mut usize,
        count: usize,
        prefetch_locs: *mut hipMemLocation,
        prefetch_loc_idxs: *mut usize,
        num_prefetch_locs: usize,
        flags: ::core::ffi::c_ulonglong,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemDiscardBatchAsync")]
    /// Queues a notice that the contents of some managed ranges are no longer needed. They stay allocated. The null stream is refused.
    ///
    /// Since HIP 7.14.
    pub fn hipMemDiscardBatchAsync(
        dev_ptrs: *mut *mut ::core::ffi::c_void,
        sizes: *mut usize,
        count: usize,
        flags: ::core::ffi::c_ulonglong,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemDiscardBatchAsync")]
    /// Another name for [`hipMemDiscardBatchAsync`].
    ///
    /// Since HIP 7.14.
    pub fn hipDrvMemDiscardBatchAsync(
        dptrs: *mut hipDeviceptr_t,
        sizes: *mut usize,
        count: usize,
        flags: ::core::ffi::c_ulonglong,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cudaMemDiscardAndPrefetchBatchAsync")]
    /// Does [`hipMemDiscardBatchAsync`] and then [`hipMemPrefetchBatchAsync`] on the same ranges, whose contents are lost.
    ///
    /// Since HIP 7.14.
    pub fn hipMemDiscardAndPrefetchBatchAsync(
        dptrs: *mut *mut ::core::ffi::c_void,
        sizes: *mut usize,
        count: usize,
        prefetchLocs: *mut hipMemLocation,
        prefetchLocIdxs: *mut usize,
        numPrefetchLocs: usize,
        flags: ::core::ffi::c_ulonglong,
        stream: hipStream_t,
    ) -> hipError_t;
    #[doc(alias = "cuMemDiscardAndPrefetchBatchAsync")]
    /// Another name for [`hipMemDiscardAndPrefetchBatchAsync`].
    ///
    /// Since HIP 7.14.
    pub fn hipDrvMemDiscardAndPrefetchBatchAsync(
        dptrs: *mut hipDeviceptr_t,
        sizes: *mut usize,
        count: usize,
        prefetchLocs: *mut hipMemLocation,
        prefetchLocIdxs: *mut usize,
        numPrefetchLocs: usize,
        flags: ::core::ffi::c_ulonglong,
        stream: hipStream_t,
    ) -> hipError_t;
    /// Like [`hipGetProcAddress`], but by default it finds a function's `_spt` form.
    ///
    /// HIP 7.14 has it, and HIP 7.2 does not.
    pub fn hipGetProcAddress_spt(
        symbol: *const ::core::ffi::c_char,
        pfn: *mut *mut ::core::ffi::c_void,
        hipVersion: ::core::ffi::c_int,
        flags: u64,
        symbolStatus: *mut hipDriverProcAddressQueryResult,
    ) -> hipError_t;
    /// Turns the runtime's log on for the whole process, as [`hipExtSetLoggingParams`] last set it up.
    ///
    /// Since HIP 7.12.
    pub fn hipExtEnableLogging() -> hipError_t;
    /// Turns the runtime's log off for the whole process, even if `AMD_LOG_LEVEL` turned it on.
    ///
    /// Since HIP 7.12.
    pub fn hipExtDisableLogging() -> hipError_t;
    /// Stores a level and a mask for the runtime's log, like those of `AMD_LOG_LEVEL` and `AMD_LOG_MASK`. They apply from the next [`hipExtEnableLogging`].
    ///
    /// Since HIP 7.12.
    pub fn hipExtSetLoggingParams(
        log_level: usize,
        log_size: usize,
        log_mask: usize,
    ) -> hipError_t;
    #[doc(alias = "cudaGLGetDevices")]
    /// Lists the devices behind this thread's OpenGL context, and fails if none is current.
    pub fn hipGLGetDevices(
        pHipDeviceCount: *mut ::core::ffi::c_uint,
        pHipDevices: *mut ::core::ffi::c_int,
        hipDeviceCount: ::core::ffi::c_uint,
        deviceList: hipGLDeviceList,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphicsGLRegisterBuffer")]
    /// Makes an OpenGL buffer known to HIP, so that [`hipGraphicsMapResources`] can map it.
    pub fn hipGraphicsGLRegisterBuffer(
        resource: *mut *mut hipGraphicsResource,
        buffer: GLuint,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    #[doc(alias = "cudaGraphicsGLRegisterImage")]
    /// Makes an OpenGL texture or renderbuffer known to HIP, so that [`hipGraphicsMapResources`] can map it.
    pub fn hipGraphicsGLRegisterImage(
        resource: *mut *mut hipGraphicsResource,
        image: GLuint,
        target: GLenum,
        flags: ::core::ffi::c_uint,
    ) -> hipError_t;
    /// Reports a device's properties in the struct of HIP 5, for programs built against that. Others want [`hipGetDeviceProperties`].
    pub fn hipGetDevicePropertiesR0000(
        prop: *mut hipDeviceProp_tR0000,
        device: ::core::ffi::c_int,
    ) -> hipError_t;
    /// The form of [`hipChooseDevice`] that takes the struct of HIP 5.
    pub fn hipChooseDeviceR0000(
        device: *mut ::core::ffi::c_int,
        prop: *const hipDeviceProp_tR0000,
    ) -> hipError_t;
    /// Like [`hipModuleLaunchKernel`], but the grid is counted in threads, not blocks. The two events, which may be null, are recorded around the kernel.
    ///
    /// From HIP 7.0, an empty grid and too much shared memory are refused, and some bad launches have other statuses than before.
    ///
    /// Since HIP 6.1.
    pub fn hipExtModuleLaunchKernel(
        function: hipFunction_t,
        global_size_x: u32,
        global_size_y: u32,
        global_size_z: u32,
        block_size_x: u32,
        block_size_y: u32,
        block_size_z: u32,
        shared_bytes: usize,
        stream: hipStream_t,
        kernel_params: *mut *mut ::core::ffi::c_void,
        extra: *mut *mut ::core::ffi::c_void,
        start: hipEvent_t,
        stop: hipEvent_t,
        flags: u32,
    ) -> hipError_t;
    /// Registers the device code of one compiled file, which calls it before `main`. The wrapper and its code must outlive the registration.
    pub fn __hipRegisterFatBinary(
        wrapper: *const ::core::ffi::c_void,
    ) -> *mut *mut ::core::ffi::c_void;
    /// Removes a compiled file's device code, with all that was registered for it. The file calls it at exit.
    pub fn __hipUnregisterFatBinary(handle: *mut *mut ::core::ffi::c_void);
    /// Ties a host address to a kernel of registered code, so that [`hipLaunchKernel`] accepts that address.
    pub fn __hipRegisterFunction(
        handle: *mut *mut ::core::ffi::c_void,
        host: *const ::core::ffi::c_void,
        device_function: *mut ::core::ffi::c_char,
        device_name: *const ::core::ffi::c_char,
        thread_limit: ::core::ffi::c_uint,
        thread_id: *mut ::core::ffi::c_void,
        block_id: *mut ::core::ffi::c_void,
        block_dim: *mut dim3,
        grid_dim: *mut dim3,
        warp_size: *mut ::core::ffi::c_int,
    );
    /// Ties a host address to a device variable of registered code, so that [`hipMemcpyToSymbol`] and its kin accept that address.
    pub fn __hipRegisterVar(
        handle: *mut *mut ::core::ffi::c_void,
        host: *mut ::core::ffi::c_void,
        host_name: *mut ::core::ffi::c_char,
        device_name: *mut ::core::ffi::c_char,
        is_extern: ::core::ffi::c_int,
        size: usize,
        is_constant: ::core::ffi::c_int,
        is_global: ::core::ffi::c_int,
    );
    /// Registers a `__managed__` variable with its initial value. The runtime allocates it and stores its address in `pointer`.
    pub fn __hipRegisterManagedVar(
        handle: *mut ::core::ffi::c_void,
        pointer: *mut *mut ::core::ffi::c_void,
        initial_value: *mut ::core::ffi::c_void,
        name: *const ::core::ffi::c_char,
        size: usize,
        align: ::core::ffi::c_uint,
    );
    /// Ties a host address to a surface reference of registered code.
    pub fn __hipRegisterSurface(
        handle: *mut *mut ::core::ffi::c_void,
        host: *mut ::core::ffi::c_void,
        host_name: *mut ::core::ffi::c_char,
        device_name: *mut ::core::ffi::c_char,
        kind: ::core::ffi::c_int,
        is_extern: ::core::ffi::c_int,
    );
    /// Ties a host address to a texture reference of registered code.
    pub fn __hipRegisterTexture(
        handle: *mut *mut ::core::ffi::c_void,
        host: *mut ::core::ffi::c_void,
        host_name: *mut ::core::ffi::c_char,
        device_name: *mut ::core::ffi::c_char,
        kind: ::core::ffi::c_int,
        is_normalized: ::core::ffi::c_int,
        is_extern: ::core::ffi::c_int,
    );
}

functions! {
    from rtc;
    #[doc(alias = "nvrtcGetErrorString")]
    /// Returns a status's identifier as a static string. AMD's library returns null for a value that it does not know.
    pub fn hiprtcGetErrorString(result: hiprtcResult) -> *const ::core::ffi::c_char;
    #[doc(alias = "nvrtcVersion")]
    /// Answers 9.0 in every release, so it cannot tell them apart. [`hipRuntimeGetVersion`] can.
    pub fn hiprtcVersion(
        major: *mut ::core::ffi::c_int,
        minor: *mut ::core::ffi::c_int,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcAddNameExpression")]
    /// Asks for the symbol of a kernel or variable, such as `scale<float>`, and instantiates it if it is a template. Call it before compiling.
    pub fn hiprtcAddNameExpression(
        prog: hiprtcProgram,
        name_expression: *const ::core::ffi::c_char,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcCompileProgram")]
    /// Compiles a program with clang's options. Without `--offload-arch=` it compiles for the current device, and so needs one. After a failure, read [`hiprtcGetProgramLog`].
    ///
    /// From HIP 7.0, the built-in header no longer defines `int64_t`, `uint32_t` and their kin, and `warpSize` is no longer a constant expression.
    pub fn hiprtcCompileProgram(
        prog: hiprtcProgram,
        numOptions: ::core::ffi::c_int,
        options: *const *const ::core::ffi::c_char,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcCreateProgram")]
    /// Makes a program of source text and of headers, which are given as contents and as the names that `#include` uses. All of it is copied.
    pub fn hiprtcCreateProgram(
        prog: *mut hiprtcProgram,
        src: *const ::core::ffi::c_char,
        name: *const ::core::ffi::c_char,
        numHeaders: ::core::ffi::c_int,
        headers: *const *const ::core::ffi::c_char,
        includeNames: *const *const ::core::ffi::c_char,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcDestroyProgram")]
    /// Frees a program with its log, code and lowered names. It takes the handle's address, and does not clear the handle.
    pub fn hiprtcDestroyProgram(prog: *mut hiprtcProgram) -> hiprtcResult;
    #[doc(alias = "nvrtcGetLoweredName")]
    /// Gives the symbol for an expression that [`hiprtcAddNameExpression`] was given before compiling. The string belongs to the program.
    pub fn hiprtcGetLoweredName(
        prog: hiprtcProgram,
        name_expression: *const ::core::ffi::c_char,
        lowered_name: *mut *const ::core::ffi::c_char,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcGetProgramLog")]
    /// Copies the compiler's messages into a buffer of at least [`hiprtcGetProgramLogSize`] bytes. It adds no closing NUL.
    pub fn hiprtcGetProgramLog(
        prog: hiprtcProgram,
        log: *mut ::core::ffi::c_char,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcGetProgramLogSize")]
    /// Gives the length of the compiler's messages in bytes. Unlike NVRTC's, it does not count a closing NUL.
    pub fn hiprtcGetProgramLogSize(
        prog: hiprtcProgram,
        logSizeRet: *mut usize,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcGetCUBIN")]
    #[doc(alias = "nvrtcGetPTX")]
    /// Copies out the code object for [`hipModuleLoadData`], into a buffer of [`hiprtcGetCodeSize`] bytes. It is binary, not a string as PTX is.
    pub fn hiprtcGetCode(
        prog: hiprtcProgram,
        code: *mut ::core::ffi::c_char,
    ) -> hiprtcResult;
    #[doc(alias = "nvrtcGetCUBINSize")]
    #[doc(alias = "nvrtcGetPTXSize")]
    /// Gives the length of a compiled program's code object in bytes.
    pub fn hiprtcGetCodeSize(
        prog: hiprtcProgram,
        codeSizeRet: *mut usize,
    ) -> hiprtcResult;
    /// Copies out the bitcode of a program compiled with `-fgpu-rdc`, for [`hiprtcLinkAddData`]. The buffer needs [`hiprtcGetBitcodeSize`] bytes.
    pub fn hiprtcGetBitcode(
        prog: hiprtcProgram,
        bitcode: *mut ::core::ffi::c_char,
    ) -> hiprtcResult;
    /// Gives the length of a program's bitcode in bytes. It fails unless the program was compiled with `-fgpu-rdc`.
    pub fn hiprtcGetBitcodeSize(
        prog: hiprtcProgram,
        bitcode_size: *mut usize,
    ) -> hiprtcResult;
    /// Begins a link of bitcode into one code object.
    pub fn hiprtcLinkCreate(
        num_options: ::core::ffi::c_uint,
        option_ptr: *mut hipJitOption,
        option_vals_pptr: *mut *mut ::core::ffi::c_void,
        hip_link_state_ptr: *mut hiprtcLinkState,
    ) -> hiprtcResult;
    /// Like [`hiprtcLinkAddData`], from a file.
    pub fn hiprtcLinkAddFile(
        hip_link_state: hiprtcLinkState,
        input_type: hipJitInputType,
        file_path: *const ::core::ffi::c_char,
        num_options: ::core::ffi::c_uint,
        options_ptr: *mut hipJitOption,
        option_values: *mut *mut ::core::ffi::c_void,
    ) -> hiprtcResult;
    /// Adds bitcode in memory to a link: plain, bundled or an archive of bundles. CUDA's kinds of input are refused.
    pub fn hiprtcLinkAddData(
        hip_link_state: hiprtcLinkState,
        input_type: hipJitInputType,
        image: *mut ::core::ffi::c_void,
        image_size: usize,
        name: *const ::core::ffi::c_char,
        num_options: ::core::ffi::c_uint,
        options_ptr: *mut hipJitOption,
        option_values: *mut *mut ::core::ffi::c_void,
    ) -> hiprtcResult;
    /// Finishes a link, and gives code for [`hipModuleLoadData`]. The bytes belong to the link, so load them before [`hiprtcLinkDestroy`].
    pub fn hiprtcLinkComplete(
        hip_link_state: hiprtcLinkState,
        bin_out: *mut *mut ::core::ffi::c_void,
        size_out: *mut usize,
    ) -> hiprtcResult;
    /// Frees a link, and the code that it produced.
    pub fn hiprtcLinkDestroy(hip_link_state: hiprtcLinkState) -> hiprtcResult;
}

zeroed_defaults! {
    hipExtDynDataPrefetchRegion()
    hipExtDynDataPrefetchConfig()
    hipDeviceProp_tR0600()
    hipPointerAttribute_t()
    hipChannelFormatDesc()
    HIP_ARRAY_DESCRIPTOR()
    HIP_ARRAY3D_DESCRIPTOR()
    hip_Memcpy2D()
    hipMipmappedArray()
    HIP_TEXTURE_DESC_st()
    hipResourceDesc_res_array()
    hipResourceDesc_res_mipmap()
    hipResourceDesc_res_linear()
    hipResourceDesc_res_pitch2D()
    hipResourceDesc_res()
    hipResourceDesc()
    HIP_RESOURCE_DESC_st_res_array()
    HIP_RESOURCE_DESC_st_res_mipmap()
    HIP_RESOURCE_DESC_st_res_linear()
    HIP_RESOURCE_DESC_st_res_pitch2D()
    HIP_RESOURCE_DESC_st_res()
    HIP_RESOURCE_DESC_st()
    hipResourceViewDesc()
    HIP_RESOURCE_VIEW_DESC_st()
    hipPitchedPtr()
    hipMemcpy3DParms()
    HIP_MEMCPY3D()
    hipMemLocation()
    hipMemcpyAttributes()
    hipMemcpy3DOperand_op_ptr()
    hipMemcpy3DOperand_op_array()
    hipMemcpy3DOperand_op()
    hipMemcpy3DOperand()
    hipMemcpy3DBatchOp()
    hipMemcpy3DPeerParms()
    textureReference()
    hipTextureDesc()
    surfaceReference()
    hipIpcMemHandle_st()
    hipIpcEventHandle_st()
    hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t_value()
    hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t()
    hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t_value()
    hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t()
    hipStreamBatchMemOpParams_union_hipStreamMemOpFlushRemoteWritesParams_t()
    hipStreamBatchMemOpParams_union_hipStreamMemOpMemoryBarrierParams_t()
    hipStreamBatchMemOpParams_union()
    hipBatchMemOpNodeParams()
    hipMemAccessDesc()
    hipMemPoolProps()
    hipMemPoolPtrExportData()
    hipLaunchParams_t(gridDim, blockDim)
    hipFunctionLaunchParams_t()
    hipExternalMemoryHandleDesc_st_handle_win32()
    hipExternalMemoryHandleDesc_st_handle()
    hipExternalMemoryHandleDesc_st()
    hipExternalMemoryMipmappedArrayDesc_st()
    hipExternalSemaphoreHandleDesc_st_handle_win32()
    hipExternalSemaphoreHandleDesc_st_handle()
    hipExternalSemaphoreHandleDesc_st()
    hipExternalSemaphoreSignalParams_st_params_nvSciSync()
    hipExternalSemaphoreSignalParams_st_params()
    hipExternalSemaphoreSignalParams_st()
    hipExternalSemaphoreWaitParams_st_params_nvSciSync()
    hipExternalSemaphoreWaitParams_st_params()
    hipExternalSemaphoreWaitParams_st()
    hipHostNodeParams()
    hipKernelNodeParams(blockDim, gridDim)
    hipMemsetParams()
    hipMemAllocNodeParams()
    hipAccessPolicyWindow()
    hipLaunchAttributeValue()
    hipGraphInstantiateParams()
    hipMemAllocationProp_requestedHandleType()
    hipMemAllocationProp()
    hipExternalSemaphoreSignalNodeParams()
    hipExternalSemaphoreWaitNodeParams()
    hipArrayMapInfo_resource()
    hipArrayMapInfo_subresource()
    hipArrayMapInfo_memHandle()
    hipArrayMapInfo()
    hipMemcpyNodeParams()
    hipChildGraphNodeParams()
    hipEventWaitNodeParams()
    hipEventRecordNodeParams()
    hipMemFreeNodeParams()
    hipGraphNodeParams_reserved1()
    hipGraphNodeParams()
    hipLaunchAttribute_st_val()
    hipLaunchAttribute_st()
    hipLaunchConfig_st(gridDim, blockDim)
    HIP_LAUNCH_CONFIG_st()
    hipDevWorkqueueConfigResource()
    hipDevWorkqueueResource()
    hipDevResource_st_sm()
    hipDevResource_st()
    hipMemFabricHandle_st()
    hipDeviceProp_tR0000()
}

layouts! {
    hipExtDynDataPrefetchRegion(size 32, align 8) {
        address: 0,
        stride: 8,
        width: 16,
        height: 24,
    }
    hipExtDynDataPrefetchConfig(size 72, align 8) {
        numRegions: 0,
        temporal: 4,
        regions: 8,
    }
    hipDeviceArch_t(size 4, align 4) {
    }
    hipUUID_t(size 16, align 1) {
        bytes: 0,
    }
    hipDeviceProp_tR0600(size 1472, align 8) {
        name: 0,
        uuid: 256,
        luid: 272,
        luidDeviceNodeMask: 280,
        totalGlobalMem: 288,
        sharedMemPerBlock: 296,
        regsPerBlock: 304,
        warpSize: 308,
        memPitch: 312,
        maxThreadsPerBlock: 320,
        maxThreadsDim: 324,
        maxGridSize: 336,
        clockRate: 348,
        totalConstMem: 352,
        major: 360,
        minor: 364,
        textureAlignment: 368,
        texturePitchAlignment: 376,
        deviceOverlap: 384,
        multiProcessorCount: 388,
        kernelExecTimeoutEnabled: 392,
        integrated: 396,
        canMapHostMemory: 400,
        computeMode: 404,
        maxTexture1D: 408,
        maxTexture1DMipmap: 412,
        maxTexture1DLinear: 416,
        maxTexture2D: 420,
        maxTexture2DMipmap: 428,
        maxTexture2DLinear: 436,
        maxTexture2DGather: 448,
        maxTexture3D: 456,
        maxTexture3DAlt: 468,
        maxTextureCubemap: 480,
        maxTexture1DLayered: 484,
        maxTexture2DLayered: 492,
        maxTextureCubemapLayered: 504,
        maxSurface1D: 512,
        maxSurface2D: 516,
        maxSurface3D: 524,
        maxSurface1DLayered: 536,
        maxSurface2DLayered: 544,
        maxSurfaceCubemap: 556,
        maxSurfaceCubemapLayered: 560,
        surfaceAlignment: 568,
        concurrentKernels: 576,
        ECCEnabled: 580,
        pciBusID: 584,
        pciDeviceID: 588,
        pciDomainID: 592,
        tccDriver: 596,
        asyncEngineCount: 600,
        unifiedAddressing: 604,
        memoryClockRate: 608,
        memoryBusWidth: 612,
        l2CacheSize: 616,
        persistingL2CacheMaxSize: 620,
        maxThreadsPerMultiProcessor: 624,
        streamPrioritiesSupported: 628,
        globalL1CacheSupported: 632,
        localL1CacheSupported: 636,
        sharedMemPerMultiprocessor: 640,
        regsPerMultiprocessor: 648,
        managedMemory: 652,
        isMultiGpuBoard: 656,
        multiGpuBoardGroupID: 660,
        hostNativeAtomicSupported: 664,
        singleToDoublePrecisionPerfRatio: 668,
        pageableMemoryAccess: 672,
        concurrentManagedAccess: 676,
        computePreemptionSupported: 680,
        canUseHostPointerForRegisteredMem: 684,
        cooperativeLaunch: 688,
        cooperativeMultiDeviceLaunch: 692,
        sharedMemPerBlockOptin: 696,
        pageableMemoryAccessUsesHostPageTables: 704,
        directManagedMemAccessFromHost: 708,
        maxBlocksPerMultiProcessor: 712,
        accessPolicyMaxWindowSize: 716,
        reservedSharedMemPerBlock: 720,
        hostRegisterSupported: 728,
        sparseHipArraySupported: 732,
        hostRegisterReadOnlySupported: 736,
        timelineSemaphoreInteropSupported: 740,
        memoryPoolsSupported: 744,
        gpuDirectRDMASupported: 748,
        gpuDirectRDMAFlushWritesOptions: 752,
        gpuDirectRDMAWritesOrdering: 756,
        memoryPoolSupportedHandleTypes: 760,
        deferredMappingHipArraySupported: 764,
        ipcEventSupported: 768,
        clusterLaunch: 772,
        unifiedFunctionPointers: 776,
        reserved: 780,
        hipReserved: 1032,
        gcnArchName: 1160,
        maxSharedMemoryPerMultiProcessor: 1416,
        clockInstructionRate: 1424,
        arch: 1428,
        hdpMemFlushCntl: 1432,
        hdpRegFlushCntl: 1440,
        cooperativeMultiDeviceUnmatchedFunc: 1448,
        cooperativeMultiDeviceUnmatchedGridDim: 1452,
        cooperativeMultiDeviceUnmatchedBlockDim: 1456,
        cooperativeMultiDeviceUnmatchedSharedMem: 1460,
        isLargeBar: 1464,
        asicRevision: 1468,
    }
    hipPointerAttribute_t(size 32, align 8) {
        type_: 0,
        device: 4,
        devicePointer: 8,
        hostPointer: 16,
        isManaged: 24,
        allocationFlags: 28,
    }
    hipChannelFormatDesc(size 20, align 4) {
        x: 0,
        y: 4,
        z: 8,
        w: 12,
        f: 16,
    }
    HIP_ARRAY_DESCRIPTOR(size 24, align 8) {
        Width: 0,
        Height: 8,
        Format: 16,
        NumChannels: 20,
    }
    HIP_ARRAY3D_DESCRIPTOR(size 40, align 8) {
        Width: 0,
        Height: 8,
        Depth: 16,
        Format: 24,
        NumChannels: 28,
        Flags: 32,
    }
    hip_Memcpy2D(size 128, align 8) {
        srcXInBytes: 0,
        srcY: 8,
        srcMemoryType: 16,
        srcHost: 24,
        srcDevice: 32,
        srcArray: 40,
        srcPitch: 48,
        dstXInBytes: 56,
        dstY: 64,
        dstMemoryType: 72,
        dstHost: 80,
        dstDevice: 88,
        dstArray: 96,
        dstPitch: 104,
        WidthInBytes: 112,
        Height: 120,
    }
    hipMipmappedArray(size 64, align 8) {
        data: 0,
        desc: 8,
        type_: 28,
        width: 32,
        height: 36,
        depth: 40,
        min_mipmap_level: 44,
        max_mipmap_level: 48,
        flags: 52,
        format: 56,
        num_channels: 60,
    }
    HIP_TEXTURE_DESC_st(size 104, align 4) {
        addressMode: 0,
        filterMode: 12,
        flags: 16,
        maxAnisotropy: 20,
        mipmapFilterMode: 24,
        mipmapLevelBias: 28,
        minMipmapLevelClamp: 32,
        maxMipmapLevelClamp: 36,
        borderColor: 40,
        reserved: 56,
    }
    hipResourceDesc_res_array(size 8, align 8) {
        array: 0,
    }
    hipResourceDesc_res_mipmap(size 8, align 8) {
        mipmap: 0,
    }
    hipResourceDesc_res_linear(size 40, align 8) {
        devPtr: 0,
        desc: 8,
        sizeInBytes: 32,
    }
    hipResourceDesc_res_pitch2D(size 56, align 8) {
        devPtr: 0,
        desc: 8,
        width: 32,
        height: 40,
        pitchInBytes: 48,
    }
    hipResourceDesc_res(size 56, align 8) {
        array: 0,
        mipmap: 0,
        linear: 0,
        pitch2D: 0,
    }
    hipResourceDesc(size 64, align 8) {
        resType: 0,
        res: 8,
    }
    HIP_RESOURCE_DESC_st_res_array(size 8, align 8) {
        hArray: 0,
    }
    HIP_RESOURCE_DESC_st_res_mipmap(size 8, align 8) {
        hMipmappedArray: 0,
    }
    HIP_RESOURCE_DESC_st_res_linear(size 24, align 8) {
        devPtr: 0,
        format: 8,
        numChannels: 12,
        sizeInBytes: 16,
    }
    HIP_RESOURCE_DESC_st_res_pitch2D(size 40, align 8) {
        devPtr: 0,
        format: 8,
        numChannels: 12,
        width: 16,
        height: 24,
        pitchInBytes: 32,
    }
    HIP_RESOURCE_DESC_st_res_reserved(size 128, align 4) {
        reserved: 0,
    }
    HIP_RESOURCE_DESC_st_res(size 128, align 8) {
        array: 0,
        mipmap: 0,
        linear: 0,
        pitch2D: 0,
        reserved: 0,
    }
    HIP_RESOURCE_DESC_st(size 144, align 8) {
        resType: 0,
        res: 8,
        flags: 136,
    }
    hipResourceViewDesc(size 48, align 8) {
        format: 0,
        width: 8,
        height: 16,
        depth: 24,
        firstMipmapLevel: 32,
        lastMipmapLevel: 36,
        firstLayer: 40,
        lastLayer: 44,
    }
    HIP_RESOURCE_VIEW_DESC_st(size 112, align 8) {
        format: 0,
        width: 8,
        height: 16,
        depth: 24,
        firstMipmapLevel: 32,
        lastMipmapLevel: 36,
        firstLayer: 40,
        lastLayer: 44,
        reserved: 48,
    }
    hipPitchedPtr(size 32, align 8) {
        ptr: 0,
        pitch: 8,
        xsize: 16,
        ysize: 24,
    }
    hipExtent(size 24, align 8) {
        width: 0,
        height: 8,
        depth: 16,
    }
    hipPos(size 24, align 8) {
        x: 0,
        y: 8,
        z: 16,
    }
    hipMemcpy3DParms(size 160, align 8) {
        srcArray: 0,
        srcPos: 8,
        srcPtr: 32,
        dstArray: 64,
        dstPos: 72,
        dstPtr: 96,
        extent: 128,
        kind: 152,
    }
    HIP_MEMCPY3D(size 184, align 8) {
        srcXInBytes: 0,
        srcY: 8,
        srcZ: 16,
        srcLOD: 24,
        srcMemoryType: 32,
        srcHost: 40,
        srcDevice: 48,
        srcArray: 56,
        srcPitch: 64,
        srcHeight: 72,
        dstXInBytes: 80,
        dstY: 88,
        dstZ: 96,
        dstLOD: 104,
        dstMemoryType: 112,
        dstHost: 120,
        dstDevice: 128,
        dstArray: 136,
        dstPitch: 144,
        dstHeight: 152,
        WidthInBytes: 160,
        Height: 168,
        Depth: 176,
    }
    hipMemLocation(size 8, align 4) {
        type_: 0,
        id: 4,
    }
    hipMemcpyAttributes(size 24, align 4) {
        srcAccessOrder: 0,
        srcLocHint: 4,
        dstLocHint: 12,
        flags: 20,
    }
    hipOffset3D(size 24, align 8) {
        x: 0,
        y: 8,
        z: 16,
    }
    hipMemcpy3DOperand_op_ptr(size 32, align 8) {
        ptr: 0,
        rowLength: 8,
        layerHeight: 16,
        locHint: 24,
    }
    hipMemcpy3DOperand_op_array(size 32, align 8) {
        array: 0,
        offset: 8,
    }
    hipMemcpy3DOperand_op(size 32, align 8) {
        ptr: 0,
        array: 0,
    }
    hipMemcpy3DOperand(size 40, align 8) {
        type_: 0,
        op: 8,
    }
    hipMemcpy3DBatchOp(size 112, align 8) {
        src: 0,
        dst: 40,
        extent: 80,
        srcAccessOrder: 104,
        flags: 108,
    }
    hipMemcpy3DPeerParms(size 168, align 8) {
        srcArray: 0,
        srcPos: 8,
        srcPtr: 32,
        srcDevice: 64,
        dstArray: 72,
        dstPos: 80,
        dstPtr: 104,
        dstDevice: 136,
        extent: 144,
    }
    textureReference(size 88, align 8) {
        normalized: 0,
        readMode: 4,
        filterMode: 8,
        addressMode: 12,
        channelDesc: 24,
        sRGB: 44,
        maxAnisotropy: 48,
        mipmapFilterMode: 52,
        mipmapLevelBias: 56,
        minMipmapLevelClamp: 60,
        maxMipmapLevelClamp: 64,
        textureObject: 72,
        numChannels: 80,
        format: 84,
    }
    hipTextureDesc(size 64, align 4) {
        addressMode: 0,
        filterMode: 12,
        readMode: 16,
        sRGB: 20,
        borderColor: 24,
        normalizedCoords: 40,
        maxAnisotropy: 44,
        mipmapFilterMode: 48,
        mipmapLevelBias: 52,
        minMipmapLevelClamp: 56,
        maxMipmapLevelClamp: 60,
    }
    surfaceReference(size 8, align 8) {
        surfaceObject: 0,
    }
    hipIpcMemHandle_st(size 64, align 1) {
        reserved: 0,
    }
    hipIpcEventHandle_st(size 64, align 1) {
        reserved: 0,
    }
    hipFuncAttributes(size 56, align 8) {
        binaryVersion: 0,
        cacheModeCA: 4,
        constSizeBytes: 8,
        localSizeBytes: 16,
        maxDynamicSharedSizeBytes: 24,
        maxThreadsPerBlock: 28,
        numRegs: 32,
        preferredShmemCarveout: 36,
        ptxVersion: 40,
        sharedSizeBytes: 48,
    }
    hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t_value(size 8, align 8) {
        value: 0,
        value64: 0,
    }
    hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t(size 40, align 8) {
        operation: 0,
        address: 8,
        flags: 24,
        alias: 32,
    }
    hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t_value(size 8, align 8) {
        value: 0,
        value64: 0,
    }
    hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t(size 40, align 8) {
        operation: 0,
        address: 8,
        flags: 24,
        alias: 32,
    }
    hipStreamBatchMemOpParams_union_hipStreamMemOpFlushRemoteWritesParams_t(size 8, align 4) {
        operation: 0,
        flags: 4,
    }
    hipStreamBatchMemOpParams_union_hipStreamMemOpMemoryBarrierParams_t(size 8, align 4) {
        operation: 0,
        flags: 4,
    }
    hipStreamBatchMemOpParams_union(size 48, align 8) {
        operation: 0,
        waitValue: 0,
        writeValue: 0,
        flushRemoteWrites: 0,
        memoryBarrier: 0,
        pad: 0,
    }
    hipBatchMemOpNodeParams(size 32, align 8) {
        ctx: 0,
        count: 8,
        paramArray: 16,
        flags: 24,
    }
    hipMemAccessDesc(size 12, align 4) {
        location: 0,
        flags: 8,
    }
    hipMemPoolProps(size 88, align 8) {
        allocType: 0,
        handleTypes: 4,
        location: 8,
        win32SecurityAttributes: 16,
        maxSize: 24,
        reserved: 32,
    }
    hipMemPoolPtrExportData(size 64, align 1) {
        reserved: 0,
    }
    dim3(size 12, align 4) {
        x: 0,
        y: 4,
        z: 8,
    }
    hipLaunchParams_t(size 56, align 8) {
        func: 0,
        gridDim: 8,
        blockDim: 20,
        args: 32,
        sharedMem: 40,
        stream: 48,
    }
    hipFunctionLaunchParams_t(size 56, align 8) {
        function: 0,
        gridDimX: 8,
        gridDimY: 12,
        gridDimZ: 16,
        blockDimX: 20,
        blockDimY: 24,
        blockDimZ: 28,
        sharedMemBytes: 32,
        hStream: 40,
        kernelParams: 48,
    }
    hipExternalMemoryHandleDesc_st_handle_win32(size 16, align 8) {
        handle: 0,
        name: 8,
    }
    hipExternalMemoryHandleDesc_st_handle(size 16, align 8) {
        fd: 0,
        win32: 0,
        nvSciBufObject: 0,
    }
    hipExternalMemoryHandleDesc_st(size 104, align 8) {
        type_: 0,
        handle: 8,
        size: 24,
        flags: 32,
        reserved: 36,
    }
    hipExternalMemoryBufferDesc_st(size 88, align 8) {
        offset: 0,
        size: 8,
        flags: 16,
        reserved: 20,
    }
    hipExternalMemoryMipmappedArrayDesc_st(size 64, align 8) {
        offset: 0,
        formatDesc: 8,
        extent: 32,
        flags: 56,
        numLevels: 60,
    }
    hipExternalSemaphoreHandleDesc_st_handle_win32(size 16, align 8) {
        handle: 0,
        name: 8,
    }
    hipExternalSemaphoreHandleDesc_st_handle(size 16, align 8) {
        fd: 0,
        win32: 0,
        NvSciSyncObj: 0,
    }
    hipExternalSemaphoreHandleDesc_st(size 96, align 8) {
        type_: 0,
        handle: 8,
        flags: 24,
        reserved: 28,
    }
    hipExternalSemaphoreSignalParams_st_params_fence(size 8, align 8) {
        value: 0,
    }
    hipExternalSemaphoreSignalParams_st_params_nvSciSync(size 8, align 8) {
        fence: 0,
        reserved: 0,
    }
    hipExternalSemaphoreSignalParams_st_params_keyedMutex(size 8, align 8) {
        key: 0,
    }
    hipExternalSemaphoreSignalParams_st_params(size 72, align 8) {
        fence: 0,
        nvSciSync: 8,
        keyedMutex: 16,
        reserved: 24,
    }
    hipExternalSemaphoreSignalParams_st(size 144, align 8) {
        params: 0,
        flags: 72,
        reserved: 76,
    }
    hipExternalSemaphoreWaitParams_st_params_fence(size 8, align 8) {
        value: 0,
    }
    hipExternalSemaphoreWaitParams_st_params_nvSciSync(size 8, align 8) {
        fence: 0,
        reserved: 0,
    }
    hipExternalSemaphoreWaitParams_st_params_keyedMutex(size 16, align 8) {
        key: 0,
        timeoutMs: 8,
    }
    hipExternalSemaphoreWaitParams_st_params(size 72, align 8) {
        fence: 0,
        nvSciSync: 8,
        keyedMutex: 16,
        reserved: 32,
    }
    hipExternalSemaphoreWaitParams_st(size 144, align 8) {
        params: 0,
        flags: 72,
        reserved: 76,
    }
    hipHostNodeParams(size 16, align 8) {
        fn_: 0,
        userData: 8,
    }
    hipKernelNodeParams(size 64, align 8) {
        blockDim: 0,
        extra: 16,
        func: 24,
        gridDim: 32,
        kernelParams: 48,
        sharedMemBytes: 56,
    }
    hipMemsetParams(size 48, align 8) {
        dst: 0,
        elementSize: 8,
        height: 16,
        pitch: 24,
        value: 32,
        width: 40,
    }
    hipMemAllocNodeParams(size 120, align 8) {
        poolProps: 0,
        accessDescs: 88,
        accessDescCount: 96,
        bytesize: 104,
        dptr: 112,
    }
    hipAccessPolicyWindow(size 32, align 8) {
        base_ptr: 0,
        hitProp: 8,
        hitRatio: 12,
        missProp: 16,
        num_bytes: 24,
    }
    hipLaunchMemSyncDomainMap(size 2, align 1) {
        default_: 0,
        remote: 1,
    }
    hipLaunchAttributeValue_clusterDim(size 12, align 4) {
        x: 0,
        y: 4,
        z: 8,
    }
    hipLaunchAttributeValue(size 64, align 8) {
        pad: 0,
        accessPolicyWindow: 0,
        cooperative: 0,
        priority: 0,
        syncPolicy: 0,
        memSyncDomainMap: 0,
        memSyncDomain: 0,
        clusterDim: 0,
        clusterSchedulingPolicyPreference: 0,
        dynDataPrefetch: 0,
    }
    hipGraphInstantiateParams(size 32, align 8) {
        errNode_out: 0,
        flags: 8,
        result_out: 16,
        uploadStream: 24,
    }
    hipMemAllocationProp_requestedHandleType(size 4, align 4) {
        requestedHandleType: 0,
        requestedHandleTypes: 0,
    }
    hipMemAllocationProp_allocFlags(size 4, align 2) {
        compressionType: 0,
        gpuDirectRDMACapable: 1,
        usage: 2,
    }
    hipMemAllocationProp(size 32, align 8) {
        type_: 0,
        location: 8,
        win32HandleMetaData: 16,
        allocFlags: 24,
    }
    hipExternalSemaphoreSignalNodeParams(size 24, align 8) {
        extSemArray: 0,
        paramsArray: 8,
        numExtSems: 16,
    }
    hipExternalSemaphoreWaitNodeParams(size 24, align 8) {
        extSemArray: 0,
        paramsArray: 8,
        numExtSems: 16,
    }
    hipArrayMapInfo_resource(size 64, align 8) {
        mipmap: 0,
        array: 0,
    }
    hipArrayMapInfo_subresource_sparseLevel(size 32, align 4) {
        level: 0,
        layer: 4,
        offsetX: 8,
        offsetY: 12,
        offsetZ: 16,
        extentWidth: 20,
        extentHeight: 24,
        extentDepth: 28,
    }
    hipArrayMapInfo_subresource_miptail(size 24, align 8) {
        layer: 0,
        offset: 8,
        size: 16,
    }
    hipArrayMapInfo_subresource(size 32, align 8) {
        sparseLevel: 0,
        miptail: 0,
    }
    hipArrayMapInfo_memHandle(size 8, align 8) {
        memHandle: 0,
    }
    hipArrayMapInfo(size 152, align 8) {
        resourceType: 0,
        resource: 8,
        subresourceType: 72,
        subresource: 80,
        memOperationType: 112,
        memHandleType: 116,
        memHandle: 120,
        offset: 128,
        deviceBitMask: 136,
        flags: 140,
        reserved: 144,
    }
    hipMemcpyNodeParams(size 176, align 8) {
        flags: 0,
        reserved: 4,
        copyParams: 16,
    }
    hipChildGraphNodeParams(size 8, align 8) {
        graph: 0,
    }
    hipEventWaitNodeParams(size 8, align 8) {
        event: 0,
    }
    hipEventRecordNodeParams(size 8, align 8) {
        event: 0,
    }
    hipMemFreeNodeParams(size 8, align 8) {
        dptr: 0,
    }
    hipGraphNodeParams_reserved1(size 232, align 8) {
        reserved1: 0,
        kernel: 0,
        memcpy: 0,
        memset: 0,
        host: 0,
        graph: 0,
        eventWait: 0,
        eventRecord: 0,
        extSemSignal: 0,
        extSemWait: 0,
        alloc: 0,
        free: 0,
    }
    hipGraphNodeParams(size 256, align 8) {
        type_: 0,
        reserved0: 4,
        reserved2: 248,
    }
    hipGraphEdgeData(size 8, align 1) {
        from_port: 0,
        reserved: 1,
        to_port: 6,
        type_: 7,
    }
    hipLaunchAttribute_st_val(size 64, align 8) {
        val: 0,
        value: 0,
    }
    hipLaunchAttribute_st(size 72, align 8) {
        id: 0,
        pad: 4,
    }
    hipLaunchConfig_st(size 56, align 8) {
        gridDim: 0,
        blockDim: 12,
        dynamicSmemBytes: 24,
        stream: 32,
        attrs: 40,
        numAttrs: 48,
    }
    HIP_LAUNCH_CONFIG_st(size 56, align 8) {
        gridDimX: 0,
        gridDimY: 4,
        gridDimZ: 8,
        blockDimX: 12,
        blockDimY: 16,
        blockDimZ: 20,
        sharedMemBytes: 24,
        hStream: 32,
        attrs: 40,
        numAttrs: 48,
    }
    hipDevSmResource(size 16, align 4) {
        smCount: 0,
        minSmPartitionSize: 4,
        smCoscheduledAlignment: 8,
        flags: 12,
    }
    hipDevWorkqueueConfigResource(size 12, align 4) {
        device: 0,
        wqConcurrencyLimit: 4,
        sharingScope: 8,
    }
    hipDevWorkqueueResource(size 40, align 1) {
        reserved: 0,
    }
    hipDevResource_st_sm(size 40, align 4) {
        sm: 0,
        wqConfig: 0,
        wq: 0,
        _oversize: 0,
    }
    hipDevResource_st(size 144, align 8) {
        type_: 0,
        _internal_padding: 4,
        nextResource: 136,
    }
    hipDevSmResourceGroupParams_st(size 64, align 4) {
        smCount: 0,
        coscheduledSmCount: 4,
        preferredCoscheduledSmCount: 8,
        flags: 12,
        reserved: 16,
    }
    hipMemFabricHandle_st(size 64, align 1) {
        data: 0,
    }
    hipArrayMemoryRequirements(size 16, align 8) {
        alignment: 0,
        size: 8,
    }
    hipDeviceProp_tR0000(size 792, align 8) {
        name: 0,
        totalGlobalMem: 256,
        sharedMemPerBlock: 264,
        regsPerBlock: 272,
        warpSize: 276,
        maxThreadsPerBlock: 280,
        maxThreadsDim: 284,
        maxGridSize: 296,
        clockRate: 308,
        memoryClockRate: 312,
        memoryBusWidth: 316,
        totalConstMem: 320,
        major: 328,
        minor: 332,
        multiProcessorCount: 336,
        l2CacheSize: 340,
        maxThreadsPerMultiProcessor: 344,
        computeMode: 348,
        clockInstructionRate: 352,
        arch: 356,
        concurrentKernels: 360,
        pciDomainID: 364,
        pciBusID: 368,
        pciDeviceID: 372,
        maxSharedMemoryPerMultiProcessor: 376,
        isMultiGpuBoard: 384,
        canMapHostMemory: 388,
        gcnArch: 392,
        gcnArchName: 396,
        integrated: 652,
        cooperativeLaunch: 656,
        cooperativeMultiDeviceLaunch: 660,
        maxTexture1DLinear: 664,
        maxTexture1D: 668,
        maxTexture2D: 672,
        maxTexture3D: 680,
        hdpMemFlushCntl: 696,
        hdpRegFlushCntl: 704,
        memPitch: 712,
        textureAlignment: 720,
        texturePitchAlignment: 728,
        kernelExecTimeoutEnabled: 736,
        ECCEnabled: 740,
        tccDriver: 744,
        cooperativeMultiDeviceUnmatchedFunc: 748,
        cooperativeMultiDeviceUnmatchedGridDim: 752,
        cooperativeMultiDeviceUnmatchedBlockDim: 756,
        cooperativeMultiDeviceUnmatchedSharedMem: 760,
        isLargeBar: 764,
        asicRevision: 768,
        managedMemory: 772,
        directManagedMemAccessFromHost: 776,
        concurrentManagedAccess: 780,
        pageableMemoryAccess: 784,
        pageableMemoryAccessUsesHostPageTables: 788,
    }
}


#[repr(C)]
#[derive(Copy, Clone, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[doc(hidden)]
pub struct __BindgenBitfieldUnit<Storage> {
    storage: Storage,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<Storage> __BindgenBitfieldUnit<Storage> {
    #[inline]
    pub const fn new(storage: Storage) -> Self {
        Self { storage }
    }
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<Storage> __BindgenBitfieldUnit<Storage>
where
    Storage: AsRef<[u8]> + AsMut<[u8]>,
{
    #[inline]
    fn extract_bit(byte: u8, index: usize) -> bool {
        let bit_index = if cfg!(target_endian = "big") {
            7 - (index % 8)
        } else {
            index % 8
        };
        let mask = 1 << bit_index;
        byte & mask == mask
    }
    #[inline]
    pub fn get_bit(&self, index: usize) -> bool {
        debug_assert!(index / 8 < self.storage.as_ref().len());
        let byte_index = index / 8;
        let byte = self.storage.as_ref()[byte_index];
        Self::extract_bit(byte, index)
    }
    #[inline]
    pub unsafe fn raw_get_bit(this: *const Self, index: usize) -> bool {
        debug_assert!(index / 8 < core::mem::size_of::< Storage > ());
        let byte_index = index / 8;
        let byte = unsafe {
            *(core::ptr::addr_of!((* this).storage) as *const u8)
                .offset(byte_index as isize)
        };
        Self::extract_bit(byte, index)
    }
    #[inline]
    fn change_bit(byte: u8, index: usize, val: bool) -> u8 {
        let bit_index = if cfg!(target_endian = "big") {
            7 - (index % 8)
        } else {
            index % 8
        };
        let mask = 1 << bit_index;
        if val { byte | mask } else { byte & !mask }
    }
    #[inline]
    pub fn set_bit(&mut self, index: usize, val: bool) {
        debug_assert!(index / 8 < self.storage.as_ref().len());
        let byte_index = index / 8;
        let byte = &mut self.storage.as_mut()[byte_index];
        *byte = Self::change_bit(*byte, index, val);
    }
    #[inline]
    pub unsafe fn raw_set_bit(this: *mut Self, index: usize, val: bool) {
        debug_assert!(index / 8 < core::mem::size_of::< Storage > ());
        let byte_index = index / 8;
        let byte = unsafe {
            (core::ptr::addr_of_mut!((* this).storage) as *mut u8)
                .offset(byte_index as isize)
        };
        unsafe { *byte = Self::change_bit(*byte, index, val) };
    }
    #[inline]
    pub fn get(&self, bit_offset: usize, bit_width: u8) -> u64 {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < self.storage.as_ref().len());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= self.storage.as_ref().len()
        );
        if bit_width == 0 {
            return 0;
        }
        let mut val = 0u64;
        let storage = self.storage.as_ref();
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        if cfg!(target_endian = "big") {
            for i in 0..bytes_needed {
                val |= (storage[start_byte + i].reverse_bits() as u64) << (i * 8);
            }
        } else {
            for i in 0..bytes_needed {
                val |= (storage[start_byte + i] as u64) << (i * 8);
            }
        }
        val >>= bit_shift;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        val
    }
    #[inline]
    pub unsafe fn raw_get(this: *const Self, bit_offset: usize, bit_width: u8) -> u64 {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < core::mem::size_of::< Storage > ());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= core::mem::size_of::< Storage
            > ()
        );
        if bit_width == 0 {
            return 0;
        }
        let mut val = 0u64;
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        let storage_ptr = unsafe { core::ptr::addr_of!((* this).storage) as *const u8 };
        if cfg!(target_endian = "big") {
            for i in 0..bytes_needed {
                let byte = unsafe { *storage_ptr.add(start_byte + i) };
                val |= (byte.reverse_bits() as u64) << (i * 8);
            }
        } else {
            for i in 0..bytes_needed {
                let byte = unsafe { *storage_ptr.add(start_byte + i) };
                val |= (byte as u64) << (i * 8);
            }
        }
        val >>= bit_shift;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        val
    }
    #[inline]
    pub fn set(&mut self, bit_offset: usize, bit_width: u8, val: u64) {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < self.storage.as_ref().len());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= self.storage.as_ref().len()
        );
        if bit_width == 0 {
            return;
        }
        let mut val = val;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        let storage = self.storage.as_mut();
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        val <<= bit_shift;
        let field_mask = if bit_width as usize + bit_shift >= 64 {
            !0u64 << bit_shift
        } else {
            ((1u64 << bit_width) - 1) << bit_shift
        };
        for i in 0..bytes_needed {
            let byte_val = (val >> (i * 8)) as u8;
            let byte_mask = (field_mask >> (i * 8)) as u8;
            if cfg!(target_endian = "big") {
                let byte = storage[start_byte + i].reverse_bits();
                let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                storage[start_byte + i] = new_byte.reverse_bits();
            } else {
                storage[start_byte + i] = (storage[start_byte + i] & !byte_mask)
                    | (byte_val & byte_mask);
            }
        }
    }
    #[inline]
    pub unsafe fn raw_set(this: *mut Self, bit_offset: usize, bit_width: u8, val: u64) {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < core::mem::size_of::< Storage > ());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= core::mem::size_of::< Storage
            > ()
        );
        if bit_width == 0 {
            return;
        }
        let mut val = val;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        val <<= bit_shift;
        let field_mask = if bit_width as usize + bit_shift >= 64 {
            !0u64 << bit_shift
        } else {
            ((1u64 << bit_width) - 1) << bit_shift
        };
        let storage_ptr = unsafe {
            core::ptr::addr_of_mut!((* this).storage) as *mut u8
        };
        for i in 0..bytes_needed {
            let byte_val = (val >> (i * 8)) as u8;
            let byte_mask = (field_mask >> (i * 8)) as u8;
            let byte_ptr = unsafe { storage_ptr.add(start_byte + i) };
            if cfg!(target_endian = "big") {
                let byte = unsafe { (*byte_ptr).reverse_bits() };
                let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                unsafe { *byte_ptr = new_byte.reverse_bits() };
            } else {
                unsafe { *byte_ptr = (*byte_ptr & !byte_mask) | (byte_val & byte_mask) };
            }
        }
    }
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<const N: usize> __BindgenBitfieldUnit<[u8; N]> {
    #[inline]
    pub const fn get_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(&self) -> u64 {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return 0;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = 0usize;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    val
                        |= (self.storage[start_byte + i].reverse_bits() as usize)
                            << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    val |= (self.storage[start_byte + i] as usize) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val as u64
        } else {
            let mut val = 0u64;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    val
                        |= (self.storage[start_byte + i].reverse_bits() as u64)
                            << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    val |= (self.storage[start_byte + i] as u64) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val
        }
    }
    #[inline]
    pub fn set_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(&mut self, val: u64) {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = val as usize;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= usize::BITS as usize {
                !0usize << bit_shift
            } else {
                ((1usize << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                if cfg!(target_endian = "big") {
                    let byte = self.storage[start_byte + i].reverse_bits();
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    self.storage[start_byte + i] = new_byte.reverse_bits();
                } else {
                    self.storage[start_byte + i] = (self.storage[start_byte + i]
                        & !byte_mask) | (byte_val & byte_mask);
                }
                i += 1;
            }
        } else {
            let mut val = val;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= 64 {
                !0u64 << bit_shift
            } else {
                ((1u64 << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                if cfg!(target_endian = "big") {
                    let byte = self.storage[start_byte + i].reverse_bits();
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    self.storage[start_byte + i] = new_byte.reverse_bits();
                } else {
                    self.storage[start_byte + i] = (self.storage[start_byte + i]
                        & !byte_mask) | (byte_val & byte_mask);
                }
                i += 1;
            }
        }
    }
    #[inline]
    pub const unsafe fn raw_get_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(
        this: *const Self,
    ) -> u64 {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return 0;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        let storage_ptr = unsafe { core::ptr::addr_of!((* this).storage) as *const u8 };
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = 0usize;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte.reverse_bits() as usize) << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte as usize) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val as u64
        } else {
            let mut val = 0u64;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte.reverse_bits() as u64) << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte as u64) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val
        }
    }
    #[inline]
    pub unsafe fn raw_set_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(
        this: *mut Self,
        val: u64,
    ) {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        let storage_ptr = this.cast::<[u8; N]>().cast::<u8>();
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = val as usize;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= usize::BITS as usize {
                !0usize << bit_shift
            } else {
                ((1usize << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                let byte_ptr = unsafe { storage_ptr.add(start_byte + i) };
                if cfg!(target_endian = "big") {
                    let byte = unsafe { (*byte_ptr).reverse_bits() };
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    unsafe { *byte_ptr = new_byte.reverse_bits() };
                } else {
                    unsafe {
                        *byte_ptr = (*byte_ptr & !byte_mask) | (byte_val & byte_mask)
                    };
                }
                i += 1;
            }
        } else {
            let mut val = val;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= 64 {
                !0u64 << bit_shift
            } else {
                ((1u64 << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                let byte_ptr = unsafe { storage_ptr.add(start_byte + i) };
                if cfg!(target_endian = "big") {
                    let byte = unsafe { (*byte_ptr).reverse_bits() };
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    unsafe { *byte_ptr = new_byte.reverse_bits() };
                } else {
                    unsafe {
                        *byte_ptr = (*byte_ptr & !byte_mask) | (byte_val & byte_mask)
                    };
                }
                i += 1;
            }
        }
    }
}
pub const HIP_VERSION_MAJOR: u32 = 7;
pub const HIP_VERSION_MINOR: u32 = 15;
pub const HIP_VERSION_PATCH: u32 = 26333;
pub const HIP_VERSION_GITHASH: &[u8; 1] = b"\0";
pub const HIP_VERSION_BUILD_ID: u32 = 0;
pub const HIP_VERSION_BUILD_NAME: &[u8; 1] = b"\0";
/// The release of HIP that these bindings describe, as `major * 10_000_000 + minor * 100_000 + patch`. By default the crate's build.rs runs bindgen on the installed headers, and this is their version. It uses the shipped bindings instead if the headers or libclang are missing, or if the bindgen feature is off. With `dynamic-loading` that is nearly always so, because only headers of HIP 7.15 or a later 7.x are then read. The shipped bindings come from the headers of HIP 7.2 plus a supplement for what 7.15 adds, and their version is 7.15. For the version of the library that the program runs on, call [`hipRuntimeGetVersion`].
pub const HIP_VERSION: u32 = 71526333;
pub const HIP_EXT_DYN_DATA_PREFETCH_MAX_REGIONS: u32 = 2;
pub const HIP_TRSA_OVERRIDE_FORMAT: u32 = 1;
pub const HIP_TRSF_READ_AS_INTEGER: u32 = 1;
pub const HIP_TRSF_NORMALIZED_COORDINATES: u32 = 2;
pub const HIP_TRSF_SRGB: u32 = 16;
pub const hipTextureType1D: u32 = 1;
pub const hipTextureType2D: u32 = 2;
pub const hipTextureType3D: u32 = 3;
pub const hipTextureTypeCubemap: u32 = 12;
pub const hipTextureType1DLayered: u32 = 241;
pub const hipTextureType2DLayered: u32 = 242;
pub const hipTextureTypeCubemapLayered: u32 = 252;
pub const HIP_IMAGE_OBJECT_SIZE_DWORD: u32 = 12;
pub const HIP_SAMPLER_OBJECT_SIZE_DWORD: u32 = 8;
pub const HIP_SAMPLER_OBJECT_OFFSET_DWORD: u32 = 12;
pub const HIP_TEXTURE_OBJECT_SIZE_DWORD: u32 = 20;
pub const hipIpcMemLazyEnablePeerAccess: u32 = 1;
pub const HIP_IPC_HANDLE_SIZE: u32 = 64;
pub const hipStreamDefault: u32 = 0;
pub const hipStreamNonBlocking: u32 = 1;
pub const hipEventDefault: u32 = 0;
pub const hipEventBlockingSync: u32 = 1;
pub const hipEventDisableTiming: u32 = 2;
pub const hipEventInterprocess: u32 = 4;
pub const hipEventRecordDefault: u32 = 0;
pub const hipEventRecordExternal: u32 = 1;
pub const hipEventWaitDefault: u32 = 0;
pub const hipEventWaitExternal: u32 = 1;
pub const hipEventDisableSystemFence: u32 = 536870912;
pub const hipEventReleaseToDevice: u32 = 1073741824;
pub const hipEventReleaseToSystem: u32 = 2147483648;
pub const hipEnableDefault: u32 = 0;
pub const hipEnableLegacyStream: u32 = 1;
pub const hipEnablePerThreadDefaultStream: u32 = 2;
pub const hipHostAllocDefault: u32 = 0;
pub const hipHostMallocDefault: u32 = 0;
pub const hipHostAllocPortable: u32 = 1;
pub const hipHostMallocPortable: u32 = 1;
pub const hipHostAllocMapped: u32 = 2;
pub const hipHostMallocMapped: u32 = 2;
pub const hipHostAllocWriteCombined: u32 = 4;
pub const hipHostMallocWriteCombined: u32 = 4;
pub const hipHostMallocUncached: u32 = 268435456;
pub const hipHostAllocUncached: u32 = 268435456;
pub const hipHostMallocNumaUser: u32 = 536870912;
pub const hipHostMallocCoherent: u32 = 1073741824;
pub const hipHostMallocNonCoherent: u32 = 2147483648;
pub const hipMemAttachGlobal: u32 = 1;
pub const hipMemAttachHost: u32 = 2;
pub const hipMemAttachSingle: u32 = 4;
pub const hipDeviceMallocDefault: u32 = 0;
pub const hipDeviceMallocFinegrained: u32 = 1;
pub const hipMallocSignalMemory: u32 = 2;
pub const hipDeviceMallocUncached: u32 = 3;
pub const hipDeviceMallocContiguous: u32 = 4;
pub const hipHostRegisterDefault: u32 = 0;
pub const hipHostRegisterPortable: u32 = 1;
pub const hipHostRegisterMapped: u32 = 2;
pub const hipHostRegisterIoMemory: u32 = 4;
pub const hipHostRegisterReadOnly: u32 = 8;
pub const hipExtHostRegisterCoarseGrained: u32 = 8;
pub const hipExtHostRegisterUncached: u32 = 2147483648;
pub const hipDeviceScheduleAuto: u32 = 0;
pub const hipDeviceScheduleSpin: u32 = 1;
pub const hipDeviceScheduleYield: u32 = 2;
pub const hipDeviceScheduleBlockingSync: u32 = 4;
pub const hipDeviceScheduleMask: u32 = 7;
pub const hipDeviceMapHost: u32 = 8;
pub const hipDeviceLmemResizeToMax: u32 = 16;
pub const hipArrayDefault: u32 = 0;
pub const hipArrayLayered: u32 = 1;
pub const hipArraySurfaceLoadStore: u32 = 2;
pub const hipArrayCubemap: u32 = 4;
pub const hipArrayTextureGather: u32 = 8;
pub const hipOccupancyDefault: u32 = 0;
pub const hipOccupancyDisableCachingOverride: u32 = 1;
pub const hipCooperativeLaunchMultiDeviceNoPreSync: u32 = 1;
pub const hipCooperativeLaunchMultiDeviceNoPostSync: u32 = 2;
pub const hipExtAnyOrderLaunch: u32 = 1;
pub const hipStreamWaitValueGte: u32 = 0;
pub const hipStreamWaitValueEq: u32 = 1;
pub const hipStreamWaitValueAnd: u32 = 2;
pub const hipStreamWaitValueNor: u32 = 3;
pub const hipExternalMemoryDedicated: u32 = 1;
pub const hipGraphKernelNodePortDefault: u32 = 0;
pub const hipGraphKernelNodePortLaunchCompletion: u32 = 2;
pub const hipGraphKernelNodePortProgrammatic: u32 = 1;
pub const HIP_RESOURCE_ABI_BYTES: u32 = 40;
pub const hipStreamWriteValueDefault: u32 = 0;
pub const hipExtStreamWriteValueIncrement: u32 = 4096;
pub const hipExtStreamWriteValueDecrement: u32 = 4097;
pub const HIP_GET_PROC_ADDRESS_DEFAULT: u32 = 0;
pub const HIP_GET_PROC_ADDRESS_LEGACY_STREAM: u32 = 1;
pub const HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM: u32 = 2;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExtDynDataPrefetchRegion {
    pub address: *mut ::core::ffi::c_void,
    pub stride: usize,
    pub width: usize,
    pub height: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExtDynDataPrefetchConfig {
    pub numRegions: ::core::ffi::c_uint,
    pub temporal: hipExtDynDataPrefetchTemporal,
    pub regions: [hipExtDynDataPrefetchRegion; 2usize],
}
pub use self::hipLibraryOption_e as hipLibraryOption;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipDeviceArch_t {
    pub _bindgen_align: [u32; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 3usize]>,
    pub __bindgen_padding_0: u8,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl hipDeviceArch_t {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasGlobalInt32Atomics(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasGlobalInt32Atomics(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasGlobalInt32Atomics_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    0usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasGlobalInt32Atomics_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                0usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasGlobalFloatAtomicExch(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<1usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasGlobalFloatAtomicExch(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<1usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasGlobalFloatAtomicExch_raw(
        this: *const Self,
    ) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    1usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasGlobalFloatAtomicExch_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                1usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasSharedInt32Atomics(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<2usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasSharedInt32Atomics(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<2usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasSharedInt32Atomics_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    2usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasSharedInt32Atomics_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                2usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasSharedFloatAtomicExch(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasSharedFloatAtomicExch(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasSharedFloatAtomicExch_raw(
        this: *const Self,
    ) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    3usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasSharedFloatAtomicExch_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                3usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasFloatAtomicAdd(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<4usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasFloatAtomicAdd(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<4usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasFloatAtomicAdd_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    4usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasFloatAtomicAdd_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                4usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasGlobalInt64Atomics(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<5usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasGlobalInt64Atomics(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<5usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasGlobalInt64Atomics_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    5usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasGlobalInt64Atomics_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                5usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasSharedInt64Atomics(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<6usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasSharedInt64Atomics(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<6usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasSharedInt64Atomics_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    6usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasSharedInt64Atomics_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                6usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasDoubles(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<7usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasDoubles(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<7usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasDoubles_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    7usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasDoubles_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                7usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasWarpVote(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<8usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasWarpVote(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<8usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasWarpVote_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    8usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasWarpVote_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                8usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasWarpBallot(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<9usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasWarpBallot(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<9usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasWarpBallot_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    9usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasWarpBallot_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                9usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasWarpShuffle(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<10usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasWarpShuffle(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<10usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasWarpShuffle_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    10usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasWarpShuffle_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                10usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasFunnelShift(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<11usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasFunnelShift(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<11usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasFunnelShift_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    11usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasFunnelShift_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                11usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasThreadFenceSystem(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<12usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasThreadFenceSystem(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<12usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasThreadFenceSystem_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    12usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasThreadFenceSystem_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                12usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasSyncThreadsExt(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<13usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasSyncThreadsExt(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<13usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasSyncThreadsExt_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    13usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasSyncThreadsExt_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                13usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasSurfaceFuncs(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<14usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasSurfaceFuncs(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<14usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasSurfaceFuncs_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    14usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasSurfaceFuncs_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                14usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn has3dGrid(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<15usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_has3dGrid(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<15usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn has3dGrid_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    15usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_has3dGrid_raw(this: *mut Self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                15usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn hasDynamicParallelism(&self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<16usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_hasDynamicParallelism(&mut self, val: ::core::ffi::c_uint) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<16usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn hasDynamicParallelism_raw(this: *const Self) -> ::core::ffi::c_uint {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 3usize],
                >>::raw_get_const::<
                    16usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_hasDynamicParallelism_raw(
        this: *mut Self,
        val: ::core::ffi::c_uint,
    ) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 3usize],
            >>::raw_set_const::<
                16usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        hasGlobalInt32Atomics: ::core::ffi::c_uint,
        hasGlobalFloatAtomicExch: ::core::ffi::c_uint,
        hasSharedInt32Atomics: ::core::ffi::c_uint,
        hasSharedFloatAtomicExch: ::core::ffi::c_uint,
        hasFloatAtomicAdd: ::core::ffi::c_uint,
        hasGlobalInt64Atomics: ::core::ffi::c_uint,
        hasSharedInt64Atomics: ::core::ffi::c_uint,
        hasDoubles: ::core::ffi::c_uint,
        hasWarpVote: ::core::ffi::c_uint,
        hasWarpBallot: ::core::ffi::c_uint,
        hasWarpShuffle: ::core::ffi::c_uint,
        hasFunnelShift: ::core::ffi::c_uint,
        hasThreadFenceSystem: ::core::ffi::c_uint,
        hasSyncThreadsExt: ::core::ffi::c_uint,
        hasSurfaceFuncs: ::core::ffi::c_uint,
        has3dGrid: ::core::ffi::c_uint,
        hasDynamicParallelism: ::core::ffi::c_uint,
    ) -> __BindgenBitfieldUnit<[u8; 3usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 3usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                1u8,
            >({
                let hasGlobalInt32Atomics: u32 = unsafe {
                    ::core::mem::transmute(hasGlobalInt32Atomics)
                };
                hasGlobalInt32Atomics as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                1usize,
                1u8,
            >({
                let hasGlobalFloatAtomicExch: u32 = unsafe {
                    ::core::mem::transmute(hasGlobalFloatAtomicExch)
                };
                hasGlobalFloatAtomicExch as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                2usize,
                1u8,
            >({
                let hasSharedInt32Atomics: u32 = unsafe {
                    ::core::mem::transmute(hasSharedInt32Atomics)
                };
                hasSharedInt32Atomics as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                1u8,
            >({
                let hasSharedFloatAtomicExch: u32 = unsafe {
                    ::core::mem::transmute(hasSharedFloatAtomicExch)
                };
                hasSharedFloatAtomicExch as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                4usize,
                1u8,
            >({
                let hasFloatAtomicAdd: u32 = unsafe {
                    ::core::mem::transmute(hasFloatAtomicAdd)
                };
                hasFloatAtomicAdd as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                5usize,
                1u8,
            >({
                let hasGlobalInt64Atomics: u32 = unsafe {
                    ::core::mem::transmute(hasGlobalInt64Atomics)
                };
                hasGlobalInt64Atomics as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                6usize,
                1u8,
            >({
                let hasSharedInt64Atomics: u32 = unsafe {
                    ::core::mem::transmute(hasSharedInt64Atomics)
                };
                hasSharedInt64Atomics as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                7usize,
                1u8,
            >({
                let hasDoubles: u32 = unsafe { ::core::mem::transmute(hasDoubles) };
                hasDoubles as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                8usize,
                1u8,
            >({
                let hasWarpVote: u32 = unsafe { ::core::mem::transmute(hasWarpVote) };
                hasWarpVote as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                9usize,
                1u8,
            >({
                let hasWarpBallot: u32 = unsafe {
                    ::core::mem::transmute(hasWarpBallot)
                };
                hasWarpBallot as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                10usize,
                1u8,
            >({
                let hasWarpShuffle: u32 = unsafe {
                    ::core::mem::transmute(hasWarpShuffle)
                };
                hasWarpShuffle as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                11usize,
                1u8,
            >({
                let hasFunnelShift: u32 = unsafe {
                    ::core::mem::transmute(hasFunnelShift)
                };
                hasFunnelShift as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                12usize,
                1u8,
            >({
                let hasThreadFenceSystem: u32 = unsafe {
                    ::core::mem::transmute(hasThreadFenceSystem)
                };
                hasThreadFenceSystem as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                13usize,
                1u8,
            >({
                let hasSyncThreadsExt: u32 = unsafe {
                    ::core::mem::transmute(hasSyncThreadsExt)
                };
                hasSyncThreadsExt as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                14usize,
                1u8,
            >({
                let hasSurfaceFuncs: u32 = unsafe {
                    ::core::mem::transmute(hasSurfaceFuncs)
                };
                hasSurfaceFuncs as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                15usize,
                1u8,
            >({
                let has3dGrid: u32 = unsafe { ::core::mem::transmute(has3dGrid) };
                has3dGrid as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                16usize,
                1u8,
            >({
                let hasDynamicParallelism: u32 = unsafe {
                    ::core::mem::transmute(hasDynamicParallelism)
                };
                hasDynamicParallelism as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipUUID_t {
    pub bytes: [::core::ffi::c_char; 16usize],
}
pub type hipUUID = hipUUID_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// What [`hipGetDeviceProperties`] reports. `gcnArchName` is the target to compile for, with its features, and `warpSize` is 32 or 64.
pub struct hipDeviceProp_tR0600 {
    pub name: [::core::ffi::c_char; 256usize],
    pub uuid: hipUUID,
    pub luid: [::core::ffi::c_char; 8usize],
    pub luidDeviceNodeMask: ::core::ffi::c_uint,
    pub totalGlobalMem: usize,
    pub sharedMemPerBlock: usize,
    pub regsPerBlock: ::core::ffi::c_int,
    pub warpSize: ::core::ffi::c_int,
    pub memPitch: usize,
    pub maxThreadsPerBlock: ::core::ffi::c_int,
    pub maxThreadsDim: [::core::ffi::c_int; 3usize],
    pub maxGridSize: [::core::ffi::c_int; 3usize],
    pub clockRate: ::core::ffi::c_int,
    pub totalConstMem: usize,
    pub major: ::core::ffi::c_int,
    pub minor: ::core::ffi::c_int,
    pub textureAlignment: usize,
    pub texturePitchAlignment: usize,
    pub deviceOverlap: ::core::ffi::c_int,
    pub multiProcessorCount: ::core::ffi::c_int,
    pub kernelExecTimeoutEnabled: ::core::ffi::c_int,
    pub integrated: ::core::ffi::c_int,
    pub canMapHostMemory: ::core::ffi::c_int,
    pub computeMode: ::core::ffi::c_int,
    pub maxTexture1D: ::core::ffi::c_int,
    pub maxTexture1DMipmap: ::core::ffi::c_int,
    pub maxTexture1DLinear: ::core::ffi::c_int,
    pub maxTexture2D: [::core::ffi::c_int; 2usize],
    pub maxTexture2DMipmap: [::core::ffi::c_int; 2usize],
    pub maxTexture2DLinear: [::core::ffi::c_int; 3usize],
    pub maxTexture2DGather: [::core::ffi::c_int; 2usize],
    pub maxTexture3D: [::core::ffi::c_int; 3usize],
    pub maxTexture3DAlt: [::core::ffi::c_int; 3usize],
    pub maxTextureCubemap: ::core::ffi::c_int,
    pub maxTexture1DLayered: [::core::ffi::c_int; 2usize],
    pub maxTexture2DLayered: [::core::ffi::c_int; 3usize],
    pub maxTextureCubemapLayered: [::core::ffi::c_int; 2usize],
    pub maxSurface1D: ::core::ffi::c_int,
    pub maxSurface2D: [::core::ffi::c_int; 2usize],
    pub maxSurface3D: [::core::ffi::c_int; 3usize],
    pub maxSurface1DLayered: [::core::ffi::c_int; 2usize],
    pub maxSurface2DLayered: [::core::ffi::c_int; 3usize],
    pub maxSurfaceCubemap: ::core::ffi::c_int,
    pub maxSurfaceCubemapLayered: [::core::ffi::c_int; 2usize],
    pub surfaceAlignment: usize,
    pub concurrentKernels: ::core::ffi::c_int,
    pub ECCEnabled: ::core::ffi::c_int,
    pub pciBusID: ::core::ffi::c_int,
    pub pciDeviceID: ::core::ffi::c_int,
    pub pciDomainID: ::core::ffi::c_int,
    pub tccDriver: ::core::ffi::c_int,
    pub asyncEngineCount: ::core::ffi::c_int,
    pub unifiedAddressing: ::core::ffi::c_int,
    pub memoryClockRate: ::core::ffi::c_int,
    pub memoryBusWidth: ::core::ffi::c_int,
    pub l2CacheSize: ::core::ffi::c_int,
    pub persistingL2CacheMaxSize: ::core::ffi::c_int,
    pub maxThreadsPerMultiProcessor: ::core::ffi::c_int,
    pub streamPrioritiesSupported: ::core::ffi::c_int,
    pub globalL1CacheSupported: ::core::ffi::c_int,
    pub localL1CacheSupported: ::core::ffi::c_int,
    pub sharedMemPerMultiprocessor: usize,
    pub regsPerMultiprocessor: ::core::ffi::c_int,
    pub managedMemory: ::core::ffi::c_int,
    pub isMultiGpuBoard: ::core::ffi::c_int,
    pub multiGpuBoardGroupID: ::core::ffi::c_int,
    pub hostNativeAtomicSupported: ::core::ffi::c_int,
    pub singleToDoublePrecisionPerfRatio: ::core::ffi::c_int,
    pub pageableMemoryAccess: ::core::ffi::c_int,
    pub concurrentManagedAccess: ::core::ffi::c_int,
    pub computePreemptionSupported: ::core::ffi::c_int,
    pub canUseHostPointerForRegisteredMem: ::core::ffi::c_int,
    pub cooperativeLaunch: ::core::ffi::c_int,
    pub cooperativeMultiDeviceLaunch: ::core::ffi::c_int,
    pub sharedMemPerBlockOptin: usize,
    pub pageableMemoryAccessUsesHostPageTables: ::core::ffi::c_int,
    pub directManagedMemAccessFromHost: ::core::ffi::c_int,
    pub maxBlocksPerMultiProcessor: ::core::ffi::c_int,
    pub accessPolicyMaxWindowSize: ::core::ffi::c_int,
    pub reservedSharedMemPerBlock: usize,
    pub hostRegisterSupported: ::core::ffi::c_int,
    pub sparseHipArraySupported: ::core::ffi::c_int,
    pub hostRegisterReadOnlySupported: ::core::ffi::c_int,
    pub timelineSemaphoreInteropSupported: ::core::ffi::c_int,
    pub memoryPoolsSupported: ::core::ffi::c_int,
    pub gpuDirectRDMASupported: ::core::ffi::c_int,
    pub gpuDirectRDMAFlushWritesOptions: ::core::ffi::c_uint,
    pub gpuDirectRDMAWritesOrdering: ::core::ffi::c_int,
    pub memoryPoolSupportedHandleTypes: ::core::ffi::c_uint,
    pub deferredMappingHipArraySupported: ::core::ffi::c_int,
    pub ipcEventSupported: ::core::ffi::c_int,
    pub clusterLaunch: ::core::ffi::c_int,
    pub unifiedFunctionPointers: ::core::ffi::c_int,
    pub reserved: [::core::ffi::c_int; 63usize],
    pub hipReserved: [::core::ffi::c_int; 32usize],
    pub gcnArchName: [::core::ffi::c_char; 256usize],
    pub maxSharedMemoryPerMultiProcessor: usize,
    pub clockInstructionRate: ::core::ffi::c_int,
    pub arch: hipDeviceArch_t,
    pub hdpMemFlushCntl: *mut ::core::ffi::c_uint,
    pub hdpRegFlushCntl: *mut ::core::ffi::c_uint,
    pub cooperativeMultiDeviceUnmatchedFunc: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedGridDim: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedBlockDim: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedSharedMem: ::core::ffi::c_int,
    pub isLargeBar: ::core::ffi::c_int,
    pub asicRevision: ::core::ffi::c_int,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// What [`hipPointerGetAttributes`] knows of an address.
pub struct hipPointerAttribute_t {
    pub type_: hipMemoryType,
    pub device: ::core::ffi::c_int,
    pub devicePointer: *mut ::core::ffi::c_void,
    pub hostPointer: *mut ::core::ffi::c_void,
    pub isManaged: ::core::ffi::c_int,
    pub allocationFlags: ::core::ffi::c_uint,
}
/// An address in device memory. Unlike CUDA's `CUdeviceptr` it is a pointer, not an integer.
pub type hipDeviceptr_t = *mut ::core::ffi::c_void;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// The number of bits in each of an element's four channels, and their kind.
pub struct hipChannelFormatDesc {
    pub x: ::core::ffi::c_int,
    pub y: ::core::ffi::c_int,
    pub z: ::core::ffi::c_int,
    pub w: ::core::ffi::c_int,
    pub f: hipChannelFormatKind,
}
#[repr(C)]
#[derive(Debug)]
pub struct hipArray {
    _unused: [u8; 0],
}
/// Device memory in a layout of the GPU's choosing, which kernels reach only through a texture or a surface.
pub type hipArray_t = *mut hipArray;
pub type hipArray_const_t = *const hipArray;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_ARRAY_DESCRIPTOR {
    pub Width: usize,
    pub Height: usize,
    pub Format: hipArray_Format,
    pub NumChannels: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_ARRAY3D_DESCRIPTOR {
    pub Width: usize,
    pub Height: usize,
    pub Depth: usize,
    pub Format: hipArray_Format,
    pub NumChannels: ::core::ffi::c_uint,
    pub Flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hip_Memcpy2D {
    pub srcXInBytes: usize,
    pub srcY: usize,
    pub srcMemoryType: hipMemoryType,
    pub srcHost: *const ::core::ffi::c_void,
    pub srcDevice: hipDeviceptr_t,
    pub srcArray: hipArray_t,
    pub srcPitch: usize,
    pub dstXInBytes: usize,
    pub dstY: usize,
    pub dstMemoryType: hipMemoryType,
    pub dstHost: *mut ::core::ffi::c_void,
    pub dstDevice: hipDeviceptr_t,
    pub dstArray: hipArray_t,
    pub dstPitch: usize,
    pub WidthInBytes: usize,
    pub Height: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMipmappedArray {
    pub data: *mut ::core::ffi::c_void,
    pub desc: hipChannelFormatDesc,
    pub type_: ::core::ffi::c_uint,
    pub width: ::core::ffi::c_uint,
    pub height: ::core::ffi::c_uint,
    pub depth: ::core::ffi::c_uint,
    pub min_mipmap_level: ::core::ffi::c_uint,
    pub max_mipmap_level: ::core::ffi::c_uint,
    pub flags: ::core::ffi::c_uint,
    pub format: hipArray_Format,
    pub num_channels: ::core::ffi::c_uint,
}
pub type hipMipmappedArray_t = *mut hipMipmappedArray;
pub type hipmipmappedArray = hipMipmappedArray_t;
pub type hipMipmappedArray_const_t = *const hipMipmappedArray;
pub use self::HIPresourcetype_enum as HIPresourcetype;
pub use self::HIPresourcetype_enum as hipResourcetype;
pub use self::HIPaddress_mode_enum as HIPaddress_mode;
pub use self::HIPfilter_mode_enum as HIPfilter_mode;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_TEXTURE_DESC_st {
    pub addressMode: [HIPaddress_mode; 3usize],
    pub filterMode: HIPfilter_mode,
    pub flags: ::core::ffi::c_uint,
    pub maxAnisotropy: ::core::ffi::c_uint,
    pub mipmapFilterMode: HIPfilter_mode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub borderColor: [f32; 4usize],
    pub reserved: [::core::ffi::c_int; 12usize],
}
pub type HIP_TEXTURE_DESC = HIP_TEXTURE_DESC_st;
pub use self::HIPresourceViewFormat_enum as HIPresourceViewFormat;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipResourceDesc {
    pub resType: hipResourceType,
    pub res: hipResourceDesc_res,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipResourceDesc_res {
    pub array: hipResourceDesc_res_array,
    pub mipmap: hipResourceDesc_res_mipmap,
    pub linear: hipResourceDesc_res_linear,
    pub pitch2D: hipResourceDesc_res_pitch2D,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipResourceDesc_res_array {
    pub array: hipArray_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipResourceDesc_res_mipmap {
    pub mipmap: hipMipmappedArray_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipResourceDesc_res_linear {
    pub devPtr: *mut ::core::ffi::c_void,
    pub desc: hipChannelFormatDesc,
    pub sizeInBytes: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipResourceDesc_res_pitch2D {
    pub devPtr: *mut ::core::ffi::c_void,
    pub desc: hipChannelFormatDesc,
    pub width: usize,
    pub height: usize,
    pub pitchInBytes: usize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct HIP_RESOURCE_DESC_st {
    pub resType: HIPresourcetype,
    pub res: HIP_RESOURCE_DESC_st_res,
    pub flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union HIP_RESOURCE_DESC_st_res {
    pub array: HIP_RESOURCE_DESC_st_res_array,
    pub mipmap: HIP_RESOURCE_DESC_st_res_mipmap,
    pub linear: HIP_RESOURCE_DESC_st_res_linear,
    pub pitch2D: HIP_RESOURCE_DESC_st_res_pitch2D,
    pub reserved: HIP_RESOURCE_DESC_st_res_reserved,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_RESOURCE_DESC_st_res_array {
    pub hArray: hipArray_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_RESOURCE_DESC_st_res_mipmap {
    pub hMipmappedArray: hipMipmappedArray_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_RESOURCE_DESC_st_res_linear {
    pub devPtr: hipDeviceptr_t,
    pub format: hipArray_Format,
    pub numChannels: ::core::ffi::c_uint,
    pub sizeInBytes: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_RESOURCE_DESC_st_res_pitch2D {
    pub devPtr: hipDeviceptr_t,
    pub format: hipArray_Format,
    pub numChannels: ::core::ffi::c_uint,
    pub width: usize,
    pub height: usize,
    pub pitchInBytes: usize,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct HIP_RESOURCE_DESC_st_res_reserved {
    pub reserved: [::core::ffi::c_int; 32usize],
}
pub type HIP_RESOURCE_DESC = HIP_RESOURCE_DESC_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipResourceViewDesc {
    pub format: hipResourceViewFormat,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub firstMipmapLevel: ::core::ffi::c_uint,
    pub lastMipmapLevel: ::core::ffi::c_uint,
    pub firstLayer: ::core::ffi::c_uint,
    pub lastLayer: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_RESOURCE_VIEW_DESC_st {
    pub format: HIPresourceViewFormat,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub firstMipmapLevel: ::core::ffi::c_uint,
    pub lastMipmapLevel: ::core::ffi::c_uint,
    pub firstLayer: ::core::ffi::c_uint,
    pub lastLayer: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 16usize],
}
pub type HIP_RESOURCE_VIEW_DESC = HIP_RESOURCE_VIEW_DESC_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// Memory whose rows start `pitch` bytes apart. `ysize` is the number of rows in one slice.
pub struct hipPitchedPtr {
    pub ptr: *mut ::core::ffi::c_void,
    pub pitch: usize,
    pub xsize: usize,
    pub ysize: usize,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
/// The size of a box. `width` counts elements if an array takes part, and otherwise bytes.
pub struct hipExtent {
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
/// A corner of a box. `x` counts elements in an array, and otherwise bytes.
pub struct hipPos {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// A copy of a box. Set either the array or the pointer of each side, not both.
pub struct hipMemcpy3DParms {
    pub srcArray: hipArray_t,
    pub srcPos: hipPos,
    pub srcPtr: hipPitchedPtr,
    pub dstArray: hipArray_t,
    pub dstPos: hipPos,
    pub dstPtr: hipPitchedPtr,
    pub extent: hipExtent,
    pub kind: hipMemcpyKind,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_MEMCPY3D {
    pub srcXInBytes: usize,
    pub srcY: usize,
    pub srcZ: usize,
    pub srcLOD: usize,
    pub srcMemoryType: hipMemoryType,
    pub srcHost: *const ::core::ffi::c_void,
    pub srcDevice: hipDeviceptr_t,
    pub srcArray: hipArray_t,
    pub srcPitch: usize,
    pub srcHeight: usize,
    pub dstXInBytes: usize,
    pub dstY: usize,
    pub dstZ: usize,
    pub dstLOD: usize,
    pub dstMemoryType: hipMemoryType,
    pub dstHost: *mut ::core::ffi::c_void,
    pub dstDevice: hipDeviceptr_t,
    pub dstArray: hipArray_t,
    pub dstPitch: usize,
    pub dstHeight: usize,
    pub WidthInBytes: usize,
    pub Height: usize,
    pub Depth: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// A device or the host, as the place of some memory.
pub struct hipMemLocation {
    pub type_: hipMemLocationType,
    pub id: ::core::ffi::c_int,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemcpyAttributes {
    pub srcAccessOrder: hipMemcpySrcAccessOrder,
    pub srcLocHint: hipMemLocation,
    pub dstLocHint: hipMemLocation,
    pub flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipOffset3D {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipMemcpy3DOperand {
    pub type_: hipMemcpy3DOperandType,
    pub op: hipMemcpy3DOperand_op,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipMemcpy3DOperand_op {
    pub ptr: hipMemcpy3DOperand_op_ptr,
    pub array: hipMemcpy3DOperand_op_array,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemcpy3DOperand_op_ptr {
    pub ptr: *mut ::core::ffi::c_void,
    pub rowLength: usize,
    pub layerHeight: usize,
    pub locHint: hipMemLocation,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemcpy3DOperand_op_array {
    pub array: hipArray_t,
    pub offset: hipOffset3D,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipMemcpy3DBatchOp {
    pub src: hipMemcpy3DOperand,
    pub dst: hipMemcpy3DOperand,
    pub extent: hipExtent,
    pub srcAccessOrder: hipMemcpySrcAccessOrder,
    pub flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemcpy3DPeerParms {
    pub srcArray: hipArray_t,
    pub srcPos: hipPos,
    pub srcPtr: hipPitchedPtr,
    pub srcDevice: ::core::ffi::c_int,
    pub dstArray: hipArray_t,
    pub dstPos: hipPos,
    pub dstPtr: hipPitchedPtr,
    pub dstDevice: ::core::ffi::c_int,
    pub extent: hipExtent,
}
#[repr(C)]
#[derive(Debug)]
pub struct __hip_texture {
    _unused: [u8; 0],
}
/// A texture, to pass to a kernel by value.
pub type hipTextureObject_t = *mut __hip_texture;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct textureReference {
    pub normalized: ::core::ffi::c_int,
    pub readMode: hipTextureReadMode,
    pub filterMode: hipTextureFilterMode,
    pub addressMode: [hipTextureAddressMode; 3usize],
    pub channelDesc: hipChannelFormatDesc,
    pub sRGB: ::core::ffi::c_int,
    pub maxAnisotropy: ::core::ffi::c_uint,
    pub mipmapFilterMode: hipTextureFilterMode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub textureObject: hipTextureObject_t,
    pub numChannels: ::core::ffi::c_int,
    pub format: hipArray_Format,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipTextureDesc {
    pub addressMode: [hipTextureAddressMode; 3usize],
    pub filterMode: hipTextureFilterMode,
    pub readMode: hipTextureReadMode,
    pub sRGB: ::core::ffi::c_int,
    pub borderColor: [f32; 4usize],
    pub normalizedCoords: ::core::ffi::c_int,
    pub maxAnisotropy: ::core::ffi::c_uint,
    pub mipmapFilterMode: hipTextureFilterMode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
}
#[repr(C)]
#[derive(Debug)]
pub struct __hip_surface {
    _unused: [u8; 0],
}
pub type hipSurfaceObject_t = *mut __hip_surface;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct surfaceReference {
    pub surfaceObject: hipSurfaceObject_t,
}
#[repr(C)]
#[derive(Debug)]
pub struct ihipCtx_t {
    _unused: [u8; 0],
}
/// A context, kept for code written against CUDA's driver API. On AMD it only stands for a device.
pub type hipCtx_t = *mut ihipCtx_t;
/// A device's number, counted from 0 among the devices that the process may see.
pub type hipDevice_t = ::core::ffi::c_int;
#[repr(C)]
#[derive(Debug)]
pub struct ihipStream_t {
    _unused: [u8; 0],
}
/// A queue of work that runs in order. Null is the current device's null stream, which takes turns with every stream that was not made with `hipStreamNonBlocking`.
pub type hipStream_t = *mut ihipStream_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipIpcMemHandle_st {
    pub reserved: [::core::ffi::c_char; 64usize],
}
pub type hipIpcMemHandle_t = hipIpcMemHandle_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipIpcEventHandle_st {
    pub reserved: [::core::ffi::c_char; 64usize],
}
pub type hipIpcEventHandle_t = hipIpcEventHandle_st;
#[repr(C)]
#[derive(Debug)]
pub struct ihipModule_t {
    _unused: [u8; 0],
}
/// A code object that has been loaded onto one device.
pub type hipModule_t = *mut ihipModule_t;
#[repr(C)]
#[derive(Debug)]
pub struct ihipModuleSymbol_t {
    _unused: [u8; 0],
}
/// A kernel in a module, valid until the module is unloaded.
pub type hipFunction_t = *mut ihipModuleSymbol_t;
#[repr(C)]
#[derive(Debug)]
pub struct ihipLinkState_t {
    _unused: [u8; 0],
}
pub type hipLinkState_t = *mut ihipLinkState_t;
#[repr(C)]
#[derive(Debug)]
pub struct ihipLibrary_t {
    _unused: [u8; 0],
}
/// A code object that is loaded when it is first used.
pub type hipLibrary_t = *mut ihipLibrary_t;
#[repr(C)]
#[derive(Debug)]
pub struct ihipKernel_t {
    _unused: [u8; 0],
}
/// A kernel in a library.
pub type hipKernel_t = *mut ihipKernel_t;
#[repr(C)]
#[derive(Debug)]
pub struct ihipMemPoolHandle_t {
    _unused: [u8; 0],
}
/// A pool from which [`hipMallocAsync`] takes memory.
pub type hipMemPool_t = *mut ihipMemPoolHandle_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
/// A kernel's use of registers and memory, and its largest block.
pub struct hipFuncAttributes {
    pub binaryVersion: ::core::ffi::c_int,
    pub cacheModeCA: ::core::ffi::c_int,
    pub constSizeBytes: usize,
    pub localSizeBytes: usize,
    pub maxDynamicSharedSizeBytes: ::core::ffi::c_int,
    pub maxThreadsPerBlock: ::core::ffi::c_int,
    pub numRegs: ::core::ffi::c_int,
    pub preferredShmemCarveout: ::core::ffi::c_int,
    pub ptxVersion: ::core::ffi::c_int,
    pub sharedSizeBytes: usize,
}
#[repr(C)]
#[derive(Debug)]
pub struct ihipEvent_t {
    _unused: [u8; 0],
}
/// A mark in a stream, which the host or another stream can wait for, and which can be timed.
pub type hipEvent_t = *mut ihipEvent_t;
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipStreamBatchMemOpParams_union {
    pub operation: hipStreamBatchMemOpType,
    pub waitValue: hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t,
    pub writeValue: hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t,
    pub flushRemoteWrites: hipStreamBatchMemOpParams_union_hipStreamMemOpFlushRemoteWritesParams_t,
    pub memoryBarrier: hipStreamBatchMemOpParams_union_hipStreamMemOpMemoryBarrierParams_t,
    pub pad: [u64; 6usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t {
    pub operation: hipStreamBatchMemOpType,
    pub address: hipDeviceptr_t,
    pub value: hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t_value,
    pub flags: ::core::ffi::c_uint,
    pub alias: hipDeviceptr_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t_value {
    pub value: u32,
    pub value64: u64,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t {
    pub operation: hipStreamBatchMemOpType,
    pub address: hipDeviceptr_t,
    pub value: hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t_value,
    pub flags: ::core::ffi::c_uint,
    pub alias: hipDeviceptr_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t_value {
    pub value: u32,
    pub value64: u64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipStreamBatchMemOpParams_union_hipStreamMemOpFlushRemoteWritesParams_t {
    pub operation: hipStreamBatchMemOpType,
    pub flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipStreamBatchMemOpParams_union_hipStreamMemOpMemoryBarrierParams_t {
    pub operation: hipStreamBatchMemOpType,
    pub flags: ::core::ffi::c_uint,
}
pub type hipStreamBatchMemOpParams = hipStreamBatchMemOpParams_union;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipBatchMemOpNodeParams {
    pub ctx: hipCtx_t,
    pub count: ::core::ffi::c_uint,
    pub paramArray: *mut hipStreamBatchMemOpParams,
    pub flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemAccessDesc {
    pub location: hipMemLocation,
    pub flags: hipMemAccessFlags,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// The device, kind of memory and ways of sharing for a new pool.
pub struct hipMemPoolProps {
    pub allocType: hipMemAllocationType,
    pub handleTypes: hipMemAllocationHandleType,
    pub location: hipMemLocation,
    pub win32SecurityAttributes: *mut ::core::ffi::c_void,
    pub maxSize: usize,
    pub reserved: [::core::ffi::c_uchar; 56usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemPoolPtrExportData {
    pub reserved: [::core::ffi::c_uchar; 64usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone, PartialEq, Eq, Hash)]
/// A grid's size in blocks, or a block's size in threads. An axis that is not used is 1, never 0.
pub struct dim3 {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipLaunchParams_t {
    pub func: *mut ::core::ffi::c_void,
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub args: *mut *mut ::core::ffi::c_void,
    pub sharedMem: usize,
    pub stream: hipStream_t,
}
pub type hipLaunchParams = hipLaunchParams_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipFunctionLaunchParams_t {
    pub function: hipFunction_t,
    pub gridDimX: ::core::ffi::c_uint,
    pub gridDimY: ::core::ffi::c_uint,
    pub gridDimZ: ::core::ffi::c_uint,
    pub blockDimX: ::core::ffi::c_uint,
    pub blockDimY: ::core::ffi::c_uint,
    pub blockDimZ: ::core::ffi::c_uint,
    pub sharedMemBytes: ::core::ffi::c_uint,
    pub hStream: hipStream_t,
    pub kernelParams: *mut *mut ::core::ffi::c_void,
}
pub type hipFunctionLaunchParams = hipFunctionLaunchParams_t;
pub use self::hipExternalMemoryHandleType_enum as hipExternalMemoryHandleType;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipExternalMemoryHandleDesc_st {
    pub type_: hipExternalMemoryHandleType,
    pub handle: hipExternalMemoryHandleDesc_st_handle,
    pub size: ::core::ffi::c_ulonglong,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 16usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipExternalMemoryHandleDesc_st_handle {
    pub fd: ::core::ffi::c_int,
    pub win32: hipExternalMemoryHandleDesc_st_handle_win32,
    pub nvSciBufObject: *const ::core::ffi::c_void,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExternalMemoryHandleDesc_st_handle_win32 {
    pub handle: *mut ::core::ffi::c_void,
    pub name: *const ::core::ffi::c_void,
}
pub type hipExternalMemoryHandleDesc = hipExternalMemoryHandleDesc_st;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipExternalMemoryBufferDesc_st {
    pub offset: ::core::ffi::c_ulonglong,
    pub size: ::core::ffi::c_ulonglong,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 16usize],
}
pub type hipExternalMemoryBufferDesc = hipExternalMemoryBufferDesc_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExternalMemoryMipmappedArrayDesc_st {
    pub offset: ::core::ffi::c_ulonglong,
    pub formatDesc: hipChannelFormatDesc,
    pub extent: hipExtent,
    pub flags: ::core::ffi::c_uint,
    pub numLevels: ::core::ffi::c_uint,
}
pub type hipExternalMemoryMipmappedArrayDesc = hipExternalMemoryMipmappedArrayDesc_st;
pub type hipExternalMemory_t = *mut ::core::ffi::c_void;
pub use self::hipExternalSemaphoreHandleType_enum as hipExternalSemaphoreHandleType;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipExternalSemaphoreHandleDesc_st {
    pub type_: hipExternalSemaphoreHandleType,
    pub handle: hipExternalSemaphoreHandleDesc_st_handle,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 16usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipExternalSemaphoreHandleDesc_st_handle {
    pub fd: ::core::ffi::c_int,
    pub win32: hipExternalSemaphoreHandleDesc_st_handle_win32,
    pub NvSciSyncObj: *const ::core::ffi::c_void,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExternalSemaphoreHandleDesc_st_handle_win32 {
    pub handle: *mut ::core::ffi::c_void,
    pub name: *const ::core::ffi::c_void,
}
pub type hipExternalSemaphoreHandleDesc = hipExternalSemaphoreHandleDesc_st;
pub type hipExternalSemaphore_t = *mut ::core::ffi::c_void;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipExternalSemaphoreSignalParams_st {
    pub params: hipExternalSemaphoreSignalParams_st_params,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 16usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipExternalSemaphoreSignalParams_st_params {
    pub fence: hipExternalSemaphoreSignalParams_st_params_fence,
    pub nvSciSync: hipExternalSemaphoreSignalParams_st_params_nvSciSync,
    pub keyedMutex: hipExternalSemaphoreSignalParams_st_params_keyedMutex,
    pub reserved: [::core::ffi::c_uint; 12usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipExternalSemaphoreSignalParams_st_params_fence {
    pub value: ::core::ffi::c_ulonglong,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipExternalSemaphoreSignalParams_st_params_nvSciSync {
    pub fence: *mut ::core::ffi::c_void,
    pub reserved: ::core::ffi::c_ulonglong,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipExternalSemaphoreSignalParams_st_params_keyedMutex {
    pub key: ::core::ffi::c_ulonglong,
}
pub type hipExternalSemaphoreSignalParams = hipExternalSemaphoreSignalParams_st;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipExternalSemaphoreWaitParams_st {
    pub params: hipExternalSemaphoreWaitParams_st_params,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 16usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipExternalSemaphoreWaitParams_st_params {
    pub fence: hipExternalSemaphoreWaitParams_st_params_fence,
    pub nvSciSync: hipExternalSemaphoreWaitParams_st_params_nvSciSync,
    pub keyedMutex: hipExternalSemaphoreWaitParams_st_params_keyedMutex,
    pub reserved: [::core::ffi::c_uint; 10usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipExternalSemaphoreWaitParams_st_params_fence {
    pub value: ::core::ffi::c_ulonglong,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipExternalSemaphoreWaitParams_st_params_nvSciSync {
    pub fence: *mut ::core::ffi::c_void,
    pub reserved: ::core::ffi::c_ulonglong,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipExternalSemaphoreWaitParams_st_params_keyedMutex {
    pub key: ::core::ffi::c_ulonglong,
    pub timeoutMs: ::core::ffi::c_uint,
}
pub type hipExternalSemaphoreWaitParams = hipExternalSemaphoreWaitParams_st;
#[repr(C)]
#[derive(Debug)]
pub struct _hipGraphicsResource {
    _unused: [u8; 0],
}
pub type hipGraphicsResource = _hipGraphicsResource;
pub type hipGraphicsResource_t = *mut hipGraphicsResource;
#[repr(C)]
#[derive(Debug)]
pub struct ihipGraph {
    _unused: [u8; 0],
}
/// Operations and the order among them. [`hipGraphInstantiate`] makes it ready to launch.
pub type hipGraph_t = *mut ihipGraph;
#[repr(C)]
#[derive(Debug)]
pub struct hipGraphNode {
    _unused: [u8; 0],
}
/// One operation of a graph, owned by that graph.
pub type hipGraphNode_t = *mut hipGraphNode;
#[repr(C)]
#[derive(Debug)]
pub struct hipGraphExec {
    _unused: [u8; 0],
}
/// A copy of a graph that can be launched. Later changes to the graph do not reach it.
pub type hipGraphExec_t = *mut hipGraphExec;
#[repr(C)]
#[derive(Debug)]
pub struct hipUserObject {
    _unused: [u8; 0],
}
pub type hipUserObject_t = *mut hipUserObject;
/// A function that a stream or a graph calls on the host. It must not call HIP.
pub type hipHostFn_t = ::core::option::Option<
    unsafe extern "C" fn(userData: *mut ::core::ffi::c_void),
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipHostNodeParams {
    pub fn_: hipHostFn_t,
    pub userData: *mut ::core::ffi::c_void,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// A launch in a graph. Give the arguments in `kernelParams` or in `extra`, not both.
pub struct hipKernelNodeParams {
    pub blockDim: dim3,
    pub extra: *mut *mut ::core::ffi::c_void,
    pub func: *mut ::core::ffi::c_void,
    pub gridDim: dim3,
    pub kernelParams: *mut *mut ::core::ffi::c_void,
    pub sharedMemBytes: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
/// A fill in a graph. `width` counts elements of `elementSize` bytes, which is 1, 2 or 4; `pitch` counts bytes.
pub struct hipMemsetParams {
    pub dst: *mut ::core::ffi::c_void,
    pub elementSize: ::core::ffi::c_uint,
    pub height: usize,
    pub pitch: usize,
    pub value: ::core::ffi::c_uint,
    pub width: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemAllocNodeParams {
    pub poolProps: hipMemPoolProps,
    pub accessDescs: *const hipMemAccessDesc,
    pub accessDescCount: usize,
    pub bytesize: usize,
    pub dptr: *mut ::core::ffi::c_void,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipAccessPolicyWindow {
    pub base_ptr: *mut ::core::ffi::c_void,
    pub hitProp: hipAccessProperty,
    pub hitRatio: f32,
    pub missProp: hipAccessProperty,
    pub num_bytes: usize,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipLaunchMemSyncDomainMap {
    pub default_: ::core::ffi::c_uchar,
    pub remote: ::core::ffi::c_uchar,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipLaunchAttributeValue {
    pub pad: [::core::ffi::c_char; 64usize],
    pub accessPolicyWindow: hipAccessPolicyWindow,
    pub cooperative: ::core::ffi::c_int,
    pub priority: ::core::ffi::c_int,
    pub syncPolicy: hipSynchronizationPolicy,
    pub memSyncDomainMap: hipLaunchMemSyncDomainMap,
    pub memSyncDomain: hipLaunchMemSyncDomain,
    pub clusterDim: hipLaunchAttributeValue_clusterDim,
    pub clusterSchedulingPolicyPreference: hipClusterSchedulingPolicy,
    pub dynDataPrefetch: *const hipExtDynDataPrefetchConfig,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipLaunchAttributeValue_clusterDim {
    pub x: ::core::ffi::c_uint,
    pub y: ::core::ffi::c_uint,
    pub z: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipGraphInstantiateParams {
    pub errNode_out: hipGraphNode_t,
    pub flags: ::core::ffi::c_ulonglong,
    pub result_out: hipGraphInstantiateResult,
    pub uploadStream: hipStream_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipMemAllocationProp {
    pub type_: hipMemAllocationType,
    pub requestedHandleType: hipMemAllocationProp_requestedHandleType,
    pub location: hipMemLocation,
    pub win32HandleMetaData: *mut ::core::ffi::c_void,
    pub allocFlags: hipMemAllocationProp_allocFlags,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipMemAllocationProp_requestedHandleType {
    pub requestedHandleType: hipMemAllocationHandleType,
    pub requestedHandleTypes: hipMemAllocationHandleType,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipMemAllocationProp_allocFlags {
    pub compressionType: ::core::ffi::c_uchar,
    pub gpuDirectRDMACapable: ::core::ffi::c_uchar,
    pub usage: ::core::ffi::c_ushort,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExternalSemaphoreSignalNodeParams {
    pub extSemArray: *mut hipExternalSemaphore_t,
    pub paramsArray: *const hipExternalSemaphoreSignalParams,
    pub numExtSems: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipExternalSemaphoreWaitNodeParams {
    pub extSemArray: *mut hipExternalSemaphore_t,
    pub paramsArray: *const hipExternalSemaphoreWaitParams,
    pub numExtSems: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug)]
pub struct ihipMemGenericAllocationHandle {
    _unused: [u8; 0],
}
pub type hipMemGenericAllocationHandle_t = *mut ihipMemGenericAllocationHandle;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipArrayMapInfo {
    pub resourceType: hipResourceType,
    pub resource: hipArrayMapInfo_resource,
    pub subresourceType: hipArraySparseSubresourceType,
    pub subresource: hipArrayMapInfo_subresource,
    pub memOperationType: hipMemOperationType,
    pub memHandleType: hipMemHandleType,
    pub memHandle: hipArrayMapInfo_memHandle,
    pub offset: ::core::ffi::c_ulonglong,
    pub deviceBitMask: ::core::ffi::c_uint,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 2usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipArrayMapInfo_resource {
    pub mipmap: hipMipmappedArray,
    pub array: hipArray_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipArrayMapInfo_subresource {
    pub sparseLevel: hipArrayMapInfo_subresource_sparseLevel,
    pub miptail: hipArrayMapInfo_subresource_miptail,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipArrayMapInfo_subresource_sparseLevel {
    pub level: ::core::ffi::c_uint,
    pub layer: ::core::ffi::c_uint,
    pub offsetX: ::core::ffi::c_uint,
    pub offsetY: ::core::ffi::c_uint,
    pub offsetZ: ::core::ffi::c_uint,
    pub extentWidth: ::core::ffi::c_uint,
    pub extentHeight: ::core::ffi::c_uint,
    pub extentDepth: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipArrayMapInfo_subresource_miptail {
    pub layer: ::core::ffi::c_uint,
    pub offset: ::core::ffi::c_ulonglong,
    pub size: ::core::ffi::c_ulonglong,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipArrayMapInfo_memHandle {
    pub memHandle: hipMemGenericAllocationHandle_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemcpyNodeParams {
    pub flags: ::core::ffi::c_int,
    pub reserved: [::core::ffi::c_int; 3usize],
    pub copyParams: hipMemcpy3DParms,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipChildGraphNodeParams {
    pub graph: hipGraph_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipEventWaitNodeParams {
    pub event: hipEvent_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipEventRecordNodeParams {
    pub event: hipEvent_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemFreeNodeParams {
    pub dptr: *mut ::core::ffi::c_void,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipGraphNodeParams {
    pub type_: hipGraphNodeType,
    pub reserved0: [::core::ffi::c_int; 3usize],
    pub reserved1: hipGraphNodeParams_reserved1,
    pub reserved2: ::core::ffi::c_longlong,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipGraphNodeParams_reserved1 {
    pub reserved1: [::core::ffi::c_longlong; 29usize],
    pub kernel: hipKernelNodeParams,
    pub memcpy: hipMemcpyNodeParams,
    pub memset: hipMemsetParams,
    pub host: hipHostNodeParams,
    pub graph: hipChildGraphNodeParams,
    pub eventWait: hipEventWaitNodeParams,
    pub eventRecord: hipEventRecordNodeParams,
    pub extSemSignal: hipExternalSemaphoreSignalNodeParams,
    pub extSemWait: hipExternalSemaphoreWaitNodeParams,
    pub alloc: hipMemAllocNodeParams,
    pub free: hipMemFreeNodeParams,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipGraphEdgeData {
    pub from_port: ::core::ffi::c_uchar,
    pub reserved: [::core::ffi::c_uchar; 5usize],
    pub to_port: ::core::ffi::c_uchar,
    pub type_: ::core::ffi::c_uchar,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipLaunchAttribute_st {
    pub id: hipLaunchAttributeID,
    pub pad: [::core::ffi::c_char; 4usize],
    pub val: hipLaunchAttribute_st_val,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipLaunchAttribute_st_val {
    pub val: hipLaunchAttributeValue,
    pub value: hipLaunchAttributeValue,
}
pub type hipLaunchAttribute = hipLaunchAttribute_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipLaunchConfig_st {
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub dynamicSmemBytes: usize,
    pub stream: hipStream_t,
    pub attrs: *mut hipLaunchAttribute,
    pub numAttrs: ::core::ffi::c_uint,
}
/// The grid, block, shared memory, stream and attributes for [`hipLaunchKernelExC`].
pub type hipLaunchConfig_t = hipLaunchConfig_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HIP_LAUNCH_CONFIG_st {
    pub gridDimX: ::core::ffi::c_uint,
    pub gridDimY: ::core::ffi::c_uint,
    pub gridDimZ: ::core::ffi::c_uint,
    pub blockDimX: ::core::ffi::c_uint,
    pub blockDimY: ::core::ffi::c_uint,
    pub blockDimZ: ::core::ffi::c_uint,
    pub sharedMemBytes: ::core::ffi::c_uint,
    pub hStream: hipStream_t,
    pub attrs: *mut hipLaunchAttribute,
    pub numAttrs: ::core::ffi::c_uint,
}
pub type HIP_LAUNCH_CONFIG = HIP_LAUNCH_CONFIG_st;
pub type hipStreamCallback_t = ::core::option::Option<
    unsafe extern "C" fn(
        stream: hipStream_t,
        status: hipError_t,
        userData: *mut ::core::ffi::c_void,
    ),
>;
#[repr(C)]
#[derive(Debug)]
pub struct ihipExecutionCtx_t {
    _unused: [u8; 0],
}
/// A set of one device's compute units, with the streams that run on them.
pub type hipExecutionCtx_t = *mut ihipExecutionCtx_t;
#[repr(C)]
#[derive(Debug)]
pub struct ihipDevResourceDesc_t {
    _unused: [u8; 0],
}
pub type hipDevResourceDesc_t = *mut ihipDevResourceDesc_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipDevSmResource {
    pub smCount: ::core::ffi::c_uint,
    pub minSmPartitionSize: ::core::ffi::c_uint,
    pub smCoscheduledAlignment: ::core::ffi::c_uint,
    pub flags: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipDevWorkqueueConfigResource {
    pub device: ::core::ffi::c_int,
    pub wqConcurrencyLimit: ::core::ffi::c_uint,
    pub sharingScope: hipDevWorkqueueConfigScope,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipDevWorkqueueResource {
    pub reserved: [::core::ffi::c_uchar; 40usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hipDevResource_st {
    pub type_: hipDevResourceType,
    pub _internal_padding: [::core::ffi::c_uchar; 92usize],
    pub sm: hipDevResource_st_sm,
    pub nextResource: *mut hipDevResource_st,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hipDevResource_st_sm {
    pub sm: hipDevSmResource,
    pub wqConfig: hipDevWorkqueueConfigResource,
    pub wq: hipDevWorkqueueResource,
    pub _oversize: [::core::ffi::c_uchar; 40usize],
}
pub type hipDevResource = hipDevResource_st;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipDevSmResourceGroupParams_st {
    pub smCount: ::core::ffi::c_uint,
    pub coscheduledSmCount: ::core::ffi::c_uint,
    pub preferredCoscheduledSmCount: ::core::ffi::c_uint,
    pub flags: ::core::ffi::c_uint,
    pub reserved: [::core::ffi::c_uint; 12usize],
}
pub type hipDevSmResourceGroupParams = hipDevSmResourceGroupParams_st;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipMemFabricHandle_st {
    pub data: [::core::ffi::c_uchar; 64usize],
}
pub type hipMemFabricHandle_t = hipMemFabricHandle_st;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipArrayMemoryRequirements {
    pub alignment: usize,
    pub size: usize,
}
#[repr(C)]
#[derive(Debug)]
pub struct ihiprtcLinkState {
    _unused: [u8; 0],
}
/// A link of bitcode files that is under way.
pub type hiprtcLinkState = *mut ihiprtcLinkState;
#[repr(C)]
#[derive(Debug)]
pub struct _hiprtcProgram {
    _unused: [u8; 0],
}
/// Source code for hipRTC, and after compiling its log and its code.
pub type hiprtcProgram = *mut _hiprtcProgram;
pub type GLuint = ::core::ffi::c_uint;
pub type GLenum = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipDeviceProp_tR0000 {
    pub name: [::core::ffi::c_char; 256usize],
    pub totalGlobalMem: usize,
    pub sharedMemPerBlock: usize,
    pub regsPerBlock: ::core::ffi::c_int,
    pub warpSize: ::core::ffi::c_int,
    pub maxThreadsPerBlock: ::core::ffi::c_int,
    pub maxThreadsDim: [::core::ffi::c_int; 3usize],
    pub maxGridSize: [::core::ffi::c_int; 3usize],
    pub clockRate: ::core::ffi::c_int,
    pub memoryClockRate: ::core::ffi::c_int,
    pub memoryBusWidth: ::core::ffi::c_int,
    pub totalConstMem: usize,
    pub major: ::core::ffi::c_int,
    pub minor: ::core::ffi::c_int,
    pub multiProcessorCount: ::core::ffi::c_int,
    pub l2CacheSize: ::core::ffi::c_int,
    pub maxThreadsPerMultiProcessor: ::core::ffi::c_int,
    pub computeMode: ::core::ffi::c_int,
    pub clockInstructionRate: ::core::ffi::c_int,
    pub arch: hipDeviceArch_t,
    pub concurrentKernels: ::core::ffi::c_int,
    pub pciDomainID: ::core::ffi::c_int,
    pub pciBusID: ::core::ffi::c_int,
    pub pciDeviceID: ::core::ffi::c_int,
    pub maxSharedMemoryPerMultiProcessor: usize,
    pub isMultiGpuBoard: ::core::ffi::c_int,
    pub canMapHostMemory: ::core::ffi::c_int,
    pub gcnArch: ::core::ffi::c_int,
    pub gcnArchName: [::core::ffi::c_char; 256usize],
    pub integrated: ::core::ffi::c_int,
    pub cooperativeLaunch: ::core::ffi::c_int,
    pub cooperativeMultiDeviceLaunch: ::core::ffi::c_int,
    pub maxTexture1DLinear: ::core::ffi::c_int,
    pub maxTexture1D: ::core::ffi::c_int,
    pub maxTexture2D: [::core::ffi::c_int; 2usize],
    pub maxTexture3D: [::core::ffi::c_int; 3usize],
    pub hdpMemFlushCntl: *mut ::core::ffi::c_uint,
    pub hdpRegFlushCntl: *mut ::core::ffi::c_uint,
    pub memPitch: usize,
    pub textureAlignment: usize,
    pub texturePitchAlignment: usize,
    pub kernelExecTimeoutEnabled: ::core::ffi::c_int,
    pub ECCEnabled: ::core::ffi::c_int,
    pub tccDriver: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedFunc: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedGridDim: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedBlockDim: ::core::ffi::c_int,
    pub cooperativeMultiDeviceUnmatchedSharedMem: ::core::ffi::c_int,
    pub isLargeBar: ::core::ffi::c_int,
    pub asicRevision: ::core::ffi::c_int,
    pub managedMemory: ::core::ffi::c_int,
    pub directManagedMemAccessFromHost: ::core::ffi::c_int,
    pub concurrentManagedAccess: ::core::ffi::c_int,
    pub pageableMemoryAccess: ::core::ffi::c_int,
    pub pageableMemoryAccessUsesHostPageTables: ::core::ffi::c_int,
}
pub const HIP_SUCCESS: u32 = 0;
pub const HIP_ERROR_INVALID_VALUE: u32 = 1;
pub const HIP_ERROR_NOT_INITIALIZED: u32 = 2;
pub const HIP_ERROR_LAUNCH_OUT_OF_RESOURCES: u32 = 3;
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for HIP_RESOURCE_DESC_st_res_linear {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for HIP_RESOURCE_DESC_st_res_linear {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for HIP_RESOURCE_DESC_st_res_pitch2D {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for HIP_RESOURCE_DESC_st_res_pitch2D {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipAccessPolicyWindow {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipAccessPolicyWindow {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipDeviceProp_tR0000 {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipDeviceProp_tR0000 {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipDeviceProp_tR0600 {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipDeviceProp_tR0600 {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipExtDynDataPrefetchRegion {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipExtDynDataPrefetchRegion {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipMemFreeNodeParams {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipMemFreeNodeParams {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipMemsetParams {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipMemsetParams {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipResourceDesc_res_linear {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipResourceDesc_res_linear {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipResourceDesc_res_pitch2D {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipResourceDesc_res_pitch2D {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t {}
pub const HIP_LAUNCH_PARAM_BUFFER_POINTER: *mut ::core::ffi::c_void = 1
    as *mut ::core::ffi::c_void;
pub const HIP_LAUNCH_PARAM_BUFFER_SIZE: *mut ::core::ffi::c_void = 2
    as *mut ::core::ffi::c_void;
pub const HIP_LAUNCH_PARAM_END: *mut ::core::ffi::c_void = 3 as *mut ::core::ffi::c_void;
pub use self::hipChooseDeviceR0600 as hipChooseDevice;
pub const hipCpuDeviceId: ::core::ffi::c_int = -1 as ::core::ffi::c_int;
pub use self::hipDeviceProp_tR0600 as hipDeviceProp_t;
pub use self::hipLaunchAttribute as hipDrvLaunchAttribute;
pub use self::hipLaunchAttributeID as hipDrvLaunchAttributeID;
pub use self::hipLaunchAttributeValue as hipDrvLaunchAttributeValue;
pub use self::hipGetDevicePropertiesR0600 as hipGetDeviceProperties;
pub const hipInvalidDeviceId: ::core::ffi::c_int = -2 as ::core::ffi::c_int;
pub use self::hipLaunchAttributeID as hipKernelNodeAttrID;
pub use self::hipLaunchAttributeValue as hipKernelNodeAttrValue;
pub use self::hipLaunchAttributeID as hipStreamAttrID;
pub use self::hipLaunchAttributeValue as hipStreamAttrValue;
pub const hipStreamLegacy: hipStream_t = 1 as hipStream_t;
pub const hipStreamPerThread: hipStream_t = 2 as hipStream_t;
pub use self::hipJitInputType as hiprtcJITInputType;
pub use self::hipJitOption as hiprtcJIT_option;
