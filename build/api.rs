//! What the build needs to know of HIP and of HSA.

use std::fs;
use std::path::Path;

use crate::locations::{self, Numbers};

pub struct Api {
    pub name: &'static str,
    /// The headers' folder under `include`, and the name of the bindings' file.
    pub folder: &'static str,
    /// The headers that an install must have. They hold `version_macros`.
    required_headers: &'static [&'static str],
    version_macros: &'static [&'static str],
    pub library: &'static str,
    /// A library that is linked too, if it lies beside the first.
    pub companion: Option<&'static str>,
    pub shipped: &'static str,
    /// The oldest headers from which bindings can be generated.
    pub oldest_headers: Floor,
    /// The oldest library that the shipped bindings can be linked to.
    pub oldest_library: Floor,
    /// Whether the headers carry the same version as the library.
    pub headers_date_library: bool,
    #[cfg(feature = "bindgen")]
    pub headers: &'static crate::generate::Headers,
}

pub struct Floor {
    pub version: [u32; 2],
    /// What users know that version as.
    pub release: &'static str,
}

pub const HIP: Api = Api {
    name: "HIP",
    folder: "hip",
    required_headers: &["hip_runtime_api.h", "hip_version.h"],
    version_macros: &[
        "HIP_VERSION_MAJOR",
        "HIP_VERSION_MINOR",
        "HIP_VERSION_PATCH",
    ],
    library: locations::HIP,
    companion: Some(locations::HIPRTC),
    shipped: include_str!("../src/generated/hip.rs"),
    oldest_headers: Floor {
        version: [5, 2],
        release: "HIP 5.2",
    },
    oldest_library: Floor {
        version: [7, 1],
        release: "HIP 7.1",
    },
    headers_date_library: true,
    #[cfg(feature = "bindgen")]
    headers: &crate::generate::HIP,
};

/// HSA's headers and library number their releases apart, and neither as ROCm does.
#[cfg(feature = "hsa")]
pub const HSA: Api = Api {
    name: "HSA",
    folder: "hsa",
    required_headers: &["hsa.h", "hsa_ext_amd.h", "hsa_api_trace.h"],
    version_macros: &[
        "HSA_AMD_INTERFACE_VERSION_MAJOR",
        "HSA_AMD_INTERFACE_VERSION_MINOR",
    ],
    library: locations::HSA,
    companion: None,
    shipped: include_str!("../src/generated/hsa.rs"),
    oldest_headers: Floor {
        version: [1, 4],
        release: "ROCm 6.0",
    },
    oldest_library: Floor {
        version: [1, 12],
        release: "ROCm 6.0",
    },
    headers_date_library: false,
    #[cfg(feature = "bindgen")]
    headers: &crate::generate::HSA,
};

impl Api {
    /// The version of the headers under `include`, if they are there. Needs no libclang.
    pub fn version_of_headers(&self, include: &Path) -> Option<Numbers> {
        let mut text = Vec::new();
        for header in self.required_headers {
            text.extend(fs::read(include.join(self.folder).join(header)).ok()?);
        }
        self.version_in(&String::from_utf8_lossy(&text))
    }

    /// Reads the version from C's `#define NAME 7` or Rust's `const NAME: u32 = 7`.
    pub fn version_in(&self, source: &str) -> Option<Numbers> {
        let words = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let words: Vec<&str> = words.filter(|word| !["", "u32"].contains(word)).collect();
        let value_of = |name: &&str| {
            words.windows(3).find_map(|definition| match definition {
                ["define" | "const", defined, value] if defined == name => value.parse().ok(),
                _ => None,
            })
        };
        self.version_macros.iter().map(value_of).collect()
    }
}

/// The name of the C function whose declaration starts on this line of the bindings.
pub fn declared_function(line: &str) -> Option<&str> {
    let (name, _) = line.strip_prefix("    pub fn ")?.split_once('(')?;
    let prefixes = ["hip", "__hip", "hsa_"];
    prefixes
        .iter()
        .any(|prefix| name.starts_with(prefix))
        .then_some(name)
}

pub fn dotted(version: &[u32]) -> String {
    version
        .iter()
        .map(u32::to_string)
        .collect::<Vec<String>>()
        .join(".")
}
