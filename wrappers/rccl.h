/* The RCCL headers to bind. */

#include <rccl/rccl.h>

/* Both are NULL, which in Rust needs a type. C++ would not accept the second. */
#ifndef __cplusplus
#undef NCCL_COMM_NULL
#define NCCL_COMM_NULL ((ncclComm_t)0)
#undef NCCL_CONFIG_UNDEF_PTR
#define NCCL_CONFIG_UNDEF_PTR ((void *)0)
#endif
