//! Makes HIP 7.2's headers look like a later release's. The benchmark of builds uses it too.

use std::fs;
use std::path::Path;

pub fn version_header(version: &str) -> String {
    let parts = ["MAJOR", "MINOR", "PATCH"].iter().zip(version.split('.'));
    let definitions = parts.map(|(part, number)| format!("#define HIP_VERSION_{part} {number}\n"));
    definitions.collect::<String>()
        + "#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)\n"
}

/// Adds what HIP 7.15 has to the headers of the install at `root`, and leaves their version alone.
pub fn add_supplement(root: &Path) {
    let mut supplement = include_str!("../../../tools/refresh/supplement.h").to_owned();
    for (old, new) in [
        ("#define HIP_VERSION_H", "#pragma once"),
        ("#define HIP_VERSION", "// "),
        ("<hip/hip_runtime_api.h>", "<hip/original.h>"),
    ] {
        assert!(supplement.contains(old), "the supplement has no {old:?}");
        supplement = supplement.replace(old, new);
    }
    let api_header = root.join("include/hip/hip_runtime_api.h");
    fs::rename(&api_header, api_header.with_file_name("original.h")).unwrap();
    fs::write(api_header, supplement).unwrap();
}
