//! The headers of `include/amdhip/host/`, which declare the host APIs of HIP and of its libraries.

use std::io;

use crate::Compiler;

macro_rules! embed {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../include/amdhip/host/", $name)))),*]
    };
}

const HEADERS: [(&str, &str); 10] = embed!(
    "declarations.h" "launch.h" "overloads.h" "registration.h" "runtime.h" "hipblas.h"
    "hipblas_numbers.h" "hiprand.h" "rocblas.h" "rocblas_numbers.h"
);

/// AMD's headers that give the host API, or part of it. For hipRTC they are empty or missing.
const NAMES: &str = "channel_descriptor driver_types hip_cooperative_groups hip_ext hip_runtime \
    hip_runtime_api hiprtc library_types";

/// AMD's names for the libraries' headers, and the parts of each after `runtime.h`.
const LIBRARIES: [(&str, &[&str]); 3] = [
    ("hipblas/hipblas.h", &["hipblas_numbers.h", "hipblas.h"]),
    ("hiprand/hiprand.h", &["hiprand.h"]),
    ("rocblas/rocblas.h", &["rocblas_numbers.h", "rocblas.h"]),
];

pub fn add_headers(compiler: &Compiler) -> io::Result<()> {
    for (name, text) in HEADERS {
        compiler.write(format!("builtin/amdhip/host/{name}"), text.as_bytes())?;
    }
    for name in NAMES.split(' ') {
        let text = b"#include <amdhip/host/runtime.h>\n";
        compiler.write(format!("builtin/hip/{name}.h"), text)?;
    }
    for (name, parts) in LIBRARIES {
        let parts = ["runtime.h"].iter().chain(parts);
        let text = String::from_iter(parts.map(|part| format!("#include <amdhip/host/{part}>\n")));
        compiler.write(format!("builtin/libraries/{name}"), text.as_bytes())?;
    }
    Ok(())
}

/// The version of HIP that the declarations come from.
pub fn hip_version() -> [u32; 3] {
    ["MAJOR", "MINOR", "PATCH"].map(|part| {
        let definition = format!("#define HIP_VERSION_{part} ");
        let mut lines = HEADERS[0].1.lines();
        let number = lines.find_map(|line| line.strip_prefix(&definition)?.parse().ok());
        number.expect("declarations.h has the version")
    })
}
