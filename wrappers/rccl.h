/* The RCCL headers to bind. */

#include <rccl/rccl.h>

/* Both are NULL, which in Rust needs a type. C++ would not accept the second. */
#ifndef __cplusplus
#undef NCCL_COMM_NULL
#define NCCL_COMM_NULL ((ncclComm_t)0)
#undef NCCL_CONFIG_UNDEF_PTR
#define NCCL_CONFIG_UNDEF_PTR ((void *)0)
#endif

/* What RCCL 2.30, of ROCm 10.0, adds to the 2.27 of ROCm 7.2. */
#if NCCL_MINOR == 27
#define ncclTimeout ((ncclResult_t)8)
#define ncclNumResults ((ncclResult_t)9)

typedef enum {
    ncclStatGpuMemSuspend,
    ncclStatGpuMemSuspended,
    ncclStatGpuMemPersist,
    ncclStatGpuMemTotal,
} ncclCommMemStat_t;
typedef struct { int opCnt, peer, sigIdx, ctx; } ncclWaitSignalDesc_t;

#ifdef __cplusplus
extern "C" {
#endif
ncclResult_t ncclAlltoAll(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype,
                          ncclComm_t comm, hipStream_t stream);
ncclResult_t ncclAlltoAllv(const void *sendbuff, const size_t *sendcounts, const size_t *sdispls,
                           void *recvbuff, const size_t *recvcounts, const size_t *rdispls,
                           ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream);
ncclResult_t ncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId *uniqueId);
ncclResult_t ncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId *uniqueId, int rank,
                          ncclComm_t *newcomm, ncclConfig_t *config);
ncclResult_t ncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t *value);
ncclResult_t ncclCommResume(ncclComm_t comm);
ncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags);
ncclResult_t ncclCommSuspend(ncclComm_t comm, int flags);
ncclResult_t ncclPutSignal(const void *localbuff, size_t count, ncclDataType_t datatype, int peer,
                           ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx,
                           unsigned flags, ncclComm_t comm, hipStream_t stream);
ncclResult_t ncclSignal(int peer, int sigIdx, int ctx, unsigned flags, ncclComm_t comm, hipStream_t stream);
ncclResult_t ncclWaitSignal(int nDesc, ncclWaitSignalDesc_t *signalDescs, ncclComm_t comm, hipStream_t stream);
ncclResult_t ncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void **outUserPtr);
#ifdef __cplusplus
}
#endif
#endif
