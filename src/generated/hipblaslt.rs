// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "hipBLASLt" } }

enums! {
    hipblasLtEpilogue_t: u32 {
        HIPBLASLT_EPILOGUE_DEFAULT = 1,
        HIPBLASLT_EPILOGUE_RELU = 2,
        HIPBLASLT_EPILOGUE_BIAS = 4,
        HIPBLASLT_EPILOGUE_RELU_BIAS = 6,
        HIPBLASLT_EPILOGUE_GELU = 32,
        HIPBLASLT_EPILOGUE_GELU_BIAS = 36,
        HIPBLASLT_EPILOGUE_RELU_AUX = 130,
        HIPBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
        HIPBLASLT_EPILOGUE_GELU_AUX = 160,
        HIPBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
        HIPBLASLT_EPILOGUE_DGELU = 192,
        HIPBLASLT_EPILOGUE_DGELU_BGRAD = 208,
        HIPBLASLT_EPILOGUE_BGRADA = 256,
        HIPBLASLT_EPILOGUE_BGRADB = 512,
        HIPBLASLT_EPILOGUE_SWISH_EXT = 65536,
        HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT = 65540,
        HIPBLASLT_EPILOGUE_CLAMP_EXT = 131072,
        HIPBLASLT_EPILOGUE_CLAMP_BIAS_EXT = 131076,
        HIPBLASLT_EPILOGUE_CLAMP_AUX_EXT = 131200,
        HIPBLASLT_EPILOGUE_CLAMP_AUX_BIAS_EXT = 131204,
        HIPBLASLT_EPILOGUE_SIGMOID_EXT = 262144,
        HIPBLASLT_EPILOGUE_SIGMOID_BIAS_EXT = 262148,
        HIPBLASLT_EPILOGUE_DRELU = 136,
        HIPBLASLT_EPILOGUE_DRELU_BGRAD = 152,
        HIPBLASLT_EPILOGUE_SIGMOID = 1024,
    }
    hipblasLtMatrixLayoutAttribute_t: u32 {
        HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 0,
        HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 1,
        HIPBLASLT_MATRIX_LAYOUT_TYPE = 2,
        HIPBLASLT_MATRIX_LAYOUT_ORDER = 3,
        HIPBLASLT_MATRIX_LAYOUT_ROWS = 4,
        HIPBLASLT_MATRIX_LAYOUT_COLS = 5,
        HIPBLASLT_MATRIX_LAYOUT_LD = 6,
        HIPBLASLT_MATRIX_LAYOUT_BATCH_MODE = 7,
    }
    hipblasLtPointerMode_t: u32 {
        HIPBLASLT_POINTER_MODE_HOST = 0,
        HIPBLASLT_POINTER_MODE_DEVICE = 1,
        HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4,
    }
    hipblasLtMatmulMatrixScale_t: u32 {
        HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F = 0,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 = 1,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2,
        HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F = 4,
        HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F = 5,
        HIPBLASLT_MATMUL_MATRIX_SCALE_BLK32_UE8M0_32_8_EXT = 1001,
        HIPBLASLT_MATMUL_MATRIX_SCALE_END = 1006,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3_EXT = 1004,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE8M0_EXT = 1002,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE4M3_EXT = 1003,
        HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE5M3_EXT = 1005,
    }
    hipblasLtMatmulDescAttributes_t: u32 {
        HIPBLASLT_MATMUL_DESC_TRANSA = 0,
        HIPBLASLT_MATMUL_DESC_TRANSB = 1,
        HIPBLASLT_MATMUL_DESC_EPILOGUE = 2,
        HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 3,
        HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 4,
        HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 5,
        HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 6,
        HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER = 7,
        HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER = 8,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 9,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 10,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 11,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 12,
        HIPBLASLT_MATMUL_DESC_POINTER_MODE = 13,
        HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER = 14,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,
        HIPBLASLT_MATMUL_DESC_A_SCALE_MODE = 31,
        HIPBLASLT_MATMUL_DESC_B_SCALE_MODE = 32,
        HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT = 100,
        HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_B_EXT = 101,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG0_EXT = 102,
        HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG1_EXT = 103,
        HIPBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 23,
        HIPBLASLT_MATMUL_DESC_MAX = 105,
        HIPBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 33,
        HIPBLASLT_MATMUL_DESC_STREAMK_TILE_SCHEDULING_EXT = 104,
    }
    hipblasLtMatmulPreferenceAttributes_t: u32 {
        HIPBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
        HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
        HIPBLASLT_MATMUL_PREF_MAX = 3,
        HIPBLASLT_MATMUL_PREF_SM_COUNT_TARGET = 2,
    }
    hipblasLtOrder_t: u32 {
        HIPBLASLT_ORDER_COL = 0,
        HIPBLASLT_ORDER_ROW = 1,
        HIPBLASLT_ORDER_COL16_4R16 = 100,
        HIPBLASLT_ORDER_COL16_4R8 = 101,
        HIPBLASLT_ORDER_COL16_4R4 = 102,
        HIPBLASLT_ORDER_COL16_4R2 = 103,
        HIPBLASLT_ORDER_COL16_4R32 = 99,
    }
    hipblasLtMatrixTransformDescAttributes_t: u32 {
        HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0,
        HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1,
        HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA = 2,
        HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB = 3,
    }
    hipblasLtBatchMode_t: u32 {
        HIPBLASLT_BATCH_MODE_STRIDED = 0,
        HIPBLASLT_BATCH_MODE_POINTER_ARRAY = 1,
    }
    hipblasLtStreamKTileSchedulingMode_t: u32 {
        HIPBLASLT_STREAMK_TILE_SCHEDULING_OFF = 0,
        HIPBLASLT_STREAMK_TILE_SCHEDULING_ON = 1,
        HIPBLASLT_STREAMK_TILE_SCHEDULING_AUTO = 2,
    }
}

statuses! {
}

functions! {
    from hipblaslt;
    #[doc(alias = "cublasLtGetVersion")]
    pub fn hipblasLtGetVersion(
        handle: hipblasLtHandle_t,
        version: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasLtGetGitRevision(
        handle: hipblasLtHandle_t,
        rev: *mut ::core::ffi::c_char,
    ) -> hipblasStatus_t;
    pub fn hipblasLtGetArchName(
        archName: *mut *mut ::core::ffi::c_char,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtCreate")]
    pub fn hipblasLtCreate(handle: *mut hipblasLtHandle_t) -> hipblasStatus_t;
    #[doc(alias = "cublasLtDestroy")]
    pub fn hipblasLtDestroy(handle: hipblasLtHandle_t) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixLayoutCreate")]
    pub fn hipblasLtMatrixLayoutCreate(
        matLayout: *mut hipblasLtMatrixLayout_t,
        type_: hipDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixLayoutDestroy")]
    pub fn hipblasLtMatrixLayoutDestroy(
        matLayout: hipblasLtMatrixLayout_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixLayoutSetAttribute")]
    pub fn hipblasLtMatrixLayoutSetAttribute(
        matLayout: hipblasLtMatrixLayout_t,
        attr: hipblasLtMatrixLayoutAttribute_t,
        buf: *const ::core::ffi::c_void,
        sizeInBytes: usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixLayoutGetAttribute")]
    pub fn hipblasLtMatrixLayoutGetAttribute(
        matLayout: hipblasLtMatrixLayout_t,
        attr: hipblasLtMatrixLayoutAttribute_t,
        buf: *mut ::core::ffi::c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulDescCreate")]
    pub fn hipblasLtMatmulDescCreate(
        matmulDesc: *mut hipblasLtMatmulDesc_t,
        computeType: hipblasComputeType_t,
        scaleType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulDescDestroy")]
    pub fn hipblasLtMatmulDescDestroy(
        matmulDesc: hipblasLtMatmulDesc_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulDescSetAttribute")]
    pub fn hipblasLtMatmulDescSetAttribute(
        matmulDesc: hipblasLtMatmulDesc_t,
        attr: hipblasLtMatmulDescAttributes_t,
        buf: *const ::core::ffi::c_void,
        sizeInBytes: usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulDescGetAttribute")]
    pub fn hipblasLtMatmulDescGetAttribute(
        matmulDesc: hipblasLtMatmulDesc_t,
        attr: hipblasLtMatmulDescAttributes_t,
        buf: *mut ::core::ffi::c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulPreferenceCreate")]
    pub fn hipblasLtMatmulPreferenceCreate(
        pref: *mut hipblasLtMatmulPreference_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulPreferenceDestroy")]
    pub fn hipblasLtMatmulPreferenceDestroy(
        pref: hipblasLtMatmulPreference_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulPreferenceSetAttribute")]
    pub fn hipblasLtMatmulPreferenceSetAttribute(
        pref: hipblasLtMatmulPreference_t,
        attr: hipblasLtMatmulPreferenceAttributes_t,
        buf: *const ::core::ffi::c_void,
        sizeInBytes: usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulPreferenceGetAttribute")]
    pub fn hipblasLtMatmulPreferenceGetAttribute(
        pref: hipblasLtMatmulPreference_t,
        attr: hipblasLtMatmulPreferenceAttributes_t,
        buf: *mut ::core::ffi::c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmulAlgoGetHeuristic")]
    pub fn hipblasLtMatmulAlgoGetHeuristic(
        handle: hipblasLtHandle_t,
        matmulDesc: hipblasLtMatmulDesc_t,
        Adesc: hipblasLtMatrixLayout_t,
        Bdesc: hipblasLtMatrixLayout_t,
        Cdesc: hipblasLtMatrixLayout_t,
        Ddesc: hipblasLtMatrixLayout_t,
        pref: hipblasLtMatmulPreference_t,
        requestedAlgoCount: ::core::ffi::c_int,
        heuristicResultsArray: *mut hipblasLtMatmulHeuristicResult_t,
        returnAlgoCount: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatmul")]
    pub fn hipblasLtMatmul(
        handle: hipblasLtHandle_t,
        matmulDesc: hipblasLtMatmulDesc_t,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        Adesc: hipblasLtMatrixLayout_t,
        B: *const ::core::ffi::c_void,
        Bdesc: hipblasLtMatrixLayout_t,
        beta: *const ::core::ffi::c_void,
        C: *const ::core::ffi::c_void,
        Cdesc: hipblasLtMatrixLayout_t,
        D: *mut ::core::ffi::c_void,
        Ddesc: hipblasLtMatrixLayout_t,
        algo: *const hipblasLtMatmulAlgo_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixTransformDescCreate")]
    pub fn hipblasLtMatrixTransformDescCreate(
        transformDesc: *mut hipblasLtMatrixTransformDesc_t,
        scaleType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixTransformDescDestroy")]
    pub fn hipblasLtMatrixTransformDescDestroy(
        transformDesc: hipblasLtMatrixTransformDesc_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixTransformDescSetAttribute")]
    pub fn hipblasLtMatrixTransformDescSetAttribute(
        transformDesc: hipblasLtMatrixTransformDesc_t,
        attr: hipblasLtMatrixTransformDescAttributes_t,
        buf: *const ::core::ffi::c_void,
        sizeInBytes: usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixTransformDescGetAttribute")]
    pub fn hipblasLtMatrixTransformDescGetAttribute(
        transformDesc: hipblasLtMatrixTransformDesc_t,
        attr: hipblasLtMatrixTransformDescAttributes_t,
        buf: *mut ::core::ffi::c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasLtMatrixTransform")]
    pub fn hipblasLtMatrixTransform(
        lightHandle: hipblasLtHandle_t,
        transformDesc: hipblasLtMatrixTransformDesc_t,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        Adesc: hipblasLtMatrixLayout_t,
        beta: *const ::core::ffi::c_void,
        B: *const ::core::ffi::c_void,
        Bdesc: hipblasLtMatrixLayout_t,
        C: *mut ::core::ffi::c_void,
        Cdesc: hipblasLtMatrixLayout_t,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    pub fn hipblasltExtSoftmax(
        datatype: hipDataType,
        m: u32,
        n: u32,
        dim: u32,
        output: *mut ::core::ffi::c_void,
        input: *mut ::core::ffi::c_void,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    pub fn hipblasltExtLayerNorm(
        datatype: hipDataType,
        output: *mut ::core::ffi::c_void,
        mean: *mut ::core::ffi::c_void,
        invvar: *mut ::core::ffi::c_void,
        input: *mut ::core::ffi::c_void,
        m: u32,
        n: u32,
        eps: f32,
        gamma: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    pub fn hipblasltExtAMax(
        datatype: hipDataType,
        outDatatype: hipDataType,
        output: *mut ::core::ffi::c_void,
        input: *mut ::core::ffi::c_void,
        m: u32,
        n: u32,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    pub fn hipblasltSetFlushValue(newFlush: bool);
    pub fn hipblasltSetRotatingBufferSizeValue(
        newrotatingBufferSize: ::core::ffi::c_int,
    );
    pub fn hipblasltSetColdIterationsValue(newColdIterations: ::core::ffi::c_int);
    pub fn hipblasltSetHotIterationsValue(newHotIterations: ::core::ffi::c_int);
    pub fn hipblasltGetTotalGranularityValue() -> f64;
    pub fn hipblasltGetTilesPerCuValue() -> f64;
    pub fn hipblasltGetTile0Granularity() -> f64;
    pub fn hipblasltGetTile1Granularity() -> f64;
    pub fn hipblasltGetCuGranularity() -> f64;
    pub fn hipblasltGetWaveGranularity() -> f64;
    pub fn hipblasltGetCUs() -> ::core::ffi::c_int;
    pub fn hipblasltGetMemWriteBytesD() -> usize;
    pub fn hipblasltGetMemReadBytes() -> usize;
    pub fn hipblasLtCheckNumericsDrain(
        handle: hipblasLtHandle_t,
        first_nan_call_id: *mut u32,
    ) -> hipblasStatus_t;
    pub fn hipblasLtGetSmCountTarget(
        handle: hipblasLtHandle_t,
        smCountTarget: *mut i32,
    ) -> hipblasStatus_t;
    pub fn hipblasLtSetSmCountTarget(
        handle: hipblasLtHandle_t,
        smCountTarget: i32,
    ) -> hipblasStatus_t;
}

zeroed_defaults! {
    _hipblasLtMatmulHeuristicResult_t()
}

layouts! {
    hipblaslt_f8_fnuz(size 1, align 1) {
        __x: 0,
    }
    hipblaslt_bf8_fnuz(size 1, align 1) {
        __x: 0,
    }
    hipblaslt_f8(size 1, align 1) {
        __x: 0,
    }
    hipblaslt_bf8(size 1, align 1) {
        __x: 0,
    }
    _hipblasLtHalf(size 2, align 2) {
        data: 0,
    }
    hipblasLtMatmulDescOpaque_t(size 32, align 8) {
        data: 0,
    }
    hipblasLtMatrixLayoutOpaque_t(size 32, align 8) {
        data: 0,
    }
    hipblasLtMatmulPreferenceOpaque_t(size 40, align 8) {
        data: 0,
    }
    hipblasLtMatrixTransformDescOpaque_t(size 64, align 8) {
        data: 0,
    }
    _hipblasLtMatmulAlgo_t(size 24, align 8) {
        data: 0,
        max_workspace_bytes: 16,
    }
    _hipblasLtMatmulHeuristicResult_t(size 56, align 8) {
        algo: 0,
        workspaceSize: 24,
        state: 32,
        wavesCount: 36,
        reserved: 40,
    }
}


pub const HIPBLASLT_VERSION_MAJOR: u32 = 1;
pub const HIPBLASLT_VERSION_MINOR: u32 = 2;
pub const HIPBLASLT_VERSION_PATCH: u32 = 2;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblaslt_f8_fnuz {
    pub __x: u8,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblaslt_bf8_fnuz {
    pub __x: u8,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblaslt_f8 {
    pub __x: u8,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblaslt_bf8 {
    pub __x: u8,
}
pub type hipblasLtFloat = f32;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct _hipblasLtHalf {
    pub data: u16,
}
pub type hipblasLtHalf = _hipblasLtHalf;
pub type hipblasLtBfloat16 = hip_bfloat16;
pub type hipblasLtInt8 = i8;
pub type hipblasLtInt32 = i32;
pub const HIP_R_6F_E2M3_EXT: ::core::ffi::c_int = 31;
pub const HIP_R_6F_E3M2_EXT: ::core::ffi::c_int = 32;
pub const HIP_R_4F_E2M1_EXT: ::core::ffi::c_int = 33;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblasLtMatmulDescOpaque_t {
    pub data: [u64; 4usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblasLtMatrixLayoutOpaque_t {
    pub data: [u64; 4usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblasLtMatmulPreferenceOpaque_t {
    pub data: [u64; 5usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblasLtMatrixTransformDescOpaque_t {
    pub data: [u64; 8usize],
}
pub type hipblasLtMatrixTransformDesc_t = *mut hipblasLtMatrixTransformDescOpaque_t;
pub type hipblasLtHandle_t = *mut ::core::ffi::c_void;
pub type hipblasLtMatmulDesc_t = *mut hipblasLtMatmulDescOpaque_t;
pub type hipblasLtMatrixLayout_t = *mut hipblasLtMatrixLayoutOpaque_t;
pub type hipblasLtMatmulPreference_t = *mut hipblasLtMatmulPreferenceOpaque_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct _hipblasLtMatmulAlgo_t {
    pub data: [u8; 16usize],
    pub max_workspace_bytes: usize,
}
pub type hipblasLtMatmulAlgo_t = _hipblasLtMatmulAlgo_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _hipblasLtMatmulHeuristicResult_t {
    pub algo: hipblasLtMatmulAlgo_t,
    pub workspaceSize: usize,
    pub state: hipblasStatus_t,
    pub wavesCount: f32,
    pub reserved: [::core::ffi::c_int; 4usize],
}
pub type hipblasLtMatmulHeuristicResult_t = _hipblasLtMatmulHeuristicResult_t;
pub const HIPBLASLT_COMPUTE_TYPE_INVALID: hipblasComputeType_t = hipblasComputeType_t(0);
pub const HIPBLASLT_DATATYPE_INVALID: hipDataType = hipDataType(255);
pub const HIPBLASLT_OPERATION_INVALID: hipblasOperation_t = hipblasOperation_t(0);
pub use crate::ihipStream_t;
pub use crate::hipStream_t;
pub use crate::numbers::hip_bfloat16;
pub use crate::hipDataType;
pub use crate::hipblas::hipblasStatus_t;
pub use crate::hipblas::hipblasOperation_t;
pub use crate::hipblas::hipblasComputeType_t;
