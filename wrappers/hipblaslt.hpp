// The hipBLASLt headers to bind. A struct of its C API has default values, so this is C++.

#include <hipblaslt/hipblaslt.h>

#if __has_include(<hipblaslt/hipblaslt-ext-op.h>)
#include <hipblaslt/hipblaslt-ext-op.h>
#endif

// What hipBLASLt 1.4, of ROCm 10.0, adds to the 1.2 of ROCm 7.2.
#if HIPBLASLT_VERSION_MAJOR == 1 && HIPBLASLT_VERSION_MINOR <= 2
#define HIPBLASLT_EPILOGUE_DRELU ((hipblasLtEpilogue_t)136)
#define HIPBLASLT_EPILOGUE_DRELU_BGRAD ((hipblasLtEpilogue_t)152)
#define HIPBLASLT_EPILOGUE_SIGMOID ((hipblasLtEpilogue_t)1024)
#define HIPBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE ((hipblasLtMatmulDescAttributes_t)23)
#define HIPBLASLT_MATMUL_DESC_SM_COUNT_TARGET ((hipblasLtMatmulDescAttributes_t)33)
#define HIPBLASLT_MATMUL_DESC_STREAMK_TILE_SCHEDULING_EXT ((hipblasLtMatmulDescAttributes_t)104)
#define HIPBLASLT_MATMUL_DESC_MAX ((hipblasLtMatmulDescAttributes_t)105)
#define HIPBLASLT_MATMUL_MATRIX_SCALE_BLK32_UE8M0_32_8_EXT ((hipblasLtMatmulMatrixScale_t)1001)
#define HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE8M0_EXT ((hipblasLtMatmulMatrixScale_t)1002)
#define HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE4M3_EXT ((hipblasLtMatmulMatrixScale_t)1003)
#define HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3_EXT ((hipblasLtMatmulMatrixScale_t)1004)
#define HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE5M3_EXT ((hipblasLtMatmulMatrixScale_t)1005)
#define HIPBLASLT_MATMUL_MATRIX_SCALE_END ((hipblasLtMatmulMatrixScale_t)1006)
#define HIPBLASLT_MATMUL_PREF_SM_COUNT_TARGET ((hipblasLtMatmulPreferenceAttributes_t)2)
#define HIPBLASLT_MATMUL_PREF_MAX ((hipblasLtMatmulPreferenceAttributes_t)3)
#define HIPBLASLT_MATRIX_LAYOUT_BATCH_MODE ((hipblasLtMatrixLayoutAttribute_t)7)
#define HIPBLASLT_ORDER_COL16_4R32 ((hipblasLtOrder_t)99)

typedef enum { HIPBLASLT_BATCH_MODE_STRIDED, HIPBLASLT_BATCH_MODE_POINTER_ARRAY } hipblasLtBatchMode_t;
typedef enum {
    HIPBLASLT_STREAMK_TILE_SCHEDULING_OFF,
    HIPBLASLT_STREAMK_TILE_SCHEDULING_ON,
    HIPBLASLT_STREAMK_TILE_SCHEDULING_AUTO,
} hipblasLtStreamKTileSchedulingMode_t;

extern "C" {
hipblasStatus_t hipblasLtCheckNumericsDrain(hipblasLtHandle_t handle, uint32_t *first_nan_call_id);
hipblasStatus_t hipblasLtGetSmCountTarget(hipblasLtHandle_t handle, int32_t *smCountTarget);
hipblasStatus_t hipblasLtSetSmCountTarget(hipblasLtHandle_t handle, int32_t smCountTarget);
}
#endif
