/*
 * What HIP 7.15 adds to the headers of 7.2, which are the newest that a package registry has.
 *
 * Only the shipped bindings read this file, ahead of wrapper.h. Its facts come from AMD's wheel
 * rocm-bindings-hip and from the crate cubecl-hip-sys, and tests/supplement/ checks it against both.
 * Delete it, and those tests, when `scripts/fetch` can get the headers of 7.15 or later.
 */

#include <stddef.h>

/* In place of hip_version.h. bindgen keeps a macro's first definition, so these must come first. */
#define HIP_VERSION_H
#define HIP_VERSION_MAJOR 7
#define HIP_VERSION_MINOR 15
#define HIP_VERSION_PATCH 26333
#define HIP_VERSION_GITHASH ""
#define HIP_VERSION_BUILD_ID 0
#define HIP_VERSION_BUILD_NAME ""
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)
#define __HIP_HAS_GET_PCH 1

/* The types of hipLaunchAttributeValue's new members. */

typedef enum hipClusterSchedulingPolicy {
    hipClusterSchedulingPolicyDefault = 0,
    hipClusterSchedulingPolicySpread = 1,
    hipClusterSchedulingPolicyLoadBalancing = 2,
} hipClusterSchedulingPolicy;

typedef enum hipExtDynDataPrefetchTemporal {
    hipExtDynDataPrefetchTemporalRegular = 0,
    hipExtDynDataPrefetchTemporalHigh = 1,
} hipExtDynDataPrefetchTemporal;

typedef struct hipExtDynDataPrefetchRegion {
    void *address;
    size_t stride, width, height;
} hipExtDynDataPrefetchRegion;

#define HIP_EXT_DYN_DATA_PREFETCH_MAX_REGIONS 2

typedef struct hipExtDynDataPrefetchConfig {
    unsigned numRegions;
    hipExtDynDataPrefetchTemporal temporal;
    hipExtDynDataPrefetchRegion regions[HIP_EXT_DYN_DATA_PREFETCH_MAX_REGIONS];
} hipExtDynDataPrefetchConfig;

/*
 * C cannot reopen an enum or a union. So, while AMD's header is read, one member of each is a macro
 * for the new members and itself. An end marker has no value of its own and follows the one before.
 */

#define hipErrorTbd                             \
    hipErrorInvalidResourceType = 914,          \
    hipErrorInvalidResourceConfiguration = 915, \
    hipErrorStreamDetached = 916,               \
    hipErrorInvalidClusterSize = 1054,          \
    hipErrorTbd
#define hipDeviceAttributeAmdSpecificEnd                     \
    hipDeviceAttributeDmaBufSupported = 93,                  \
    hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported = 94, \
    hipDeviceAttributeHandleTypeFabricSupported = 95,        \
    hipDeviceAttributeExpertSchedMode = 10021,               \
    hipDeviceAttributeMaxDynDataPrefetchRegions = 10022,     \
    hipDeviceAttributeAmdSpecificEnd
#define hipMemcpyFlagPreferOverlapWithCompute \
    hipMemcpyFlagExtPreferCE = 0x100,         \
    hipMemcpyFlagExtOpSwap = 0x200,           \
    hipMemcpyFlagExtOpIndirectSrc = 0x400,    \
    hipMemcpyFlagExtOpIndirectDst = 0x800,    \
    hipMemcpyFlagPreferOverlapWithCompute
#define HIP_FUNC_ATTRIBUTE_MAX                                    \
    HIP_FUNC_ATTRIBUTE_CLUSTER_DIM_MUST_BE_SET = 10,              \
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11,               \
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12,              \
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13,               \
    HIP_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14,    \
    HIP_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15, \
    HIP_FUNC_ATTRIBUTE_MAX
#define hipFuncAttributeMax                                 \
    hipFuncAttributeClusterDimMustBeSet = 10,               \
    hipFuncAttributeRequiredClusterWidth = 11,              \
    hipFuncAttributeRequiredClusterHeight = 12,             \
    hipFuncAttributeRequiredClusterDepth = 13,              \
    hipFuncAttributeNonPortableClusterSizeAllowed = 14,     \
    hipFuncAttributeClusterSchedulingPolicyPreference = 15, \
    hipFuncAttributeMax
#define hipLaunchAttributeMax                                \
    hipLaunchAttributeIgnore = 0,                            \
    hipLaunchAttributeClusterDimension = 4,                  \
    hipLaunchAttributeClusterSchedulingPolicyPreference = 5, \
    hipLaunchAttributeExtDynDataPrefetch = 1024,             \
    hipLaunchAttributeMax
#define hipMemAllocationTypeUncached hipMemAllocationTypeManaged = 2, hipMemAllocationTypeUncached
#define hipMemHandleTypeWin32Kmt hipMemHandleTypeFabric = 8, hipMemHandleTypeWin32Kmt
#define memSyncDomain                                             \
    memSyncDomain;                                                \
    struct { unsigned x, y, z; } clusterDim;                      \
    hipClusterSchedulingPolicy clusterSchedulingPolicyPreference; \
    const hipExtDynDataPrefetchConfig *dynDataPrefetch

#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>

#undef hipErrorTbd
#undef hipDeviceAttributeAmdSpecificEnd
#undef hipMemcpyFlagPreferOverlapWithCompute
#undef HIP_FUNC_ATTRIBUTE_MAX
#undef hipFuncAttributeMax
#undef hipLaunchAttributeMax
#undef hipMemAllocationTypeUncached
#undef hipMemHandleTypeWin32Kmt
#undef memSyncDomain

/* Execution contexts, and the device resources that they are made of. */

typedef struct ihipExecutionCtx_t *hipExecutionCtx_t;
typedef struct ihipDevResourceDesc_t *hipDevResourceDesc_t;

typedef enum hipDevResourceType {
    hipDevResourceTypeInvalid = 0,
    hipDevResourceTypeSm = 1,
    hipDevResourceTypeWorkqueueConfig = 1000,
    hipDevResourceTypeWorkqueue = 10000,
} hipDevResourceType;

typedef enum hipDevSmResourceGroup_flags {
    hipDevSmResourceGroupDefault = 0,
    hipDevSmResourceGroupBackfill = 1,
} hipDevSmResourceGroup_flags;

typedef enum hipDevSmResourceSplitByCount_flags {
    hipDevSmResourceSplitIgnoreSmCoscheduling = 1,
    hipDevSmResourceSplitMaxPotentialClusterSize = 2,
} hipDevSmResourceSplitByCount_flags;

typedef enum hipDevWorkqueueConfigScope {
    hipDevWorkqueueConfigScopeDeviceCtx = 0,
    hipDevWorkqueueConfigScopeGreenCtxBalanced = 1,
} hipDevWorkqueueConfigScope;

#define HIP_RESOURCE_ABI_BYTES 40

typedef struct hipDevSmResource {
    unsigned smCount, minSmPartitionSize, smCoscheduledAlignment, flags;
} hipDevSmResource;

typedef struct hipDevWorkqueueConfigResource {
    int device;
    unsigned wqConcurrencyLimit;
    hipDevWorkqueueConfigScope sharingScope;
} hipDevWorkqueueConfigResource;

typedef struct hipDevWorkqueueResource {
    unsigned char reserved[HIP_RESOURCE_ABI_BYTES];
} hipDevWorkqueueResource;

typedef struct hipDevResource_st {
    hipDevResourceType type;
    unsigned char _internal_padding[92];
    union {
        hipDevSmResource sm;
        hipDevWorkqueueConfigResource wqConfig;
        hipDevWorkqueueResource wq;
        unsigned char _oversize[HIP_RESOURCE_ABI_BYTES];
    };
    struct hipDevResource_st *nextResource;
} hipDevResource;

typedef struct hipDevSmResourceGroupParams_st {
    unsigned smCount, coscheduledSmCount, preferredCoscheduledSmCount, flags, reserved[12];
} hipDevSmResourceGroupParams;

hipError_t hipDeviceGetDevResource(hipDevice_t device, hipDevResource *resource,
                                   hipDevResourceType type);
hipError_t hipStreamGetDevResource(hipStream_t hStream, hipDevResource *resource,
                                   hipDevResourceType type);
hipError_t hipDevSmResourceSplitByCount(hipDevResource *result, unsigned *nbGroups,
                                        const hipDevResource *input, hipDevResource *remainder,
                                        unsigned flags, unsigned minCount);
hipError_t hipDevSmResourceSplit(hipDevResource *result, unsigned nbGroups,
                                 const hipDevResource *input, hipDevResource *remainder,
                                 unsigned flags, hipDevSmResourceGroupParams *groupParams);
hipError_t hipDevResourceGenerateDesc(hipDevResourceDesc_t *phDesc, hipDevResource *resources,
                                      unsigned nbResources);
hipError_t hipGreenCtxCreate(hipExecutionCtx_t *ctx, hipDevResourceDesc_t desc, int device,
                             unsigned flags);
hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t *ctx, int device);
hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t ctx);
hipError_t hipExecutionCtxStreamCreate(hipStream_t *stream, hipExecutionCtx_t greenctx,
                                       unsigned flags, int priority);
hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, hipDevResource *resource,
                                         hipDevResourceType type);
hipError_t hipExecutionCtxGetDevice(int *device, hipExecutionCtx_t ctx);
hipError_t hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long *ctxId);
hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event);
hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t ctx);
hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event);

/* Kernels and libraries. */

hipError_t hipKernelGetAttribute(int *pi, hipFunction_attribute attrib, hipKernel_t kernel,
                                 hipDevice_t dev);
hipError_t hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipKernel_t kernel,
                                 hipDevice_t dev);
hipError_t hipKernelGetFunction(hipFunction_t *pFunc, hipKernel_t kernel);
hipError_t hipKernelGetParamInfo(hipKernel_t kernel, size_t paramIndex, size_t *paramOffset,
                                 size_t *paramSize);
hipError_t hipLibraryGetGlobal(void **dptr, size_t *bytes, hipLibrary_t library, const char *name);
hipError_t hipLibraryGetManaged(void **dptr, size_t *bytes, hipLibrary_t library, const char *name);
hipError_t hipOccupancyMaxActiveClusters(int *numClusters, const void *f,
                                         const hipLaunchConfig_t *config);
hipError_t hipOccupancyMaxPotentialClusterSize(int *clusterSize, const void *f,
                                               const hipLaunchConfig_t *config);

/* Memory. */

#define hipStreamWriteValueDefault 0
#define hipExtStreamWriteValueIncrement 0x1000
#define hipExtStreamWriteValueDecrement 0x1001

typedef struct hipMemFabricHandle_st {
    unsigned char data[64];
} hipMemFabricHandle_t;

typedef struct hipArrayMemoryRequirements {
    size_t alignment, size;
} hipArrayMemoryRequirements;

hipError_t hipMipmappedArrayGetMemoryRequirements(hipArrayMemoryRequirements *memoryRequirements,
                                                  hipMipmappedArray_t mipmap, hipDevice_t device);
hipError_t hipMemGetDefaultMemPool(hipMemPool_t *memPool, hipMemLocation *location,
                                   hipMemAllocationType type);
hipError_t hipMemGetMemPool(hipMemPool_t *pool, hipMemLocation *location,
                            hipMemAllocationType type);
hipError_t hipMemSetMemPool(hipMemLocation *location, hipMemAllocationType type, hipMemPool_t pool);
hipError_t hipMemPrefetchBatchAsync(void **dev_ptrs, size_t *sizes, size_t count,
                                    hipMemLocation *prefetch_locs, size_t *prefetch_loc_idxs,
                                    size_t num_prefetch_locs, unsigned long long flags,
                                    hipStream_t stream);
hipError_t hipMemDiscardBatchAsync(void **dev_ptrs, size_t *sizes, size_t count,
                                   unsigned long long flags, hipStream_t stream);
hipError_t hipDrvMemDiscardBatchAsync(hipDeviceptr_t *dptrs, size_t *sizes, size_t count,
                                      unsigned long long flags, hipStream_t stream);
hipError_t hipMemDiscardAndPrefetchBatchAsync(void **dptrs, size_t *sizes, size_t count,
                                              hipMemLocation *prefetchLocs, size_t *prefetchLocIdxs,
                                              size_t numPrefetchLocs, unsigned long long flags,
                                              hipStream_t stream);
hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(hipDeviceptr_t *dptrs, size_t *sizes, size_t count,
                                                 hipMemLocation *prefetchLocs,
                                                 size_t *prefetchLocIdxs, size_t numPrefetchLocs,
                                                 unsigned long long flags, hipStream_t stream);

/* Looking up functions, and logging. */

#define HIP_GET_PROC_ADDRESS_DEFAULT 0
#define HIP_GET_PROC_ADDRESS_LEGACY_STREAM 1
#define HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM 2

hipError_t hipGetProcAddress_spt(const char *symbol, void **pfn, int hipVersion, uint64_t flags,
                                 hipDriverProcAddressQueryResult *symbolStatus);
hipError_t hipExtEnableLogging(void);
hipError_t hipExtDisableLogging(void);
hipError_t hipExtSetLoggingParams(size_t log_level, size_t log_size, size_t log_mask);
