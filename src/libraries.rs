//! What the loader needs to know about each library. The build's own facts are in `build/apis.rs`.

#![allow(dead_code, reason = "a build uses only the rows of its features")]

use core::ffi::CStr;
use core::ops::RangeInclusive;

pub struct Library {
    /// Its name before a version number, as in "HIP 7.2".
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// The name of its generated file and of its module.
    pub module: &'static str,
    /// Its file name, without a system's prefix, suffix or version.
    pub stem: &'static str,
    /// A variable that names its root, where a distribution installs it apart from HIP.
    pub root_variable: Option<&'static str>,
    /// How the names of its functions start.
    pub prefixes: &'static [&'static str],
    /// The major versions that the loader accepts.
    pub majors: RangeInclusive<u32>,
    /// A file that lacks this function is not this library.
    pub required_function: Option<&'static CStr>,
    /// `None` if its functions return no status.
    pub status: Option<Status>,
    /// The functions that report why loading failed, if that is not just its module's `load`.
    pub report_from: Option<&'static str>,
    /// Whether a missing function that returns no status aborts, as a made-up result would do harm.
    pub aborts_if_missing: bool,
    /// The enumerators whose numbers depend on the minor version.
    pub renumbering: Option<Renumbering>,
}

pub struct Renumbering {
    /// The first version that has the new numbers.
    pub since: [u32; 2],
    pub enumerators: &'static [Renumbered],
}

/// A name with its old and its new number. `None` means that those versions lack the feature.
pub type Renumbered = (&'static str, Option<u32>, Option<u32>);

/// A library's type of status, and the enumerators that a call fails with if something is missing.
pub struct Status {
    pub type_name: &'static str,
    pub no_library: (&'static str, i32),
    pub no_symbol: (&'static str, i32),
}

pub const HIP: Library = Library {
    title: "the HIP runtime",
    stem: "amdhip64",
    // `_Z24hip` matches the mangled names of two launch functions.
    prefixes: &["hip", "__hip", "_Z24hip"],
    required_function: Some(c"hipRuntimeGetVersion"),
    status: Some(Status {
        type_name: "hipError_t",
        no_library: ("hipErrorSharedObjectInitFailed", 303),
        no_symbol: ("hipErrorSharedObjectSymbolNotFound", 302),
    }),
    report_from: Some("amdhip_sys::loader::load() or hipGetErrorString"),
    // HIP 5 has other layouts under the same names, and AMD has announced such changes for HIP 8.
    ..Library::new("HIP", "hip", 6..=7)
};

pub const HIPRTC: Library = Library {
    stem: "hiprtc",
    prefixes: &["hiprtc"],
    status: Some(Status {
        type_name: "hiprtcResult",
        no_library: ("HIPRTC_ERROR_INTERNAL_ERROR", 11),
        no_symbol: ("HIPRTC_ERROR_INTERNAL_ERROR", 11),
    }),
    report_from: Some("hiprtcGetErrorString"),
    ..Library::new("hipRTC", "rtc", 6..=7)
};

pub const HSA: Library = Library {
    title: "the HSA runtime",
    stem: "hsa-runtime64",
    root_variable: Some("HSA_PATH"),
    prefixes: &["hsa_"],
    required_function: Some(c"hsa_init"),
    status: Some(Status {
        type_name: "hsa_status_t",
        no_library: ("HSA_STATUS_ERROR", 0x1000),
        no_symbol: ("HSA_STATUS_ERROR", 0x1000),
    }),
    report_from: Some("amdhip_sys::hsa::load() or hsa_status_string"),
    aborts_if_missing: true,
    ..Library::new("HSA", "hsa", 1..=1)
};

pub const ROCBLAS: Library = Library {
    prefixes: &["rocblas_"],
    status: Some(Status {
        type_name: "rocblas_status_",
        no_library: ("rocblas_status_internal_error", 6),
        no_symbol: ("rocblas_status_not_implemented", 2),
    }),
    ..Library::new("rocBLAS", "rocblas", 4..=5)
};

pub const HIPBLAS: Library = Library {
    prefixes: &["hipblas"],
    status: Some(Status {
        type_name: "hipblasStatus_t",
        no_library: ("HIPBLAS_STATUS_NOT_INITIALIZED", 1),
        no_symbol: ("HIPBLAS_STATUS_NOT_SUPPORTED", 7),
    }),
    ..Library::new("hipBLAS", "hipblas", 2..=3)
};

pub const HIPBLASLT: Library = Library {
    prefixes: &["hipblasLt", "hipblaslt"],
    status: HIPBLAS.status,
    renumbering: Some(Renumbering {
        since: [1, 3],
        enumerators: &[
            ("HIPBLASLT_EPILOGUE_DRELU", None, Some(136)),
            ("HIPBLASLT_EPILOGUE_DRELU_BGRAD", None, Some(152)),
            ("HIPBLASLT_EPILOGUE_SIGMOID", Some(262144), Some(1024)),
            ("HIPBLASLT_EPILOGUE_SIGMOID_EXT", Some(262144), Some(1024)),
            ("HIPBLASLT_EPILOGUE_SIGMOID_BIAS_EXT", Some(262148), None),
        ],
    }),
    // Version 0, of ROCm 6, numbers the attributes of a descriptor differently.
    ..Library::new("hipBLASLt", "hipblaslt", 1..=1)
};

pub const HIPFFT: Library = Library {
    prefixes: &["hipfft"],
    status: Some(Status {
        type_name: "hipfftResult_t",
        no_library: ("HIPFFT_SETUP_FAILED", 7),
        no_symbol: ("HIPFFT_NOT_IMPLEMENTED", 14),
    }),
    ..Library::new("hipFFT", "hipfft", 0..=0)
};

pub const HIPRAND: Library = Library {
    prefixes: &["hiprand"],
    status: Some(Status {
        type_name: "hiprandStatus",
        no_library: ("HIPRAND_STATUS_INITIALIZATION_FAILED", 203),
        no_symbol: ("HIPRAND_STATUS_NOT_IMPLEMENTED", 1000),
    }),
    ..Library::new("hipRAND", "hiprand", 1..=1)
};

pub const RCCL: Library = Library {
    prefixes: &["nccl", "pnccl", "msccl", "pmsccl"],
    status: Some(Status {
        type_name: "ncclResult_t",
        no_library: ("ncclSystemError", 2),
        no_symbol: ("ncclInvalidUsage", 5),
    }),
    ..Library::new("RCCL", "rccl", 1..=1)
};

pub const ROCTX: Library = Library {
    stem: "roctx64",
    prefixes: &["roctx", "roctx_"],
    ..Library::new("ROCTx", "roctx", 4..=4)
};

pub const ROCSOLVER: Library = Library {
    prefixes: &["rocsolver_"],
    status: ROCBLAS.status,
    ..Library::new("rocSOLVER", "rocsolver", 0..=0)
};

pub const ROCSPARSE: Library = Library {
    prefixes: &["rocsparse_"],
    status: Some(Status {
        type_name: "rocsparse_status_",
        no_library: ("rocsparse_status_not_initialized", 10),
        no_symbol: ("rocsparse_status_not_implemented", 2),
    }),
    ..Library::new("rocSPARSE", "rocsparse", 1..=1)
};

pub const MIOPEN: Library = Library {
    stem: "MIOpen",
    prefixes: &["miopen"],
    status: Some(Status {
        type_name: "miopenStatus_t",
        no_library: ("miopenStatusNotInitialized", 1),
        no_symbol: ("miopenStatusNotImplemented", 6),
    }),
    ..Library::new("MIOpen", "miopen", 1..=1)
};

pub const AMDSMI: Library = Library {
    stem: "amd_smi",
    prefixes: &["amdsmi_"],
    required_function: Some(c"amdsmi_init"),
    status: Some(Status {
        type_name: "amdsmi_status_t",
        no_library: ("AMDSMI_STATUS_FAIL_LOAD_MODULE", 4),
        no_symbol: ("AMDSMI_STATUS_FAIL_LOAD_SYMBOL", 5),
    }),
    // Version 25, of ROCm 6, has other layouts for most structs.
    ..Library::new("AMD SMI", "amdsmi", 26..=27)
};

impl Library {
    const fn new(name: &'static str, module: &'static str, majors: RangeInclusive<u32>) -> Self {
        Self {
            name,
            title: name,
            module,
            stem: module,
            root_variable: None,
            prefixes: &[],
            majors,
            required_function: None,
            status: None,
            report_from: None,
            aborts_if_missing: false,
            renumbering: None,
        }
    }

    /// Whether a function has one of the prefixes as a whole word: `hipblasCreate` is not HIP's.
    pub const fn owns(&self, function: &[u8]) -> bool {
        let mut prefixes = self.prefixes;
        while let [prefix, others @ ..] = prefixes {
            let (mut prefix, mut rest, mut last) = (prefix.as_bytes(), function, 0);
            while let ([wanted, longer @ ..], [found, after @ ..]) = (prefix, rest)
                && *wanted == *found
            {
                (prefix, rest, last) = (longer, after, *found);
            }
            if let ([], b'_', _) | ([], _, [b'A'..=b'Z', ..]) = (prefix, last, rest) {
                return true;
            }
            prefixes = others;
        }
        false
    }
}
