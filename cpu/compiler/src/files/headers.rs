//! The headers of `include/amdhip/host/`, which declare HIP's host API.

use std::io;

use crate::Compiler;

macro_rules! embed {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../include/amdhip/host/", $name)))),*]
    };
}

const HEADERS: [(&str, &str); 5] =
    embed!("declarations.h" "launch.h" "overloads.h" "registration.h" "runtime.h");

/// AMD's headers that give the host API, or part of it. For hipRTC they are empty or missing.
const NAMES: &str = "channel_descriptor driver_types hip_cooperative_groups hip_ext hip_runtime \
    hip_runtime_api hiprtc library_types";

pub fn add_headers(compiler: &Compiler) -> io::Result<()> {
    for (name, text) in HEADERS {
        compiler.write(format!("builtin/amdhip/host/{name}"), text.as_bytes())?;
    }
    for name in NAMES.split(' ') {
        let text = b"#include <amdhip/host/runtime.h>\n";
        compiler.write(format!("builtin/hip/{name}.h"), text)?;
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
