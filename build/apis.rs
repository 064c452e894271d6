//! What a build needs to know about each library: its headers, and how to bind them.

#![allow(
    dead_code,
    reason = "the build script and the generator each use a part"
)]

use crate::libraries::{self, Library};

pub struct Api {
    pub library: Library,
    /// A library that the same headers declare. It is linked too, if it lies beside the first.
    pub companion: Option<Library>,
    /// Whether it uses HIP's types and must come from HIP's install.
    pub is_on_top_of_hip: bool,
    /// The project in AMD's documentation.
    pub docs_project: &'static str,
    /// The headers' folder under `include`.
    pub folder: &'static str,
    /// The headers that an install must have. They define `version_macros`.
    pub required_headers: &'static [&'static str],
    pub version_macros: &'static [&'static str],
    /// Whether those macros give the version of the library's file too.
    pub headers_give_library_version: bool,
    /// The oldest headers from which bindings can be generated, if there is a limit.
    pub oldest_headers: Option<Release>,
    /// The oldest library that the shipped bindings can be linked to, if that is not ROCm 7.0's.
    pub oldest_library: Option<Release>,
    pub shipped: &'static str,
    /// The name and the text of the header that bindgen reads. The extension gives the language.
    pub wrapper: (&'static str, &'static str),
    /// A regular expression for the names to bind.
    pub allowlist: &'static str,
    /// Macros with these prefixes are restored if bindgen drops them.
    pub macro_prefixes: &'static [&'static str],
    /// The paths of the types that it shares with a library other than HIP.
    pub imports: &'static [&'static str],
    /// The folder of another library's headers, whose whole module this one's re-exports.
    pub reexported_folder: Option<&'static str>,
}

/// A major and a minor version, and the name that users know it by.
pub type Release = ([u32; 2], &'static str);

pub const HIP: Api = Api {
    library: libraries::HIP,
    companion: Some(libraries::HIPRTC),
    is_on_top_of_hip: false,
    docs_project: "HIP",
    folder: "hip",
    required_headers: &["hip_runtime_api.h", "hip_version.h"],
    version_macros: &[
        "HIP_VERSION_MAJOR",
        "HIP_VERSION_MINOR",
        "HIP_VERSION_PATCH",
    ],
    headers_give_library_version: true,
    oldest_headers: Some(([5, 2], "HIP 5.2")),
    oldest_library: Some(([7, 1], "HIP 7.1")),
    shipped: include_str!("../src/generated/hip.rs"),
    wrapper: ("wrapper.h", include_str!("../wrapper.h")),
    allowlist: "(hip|HIP|__hip[A-Z]).*|dim3|(surface|texture)Reference",
    macro_prefixes: &["hip", "HIP"],
    imports: &[],
    reexported_folder: None,
};

/// The usual values of the fields that a row may leave out.
const DEFAULTS: Api = Api {
    companion: None,
    is_on_top_of_hip: true,
    oldest_headers: None,
    oldest_library: None,
    ..HIP
};

/// The APIs beside HIP whose features are on.
pub const OPTIONAL: &[Api] = &[
    #[cfg(feature = "hsa")]
    Api {
        library: libraries::HSA,
        is_on_top_of_hip: false,
        docs_project: "ROCR-Runtime",
        folder: "hsa",
        required_headers: &["hsa.h", "hsa_ext_amd.h", "hsa_api_trace.h"],
        version_macros: &[
            "HSA_AMD_INTERFACE_VERSION_MAJOR",
            "HSA_AMD_INTERFACE_VERSION_MINOR",
        ],
        // The headers, the library and ROCm each have their own version numbers.
        headers_give_library_version: false,
        oldest_headers: Some(([1, 4], "ROCm 6.0")),
        oldest_library: Some(([1, 12], "ROCm 6.0")),
        shipped: include_str!("../src/generated/hsa.rs"),
        wrapper: ("hsa.hpp", include_str!("../wrappers/hsa.hpp")),
        allowlist: "(hsa|HSA|amd|AMD|perf_sample)_.*|.*(Api|Ext)Table",
        macro_prefixes: &["hsa", "HSA"],
        ..DEFAULTS
    },
    #[cfg(feature = "rocblas")]
    Api {
        library: libraries::ROCBLAS,
        docs_project: "rocBLAS",
        folder: "rocblas",
        required_headers: &["internal/rocblas-version.h"],
        version_macros: &["ROCBLAS_VERSION_MAJOR", "ROCBLAS_VERSION_MINOR"],
        shipped: include_str!("../src/generated/rocblas.rs"),
        wrapper: ("rocblas.h", include_str!("../wrappers/rocblas.h")),
        allowlist: "(rocblas|ROCBLAS)_.*",
        ..DEFAULTS
    },
    #[cfg(feature = "hipblas")]
    Api {
        library: libraries::HIPBLAS,
        docs_project: "hipBLAS",
        folder: "hipblas",
        required_headers: &["hipblas-version.h"],
        // Older headers have only the misspelt name.
        version_macros: &["hipblasVersionMajor", "hipblaseVersionMinor"],
        shipped: include_str!("../src/generated/hipblas.rs"),
        wrapper: ("hipblas.h", include_str!("../wrappers/hipblas.h")),
        allowlist: "(hipblas|HIPBLAS).*",
        ..DEFAULTS
    },
    #[cfg(feature = "hipblaslt")]
    Api {
        library: libraries::HIPBLASLT,
        docs_project: "hipBLASLt",
        folder: "hipblaslt",
        required_headers: &["hipblaslt-version.h"],
        version_macros: &["HIPBLASLT_VERSION_MAJOR", "HIPBLASLT_VERSION_MINOR"],
        shipped: include_str!("../src/generated/hipblaslt.rs"),
        wrapper: ("hipblaslt.hpp", include_str!("../wrappers/hipblaslt.hpp")),
        allowlist: "(hipblas[Ll]t|HIPBLASLT).*|hipblasOperation_t|HIP_R_.*_EXT",
        imports: &[
            "crate::hipblas::hipblasComputeType_t",
            "crate::hipblas::hipblasOperation_t",
            "crate::hipblas::hipblasStatus_t",
        ],
        ..DEFAULTS
    },
    #[cfg(feature = "hipfft")]
    Api {
        library: libraries::HIPFFT,
        docs_project: "hipFFT",
        folder: "hipfft",
        required_headers: &["hipfft-version.h"],
        version_macros: &["hipfftVersionMajor", "hipfftVersionMinor"],
        headers_give_library_version: false,
        shipped: include_str!("../src/generated/hipfft.rs"),
        wrapper: ("hipfft.h", include_str!("../wrappers/hipfft.h")),
        allowlist: "(hipfft|HIPFFT|hip[Ll]ib|MAX_HIP_).*",
        ..DEFAULTS
    },
    #[cfg(feature = "hiprand")]
    Api {
        library: libraries::HIPRAND,
        docs_project: "hipRAND",
        folder: "hiprand",
        required_headers: &["hiprand_version.h"],
        version_macros: &["HIPRAND_VERSION"],
        headers_give_library_version: false,
        shipped: include_str!("../src/generated/hiprand.rs"),
        wrapper: ("hiprand.h", include_str!("../wrappers/hiprand.h")),
        allowlist: "(hiprand|HIPRAND).*",
        ..DEFAULTS
    },
    #[cfg(feature = "rccl")]
    Api {
        library: libraries::RCCL,
        docs_project: "rccl",
        folder: "rccl",
        required_headers: &["rccl.h"],
        version_macros: &["NCCL_MAJOR", "NCCL_MINOR"],
        headers_give_library_version: false,
        shipped: include_str!("../src/generated/rccl.rs"),
        wrapper: ("rccl.h", include_str!("../wrappers/rccl.h")),
        allowlist: "(p?nccl|p?msccl|NCCL|RCCL).*",
        macro_prefixes: &["NCCL", "nccl"],
        ..DEFAULTS
    },
    #[cfg(feature = "roctx")]
    Api {
        library: libraries::ROCTX,
        docs_project: "roctracer",
        folder: "roctracer",
        required_headers: &["roctx.h"],
        version_macros: &["ROCTX_VERSION_MAJOR", "ROCTX_VERSION_MINOR"],
        shipped: include_str!("../src/generated/roctx.rs"),
        wrapper: ("roctx.h", include_str!("../wrappers/roctx.h")),
        allowlist: "(roctx|ROCTX).*",
        macro_prefixes: &["roctx"],
        ..DEFAULTS
    },
    #[cfg(feature = "rocsolver")]
    Api {
        library: libraries::ROCSOLVER,
        docs_project: "rocSOLVER",
        folder: "rocsolver",
        required_headers: &["rocsolver-version.h"],
        version_macros: &["ROCSOLVER_VERSION_MAJOR", "ROCSOLVER_VERSION_MINOR"],
        headers_give_library_version: false,
        shipped: include_str!("../src/generated/rocsolver.rs"),
        wrapper: ("rocsolver.h", include_str!("../wrappers/rocsolver.h")),
        // Its own enums have rocBLAS's prefix.
        allowlist: "(rocsolver|ROCSOLVER|rocblas)_.*",
        reexported_folder: Some("rocblas"),
        ..DEFAULTS
    },
    #[cfg(feature = "rocsparse")]
    Api {
        library: libraries::ROCSPARSE,
        docs_project: "rocSPARSE",
        folder: "rocsparse",
        required_headers: &["rocsparse-version.h"],
        version_macros: &["ROCSPARSE_VERSION_MAJOR", "ROCSPARSE_VERSION_MINOR"],
        headers_give_library_version: false,
        shipped: include_str!("../src/generated/rocsparse.rs"),
        wrapper: ("rocsparse.hpp", include_str!("../wrappers/rocsparse.hpp")),
        allowlist: "(rocsparse|ROCSPARSE)_.*",
        ..DEFAULTS
    },
    #[cfg(feature = "miopen")]
    Api {
        library: libraries::MIOPEN,
        docs_project: "MIOpen",
        folder: "miopen",
        required_headers: &["version.h"],
        version_macros: &["MIOPEN_VERSION_MAJOR", "MIOPEN_VERSION_MINOR"],
        headers_give_library_version: false,
        shipped: include_str!("../src/generated/miopen.rs"),
        wrapper: ("miopen.hpp", include_str!("../wrappers/miopen.hpp")),
        // The other macros are settings of the library's own build.
        allowlist: "miopen.*|MIOPEN_(API_)?VERSION_.*",
        ..DEFAULTS
    },
    #[cfg(feature = "amdsmi")]
    Api {
        library: libraries::AMDSMI,
        is_on_top_of_hip: false,
        docs_project: "amdsmi",
        folder: "amd_smi",
        required_headers: &["amdsmi.h"],
        version_macros: &["AMDSMI_LIB_VERSION_MAJOR", "AMDSMI_LIB_VERSION_MINOR"],
        oldest_library: Some(([27, 0], "ROCm 10.0")),
        shipped: include_str!("../src/generated/amdsmi.rs"),
        wrapper: ("amdsmi.h", include_str!("../wrappers/amdsmi.h")),
        allowlist: "(amdsmi|AMDSMI)_.*|processor_type_t",
        ..DEFAULTS
    },
];

impl Api {
    pub fn libraries(&self) -> impl Iterator<Item = &Library> {
        [&self.library].into_iter().chain(&self.companion)
    }

    /// The library that a function belongs to, if it is one of this API's.
    pub fn owner_of(&self, function: &str) -> Option<&Library> {
        self.libraries().find(|it| it.owns(function.as_bytes()))
    }
}
