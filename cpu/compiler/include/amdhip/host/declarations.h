// Generated from amdhip-sys's bindings by `cargo refresh-bindings`. Do not edit. See NOTICE.
#pragma once
#pragma GCC system_header

#include <stddef.h>
#include <stdint.h>

enum hipClusterSchedulingPolicy : uint32_t {
    hipClusterSchedulingPolicyDefault = 0,
    hipClusterSchedulingPolicySpread = 1,
    hipClusterSchedulingPolicyLoadBalancing = 2,
};
enum hipExtDynDataPrefetchTemporal : uint32_t {
    hipExtDynDataPrefetchTemporalRegular = 0,
    hipExtDynDataPrefetchTemporalHigh = 1,
};
enum hipJitOption : uint32_t {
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
};
enum hipJitInputType : uint32_t {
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
};
enum hipJitCacheMode : uint32_t {
    hipJitCacheOptionNone = 0,
    hipJitCacheOptionCG = 1,
    hipJitCacheOptionCA = 2,
};
enum hipJitFallback : uint32_t {
    hipJitPreferPTX = 0,
    hipJitPreferBinary = 1,
};
enum hipLibraryOption_e : uint32_t {
    hipLibraryHostUniversalFunctionAndDataTable = 0,
    hipLibraryBinaryIsPreserved = 1,
};
enum hipMemoryType : uint32_t {
    hipMemoryTypeUnregistered = 0,
    hipMemoryTypeHost = 1,
    hipMemoryTypeDevice = 2,
    hipMemoryTypeManaged = 3,
    hipMemoryTypeArray = 10,
    hipMemoryTypeUnified = 11,
};
enum hipError_t : uint32_t {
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
};
enum hipDeviceAttribute_t : uint32_t {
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
};
enum hipDriverProcAddressQueryResult : uint32_t {
    HIP_GET_PROC_ADDRESS_SUCCESS = 0,
    HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
    HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
};
enum hipComputeMode : uint32_t {
    hipComputeModeDefault = 0,
    hipComputeModeExclusive = 1,
    hipComputeModeProhibited = 2,
    hipComputeModeExclusiveProcess = 3,
};
enum hipFlushGPUDirectRDMAWritesOptions : uint32_t {
    hipFlushGPUDirectRDMAWritesOptionHost = 1,
    hipFlushGPUDirectRDMAWritesOptionMemOps = 2,
};
enum hipGPUDirectRDMAWritesOrdering : uint32_t {
    hipGPUDirectRDMAWritesOrderingNone = 0,
    hipGPUDirectRDMAWritesOrderingOwner = 100,
    hipGPUDirectRDMAWritesOrderingAllDevices = 200,
};
enum hipChannelFormatKind : uint32_t {
    hipChannelFormatKindSigned = 0,
    hipChannelFormatKindUnsigned = 1,
    hipChannelFormatKindFloat = 2,
    hipChannelFormatKindNone = 3,
};
enum hipArray_Format : uint32_t {
    HIP_AD_FORMAT_UNSIGNED_INT8 = 1,
    HIP_AD_FORMAT_UNSIGNED_INT16 = 2,
    HIP_AD_FORMAT_UNSIGNED_INT32 = 3,
    HIP_AD_FORMAT_SIGNED_INT8 = 8,
    HIP_AD_FORMAT_SIGNED_INT16 = 9,
    HIP_AD_FORMAT_SIGNED_INT32 = 10,
    HIP_AD_FORMAT_HALF = 16,
    HIP_AD_FORMAT_FLOAT = 32,
};
enum hipResourceType : uint32_t {
    hipResourceTypeArray = 0,
    hipResourceTypeMipmappedArray = 1,
    hipResourceTypeLinear = 2,
    hipResourceTypePitch2D = 3,
};
enum HIPresourcetype_enum : uint32_t {
    HIP_RESOURCE_TYPE_ARRAY = 0,
    HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1,
    HIP_RESOURCE_TYPE_LINEAR = 2,
    HIP_RESOURCE_TYPE_PITCH2D = 3,
};
enum HIPaddress_mode_enum : uint32_t {
    HIP_TR_ADDRESS_MODE_WRAP = 0,
    HIP_TR_ADDRESS_MODE_CLAMP = 1,
    HIP_TR_ADDRESS_MODE_MIRROR = 2,
    HIP_TR_ADDRESS_MODE_BORDER = 3,
};
enum HIPfilter_mode_enum : uint32_t {
    HIP_TR_FILTER_MODE_POINT = 0,
    HIP_TR_FILTER_MODE_LINEAR = 1,
};
enum hipResourceViewFormat : uint32_t {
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
};
enum HIPresourceViewFormat_enum : uint32_t {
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
};
enum hipMemcpyKind : uint32_t {
    hipMemcpyHostToHost = 0,
    hipMemcpyHostToDevice = 1,
    hipMemcpyDeviceToHost = 2,
    hipMemcpyDeviceToDevice = 3,
    hipMemcpyDefault = 4,
    hipMemcpyDeviceToDeviceNoCU = 1024,
};
enum hipMemLocationType : uint32_t {
    hipMemLocationTypeInvalid = 0,
    hipMemLocationTypeNone = 0,
    hipMemLocationTypeDevice = 1,
    hipMemLocationTypeHost = 2,
    hipMemLocationTypeHostNuma = 3,
    hipMemLocationTypeHostNumaCurrent = 4,
};
enum hipMemcpyFlags : uint32_t {
    hipMemcpyFlagDefault = 0,
    hipMemcpyFlagExtPreferCE = 256,
    hipMemcpyFlagExtOpSwap = 512,
    hipMemcpyFlagExtOpIndirectSrc = 1024,
    hipMemcpyFlagExtOpIndirectDst = 2048,
    hipMemcpyFlagPreferOverlapWithCompute = 1,
};
enum hipMemcpySrcAccessOrder : uint32_t {
    hipMemcpySrcAccessOrderInvalid = 0,
    hipMemcpySrcAccessOrderStream = 1,
    hipMemcpySrcAccessOrderDuringApiCall = 2,
    hipMemcpySrcAccessOrderAny = 3,
    hipMemcpySrcAccessOrderMax = 2147483647,
};
enum hipMemcpy3DOperandType : uint32_t {
    hipMemcpyOperandTypePointer = 1,
    hipMemcpyOperandTypeArray = 2,
    hipMemcpyOperandTypeMax = 2147483647,
};
enum hipFunction_attribute : uint32_t {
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
};
enum hipPointer_attribute : uint32_t {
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
};
enum hipTextureAddressMode : uint32_t {
    hipAddressModeWrap = 0,
    hipAddressModeClamp = 1,
    hipAddressModeMirror = 2,
    hipAddressModeBorder = 3,
};
enum hipTextureFilterMode : uint32_t {
    hipFilterModePoint = 0,
    hipFilterModeLinear = 1,
};
enum hipTextureReadMode : uint32_t {
    hipReadModeElementType = 0,
    hipReadModeNormalizedFloat = 1,
};
enum hipSurfaceBoundaryMode : uint32_t {
    hipBoundaryModeZero = 0,
    hipBoundaryModeTrap = 1,
    hipBoundaryModeClamp = 2,
};
enum hipDeviceP2PAttr : uint32_t {
    hipDevP2PAttrPerformanceRank = 0,
    hipDevP2PAttrAccessSupported = 1,
    hipDevP2PAttrNativeAtomicSupported = 2,
    hipDevP2PAttrHipArrayAccessSupported = 3,
};
enum hipDriverEntryPointQueryResult : uint32_t {
    hipDriverEntryPointSuccess = 0,
    hipDriverEntryPointSymbolNotFound = 1,
    hipDriverEntryPointVersionNotSufficent = 2,
};
enum hipLimit_t : uint32_t {
    hipLimitStackSize = 0,
    hipLimitPrintfFifoSize = 1,
    hipLimitMallocHeapSize = 2,
    hipExtLimitScratchMin = 4096,
    hipExtLimitScratchMax = 4097,
    hipExtLimitScratchCurrent = 4098,
    hipLimitRange = 4099,
};
enum hipStreamBatchMemOpType : uint32_t {
    hipStreamMemOpWaitValue32 = 1,
    hipStreamMemOpWriteValue32 = 2,
    hipStreamMemOpWaitValue64 = 4,
    hipStreamMemOpWriteValue64 = 5,
    hipStreamMemOpBarrier = 6,
    hipStreamMemOpFlushRemoteWrites = 3,
};
enum hipMemoryAdvise : uint32_t {
    hipMemAdviseSetReadMostly = 1,
    hipMemAdviseUnsetReadMostly = 2,
    hipMemAdviseSetPreferredLocation = 3,
    hipMemAdviseUnsetPreferredLocation = 4,
    hipMemAdviseSetAccessedBy = 5,
    hipMemAdviseUnsetAccessedBy = 6,
    hipMemAdviseSetCoarseGrain = 100,
    hipMemAdviseUnsetCoarseGrain = 101,
};
enum hipMemRangeCoherencyMode : uint32_t {
    hipMemRangeCoherencyModeFineGrain = 0,
    hipMemRangeCoherencyModeCoarseGrain = 1,
    hipMemRangeCoherencyModeIndeterminate = 2,
};
enum hipMemRangeAttribute : uint32_t {
    hipMemRangeAttributeReadMostly = 1,
    hipMemRangeAttributePreferredLocation = 2,
    hipMemRangeAttributeAccessedBy = 3,
    hipMemRangeAttributeLastPrefetchLocation = 4,
    hipMemRangeAttributeCoherencyMode = 100,
};
enum hipMemPoolAttr : uint32_t {
    hipMemPoolReuseFollowEventDependencies = 1,
    hipMemPoolReuseAllowOpportunistic = 2,
    hipMemPoolReuseAllowInternalDependencies = 3,
    hipMemPoolAttrReleaseThreshold = 4,
    hipMemPoolAttrReservedMemCurrent = 5,
    hipMemPoolAttrReservedMemHigh = 6,
    hipMemPoolAttrUsedMemCurrent = 7,
    hipMemPoolAttrUsedMemHigh = 8,
};
enum hipMemAccessFlags : uint32_t {
    hipMemAccessFlagsProtNone = 0,
    hipMemAccessFlagsProtRead = 1,
    hipMemAccessFlagsProtReadWrite = 3,
};
enum hipMemAllocationType : uint32_t {
    hipMemAllocationTypeInvalid = 0,
    hipMemAllocationTypePinned = 1,
    hipMemAllocationTypeManaged = 2,
    hipMemAllocationTypeUncached = 1073741824,
    hipMemAllocationTypeMax = 2147483647,
};
enum hipMemAllocationHandleType : uint32_t {
    hipMemHandleTypeNone = 0,
    hipMemHandleTypePosixFileDescriptor = 1,
    hipMemHandleTypeWin32 = 2,
    hipMemHandleTypeFabric = 8,
    hipMemHandleTypeWin32Kmt = 4,
};
enum hipFuncAttribute : uint32_t {
    hipFuncAttributeMaxDynamicSharedMemorySize = 8,
    hipFuncAttributePreferredSharedMemoryCarveout = 9,
    hipFuncAttributeClusterDimMustBeSet = 10,
    hipFuncAttributeRequiredClusterWidth = 11,
    hipFuncAttributeRequiredClusterHeight = 12,
    hipFuncAttributeRequiredClusterDepth = 13,
    hipFuncAttributeNonPortableClusterSizeAllowed = 14,
    hipFuncAttributeClusterSchedulingPolicyPreference = 15,
    hipFuncAttributeMax = 16,
};
enum hipFuncCache_t : uint32_t {
    hipFuncCachePreferNone = 0,
    hipFuncCachePreferShared = 1,
    hipFuncCachePreferL1 = 2,
    hipFuncCachePreferEqual = 3,
};
enum hipSharedMemConfig : uint32_t {
    hipSharedMemBankSizeDefault = 0,
    hipSharedMemBankSizeFourByte = 1,
    hipSharedMemBankSizeEightByte = 2,
};
enum hipExternalMemoryHandleType_enum : uint32_t {
    hipExternalMemoryHandleTypeOpaqueFd = 1,
    hipExternalMemoryHandleTypeOpaqueWin32 = 2,
    hipExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
    hipExternalMemoryHandleTypeD3D12Heap = 4,
    hipExternalMemoryHandleTypeD3D12Resource = 5,
    hipExternalMemoryHandleTypeD3D11Resource = 6,
    hipExternalMemoryHandleTypeD3D11ResourceKmt = 7,
    hipExternalMemoryHandleTypeNvSciBuf = 8,
};
enum hipExternalSemaphoreHandleType_enum : uint32_t {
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
};
enum hipGraphicsRegisterFlags : uint32_t {
    hipGraphicsRegisterFlagsNone = 0,
    hipGraphicsRegisterFlagsReadOnly = 1,
    hipGraphicsRegisterFlagsWriteDiscard = 2,
    hipGraphicsRegisterFlagsSurfaceLoadStore = 4,
    hipGraphicsRegisterFlagsTextureGather = 8,
};
enum hipGraphNodeType : uint32_t {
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
};
enum hipAccessProperty : uint32_t {
    hipAccessPropertyNormal = 0,
    hipAccessPropertyStreaming = 1,
    hipAccessPropertyPersisting = 2,
};
enum hipLaunchMemSyncDomain : uint32_t {
    hipLaunchMemSyncDomainDefault = 0,
    hipLaunchMemSyncDomainRemote = 1,
};
enum hipSynchronizationPolicy : uint32_t {
    hipSyncPolicyAuto = 1,
    hipSyncPolicySpin = 2,
    hipSyncPolicyYield = 3,
    hipSyncPolicyBlockingSync = 4,
};
enum hipLaunchAttributeID : uint32_t {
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
};
enum hipGraphExecUpdateResult : uint32_t {
    hipGraphExecUpdateSuccess = 0,
    hipGraphExecUpdateError = 1,
    hipGraphExecUpdateErrorTopologyChanged = 2,
    hipGraphExecUpdateErrorNodeTypeChanged = 3,
    hipGraphExecUpdateErrorFunctionChanged = 4,
    hipGraphExecUpdateErrorParametersChanged = 5,
    hipGraphExecUpdateErrorNotSupported = 6,
    hipGraphExecUpdateErrorUnsupportedFunctionChange = 7,
};
enum hipStreamCaptureMode : uint32_t {
    hipStreamCaptureModeGlobal = 0,
    hipStreamCaptureModeThreadLocal = 1,
    hipStreamCaptureModeRelaxed = 2,
};
enum hipStreamCaptureStatus : uint32_t {
    hipStreamCaptureStatusNone = 0,
    hipStreamCaptureStatusActive = 1,
    hipStreamCaptureStatusInvalidated = 2,
};
enum hipStreamUpdateCaptureDependenciesFlags : uint32_t {
    hipStreamAddCaptureDependencies = 0,
    hipStreamSetCaptureDependencies = 1,
};
enum hipGraphMemAttributeType : uint32_t {
    hipGraphMemAttrUsedMemCurrent = 0,
    hipGraphMemAttrUsedMemHigh = 1,
    hipGraphMemAttrReservedMemCurrent = 2,
    hipGraphMemAttrReservedMemHigh = 3,
};
enum hipUserObjectFlags : uint32_t {
    hipUserObjectNoDestructorSync = 1,
};
enum hipUserObjectRetainFlags : uint32_t {
    hipGraphUserObjectMove = 1,
};
enum hipGraphInstantiateFlags : uint32_t {
    hipGraphInstantiateFlagAutoFreeOnLaunch = 1,
    hipGraphInstantiateFlagUpload = 2,
    hipGraphInstantiateFlagDeviceLaunch = 4,
    hipGraphInstantiateFlagUseNodePriority = 8,
};
enum hipGraphDebugDotFlags : uint32_t {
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
};
enum hipGraphInstantiateResult : uint32_t {
    hipGraphInstantiateSuccess = 0,
    hipGraphInstantiateError = 1,
    hipGraphInstantiateInvalidStructure = 2,
    hipGraphInstantiateNodeOperationNotSupported = 3,
    hipGraphInstantiateMultipleDevicesNotSupported = 4,
};
enum hipMemAllocationGranularity_flags : uint32_t {
    hipMemAllocationGranularityMinimum = 0,
    hipMemAllocationGranularityRecommended = 1,
};
enum hipMemHandleType : uint32_t {
    hipMemHandleTypeGeneric = 0,
};
enum hipMemOperationType : uint32_t {
    hipMemOperationTypeMap = 1,
    hipMemOperationTypeUnmap = 2,
};
enum hipArraySparseSubresourceType : uint32_t {
    hipArraySparseSubresourceTypeSparseLevel = 0,
    hipArraySparseSubresourceTypeMiptail = 1,
};
enum hipGraphDependencyType : uint32_t {
    hipGraphDependencyTypeDefault = 0,
    hipGraphDependencyTypeProgrammatic = 1,
};
enum hipMemRangeHandleType : uint32_t {
    hipMemRangeHandleTypeDmaBufFd = 1,
    hipMemRangeHandleTypeMax = 2147483647,
};
enum hipMemRangeFlags : uint32_t {
    hipMemRangeFlagDmaBufMappingTypePcie = 1,
    hipMemRangeFlagsMax = 2147483647,
};
enum hipDevResourceType : uint32_t {
    hipDevResourceTypeInvalid = 0,
    hipDevResourceTypeSm = 1,
    hipDevResourceTypeWorkqueueConfig = 1000,
    hipDevResourceTypeWorkqueue = 10000,
};
enum hipDevSmResourceGroup_flags : uint32_t {
    hipDevSmResourceGroupDefault = 0,
    hipDevSmResourceGroupBackfill = 1,
};
enum hipDevSmResourceSplitByCount_flags : uint32_t {
    hipDevSmResourceSplitIgnoreSmCoscheduling = 1,
    hipDevSmResourceSplitMaxPotentialClusterSize = 2,
};
enum hipDevWorkqueueConfigScope : uint32_t {
    hipDevWorkqueueConfigScopeDeviceCtx = 0,
    hipDevWorkqueueConfigScopeGreenCtxBalanced = 1,
};
enum hipDataType : uint32_t {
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
};
enum hipLibraryPropertyType : uint32_t {
    HIP_LIBRARY_MAJOR_VERSION = 0,
    HIP_LIBRARY_MINOR_VERSION = 1,
    HIP_LIBRARY_PATCH_LEVEL = 2,
};
enum hiprtcResult : uint32_t {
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
};
enum hipGLDeviceList : uint32_t {
    hipGLDeviceListAll = 1,
    hipGLDeviceListCurrentFrame = 2,
    hipGLDeviceListNextFrame = 3,
};
struct hipExtDynDataPrefetchRegion {
    void *address;
    size_t stride;
    size_t width;
    size_t height;
};
struct hipExtDynDataPrefetchConfig {
    unsigned int numRegions;
    hipExtDynDataPrefetchTemporal temporal;
    hipExtDynDataPrefetchRegion regions[2];
};
#define hipLibraryOption hipLibraryOption_e
struct hipDeviceArch_t {
    unsigned hasGlobalInt32Atomics : 1;
    unsigned hasGlobalFloatAtomicExch : 1;
    unsigned hasSharedInt32Atomics : 1;
    unsigned hasSharedFloatAtomicExch : 1;
    unsigned hasFloatAtomicAdd : 1;
    unsigned hasGlobalInt64Atomics : 1;
    unsigned hasSharedInt64Atomics : 1;
    unsigned hasDoubles : 1;
    unsigned hasWarpVote : 1;
    unsigned hasWarpBallot : 1;
    unsigned hasWarpShuffle : 1;
    unsigned hasFunnelShift : 1;
    unsigned hasThreadFenceSystem : 1;
    unsigned hasSyncThreadsExt : 1;
    unsigned hasSurfaceFuncs : 1;
    unsigned has3dGrid : 1;
    unsigned hasDynamicParallelism : 1;
};
struct hipUUID_t {
    char bytes[16];
};
typedef hipUUID_t hipUUID;
struct hipDeviceProp_tR0600 {
    char name[256];
    hipUUID uuid;
    char luid[8];
    unsigned int luidDeviceNodeMask;
    size_t totalGlobalMem;
    size_t sharedMemPerBlock;
    int regsPerBlock;
    int warpSize;
    size_t memPitch;
    int maxThreadsPerBlock;
    int maxThreadsDim[3];
    int maxGridSize[3];
    int clockRate;
    size_t totalConstMem;
    int major;
    int minor;
    size_t textureAlignment;
    size_t texturePitchAlignment;
    int deviceOverlap;
    int multiProcessorCount;
    int kernelExecTimeoutEnabled;
    int integrated;
    int canMapHostMemory;
    int computeMode;
    int maxTexture1D;
    int maxTexture1DMipmap;
    int maxTexture1DLinear;
    int maxTexture2D[2];
    int maxTexture2DMipmap[2];
    int maxTexture2DLinear[3];
    int maxTexture2DGather[2];
    int maxTexture3D[3];
    int maxTexture3DAlt[3];
    int maxTextureCubemap;
    int maxTexture1DLayered[2];
    int maxTexture2DLayered[3];
    int maxTextureCubemapLayered[2];
    int maxSurface1D;
    int maxSurface2D[2];
    int maxSurface3D[3];
    int maxSurface1DLayered[2];
    int maxSurface2DLayered[3];
    int maxSurfaceCubemap;
    int maxSurfaceCubemapLayered[2];
    size_t surfaceAlignment;
    int concurrentKernels;
    int ECCEnabled;
    int pciBusID;
    int pciDeviceID;
    int pciDomainID;
    int tccDriver;
    int asyncEngineCount;
    int unifiedAddressing;
    int memoryClockRate;
    int memoryBusWidth;
    int l2CacheSize;
    int persistingL2CacheMaxSize;
    int maxThreadsPerMultiProcessor;
    int streamPrioritiesSupported;
    int globalL1CacheSupported;
    int localL1CacheSupported;
    size_t sharedMemPerMultiprocessor;
    int regsPerMultiprocessor;
    int managedMemory;
    int isMultiGpuBoard;
    int multiGpuBoardGroupID;
    int hostNativeAtomicSupported;
    int singleToDoublePrecisionPerfRatio;
    int pageableMemoryAccess;
    int concurrentManagedAccess;
    int computePreemptionSupported;
    int canUseHostPointerForRegisteredMem;
    int cooperativeLaunch;
    int cooperativeMultiDeviceLaunch;
    size_t sharedMemPerBlockOptin;
    int pageableMemoryAccessUsesHostPageTables;
    int directManagedMemAccessFromHost;
    int maxBlocksPerMultiProcessor;
    int accessPolicyMaxWindowSize;
    size_t reservedSharedMemPerBlock;
    int hostRegisterSupported;
    int sparseHipArraySupported;
    int hostRegisterReadOnlySupported;
    int timelineSemaphoreInteropSupported;
    int memoryPoolsSupported;
    int gpuDirectRDMASupported;
    unsigned int gpuDirectRDMAFlushWritesOptions;
    int gpuDirectRDMAWritesOrdering;
    unsigned int memoryPoolSupportedHandleTypes;
    int deferredMappingHipArraySupported;
    int ipcEventSupported;
    int clusterLaunch;
    int unifiedFunctionPointers;
    int reserved[63];
    int hipReserved[32];
    char gcnArchName[256];
    size_t maxSharedMemoryPerMultiProcessor;
    int clockInstructionRate;
    hipDeviceArch_t arch;
    unsigned int *hdpMemFlushCntl;
    unsigned int *hdpRegFlushCntl;
    int cooperativeMultiDeviceUnmatchedFunc;
    int cooperativeMultiDeviceUnmatchedGridDim;
    int cooperativeMultiDeviceUnmatchedBlockDim;
    int cooperativeMultiDeviceUnmatchedSharedMem;
    int isLargeBar;
    int asicRevision;
};
struct hipPointerAttribute_t {
    hipMemoryType type;
    int device;
    void *devicePointer;
    void *hostPointer;
    int isManaged;
    unsigned int allocationFlags;
};
typedef void *hipDeviceptr_t;
struct hipChannelFormatDesc {
    int x;
    int y;
    int z;
    int w;
    hipChannelFormatKind f;
};
struct hipArray;
typedef hipArray *hipArray_t;
typedef hipArray const *hipArray_const_t;
struct HIP_ARRAY_DESCRIPTOR {
    size_t Width;
    size_t Height;
    hipArray_Format Format;
    unsigned int NumChannels;
};
struct HIP_ARRAY3D_DESCRIPTOR {
    size_t Width;
    size_t Height;
    size_t Depth;
    hipArray_Format Format;
    unsigned int NumChannels;
    unsigned int Flags;
};
struct hip_Memcpy2D {
    size_t srcXInBytes;
    size_t srcY;
    hipMemoryType srcMemoryType;
    void const *srcHost;
    hipDeviceptr_t srcDevice;
    hipArray_t srcArray;
    size_t srcPitch;
    size_t dstXInBytes;
    size_t dstY;
    hipMemoryType dstMemoryType;
    void *dstHost;
    hipDeviceptr_t dstDevice;
    hipArray_t dstArray;
    size_t dstPitch;
    size_t WidthInBytes;
    size_t Height;
};
struct hipMipmappedArray {
    void *data;
    hipChannelFormatDesc desc;
    unsigned int type;
    unsigned int width;
    unsigned int height;
    unsigned int depth;
    unsigned int min_mipmap_level;
    unsigned int max_mipmap_level;
    unsigned int flags;
    hipArray_Format format;
    unsigned int num_channels;
};
typedef hipMipmappedArray *hipMipmappedArray_t;
typedef hipMipmappedArray_t hipmipmappedArray;
typedef hipMipmappedArray const *hipMipmappedArray_const_t;
#define HIPresourcetype HIPresourcetype_enum
#define hipResourcetype HIPresourcetype_enum
#define HIPaddress_mode HIPaddress_mode_enum
#define HIPfilter_mode HIPfilter_mode_enum
struct HIP_TEXTURE_DESC_st {
    HIPaddress_mode addressMode[3];
    HIPfilter_mode filterMode;
    unsigned int flags;
    unsigned int maxAnisotropy;
    HIPfilter_mode mipmapFilterMode;
    float mipmapLevelBias;
    float minMipmapLevelClamp;
    float maxMipmapLevelClamp;
    float borderColor[4];
    int reserved[12];
};
typedef HIP_TEXTURE_DESC_st HIP_TEXTURE_DESC;
#define HIPresourceViewFormat HIPresourceViewFormat_enum
struct hipResourceDesc_res_array {
    hipArray_t array;
};
struct hipResourceDesc_res_mipmap {
    hipMipmappedArray_t mipmap;
};
struct hipResourceDesc_res_linear {
    void *devPtr;
    hipChannelFormatDesc desc;
    size_t sizeInBytes;
};
struct hipResourceDesc_res_pitch2D {
    void *devPtr;
    hipChannelFormatDesc desc;
    size_t width;
    size_t height;
    size_t pitchInBytes;
};
union hipResourceDesc_res {
    hipResourceDesc_res_array array;
    hipResourceDesc_res_mipmap mipmap;
    hipResourceDesc_res_linear linear;
    hipResourceDesc_res_pitch2D pitch2D;
};
struct hipResourceDesc {
    hipResourceType resType;
    hipResourceDesc_res res;
};
struct HIP_RESOURCE_DESC_st_res_array {
    hipArray_t hArray;
};
struct HIP_RESOURCE_DESC_st_res_mipmap {
    hipMipmappedArray_t hMipmappedArray;
};
struct HIP_RESOURCE_DESC_st_res_linear {
    hipDeviceptr_t devPtr;
    hipArray_Format format;
    unsigned int numChannels;
    size_t sizeInBytes;
};
struct HIP_RESOURCE_DESC_st_res_pitch2D {
    hipDeviceptr_t devPtr;
    hipArray_Format format;
    unsigned int numChannels;
    size_t width;
    size_t height;
    size_t pitchInBytes;
};
struct HIP_RESOURCE_DESC_st_res_reserved {
    int reserved[32];
};
union HIP_RESOURCE_DESC_st_res {
    HIP_RESOURCE_DESC_st_res_array array;
    HIP_RESOURCE_DESC_st_res_mipmap mipmap;
    HIP_RESOURCE_DESC_st_res_linear linear;
    HIP_RESOURCE_DESC_st_res_pitch2D pitch2D;
    HIP_RESOURCE_DESC_st_res_reserved reserved;
};
struct HIP_RESOURCE_DESC_st {
    HIPresourcetype resType;
    HIP_RESOURCE_DESC_st_res res;
    unsigned int flags;
};
typedef HIP_RESOURCE_DESC_st HIP_RESOURCE_DESC;
struct hipResourceViewDesc {
    hipResourceViewFormat format;
    size_t width;
    size_t height;
    size_t depth;
    unsigned int firstMipmapLevel;
    unsigned int lastMipmapLevel;
    unsigned int firstLayer;
    unsigned int lastLayer;
};
struct HIP_RESOURCE_VIEW_DESC_st {
    HIPresourceViewFormat format;
    size_t width;
    size_t height;
    size_t depth;
    unsigned int firstMipmapLevel;
    unsigned int lastMipmapLevel;
    unsigned int firstLayer;
    unsigned int lastLayer;
    unsigned int reserved[16];
};
typedef HIP_RESOURCE_VIEW_DESC_st HIP_RESOURCE_VIEW_DESC;
struct hipPitchedPtr {
    void *ptr;
    size_t pitch;
    size_t xsize;
    size_t ysize;
};
struct hipExtent {
    size_t width;
    size_t height;
    size_t depth;
};
struct hipPos {
    size_t x;
    size_t y;
    size_t z;
};
struct hipMemcpy3DParms {
    hipArray_t srcArray;
    hipPos srcPos;
    hipPitchedPtr srcPtr;
    hipArray_t dstArray;
    hipPos dstPos;
    hipPitchedPtr dstPtr;
    hipExtent extent;
    hipMemcpyKind kind;
};
struct HIP_MEMCPY3D {
    size_t srcXInBytes;
    size_t srcY;
    size_t srcZ;
    size_t srcLOD;
    hipMemoryType srcMemoryType;
    void const *srcHost;
    hipDeviceptr_t srcDevice;
    hipArray_t srcArray;
    size_t srcPitch;
    size_t srcHeight;
    size_t dstXInBytes;
    size_t dstY;
    size_t dstZ;
    size_t dstLOD;
    hipMemoryType dstMemoryType;
    void *dstHost;
    hipDeviceptr_t dstDevice;
    hipArray_t dstArray;
    size_t dstPitch;
    size_t dstHeight;
    size_t WidthInBytes;
    size_t Height;
    size_t Depth;
};
struct hipMemLocation {
    hipMemLocationType type;
    int id;
};
struct hipMemcpyAttributes {
    hipMemcpySrcAccessOrder srcAccessOrder;
    hipMemLocation srcLocHint;
    hipMemLocation dstLocHint;
    unsigned int flags;
};
struct hipOffset3D {
    size_t x;
    size_t y;
    size_t z;
};
struct hipMemcpy3DOperand_op_ptr {
    void *ptr;
    size_t rowLength;
    size_t layerHeight;
    hipMemLocation locHint;
};
struct hipMemcpy3DOperand_op_array {
    hipArray_t array;
    hipOffset3D offset;
};
union hipMemcpy3DOperand_op {
    hipMemcpy3DOperand_op_ptr ptr;
    hipMemcpy3DOperand_op_array array;
};
struct hipMemcpy3DOperand {
    hipMemcpy3DOperandType type;
    hipMemcpy3DOperand_op op;
};
struct hipMemcpy3DBatchOp {
    hipMemcpy3DOperand src;
    hipMemcpy3DOperand dst;
    hipExtent extent;
    hipMemcpySrcAccessOrder srcAccessOrder;
    unsigned int flags;
};
struct hipMemcpy3DPeerParms {
    hipArray_t srcArray;
    hipPos srcPos;
    hipPitchedPtr srcPtr;
    int srcDevice;
    hipArray_t dstArray;
    hipPos dstPos;
    hipPitchedPtr dstPtr;
    int dstDevice;
    hipExtent extent;
};
struct __hip_texture;
typedef __hip_texture *hipTextureObject_t;
struct textureReference {
    int normalized;
    hipTextureReadMode readMode;
    hipTextureFilterMode filterMode;
    hipTextureAddressMode addressMode[3];
    hipChannelFormatDesc channelDesc;
    int sRGB;
    unsigned int maxAnisotropy;
    hipTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias;
    float minMipmapLevelClamp;
    float maxMipmapLevelClamp;
    hipTextureObject_t textureObject;
    int numChannels;
    hipArray_Format format;
};
struct hipTextureDesc {
    hipTextureAddressMode addressMode[3];
    hipTextureFilterMode filterMode;
    hipTextureReadMode readMode;
    int sRGB;
    float borderColor[4];
    int normalizedCoords;
    unsigned int maxAnisotropy;
    hipTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias;
    float minMipmapLevelClamp;
    float maxMipmapLevelClamp;
};
struct __hip_surface;
typedef __hip_surface *hipSurfaceObject_t;
struct surfaceReference {
    hipSurfaceObject_t surfaceObject;
};
struct ihipCtx_t;
typedef ihipCtx_t *hipCtx_t;
typedef int hipDevice_t;
struct ihipStream_t;
typedef ihipStream_t *hipStream_t;
struct hipIpcMemHandle_st {
    char reserved[64];
};
typedef hipIpcMemHandle_st hipIpcMemHandle_t;
struct hipIpcEventHandle_st {
    char reserved[64];
};
typedef hipIpcEventHandle_st hipIpcEventHandle_t;
struct ihipModule_t;
typedef ihipModule_t *hipModule_t;
struct ihipModuleSymbol_t;
typedef ihipModuleSymbol_t *hipFunction_t;
struct ihipLinkState_t;
typedef ihipLinkState_t *hipLinkState_t;
struct ihipLibrary_t;
typedef ihipLibrary_t *hipLibrary_t;
struct ihipKernel_t;
typedef ihipKernel_t *hipKernel_t;
struct ihipMemPoolHandle_t;
typedef ihipMemPoolHandle_t *hipMemPool_t;
struct hipFuncAttributes {
    int binaryVersion;
    int cacheModeCA;
    size_t constSizeBytes;
    size_t localSizeBytes;
    int maxDynamicSharedSizeBytes;
    int maxThreadsPerBlock;
    int numRegs;
    int preferredShmemCarveout;
    int ptxVersion;
    size_t sharedSizeBytes;
};
struct ihipEvent_t;
typedef ihipEvent_t *hipEvent_t;
struct hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t {
    hipStreamBatchMemOpType operation;
    hipDeviceptr_t address;
    union {
        uint32_t value;
        uint64_t value64;
    };
    unsigned int flags;
    hipDeviceptr_t alias;
};
struct hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t {
    hipStreamBatchMemOpType operation;
    hipDeviceptr_t address;
    union {
        uint32_t value;
        uint64_t value64;
    };
    unsigned int flags;
    hipDeviceptr_t alias;
};
struct hipStreamBatchMemOpParams_union_hipStreamMemOpFlushRemoteWritesParams_t {
    hipStreamBatchMemOpType operation;
    unsigned int flags;
};
struct hipStreamBatchMemOpParams_union_hipStreamMemOpMemoryBarrierParams_t {
    hipStreamBatchMemOpType operation;
    unsigned int flags;
};
union hipStreamBatchMemOpParams_union {
    hipStreamBatchMemOpType operation;
    hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t waitValue;
    hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t writeValue;
    hipStreamBatchMemOpParams_union_hipStreamMemOpFlushRemoteWritesParams_t flushRemoteWrites;
    hipStreamBatchMemOpParams_union_hipStreamMemOpMemoryBarrierParams_t memoryBarrier;
    uint64_t pad[6];
};
typedef hipStreamBatchMemOpParams_union hipStreamBatchMemOpParams;
struct hipBatchMemOpNodeParams {
    hipCtx_t ctx;
    unsigned int count;
    hipStreamBatchMemOpParams *paramArray;
    unsigned int flags;
};
struct hipMemAccessDesc {
    hipMemLocation location;
    hipMemAccessFlags flags;
};
struct hipMemPoolProps {
    hipMemAllocationType allocType;
    hipMemAllocationHandleType handleTypes;
    hipMemLocation location;
    void *win32SecurityAttributes;
    size_t maxSize;
    unsigned char reserved[56];
};
struct hipMemPoolPtrExportData {
    unsigned char reserved[64];
};
struct hipLaunchParams_t {
    void *func;
    dim3 gridDim;
    dim3 blockDim;
    void **args;
    size_t sharedMem;
    hipStream_t stream;
};
typedef hipLaunchParams_t hipLaunchParams;
struct hipFunctionLaunchParams_t {
    hipFunction_t function;
    unsigned int gridDimX;
    unsigned int gridDimY;
    unsigned int gridDimZ;
    unsigned int blockDimX;
    unsigned int blockDimY;
    unsigned int blockDimZ;
    unsigned int sharedMemBytes;
    hipStream_t hStream;
    void **kernelParams;
};
typedef hipFunctionLaunchParams_t hipFunctionLaunchParams;
#define hipExternalMemoryHandleType hipExternalMemoryHandleType_enum
struct hipExternalMemoryHandleDesc_st_handle_win32 {
    void *handle;
    void const *name;
};
union hipExternalMemoryHandleDesc_st_handle {
    int fd;
    hipExternalMemoryHandleDesc_st_handle_win32 win32;
    void const *nvSciBufObject;
};
struct hipExternalMemoryHandleDesc_st {
    hipExternalMemoryHandleType type;
    hipExternalMemoryHandleDesc_st_handle handle;
    unsigned long long size;
    unsigned int flags;
    unsigned int reserved[16];
};
typedef hipExternalMemoryHandleDesc_st hipExternalMemoryHandleDesc;
struct hipExternalMemoryBufferDesc_st {
    unsigned long long offset;
    unsigned long long size;
    unsigned int flags;
    unsigned int reserved[16];
};
typedef hipExternalMemoryBufferDesc_st hipExternalMemoryBufferDesc;
struct hipExternalMemoryMipmappedArrayDesc_st {
    unsigned long long offset;
    hipChannelFormatDesc formatDesc;
    hipExtent extent;
    unsigned int flags;
    unsigned int numLevels;
};
typedef hipExternalMemoryMipmappedArrayDesc_st hipExternalMemoryMipmappedArrayDesc;
typedef void *hipExternalMemory_t;
#define hipExternalSemaphoreHandleType hipExternalSemaphoreHandleType_enum
struct hipExternalSemaphoreHandleDesc_st_handle_win32 {
    void *handle;
    void const *name;
};
union hipExternalSemaphoreHandleDesc_st_handle {
    int fd;
    hipExternalSemaphoreHandleDesc_st_handle_win32 win32;
    void const *NvSciSyncObj;
};
struct hipExternalSemaphoreHandleDesc_st {
    hipExternalSemaphoreHandleType type;
    hipExternalSemaphoreHandleDesc_st_handle handle;
    unsigned int flags;
    unsigned int reserved[16];
};
typedef hipExternalSemaphoreHandleDesc_st hipExternalSemaphoreHandleDesc;
typedef void *hipExternalSemaphore_t;
struct hipExternalSemaphoreSignalParams_st_params_fence {
    unsigned long long value;
};
union hipExternalSemaphoreSignalParams_st_params_nvSciSync {
    void *fence;
    unsigned long long reserved;
};
struct hipExternalSemaphoreSignalParams_st_params_keyedMutex {
    unsigned long long key;
};
struct hipExternalSemaphoreSignalParams_st_params {
    hipExternalSemaphoreSignalParams_st_params_fence fence;
    hipExternalSemaphoreSignalParams_st_params_nvSciSync nvSciSync;
    hipExternalSemaphoreSignalParams_st_params_keyedMutex keyedMutex;
    unsigned int reserved[12];
};
struct hipExternalSemaphoreSignalParams_st {
    hipExternalSemaphoreSignalParams_st_params params;
    unsigned int flags;
    unsigned int reserved[16];
};
typedef hipExternalSemaphoreSignalParams_st hipExternalSemaphoreSignalParams;
struct hipExternalSemaphoreWaitParams_st_params_fence {
    unsigned long long value;
};
union hipExternalSemaphoreWaitParams_st_params_nvSciSync {
    void *fence;
    unsigned long long reserved;
};
struct hipExternalSemaphoreWaitParams_st_params_keyedMutex {
    unsigned long long key;
    unsigned int timeoutMs;
};
struct hipExternalSemaphoreWaitParams_st_params {
    hipExternalSemaphoreWaitParams_st_params_fence fence;
    hipExternalSemaphoreWaitParams_st_params_nvSciSync nvSciSync;
    hipExternalSemaphoreWaitParams_st_params_keyedMutex keyedMutex;
    unsigned int reserved[10];
};
struct hipExternalSemaphoreWaitParams_st {
    hipExternalSemaphoreWaitParams_st_params params;
    unsigned int flags;
    unsigned int reserved[16];
};
typedef hipExternalSemaphoreWaitParams_st hipExternalSemaphoreWaitParams;
struct _hipGraphicsResource;
typedef _hipGraphicsResource hipGraphicsResource;
typedef hipGraphicsResource *hipGraphicsResource_t;
struct ihipGraph;
typedef ihipGraph *hipGraph_t;
struct hipGraphNode;
typedef hipGraphNode *hipGraphNode_t;
struct hipGraphExec;
typedef hipGraphExec *hipGraphExec_t;
struct hipUserObject;
typedef hipUserObject *hipUserObject_t;
typedef void (*hipHostFn_t)(void *);
struct hipHostNodeParams {
    hipHostFn_t fn;
    void *userData;
};
struct hipKernelNodeParams {
    dim3 blockDim;
    void **extra;
    void *func;
    dim3 gridDim;
    void **kernelParams;
    unsigned int sharedMemBytes;
};
struct hipMemsetParams {
    void *dst;
    unsigned int elementSize;
    size_t height;
    size_t pitch;
    unsigned int value;
    size_t width;
};
struct hipMemAllocNodeParams {
    hipMemPoolProps poolProps;
    hipMemAccessDesc const *accessDescs;
    size_t accessDescCount;
    size_t bytesize;
    void *dptr;
};
struct hipAccessPolicyWindow {
    void *base_ptr;
    hipAccessProperty hitProp;
    float hitRatio;
    hipAccessProperty missProp;
    size_t num_bytes;
};
struct hipLaunchMemSyncDomainMap {
    unsigned char default_;
    unsigned char remote;
};
struct hipLaunchAttributeValue_clusterDim {
    unsigned int x;
    unsigned int y;
    unsigned int z;
};
union hipLaunchAttributeValue {
    char pad[64];
    hipAccessPolicyWindow accessPolicyWindow;
    int cooperative;
    int priority;
    hipSynchronizationPolicy syncPolicy;
    hipLaunchMemSyncDomainMap memSyncDomainMap;
    hipLaunchMemSyncDomain memSyncDomain;
    hipLaunchAttributeValue_clusterDim clusterDim;
    hipClusterSchedulingPolicy clusterSchedulingPolicyPreference;
    hipExtDynDataPrefetchConfig const *dynDataPrefetch;
};
struct hipGraphInstantiateParams {
    hipGraphNode_t errNode_out;
    unsigned long long flags;
    hipGraphInstantiateResult result_out;
    hipStream_t uploadStream;
};
struct hipMemAllocationProp_allocFlags {
    unsigned char compressionType;
    unsigned char gpuDirectRDMACapable;
    unsigned short usage;
};
struct hipMemAllocationProp {
    hipMemAllocationType type;
    union {
        hipMemAllocationHandleType requestedHandleType;
        hipMemAllocationHandleType requestedHandleTypes;
    };
    hipMemLocation location;
    void *win32HandleMetaData;
    hipMemAllocationProp_allocFlags allocFlags;
};
struct hipExternalSemaphoreSignalNodeParams {
    hipExternalSemaphore_t *extSemArray;
    hipExternalSemaphoreSignalParams const *paramsArray;
    unsigned int numExtSems;
};
struct hipExternalSemaphoreWaitNodeParams {
    hipExternalSemaphore_t *extSemArray;
    hipExternalSemaphoreWaitParams const *paramsArray;
    unsigned int numExtSems;
};
struct ihipMemGenericAllocationHandle;
typedef ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;
union hipArrayMapInfo_resource {
    hipMipmappedArray mipmap;
    hipArray_t array;
};
struct hipArrayMapInfo_subresource_sparseLevel {
    unsigned int level;
    unsigned int layer;
    unsigned int offsetX;
    unsigned int offsetY;
    unsigned int offsetZ;
    unsigned int extentWidth;
    unsigned int extentHeight;
    unsigned int extentDepth;
};
struct hipArrayMapInfo_subresource_miptail {
    unsigned int layer;
    unsigned long long offset;
    unsigned long long size;
};
union hipArrayMapInfo_subresource {
    hipArrayMapInfo_subresource_sparseLevel sparseLevel;
    hipArrayMapInfo_subresource_miptail miptail;
};
union hipArrayMapInfo_memHandle {
    hipMemGenericAllocationHandle_t memHandle;
};
struct hipArrayMapInfo {
    hipResourceType resourceType;
    hipArrayMapInfo_resource resource;
    hipArraySparseSubresourceType subresourceType;
    hipArrayMapInfo_subresource subresource;
    hipMemOperationType memOperationType;
    hipMemHandleType memHandleType;
    hipArrayMapInfo_memHandle memHandle;
    unsigned long long offset;
    unsigned int deviceBitMask;
    unsigned int flags;
    unsigned int reserved[2];
};
struct hipMemcpyNodeParams {
    int flags;
    int reserved[3];
    hipMemcpy3DParms copyParams;
};
struct hipChildGraphNodeParams {
    hipGraph_t graph;
};
struct hipEventWaitNodeParams {
    hipEvent_t event;
};
struct hipEventRecordNodeParams {
    hipEvent_t event;
};
struct hipMemFreeNodeParams {
    void *dptr;
};
struct hipGraphNodeParams {
    hipGraphNodeType type;
    int reserved0[3];
    union {
        long long reserved1[29];
        hipKernelNodeParams kernel;
        hipMemcpyNodeParams memcpy;
        hipMemsetParams memset;
        hipHostNodeParams host;
        hipChildGraphNodeParams graph;
        hipEventWaitNodeParams eventWait;
        hipEventRecordNodeParams eventRecord;
        hipExternalSemaphoreSignalNodeParams extSemSignal;
        hipExternalSemaphoreWaitNodeParams extSemWait;
        hipMemAllocNodeParams alloc;
        hipMemFreeNodeParams free;
    };
    long long reserved2;
};
struct hipGraphEdgeData {
    unsigned char from_port;
    unsigned char reserved[5];
    unsigned char to_port;
    unsigned char type;
};
struct hipLaunchAttribute_st {
    hipLaunchAttributeID id;
    char pad[4];
    union {
        hipLaunchAttributeValue val;
        hipLaunchAttributeValue value;
    };
};
typedef hipLaunchAttribute_st hipLaunchAttribute;
struct hipLaunchConfig_st {
    dim3 gridDim;
    dim3 blockDim;
    size_t dynamicSmemBytes;
    hipStream_t stream;
    hipLaunchAttribute *attrs;
    unsigned int numAttrs;
};
typedef hipLaunchConfig_st hipLaunchConfig_t;
struct HIP_LAUNCH_CONFIG_st {
    unsigned int gridDimX;
    unsigned int gridDimY;
    unsigned int gridDimZ;
    unsigned int blockDimX;
    unsigned int blockDimY;
    unsigned int blockDimZ;
    unsigned int sharedMemBytes;
    hipStream_t hStream;
    hipLaunchAttribute *attrs;
    unsigned int numAttrs;
};
typedef HIP_LAUNCH_CONFIG_st HIP_LAUNCH_CONFIG;
typedef void (*hipStreamCallback_t)(hipStream_t, hipError_t, void *);
struct ihipExecutionCtx_t;
typedef ihipExecutionCtx_t *hipExecutionCtx_t;
struct ihipDevResourceDesc_t;
typedef ihipDevResourceDesc_t *hipDevResourceDesc_t;
struct hipDevSmResource {
    unsigned int smCount;
    unsigned int minSmPartitionSize;
    unsigned int smCoscheduledAlignment;
    unsigned int flags;
};
struct hipDevWorkqueueConfigResource {
    int device;
    unsigned int wqConcurrencyLimit;
    hipDevWorkqueueConfigScope sharingScope;
};
struct hipDevWorkqueueResource {
    unsigned char reserved[40];
};
struct hipDevResource_st {
    hipDevResourceType type;
    unsigned char _internal_padding[92];
    union {
        hipDevSmResource sm;
        hipDevWorkqueueConfigResource wqConfig;
        hipDevWorkqueueResource wq;
        unsigned char _oversize[40];
    };
    hipDevResource_st *nextResource;
};
typedef hipDevResource_st hipDevResource;
struct hipDevSmResourceGroupParams_st {
    unsigned int smCount;
    unsigned int coscheduledSmCount;
    unsigned int preferredCoscheduledSmCount;
    unsigned int flags;
    unsigned int reserved[12];
};
typedef hipDevSmResourceGroupParams_st hipDevSmResourceGroupParams;
struct hipMemFabricHandle_st {
    unsigned char data[64];
};
typedef hipMemFabricHandle_st hipMemFabricHandle_t;
struct hipArrayMemoryRequirements {
    size_t alignment;
    size_t size;
};
struct ihiprtcLinkState;
typedef ihiprtcLinkState *hiprtcLinkState;
struct _hiprtcProgram;
typedef _hiprtcProgram *hiprtcProgram;
typedef unsigned int GLuint;
typedef unsigned int GLenum;
struct hipDeviceProp_tR0000 {
    char name[256];
    size_t totalGlobalMem;
    size_t sharedMemPerBlock;
    int regsPerBlock;
    int warpSize;
    int maxThreadsPerBlock;
    int maxThreadsDim[3];
    int maxGridSize[3];
    int clockRate;
    int memoryClockRate;
    int memoryBusWidth;
    size_t totalConstMem;
    int major;
    int minor;
    int multiProcessorCount;
    int l2CacheSize;
    int maxThreadsPerMultiProcessor;
    int computeMode;
    int clockInstructionRate;
    hipDeviceArch_t arch;
    int concurrentKernels;
    int pciDomainID;
    int pciBusID;
    int pciDeviceID;
    size_t maxSharedMemoryPerMultiProcessor;
    int isMultiGpuBoard;
    int canMapHostMemory;
    int gcnArch;
    char gcnArchName[256];
    int integrated;
    int cooperativeLaunch;
    int cooperativeMultiDeviceLaunch;
    int maxTexture1DLinear;
    int maxTexture1D;
    int maxTexture2D[2];
    int maxTexture3D[3];
    unsigned int *hdpMemFlushCntl;
    unsigned int *hdpRegFlushCntl;
    size_t memPitch;
    size_t textureAlignment;
    size_t texturePitchAlignment;
    int kernelExecTimeoutEnabled;
    int ECCEnabled;
    int tccDriver;
    int cooperativeMultiDeviceUnmatchedFunc;
    int cooperativeMultiDeviceUnmatchedGridDim;
    int cooperativeMultiDeviceUnmatchedBlockDim;
    int cooperativeMultiDeviceUnmatchedSharedMem;
    int isLargeBar;
    int asicRevision;
    int managedMemory;
    int directManagedMemAccessFromHost;
    int concurrentManagedAccess;
    int pageableMemoryAccess;
    int pageableMemoryAccessUsesHostPageTables;
};
#define hipChooseDevice hipChooseDeviceR0600
#define hipDeviceProp_t hipDeviceProp_tR0600
#define hipDrvLaunchAttribute hipLaunchAttribute
#define hipDrvLaunchAttributeID hipLaunchAttributeID
#define hipDrvLaunchAttributeValue hipLaunchAttributeValue
#define hipGetDeviceProperties hipGetDevicePropertiesR0600
#define hipKernelNodeAttrID hipLaunchAttributeID
#define hipKernelNodeAttrValue hipLaunchAttributeValue
#define hipStreamAttrID hipLaunchAttributeID
#define hipStreamAttrValue hipLaunchAttributeValue
#define hiprtcJITInputType hipJitInputType
#define hiprtcJIT_option hipJitOption

#define HIP_VERSION_MAJOR 7
#define HIP_VERSION_MINOR 15
#define HIP_VERSION_PATCH 26333
#define HIP_VERSION_GITHASH ""
#define HIP_VERSION_BUILD_ID 0
#define HIP_VERSION_BUILD_NAME ""
#define HIP_VERSION 71526333
#define HIP_EXT_DYN_DATA_PREFETCH_MAX_REGIONS 2
#define HIP_TRSA_OVERRIDE_FORMAT 1
#define HIP_TRSF_READ_AS_INTEGER 1
#define HIP_TRSF_NORMALIZED_COORDINATES 2
#define HIP_TRSF_SRGB 16
#define hipTextureType1D 1
#define hipTextureType2D 2
#define hipTextureType3D 3
#define hipTextureTypeCubemap 12
#define hipTextureType1DLayered 241
#define hipTextureType2DLayered 242
#define hipTextureTypeCubemapLayered 252
#define HIP_IMAGE_OBJECT_SIZE_DWORD 12
#define HIP_SAMPLER_OBJECT_SIZE_DWORD 8
#define HIP_SAMPLER_OBJECT_OFFSET_DWORD 12
#define HIP_TEXTURE_OBJECT_SIZE_DWORD 20
#define hipIpcMemLazyEnablePeerAccess 1
#define HIP_IPC_HANDLE_SIZE 64
#define hipStreamDefault 0
#define hipStreamNonBlocking 1
#define hipEventDefault 0
#define hipEventBlockingSync 1
#define hipEventDisableTiming 2
#define hipEventInterprocess 4
#define hipEventRecordDefault 0
#define hipEventRecordExternal 1
#define hipEventWaitDefault 0
#define hipEventWaitExternal 1
#define hipEventDisableSystemFence 536870912
#define hipEventReleaseToDevice 1073741824
#define hipEventReleaseToSystem 2147483648u
#define hipEnableDefault 0
#define hipEnableLegacyStream 1
#define hipEnablePerThreadDefaultStream 2
#define hipHostAllocDefault 0
#define hipHostMallocDefault 0
#define hipHostAllocPortable 1
#define hipHostMallocPortable 1
#define hipHostAllocMapped 2
#define hipHostMallocMapped 2
#define hipHostAllocWriteCombined 4
#define hipHostMallocWriteCombined 4
#define hipHostMallocUncached 268435456
#define hipHostAllocUncached 268435456
#define hipHostMallocNumaUser 536870912
#define hipHostMallocCoherent 1073741824
#define hipHostMallocNonCoherent 2147483648u
#define hipMemAttachGlobal 1
#define hipMemAttachHost 2
#define hipMemAttachSingle 4
#define hipDeviceMallocDefault 0
#define hipDeviceMallocFinegrained 1
#define hipMallocSignalMemory 2
#define hipDeviceMallocUncached 3
#define hipDeviceMallocContiguous 4
#define hipHostRegisterDefault 0
#define hipHostRegisterPortable 1
#define hipHostRegisterMapped 2
#define hipHostRegisterIoMemory 4
#define hipHostRegisterReadOnly 8
#define hipExtHostRegisterCoarseGrained 8
#define hipExtHostRegisterUncached 2147483648u
#define hipDeviceScheduleAuto 0
#define hipDeviceScheduleSpin 1
#define hipDeviceScheduleYield 2
#define hipDeviceScheduleBlockingSync 4
#define hipDeviceScheduleMask 7
#define hipDeviceMapHost 8
#define hipDeviceLmemResizeToMax 16
#define hipArrayDefault 0
#define hipArrayLayered 1
#define hipArraySurfaceLoadStore 2
#define hipArrayCubemap 4
#define hipArrayTextureGather 8
#define hipOccupancyDefault 0
#define hipOccupancyDisableCachingOverride 1
#define hipCooperativeLaunchMultiDeviceNoPreSync 1
#define hipCooperativeLaunchMultiDeviceNoPostSync 2
#define hipExtAnyOrderLaunch 1
#define hipStreamWaitValueGte 0
#define hipStreamWaitValueEq 1
#define hipStreamWaitValueAnd 2
#define hipStreamWaitValueNor 3
#define hipExternalMemoryDedicated 1
#define hipGraphKernelNodePortDefault 0
#define hipGraphKernelNodePortLaunchCompletion 2
#define hipGraphKernelNodePortProgrammatic 1
#define HIP_RESOURCE_ABI_BYTES 40
#define hipStreamWriteValueDefault 0
#define hipExtStreamWriteValueIncrement 4096
#define hipExtStreamWriteValueDecrement 4097
#define HIP_GET_PROC_ADDRESS_DEFAULT 0
#define HIP_GET_PROC_ADDRESS_LEGACY_STREAM 1
#define HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM 2
#define HIP_SUCCESS 0
#define HIP_ERROR_INVALID_VALUE 1
#define HIP_ERROR_NOT_INITIALIZED 2
#define HIP_ERROR_LAUNCH_OUT_OF_RESOURCES 3
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)
#define hipCpuDeviceId ((int)-1)
#define hipInvalidDeviceId ((int)-2)
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

extern "C" {
hipChannelFormatDesc hipCreateChannelDesc(int, int, int, int, hipChannelFormatKind);
void __hipGetPCH(char const **, unsigned int *);
hipError_t hipInit(unsigned int);
hipError_t hipDriverGetVersion(int *);
hipError_t hipRuntimeGetVersion(int *);
hipError_t hipDeviceGet(hipDevice_t *, int);
hipError_t hipDeviceComputeCapability(int *, int *, hipDevice_t);
hipError_t hipDeviceGetName(char *, int, hipDevice_t);
hipError_t hipDeviceGetUuid(hipUUID *, hipDevice_t);
hipError_t hipDeviceGetP2PAttribute(int *, hipDeviceP2PAttr, int, int);
hipError_t hipDeviceGetPCIBusId(char *, int, int);
hipError_t hipDeviceGetByPCIBusId(int *, char const *);
hipError_t hipDeviceTotalMem(size_t *, hipDevice_t);
hipError_t hipDeviceSynchronize();
hipError_t hipDeviceReset();
hipError_t hipSetDevice(int);
hipError_t hipSetValidDevices(int *, int);
hipError_t hipGetDevice(int *);
hipError_t hipGetDeviceCount(int *);
hipError_t hipDeviceGetAttribute(int *, hipDeviceAttribute_t, int);
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *, int);
hipError_t hipDeviceSetMemPool(int, hipMemPool_t);
hipError_t hipDeviceGetMemPool(hipMemPool_t *, int);
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *, int);
hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t *, hipChannelFormatDesc const *, int);
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t);
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *);
hipError_t hipDeviceGetLimit(size_t *, hipLimit_t);
hipError_t hipDeviceSetLimit(hipLimit_t, size_t);
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *);
hipError_t hipGetDeviceFlags(unsigned int *);
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig);
hipError_t hipSetDeviceFlags(unsigned int);
hipError_t hipChooseDeviceR0600(int *, hipDeviceProp_tR0600 const *);
hipError_t hipExtGetLinkTypeAndHopCount(int, int, uint32_t *, uint32_t *);
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *, void *);
hipError_t hipIpcOpenMemHandle(void **, hipIpcMemHandle_t, unsigned int);
hipError_t hipIpcCloseMemHandle(void *);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *, hipEvent_t);
hipError_t hipIpcOpenEventHandle(hipEvent_t *, hipIpcEventHandle_t);
hipError_t hipFuncSetAttribute(void const *, hipFuncAttribute, int);
hipError_t hipFuncSetCacheConfig(void const *, hipFuncCache_t);
hipError_t hipFuncSetSharedMemConfig(void const *, hipSharedMemConfig);
hipError_t hipGetLastError();
hipError_t hipExtGetLastError();
hipError_t hipPeekAtLastError();
char const *hipGetErrorName(hipError_t);
char const *hipGetErrorString(hipError_t);
hipError_t hipDrvGetErrorName(hipError_t, char const **);
hipError_t hipDrvGetErrorString(hipError_t, char const **);
hipError_t hipStreamCreate(hipStream_t *);
hipError_t hipStreamCreateWithFlags(hipStream_t *, unsigned int);
hipError_t hipStreamCreateWithPriority(hipStream_t *, unsigned int, int);
hipError_t hipDeviceGetStreamPriorityRange(int *, int *);
hipError_t hipStreamDestroy(hipStream_t);
hipError_t hipStreamQuery(hipStream_t);
hipError_t hipStreamSynchronize(hipStream_t);
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned int = 0);
hipError_t hipStreamGetFlags(hipStream_t, unsigned int *);
hipError_t hipStreamGetId(hipStream_t, unsigned long long *);
hipError_t hipStreamGetPriority(hipStream_t, int *);
hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t *);
hipError_t hipExtStreamCreateWithCUMask(hipStream_t *, uint32_t, uint32_t const *);
hipError_t hipExtStreamGetCUMask(hipStream_t, uint32_t, uint32_t *);
hipError_t hipStreamAddCallback(hipStream_t, hipStreamCallback_t, void *, unsigned int);
hipError_t hipStreamSetAttribute(hipStream_t, hipLaunchAttributeID, hipLaunchAttributeValue const *);
hipError_t hipStreamGetAttribute(hipStream_t, hipLaunchAttributeID, hipLaunchAttributeValue *);
hipError_t hipStreamCopyAttributes(hipStream_t, hipStream_t);
hipError_t hipStreamWaitValue32(hipStream_t, void *, uint32_t, unsigned int, uint32_t = 0xFFFFFFFF);
hipError_t hipStreamWaitValue64(hipStream_t, void *, uint64_t, unsigned int, uint64_t = 0xFFFFFFFFFFFFFFFF);
hipError_t hipStreamWriteValue32(hipStream_t, void *, uint32_t, unsigned int);
hipError_t hipStreamWriteValue64(hipStream_t, void *, uint64_t, unsigned int);
hipError_t hipStreamBatchMemOp(hipStream_t, unsigned int, hipStreamBatchMemOpParams *, unsigned int);
hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipBatchMemOpNodeParams const *);
hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t, hipBatchMemOpNodeParams *);
hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t, hipBatchMemOpNodeParams *);
hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipBatchMemOpNodeParams const *);
hipError_t hipEventCreateWithFlags(hipEvent_t *, unsigned int);
hipError_t hipEventCreate(hipEvent_t *);
hipError_t hipEventRecordWithFlags(hipEvent_t, hipStream_t = 0, unsigned int = 0);
hipError_t hipEventRecord(hipEvent_t, hipStream_t = 0);
hipError_t hipEventDestroy(hipEvent_t);
hipError_t hipEventSynchronize(hipEvent_t);
hipError_t hipEventElapsedTime(float *, hipEvent_t, hipEvent_t);
hipError_t hipEventQuery(hipEvent_t);
hipError_t hipPointerSetAttribute(void const *, hipPointer_attribute, hipDeviceptr_t);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *, void const *);
hipError_t hipPointerGetAttribute(void *, hipPointer_attribute, hipDeviceptr_t);
hipError_t hipDrvPointerGetAttributes(unsigned int, hipPointer_attribute *, void **, hipDeviceptr_t);
hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t *, hipExternalSemaphoreHandleDesc const *);
hipError_t hipSignalExternalSemaphoresAsync(hipExternalSemaphore_t const *, hipExternalSemaphoreSignalParams const *, unsigned int, hipStream_t);
hipError_t hipWaitExternalSemaphoresAsync(hipExternalSemaphore_t const *, hipExternalSemaphoreWaitParams const *, unsigned int, hipStream_t);
hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t);
hipError_t hipImportExternalMemory(hipExternalMemory_t *, hipExternalMemoryHandleDesc const *);
hipError_t hipExternalMemoryGetMappedBuffer(void **, hipExternalMemory_t, hipExternalMemoryBufferDesc const *);
hipError_t hipDestroyExternalMemory(hipExternalMemory_t);
hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t *, hipExternalMemory_t, hipExternalMemoryMipmappedArrayDesc const *);
hipError_t hipMalloc(void **, size_t);
hipError_t hipExtMallocWithFlags(void **, size_t, unsigned int);
hipError_t hipMallocHost(void **, size_t);
hipError_t hipMemAllocHost(void **, size_t);
hipError_t hipHostMalloc(void **, size_t, unsigned int);
hipError_t hipMallocManaged(void **, size_t, unsigned int = hipMemAttachGlobal);
hipError_t hipMemPrefetchAsync(void const *, size_t, int, hipStream_t = 0);
hipError_t hipMemPrefetchAsync_v2(void const *, size_t, hipMemLocation, unsigned int, hipStream_t = 0);
hipError_t hipMemAdvise(void const *, size_t, hipMemoryAdvise, int);
hipError_t hipMemAdvise_v2(void const *, size_t, hipMemoryAdvise, hipMemLocation);
hipError_t hipMemRangeGetAttribute(void *, size_t, hipMemRangeAttribute, void const *, size_t);
hipError_t hipMemRangeGetAttributes(void **, size_t *, hipMemRangeAttribute *, size_t, void const *, size_t);
hipError_t hipStreamAttachMemAsync(hipStream_t, void *, size_t = 0, unsigned int = hipMemAttachSingle);
hipError_t hipMallocAsync(void **, size_t, hipStream_t);
hipError_t hipFreeAsync(void *, hipStream_t);
hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t);
hipError_t hipMemPoolSetAttribute(hipMemPool_t, hipMemPoolAttr, void *);
hipError_t hipMemPoolGetAttribute(hipMemPool_t, hipMemPoolAttr, void *);
hipError_t hipMemPoolSetAccess(hipMemPool_t, hipMemAccessDesc const *, size_t);
hipError_t hipMemPoolGetAccess(hipMemAccessFlags *, hipMemPool_t, hipMemLocation *);
hipError_t hipMemPoolCreate(hipMemPool_t *, hipMemPoolProps const *);
hipError_t hipMemPoolDestroy(hipMemPool_t);
hipError_t hipMallocFromPoolAsync(void **, size_t, hipMemPool_t, hipStream_t);
hipError_t hipMemPoolExportToShareableHandle(void *, hipMemPool_t, hipMemAllocationHandleType, unsigned int);
hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t *, void *, hipMemAllocationHandleType, unsigned int);
hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData *, void *);
hipError_t hipMemPoolImportPointer(void **, hipMemPool_t, hipMemPoolPtrExportData *);
hipError_t hipHostAlloc(void **, size_t, unsigned int);
hipError_t hipHostGetDevicePointer(void **, void *, unsigned int);
hipError_t hipHostGetFlags(unsigned int *, void *);
hipError_t hipHostRegister(void *, size_t, unsigned int);
hipError_t hipHostUnregister(void *);
hipError_t hipMallocPitch(void **, size_t *, size_t, size_t);
hipError_t hipMemAllocPitch(hipDeviceptr_t *, size_t *, size_t, size_t, unsigned int);
hipError_t hipFree(void *);
hipError_t hipFreeHost(void *);
hipError_t hipHostFree(void *);
hipError_t hipMemcpy(void *, void const *, size_t, hipMemcpyKind);
hipError_t hipMemcpyWithStream(void *, void const *, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipMemcpyHtoD(hipDeviceptr_t, void const *, size_t);
hipError_t hipMemcpyDtoH(void *, hipDeviceptr_t, size_t);
hipError_t hipMemcpyDtoD(hipDeviceptr_t, hipDeviceptr_t, size_t);
hipError_t hipMemcpyAtoD(hipDeviceptr_t, hipArray_t, size_t, size_t);
hipError_t hipMemcpyDtoA(hipArray_t, size_t, hipDeviceptr_t, size_t);
hipError_t hipMemcpyAtoA(hipArray_t, size_t, hipArray_t, size_t, size_t);
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t, void const *, size_t, hipStream_t);
hipError_t hipMemcpyDtoHAsync(void *, hipDeviceptr_t, size_t, hipStream_t);
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t, hipDeviceptr_t, size_t, hipStream_t);
hipError_t hipMemcpyAtoHAsync(void *, hipArray_t, size_t, size_t, hipStream_t);
hipError_t hipMemcpyHtoAAsync(hipArray_t, size_t, void const *, size_t, hipStream_t);
hipError_t hipModuleGetGlobal(hipDeviceptr_t *, size_t *, hipModule_t, char const *);
hipError_t hipGetSymbolAddress(void **, void const *);
hipError_t hipGetSymbolSize(size_t *, void const *);
hipError_t hipGetProcAddress(char const *, void **, int, uint64_t, hipDriverProcAddressQueryResult *);
hipError_t hipMemcpyToSymbol(void const *, void const *, size_t, size_t = 0, hipMemcpyKind = hipMemcpyHostToDevice);
hipError_t hipMemcpyToSymbolAsync(void const *, void const *, size_t, size_t, hipMemcpyKind, hipStream_t = 0);
hipError_t hipMemcpyFromSymbol(void *, void const *, size_t, size_t = 0, hipMemcpyKind = hipMemcpyDeviceToHost);
hipError_t hipMemcpyFromSymbolAsync(void *, void const *, size_t, size_t, hipMemcpyKind, hipStream_t = 0);
hipError_t hipMemcpyAsync(void *, void const *, size_t, hipMemcpyKind, hipStream_t = 0);
hipError_t hipMemset(void *, int, size_t);
hipError_t hipMemsetD8(hipDeviceptr_t, unsigned char, size_t);
hipError_t hipMemsetD8Async(hipDeviceptr_t, unsigned char, size_t, hipStream_t = 0);
hipError_t hipMemsetD16(hipDeviceptr_t, unsigned short, size_t);
hipError_t hipMemsetD16Async(hipDeviceptr_t, unsigned short, size_t, hipStream_t = 0);
hipError_t hipMemsetD32(hipDeviceptr_t, int, size_t);
hipError_t hipMemsetAsync(void *, int, size_t, hipStream_t = 0);
hipError_t hipMemsetD32Async(hipDeviceptr_t, int, size_t, hipStream_t = 0);
hipError_t hipMemset2D(void *, size_t, int, size_t, size_t);
hipError_t hipMemset2DAsync(void *, size_t, int, size_t, size_t, hipStream_t = 0);
hipError_t hipMemset3D(hipPitchedPtr, int, hipExtent);
hipError_t hipMemset3DAsync(hipPitchedPtr, int, hipExtent, hipStream_t = 0);
hipError_t hipMemsetD2D8(hipDeviceptr_t, size_t, unsigned char, size_t, size_t);
hipError_t hipMemsetD2D8Async(hipDeviceptr_t, size_t, unsigned char, size_t, size_t, hipStream_t = 0);
hipError_t hipMemsetD2D16(hipDeviceptr_t, size_t, unsigned short, size_t, size_t);
hipError_t hipMemsetD2D16Async(hipDeviceptr_t, size_t, unsigned short, size_t, size_t, hipStream_t = 0);
hipError_t hipMemsetD2D32(hipDeviceptr_t, size_t, unsigned int, size_t, size_t);
hipError_t hipMemsetD2D32Async(hipDeviceptr_t, size_t, unsigned int, size_t, size_t, hipStream_t = 0);
hipError_t hipMemGetInfo(size_t *, size_t *);
hipError_t hipMemPtrGetInfo(void *, size_t *);
hipError_t hipMallocArray(hipArray_t *, hipChannelFormatDesc const *, size_t, size_t = 0, unsigned int = hipArrayDefault);
hipError_t hipArrayCreate(hipArray_t *, HIP_ARRAY_DESCRIPTOR const *);
hipError_t hipArrayDestroy(hipArray_t);
hipError_t hipArray3DCreate(hipArray_t *, HIP_ARRAY3D_DESCRIPTOR const *);
hipError_t hipMalloc3D(hipPitchedPtr *, hipExtent);
hipError_t hipFreeArray(hipArray_t);
hipError_t hipMalloc3DArray(hipArray_t *, hipChannelFormatDesc const *, hipExtent, unsigned int);
hipError_t hipArrayGetInfo(hipChannelFormatDesc *, hipExtent *, unsigned int *, hipArray_t);
hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *, hipArray_t);
hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *, hipArray_t);
hipError_t hipMemcpy2D(void *, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpyParam2D(hip_Memcpy2D const *);
hipError_t hipMemcpyParam2DAsync(hip_Memcpy2D const *, hipStream_t = 0);
hipError_t hipMemcpy2DAsync(void *, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = 0);
hipError_t hipMemcpy2DToArray(hipArray_t, size_t, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t, size_t, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = 0);
hipError_t hipMemcpy2DArrayToArray(hipArray_t, size_t, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpyToArray(hipArray_t, size_t, size_t, void const *, size_t, hipMemcpyKind);
hipError_t hipMemcpyFromArray(void *, hipArray_const_t, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2DFromArray(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2DFromArrayAsync(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = 0);
hipError_t hipMemcpyAtoH(void *, hipArray_t, size_t, size_t);
hipError_t hipMemcpyHtoA(hipArray_t, size_t, void const *, size_t);
hipError_t hipMemcpy3D(hipMemcpy3DParms const *);
hipError_t hipMemcpy3DAsync(hipMemcpy3DParms const *, hipStream_t = 0);
hipError_t hipDrvMemcpy3D(HIP_MEMCPY3D const *);
hipError_t hipDrvMemcpy3DAsync(HIP_MEMCPY3D const *, hipStream_t);
hipError_t hipMemGetAddressRange(hipDeviceptr_t *, size_t *, hipDeviceptr_t);
hipError_t hipMemcpyBatchAsync(void **, void **, size_t *, size_t, hipMemcpyAttributes *, size_t *, size_t, size_t *, hipStream_t = 0);
hipError_t hipMemcpy3DBatchAsync(size_t, hipMemcpy3DBatchOp *, size_t *, unsigned long long, hipStream_t = 0);
hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms *);
hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms *, hipStream_t = 0);
hipError_t hipDeviceCanAccessPeer(int *, int, int);
hipError_t hipDeviceEnablePeerAccess(int, unsigned int);
hipError_t hipDeviceDisablePeerAccess(int);
hipError_t hipMemcpyPeer(void *, int, void const *, int, size_t);
hipError_t hipMemcpyPeerAsync(void *, int, void const *, int, size_t, hipStream_t = 0);
hipError_t hipCtxCreate(hipCtx_t *, unsigned int, hipDevice_t);
hipError_t hipCtxDestroy(hipCtx_t);
hipError_t hipCtxPopCurrent(hipCtx_t *);
hipError_t hipCtxPushCurrent(hipCtx_t);
hipError_t hipCtxSetCurrent(hipCtx_t);
hipError_t hipCtxGetCurrent(hipCtx_t *);
hipError_t hipCtxGetDevice(hipDevice_t *);
hipError_t hipCtxGetApiVersion(hipCtx_t, unsigned int *);
hipError_t hipCtxGetCacheConfig(hipFuncCache_t *);
hipError_t hipCtxSetCacheConfig(hipFuncCache_t);
hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig);
hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig *);
hipError_t hipCtxSynchronize();
hipError_t hipCtxGetFlags(unsigned int *);
hipError_t hipCtxEnablePeerAccess(hipCtx_t, unsigned int);
hipError_t hipCtxDisablePeerAccess(hipCtx_t);
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t, unsigned int *, int *);
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t);
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *, hipDevice_t);
hipError_t hipDevicePrimaryCtxReset(hipDevice_t);
hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t, unsigned int);
hipError_t hipModuleLoadFatBinary(hipModule_t *, void const *);
hipError_t hipModuleLoad(hipModule_t *, char const *);
hipError_t hipModuleUnload(hipModule_t);
hipError_t hipModuleGetFunction(hipFunction_t *, hipModule_t, char const *);
hipError_t hipModuleGetFunctionCount(unsigned int *, hipModule_t);
hipError_t hipLibraryLoadData(hipLibrary_t *, void const *, hipJitOption *, void **, unsigned int, hipLibraryOption *, void **, unsigned int);
hipError_t hipLibraryLoadFromFile(hipLibrary_t *, char const *, hipJitOption *, void **, unsigned int, hipLibraryOption *, void **, unsigned int);
hipError_t hipLibraryUnload(hipLibrary_t);
hipError_t hipLibraryGetKernel(hipKernel_t *, hipLibrary_t, char const *);
hipError_t hipLibraryGetKernelCount(unsigned int *, hipLibrary_t);
hipError_t hipLibraryEnumerateKernels(hipKernel_t *, unsigned int, hipLibrary_t);
hipError_t hipKernelGetLibrary(hipLibrary_t *, hipKernel_t);
hipError_t hipKernelGetName(char const **, hipKernel_t);
hipError_t hipFuncGetAttributes(hipFuncAttributes *, void const *);
hipError_t hipFuncGetAttribute(int *, hipFunction_attribute, hipFunction_t);
hipError_t hipGetFuncBySymbol(hipFunction_t *, void const *);
hipError_t hipGetDriverEntryPoint(char const *, void **, unsigned long long, hipDriverEntryPointQueryResult *);
hipError_t hipModuleGetTexRef(textureReference **, hipModule_t, char const *);
hipError_t hipModuleLoadData(hipModule_t *, void const *);
hipError_t hipModuleLoadDataEx(hipModule_t *, void const *, unsigned int, hipJitOption *, void **);
hipError_t hipLinkAddData(hipLinkState_t, hipJitInputType, void *, size_t, char const *, unsigned int, hipJitOption *, void **);
hipError_t hipLinkAddFile(hipLinkState_t, hipJitInputType, char const *, unsigned int, hipJitOption *, void **);
hipError_t hipLinkComplete(hipLinkState_t, void **, size_t *);
hipError_t hipLinkCreate(unsigned int, hipJitOption *, void **, hipLinkState_t *);
hipError_t hipLinkDestroy(hipLinkState_t);
hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, hipStream_t, void **, void **);
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, hipStream_t, void **);
hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *, unsigned int, unsigned int);
hipError_t hipLaunchCooperativeKernel(void const *, dim3, dim3, void **, unsigned int, hipStream_t);
hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *, int, unsigned int);
hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *, int, unsigned int);
hipError_t hipLaunchKernelExC(hipLaunchConfig_t const *, void const *, void **);
hipError_t hipDrvLaunchKernelEx(HIP_LAUNCH_CONFIG const *, hipFunction_t, void **, void **);
hipError_t hipMemGetHandleForAddressRange(void *, hipDeviceptr_t, size_t, hipMemRangeHandleType, unsigned long long);
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *, int *, hipFunction_t, size_t, int);
hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, hipFunction_t, size_t, int, unsigned int);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *, hipFunction_t, int, size_t);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, hipFunction_t, int, size_t, unsigned int);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *, void const *, int, size_t);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, void const *, int, size_t, unsigned int = hipOccupancyDefault);
hipError_t hipOccupancyMaxPotentialBlockSize(int *, int *, void const *, size_t, int);
hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t *, void const *, int, int);
hipError_t hipProfilerStart();
hipError_t hipProfilerStop();
hipError_t hipConfigureCall(dim3, dim3, size_t = 0, hipStream_t = 0);
hipError_t hipSetupArgument(void const *, size_t, size_t);
hipError_t hipLaunchByPtr(void const *);
hipError_t __hipPushCallConfiguration(dim3, dim3, size_t = 0, hipStream_t = 0);
hipError_t __hipPopCallConfiguration(dim3 *, dim3 *, size_t *, hipStream_t *);
hipError_t hipLaunchKernel(void const *, dim3, dim3, void **, size_t = 0, hipStream_t = 0);
hipError_t hipLaunchHostFunc(hipStream_t, hipHostFn_t, void *);
hipError_t hipDrvMemcpy2DUnaligned(hip_Memcpy2D const *);
hipError_t hipExtLaunchKernel(void const *, dim3, dim3, void **, size_t, hipStream_t, hipEvent_t, hipEvent_t, int);
hipError_t hipCreateTextureObject(hipTextureObject_t *, hipResourceDesc const *, hipTextureDesc const *, hipResourceViewDesc const *);
hipError_t hipDestroyTextureObject(hipTextureObject_t);
hipError_t hipGetChannelDesc(hipChannelFormatDesc *, hipArray_const_t);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *, hipTextureObject_t);
hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *, hipTextureObject_t);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *, hipTextureObject_t);
hipError_t hipTexObjectCreate(hipTextureObject_t *, HIP_RESOURCE_DESC const *, HIP_TEXTURE_DESC const *, HIP_RESOURCE_VIEW_DESC const *);
hipError_t hipTexObjectDestroy(hipTextureObject_t);
hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *, hipTextureObject_t);
hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *, hipTextureObject_t);
hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *, hipTextureObject_t);
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *, hipChannelFormatDesc const *, hipExtent, unsigned int, unsigned int = 0);
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t);
hipError_t hipGetMipmappedArrayLevel(hipArray_t *, hipMipmappedArray_const_t, unsigned int);
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *, HIP_ARRAY3D_DESCRIPTOR *, unsigned int);
hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t);
hipError_t hipMipmappedArrayGetLevel(hipArray_t *, hipMipmappedArray_t, unsigned int);
hipError_t hipBindTextureToMipmappedArray(textureReference const *, hipMipmappedArray_const_t, hipChannelFormatDesc const *);
hipError_t hipGetTextureReference(textureReference const **, void const *);
hipError_t hipTexRefGetBorderColor(float *, textureReference const *);
hipError_t hipTexRefGetArray(hipArray_t *, textureReference const *);
hipError_t hipTexRefSetAddressMode(textureReference *, int, hipTextureAddressMode);
hipError_t hipTexRefSetArray(textureReference *, hipArray_const_t, unsigned int);
hipError_t hipTexRefSetFilterMode(textureReference *, hipTextureFilterMode);
hipError_t hipTexRefSetFlags(textureReference *, unsigned int);
hipError_t hipTexRefSetFormat(textureReference *, hipArray_Format, int);
hipError_t hipBindTexture(size_t *, textureReference const *, void const *, hipChannelFormatDesc const *, size_t = 0xFFFFFFFF);
hipError_t hipBindTexture2D(size_t *, textureReference const *, void const *, hipChannelFormatDesc const *, size_t, size_t, size_t);
hipError_t hipBindTextureToArray(textureReference const *, hipArray_const_t, hipChannelFormatDesc const *);
hipError_t hipGetTextureAlignmentOffset(size_t *, textureReference const *);
hipError_t hipUnbindTexture(textureReference const *);
hipError_t hipTexRefGetAddress(hipDeviceptr_t *, textureReference const *);
hipError_t hipTexRefGetAddressMode(hipTextureAddressMode *, textureReference const *, int);
hipError_t hipTexRefGetFilterMode(hipTextureFilterMode *, textureReference const *);
hipError_t hipTexRefGetFlags(unsigned int *, textureReference const *);
hipError_t hipTexRefGetFormat(hipArray_Format *, int *, textureReference const *);
hipError_t hipTexRefGetMaxAnisotropy(int *, textureReference const *);
hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode *, textureReference const *);
hipError_t hipTexRefGetMipmapLevelBias(float *, textureReference const *);
hipError_t hipTexRefGetMipmapLevelClamp(float *, float *, textureReference const *);
hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t *, textureReference const *);
hipError_t hipTexRefSetAddress(size_t *, textureReference *, hipDeviceptr_t, size_t);
hipError_t hipTexRefSetAddress2D(textureReference *, HIP_ARRAY_DESCRIPTOR const *, hipDeviceptr_t, size_t);
hipError_t hipTexRefSetMaxAnisotropy(textureReference *, unsigned int);
hipError_t hipTexRefSetBorderColor(textureReference *, float *);
hipError_t hipTexRefSetMipmapFilterMode(textureReference *, hipTextureFilterMode);
hipError_t hipTexRefSetMipmapLevelBias(textureReference *, float);
hipError_t hipTexRefSetMipmapLevelClamp(textureReference *, float, float);
hipError_t hipTexRefSetMipmappedArray(textureReference *, hipMipmappedArray *, unsigned int);
char const *hipApiName(uint32_t);
char const *hipKernelNameRef(hipFunction_t);
char const *hipKernelNameRefByPtr(void const *, hipStream_t);
int hipGetStreamDeviceId(hipStream_t);
hipError_t hipStreamBeginCapture(hipStream_t, hipStreamCaptureMode);
hipError_t hipStreamBeginCaptureToGraph(hipStream_t, hipGraph_t, hipGraphNode_t const *, hipGraphEdgeData const *, size_t, hipStreamCaptureMode);
hipError_t hipStreamEndCapture(hipStream_t, hipGraph_t *);
hipError_t hipStreamGetCaptureInfo(hipStream_t, hipStreamCaptureStatus *, unsigned long long *);
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t, hipStreamCaptureStatus *, unsigned long long * = 0, hipGraph_t * = 0, hipGraphNode_t const ** = 0, size_t * = 0);
hipError_t hipStreamIsCapturing(hipStream_t, hipStreamCaptureStatus *);
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t, hipGraphNode_t *, size_t, unsigned int = 0);
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *);
hipError_t hipGraphCreate(hipGraph_t *, unsigned int);
hipError_t hipGraphDestroy(hipGraph_t);
hipError_t hipGraphAddDependencies(hipGraph_t, hipGraphNode_t const *, hipGraphNode_t const *, size_t);
hipError_t hipGraphRemoveDependencies(hipGraph_t, hipGraphNode_t const *, hipGraphNode_t const *, size_t);
hipError_t hipGraphGetEdges(hipGraph_t, hipGraphNode_t *, hipGraphNode_t *, size_t *);
hipError_t hipGraphGetNodes(hipGraph_t, hipGraphNode_t *, size_t *);
hipError_t hipGraphGetRootNodes(hipGraph_t, hipGraphNode_t *, size_t *);
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t, hipGraphNode_t *, size_t *);
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t, hipGraphNode_t *, size_t *);
hipError_t hipGraphNodeGetType(hipGraphNode_t, hipGraphNodeType *);
hipError_t hipGraphDestroyNode(hipGraphNode_t);
hipError_t hipGraphClone(hipGraph_t *, hipGraph_t);
hipError_t hipGraphNodeFindInClone(hipGraphNode_t *, hipGraphNode_t, hipGraph_t);
hipError_t hipGraphInstantiate(hipGraphExec_t *, hipGraph_t, hipGraphNode_t *, char *, size_t);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *, hipGraph_t, unsigned long long);
hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *, hipGraph_t, hipGraphInstantiateParams *);
hipError_t hipGraphLaunch(hipGraphExec_t, hipStream_t);
hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t);
hipError_t hipGraphAddNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipGraphNodeParams *);
hipError_t hipGraphExecGetFlags(hipGraphExec_t, unsigned long long *);
hipError_t hipGraphNodeSetParams(hipGraphNode_t, hipGraphNodeParams *);
hipError_t hipGraphExecNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipGraphNodeParams *);
hipError_t hipGraphExecDestroy(hipGraphExec_t);
hipError_t hipGraphExecUpdate(hipGraphExec_t, hipGraph_t, hipGraphNode_t *, hipGraphExecUpdateResult *);
hipError_t hipGraphAddKernelNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipKernelNodeParams const *);
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t, hipKernelNodeParams *);
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t, hipKernelNodeParams const *);
hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipKernelNodeParams const *);
hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, HIP_MEMCPY3D const *, hipCtx_t);
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipMemcpy3DParms const *);
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t, hipMemcpy3DParms *);
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t, hipMemcpy3DParms const *);
hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t, hipLaunchAttributeID, hipLaunchAttributeValue const *);
hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t, hipLaunchAttributeID, hipLaunchAttributeValue *);
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipMemcpy3DParms *);
hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, void *, void const *, size_t, hipMemcpyKind);
hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t, void *, void const *, size_t, hipMemcpyKind);
hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t, hipGraphNode_t, void *, void const *, size_t, hipMemcpyKind);
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, void *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t, void *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t, hipGraphNode_t, void *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, void const *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t, void const *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t, hipGraphNode_t, void const *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipGraphAddMemsetNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipMemsetParams const *);
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t, hipMemsetParams *);
hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t, hipMemsetParams const *);
hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipMemsetParams const *);
hipError_t hipGraphAddHostNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipHostNodeParams const *);
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t, hipHostNodeParams *);
hipError_t hipGraphHostNodeSetParams(hipGraphNode_t, hipHostNodeParams const *);
hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipHostNodeParams const *);
hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipGraph_t);
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t, hipGraph_t *);
hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipGraph_t);
hipError_t hipGraphAddEmptyNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t);
hipError_t hipGraphAddEventRecordNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipEvent_t);
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t, hipEvent_t *);
hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t, hipEvent_t);
hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t, hipGraphNode_t, hipEvent_t);
hipError_t hipGraphAddEventWaitNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipEvent_t);
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t, hipEvent_t *);
hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t, hipEvent_t);
hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t, hipGraphNode_t, hipEvent_t);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipMemAllocNodeParams *);
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t, hipMemAllocNodeParams *);
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, void *);
hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t, void *);
hipError_t hipDeviceGetGraphMemAttribute(int, hipGraphMemAttributeType, void *);
hipError_t hipDeviceSetGraphMemAttribute(int, hipGraphMemAttributeType, void *);
hipError_t hipDeviceGraphMemTrim(int);
hipError_t hipUserObjectCreate(hipUserObject_t *, void *, hipHostFn_t, unsigned int, unsigned int);
hipError_t hipUserObjectRelease(hipUserObject_t, unsigned int = 1);
hipError_t hipUserObjectRetain(hipUserObject_t, unsigned int = 1);
hipError_t hipGraphRetainUserObject(hipGraph_t, hipUserObject_t, unsigned int = 1, unsigned int = 0);
hipError_t hipGraphReleaseUserObject(hipGraph_t, hipUserObject_t, unsigned int = 1);
hipError_t hipGraphDebugDotPrint(hipGraph_t, char const *, unsigned int);
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t, hipGraphNode_t);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t, hipGraphNode_t, unsigned int);
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t, hipGraphNode_t, unsigned int *);
hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipExternalSemaphoreWaitNodeParams const *);
hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipExternalSemaphoreSignalNodeParams const *);
hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t, hipExternalSemaphoreSignalNodeParams const *);
hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t, hipExternalSemaphoreWaitNodeParams const *);
hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t, hipExternalSemaphoreSignalNodeParams *);
hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t, hipExternalSemaphoreWaitNodeParams *);
hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipExternalSemaphoreSignalNodeParams const *);
hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipExternalSemaphoreWaitNodeParams const *);
hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t, HIP_MEMCPY3D *);
hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t, HIP_MEMCPY3D const *);
hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipMemsetParams const *, hipCtx_t);
hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t *, hipGraph_t, hipGraphNode_t const *, size_t, hipDeviceptr_t);
hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t, hipGraphNode_t, HIP_MEMCPY3D const *, hipCtx_t);
hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipMemsetParams const *, hipCtx_t);
hipError_t hipMemAddressFree(void *, size_t);
hipError_t hipMemAddressReserve(void **, size_t, size_t, void *, unsigned long long);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *, size_t, hipMemAllocationProp const *, unsigned long long);
hipError_t hipMemExportToShareableHandle(void *, hipMemGenericAllocationHandle_t, hipMemAllocationHandleType, unsigned long long);
hipError_t hipMemGetAccess(unsigned long long *, hipMemLocation const *, void *);
hipError_t hipMemGetAllocationGranularity(size_t *, hipMemAllocationProp const *, hipMemAllocationGranularity_flags);
hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *, hipMemGenericAllocationHandle_t);
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *, void *, hipMemAllocationHandleType);
hipError_t hipMemMap(void *, size_t, size_t, hipMemGenericAllocationHandle_t, unsigned long long);
hipError_t hipMemMapArrayAsync(hipArrayMapInfo *, unsigned int, hipStream_t);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t);
hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *, void *);
hipError_t hipMemSetAccess(void *, size_t, hipMemAccessDesc const *, size_t);
hipError_t hipMemUnmap(void *, size_t);
hipError_t hipGraphicsMapResources(int, hipGraphicsResource_t *, hipStream_t = 0);
hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t *, hipGraphicsResource_t, unsigned int, unsigned int);
hipError_t hipGraphicsResourceGetMappedPointer(void **, size_t *, hipGraphicsResource_t);
hipError_t hipGraphicsUnmapResources(int, hipGraphicsResource_t *, hipStream_t = 0);
hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t);
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *, hipResourceDesc const *);
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t);
hipError_t hipMemcpy_spt(void *, void const *, size_t, hipMemcpyKind);
hipError_t hipMemcpyToSymbol_spt(void const *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpyFromSymbol_spt(void *, void const *, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2D_spt(void *, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2DFromArray_spt(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy3D_spt(hipMemcpy3DParms const *);
hipError_t hipMemset_spt(void *, int, size_t);
hipError_t hipMemsetAsync_spt(void *, int, size_t, hipStream_t);
hipError_t hipMemset2D_spt(void *, size_t, int, size_t, size_t);
hipError_t hipMemset2DAsync_spt(void *, size_t, int, size_t, size_t, hipStream_t);
hipError_t hipMemset3DAsync_spt(hipPitchedPtr, int, hipExtent, hipStream_t);
hipError_t hipMemset3D_spt(hipPitchedPtr, int, hipExtent);
hipError_t hipMemcpyAsync_spt(void *, void const *, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipMemcpy3DAsync_spt(hipMemcpy3DParms const *, hipStream_t);
hipError_t hipMemcpy2DAsync_spt(void *, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipMemcpyFromSymbolAsync_spt(void *, void const *, size_t, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipMemcpyToSymbolAsync_spt(void const *, void const *, size_t, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipMemcpyFromArray_spt(void *, hipArray_const_t, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2DToArray_spt(hipArray_t, size_t, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind);
hipError_t hipMemcpy2DFromArrayAsync_spt(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipMemcpy2DToArrayAsync_spt(hipArray_t, size_t, size_t, void const *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t);
hipError_t hipStreamQuery_spt(hipStream_t);
hipError_t hipStreamSynchronize_spt(hipStream_t);
hipError_t hipStreamGetPriority_spt(hipStream_t, int *);
hipError_t hipStreamWaitEvent_spt(hipStream_t, hipEvent_t, unsigned int);
hipError_t hipStreamGetFlags_spt(hipStream_t, unsigned int *);
hipError_t hipStreamAddCallback_spt(hipStream_t, hipStreamCallback_t, void *, unsigned int);
hipError_t hipEventRecord_spt(hipEvent_t, hipStream_t);
hipError_t hipLaunchCooperativeKernel_spt(void const *, dim3, dim3, void **, uint32_t, hipStream_t);
hipError_t hipLaunchKernel_spt(void const *, dim3, dim3, void **, size_t, hipStream_t);
hipError_t hipGraphLaunch_spt(hipGraphExec_t, hipStream_t);
hipError_t hipStreamBeginCapture_spt(hipStream_t, hipStreamCaptureMode);
hipError_t hipStreamEndCapture_spt(hipStream_t, hipGraph_t *);
hipError_t hipStreamIsCapturing_spt(hipStream_t, hipStreamCaptureStatus *);
hipError_t hipStreamGetCaptureInfo_spt(hipStream_t, hipStreamCaptureStatus *, unsigned long long *);
hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t, hipStreamCaptureStatus *, unsigned long long *, hipGraph_t *, hipGraphNode_t const **, size_t *);
hipError_t hipLaunchHostFunc_spt(hipStream_t, hipHostFn_t, void *);
hipError_t hipGetDriverEntryPoint_spt(char const *, void **, unsigned long long, hipDriverEntryPointQueryResult *);
hipError_t hipDeviceGetDevResource(hipDevice_t, hipDevResource *, hipDevResourceType);
hipError_t hipStreamGetDevResource(hipStream_t, hipDevResource *, hipDevResourceType);
hipError_t hipDevSmResourceSplitByCount(hipDevResource *, unsigned int *, hipDevResource const *, hipDevResource *, unsigned int, unsigned int);
hipError_t hipDevSmResourceSplit(hipDevResource *, unsigned int, hipDevResource const *, hipDevResource *, unsigned int, hipDevSmResourceGroupParams *);
hipError_t hipDevResourceGenerateDesc(hipDevResourceDesc_t *, hipDevResource *, unsigned int);
hipError_t hipGreenCtxCreate(hipExecutionCtx_t *, hipDevResourceDesc_t, int, unsigned int);
hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t *, int);
hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t);
hipError_t hipExecutionCtxStreamCreate(hipStream_t *, hipExecutionCtx_t, unsigned int, int);
hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t, hipDevResource *, hipDevResourceType);
hipError_t hipExecutionCtxGetDevice(int *, hipExecutionCtx_t);
hipError_t hipExecutionCtxGetId(hipExecutionCtx_t, unsigned long long *);
hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t, hipEvent_t);
hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t);
hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t, hipEvent_t);
hipError_t hipKernelGetAttribute(int *, hipFunction_attribute, hipKernel_t, hipDevice_t);
hipError_t hipKernelSetAttribute(hipFunction_attribute, int, hipKernel_t, hipDevice_t);
hipError_t hipKernelGetFunction(hipFunction_t *, hipKernel_t);
hipError_t hipKernelGetParamInfo(hipKernel_t, size_t, size_t *, size_t *);
hipError_t hipLibraryGetGlobal(void **, size_t *, hipLibrary_t, char const *);
hipError_t hipLibraryGetManaged(void **, size_t *, hipLibrary_t, char const *);
hipError_t hipOccupancyMaxActiveClusters(int *, void const *, hipLaunchConfig_t const *);
hipError_t hipOccupancyMaxPotentialClusterSize(int *, void const *, hipLaunchConfig_t const *);
hipError_t hipMipmappedArrayGetMemoryRequirements(hipArrayMemoryRequirements *, hipMipmappedArray_t, hipDevice_t);
hipError_t hipMemGetDefaultMemPool(hipMemPool_t *, hipMemLocation *, hipMemAllocationType);
hipError_t hipMemGetMemPool(hipMemPool_t *, hipMemLocation *, hipMemAllocationType);
hipError_t hipMemSetMemPool(hipMemLocation *, hipMemAllocationType, hipMemPool_t);
hipError_t hipMemPrefetchBatchAsync(void **, size_t *, size_t, hipMemLocation *, size_t *, size_t, unsigned long long, hipStream_t);
hipError_t hipMemDiscardBatchAsync(void **, size_t *, size_t, unsigned long long, hipStream_t);
hipError_t hipDrvMemDiscardBatchAsync(hipDeviceptr_t *, size_t *, size_t, unsigned long long, hipStream_t);
hipError_t hipMemDiscardAndPrefetchBatchAsync(void **, size_t *, size_t, hipMemLocation *, size_t *, size_t, unsigned long long, hipStream_t);
hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(hipDeviceptr_t *, size_t *, size_t, hipMemLocation *, size_t *, size_t, unsigned long long, hipStream_t);
hipError_t hipGetProcAddress_spt(char const *, void **, int, uint64_t, hipDriverProcAddressQueryResult *);
hipError_t hipExtEnableLogging();
hipError_t hipExtDisableLogging();
hipError_t hipExtSetLoggingParams(size_t, size_t, size_t);
hipError_t hipGLGetDevices(unsigned int *, int *, unsigned int, hipGLDeviceList);
hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource **, GLuint, unsigned int);
hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource **, GLuint, GLenum, unsigned int);
hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000 *, int);
hipError_t hipChooseDeviceR0000(int *, hipDeviceProp_tR0000 const *);
hipError_t hipExtModuleLaunchKernel(hipFunction_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, size_t, hipStream_t, void **, void **, hipEvent_t, hipEvent_t, uint32_t);
void **__hipRegisterFatBinary(void const *);
void __hipUnregisterFatBinary(void **);
void __hipRegisterFunction(void **, void const *, char *, char const *, unsigned int, void *, void *, dim3 *, dim3 *, int *);
void __hipRegisterVar(void **, void *, char *, char *, int, size_t, int, int);
void __hipRegisterManagedVar(void *, void **, void *, char const *, size_t, unsigned int);
void __hipRegisterSurface(void **, void *, char *, char *, int, int);
void __hipRegisterTexture(void **, void *, char *, char *, int, int, int);
char const *hiprtcGetErrorString(hiprtcResult);
hiprtcResult hiprtcVersion(int *, int *);
hiprtcResult hiprtcAddNameExpression(hiprtcProgram, char const *);
hiprtcResult hiprtcCompileProgram(hiprtcProgram, int, char const *const *);
hiprtcResult hiprtcCreateProgram(hiprtcProgram *, char const *, char const *, int, char const *const *, char const *const *);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *);
hiprtcResult hiprtcGetLoweredName(hiprtcProgram, char const *, char const **);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram, char *);
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram, size_t *);
hiprtcResult hiprtcGetCode(hiprtcProgram, char *);
hiprtcResult hiprtcGetCodeSize(hiprtcProgram, size_t *);
hiprtcResult hiprtcGetBitcode(hiprtcProgram, char *);
hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram, size_t *);
hiprtcResult hiprtcLinkCreate(unsigned int, hipJitOption *, void **, hiprtcLinkState *);
hiprtcResult hiprtcLinkAddFile(hiprtcLinkState, hipJitInputType, char const *, unsigned int, hipJitOption *, void **);
hiprtcResult hiprtcLinkAddData(hiprtcLinkState, hipJitInputType, void *, size_t, char const *, unsigned int, hipJitOption *, void **);
hiprtcResult hiprtcLinkComplete(hiprtcLinkState, void **, size_t *);
hiprtcResult hiprtcLinkDestroy(hiprtcLinkState);
}
