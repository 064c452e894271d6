// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "hipBLAS" } }

enums! {
    #[must_use]
    hipblasStatus_t: u32 {
        HIPBLAS_STATUS_SUCCESS = 0,
        HIPBLAS_STATUS_NOT_INITIALIZED = 1,
        HIPBLAS_STATUS_ALLOC_FAILED = 2,
        HIPBLAS_STATUS_INVALID_VALUE = 3,
        HIPBLAS_STATUS_MAPPING_ERROR = 4,
        HIPBLAS_STATUS_EXECUTION_FAILED = 5,
        HIPBLAS_STATUS_INTERNAL_ERROR = 6,
        HIPBLAS_STATUS_NOT_SUPPORTED = 7,
        HIPBLAS_STATUS_ARCH_MISMATCH = 8,
        HIPBLAS_STATUS_HANDLE_IS_NULLPTR = 9,
        HIPBLAS_STATUS_INVALID_ENUM = 10,
        HIPBLAS_STATUS_UNKNOWN = 11,
    }
    hipblasOperation_t: u32 {
        HIPBLAS_OP_N = 111,
        HIPBLAS_OP_T = 112,
        HIPBLAS_OP_C = 113,
    }
    hipblasComputeType_t: u32 {
        HIPBLAS_COMPUTE_16F = 0,
        HIPBLAS_COMPUTE_16F_PEDANTIC = 1,
        HIPBLAS_COMPUTE_32F = 2,
        HIPBLAS_COMPUTE_32F_PEDANTIC = 3,
        HIPBLAS_COMPUTE_32F_FAST_16F = 4,
        HIPBLAS_COMPUTE_32F_FAST_16BF = 5,
        HIPBLAS_COMPUTE_32F_FAST_TF32 = 6,
        HIPBLAS_COMPUTE_64F = 7,
        HIPBLAS_COMPUTE_64F_PEDANTIC = 8,
        HIPBLAS_COMPUTE_32I = 9,
        HIPBLAS_COMPUTE_32I_PEDANTIC = 10,
        HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ = 100,
        HIPBLAS_COMPUTE_32F_FAST_8BF_FNUZ = 101,
        HIPBLAS_COMPUTE_32F_FAST_8F8BF_FNUZ = 102,
        HIPBLAS_COMPUTE_32F_FAST_8BF8F_FNUZ = 103,
    }
    hipblasPointerMode_t: u32 {
        HIPBLAS_POINTER_MODE_HOST = 0,
        HIPBLAS_POINTER_MODE_DEVICE = 1,
    }
    hipblasFillMode_t: u32 {
        HIPBLAS_FILL_MODE_UPPER = 121,
        HIPBLAS_FILL_MODE_LOWER = 122,
        HIPBLAS_FILL_MODE_FULL = 123,
    }
    hipblasDiagType_t: u32 {
        HIPBLAS_DIAG_NON_UNIT = 131,
        HIPBLAS_DIAG_UNIT = 132,
    }
    hipblasSideMode_t: u32 {
        HIPBLAS_SIDE_LEFT = 141,
        HIPBLAS_SIDE_RIGHT = 142,
        HIPBLAS_SIDE_BOTH = 143,
    }
    hipblasMath_t: u32 {
        HIPBLAS_DEFAULT_MATH = 0,
        HIPBLAS_XF32_XDL_MATH = 1,
        HIPBLAS_PEDANTIC_MATH = 2,
        HIPBLAS_TF32_TENSOR_OP_MATH = 3,
        HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4,
        HIPBLAS_TENSOR_OP_MATH = 5,
    }
    hipblasGemmAlgo_t: u32 {
        HIPBLAS_GEMM_DEFAULT = 160,
    }
    hipblasAtomicsMode_t: u32 {
        HIPBLAS_ATOMICS_NOT_ALLOWED = 0,
        HIPBLAS_ATOMICS_ALLOWED = 1,
    }
    hipblasGemmFlags_t: u32 {
        HIPBLAS_GEMM_FLAGS_NONE = 0,
        HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 2,
        HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 4,
        HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 8,
        HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 16,
    }
    hipblasLibraryProperty_t: u32 {
        HIPBLAS_MAJOR_VERSION = 0,
        HIPBLAS_MINOR_VERSION = 1,
        HIPBLAS_PATCH_LEVEL = 2,
    }
}

statuses! {
    hipblasStatus_t
}

functions! {
    from hipblas;
    #[doc(alias = "cublasCreate")]
    #[doc(alias = "cublasCreate_v2")]
    pub fn hipblasCreate(handle: *mut hipblasHandle_t) -> hipblasStatus_t;
    #[doc(alias = "cublasDestroy")]
    #[doc(alias = "cublasDestroy_v2")]
    pub fn hipblasDestroy(handle: hipblasHandle_t) -> hipblasStatus_t;
    #[doc(alias = "cublasSetStream")]
    #[doc(alias = "cublasSetStream_v2")]
    pub fn hipblasSetStream(
        handle: hipblasHandle_t,
        streamId: hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetStream")]
    #[doc(alias = "cublasGetStream_v2")]
    pub fn hipblasGetStream(
        handle: hipblasHandle_t,
        streamId: *mut hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetPointerMode")]
    #[doc(alias = "cublasSetPointerMode_v2")]
    pub fn hipblasSetPointerMode(
        handle: hipblasHandle_t,
        mode: hipblasPointerMode_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetPointerMode")]
    #[doc(alias = "cublasGetPointerMode_v2")]
    pub fn hipblasGetPointerMode(
        handle: hipblasHandle_t,
        mode: *mut hipblasPointerMode_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetMathMode")]
    pub fn hipblasSetMathMode(
        handle: hipblasHandle_t,
        mode: hipblasMath_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetMathMode")]
    pub fn hipblasGetMathMode(
        handle: hipblasHandle_t,
        mode: *mut hipblasMath_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetWorkspace")]
    #[doc(alias = "cublasSetWorkspace_v2")]
    pub fn hipblasSetWorkspace(
        handle: hipblasHandle_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetVector")]
    pub fn hipblasSetVector(
        n: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetVector")]
    pub fn hipblasGetVector(
        n: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetMatrix")]
    pub fn hipblasSetMatrix(
        rows: ::core::ffi::c_int,
        cols: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        AP: *const ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        BP: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetMatrix")]
    pub fn hipblasGetMatrix(
        rows: ::core::ffi::c_int,
        cols: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        AP: *const ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        BP: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetVectorAsync")]
    pub fn hipblasSetVectorAsync(
        n: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        incy: ::core::ffi::c_int,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetVectorAsync")]
    pub fn hipblasGetVectorAsync(
        n: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        incy: ::core::ffi::c_int,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetMatrixAsync")]
    pub fn hipblasSetMatrixAsync(
        rows: ::core::ffi::c_int,
        cols: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        AP: *const ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        BP: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetMatrixAsync")]
    pub fn hipblasGetMatrixAsync(
        rows: ::core::ffi::c_int,
        cols: ::core::ffi::c_int,
        elemSize: ::core::ffi::c_int,
        AP: *const ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        BP: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
        stream: hipStream_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSetAtomicsMode")]
    pub fn hipblasSetAtomicsMode(
        handle: hipblasHandle_t,
        atomics_mode: hipblasAtomicsMode_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGetAtomicsMode")]
    pub fn hipblasGetAtomicsMode(
        handle: hipblasHandle_t,
        atomics_mode: *mut hipblasAtomicsMode_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIsamax")]
    #[doc(alias = "cublasIsamax_v2")]
    pub fn hipblasIsamax(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIdamax")]
    #[doc(alias = "cublasIdamax_v2")]
    pub fn hipblasIdamax(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIcamax")]
    #[doc(alias = "cublasIcamax_v2")]
    pub fn hipblasIcamax(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIzamax")]
    #[doc(alias = "cublasIzamax_v2")]
    pub fn hipblasIzamax(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIsamax_64")]
    #[doc(alias = "cublasIsamax_v2_64")]
    pub fn hipblasIsamax_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIdamax_64")]
    #[doc(alias = "cublasIdamax_v2_64")]
    pub fn hipblasIdamax_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIcamax_64")]
    #[doc(alias = "cublasIcamax_v2_64")]
    pub fn hipblasIcamax_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIzamax_64")]
    #[doc(alias = "cublasIzamax_v2_64")]
    pub fn hipblasIzamax_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIsamaxBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIdamaxBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIcamaxBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIzamaxBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIsamaxBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f32,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIdamaxBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f64,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIcamaxBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIzamaxBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIsamaxStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIdamaxStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIcamaxStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIzamaxStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIsamaxStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIdamaxStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIcamaxStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIzamaxStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIsamin")]
    #[doc(alias = "cublasIsamin_v2")]
    pub fn hipblasIsamin(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIdamin")]
    #[doc(alias = "cublasIdamin_v2")]
    pub fn hipblasIdamin(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIcamin")]
    #[doc(alias = "cublasIcamin_v2")]
    pub fn hipblasIcamin(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIzamin")]
    #[doc(alias = "cublasIzamin_v2")]
    pub fn hipblasIzamin(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIsamin_64")]
    #[doc(alias = "cublasIsamin_v2_64")]
    pub fn hipblasIsamin_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIdamin_64")]
    #[doc(alias = "cublasIdamin_v2_64")]
    pub fn hipblasIdamin_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIcamin_64")]
    #[doc(alias = "cublasIcamin_v2_64")]
    pub fn hipblasIcamin_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasIzamin_64")]
    #[doc(alias = "cublasIzamin_v2_64")]
    pub fn hipblasIzamin_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIsaminBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIdaminBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIcaminBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIzaminBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIsaminBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f32,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIdaminBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f64,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIcaminBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIzaminBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIsaminStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIdaminStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIcaminStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIzaminStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasIsaminStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIdaminStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIcaminStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    pub fn hipblasIzaminStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSasum")]
    #[doc(alias = "cublasSasum_v2")]
    pub fn hipblasSasum(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDasum")]
    #[doc(alias = "cublasDasum_v2")]
    pub fn hipblasDasum(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScasum")]
    #[doc(alias = "cublasScasum_v2")]
    pub fn hipblasScasum(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDzasum")]
    #[doc(alias = "cublasDzasum_v2")]
    pub fn hipblasDzasum(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSasum_64")]
    #[doc(alias = "cublasSasum_v2_64")]
    pub fn hipblasSasum_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDasum_64")]
    #[doc(alias = "cublasDasum_v2_64")]
    pub fn hipblasDasum_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScasum_64")]
    #[doc(alias = "cublasScasum_v2_64")]
    pub fn hipblasScasum_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDzasum_64")]
    #[doc(alias = "cublasDzasum_v2_64")]
    pub fn hipblasDzasum_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSasumBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDasumBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScasumBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDzasumBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSasumBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f32,
        incx: i64,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDasumBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f64,
        incx: i64,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScasumBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDzasumBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSasumStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDasumStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScasumStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDzasumStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSasumStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDasumStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScasumStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDzasumStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasHaxpy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipblasHalf,
        x: *const hipblasHalf,
        incx: ::core::ffi::c_int,
        y: *mut hipblasHalf,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSaxpy")]
    #[doc(alias = "cublasSaxpy_v2")]
    pub fn hipblasSaxpy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDaxpy")]
    #[doc(alias = "cublasDaxpy_v2")]
    pub fn hipblasDaxpy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCaxpy")]
    #[doc(alias = "cublasCaxpy_v2")]
    pub fn hipblasCaxpy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZaxpy")]
    #[doc(alias = "cublasZaxpy_v2")]
    pub fn hipblasZaxpy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasHaxpy_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipblasHalf,
        x: *const hipblasHalf,
        incx: i64,
        y: *mut hipblasHalf,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSaxpy_64")]
    #[doc(alias = "cublasSaxpy_v2_64")]
    pub fn hipblasSaxpy_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDaxpy_64")]
    #[doc(alias = "cublasDaxpy_v2_64")]
    pub fn hipblasDaxpy_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCaxpy_64")]
    #[doc(alias = "cublasCaxpy_v2_64")]
    pub fn hipblasCaxpy_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZaxpy_64")]
    #[doc(alias = "cublasZaxpy_v2_64")]
    pub fn hipblasZaxpy_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasHaxpyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipblasHalf,
        x: *const *const hipblasHalf,
        incx: ::core::ffi::c_int,
        y: *const *mut hipblasHalf,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSaxpyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDaxpyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCaxpyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZaxpyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasHaxpyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipblasHalf,
        x: *const *const hipblasHalf,
        incx: i64,
        y: *const *mut hipblasHalf,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSaxpyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const *const f32,
        incx: i64,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDaxpyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const *const f64,
        incx: i64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCaxpyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZaxpyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasHaxpyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipblasHalf,
        x: *const hipblasHalf,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipblasHalf,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSaxpyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDaxpyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCaxpyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZaxpyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasHaxpyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipblasHalf,
        x: *const hipblasHalf,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipblasHalf,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSaxpyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDaxpyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCaxpyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZaxpyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScopy")]
    #[doc(alias = "cublasScopy_v2")]
    pub fn hipblasScopy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDcopy")]
    #[doc(alias = "cublasDcopy_v2")]
    pub fn hipblasDcopy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCcopy")]
    #[doc(alias = "cublasCcopy_v2")]
    pub fn hipblasCcopy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZcopy")]
    #[doc(alias = "cublasZcopy_v2")]
    pub fn hipblasZcopy(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScopy_64")]
    #[doc(alias = "cublasScopy_v2_64")]
    pub fn hipblasScopy_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDcopy_64")]
    #[doc(alias = "cublasDcopy_v2_64")]
    pub fn hipblasDcopy_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCcopy_64")]
    #[doc(alias = "cublasCcopy_v2_64")]
    pub fn hipblasCcopy_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZcopy_64")]
    #[doc(alias = "cublasZcopy_v2_64")]
    pub fn hipblasZcopy_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasScopyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDcopyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCcopyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZcopyBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasScopyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f32,
        incx: i64,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDcopyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f64,
        incx: i64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCcopyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZcopyBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasScopyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDcopyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCcopyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZcopyStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasScopyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDcopyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCcopyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZcopyStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasHdot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipblasHalf,
        incx: ::core::ffi::c_int,
        y: *const hipblasHalf,
        incy: ::core::ffi::c_int,
        result: *mut hipblasHalf,
    ) -> hipblasStatus_t;
    pub fn hipblasBfdot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipblasBfloat16,
        incx: ::core::ffi::c_int,
        y: *const hipblasBfloat16,
        incy: ::core::ffi::c_int,
        result: *mut hipblasBfloat16,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSdot")]
    #[doc(alias = "cublasSdot_v2")]
    pub fn hipblasSdot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        y: *const f32,
        incy: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDdot")]
    #[doc(alias = "cublasDdot_v2")]
    pub fn hipblasDdot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        y: *const f64,
        incy: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCdotc")]
    #[doc(alias = "cublasCdotc_v2")]
    pub fn hipblasCdotc(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCdotu")]
    #[doc(alias = "cublasCdotu_v2")]
    pub fn hipblasCdotu(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdotc")]
    #[doc(alias = "cublasZdotc_v2")]
    pub fn hipblasZdotc(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdotu")]
    #[doc(alias = "cublasZdotu_v2")]
    pub fn hipblasZdotu(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasHdot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipblasHalf,
        incx: i64,
        y: *const hipblasHalf,
        incy: i64,
        result: *mut hipblasHalf,
    ) -> hipblasStatus_t;
    pub fn hipblasBfdot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipblasBfloat16,
        incx: i64,
        y: *const hipblasBfloat16,
        incy: i64,
        result: *mut hipblasBfloat16,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSdot_64")]
    #[doc(alias = "cublasSdot_v2_64")]
    pub fn hipblasSdot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDdot_64")]
    #[doc(alias = "cublasDdot_v2_64")]
    pub fn hipblasDdot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCdotc_64")]
    #[doc(alias = "cublasCdotc_v2_64")]
    pub fn hipblasCdotc_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCdotu_64")]
    #[doc(alias = "cublasCdotu_v2_64")]
    pub fn hipblasCdotu_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdotc_64")]
    #[doc(alias = "cublasZdotc_v2_64")]
    pub fn hipblasZdotc_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdotu_64")]
    #[doc(alias = "cublasZdotu_v2_64")]
    pub fn hipblasZdotu_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasHdotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipblasHalf,
        incx: ::core::ffi::c_int,
        y: *const *const hipblasHalf,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut hipblasHalf,
    ) -> hipblasStatus_t;
    pub fn hipblasBfdotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipblasBfloat16,
        incx: ::core::ffi::c_int,
        y: *const *const hipblasBfloat16,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut hipblasBfloat16,
    ) -> hipblasStatus_t;
    pub fn hipblasSdotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        y: *const *const f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDdotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        y: *const *const f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotcBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotuBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotcBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotuBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasHdotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipblasHalf,
        incx: i64,
        y: *const *const hipblasHalf,
        incy: i64,
        batchCount: i64,
        result: *mut hipblasHalf,
    ) -> hipblasStatus_t;
    pub fn hipblasBfdotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipblasBfloat16,
        incx: i64,
        y: *const *const hipblasBfloat16,
        incy: i64,
        batchCount: i64,
        result: *mut hipblasBfloat16,
    ) -> hipblasStatus_t;
    pub fn hipblasSdotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f32,
        incx: i64,
        y: *const *const f32,
        incy: i64,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDdotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f64,
        incx: i64,
        y: *const *const f64,
        incy: i64,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotcBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        batchCount: i64,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotuBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        batchCount: i64,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotcBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        batchCount: i64,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotuBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        batchCount: i64,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasHdotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipblasHalf,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipblasHalf,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut hipblasHalf,
    ) -> hipblasStatus_t;
    pub fn hipblasBfdotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipblasBfloat16,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipblasBfloat16,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut hipblasBfloat16,
    ) -> hipblasStatus_t;
    pub fn hipblasSdotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDdotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotcStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotuStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotcStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotuStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasHdotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipblasHalf,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipblasHalf,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut hipblasHalf,
    ) -> hipblasStatus_t;
    pub fn hipblasBfdotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipblasBfloat16,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipblasBfloat16,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut hipblasBfloat16,
    ) -> hipblasStatus_t;
    pub fn hipblasSdotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        y: *const f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDdotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        y: *const f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotcStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasCdotuStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotcStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZdotuStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSnrm2")]
    #[doc(alias = "cublasSnrm2_v2")]
    pub fn hipblasSnrm2(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDnrm2")]
    #[doc(alias = "cublasDnrm2_v2")]
    pub fn hipblasDnrm2(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScnrm2")]
    #[doc(alias = "cublasScnrm2_v2")]
    pub fn hipblasScnrm2(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDznrm2")]
    #[doc(alias = "cublasDznrm2_v2")]
    pub fn hipblasDznrm2(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSnrm2_64")]
    #[doc(alias = "cublasSnrm2_v2_64")]
    pub fn hipblasSnrm2_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDnrm2_64")]
    #[doc(alias = "cublasDnrm2_v2_64")]
    pub fn hipblasDnrm2_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScnrm2_64")]
    #[doc(alias = "cublasScnrm2_v2_64")]
    pub fn hipblasScnrm2_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDznrm2_64")]
    #[doc(alias = "cublasDznrm2_v2_64")]
    pub fn hipblasDznrm2_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSnrm2Batched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDnrm2Batched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScnrm2Batched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDznrm2Batched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSnrm2Batched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f32,
        incx: i64,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDnrm2Batched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const f64,
        incx: i64,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScnrm2Batched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipComplex,
        incx: i64,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDznrm2Batched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSnrm2StridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDnrm2StridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScnrm2StridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDznrm2StridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSnrm2StridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDnrm2StridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasScnrm2StridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDznrm2StridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSrot")]
    #[doc(alias = "cublasSrot_v2")]
    pub fn hipblasSrot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        c: *const f32,
        s: *const f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDrot")]
    #[doc(alias = "cublasDrot_v2")]
    pub fn hipblasDrot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        c: *const f64,
        s: *const f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCrot")]
    #[doc(alias = "cublasCrot_v2")]
    pub fn hipblasCrot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        c: *const f32,
        s: *const hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsrot")]
    #[doc(alias = "cublasCsrot_v2")]
    pub fn hipblasCsrot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        c: *const f32,
        s: *const f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZrot")]
    #[doc(alias = "cublasZrot_v2")]
    pub fn hipblasZrot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        c: *const f64,
        s: *const hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdrot")]
    #[doc(alias = "cublasZdrot_v2")]
    pub fn hipblasZdrot(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        c: *const f64,
        s: *const f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSrot_64")]
    #[doc(alias = "cublasSrot_v2_64")]
    pub fn hipblasSrot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDrot_64")]
    #[doc(alias = "cublasDrot_v2_64")]
    pub fn hipblasDrot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCrot_64")]
    #[doc(alias = "cublasCrot_v2_64")]
    pub fn hipblasCrot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipComplex,
        incx: i64,
        y: *mut hipComplex,
        incy: i64,
        c: *const f32,
        s: *const hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsrot_64")]
    #[doc(alias = "cublasCsrot_v2_64")]
    pub fn hipblasCsrot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipComplex,
        incx: i64,
        y: *mut hipComplex,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZrot_64")]
    #[doc(alias = "cublasZrot_v2_64")]
    pub fn hipblasZrot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
        y: *mut hipDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdrot_64")]
    #[doc(alias = "cublasZdrot_v2_64")]
    pub fn hipblasZdrot_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
        y: *mut hipDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        c: *const f32,
        s: *const f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        c: *const f64,
        s: *const f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        c: *const f32,
        s: *const hipComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsrotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        c: *const f32,
        s: *const f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        c: *const f64,
        s: *const hipDoubleComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZdrotBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        c: *const f64,
        s: *const f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut f32,
        incx: i64,
        y: *const *mut f32,
        incy: i64,
        c: *const f32,
        s: *const f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut f64,
        incx: i64,
        y: *const *mut f64,
        incy: i64,
        c: *const f64,
        s: *const f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut hipComplex,
        incx: i64,
        y: *const *mut hipComplex,
        incy: i64,
        c: *const f32,
        s: *const hipComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsrotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut hipComplex,
        incx: i64,
        y: *const *mut hipComplex,
        incy: i64,
        c: *const f32,
        s: *const f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const hipDoubleComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZdrotBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const f32,
        s: *const f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const f64,
        s: *const f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const f32,
        s: *const hipComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsrotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const f32,
        s: *const f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const f64,
        s: *const hipDoubleComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZdrotStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const f64,
        s: *const f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        c: *const f32,
        s: *const f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        c: *const f64,
        s: *const f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        c: *const f32,
        s: *const hipComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsrotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        c: *const f32,
        s: *const f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        c: *const f64,
        s: *const hipDoubleComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZdrotStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        c: *const f64,
        s: *const f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSrotg")]
    #[doc(alias = "cublasSrotg_v2")]
    pub fn hipblasSrotg(
        handle: hipblasHandle_t,
        a: *mut f32,
        b: *mut f32,
        c: *mut f32,
        s: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDrotg")]
    #[doc(alias = "cublasDrotg_v2")]
    pub fn hipblasDrotg(
        handle: hipblasHandle_t,
        a: *mut f64,
        b: *mut f64,
        c: *mut f64,
        s: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCrotg")]
    #[doc(alias = "cublasCrotg_v2")]
    pub fn hipblasCrotg(
        handle: hipblasHandle_t,
        a: *mut hipComplex,
        b: *mut hipComplex,
        c: *mut f32,
        s: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZrotg")]
    #[doc(alias = "cublasZrotg_v2")]
    pub fn hipblasZrotg(
        handle: hipblasHandle_t,
        a: *mut hipDoubleComplex,
        b: *mut hipDoubleComplex,
        c: *mut f64,
        s: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotg_64(
        handle: hipblasHandle_t,
        a: *mut f32,
        b: *mut f32,
        c: *mut f32,
        s: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotg_64(
        handle: hipblasHandle_t,
        a: *mut f64,
        b: *mut f64,
        c: *mut f64,
        s: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotg_64(
        handle: hipblasHandle_t,
        a: *mut hipComplex,
        b: *mut hipComplex,
        c: *mut f32,
        s: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotg_64(
        handle: hipblasHandle_t,
        a: *mut hipDoubleComplex,
        b: *mut hipDoubleComplex,
        c: *mut f64,
        s: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotgBatched(
        handle: hipblasHandle_t,
        a: *const *mut f32,
        b: *const *mut f32,
        c: *const *mut f32,
        s: *const *mut f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotgBatched(
        handle: hipblasHandle_t,
        a: *const *mut f64,
        b: *const *mut f64,
        c: *const *mut f64,
        s: *const *mut f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotgBatched(
        handle: hipblasHandle_t,
        a: *const *mut hipComplex,
        b: *const *mut hipComplex,
        c: *const *mut f32,
        s: *const *mut hipComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotgBatched(
        handle: hipblasHandle_t,
        a: *const *mut hipDoubleComplex,
        b: *const *mut hipDoubleComplex,
        c: *const *mut f64,
        s: *const *mut hipDoubleComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotgBatched_64(
        handle: hipblasHandle_t,
        a: *const *mut f32,
        b: *const *mut f32,
        c: *const *mut f32,
        s: *const *mut f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotgBatched_64(
        handle: hipblasHandle_t,
        a: *const *mut f64,
        b: *const *mut f64,
        c: *const *mut f64,
        s: *const *mut f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotgBatched_64(
        handle: hipblasHandle_t,
        a: *const *mut hipComplex,
        b: *const *mut hipComplex,
        c: *const *mut f32,
        s: *const *mut hipComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotgBatched_64(
        handle: hipblasHandle_t,
        a: *const *mut hipDoubleComplex,
        b: *const *mut hipDoubleComplex,
        c: *const *mut f64,
        s: *const *mut hipDoubleComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotgStridedBatched(
        handle: hipblasHandle_t,
        a: *mut f32,
        stridea: hipblasStride,
        b: *mut f32,
        strideb: hipblasStride,
        c: *mut f32,
        stridec: hipblasStride,
        s: *mut f32,
        strides: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotgStridedBatched(
        handle: hipblasHandle_t,
        a: *mut f64,
        stridea: hipblasStride,
        b: *mut f64,
        strideb: hipblasStride,
        c: *mut f64,
        stridec: hipblasStride,
        s: *mut f64,
        strides: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotgStridedBatched(
        handle: hipblasHandle_t,
        a: *mut hipComplex,
        stridea: hipblasStride,
        b: *mut hipComplex,
        strideb: hipblasStride,
        c: *mut f32,
        stridec: hipblasStride,
        s: *mut hipComplex,
        strides: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotgStridedBatched(
        handle: hipblasHandle_t,
        a: *mut hipDoubleComplex,
        stridea: hipblasStride,
        b: *mut hipDoubleComplex,
        strideb: hipblasStride,
        c: *mut f64,
        stridec: hipblasStride,
        s: *mut hipDoubleComplex,
        strides: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotgStridedBatched_64(
        handle: hipblasHandle_t,
        a: *mut f32,
        stridea: hipblasStride,
        b: *mut f32,
        strideb: hipblasStride,
        c: *mut f32,
        stridec: hipblasStride,
        s: *mut f32,
        strides: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotgStridedBatched_64(
        handle: hipblasHandle_t,
        a: *mut f64,
        stridea: hipblasStride,
        b: *mut f64,
        strideb: hipblasStride,
        c: *mut f64,
        stridec: hipblasStride,
        s: *mut f64,
        strides: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCrotgStridedBatched_64(
        handle: hipblasHandle_t,
        a: *mut hipComplex,
        stridea: hipblasStride,
        b: *mut hipComplex,
        strideb: hipblasStride,
        c: *mut f32,
        stridec: hipblasStride,
        s: *mut hipComplex,
        strides: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZrotgStridedBatched_64(
        handle: hipblasHandle_t,
        a: *mut hipDoubleComplex,
        stridea: hipblasStride,
        b: *mut hipDoubleComplex,
        strideb: hipblasStride,
        c: *mut f64,
        stridec: hipblasStride,
        s: *mut hipDoubleComplex,
        strides: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSrotm")]
    #[doc(alias = "cublasSrotm_v2")]
    pub fn hipblasSrotm(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        param: *const f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDrotm")]
    #[doc(alias = "cublasDrotm_v2")]
    pub fn hipblasDrotm(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        param: *const f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSrotm_64")]
    #[doc(alias = "cublasSrotm_v2_64")]
    pub fn hipblasSrotm_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        param: *const f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDrotm_64")]
    #[doc(alias = "cublasDrotm_v2_64")]
    pub fn hipblasDrotm_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        param: *const f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        param: *const *const f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        param: *const *const f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut f32,
        incx: i64,
        y: *const *mut f32,
        incy: i64,
        param: *const *const f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut f64,
        incx: i64,
        y: *const *mut f64,
        incy: i64,
        param: *const *const f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        param: *const f32,
        strideParam: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        param: *const f64,
        strideParam: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        param: *const f32,
        strideParam: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        param: *const f64,
        strideParam: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSrotmg")]
    #[doc(alias = "cublasSrotmg_v2")]
    pub fn hipblasSrotmg(
        handle: hipblasHandle_t,
        d1: *mut f32,
        d2: *mut f32,
        x1: *mut f32,
        y1: *const f32,
        param: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDrotmg")]
    #[doc(alias = "cublasDrotmg_v2")]
    pub fn hipblasDrotmg(
        handle: hipblasHandle_t,
        d1: *mut f64,
        d2: *mut f64,
        x1: *mut f64,
        y1: *const f64,
        param: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmg_64(
        handle: hipblasHandle_t,
        d1: *mut f32,
        d2: *mut f32,
        x1: *mut f32,
        y1: *const f32,
        param: *mut f32,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmg_64(
        handle: hipblasHandle_t,
        d1: *mut f64,
        d2: *mut f64,
        x1: *mut f64,
        y1: *const f64,
        param: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmgBatched(
        handle: hipblasHandle_t,
        d1: *const *mut f32,
        d2: *const *mut f32,
        x1: *const *mut f32,
        y1: *const *const f32,
        param: *const *mut f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmgBatched(
        handle: hipblasHandle_t,
        d1: *const *mut f64,
        d2: *const *mut f64,
        x1: *const *mut f64,
        y1: *const *const f64,
        param: *const *mut f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmgBatched_64(
        handle: hipblasHandle_t,
        d1: *const *mut f32,
        d2: *const *mut f32,
        x1: *const *mut f32,
        y1: *const *const f32,
        param: *const *mut f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmgBatched_64(
        handle: hipblasHandle_t,
        d1: *const *mut f64,
        d2: *const *mut f64,
        x1: *const *mut f64,
        y1: *const *const f64,
        param: *const *mut f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmgStridedBatched(
        handle: hipblasHandle_t,
        d1: *mut f32,
        strided1: hipblasStride,
        d2: *mut f32,
        strided2: hipblasStride,
        x1: *mut f32,
        stridex1: hipblasStride,
        y1: *const f32,
        stridey1: hipblasStride,
        param: *mut f32,
        strideParam: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmgStridedBatched(
        handle: hipblasHandle_t,
        d1: *mut f64,
        strided1: hipblasStride,
        d2: *mut f64,
        strided2: hipblasStride,
        x1: *mut f64,
        stridex1: hipblasStride,
        y1: *const f64,
        stridey1: hipblasStride,
        param: *mut f64,
        strideParam: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSrotmgStridedBatched_64(
        handle: hipblasHandle_t,
        d1: *mut f32,
        strided1: hipblasStride,
        d2: *mut f32,
        strided2: hipblasStride,
        x1: *mut f32,
        stridex1: hipblasStride,
        y1: *const f32,
        stridey1: hipblasStride,
        param: *mut f32,
        strideParam: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDrotmgStridedBatched_64(
        handle: hipblasHandle_t,
        d1: *mut f64,
        strided1: hipblasStride,
        d2: *mut f64,
        strided2: hipblasStride,
        x1: *mut f64,
        stridex1: hipblasStride,
        y1: *const f64,
        stridey1: hipblasStride,
        param: *mut f64,
        strideParam: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSscal")]
    #[doc(alias = "cublasSscal_v2")]
    pub fn hipblasSscal(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDscal")]
    #[doc(alias = "cublasDscal_v2")]
    pub fn hipblasDscal(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCscal")]
    #[doc(alias = "cublasCscal_v2")]
    pub fn hipblasCscal(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsscal")]
    #[doc(alias = "cublasCsscal_v2")]
    pub fn hipblasCsscal(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZscal")]
    #[doc(alias = "cublasZscal_v2")]
    pub fn hipblasZscal(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdscal")]
    #[doc(alias = "cublasZdscal_v2")]
    pub fn hipblasZdscal(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSscal_64")]
    #[doc(alias = "cublasSscal_v2_64")]
    pub fn hipblasSscal_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDscal_64")]
    #[doc(alias = "cublasDscal_v2_64")]
    pub fn hipblasDscal_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCscal_64")]
    #[doc(alias = "cublasCscal_v2_64")]
    pub fn hipblasCscal_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipComplex,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsscal_64")]
    #[doc(alias = "cublasCsscal_v2_64")]
    pub fn hipblasCsscal_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZscal_64")]
    #[doc(alias = "cublasZscal_v2_64")]
    pub fn hipblasZscal_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdscal_64")]
    #[doc(alias = "cublasZdscal_v2_64")]
    pub fn hipblasZdscal_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSscalBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDscalBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCscalBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZscalBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsscalBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZdscalBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSscalBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDscalBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCscalBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZscalBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsscalBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZdscalBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSscalStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDscalStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCscalStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZscalStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsscalStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZdscalStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSscalStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDscalStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCscalStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipComplex,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZscalStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsscalStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZdscalStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSswap")]
    #[doc(alias = "cublasSswap_v2")]
    pub fn hipblasSswap(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDswap")]
    #[doc(alias = "cublasDswap_v2")]
    pub fn hipblasDswap(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCswap")]
    #[doc(alias = "cublasCswap_v2")]
    pub fn hipblasCswap(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZswap")]
    #[doc(alias = "cublasZswap_v2")]
    pub fn hipblasZswap(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSswap_64")]
    #[doc(alias = "cublasSswap_v2_64")]
    pub fn hipblasSswap_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDswap_64")]
    #[doc(alias = "cublasDswap_v2_64")]
    pub fn hipblasDswap_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCswap_64")]
    #[doc(alias = "cublasCswap_v2_64")]
    pub fn hipblasCswap_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipComplex,
        incx: i64,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZswap_64")]
    #[doc(alias = "cublasZswap_v2_64")]
    pub fn hipblasZswap_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSswapBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDswapBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCswapBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZswapBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSswapBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut f32,
        incx: i64,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDswapBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut f64,
        incx: i64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCswapBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut hipComplex,
        incx: i64,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZswapBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSswapStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDswapStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCswapStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZswapStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSswapStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDswapStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCswapStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZswapStridedBatched_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgbmv")]
    #[doc(alias = "cublasSgbmv_v2")]
    pub fn hipblasSgbmv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgbmv")]
    #[doc(alias = "cublasDgbmv_v2")]
    pub fn hipblasDgbmv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgbmv")]
    #[doc(alias = "cublasCgbmv_v2")]
    pub fn hipblasCgbmv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgbmv")]
    #[doc(alias = "cublasZgbmv_v2")]
    pub fn hipblasZgbmv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgbmv_64")]
    #[doc(alias = "cublasSgbmv_v2_64")]
    pub fn hipblasSgbmv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgbmv_64")]
    #[doc(alias = "cublasDgbmv_v2_64")]
    pub fn hipblasDgbmv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgbmv_64")]
    #[doc(alias = "cublasCgbmv_v2_64")]
    pub fn hipblasCgbmv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        x: *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgbmv_64")]
    #[doc(alias = "cublasZgbmv_v2_64")]
    pub fn hipblasZgbmv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgbmvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgbmvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgbmvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgbmvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgbmvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        x: *const *const f32,
        incx: i64,
        beta: *const f32,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDgbmvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        x: *const *const f64,
        incx: i64,
        beta: *const f64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgbmvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgbmvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgbmvStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgbmvStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgbmvStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgbmvStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        kl: ::core::ffi::c_int,
        ku: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgbmvStridedBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDgbmvStridedBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgbmvStridedBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgbmvStridedBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemv")]
    #[doc(alias = "cublasSgemv_v2")]
    pub fn hipblasSgemv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemv")]
    #[doc(alias = "cublasDgemv_v2")]
    pub fn hipblasDgemv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemv")]
    #[doc(alias = "cublasCgemv_v2")]
    pub fn hipblasCgemv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemv")]
    #[doc(alias = "cublasZgemv_v2")]
    pub fn hipblasZgemv(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemv_64")]
    #[doc(alias = "cublasSgemv_v2_64")]
    pub fn hipblasSgemv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemv_64")]
    #[doc(alias = "cublasDgemv_v2_64")]
    pub fn hipblasDgemv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemv_64")]
    #[doc(alias = "cublasCgemv_v2_64")]
    pub fn hipblasCgemv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        x: *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemv_64")]
    #[doc(alias = "cublasZgemv_v2_64")]
    pub fn hipblasZgemv_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemvBatched")]
    pub fn hipblasSgemvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemvBatched")]
    pub fn hipblasDgemvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemvBatched")]
    pub fn hipblasCgemvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemvBatched")]
    pub fn hipblasZgemvBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemvBatched_64")]
    pub fn hipblasSgemvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        x: *const *const f32,
        incx: i64,
        beta: *const f32,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemvBatched_64")]
    pub fn hipblasDgemvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        x: *const *const f64,
        incx: i64,
        beta: *const f64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemvBatched_64")]
    pub fn hipblasCgemvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemvBatched_64")]
    pub fn hipblasZgemvBatched_64(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemvStridedBatched")]
    pub fn hipblasSgemvStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemvStridedBatched")]
    pub fn hipblasDgemvStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemvStridedBatched")]
    pub fn hipblasCgemvStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemvStridedBatched")]
    pub fn hipblasZgemvStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemvStridedBatched_64")]
    pub fn hipblasSgemvStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemvStridedBatched_64")]
    pub fn hipblasDgemvStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemvStridedBatched_64")]
    pub fn hipblasCgemvStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemvStridedBatched_64")]
    pub fn hipblasZgemvStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSger")]
    #[doc(alias = "cublasSger_v2")]
    pub fn hipblasSger(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        y: *const f32,
        incy: ::core::ffi::c_int,
        AP: *mut f32,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDger")]
    #[doc(alias = "cublasDger_v2")]
    pub fn hipblasDger(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        y: *const f64,
        incy: ::core::ffi::c_int,
        AP: *mut f64,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgeru")]
    #[doc(alias = "cublasCgeru_v2")]
    pub fn hipblasCgeru(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgerc")]
    #[doc(alias = "cublasCgerc_v2")]
    pub fn hipblasCgerc(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgeru")]
    #[doc(alias = "cublasZgeru_v2")]
    pub fn hipblasZgeru(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgerc")]
    #[doc(alias = "cublasZgerc_v2")]
    pub fn hipblasZgerc(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSger_64")]
    #[doc(alias = "cublasSger_v2_64")]
    pub fn hipblasSger_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        AP: *mut f32,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDger_64")]
    #[doc(alias = "cublasDger_v2_64")]
    pub fn hipblasDger_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        AP: *mut f64,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgeru_64")]
    #[doc(alias = "cublasCgeru_v2_64")]
    pub fn hipblasCgeru_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        AP: *mut hipComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgerc_64")]
    #[doc(alias = "cublasCgerc_v2_64")]
    pub fn hipblasCgerc_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        AP: *mut hipComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgeru_64")]
    #[doc(alias = "cublasZgeru_v2_64")]
    pub fn hipblasZgeru_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        AP: *mut hipDoubleComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgerc_64")]
    #[doc(alias = "cublasZgerc_v2_64")]
    pub fn hipblasZgerc_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        AP: *mut hipDoubleComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgerBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        y: *const *const f32,
        incy: ::core::ffi::c_int,
        AP: *const *mut f32,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgerBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        y: *const *const f64,
        incy: ::core::ffi::c_int,
        AP: *const *mut f64,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeruBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgercBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeruBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgercBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgerBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        x: *const *const f32,
        incx: i64,
        y: *const *const f32,
        incy: i64,
        AP: *const *mut f32,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDgerBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        x: *const *const f64,
        incx: i64,
        y: *const *const f64,
        incy: i64,
        AP: *const *mut f64,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeruBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        AP: *const *mut hipComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgercBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        AP: *const *mut hipComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeruBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        AP: *const *mut hipDoubleComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgercBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        AP: *const *mut hipDoubleComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgerStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgerStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeruStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgercStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeruStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgercStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgerStridedBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        y: *const f32,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut f32,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDgerStridedBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        y: *const f64,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut f64,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeruStridedBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgercStridedBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeruStridedBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgercStridedBatched_64(
        handle: hipblasHandle_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChbmv")]
    #[doc(alias = "cublasChbmv_v2")]
    pub fn hipblasChbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhbmv")]
    #[doc(alias = "cublasZhbmv_v2")]
    pub fn hipblasZhbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChbmv_64")]
    #[doc(alias = "cublasChbmv_v2_64")]
    pub fn hipblasChbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        x: *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhbmv_64")]
    #[doc(alias = "cublasZhbmv_v2_64")]
    pub fn hipblasZhbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChemv")]
    #[doc(alias = "cublasChemv_v2")]
    pub fn hipblasChemv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhemv")]
    #[doc(alias = "cublasZhemv_v2")]
    pub fn hipblasZhemv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChemv_64")]
    #[doc(alias = "cublasChemv_v2_64")]
    pub fn hipblasChemv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        x: *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhemv_64")]
    #[doc(alias = "cublasZhemv_v2_64")]
    pub fn hipblasZhemv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChemvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChemvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChemvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChemvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCher")]
    #[doc(alias = "cublasCher_v2")]
    pub fn hipblasCher(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZher")]
    #[doc(alias = "cublasZher_v2")]
    pub fn hipblasZher(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCher_64")]
    #[doc(alias = "cublasCher_v2_64")]
    pub fn hipblasCher_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const hipComplex,
        incx: i64,
        AP: *mut hipComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZher_64")]
    #[doc(alias = "cublasZher_v2_64")]
    pub fn hipblasZher_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: i64,
        AP: *mut hipDoubleComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCherBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZherBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCherBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const *const hipComplex,
        incx: i64,
        AP: *const *mut hipComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZherBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        AP: *const *mut hipDoubleComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCherStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZherStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCherStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZherStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCher2")]
    #[doc(alias = "cublasCher2_v2")]
    pub fn hipblasCher2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZher2")]
    #[doc(alias = "cublasZher2_v2")]
    pub fn hipblasZher2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCher2_64")]
    #[doc(alias = "cublasCher2_v2_64")]
    pub fn hipblasCher2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        AP: *mut hipComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZher2_64")]
    #[doc(alias = "cublasZher2_v2_64")]
    pub fn hipblasZher2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        AP: *mut hipDoubleComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        AP: *const *mut hipComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        AP: *const *mut hipDoubleComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChpmv")]
    #[doc(alias = "cublasChpmv_v2")]
    pub fn hipblasChpmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhpmv")]
    #[doc(alias = "cublasZhpmv_v2")]
    pub fn hipblasZhpmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChpmv_64")]
    #[doc(alias = "cublasChpmv_v2_64")]
    pub fn hipblasChpmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhpmv_64")]
    #[doc(alias = "cublasZhpmv_v2_64")]
    pub fn hipblasZhpmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChpmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChpmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChpmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChpmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChpr")]
    #[doc(alias = "cublasChpr_v2")]
    pub fn hipblasChpr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhpr")]
    #[doc(alias = "cublasZhpr_v2")]
    pub fn hipblasZhpr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChpr_64")]
    #[doc(alias = "cublasChpr_v2_64")]
    pub fn hipblasChpr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const hipComplex,
        incx: i64,
        AP: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhpr_64")]
    #[doc(alias = "cublasZhpr_v2_64")]
    pub fn hipblasZhpr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: i64,
        AP: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasChprBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhprBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChprBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const *const hipComplex,
        incx: i64,
        AP: *const *mut hipComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhprBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        AP: *const *mut hipDoubleComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChprStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhprStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChprStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhprStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChpr2")]
    #[doc(alias = "cublasChpr2_v2")]
    pub fn hipblasChpr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhpr2")]
    #[doc(alias = "cublasZhpr2_v2")]
    pub fn hipblasZhpr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChpr2_64")]
    #[doc(alias = "cublasChpr2_v2_64")]
    pub fn hipblasChpr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        AP: *mut hipComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhpr2_64")]
    #[doc(alias = "cublasZhpr2_v2_64")]
    pub fn hipblasZhpr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        AP: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasChpr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChpr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        AP: *const *mut hipComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        AP: *const *mut hipDoubleComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChpr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChpr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhpr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsbmv")]
    #[doc(alias = "cublasSsbmv_v2")]
    pub fn hipblasSsbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsbmv")]
    #[doc(alias = "cublasDsbmv_v2")]
    pub fn hipblasDsbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsbmv_64")]
    #[doc(alias = "cublasSsbmv_v2_64")]
    pub fn hipblasSsbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsbmv_64")]
    #[doc(alias = "cublasDsbmv_v2_64")]
    pub fn hipblasDsbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        x: *const *const f32,
        incx: i64,
        beta: *const f32,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        x: *const *const f64,
        incx: i64,
        beta: *const f64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSspmv")]
    #[doc(alias = "cublasSspmv_v2")]
    pub fn hipblasSspmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDspmv")]
    #[doc(alias = "cublasDspmv_v2")]
    pub fn hipblasDspmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSspmv_64")]
    #[doc(alias = "cublasSspmv_v2_64")]
    pub fn hipblasSspmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDspmv_64")]
    #[doc(alias = "cublasDspmv_v2_64")]
    pub fn hipblasDspmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSspmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDspmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSspmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const *const f32,
        x: *const *const f32,
        incx: i64,
        beta: *const f32,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDspmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const *const f64,
        x: *const *const f64,
        incx: i64,
        beta: *const f64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSspmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        strideA: hipblasStride,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDspmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        strideA: hipblasStride,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSspmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        strideA: hipblasStride,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDspmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        strideA: hipblasStride,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSspr")]
    #[doc(alias = "cublasSspr_v2")]
    pub fn hipblasSspr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        AP: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDspr")]
    #[doc(alias = "cublasDspr_v2")]
    pub fn hipblasDspr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        AP: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCspr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZspr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSspr_64")]
    #[doc(alias = "cublasSspr_v2_64")]
    pub fn hipblasSspr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        AP: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDspr_64")]
    #[doc(alias = "cublasDspr_v2_64")]
    pub fn hipblasDspr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        AP: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasCspr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        AP: *mut hipComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasZspr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        AP: *mut hipDoubleComplex,
    ) -> hipblasStatus_t;
    pub fn hipblasSsprBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        AP: *const *mut f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsprBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        AP: *const *mut f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsprBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsprBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsprBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const *const f32,
        incx: i64,
        AP: *const *mut f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsprBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const *const f64,
        incx: i64,
        AP: *const *mut f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsprBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        AP: *const *mut hipComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsprBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        AP: *const *mut hipDoubleComplex,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsprStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut f32,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsprStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut f64,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsprStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsprStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsprStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut f32,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsprStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut f64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsprStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsprStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSspr2")]
    #[doc(alias = "cublasSspr2_v2")]
    pub fn hipblasSspr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        y: *const f32,
        incy: ::core::ffi::c_int,
        AP: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDspr2")]
    #[doc(alias = "cublasDspr2_v2")]
    pub fn hipblasDspr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        y: *const f64,
        incy: ::core::ffi::c_int,
        AP: *mut f64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSspr2_64")]
    #[doc(alias = "cublasSspr2_v2_64")]
    pub fn hipblasSspr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        AP: *mut f32,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDspr2_64")]
    #[doc(alias = "cublasDspr2_v2_64")]
    pub fn hipblasDspr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        AP: *mut f64,
    ) -> hipblasStatus_t;
    pub fn hipblasSspr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        y: *const *const f32,
        incy: ::core::ffi::c_int,
        AP: *const *mut f32,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDspr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        y: *const *const f64,
        incy: ::core::ffi::c_int,
        AP: *const *mut f64,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSspr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const *const f32,
        incx: i64,
        y: *const *const f32,
        incy: i64,
        AP: *const *mut f32,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDspr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const *const f64,
        incx: i64,
        y: *const *const f64,
        incy: i64,
        AP: *const *mut f64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSspr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut f32,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDspr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut f64,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSspr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        y: *const f32,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut f32,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDspr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        y: *const f64,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut f64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsymv")]
    #[doc(alias = "cublasSsymv_v2")]
    pub fn hipblasSsymv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsymv")]
    #[doc(alias = "cublasDsymv_v2")]
    pub fn hipblasDsymv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsymv")]
    #[doc(alias = "cublasCsymv_v2")]
    pub fn hipblasCsymv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsymv")]
    #[doc(alias = "cublasZsymv_v2")]
    pub fn hipblasZsymv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsymv_64")]
    #[doc(alias = "cublasSsymv_v2_64")]
    pub fn hipblasSsymv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsymv_64")]
    #[doc(alias = "cublasDsymv_v2_64")]
    pub fn hipblasDsymv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsymv_64")]
    #[doc(alias = "cublasCsymv_v2_64")]
    pub fn hipblasCsymv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        x: *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsymv_64")]
    #[doc(alias = "cublasZsymv_v2_64")]
    pub fn hipblasZsymv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        beta: *const f32,
        y: *const *mut f32,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        beta: *const f64,
        y: *const *mut f64,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        x: *const *const f32,
        incx: i64,
        beta: *const f32,
        y: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        x: *const *const f64,
        incx: i64,
        beta: *const f64,
        y: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *const hipComplex,
        incx: i64,
        beta: *const hipComplex,
        y: *const *mut hipComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        beta: *const hipDoubleComplex,
        y: *const *mut hipDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipComplex,
        y: *mut hipComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        beta: *const hipDoubleComplex,
        y: *mut hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyr")]
    #[doc(alias = "cublasSsyr_v2")]
    pub fn hipblasSsyr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        AP: *mut f32,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyr")]
    #[doc(alias = "cublasDsyr_v2")]
    pub fn hipblasDsyr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        AP: *mut f64,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyr")]
    #[doc(alias = "cublasCsyr_v2")]
    pub fn hipblasCsyr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyr")]
    #[doc(alias = "cublasZsyr_v2")]
    pub fn hipblasZsyr(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyr_64")]
    #[doc(alias = "cublasSsyr_v2_64")]
    pub fn hipblasSsyr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        AP: *mut f32,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyr_64")]
    #[doc(alias = "cublasDsyr_v2_64")]
    pub fn hipblasDsyr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        AP: *mut f64,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyr_64")]
    #[doc(alias = "cublasCsyr_v2_64")]
    pub fn hipblasCsyr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        AP: *mut hipComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyr_64")]
    #[doc(alias = "cublasZsyr_v2_64")]
    pub fn hipblasZsyr_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        AP: *mut hipDoubleComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        AP: *const *mut f32,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        AP: *const *mut f64,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const *const f32,
        incx: i64,
        AP: *const *mut f32,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const *const f64,
        incx: i64,
        AP: *const *mut f64,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        AP: *const *mut hipComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        AP: *const *mut hipDoubleComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut f32,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut f64,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyr2")]
    #[doc(alias = "cublasSsyr2_v2")]
    pub fn hipblasSsyr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        y: *const f32,
        incy: ::core::ffi::c_int,
        AP: *mut f32,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyr2")]
    #[doc(alias = "cublasDsyr2_v2")]
    pub fn hipblasDsyr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        y: *const f64,
        incy: ::core::ffi::c_int,
        AP: *mut f64,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyr2")]
    #[doc(alias = "cublasCsyr2_v2")]
    pub fn hipblasCsyr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyr2")]
    #[doc(alias = "cublasZsyr2_v2")]
    pub fn hipblasZsyr2(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyr2_64")]
    #[doc(alias = "cublasSsyr2_v2_64")]
    pub fn hipblasSsyr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        AP: *mut f32,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyr2_64")]
    #[doc(alias = "cublasDsyr2_v2_64")]
    pub fn hipblasDsyr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        AP: *mut f64,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyr2_64")]
    #[doc(alias = "cublasCsyr2_v2_64")]
    pub fn hipblasCsyr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        y: *const hipComplex,
        incy: i64,
        AP: *mut hipComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyr2_64")]
    #[doc(alias = "cublasZsyr2_v2_64")]
    pub fn hipblasZsyr2_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        y: *const hipDoubleComplex,
        incy: i64,
        AP: *mut hipDoubleComplex,
        lda: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        y: *const *const f32,
        incy: ::core::ffi::c_int,
        AP: *const *mut f32,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        y: *const *const f64,
        incy: ::core::ffi::c_int,
        AP: *const *mut f64,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2Batched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        y: *const *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        AP: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const *const f32,
        incx: i64,
        y: *const *const f32,
        incy: i64,
        AP: *const *mut f32,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const *const f64,
        incx: i64,
        y: *const *const f64,
        incy: i64,
        AP: *const *mut f64,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const *const hipComplex,
        incx: i64,
        y: *const *const hipComplex,
        incy: i64,
        AP: *const *mut hipComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2Batched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const *const hipDoubleComplex,
        incx: i64,
        y: *const *const hipDoubleComplex,
        incy: i64,
        AP: *const *mut hipDoubleComplex,
        lda: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f32,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const f64,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2StridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        y: *const f32,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut f32,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        y: *const f64,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut f64,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipComplex,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2StridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        n: i64,
        alpha: *const hipDoubleComplex,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        y: *const hipDoubleComplex,
        incy: i64,
        stridey: hipblasStride,
        AP: *mut hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStbmv")]
    #[doc(alias = "cublasStbmv_v2")]
    pub fn hipblasStbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtbmv")]
    #[doc(alias = "cublasDtbmv_v2")]
    pub fn hipblasDtbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtbmv")]
    #[doc(alias = "cublasCtbmv_v2")]
    pub fn hipblasCtbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtbmv")]
    #[doc(alias = "cublasZtbmv_v2")]
    pub fn hipblasZtbmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStbmv_64")]
    #[doc(alias = "cublasStbmv_v2_64")]
    pub fn hipblasStbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtbmv_64")]
    #[doc(alias = "cublasDtbmv_v2_64")]
    pub fn hipblasDtbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtbmv_64")]
    #[doc(alias = "cublasCtbmv_v2_64")]
    pub fn hipblasCtbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipComplex,
        lda: i64,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtbmv_64")]
    #[doc(alias = "cublasZtbmv_v2_64")]
    pub fn hipblasZtbmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const f32,
        lda: i64,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const f64,
        lda: i64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStbsv")]
    #[doc(alias = "cublasStbsv_v2")]
    pub fn hipblasStbsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtbsv")]
    #[doc(alias = "cublasDtbsv_v2")]
    pub fn hipblasDtbsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtbsv")]
    #[doc(alias = "cublasCtbsv_v2")]
    pub fn hipblasCtbsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtbsv")]
    #[doc(alias = "cublasZtbsv_v2")]
    pub fn hipblasZtbsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStbsv_64")]
    #[doc(alias = "cublasStbsv_v2_64")]
    pub fn hipblasStbsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtbsv_64")]
    #[doc(alias = "cublasDtbsv_v2_64")]
    pub fn hipblasDtbsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtbsv_64")]
    #[doc(alias = "cublasCtbsv_v2_64")]
    pub fn hipblasCtbsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipComplex,
        lda: i64,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtbsv_64")]
    #[doc(alias = "cublasZtbsv_v2_64")]
    pub fn hipblasZtbsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStbsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStbsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const f32,
        lda: i64,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const f64,
        lda: i64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStbsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStbsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtbsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtbsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtbsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        k: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStpmv")]
    #[doc(alias = "cublasStpmv_v2")]
    pub fn hipblasStpmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtpmv")]
    #[doc(alias = "cublasDtpmv_v2")]
    pub fn hipblasDtpmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtpmv")]
    #[doc(alias = "cublasCtpmv_v2")]
    pub fn hipblasCtpmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtpmv")]
    #[doc(alias = "cublasZtpmv_v2")]
    pub fn hipblasZtpmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStpmv_64")]
    #[doc(alias = "cublasStpmv_v2_64")]
    pub fn hipblasStpmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtpmv_64")]
    #[doc(alias = "cublasDtpmv_v2_64")]
    pub fn hipblasDtpmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtpmv_64")]
    #[doc(alias = "cublasCtpmv_v2_64")]
    pub fn hipblasCtpmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtpmv_64")]
    #[doc(alias = "cublasZtpmv_v2_64")]
    pub fn hipblasZtpmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStpmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f32,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f64,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStpmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f32,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipComplex,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipDoubleComplex,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStpmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        strideA: hipblasStride,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStpmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        strideA: hipblasStride,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStpsv")]
    #[doc(alias = "cublasStpsv_v2")]
    pub fn hipblasStpsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtpsv")]
    #[doc(alias = "cublasDtpsv_v2")]
    pub fn hipblasDtpsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtpsv")]
    #[doc(alias = "cublasCtpsv_v2")]
    pub fn hipblasCtpsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtpsv")]
    #[doc(alias = "cublasZtpsv_v2")]
    pub fn hipblasZtpsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStpsv_64")]
    #[doc(alias = "cublasStpsv_v2_64")]
    pub fn hipblasStpsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtpsv_64")]
    #[doc(alias = "cublasDtpsv_v2_64")]
    pub fn hipblasDtpsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtpsv_64")]
    #[doc(alias = "cublasCtpsv_v2_64")]
    pub fn hipblasCtpsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtpsv_64")]
    #[doc(alias = "cublasZtpsv_v2_64")]
    pub fn hipblasZtpsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStpsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f32,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f64,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStpsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f32,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipComplex,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipDoubleComplex,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStpsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        strideA: hipblasStride,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStpsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        strideA: hipblasStride,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtpsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtpsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtpsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrmv")]
    #[doc(alias = "cublasStrmv_v2")]
    pub fn hipblasStrmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrmv")]
    #[doc(alias = "cublasDtrmv_v2")]
    pub fn hipblasDtrmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrmv")]
    #[doc(alias = "cublasCtrmv_v2")]
    pub fn hipblasCtrmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrmv")]
    #[doc(alias = "cublasZtrmv_v2")]
    pub fn hipblasZtrmv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrmv_64")]
    #[doc(alias = "cublasStrmv_v2_64")]
    pub fn hipblasStrmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrmv_64")]
    #[doc(alias = "cublasDtrmv_v2_64")]
    pub fn hipblasDtrmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrmv_64")]
    #[doc(alias = "cublasCtrmv_v2_64")]
    pub fn hipblasCtrmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        lda: i64,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrmv_64")]
    #[doc(alias = "cublasZtrmv_v2_64")]
    pub fn hipblasZtrmv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f32,
        lda: i64,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f64,
        lda: i64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrsv")]
    #[doc(alias = "cublasStrsv_v2")]
    pub fn hipblasStrsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *mut f32,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrsv")]
    #[doc(alias = "cublasDtrsv_v2")]
    pub fn hipblasDtrsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *mut f64,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrsv")]
    #[doc(alias = "cublasCtrsv_v2")]
    pub fn hipblasCtrsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrsv")]
    #[doc(alias = "cublasZtrsv_v2")]
    pub fn hipblasZtrsv(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrsv_64")]
    #[doc(alias = "cublasStrsv_v2_64")]
    pub fn hipblasStrsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrsv_64")]
    #[doc(alias = "cublasDtrsv_v2_64")]
    pub fn hipblasDtrsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrsv_64")]
    #[doc(alias = "cublasCtrsv_v2_64")]
    pub fn hipblasCtrsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        lda: i64,
        x: *mut hipComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrsv_64")]
    #[doc(alias = "cublasZtrsv_v2_64")]
    pub fn hipblasZtrsv_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *mut hipDoubleComplex,
        incx: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *mut f32,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *mut f64,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrsvBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f32,
        lda: i64,
        x: *const *mut f32,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const f64,
        lda: i64,
        x: *const *mut f64,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *mut hipComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrsvBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *mut hipDoubleComplex,
        incx: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrsvStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f32,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *mut f64,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrsvStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        n: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *mut hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasHgemm")]
    pub fn hipblasHgemm(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipblasHalf,
        AP: *const hipblasHalf,
        lda: ::core::ffi::c_int,
        BP: *const hipblasHalf,
        ldb: ::core::ffi::c_int,
        beta: *const hipblasHalf,
        CP: *mut hipblasHalf,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemm")]
    #[doc(alias = "cublasSgemm_v2")]
    pub fn hipblasSgemm(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemm")]
    #[doc(alias = "cublasDgemm_v2")]
    pub fn hipblasDgemm(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemm")]
    #[doc(alias = "cublasCgemm_v2")]
    pub fn hipblasCgemm(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemm")]
    #[doc(alias = "cublasZgemm_v2")]
    pub fn hipblasZgemm(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasHgemm_64")]
    pub fn hipblasHgemm_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipblasHalf,
        AP: *const hipblasHalf,
        lda: i64,
        BP: *const hipblasHalf,
        ldb: i64,
        beta: *const hipblasHalf,
        CP: *mut hipblasHalf,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemm_64")]
    #[doc(alias = "cublasSgemm_v2_64")]
    pub fn hipblasSgemm_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        BP: *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemm_64")]
    #[doc(alias = "cublasDgemm_v2_64")]
    pub fn hipblasDgemm_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        BP: *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemm_64")]
    #[doc(alias = "cublasCgemm_v2_64")]
    pub fn hipblasCgemm_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemm_64")]
    #[doc(alias = "cublasZgemm_v2_64")]
    pub fn hipblasZgemm_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasHgemmBatched")]
    pub fn hipblasHgemmBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipblasHalf,
        AP: *const *const hipblasHalf,
        lda: ::core::ffi::c_int,
        BP: *const *const hipblasHalf,
        ldb: ::core::ffi::c_int,
        beta: *const hipblasHalf,
        CP: *const *mut hipblasHalf,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemmBatched")]
    pub fn hipblasSgemmBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        BP: *const *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemmBatched")]
    pub fn hipblasDgemmBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        BP: *const *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemmBatched")]
    pub fn hipblasCgemmBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemmBatched")]
    pub fn hipblasZgemmBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasHgemmBatched_64")]
    pub fn hipblasHgemmBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipblasHalf,
        AP: *const *const hipblasHalf,
        lda: i64,
        BP: *const *const hipblasHalf,
        ldb: i64,
        beta: *const hipblasHalf,
        CP: *const *mut hipblasHalf,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemmBatched_64")]
    pub fn hipblasSgemmBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        BP: *const *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemmBatched_64")]
    pub fn hipblasDgemmBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        BP: *const *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemmBatched_64")]
    pub fn hipblasCgemmBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemmBatched_64")]
    pub fn hipblasZgemmBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasHgemmStridedBatched")]
    pub fn hipblasHgemmStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipblasHalf,
        AP: *const hipblasHalf,
        lda: ::core::ffi::c_int,
        strideA: ::core::ffi::c_longlong,
        BP: *const hipblasHalf,
        ldb: ::core::ffi::c_int,
        strideB: ::core::ffi::c_longlong,
        beta: *const hipblasHalf,
        CP: *mut hipblasHalf,
        ldc: ::core::ffi::c_int,
        strideC: ::core::ffi::c_longlong,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemmStridedBatched")]
    pub fn hipblasSgemmStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: ::core::ffi::c_longlong,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        strideB: ::core::ffi::c_longlong,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: ::core::ffi::c_longlong,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemmStridedBatched")]
    pub fn hipblasDgemmStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: ::core::ffi::c_longlong,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        strideB: ::core::ffi::c_longlong,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: ::core::ffi::c_longlong,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemmStridedBatched")]
    pub fn hipblasCgemmStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: ::core::ffi::c_longlong,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: ::core::ffi::c_longlong,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: ::core::ffi::c_longlong,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemmStridedBatched")]
    pub fn hipblasZgemmStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: ::core::ffi::c_longlong,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: ::core::ffi::c_longlong,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: ::core::ffi::c_longlong,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasHgemmStridedBatched_64")]
    pub fn hipblasHgemmStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipblasHalf,
        AP: *const hipblasHalf,
        lda: i64,
        strideA: ::core::ffi::c_longlong,
        BP: *const hipblasHalf,
        ldb: i64,
        strideB: ::core::ffi::c_longlong,
        beta: *const hipblasHalf,
        CP: *mut hipblasHalf,
        ldc: i64,
        strideC: ::core::ffi::c_longlong,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgemmStridedBatched_64")]
    pub fn hipblasSgemmStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: ::core::ffi::c_longlong,
        BP: *const f32,
        ldb: i64,
        strideB: ::core::ffi::c_longlong,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
        strideC: ::core::ffi::c_longlong,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgemmStridedBatched_64")]
    pub fn hipblasDgemmStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: ::core::ffi::c_longlong,
        BP: *const f64,
        ldb: i64,
        strideB: ::core::ffi::c_longlong,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
        strideC: ::core::ffi::c_longlong,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgemmStridedBatched_64")]
    pub fn hipblasCgemmStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: ::core::ffi::c_longlong,
        BP: *const hipComplex,
        ldb: i64,
        strideB: ::core::ffi::c_longlong,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: ::core::ffi::c_longlong,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgemmStridedBatched_64")]
    pub fn hipblasZgemmStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: ::core::ffi::c_longlong,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: ::core::ffi::c_longlong,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: ::core::ffi::c_longlong,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCherk")]
    #[doc(alias = "cublasCherk_v2")]
    pub fn hipblasCherk(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZherk")]
    #[doc(alias = "cublasZherk_v2")]
    pub fn hipblasZherk(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCherk_64")]
    #[doc(alias = "cublasCherk_v2_64")]
    pub fn hipblasCherk_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const hipComplex,
        lda: i64,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZherk_64")]
    #[doc(alias = "cublasZherk_v2_64")]
    pub fn hipblasZherk_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const hipDoubleComplex,
        lda: i64,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const *const hipComplex,
        lda: i64,
        beta: *const f32,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        beta: *const f64,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCherkx")]
    pub fn hipblasCherkx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZherkx")]
    pub fn hipblasZherkx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCherkx_64")]
    pub fn hipblasCherkx_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZherkx_64")]
    pub fn hipblasZherkx_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkxBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkxBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkxBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const f32,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkxBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const f64,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkxStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkxStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCherkxStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZherkxStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCher2k")]
    #[doc(alias = "cublasCher2k_v2")]
    pub fn hipblasCher2k(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZher2k")]
    #[doc(alias = "cublasZher2k_v2")]
    pub fn hipblasZher2k(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCher2k_64")]
    #[doc(alias = "cublasCher2k_v2_64")]
    pub fn hipblasCher2k_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZher2k_64")]
    #[doc(alias = "cublasZher2k_v2_64")]
    pub fn hipblasZher2k_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2kBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2kBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2kBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const f32,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2kBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const f64,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2kStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2kStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCher2kStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZher2kStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsymm")]
    #[doc(alias = "cublasSsymm_v2")]
    pub fn hipblasSsymm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsymm")]
    #[doc(alias = "cublasDsymm_v2")]
    pub fn hipblasDsymm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsymm")]
    #[doc(alias = "cublasCsymm_v2")]
    pub fn hipblasCsymm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsymm")]
    #[doc(alias = "cublasZsymm_v2")]
    pub fn hipblasZsymm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsymm_64")]
    #[doc(alias = "cublasSsymm_v2_64")]
    pub fn hipblasSsymm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        BP: *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsymm_64")]
    #[doc(alias = "cublasDsymm_v2_64")]
    pub fn hipblasDsymm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        BP: *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsymm_64")]
    #[doc(alias = "cublasCsymm_v2_64")]
    pub fn hipblasCsymm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsymm_64")]
    #[doc(alias = "cublasZsymm_v2_64")]
    pub fn hipblasZsymm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        BP: *const *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        BP: *const *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        BP: *const *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        BP: *const *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsymmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        BP: *const f32,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsymmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        BP: *const f64,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsymmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsymmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyrk")]
    #[doc(alias = "cublasSsyrk_v2")]
    pub fn hipblasSsyrk(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyrk")]
    #[doc(alias = "cublasDsyrk_v2")]
    pub fn hipblasDsyrk(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyrk")]
    #[doc(alias = "cublasCsyrk_v2")]
    pub fn hipblasCsyrk(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyrk")]
    #[doc(alias = "cublasZsyrk_v2")]
    pub fn hipblasZsyrk(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyrk_64")]
    #[doc(alias = "cublasSsyrk_v2_64")]
    pub fn hipblasSsyrk_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyrk_64")]
    #[doc(alias = "cublasDsyrk_v2_64")]
    pub fn hipblasDsyrk_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyrk_64")]
    #[doc(alias = "cublasCsyrk_v2_64")]
    pub fn hipblasCsyrk_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyrk_64")]
    #[doc(alias = "cublasZsyrk_v2_64")]
    pub fn hipblasZsyrk_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyr2k")]
    #[doc(alias = "cublasSsyr2k_v2")]
    pub fn hipblasSsyr2k(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyr2k")]
    #[doc(alias = "cublasDsyr2k_v2")]
    pub fn hipblasDsyr2k(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyr2k")]
    #[doc(alias = "cublasCsyr2k_v2")]
    pub fn hipblasCsyr2k(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyr2k")]
    #[doc(alias = "cublasZsyr2k_v2")]
    pub fn hipblasZsyr2k(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyr2k_64")]
    #[doc(alias = "cublasSsyr2k_v2_64")]
    pub fn hipblasSsyr2k_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        BP: *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyr2k_64")]
    #[doc(alias = "cublasDsyr2k_v2_64")]
    pub fn hipblasDsyr2k_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        BP: *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyr2k_64")]
    #[doc(alias = "cublasCsyr2k_v2_64")]
    pub fn hipblasCsyr2k_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyr2k_64")]
    #[doc(alias = "cublasZsyr2k_v2_64")]
    pub fn hipblasZsyr2k_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2kBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        BP: *const *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2kBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        BP: *const *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2kBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2kBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2kBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        BP: *const *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2kBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        BP: *const *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2kBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2kBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2kStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2kStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2kStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2kStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyr2kStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        BP: *const f32,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyr2kStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        BP: *const f64,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyr2kStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyr2kStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyrkx")]
    pub fn hipblasSsyrkx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyrkx")]
    pub fn hipblasDsyrkx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyrkx")]
    pub fn hipblasCsyrkx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyrkx")]
    pub fn hipblasZsyrkx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSsyrkx_64")]
    pub fn hipblasSsyrkx_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        BP: *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDsyrkx_64")]
    pub fn hipblasDsyrkx_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        BP: *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCsyrkx_64")]
    pub fn hipblasCsyrkx_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZsyrkx_64")]
    pub fn hipblasZsyrkx_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkxBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        BP: *const *const f32,
        ldb: ::core::ffi::c_int,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkxBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        BP: *const *const f64,
        ldb: ::core::ffi::c_int,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkxBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkxBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkxBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        BP: *const *const f32,
        ldb: i64,
        beta: *const f32,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkxBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        BP: *const *const f64,
        ldb: i64,
        beta: *const f64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkxBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkxBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkxStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkxStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkxStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkxStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSsyrkxStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        BP: *const f32,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f32,
        CP: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDsyrkxStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        BP: *const f64,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const f64,
        CP: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCsyrkxStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZsyrkxStridedBatched_64(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgeam")]
    pub fn hipblasSgeam(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        beta: *const f32,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgeam")]
    pub fn hipblasDgeam(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        beta: *const f64,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgeam")]
    pub fn hipblasCgeam(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipComplex,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgeam")]
    pub fn hipblasZgeam(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgeam_64")]
    pub fn hipblasSgeam_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        beta: *const f32,
        BP: *const f32,
        ldb: i64,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgeam_64")]
    pub fn hipblasDgeam_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        beta: *const f64,
        BP: *const f64,
        ldb: i64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgeam_64")]
    pub fn hipblasCgeam_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        beta: *const hipComplex,
        BP: *const hipComplex,
        ldb: i64,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgeam_64")]
    pub fn hipblasZgeam_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        beta: *const hipDoubleComplex,
        BP: *const hipDoubleComplex,
        ldb: i64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgeamBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        beta: *const f32,
        BP: *const *const f32,
        ldb: ::core::ffi::c_int,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgeamBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        beta: *const f64,
        BP: *const *const f64,
        ldb: ::core::ffi::c_int,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeamBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipComplex,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeamBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgeamBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        beta: *const f32,
        BP: *const *const f32,
        ldb: i64,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDgeamBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        beta: *const f64,
        BP: *const *const f64,
        ldb: i64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeamBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        beta: *const hipComplex,
        BP: *const *const hipComplex,
        ldb: i64,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeamBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        beta: *const hipDoubleComplex,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgeamStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const f32,
        BP: *const f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgeamStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const f64,
        BP: *const f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeamStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const hipComplex,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeamStridedBatched(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        beta: *const hipDoubleComplex,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgeamStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        beta: *const f32,
        BP: *const f32,
        ldb: i64,
        strideB: hipblasStride,
        CP: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDgeamStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        beta: *const f64,
        BP: *const f64,
        ldb: i64,
        strideB: hipblasStride,
        CP: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeamStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        beta: *const hipComplex,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeamStridedBatched_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        beta: *const hipDoubleComplex,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChemm")]
    #[doc(alias = "cublasChemm_v2")]
    pub fn hipblasChemm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhemm")]
    #[doc(alias = "cublasZhemm_v2")]
    pub fn hipblasZhemm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasChemm_64")]
    #[doc(alias = "cublasChemm_v2_64")]
    pub fn hipblasChemm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZhemm_64")]
    #[doc(alias = "cublasZhemm_v2_64")]
    pub fn hipblasZhemm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChemmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChemmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *const hipComplex,
        ldb: i64,
        beta: *const hipComplex,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *const hipDoubleComplex,
        ldb: i64,
        beta: *const hipDoubleComplex,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasChemmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasChemmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipComplex,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZhemmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const hipDoubleComplex,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrmm")]
    #[doc(alias = "cublasStrmm_v2")]
    pub fn hipblasStrmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        A: *const f32,
        lda: ::core::ffi::c_int,
        B: *const f32,
        ldb: ::core::ffi::c_int,
        C: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrmm")]
    #[doc(alias = "cublasDtrmm_v2")]
    pub fn hipblasDtrmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        A: *const f64,
        lda: ::core::ffi::c_int,
        B: *const f64,
        ldb: ::core::ffi::c_int,
        C: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrmm")]
    #[doc(alias = "cublasCtrmm_v2")]
    pub fn hipblasCtrmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        A: *const hipComplex,
        lda: ::core::ffi::c_int,
        B: *const hipComplex,
        ldb: ::core::ffi::c_int,
        C: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrmm")]
    #[doc(alias = "cublasZtrmm_v2")]
    pub fn hipblasZtrmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        A: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        B: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        C: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrmm_64")]
    #[doc(alias = "cublasStrmm_v2_64")]
    pub fn hipblasStrmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        C: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrmm_64")]
    #[doc(alias = "cublasDtrmm_v2_64")]
    pub fn hipblasDtrmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        C: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrmm_64")]
    #[doc(alias = "cublasCtrmm_v2_64")]
    pub fn hipblasCtrmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        A: *const hipComplex,
        lda: i64,
        B: *const hipComplex,
        ldb: i64,
        C: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrmm_64")]
    #[doc(alias = "cublasZtrmm_v2_64")]
    pub fn hipblasZtrmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        A: *const hipDoubleComplex,
        lda: i64,
        B: *const hipDoubleComplex,
        ldb: i64,
        C: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        A: *const *const f32,
        lda: ::core::ffi::c_int,
        B: *const *const f32,
        ldb: ::core::ffi::c_int,
        C: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        A: *const *const f64,
        lda: ::core::ffi::c_int,
        B: *const *const f64,
        ldb: ::core::ffi::c_int,
        C: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        A: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        B: *const *const hipComplex,
        ldb: ::core::ffi::c_int,
        C: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        A: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        B: *const *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        C: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const *const f32,
        lda: i64,
        B: *const *const f32,
        ldb: i64,
        C: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const *const f64,
        lda: i64,
        B: *const *const f64,
        ldb: i64,
        C: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        A: *const *const hipComplex,
        lda: i64,
        B: *const *const hipComplex,
        ldb: i64,
        C: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        A: *const *const hipDoubleComplex,
        lda: i64,
        B: *const *const hipDoubleComplex,
        ldb: i64,
        C: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        A: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *const f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        C: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        A: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *const f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        C: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        A: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *const hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        C: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        A: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *const hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        C: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        strideA: hipblasStride,
        B: *const f32,
        ldb: i64,
        strideB: hipblasStride,
        C: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        strideA: hipblasStride,
        B: *const f64,
        ldb: i64,
        strideB: hipblasStride,
        C: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        A: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        B: *const hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        C: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        A: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        B: *const hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        C: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrsm")]
    #[doc(alias = "cublasStrsm_v2")]
    pub fn hipblasStrsm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        BP: *mut f32,
        ldb: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrsm")]
    #[doc(alias = "cublasDtrsm_v2")]
    pub fn hipblasDtrsm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        BP: *mut f64,
        ldb: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrsm")]
    #[doc(alias = "cublasCtrsm_v2")]
    pub fn hipblasCtrsm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *mut hipComplex,
        ldb: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrsm")]
    #[doc(alias = "cublasZtrsm_v2")]
    pub fn hipblasZtrsm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrsm_64")]
    #[doc(alias = "cublasStrsm_v2_64")]
    pub fn hipblasStrsm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        BP: *mut f32,
        ldb: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrsm_64")]
    #[doc(alias = "cublasDtrsm_v2_64")]
    pub fn hipblasDtrsm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        BP: *mut f64,
        ldb: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrsm_64")]
    #[doc(alias = "cublasCtrsm_v2_64")]
    pub fn hipblasCtrsm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        BP: *mut hipComplex,
        ldb: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrsm_64")]
    #[doc(alias = "cublasZtrsm_v2_64")]
    pub fn hipblasZtrsm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        BP: *mut hipDoubleComplex,
        ldb: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrsmBatched")]
    pub fn hipblasStrsmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        BP: *const *mut f32,
        ldb: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrsmBatched")]
    pub fn hipblasDtrsmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        BP: *const *mut f64,
        ldb: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrsmBatched")]
    pub fn hipblasCtrsmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        BP: *const *mut hipComplex,
        ldb: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrsmBatched")]
    pub fn hipblasZtrsmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        BP: *const *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasStrsmBatched_64")]
    pub fn hipblasStrsmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const *const f32,
        lda: i64,
        BP: *const *mut f32,
        ldb: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDtrsmBatched_64")]
    pub fn hipblasDtrsmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const *const f64,
        lda: i64,
        BP: *const *mut f64,
        ldb: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCtrsmBatched_64")]
    pub fn hipblasCtrsmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const *const hipComplex,
        lda: i64,
        BP: *const *mut hipComplex,
        ldb: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZtrsmBatched_64")]
    pub fn hipblasZtrsmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        BP: *const *mut hipDoubleComplex,
        ldb: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrsmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f32,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *mut f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrsmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const f64,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *mut f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrsmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *mut hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrsmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        BP: *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrsmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        BP: *mut f32,
        ldb: i64,
        strideB: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrsmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        BP: *mut f64,
        ldb: i64,
        strideB: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrsmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipComplex,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *mut hipComplex,
        ldb: i64,
        strideB: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrsmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const hipDoubleComplex,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        BP: *mut hipDoubleComplex,
        ldb: i64,
        strideB: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasStrtri(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        invA: *mut f32,
        ldinvA: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrtri(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        invA: *mut f64,
        ldinvA: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrtri(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        invA: *mut hipComplex,
        ldinvA: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrtri(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        invA: *mut hipDoubleComplex,
        ldinvA: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrtriBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        invA: *mut *mut f32,
        ldinvA: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrtriBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        invA: *mut *mut f64,
        ldinvA: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrtriBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        invA: *mut *mut hipComplex,
        ldinvA: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrtriBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        invA: *mut *mut hipDoubleComplex,
        ldinvA: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasStrtriStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        invA: *mut f32,
        ldinvA: ::core::ffi::c_int,
        stride_invA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDtrtriStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        invA: *mut f64,
        ldinvA: ::core::ffi::c_int,
        stride_invA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCtrtriStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        invA: *mut hipComplex,
        ldinvA: ::core::ffi::c_int,
        stride_invA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZtrtriStridedBatched(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        diag: hipblasDiagType_t,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        invA: *mut hipDoubleComplex,
        ldinvA: ::core::ffi::c_int,
        stride_invA: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSdgmm")]
    pub fn hipblasSdgmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        x: *const f32,
        incx: ::core::ffi::c_int,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDdgmm")]
    pub fn hipblasDdgmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        x: *const f64,
        incx: ::core::ffi::c_int,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCdgmm")]
    pub fn hipblasCdgmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdgmm")]
    pub fn hipblasZdgmm(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSdgmm_64")]
    pub fn hipblasSdgmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        CP: *mut f32,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDdgmm_64")]
    pub fn hipblasDdgmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        CP: *mut f64,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCdgmm_64")]
    pub fn hipblasCdgmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const hipComplex,
        lda: i64,
        x: *const hipComplex,
        incx: i64,
        CP: *mut hipComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZdgmm_64")]
    pub fn hipblasZdgmm_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        x: *const hipDoubleComplex,
        incx: i64,
        CP: *mut hipDoubleComplex,
        ldc: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSdgmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const *const f32,
        lda: ::core::ffi::c_int,
        x: *const *const f32,
        incx: ::core::ffi::c_int,
        CP: *const *mut f32,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDdgmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const *const f64,
        lda: ::core::ffi::c_int,
        x: *const *const f64,
        incx: ::core::ffi::c_int,
        CP: *const *mut f64,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCdgmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const *const hipComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipComplex,
        incx: ::core::ffi::c_int,
        CP: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZdgmmBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        x: *const *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        CP: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSdgmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const *const f32,
        lda: i64,
        x: *const *const f32,
        incx: i64,
        CP: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDdgmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const *const f64,
        lda: i64,
        x: *const *const f64,
        incx: i64,
        CP: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCdgmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const *const hipComplex,
        lda: i64,
        x: *const *const hipComplex,
        incx: i64,
        CP: *const *mut hipComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZdgmmBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const *const hipDoubleComplex,
        lda: i64,
        x: *const *const hipDoubleComplex,
        incx: i64,
        CP: *const *mut hipDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSdgmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f32,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        CP: *mut f32,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDdgmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const f64,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        CP: *mut f64,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCdgmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        CP: *mut hipComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZdgmmStridedBatched(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        AP: *const hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        CP: *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSdgmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const f32,
        lda: i64,
        strideA: hipblasStride,
        x: *const f32,
        incx: i64,
        stridex: hipblasStride,
        CP: *mut f32,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasDdgmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const f64,
        lda: i64,
        strideA: hipblasStride,
        x: *const f64,
        incx: i64,
        stridex: hipblasStride,
        CP: *mut f64,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasCdgmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const hipComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipComplex,
        incx: i64,
        stridex: hipblasStride,
        CP: *mut hipComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasZdgmmStridedBatched_64(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        m: i64,
        n: i64,
        AP: *const hipDoubleComplex,
        lda: i64,
        strideA: hipblasStride,
        x: *const hipDoubleComplex,
        incx: i64,
        stridex: hipblasStride,
        CP: *mut hipDoubleComplex,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
    ) -> hipblasStatus_t;
    pub fn hipblasSgetrf(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgetrf(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgetrf(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgetrf(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgetrfBatched")]
    pub fn hipblasSgetrfBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgetrfBatched")]
    pub fn hipblasDgetrfBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgetrfBatched")]
    pub fn hipblasCgetrfBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgetrfBatched")]
    pub fn hipblasZgetrfBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgetrfStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut ::core::ffi::c_int,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgetrfStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut ::core::ffi::c_int,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgetrfStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut ::core::ffi::c_int,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgetrfStridedBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut ::core::ffi::c_int,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgetrs(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *mut f32,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgetrs(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *mut f64,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgetrs(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *mut hipComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgetrs(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgetrsBatched")]
    pub fn hipblasSgetrsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *const *mut f32,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgetrsBatched")]
    pub fn hipblasDgetrsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *const *mut f64,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgetrsBatched")]
    pub fn hipblasCgetrsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *const *mut hipComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgetrsBatched")]
    pub fn hipblasZgetrsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *const ::core::ffi::c_int,
        B: *const *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgetrsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *const ::core::ffi::c_int,
        strideP: hipblasStride,
        B: *mut f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgetrsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *const ::core::ffi::c_int,
        strideP: hipblasStride,
        B: *mut f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgetrsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *const ::core::ffi::c_int,
        strideP: hipblasStride,
        B: *mut hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgetrsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *const ::core::ffi::c_int,
        strideP: hipblasStride,
        B: *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgetriBatched")]
    pub fn hipblasSgetriBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        C: *const *mut f32,
        ldc: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgetriBatched")]
    pub fn hipblasDgetriBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        C: *const *mut f64,
        ldc: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgetriBatched")]
    pub fn hipblasCgetriBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        C: *const *mut hipComplex,
        ldc: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgetriBatched")]
    pub fn hipblasZgetriBatched(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        A: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut ::core::ffi::c_int,
        C: *const *mut hipDoubleComplex,
        ldc: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgels(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        B: *mut f32,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgels(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        B: *mut f64,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgels(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        B: *mut hipComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgels(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        B: *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgelsBatched")]
    pub fn hipblasSgelsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut f32,
        lda: ::core::ffi::c_int,
        B: *const *mut f32,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgelsBatched")]
    pub fn hipblasDgelsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut f64,
        lda: ::core::ffi::c_int,
        B: *const *mut f64,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgelsBatched")]
    pub fn hipblasCgelsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        B: *const *mut hipComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgelsBatched")]
    pub fn hipblasZgelsBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        B: *const *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgelsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *mut f32,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgelsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *mut f64,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgelsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *mut hipComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgelsStridedBatched(
        handle: hipblasHandle_t,
        trans: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        nrhs: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *mut hipDoubleComplex,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        info: *mut ::core::ffi::c_int,
        deviceInfo: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgeqrf(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *mut f32,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgeqrf(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *mut f64,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeqrf(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut hipComplex,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeqrf(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *mut hipDoubleComplex,
        info: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasSgeqrfBatched")]
    pub fn hipblasSgeqrfBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *const *mut f32,
        lda: ::core::ffi::c_int,
        ipiv: *const *mut f32,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDgeqrfBatched")]
    pub fn hipblasDgeqrfBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *const *mut f64,
        lda: ::core::ffi::c_int,
        ipiv: *const *mut f64,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasCgeqrfBatched")]
    pub fn hipblasCgeqrfBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *const *mut hipComplex,
        lda: ::core::ffi::c_int,
        ipiv: *const *mut hipComplex,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasZgeqrfBatched")]
    pub fn hipblasZgeqrfBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *const *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        ipiv: *const *mut hipDoubleComplex,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasSgeqrfStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut f32,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut f32,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasDgeqrfStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut f64,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut f64,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasCgeqrfStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut hipComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut hipComplex,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasZgeqrfStridedBatched(
        handle: hipblasHandle_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        A: *mut hipDoubleComplex,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        ipiv: *mut hipDoubleComplex,
        strideP: hipblasStride,
        info: *mut ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGemmEx")]
    pub fn hipblasGemmEx(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: ::core::ffi::c_int,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
    ) -> hipblasStatus_t;
    pub fn hipblasGemmExWithFlags(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: ::core::ffi::c_int,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
        flags: hipblasGemmFlags_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGemmEx_64")]
    pub fn hipblasGemmEx_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: i64,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: i64,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: i64,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
    ) -> hipblasStatus_t;
    pub fn hipblasGemmExWithFlags_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: i64,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: i64,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: i64,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
        flags: hipblasGemmFlags_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGemmBatchedEx")]
    pub fn hipblasGemmBatchedEx(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *mut *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        B: *mut *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: ::core::ffi::c_int,
        beta: *const ::core::ffi::c_void,
        C: *mut *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
    ) -> hipblasStatus_t;
    pub fn hipblasGemmBatchedExWithFlags(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *mut *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        B: *mut *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: ::core::ffi::c_int,
        beta: *const ::core::ffi::c_void,
        C: *mut *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
        flags: hipblasGemmFlags_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGemmBatchedEx_64")]
    pub fn hipblasGemmBatchedEx_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const ::core::ffi::c_void,
        A: *mut *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: i64,
        B: *mut *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: i64,
        beta: *const ::core::ffi::c_void,
        C: *mut *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: i64,
        batchCount: i64,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
    ) -> hipblasStatus_t;
    pub fn hipblasGemmBatchedExWithFlags_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const ::core::ffi::c_void,
        A: *mut *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: i64,
        B: *mut *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: i64,
        beta: *const ::core::ffi::c_void,
        C: *mut *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: i64,
        batchCount: i64,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
        flags: hipblasGemmFlags_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGemmStridedBatchedEx")]
    pub fn hipblasGemmStridedBatchedEx(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
    ) -> hipblasStatus_t;
    pub fn hipblasGemmStridedBatchedExWithFlags(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        strideC: hipblasStride,
        batchCount: ::core::ffi::c_int,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
        flags: hipblasGemmFlags_t,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasGemmStridedBatchedEx_64")]
    pub fn hipblasGemmStridedBatchedEx_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: i64,
        strideA: hipblasStride,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
    ) -> hipblasStatus_t;
    pub fn hipblasGemmStridedBatchedExWithFlags_64(
        handle: hipblasHandle_t,
        transA: hipblasOperation_t,
        transB: hipblasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: i64,
        strideA: hipblasStride,
        B: *const ::core::ffi::c_void,
        bType: hipDataType,
        ldb: i64,
        strideB: hipblasStride,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: i64,
        strideC: hipblasStride,
        batchCount: i64,
        computeType: hipblasComputeType_t,
        algo: hipblasGemmAlgo_t,
        flags: hipblasGemmFlags_t,
    ) -> hipblasStatus_t;
    pub fn hipblasTrsmEx(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *mut ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        B: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
        invA: *const ::core::ffi::c_void,
        invAsize: ::core::ffi::c_int,
        computeType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasTrsmBatchedEx(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *mut ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        B: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        invA: *const ::core::ffi::c_void,
        invAsize: ::core::ffi::c_int,
        computeType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasTrsmStridedBatchedEx(
        handle: hipblasHandle_t,
        side: hipblasSideMode_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        diag: hipblasDiagType_t,
        m: ::core::ffi::c_int,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *mut ::core::ffi::c_void,
        lda: ::core::ffi::c_int,
        strideA: hipblasStride,
        B: *mut ::core::ffi::c_void,
        ldb: ::core::ffi::c_int,
        strideB: hipblasStride,
        batchCount: ::core::ffi::c_int,
        invA: *const ::core::ffi::c_void,
        invAsize: ::core::ffi::c_int,
        strideInvA: hipblasStride,
        computeType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasAxpyEx")]
    pub fn hipblasAxpyEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasAxpyEx_64")]
    pub fn hipblasAxpyEx_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasAxpyBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasAxpyBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        batchCount: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasAxpyStridedBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasAxpyStridedBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        stridex: hipblasStride,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDotEx")]
    pub fn hipblasDotEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDotcEx")]
    pub fn hipblasDotcEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDotEx_64")]
    pub fn hipblasDotEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasDotcEx_64")]
    pub fn hipblasDotcEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotcBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        batchCount: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotcBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        batchCount: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotStridedBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotcStridedBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotStridedBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        stridex: hipblasStride,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasDotcStridedBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        stridex: hipblasStride,
        y: *const ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        stridey: hipblasStride,
        batchCount: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasNrm2Ex")]
    pub fn hipblasNrm2Ex(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasNrm2Ex_64")]
    pub fn hipblasNrm2Ex_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasNrm2BatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasNrm2BatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        batchCount: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasNrm2StridedBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasNrm2StridedBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *const ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        result: *mut ::core::ffi::c_void,
        resultType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasRotEx")]
    pub fn hipblasRotEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        c: *const ::core::ffi::c_void,
        s: *const ::core::ffi::c_void,
        csType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasRotEx_64")]
    pub fn hipblasRotEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        c: *const ::core::ffi::c_void,
        s: *const ::core::ffi::c_void,
        csType: hipDataType,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasRotBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        c: *const ::core::ffi::c_void,
        s: *const ::core::ffi::c_void,
        csType: hipDataType,
        batchCount: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasRotBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        c: *const ::core::ffi::c_void,
        s: *const ::core::ffi::c_void,
        csType: hipDataType,
        batchCount: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasRotStridedBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: ::core::ffi::c_int,
        stridey: hipblasStride,
        c: *const ::core::ffi::c_void,
        s: *const ::core::ffi::c_void,
        csType: hipDataType,
        batchCount: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasRotStridedBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        stridex: hipblasStride,
        y: *mut ::core::ffi::c_void,
        yType: hipDataType,
        incy: i64,
        stridey: hipblasStride,
        c: *const ::core::ffi::c_void,
        s: *const ::core::ffi::c_void,
        csType: hipDataType,
        batchCount: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScalEx")]
    pub fn hipblasScalEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    #[doc(alias = "cublasScalEx_64")]
    pub fn hipblasScalEx_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasScalBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        batchCount: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasScalBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        batchCount: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasScalStridedBatchedEx(
        handle: hipblasHandle_t,
        n: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: ::core::ffi::c_int,
        stridex: hipblasStride,
        batchCount: ::core::ffi::c_int,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasScalStridedBatchedEx_64(
        handle: hipblasHandle_t,
        n: i64,
        alpha: *const ::core::ffi::c_void,
        alphaType: hipDataType,
        x: *mut ::core::ffi::c_void,
        xType: hipDataType,
        incx: i64,
        stridex: hipblasStride,
        batchCount: i64,
        executionType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasStatusToString(status: hipblasStatus_t) -> *const ::core::ffi::c_char;
    pub fn hipblasGetBatchAlphaStride(
        handle: hipblasHandle_t,
        alpha_stride: *mut hipblasStride,
    ) -> hipblasStatus_t;
    pub fn hipblasGetBatchBetaStride(
        handle: hipblasHandle_t,
        beta_stride: *mut hipblasStride,
    ) -> hipblasStatus_t;
    pub fn hipblasGetProperty(
        type_: hipblasLibraryProperty_t,
        value: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasGetVersion(
        handle: hipblasHandle_t,
        version: *mut ::core::ffi::c_int,
    ) -> hipblasStatus_t;
    pub fn hipblasHerkEx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        computeType: hipDataType,
    ) -> hipblasStatus_t;
    pub fn hipblasSetBatchAlphaStride(
        handle: hipblasHandle_t,
        alpha_stride: hipblasStride,
    ) -> hipblasStatus_t;
    pub fn hipblasSetBatchBetaStride(
        handle: hipblasHandle_t,
        beta_stride: hipblasStride,
    ) -> hipblasStatus_t;
    pub fn hipblasSyrkEx(
        handle: hipblasHandle_t,
        uplo: hipblasFillMode_t,
        transA: hipblasOperation_t,
        n: ::core::ffi::c_int,
        k: ::core::ffi::c_int,
        alpha: *const ::core::ffi::c_void,
        A: *const ::core::ffi::c_void,
        aType: hipDataType,
        lda: ::core::ffi::c_int,
        beta: *const ::core::ffi::c_void,
        C: *mut ::core::ffi::c_void,
        cType: hipDataType,
        ldc: ::core::ffi::c_int,
        computeType: hipDataType,
    ) -> hipblasStatus_t;
}

zeroed_defaults! {
}

layouts! {
    hipblasBfloat16(size 2, align 2) {
        data: 0,
    }
}


pub const hipblasVersionMajor: u32 = 3;
pub const hipblaseVersionMinor: u32 = 2;
pub const hipblasVersionMinor: u32 = 2;
pub const hipblasVersionPatch: u32 = 0;
pub type hipblasHandle_t = *mut ::core::ffi::c_void;
pub type hipblasHalf = u16;
pub type hipblasInt8 = i8;
pub type hipblasStride = i64;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hipblasBfloat16 {
    pub data: u16,
}
pub const HIPBLAS_C_16B: hipDataType = hipDataType(15);
pub const HIPBLAS_C_16F: hipDataType = hipDataType(6);
pub const HIPBLAS_C_32F: hipDataType = hipDataType(4);
pub const HIPBLAS_C_32I: hipDataType = hipDataType(11);
pub const HIPBLAS_C_32U: hipDataType = hipDataType(13);
pub const HIPBLAS_C_64F: hipDataType = hipDataType(5);
pub const HIPBLAS_C_8I: hipDataType = hipDataType(7);
pub const HIPBLAS_C_8U: hipDataType = hipDataType(9);
pub const HIPBLAS_DATATYPE_INVALID: hipDataType = hipDataType(31);
pub const HIPBLAS_R_16B: hipDataType = hipDataType(14);
pub const HIPBLAS_R_16F: hipDataType = hipDataType(2);
pub const HIPBLAS_R_32F: hipDataType = hipDataType(0);
pub const HIPBLAS_R_32I: hipDataType = hipDataType(10);
pub const HIPBLAS_R_32U: hipDataType = hipDataType(12);
pub const HIPBLAS_R_64F: hipDataType = hipDataType(1);
pub const HIPBLAS_R_8I: hipDataType = hipDataType(3);
pub const HIPBLAS_R_8U: hipDataType = hipDataType(8);
pub use crate::ihipStream_t;
pub use crate::hipStream_t;
pub use crate::numbers::hipFloatComplex;
pub use crate::numbers::hipDoubleComplex;
pub use crate::numbers::hipComplex;
pub use crate::hipDataType;
