// The table's rows for the libraries on top of HIP. Three files define this macro and include the
// rows: libraries.rs for the table, lib.rs for the modules, and loader/optional/ for the loader.

optional_libraries! {
    /// rocBLAS, AMD's BLAS, with its beta functions.
    ///
    /// With `dynamic-loading`, the two variadic functions are statics that dereference to a function
    /// pointer. A call is written the same way.
    #[cfg(feature = "rocblas")]
    mod rocblas, explained by rocblas_status_to_string(rocblas_status) {
        docs_project: "rocBLAS",
        name: "rocBLAS",
        stem: "rocblas",
        majors: 4..=5,
        prefixes: ["rocblas_"],
        status: "rocblas_status_",
        no_library: ("rocblas_status_internal_error", 6),
        no_symbol: ("rocblas_status_not_implemented", 2),
        wrapper: ("rocblas.h", "(rocblas|ROCBLAS)_.*"),
        headers: ("rocblas", "internal/rocblas-version.h"),
        version_macros: ["ROCBLAS_VERSION_MAJOR", "ROCBLAS_VERSION_MINOR"],
        headers_date_library: true,
    }

    /// hipBLAS, the counterpart of cuBLAS.
    ///
    /// Every name has the meaning of hipBLAS 3: on hipBLAS 2, `hipblasGemmEx` calls `hipblasGemmEx_v2`.
    #[cfg(feature = "hipblas")]
    mod hipblas, explained by hipblasStatusToString(hipblasStatus_t) {
        docs_project: "hipBLAS",
        name: "hipBLAS",
        stem: "hipblas",
        majors: 2..=3,
        prefixes: ["hipblas"],
        status: "hipblasStatus_t",
        no_library: ("HIPBLAS_STATUS_NOT_INITIALIZED", 1),
        no_symbol: ("HIPBLAS_STATUS_NOT_SUPPORTED", 7),
        wrapper: ("hipblas.h", "(hipblas|HIPBLAS).*"),
        headers: ("hipblas", "hipblas-version.h"),
        // The misspelt name is the older one.
        version_macros: ["hipblasVersionMajor", "hipblaseVersionMinor"],
        headers_date_library: true,
    }

    /// hipBLASLt, the counterpart of cuBLASLt. It re-exports [`hipblas`], whose types it uses.
    #[cfg(feature = "hipblaslt")]
    mod hipblaslt extends hipblas {
        docs_project: "hipBLASLt",
        name: "hipBLASLt",
        stem: "hipblaslt",
        // Version 0, of ROCm 6, numbers the attributes of a descriptor differently.
        majors: 1..=1,
        prefixes: ["hipblasLt", "hipblaslt"],
        status: "hipblasStatus_t",
        no_library: ("HIPBLAS_STATUS_NOT_INITIALIZED", 1),
        no_symbol: ("HIPBLAS_STATUS_NOT_SUPPORTED", 7),
        wrapper: ("hipblaslt.hpp", "(hipblas[Ll]t|HIPBLASLT).*|hipblasOperation_t|HIP_R_.*_EXT"),
        headers: ("hipblaslt", "hipblaslt-version.h"),
        version_macros: ["HIPBLASLT_VERSION_MAJOR", "HIPBLASLT_VERSION_MINOR"],
        headers_date_library: true,
    }

    /// hipFFT, the counterpart of cuFFT, with its `Xt` and `Mp` functions.
    #[cfg(feature = "hipfft")]
    mod hipfft {
        docs_project: "hipFFT",
        name: "hipFFT",
        stem: "hipfft",
        majors: 0..=0,
        prefixes: ["hipfft"],
        status: "hipfftResult_t",
        no_library: ("HIPFFT_SETUP_FAILED", 7),
        no_symbol: ("HIPFFT_NOT_IMPLEMENTED", 14),
        wrapper: ("hipfft.h", "(hipfft|HIPFFT|hip[Ll]ib|MAX_HIP_).*"),
        headers: ("hipfft", "hipfft-version.h"),
        version_macros: ["hipfftVersionMajor", "hipfftVersionMinor"],
        headers_date_library: false,
    }

    /// hipRAND's host API, the counterpart of cuRAND's.
    ///
    /// It has a type `half`, so beside a glob import of this module the crate of that name is `::half`.
    #[cfg(feature = "hiprand")]
    mod hiprand {
        docs_project: "hipRAND",
        name: "hipRAND",
        stem: "hiprand",
        majors: 1..=1,
        prefixes: ["hiprand"],
        status: "hiprandStatus",
        no_library: ("HIPRAND_STATUS_INITIALIZATION_FAILED", 203),
        no_symbol: ("HIPRAND_STATUS_NOT_IMPLEMENTED", 1000),
        wrapper: ("hiprand.h", "(hiprand|HIPRAND).*"),
        headers: ("hiprand", "hiprand_version.h"),
        version_macros: ["HIPRAND_VERSION"],
        headers_date_library: false,
    }

    /// RCCL, the counterpart of NCCL, whose names it keeps.
    #[cfg(feature = "rccl")]
    mod rccl, explained by ncclGetErrorString(ncclResult_t) {
        docs_project: "rccl",
        name: "RCCL",
        stem: "rccl",
        majors: 1..=1,
        prefixes: ["nccl", "pnccl", "msccl", "pmsccl"],
        status: "ncclResult_t",
        no_library: ("ncclSystemError", 2),
        no_symbol: ("ncclInvalidUsage", 5),
        wrapper: ("rccl.h", "(p?nccl|p?msccl|NCCL|RCCL).*"),
        headers: ("rccl", "rccl.h"),
        version_macros: ["NCCL_MAJOR", "NCCL_MINOR"],
        headers_date_library: false,
    }

    /// ROCTx, the counterpart of NVTX: marks and ranges for profilers.
    ///
    /// Where the library is missing, in either mode, its functions do nothing and return -1 or 0.
    #[cfg(feature = "roctx")]
    mod roctx {
        docs_project: "roctracer",
        name: "ROCTx",
        stem: "roctx64",
        majors: 4..=4,
        prefixes: ["roctx", "roctx_"],
        status: "",
        no_library: ("", -1),
        no_symbol: ("", -1),
        wrapper: ("roctx.h", "(roctx|ROCTX).*"),
        headers: ("roctracer", "roctx.h"),
        version_macros: ["ROCTX_VERSION_MAJOR", "ROCTX_VERSION_MINOR"],
        headers_date_library: true,
    }
}
