//! The table of ROCm's libraries. build.rs, the generator and the loader all read it.

#![allow(dead_code, reason = "each reader uses a part")]

use core::ffi::CStr;
use core::ops::RangeInclusive;

pub struct Library {
    /// What messages call it before a version, and in a sentence.
    pub name: &'static str,
    pub title: &'static str,
    /// Its name in the generated lists, which is also that of its module in the loader.
    pub module: &'static str,
    /// Its file name, without a system's prefix, suffix or version.
    pub stem: &'static str,
    /// A variable that names its root, where a distribution installs it apart from HIP.
    pub root_variable: Option<&'static str>,
    /// How the names of its functions start.
    pub prefixes: &'static [&'static str],
    /// The major versions that the loader accepts.
    pub majors: RangeInclusive<u32>,
    /// A function without which a file is not this library.
    pub required_function: Option<&'static CStr>,
    pub status: Status,
}

/// How a library's calls fail when there is nothing to call.
pub struct Status {
    pub type_name: &'static str,
    pub no_library: Enumerator,
    pub no_symbol: Enumerator,
    /// What gives the report of a failed load.
    pub report_from: &'static str,
    /// Whether a function that returns no status aborts, since a made-up result would do harm.
    pub aborts_without: bool,
}

pub struct Enumerator(pub &'static str, pub i32);

/// A library, and what a build needs to know of its headers.
pub struct Api {
    pub library: Library,
    /// A library that the same headers declare. It is linked too, if it lies beside the first.
    pub companion: Option<Library>,
    /// The project in AMD's documentation.
    pub docs_project: &'static str,
    /// The headers' folder under `include`.
    pub folder: &'static str,
    /// The headers that an install must have. They hold `version_macros`.
    pub required_headers: &'static [&'static str],
    pub version_macros: &'static [&'static str],
    pub shipped: &'static str,
    /// The oldest headers from which bindings can be generated.
    pub oldest_headers: Release,
    /// The oldest library that the shipped bindings can be linked to.
    pub oldest_library: Release,
    /// Whether the headers carry the same version as the library.
    pub headers_date_library: bool,
    /// Whether it is one of optional_libraries.rs, which use HIP's types and come from its install.
    pub is_on_top_of_hip: bool,
    #[cfg(feature = "bindgen")]
    pub wrapper: Wrapper,
}

/// The header that the generator reads, which includes AMD's.
pub struct Wrapper {
    /// Its extension tells clang the language.
    pub file: &'static str,
    pub text: &'static str,
    /// A pattern for the names of the API's own items.
    pub names: &'static str,
}

/// A major and a minor version, and what users know it as.
pub struct Release(pub [u32; 2], pub &'static str);

pub const HIP: Api = Api {
    library: Library {
        name: "HIP",
        title: "the HIP runtime",
        module: "hip",
        stem: "amdhip64",
        root_variable: None,
        // The last starts the two C++ names that `export-symbols` forwards.
        prefixes: &["hip", "__hip", "_Z24hip"],
        // HIP 5 gives the same names other layouts, and HIP 8 is announced to.
        majors: 6..=7,
        required_function: Some(c"hipRuntimeGetVersion"),
        status: Status {
            type_name: "hipError_t",
            no_library: Enumerator("hipErrorSharedObjectInitFailed", 303),
            no_symbol: Enumerator("hipErrorSharedObjectSymbolNotFound", 302),
            report_from: "amdhip_sys::loader::load() or hipGetErrorString",
            aborts_without: false,
        },
    },
    companion: Some(HIPRTC),
    docs_project: "HIP",
    folder: "hip",
    required_headers: &["hip_runtime_api.h", "hip_version.h"],
    version_macros: &[
        "HIP_VERSION_MAJOR",
        "HIP_VERSION_MINOR",
        "HIP_VERSION_PATCH",
    ],
    shipped: include_str!("generated/hip.rs"),
    oldest_headers: Release([5, 2], "HIP 5.2"),
    oldest_library: Release([7, 1], "HIP 7.1"),
    headers_date_library: true,
    is_on_top_of_hip: false,
    #[cfg(feature = "bindgen")]
    wrapper: Wrapper {
        file: "wrapper.h",
        text: include_str!("../wrapper.h"),
        names: "(hip|HIP|__hip[A-Z]).*|dim3|(surface|texture)Reference",
    },
};

pub const HIPRTC: Library = Library {
    name: "hipRTC",
    title: "hipRTC",
    module: "rtc",
    stem: "hiprtc",
    root_variable: None,
    prefixes: &["hiprtc"],
    majors: 6..=7,
    required_function: None,
    status: Status {
        type_name: "hiprtcResult",
        no_library: Enumerator("HIPRTC_ERROR_INTERNAL_ERROR", 11),
        no_symbol: Enumerator("HIPRTC_ERROR_INTERNAL_ERROR", 11),
        report_from: "hiprtcGetErrorString",
        aborts_without: false,
    },
};

#[cfg(feature = "hsa")]
pub const HSA: Api = Api {
    library: Library {
        name: "HSA",
        title: "the HSA runtime",
        module: "hsa",
        stem: "hsa-runtime64",
        root_variable: Some("HSA_PATH"),
        prefixes: &["hsa_"],
        majors: 1..=1,
        required_function: Some(c"hsa_init"),
        status: Status {
            type_name: "hsa_status_t",
            no_library: Enumerator("HSA_STATUS_ERROR", 0x1000),
            no_symbol: Enumerator("HSA_STATUS_ERROR", 0x1000),
            report_from: "amdhip_sys::hsa::load() or hsa_status_string",
            aborts_without: true,
        },
    },
    companion: None,
    docs_project: "ROCR-Runtime",
    folder: "hsa",
    required_headers: &["hsa.h", "hsa_ext_amd.h", "hsa_api_trace.h"],
    version_macros: &[
        "HSA_AMD_INTERFACE_VERSION_MAJOR",
        "HSA_AMD_INTERFACE_VERSION_MINOR",
    ],
    shipped: include_str!("generated/hsa.rs"),
    // The headers and the library number their releases apart, and neither as ROCm does.
    oldest_headers: Release([1, 4], "ROCm 6.0"),
    oldest_library: Release([1, 12], "ROCm 6.0"),
    headers_date_library: false,
    is_on_top_of_hip: false,
    #[cfg(feature = "bindgen")]
    wrapper: Wrapper {
        file: "wrapper-hsa.hpp",
        text: include_str!("../wrapper-hsa.hpp"),
        names: "(hsa|HSA|amd|AMD|perf_sample)_.*|.*(Api|Ext)Table",
    },
};

macro_rules! optional_libraries {
    ($(
        $(#[doc = $doc:literal])*
        #[cfg($feature:meta)]
        mod $module:ident $(extends $base:ident)? $(, explained by $text:ident $status:tt)? {
            docs_project: $project:literal,
            name: $name:literal,
            stem: $stem:literal,
            majors: $oldest:literal..=$newest:literal,
            prefixes: $prefixes:expr,
            status: $type_name:literal,
            no_library: ($($no_library:literal),*),
            no_symbol: ($($no_symbol:literal),*),
            wrapper: ($wrapper:literal, $names:literal),
            headers: ($folder:literal, $header:literal),
            version_macros: $version_macros:expr,
            headers_date_library: $headers_date_library:literal,
        }
    )*) => {
        /// The APIs whose features are on, HIP first. Not for use at run time, which would put the
        /// text of the shipped bindings into the program.
        pub const APIS: &[Api] = &[HIP, #[cfg(feature = "hsa")] HSA, $(#[cfg($feature)] $module),*];

        $(#[cfg($feature)]
        #[allow(non_upper_case_globals, reason = "a macro cannot change a name's case")]
        pub const $module: Api = Api {
            library: Library {
                name: $name,
                title: $name,
                module: stringify!($module),
                stem: $stem,
                root_variable: None,
                prefixes: &$prefixes,
                majors: $oldest..=$newest,
                required_function: None,
                status: Status {
                    type_name: $type_name,
                    no_library: Enumerator($($no_library),*),
                    no_symbol: Enumerator($($no_symbol),*),
                    report_from: concat!("amdhip_sys::", stringify!($module), "::load()"),
                    aborts_without: false,
                },
            },
            companion: None,
            docs_project: $project,
            folder: $folder,
            required_headers: &[$header],
            version_macros: &$version_macros,
            shipped: include_str!(concat!("generated/", stringify!($module), ".rs")),
            oldest_headers: Release([0, 0], "any release"),
            oldest_library: Release([$newest, 0], "ROCm 7.0"),
            headers_date_library: $headers_date_library,
            is_on_top_of_hip: true,
            #[cfg(feature = "bindgen")]
            wrapper: Wrapper {
                file: $wrapper,
                text: concat!(
                    include_str!("../wrappers/hip-types.h"),
                    include_str!(concat!("../wrappers/", $wrapper))
                ),
                names: $names,
            },
        };)*
    };
}

include!("optional_libraries.rs");

impl Api {
    pub fn libraries(&self) -> impl Iterator<Item = &Library> {
        [&self.library].into_iter().chain(&self.companion)
    }
}

impl Library {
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

/// The library that a function belongs to.
pub fn owner_of(function: &str) -> Option<&'static Library> {
    let mut all = APIS.iter().flat_map(Api::libraries);
    all.find(|library| library.owns(function.as_bytes()))
}
